"""The table that a game's rules subclass: asking, telling and ending."""

from __future__ import annotations

from typing import Any, Final, NoReturn, final

from mypy_extensions import i64, mypyc_attr

from bellyful.engine.table.box import Box
from bellyful.engine.table.cards import NOBODY, Card, F, Zone
from bellyful.engine.table.events import Event, Happening, Over, UntypedEvent
from bellyful.engine.table.fields import id_of, shape_of
from bellyful.engine.table.progress import TIME_CALLED, Ending, Outcome
from bellyful.engine.table.questions import Question, UntypedQuestion
from bellyful.engine.table.tabletop import Tabletop


class GameOver(Exception):
    """Unwinds the rules when the game ends in the middle of an action."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Driver:
    """Runs the rules: answers their questions and hears their events."""

    def answer(self, table: Table[Any], question: Question) -> int:
        raise NotImplementedError

    def hear(self, table: Table[Any], event: Event) -> None:
        """Called only while `table.watched`."""

    def reveal(self, table: Table[Any]) -> None:
        """Called when every seat of a secret block has been put its questions."""


IDLE: Final = Driver()


@final
class Secretly:
    """The block of `Table.secretly`."""

    def __init__(self, table: Table[Any]) -> None:
        self.table = table

    def __enter__(self) -> None:
        self.table.in_secret = True

    def __exit__(self, error_type: object, error: object, trace: object) -> None:
        self.table.in_secret = False
        if error_type is None:
            self.table.driver.reveal(self.table)


@mypyc_attr(allow_interpreted_subclasses=True)
class Table(Tabletop[F]):
    """A game in play. The game writes `blank`, `home`, `setup`, `step` and `standing`.

    A match re-runs the current step from its start, and a resample redeals just after the last event. So:

    - Between steps, all state is in zones and counters.
    - Whatever changes is told before the next question and before the step ends, and so is every answer's
      effect. Nothing changes while an action's choices are still being asked.
    - No variable carries a hidden card, or a fact about one, across a `tell`. Read the zone again.
    """

    def __init__(self, box: Box[F]) -> None:
        super().__init__(box)
        self.driver = IDLE
        self.in_secret = False
        self.unread_question: Question | None = None  # stands in for every question while nobody reads them

    # What a game writes

    def blank(self) -> Table[F]:
        """A new table of the same game, with nothing on it."""
        raise NotImplementedError

    def home(self, card: Card[F]) -> Zone[F]:
        """Where a card lies before setup."""
        raise NotImplementedError

    def setup(self) -> None:
        raise NotImplementedError

    def step(self) -> None:
        """Play one top-level action, or a whole turn if turns are short."""
        raise NotImplementedError

    def standing(self, seat: int) -> int:
        """A rank from public facts, higher for a seat that would beat another if the game stopped now."""
        raise NotImplementedError

    def stop(self) -> None:
        """Score the game as it stands, at any question, without asking anything."""
        self.finish(self.leaders(), TIME_CALLED, truncated=True)

    # Running

    def advance(self) -> None:
        try:
            if self.started:
                self.step()
            else:
                self.started = True
                self.setup()
        except GameOver:
            return

    def recycled(self) -> Table[F]:
        """A table to restore onto, when this one was left in the middle of a step and is no longer wanted.

        For speed a game may return itself, having cleared whatever it keeps outside its zones and counters.
        """
        return self.blank()

    # Asking

    def ask(
        self,
        seat: int,
        prompt: Question | str,
        options: list[int],
        card: Card[F] | None = None,
        other: int = NOBODY,
        amount: int = 0,
    ) -> int:
        """Ask even if there is one option: use this wherever the options depend on hidden cards.

        Compiled, a question is not even made unless someone reads it, so making one must change nothing.
        `card`, `other` and `amount` go only with a prompt that is a name.
        """
        if prompt is self.unread_question and len(options) == 1:
            return options[0]
        question = UntypedQuestion(prompt, card, other, amount) if isinstance(prompt, str) else prompt
        question.seat = seat
        question.options = options
        return self.driver.answer(self, question)

    def choose(
        self,
        seat: int,
        prompt: Question | str,
        options: list[int],
        card: Card[F] | None = None,
        other: int = NOBODY,
        amount: int = 0,
    ) -> int:
        """Ask unless there is one option: use this only where everyone can tell that there is."""
        if len(options) == 1:
            return options[0]
        return self.ask(seat, prompt, options, card, other, amount)

    def ask_card(
        self,
        seat: int,
        prompt: Question | str,
        cards: list[Card[F]],
        card: Card[F] | None = None,
        other: int = NOBODY,
        amount: int = 0,
    ) -> Card[F]:
        """`ask` for one of some hidden cards. Identical copies are one option."""
        return of_kind(cards, self.ask(seat, prompt, kinds_of(cards), card, other, amount))

    def choose_card(
        self,
        seat: int,
        prompt: Question | str,
        cards: list[Card[F]],
        card: Card[F] | None = None,
        other: int = NOBODY,
        amount: int = 0,
    ) -> Card[F]:
        """`choose` one of some face-up cards. If counters can tell copies apart, offer slots instead."""
        if len(cards) == 1:
            return cards[0]
        return of_kind(cards, self.choose(seat, prompt, kinds_of(cards), card, other, amount))

    def choose_seat(
        self,
        seat: int,
        prompt: Question | str,
        seats: list[int],
        card: Card[F] | None = None,
        other: int = NOBODY,
        amount: int = 0,
    ) -> int:
        if len(seats) == 1:
            return seats[0]
        first = self.box.seats.first
        return self.ask(seat, prompt, [first + each for each in seats], card, other, amount) - first

    def agrees(
        self,
        seat: int,
        prompt: Question | str,
        card: Card[F] | None = None,
        other: int = NOBODY,
        amount: int = 0,
    ) -> bool:
        return self.ask(seat, prompt, [self.box.yes, self.box.no], card, other, amount) == self.box.yes

    def secretly(self) -> Secretly:
        """A `with` block whose questions go to all their seats at once, each unaware of the others' answers.

        Only ask in the block, and let no seat's questions depend on another's answers. Act after it.
        """
        return Secretly(self)

    # Telling

    def tell(
        self,
        type: Happening | str,
        seat: int = NOBODY,
        other: int = NOBODY,
        card: Card[F] | None = None,
        second: Card[F] | None = None,
        amount: int = 0,
        numbers: list[int] | None = None,
    ) -> None:
        """Say what has just happened. The cards are named only to those who saw them; the rest is public.

        Compiled, an event is not even made unless someone listens, so making one must change nothing. The other
        arguments go only with an event that is a name.
        """
        if not self.watched:
            return
        if isinstance(type, str):
            self._publish(type, UntypedEvent(seat, other, card, second, amount, numbers or []))
        else:
            self._publish(id_of(type), type)

    def _publish(self, type: str, what: Happening) -> None:
        audiences = 0
        for place, name in enumerate(shape_of(what).cards):
            audiences |= self._audience(getattr(what, name)) << 8 * place
        event = Event(type, what, self.untold, audiences, self.surprised)
        self.untold = []
        self.surprised = False
        self.driver.hear(self, event)

    def _audience(self, card: Card[F] | None) -> int:
        if card is None:
            return 0
        audience = self.known[card.id]
        for move in self.untold:
            if move.card is card:
                audience |= move.audience
        return audience

    # Seats and the end

    def pick_first_player(self) -> int:
        """The seat that the host named, or else any. Chance is used either way, so the deal is the same."""
        drawn = self.roll(self.players)
        return drawn if self.box.first_player == NOBODY else self.box.first_player

    def rounds_begun(self) -> int | None:
        """For a game whose turns do not simply pass to the left. The others leave it None."""
        return None

    def interrupted_seat(self) -> int:
        """During an extra turn, which is no part of a round, the seat whose own turn came last."""
        return NOBODY

    def left_of(self, seat: int) -> int:
        return seat + 1 if seat + 1 < self.players else 0

    def clockwise_from(self, seat: int) -> list[int]:
        """Every seat, starting with this one."""
        seats = [seat]
        for _ in range(self.players - 1):
            seat = self.left_of(seat)
            seats.append(seat)
        return seats

    def leaders(self) -> list[int]:
        standings = [self.standing(seat) for seat in range(self.players)]
        best = max(standings)
        return [seat for seat in range(self.players) if standings[seat] == best]

    def finish(self, winners: list[int], reason: Ending | str, truncated: bool = False) -> None:
        """End the game; the step must then return. A `reason` that is only a phrase is also its own id."""
        self.ending, phrase = (reason, reason) if isinstance(reason, str) else (reason.id, reason.reason)
        self.outcome = Outcome(tuple(sorted(winners)), phrase, truncated)
        self.tell(Over())

    def finish_now(self, winners: list[int], reason: Ending | str, truncated: bool = False) -> NoReturn:
        """End the game from inside a nested action. It is slower than `finish`."""
        self.finish(winners, reason, truncated)
        raise GameOver


def kinds_of(cards: list[Card[F]]) -> list[int]:
    """The options that name these cards, without repeats."""
    kinds: list[int] = []
    seen: i64 = 0
    for card in cards:
        bit: i64 = 1 << (i64(card.kind) & 31)
        if seen & bit == 0 or not includes(kinds, card.kind):
            seen |= bit
            kinds.append(card.kind)
    return kinds


def includes(numbers: list[int], number: int) -> bool:
    """`in` for whole numbers, which compiled is several times as fast as the operator."""
    for each in numbers:
        if each == number:
            return True
    return False


def of_kind(cards: list[Card[F]], kind: int) -> Card[F]:
    for card in cards:
        if card.kind == kind:
            return card
    raise LookupError(f"none of {cards} is of kind {kind}")
