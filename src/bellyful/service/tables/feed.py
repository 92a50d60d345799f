"""Following a table: the states to push down one connection."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from contextvars import copy_context
from typing import Any, Literal, cast

from pydantic import Field

from bellyful.language.catalogues import spoken
from bellyful.language.messages import tr
from bellyful.service import tokens
from bellyful.service.commands import Body, Caller
from bellyful.service.errors import Unavailable
from bellyful.service.shapes import CommandReply, Link, Position, State, Update
from bellyful.service.tables.changes import Patcher
from bellyful.service.tables.presence import Watcher
from bellyful.service.tables.referee import Referee
from bellyful.service.tables.state import common_part, log_length, own_part, with_history
from bellyful.service.tables.tables import Tables

PUSHED_EVENTS = 5_000  # a message is held whole until it is read, so a longer log takes several

Outlet = Callable[[State | Update], bool]
"""It sends a message without waiting, or says that it cannot."""


class Hello(Body):
    token: str | None = None
    since: int | None = Field(None, ge=0)
    undos: int | None = Field(None, ge=0)
    also: list[str] = Field([], max_length=16)  # the other seats that this device is passed to
    language: str | None = None  # as in an Accept-Language header
    changes: bool = False  # in place of whole states, after the first


class Said(Body):
    """After a hello that asked for changes: a ping, or one of the table's commands that move the game."""

    ping: int | None = None
    id: int = 0  # which the reply repeats
    command: Literal["moves", "back", "undo", "skip"] | None = None
    body: dict[str, Any] = Field(default_factory=dict)


class Feed:
    """Each state takes up where the last left off, so nothing queues up for a slow reader.

    There is none while nothing has changed for this viewer, so that not even the timing of pushes tells of
    another seat's private steps.
    """

    def __init__(self, tables: Tables, table: Referee, hello: Hello, link: Link) -> None:
        self._tables = tables
        self._table = table
        self._key = None if hello.token is None else tokens.hashed(hello.token)
        self._since = hello.since
        self._undos = hello.undos
        self._link = link
        self._last: object = None
        self._patcher = Patcher() if hello.changes else None
        self._reply: CommandReply | None = None
        self._stopped = False
        self._woken = asyncio.Event()
        self._woken.set()
        self._outlet: Outlet | None = None  # while `next` waits to be woken
        self._context = copy_context()  # which holds its language
        self._pushing = False
        self._held: list[State | Update | Exception] = []  # the one thing that `_push` has left for `next`
        table.viewer(self._key)
        known = {table.saved.host, *(seat.token for seat in table.saved.seats)}
        offered = [self._key, *map(tokens.hashed, hello.also)]
        self._tokens = frozenset(each for each in offered if each and each in known)
        self._key = self._key or tokens.hashed(table.saved.watch_token)  # they came before any lock

    def watcher(self) -> Watcher:
        """It is not kept here, since a cycle would hold the table until a full collection."""
        return Watcher(self._wake, self._tokens)

    async def next(self, outlet: Outlet | None = None) -> State | Update | None:
        """Wait for the next message that the outlet has not taken. None comes only after `stop`."""
        table = self._table
        while await self._wait(outlet) and not self._stopped:
            if self._held:
                if isinstance(self._held[0], Exception):
                    raise cast(Exception, self._held.pop())  # a name for it would hold this frame in a cycle
                return cast(State | Update, self._held.pop())
            await table.shared.pacer.turn()
            async with table.turn:
                if not self._stopped:
                    self._woken.clear()
                if table.closed:
                    await self._tables.stored(table.saved.code)  # refuses if it has been deleted
                    raise Unavailable(tr("The table has been set up again. Connect afresh."))
                if message := self.message():
                    return message
        return None

    def carry(self, reply: CommandReply) -> bool:
        """Whether it will take a reply along with what the command has changed, which saves a message."""
        if self._reply is not None or self._stopped or self._table.closed:
            return False
        self._reply = reply
        self._wake()
        return True

    def stop(self) -> None:
        self._stopped = True
        self._held.clear()
        self._woken.set()

    async def _wait(self, outlet: Outlet | None) -> bool:
        self._outlet = outlet
        try:
            return await self._woken.wait()
        finally:
            self._outlet = None

    def _wake(self) -> None:
        if self._outlet is None:
            self._woken.set()
        elif not self._pushing:
            self._pushing = True
            self._table.shared.pacer.soon(self._push, self._context)

    def _push(self) -> None:
        """What `next` would do, without waking its task. It waits for nothing, so a free turn need not be taken."""
        table, outlet, self._pushing = self._table, self._outlet, False
        if outlet is None or self._woken.is_set() or table.turn.locked() or table.closed:
            return self._woken.set()
        try:
            if not (message := self.message()) or outlet(message):
                return
            self._held.append(message)
        except Exception as error:
            self._held.append(error)
        self._woken.set()

    def message(self) -> State | Update | None:
        """Within the table's turn."""
        update: Update = {}
        if news := self.news():
            if self._patcher is None or (changes := self._patcher.changes_to(news)) is None:
                if self._reply is not None:
                    self._woken.set()
                return news
            update["changes"] = changes
        if self._reply is not None:
            update["reply"], self._reply = self._reply, None
        return update or None

    def news(self) -> State | None:
        """The whole state, if it has changed. Within the table's turn."""
        table, language = self._table, spoken()
        own, length = own_part(table, table.viewer(self._key)), log_length(table)
        if (common := table.presence.common.get(language)) is None:
            common = table.presence.common[language] = common_part(table)
        mark = (length, table.autoplay.timer.deadlines, own, common)
        if mark == self._last:
            return None
        now: Position = {**common, **own}
        news = with_history(table, now, self._link, self._since, self._undos, PUSHED_EVENTS)
        self._since = min(news["log_from"] + PUSHED_EVENTS, length)
        self._undos = len(table.saved.rewinds)
        self._last = mark
        if self._since < length:  # the rest of the log is for the next
            self._last = None
            self._woken.set()
        return news


@asynccontextmanager
async def following(tables: Tables, code: str, hello: Hello, caller: Caller) -> AsyncIterator[Feed]:
    """Its viewer is online meanwhile. Speak one language throughout."""
    await tables.shared.pacer.turn()
    watcher = None
    try:
        async with tables.turn(code) as table:
            feed = Feed(tables, table, hello, caller.link("t", table.saved.code))
            await table.watch(watcher := feed.watcher())
        yield feed
    finally:
        if watcher is not None and watcher in table.presence.watchers:
            await table.unwatch(watcher)
