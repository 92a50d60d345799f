"""The packs that the search has tried, what their games showed, and which of them is best."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bellyful.engine.errors import BellyfulError
from bellyful.lab import runner
from bellyful.lab.series import Series
from bellyful.lab.statistics import FEWEST_GAMES, Estimate, Z
from bellyful.lab.tally import Key, Sample
from bellyful.lab.tuning.aims import TRUNCATED, Aim
from bellyful.lab.tuning.cells import Space, Values
from bellyful.lab.tuning.playing import FAILED, Round
from bellyful.lab.workers import Workers
from bellyful.packs.setups import setup_failures

# The search steers for the inner half of each band, since a figure at its edge could never be confirmed.
INNER = 0.5
# What the first changed cell costs, and the most that any edit does, in steps of missing a band. The second is
# less than INNER, so that no saving of edits can make up for a missed aim.
EDIT_COST, MOST_EDIT_COST = 0.04, 0.3
# A pack is expected to be confirmed if its intervals are inside their bands when widened by this.
SAFETY = 1.25


class Stopped(Exception):
    def __init__(self, run: runner.Run) -> None:
        self.run = run


@dataclass(eq=False)
class Candidate:
    values: Values
    size: float
    series: Series
    fault: str | None = None
    """Why it cannot be played."""
    games: int = 0
    samples: dict[Key, Sample] = field(default_factory=dict)

    def estimates(self, aims: Sequence[Aim]) -> dict[Key, Estimate]:
        return {key: each for aim in aims for key, each in aim.estimates(self.samples).items()}

    def error(self, key: Key) -> float:
        sample = self.samples.get(key, Sample())
        return math.sqrt(sample.variance / max(1, sample.n))

    def unplayed(self) -> "Candidate":
        return replace(self, games=0, samples={})


def excess(aim: Aim, value: float) -> float:
    """How far a figure is from the inner part of its band, in steps."""
    return max(0.0, aim.band.outside(value) / aim.band.scale + INNER)


def edit_cost(size: Any) -> Any:
    """Of one size, or of an array of them."""
    return EDIT_COST * size / (1 + size * EDIT_COST / MOST_EDIT_COST)


def _is_safe(aim: Aim, estimate: Estimate) -> bool:
    if estimate.n < FEWEST_GAMES:
        return False
    if aim.is_guard and not estimate.value:
        return True
    ends = (estimate.value + SAFETY * (end - estimate.value) for end in (estimate.low, estimate.high))
    return all(aim.band.outside(end) <= 0 for end in ends)


@dataclass(frozen=True)
class Score:
    candidate: Candidate
    miss: float
    """The distance from the inner part of every band."""
    noise: float
    """The standard error of that."""
    inside: bool
    safe: bool
    """Whether it can be expected to be confirmed."""

    @classmethod
    def of(cls, candidate: Candidate, aims: Sequence[Aim]) -> "Score":
        estimates = candidate.estimates(aims)
        figures = [(aim, estimates[key]) for aim in aims for key in aim.figures]
        gaps = [excess(aim, each.value) for aim, each in figures]
        errors = [candidate.error(key) / aim.band.scale for aim in aims for key in aim.figures]
        miss = math.hypot(*gaps)
        noise = math.hypot(*(gap * error for gap, error in zip(gaps, errors, strict=True))) / (miss or 1)
        inside = all(aim.band.outside(each.value) <= 0 for aim, each in figures)
        safe = all(_is_safe(aim, each) for aim, each in figures)
        return cls(candidate, miss, noise, inside, safe)

    @property
    def loss(self) -> float:
        return self.miss + float(edit_cost(self.candidate.size))

    def is_behind(self, other: "Score") -> bool:
        """Beyond noise."""
        return self.miss - other.miss > Z * math.hypot(self.noise, other.noise)


def best(scores: Sequence[Score]) -> Score:
    """The smallest edit that is safe. If none even looks to meet the aims, an edit must help beyond noise."""
    nearest = min(scores, key=lambda score: score.loss)
    good = [score for score in scores if score.safe]
    if not good and nearest.inside:
        return nearest
    good = good or [score for score in scores if not score.is_behind(nearest)]
    return min(good, key=lambda score: (score.candidate.size, score.miss))


class Bench:
    """Plays candidates. Every game has a number of its own, so no two packs or stages share a seed."""

    def __init__(
        self,
        series: Series,
        space: Space,
        aims: Sequence[Aim],
        workers: Workers,
    ) -> None:
        self.series, self.space, self.aims = series, space, aims
        self.workers = workers
        self.progress: Callable[[int], None] = lambda games: None
        self.tried: dict[Values, Candidate] = {}
        self.games = 0
        self._numbers = 0
        self._failed_already = setup_failures(series.game.spec, series.game.pack)

    def candidate(self, values: Values) -> Candidate:
        if values not in self.tried:
            series = self.space.series(self.series, values)
            self.tried[values] = Candidate(values, self.space.size(values), series, self._fault(series))
        return self.tried[values]

    def _fault(self, series: Series) -> str | None:
        """A tuned pack must pass every check that the starting pack does, at any player count."""
        try:
            failures = setup_failures(series.game.spec, series.game.pack)
        except BellyfulError as error:
            return " ".join(str(error).split())
        return next((each for each in failures if each not in self._failed_already), None)

    def score(self, candidate: Candidate) -> Score:
        return Score.of(candidate, self.aims)

    def play(self, candidates: Sequence[Candidate], games: int, watched: bool = False) -> None:
        """That many more games for each that can be played. Raises Stopped, having kept what was finished."""
        playing = list({each.values: each for each in candidates if not each.fault}.values())
        if not playing or games <= 0:
            return
        figures = tuple(key for aim in self.aims for key in aim.figures)
        watched = watched or any(key[0] == "metric" for key in figures)
        played = Round(tuple(each.series for each in playing), games, self._numbers, figures, watched)
        total = len(playing) * games
        self._numbers += total
        run = runner.run(played, total, self.workers, lambda done: self.progress(self.games + done))
        self.games += run.games
        for index, candidate in enumerate(playing):
            if failures := run.tally.counts_under(index, FAILED):
                # Which of its other games were played depends on the batches, so none of them count.
                candidate.fault, candidate.games, candidate.samples = min(failures)[1], 0, {}
                continue
            candidate.games += run.tally.sample(index, TRUNCATED).n
            for key in figures:
                old, new = candidate.samples.get(key, Sample()), run.tally.sample(index, *key)
                candidate.samples[key] = Sample(
                    old.n + new.n, old.total + new.total, old.squares + new.squares
                )
        if run.stopped:
            raise Stopped(run)
