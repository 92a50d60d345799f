"""The service's store, on SQLite. `hosting.Store` says what each call does.

None of them gives way to the loop: a commit takes less time than a trip to another thread would.
"""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any

from bellyful.language.messages import tr
from bellyful.server.storage import database, packs, slips, upkeep
from bellyful.server.storage.wal import Wal
from bellyful.service import blobs
from bellyful.service.blobs import Json, digest
from bellyful.service.errors import Stale, Unavailable
from bellyful.service.hosting import Stored

logger = logging.getLogger(__name__)

_KEEP_PACK = (
    "INSERT INTO packs VALUES (?, ?) "
    "ON CONFLICT (digest) DO UPDATE SET pack = excluded.pack WHERE pack != excluded.pack"
)


class SqliteStore:
    """Its queries cast each blob, because one flipped bit makes SQLite take a blob for text."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._claim = database.claim(path)
        try:
            self._db = database.connect(path)
        except BaseException:
            self._claim.close()
            raise
        self._wal = Wal(self._db)
        self._file = path.stat()
        self.holds_deleted = True  # whether the files may, as when the last server was killed
        self.consolidate()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        flushing = asyncio.create_task(upkeep.keep_flushing(self))
        try:
            yield
        finally:
            flushing.cancel()
            await asyncio.wait([flushing])
            self.consolidate()

    def close(self) -> None:
        self._db.close()
        self._claim.close()

    def flush(self) -> None:
        """Push what has been committed onto the disk. This alone may be called from another thread."""
        self._wal.sync()

    def consolidate(self) -> None:
        """Wipe the old copies of what was deleted. A reader prevents it, so repeat while `holds_deleted`."""
        with suppress(Unavailable), self._transaction():
            if self._wal.empty():
                self.holds_deleted = False

    async def is_usable(self) -> bool:
        """Whether it can be read and written now, and is still the file that the next start would open."""
        try:
            if not os.path.samestat(self._file, self.path.stat()):
                raise OSError("another file has taken its place")
            with self._transaction() as db:
                db.execute("PRAGMA shrink_memory")  # or the read might never reach the file
                db.execute("SELECT touched FROM tables LIMIT 1").fetchall()
                db.execute(f"PRAGMA user_version = {database.FORMAT}")  # a real commit, which changes nothing
        except OSError as error:
            logger.error("The database %s failed: %s", self.path, error)
            return False
        except Unavailable:
            return False
        return True

    async def is_current(self, code: str, version: int) -> bool:
        return True  # the claim keeps other servers off the file

    async def delete(self, code: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM tables WHERE code = ?", (code,))
            db.execute("DELETE FROM groups WHERE code = ?", (code,))
            db.execute("DELETE FROM packs WHERE NOT EXISTS (SELECT 1 FROM tables WHERE pack = digest)")
        self.holds_deleted = True
        self.consolidate()
        slips.clear(self.path, code)

    # Tables

    async def table(self, code: str) -> Stored | None:
        rows = self._rows("SELECT CAST(sheet AS BLOB), version FROM tables WHERE code = ?", code)
        return Stored(*rows[0]) if rows else None

    async def add_table(self, code: str, data: bytes, owner: str | None, pack: Json) -> None:
        with self._transaction() as db:
            db.execute(_KEEP_PACK, (key := digest(pack), blobs.squeeze(pack)))
            query = "INSERT INTO tables (code, owner, pack, touched, sheet) VALUES (?, ?, ?, ?, ?)"
            db.execute(query, (code, owner, key, time.time(), data))

    async def save_table(self, code: str, data: bytes, version: int) -> int:
        query = "UPDATE tables SET touched = ?, sheet = ?, version = ? WHERE code = ? AND version = ?"
        self._write(query, time.time(), data, version + 1, code, version)
        return version + 1

    async def count_tables(self) -> int:
        return int(self._column("SELECT count(*) FROM tables")[0])

    async def tables_of(self, owner: str) -> list[str]:
        return self._column("SELECT code FROM tables WHERE owner = ? ORDER BY rowid", owner)

    async def tables_untouched_since(self, time_of_day: float, most: int) -> list[str]:
        query = (
            "SELECT code FROM tables WHERE touched < ? AND (owner IS NULL OR owner NOT IN ("
            "SELECT code FROM groups WHERE touched >= ? UNION "
            "SELECT owner FROM tables WHERE touched >= ? AND owner IS NOT NULL"
            ")) ORDER BY touched LIMIT ?"
        )
        return self._column(query, time_of_day, time_of_day, time_of_day, most)

    async def record(self, code: str) -> bytes | None:
        return next(iter(self._column("SELECT CAST(record AS BLOB) FROM records WHERE code = ?", code)), None)

    async def save_record(self, code: str, record: bytes, version: int) -> None:
        query = "REPLACE INTO records SELECT code, ? FROM tables WHERE code = ? AND version = ?"
        self._write(query, record, code, version)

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

    async def keep_pack(self, pack: Json) -> None:
        self._rows(_KEEP_PACK, digest(pack), blobs.squeeze(pack))

    # Classes

    async def roll(self, code: str) -> Stored | None:
        rows = self._rows("SELECT CAST(document AS BLOB), version FROM groups WHERE code = ?", code)
        return Stored(*rows[0]) if rows else None

    async def save_roll(self, code: str, data: bytes, version: int | None) -> int:
        if version is None:
            self._write("INSERT OR IGNORE INTO groups VALUES (?, ?, ?, 0)", code, time.time(), data)
            return 0
        query = "UPDATE groups SET touched = ?, document = ?, version = ? WHERE code = ? AND version = ?"
        self._write(query, time.time(), data, version + 1, code, version)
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

    def _write(self, query: str, *values: object) -> None:
        """One that finds no row to write is stale."""
        with self._transaction() as db:
            if not db.execute(query, values).rowcount:
                raise Stale

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._transaction() as db:
            return db.execute(query, values).fetchall()

    def _column(self, query: str, *values: object) -> list[Any]:
        return [value for (value,) in self._rows(query, *values)]

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            logger.error("The database %s failed: %s", self.path, error)
            raise Unavailable(
                tr("The server cannot use its database ({why}). Nothing was changed.", why=error)
            ) from error
