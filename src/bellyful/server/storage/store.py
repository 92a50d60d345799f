"""The service's store, on SQLite. `hosting.Store` says what each call does.

Writes go through `Commits`. Reads have a connection of their own, which sees only what is on the disk, and do not
give way to the loop: one takes less time than a trip to another thread would.
"""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, closing
from pathlib import Path
from typing import Any, TypeVar

from bellyful.language.messages import tr
from bellyful.server.storage import database, packs, slips, wal
from bellyful.server.storage.commits import Commits
from bellyful.service import blobs
from bellyful.service.blobs import Json, digest
from bellyful.service.errors import Stale, Unavailable, Unsure
from bellyful.service.hosting import LARGE_PACK_BYTES, Stored

logger = logging.getLogger(__name__)
T = TypeVar("T")

WIPING_SECONDS = 1.0  # between tries, while another program's reading keeps what was deleted in the log
_KEEP_PACK = (
    "INSERT INTO packs VALUES (?, ?) "
    "ON CONFLICT (digest) DO UPDATE SET pack = excluded.pack WHERE pack != excluded.pack"
)
_UNTOUCHED = (
    "touched < ? AND (owner IS NULL OR owner NOT IN ("
    "SELECT code FROM groups WHERE touched >= ? UNION "
    "SELECT owner FROM tables WHERE touched >= ? AND owner IS NOT NULL"
    ")) ORDER BY touched LIMIT ?"
)
_LARGE_PACKS = f"packs WHERE length(packs.pack) > {LARGE_PACK_BYTES}"


class SqliteStore:
    """Its queries cast each blob, because one flipped bit makes SQLite take a blob for text."""

    peers = None

    def __init__(self, path: Path) -> None:
        self.path = path
        with ExitStack() as opened:
            opened.enter_context(closing(database.claim(path)))
            self._db = opened.enter_context(closing(database.connect(path)))
            wal.set_up(self._db)
            self._reader = opened.enter_context(closing(database.reader(path)))
            self._commits = opened.enter_context(closing(Commits(self._db)))
            self._opened = opened.pop_all()
        self._file = path.stat()
        self.holds_deleted = True  # whether the files may, as when the last server was killed
        self._wipe()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._commits.start()
        wiping = asyncio.create_task(self._keep_wiping())
        try:
            yield
        finally:
            wiping.cancel()
            await asyncio.wait([wiping])
            await self._commits.stop()
            self._wipe()

    def close(self) -> None:
        self._opened.close()

    async def is_usable(self) -> bool:
        """Whether it can be read and written now, and is still the file that the next start would open."""
        try:
            await self._commits.between(self._try_out)
        except (OSError, sqlite3.Error) as error:
            self._log(error)
            return False
        return True

    def _try_out(self) -> None:
        if not os.path.samestat(self._file, self.path.stat()):
            raise OSError("another file has taken its place")
        self._db.execute("PRAGMA shrink_memory")  # or the read might never reach the file
        self._db.execute("SELECT touched FROM tables LIMIT 1").fetchall()
        self._db.execute(f"PRAGMA user_version = {database.FORMAT}")  # a real commit, which changes nothing

    async def _keep_wiping(self) -> None:
        while True:
            await asyncio.sleep(WIPING_SECONDS)
            if self.holds_deleted:
                await self._commits.between(self._wipe)

    def _wipe(self) -> None:
        """The old copies of what was deleted."""
        try:
            if wal.empty(self._db):
                self.holds_deleted = False
        except sqlite3.Error as error:
            self._log(error)

    async def is_current(self, code: str, version: int) -> bool:
        return True  # the claim keeps other servers off the file

    async def delete(self, code: str) -> None:
        def erase(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM tables WHERE code = ?", (code,))
            db.execute("DELETE FROM groups WHERE code = ?", (code,))
            db.execute("DELETE FROM packs WHERE NOT EXISTS (SELECT 1 FROM tables WHERE pack = digest)")
            self.holds_deleted = True

        await self._commit(erase)
        await self._commits.between(self._wipe)
        slips.clear(self.path, code)

    # Tables

    async def table(self, code: str) -> Stored | None:
        rows = self._rows("SELECT CAST(sheet AS BLOB), version FROM tables WHERE code = ?", code)
        return Stored(*rows[0]) if rows else None

    async def add_table(self, code: str, data: bytes, owner: str | None, pack: Json) -> None:
        key, blob = digest(pack), blobs.squeeze(pack)

        def add(db: sqlite3.Connection) -> None:
            _check_free(db, code)
            db.execute(_KEEP_PACK, (key, blob))
            query = "INSERT INTO tables (code, owner, pack, touched, sheet) VALUES (?, ?, ?, ?, ?)"
            db.execute(query, (code, owner, key, time.time(), data))

        await self._commit(add)

    async def save_table(self, code: str, data: bytes, version: int) -> int:
        query = "UPDATE tables SET touched = ?, sheet = ?, version = ? WHERE code = ? AND version = ?"
        await self._write(query, time.time(), data, version + 1, code, version)
        return version + 1

    async def count_tables(self) -> int:
        return int(self._column("SELECT count(*) FROM tables")[0])

    async def tables_of(self, owner: str) -> list[str]:
        return self._column("SELECT code FROM tables WHERE owner = ? ORDER BY rowid", owner)

    async def tables_untouched_since(self, time_of_day: float, most: int) -> list[str]:
        query = f"SELECT code FROM tables WHERE {_UNTOUCHED}"
        return self._column(query, time_of_day, time_of_day, time_of_day, most)

    async def record(self, code: str) -> bytes | None:
        return next(iter(self._column("SELECT CAST(record AS BLOB) FROM records WHERE code = ?", code)), None)

    async def save_record(self, code: str, record: bytes, version: int) -> None:
        query = "REPLACE INTO records SELECT code, ? FROM tables WHERE code = ? AND version = ?"
        await self._write(query, record, code, version)

    async def pack(self, digest: str) -> Json | None:
        """One that is damaged is mended from a table's record."""
        for blob in self._column("SELECT CAST(pack AS BLOB) FROM packs WHERE digest = ?", digest):
            if (pack := blobs.pack(blob, digest)) is not None:
                return pack
        query = (
            "SELECT CAST(record AS BLOB) FROM tables JOIN records USING (code) "
            "WHERE pack = ? ORDER BY tables.rowid LIMIT ?"
        )
        return await packs.mend(self, digest, self._column(query, digest, packs.RECORDS_SEARCHED))

    async def large_packs_bytes(self) -> int:
        return int(self._column(f"SELECT total(length(pack)) FROM {_LARGE_PACKS}")[0])

    async def large_tables_untouched_since(self, time_of_day: float, most: int) -> list[str]:
        query = f"SELECT code FROM tables WHERE pack IN (SELECT digest FROM {_LARGE_PACKS}) AND {_UNTOUCHED}"
        return self._column(query, time_of_day, time_of_day, time_of_day, most)

    async def keep_pack(self, pack: Json) -> None:
        await self._commit(lambda db: db.execute(_KEEP_PACK, (digest(pack), blobs.squeeze(pack))).rowcount)

    # Classes

    async def roll(self, code: str) -> Stored | None:
        rows = self._rows("SELECT CAST(document AS BLOB), version FROM groups WHERE code = ?", code)
        return Stored(*rows[0]) if rows else None

    async def save_roll(self, code: str, data: bytes, version: int | None) -> int:
        def add(db: sqlite3.Connection) -> None:
            _check_free(db, code)
            db.execute("INSERT INTO groups VALUES (?, ?, ?, 0)", (code, time.time(), data))

        if version is None:
            await self._commit(add)
            return 0
        query = "UPDATE groups SET touched = ?, document = ?, version = ? WHERE code = ? AND version = ?"
        await self._write(query, time.time(), data, version + 1, code, version)
        return version + 1

    async def count_classes(self) -> int:
        return int(self._column("SELECT count(*) FROM groups")[0])

    async def classes_untouched_since(self, time_of_day: float, most: int) -> list[str]:
        query = (
            "SELECT code FROM groups WHERE touched < ? AND NOT EXISTS "
            "(SELECT 1 FROM tables WHERE owner = groups.code AND tables.touched >= ?) "
            "ORDER BY touched LIMIT ?"
        )
        return self._column(query, time_of_day, time_of_day, most)

    async def new_teacher(self, code: str) -> str | None:
        return slips.read(self.path, code)

    async def forget_new_teacher(self, code: str) -> None:
        slips.clear(self.path, code)

    async def _write(self, query: str, *values: object) -> None:
        """One that finds no row to write is stale."""
        if not await self._commit(lambda db: db.execute(query, values).rowcount):
            raise Stale

    async def _commit(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return await self._commits.write(work)
        except sqlite3.Error as error:
            raise self._refusal(error) from error

    def _rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise self._refusal(error) from error

    def _column(self, query: str, *values: object) -> list[Any]:
        return [value for (value,) in self._rows(query, *values)]

    def _refusal(self, error: sqlite3.Error) -> Unavailable:
        self._log(error)
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_IOERR_FSYNC:
            return (
                Unsure()
            )  # it is in the log, where the next start will find it unless another write comes first
        return Unavailable(tr("The server cannot use its database ({why}). Nothing was changed.", why=error))

    def _log(self, error: Exception) -> None:
        logger.error("The database %s failed: %s", self.path, error)


def _check_free(db: sqlite3.Connection, code: str) -> None:
    query = "SELECT 1 FROM tables WHERE code = :code UNION ALL SELECT 1 FROM groups WHERE code = :code"
    if db.execute(query, {"code": code}).fetchall():
        raise Stale
