"""What a designer changed between two packs, a row at a time."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from bellyful.engine.play.game import Game
from bellyful.packs.changes import CellChange, RowChange, compare, place_of
from bellyful.packs.layout import PACK, Sheet, sheets_of
from bellyful.packs.model import Pack

Status = Literal["added", "removed", "changed"]

_LONGEST_SHOWN = 120


@dataclass(frozen=True)
class Cell:
    """A value is None if it is too long to show, or is not text."""

    column: str
    was: str | None
    now: str | None


@dataclass(frozen=True)
class Edit:
    name: str
    status: Status
    """A card that is left with no copies, or becomes print-only, is removed."""
    cells: tuple[Cell, ...]
    changes_play: bool
    """False for a picture, a translation and the like."""
    is_card: bool
    refers_to: tuple[str, ...]
    """The rows that it names, as a limb does its Monster."""


def cards_in_play(game: Game) -> list[str]:
    return [card.name for card in game.box.kinds if game.box.copies(card.kind)]


def print_only(game: Game) -> list[str]:
    return [row.name for _, row in game.pack.print_only_rows()]


def edits(old: Game, new: Game) -> list[Edit]:
    by_row: dict[tuple[str, str | int], list[RowChange | CellChange]] = {}
    for change in compare(old.pack, new.pack):
        if isinstance(change, RowChange | CellChange):
            by_row.setdefault((change.sheet.name, change.row), []).append(change)
    before, after = _rows_in_play(old.pack), _rows_in_play(new.pack)
    had, has = cards_in_play(old), cards_in_play(new)
    unplayed = {*print_only(old), *print_only(new)}
    found = []
    for place, changes in by_row.items():
        first = changes[0]
        name = first.row if isinstance(first.row, str) else place_of(first).replace("_", " ").capitalize()
        is_card = name in had or name in has
        status: Status = first.kind if isinstance(first, RowChange) else "changed"
        changes_play = before.get(place) != after.get(place) and (is_card or name not in unplayed)
        if (name in had) != (name in has):
            status, changes_play = "added" if name in has else "removed", True
        row = after.get(place) or before.get(place) or {}
        cells = [
            Cell(each.column.name, _shown(each.was), _shown(each.now))
            for each in changes
            if isinstance(each, CellChange)
        ]
        if status == "added" and not cells:
            cells = [Cell(column, "", _shown(value)) for column, value in _values(first.sheet, row)]
        named = [row.get(column.name) for column in first.sheet.columns if column.names_from]
        refers_to = tuple(each for each in named if isinstance(each, str))
        found.append(Edit(name, status, tuple(cells), changes_play, is_card, refers_to))
    return found


def _rows_in_play(pack: Pack) -> dict[tuple[str, str | int], dict[str, Any]]:
    """By sheet and row, as a change names them."""
    rows, numbers, sheets = {}, Counter[str](), sheets_of(type(pack))
    for sheet, row in pack.values_in_play():
        numbers[sheet] += 1
        single = sheet == PACK or sheets[sheet].single
        rows[sheet, numbers[sheet] if single else row.get("name", numbers[sheet])] = row
    return rows


def _values(sheet: Sheet, row: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for column in sheet.columns:
        if column.name in row and column.name != "name" and not column.translatable:
            yield column.name, row[column.name]


def _shown(value: Any) -> str | None:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = (
        ", ".join(map(str, value)) if isinstance(value, list | tuple) else str("" if value is None else value)
    )
    return None if isinstance(value, dict) or text.startswith("data:") or len(text) > _LONGEST_SHOWN else text
