"""The numbers in a pack that can be tuned, how a designer names them, and the pack with other values in them."""

import copy
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from fnmatch import fnmatchcase
from typing import Any

from bellyful.engine.errors import BellyfulError
from bellyful.lab.series import Series
from bellyful.lab.tuning import ranges
from bellyful.packs.for_show import shown_only
from bellyful.packs.layout import Column, Sheet, key, sheets_of
from bellyful.packs.model import Pack
from bellyful.packs.vocabulary import Amount

Data = dict[str, Any]
Values = tuple[int, ...]
"""One for each cell of a space."""

EVERY = "all"
_FORMS = "Write LOW..HIGH, such as 3..9, or +-N for up to N either side of its value, in whole numbers."


@dataclass(frozen=True)
class Cell:
    """A whole number in a column, or in one of a column's effects."""

    path: tuple[str, ...]
    sheet: Sheet
    row: int
    column: Column
    value: int
    least: int | None
    most: int | None
    effect: int | None = None
    """Its place among the column's effects. The path then ends with the parameter."""

    @property
    def address(self) -> str:
        return ".".join(map(ranges.typed, self.path))

    @property
    def title(self) -> str:
        """In the pack's own spelling, as in `Pizza: throw hits`."""
        if self.sheet.single:
            return " ".join(self.path[1:])
        row = self.path[1] if "name" in self.sheet.names() else f"{self.sheet.name} {self.path[1]}"
        return f"{row}: {' '.join(self.path[2 if self.effect is None else 3 :])}"

    def allowed(self) -> str:
        if self.least is None and self.most is None:
            return "any"
        return "..".join("" if bound is None else str(bound) for bound in (self.least, self.most))

    def write(self, data: Data, value: int) -> None:
        row = self.sheet.rows(data)[self.row]
        if self.effect is None:
            row[self.column.name] = value
        else:
            assert self.column.vocabulary is not None
            effects = self.column.vocabulary.parse(row[self.column.name])
            old = effects[self.effect]
            effects[self.effect] = replace(old, values={**old.values, self.path[-1]: value})
            row[self.column.name] = "; ".join(map(str, effects))
        if self.is_published(data):
            row["source"] = "stand-in"

    def is_published(self, data: Data) -> bool:
        return self.sheet.rows(data)[self.row].get("source") == "published"


@dataclass(frozen=True)
class Span:
    cell: Cell
    low: int
    high: int

    def nearest(self, value: int) -> int:
        return max(self.low, min(self.high, value))


@dataclass(frozen=True)
class Space:
    """A pack, and the cells of it that may change."""

    data: Data
    spans: tuple[Span, ...]

    @classmethod
    def of(cls, pack: Pack, texts: Sequence[str]) -> "Space":
        """Where two texts name one cell, the later counts."""
        cells = cells_of(pack)
        spans = {span.cell.path: span for text in texts for span in _spans(text, cells)}
        if all(span.low == span.high for span in spans.values()):
            example = f", such as --cell {cells[0].address}=+-2" if cells else ""
            raise BellyfulError(
                f"Name a cell with two or more values to try{example}. --list shows them all."
            )
        return cls(pack.model_dump(mode="json"), tuple(spans.values()))

    @property
    def start(self) -> Values:
        return tuple(span.cell.value for span in self.spans)

    @property
    def home(self) -> Values:
        """The smallest edit within the ranges, which is none unless a cell starts outside its own."""
        return tuple(span.nearest(span.cell.value) for span in self.spans)

    def edits(self, values: Values) -> list[tuple[Span, int]]:
        pairs = zip(self.spans, values, strict=True)
        return [(span, value) for span, value in pairs if value != span.cell.value]

    def size(self, values: Values) -> float:
        """Of an edit: 1 for each changed cell, and the share of its range by which it moves."""
        return sum(
            1 + abs(value - span.cell.value) / (span.high - span.low + 1)
            for span, value in self.edits(values)
        )

    def edited(self, values: Values) -> Data:
        data = copy.deepcopy(self.data)
        self._edit(data, values)
        return data

    def series(self, start: Series, values: Values) -> Series:
        """Without the pack's pictures, which `start` has left out."""
        data = json.loads(start.pack)
        self._edit(data, values)
        return replace(start, pack=json.dumps(data))

    def _edit(self, data: Data, values: Values) -> None:
        for span, value in self.edits(values):
            span.cell.write(data, value)


def cells_of(pack: Pack) -> list[Cell]:
    data = pack.model_dump(mode="json")
    cells: list[Cell] = []
    for sheet in sheets_of(type(pack)).values():
        for index, row in enumerate(sheet.rows(data)):
            if row.get("print_only") and "print_only" in shown_only(sheet.model):
                continue
            place = (sheet.name,) if sheet.single else (sheet.name, str(row.get("name", index + 1)))
            for column in sheet.columns:
                value = row.get(column.name, column.default)
                cell = Cell((*place, column.name), sheet, index, column, value, column.least, column.most)
                if type(value) is int and not column.choices:
                    cells.append(cell)
                elif isinstance(value, str):
                    cells += _amounts(cell, value)
    return cells


def _amounts(whole: Cell, text: str) -> Iterator[Cell]:
    """A cell's second effect of one name is called `name-2`."""
    vocabulary = whole.column.vocabulary
    if vocabulary is None:
        return
    seen: Counter[str] = Counter()
    for place, effect in enumerate(vocabulary.parse(text)):
        seen[effect.name] += 1
        called = effect.name if seen[effect.name] == 1 else f"{effect.name}-{seen[effect.name]}"
        for name, parameter in vocabulary.words[effect.name].parameters.items():
            if isinstance(parameter, Amount):
                limits = parameter.least, parameter.most
                path = (*whole.path, called, name)
                yield Cell(path, whole.sheet, whole.row, whole.column, effect.amount(name), *limits, place)


def _spans(text: str, cells: list[Cell]) -> list[Span]:
    name, equals, given = text.rpartition("=")
    named = _named(name if equals else text, cells)
    if not equals:
        raise BellyfulError(f"Give {text} a range, as in {text}=+-2. {_FORMS}")
    match ranges.read(given):
        case ranges.Between(float(low), float(high)) if low.is_integer() and high.is_integer():
            return [_checked(cell, int(low), int(high)) for cell in named]
        case ranges.About(None, float(reach)) if reach.is_integer():
            return [_around(cell, int(reach)) for cell in named]
        case ranges.About(float(centre), reach) if centre.is_integer() and (reach or 0.0).is_integer():
            return [_checked(cell, int(centre - (reach or 0)), int(centre + (reach or 0))) for cell in named]
    raise BellyfulError(f"Cannot read the range {given!r} of {name}. {_FORMS}")


def _checked(cell: Cell, low: int, high: int) -> Span:
    if low > high:
        raise BellyfulError(f"The range of {cell.address} runs backwards. Write {high}..{low}.")
    if (cell.least is not None and low < cell.least) or (cell.most is not None and high > cell.most):
        raise BellyfulError(f"{cell.address} cannot be {low}..{high}. Keep it within {cell.allowed()}.")
    return Span(cell, low, high)


def _around(cell: Cell, reach: int) -> Span:
    low, high = cell.value - reach, cell.value + reach
    return Span(
        cell,
        low if cell.least is None else max(low, cell.least),
        high if cell.most is None else min(high, cell.most),
    )


def _named(name: str, cells: list[Cell]) -> list[Cell]:
    """A row that is really called `all` is meant before every row is, and a setting needs no sheet."""
    parts = key(name).split(".")
    every = ["*" if part == EVERY else part for part in parts]
    for pattern in (parts, every, ["settings", *parts]):
        if found := [cell for cell in cells if _matches(pattern, cell.path)]:
            return found
    raise BellyfulError(
        f"No number in the pack is called {name!r}.{_hint(name, every, cells)} --list shows them all."
    )


def _matches(pattern: Sequence[str], path: Sequence[str]) -> bool:
    """A name may hold full stops, and so take up several parts of the pattern."""
    if not path or not pattern:
        return not path and not pattern
    name = key(path[0])
    return any(
        fnmatchcase(name, re.sub(r"[\[?]", r"[\g<0>]", ".".join(pattern[:used])))
        and _matches(pattern[used:], path[1:])
        for used in {1, 1 + name.count(".")}
    )


def _hint(name: str, pattern: list[str], cells: list[Cell]) -> str:
    """The cells under what was named, if it is a row or a column of effects. Otherwise the nearest in spelling."""
    near = [
        cell.address
        for cell in cells
        if any(
            _matches(pattern, cell.path[first:end]) for first in (0, 1) for end in range(1, len(cell.path))
        )
    ]
    if not near:
        addresses = {cell.address: cell.address for cell in cells}
        for cell in cells:
            sheet, row, *rest = map(ranges.typed, cell.path)
            addresses[".".join([row, *rest])] = cell.address
            if rest and "*" in pattern:
                addresses[f"{sheet}.{EVERY}.{'.'.join(rest)}"] = f"{sheet}.{EVERY}.{'.'.join(rest)}"
        typed = ranges.typed(name).replace("*", EVERY)
        near = [addresses[each] for each in get_close_matches(typed, addresses, n=1)]
    return f" Did you mean {' or '.join(near[:4])}?" if near else ""
