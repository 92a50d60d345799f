"""A pack's files, edited as a designer would edit them."""

import csv
import io

import openpyxl

from bellyful.packs.files import check_bytes, pack_bytes
from bellyful.packs.layout import sheets_of
from bellyful.packs.loading import load_pack
from bellyful.registry import spec

KINDS = ["toml", "csv", "xlsx"]
GUTSY = spec("gutsy")
KISS = "Bacteroidetes: Kiss"
ODD = "\x00\x02\x1b\x7f\x9b\ufffe\uffff\ufdd0\U0010ffff\u202e\u2066"
_FIXED = {"game", "colour", "ground", "symbol", "rows", "digests"}


def own(game="gutsy"):
    return load_pack(spec(game), None)


def odd_pack(game):
    """The game's own pack, with the ODD characters in every cell that takes free text."""
    found = spec(game)
    data = load_pack(found, None).model_dump()
    for sheet in sheets_of(found.pack).values():
        for column in sheet.columns:
            if column.kind is str and not (column.choices or column.vocabulary or column.name in _FIXED):
                for row in sheet.rows(data):
                    value = row.get(column.name)
                    if column.many:
                        row[column.name] = [item + ODD for item in value]
                    elif value:
                        row[column.name] = value + ODD
    return load_pack(found, data)


def read(content, kind, game="gutsy", setups=False):
    return check_bytes(spec(game), content, f"pack.{kind}", setups)


def csv_rows(pack=None):
    return list(csv.reader(io.StringIO(pack_bytes(pack or own(), "pack.csv").decode("utf-8-sig"))))


def csv_text(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def set_in_rows(rows, name, heading, value):
    """Gives the row's number as a spreadsheet shows it."""
    index = next(index for index, row in enumerate(rows) if row[1:2] == [name])
    rows[index][rows[0].index(heading)] = value
    return index + 1


class Book:
    def __init__(self, game="gutsy"):
        self.game = game
        self.tabs = openpyxl.load_workbook(io.BytesIO(pack_bytes(own(game), "pack.xlsx")))

    def cell(self, sheet, name, heading):
        rows = list(self.tabs[sheet].iter_rows())
        index = [cell.value for cell in rows[0]].index(heading)
        return next(row[index] for row in rows if row[0].value == name)

    def set(self, sheet, name, heading, value):
        cell = self.cell(sheet, name, heading)
        cell.value = value
        return cell

    def saved(self):
        saved = io.BytesIO()
        self.tabs.save(saved)
        return saved.getvalue()

    def read(self, setups=False):
        return read(self.saved(), "xlsx", self.game, setups)
