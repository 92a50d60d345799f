"""Whose turn it is among long jobs, and when each is forgotten. Here a test plays the processes and the clock."""

import asyncio
import contextlib

import pytest

from bellyful.long_jobs.orders import FILE
from bellyful.server.jobs.queue import MOST_FOLLOWERS, LongJobs
from bellyful.service.errors import NotAllowed, TooFast, Unavailable
from bellyful.service.settings import Limits, Settings


class Bench:
    """A job is named for its party and a number, as in "a1"."""

    def __init__(self, **limits):
        self.now = 0.0
        self.started, self.running, self.folders = [], {}, {}
        self.jobs = LongJobs(Settings(Limits(**{"long_jobs": 1, **limits})), lambda: self.now, self._run)

    async def _run(self, order, folder, settings, progress):
        name = order.decode()
        self.started.append(name)
        self.folders[name] = folder
        self.running[name] = asyncio.get_running_loop().create_future()
        try:
            content = await self.running[name]
        finally:
            del self.running[name]
        (folder / FILE).write_bytes(content)
        return {
            "status": "done",
            "result": {},
            "file": {"name": name, "bytes": len(content)},
            "no_file": None,
        }

    async def add(self, *names):
        added = [self.jobs.add(name, name[0], name.encode()) for name in names]
        await self.settle()
        return added

    async def finish(self, content=b""):
        next(iter(self.running.values())).set_result(content)
        await self.settle()

    async def wait(self, seconds):
        self.now += seconds
        self.jobs.tick()
        await self.settle()

    async def settle(self):
        for _ in range(10):
            await asyncio.sleep(0)


@contextlib.asynccontextmanager
async def a_bench(**limits):
    bench = Bench(**limits)
    try:
        yield bench
    finally:
        await bench.jobs.close()
    assert not bench.running
    assert not [folder for folder in bench.folders.values() if folder.exists()]


async def test_parties_take_turns_and_each_job_knows_its_place():
    async with a_bench() as bench:
        jobs = await bench.add("a1", "a2", "a3", "a4", "b1", "c1", "b2")
        places = {job.key: job.news["place"] for job in jobs[1:]}
        for _ in jobs[1:]:
            await bench.finish()
        assert bench.started == ["a1", "a2", "b1", "c1", "a3", "b2", "a4"]
        assert places == {name: place for place, name in enumerate(bench.started) if place}


async def test_parties_that_keep_coming_back_do_not_starve_one_that_waits():
    async with a_bench() as bench:
        await bench.add("a1", "a2", "a3", "b0", "c0")
        for number in range(1, 7):
            party = bench.started[-1][0]
            await bench.finish()
            if party != "a":
                await bench.add(f"{party}{number}")
        assert "a3" in bench.started


async def test_so_many_run_and_wait_and_no_more():
    async with a_bench(long_jobs=2, waiting_long_jobs=2, party_long_jobs=3) as bench:
        await bench.add("a1", "a2", "a3")
        assert bench.started == ["a1", "a2"]
        with pytest.raises(TooFast):
            await bench.add("a4")
        await bench.add("b1")
        with pytest.raises(Unavailable):
            await bench.add("c1")
        await bench.finish()
        await bench.add("c1")


async def test_the_packs_that_wait_are_bounded_too():
    async with a_bench(waiting_long_job_bytes=5) as bench:
        await bench.add("a-long-one-that-need-not-wait", "b1", "c1")
        with pytest.raises(Unavailable):
            await bench.add("d1")


async def test_none_is_taken_when_they_are_off_or_the_server_is_stopping():
    async with a_bench(long_jobs=0) as bench:
        with pytest.raises(NotAllowed):
            await bench.add("a1")
    async with a_bench() as bench:
        await bench.add("a1", "a2")
    assert bench.started == ["a1"]
    with pytest.raises(Unavailable):
        await bench.add("a3")


async def test_cancelling_makes_way_whether_a_job_waits_runs_or_has_yet_to_start():
    async with a_bench() as bench:
        first, second, third = await bench.add("a1", "b1", "c1")
        await bench.jobs.cancel(second)
        assert (second.news["status"], third.news["place"]) == ("cancelled", 1)
        await bench.jobs.cancel(first)
        await bench.jobs.cancel(third)
        await bench.add("d1")
        assert list(bench.running) == ["d1"]
        assert "b1" not in bench.started


async def test_a_job_outlives_its_page_only_for_a_moment():
    async with a_bench(long_job_alone_seconds=15) as bench:
        job, waiting = await bench.add("a1", "b1")
        with bench.jobs.followed(job):
            await bench.wait(100)
        assert (bench.jobs.find("a1"), bench.jobs.find("b1")) == (job, None)
        await bench.wait(14)
        with bench.jobs.followed(job):  # a reload
            await bench.wait(100)
        assert list(bench.running) == ["a1"]
        await bench.wait(16)
        assert (bench.started, bench.running, job.forgotten, waiting.forgotten) == (["a1"], {}, True, True)


async def test_a_file_is_kept_only_so_long_however_slowly_it_is_fetched():
    async with a_bench(result_seconds=600) as bench:
        [job] = await bench.add("a1")
        with bench.jobs.followed(job):
            await bench.finish(b"cards")
            await bench.wait(599)
            assert job.file.read() == b"cards"
            await bench.wait(2)
            assert job.file.closed and not bench.jobs.find("a1")


async def test_files_make_way_for_newer_ones_but_last_of_all_one_that_is_being_fetched():
    async with a_bench(result_bytes=10) as bench:
        jobs = await bench.add("a1", "b1", "c1")
        with bench.jobs.followed(jobs[0]):
            for _ in jobs:
                await bench.finish(b"cards")
        assert [job.file.closed for job in jobs] == [False, True, False]


async def test_a_job_has_only_a_few_followers():
    async with a_bench() as bench:
        [job] = await bench.add("a1")
        with contextlib.ExitStack() as tabs:
            for _ in range(MOST_FOLLOWERS):
                tabs.enter_context(bench.jobs.followed(job))
            with pytest.raises(TooFast):
                tabs.enter_context(bench.jobs.followed(job))


async def test_a_job_that_cannot_be_run_fails_and_the_next_has_its_turn(caplog):
    async with a_bench() as bench:
        job, _ = await bench.add("a1", "b1")
        bench.running["a1"].set_exception(OSError("No space left on device"))
        await bench.settle()
        assert (job.news["status"], list(bench.running)) == ("failed", ["b1"])
        assert "No space" in caplog.text
