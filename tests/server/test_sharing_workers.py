"""Slow bots: called off when they are no longer wanted, and sharing the workers fairly meanwhile."""

import asyncio
import pickle
import subprocess
import sys
import time

import pytest

import bellyful
from bellyful.server import thinker as pools
from bellyful.server import workers
from bellyful.server.fair_turns import FairTurns
from bellyful.service.hosting import SystemClock
from bellyful.service.settings import Limits
from bellyful.service.thinking import Puzzle, SlowBots
from bellyful.service.work import Jobs


@pytest.mark.parametrize(
    "action",
    [
        lambda room, table: room.tables.delete(table.saved.code),
        lambda room, table: table.control("end"),
        lambda room, table: table.control("remove", 1),
        lambda room, table: table.control("bot", 1, "random"),
        lambda room, table: room.tables.close(),
    ],
    ids=["deleted", "ended", "removed", "replaced", "put away"],
)
def test_a_bot_stops_thinking_once_its_answer_is_not_wanted(room, action):
    doomed, other = room.table("human", "search:20000"), room.table("human", "search")
    assert [puzzle.table for puzzle, _ in room.puzzles] == [doomed.code, other.code]
    action(room, doomed.referee)
    assert doomed.code not in [puzzle.table for puzzle, _ in room.puzzles]


def order_served(costs, jobs):
    """Each party has one job waiting at a time, on one worker."""
    now, served = [0.0], []

    async def party(turns, name):
        while len(served) < jobs:
            async with turns.turn(name):
                served.append(name)
                await asyncio.sleep(0)
                now[0] += costs[name]

    async def everyone():
        turns = FairTurns(1, lambda: now[0])
        await asyncio.gather(*(party(turns, name) for name in costs for _ in range(2)))

    asyncio.run(everyone())
    return served[:jobs]


def test_tables_get_equal_time_and_not_equal_numbers_of_jobs():
    served = order_served({"slow": 10, "slower": 20, "quick": 1}, 230)
    assert [served.count(name) for name in ("slow", "slower", "quick")] == [20, 10, 200]


def test_a_cancelled_job_frees_its_worker_whether_running_or_waiting():
    async def jobs():
        pool = workers.Workers(1, job_seconds=600)
        doomed = [asyncio.create_task(pool.run(time.sleep, 600, party=name)) for name in "ab"]
        wanted = asyncio.create_task(pool.run(pow, 2, 5, party="c"))
        await asyncio.sleep(0.1)
        for job in doomed:
            job.cancel()
        assert (await wanted, pool.jobs) == (32, 0)
        await pool.close()

    asyncio.run(jobs())


def test_the_hard_bot_does_not_queue_behind_a_long_search(monkeypatch):
    monkeypatch.setattr(pools, "spare_cores", lambda: 1)
    match = bellyful.load("gutsy").start(seed=1)

    async def first_answer():
        thinker, answers = pools.ProcessThinker(Limits(job_seconds=600)), asyncio.Queue()
        bots = SlowBots(Jobs(thinker), SystemClock())
        for bot in ("search:1000000", "search"):
            puzzle = Puzzle(bot, "gutsy", "any", False, 0, 1, pickle.dumps(match), table=bot)
            bots.think(puzzle, lambda solution, bot=bot: answers.put((bot, solution.option)))
        answer = await answers.get()
        await bots.close()
        await thinker.close()
        return answer

    bot, option = asyncio.run(first_answer())
    assert bot == "search" and option in match.question(0).options


def test_on_windows_a_worker_gets_a_process_group_of_its_own(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
    monkeypatch.setattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0x4000, raising=False)
    assert workers._apart() == {"creationflags": 0x4200}
