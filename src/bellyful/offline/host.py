"""The service behind the messages of web/src/offline/messages.ts."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from itertools import count
from typing import Any

from pydantic_core import from_json, to_json

from bellyful import BellyfulError
from bellyful.language.catalogues import best_language, speaking
from bellyful.language.messages import tr
from bellyful.offline import requests
from bellyful.offline.store import BrowserStore
from bellyful.offline.thinker import SlicingThinker
from bellyful.service.commands import Caller, parse
from bellyful.service.encoding import encode
from bellyful.service.errors import Broken, refused
from bellyful.service.hosting import SystemClock
from bellyful.service.routes import STATUS
from bellyful.service.service import TICK_SECONDS, Service
from bellyful.service.settings import Limits, Settings
from bellyful.service.tables.feed import Hello, following

logger = logging.getLogger(__name__)

# Nobody else can be kept waiting, so nothing is rationed. A numbered search has no time limit, so it is kept small.
LIMITS = Limits(tables_per_second=1e6, errands_per_second=1e6, hints_per_second=1e6, simulations=100)
IDLE_SECONDS = 60

Post = Callable[[str, bytes], object]
"""Takes a message's JSON, and its content."""


class Host:
    def __init__(self, post: Post, site: str, seed: int | None = None, paced: bool = True) -> None:
        """`site` is the address of the site's folder. The last two are Settings, for tests."""
        settings = Settings(LIMITS, IDLE_SECONDS, paced, seed)
        self._service = Service(BrowserStore(self._storage), SystemClock(), SlicingThinker(), settings)
        self._post = post
        self._site = site.rstrip("/")
        self._tasks: set[asyncio.Task[None]] = set()
        self._lines: dict[int, asyncio.Task[None]] = {}
        self._calls: dict[int, asyncio.Future[Any]] = {}
        self._call_ids = count()
        self._shown = asyncio.Event()
        self._shown.set()
        self._start(self._keep_time())

    def receive(self, text: str, content: bytes | memoryview = b"") -> None:
        match from_json(text):
            case {"type": "request"} as request:
                self._start(self._answer(request, bytes(content)))
            case {"type": "follow", "id": line, "code": code, "hello": hello}:
                self._lines[line] = self._start(self._follow(line, code, hello))
            case {"type": "unfollow", "id": line} if line in self._lines:
                self._lines.pop(line).cancel()
            case {"type": "stored", "id": call} as stored if not (waiting := self._calls.pop(call)).done():
                waiting.set_result(stored.get("result"))
            case {"type": "shown", "shown": True}:
                self._shown.set()
            case {"type": "shown", "shown": False}:
                self._shown.clear()
                self._start(self._write_records())
            case {"type": "ping"}:
                self._say(type="pong")

    async def close(self) -> None:
        """A browser never does: it just ends the worker."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._service.close()

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.get_event_loop().create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _say(self, content: bytes = b"", **message: object) -> None:
        self._post(to_json(message).decode(), content)

    async def _storage(self, method: str, *arguments: object) -> Any:
        call = next(self._call_ids)
        result = self._calls[call] = asyncio.get_running_loop().create_future()
        self._say(type="store", id=call, method=method, arguments=arguments)
        return await result

    async def _answer(self, request: dict[str, Any], body: bytes) -> None:
        caller, tables = Caller(request.get("token"), site=self._site), self._service.tables
        with speaking(best_language(request["language"])):
            try:
                reply = await requests.answer(tables, request["method"], request["path"], body, caller)
                status, name, content = 200, reply.file_name, b"".join(reply.pieces)
            except Exception as error:
                why = refused(_explained(error))
                status, name, content = STATUS[why["kind"]], None, to_json(why)
        self._say(content, type="reply", id=request["id"], status=status, name=name)

    async def _follow(self, line: int, code: str, greeting: object) -> None:
        try:
            hello = parse(Hello, to_json(greeting))
            with speaking(best_language(hello.language)):
                async with following(self._service.tables, code, hello, Caller(site=self._site)) as feed:
                    while state := await feed.next():
                        self._say(b"".join(encode(state)), type="push", id=line)
        except BellyfulError:
            pass  # the page then asks for the state, and is told why
        finally:
            self._lines.pop(line, None)
            self._say(type="closed", id=line)

    async def _keep_time(self) -> None:
        """Not in a hidden tab, which would otherwise race the one in view to move the bots."""
        while await self._shown.wait():
            try:
                await self._service.tick()
            except Exception:
                logger.exception("A tick failed")
            await asyncio.sleep(TICK_SECONDS)

    async def _write_records(self) -> None:
        """A hidden tab may be closed with no warning. A game's record shows it even if the rules then change."""
        for table in list(self._service.tables.live.values()):
            async with table.turn:
                table.begin_record()
                await table.write_record(steps=None)


def _explained(error: Exception) -> BellyfulError:
    if isinstance(error, BellyfulError):
        return error
    # Its own text could name a hidden card.
    logger.error("A request failed", exc_info=error)
    return Broken(tr("Bellyful ran into a fault. Your game is as it was."))
