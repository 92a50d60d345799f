"""Games of the trained player against itself, noted down for training to learn from."""

from random import Random
from typing import Any

from bellyful.bots.learned import Fallible, whim
from bellyful.bots.lookahead import Lookahead
from bellyful.bots.simulation import chances_on
from bellyful.bots.weights import Weights
from bellyful.engine.learning.senses import Tape
from bellyful.engine.play.match import begin
from bellyful.engine.play.playout import Seated
from bellyful.engine.play.position import Position
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.play.spec import GameSpec
from bellyful.engine.table.chance import Rng
from bellyful.engine.table.questions import Question
from bellyful.engine.table.snapshot import copy_of
from bellyful.engine.table.table import IDLE, Table

MOST_DECISIONS = 5000  # after which a game is scored as it stands
MOST_TRIED = 4  # of a question's options
REDEALS = 1
HORIZON = 2
STUDIED = 0.25
SPAR = 0.0


class Practice:
    def __init__(self, spec: GameSpec, weights: Weights, rng: Rng, blur: float, memory: float) -> None:
        self._rng = rng
        self._chance = Random(rng.lane())
        self._memory = memory
        self._player = weights.player(spec, rng.fork())
        self._policy = Fallible(self._player, blur)
        self._heuristic = spec.heuristic(rng.fork())
        self._trier = weights.player(spec, rng.fork())
        self._trier.foresight = HORIZON
        self._scribe = weights.player(spec, rng.fork())
        self.choices = self._scribe.choosing.tape = Tape()
        self.options: list[int] = []  # for each question, how many were tried
        self.results: list[float] = []  # for each of those, the chooser's chance after it
        self.tables = self._scribe.judging.tape = Tape()
        self.seats: list[int] = []  # for each table, how many
        self.prospects: list[float] = []  # for each of those, what its chance should have been
        self.longest = 0
        self.decisions = 0

    def play(self, game: GameSetup, table: Table[Any]) -> None:
        seated = [self._policy] * table.players
        if self._chance.random() < SPAR:
            seated[self._chance.randrange(table.players)] = self._heuristic
        driver = table.driver = Seated(seated)
        chances = []
        while table.outcome is None:
            if table.started:
                chances.append(self._judge(table))
            if self._chance.random() < STUDIED:
                self._study_step(game, table)
            table.advance()
            if driver.decisions > MOST_DECISIONS and table.outcome is None:
                table.stop()
        table.driver = IDLE
        self.longest = max(self.longest, table.turn)
        self.decisions += driver.decisions
        self._credit(chances, chances_on(table, None))

    def _judge(self, table: Table[Any]) -> list[float]:
        import math
        s = []
        for seat in range(table.players):
            s.append(math.exp(self._scribe.appraise(table, seat)))
            self.tables.end_row()
        self.seats.append(table.players)
        t = sum(s)
        return [x / t for x in s]

    def _credit(self, chances: list[list[float]], result: list[float]) -> None:
        """TD(lambda): a table's chances should be the next one's, and by the share `memory` those of later ones."""
        prospects = []
        later = result
        for judged in reversed(chances):
            prospects.append(later)
            later = [now + self._memory * (then - now) for now, then in zip(judged, later, strict=True)]
        for each in reversed(prospects):
            self.prospects.extend(each)

    def _study_step(self, game: GameSetup, table: Table[Any]) -> None:
        """Play the next step on a copy, and try out the options of each question in it."""
        match = begin(game, copy_of(table), None)
        step = match.position.snapshot
        while match.position.snapshot is step and not match.over:
            question = match.position.questions[0]
            option = question.options[0]
            if len(question.options) > 1:
                option = self._study(match.position, question)
            match.play(question.seat, option)

    def _study(self, position: Position, question: Question) -> int:
        lookahead = Lookahead(position, question, self._trier, self._rng)
        tried = sorted(lookahead.prospects, key=lambda each: -each.rating - whim(self._rng))
        chosen = tried[0].option
        if len(tried) > MOST_TRIED:
            tried = [*tried[:MOST_TRIED - 1], self._chance.choice(tried[MOST_TRIED - 1:])]
        for _ in range(REDEALS):
            for _ in lookahead.try_out(tried):
                pass
        if tried[0].results:
            table = position.peek()
            self._scribe.before_rating(table, question)
            self.choices.end_row()
            for prospect in tried:
                self._scribe.rate(table, question, prospect.option)
                self.choices.end_row()
                self.results.append(prospect.chance())
            self.options.append(len(tried))
        return chosen
