"""From a study's tally to estimates, and which of them are beyond noise.

Each question is tested on its own, with intervals that hold together: turn order, the characters, skill, and
the figures of whatever was edited or asked about. The many figures that nobody asked about share Holm's method.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any

from bellyful.lab import statistics, verdicts
from bellyful.lab.characters import cast_of
from bellyful.lab.measures import MEASURES, Unit, margin_of, unit
from bellyful.lab.scope import TRIED, Scope
from bellyful.lab.series import Series
from bellyful.lab.statistics import FEWEST_GAMES, Estimate
from bellyful.lab.study import IN_BOTH, PAIRED, Study
from bellyful.lab.tally import Key, Sample, Tally
from bellyful.lab.verdicts import Evenness, Judgement, differs, judge

HALFWAY = ("leader wins", 5)
COMEBACKS = (("comeback",), ("lead changes",))


@dataclass(frozen=True)
class PackResults:
    name: str
    series: Series
    estimates: dict[Key, Estimate]
    found: set[Key]
    """The win rates that differ from a fair share, and the card effects that differ from none."""
    lengths: dict[int, int]
    """How many games took each number of turns."""
    evenness: dict[str, Evenness] = field(default_factory=dict)
    """Of "place" and of "character", where they were measured."""

    @property
    def characters(self) -> str:
        """The game's word for them."""
        cast = cast_of(self.series.game)
        return cast.title if cast else "Characters"

    @property
    def shows_comebacks(self) -> bool:
        """Being behind means nothing unless there is mostly one leader, who wins more than a fair share."""
        shared, wins = self.estimates.get(("shared lead",)), self.estimates.get(HALFWAY)
        return (
            shared is not None
            and wins is not None
            and shared.value <= 0.5
            and wins.low > 1 / self.series.players
        )

    def under(self, kind: str) -> dict[Any, Estimate]:
        return {key[1]: estimate for key, estimate in self.estimates.items() if key[0] == kind}

    def length_at(self, fraction: float) -> int:
        """The number of turns within which this fraction of the games ended."""
        wanted = fraction * sum(self.lengths.values())
        running = zip(self.lengths, accumulate(self.lengths.values()), strict=True)
        return next(turns for turns, games in running if games >= wanted)


@dataclass(frozen=True)
class Results:
    games: int
    packs: list[PackResults]
    differences: dict[Key, Estimate]
    """The second pack less the first. Empty with one pack."""
    differing: set[Key]
    scope: Scope
    plain_games: int
    """How many were played besides `games`, for each pack."""

    @property
    def players(self) -> int:
        return self.packs[0].series.players

    @property
    def side_figures(self) -> list[Key]:
        """The figures of two packs that are not shown with an edit."""
        asked = {key for subject in self.scope.subjects for key in (*subject.keys, *subject.use)}
        return [key for key in self.differences if key not in asked and not self.is_meaningless(key)]

    def is_meaningless(self, key: Key) -> bool:
        return key in COMEBACKS and not all(pack.shows_comebacks for pack in self.packs)

    def judged(self, key: Key) -> Judgement:
        """The difference between the packs."""
        margin = margin_of(key, self.packs[0].estimates[key].value, self.scope.margin)
        return judge(self.differences[key], 0, margin)

    def asks(self, topic: str) -> bool:
        subjects = self.scope.subjects
        return not self.scope.only or any(each.kind == "topic" and each.name == topic for each in subjects)


def analyse(study: Study, tally: Tally, games: int, names: list[str]) -> Results:
    keys = _keys(study, tally)

    def sample(source: int | str, key: Key) -> Sample:
        found = tally.sample(source, *key)
        return replace(found, n=games) if MEASURES[key[0]].zero_if_absent else found

    samples = [{key: sample(index, key) for key in keys} for index in range(len(study.packs))]
    asked = [key for key in study.scope.keys if key in keys]
    z = statistics.joint_z(sum(any(each[key].n >= FEWEST_GAMES for each in samples) for key in asked))
    packs = [
        _of_pack(names[index], series, samples[index], tally.counts_under(index, "length"), study.scope, z)
        for index, series in enumerate(study.packs)
    ]

    differences = {}
    for key in keys if len(packs) == 2 else []:
        first, second, paired = sample(0, key), sample(1, key), sample(PAIRED, key)
        if not (first.n and second.n and MEASURES[key[0]].compared):
            continue
        if key in asked:
            both = statistics.Overlap(sample(IN_BOTH[0], key), sample(IN_BOTH[1], key), paired)
            differences[key] = statistics.guarded_change(first, second, both, z)
        elif first.n == second.n == paired.n:
            differences[key] = statistics.mean(paired)
        else:
            differences[key] = statistics.difference(second, first)
    differing = statistics.beyond_noise({key: each for key, each in differences.items() if key not in asked})
    differing |= {key for key, each in differences.items() if key in asked and differs(each, 0)}
    plain = 0 if study.only_plain else games * study.plain_each
    return Results(games, packs, differences, differing, study.scope, plain)


def _of_pack(
    name: str, series: Series, samples: dict[Key, Sample], lengths: dict[int, int], scope: Scope, z: float
) -> PackResults:
    """`z` is for the figures that were asked about."""
    samples = {key: each for key, each in samples.items() if each.n}
    estimates = {key: _estimate(key, each) for key, each in samples.items()}
    cast, evenness = cast_of(series.game), {}
    wins: dict[Key, Estimate] = {}
    everyone: dict[str, Sequence[Any]] = {
        "place": range(series.players),
        "character": cast.names if cast else (),
    }
    for kind, whos in everyone.items():
        if any((kind, who) in samples for who in whos):
            shares = {who: samples.get((kind, who), Sample()) for who in whos}
            evenness[kind] = verdicts.evenness(shares, series.players, scope.margin)
            wins |= {(kind, who): each for who, each in evenness[kind].figures.items() if each.n}
    skill = {key: each for key, each in samples.items() if key[0] in ("rung", "bot")}
    for key, each in skill.items():
        wins[key] = statistics.rate(each.total, each.n, z=statistics.joint_z(len(skill)))
    asked = {
        key: statistics.guarded_mean(samples[key], z)
        for key in scope.keys
        if key in samples and key[0] in TRIED
    }
    rest = {key: each for key, each in estimates.items() if key[0] in TRIED and key not in asked}
    found = {key for key, each in wins.items() if differs(each, 1 / series.players)}
    found |= {key for key, each in asked.items() if differs(each, 0)} | statistics.beyond_noise(rest)
    return PackResults(name, series, estimates | wins | asked, found, lengths, evenness)


def _keys(study: Study, tally: Tally) -> list[Key]:
    """Every key that any pack measured, in the order of the report."""
    kinds = list(MEASURES)
    rungs = [(lower, upper) for lower in study.ladder for upper in study.ladder]
    keys = {key[1:] for key in tally.sampled()}
    return sorted(
        keys, key=lambda key: (kinds.index(key[0]), rungs.index(key[1]) if key[0] == "rung" else 0, key)
    )


def _estimate(key: Key, sample: Sample) -> Estimate:
    if unit(key) is Unit.SHARE:
        return statistics.rate(sample.total, sample.n)
    estimate = statistics.mean(sample)
    return replace(estimate, low=max(0.0, estimate.low)) if key[0] == "uses" else estimate
