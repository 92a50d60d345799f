"""What `storage.recovery` needs of PostgreSQL. Servers may be running."""

from typing import Any

from asyncpg import Connection

from bellyful.server.storage.location import Address
from bellyful.server.storage.postgres import schema
from bellyful.server.storage.postgres.connections import visit

_CLASSES = """
    SELECT code, document, greatest(touched, (SELECT max(touched) FROM tables WHERE owner = groups.code)) AS used
    FROM groups ORDER BY used DESC
"""


def classes(address: Address) -> list[Any]:
    async def fetch(db: Connection) -> list[Any]:
        await schema.require(db, address)
        return list(await db.fetch(_CLASSES))

    return visit(address, fetch)


def leave_slip(address: Address, code: str, key: str) -> None:
    visit(address, lambda db: db.execute(schema.LEAVE_SLIP, code, key))
