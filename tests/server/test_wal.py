"""The write-ahead log: who moves it into the database, and how what was deleted leaves it."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from bellyful.server.storage import wal

from .room import Store

NAME = "Zebedee"


def log_of(db):
    return db.with_name(f"{db.name}-wal")


def holds_the_name(db):
    return NAME.encode() in db.read_bytes() + log_of(db).read_bytes()


def named_table(room):
    table, _ = room.create("gutsy", ["human", "human"])
    table.join(NAME)
    return table.saved.code


@contextmanager
def reading(db):
    with closing(sqlite3.connect(db)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM tables").fetchall()
        yield reader
        reader.rollback()


def look_after(store, rounds, monkeypatch):
    """As a running server does, for so many rounds."""
    left = iter(range(rounds))

    async def pause(_):
        if next(left, None) is None:
            raise asyncio.CancelledError

    with monkeypatch.context() as patch, pytest.raises(asyncio.CancelledError):
        # Not asyncio itself, which the other tests' server is using on its own thread.
        patch.setattr("bellyful.server.storage.store.asyncio", SimpleNamespace(sleep=pause))
        store._keep_wiping()


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and POSIX locks")
def test_the_database_stays_locked_through_a_refused_second_store(tmp_path):
    db, link = tmp_path / "tables.db", tmp_path / "link.db"
    link.symlink_to(db)
    with closing(Store(link)):
        with pytest.raises(Exception, match="Another Bellyful server"):
            Store(db)
        # A program that believes itself the last to close the database deletes the log.
        visit = "import sqlite3, sys; d = sqlite3.connect(sys.argv[1]); d.execute('SELECT * FROM packs'); d.close()"
        subprocess.run([sys.executable, "-c", visit, db], check=True)
        assert log_of(db).exists()


def test_no_checkpoint_has_much_to_copy(room):
    code = named_table(room)
    for move in range(wal.CHECKPOINT_PAGES):
        room.store.put_data(code, bytes([move % 256]) * 20_000)
    assert log_of(room.db).stat().st_size < 2.5 * 2**20


def test_a_name_deleted_under_a_reader_is_wiped_once_the_reader_has_gone(room, monkeypatch):
    code = named_table(room)
    with reading(room.db):
        room.tables.delete(code)
        look_after(room.store, 2, monkeypatch)
        assert holds_the_name(room.db)
    look_after(room.store, 1, monkeypatch)
    assert not holds_the_name(room.db)
    assert not room.store.holds_deleted


def test_a_checkpoint_does_not_wait_for_a_reader(room):
    code, statements = named_table(room), []
    room.store._db.set_trace_callback(statements.append)
    with reading(room.db):
        room.tables.delete(code)
    assert statements[statements.index("PRAGMA wal_checkpoint(TRUNCATE)") - 1] == "PRAGMA busy_timeout = 0"


@pytest.mark.parametrize("reader_stays", [False, True])
def test_it_is_wiped_after_a_restart_too(room, monkeypatch, reader_stays):
    code = named_table(room)
    with reading(room.db) as reader:
        room.tables.delete(code)
        room.store.close()
        if not reader_stays:
            reader.rollback()
        room.store = Store(room.db)
        assert holds_the_name(room.db) == reader_stays
        reader.rollback()
        look_after(room.store, 1, monkeypatch)
        assert not holds_the_name(room.db)


def test_a_table_that_is_forgotten_to_make_room_is_wiped(room, monkeypatch):
    room.store.delete(named_table(room))
    look_after(room.store, 1, monkeypatch)
    assert not holds_the_name(room.db)
