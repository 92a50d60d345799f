"""The verdicts keep their word, on simulated wins whose true rates are known."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from bellyful.lab import statistics
from bellyful.lab.statistics import Estimate
from bellyful.lab.tally import Sample
from bellyful.lab.verdicts import Judgement, evenness, games_to_settle, judge

RUNS = 1000
# At an error rate of 5%, more than this many errors has a chance of 0.1%.
MOST_ERRORS = 72


def by_place(wins):
    return {place: Sample(int(sum(wins)), won, won) for place, won in enumerate(map(int, wins))}


def verdicts(rates, games):
    runs = np.random.default_rng(1).multinomial(games, rates, RUNS)
    return [evenness(by_place(wins), len(rates)) for wins in runs]


def counted(found):
    return Counter(each.verdict for each in found)


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [
        (0.52, 0.54, Judgement("edge", True)),
        (0.46, 0.48, Judgement("edge", True)),
        (0.504, 0.548, Judgement("edge", None)),
        (0.495, 0.505, Judgement("even", False)),
        (0.502, 0.508, Judgement("even", False)),
        (0.495, 0.515, Judgement("unsettled", None)),
    ],
)
def test_a_verdict_is_read_from_the_interval(low, high, expected):
    assert judge(Estimate((low + high) / 2, low, high, 1000), 0.5, 0.01) == expected
    assert judge(Estimate((low + high) / 2, low, high, 29), 0.5, 0.01).verdict == "unsettled"


@pytest.mark.parametrize("players", [2, 3, 7])
@pytest.mark.parametrize("games", [100, 2000, 50_000])
def test_even_places_are_seldom_called_an_edge(players, games):
    assert counted(verdicts([1 / players] * players, games))["edge"] <= MOST_ERRORS


@pytest.mark.parametrize("games", [10_000, 50_000, 1_000_000])
def test_an_edge_of_the_margin_is_seldom_called_even_or_more_than_the_margin(games):
    found = verdicts([0.51, 0.49], games)
    assert sum(each.verdict == "even" or each.matters is True for each in found) <= MOST_ERRORS


def test_the_usual_number_of_games_finds_three_points_and_shows_even_places_to_be_even():
    assert all(each.matters for each in verdicts([0.53, 0.47], 50_000))
    assert counted(verdicts([0.5, 0.5], 50_000))["even"] >= RUNS - MOST_ERRORS


@pytest.mark.parametrize(
    "rates", [[0.5, 0.5], [0.505, 0.495], [0.52, 0.48], [0.255, 0.245, 0.25, 0.25], [1 / 7] * 7]
)
def test_the_games_that_are_asked_for_settle_it(rates):
    rng = np.random.default_rng(2)
    first = [(wins, evenness(by_place(wins), len(rates))) for wins in rng.multinomial(2000, rates, RUNS)]
    asking = [(wins, found.more_games) for wins, found in first if found.verdict == "unsettled"]
    assert len(asking) > RUNS / 3

    def after(part):
        more = (wins + rng.multinomial(int(part * games), rates) for wins, games in asking)
        return counted(evenness(by_place(wins), len(rates)) for wins in more)

    in_full = after(1)
    assert in_full["unsettled"] == 0
    if len(set(rates)) == 1:
        assert after(0.5)["unsettled"] > len(asking) / 4
        # Looking twice gives luck two chances, and no more.
        assert RUNS - len(asking) + in_full["edge"] <= 0.1 * RUNS


def test_characters_who_sit_out_most_games_ask_for_more_games():
    rng = np.random.default_rng(3)

    def played(games):
        n, wins = np.zeros(6, int), np.zeros(6, int)
        for pair, count in zip(combinations(range(6), 2), rng.multinomial(games, [1 / 15] * 15), strict=True):
            won = rng.binomial(count, 0.5)
            n[list(pair)] += count
            wins[list(pair)] += [won, count - won]
        return np.array([n, wins])

    def judged(counts):
        return evenness({name: Sample(n, won, won) for name, (n, won) in enumerate(counts.T.tolist())}, 2)

    first = [played(3000) for _ in range(200)]
    assert counted(map(judged, first))["edge"] <= 20
    asking = [(counts, judged(counts).more_games) for counts in first if judged(counts).more_games]
    assert counted(judged(counts + played(more)) for counts, more in asking)["unsettled"] == 0
    assert counted(judged(counts + played(more // 3)) for counts, more in asking)["unsettled"] > 100


@pytest.mark.parametrize("changed", [0.002, 0.05, 0.4])
def test_a_change_keeps_its_error_rate_and_is_settled_by_the_games_asked_for(changed):
    rng = np.random.default_rng(4)

    def played(games):
        return rng.multinomial(games, [changed / 2, changed / 2, 1 - changed])

    def estimate(counts):
        up, down, same = counts.tolist()
        return statistics.guarded_mean(Sample(up + down + same, up - down, up + down), statistics.Z)

    first = [played(300) for _ in range(RUNS)]
    judged = [judge(estimate(counts), 0, 0.01) for counts in first]
    assert counted(judged)["edge"] <= MOST_ERRORS
    asking = [counts for counts, each in zip(first, judged, strict=True) if each.verdict == "unsettled"]
    after = [estimate(counts + played(games_to_settle(estimate(counts), 0.01, 300))) for counts in asking]
    assert counted(judge(each, 0, 0.01) for each in after)["unsettled"] <= 0.02 * len(asking) > 0


def test_a_few_games_with_no_change_do_not_prove_that_there_is_none():
    assert judge(statistics.guarded_mean(Sample(40), statistics.Z), 0, 0.01).verdict == "unsettled"
    assert judge(statistics.guarded_mean(Sample(400), statistics.Z), 0, 0.01).verdict == "even"


@pytest.mark.parametrize(("shared_luck", "present"), [(0, 0.7), (0.9, 0.7), (0.9, 0.98), (0.99, 1)])
def test_the_interval_of_a_change_is_as_long_as_it_should_be_when_samples_partly_overlap(
    shared_luck, present
):
    rng = np.random.default_rng(5)

    def sample(values):
        return Sample(len(values), values.sum(), (values**2).sum())

    def change():
        luck, first, second = rng.normal(size=(3, 1000))
        before, after = (
            mean + shared_luck**0.5 * luck + (1 - shared_luck) ** 0.5 * own
            for mean, own in [(3, first), (5, second)]
        )
        had, has = rng.random((2, 1000)) < present
        both = statistics.Overlap(*(sample(each[had & has]) for each in (before, after, after - before)))
        return statistics.guarded_change(sample(before[had]), sample(after[has]), both, statistics.Z)

    assert (
        20 <= sum(not each.low <= 2 <= each.high for each in (change() for _ in range(RUNS))) <= MOST_ERRORS
    )
