import pickle
import random

import pytest

from bellyful.lab.statistics import Estimate, beyond_noise, difference, mean, rate
from bellyful.lab.tally import Sample, Tally
from bellyful.lab.verdicts import differs


def sample(values):
    return Sample(len(values), sum(values), sum(value * value for value in values))


@pytest.mark.parametrize(
    ("successes", "n", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1)]
)
def test_a_rate_has_wilsons_interval(successes, n, low, high):
    estimate = rate(successes, n)
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=1e-4)


def test_a_mean_has_students_interval():
    estimate = mean(sample([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]))
    assert (estimate.low, estimate.value, estimate.high) == pytest.approx((3.334, 5.5, 7.666), abs=1e-3)


def test_holm_steps_down_and_stops_at_the_first_failure():
    ps = {"a": 0.012, "b": 0.016, "c": 0.03, "d": 0.04}
    assert beyond_noise({key: Estimate(0, 0, 0, 100, p) for key, p in ps.items()}) == {"a", "b"}


def test_nothing_is_found_in_a_handful_of_games():
    assert not beyond_noise({"effect": mean(sample([1] * 29))}) and not differs(rate(29, 29), 0.25)
    assert beyond_noise({"effect": mean(sample([1] * 30))}) and differs(rate(30, 30), 0.25)


@pytest.mark.parametrize("chance", [0.02, 0.2, 0.5])
def test_the_tests_keep_their_error_rate_even_for_rare_events(chance):
    rng = random.Random(1)

    def games(n):
        return [rng.random() < chance for _ in range(n)]

    alarms = [0, 0]
    for _ in range(1000):
        paired = [first - second for first, second in zip(games(50), games(50), strict=True)]
        tests = [
            mean(sample(paired)),
            difference(sample(games(35)), sample(games(70))),
        ]
        alarms = [count + (test.p <= 0.05) for count, test in zip(alarms, tests, strict=True)]
    # 50 are expected at most, and 70 is three standard deviations more.
    assert max(alarms) <= 70


def tally_of(values):
    tally = Tally()
    for value in values:
        tally.observe(("x",), value)
    return tally


def test_a_tally_is_exactly_the_same_however_it_is_split():
    rng = random.Random(1)
    values = [rng.uniform(-1000, 1000) for _ in range(200)]
    assert tally_of(values[150:]) + (tally_of(values[:7]) + tally_of(values[7:150])) == tally_of(values)
    assert tally_of(values).sample("x").mean == pytest.approx(sum(values) / 200)


def test_a_tally_does_not_grow_with_the_games():
    assert len(pickle.dumps(tally_of([0.5] * 10_000))) < len(pickle.dumps(tally_of([0.5]))) + 16
