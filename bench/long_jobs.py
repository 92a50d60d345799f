"""Moves on a server of this script's own, in turns with and without as many long jobs as it will run."""

import asyncio
import json
import secrets
from collections.abc import Iterator, Sequence
from contextlib import closing
from http.client import HTTPConnection, HTTPResponse

import bellyful
from bellyful.service.settings import Limits
from bench import load, players
from bench.players import Habits, Tally, percentile
from bench.timing import Row

TABLES, SECONDS = 250, 4  # at a time
TARGET_RATIO = 1.25


class Job:
    """It has been sent, and nobody reads what it says until it is stopped."""

    def __init__(self, port: int, name: str, body: dict[str, object]) -> None:
        self._port, self._headers = port, {"Authorization": f"Bearer {secrets.token_hex(16)}"}
        self._link = HTTPConnection("127.0.0.1", port, timeout=120)
        self._link.request("POST", f"/api/jobs/{name}", json.dumps(body), self._headers)
        self._reply: HTTPResponse = self._link.getresponse()
        if self._reply.status != 200:
            raise RuntimeError(f"A job was refused: {self._reply.read()!r}")

    def stop(self) -> bool:
        """Whether it had got to work."""
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=120)) as link:
            link.request("DELETE", "/api/jobs", headers=self._headers)
            link.getresponse().read()
        with closing(self._link):
            for news in map(json.loads, self._reply):
                if news["status"] == "failed":
                    raise RuntimeError(f"A job failed: {news['error']}")
                if news["status"] == "running" and news["progress"]["total"]:
                    return True
        return False


async def _take_turns(port: int, game: str, rounds: int) -> tuple[list[float], list[float], int]:
    """Each move's milliseconds without jobs and with, and how many jobs got to work."""
    tally, worked = Tally(), 0
    without: list[float] = []
    beside: list[float] = []
    draft = {"game": game, "pack": bellyful.load(game).pack_data()}
    asked = [("measure", draft | {"effort": "thorough"}), ("print", draft | {"kind": "cards"})]
    tables = await players.seated(port, TABLES, Habits(game), tally)
    await players.play(tables, 1)

    async def timed(into: list[float]) -> None:
        tally.acknowledged_ms.clear()
        await players.play(tables, SECONDS)
        into += tally.acknowledged_ms

    for _ in range(rounds):
        await timed(without)
        # They start while people play, since starting a process is the server's own work.
        playing = asyncio.create_task(timed(beside))
        jobs = [await asyncio.to_thread(Job, port, *asked[each % 2]) for each in range(Limits.long_jobs)]
        await playing
        await timed(beside)
        worked += sum([await asyncio.to_thread(job.stop) for job in jobs])
    await players.leave(tables)
    return without, beside, worked


def long_jobs(games: Sequence[str], rounds: int) -> Iterator[Row]:
    """Moves at 250 tables, in turns with and without a draft being measured and one printed on the server's own core"""
    game = "gutsy" if "gutsy" in games else games[0]
    with load.serving() as server:
        without, beside, worked = load.drive(_take_turns(server.port, game, rounds))
    for name, share in (("median move", 0.5), ("99% of moves", 0.99)):
        alone, busy = percentile(without, share), percentile(beside, share)
        figure = f"{busy / alone:5.2f} times ({busy:.1f} ms against {alone:.1f})"
        yield Row(name, figure, f"{TARGET_RATIO} times", busy / alone <= TARGET_RATIO)
    started = rounds * Limits.long_jobs
    yield Row("jobs that got to work", f"{worked} of {started}", "all", worked == started)
