"""Listing a database's classes, giving one a new teacher's token, and deleting one, from outside the server."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from bellyful import BellyfulError
from bellyful.server.errors import CannotServe
from bellyful.server.storage import backup, database, slips
from bellyful.server.storage.location import Address, Location
from bellyful.server.storage.opening import ServerPeers, open_store
from bellyful.service import tokens
from bellyful.service.classes.roll import Roll
from bellyful.service.errors import Unavailable

_CLASSES = """
    SELECT code, CAST(document AS BLOB),
        max(touched, coalesce((SELECT max(touched) FROM tables WHERE owner = groups.code), 0)) AS used
    FROM groups WHERE :code IS NULL OR code = :code ORDER BY used DESC
"""


@dataclass(frozen=True)
class Entry:
    code: str
    used: float  # the time of day of its last change or move
    game: str | None = None  # None if the class is damaged
    pupils: int = 0
    games: int = 0


def classes(db: Location, code: str | None = None) -> list[Entry]:
    """The latest first, or only the one with that code."""
    if isinstance(db, Address):
        from bellyful.server.storage.postgres import recovery

        return [_entry(*row) for row in recovery.classes(db, code)]
    try:
        with closing(backup.read_only(db)) as source:
            # At once, since a reader holds checkpoints up.
            rows = source.execute(_CLASSES, {"code": code}).fetchall()
    except sqlite3.Error as error:
        raise BellyfulError(f"Cannot read the classes in {db}: {error}.") from None
    return [_entry(*row) for row in rows]


def _entry(code: str, document: bytes, used: float) -> Entry:
    try:
        roll = Roll.from_blob(document)
    except ValueError:
        return Entry(code, used)
    return Entry(code, used, roll.lesson.game, len(roll.pupils), len(roll.games))


def _find(db: Location, code: str) -> Entry:
    if found := classes(db, code if code.isascii() and code.isalnum() else ""):
        return found[0]
    raise BellyfulError(
        f"There is no class {code[:12]!r} in {db}. `bellyful classes list` shows its classes."
    )


def delete(db: Location, code: str) -> int:
    """Erase a class, however damaged, and say how many tables went with it."""
    _find(db, code)
    try:
        if isinstance(db, Path):
            database.claim(db).close()
    except CannotServe:
        raise BellyfulError(
            f"Cannot write to {db}. Stop its server first, and run this as the file's owner. "
            "Games carry on when you start it again."
        ) from None
    return asyncio.run(_erase(db, code))


async def _erase(db: Location, code: str) -> int:
    with closing(open_store(db)) as store:
        async with store.running():
            tables = await store.tables_of(code)
            try:
                await store.delete(code)
            finally:  # it may have gone through even so
                if store.peers is not None:
                    await _tell(store.peers, [code, *tables])
    return len(tables)


async def _tell(peers: ServerPeers, codes: list[str]) -> None:
    for code in codes:
        peers.announce(code)
    with suppress(Unavailable):  # a server finds it out at the next request all the same
        await peers.reach()


def new_teacher_token(db: Location, code: str) -> str:
    if _find(db, code).game is None:
        raise BellyfulError(
            f"Class {code} is damaged in {db}. Look for it in a backup, or erase it with `bellyful classes delete`."
        )
    token = tokens.new_token()
    if isinstance(db, Address):
        from bellyful.server.storage.postgres import recovery

        recovery.leave_slip(db, code, tokens.hashed(token))
    else:
        slips.leave(db, code, tokens.hashed(token))
    return token
