"""Copying every row between PostgreSQL and an SQLite database of the current format."""

import sqlite3
from collections.abc import Mapping

from asyncpg import Connection

from bellyful import BellyfulError
from bellyful.server.storage import database
from bellyful.server.storage.location import Address
from bellyful.server.storage.postgres import schema
from bellyful.server.storage.postgres.connections import visit

# Each table after those that it refers to. The last column of each is its blob.
_COLUMNS = {
    "packs": ("digest", "pack"),
    "groups": ("code", "touched", "version", "document"),
    "tables": ("code", "owner", "pack", "touched", "version", "sheet"),
    "records": ("code", "record"),
}


def read(address: Address, empty: sqlite3.Connection) -> None:
    """All as it stood at one moment. No server waits for this."""

    async def copy(db: Connection) -> None:
        async with db.transaction(isolation="repeatable_read", readonly=True):
            await schema.require(db, address)
            database.migrate(empty, 0)
            for table, columns in _COLUMNS.items():
                names, order = ", ".join(columns), "ORDER BY number" if table == "tables" else ""
                insert = f"INSERT INTO {table} ({names}) VALUES ({', '.join('?' * len(columns))})"
                async for row in db.cursor(f"SELECT {names} FROM {table} {order}"):
                    empty.execute(insert, tuple(row))
            empty.commit()

    visit(address, copy)


def write(source: sqlite3.Connection, address: Address, new_teachers: Mapping[str, str]) -> None:
    """All or nothing, and only into a database with no table or class."""

    async def copy(db: Connection) -> None:
        async with db.transaction():
            await schema.prepare(db, address)
            await db.execute(
                f"SELECT pg_advisory_xact_lock({schema.PACKS_LOCK}); LOCK groups IN EXCLUSIVE MODE"
            )
            if await db.fetchval("SELECT EXISTS (SELECT FROM tables) OR EXISTS (SELECT FROM groups)"):
                raise BellyfulError(
                    f"{address} already has tables or classes, so nothing was copied. Choose an empty database."
                )
            await db.execute("DELETE FROM packs")
            for table, columns in _COLUMNS.items():
                *plain, blob = columns
                rows = source.execute(
                    f"SELECT {', '.join(plain)}, CAST({blob} AS BLOB) FROM {table} ORDER BY rowid"
                )
                await db.copy_records_to_table(table, records=rows, columns=columns)
            await db.executemany(schema.LEAVE_SLIP, list(new_teachers.items()))

    visit(address, copy)
