"""What is particular to PostgreSQL. test_stores.py has what it shares with SQLite."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from bellyful.server.errors import CannotServe
from bellyful.server.storage import recovery
from bellyful.server.storage.location import locate
from bellyful.server.storage.opening import open_store
from bellyful.server.storage.postgres import connections, schema
from bellyful.server.testing import serving
from bellyful.server.web import health
from bellyful.service import blobs
from bellyful.service.errors import Unavailable, Unsure
from bellyful.service.settings import Limits
from scripts.postgres import PASSWORD

from .clients import PATIENCE, Api, Remote
from .relay import Relay
from .test_stores import PACK, opened
from .write_formats import FORMATS


@pytest.fixture
def sql(shared_postgres, postgres_url):
    return lambda query: shared_postgres.sql(query, postgres_url)


@pytest.fixture
def relay(shared_postgres, postgres_url, monkeypatch):
    monkeypatch.setattr(health, "FRESH_SECONDS", 0)
    with Relay(shared_postgres.port) as relay:
        relay.url = postgres_url.replace(f":{shared_postgres.port}/", f":{relay.port}/")
        yield relay


def until_healthy(api):
    deadline = time.monotonic() + PATIENCE
    while api.get("/api/health").status_code != 200:
        assert time.monotonic() < deadline
        time.sleep(0.02)


def next_move(table):
    seat = table.state()["view"]["waiting"][0]
    return seat, table.first_option(seat)


def check_the_samples_tables(db, sample):
    held = json.loads((FORMATS / f"{sample}.json").read_text())
    with serving(db) as server, Api(server.url) as api:
        for table in held["tables"]:
            state = api.call("GET", f"/api/tables/{table['code']}", token=table["token"], since=0)
            assert [card["name"] for zone in state["view"]["zones"] for card in zone["cards"]] == table[
                "cards"
            ]
            assert (len(state["log"]), state["last_ask"]) == (table["events"], table["last_ask"])
        screen = api.call(
            "GET", f"/api/classes/{held['class']['code']}/teacher", token=held["class"]["teacher"]
        )
        assert [[pupil["name"], pupil["table"]] for pupil in screen["pupils"]] == held["class"]["pupils"]


@pytest.mark.parametrize("version", range(1, schema.FORMAT + 1))
def test_a_database_of_each_format_opens_and_ends_like_a_new_one(postgres_url, sql, version):
    columns = (
        "SELECT table_name, column_name, data_type, is_nullable FROM information_schema.columns "
        "WHERE table_schema = 'bellyful' ORDER BY 1, 2"
    )
    open_store(postgres_url).close()
    new = sql(columns)
    dump = (FORMATS / f"postgres-{version}.sql").read_text()
    connections.visit(locate(postgres_url), lambda db: db.execute(f"DROP SCHEMA bellyful CASCADE; {dump}"))
    open_store(postgres_url).close()
    assert sql(columns) == new
    assert sql("SELECT counted, sum(count) FROM counts GROUP BY 1 ORDER BY 1") == [
        ("groups", 1),
        ("tables", 4),
    ]
    check_the_samples_tables(postgres_url, f"postgres-{version}")


def test_servers_that_start_at_once_make_one_schema(postgres_url, sql):
    with ThreadPoolExecutor(6) as threads:
        for store in threads.map(open_store, [postgres_url] * 6):
            store.close()
    assert sql("SELECT version FROM format") == [(schema.FORMAT,)]


async def test_a_newer_format_or_another_programs_schema_is_refused(postgres_url, sql):
    async with opened(postgres_url) as running:
        sql("UPDATE format SET version = version + 1")
        assert not await running.is_usable()
    with pytest.raises(CannotServe, match="newer Bellyful"):
        open_store(postgres_url)
    sql("DROP TABLE format")
    with pytest.raises(CannotServe, match="another program's"):
        open_store(postgres_url)


async def test_a_commit_waits_for_the_disk_whatever_the_databases_default(postgres_url, sql):
    sql(f"ALTER DATABASE {sql('SELECT current_database()')[0][0]} SET synchronous_commit = off")
    async with opened(postgres_url) as store:
        assert await store._column("SHOW synchronous_commit") == ["on"]


@pytest.mark.parametrize("adds_first", [True, False])
async def test_a_pack_outlasts_a_deletion_that_crosses_another_servers_new_table(postgres_url, adds_first):
    """The first is stopped with its locks taken and its rows written, by one that holds what it needs next."""
    async with opened(postgres_url) as ours, opened(postgres_url) as theirs, theirs.connections.lent() as db:
        await ours.add_table("OLD", b"", None, PACK)
        await db.execute("BEGIN; SELECT FROM packs FOR UPDATE")
        calls, waiting = [ours.add_table("NEW", b"", None, PACK), theirs.delete("OLD")], []
        for call in calls if adds_first else reversed(calls):
            waiting.append(asyncio.create_task(call))
            while await db.fetchval("SELECT count(*) FROM pg_locks WHERE NOT granted") < len(waiting):
                assert not waiting[-1].done()
        await db.execute("COMMIT")
        await asyncio.gather(*waiting)
        assert (await ours.count_tables(), await ours.pack(blobs.digest(PACK))) == (1, PACK)


async def test_a_write_that_waits_too_long_for_a_lock_is_plainly_refused(postgres_url):
    async with opened(postgres_url) as store:
        await store.add_table("TABLEA", b"0", None, PACK)
        await store._rows("SET statement_timeout = 50")
        db = await store.connections.open()
        assert await db.fetchval("SHOW statement_timeout") == "2400ms"
        await db.execute("BEGIN; SELECT FROM tables FOR UPDATE")
        with pytest.raises(Unavailable) as refusal:
            await store.save_table("TABLEA", b"1", 0)
        await db.close()
        assert not isinstance(refusal.value, Unsure)
        assert await store.table("TABLEA") == (b"0", 0)


def fill(sql, tables, classes):
    """A minute apart, and from long ago. Each class has two of the tables."""
    sql("INSERT INTO packs VALUES ('common', ''), ('rare', '')")
    sql(f"INSERT INTO groups SELECT 'C' || n, n * 120, 0, NULL, '' FROM generate_series(0, {classes - 1}) n")
    sql(f"""
        INSERT INTO tables (code, owner, pack, touched, sheet)
        SELECT 'T' || n, CASE WHEN n / 2 < {classes} THEN 'C' || n / 2 END,
            CASE WHEN n = {tables - 1} THEN 'rare' ELSE 'common' END, n * 60, ''
        FROM generate_series(0, {tables - 1}) n
    """)
    sql("ANALYZE")


async def test_it_holds_more_than_sqlite_may_and_makes_room_without_reading_them_all(postgres_url, sql):
    async def rows_read():
        query = "SELECT seq_tup_read + coalesce(idx_tup_fetch, 0) FROM pg_stat_xact_user_tables"
        return sum(await store._column(query))

    tables, classes = Limits.stored_tables, Limits.stored_classes
    async with opened(postgres_url) as store:
        fill(sql, tables, classes)
        await store._rows("BEGIN")  # on the one connection that calls in a row share
        before, long_ago = await rows_read(), tables * 30
        assert (await store.count_tables(), await store.count_classes()) == (tables, classes)
        assert await store.tables_untouched_since(long_ago, 100) == [f"T{n}" for n in range(100)]
        assert await store.classes_untouched_since(long_ago, 10) == [f"C{n}" for n in range(10)]
        await store.delete("C0")
        assert (await store.count_tables(), await store.count_classes()) == (tables - 2, classes - 1)
        assert 100 < await rows_read() - before < 1_000
        await store._rows("ROLLBACK")

    def add_one_of_each(**limits):
        with serving(postgres_url, limits=Limits(**limits)) as server, Api(server.url) as api:
            api.table(join=False)
            api.call("POST", "/api/classes", {"game": "gutsy", "table_size": 3})
        return sql("SELECT (SELECT count(*) FROM tables), (SELECT count(*) FROM groups)")[0]

    assert add_one_of_each() == (tables + 1, classes + 1)
    assert add_one_of_each(shared_tables=tables + 1, shared_classes=classes + 1) == (tables, classes + 1)
    sql("TRUNCATE groups CASCADE")
    async with opened(postgres_url) as store:
        assert (await store.count_tables(), await store.count_classes()) == (0, 0)


def test_deleting_a_class_from_outside_ends_its_open_pages(postgres_url):
    with serving(postgres_url) as server, Api(server.url) as api:
        made = api.call("POST", "/api/classes", {"game": "gutsy", "table_size": 2})
        path = f"/api/classes/{made['code']}"
        pupils = [api.call("POST", f"{path}/join")["token"] for _ in range(2)]
        api.call("POST", f"{path}/teacher", {"action": "start"}, made["teacher_token"])
        api.call("POST", f"{path}/teacher", {"action": "pause"}, made["teacher_token"])
        table = Remote(api, api.call("GET", f"{path}/pupil", token=pupils[0])["table"]["code"])
        with table.socket(token=pupils[0]) as socket:
            socket.drain()
            assert recovery.delete(locate(postgres_url), made["code"]) == 1
            assert socket.until(lambda message: "error" in message)["status"] == 404


def check_refused(api, table, seat, move):
    for _ in range(2):
        error = table.post("moves", seat, move, status=503)["error"]
        assert "database" in error and "127.0.0.1" not in error
    api.call("POST", "/api/tables", {"game": "gutsy", "seats": ["human"] * 2}, status=503)
    api.call("POST", "/api/places", {"tables": [{"code": table.code, "tokens": [table.host]}]}, status=503)
    api.call("GET", "/api/health", status=503)


def test_play_resumes_after_the_database_is_killed(own_postgres, monkeypatch, caplog):
    monkeypatch.setattr(health, "FRESH_SECONDS", 0)
    with serving(own_postgres.url()) as server, Api(server.url) as api:
        (table := api.table()).move()
        view, (seat, move) = table.state()["view"], next_move(table)
        own_postgres.kill()
        check_refused(api, table, seat, move)
        own_postgres.start()
        until_healthy(api)
        assert table.state()["view"] == view
        table.post("moves", seat, move)
    assert "is away" in caplog.text and "is back" in caplog.text and PASSWORD not in caplog.text


def test_play_resumes_after_the_database_falls_silent(relay, monkeypatch):
    with serving(relay.url) as server, Api(server.url) as api:
        seat, move = next_move(table := api.table())
        with monkeypatch.context() as patch:
            patch.setattr(connections, "PATIENCE_SECONDS", 0.2)
            relay.silent = True
            check_refused(api, table, seat, move)
            relay.silent = False
        until_healthy(api)
        table.post("moves", seat, move)


@pytest.mark.parametrize(
    ("cut", "arrives"), [("request", None), ("reply", None), ("late", "before"), ("late", "after")]
)
def test_a_move_whose_fate_is_unknown_and_which_is_sent_again_is_made_once(relay, sql, cut, arrives):
    def moves():
        return json.loads(sql("SELECT sheet FROM tables")[0][0])["moves"]

    with serving(relay.url, seed=1) as server, Api(server.url) as api:
        seat, move = next_move(table := api.table())
        before, relay.cut = moves(), cut
        assert "Check whether that went through" in table.post("moves", seat, move, status=503)["error"]
        until_healthy(api)
        table.state()
        if arrives == "before":
            relay.kept()
        table.post("moves", seat, move, status=409 if cut == "reply" or arrives == "before" else 200)
        table.move()
        if arrives == "after":
            relay.kept()
        assert len(moves()) == len(before) + 2 and moves()[len(before)][0] == seat
        table.move()
