"""What servers tell each other through a real PostgreSQL."""

import asyncio
import time
from contextlib import asynccontextmanager

from bellyful.server.storage.opening import open_store
from bellyful.server.storage.postgres import locks
from bellyful.service.hosting import Notes


class Ear:
    def __init__(self):
        self.changes, self.notes = 0, Notes(False, {})

    def changed(self):
        self.changes += 1

    def read(self, notes):
        self.notes = notes

    @property
    def seen(self):
        return self.notes.first, list(self.notes.others.values())


async def until(holds):
    async with asyncio.timeout(30):
        while not holds():
            await asyncio.sleep(0.005)


@asynccontextmanager
async def two(url):
    stores = [open_store(url), open_store(url)]
    async with stores[0].running(), stores[1].running():
        for store in stores:
            await store.peers.reach()
        yield [store.peers for store in stores]


async def test_only_those_who_have_entered_hear_and_the_first_to_come_is_first(postgres_url):
    async with two(postgres_url) as (a, b):
        hers, his, other = Ear(), Ear(), Ear()
        await a.enter("TABLEA", hers)
        a.post("TABLEA", b"a")
        await a.enter("TABLEB", other)
        await b.enter("TABLEA", his)
        assert his.seen == (False, [b"a"])
        b.post("TABLEA", b"b")
        b.announce("TABLEA")
        await until(lambda: hers.changes and hers.seen == (True, [b"b"]))
        assert (his.changes, other.changes, other.seen) == (0, 0, (True, []))
        a.leave("TABLEA", hers)
        await until(lambda: his.seen == (True, []))
        assert [await b.is_entered(code) for code in ("TABLEB", "TABLEC")] == [True, False]


async def test_one_whose_connection_ends_comes_back_last_and_both_read_again(postgres_url, shared_postgres):
    async with two(postgres_url) as (a, b):
        hers, his = Ear(), Ear()
        await a.enter("TABLEA", hers)
        a.post("TABLEA", b"a")
        await b.enter("TABLEA", his)
        first = (
            "SELECT pg_terminate_backend(server) FROM (SELECT * FROM presence ORDER BY since LIMIT 1) first"
        )
        shared_postgres.sql(first, postgres_url)
        await until(lambda: (his.seen, hers.seen) == ((True, [b"a"]), (False, [b""])))
        await until(lambda: hers.changes and his.changes)  # he finds it out at his next beat


async def test_the_time_of_day_is_the_databases(postgres_url, monkeypatch):
    right = time.time
    monkeypatch.setattr(time, "time", lambda: right() + 3600)
    async with two(postgres_url) as (a, _):
        assert abs(a.time_of_day() - right()) < 60


async def test_a_lock_is_had_in_turn_and_lapses_if_its_holder_stops(postgres_url, monkeypatch):
    async def take(peers, code):
        async with peers.lock(code):
            pass

    async with two(postgres_url) as (a, b):
        async with a.lock("CLASSA"):
            waiting = asyncio.create_task(take(b, "CLASSA"))
            await take(b, "CLASSB")
            assert not (await asyncio.wait([waiting], timeout=0.1))[0]
        await waiting
        monkeypatch.setattr(locks, "LAPSE_SECONDS", 0.05)
        async with a.lock("CLASSA"):
            await take(b, "CLASSA")
        await take(a, "CLASSA")
