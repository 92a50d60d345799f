"""Load a server of this script's own, on loopback, with tables of people who each hold a socket.

    python bench/load.py  # 250 tables, 1,000 players, 250 moves a second, for a minute
    python bench/load.py --tables 1000 --last-round 300

It exits with 1 if the server misses a target. It cannot be aimed at any other server.
"""

import argparse
import asyncio
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

import psutil

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from bench import players, released
from bench.players import Habits, Tally, percentile
from bench.timing import Row

TARGET_P99_MS = 100
TARGET_MEGABYTES = 1000
TARGET_RATIO = 0.25
COMPARED_TABLES, COMPARED_SECONDS = 250, 2  # at a time
CROWD_TABLES, CROWD_SECONDS = 1000, 60
CROWD_LAST_ROUND = 1 / 300

Result = TypeVar("Result")


@dataclass
class Server:
    port: int
    process: psutil.Process

    def cpu_ms(self) -> float:
        """Of all its threads, in the kernel too."""
        times = self.process.cpu_times()
        return (times.user + times.system) * 1000


@dataclass
class Run:
    tally: Tally
    seconds: float
    cpu_ms: float  # a move, without start-up and seating
    megabytes: float

    @property
    def p99_ms(self) -> float:
        return percentile(self.tally.acknowledged_ms, 0.99)

    def kept_up(self, seconds: int) -> bool:
        return self.seconds < seconds + 1


@contextmanager
def serving(release: bool = False) -> Iterator[Server]:
    """Where the system allows, all of it is kept to one core."""
    python, variables = (released.python(), released.variables()) if release else (sys.executable, None)
    with tempfile.TemporaryDirectory() as folder:
        command = [python, "-m", "bellyful.server.testing", Path(folder) / "tables.db", "0", ""]
        with _on_cores(slice(-1, None)):
            process = subprocess.Popen(command, stdout=subprocess.PIPE, env=variables)
        with process:
            try:
                assert process.stdout
                if not (port := process.stdout.readline()):
                    raise SystemExit("The server did not start: see its error output.")
                yield Server(int(port), psutil.Process(process.pid))
            finally:
                process.kill()


@contextmanager
def _on_cores(part: slice) -> Iterator[None]:
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[part] or cores)
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def drive(work: Coroutine[Any, Any, Result]) -> Result:
    """On the cores that the servers leave free."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (20_000 if hard < 0 else min(20_000, hard), hard))
    try:
        from uvloop import run
    except ImportError:
        from asyncio import run
    with _on_cores(slice(-1)):
        return run(work)


def load(tables: int, seconds: int, habits: Habits) -> Run:
    async def play(server: Server) -> Run:
        tally = Tally()
        seated = await players.seated(server.port, tables, habits, tally)
        began, peak = server.cpu_ms(), 0
        playing = asyncio.create_task(players.play(seated, seconds))
        while not playing.done():
            await asyncio.wait([playing], timeout=1)
            peak = max(peak, server.process.memory_info().rss)
        cpu_ms = server.cpu_ms() - began
        await players.leave(seated)
        return Run(tally, playing.result(), cpu_ms / len(tally.acknowledged_ms), peak / 1e6)

    with serving() as server:
        return drive(play(server))


async def _take_turns(cases: Sequence[tuple[Server, Habits]], rounds: int) -> list[float]:
    """Each case's CPU a move. One plays at a time, so that a noisy minute falls on all alike."""
    tallies, spent = [Tally() for _ in cases], [0.0 for _ in cases]
    rooms = [
        await players.seated(server.port, COMPARED_TABLES, habits, tally)
        for (server, habits), tally in zip(cases, tallies, strict=True)
    ]
    for _ in range(rounds * 3):
        for number, (server, _habits) in enumerate(cases):
            began = server.cpu_ms()
            await players.play(rooms[number], COMPARED_SECONDS)
            spent[number] += server.cpu_ms() - began
    for room in rooms:
        await players.leave(room)
    return [ms / len(tally.acknowledged_ms) for ms, tally in zip(spent, tallies, strict=True)]


def _habits(games: Sequence[str]) -> Habits:
    """The targets are for Gutsy. Another game is played only if Gutsy is not among those asked for."""
    return Habits("gutsy" if "gutsy" in games else games[0])


def move(games: Sequence[str], rounds: int) -> Iterator[Row]:
    """A server's CPU for a move at a table of four, beside the release's. Each is driven as its own page drives it"""
    habits = _habits(games)
    as_released = replace(habits, whole_states=True)
    with ExitStack() as stack:
        cases = [
            (stack.enter_context(serving(release=True)), as_released),
            (stack.enter_context(serving()), habits),
            (stack.enter_context(serving()), as_released),
        ]
        theirs, ours, old_client = drive(_take_turns(cases, rounds))
    for name, ms, target in ((habits.game, ours, TARGET_RATIO), ("the released client", old_client, 1)):
        figure = f"{ms / theirs:5.2f} times ({ms:.2f} ms against {theirs:.2f})"
        yield Row(name, figure, f"{target} times", ms / theirs <= target)


def crowd(games: Sequence[str], rounds: int) -> Iterator[Row]:
    """4,000 players on a server that has one core, each table making a move a second for a minute, with rematches"""
    run = load(CROWD_TABLES, CROWD_SECONDS, replace(_habits(games), last_round=CROWD_LAST_ROUND))
    rate, median = len(run.tally.acknowledged_ms) / run.seconds, percentile(run.tally.acknowledged_ms, 0.5)
    figure = f"{rate:,.0f} ({run.cpu_ms:.2f} ms each, {run.tally.games} rematches, {run.megabytes:.0f} MB)"
    yield Row("moves a second", figure, f"{CROWD_TABLES:,}", run.kept_up(CROWD_SECONDS))
    figure = f"{run.p99_ms:.0f} ms (median {median:.1f} ms)"
    yield Row("99% acknowledged in", figure, f"{TARGET_P99_MS} ms", run.p99_ms < TARGET_P99_MS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--game", default="gutsy")
    parser.add_argument("--players", type=int, default=4, help="at each table")
    parser.add_argument("--tables", type=int, default=250, choices=range(1, 1201), metavar="1..1200")
    parser.add_argument("--seconds", type=int, default=60, choices=range(1, 601), metavar="1..600")
    parser.add_argument("--whole-states", action="store_true", help="play as the released page does")
    parser.add_argument(
        "--last-round", type=int, default=0, metavar="N", help="a host calls it after one move in N"
    )
    options = parser.parse_args()
    last_round = 1 / options.last_round if options.last_round else 0
    habits = Habits(options.game, options.players, options.whole_states, last_round=last_round)
    run = load(options.tables, options.seconds, habits)
    tally, moves = run.tally, len(run.tally.acknowledged_ms)

    print(f"{options.game}: {options.tables} tables, {options.tables * options.players} connected players")
    rate = moves / run.seconds
    print(f"{moves} moves in {run.seconds:.1f} s: {rate:.0f} a second, finishing {tally.games} games")
    for title, values in (("sent", tally.acknowledged_ms), ("due", tally.since_due_ms)):
        median, p99, worst = (percentile(values, share) for share in (0.5, 0.99, 1))
        print(f"From {title} to acknowledged: median {median:.1f} ms, p99 {p99:.1f} ms, worst {worst:.1f} ms")
    print(f"Pushed: {tally.pushes} messages of {tally.pushed_bytes / tally.pushes / 1000:.1f} KB on average")
    print(f"Server: {run.megabytes:.0f} MB at peak, {run.cpu_ms:.2f} ms of CPU a move")
    met = run.p99_ms < TARGET_P99_MS and run.megabytes < TARGET_MEGABYTES and run.kept_up(options.seconds)
    print(f"Target (keeps up, p99 under {TARGET_P99_MS} ms, under 1 GB): {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
