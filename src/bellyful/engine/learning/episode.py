"""A game for learners to step through: it makes no events unless asked to, and its bots answer inside the rules."""

from __future__ import annotations

from typing import Any, final

from greenlet import getcurrent, greenlet

from bellyful.engine.learning.observation import Encoder, encoder_of
from bellyful.engine.play.policy import Policy
from bellyful.engine.play.position import Position
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.table.chance import seeded
from bellyful.engine.table.events import Event
from bellyful.engine.table.progress import Outcome
from bellyful.engine.table.questions import Question
from bellyful.engine.table.table import IDLE, Driver, Table, includes


@final
class Episode:
    """Stops at each question for a seat with no policy. Seats that choose at once are asked one after another.

    The rules wait at the question in a greenlet. Copying the table and re-running the step, as a match does, costs
    several times as much once a batch of tables outgrows the cache. `game.start(seed)` and the moves give the match,
    and so do the match that stands at `start`, if there is one, and the moves.
    """

    def __init__(self, game: GameSetup, seed: int, policies: list[Policy | None], skips_forced: bool) -> None:
        self.game = game
        self.seed = seed
        self.policies = policies
        self.skips_forced = skips_forced
        self.encoder: Encoder = encoder_of(game)
        self.row_size = self.encoder.size  # larger if its owner adds to each observation
        self.start: Position | None = None  # in place of the seed's deal
        self.events: list[Event] | None = None  # given a list, `run` fills it with all that follows the start
        self.seats: list[int] = []
        self.options: list[int] = []
        self.question: Question | None = None
        self.seat = -1  # who is asked
        self.outcome: Outcome | None = None
        self._run: _Run
        self._resume: Any = None

    def run(self) -> None:
        """Play from the start through the moves so far, and on to the next open question."""
        if self.events is not None:
            self.events = []
        self._run = _Run(self)
        self._resume = greenlet(self._run.play).switch
        self._go_on()

    def play(self, option: int) -> bool:
        """Answer the open question. False, with nothing changed, if the option is not on offer."""
        question = self.question
        if question is None or not includes(question.options, option):
            return False
        self.seats.append(question.seat)
        self.options.append(option)
        if getcurrent() is self._run.caller:
            self._go_on()
        else:
            self.run()  # a greenlet cannot move to another thread
        return True

    def observe(self, seat: int, observations: bytearray, masks: bytearray, row: int) -> None:
        """Write what the seat knows, and what it may do, into that row of two zeroed buffers."""
        encoder, run = self.encoder, self._run
        question = self.question if seat == self.seat else None
        encoder.write(run.table, seat, question, self.chosen(seat), observations, row * self.row_size)
        if question is not None:
            start = row * encoder.actions
            for option in question.options:
                masks[start + option] = 1

    @property
    def table(self) -> Table[Any]:
        """Secrets and all, and good only until the next move."""
        return self._run.table

    def chosen(self, seat: int) -> list[int]:
        """The seat's answers in the current step, oldest first."""
        run = self._run
        chosen = [self.options[at] for at in range(run.first, len(self.seats)) if self.seats[at] == seat]
        if run.start is None:
            return chosen
        return [answer.option for answer in run.start.answers if answer.seat == seat] + chosen

    def _go_on(self) -> None:
        self.question = None  # and it stays so if the rules are interrupted
        question: Question | None = self._resume()
        self.question = question
        self.seat = -1 if question is None else question.seat
        self.outcome = self._run.table.outcome


@final
class _Run(Driver):
    """What runs in the greenlet. It must not refer to its episode: a waiting greenlet in a cycle is never freed."""

    def __init__(self, episode: Episode) -> None:
        start = episode.start
        self.start = start  # until its step is over
        self.table = episode.game.new_table(seeded(episode.seed)) if start is None else start.snapshot.table()
        self._given = [] if start is None else start.answers.copy()
        self._told = 0
        self._events = episode.events
        self.caller: Any = getcurrent()
        self.first = 0  # of the moves in the current step
        self._next = 0
        self._wait: Any = self.caller.switch
        self._policies = episode.policies
        self._skips_forced = episode.skips_forced
        self._seats = episode.seats
        self._options = episode.options

    def play(self) -> None:
        table = self.table
        table.driver = self
        try:
            if self.start is not None:
                table.watched = True  # a resample's redeal is due after a count of events
                self.start.redeal_due(table, 0)
                table.advance()
                self.first = self._next
                self.start = None
            table.watched = self._events is not None
            while table.outcome is None:
                table.advance()
                self.first = self._next
        finally:
            table.driver = IDLE

    def hear(self, table: Table[Any], event: Event) -> None:
        start = self.start
        self._told += 1
        if self._events is not None and (start is None or self._told > start.told):
            self._events.append(event)
        if start is not None:
            start.redeal_due(table, self._told)

    def answer(self, table: Table[Any], question: Question) -> int:
        for place in range(len(self._given)):  # by seat, as a secret block is answered in any order
            if self._given[place].seat == question.seat:
                return self._given.pop(place).option
        if self._next == len(self._options):
            policy = self._policies[question.seat]
            if len(question.options) == 1 and (self._skips_forced or policy is not None):
                self._note(question.seat, question.options[0])
            elif policy is not None:
                self._note(question.seat, policy.answer(table, question))
            else:
                self._wait(question)
        self._next += 1
        return self._options[self._next - 1]

    def _note(self, seat: int, option: int) -> None:
        self._seats.append(seat)
        self._options.append(option)
