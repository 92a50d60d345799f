"""A pack as it was read, before it is checked: its values, where each one stood, and the mistakes so far."""

from dataclasses import dataclass, field
from typing import Any

from bellyful.engine.errors import unknown
from bellyful.packs.cells import read_cell, read_value, shown
from bellyful.packs.layout import Column, Sheet, key
from bellyful.packs.model import row_name


@dataclass(frozen=True)
class Place:
    """Where something stands, as the program that edits the file counts: a row and a column, or a line."""

    row: int | None = None
    letter: str = ""
    line: int | None = None


@dataclass(frozen=True)
class Mistake:
    message: str
    sheet: str | None = None
    place: Place = Place()
    column: str | None = None
    name: str = ""
    """Of the row."""

    def __str__(self) -> str:
        parts = [f"sheet {self.sheet}"] if self.sheet else []
        if self.place.line or self.place.row:
            number = f"line {self.place.line}" if self.place.line else f"row {self.place.row}"
            parts.append(f"{number} ({shown(self.name)})" if self.name else number)
        if self.place.letter:
            parts.append(f"column {self.place.letter}" + (f" ({self.column})" if self.column else ""))
        elif self.column:
            parts.append(f"column {self.column}")
        return f"{', '.join(parts)}: {self.message}" if parts else self.message


@dataclass
class Entry:
    """One row of a list, or all the settings of a sheet."""

    sheet: Sheet
    place: Place = Place()
    values: dict[str, Any] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    wrong: dict[str, object] = field(default_factory=dict)
    """What was given for each column that has a mistake."""

    def mistake(self, column: str | None, message: str) -> Mistake:
        name = self.values.get("name")
        place = self.places.get(column or "", self.place)
        return Mistake(message, self.sheet.name, place, column, name.strip() if isinstance(name, str) else "")


@dataclass
class Draft:
    sheets: dict[str, Sheet]
    entries: dict[str, list[Entry]] = field(default_factory=dict)
    """By sheet. A sheet that the file lacks is not here."""
    mistakes: list[Mistake] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was assumed or passed over."""
    pictures: Any = field(default_factory=dict)
    """As plain data gave them, until they are gathered. Then those that are sound, each as a data: URI."""

    def sheet(self, name: object) -> Sheet | None:
        return next((sheet for sheet in self.sheets.values() if key(sheet.name) == key(name)), None)

    def entry(self, sheet: Sheet, place: Place) -> Entry:
        """A new row of a list, or the sheet's one entry of settings."""
        entries = self.entries.setdefault(sheet.name, [])
        if not (sheet.single and entries):
            entries.append(Entry(sheet, Place() if sheet.single else place))
        return entries[-1]

    def fill(self, entry: Entry, column: Column, given: object, is_cell: bool) -> None:
        try:
            entry.values[column.name] = (read_cell if is_cell else read_value)(column, given)
        except ValueError as error:
            self.refuse(entry, column.name, given, str(error))

    def refuse(self, entry: Entry, column: str, given: object, message: str) -> None:
        entry.values.pop(column, None)
        entry.wrong[column] = given
        self.mistakes.append(entry.mistake(column, message))

    def match_names(self) -> None:
        """Spell each mention of another sheet's row as that row does."""
        for sheet, entries in self.entries.items():
            for column in self.sheets[sheet].columns:
                if column.names_from is not None and column.kind is str:
                    source, heading = column.names_from.sheet, column.names_from.column
                    tidy = row_name if heading == "name" else str.strip
                    names = [tidy(str(row.values.get(heading, ""))) for row in self.entries.get(source, [])]
                    _respell(entries, column, names)


def _respell(entries: list[Entry], column: Column, names: list[str]) -> None:
    exact, spellings = set(names), {key(name): name for name in names if key(name)}

    def spelt(text: str) -> str:
        return text if text in exact else spellings.get(key(text), text)

    for entry in entries:
        if value := entry.values.get(column.name):
            entry.values[column.name] = list(map(spelt, value)) if column.many else spelt(value)


def unknown_name(what: str, given: object, valid: list[str]) -> str:
    return unknown(what, str(given).strip()[:120], valid)


def unknown_column(sheet: Sheet, given: object) -> str:
    what = "setting" if sheet.single else "column"
    return sheet.why_no_translation(given) or unknown_name(what, given, sheet.names())
