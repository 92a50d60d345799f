"""The other servers on the database. `hosting.Peers` says what each call does.

A server is known by the process id of one connection, which listens on a channel of that name and holds an advisory
lock of that number. It is alive while it has the lock and keeps its row in `servers` fresh. Whoever finds that it has
not deletes the row, and its notes in `presence` go with it.

News is sent after a commit, never within it: NOTIFY takes a lock that would keep commits from being grouped.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from asyncpg import Connection

from bellyful.server.storage.postgres.connections import (
    FAULTS,
    PATIENCE_SECONDS,
    RETRY_SECONDS,
    Connections,
    unavailable,
    why,
)
from bellyful.server.storage.postgres.locks import Locks
from bellyful.server.storage.postgres.schema import SCHEMA_LOCK, SERVER_LOCKS
from bellyful.service.hosting import Listener, Notes

logger = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
IN_TOUCH_SECONDS = (
    3.0  # since a beat was sent that was answered. Less than the next, so it stops leading first
)
SILENT_SECONDS = 5  # after which the others take a server for dead

# These two tables are no part of the format: they hold nothing that outlives the servers, and a crash empties them.
_JOIN = f"""
    SET synchronous_commit = off;
    SELECT pg_advisory_xact_lock({SCHEMA_LOCK});
    CREATE UNLOGGED TABLE IF NOT EXISTS servers (id integer PRIMARY KEY, seen timestamptz NOT NULL);
    CREATE UNLOGGED TABLE IF NOT EXISTS presence (
        code text,
        server integer REFERENCES servers ON DELETE CASCADE,
        since timestamptz NOT NULL,
        note bytea NOT NULL,
        PRIMARY KEY (code, server)
    ) WITH (fillfactor = 50);
    SELECT pg_advisory_lock({SERVER_LOCKS}, pg_backend_pid());
    DELETE FROM servers WHERE id = pg_backend_pid();
    INSERT INTO servers VALUES (pg_backend_pid(), clock_timestamp())
"""
_BEAT = f"""
    WITH beat AS (UPDATE servers SET seen = clock_timestamp() WHERE id = pg_backend_pid() RETURNING seen),
    dead AS (
        DELETE FROM servers WHERE id IN (
            SELECT id FROM servers WHERE CASE
                WHEN id = pg_backend_pid() THEN false
                WHEN seen < clock_timestamp() - interval '{SILENT_SECONDS} seconds' THEN true
                ELSE pg_try_advisory_xact_lock({SERVER_LOCKS}, id)
            END FOR UPDATE SKIP LOCKED
        ) RETURNING id
    )
    SELECT extract(epoch FROM seen)::float8, ARRAY(SELECT id FROM servers EXCEPT SELECT id FROM dead) FROM beat
"""
_POST = """
    WITH notes AS (SELECT * FROM unnest($1::text[], $2::bytea[]) AS notes (code, note)),
    gone AS (
        DELETE FROM presence
        WHERE server = pg_backend_pid() AND code = ANY (ARRAY(SELECT code FROM notes WHERE note IS NULL))
    )
    INSERT INTO presence SELECT code, pg_backend_pid(), clock_timestamp(), note FROM notes WHERE note IS NOT NULL
    ON CONFLICT (code, server) DO UPDATE SET note = excluded.note
"""
_NOTIFY = """
    SELECT count(pg_notify('bellyful_' || server, kind || code))
    FROM unnest($1::text[], $2::text[]) AS news (kind, code) JOIN presence USING (code)
    WHERE code = ANY ($2) AND server != pg_backend_pid()
"""
_READ = "SELECT code, server, note FROM presence WHERE code = ANY ($1::text[]) ORDER BY since, server"
_WRITTEN, _POSTED = "w", "p"


class PostgresPeers:
    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._locks = Locks(connections)
        self.lock = self._locks.held
        self._listeners: dict[str, Listener] = {}
        self._notes: dict[str, bytes] = {}
        self._waiting: list[asyncio.Future[None]] = []
        # Codes, for the next round.
        self._to_post: set[str] = set()
        self._to_announce: set[str] = set()
        self._to_read: set[str] = set()
        self._work = asyncio.Event()
        self._servers: set[int] = set()
        self._beat_at: float | None = None
        self._to_time_of_day = time.time() - time.monotonic()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        keeping = asyncio.create_task(self._keep_in_touch())
        try:
            yield
        finally:
            keeping.cancel()
            await asyncio.wait([keeping])
            self._locks.close()

    @property
    def in_touch(self) -> bool:
        return self._beat_at is not None and time.monotonic() - self._beat_at < IN_TOUCH_SECONDS

    def time_of_day(self) -> float:
        return time.monotonic() + self._to_time_of_day

    async def enter(self, code: str, listener: Listener) -> None:
        self._listeners[code] = listener
        self._to_read.add(code)
        self.post(code, b"")
        await self.reach()

    async def reach(self) -> None:
        self._waiting.append(reached := asyncio.get_running_loop().create_future())
        self._work.set()
        try:
            await asyncio.wait_for(reached, PATIENCE_SECONDS)
        except TimeoutError:
            self._waiting = [each for each in self._waiting if not each.done()]
            raise unavailable() from None

    def leave(self, code: str, listener: Listener) -> None:
        if self._listeners.get(code) is listener:
            del self._listeners[code], self._notes[code]
            self._to_post.add(code)
            self._work.set()

    def post(self, code: str, note: bytes) -> None:
        if code in self._listeners:
            self._notes[code] = note
            self._to_post.add(code)
            self._work.set()

    def announce(self, code: str) -> None:
        self._to_announce.add(code)
        self._work.set()

    async def is_entered(self, code: str) -> bool:
        async with self._connections.lent() as db:
            return bool(await db.fetchval("SELECT count(*) FROM presence WHERE code = $1", code))

    async def _keep_in_touch(self) -> None:
        """After any fault it comes back as a new server, for which the others re-read all that they shared."""
        reported = False
        while True:
            db = None
            try:
                db = await self._connections.open()
                await self._serve(db)
            except FAULTS as error:
                if self._beat_at is not None or not reported:
                    logger.error("This server is out of touch with any others: %s", why(error))
                reported = True
            except Exception:
                logger.exception("This server is out of touch with any others")
            finally:
                self._beat_at = None
                if db is not None:
                    db.terminate()
            await asyncio.sleep(RETRY_SECONDS)

    async def _serve(self, db: Connection) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            own: int = await db.fetchval("SELECT pg_backend_pid()")
            await db.add_listener(f"bellyful_{own}", self._notified)
            await db.execute(_JOIN)
        db.add_termination_listener(lambda _: self._work.set())
        self._to_post = set(self._listeners)
        self._doubt_all()
        loop, beat_at = asyncio.get_running_loop(), -BEAT_SECONDS
        while True:
            self._work.clear()
            async with asyncio.timeout(PATIENCE_SECONDS):
                if time.monotonic() - beat_at >= BEAT_SECONDS or db.is_closed():
                    beat_at = time.monotonic()
                    await self._beat(db)
                await self._round(db, own)
            self._beat_at = beat_at  # only now, since who leads a table may have changed in a long silence
            alarm = loop.call_later(beat_at + BEAT_SECONDS - time.monotonic(), self._work.set)
            await self._work.wait()
            alarm.cancel()

    async def _beat(self, db: Connection) -> None:
        sent = time.monotonic()
        if (row := await db.fetchrow(_BEAT)) is None:
            raise ConnectionError(f"it was silent for {SILENT_SECONDS} seconds")
        now, servers = row
        # The database read its clock at some moment between the question and the answer.
        self._to_time_of_day = min(max(self._to_time_of_day, now - time.monotonic()), now - sent)
        if not self._servers.issubset(servers):
            self._doubt_all()
        self._servers = set(servers)

    async def _round(self, db: Connection, own: int) -> None:
        """Notes are committed before the others' are read, so of two who enter at once, one finds the other."""
        waiting = self._waiting.copy()
        posted, self._to_post = list(self._to_post), set()
        wanted, self._to_read = list(self._to_read), set()
        announced = list(self._to_announce)
        self._to_announce.clear()
        try:
            if posted:
                await db.execute(_POST, posted, [self._notes.get(code) for code in posted])
            if posted or announced:
                await db.execute(
                    _NOTIFY, [_WRITTEN] * len(announced) + [_POSTED] * len(posted), announced + posted
                )
        except BaseException:
            self._to_announce.update(announced)
            raise
        found: dict[str, dict[int, bytes]] = {code: {} for code in wanted}
        for code, server, note in await db.fetch(_READ, wanted) if wanted else ():
            found[code][server] = note
        for code, notes in found.items():
            if listener := self._listeners.get(code):
                first = next(iter(notes), None) == own
                notes.pop(own, None)
                self._servers.update(notes)  # or one that came and died between two beats would be missed
                listener.read(Notes(first, notes))
        for reached in waiting:
            if not reached.done():
                reached.set_result(None)
        self._waiting = [each for each in self._waiting if not each.done()]

    def _notified(self, _db: object, _sender: int, _channel: str, news: object) -> None:
        kind, code = str(news)[:1], str(news)[1:]
        if listener := self._listeners.get(code):
            if kind == _WRITTEN:
                listener.changed()
            else:
                self._to_read.add(code)
                self._work.set()

    def _doubt_all(self) -> None:
        self._to_read.update(self._listeners)
        for listener in list(self._listeners.values()):
            listener.changed()
