"""Looking after the database while a server runs."""

import asyncio
import logging
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bellyful.server.storage.store import SqliteStore

logger = logging.getLogger(__name__)

FLUSH_SECONDS = 1.0


async def keep_flushing(store: "SqliteStore") -> None:
    while True:
        await asyncio.sleep(FLUSH_SECONDS)
        try:
            await asyncio.to_thread(store.flush)
        except OSError as error:
            logger.error("The database could not be flushed: %s", error)
        if store.holds_deleted:
            store.consolidate()
