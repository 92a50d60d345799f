"""Trying options out with the trained player: redeal, play on a little, and judge the table.

Every option is tried in the same redeals, so most of the luck cancels in the gap between two.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from time import monotonic
from typing import Any, Final, final

from bellyful.bots.learned import PER_RATING
from bellyful.bots.simulation import STRAYS_ALLOWED, Simulation, chances_on
from bellyful.bots.tree import Edge
from bellyful.engine.play.policy import Heuristic
from bellyful.engine.play.position import Position
from bellyful.engine.table.chance import Rng
from bellyful.engine.table.questions import Question

MOST_CANDIDATES: Final = 8
FIRST_LOOK: Final = 6  # redeals, before any option is dropped

# What is believed of the gap between two options before they are tried, in chances of winning
DOUBT: Final = 0.04  # its standard deviation, about what their ratings say
USUAL_LUCK: Final = 0.1  # that of the gap in one redeal, which counts as two redeals' evidence

CONFIDENCE: Final = 2.0  # standard deviations
TRIFLE: Final = 0.002  # a gain that is not worth looking for


@final
class Prospect:
    """An option, and the chooser's chance of winning after it in each redeal."""

    def __init__(self, option: int, rating: float) -> None:
        self.option = option
        self.rating = rating
        self.results: list[float] = []

    def chance(self) -> float:
        return sum(self.results) / max(1, len(self.results))

    def lead_over(self, other: Prospect) -> tuple[float, float]:
        """The mean gap over the first redeals, as many as both have had, and its standard error."""
        count = min(len(self.results), len(other.results))
        if count == 0:
            return 0.0, 1.0
        total = squares = 0.0
        for place in range(count):
            gap = self.results[place] - other.results[place]
            total += gap
            squares += gap * gap
        variance = (squares - total * total / count + 2.0 * USUAL_LUCK * USUAL_LUCK) / (count + 1)
        return total / count, math.sqrt(variance / count)

    def believed_lead_over(self, other: Prospect) -> tuple[float, float]:
        """The same, weighed together with what the ratings say."""
        lead, noise = self.lead_over(other)
        trust = DOUBT * DOUBT / (DOUBT * DOUBT + noise * noise)
        expected = PER_RATING * (self.rating - other.rating)
        return expected + trust * (lead - expected), noise * math.sqrt(trust)


@final
class Lookahead:
    """One seat's question, seen only as that seat sees it. `prospects` are its options, best first."""

    def __init__(self, position: Position, question: Question, player: Heuristic[Any], rng: Rng) -> None:
        self._seat = question.seat
        self._rng = rng
        table = position.peek()
        player.before_rating(table, question)
        rated = sorted([(-player.rate(table, question, option), option) for option in question.options])
        self.prospects = [Prospect(option, -rating) for rating, option in rated]
        self._simulation = Simulation(position, question, player, False)

    def try_out(self, prospects: list[Prospect]) -> Iterator[None]:
        """Give each a result in one new redeal, pausing after each simulation. Very rarely no redeal will do."""
        for _ in range(STRAYS_ALLOWED):
            world = self._rng.fork()
            results: list[float] = []
            for prospect in prospects:
                edge = Edge(self._seat, prospect.option)
                played = self._simulation.run(edge, world)
                yield None
                if not played:
                    break
                results.append(edge.won)
            if len(results) == len(prospects):
                for place in range(len(prospects)):
                    prospects[place].results.append(results[place])
                return

    def weigh(self, simulations: int, seconds: float = math.inf, kept: int = 0) -> Iterator[None]:
        """Try the likeliest options, and drop each once it is clearly no better than the best.

        It ends when one is left, unless the best `kept` are to be tried to the end for the sake of their chances.
        """
        deadline = monotonic() + seconds
        running = self.prospects[:MOST_CANDIDATES]
        dropped = self.prospects[MOST_CANDIDATES:]
        redeals = 0
        while len(running) > (0 if kept > 0 else 1) and simulations >= len(running):
            yield from self.try_out(running)
            simulations -= len(running)
            redeals += 1
            running = _best_first(running)
            while (
                redeals >= FIRST_LOOK and len(running) > max(1, kept) and _is_beaten(running[-1], running[0])
            ):
                dropped.insert(0, running.pop())
            self.prospects = running + dropped
            if monotonic() > deadline:
                return

    def estimates(self) -> list[tuple[int, float]]:
        """The options that were tried, each with its chance. One that was dropped early is set beside the best."""
        best = self.prospects[0]
        return [
            (each.option, min(1.0, max(0.0, best.chance() + each.lead_over(best)[0])))
            for each in self.prospects
            if len(each.results) > 0
        ]


def _best_first(prospects: list[Prospect]) -> list[Prospect]:
    leads = [(-each.believed_lead_over(prospects[0])[0], place) for place, each in enumerate(prospects)]
    return [prospects[place] for _, place in sorted(leads)]


def _is_beaten(prospect: Prospect, best: Prospect) -> bool:
    lead, noise = prospect.believed_lead_over(best)
    return lead + CONFIDENCE * noise < TRIFLE


def chances_at(position: Position, player: Heuristic[Any]) -> list[float]:
    """Each seat's chance of winning as the step began, judged with every hand in view."""
    table = position.snapshot.table()
    return chances_on(table, player) if table.started else [1.0 / table.players] * table.players
