"""The whole service, as a host starts and stops it."""

from bellyful.service.classes.classes import Classes
from bellyful.service.hosting import Clock, Peers, Store, Thinker
from bellyful.service.settings import Settings
from bellyful.service.shared import Shared
from bellyful.service.tables.tables import Tables

TICK_SECONDS = 0.2


class Service:
    def __init__(
        self, store: Store, clock: Clock, thinker: Thinker, settings: Settings, peers: Peers | None = None
    ) -> None:
        self.shared = Shared(store, clock, thinker, settings, peers)
        self.tables = Tables(self.shared)
        self.classes = Classes(self.tables)

    async def tick(self) -> None:
        """Let time pass: bots move, timers run out, and what is idle leaves memory. Call it every TICK_SECONDS."""
        await self.classes.tick()
        await self.tables.tick()

    async def close(self) -> None:
        await self.tables.close()
        await self.shared.slow_bots.close()
