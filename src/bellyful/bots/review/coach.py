"""One seat's review, a little at a time. All that is known so far is in `Notes`, so any process can carry on.

It glances at the seat's choices, gives a verdict on the few that look costly, and then glances at everyone
else's. What all the choices were worth to those who made them, beside the trained player's, is play. The rest
of the way from an even start to the result is luck.
"""

import math
import random
from collections.abc import Callable
from time import monotonic
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from bellyful.bots.review.judging import MOST_RIVALS, MOST_SUSPECTS, Judge
from bellyful.bots.review.story import Line, Move, Story
from bellyful.engine.errors import BellyfulError
from bellyful.language.messages import tr
from bellyful.stepwise import Work

OWN, VERDICTS, OTHERS, FINISHED = range(4)
SECONDS = (5.0, 7.0, 4.0)  # for each stage. Compiled code runs out of redeals long before
LONGEST_LOOK = 2.0  # seconds, at one move
MISTAKES_SHOWN = 3

_Count = Annotated[int, Field(ge=0, le=10**6)]
_Number = Annotated[float, Field(ge=-1e6, le=1e6)]
_Size = Annotated[float, Field(ge=0, le=1e6)]
_Chance = Annotated[float, Field(ge=0, le=1)]


class _Suspect(NamedTuple):
    suspicion: _Number
    choice: _Count  # its place among the seat's
    rival: Annotated[int, Field(ge=0, lt=MOST_RIVALS)]


class _Found(NamedTuple):
    suspect: _Suspect
    chance: _Chance
    otherwise: _Chance


class _Tally(BaseModel):
    """Of the choices that have been glanced at."""

    seen: _Count = 0
    agreed: _Count = 0  # the trained player would have done the same
    worth: _Number = 0.0  # to the reviewed seat's chance of winning
    variance: _Size = 0.0

    def scaled_to(self, choices: int) -> tuple[float, float]:
        """What so many were worth, and its variance. Only what stands out from the noise is claimed."""
        scale = choices / max(1, self.seen)
        worth, variance = scale * self.worth, scale**2 * self.variance
        return worth * (1 - variance / worth**2) if worth**2 > variance else 0.0, variance


class Notes(BaseModel):
    model_config = ConfigDict(extra="forbid")

    stage: Annotated[int, Field(ge=OWN, le=FINISHED)] = OWN
    spent: _Size = 0.0  # seconds, on this stage
    own: _Tally = _Tally()
    others: _Tally = _Tally()
    suspects: Annotated[list[_Suspect], Field(max_length=MOST_SUSPECTS)] = []  # the likeliest first
    judged: _Count = 0  # of those
    found: Annotated[list[_Found], Field(max_length=MOST_SUSPECTS)] = []


class Mistake(NamedTuple):
    move: Move
    better: Line
    chance: float
    better_chance: float


class Shares(NamedTuple):
    """Each in the seat's chance of winning. The first three add up to the way from an even start to the result."""

    luck: float
    own: float  # the player's choices
    others: float  # everyone else's
    error: float  # the standard error of the luck


class Coach:
    def __init__(
        self,
        story: Story,
        seat: int,
        notes: Notes,
        is_own: Callable[[Move], bool] = lambda move: True,
        seconds: tuple[float, ...] = SECONDS,
    ) -> None:
        """`is_own` says whether a move in the seat was made by the player who is being coached."""
        self.notes = notes
        self.own: list[Move] = []
        self._others: list[Move] = []
        self._story = story
        self._seat = seat
        self._seconds = seconds
        self._judge = Judge(story.played.game)
        for move in story.moves:
            if not move.forced:
                (self.own if move.seat == seat and is_own(move) else self._others).append(move)
        for moves in (self.own, self._others):  # if time runs out, those that were seen are a fair sample
            random.Random(0).shuffle(moves)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        stage = self.notes.stage
        if stage == FINISHED:
            return 1.0
        done, total = self._count()
        return (
            stage + min(1.0, max(done / max(1, total), self.notes.spent / self._seconds[stage]))
        ) / FINISHED

    def working(self, seconds: float) -> Work[None]:
        """For about so long, or until it has finished."""
        notes, deadline = self.notes, monotonic() + seconds
        while notes.stage != FINISHED and monotonic() <= deadline:
            (done, total), left, began = self._count(), self._seconds[notes.stage] - notes.spent, monotonic()
            if done >= total or left <= 0:
                notes.stage, notes.spent = notes.stage + 1, 0.0
                continue
            if notes.stage == VERDICTS:  # the likeliest get more than an even share
                yield from self._give_verdict(min(LONGEST_LOOK, left / (1 + (total - done - 1) / 2)))
            else:
                yield from self._glance(left, total - done)
            notes.spent += monotonic() - began
            yield None

    def mistakes(self) -> list[Mistake] | None:
        """The costliest first. None until all the verdicts are in."""
        if self.notes.stage <= VERDICTS:
            return None
        costliest = sorted(self.notes.found, key=lambda found: found.chance - found.otherwise)
        return [
            Mistake(*self._named(suspect), chance, otherwise)
            for suspect, chance, otherwise in costliest[:MISTAKES_SHOWN]
        ]

    def shares(self) -> Shares | None:
        """None until it has finished."""
        notes = self.notes
        if notes.stage != FINISHED:
            return None
        own, own_variance = notes.own.scaled_to(len(self.own))
        others, others_variance = notes.others.scaled_to(len(self._others))
        way = self._story.ending()[self._seat] - 1 / self._story.played.game.players
        return Shares(way - own - others, own, others, math.sqrt(own_variance + others_variance))

    def _count(self) -> tuple[int, int]:
        """How much of this stage is done, and of how much."""
        notes = self.notes
        if notes.stage == VERDICTS:
            return notes.judged, len(notes.suspects)
        return (
            (notes.own.seen, len(self.own)) if notes.stage == OWN else (notes.others.seen, len(self._others))
        )

    def _glance(self, seconds_left: float, moves_left: int) -> Work[None]:
        notes, judge, is_own = self.notes, self._judge, self.notes.stage == OWN
        tally, moves = (notes.own, self.own) if is_own else (notes.others, self._others)
        move = moves[tally.seen]
        if rivals := judge.rivals(move):
            differing = (max(0, tally.seen - tally.agreed) + 3) / (tally.seen + 4)  # only these take any time
            seconds = min(LONGEST_LOOK, seconds_left / (1 + moves_left * differing))
            gaps = yield from judge.glance(move, rivals if is_own else rivals[:1], seconds)
            # What a rival throws away is shared among the rest. Whom they happen to pick on is luck.
            share = -1 if move.seat == self._seat else 1 / (self._story.played.game.players - 1)
            tally.worth += share * gaps[0].size
            tally.variance += share**2 * judge.variance(gaps[0])
            worst = max(_Suspect(judge.suspicion(gap), tally.seen, rival) for rival, gap in enumerate(gaps))
            if is_own and worst.suspicion > 0:
                notes.suspects = sorted([*notes.suspects, worst], reverse=True)[:MOST_SUSPECTS]
        else:
            tally.agreed += 1
        tally.seen += 1

    def _give_verdict(self, seconds: float) -> Work[None]:
        notes = self.notes
        suspect = notes.suspects[notes.judged]
        if gap := (yield from self._judge.verdict(*self._named(suspect), seconds)):
            notes.found.append(_Found(suspect, gap.chance, gap.otherwise))
        notes.judged += 1

    def _named(self, suspect: _Suspect) -> tuple[Move, Line]:
        rivals = self._judge.rivals(self.own[suspect.choice]) if suspect.choice < len(self.own) else []
        if suspect.rival >= len(rivals):
            raise foreign_notes()
        return self.own[suspect.choice], rivals[suspect.rival]


def foreign_notes() -> BellyfulError:
    return BellyfulError(tr("Those notes are not from this review. Start it again."))
