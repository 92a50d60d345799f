"""Long work that keeps no table waiting. What can be divided takes turns on the loop, and the rest is a job."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import closing
from contextvars import Context
from typing import TypeVar

from bellyful.engine.table.events import Event
from bellyful.language.catalogues import spoken
from bellyful.language.messages import mark, tr
from bellyful.service.errors import Refusal, Unavailable
from bellyful.service.hosting import Job, JobFailed, Purpose, Thinker
from bellyful.stepwise import Work

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

SLICE_SECONDS = 0.01
_BUSY = {
    "hint": mark("The server is busy with other players' hints. Try again in a moment."),
    "opening": mark("The server is busy with other packs and records. Try again in a moment."),
}
_OTHERWISE_BUSY = mark("The server is busy with other games and files. Try again in a moment.")


class Pacer:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._held_since: float | None = None
        self._queue = asyncio.Lock()
        self._queued = 0
        self._long_queue = asyncio.Lock()
        self._pieces: deque[tuple[Callable[[], object], Context]] = deque()

    async def turn(self) -> None:
        """Before a short piece of work. Many of them at once take turns with the loop's other business."""
        if not self._queued and self._hold():
            return
        self._queued += 1
        try:
            async with self._queue:
                while not self._hold():
                    await asyncio.sleep(0)
        finally:
            self._queued -= 1

    def soon(self, piece: Callable[[], object], context: Context) -> None:
        """A short piece that waits for nothing. These run back to back, for a slice of their own in each pass."""
        if not self._pieces:
            asyncio.get_running_loop().call_soon(self._run_pieces)
        self._pieces.append((piece, context))

    async def long_turn(self) -> None:
        """All long work holds one place in the queue, so there is never much of it ahead of a short piece."""
        async with self._long_queue:
            await self.turn()

    async def run(self, work: Work[Result]) -> Result:
        with closing(work):
            try:
                while True:
                    next(work)
                    await self.long_turn()
            except StopIteration as done:
                value: Result = done.value
                return value

    async def each(self, pieces: Iterable[bytes]) -> AsyncIterator[bytes]:
        for piece in pieces:
            yield piece
            await self.long_turn()

    def _run_pieces(self) -> None:
        pieces, until = self._pieces, self._clock() + SLICE_SECONDS
        while pieces:
            piece, context = pieces[0]  # it stays in the queue meanwhile, so that `soon` starts no second run
            try:
                context.run(piece)
            except Exception:
                logger.exception("A piece of work failed")
            pieces.popleft()
            if pieces and self._clock() >= until:
                asyncio.get_running_loop().call_soon(self._run_pieces)
                return

    def _hold(self) -> bool:
        """Whether any of this pass of the loop is left."""
        if self._held_since is not None:
            return self._clock() - self._held_since < SLICE_SECONDS
        self._held_since = self._clock()
        asyncio.get_running_loop().call_soon(self._rested)
        return True

    def _rested(self) -> None:
        self._held_since = None


class Jobs:
    """Hands calls to the thinker, in the language that is being spoken."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker

    def require_room(self, purpose: Purpose) -> None:
        if self._thinker.is_busy(purpose):
            raise Unavailable(tr(_BUSY.get(purpose, _OTHERWISE_BUSY)))

    async def run(
        self, purpose: Purpose, party: str, function: Callable[..., Result], *arguments: object
    ) -> Result:
        result: Result = await self._thinker.run(Job(purpose, party, spoken(), function, arguments))
        return result

    async def opening(self, party: str, function: Callable[..., Result], *arguments: object) -> Result:
        """Read a pack or a record that a table waits for."""
        self.require_room("opening")
        try:
            return await self.run("opening", party, function, *arguments)
        except JobFailed as error:
            logger.error("%s failed. %s", function.__name__, error)
            raise Unavailable(tr("That could not be read to its end. Try again later.")) from error

    async def on_a_pack(
        self, purpose: Purpose, party: str, function: Callable[..., Result], *arguments: object
    ) -> Result:
        """Work on a designer's pack or file, which is to blame if that fails."""
        self.require_room(purpose)
        try:
            return await self.run(purpose, party, function, *arguments)
        except JobFailed as error:
            why = str(error).splitlines()[-1]
            raise Refusal(tr("That pack could not be handled. {why}", why=why)) from error


def size_of(event: Event) -> int:
    """Time and memory go by this: one for the event, and one for each card that it moved or showed."""
    return 1 + len(event.moves)


def batches(events: Sequence[Event], indexes: range, size: int) -> Iterator[range]:
    """The indexes, in runs whose events come to about that size."""
    first, total = indexes.start, 0
    for index in indexes:
        total += size_of(events[index])
        if total >= size or index == indexes[-1]:
            yield range(first, index + 1)
            first, total = index + 1, 0
