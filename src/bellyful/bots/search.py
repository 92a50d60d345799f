"""The `search` bot: information-set Monte Carlo tree search, the same for every game.

Card games are noisy, and a thousand simulations can only just tell two fair moves apart. So the root tries all its
options in the same redeals, which cancels most of the luck, and drops the worse half after each round
(sequential halving). Below the root, see simulation.py.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from time import monotonic
from typing import Any, Final, final

from bellyful.bots.simulation import STRAYS_ALLOWED, Simulation
from bellyful.bots.tree import Edge
from bellyful.engine.play.match import Match
from bellyful.engine.play.policy import Heuristic, Policy
from bellyful.engine.table.chance import Rng
from bellyful.engine.table.questions import Question
from bellyful.engine.table.table import Table

DEFAULT_SIMULATIONS: Final = 1000
MOST_CANDIDATES: Final = 12
FAIR_TRY: Final = 20  # simulations, for each candidate
FEWEST_CANDIDATES: Final = 3  # that lack of time leaves

HEAD_START: Final = 0.15
"""The heuristic's choice is credited with this, over the root of its visits: it stands unless clearly beaten."""


@final
class SearchBot:
    """With a limit of `seconds` it may stop short of its simulations, and is then no longer repeatable."""

    def __init__(self, simulations: int, rng: Rng, seconds: float = math.inf) -> None:
        self._simulations = simulations
        self._rng = rng
        self._seconds = seconds

    def choose(self, match: Match, seat: object) -> int:
        question = match.question(seat)
        return question.options[0] if len(question.options) == 1 else self._search(match, question)[0].option

    def estimates(self, match: Match, seat: object) -> list[tuple[int, float]]:
        """The options that it looked at, the one that it would choose first, each with its chance of winning."""
        return chances(self._search(match, match.question(seat)))

    def _search(self, match: Match, question: Question) -> list[Edge]:
        edges: list[Edge] = []
        for _ in self.steps(match, question, edges):
            pass
        return edges

    def steps(self, match: Match, question: Question, edges: list[Edge]) -> Iterator[None]:
        """Search, pausing after each simulation. It leaves the root's options in `edges`, best first."""
        started = monotonic()
        policy = match.game.spec.heuristic(self._rng.fork())
        table = match.position.peek()
        favourite = question.options[0] if len(question.options) == 1 else policy.answer(table, question)
        edges.extend(self._candidates(table, question, policy, favourite))
        simulation = Simulation(match.position, question, policy)
        left = self._simulations
        running = len(edges)
        done = 0
        while done < _rounds(edges):
            budget = left // (_rounds(edges) - done)
            spent = strays = 0
            # Every option is tried in one redeal after another, and time runs out only between redeals.
            while spent + running <= budget and strays < STRAYS_ALLOWED:
                world = self._rng.fork()
                strays += 1
                for place in range(running):
                    if self._is_one_too_many(edges[place], place, started):
                        del edges[place:]
                        running = place
                        break
                    played = simulation.run(edges[place], world)
                    yield None
                    if not played:
                        break
                    spent += 1
                    strays = 0
                if monotonic() > started + self._seconds * (done + 1) / _rounds(edges):
                    break
            left -= spent
            edges[:running] = _best_first(edges[:running], favourite)
            running = (running + 1) // 2
            done += 1

    def _is_one_too_many(self, edge: Edge, place: int, started: float) -> bool:
        """A slow machine tries only as many candidates as it can try fairly, or it would choose by luck."""
        return (
            edge.visits == 0
            and place >= FEWEST_CANDIDATES
            and monotonic() - started > self._seconds / FAIR_TRY
        )

    def _candidates(
        self, table: Table[Any], question: Question, policy: Policy, favourite: int
    ) -> list[Edge]:
        """The heuristic's choice, then as many of the others as can be given a fair try."""
        others = [option for option in question.options if option != favourite]
        room = max(1, min(MOST_CANDIDATES, self._simulations // FAIR_TRY) - 1)
        if (len(others) > room or self._seconds < math.inf) and isinstance(policy, Heuristic):
            policy.before_rating(table, question)
            rated = sorted([(-policy.rate(table, question, option), option) for option in others])
            others = [option for _, option in rated[:room]]
        return [Edge(question.seat, option) for option in [favourite, *others]]

    def __reduce__(self) -> tuple[Any, ...]:
        return SearchBot, (self._simulations, self._rng, self._seconds)


def chances(edges: list[Edge]) -> list[tuple[int, float]]:
    return [(edge.option, edge.chance()) for edge in edges if edge.visits > 0]


def _rounds(edges: list[Edge]) -> int:
    return max(1, (len(edges) - 1).bit_length())


def _best_first(edges: list[Edge], favourite: int) -> list[Edge]:
    scores = [
        (
            -edge.chance() - (HEAD_START / math.sqrt(edge.visits + 1) if edge.option == favourite else 0.0),
            place,
        )
        for place, edge in enumerate(edges)
    ]
    return [edges[place] for _, place in sorted(scores)]
