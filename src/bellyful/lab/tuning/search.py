"""The search: trials, a final between the best of them, trimming the winner's edit, and games that confirm it.

Trials go in rounds of a fixed size, so the number of workers never changes what is tried.
"""

import math
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import optuna

from bellyful.engine.errors import BellyfulError
from bellyful.lab.runner import Run
from bellyful.lab.series import Series
from bellyful.lab.statistics import FEWEST_GAMES
from bellyful.lab.tuning.aims import TRUNCATED, Aim
from bellyful.lab.tuning.candidates import Bench, Candidate, Score, Stopped, best
from bellyful.lab.tuning.cells import Space, Values
from bellyful.lab.tuning.guessing import guess
from bellyful.lab.workers import Workers

CONFIRMING = "Confirming"

ROUND = 8
GUESSES = 5
"""Of each round's trials, once there is enough to guess from."""
FINALISTS = ROUND - 1  # and the starting pack. A worker keeps a round's packs loaded, and no more.
REFINEMENTS = 2
MOST_TRIMS = 24
HOPELESS = 0.25
"""The share of truncated games, beyond what is allowed, at which a trial is cut short."""


@dataclass(frozen=True)
class Budget:
    trials: int
    games: int
    """For each trial."""
    confirming: int
    """For each of the two packs."""

    @property
    def final(self) -> int:
        return max(self.games, self.confirming // 2)


@dataclass(frozen=True)
class Found:
    start: Candidate
    tuned: Candidate
    """Both hold only the confirming games. They are one if nothing was changed."""
    tried: int
    skipped: dict[str, int]
    """How many packs could not be played, by the reason."""
    games: int
    stopped: Run
    """Its `stopped` says why, if the search or the confirming was cut short."""


class Search:
    """`progress` is told the stage, its games so far, and the most that it may take."""

    def __init__(
        self,
        series: Series,
        space: Space,
        aims: Sequence[Aim],
        budget: Budget,
        workers: Workers,
        progress: Callable[[str, int, int], None] = lambda stage, done, total: None,
    ) -> None:
        self.bench = Bench(series, space, aims, workers)
        self.budget = budget
        self.progress = progress
        self.leader: Candidate | None = None
        self.rng = np.random.default_rng(series.seed % 2**63)

    def _begin(self, stage: str, games: int) -> None:
        before = self.bench.games
        self.bench.progress = lambda done: self.progress(stage, done - before, max(games, done - before))

    def run(self) -> Found:
        bench, stopped = self.bench, Run()
        try:
            self._find()
        except Stopped as stop:
            stopped = stop.run
        except KeyboardInterrupt:
            stopped = _INTERRUPTED
        scores = self._scores()
        if not scores and not stopped.stopped:
            reason = next(each.fault for each in reversed(bench.tried.values()) if each.fault)
            raise BellyfulError(f"No pack within those ranges could be played. For one: {reason}")
        start = bench.candidate(bench.space.start).unplayed()
        winner = self._best_so_far(scores) or start
        tuned = start if winner.values == start.values else winner.unplayed()
        self._begin(CONFIRMING, (1 if tuned is start else 2) * self.budget.confirming)
        try:
            if stopped.interrupted or not stopped.stopped:
                bench.play([start, tuned], self.budget.confirming)
        except Stopped as stop:
            stopped = stop.run
        except KeyboardInterrupt:
            stopped = _INTERRUPTED
        skipped = Counter(each.fault for each in bench.tried.values() if each.fault)
        return Found(start, tuned, len(bench.tried), dict(skipped.most_common()), bench.games, stopped)

    def _best_so_far(self, scores: Sequence[Score]) -> Candidate | None:
        if self.leader and not self.leader.fault:
            return self.leader
        # A trial that was cut short may look good by luck.
        whole = [score for score in scores if score.candidate.games >= self.budget.games]
        return best(whole or scores).candidate if scores else None

    def _find(self) -> None:
        bench = self.bench
        home = bench.candidate(bench.space.home)
        self._begin("Measuring the pack", self.budget.final)
        self._try([home])
        if not home.fault and bench.score(home).inside:
            bench.play([home], self.budget.final - home.games)
            if not home.fault and bench.score(home).safe:
                return
        with _quiet():
            self._trials()
        self._begin("Comparing the best", (FINALISTS + 1) * self.budget.final)
        if scores := self._scores():
            finalists = self._final([home, *_finalists(scores)], [])
            self._trim(self._refine(finalists))

    def _scores(self) -> list[Score]:
        """A starting pack that is outside the ranges is never among them: it is played only to compare."""
        return [self.bench.score(each) for each in self.bench.tried.values() if each.games and not each.fault]

    def _try(self, candidates: Sequence[Candidate]) -> None:
        """Games that run to the backstop are the dearest, so a few of them are enough to drop a pack.

        Those few are watched, which also catches a game that has no backstop.
        """
        few = min(self.budget.games, FEWEST_GAMES)
        self.bench.play(candidates, few, watched=True)
        guard = next(aim for aim in self.bench.aims if aim.name == TRUNCATED)
        ending = [
            each
            for each in candidates
            if guard.band.outside(each.estimates([guard])[TRUNCATED,].low) < HOPELESS
        ]
        self.bench.play(ending, self.budget.games - few)

    def _trials(self) -> None:
        bench, spans = self.bench, self.bench.space.spans
        ranges = {str(n): optuna.distributions.IntDistribution(s.low, s.high) for n, s in enumerate(spans)}
        opening = ROUND * math.ceil(min(len(spans) + 2, self.budget.trials / 3) / ROUND)
        seed = int(self.rng.integers(2**32))
        sampler = optuna.samplers.TPESampler(
            seed=seed, n_startup_trials=opening, multivariate=True, constant_liar=True
        )
        study = optuna.create_study(sampler=sampler)
        packs = math.prod(span.high - span.low + 1 for span in spans)
        if packs <= self.budget.trials:
            for values in np.ndindex(*(span.high - span.low + 1 for span in spans)):
                study.enqueue_trial({str(n): s.low + values[n] for n, s in enumerate(spans)})
        total = min(packs, self.budget.trials)
        self._begin("Searching", total * self.budget.games)
        for done in range(0, total, ROUND):
            count = min(ROUND, total - done)
            if packs > total and done >= opening and (scores := self._scores()):
                guesses = [guess(bench.space, bench.aims, scores, self.rng) for _ in range(GUESSES)]
                for values in list(dict.fromkeys(guesses))[:count]:
                    study.enqueue_trial(dict(zip(ranges, values, strict=True)))
            trials = [study.ask(dict(ranges)) for _ in range(count)]
            candidates = [bench.candidate(tuple(trial.params[name] for name in ranges)) for trial in trials]
            self._try(candidates)
            for trial, candidate in zip(trials, candidates, strict=True):
                # Optuna learns nothing from a failed trial, and would go on trying its like.
                study.tell(trial, math.inf if candidate.fault else bench.score(candidate).loss)

    def _final(self, entrants: Sequence[Candidate], finalists: list[Candidate]) -> list[Candidate]:
        """Add to the finalists the entrants that last through three heats, each of twice the games."""
        bench = self.bench
        for games in (self.budget.final // 4, self.budget.final // 2, self.budget.final):
            for played in sorted({each.games for each in entrants}):
                bench.play([each for each in entrants if each.games == played], games - played)
            entrants = [each for each in entrants if not each.fault]
            scores = [bench.score(each) for each in [*entrants, *finalists] if each.games]
            if not scores:
                return []
            nearest = min(scores, key=lambda score: score.miss)
            entrants = [each for each in entrants if _in_the_running(bench.score(each), nearest)]
        finalists = [*finalists, *entrants]
        while finalists := [each for each in finalists if not each.fault]:
            # The pick of many has had luck on its side, so it must keep its lead through as many games again.
            leader = best([bench.score(each) for each in finalists]).candidate
            if leader.games >= 2 * self.budget.final:
                self.leader = leader
                break
            bench.play([leader], 2 * self.budget.final - leader.games)
        return finalists

    def _refine(self, finalists: list[Candidate]) -> list[Candidate]:
        """A final measures far better than the trials did, so it is worth guessing again from it."""
        bench = self.bench
        for _ in range(REFINEMENTS):
            if self.leader is None or self.leader.fault or bench.score(self.leader).safe:
                break
            guesses = dict.fromkeys(
                guess(bench.space, bench.aims, self._scores(), self.rng) for _ in range(ROUND)
            )
            self._begin("Refining", len(guesses) * self.budget.final)
            finalists = self._challenge(list(guesses), finalists)
        return finalists

    def _challenge(self, packs: Sequence[Values], finalists: list[Candidate]) -> list[Candidate]:
        bench = self.bench
        assert self.leader is not None
        entrants = [each for each in map(bench.candidate, packs) if each not in finalists]
        self._try([each for each in entrants if not each.games])
        leading = bench.score(self.leader)
        hopeful = [
            each for each in entrants if not each.fault and _in_the_running(bench.score(each), leading)
        ]
        return self._final(hopeful, finalists)

    def _trim(self, finalists: list[Candidate]) -> None:
        bench = self.bench
        seen = {each.values for each in finalists}
        left = MOST_TRIMS
        while self.leader and not self.leader.fault and left > 0:
            smaller = [each for each in _smaller(self.leader.values, bench.space.home) if each not in seen]
            if not smaller:
                return
            entrants = smaller[: min(left, ROUND)]
            seen.update(entrants)
            left -= len(entrants)
            self._begin("Trimming the edit", len(entrants) * self.budget.final)
            finalists = self._challenge(entrants, finalists)


_INTERRUPTED = Run(stopped="it was interrupted", interrupted=True)


def _in_the_running(score: Score, nearest: Score) -> bool:
    return score.inside or not score.is_behind(nearest)


def _finalists(scores: Sequence[Score]) -> list[Candidate]:
    """The smallest edits that look to meet the aims, and then the nearest misses."""
    inside = sorted((score for score in scores if score.inside), key=lambda score: score.candidate.size)
    ranked = [*inside[: FINALISTS // 2], *sorted(scores, key=lambda score: score.loss + score.noise)]
    return list({score.candidate.values: score.candidate for score in ranked}.values())[:FINALISTS]


def _smaller(values: Values, home: Values) -> list[Values]:
    """One changed cell put back, or else moved halfway back, or one step. The least changed cells come first."""
    changed = sorted(
        (n for n in range(len(home)) if values[n] != home[n]), key=lambda n: abs(values[n] - home[n])
    )
    moves = [
        *((n, home[n]) for n in changed),
        *((n, home[n] + int((values[n] - home[n]) / 2)) for n in changed),
        *((n, values[n] + (1 if home[n] > values[n] else -1)) for n in changed),
    ]
    return list(dict.fromkeys((*values[:n], value, *values[n + 1 :]) for n, value in moves))


@contextmanager
def _quiet() -> Iterator[None]:
    before = optuna.logging.get_verbosity()
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    try:
        with warnings.catch_warnings(action="ignore", category=optuna.exceptions.ExperimentalWarning):
            yield
    finally:
        optuna.logging.set_verbosity(before)
