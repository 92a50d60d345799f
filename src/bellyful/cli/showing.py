"""Any game's table, log and cards, drawn for a terminal from the same JSON that the page gets."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.measure import Measurement
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from bellyful.cli.text import plain
from bellyful.language.messages import pack_text, tr, trn
from bellyful.language.zones import ENGINE_KEYS, card_text, cards_text, counter_text, spelt_out, table_word

Json = Mapping[str, Any]

# A longer pile shows only its newest cards, unless the whole table is asked for.
LONG_PILE = 10
NEWEST = 4

# A view lists the cards known to be in a deck, and these must not read as lying face up on it.
DECK = "deck"


class Items:
    """A list that breaks between its items rather than inside one."""

    def __init__(self, items: Sequence[str]) -> None:
        self.items = [plain(item) for item in items]

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(10, cell_len(", ".join(self.items)) + 1)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        lines: list[str] = []
        for item in self.items:
            if lines and cell_len(f"{lines[-1]}, {item},") <= options.max_width:
                lines[-1] += f", {item}"
            else:
                lines.append(item)
        yield Text(",\n".join(lines))


def print_rulebook(out: Console, rulebook: str) -> None:
    from rich.markdown import Markdown

    if out.is_terminal:
        out.print(Markdown(rulebook), width=min(out.width, 110))
    else:
        out.file.write(rulebook)


def aim(rulebook: str) -> str:
    """The sentence in bold that opens a rulebook, which says how to win."""
    found = re.search(r"\*\*(.+?)\*\*", rulebook.partition("\n## ")[0], re.DOTALL)
    return " ".join(found[1].split()) if found else ""


def print_log(out: Console, events: Iterable[Json]) -> None:
    if lines := [plain(event["text"]) for event in events if event["text"]]:
        out.print(Padding("\n".join(lines), (0, 0, 0, 2), expand=False))


def print_standings(out: Console, outcome: Json, names: Sequence[str]) -> None:
    for line in outcome["decided"]:
        out.print(plain(line))
    grid = Table.grid(padding=(0, 2), pad_edge=True)
    for each in outcome["standings"]:
        cells = (str(each["place"]), names[each["seat"]], each["score"], each["detail"])
        grid.add_row(*(Text(plain(cell)) for cell in cells))
    out.print(grid)


def card_texts(cards: Sequence[Json], copies: bool = False) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", max_width=32, overflow="fold")
    grid.add_column(overflow="fold")
    for card in cards:
        facts = [table_word(card.get("type", ""))]
        facts += [f"{each['caption']} {each['text']}" for each in card.get("number_badges", [])]
        if copies:
            facts += [
                trn("{count} in the box", "{count} in the box", card["copies"]),
                tr("stand-in") if card.get("source") == "stand-in" else "",
            ]
        about = ", ".join(filter(None, facts))
        text = Text.assemble(plain(card["text"]), (plain(f" ({about})"), "dim"))
        if copies and "flavour_text" in card:
            text.append(f"\n{plain(card['flavour_text'])}", "italic")
        grid.add_row(plain(pack_text(card["name"])), text)
    return grid


def table(view: Json, names: Sequence[str], whole: bool = False) -> RenderableType:
    """What is shared, then each rival, then the viewer's own things, nearest to the question."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", max_width=20, overflow="fold")
    grid.add_column(style="dim", max_width=16, overflow="fold")
    grid.add_column(overflow="fold")
    summary = [Text(plain(line)) for line in view.get("summary", [])]
    viewer = view["seat"]
    start = 0 if viewer is None else viewer + 1
    for seat in [None, *((start + step) % len(names) for step in range(len(names)))]:
        owner = _owner(seat, viewer, names)
        # A game that sums itself up in words says there what its counters mean.
        figures = [] if summary else _figures(view, seat)
        rows = [*figures, *_zones(view, seat, whole)]
        for place, (label, contents) in enumerate(rows):
            grid.add_row(Text(owner if place == 0 else "", "cyan" if seat == viewer else ""), label, contents)
    parts = [grid, Text(), *summary] if summary else [grid]
    return Group(Rule(Text(_heading(view, names), "bold"), style="dim"), *parts, Rule(style="dim"))


def _owner(seat: int | None, viewer: int | None, names: Sequence[str]) -> str:
    if seat is None:
        return tr("Table")
    return plain(tr("{name} (you)", name=names[seat]) if seat == viewer else names[seat])


def _heading(view: Json, names: Sequence[str]) -> str:
    if view["over"]:
        return tr("The end")
    if view["turn"] == 0 or view["active"] is None:
        return tr("Setting up")
    return plain(tr("Turn {turn}: {name}", turn=view["turn"], name=names[view["active"]]))


def _words(key: str) -> str:
    return plain(table_word(spelt_out(key)))


def _figures(view: Json, seat: int | None) -> Iterator[tuple[str, Items]]:
    """The game's own keys: single values are the table's, and a list of one for each seat is the seats'."""
    said = []
    for key, value in view.items():
        if key in ENGINE_KEYS:
            continue
        values = [value]
        if seat is not None:
            if not isinstance(value, list) or len(value) != view["players"]:
                continue
            values, value = value, value[seat]
        if value is True:
            said.append(_words(key))
        # A counter that is 0 for everyone, or -1, is not in use.
        elif type(value) in (int, str) and value != -1 and any(values):
            said.append(counter_text(key, value))
    if said:
        yield "", Items(said)


def _zones(view: Json, seat: int | None, whole: bool) -> Iterator[tuple[str, Items]]:
    # Attached cards are listed with their hosts.
    left_out = {"attached", *(() if whole else view.get("summed_up", ()))}
    for zone in view["zones"]:
        if zone["seat"] == seat and zone["size"] and zone["name"] not in left_out:
            own = seat is not None and seat == view["seat"] and zone["name"] != DECK
            yield _words(zone["name"]), _contents(zone, whole or own)


def is_long(zone: Json) -> bool:
    return len({card["name"] for card in zone["cards"]}) > LONG_PILE


def _contents(zone: Json, whole: bool) -> Items:
    parts, size = cards_text(zone["cards"]), zone["size"]
    if zone["name"] == DECK or len(zone["cards"]) < size:
        count = trn("{count} face down", "{count} face down", size)
        if parts and (whole or not (zone["name"] == DECK or is_long(zone))):
            return Items([count, tr("known to include {cards}", cards=parts[0]), *parts[1:]])
        return Items([count])
    if is_long(zone) and not whole:
        newest = map(card_text, reversed(zone["cards"][-NEWEST:]))
        return Items([trn("{count} card", "{count} cards", size), *newest, "..."])
    return Items(parts)
