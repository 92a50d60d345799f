"""Guesses for Optuna to try, from straight lines fitted to every figure.

A sampler sees one loss for each trial. The figures behind it also tell which cell moves which figure and by how
much, which is what it takes to even out six characters at once.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bellyful.lab.measures import Unit
from bellyful.lab.tuning.aims import Aim
from bellyful.lab.tuning.candidates import INNER, Score, edit_cost
from bellyful.lab.tuning.cells import Space, Values

Array = NDArray[np.float64]

_RIDGE = 0.02
_MOST_VALUES = 41
_PAIRS = 2000


def guess(space: Space, aims: Sequence[Aim], scores: Sequence[Score], rng: np.random.Generator) -> Values:
    """The lines are fitted with random weights, so guesses vary as far as the evidence leaves them open."""
    lines = _Lines(space, aims, scores, rng)
    leader = min(scores, key=lambda score: score.loss).candidate.values
    values = np.array(leader if rng.random() < 0.5 else space.home, dtype=float)
    values = _descend(space, lines, values, 1, rng)
    if lines.losses(values[None], 0)[0] > INNER:
        # An aim may need many small changes, none of which pays for itself alone.
        values = _descend(space, lines, _descend(space, lines, values, 0.1, rng), 1, rng)
    return tuple(map(int, values))


def _descend(space: Space, lines: "_Lines", values: Array, thrift: float, rng: np.random.Generator) -> Array:
    """Take the best move until none helps: of one cell, or else of two that may offset each other."""
    home = space.home
    lows, highs = np.array([(span.low, span.high) for span in space.spans]).T
    loss = lines.losses(values[None], thrift)[0]
    while True:
        changes = [
            (index, value)
            for index, span in enumerate(space.spans)
            for value in _choices(span.low, span.high, int(values[index]), home[index])
        ]
        moves = np.tile(values, (len(changes), 1))
        moves[np.arange(len(changes)), [index for index, _ in changes]] = [value for _, value in changes]
        if (losses := lines.losses(moves, thrift)).min() >= loss - 1e-9:
            first, second = rng.integers(len(moves), size=(2, min(_PAIRS, len(moves) ** 2)))
            moves = np.clip(moves[first] + moves[second] - values, lows, highs)
            if (losses := lines.losses(moves, thrift)).min() >= loss - 1e-9:
                return values
        values, loss = moves[losses.argmin()], losses.min()


def _choices(low: int, high: int, now: int, home: int) -> list[int]:
    spread = range(low, high + 1, 1 + (high - low) // _MOST_VALUES)
    return sorted({*spread, max(low, now - 1), min(high, now + 1), home})


class _Lines:
    def __init__(
        self, space: Space, aims: Sequence[Aim], scores: Sequence[Score], rng: np.random.Generator
    ) -> None:
        self.start = np.array(space.start, dtype=float)
        self.widths = np.array([span.high - span.low + 1 for span in space.spans], dtype=float)
        figures = [(aim, key) for aim in aims for key in aim.figures]
        self.shares = np.array([aim.unit is Unit.SHARE and not aim.is_guard for aim, _ in figures])
        self.lows = np.array([-np.inf if aim.band.low is None else aim.band.low for aim, _ in figures])
        self.highs = np.array([np.inf if aim.band.high is None else aim.band.high for aim, _ in figures])
        self.scales = np.array([aim.band.scale for aim, _ in figures])

        ranked = sorted(scores, key=lambda score: score.miss)
        estimates = [score.candidate.estimates(aims) for score in ranked]
        seen = np.array([[each[key].value for _, key in figures] for each in estimates])
        # A win rate is straighter as log odds.
        odds = np.clip(seen, 0.01, 0.99)
        seen = np.where(self.shares, np.log(odds / (1 - odds)), seen)
        # The lines need be true only near the aims, so the trials that came nearest count most.
        weights = (
            rng.exponential(size=len(ranked)) / (1 + np.arange(len(ranked)) / (len(self.start) + 2)) ** 3
        )
        games = np.array([score.candidate.games for score in ranked])
        weights *= np.sqrt(games / np.median(games))
        points = np.array([score.candidate.values for score in ranked], dtype=float) / self.widths
        self.centre = np.average(points, axis=0, weights=weights)
        self.level = np.average(seen, axis=0, weights=weights)
        offsets = points - self.centre
        weighted = offsets.T * weights
        spread = weighted @ offsets + _RIDGE * np.eye(len(self.start))
        self.slopes = np.linalg.solve(spread, weighted @ (seen - self.level))

    def losses(self, values: Array, thrift: float) -> Array:
        """What `Score.loss` would be for each row, if edits cost `thrift` times what they do."""
        lines = self.level + (values / self.widths - self.centre) @ self.slopes
        figures = np.where(self.shares, (1 + np.tanh(lines / 2)) / 2, lines)
        outside = np.maximum(self.lows - figures, figures - self.highs) / self.scales
        moved = np.abs(values - self.start)
        sizes = ((moved > 0) + moved / self.widths).sum(axis=1)
        losses: Array = np.linalg.norm(np.maximum(0, outside + INNER), axis=1) + thrift * edit_cost(sizes)
        return losses
