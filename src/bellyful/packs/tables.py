"""Reading rows of cells under a header, which workbooks and CSV files share."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from bellyful.packs.cells import Unreadable, is_blank, shown
from bellyful.packs.draft import Draft, Mistake, Place, unknown_column, unknown_name
from bellyful.packs.layout import Sheet, key

SHEET, NAME, VALUE, NOTES = "sheet", "name", "value", "notes"
"""The headings that are no game's own. A setting is a name and a value. Notes are for people, and are not read."""

_TITLE_ROWS = 50
_TOTALS = ("total", "totals", "grandtotal", "sum")
_FOR_PEOPLE = (NOTES, "note", "comments", "comment", "remarks", "remark")

Cells = dict[int, object]
"""The cells of a row that are not blank, by column from 0."""
Rows = Sequence[tuple[int, Cells]]
"""The rows that are not blank, each with the number that a spreadsheet shows beside it."""


def letter(index: int) -> str:
    """A column's letters: A for 0, AA for 26."""
    return ("" if index < 26 else letter(index // 26 - 1)) + ascii_uppercase[index % 26]


def headings_of(sheet: Sheet) -> list[str]:
    return [NAME, VALUE] if sheet.single else sheet.names()


@dataclass
class Line:
    """A row below the header."""

    number: int
    cells: dict[str, object]
    letters: dict[str, str]
    """Each heading's column."""

    def place(self, heading: str) -> Place:
        return Place(self.number, self.letters.get(heading, ""))


def find_header(rows: Rows, headings: Collection[str]) -> int | None:
    """The index of the row that names the most columns. Whatever stands above it is a title."""
    keys = set(map(key, headings))
    counts = [len(keys & set(map(key, cells.values()))) for _, cells in rows[:_TITLE_ROWS]]
    return counts.index(max(counts)) if any(counts) else None


def lines_under(draft: Draft, rows: Rows, headings: Sequence[str], sheet: str | None) -> Iterator[Line]:
    """The rows after the first, which is the header."""
    header_number, header = rows[0]
    known = {key(heading): heading for heading in headings}
    lists = [each for each in draft.sheets.values() if not each.single and sheet in (None, each.name)]
    columns: dict[int, str] = {}

    def refuse(number: int, index: int, message: str) -> None:
        draft.mistakes.append(Mistake(message, sheet, Place(number, letter(index))))

    for index, cell in header.items():
        translations = (column.name for each in lists if (column := each.column(cell)) and column.language)
        heading = known.get(key(cell)) or next(translations, None)
        if heading in columns.values():
            refuse(header_number, index, f"An earlier column is also headed {heading!r}. Keep one of them.")
        elif heading is not None:
            columns[index] = heading
        elif key(cell) not in _FOR_PEOPLE and not str(cell).lstrip().startswith("#"):
            advice = "To keep a column of your own, start its heading with #."
            why = next(filter(None, (each.why_no_translation(cell) for each in lists)), None)
            refuse(header_number, index, why or f"{unknown_name('column', cell, list(headings))} {advice}")

    letters = {heading: letter(index) for index, heading in columns.items()}
    spare = {column.name for each in lists for column in each.columns if column.for_show}
    if absent := [heading for heading in headings if heading not in letters and heading not in spare]:
        where = f"The sheet {sheet}" if sheet else "The file"
        draft.notes.append(f"{where} has no column for {', '.join(absent)}, so those cells count as blank.")
    headless: set[int] = set()
    for number, cells in rows[1:]:
        if cells == header:
            continue
        for index in sorted(cells.keys() - header.keys() - headless):
            headless.add(index)
            refuse(number, index, f"{shown(cells[index])} stands in a column that has no heading.")
        named = {columns[index]: cell for index, cell in cells.items() if index in columns}
        if _is_total(named):
            where = f" of the sheet {sheet}" if sheet else ""
            draft.notes.append(f"Row {number}{where} was taken for a row of totals, and was not read.")
        elif named:
            yield Line(number, named, letters)


def _is_total(cells: dict[str, object]) -> bool:
    words = [key(cell) for cell in cells.values() if not re.fullmatch(r"-?[\d.,]+", str(cell).strip())]
    return len(words) == 1 < len(cells) and words[0].rstrip(":") in _TOTALS


def add_line(draft: Draft, sheet: Sheet, line: Line) -> None:
    wide = sheet.with_translations(line.letters)
    for heading in line.cells.keys() - set(headings_of(wide)):
        message = f"Rows of {sheet.name} have no {heading}. Leave this cell blank."
        draft.mistakes.append(Mistake(message, sheet.name, line.place(heading), heading))
    if sheet.single:
        _add_setting(draft, sheet, line)
        return
    entry = draft.entry(sheet, Place(line.number))
    for column in wide.columns:
        if column.name in line.letters:
            entry.places[column.name] = line.place(column.name)
        if column.name in line.cells:
            draft.fill(entry, column, line.cells[column.name], is_cell=True)


def _add_setting(draft: Draft, sheet: Sheet, line: Line) -> None:
    entry = draft.entry(sheet, Place())
    name = line.cells.get(NAME, "")
    column = sheet.column(name)
    if column is None:
        message = name.why if isinstance(name, Unreadable) else unknown_column(sheet, name)
        draft.mistakes.append(Mistake(message, sheet.name, line.place(NAME), NAME))
    elif column.name in entry.places:
        message = f"Row {entry.places[column.name].row} also sets {column.name}. Keep one of them."
        draft.mistakes.append(Mistake(message, sheet.name, line.place(NAME), NAME))
    else:
        entry.places[column.name] = line.place(VALUE)
        if not is_blank(line.cells.get(VALUE)):
            draft.fill(entry, column, line.cells[VALUE], is_cell=True)
