"""One play of a game, a question at a time."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any, Final, cast, final

from bellyful.engine.errors import BellyfulError, IllegalMove
from bellyful.engine.play import shapes
from bellyful.engine.play.asks import Ask
from bellyful.engine.play.frames import Frame
from bellyful.engine.play.freezing import freeze_event, freeze_position, thaw_event, thaw_position
from bellyful.engine.play.handovers import Handover, names_then
from bellyful.engine.play.position import NEVER, Position, Rerun
from bellyful.engine.play.resample import resample
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.records.writing import write_record
from bellyful.engine.table.cards import NOBODY, only
from bellyful.engine.table.chance import seed_or_fresh, seeded
from bellyful.engine.table.events import Event
from bellyful.engine.table.progress import RAN_ON, TIME_CALLED, Ending, Outcome
from bellyful.engine.table.questions import Question
from bellyful.engine.table.snapshot import Snapshot
from bellyful.engine.table.table import Table
from bellyful.language.catalogues import ENGLISH, speaking
from bellyful.language.messages import tr

STOP: Final = -1
"""The seat of the move that calls time. Its option is the same at a question, and after a halt the number of events."""
CUT_OFF: Final = -2
"""The seat of the move that ends a match which ran on for too long. Its option is the number of events."""


@final
class Mark:
    """A moment of a match, for `Match.at`. Its size does not grow with the match's length."""

    def __init__(self, match: Match) -> None:
        self.position = match.position
        self.moves = len(match.moves)
        self.in_step = match.moves[self.moves - len(match.position.answers) :]  # Back can take these out
        self.events = len(match.events)
        self.surprises = match.surprises


@final
class Match:
    """Made by `Game.start`. The members above the line marked "Internal" are public."""

    def __init__(self, game: GameSetup, position: Position, seed: int | None) -> None:
        self.game = game
        self.position = position
        self.seed = seed  # None if the match cannot be played again from its start, as after a resample
        self.moves: list[tuple[int, int]] = []
        self.events: list[Event] = []
        self.handovers: list[Handover] = []  # replaced, never changed, so clones share it
        self.surprises = 0
        self.filmed = False
        self.pause_at = NEVER  # with so many events no further step is begun, until `go_on`
        self.halt_at = NEVER  # with so many events it halts in mid-step, and can then only be stopped
        self._film_from = 0
        self._film_until = NEVER
        self._frames: list[Frame] = []

    @property
    def over(self) -> bool:
        return self.position.outcome is not None

    @property
    def outcome(self) -> Outcome | None:
        return self.position.outcome

    @property
    def asks(self) -> list[Ask]:
        """The open questions: several when seats choose at once, none when the match is over."""
        position = self.position
        return [Ask(self.game.wording, position, question) for question in position.questions]

    @property
    def notice(self) -> str | None:
        """None. A replayed record that opens read-only says why here."""
        return None

    def play(self, seat: object, option: object) -> None:
        """Answer the seat's open question with an option's id, or raise IllegalMove and change nothing."""
        question = self.question(seat)
        chosen = whole_number(option)
        if chosen is None or chosen not in question.options:
            ask = Ask(self.game.wording, self.position, question)
            offered = ", ".join([f"{each.id} ({each.label})" for each in ask.options])
            with self.game.speaking():
                why = tr(
                    "Seat {seat} has no option {option}. Choose from: {offered}.",
                    seat=seat,
                    option=repr(option),
                    offered=offered,
                )
            raise IllegalMove(why)
        rerun = self._rerun()
        self._go_on(rerun, rerun.play(self.position, question.seat, chosen))
        self.moves.append((question.seat, chosen))

    def view(self, seat: object, names: Sequence[str] | None = None) -> dict[str, Any]:
        """The table as the seat knows it; None is a spectator."""
        return cast(dict[str, Any], self.view_json(seat, names))

    def log(self, seat: object, names: Sequence[str] | None = None, since: int = 0) -> list[dict[str, Any]]:
        """The events as the seat saw them; None is a spectator."""
        return cast(list[dict[str, Any]], self.log_of(range(len(self.events))[since:], seat, names))

    def clone(self) -> Match:
        self.position.lent = True
        other = Match(self.game, self.position, self.seed)
        other.moves = self.moves.copy()
        other.events = self.events.copy()
        other.handovers = self.handovers
        other.surprises = self.surprises
        other.filmed = self.filmed
        return other

    def resample(self, seat: object, seed: object = None) -> Match:
        """A match that the seat cannot tell from this one. It keeps only that seat's log, and has no record."""
        viewer = self._viewer(seat)
        rng = seeded(seed_or_fresh(seed), "resample")
        other = Match(self.game, resample(self.position, viewer, rng), None)
        other.events = [event.seen_with(only(viewer)) for event in self.events]
        other.surprises = self.surprises
        return other

    def record(self, names: Sequence[str] | None = None) -> dict[str, Any]:
        """The whole match as JSON-ready data, secrets included, and in English. `bellyful.replay` opens it."""
        if self.seed is None:
            raise BellyfulError("A resampled match has no record: no seed and moves lead to it.")
        with speaking(ENGLISH, insisting=True):
            record = write_record(
                self.game, self.seed, self.moves, self.events, self.position, names, self.handovers
            )
        return record

    # Internal

    def view_json(self, seat: object, names: Sequence[str] | None = None) -> shapes.View:
        return self.game.view_json(self.position.peek(), self.position.waiting(), self._viewer(seat), names)

    def log_of(self, indexes: range, seat: object, names: Sequence[str] | None) -> list[shapes.GameEvent]:
        viewer = self._viewer(seat)
        return [
            self.game.event_json(
                self.events[index], self.outcome, viewer, names, then=names_then(self.handovers, index)
            )
            for index in indexes
        ]

    def at(self, mark: Mark) -> Match:
        """The match as it was at one of its marks, unfilmed. This one is left as it is."""
        other = Match(self.game, mark.position, self.seed)
        other.moves = self.moves[: mark.moves - len(mark.in_step)] + mark.in_step
        other.events = self.events[: mark.events]
        other.handovers = self.handovers
        other.surprises = mark.surprises
        return other

    def recent(self, events: int) -> Match:
        """A clone, which if there are more events than this keeps only the last of them, and has no record."""
        if len(self.events) <= events:
            return self.clone()
        self.position.lent = True
        other = Match(self.game, self.position, None)
        other.events = self.events[len(self.events) - events :]
        return other

    def question(self, seat: object) -> Question:
        number = whole_number(seat)
        question = None if number is None else self.position.question_for(number)
        if question is None:
            with self.game.speaking():
                why = self._why_not_asked(seat)
            raise IllegalMove(why)
        return question

    def _why_not_asked(self, seat: object) -> str:
        if self.over:
            return tr("The match is over, so there is nothing to answer.")
        return tr(
            "Seat {seat} is not being asked anything. The match waits for seat {waiting}.",
            seat=repr(seat),
            waiting=", ".join([str(each) for each in self.position.waiting()]),
        )

    def ask_json(self, seat: int | None, names: Sequence[str] | None = None) -> shapes.Asked | None:
        question = None if seat is None else self.position.question_for(seat)
        if question is None:
            return None
        ask = Ask(self.game.wording, self.position, question)._json(names)
        ask["chosen"] = self.chosen_json(question.seat, names)
        return ask

    def chosen_json(self, seat: int, names: Sequence[str] | None = None) -> list[shapes.Option]:
        """The options that the seat has chosen since the last event."""
        chosen: list[shapes.Option] = []
        for answer in self.position.unshown(seat):
            before = self.position.before(answer)
            question = before.question_for(seat)
            assert question is not None
            chosen.append(Ask(self.game.wording, before, question)._option_json(answer.option, names))
        return chosen

    def outcome_json(self, seat: int | None, names: Sequence[str] | None = None) -> shapes.Result | None:
        return self.game.result_json(self.position.snapshot, self._viewer(seat), names)

    def can_go_back(self, seat: int) -> bool:
        """Whether the seat has an answer that nothing has been shown of, and no other seat has built on."""
        position = self.position
        own = position.unshown(seat)
        if len(own) == 0:
            return False
        if position.in_secret:
            before = position.before(own[-1])
            return before.in_secret and before.reveals == position.reveals
        return position.answers[-1] is own[-1] and position.question_for(seat) is not None

    def go_back(self, seat: int) -> None:
        if not self.can_go_back(seat):
            raise IllegalMove(tr("There is nothing to take back: your last answer has been shown."))
        answer = self.position.unshown(seat)[-1]
        answers = [each for each in self.position.answers if each is not answer]
        self.position = Rerun(0, False).run(self.position.snapshot, answers, self.position.redeals)
        for place in range(len(self.moves) - 1, -1, -1):
            if self.moves[place][0] == seat:
                self.moves.pop(place)
                break

    def stop(self) -> None:
        """Call time: score the game as it stands. It is listed in `moves`."""
        option = self.halt_at if self.paused and self.halt_at == len(self.events) else STOP
        self._end(TIME_CALLED)
        self.moves.append((STOP, option))

    def cut_off(self) -> None:
        """Like `stop`, for a match that has run on for too long. It may be paused."""
        events = len(self.events)
        self._end(RAN_ON)
        self.moves.append((CUT_OFF, events))

    def redo(self, seat: int, option: int) -> None:
        """Make an entry of another match's `moves`. Only `replaying` pauses in time for a halt or a cut-off."""
        halted = self.paused and option == self.halt_at == len(self.events)
        if seat == STOP and (option == STOP or (halted and self.position.peek().turn > 0)):
            self.stop()
        elif seat == CUT_OFF and option == len(self.events) and option > 0:
            self.cut_off()
        else:
            self.play(seat, option)

    @property
    def paused(self) -> bool:
        """Whether it stands between two steps, with nothing asked."""
        return len(self.position.questions) == 0 and self.position.outcome is None

    def go_on(self) -> None:
        """Run a paused match to its next question, or its next pause."""
        rerun = self._rerun()
        self._go_on(rerun, rerun.run(self.position.snapshot, [], [], self.position.give_up_table()))

    def film(self, first: int, most: int) -> None:
        """Film only so many events, from this index on."""
        self.filmed = True
        self._film_from = first
        self._film_until = first + most

    def take_frames(self) -> list[Frame]:
        """The frames filmed since the last call."""
        frames = self._frames
        self._frames = []
        return frames

    def _end(self, ending: Ending) -> None:
        if self.over:
            raise IllegalMove(tr("The match is already over."))
        rerun = self._rerun()
        self._go_on(rerun, rerun.stop(self.position, ending))

    def _rerun(self) -> Rerun:
        told = len(self.events)
        rerun = Rerun(self.position.told, self.filmed)
        if self.filmed:
            rerun.film_from = max(0, self._film_from - told)
            rerun.film_until = self._film_until - told
        if self.pause_at != NEVER:
            rerun.most = max(1, self.pause_at - told)
        if told < self.halt_at < NEVER:
            rerun.last = self.halt_at - told
        return rerun

    def _go_on(self, rerun: Rerun, position: Position) -> None:
        place = rerun.film_from
        for shot in rerun.shots:
            self._frames.append(Frame(self.game, len(self.events) + place, rerun.events[place], shot))
            place += 1
        for event in rerun.events:
            self.events.append(event)
            if event.surprise:
                self.surprises += 1
        self.position = position

    def _viewer(self, seat: object) -> int:
        if seat is None:
            return NOBODY
        number = whole_number(seat)
        if number is None or not 0 <= number < self.game.players:
            last = self.game.players - 1
            raise BellyfulError(
                f"There is no seat {seat!r}. Choose from 0 to {last}, or None for a spectator."
            )
        return number

    def __reduce__(self) -> tuple[Any, ...]:
        events = [freeze_event(event) for event in self.events]
        return _thaw, (self.game, freeze_position(self.position), self.seed, self.moves, events)

    def __copy__(self) -> Match:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Match:
        return self.clone()

    def __repr__(self) -> str:
        state = "over" if self.over else f"waiting for {self.position.waiting()}"
        return f"<Match of {self.game.id}, turn {self.position.peek().turn}, {state}>"


def start(game: GameSetup, seed: object, filmed: bool = False) -> Match:
    number = seed_or_fresh(seed)
    return begin(game, game.new_table(seeded(number)), number, filmed)


def begin(game: GameSetup, table: Table[Any], seed: int | None, filmed: bool = False) -> Match:
    """Run a table to its first question."""
    rerun = Rerun(0, filmed)
    position = rerun.run(Snapshot(table), [], [], table)
    match = Match(game, position, seed)
    match.filmed = filmed
    match._go_on(rerun, position)
    return match


def unbegun(game: GameSetup, seed: int) -> Match:
    """The match of `Game.start`, paused before its setup."""
    return Match(game, Position(Snapshot(game.new_table(seeded(seed))), [], []), seed)


def _thaw(
    game: GameSetup, position: Any, seed: int | None, moves: list[tuple[int, int]], events: list[Any]
) -> Match:
    match = Match(game, thaw_position(game, position), seed)
    match.moves = moves
    match.events = [thaw_event(game, event) for event in events]
    match.surprises = len([event for event in match.events if event.surprise])
    return match


def whole_number(value: Any) -> int | None:
    """Takes NumPy integers too, but no floats, text or truth values."""
    if isinstance(value, bool):
        return None
    if isinstance(value, int):
        return value
    try:
        return operator.index(value)
    except TypeError:
        return None
