import math
from itertools import combinations, pairwise

import choix
import numpy as np
import pytest

from bellyful.lab.ratings import BASE, POINTS, ratings
from bellyful.lab.statistics import paired_rate
from bellyful.lab.tally import Sample


def sample(shares):
    return Sample(len(shares), float(np.sum(shares)), float(np.sum(np.square(shares))))


def deals(chance, count, kind, rng):
    """Each deal's share, of two games whose mean chance is `chance`."""
    luck = rng.random(count)
    other = {
        "independent": rng.random(count),
        "alike": luck,
        "opposed": 1 - luck,
        "shared": rng.random(count),
    }
    shares = ((luck < chance) * 1.0 + (other[kind] < chance)) / 2
    if kind == "opposed":  # the deal decides nine games in ten
        shares = np.where(rng.random(count) < 0.9, shares, deals(chance, count, "independent", rng))
    if kind == "shared":
        shares = np.where(rng.random(count) < 0.3, chance, shares)
    return shares


def chance_of(gap):
    return 1 / (1 + 10 ** (-gap / 400))


STRENGTHS = {"a": 0, "b": 30, "c": 150, "d": 400, "e": -550}
SCHEDULES = {
    "all": dict.fromkeys(combinations(STRENGTHS, 2), 200),
    "few": dict.fromkeys(combinations(STRENGTHS, 2), 10),
    "chain": dict(zip(pairwise("eabcd"), [500, 500, 100, 30], strict=True)),
}


@pytest.mark.parametrize("kind", ["independent", "alike", "opposed", "shared"])
@pytest.mark.parametrize("schedule", SCHEDULES)
def test_the_intervals_cover_known_strengths_and_are_not_needlessly_wide(schedule, kind):
    rng = np.random.default_rng(1)
    covered, pairs_covered = [], []
    for _ in range(250):
        results = {}
        for (first, second), count in SCHEDULES[schedule].items():
            chance = chance_of(STRENGTHS[first] - STRENGTHS[second])
            results[first, second] = sample(deals(chance, count, kind, rng))
            share = paired_rate(results[first, second])
            pairs_covered.append(share.low <= chance <= share.high)
        rated = ratings(results, 2, "a")
        covered.append([rated[name].low <= BASE + STRENGTHS[name] <= rated[name].high for name in "bcde"])
    assert np.mean(covered, axis=0).min() >= 0.91
    assert np.mean(covered) >= 0.93 and np.mean(pairs_covered) >= 0.92
    if schedule != "few":
        assert np.mean(covered) <= 0.985 and np.mean(pairs_covered) <= 0.985


def test_many_games_give_the_plain_bradley_terry_fit_in_any_order():
    shares = {("a", "b"): 0.7, ("b", "c"): 0.6, ("c", "a"): 0.45}
    results = {pair: Sample(10**5, share * 10**5, share * 10**5) for pair, share in shares.items()}
    plain = choix.ilsr_pairwise_dense(np.array([[0, 0.7, 0.55], [0.3, 0, 0.6], [0.45, 0.4, 0]]))
    rated = ratings(results, 2, None)
    assert [rated[name].value for name in "abc"] == pytest.approx(BASE + POINTS * plain, abs=0.01)
    turned = {(b, a): Sample(s.n, s.n - s.total, s.n - s.total) for (a, b), s in reversed(results.items())}
    for name, each in ratings(turned, 2, None).items():
        assert (each.low, each.high) == pytest.approx((rated[name].low, rated[name].high))


@pytest.mark.parametrize("count", [1, 50, 10**6])
def test_clean_sweeps_give_finite_ratings_in_order(count):
    bots = [f"bot{number:02}" for number in range(25)]
    chain = ratings(dict.fromkeys(pairwise(bots), Sample(count, count, count)), 2, None)
    for upper, lower in pairwise(bots):
        assert chain[upper].value - chain[lower].value == pytest.approx(400 * math.log10(4 * count + 1))
    field = ratings(dict.fromkeys(combinations(bots, 2), Sample(count, count, count)), 2, None)
    for upper, lower in pairwise(bots):
        assert math.inf > field[upper].high > field[upper].value > field[lower].value > field[lower].low
