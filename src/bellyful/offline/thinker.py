"""The service's thinker, on the service's own loop: a second Python would double a phone's memory and wait.

Searches take turns in short slices, so requests are answered meanwhile. Each is timed by the clock, so bots that
think at once share the time equally, and finish as soon as one would.
"""

import asyncio
import time
import traceback
from contextlib import closing
from typing import Any

from bellyful import BellyfulError
from bellyful.language.catalogues import speaking
from bellyful.service import thinking
from bellyful.service.hosting import Job, JobFailed, Purpose
from bellyful.service.tables import coaching
from bellyful.stepwise import Work

IN_STEPS = thinking.IN_STEPS | coaching.IN_STEPS
SLICE_SECONDS = 0.02
RESTS = 8  # turns of the loop between slices. A request needs several, and would wait a slice for each


class SlicingThinker:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def run(self, job: Job) -> Any:
        try:
            if job.function not in IN_STEPS:
                return job.do()
            with speaking(job.language):
                return await self._sliced(IN_STEPS[job.function](*job.arguments))
        except BellyfulError:
            raise
        except Exception:
            raise JobFailed(traceback.format_exc()) from None

    def is_busy(self, purpose: Purpose) -> bool:
        return False

    async def _sliced(self, work: Work[Any]) -> Any:
        with closing(work):
            while True:
                async with self._turn:
                    for _ in range(RESTS):
                        await asyncio.sleep(0)
                    until = time.monotonic() + SLICE_SECONDS
                    try:
                        next(work)
                        while time.monotonic() < until:
                            next(work)
                    except StopIteration as done:
                        return done.value
