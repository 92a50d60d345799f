"""Intervals and tests. Every sample has one value from each of some independent games."""

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import NamedTuple, TypeVar

from bellyful.lab.tally import Sample

K = TypeVar("K", bound=Hashable)

ERROR_RATE = 0.05
Z = NormalDist().inv_cdf(1 - ERROR_RATE / 2)

# With fewer games than this the normal approximation is not trusted, and nothing counts as found.
FEWEST_GAMES = 30


@dataclass(frozen=True)
class Estimate:
    """A value and its 95% interval, from `n` games. `p` tests it against no effect, where there is a test."""

    value: float
    low: float
    high: float
    n: int
    p: float = 1.0


def joint_z(figures: int) -> float:
    """Bonferroni's: how many standard errors make the intervals of so many figures all hold 19 times in 20."""
    return NormalDist().inv_cdf(1 - ERROR_RATE / 2 / max(1, figures))


def rate(successes: float, n: float, z: float = Z) -> Estimate:
    """Wilson's interval. Split wins vary less than whole ones, so it errs on the safe side."""
    if n == 0:
        return Estimate(0.0, 0.0, 1.0, 0)
    value = min(1.0, successes / n)
    shrink = 1 + z * z / n
    centre = (value + z * z / (2 * n)) / shrink
    reach = z * math.sqrt(value * (1 - value) / n + z * z / (4 * n * n)) / shrink
    return Estimate(value, max(0.0, min(value, centre - reach)), min(1.0, max(value, centre + reach)), int(n))


def paired_rate(sample: Sample) -> Estimate:
    """The mean of shares from 0 to 1, each from several games on one deal."""
    trials = effective_trials(sample)
    return replace(rate(sample.mean * trials, trials), value=sample.mean, n=sample.n)


def effective_trials(sample: Sample) -> float:
    """How many independent wins or losses would pin the mean down as well as these shares from 0 to 1 do.

    A deal is worth one if its games all go the same way, and more as they cancel each other's luck. Adding one to
    both sums keeps the answer near the former until there is evidence of the latter.
    """
    scatter = sample.variance * (sample.n - 1)
    return sample.n * (sample.n * sample.mean * (1 - sample.mean) + 1) / (scatter + 1)


def mean(sample: Sample) -> Estimate:
    """The mean, tested against 0.

    The test takes the spread about 0, not about the mean. That keeps its error rate when nearly all values
    are 0, as they are for a rare event or a card that seldom changes the winner.
    """
    reach = _quantile(sample.n) * math.sqrt(sample.variance / max(1, sample.n))
    p = _two_sided(sample.total, math.sqrt(sample.squares), sample.n)
    return Estimate(sample.mean, sample.mean - reach, sample.mean + reach, sample.n, p)


def difference(first: Sample, second: Sample) -> Estimate:
    """The first mean less the second, for samples that do not pair up game by game."""
    n = min(first.n, second.n)
    gap = first.mean - second.mean
    both = Sample(first.n + second.n, first.total + second.total, first.squares + second.squares)
    apart = first.variance / first.n + second.variance / second.n
    pooled = both.variance * (1 / first.n + 1 / second.n)
    reach = _quantile(n) * math.sqrt(apart)
    # Either estimate of the spread alone can be far too small when one sample happens to be all alike.
    return Estimate(gap, gap - reach, gap + reach, n, _two_sided(gap, math.sqrt(max(apart, pooled)), n))


def guarded_mean(sample: Sample, z: float) -> Estimate:
    """The mean, with an interval that can bear a verdict.

    Values that all happen to be 0 do not prove that they always are. So, much as in Wilson's interval, the
    spread is taken as if a few more games had each been out by a whole win.
    """
    reach = z * math.sqrt(sample.variance * sample.n + z * z) / sample.n
    return Estimate(sample.mean, sample.mean - reach, sample.mean + reach, sample.n)


class Overlap(NamedTuple):
    """The deals that gave a value to both of two samples."""

    before: Sample
    after: Sample
    changes: Sample


def guarded_change(before: Sample, after: Sample, both: Overlap, z: float) -> Estimate:
    """The change in a mean, guarded likewise. Whatever luck the two samples share cancels out."""
    products = (both.before.squares + both.after.squares - both.changes.squares) / 2
    products += both.changes.n * before.mean * after.mean
    products -= before.mean * both.after.total + after.mean * both.before.total
    apart = sum(each.variance * (each.n - 1) / each.n**2 for each in (before, after))
    n, gap = min(before.n, after.n), after.mean - before.mean
    reach = z * math.sqrt(max(0.0, apart - 2 * products / (before.n * after.n)) + (z / n) ** 2)
    return Estimate(gap, gap - reach, gap + reach, n)


def beyond_noise(estimates: Mapping[K, Estimate]) -> set[K]:
    """Holm's method: the chance that any of these is picked by luck alone is at most the error rate."""
    tested = sorted(
        (key for key in estimates if estimates[key].n >= FEWEST_GAMES), key=lambda key: estimates[key].p
    )
    found = set()
    for rank, key in enumerate(tested):
        if estimates[key].p > ERROR_RATE / (len(tested) - rank):
            break
        found.add(key)
    return found


def _two_sided(gap: float, spread: float, n: float) -> float:
    if n < FEWEST_GAMES or spread == 0:
        return 1.0
    return math.erfc(abs(gap) / spread / math.sqrt(2))


def _quantile(n: int) -> float:
    """Student's t for a 95% interval, by its expansion about the normal: within 4% from three games on."""
    freedom = max(1, n - 1)
    terms = [
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    ]
    return Z + sum(term / freedom**power for power, term in enumerate(terms, start=1))
