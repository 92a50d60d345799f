"""A whole class asks for hints in the same instant, on a server of this script's own, while another table plays."""

import json
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import Any

from bellyful.server.testing import ServerProcess
from bellyful.service.settings import Limits
from bench.timing import Row

TARGET_WAIT, TARGET_MOVE_MS = 8, 100
MOVES_A_SECOND = 50


class Pupil:
    """At a table of their own, with three bots."""

    def __init__(self, port: int, game: str) -> None:
        self._port, self._game, self._chance = port, game, Random(1)
        self._path, self._headers = "/api/tables", {}
        self.state: Any = {"status": "over"}

    def send(self, route: str, body: object = None) -> tuple[int, Any]:
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=120)) as link:
            method, data = ("GET", None) if body is None else ("POST", json.dumps(body))
            link.request(method, f"{self._path}{route}?since=1000000", data, self._headers)
            reply = link.getresponse()
            return reply.status, json.load(reply)

    def await_question(self) -> None:
        while not self.state.get("ask"):
            if self.state["status"] == "over":
                self._path = "/api/tables"
                made = self._granted("", {"game": self._game, "seats": ["human", *["heuristic"] * 3]})
                self._path += f"/{made['code']}"
                self._headers = {"Authorization": f"Bearer {self._granted('/join', {})['token']}"}
            self.state = self._granted("")

    def move(self) -> float:
        """The milliseconds that it took."""
        self.await_question()
        ask, sent = self.state["ask"], time.monotonic()
        option = self._chance.choice(ask["options"])["id"]
        self.state = self._granted("/moves", {"ask": ask["id"], "option": option})
        return (time.monotonic() - sent) * 1000

    def hint(self) -> tuple[float, Any]:
        """The wait, and the hint unless it was refused."""
        asked = time.monotonic()
        status, hint = self.send("/hint", {"ask": self.state["ask"]["id"]})
        return time.monotonic() - asked, hint if status == 200 else None

    def _granted(self, route: str, body: object = None) -> Any:
        status, reply = self.send(route, body)
        if status != 200:
            raise RuntimeError(f"{self._path}{route} was refused: {reply}")
        return reply


def hints(games: Sequence[str], rounds: int) -> Iterator[Row]:
    """A class of 120 asks a new server for hints at once, and another table plays on meanwhile"""
    for game in games:
        with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder, "tables.db")) as server:
            asked, moves = _at_once(server.port, game)
        answers, slowest = [hint for _, hint in asked if hint], max(wait for wait, _ in asked)
        refusals = len(asked) - len(answers)
        figure = f"{len(answers)} answers, {refusals} refusals, slowest {slowest:.1f} s"
        yield Row(game, figure, f"all in {TARGET_WAIT} s", not refusals and slowest <= TARGET_WAIT)
        tries = statistics.median(hint["simulations"] for hint in answers)
        p99 = statistics.quantiles(moves, n=100, method="inclusive")[-1]
        figure = f"99% of {len(moves)} within {p99:.0f} ms"
        yield Row("  moves meanwhile", figure, f"{TARGET_MOVE_MS} ms", p99 <= TARGET_MOVE_MS)
        print(
            f"    {sum(hint['rough'] for hint in answers)} rough; the median pick had {tries:.0f} simulations"
        )


def _at_once(port: int, game: str) -> tuple[list[tuple[float, Any]], list[float]]:
    other, *pupils = (Pupil(port, game) for _ in range(1 + Limits.pupils))
    for number, pupil in enumerate(pupils):
        for _ in range(number % 12):  # so that they ask about many kinds of question
            pupil.move()
        pupil.await_question()
    bell = threading.Barrier(len(pupils) + 1)

    def ask(pupil: Pupil) -> tuple[float, Any]:
        bell.wait()
        return pupil.hint()

    with ThreadPoolExecutor(len(pupils)) as threads:
        asking, moves = [threads.submit(ask, pupil) for pupil in pupils], [other.move()]
        bell.wait()
        while len(moves) < 2 or not all(each.done() for each in asking):
            moves.append(other.move())
            time.sleep(1 / MOVES_A_SECOND)
    return [each.result() for each in asking], moves
