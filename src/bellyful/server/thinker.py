"""The service's thinker: pools of worker processes, so that no sort of job queues behind another."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bellyful.server.workers import Workers, spare_cores
from bellyful.service.hosting import Job, Purpose
from bellyful.service.settings import Limits


class ProcessThinker:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        reviewers = Workers(1, limits.job_seconds)
        self._pools: dict[Purpose, Workers] = {
            "hard_bot": Workers(spare_cores(), limits.job_seconds),
            "other_bot": Workers(spare_cores(), limits.job_seconds, niceness=15),
            "hint": Workers(spare_cores(), limits.job_seconds),
            "coach": Workers(spare_cores(), limits.job_seconds, niceness=19),
            "opening": Workers(2, limits.replay_seconds),
            "draft": Workers(1, limits.job_seconds, niceness=15),
            "report": reviewers,
            "replay": reviewers,
        }

    async def run(self, job: Job) -> Any:
        pool = self._pools[job.purpose]
        if job.purpose == "hint":
            return await pool.run_within(self._limits.hint_seconds, partial(_hurried, job), job.party)
        seconds = self._limits.replay_seconds if job.purpose == "replay" else 0
        return await pool.run(job.do, party=job.party, seconds=seconds)

    def is_busy(self, purpose: Purpose) -> bool:
        pool, limits = self._pools[purpose], self._limits
        return pool.jobs >= (limits.waiting_hints * pool.size if purpose == "hint" else limits.waiting_jobs)

    async def close(self) -> None:
        for pool in self._pools.values():
            await pool.close()


def _hurried(hint: Job, seconds: float) -> Callable[[], Any]:
    """A hint's function takes the time that it may have as a last argument."""
    return hint._replace(arguments=(*hint.arguments, seconds)).do
