"""How writes share a commit."""

import asyncio
import sqlite3
import threading
from contextlib import asynccontextmanager, closing

import pytest

from bellyful.server.storage.commits import Commits


class Watched(sqlite3.Connection):
    def commit(self):
        self.threads.append(threading.current_thread())
        assert self.gate.wait(30)
        super().commit()


@pytest.fixture
def db():
    with closing(sqlite3.connect(":memory:", factory=Watched, check_same_thread=False)) as db:
        db.threads, db.gate = [], threading.Event()
        db.gate.set()
        db.executescript(
            "PRAGMA foreign_keys = ON;"
            "CREATE TABLE rows (number PRIMARY KEY, needs REFERENCES rows DEFERRABLE INITIALLY DEFERRED)"
        )
        yield db


@asynccontextmanager
async def writing(db):
    commits = Commits(db)
    commits.start()
    yield lambda *row: commits.write(lambda db: db.execute("INSERT INTO rows VALUES (?, ?)", row).rowcount)
    await commits.stop()


def numbers(db):
    assert not db.in_transaction
    return [number for (number,) in db.execute("SELECT number FROM rows ORDER BY rowid")]


async def test_writes_that_wait_together_share_one_commit_off_the_loop(db):
    async with writing(db) as write:
        assert await asyncio.gather(*(write(n, None) for n in range(50))) == [1] * 50
    assert numbers(db) == list(range(50))
    assert len(db.threads) == 1 and threading.current_thread() not in db.threads


@pytest.mark.parametrize("bad", [(1, None), (9, 404)], ids=["in its statement", "in the commit"])
async def test_one_that_fails_takes_no_other_with_it(db, bad):
    async with writing(db) as write:
        first, failed, last = await asyncio.gather(
            write(1, None), write(*bad), write(2, None), return_exceptions=True
        )
    assert (first, type(failed), last) == (1, sqlite3.IntegrityError, 1)
    assert numbers(db) == [1, 2]


async def test_a_cancelled_write_is_over_before_its_caller_goes_on(db):
    db.gate.clear()
    async with writing(db) as write:
        committing = asyncio.create_task(write(1, None))
        while not db.threads:
            await asyncio.sleep(0)
        queued = asyncio.create_task(write(2, None))
        await asyncio.sleep(0)
        assert committing.cancel() and queued.cancel()
        assert not (await asyncio.wait([committing, queued], timeout=0.02))[0]
        db.gate.set()
        await asyncio.wait([committing, queued])
        assert committing.cancelled() and queued.cancelled()
        assert numbers(db) == [1, 2]


def test_a_mac_is_asked_to_empty_its_drives_cache(room):
    assert room.store._db.execute("PRAGMA fullfsync").fetchone() == (1,)
