"""Bots that take their time: each decision is a job, and their timing gives nothing away."""

import asyncio
import logging
import math
import pickle
import random
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple

import bellyful
from bellyful import BellyfulError, Match
from bellyful.bots.search import FAIR_TRY, SearchBot, chances
from bellyful.bots.tree import Edge
from bellyful.engine.table.chance import seeded
from bellyful.service.hosting import Clock, JobFailed, Purpose
from bellyful.service.work import Jobs, Work, finish

logger = logging.getLogger(__name__)

NORMAL, HARD = "heuristic", "search"
# Plain `search` at a table, and a hint. The time limit keeps both to about a second on any machine.
HARD_SIMULATIONS, HARD_SECONDS = 3000, 0.8
SURE_ENOUGH = 100  # simulations of an option, which leave its chance within about ten points


@dataclass(frozen=True)
class Puzzle:
    """A question for a bot."""

    bot: str
    game: str
    kind: str
    forced: bool  # it has only one answer
    seat: int
    seed: int
    match: bytes  # pickled when the question was put
    table: str = ""  # its code


class Estimates(NamedTuple):
    chances: list[tuple[int, float]]  # of winning, by option, the one to choose first
    simulations: int  # of that one

    @property
    def rough(self) -> bool:
        return self.simulations < SURE_ENOUGH


Cancel = Callable[[], object]
Answer = Callable[[int | None], Awaitable[None]]
"""Takes a bot's option, or None if the bot failed."""


def solve(puzzle: Puzzle) -> tuple[int, float]:
    """A job: the bot's option, and the seconds that it thought for."""
    return finish(_solving(puzzle))


def estimates(match: Match, seat: int, seed: int, seconds: float = math.inf) -> Estimates:
    """A job: a hint. A thinker with a queue may allow it fewer `seconds` than Hard has."""
    return finish(_estimating(match, seat, seed, seconds))


def _solving(puzzle: Puzzle) -> Work[tuple[int, float]]:
    match = pickle.loads(puzzle.match)
    if puzzle.bot == HARD and not puzzle.forced:
        start = time.monotonic()
        edges = yield from _searching(match, puzzle.seat, puzzle.seed)
        return edges[0].option, time.monotonic() - start
    bot = bellyful.bot(puzzle.bot, seed=puzzle.seed)
    start = time.monotonic()
    return int(bot.choose(match, puzzle.seat)), time.monotonic() - start


def _estimating(match: Match, seat: int, seed: int, seconds: float = math.inf) -> Work[Estimates]:
    edges = yield from _searching(match, seat, seed, seconds)
    if edges[0].visits < FAIR_TRY:  # so few deals would choose by luck
        normal = bellyful.bot(NORMAL, seed=seed).choose(match, seat)
        edges.sort(key=lambda edge: edge.option != normal or edge.visits == 0)
    return Estimates(chances(edges), edges[0].visits)


def _searching(match: Match, seat: int, seed: int, seconds: float = math.inf) -> Work[list[Edge]]:
    edges: list[Edge] = []
    bot = SearchBot(HARD_SIMULATIONS, seeded(seed, "bot"), min(seconds, HARD_SECONDS))
    yield from bot.steps(match, match.question(seat), edges)
    return edges


IN_STEPS: dict[Callable[..., object], Callable[..., Work[object]]] = {solve: _solving, estimates: _estimating}
"""The same jobs, for a thinker that has to share the service's loop."""


class PokerFace:
    """How long an answer should seem to take.

    A bot that answered at once only when it had no choice would show that it holds no reaction card. So a
    forced answer takes as long as one of that bot's recent real ones, to a like question if possible.
    """

    SHORTEST = 0.3  # hides the difference altogether for a bot that is quicker than this
    FIRST = 1.5  # for either sort of answer, until there is a real one to go by

    def __init__(self) -> None:
        self._recent: defaultdict[tuple[str, ...], deque[float]] = defaultdict(lambda: deque(maxlen=32))

    def seconds(self, puzzle: Puzzle, thought: float) -> float:
        alike = self._recent[puzzle.bot, puzzle.game, puzzle.kind]
        any_kind = self._recent[puzzle.bot, puzzle.game]
        shortest = self.SHORTEST if any_kind else self.FIRST
        if not puzzle.forced:
            alike.append(thought)
            any_kind.append(thought)
        elif any_kind:
            thought = random.choice(alike or any_kind)
        return max(shortest, thought)


class SlowBots:
    def __init__(self, jobs: Jobs, clock: Clock) -> None:
        self._jobs = jobs
        self._clock = clock
        self._face = PokerFace()
        self._tasks: set[asyncio.Task[None]] = set()

    def think(self, puzzle: Puzzle, answer: Answer) -> Cancel:
        task = asyncio.create_task(self._think(puzzle, answer))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task.cancel

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _think(self, puzzle: Puzzle, answer: Answer) -> None:
        # A job cannot be interrupted, so the Hard bot, which has a time limit, never queues behind the others.
        purpose: Purpose = "hard_bot" if puzzle.bot == HARD else "other_bot"
        try:
            # A forced answer is a job too, or a busy server would give it away.
            option, thought = await self._jobs.run(purpose, puzzle.table, solve, puzzle)
        except (JobFailed, BellyfulError) as error:
            logger.error("The bot %s failed at %s. %s", puzzle.bot, puzzle.game, error)
            await answer(None)
            return
        await self._clock.sleep(self._face.seconds(puzzle, thought) - thought)
        await answer(option)
