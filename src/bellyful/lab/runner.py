"""Run numbered games in short batches, and add them up in order.

A game depends only on its number, so the total is the same however the games are shared out, and a run that
is stopped after N games has exactly the result of a run of N games.
"""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

from bellyful.bots.trained import unwarned
from bellyful.lab.seating import BotFailed
from bellyful.lab.tally import Tally
from bellyful.lab.workers import Workers, WorkersLost

# Compiled code delays signals, and the progress bar moves by the batch.
BATCH_SECONDS = 0.2
MOST_LOOK_AHEAD = 20


class Experiment(Protocol):
    """It must pickle, and hold all that it needs: a worker may be on another machine."""

    def prepare(self) -> None:
        """Load whatever playing needs, so that it is not timed."""

    def play(self, numbers: range) -> Tally: ...


@dataclass(frozen=True)
class Run:
    games: int = 0
    tally: Tally = field(default_factory=Tally)
    seconds: float = 0.0
    stopped: str | None = None
    """Why there are fewer games than were asked for."""
    interrupted: bool = False


@dataclass(frozen=True)
class _Batch:
    games: int
    tally: Tally
    seconds: float


def _play(experiment: Experiment, numbers: range) -> _Batch:
    experiment.prepare()
    started = time.perf_counter()
    with unwarned():
        tally = experiment.play(numbers)
    return _Batch(len(numbers), tally, time.perf_counter() - started)


def run(
    experiment: Experiment,
    games: int,
    workers: Workers,
    progress: Callable[[int], None] = lambda done: None,
    step: int = 1,
    keep: Callable[[Tally], None] = lambda batch: None,
) -> Run:
    """Each batch is a multiple of `step` games, as `games` must be. `keep` is given each, in order."""
    done = Run()
    under_way: deque[Callable[[], _Batch]] = deque()
    handed_out = 0
    size = 1
    busy = started = slowest = 0.0
    try:
        while done.games < games:
            # Where a few batches are far slower than the rest, the other workers need more to go on with.
            usual = max(BATCH_SECONDS, step * busy / max(1, done.games))
            room = workers.room() * min(MOST_LOOK_AHEAD, max(1, int(slowest / usual / 2)))
            while handed_out < games and len(under_way) < room:
                # Smaller towards the end, so that the workers finish together.
                count = step * max(1, min(size, (games - handed_out) // room) // step)
                under_way.append(
                    workers.submit(partial(_play, experiment, range(handed_out, handed_out + count)))
                )
                handed_out += count
            batch = under_way.popleft()()
            now = time.perf_counter()
            started = started or now - batch.seconds
            busy += batch.seconds
            slowest = max(slowest, batch.seconds)
            keep(batch.tally)
            # One assignment, so that Ctrl-C never finds half a batch added.
            done = Run(done.games + batch.games, done.tally + batch.tally, now - started)
            size = max(1, min(4 * done.games, int(BATCH_SECONDS * done.games / max(busy, 1e-9))))
            progress(done.games)
    except KeyboardInterrupt:
        return replace(done, stopped="it was interrupted", interrupted=True)
    except (WorkersLost, BotFailed) as lost:
        return replace(done, stopped=str(lost))
    return done
