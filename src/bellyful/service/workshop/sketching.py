"""Drawing the cards of a draft that cannot be played.

A card's text comes from a game that is set up. So each wrong cell gets a stand-in, and if the draft is still too
little for a table, the game's own rows make up the rest. Nothing that is made here is ever played.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from pydantic import BaseModel, ValidationError

from bellyful.engine.play.game import Game
from bellyful.engine.play.spec import GameSpec
from bellyful.packs.draft import Draft, Entry
from bellyful.packs.layout import PACK, Column, Sheet
from bellyful.packs.model import Pack, Problem, row_name, with_print_only
from bellyful.packs.own import own_pack
from bellyful.packs.print_only import PrintOnly, set_aside
from bellyful.service.workshop.shapes import Cells

_ROUNDS = 8
_UNSEEN = "\u2060"  # sets a name apart from one that looks the same


@dataclass(eq=False)
class _Line:
    index: int | None
    """In the draft's sheet. None for one of the game's own rows."""
    cells: Cells
    tries: Counter[str] = field(default_factory=Counter)
    row: BaseModel | None = None
    """The cells as they were last checked."""


class Sketch:
    def __init__(self, spec: GameSpec, draft: Draft, padded: bool = False) -> None:
        self._spec = spec
        self._draft = draft
        self._own = own_pack(spec).model_dump()
        self._names: set[str] = set()
        self._lines: dict[str, list[_Line]] = {}
        self._print_only: list[PrintOnly] = []
        for name, sheet in draft.sheets.items():
            is_replaced = padded and name != PACK and not sheet.column("name")
            entries = [] if is_replaced else draft.entries.get(name, [])
            rows = [self._named(sheet, entry) for entry in entries]
            aside = set_aside(spec.pack, {name: rows})[1]
            self._print_only += aside
            played = sorted(set(range(len(rows))) - {each.place for each in aside})
            self._lines[name] = [self._line(sheet, index, rows[index]) for index in played]
        for name, sheet in draft.sheets.items():
            if not self._lines[name] if sheet.single else padded:
                unused = (row for row in sheet.rows(self._own) if _folded(row) not in self._names)
                self._lines[name] += [_Line(None, row) for row in unused]
        self.pack = self._mended()

    def catalog(self) -> dict[str, Any] | None:
        for players in dict.fromkeys([self._spec.default_players, self._spec.min_players]):
            with suppress(Exception):  # a game's code may take for granted what a sketch does not give it
                return Game(self._spec, self.pack, players, ()).catalog()
        return None

    def names(self, sheet: str) -> list[str | int | None]:
        """For each of the draft's rows, its name in `pack`, or else its number from 1. None if it was dropped."""
        known = {
            line.index: getattr(line.row, "name", number) for number, line in enumerate(self._lines[sheet], 1)
        }
        known |= {each.place: each.cells["name"] for each in self._print_only if each.sheet == sheet}
        return [known.get(index) for index in range(len(self._draft.entries.get(sheet, [])))]

    def _named(self, sheet: Sheet, entry: Entry) -> Cells:
        if sheet.single or not (column := sheet.column("name")) or column.kind is not str:
            return dict(entry.values)
        return entry.values | {"name": self._unused(row_name(entry.values.get("name", "")) or "?")}

    def _line(self, sheet: Sheet, index: int, cells: Cells) -> _Line:
        line = _Line(index, cells)
        for column in sheet.columns:
            if column.required and column.name not in line.cells:
                self._stand_in(sheet, line, column)
        return line

    def _unused(self, name: str) -> str:
        while name.casefold() in self._names:
            name += _UNSEEN
        self._names.add(name.casefold())
        return name

    def _mended(self) -> Pack:
        for _ in range(_ROUNDS):
            pack, wrong = self._whole(), []
            for problem in problems_of(pack):
                sheet = self._draft.sheets.get(problem.sheet)
                row = 0 if sheet and sheet.single else problem.row
                if sheet and row is not None:
                    wrong.append((sheet, self._lines[sheet.name][row], problem.column))
            if not wrong:
                return pack
            for sheet, line, column in wrong:
                if not self._mend(sheet, line, column):
                    self._drop(sheet, line)
        for sheet, line, _ in wrong:
            self._drop(sheet, line)
        return self._whole()

    def _mend(self, sheet: Sheet, line: _Line, heading: str | None) -> bool:
        column = sheet.column(heading) if heading else None
        if column is None or (line.index is None and not sheet.single):
            return False
        line.row = None
        if column.name == "name":
            line.cells["name"] = self._unused(line.cells["name"])
        elif column.language:
            line.cells.pop(column.name, None)
        else:
            return self._stand_in(sheet, line, column)
        return True

    def _stand_in(self, sheet: Sheet, line: _Line, column: Column) -> bool:
        line.tries[column.name] += 1
        for value in islice(self._stand_ins(sheet, line, column), line.tries[column.name] - 1, None):
            line.cells[column.name] = value
            return True
        return False

    def _stand_ins(self, sheet: Sheet, line: _Line, column: Column) -> Iterator[Any]:
        """The least misleading first: a blank, the draft's least used name, and then what similar rows hold."""
        if not column.required:
            yield column.default
        if (source := column.names_from) and not column.many:
            rows = (entry.values for entry in self._draft.entries.get(source.sheet, []))
            uses = Counter(str(each.cells.get(column.name)) for each in self._lines.get(sheet.name, []))
            names = [row[source.column] for row in rows if source.column in row]
            yield from sorted(names, key=lambda name: uses[str(name)])[:1]
        kinds = [each.name for each in sheet.columns if each.choices and each.name != "source"]
        alike = sorted(
            sheet.rows(self._own),
            key=lambda row: sum(row.get(kind) != line.cells.get(kind) for kind in kinds),
        )
        values = [row[column.name] for row in alike if column.name in row]
        yield from {repr(value): value for value in values}.values()

    def _drop(self, sheet: Sheet, line: _Line) -> None:
        if not sheet.single and line in self._lines[sheet.name]:
            self._lines[sheet.name].remove(line)

    def _whole(self) -> Pack:
        values = dict(self._lines[PACK][0].cells)
        for name, sheet in self._draft.sheets.items():
            if name == PACK:
                continue
            for line in self._lines[name]:
                if line.row is None:
                    with suppress(ValidationError):
                        line.row = sheet.model.model_validate(line.cells)
            if sheet.single:
                values[name] = self._lines[name][0].row or getattr(own_pack(self._spec), name)
            else:
                self._lines[name] = [line for line in self._lines[name] if line.row]
                values[name] = [line.row for line in self._lines[name]]
        return with_print_only(self._spec.pack.model_construct(**values), self._print_only)


def _folded(row: Cells) -> str:
    return str(row.get("name", "")).casefold()


def problems_of(pack: Pack) -> list[Problem]:
    found = []
    with suppress(Exception):  # as in `catalog`
        for problem in pack.problems():
            found.append(problem)
    return found
