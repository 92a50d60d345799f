"""The long jobs that a server has: whose turn it is, who follows each, and when each is forgotten.

A job is known only by the token that its starter made up. It lasts while a request follows it, and a little longer,
so that a page which is reloaded finds it again.
"""

import asyncio
import contextlib
import logging
import shutil
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import BinaryIO

from bellyful.language.catalogues import speaking, spoken
from bellyful.language.messages import tr
from bellyful.long_jobs.orders import FILE
from bellyful.long_jobs.shapes import JobDone, JobFailed, JobNews, JobWaiting, Progress
from bellyful.server.jobs import process
from bellyful.service.errors import NotAllowed, TooFast, Unavailable
from bellyful.service.settings import Settings

logger = logging.getLogger(__name__)

MOST_FOLLOWERS = 4  # of one job: a tab's copies share its token, and a lost connection may linger

Run = Callable[[bytes, Path, Settings, Callable[[Progress], None]], Awaitable[JobDone | JobFailed]]


@dataclass(eq=False)
class LongJob:
    key: str
    party: str
    order: bytes  # until it starts
    round: int  # each party has one job in a round
    left_at: float  # by its last follower
    language: str = field(default_factory=spoken)
    news: JobNews = field(default_factory=lambda: JobWaiting(status="waiting", place=0))
    changed: asyncio.Event = field(default_factory=asyncio.Event)  # set once, and then replaced
    followers: int = 0
    finished_at: float | None = None
    forgotten: bool = False
    folder: Path | None = None
    file: BinaryIO | None = None
    file_bytes: int = 0

    def tell(self, news: JobNews) -> None:
        self.news = news
        self.changed.set()
        self.changed = asyncio.Event()

    def tidy_up(self) -> None:
        """Where the system allows, an open file outlasts its folder, and so a killed server leaves neither."""
        if self.file and self.forgotten:
            self.file.close()
        if self.folder:
            shutil.rmtree(self.folder, ignore_errors=True)


class LongJobs:
    def __init__(self, settings: Settings, now: Callable[[], float], run: Run = process.run) -> None:
        self._settings = settings
        self._limits = settings.limits
        self._now = now
        self._run = run
        self._jobs: dict[str, LongJob] = {}
        self._waiting: list[LongJob] = []  # next first
        self._running: dict[LongJob, asyncio.Task[None]] = {}  # until its process has ended
        self._round = 0
        self._closed = False

    def find(self, key: str) -> LongJob | None:
        return self._jobs.get(key)

    def require_room(self, party: str, size: int = 0) -> None:
        limits = self._limits
        if not limits.long_jobs:
            raise NotAllowed(tr("Measuring and printing are turned off on this server."))
        if len(self._rounds_of(party)) >= limits.party_long_jobs:
            raise TooFast(tr("Your network has many jobs waiting already. Try again when one has finished."))
        held = size + sum(len(job.order) for job in self._waiting)
        full = len(self._waiting) >= limits.waiting_long_jobs or held > limits.waiting_long_job_bytes
        if self._closed or (full and len(self._running) >= limits.long_jobs):
            raise Unavailable(tr("The server has too many jobs waiting. Try again in a few minutes."))

    def add(self, key: str, party: str, order: bytes) -> LongJob:
        self.require_room(party, len(order))
        turn = max([self._round, *self._rounds_of(party)]) + 1
        job = self._jobs[key] = LongJob(key, party, order, turn, self._now())
        self._waiting = sorted([*self._waiting, job], key=lambda each: each.round)
        self._move_up()
        return job

    @contextlib.contextmanager
    def followed(self, job: LongJob) -> Iterator[None]:
        if job.followers >= MOST_FOLLOWERS:
            raise TooFast(tr("This job is open in too many tabs. Close one, and try again."))
        job.followers += 1
        try:
            yield
        finally:
            job.followers -= 1
            job.left_at = self._now()

    async def cancel(self, job: LongJob) -> None:
        """It returns once the process has ended."""
        if job.finished_at is None:
            job.tell({"status": "cancelled"})
        self._forget(job)
        if task := self._running.get(job):
            await asyncio.wait([task])

    def tick(self) -> None:
        now, limits = self._now(), self._limits
        for job in list(self._jobs.values()):
            alone = not job.followers and now - job.left_at > limits.long_job_alone_seconds
            if alone or (job.finished_at is not None and now - job.finished_at > limits.result_seconds):
                self._forget(job)

    async def close(self) -> None:
        """Followers are told nothing, so their pages ask again, of another server or of this one's next start."""
        self._closed = True
        for job in list(self._jobs.values()):
            self._forget(job)
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    def _rounds_of(self, party: str) -> list[int]:
        return [job.round for job in (*self._running, *self._waiting) if job.party == party]

    def _move_up(self) -> None:
        while self._waiting and len(self._running) < self._limits.long_jobs and not self._closed:
            job = self._waiting.pop(0)
            self._round = job.round
            job.tell({"status": "running", "progress": {"done": 0, "total": 0}})
            task = self._running[job] = asyncio.create_task(self._work(job))
            task.add_done_callback(partial(self._make_way, job))
        for place, job in enumerate(self._waiting, 1):
            if job.news.get("place") != place:
                job.tell({"status": "waiting", "place": place})

    async def _work(self, job: LongJob) -> None:
        def progress(so_far: Progress) -> None:
            job.tell({"status": "running", "progress": so_far})

        order, job.order = job.order, b""
        with speaking(job.language):
            try:
                job.folder = Path(tempfile.mkdtemp(prefix="bellyful-job-"))
                news = await self._run(order, job.folder, self._settings, progress)
                if news["status"] == "done" and news["file"]:
                    job.file, job.file_bytes = (job.folder / FILE).open("rb"), news["file"]["bytes"]
            except Exception:
                logger.exception("A long job could not be run.")
                news = {"status": "failed", "error": tr("The server could not run it. Its log says why.")}
        job.finished_at = self._now()
        job.tell(news)
        self._keep_within_bounds()

    def _make_way(self, job: LongJob, _: object) -> None:
        del self._running[job]
        job.tidy_up()
        self._move_up()

    def _keep_within_bounds(self) -> None:
        """Those that nobody is fetching go first, and then the oldest."""
        kept = [job for job in self._jobs.values() if job.file]
        kept.sort(key=lambda job: (job.followers > 0, job.finished_at))
        while sum(job.file_bytes for job in kept) > self._limits.result_bytes:
            self._forget(kept.pop(0))

    def _forget(self, job: LongJob) -> None:
        if job.forgotten:
            return
        job.forgotten = True
        del self._jobs[job.key]
        job.changed.set()
        if task := self._running.get(job):
            task.cancel()
            return
        job.tidy_up()
        if job in self._waiting:
            self._waiting.remove(job)
            self._move_up()
