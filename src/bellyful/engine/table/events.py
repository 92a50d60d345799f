"""What happened. Everyone sees every event; only the cards in it can be secret."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import mypyc_attr

from bellyful.engine.table.cards import NOBODY, Card, only
from bellyful.engine.table.declaring import SeatOrNobody, event, may_be_none
from bellyful.engine.table.fields import Declared, card_in, seat_in, shape_of, values_of

FACE_UP: Final = 0
"""The sight of someone who has turned every card over. Any other sight is the audience of one viewer."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Happening(Declared):
    """A game declares a subclass for each type of event. All its fields are public, except for its cards."""


@event("over")
class Over(Happening):
    """The game has ended."""


@event("untyped")
class UntypedEvent(Happening):
    """What `tell` makes of an event that is only a name and some numbers."""

    seat: SeatOrNobody
    other: SeatOrNobody
    card: Card[Any] | None
    second: Card[Any] | None
    amount: int
    numbers: list[int]


@final
class Move:
    """A card going from one zone to another, by zone index. With both the same, it was shown in place."""

    def __init__(self, card: Card[Any] | None, source: int, target: int, audience: int) -> None:
        self.card = card
        self.source = source
        self.target = target
        self.audience = audience


@final
class Event:
    """One thing that the rules told, as `what`, with the moves made since the event before."""

    def __init__(self, type: str, what: Happening, moves: list[Move], audiences: int, surprise: bool) -> None:
        self.type = type
        self.what = what
        self.moves = moves
        self.audiences = audiences  # of the cards in its fields, a byte for each
        self.surprise = surprise  # something hidden or random was shown

    @property
    def seat(self) -> int:
        """Its first seat, or NOBODY."""
        return seat_in(self.what, 0)

    @property
    def other(self) -> int:
        return seat_in(self.what, 1)

    @property
    def card(self) -> Card[Any] | None:
        """Its first card."""
        return card_in(self.what, 0)

    @property
    def second(self) -> Card[Any] | None:
        return card_in(self.what, 1)

    @property
    def amount(self) -> int:
        """Of an untyped event."""
        return self.what.amount if isinstance(self.what, UntypedEvent) else 0

    @property
    def numbers(self) -> list[int]:
        """Of an untyped event."""
        return self.what.numbers if isinstance(self.what, UntypedEvent) else []

    def audience(self, place: int) -> int:
        """Who saw the first, second or a later card of its fields."""
        return self.audiences >> 8 * place & 255

    def has_secret_for(self, sight: int) -> bool:
        """Whether this viewer sees it otherwise than a spectator does."""
        spectator = only(NOBODY)
        for place in range(len(shape_of(self.what).cards)):
            if sees(sight, self.audience(place)) != sees(spectator, self.audience(place)):
                return True
        for move in self.moves:
            if sees(sight, move.audience) != sees(spectator, move.audience):
                return True
        return False

    def seen_with(self, sight: int) -> Event:
        """The event with None for each card that the viewer did not see, and no trace of hidden order."""
        if sight == FACE_UP:
            return self
        what = self.what
        audiences = 0
        for place, name in enumerate(shape_of(what).cards):
            audiences |= _narrowed(self.audience(place), sight) << 8 * place
            if not sees(sight, self.audience(place)) and getattr(what, name) is not None:
                what = _without(what, name)
        return Event(self.type, what, moves_seen(self.moves, sight), audiences, self.surprise)

    def moved(self) -> list[Card[Any]]:
        """The cards that moved or were shown, as far as they were seen."""
        return [move.card for move in self.moves if move.card is not None]


def sees(sight: int, audience: int) -> bool:
    return audience & sight != 0


def moves_seen(moves: list[Move], sight: int) -> list[Move]:
    """With None for each card that the viewer did not see, and no trace of hidden order."""
    seen = [
        Move(
            move.card if sees(sight, move.audience) else None,
            move.source,
            move.target,
            _narrowed(move.audience, sight),
        )
        for move in moves
    ]
    _sort_runs(seen)
    return seen


def moves_json(moves: list[Move]) -> list[Any]:
    return [{"card": name_or_none(move.card), "from": move.source, "to": move.target} for move in moves]


def _without(what: Happening, card: str) -> Happening:
    if not may_be_none(shape_of(what).types[card]):
        raise RuntimeError(f"{type(what).__name__}.{card} was told of a hidden card, so it must allow None")
    values = values_of(what)
    values[card] = None
    return type(what)(**values)


def _narrowed(audience: int, sight: int) -> int:
    """What one viewer can tell of an audience: that it was public, or whether they were in it."""
    return audience if audience & only(NOBODY) else audience & sight


def _sort_runs(moves: list[Move]) -> None:
    """Sort each run of moves between the same two zones by name, the unseen cards first."""
    start = 0
    for end in range(1, len(moves) + 1):
        first = moves[start]
        if end == len(moves) or moves[end].source != first.source or moves[end].target != first.target:
            if end - start > 1:
                moves[start:end] = sorted(moves[start:end], key=_name_of)
            start = end


def _name_of(move: Move) -> str:
    return name_or_none(move.card) or ""


def seat_or_none(seat: int) -> int | None:
    return None if seat < 0 else seat


def name_or_none(card: Card[Any] | None) -> str | None:
    return None if card is None else card.name
