"""Opening the store that `--db` names."""

from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Protocol

from bellyful.server.storage.location import Location, locate
from bellyful.server.storage.store import SqliteStore
from bellyful.service.hosting import Peers, Store


class ServerPeers(Peers, Protocol):
    async def reach(self) -> None:
        """Wait until all that was posted or announced has been sent. It may be Unavailable."""


class ServerStore(Store, Protocol):
    @property
    def peers(self) -> ServerPeers | None:
        """None if no other server can share it."""

    def running(self) -> AbstractAsyncContextManager[None]:
        """Around all use of it on a loop."""

    async def is_usable(self) -> bool:
        """Whether it can be read and written now."""

    def close(self) -> None: ...


def open_store(db: Location | str) -> ServerStore:
    """In the current format, or CannotServe."""
    place = locate(db)
    if isinstance(place, Path):
        return SqliteStore(place)
    from bellyful.server.storage.postgres.store import PostgresStore

    return PostgresStore(place)
