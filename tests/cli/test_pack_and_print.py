"""What `pack` and `print` do with files, and with bad input."""

import pytest


def test_a_pack_converts_between_kinds_with_its_changes(run, edited_pack):
    source = edited_pack("gutsy", "hand_size = 4", "hand_size = 5")
    assert run("pack", "export", "gutsy", "--pack", source, "-o", "mine.XLSX").status == 0
    assert run("pack", "export", "gutsy", "--pack", "mine.XLSX", "-o", "mine.csv").status == 0
    assert run("pack", "check", "gutsy", "mine.csv").out.endswith("  settings: hand_size was 4, and is 5\n")


def test_a_zip_is_for_sending_and_not_for_editing(run):
    assert "Send it" in run("pack", "export", "gutsy", "-o", "mine.zip").out
    assert "Edit it" in run("pack", "export", "gutsy", "--pack", "mine.zip", "-o", "mine.csv").out


def test_exporting_again_keeps_an_edited_file(run, tmp_path):
    for edit in ("first", "second"):
        (tmp_path / "mine.toml").write_text(edit)
        assert "Kept the earlier mine.toml" in run("pack", "export", "gutsy", "-o", "mine.toml").out
    assert "Kept" not in run("pack", "export", "gutsy", "-o", "mine.toml").out
    assert [path.read_text() for path in sorted(tmp_path.glob("mine.old*.toml"))] == ["first", "second"]


def test_a_pack_that_cannot_be_set_up_fails_the_check(run, edited_pack):
    ran = run("pack", "check", "gutsy", edited_pack("gutsy", "opening_hand = 6", "opening_hand = 12"))
    assert ran.status == 2
    assert "It cannot be set up for 4 players" in ran.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("pack export gutsy -o mine.doc", "End its name in .toml, .xlsx or .csv"),
        ("pack export gutsy -o nowhere/mine.csv", "there is no folder nowhere"),
        ("pack export gutsie -o mine.csv", "Did you mean 'gutsy'?"),
        ("pack check gutsy absent.csv", "Cannot use absent.csv: No such file"),
        ("print gutsy -o deck.pdf --paper a5", "Choose from: a4, letter"),
        ("print gutsy -o deck.pdf --pack absent.csv", "Cannot use absent.csv"),
        ("print gutsy -o mine.xlsx", "Give a pack with --pack"),
        ("print gutsy -o deck.png", "printed as a PDF, not a .png file. Name it deck.pdf."),
        ("print gutsy -o deck.SVG", "Name it deck.pdf."),
        ("balance gutsy -o report.pdf", "a web page, not a .pdf file. Name it report.html."),
        ("balance gutsy -o report.json", "Name it report.html."),
        ("balance gutsy -o mine.xlsx", "Give a pack with --pack"),
        ("play gutsy --save game.csv", "a record is JSON, not a .csv file. Name it game.json."),
    ],
)
def test_bad_input_gets_a_message_and_writes_nothing(run, tmp_path, arguments, message):
    ran = run(*arguments.split())
    assert ran.status == 2
    assert message in ran.err
    assert list(tmp_path.iterdir()) == []


def test_printing_passes_on_its_options_and_its_warnings(run, edited_pack, tmp_path):
    pack = edited_pack("food-fight", 'art = "pizza"', 'art = "calzone"')
    ran = run(
        "print",
        "food-fight",
        "--pack",
        pack,
        "-o",
        "deck.pdf",
        "--paper",
        "Letter",
        "--no-backs",
        "--no-rules",
    )
    assert (ran.status, ran.err) == (
        0,
        "Warning: Pizza: There is no picture named 'calzone', so none is printed.\n",
    )
    assert ran.out == "Wrote deck.pdf: 16 pages. Print it at 100%, on one side.\n"
    assert b"/MediaBox[0 0 612 792]" in (tmp_path / "deck.pdf").read_bytes().replace(b"Box [", b"Box[")


@pytest.mark.parametrize("name", ["deck", "deck.PDF", "deck.v2"])
def test_a_name_that_promises_no_other_kind_of_file_is_used(run, tmp_path, name):
    assert run("print", "food-fight", "-o", name, "--no-backs", "--no-rules").status == 0
    assert (tmp_path / name).read_bytes().startswith(b"%PDF")


def test_a_record_is_not_saved_in_mid_game_under_the_name_of_a_picture(run, tmp_path):
    ran = run("play", "gutsy", typed="save game.png\nsave game.txt\nquit\n")
    assert "Name it game.json." in ran.words
    assert [path.name for path in tmp_path.iterdir()] == ["game.txt"]
