"""`bellyful backup`."""

import os
import sqlite3
from contextlib import closing

import pytest

from bellyful.server.storage import database, integrity
from bellyful.service.blobs import digest
from bellyful.service.tables.saved import SavedTable
from tests.server.room import Store

PACK = {"cards": []}


def add(store, code):
    store.add(SavedTable(code, "gutsy", [], digest(PACK), "1", "host", []), PACK, {"moves": []})


def codes(db):
    with closing(sqlite3.connect(db)) as connection:
        return [code for (code,) in connection.execute("SELECT code FROM tables")]


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".db-shm"}


@pytest.fixture
def store(tmp_path, monkeypatch):
    """In use, at the default path, with a table that is only in the write-ahead log."""
    path = tmp_path / "data?#%41" / "tables.db"
    monkeypatch.setattr(database, "default_path", lambda: path)
    with closing(Store(path)) as store:
        add(store, "AAAAAA")
        yield store


def test_a_backup_of_a_database_in_use_can_be_served(run, store, tmp_path):
    store.put_group("CLASSA", {"pupils": ["Otter"]})
    ran = run("backup", "-o", "copy.db")
    assert (ran.status, ran.err) == (0, "")
    assert f"Copied 1 table and 1 class from {store.path} to copy.db." in ran.out
    assert sorted(os.listdir()) == ["copy.db", store.path.parent.name]
    with closing(Store(tmp_path / "copy.db")) as restored:
        assert restored.data("AAAAAA") == store.data("AAAAAA")
        assert (restored.pack(digest(PACK)), restored.group("CLASSA")) == (PACK, {"pupils": ["Otter"]})


@pytest.mark.skipif(os.name == "nt", reason="needs file modes")
def test_it_is_private_before_it_has_its_name_and_after(run, store, tmp_path, monkeypatch):
    modes, check = [], integrity.fault

    def watched(db):
        modes.extend(path.stat().st_mode & 0o777 for path in tmp_path.glob(".*"))
        return check(db)

    monkeypatch.setattr(integrity, "fault", watched)
    (tmp_path / "copy.db").touch(mode=0o644)
    assert run("backup", "-o", "copy.db").status == 0
    assert [*modes, os.stat("copy.db").st_mode & 0o777] == [0o600, 0o600]


def test_it_replaces_an_earlier_backup_and_says_so(run, store):
    run("backup", "-o", "copy.db")
    add(store, "BBBBBB")
    assert "in place of an earlier backup" in run("backup", "-o", "copy.db").out
    assert codes("copy.db") == ["AAAAAA", "BBBBBB"]


@pytest.mark.parametrize(
    ("db", "why"),
    [
        ("tables.db", "There is no database at tables.db"),
        ("nowhere/tables.db", "There is no database"),
        (".", "There is no database"),
        ("empty.db", "not a Bellyful database"),
        ("essay.txt", "is not a database"),
    ],
)
def test_a_wrong_database_is_refused_and_nothing_is_made(run, tmp_path, db, why):
    (tmp_path / "empty.db").touch()
    (tmp_path / "essay.txt").write_text("My holiday. " * 100)
    before = files(tmp_path)
    ran = run("backup", "-o", "copy.db", "--db", db)
    assert (ran.status, files(tmp_path)) == (2, before)
    assert why in ran.err


@pytest.mark.parametrize(
    ("output", "why"),
    [
        ("tables.db", "the database itself"),
        ("link.db", "the database itself"),
        ("tables.db-wal", "belongs to the database"),
        ("tables.db-lock", "belongs to the database"),
        ("tables.db-journal", "belongs to the database"),
        ("essay.txt", "it exists"),
        ("served.db", "it exists"),
        ("killed.db", "in use, or was"),
        (".", "it is a folder"),
        ("nowhere/copy.db", "there is no folder"),
    ],
)
def test_no_other_file_is_written_over(run, store, output, why):
    folder = store.path.parent
    os.link(store.path, folder / "link.db")
    (folder / "essay.txt").write_text("My holiday.")
    (folder / "killed.db-wal").write_text("moves")
    Store(folder / "served.db").close()
    before = files(folder)
    ran = run("backup", "-o", folder / output)
    assert (ran.status, files(folder)) == (2, before)
    assert why in ran.err


def test_a_damaged_database_does_not_replace_a_sound_backup(run, store, tmp_path):
    run("backup", "-o", "copy.db")
    with closing(sqlite3.connect(store.path)) as connection, connection:
        connection.execute("DELETE FROM tables")  # and not its record
    ran = run("backup", "-o", "copy.db")
    assert (ran.status, codes("copy.db"), list(tmp_path.glob(".*"))) == (2, ["AAAAAA"], [])
    assert "is damaged" in ran.err
