"""Group commit: the writes that are waiting share one transaction, and so one wait for the disk.

Their statements run on the loop, where they touch only SQLite's cache, and a thread commits them. Run on that
thread, each statement would queue for the GIL several times.
"""

import asyncio
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")

# From one commit to the next while writes overlap: so long for each of them, up to a limit. A commit costs as much
# CPU as several writes do, and moves that go on together find their code in the processor's cache.
GATHERING_SECONDS, LONGEST_GATHERING = 0.005, 0.02


class _Outcome(asyncio.Future[Any]):
    """A task that is cancelled while it awaits this goes on waiting, and is cancelled only then.

    It holds its table's turn meanwhile, so nobody can read the table as it was, and then be overtaken by the write.
    """

    def cancel(self, msg: object = None) -> bool:
        return False


@dataclass(slots=True)
class _Write:
    work: Callable[[sqlite3.Connection], Any]
    outcome: _Outcome
    alone: bool = False  # once a commit that it shared has failed, perhaps through another's fault
    result: Any = None


class Commits:
    """The only user of the connection that writes. Until `start`, and after `stop`, it does its work in place."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._thread: threading.Thread | None = None
        self._errands: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._writes: deque[_Write] = deque()
        self._chores: deque[tuple[Callable[[], Any], _Outcome]] = deque()
        self._busy = False

    def start(self) -> None:
        self._thread = threading.Thread(target=self._run_errands, name="commits", daemon=True)
        self._thread.start()

    async def stop(self) -> None:
        while self._busy:
            await asyncio.sleep(0.001)
        self.close()

    def close(self) -> None:
        if self._thread is not None:
            self._errands.put(None)
            self._thread.join()
            self._thread = None

    async def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """What it gives, once that is on the disk. It may be rolled back and run again."""
        if self._thread is None:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                return work(self._db)
        self._writes.append(_Write(work, outcome := _Outcome()))
        self._wake()
        result: T = await outcome
        return result

    async def between(self, chore: Callable[[], T]) -> T:
        """Do it on the thread, between transactions."""
        if self._thread is None:
            return chore()
        self._chores.append((chore, outcome := _Outcome()))
        self._wake()
        result: T = await outcome
        return result

    # Callbacks drive the rest, since a task could be cancelled with writes still waiting for it.

    def _wake(self) -> None:
        if not self._busy:
            self._busy = True
            asyncio.get_running_loop().call_soon(self._go_on)

    def _go_on(self) -> None:
        if self._writes and (group := self._gather()):
            began = time.monotonic()
            self._hand_over(self._db.commit, lambda _, error: self._committed(group, began, error))
        else:
            self._do_chores()

    def _gather(self) -> list[_Write]:
        """Begin a transaction, with all the writes that can share it."""
        writes, group = self._writes, list[_Write]()
        try:
            self._db.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            while writes:
                writes.popleft().outcome.set_exception(error)
        while writes and not (group and group[0].alone):
            write = writes.popleft()
            try:
                write.result = write.work(self._db)
            except Exception as error:
                write.outcome.set_exception(error)
                self._roll_back(group)
                return []
            group.append(write)
        return group

    def _committed(self, group: list[_Write], began: float, error: Exception | None) -> None:
        if error is None:
            for write in group:
                write.outcome.set_result(write.result)
        else:
            if len(group) == 1:
                group.pop().outcome.set_exception(error)
            for write in group:
                write.alone = True
            self._roll_back(group)
        overlapping = len(group) + len(self._writes) if error is None else 0
        gathering = min(overlapping * GATHERING_SECONDS, LONGEST_GATHERING)
        self._do_chores(began + gathering if overlapping > 1 else 0)

    def _roll_back(self, again: list[_Write]) -> None:
        with suppress(sqlite3.Error):  # the next BEGIN will say so
            self._db.rollback()
        self._writes.extendleft(reversed(again))

    def _do_chores(self, next_commit: float = 0) -> None:
        if self._chores:
            chore, outcome = self._chores.popleft()

            def done(result: object, error: Exception | None) -> None:
                if error is None:
                    outcome.set_result(result)
                else:
                    outcome.set_exception(error)
                self._go_on()

            self._hand_over(chore, done)
        elif (wait := next_commit - time.monotonic()) > 0 or self._writes:
            asyncio.get_running_loop().call_later(max(wait, 0), self._go_on)
        else:
            self._busy = False

    def _hand_over(self, work: Callable[[], object], then: Callable[[Any, Exception | None], None]) -> None:
        loop = asyncio.get_running_loop()

        def on_the_thread() -> None:
            result, failure = None, None
            try:
                result = work()
            except Exception as error:
                failure = error
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(then, result, failure)

        assert self._thread is not None
        self._errands.put(on_the_thread)

    def _run_errands(self) -> None:
        while errand := self._errands.get():
            errand()
            del errand  # which leads to its writes and their callers
