"""What `hosting.Store` promises, on both databases. The first tests hold for the tests' own store too."""

import asyncio
import time
from contextlib import asynccontextmanager, closing

import pytest

from bellyful.server.storage.opening import open_store
from bellyful.service import blobs
from bellyful.service.errors import Stale, Unavailable
from bellyful.service.hosting import LARGE_PACK_BYTES, SystemClock
from tests.service.hosts import MemoryStore

PACK, OTHER_PACK = {"cards": ["ñ", 1]}, {"cards": []}
DATABASES = ["sqlite", "postgres"]
every_store = pytest.mark.parametrize("db", [*DATABASES, "memory"], indirect=True)


@pytest.fixture(params=DATABASES)
def db(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return tmp_path / "tables.db" if request.param == "sqlite" else None


@asynccontextmanager
async def opened(db):
    if db is None:
        yield MemoryStore(SystemClock())
        return
    with closing(open_store(db)) as store:
        async with store.running():
            yield store


@every_store
async def test_a_stale_write_is_refused_and_what_is_stored_stays(db):
    async with opened(db) as store:
        await store.add_table("TABLEA", b"0", None, {})
        await store.save_roll("CLASSA", b"0", None)
        for code, read, save in [
            ("CLASSA", store.roll, store.save_roll),
            ("TABLEA", store.table, store.save_table),
        ]:
            old = (await read(code)).version
            new = await save(code, b"1", old)
            with pytest.raises(Stale):
                await save(code, b"2", old)
            assert await read(code) == (b"1", new)
        await store.save_record("TABLEA", b"0", new)
        await store.save_record("TABLEA", b"1", new)
        with pytest.raises(Stale):
            await store.save_record("TABLEA", b"2", old)
        for taken in ("TABLEA", "CLASSA"):
            for adding in (store.add_table(taken, b"2", None, {}), store.save_roll(taken, b"2", None)):
                with pytest.raises(Stale):
                    await adding
        assert (await store.record("TABLEA"), await store.table("TABLEA")) == (b"1", (b"1", new))
        await store.delete("TABLEA")
        with pytest.raises(Stale):
            await store.save_table("TABLEA", b"2", new)
        for code in ("TABLEA", "", "A\0B", "' OR ''='"):
            assert [await read(code) for read in (store.table, store.roll, store.record)] == [None] * 3


@every_store
async def test_of_writes_that_cross_exactly_one_is_stored(db):
    async with opened(db) as store:
        await store.add_table("TABLEA", b"", None, PACK)
        writes = (store.save_table("TABLEA", bytes([n]), 0) for n in range(12))
        results = await asyncio.gather(*writes, return_exceptions=True)
        assert sum(isinstance(each, Stale) for each in results) == 11
        assert await store.table("TABLEA") == (bytes([results.index(1)]), 1)


@every_store
async def test_a_class_keeps_its_tables_in_order_and_in_use(db):
    async with opened(db) as store:
        for code in ("CLASSB", "CLASSA"):
            await store.save_roll(code, b"", None)
        for code, owner in [
            ("ZZZZZZ", "CLASSA"),
            ("LONELY", None),
            ("AAAAAA", "CLASSA"),
            ("BBBBBB", "CLASSB"),
        ]:
            await store.add_table(code, b"", owner, PACK)
        await asyncio.sleep(0.02)  # a tick of the coarsest clock
        since = time.time()
        assert await store.classes_untouched_since(since, 9) == ["CLASSB", "CLASSA"]
        assert await store.tables_untouched_since(since, 3) == ["ZZZZZZ", "LONELY", "AAAAAA"]
        await store.save_table("ZZZZZZ", b"1", 0)
        assert await store.tables_of("CLASSA") == ["ZZZZZZ", "AAAAAA"]
        assert await store.classes_untouched_since(since, 9) == ["CLASSB"]
        assert await store.tables_untouched_since(since, 9) == ["LONELY", "BBBBBB"]
        await store.save_roll("CLASSB", b"1", 0)
        assert await store.tables_untouched_since(since, 9) == ["LONELY"]
        assert (await store.count_tables(), await store.count_classes()) == (4, 2)


@every_store
async def test_large_packs_are_measured_once_each_and_their_old_tables_are_found(db):
    large = {"pictures": {"a.png": "data:image/png;base64," + "A" * LARGE_PACK_BYTES}}
    async with opened(db) as store:
        assert await store.large_packs_bytes() == 0
        for code, pack in [("SMALL", PACK), ("OLD", large), ("NEW", large)]:
            await store.add_table(code, b"", None, pack)
        await asyncio.sleep(0.02)
        since = time.time()
        await store.save_table("NEW", b"1", 0)
        assert await store.large_packs_bytes() == len(blobs.squeeze(large))
        assert await store.large_tables_untouched_since(since, 9) == ["OLD"]


async def test_deleting_takes_a_classs_tables_and_records_and_the_packs_that_no_other_uses(db):
    async with opened(db) as store:
        await store.save_roll("CLASSA", b"", None)
        for code, owner, pack in [("A", "CLASSA", PACK), ("B", "CLASSA", OTHER_PACK), ("C", None, PACK)]:
            await store.add_table(code, b"", owner, pack)
            await store.save_record(code, b"record", 0)
        await store.delete("CLASSA")
        assert (await store.count_tables(), await store.count_classes()) == (1, 0)
        assert [await store.record(code) for code in "ABC"] == [None, None, b"record"]
        assert [await store.pack(blobs.digest(pack)) for pack in (PACK, OTHER_PACK)] == [PACK, None]


async def test_a_table_added_while_the_last_of_its_pack_is_deleted_has_its_pack(db):
    async with opened(db) as store:
        await store.add_table("0", b"", None, PACK)
        for n in range(40):
            calls = [store.delete(str(n)), store.add_table(str(n + 1), b"", None, PACK)]
            await asyncio.gather(*calls[:: 1 if n % 2 else -1])
            assert await store.pack(blobs.digest(PACK)) == PACK


async def test_a_write_that_fails_changes_nothing_and_spoils_no_other(db):
    async with opened(db) as store:
        results = await asyncio.gather(
            store.add_table("A", b"a", None, PACK),
            store.add_table("B", b"b", "NO SUCH CLASS", OTHER_PACK),
            store.add_table("C", b"c", None, PACK),
            return_exceptions=True,
        )
        assert [type(each) for each in results] == [type(None), Unavailable, type(None)]
        assert await store.is_usable()
    async with opened(db) as store:
        assert [await store.table(code) for code in "ABC"] == [(b"a", 0), None, (b"c", 0)]
        assert await store.pack(blobs.digest(OTHER_PACK)) is None


async def test_a_damaged_pack_is_mended_from_a_record_or_by_the_next_table(db, monkeypatch):
    async def spoil():
        with monkeypatch.context() as patch:
            patch.setattr(blobs, "squeeze", lambda _: b"damaged")
            await store.keep_pack(PACK)

    key, record = blobs.digest(PACK), blobs.squeeze({"pack": PACK})
    async with opened(db) as store:
        await store.add_table("A", b"", None, PACK)
        await spoil()
        assert await store.pack(key) is None
        await store.add_table("B", b"", None, PACK)
        assert await store.pack(key) == PACK
        await store.save_record("B", record, 0)
        await spoil()
        assert await store.pack(key) == PACK
        await store.delete("B")
        assert await store.pack(key) == PACK
