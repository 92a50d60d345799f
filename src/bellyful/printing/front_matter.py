"""The cover, the page that says how to print, and the note on how an edition differs."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from bellyful import art
from bellyful.drawing.boards import LONG, SHORT
from bellyful.drawing.colours import GOLD, INK, PAPER, shade, tint
from bellyful.drawing.pieces import Materials, Piece, Side
from bellyful.drawing.shapes import Group, Mark, Rect, Text, group, sunburst
from bellyful.engine.play.game import Game
from bellyful.language.messages import listed, mark, pack_text, tr, trn
from bellyful.packs.changes import CellChange, Change, Reordering, RowChange, compare
from bellyful.packs.layout import PACK, Column, Sheet
from bellyful.packs.own import own_pack
from bellyful.packs.print_only import notices
from bellyful.packs.sources import is_original
from bellyful.printing.pages import Page

PAGES = 2
_MOST_NAMED = 8
MOST_ICONS_NAMED = 80
_FAN = ((-66, 22, -20), (66, 22, 20), (-35, 6, -10), (35, 6, 10), (0, 0, 0))

_TRUE_SIZE = mark(
    'Print at 100% or "Actual size", never "Fit to page". The ruler below shows whether the size is true.'
)
_BOTH_SIDES = mark(
    "Print on both sides, flipping on the long edge. Each back then lies behind its front. Try one sheet first."
)
_ONE_SIDE = mark("Print on one side. Sleeves with a spare playing card in each make the backs alike.")
_CUTTING = mark(
    "Use the thickest paper that your printer takes. Cut cards from mark to mark: they fit 63 by 88 mm sleeves."
)
_UNOFFICIAL = mark(
    "{game} belongs to its designers: {designers}. This unofficial edition was made with Bellyful."
)
_ORIGINAL = mark("{game} is by {designers}. It was made with Bellyful.")
_ROWS = {
    "changed": mark("Changed: {names}."),
    "added": mark("New: {names}."),
    "removed": mark("Left out: {names}."),
}


def cover(game: Game, materials: Materials) -> Side:
    spec, colour = game.spec, materials.colour
    title = tr(spec.title)
    players = trn(
        "{min} to {count} player", "{min} to {count} players", spec.max_players, min=spec.min_players
    )
    facts = f"{players}  ·  {trn('about {count} minute', 'about {count} minutes', spec.minutes)}"
    edition = pack_text(game.pack.title).removeprefix(f"{title}, ")
    edition = tr("Print and play") if edition == title else edition
    marks: list[Mark] = [
        Rect(0, 0, SHORT, LONG, fill=colour, ornament=True),
        sunburst(SHORT, LONG + 20, tint(colour, 0.88)),
        Rect(14, 14, SHORT - 28, 54, 8, fill=shade(colour, 0.4), ornament=True),
        Text(20, 17, SHORT - 40, 35, title, 76, style="display", colour=GOLD),
        Text(20, 52, SHORT - 40, 12, edition, 20, style="display", colour=PAPER),
        *_fan(materials),
        Rect(14, 200, SHORT - 28, 40, 8, fill=PAPER, stroke=INK, line=0.7),
        Text(22, 204, SHORT - 44, 16, tr(spec.tagline), 16, style="bold"),
        Text(22, 220, SHORT - 44, 7, facts, 12, style="display"),
        Text(22, 227, SHORT - 44, 10, tr("A game by {designers}", designers=tr(spec.designers)), 8.5),
    ]
    return group(0, 0, SHORT, LONG, marks, 8), Rect(0, 0, SHORT, LONG, 8, stroke=INK, line=0.8)


def _fan(materials: Materials) -> Iterator[Mark]:
    """A hand of the first deck's cards, from all through it."""
    deck = next((batch.pieces for batch in materials.batches if batch.is_deck and batch.pieces), [])
    kinds: list[Piece] = list({each.name: each for each in deck}.values())
    for place, (across, down, turn) in enumerate(_FAN[-len(kinds) :] if kinds else ()):
        shown = kinds[(min(len(kinds), len(_FAN)) - 1 - place) * len(kinds) // min(len(kinds), len(_FAN))]
        blank = Rect(0.5, 0.5, shown.width - 1, shown.height - 1, 5.5, fill="#ffffff", stroke=INK, line=0.3)
        x, y = (SHORT - shown.width) / 2 + across * 0.72, 82 + down * 0.6
        yield Group(x, y, shown.width, shown.height, (blank, *shown.front), turn=turn)


def instructions(game: Game, materials: Materials, pages: list[Page], backs: bool) -> dict[str, Any]:
    contents = []
    for batch in materials.batches:
        numbers = [number for number, page in enumerate(pages, PAGES + 1) if batch.title in page.titles]
        if numbers:
            span = _span(numbers[0], numbers[-1]) if len(numbers) > 1 else str(numbers[0])
            contents.append([batch.title, str(len(batch.pieces)), span])
    steps = [tr(step) for step in (_TRUE_SIZE, _BOTH_SIDES if backs else _ONE_SIDE, _CUTTING)]
    if materials.advice:
        steps.append(materials.advice)
    steps += notices(game.pack, _some)
    return {"steps": steps, "contents": contents, "small_print": list(_about_the_edition(game))}


def _span(first: object, last: object) -> str:
    return tr("{first} to {last}", first=first, last=last)


def headings(game: Game) -> dict[str, str]:
    """The template's own words. It fills the holes that are left, as only it knows how long the rules run."""
    return {
        "title": tr("{game}: print and play", game=tr(game.spec.title)),
        "making": tr("Making the game"),
        "ruler": tr("100 mm, or 3.94 inches"),
        "contents": tr("What is here"),
        "pieces": tr("Pieces"),
        "pages": tr("Pages"),
        "rules": tr("The rules"),
        "span": _span("{first}", "{last}"),
        "rules_folio": folio(game, tr("the rules"), "{page}"),
        "edition": tr("In this edition"),
    }


def folio(game: Game, part: str, page: object) -> str:
    return tr("{game} · {part} · page {page}", game=tr(game.spec.title), part=part, page=page)


def small_print(game: Game) -> list[str]:
    """For an output that has no page of instructions."""
    return [*notices(game.pack, _some), *_about_the_edition(game)]


def _about_the_edition(game: Game) -> Iterator[str]:
    spec = game.spec
    if game.variants:
        titles = [tr(variant.title) for variant in spec.variants if variant.id in game.variants]
        yield tr("The cards are worded for {variants}.", variants=listed(titles))
    if spec.stand_ins and game.pack == own_pack(spec):
        yield tr(spec.stand_ins)
    catalog = game.catalog()
    cards = [*catalog["cards"].values(), *catalog.get("print_only_cards", {}).values()]
    if any(card["source"] == "stand-in" for card in cards):
        yield tr("A card marked stand-in has invented values, not the designers' own.")
    whose = _ORIGINAL if is_original(spec, game.pack) else _UNOFFICIAL
    yield tr(whose, game=tr(spec.title), designers=tr(spec.designers))


def credits(game_id: str, pictures: set[str], most_named: int = MOST_ICONS_NAMED) -> list[str]:
    """What the licences of the icons and the type ask of a printed copy."""
    lines = [
        tr(
            "Type: Atkinson Hyperlegible Next by the Braille Institute, and Lilita One by Juan Montoreano "
            "(SIL Open Font License 1.1, https://openfontlicense.org)."
        )
    ]
    if authors := art.icon_authors(game_id, pictures):
        source = tr(
            "Icons from https://game-icons.net, recoloured, under CC BY 3.0 "
            "(https://creativecommons.org/licenses/by/3.0/)."
        )
        # A pack may use a thousand icons, and this page must stay one page.
        few = sum(map(len, authors.values())) <= most_named
        lines.append(
            " ".join([source, *(_drawn_by(author, icons, few) for author, icons in authors.items())])
        )
    return lines


def _drawn_by(author: str | None, icons: list[str], by_name: bool) -> str:
    which = ", ".join(icons) if by_name else trn("{count} of them", "{count} of them", len(icons))
    if author is None:
        return tr("By an author whom we could not establish: {icons}.", icons=which)
    return tr("By {author}: {icons}.", author=author, icons=which)


def differences(game: Game) -> list[str]:
    """The rulebook describes the game's own pack, so it opens with what this one changes."""
    lines = []
    changes = compare(own_pack(game.spec), game.pack)
    of_play = (each for each in changes if not (isinstance(each, CellChange) and _only_words(each.column)))
    for sheet, found in groupby(of_play, lambda change: change.sheet):
        if not sheet.single:
            lines.append(_rows_changed(sheet, list(found)))
        elif sheet.name != PACK:
            lines += [_setting_changed(change) for change in found if isinstance(change, CellChange)]
    if lines:
        lines.append(tr("Where the rules disagree with this list or a printed piece, the rules give way."))
    return lines


def _only_words(column: Column) -> bool:
    return bool(column.language) or (column.for_show and column.name == "flavour")


def _setting_changed(change: CellChange) -> str:
    return tr(
        "{setting} is {now}, not {was}. ({meaning})",
        setting=pack_text(change.column.title),
        now=change.now,
        was=change.was,
        meaning=pack_text(change.column.description),
    )


def _rows_changed(sheet: Sheet, changes: list[Change]) -> str:
    named: dict[str, dict[str, None]] = {kind: {} for kind in _ROWS}
    for change in changes:
        if not isinstance(change, Reordering) and isinstance(change.row, str):
            named[change.kind if isinstance(change, RowChange) else "changed"][pack_text(change.row)] = None
    lists = [tr(_ROWS[kind], names=_some(list(names))) for kind, names in named.items() if names]
    return " ".join([tr("The {sheet} differ.", sheet=pack_text(sheet.name)), *lists])


def _some(names: list[str]) -> str:
    rest = len(names) - _MOST_NAMED
    return listed(names if rest < 2 else [*names[:_MOST_NAMED], trn("{count} more", "{count} more", rest)])
