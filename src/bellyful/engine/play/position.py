"""Stopping straight-line rules at a question: a snapshot, the answers since, and a re-run to that question."""

from __future__ import annotations

from typing import Any, Final, final

from bellyful.engine.table.chance import Rng
from bellyful.engine.table.events import Event
from bellyful.engine.table.progress import TIME_CALLED, Ending, Outcome
from bellyful.engine.table.questions import Question
from bellyful.engine.table.redeal import redeal
from bellyful.engine.table.snapshot import Snapshot, copy_of
from bellyful.engine.table.table import IDLE, Driver, Table

NEVER: Final = 1 << 60  # more events than any match has


class Suspend(Exception):
    """Unwinds the rules at a question that has no answer yet."""


@final
class Answer:
    """An answer, given when the step had told `told` events."""

    def __init__(self, seat: int, option: int, told: int) -> None:
        self.seat = seat
        self.option = option
        self.told = told


@final
class Redeal:
    """A resample for one viewer, made when the step had told `told` events."""

    def __init__(self, viewer: int, rng: Rng, told: int) -> None:
        self.viewer = viewer
        self.rng = rng
        self.told = told


@final
class Position:
    """A moment of a match. It never changes, so clones share it.

    Unless its table has been lent, the next position takes that table over, and this one makes another if asked.
    """

    def __init__(self, snapshot: Snapshot, answers: list[Answer], redeals: list[Redeal]) -> None:
        self.snapshot = snapshot  # at the start of the current step
        self.answers = answers
        self.redeals = redeals
        self.outcome = snapshot.outcome
        self.lent = False
        self._table: Table[Any] | None = None
        self.told = 0
        self.questions: list[Question] = []
        self.in_secret = False
        self.reveals = 0  # secret blocks completed in this step

    @property
    def table(self) -> Table[Any]:
        """The table at the open questions. It will never change."""
        self.lent = True
        return self.peek()

    def peek(self) -> Table[Any]:
        """The table at the open questions, good only until the next move."""
        table = self._table
        if table is None:
            if len(self.questions) == 0:
                table = self.snapshot.table()
            else:
                table = Rerun(self.told, False).run(self.snapshot, self.answers, self.redeals).peek()
            self._table = table
        return table

    def give_up_table(self) -> Table[Any] | None:
        if self.lent:
            return None
        table = self._table
        self._table = None
        return table

    def question_for(self, seat: int) -> Question | None:
        for question in self.questions:
            if question.seat == seat:
                return question
        return None

    def waiting(self) -> list[int]:
        return [question.seat for question in self.questions]

    def settled(self) -> list[Answer]:
        """The answers that came before the last event."""
        return [answer for answer in self.answers if answer.told < self.told]

    def redeal_due(self, table: Table[Any], told: int) -> None:
        """In a re-run, make the redeals that belong after this many events."""
        for entry in self.redeals:
            if entry.told == told:
                redeal(table, entry.viewer, entry.rng.copy())

    def before(self, answer: Answer) -> Position:
        """The position at which one of these answers was given."""
        return Rerun(0, False).run(self.snapshot, self.answers[: self.answers.index(answer)], self.redeals)

    def unshown(self, seat: int) -> list[Answer]:
        """The seat's answers since the last event."""
        return [answer for answer in self.answers if answer.told == self.told and answer.seat == seat]


@final
class Rerun(Driver):
    """Runs the rules through a position's answers and on to the next open questions.

    It collects the events after the first `heard`, and when `filmed` a snapshot after those from
    `film_from` up to `film_until`. Once it has `most` events it begins no other step, and asks nothing. With
    `last` events it goes no further even within a step.
    """

    def __init__(self, heard: int, filmed: bool) -> None:
        self.heard = heard
        self.filmed = filmed
        self.film_from = 0
        self.film_until = NEVER
        self.most = NEVER
        self.last = NEVER
        self.stopped_for = TIME_CALLED
        self.events: list[Event] = []
        self.shots: list[Snapshot] = []
        self.position: Position
        self.unused: list[Answer] = []

    def run(
        self,
        snapshot: Snapshot,
        answers: list[Answer],
        redeals: list[Redeal],
        spare: Table[Any] | None = None,
    ) -> Position:
        position = self.position = Position(snapshot, answers, redeals)
        table = snapshot.table(spare)
        table.driver = self
        table.watched = True
        self.unused = answers.copy()
        position.redeal_due(table, 0)
        while table.outcome is None and len(self.events) < self.most and self._completes_step(table):
            if len(position.answers) > 0 and position.answers[-1].told == position.told:
                raise RuntimeError("the rules ended a step without telling what came of an answer")
            position = self.position = Position(Snapshot(table, position.snapshot), [], [])
            self.heard = 0
        table.driver = IDLE
        position._table = table
        return position

    def _completes_step(self, table: Table[Any]) -> bool:
        completed = True
        try:
            table.advance()
        except Suspend:
            completed = False
        if len(table.untold) > 0:
            raise RuntimeError("the rules moved or showed a card without telling of it")
        return completed

    def answer(self, table: Table[Any], question: Question) -> int:
        for place in range(len(self.unused)):
            if self.unused[place].seat == question.seat:
                return self.unused.pop(place).option
        if len(question.options) == 0:
            raise RuntimeError(f"the rules asked {question.prompt!r} with no options")
        position = self.position
        if position.question_for(question.seat) is None:
            question.options = sorted(question.options)
            position.questions.append(question)
        if not table.in_secret:
            raise Suspend
        # A stand-in answer lets the block go on to the other seats. Nothing acts on it.
        position.in_secret = True
        return question.options[0]

    def reveal(self, table: Table[Any]) -> None:
        if len(self.position.questions) > 0:
            raise Suspend
        self.position.reveals += 1

    def hear(self, table: Table[Any], event: Event) -> None:
        if table.in_secret:
            raise RuntimeError("the rules told of something inside a secret block")
        self.position.told += 1
        if self.position.told > self.heard:
            outcome = table.outcome
            if outcome is not None and table.ending == TIME_CALLED.id:
                table.ending = self.stopped_for.id
                table.outcome = Outcome(outcome.winners, self.stopped_for.reason, outcome.truncated)
            if self.filmed and self.film_from <= len(self.events) < self.film_until:
                self.shots.append(Snapshot(table, self.shots[-1] if self.shots else self.position.snapshot))
            self.events.append(event)
        self.position.redeal_due(table, self.position.told)
        if len(self.events) == self.last and table.outcome is None:
            raise Suspend

    def play(self, position: Position, seat: int, option: int) -> Position:
        answers = position.answers.copy()
        answers.append(Answer(seat, option, position.told))
        return self.run(position.snapshot, answers, position.redeals, position.give_up_table())

    def stop(self, position: Position, ending: Ending) -> Position:
        """End the game where it stands."""
        self.stopped_for = ending
        table = copy_of(position.peek())
        self.position = Position(position.snapshot, [], [])
        self.heard = 0
        table.driver = self
        table.watched = True
        table.stop()
        return Position(Snapshot(table, position.snapshot), [], [])
