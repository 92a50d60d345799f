"""The workshop page, followed as it is written: export, change a card, check, compare, play, print."""

import json
import re
import shlex
from pathlib import Path

import openpyxl
import pypdfium2

PAGE = (Path(__file__).parents[2] / "docs" / "workshop.md").read_text(encoding="utf-8")


def change_cards(path, changes):
    book = openpyxl.load_workbook(path)
    header, *rows = book["cards"].iter_rows()
    for name, heading, value in changes:
        row = next(row for row in rows if row[0].value == name)
        row[[cell.value for cell in header].index(heading)].value = value
    book.save(path)


def test_the_whole_loop(run, tmp_path):
    commands = [shlex.split(line)[1:] for line in re.findall(r"```sh\n(.*)\n```", PAGE)]
    export, check, compare, play, print_ = commands
    changes = re.findall(r"^\| (.+?) \| `(.+?)` \| `(.+?)` \|$", PAGE, re.MULTILINE)

    assert run(*export).status == 0

    change_cards("lunch.xlsx", [("Double Pie", "effect", "trow(hits=4)")])
    mistyped = run(*check)
    assert mistyped.status == 2
    assert re.search(r"sheet cards, row \d+ \('Double Pie'\), column C.*Did you mean 'throw'", mistyped.err)

    change_cards("lunch.xlsx", changes)
    checked = run(*check)
    assert checked.status == 0
    assert f"```text\n{checked.out}```" in PAGE

    compared = run(*compare, "--games", 60, "--jobs", 1, "--ladder", "random,heuristic")
    assert compared.status == 0
    before, after = re.search(r"Turns in a game: from ([\d.]+) to ([\d.]+),", compared.words).groups()
    assert float(after) < float(before)
    assert "lunch.xlsx" in (tmp_path / "lunch.html").read_text(encoding="utf-8")

    played = run(*play, "--seed", 1, "--save", "game.json", typed="1\n" * 2000)
    record = json.loads((tmp_path / "game.json").read_text(encoding="utf-8"))
    assert played.status == 0
    assert record["outcome"]["winners"]
    assert [card["effect"] for card in record["pack"]["cards"] if card["name"] == "Double Pie"] == [
        "throw(hits=4)"
    ]

    printed = run(*print_)
    assert (printed.status, printed.err) == (0, "")
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(tmp_path / "lunch.pdf")]
    promised = re.search(r'each of which says "(.+?)"', PAGE)[1]
    assert " ".join(" ".join(pages[2:]).split()).count(promised) == 20
    assert any("In this edition" in page for page in pages)
