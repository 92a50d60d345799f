"""Bots that take their time: each decision is a job, and their timing gives nothing away."""

import asyncio
import logging
import math
import pickle
import random
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import bellyful
from bellyful import BellyfulError, Match
from bellyful.bots import hints
from bellyful.bots.search import SearchBot
from bellyful.bots.trained import why_untrained
from bellyful.bots.tree import Edge
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.table.chance import seeded
from bellyful.language.catalogues import ENGLISH, speaking
from bellyful.service import bots
from bellyful.service.hosting import Clock, JobFailed, Purpose
from bellyful.service.shapes import Advice, Suggestion
from bellyful.service.work import Jobs
from bellyful.stepwise import Work, finish

logger = logging.getLogger(__name__)

HARD, HARD_SIMULATIONS = "search", 3000  # at a table
THINKING_SECONDS = 0.8  # which keeps that bot, the levels and a hint to about a second on any machine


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


class Solution(NamedTuple):
    option: int
    seconds: float  # that the bot thought for
    untrained: str | None = None  # as `untrained` gives it, if the bot is one that has need of training


Cancel = Callable[[], object]
Answer = Callable[[Solution | None], Awaitable[None]]
"""Takes None if the bot failed."""


def untrained(game: GameSetup) -> str | None:
    """Why the levels have no trained player here. It is stored, so it is in English."""
    with speaking(ENGLISH, insisting=True):
        return why_untrained(game)


def solve(puzzle: Puzzle) -> Solution:
    """A job."""
    return finish(_solving(puzzle))


def advise(
    match: Match, seat: int, ask: int, names: Sequence[str], seed: int, seconds: float = math.inf
) -> Advice:
    """A job: a hint. A thinker with a queue may allow it fewer `seconds` than a bot has."""
    return finish(_advising(match, seat, ask, names, seed, seconds))


def _solving(puzzle: Puzzle) -> Work[Solution]:
    match = pickle.loads(puzzle.match)
    if bots.is_trained(puzzle.bot):
        why = untrained(match.game)  # which is slow the first time, and no part of any one decision
        start = time.monotonic()
        option = yield from bots.trained(puzzle.bot, puzzle.seed, THINKING_SECONDS).choosing(
            match, puzzle.seat
        )
        return Solution(option, time.monotonic() - start, why)
    if puzzle.bot == HARD and not puzzle.forced:
        start = time.monotonic()
        edges = yield from _searching(match, puzzle.seat, puzzle.seed)
        return Solution(edges[0].option, time.monotonic() - start)
    bot = bellyful.bot(puzzle.bot, seed=puzzle.seed)
    start = time.monotonic()
    return Solution(int(bot.choose(match, puzzle.seat)), time.monotonic() - start)


def _searching(match: Match, seat: int, seed: int) -> Work[list[Edge]]:
    edges: list[Edge] = []
    bot = SearchBot(HARD_SIMULATIONS, seeded(seed, "bot"), THINKING_SECONDS)
    yield from bot.steps(match, match.question(seat), edges)
    return edges


def _advising(
    match: Match, seat: int, ask: int, names: Sequence[str], seed: int, seconds: float = math.inf
) -> Work[Advice]:
    rng = seeded(seed, "bot")
    hint = yield from hints.hinting(match, seat, rng, hints.SIMULATIONS, min(seconds, THINKING_SECONDS))
    options: list[Suggestion] = []
    for option, chance, about_as_good in hint.estimates:
        options.append(
            {
                "id": option,
                "label": hints.worded(match, seat, option, names)["label"],
                "chance": round(chance, 3),
                "about_as_good": about_as_good,
                "reason": hints.reason(match, seat, option, rng, names),
            }
        )
        yield None
    return {
        "ask": ask,
        "options": options,
        "simulations": hint.simulations,
        "rough": hint.rough,
        "untrained": hint.untrained,
    }


IN_STEPS: dict[Callable[..., object], Callable[..., Work[object]]] = {solve: _solving, advise: _advising}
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
        # A job cannot be interrupted, so the bots that have a time limit never queue behind the others.
        purpose: Purpose = "hard_bot" if puzzle.bot == HARD or bots.is_trained(puzzle.bot) else "other_bot"
        try:
            # A forced answer is a job too, or a busy server would give it away.
            solution = await self._jobs.run(purpose, puzzle.table, solve, puzzle)
        except (JobFailed, BellyfulError) as error:
            logger.error("The bot %s failed at %s. %s", puzzle.bot, puzzle.game, error)
            await answer(None)
            return
        await self._clock.sleep(self._face.seconds(puzzle, solution.seconds) - solution.seconds)
        await answer(solution)
