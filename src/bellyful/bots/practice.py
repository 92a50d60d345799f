"""Games of the trained player against itself, noted down for training to learn from."""

from __future__ import annotations

import math
from typing import Any, Final, final

from bellyful.bots.learned import Learned, whim
from bellyful.bots.simulation import chances_on
from bellyful.engine.learning.senses import Tape
from bellyful.engine.table.questions import Question
from bellyful.engine.table.table import IDLE, Driver, Table

MOST_DECISIONS: Final = 5000  # after which a game is scored as it stands


@final
class Practice(Driver):
    """`choices` has a row for each question and then one for each of its options. `tables` has one for each seat,
    before each step. A step is credited with the chances after it, and by the share `memory` with later ones.
    """

    def __init__(self, player: Learned, blur: float, memory: float) -> None:
        self.player = player
        self.blur = blur
        self.memory = memory
        self.choices = player.choosing.tape = Tape()
        self.tables = player.judging.tape = Tape()
        self.longest = 0  # game, in turns
        # For each question
        self.options: list[int] = []  # how many
        self.taken: list[int] = []  # the place of the one that was
        self.likelihoods: list[float] = []  # the logarithm of the chance of that
        self.gains: list[float] = []  # in the chooser's chance of winning
        # For each step
        self.seats: list[int] = []  # how many
        self.prospects: list[float] = []  # for each of them, what its chance should have been
        self._choosers: list[int] = []  # in the current step

    def play(self, table: Table[Any]) -> None:
        table.driver = self
        table.tracking = self.player.reads_knowledge()
        chances = [[1.0 / table.players] * table.players]
        choosers: list[list[int]] = []
        most = len(self.options) + MOST_DECISIONS
        while table.outcome is None:
            self._choosers = []
            table.advance()
            choosers.append(self._choosers)
            if table.outcome is None and len(self.options) > most:
                table.stop()
            chances.append(self._judge(table))
        table.driver = IDLE
        self.longest = max(self.longest, table.turn)
        self._credit(chances, choosers)

    def _judge(self, table: Table[Any]) -> list[float]:
        if table.outcome is not None:
            return chances_on(table, None)
        strengths: list[float] = []
        for seat in range(table.players):
            strengths.append(self.player.appraise(table, seat))
            self.tables.end_row()
        self.seats.append(table.players)
        total = _log_sum(strengths)
        return [math.exp(strength - total) for strength in strengths]

    def _credit(self, chances: list[list[float]], choosers: list[list[int]]) -> None:
        """TD(lambda), from the last step back."""
        gains: list[float] = []
        prospects: list[float] = []
        later = chances[-1].copy()
        for step in range(len(choosers) - 1, -1, -1):
            before = chances[step]
            for seat in reversed(choosers[step]):
                gains.append(later[seat] - before[seat])
            for seat in range(len(later) - 1, -1, -1):
                if step > 0:
                    prospects.append(later[seat])
                later[seat] = self.memory * later[seat] + (1.0 - self.memory) * before[seat]
        gains.reverse()
        prospects.reverse()
        self.gains.extend(gains)
        self.prospects.extend(prospects)

    def answer(self, table: Table[Any], question: Question) -> int:
        options = question.options
        if len(options) == 1:
            return options[0]
        player = self.player
        player.before_rating(table, question)
        self.choices.end_row()
        ratings: list[float] = []
        taken = 0
        best = -math.inf
        for place in range(len(options)):
            rating = player.rate(table, question, options[place])
            self.choices.end_row()
            ratings.append(rating)
            rating += self.blur * whim(player.rng)
            if rating > best:
                taken = place
                best = rating
        self.options.append(len(options))
        self.taken.append(taken)
        self.likelihoods.append(ratings[taken] - _log_sum(ratings))
        self._choosers.append(question.seat)
        return options[taken]


def _log_sum(ratings: list[float]) -> float:
    """Of their exponentials."""
    best = ratings[0]
    for rating in ratings:
        best = max(best, rating)
    total = 0.0
    for rating in ratings:
        total += math.exp(rating - best)
    return best + math.log(total)
