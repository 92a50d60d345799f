"""Files as people and their programs really save them give the clean pack, or a message that names the cause."""

import csv
import datetime
import io
import re
import unicodedata
import zipfile

import openpyxl
import pytest

from bellyful import PackError
from bellyful.packs.files import pack_bytes
from bellyful.packs.loading import load_pack

from .editing import GUTSY, KISS, Book, csv_rows, csv_text, own, read, set_in_rows

ACCENTED = load_pack(GUTSY, own().model_dump() | {"title": "Édition de l\u2019école, à 5 €"})


def in_column(heading, change):
    def edit(rows):
        index = rows[0].index(heading)
        return [rows[0]] + [
            [*row[:index], row[index] and change(row[index]), *row[index + 1 :]] for row in rows[1:]
        ]

    return edit


EDITS = {
    "a title row": lambda rows: [["My name, my pack"], ["Saved:", "May"], [], *rows],
    "blank rows": lambda rows: [each for row in rows for each in (row, [], [" "] * len(row))],
    "blank columns": lambda rows: [["", *row[:2], "", *row[2:], ""] for row in rows],
    "headings as words": lambda rows: [
        [f" {cell.replace('_', ' ').title()} " for cell in rows[0]],
        *rows[1:],
    ],
    "columns reversed": lambda rows: [row[::-1] for row in rows],
    "sorted by sheet": lambda rows: [rows[0], *sorted(rows[1:], key=lambda row: row[0])],
    "a repeated header": lambda rows: [*rows[:20], rows[0], *rows[20:]],
    "a column of one's own": lambda rows: [["# mine", *rows[0]], *(["#1", *row] for row in rows[1:])],
    "a column of remarks": lambda rows: [["Remarks", *rows[0]], *(["too good?", *row] for row in rows[1:])],
    "pictures as words": in_column("art", lambda cell: cell.replace("-", " ").title()),
    "a row of totals": lambda rows: [*rows, ["Total", "", "", "50"]],
    "no-break spaces in names": in_column("name", lambda cell: cell.replace(" ", "\u00a0")),
    "a row set aside": lambda rows: [*rows, ["#cards", "Unfinished", "", "many"]],
    "decimal commas": in_column("copies", lambda cell: f"{cell},00"),
    "decimal points": in_column("copies", lambda cell: f" {cell}.0"),
    "German truth values": in_column("rare", {"yes": "WAHR", "no": "FALSCH"}.get),
    "capital sheets": in_column("sheet", str.upper),
    "capital choices": in_column("type", str.title),
    "capital effects": in_column("effect", str.upper),
    "a name of another sheet in lower case": in_column("phylum", str.lower),
    "CRLF inside cells": in_column("facts", lambda cell: cell.replace("\n", "\r\n")),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_untidy_csv_gives_the_same_pack(edit):
    report = read(csv_text(EDITS[edit](csv_rows())).encode(), "csv")
    assert report.lines() == []
    assert report.pack == own()


@pytest.mark.parametrize("ending", ["\r\n", "\n", "\r"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_any_separator_and_line_ending_give_the_same_pack(separator, ending):
    rows = [["A title, with; both"], *csv_rows()]
    text = csv_text(rows, delimiter=separator, lineterminator=ending, quoting=csv.QUOTE_ALL)
    assert read(text.encode(), "csv").pack == own()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("kind", ["csv", "toml"])
def test_any_usual_encoding_keeps_the_accents(kind, encoding):
    report = read(pack_bytes(ACCENTED, f"pack.{kind}").decode("utf-8-sig").encode(encoding), kind)
    assert report.pack == ACCENTED
    assert any("Windows-1252" in note for note in report.notes) == (encoding == "cp1252")


@pytest.mark.parametrize("kind", ["csv", "toml"])
def test_accents_stored_apart_from_their_letters_give_the_same_pack(kind):
    text = unicodedata.normalize("NFD", pack_bytes(ACCENTED, f"pack.{kind}").decode())
    assert read(text.encode(), kind).pack.title == "\u00c9dition de l\u2019\u00e9cole, \u00e0 5 \u20ac"


def test_names_that_differ_only_in_their_spaces_are_the_same_name():
    rows = csv_rows()
    set_in_rows(rows, "Quarantine", "name", KISS.replace(" ", "\u00a0"))
    (line,) = read(csv_text(rows).encode(), "csv").lines()
    assert "An earlier row is also named" in line


@pytest.mark.parametrize("title", ["mine", "cards"])
def test_a_csv_file_saved_as_a_workbook_gives_the_same_pack(title):
    pack = load_pack(GUTSY, own().model_dump() | {"title": "=Mine"})
    book = openpyxl.Workbook()
    book.active.title = title
    for row in csv_rows(pack):
        book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.save(saved := io.BytesIO())
    assert read(saved.getvalue(), "xlsx").pack == pack


@pytest.mark.parametrize(("part", "kind"), [("mimetype", "OpenDocument"), ("Index/Document.iwa", "Numbers")])
def test_another_programs_own_kind_of_file_is_named(part, kind):
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr(part, "application/vnd.oasis.opendocument.spreadsheet")
    with pytest.raises(PackError, match=f"{kind} file.*as .xlsx"):
        read(saved.getvalue(), "xlsx")


def test_a_mixture_of_encodings_is_refused_at_its_line():
    with pytest.raises(PackError, match="Line 2 is not UTF-8"):
        read('title = "é"\n'.encode() + 'game = "é"'.encode("cp1252"), "toml")


def test_the_line_that_excel_hides_is_not_counted_but_a_title_and_a_two_line_cell_are_one_row_each():
    rows = csv_rows()
    number = set_in_rows(rows, KISS, "copies", "two")
    text = "sep=;\r\n" + csv_text([["Title"], [], *rows], delimiter=";")
    (line,) = read(text.encode(), "csv").lines()
    assert line.startswith(f"sheet cards, row {number + 2} ({KISS!r}), column D (copies): ")


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("1.000", "'1.000' could be 1 or 1000"),
        ("1,000", "'1,000' could be 1 or 1000"),
        ("2,5", "a whole number from 0 to 200, not '2,5'"),
        ("1 000", "from 0 to 200, not 1000"),
        ("\u22121", "from 0 to 200, not -1"),
        ("NaN", "not 'NaN'"),
        ("#REF!", "A formula gave the error #REF!"),
    ],
)
def test_a_doubtful_number_is_never_guessed(cell, message):
    rows = csv_rows()
    set_in_rows(rows, KISS, "copies", cell)
    (line,) = read(csv_text(rows).encode(), "csv").lines()
    assert message in line


def test_an_unquoted_comma_is_reported_and_does_not_shift_cells_in_silence():
    text = csv_text(csv_rows()).replace("pack,title,Gutsy", "pack,title,Gutsy, junior")
    overflow, shifted = read(text.encode(), "csv").lines()
    assert overflow == "row 4, column T: 'The name of this edition.' stands in a column that has no heading."
    assert "row 4, column D (copies): Rows of pack have no copies" in shifted


def test_a_missing_optional_column_is_noted():
    rows = [row[:3] + row[4:] for row in csv_rows()]
    assert read(csv_text(rows).encode(), "csv").notes == [
        "The file has no column for copies, so those cells count as blank."
    ]


def test_toml_in_another_letter_case_gives_the_same_pack():
    text = pack_bytes(own(), "pack.toml").decode()
    text = (
        text.replace("[[cards]]", "[[Cards]]")
        .replace("copies =", "Copies =")
        .replace('"microbe"', '"MICROBE"')
    )
    assert read(text.replace('"gutsy"', '"Gutsy"').encode(), "toml").pack == own()


@pytest.mark.parametrize(
    ("content", "kind", "message"),
    [
        (b"", "csv", "The file is empty"),
        (b"a,b\n1,2\n", "csv", "No row names the columns"),
        (b"name,copies,type\nKiss,2,microbe\n", "csv", "keeps only one of its sheets"),
        (b'sheet,name,value\npack,"title,Gutsy\npack,game,gutsy\n', "csv", "Row 2 has a quotation mark"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "csv", "neither text nor a workbook"),
        (b"sheet,name,value\npack,title,Gutsy\x00\npack,game,gutsy", "csv", "line 2 holds a NUL"),
        ("format =\u00a01".encode(), "toml", r"no-break space.*\. The line reads: format =.1$"),
        (b"<html>Sign in</html>", "xlsx", "a web page"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "xlsx", "old .xls workbook, or has a password"),
        (b"PK\x03\x04 and then cut short", "xlsx", "It is damaged"),
        ("title = \u201cMine\u201d".encode(), "toml", "line 1.*curly"),
        (b"a = " + b"[" * 5000, "toml", "endlessly nested"),
        (b'game = "food-fight"', "toml", "for the game 'food-fight', not 'gutsy'"),
        (b'format = 2\ngame = "gutsy"\nnew = 1', "toml", "format 2, from a newer release"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_pack_gets_one_message_that_names_the_cause(content, kind, message):
    with pytest.raises(PackError, match=f"^Cannot use pack.{kind}: .*{message}"):
        read(content, kind)


@pytest.mark.parametrize(("kind", "named"), [("xlsx", "csv"), ("csv", "xlsx"), ("toml", "txt")])
def test_a_file_is_read_by_its_content_whatever_its_name(kind, named):
    assert read(pack_bytes(own(), f"pack.{kind}"), named).pack == own()


def test_an_untidy_workbook_gives_the_same_pack():
    book = Book()
    book.set("cards", KISS, "copies", 2.0)
    book.set("settings", "hand_size", "value", " 4 ")
    book.set("phyla", "Tenericutes", "rare", True)
    cards = book.tabs["cards"]
    cards.insert_rows(5, 2)
    cards.insert_cols(1)
    cards.insert_rows(1, 2)
    cards["A1"] = "My cards"
    cards["C9000"].number_format = "0.00"
    cards.title = "Cards "
    book.tabs.create_sheet("Sums", 0)["A1"] = "=1+1"
    report = book.read()
    assert report.pack == own()
    assert report.notes == ["The sheet 'Sums' is no part of a pack, and was not read."]


def test_a_cell_merged_down_counts_in_each_row():
    book = Book()
    book.tabs["cards"].merge_cells("B2:B5")
    assert book.tabs["cards"]["B5"].value is None
    assert book.read().pack == own()


def test_a_renamed_sheet_is_not_replaced_by_defaults():
    book = Book()
    book.tabs["settings"].title = "Setings"
    assert "Unknown sheet 'Setings'. Did you mean 'settings'?" in book.read().lines()[0]


def test_dates_errors_and_formulas_with_no_value_are_named():
    book = Book()
    book.set("cards", KISS, "copies", "=1+1")
    book.set("cards", KISS, "action", datetime.date(2024, 2, 1))
    book.set("cards", KISS, "icon", "#REF!")
    formula, date, error = book.read().lines()
    assert "column B (copies): This formula was saved without its value" in formula
    assert "(action): This was saved as a date" in date
    assert "(icon): A formula gave the error #REF!" in error


def test_a_formula_gives_the_value_that_was_saved_with_it():
    book = Book()
    book.set("cards", KISS, "copies", "=2+3")
    worked_out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book.saved())) as old, zipfile.ZipFile(worked_out, "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(rb"</f><v ?/>|</f><v></v>", b"</f><v>5</v>", old.read(name)))
    cards = read(worked_out.getvalue(), "xlsx").pack.cards
    assert [card.copies for card in cards if card.name == KISS] == [5]
