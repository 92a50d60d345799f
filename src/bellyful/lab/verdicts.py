"""What an interval lets one say: there is an edge, it is even, or it is not settled.

A verdict is read from the very interval that is shown, so the two cannot disagree. The number of games is
fixed beforehand: stopping as soon as a question looked settled would find edges that are not there.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from bellyful.lab import statistics
from bellyful.lab.statistics import FEWEST_GAMES, Estimate
from bellyful.lab.tally import Sample

# A chance to win that moves by less than this does not matter.
MARGIN = 0.01

Verdict = Literal["edge", "even", "unsettled"]


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    matters: bool | None
    """Whether the gap is more than the margin. None if the interval leaves that open."""


@dataclass(frozen=True)
class Evenness:
    """Whether some places, or some characters, all win their fair share."""

    verdict: Verdict
    matters: bool | None
    more_games: int
    """How many more would settle it, whatever the truth. 0 if it is settled."""
    games: int
    fair: float
    margin: float
    figures: dict[Any, Estimate]
    """Their intervals all hold at once, 19 times in 20."""

    @property
    def gap(self) -> float:
        """The farthest that any was measured from a fair share."""
        return max((abs(each.value - self.fair) for each in self.figures.values() if each.n), default=0.0)


def differs(estimate: Estimate, centre: float) -> bool:
    return estimate.n >= FEWEST_GAMES and not estimate.low <= centre <= estimate.high


def judge(estimate: Estimate, centre: float, margin: float) -> Judgement:
    """An edge that is real, but surely within the margin, counts as even."""
    if estimate.n >= FEWEST_GAMES and centre - margin <= estimate.low and estimate.high <= centre + margin:
        return Judgement("even", False)
    if differs(estimate, centre):
        beyond = estimate.low > centre + margin or estimate.high < centre - margin
        return Judgement("edge", beyond or None)
    return Judgement("unsettled", None)


def evenness(wins: Mapping[Any, Sample], players: int, margin: float = MARGIN) -> Evenness:
    """From each one's shares of the win, in games that have one of them in every seat."""
    fair = 1 / players
    # Of two who always meet, one's wins are the other's losses, so there is only one figure to get wrong.
    z = statistics.joint_z(1 if len(wins) == 2 else len(wins))
    figures = {name: statistics.rate(each.total, each.n, z=z) for name, each in wins.items()}
    judged = [judge(each, fair, margin) for each in figures.values()]
    games = sum(each.n for each in wins.values()) // players
    if any(each.verdict == "edge" for each in judged):
        matters = any(each.matters for each in judged) or None
        return Evenness("edge", matters, 0, games, fair, margin, figures)
    if all(each.verdict == "even" for each in judged):
        return Evenness("even", False, 0, games, fair, margin, figures)
    # With this many, no interval is long enough to hold both a fair share and the end of the margin.
    spreads = (math.sqrt(share * (1 - share)) for share in (fair, min(0.5, fair + margin)))
    each_needs = max(FEWEST_GAMES, (z * sum(spreads) / margin) ** 2)
    fewest = min(each.n for each in wins.values())
    more = (each_needs - fewest) * max(1, len(wins) / players)
    return Evenness("unsettled", None, _rounded_up(more), games, fair, margin, figures)


def games_to_settle(estimate: Estimate, margin: float, games: int) -> int:
    """How many more than `games` would make the interval no longer than the margin, which settles it."""
    growth = ((estimate.high - estimate.low) / margin) ** 2
    return _rounded_up(games * (max(growth, FEWEST_GAMES / max(1, estimate.n)) - 1))


def _rounded_up(games: float) -> int:
    """To two figures."""
    step = int(10 ** max(1, len(str(int(games))) - 2))
    return step * max(1, math.ceil(games / step))
