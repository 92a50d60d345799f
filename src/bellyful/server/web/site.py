"""What the routes share: the service, with its store, clock and thinker, and each address's allowance."""

import asyncio
import contextlib
import importlib
from collections.abc import AsyncIterator, Iterator

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection, Request

from bellyful.server import address
from bellyful.server.collecting import Collector
from bellyful.server.jobs.queue import LongJobs
from bellyful.server.storage.opening import ServerStore
from bellyful.server.thinker import ProcessThinker
from bellyful.server.web.guard import address_of
from bellyful.server.web.health import Health
from bellyful.server.web.reading import bearer
from bellyful.service import bots, packs
from bellyful.service.allowance import Allowance
from bellyful.service.commands import Caller
from bellyful.service.errors import NotFound
from bellyful.service.hosting import SystemClock
from bellyful.service.routes import has_seen
from bellyful.service.service import TICK_SECONDS, Service
from bellyful.service.settings import Settings

FIRST_USED_IN_A_REQUEST = ("markdown_it", "segno")
WRONG_CODE_COST = 20  # in requests, so that codes cannot be tried at the full rate


class Site:
    def __init__(self, store: ServerStore, settings: Settings) -> None:
        clock = SystemClock()
        self.store = store
        self.settings = settings
        self.limits = limits = settings.limits
        self.thinker = ProcessThinker(limits)
        self.service = service = Service(store, clock, self.thinker, settings, store.peers)
        self.shared, self.tables, self.classes = service.shared, service.tables, service.classes
        self.requests = Allowance(limits.requests_per_second, limits.request_burst, clock.steady)
        self.long_jobs = LongJobs(settings, clock.steady)
        self.health = Health(store, clock.steady)
        self.sockets = 0
        self.uploading_bytes = 0

    @contextlib.contextmanager
    def by_code(self, connection: HTTPConnection) -> Iterator[str]:
        """Around any use of the code in the path."""
        try:
            yield connection.path_params["code"]
        except NotFound:
            self.requests.spend(address_of(connection.scope), WRONG_CODE_COST)
            raise

    def stranger(self, connection: HTTPConnection) -> Caller:
        """For a route that looks at no token."""
        return Caller(None, address_of(connection.scope), *self._base_url(connection))

    def caller(self, request: Request) -> Caller:
        seen, (site, local_only) = has_seen(request.query_params), self._base_url(request)
        return Caller(bearer(request), address_of(request.scope), site, local_only, *seen)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        packs.warm_up()
        bots.warm_up()
        for module in FIRST_USED_IN_A_REQUEST:
            importlib.import_module(module)
        await run_in_threadpool(int)  # which makes Starlette import what it streams and serves files with
        async with self.store.running():
            timekeeper = asyncio.create_task(self._keep_time())
            try:
                yield
            finally:
                timekeeper.cancel()
                await asyncio.gather(timekeeper, return_exceptions=True)
                await self.long_jobs.close()
                await self.service.close()
                await self.thinker.close()

    async def _keep_time(self) -> None:
        loop = asyncio.get_running_loop()
        collector = Collector(loop.time())
        while True:
            await asyncio.sleep(TICK_SECONDS)
            collector.tick(loop.time(), self.tables.size)
            self.long_jobs.tick()
            await self.service.tick()

    def _base_url(self, connection: HTTPConnection) -> tuple[str, bool]:
        """Where others should look for this server, and whether that works only on this machine."""
        if self.settings.public_url:
            return self.settings.public_url, False
        host = connection.headers.get("host", "localhost")
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        local = address.is_local(name)
        if local and self.settings.room_address:
            return address.url(self.settings.room_address, connection.scope["server"][1]), False
        scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
        return f"{scheme}://{host}", local


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
