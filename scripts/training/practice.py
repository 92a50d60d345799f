"""Games of the trained player against itself, noted down for training to learn from."""

from dataclasses import dataclass
from random import Random
from typing import Any

from bellyful.bots.learned import Fallible, whim
from bellyful.bots.lookahead import Lookahead
from bellyful.bots.simulation import chances_on
from bellyful.bots.weights import Weights
from bellyful.engine.learning.senses import Tape
from bellyful.engine.play.game import Game
from bellyful.engine.play.match import begin
from bellyful.engine.play.playout import Seated
from bellyful.engine.play.policy import Policy
from bellyful.engine.play.position import Position
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.play.spec import GameSpec
from bellyful.engine.table.chance import Rng
from bellyful.engine.table.questions import Question
from bellyful.engine.table.snapshot import copy_of
from bellyful.engine.table.table import IDLE, Table
from bellyful.lab.characters import cast_of

MOST_DECISIONS = 5000  # after which a game is scored as it stands
MOST_TRIED = 4  # of a question's options
HORIZON = 3  # decisions, for which an option is played on


@dataclass(frozen=True)
class Style:
    blur: float  # of the ratings, so that it meets tables that its best play would not
    sparring: float  # the share of games in which the heuristic has a seat
    memory: float  # the lambda of TD(lambda)
    judged: float  # the share of steps before which the table is noted
    studied: float  # the share in which the options are tried out


class _Dealt(Policy):
    """Takes any character. Left to pick, it would practise only its favourites, and never master the rest."""

    def __init__(self, player: Policy, prompt: str) -> None:
        super().__init__(player.rng)
        self._player = player
        self._prompt = prompt

    def answer(self, table: Table[Any], question: Question) -> int:
        if question.prompt == self._prompt:
            return question.options[self.rng.below(len(question.options))]
        return self._player.answer(table, question)


class Practice:
    """`choices` has a row for each question and then one for each option tried. `tables` has one for each seat."""

    def __init__(self, spec: GameSpec, weights: Weights, rng: Rng, style: Style) -> None:
        self._rng = rng
        self._chance = Random(rng.lane())
        self._style = style
        self._player = Fallible(weights.player(spec, rng.fork()), style.blur)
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
        self.decisions = self.steps = self.games = 0

    def play(self, game: Game, table: Table[Any]) -> None:
        style, chance = self._style, self._chance.random
        seated: list[Policy] = [self._player] * table.players
        if chance() < style.sparring:
            seated[self._chance.randrange(table.players)] = self._heuristic
        cast = cast_of(game)
        opening: list[Policy] = [_Dealt(each, cast.prompt) for each in seated] if cast else seated
        driver = table.driver = Seated(opening)
        table.tracking = style.studied > 0 or self._player.reads_knowledge()
        judged = []
        while table.outcome is None:
            if table.started and chance() < style.judged:
                judged.append(chances_on(table, self._scribe))
            # The setup comes only once a game, and its choices can be the weightiest.
            if chance() < style.studied * (1 if table.started else 3):
                self._study_step(game, table)
            table.advance()
            driver.policies = seated
            self.steps += 1
            if driver.decisions > MOST_DECISIONS and table.outcome is None:
                table.stop()
        table.driver = IDLE
        self.decisions += driver.decisions
        self.games += 1
        self._credit(judged, chances_on(table, None))

    def _credit(self, judged: list[list[float]], result: list[float]) -> None:
        prospects = []
        later = result
        for chances in reversed(judged):
            prospects.append(later)
            later = [
                now + self._style.memory * (then - now) for now, then in zip(chances, later, strict=True)
            ]
        for each in reversed(prospects):
            self.seats.append(len(each))
            self.prospects.extend(each)

    def _study_step(self, game: GameSetup, table: Table[Any]) -> None:
        """Play the next step on a copy, and try out the options of each question in it."""
        match = begin(game, copy_of(table), None)
        step = match.position.snapshot
        while match.position.snapshot is step and not match.over:
            question = match.position.questions[0]
            is_forced = len(question.options) == 1
            match.play(
                question.seat, question.options[0] if is_forced else self._study(match.position, question)
            )

    def _study(self, position: Position, question: Question) -> int:
        lookahead = Lookahead(position, question, self._trier, self._rng)
        tried = sorted(lookahead.prospects, key=lambda each: -each.rating - whim(self._rng))
        if self._trier.is_deferring:
            return tried[0].option
        if len(tried) > MOST_TRIED:
            tried = [*tried[: MOST_TRIED - 1], self._chance.choice(tried[MOST_TRIED - 1 :])]
        for _ in lookahead.try_out(tried):
            pass
        if tried[0].results:
            table = position.peek()
            self._scribe.before_rating(table, question)
            for prospect in tried:
                self._scribe.rate(table, question, prospect.option)
                self.results.append(prospect.chance())
            self.options.append(len(tried))
        return tried[0].option
