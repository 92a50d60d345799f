"""The trained player: one network rates a question's options, and another judges a table."""

from __future__ import annotations

import math
from typing import Any, Final, final

from mypy_extensions import i64

from bellyful.engine.learning.network import Network, zeros
from bellyful.engine.learning.senses import OPTION, OUTLOOK, OWN, QUESTION, RIVAL, Notes, Senses
from bellyful.engine.play.policy import Heuristic, Policy
from bellyful.engine.table.chance import Rng
from bellyful.engine.table.questions import Question
from bellyful.engine.table.table import Table

PER_RATING: Final = 0.004
DEFERENCE: Final = 25.0  # by how much it rates the heuristic's choice above the rest, when it defers
STAND_IN_GAP: Final = 3.0  # by how much a stand-in rates its favourite above the rest


@final
class Learned(Heuristic[Any]):
    """A point of rating is worth about PER_RATING in the chance of winning."""

    def __init__(
        self, rng: Rng, senses: Senses[Any], heuristic: Heuristic[Any], policy: Network, value: Network
    ) -> None:
        super().__init__(rng)
        self.senses = senses
        self.heuristic = heuristic
        self.choosing = Notes(policy)
        self.judging = Notes(value)
        self.foresight = senses.horizon()
        # Of the question being rated
        self.is_deferring = False
        self.situation = zeros()
        self.advice: list[float] = []  # the heuristic's rating of each option

    def before_rating(self, table: Any, question: Question) -> None:
        heuristic = self.heuristic
        heuristic.rng = self.rng
        heuristic.before_rating(table, question)
        self.advice = [heuristic.rate(table, question, option) for option in question.options]
        self.is_deferring = self.senses.defers(table)
        if self.is_deferring:
            return
        notes = self.choosing
        rival = self._look_round(table, question.seat, notes)
        notes.turn_to(QUESTION)
        notes.flag(question.prompt)
        self.senses.question(table, question, rival, notes)
        notes.end_row()
        self.situation.become(notes.sums)
        notes.turn_to(OPTION)

    def rate(self, table: Any, question: Question, option: int) -> float:
        place: i64 = 0
        while question.options[place] != option:
            place += 1
        if self.is_deferring:
            return 0.0 if self.advice[place] == max(self.advice) else -DEFERENCE
        notes = self.choosing
        notes.sums.become(self.situation)
        self._note_advice(self.advice[place], notes)
        self.senses.option(table, question, option, notes)
        return notes.output()

    def appraise(self, table: Any, seat: int) -> float:
        rival = self._look_round(table, seat, self.judging)
        lead = self.heuristic.appraise(table, seat) - self.heuristic.appraise(table, rival)
        self.judging.put("appraisal", int(8.0 * max(-4.0, min(4.0, lead))))
        return self.judging.output()

    def horizon(self) -> int:
        return self.foresight

    def reads_knowledge(self) -> bool:
        return self.heuristic.reads_knowledge()

    def _look_round(self, table: Table[Any], seat: int, notes: Notes) -> int:
        """Note all that does not depend on a question, and give the seat's chief rival."""
        senses = self.senses
        rival = senses.rival(table, seat)
        notes.sums.become(notes.network.bias)
        notes.turn_to(OWN)
        senses.player(table, seat, notes)
        notes.turn_to(RIVAL)
        senses.player(table, rival, notes)
        notes.turn_to(OUTLOOK)
        notes.put("seats_over_two", table.players - 2)
        notes.flag("several_rivals", table.players > 2)
        senses.outlook(table, seat, rival, notes)
        return rival

    def _note_advice(self, rating: float, notes: Notes) -> None:
        best = rating
        better: i64 = 0
        for other in self.advice:
            if other > rating:
                better += 1
                best = max(best, other)
        notes.flag("advised", better == 0)
        notes.flag("advised_second", better == 1)
        notes.put("advice_gap", _digits(best - rating))
        grain = self.senses.grain()
        if grain > 0.0:
            notes.put("advice_shortfall", int(min(40.0, (best - rating) / grain)))
        notes.put("advice_for" if rating > 0 else "advice_against", _digits(abs(rating)))


def _digits(size: float) -> i64:
    """How many its whole part has in binary, up to 12. Heuristics rate on scales of their own."""
    digits: i64 = 0
    while size >= 1.0 and digits < 12:
        size *= 0.5
        digits += 1
    return digits


@final
class StandIn(Heuristic[Any]):
    """A game's heuristic in the trained player's place, with ratings on that player's scale."""

    def __init__(self, policy: Policy) -> None:
        super().__init__(policy.rng)
        self.policy = policy
        self.judge: Heuristic[Any] = policy if isinstance(policy, Heuristic) else Heuristic(policy.rng)
        self.favourite = 0

    def answer(self, table: Any, question: Question) -> int:
        self.policy.rng = self.rng
        return self.policy.answer(table, question)

    def before_rating(self, table: Any, question: Question) -> None:
        self.favourite = self.answer(table, question)

    def rate(self, table: Any, question: Question, option: int) -> float:
        return 0.0 if option == self.favourite else -STAND_IN_GAP

    def appraise(self, table: Any, seat: int) -> float:
        return self.judge.appraise(table, seat)

    def horizon(self) -> int:
        return self.judge.horizon()

    def reads_knowledge(self) -> bool:
        return self.policy.reads_knowledge()


@final
class Fallible(Policy):
    """Misjudges each option a little, so it makes small mistakes often and large ones seldom."""

    def __init__(self, player: Heuristic[Any], blur: float) -> None:
        super().__init__(player.rng)
        self.player = player
        self.blur = blur

    def answer(self, table: Table[Any], question: Question) -> int:
        player = self.player
        player.rng = self.rng
        player.before_rating(table, question)
        best = -1
        best_rating = 0.0
        for option in question.options:
            rating = player.rate(table, question, option) + self.blur * whim(self.rng)
            if best < 0 or rating > best_rating:
                best = option
                best_rating = rating
        return best

    def reads_knowledge(self) -> bool:
        return self.player.reads_knowledge()


def whim(rng: Rng) -> float:
    """Gumbel noise. Added to each rating, it makes an option the best with odds of e to that rating."""
    return -math.log(-math.log(rng.fraction() + 1e-10))
