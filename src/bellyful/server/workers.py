"""Processes for work that would keep other tables waiting. Threads will not do: the rules hold the GIL.

The standard library's pools cannot end a job that is running. Pebble's can, but serves its queue in order, has three
threads for each pool that contend for the GIL, and starts workers through multiprocessing: a fork would share the
database's connection, and a spawn runs the main module of whatever program embeds the server again.
"""

import asyncio
import contextlib
import math
import os
import pickle
import subprocess
import sys
import time
import traceback
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from typing import Any, TypeVar

from bellyful import BellyfulError
from bellyful.server.fair_turns import FairTurns
from bellyful.service.hosting import JobFailed

Result = TypeVar("Result")
_HEADER = 8


class Workers:
    """A pool that starts its processes when they are first needed, and replaces one that fails."""

    def __init__(
        self, size: int, job_seconds: float, niceness: int = 10, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.size = size
        self.jobs = 0  # running or waiting
        self._job_seconds = job_seconds
        self._niceness = niceness
        self._clock = clock
        self._turns = FairTurns(size, clock)
        self._idle: list[Process] = []

    async def run(
        self, function: Callable[..., Result], *arguments: object, party: str = "", seconds: float = 0
    ) -> Result:
        """Call a module's function in a worker. Bad input comes back as a BellyfulError.

        The workers' time is shared among parties, such as tables. Cancelling the call ends the job.
        `seconds` stands in for the pool's time limit.
        """
        job = pickle.dumps((function, arguments))
        result: Result = await self._run(lambda: job, party, seconds or self._job_seconds)
        return result

    async def run_within(
        self, seconds: float, planned: Callable[[float], Callable[[], Result]], party: str = ""
    ) -> Result:
        """Like `run`, for a job that can cut its work to fit, so that all in the queue are done in so many seconds.

        When its turn comes, `planned` is given its share of the time that is left, and says what to call.
        """
        due = self._clock() + seconds

        def job() -> bytes:
            share = max(0.0, due - self._clock()) / math.ceil(self.jobs / self.size)
            return pickle.dumps((planned(share), ()))

        result: Result = await self._run(job, party, self._job_seconds)
        return result

    async def close(self) -> None:
        while self._idle:
            await _end(self._idle.pop())

    async def _run(self, job: Callable[[], bytes], party: str, seconds: float) -> Any:
        self.jobs += 1
        try:
            async with self._turns.turn(party):
                verdict, value = await self._hand_over(job(), seconds)
        finally:
            self.jobs -= 1
        if verdict == "refused":
            raise BellyfulError(value)
        if verdict == "crashed":
            raise JobFailed(value)
        return value

    async def _hand_over(self, job: bytes, seconds: float) -> Any:
        worker = await self._worker()
        assert worker.stdin and worker.stdout
        try:
            async with asyncio.timeout(seconds):
                worker.stdin.write(_framed(job))
                size = int.from_bytes(await worker.stdout.readexactly(_HEADER))
                answer = await worker.stdout.readexactly(size)
        except BaseException as error:
            await _end(worker)
            if isinstance(error, TimeoutError):
                raise JobFailed(f"It took more than {seconds:g} seconds.") from None
            if isinstance(error, EOFError | OSError):
                raise JobFailed("Its process died.") from None
            raise
        self._idle.append(worker)
        return pickle.loads(answer)

    async def _worker(self) -> Process:
        while self._idle:
            worker = self._idle.pop()
            if worker.returncode is None:
                return worker
        try:
            # -P keeps the folder that the server was started in off the path.
            command = [sys.executable, "-P", "-m", __name__, str(self._niceness)]
            return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, **_apart())
        except OSError as error:
            raise JobFailed(f"No process could be started: {error}") from None


def spare_cores() -> int:
    return max(1, min(8, (os.cpu_count() or 2) - 1))


def _apart() -> dict[str, Any]:
    """Keeps Ctrl+C away from a worker, which ends when its input does, even if the server is killed."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS}
    return {"start_new_session": True}


async def _end(worker: Process) -> None:
    with contextlib.suppress(ProcessLookupError):
        worker.kill()
    await worker.communicate()


def _framed(message: bytes) -> bytes:
    return len(message).to_bytes(_HEADER) + message


def _work() -> None:
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    jobs = sys.stdin.buffer
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a bot that prints must not garble the answers
    while header := jobs.read(_HEADER):
        try:
            function, arguments = pickle.loads(jobs.read(int.from_bytes(header)))
            answer = ("done", function(*arguments))
        except BellyfulError as error:
            answer = ("refused", str(error))
        except Exception:
            answer = ("crashed", traceback.format_exc())
        answers.write(_framed(pickle.dumps(answer)))
        answers.flush()


if __name__ == "__main__":
    with contextlib.suppress(BrokenPipeError):
        _work()
