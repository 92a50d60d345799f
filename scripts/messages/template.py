"""The one template of every message: the Python's, the page's, the packs' and the rulebooks'."""

from collections.abc import Iterable, Iterator
from importlib.metadata import EntryPoint
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog

from bellyful.engine.play.game import Game
from bellyful.engine.play.spec import GameSpec
from bellyful.engine.play.wording import SEAT_HOLES
from bellyful.engine.table.counters import PER_CARD
from bellyful.language.messages import PACK, to_reader
from bellyful.language.rulebooks import RULEBOOK, paragraphs
from bellyful.language.zones import ENGINE_KEYS, TABLE, spelt_out
from bellyful.packs import layout
from bellyful.packs.loading import load_pack
from bellyful.packs.own import own_pack
from bellyful.service.workshop import forms as editor
from scripts.messages import calls
from scripts.messages.calls import Call, relative
from scripts.messages.compiling import holes_in
from scripts.project import PACKAGE, WEB, pyproject

OF_A_VOICE = ("say", "counting")


class Message(NamedTuple):
    context: str | None
    forms: tuple[str, ...]
    """The English: one text, or the singular and the plural."""


def python_calls() -> list[Call]:
    return list(calls.in_python(sorted(PACKAGE.rglob("*.py"))))


def page_calls() -> list[Call]:
    files = [file for file in sorted((WEB / "src").rglob("*")) if file.suffix in (".ts", ".svelte")]
    return list(calls.in_page(file for file in files if not file.name.endswith((".d.ts", ".test.ts"))))


def template(found: Iterable[Call]) -> Catalog:
    """Of these calls' messages, and the text of the built-in games."""
    catalog = Catalog(project="Bellyful", version=pyproject()["project"]["version"], header_comment="")
    in_order = sorted(found, key=lambda call: (call.file, call.line))
    located = [(call.file, message) for call in in_order for message in _as_looked_up(call)]
    for file, (context, forms) in [*located, *_text_of_games()]:
        # With no line numbers, a PO file changes only when its messages do.
        entry = catalog.add(
            forms if len(forms) > 1 else forms[0], locations=[(relative(file), None)], context=context
        )
        entry.flags.discard("python-format")  # Babel takes "5% of" for a hole
    return catalog


def as_written(call: Call) -> list[Message]:
    texts = [[text for text in argument if text] for argument in call.texts]
    match call.function, texts:
        case "trc", [contexts, messages]:
            return [Message(context, (text,)) for context in contexts for text in messages]
        case _, [singulars, plurals]:
            return [Message(None, forms) for forms in zip(singulars, plurals, strict=False)]
        case _, [messages]:
            return [Message(None, (text,)) for text in messages]
    return []


def _as_looked_up(call: Call) -> Iterator[Message]:
    """A Voice words a sentence anew for a reader who is in it. It may be given a marked constant too."""
    voiced = call.function in (*OF_A_VOICE, "mark") and call.file.suffix == ".py"
    for context, forms in as_written(call):
        holes = set().union(*map(holes_in, forms))
        if not voiced:
            yield Message(context, forms)
            continue
        readers = [seat for seat in SEAT_HOLES if seat in holes or (seat == "who" and "their" in holes)]
        for reader in (None, *readers):
            yield Message(context, tuple(to_reader(form, reader) for form in forms))


def _text_of_games() -> Iterator[tuple[Path, Message]]:
    for name, target in pyproject()["project"]["entry-points"]["bellyful.games"].items():
        spec: GameSpec = EntryPoint(name, target, "bellyful.games").load()
        folder = PACKAGE.parent.joinpath(*spec.package.split("."))
        for text in _prose_of_pack(spec):
            yield folder / "pack.toml", Message(PACK, (text,))
        sheets = editor.pack_form(name)["sheets"]
        for column in (column for sheet in sheets for column in sheet["columns"]):
            # The effects of whatever other packages are installed are not ours to translate.
            column["effects"] = [effect for effect in column["effects"] if "." not in effect["name"]]
        for text in filter(None, editor.prose_of(sheets)):
            yield folder / "pack.toml", Message(editor.FORM, (text,))
        for word in editor.words_of(sheets):
            yield folder / "pack.toml", Message(editor.CELL, (spelt_out(word),))
        for message in _names_on_the_table(spec):
            yield folder / "__init__.py", message
        for text in paragraphs(spec.text_file("rules.md")):
            yield folder / "rules.md", Message(RULEBOOK, (text,))


def _names_on_the_table(spec: GameSpec) -> Iterator[Message]:
    """What a terminal shows by name. A game with a summary says there what its other counters mean."""
    for variants in [(), *((variant.id,) for variant in spec.offered_variants)]:
        game = Game(spec, own_pack(spec), spec.default_players, variants)
        table = game.unopened
        view = game.start(0).view(None)
        names = [zone.name for zone in table.zones]
        names += [each.name for each in table.counters if each.shape == PER_CARD and each.name[0] != "_"]
        names += [] if "summary" in view else [key for key in view if key not in ENGINE_KEYS]
        yield from (Message(TABLE, (spelt_out(name),)) for name in names)
        for name, card in game.catalog()["cards"].items():
            yield Message(TABLE, (card["type"],))
            if not name.isdigit():
                yield Message(PACK, (name,))


def _prose_of_pack(spec: GameSpec) -> Iterator[str]:
    packs = [load_pack(spec, edition).model_dump() for edition in (None, *spec.editions)]
    for sheet in layout.sheets_of(spec.pack).values():
        # A printed edition names the sheets and the settings that its pack changes.
        if not sheet.single:
            yield sheet.name
        elif sheet.name != layout.PACK:
            yield from (
                text for column in sheet.columns for text in (column.title, column.description) if text
            )
        for row in (row for data in packs for row in sheet.rows(data)):
            for column in sheet.columns:
                if column.translatable and column.name in row:
                    yield from filter(None, row[column.name] if column.many else [row[column.name]])
