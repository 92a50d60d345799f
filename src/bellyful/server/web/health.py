"""The route that a monitor asks whether the server can be played on."""

import asyncio
import math
from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from bellyful.language.messages import tr
from bellyful.server.storage.opening import ServerStore
from bellyful.server.web.replies import refusal, reply
from bellyful.service.errors import Unavailable

PATH = "/api/health"
FRESH_SECONDS = 1.0  # no rate limit covers the route, so this bounds what it can cost


class Health:
    def __init__(self, store: ServerStore, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now
        self._tried = -math.inf
        self._usable = False
        self._trying = asyncio.Lock()

    async def is_good(self) -> bool:
        async with self._trying:
            if self._now() - self._tried >= FRESH_SECONDS:
                self._usable, self._tried = await self._store.is_usable(), self._now()
        return self._usable


async def probe(request: Request) -> Response:
    if await request.app.state.site.health.is_good():
        return reply({"status": "ok"})
    return refusal(Unavailable(tr("The server cannot use its database. Its log says why.")))


ROUTES = [Route(PATH, probe)]
