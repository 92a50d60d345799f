"""A lock for each class, which servers have in turn.

It is an advisory lock in a transaction that does nothing else. So it is let go when its server dies, and when
the database tires of that transaction, as it does if the server is frozen.
"""

import asyncio
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from asyncpg import Connection

from bellyful.server.storage.postgres.connections import FAULTS, PATIENCE_SECONDS, Connections, unavailable
from bellyful.server.storage.postgres.schema import CLASS_LOCKS

MOST_HELD = 4  # or waited for. They are not the store's connections, which a holder needs to finish
LAPSE_SECONDS = 5
_TAKE = """
    BEGIN;
    SET LOCAL idle_in_transaction_session_timeout = '{seconds}s';
    SET LOCAL statement_timeout = 0;
    SELECT pg_advisory_xact_lock({locks}, {key})
"""


class Locks:
    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._idle: list[Connection] = []
        self._places = asyncio.Semaphore(MOST_HELD)

    @asynccontextmanager
    async def held(self, code: str) -> AsyncIterator[None]:
        async with self._places:
            db = await self._take(zlib.crc32(code.encode()) >> 1)
            try:
                yield
            finally:
                await self._let_go(db)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().terminate()

    async def _take(self, key: int) -> Connection:
        if self._connections.away:
            raise unavailable()
        self._idle = [each for each in self._idle if not each.is_closed()]
        db = None
        try:
            db = self._idle.pop() if self._idle else await self._connections.open()
            async with asyncio.timeout(LAPSE_SECONDS + PATIENCE_SECONDS):
                await db.execute(_TAKE.format(seconds=LAPSE_SECONDS, locks=CLASS_LOCKS, key=key))
        except BaseException as error:
            if db is not None:
                db.terminate()
            if isinstance(error, FAULTS):
                self.close()
                raise unavailable() from None
            raise
        return db

    async def _let_go(self, db: Connection) -> None:
        """It may have lapsed. What was done meanwhile stands, since each write named its version."""
        try:
            with suppress(*FAULTS):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await db.execute("ROLLBACK")
                self._idle.append(db)
        finally:
            if db not in self._idle:
                db.terminate()
