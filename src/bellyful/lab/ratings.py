"""Ratings on the Elo scale: one Bradley-Terry fit to all the results, so that their order cannot matter."""

import math
from collections.abc import Mapping

import choix
import numpy as np
from numpy.typing import NDArray

from bellyful.lab.schedule import Pair, entrants
from bellyful.lab.statistics import Estimate, Z, effective_trials
from bellyful.lab.tally import Sample

Array = NDArray[np.float64]

POINTS = 400 / math.log(10)  # for one unit of log odds
BASE = 1000.0

_MOST_REFITS = 1000
_DAMPING = 1e-4  # shortens a step, and does not move the answer
_SETTLED = 1e-7


def ratings(results: Mapping[Pair, Sample], games_a_deal: int, anchor: str | None) -> dict[str, Estimate]:
    """Each pairing's sample is its first bot's share of the wins in each deal. The pairings must link all the bots.

    The anchor is at BASE, or with None the mean is. An interval is for the gap from that.
    """
    bots, pairs = sorted(entrants(results)), sorted(results)
    samples = [results[pair] for pair in pairs]
    sides = np.array(
        [[(name == first) - (name == second) for name in bots] for first, second in pairs], float
    )
    games = np.array([sample.n * games_a_deal for sample in samples], float)
    shares = np.array([sample.mean for sample in samples])
    strengths = _fit(sides, games, shares)

    # The sandwich estimate, since the games of one deal are not independent and the model may not fit.
    spread = _spread(sides @ strengths)
    trials = np.array([effective_trials(sample) for sample in samples])
    variances = games**2 * np.maximum(spread, shares * (1 - shares)) / trials
    origin = np.array([1 / len(bots) if anchor is None else name == anchor for name in bots], float)
    gaps = np.eye(len(bots)) - origin
    pulls = gaps @ _inverse_information(sides, games * spread) @ sides.T
    values = BASE + POINTS * gaps @ strengths
    reaches = Z * POINTS * np.sqrt(pulls**2 @ variances)
    played = np.abs(sides).T @ games
    return {
        name: Estimate(float(value), float(value - reach), float(value + reach), int(n))
        for name, value, reach, n in zip(bots, values, reaches, played, strict=True)
    }


def _fit(sides: Array, games: Array, shares: Array) -> Array:
    """Firth's fit, which is finite even if a bot wins or loses every game.

    It adds to each pairing a drawn game, weighted by the pairing's leverage. A whole one each would pull the ends of
    a large field together.
    """
    first, second = sides.argmax(axis=1), sides.argmin(axis=1)
    surprises = np.zeros((sides.shape[1], sides.shape[1]))
    seen = np.log((games * shares + 0.5) / (games * (1 - shares) + 0.5))
    weights = games * _spread(seen)
    strengths: Array = _inverse_information(sides, weights) @ sides.T @ (weights * seen)  # a first guess
    for _ in range(_MOST_REFITS):
        log_odds = sides @ strengths
        weights = games * _spread(log_odds)
        leverage = weights * ((sides @ _inverse_information(sides, weights)) * sides).sum(axis=1)
        # choix is asked for a correction, from wins weighted by how unexpected they were. Given the strengths
        # themselves, it runs out of digits on a long ladder of one-sided pairings.
        surprises[first, second] = (games * shares + leverage / 2) / (1 + np.exp(log_odds))
        surprises[second, first] = (games * (1 - shares) + leverage / 2) / (1 + np.exp(-log_odds))
        correction = choix.lsr_pairwise_dense(surprises, alpha=_DAMPING)
        strengths = strengths + correction
        if np.abs(correction).max() < _SETTLED:
            break
    return strengths


def _spread(log_odds: Array) -> Array:
    """The variance of one game's result."""
    variance: Array = 1 / (2 + 2 * np.cosh(log_odds))
    return variance


def _inverse_information(sides: Array, weights: Array) -> Array:
    """Only gaps have a meaning, so the first bot is held still."""
    inverse = np.zeros((sides.shape[1], sides.shape[1]))
    inverse[1:, 1:] = np.linalg.inv(((sides.T * weights) @ sides)[1:, 1:])
    return inverse
