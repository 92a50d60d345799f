"""What `storage.recovery` needs of PostgreSQL. Servers may be running."""

from typing import Any

from asyncpg import Connection

from bellyful.server.storage.location import Address
from bellyful.server.storage.postgres import schema
from bellyful.server.storage.postgres.connections import visit

_CLASSES = f"""
    SELECT code, document, {schema.CLASS_USED} AS used
    FROM groups WHERE $1::text IS NULL OR code = $1 ORDER BY used DESC
"""


def classes(address: Address, code: str | None) -> list[Any]:
    async def fetch(db: Connection) -> list[Any]:
        await schema.require(db, address)
        return list(await db.fetch(_CLASSES, code))

    return visit(address, fetch)


def leave_slip(address: Address, code: str, key: str) -> None:
    visit(address, lambda db: db.execute(schema.LEAVE_SLIP, code, key))
