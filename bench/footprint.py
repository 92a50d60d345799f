"""The memory of a server of this script's own: after many games, and with as many players as it admits.

python -m bench.footprint 0.1  # a tenth of the games and tables
"""

import asyncio
import resource
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Coroutine, Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path

import bellyful
from bench.hints import Pupil
from bench.players import Habits, Http, Table, Tally, leave
from bench.timing import Row

TARGET_MB = 500
GAMES, TABLES, SEATS = 3_000, 1_000, 4
MOST_MOVES = (
    200  # each table makes a different number up to this, so that they stand at every stage of a game
)
AT_ONCE = 100

# New tables are not rationed, or making so many would take most of an hour.
SERVER = """
import pathlib, sys
from bellyful.server.running import Server
from bellyful.service.settings import Limits, Settings
limits = Limits(tables_per_second=1e6, requests_per_second=1e6)
server = Server("127.0.0.1", 0, pathlib.Path(sys.argv[1]), Settings(limits, paced=False))
print(server.port, flush=True)
server.run()
"""

Load = Callable[[int, list[str]], Coroutine[None, None, None]]
"""Takes a port, and a game for each table."""


def footprint(games: Sequence[str], rounds: int, scale: float = 1) -> Iterator[Row]:
    """The server's peak memory, with the games in turn. Its worker processes are counted apart"""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (20_000 if hard < 0 else min(20_000, hard), hard))
    finished, tables = max(1, round(GAMES * scale)), max(1, round(TABLES * scale))
    for name, load, count in (
        (f"{finished:,} finished games", _finish, finished),
        (f"{tables * SEATS:,} players", _crowd, tables),
    ):
        first, peak, workers = _measure(load, list(islice(cycle(games), count)))
        figure = f"{peak:.0f} MB, from {first:.0f}; a hint's worker {workers:.0f} MB more"
        yield Row(name, figure, f"{TARGET_MB} MB", peak < TARGET_MB)


def _measure(load: Load, games: list[str]) -> tuple[float, float, float]:
    """Megabytes: the server's at first and at its peak, and its workers' once one hint has been asked for."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", SERVER, Path(folder, "tables.db")]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            done = threading.Event()
            try:
                pupil = Pupil(port := int(server.stdout.readline()), games[0])
                pupil.await_question()
                pupil.hint()
                samples = [_resident(server.pid)]

                def watch() -> None:
                    while not done.wait(0.5):
                        samples.append(_resident(server.pid))

                threading.Thread(target=watch).start()
                asyncio.run(load(port, games))
                samples.append(_resident(server.pid))
                return samples[0][0], *map(max, zip(*samples, strict=True))
            finally:
                done.set()
                server.kill()


def _resident(server: int) -> tuple[float, float]:
    """The megabytes of a process, and of its children."""
    listing = subprocess.run(["ps", "-Ao", "pid=,ppid=,rss="], capture_output=True, check=True).stdout
    rows = [[int(cell) for cell in line.split()] for line in listing.splitlines()]
    own, children = (sum(row[2] for row in rows if row[column] == server) * 1024 / 1e6 for column in (0, 1))
    return own, children


async def _finish(port: int, games: list[str]) -> None:
    """Bots play each game, and its host looks at how it ended."""

    async def host() -> None:
        link = Http(port)
        while games:
            made = await link.post("/api/tables", {"game": games.pop(), "seats": ["heuristic"] * SEATS})
            path, status = f"/api/tables/{made['code']}", None
            while status != "over":
                await asyncio.sleep(1)
                status = (await link.get(f"{path}?since=1000000", made["host_token"]))["status"]
        link.close()

    await asyncio.gather(*(host() for _ in range(AT_ONCE)))


async def _crowd(port: int, games: list[str]) -> None:
    tables = [Table(port, Habits(game, SEATS), Tally(), seed) for seed, game in enumerate(games)]
    for table in tables:
        await table.seat()
    for made in range(MOST_MOVES):
        moving = [table for number, table in enumerate(tables) if number * 37 % MOST_MOVES >= made]
        for start in range(0, len(moving), AT_ONCE):
            await asyncio.gather(*(table.move() for table in moving[start : start + AT_ONCE]))
    await leave(tables)


if __name__ == "__main__":
    for row in footprint(bellyful.games(), 1, float(sys.argv[1]) if sys.argv[1:] else 1):
        print(row, flush=True)
