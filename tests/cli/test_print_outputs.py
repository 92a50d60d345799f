"""`bellyful print --as`, and the folders that it writes."""

import hashlib
import json

import pytest

from bellyful import BellyfulError
from bellyful.cli import files, folder


def contents(place):
    return {file.name: file.read_bytes() for file in place.iterdir() if file.name != folder.LEDGER}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--as card -o out", "Did you mean 'cards'?"),
        ("--as cards -o deck.pdf", "name a folder, not a file"),
        ("--as cards -o nowhere/out", "there is no folder nowhere"),
        ("--as print-shop -o deck.png", "Name it deck.pdf"),
        ("--as print-shop -o .", "it is a folder"),
        ("--as cards -o out --paper letter", "--paper is only for --as home"),
        ("--as print-shop -o out --rules", "--rules is only for --as home"),
        ("-o deck.pdf --bleed 2", "--bleed is only for --as cards or print-shop"),
        ("--as cards -o out --bleed nan", "from 0 to 10 mm"),
        ("--as cards -o out --bleed -1", "from 0 to 10 mm"),
        (
            "--as cards -o out --image-url https://example.org",
            "--image-url is only for --as tabletop-simulator",
        ),
        ("--as tabletop-simulator -o out --image-url example.org", "must be a folder on the web"),
        ("--as tabletop-simulator -o out --no-backs", "needs a back for every card"),
        ("--as cards -o out --since absent.toml", "Cannot use absent.toml"),
    ],
)
def test_bad_input_gets_a_message_and_writes_nothing(run, tmp_path, arguments, message):
    ran = run("print", "gutsy", *arguments.split())
    assert (ran.status, list(tmp_path.iterdir())) == (2, [])
    assert message in ran.err


def test_changes_are_against_the_games_own_pack_or_a_named_one(run, edited_pack, tmp_path):
    calzone = edited_pack("food-fight", '"Pizza"', '"Calzone"')
    ran = run("print", "food-fight", "--as", "cards", "--pack", calzone, "--changed", "-o", "out")
    assert ran.out.splitlines()[1:] == ["Take these out of the earlier copy:", "- Pizza: all 6 copies"]
    assert [file.name for file in tmp_path.glob("out/front*")] == ["front-calzone.png"]

    ran = run("print", "food-fight", "--as", "tabletop-simulator", "--since", calzone, "-o", "out")
    assert "- Calzone: all 6 copies" in ran.out and not list(tmp_path.glob("out/front-*"))
    deck = json.loads((tmp_path / "out/food-fight.json").read_text())["ObjectStates"][0]
    with open(deck["CustomDeck"]["1"]["FaceURL"].removeprefix("file:///"), "rb") as sheet:
        assert sheet.read(4) == b"\x89PNG"

    assert run("print", "food-fight", "--since", calzone, "-o", "a.pdf").out.startswith(
        "Wrote a.pdf: 4 pages."
    )


def test_no_change_is_said_and_is_no_error(run, tmp_path):
    ran = run("print", "gutsy", "--changed", "-o", "deck.pdf")
    assert (ran.status, list(tmp_path.iterdir())) == (0, [])
    assert ran.words == (
        "No card or piece has changed, so there is nothing to print. Nothing was written. "
        "Name your edited pack with --pack."
    )


def test_a_folder_loses_our_stale_files_and_none_of_its_owners(tmp_path):
    (tmp_path / "front-mine.png").write_bytes(b"mine")
    folder.write(tmp_path, {"same": b"1", "changed": b"1", "stale": b"1", "edited": b"1", "deleted": b"1"})
    (tmp_path / "edited").write_bytes(b"retouched")
    (tmp_path / "deleted").unlink()
    notes = folder.write(tmp_path, {"same": b"1", "changed": b"2"})
    assert contents(tmp_path) == {
        "front-mine.png": b"mine",
        "edited": b"retouched",
        "same": b"1",
        "changed": b"2",
    }
    assert notes == [
        "Removed what an earlier print left there: stale.",
        "Kept edited from an earlier print, because you edited that.",
    ]


@pytest.mark.parametrize("name", ["edited", "mine", "link"])
def test_a_file_that_is_not_ours_is_never_replaced(tmp_path, name):
    folder.write(tmp_path, {"edited": b"1", "stale": b"1"})
    (tmp_path / "edited").write_bytes(b"retouched")
    (tmp_path / "mine").write_bytes(b"mine")
    (tmp_path / "link").symlink_to("stale")
    before = contents(tmp_path)
    with pytest.raises(BellyfulError, match=f"it would replace {name}, which you made or edited"):
        folder.write(tmp_path, {"new": b"2", name: b"2"})
    assert contents(tmp_path) == before


def test_the_ledger_is_sha256sums_and_reaches_nothing_outside_its_folder(tmp_path):
    (place := tmp_path / "out").mkdir()
    for file in (tmp_path / "outside", place / "stale"):
        file.write_bytes(b"1")
    digest = hashlib.sha256(b"1").hexdigest()
    names = ["stale", "../outside", tmp_path / "outside", "", "\0"]
    (place / ".bellyful.sha256").write_bytes(
        "".join(f"{digest}  {name}\n" for name in names).encode() + b"\xff"
    )
    assert len(folder.write(place, {"new": b"1"})) == 1
    assert (tmp_path / "outside").exists() and contents(place) == {"new": b"1"}
    assert (place / ".bellyful.sha256").read_text() == f"{digest}  new\n"


def test_a_run_that_was_cut_short_is_tidied_by_the_next(tmp_path, monkeypatch):
    folder.write(tmp_path, {"a": b"1", "b": b"1", "stale": b"1"})
    write = files.write

    def interrupted(path, content):
        if path.name == "b":
            raise KeyboardInterrupt
        write(path, content)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(files, "write", interrupted)
        folder.write(tmp_path, {"a": b"2", "new": b"2", "b": b"2"})
    folder.write(tmp_path, {"a": b"3", "b": b"3"})
    assert contents(tmp_path) == {"a": b"3", "b": b"3"}
