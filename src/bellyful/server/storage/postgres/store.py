"""The service's store, on PostgreSQL. `hosting.Store` says what each call does.

Each call is one message to the database, so that a server which freezes holds no lock.
"""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from bellyful.server.storage import packs
from bellyful.server.storage.location import Address
from bellyful.server.storage.postgres import schema
from bellyful.server.storage.postgres.connections import Connections, visit
from bellyful.server.storage.postgres.peers import PostgresPeers
from bellyful.service import blobs
from bellyful.service.blobs import Json, digest
from bellyful.service.errors import Stale, Unavailable
from bellyful.service.hosting import LARGE_PACK_BYTES, Stored

_OR_MEND = "ON CONFLICT (digest) DO UPDATE SET pack = excluded.pack WHERE packs.pack != excluded.pack"
_ADD_TABLE = f"""
    WITH added AS (
        INSERT INTO tables (code, owner, pack, touched, sheet)
        SELECT $1, $2, $3, $4, $5 FROM pg_advisory_xact_lock_shared({schema.PACKS_LOCK})
        WHERE NOT EXISTS (SELECT FROM groups WHERE code = $1)
        ON CONFLICT DO NOTHING RETURNING pack
    ), kept AS (INSERT INTO packs SELECT pack, $6 FROM added {_OR_MEND})
    SELECT FROM added
"""
# These have no NOT EXISTS, which the planner may turn into a join that reads every table.
_DROP_UNUSED_PACKS = """
    DELETE FROM packs
    WHERE digest IS DISTINCT FROM (SELECT min(tables.pack) FROM tables WHERE tables.pack >= digest)
"""
_UNTOUCHED = f"""
    hour <= floor($1::float8 / 3600)::integer AND touched < $1
    AND (owner IS NULL OR $1 > (SELECT {schema.CLASS_USED} FROM groups WHERE code = old.owner))
    ORDER BY hour, touched LIMIT $2
"""
_LARGE_PACKS = f"packs WHERE octet_length(packs.pack) > {LARGE_PACK_BYTES}"
_UNTOUCHED_CLASSES = (
    f"SELECT code FROM groups WHERE touched < $1 AND {schema.CLASS_USED} < $1 ORDER BY touched LIMIT $2"
)


class PostgresStore:
    def __init__(self, address: Address) -> None:
        visit(address, lambda db: schema.prepare(db, address))
        self.connections = Connections(address)
        self.peers = PostgresPeers(self.connections)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            async with self.peers.running():
                yield
        finally:
            await self.connections.close()

    def close(self) -> None:
        """It holds nothing but while it is `running`."""

    async def is_usable(self) -> bool:
        """Not once a newer Bellyful has changed the format."""
        try:
            await self._write("UPDATE format SET version = version WHERE version = $1", schema.FORMAT)
            await self.peers.reach()  # or no table could be opened
        except Unavailable:
            return False
        return True

    async def is_current(self, code: str, version: int) -> bool:
        query = (
            "SELECT version FROM tables WHERE code = $1 UNION ALL SELECT version FROM groups WHERE code = $1"
        )
        return version in await self._column(query, code)

    async def delete(self, code: str) -> None:
        # Statements sent together are one transaction, but can take no parameters.
        # The function's own collation would rule out the index.
        literal = f"convert_from(decode('{code.encode().hex()}', 'hex'), 'UTF8') COLLATE \"default\""
        async with self.connections.lent(writes=True) as db:
            await db.execute(
                f"SELECT pg_advisory_xact_lock({schema.PACKS_LOCK});"
                f"DELETE FROM tables WHERE code = {literal};"
                f"DELETE FROM groups WHERE code = {literal};"
                f"{_DROP_UNUSED_PACKS}"
            )

    # Tables

    async def table(self, code: str) -> Stored | None:
        rows = await self._rows("SELECT sheet, version FROM tables WHERE code = $1", code)
        return Stored(*rows[0]) if rows else None

    async def add_table(self, code: str, data: bytes, owner: str | None, pack: Json) -> None:
        await self._write(_ADD_TABLE, code, owner, digest(pack), time.time(), data, blobs.squeeze(pack))

    async def save_table(self, code: str, data: bytes, version: int) -> int:
        query = "UPDATE tables SET touched = $1, sheet = $2, version = version + 1 WHERE code = $3 AND version = $4"
        await self._write(query, time.time(), data, code, version)
        return version + 1

    async def count_tables(self) -> int:
        return await self._count("tables")

    async def tables_of(self, owner: str) -> list[str]:
        return await self._column("SELECT code FROM tables WHERE owner = $1 ORDER BY number", owner)

    async def tables_untouched_since(self, time_of_day: float, most: int) -> list[str]:
        return await self._column(f"SELECT code FROM tables old WHERE {_UNTOUCHED}", time_of_day, most)

    async def record(self, code: str) -> bytes | None:
        return next(iter(await self._column("SELECT record FROM records WHERE code = $1", code)), None)

    async def save_record(self, code: str, record: bytes, version: int) -> None:
        query = (
            "INSERT INTO records SELECT code, $1 FROM tables WHERE code = $2 AND version = $3 FOR SHARE "
            "ON CONFLICT (code) DO UPDATE SET record = excluded.record"
        )
        await self._write(query, record, code, version)

    async def pack(self, digest: str) -> Json | None:
        """One that is damaged is mended from a table's record."""
        for blob in await self._column("SELECT pack FROM packs WHERE digest = $1", digest):
            if (pack := blobs.pack(blob, digest)) is not None:
                return pack
        query = "SELECT record FROM tables JOIN records USING (code) WHERE pack = $1 ORDER BY number LIMIT $2"
        return await packs.mend(self, digest, await self._column(query, digest, packs.RECORDS_SEARCHED))

    async def large_packs_bytes(self) -> int:
        return int((await self._column(f"SELECT sum(octet_length(pack)) FROM {_LARGE_PACKS}"))[0] or 0)

    async def large_tables_untouched_since(self, time_of_day: float, most: int) -> list[str]:
        query = (
            f"SELECT code FROM tables old WHERE pack IN (SELECT digest FROM {_LARGE_PACKS}) AND {_UNTOUCHED}"
        )
        return await self._column(query, time_of_day, most)

    async def keep_pack(self, pack: Json) -> None:
        await self._rows(f"INSERT INTO packs VALUES ($1, $2) {_OR_MEND}", digest(pack), blobs.squeeze(pack))

    # Classes

    async def roll(self, code: str) -> Stored | None:
        rows = await self._rows("SELECT document, version FROM groups WHERE code = $1", code)
        return Stored(*rows[0]) if rows else None

    async def save_roll(self, code: str, data: bytes, version: int | None) -> int:
        if version is None:
            query = (
                "INSERT INTO groups (code, touched, document) SELECT $1, $2, $3 "
                "WHERE NOT EXISTS (SELECT FROM tables WHERE code = $1) ON CONFLICT DO NOTHING"
            )
            await self._write(query, code, time.time(), data)
            return 0
        query = "UPDATE groups SET touched = $1, document = $2, version = version + 1 WHERE code = $3 AND version = $4"
        await self._write(query, time.time(), data, code, version)
        return version + 1

    async def count_classes(self) -> int:
        return await self._count("groups")

    async def classes_untouched_since(self, time_of_day: float, most: int) -> list[str]:
        return await self._column(_UNTOUCHED_CLASSES, time_of_day, most)

    async def new_teacher(self, code: str) -> str | None:
        return next(iter(await self._column("SELECT new_teacher FROM groups WHERE code = $1", code)), None)

    async def forget_new_teacher(self, code: str) -> None:
        await self._rows("UPDATE groups SET new_teacher = NULL WHERE code = $1", code)

    async def _count(self, counted: str) -> int:
        return sum(await self._column("SELECT count FROM counts WHERE counted = $1", counted))

    async def _write(self, query: str, *values: object) -> None:
        """One that finds no row to write is stale."""
        async with self.connections.lent(writes=True) as db:
            status = await db.execute(query, *values)
        if status.endswith(" 0"):
            raise Stale

    async def _rows(self, query: str, *values: object) -> list[Any]:
        if any(isinstance(value, str) and "\0" in value for value in values):
            return []  # a mistyped code, which PostgreSQL would refuse to look for
        async with self.connections.lent() as db:
            return list(await db.fetch(query, *values))

    async def _column(self, query: str, *values: object) -> list[Any]:
        return [value for (value,) in await self._rows(query, *values)]
