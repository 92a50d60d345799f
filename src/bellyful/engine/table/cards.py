"""Cards, the zones that hold them, and audiences: the sets of seats that can see something."""

from __future__ import annotations

from typing import Any, Final, Generic, TypeVar, final

from mypy_extensions import i64

F = TypeVar("F")
"""A game's face: what is printed on its cards."""

NOBODY: Final = -1
"""No seat. As a viewer, a spectator."""

MAX_SEATS: Final = 7

EVERYONE: Final = 255
"""An audience is a bit mask: bit 0 for spectators, then one bit for each seat."""

ANY_CARD: Final = -1


def only(seat: int) -> int:
    """The audience of one seat. Join audiences with `|`."""
    return 1 << (seat + 1)


def refill(items: list[Any], kept: list[Any]) -> None:
    """Make a list equal to another, in the storage that it has."""
    if items != kept:
        items.clear()
        items.extend(kept)


@final
class Card(Generic[F]):
    """One physical card. It never changes, so all tables of a game share it.

    Identical copies have the same `kind`, which is also the id of the option that names them. `id` tells
    copies apart and never leaves the engine. `group` is one bit, which zones use to say what they may hold.
    """

    def __init__(self, id: int, kind: int, name: str, face: F, group: int) -> None:
        if (abs(id) | abs(kind)) >> 30:  # compiled code takes each for a machine word
            raise ValueError(f"the id and the kind of {name} must be below 2**30")
        self.id: Final = id
        self.kind: Final = kind
        self.name: Final = name
        self.face: Final = face
        self.group: Final = group

    def __repr__(self) -> str:
        return f"<{self.name}>"


@final
class Zone(Generic[F]):
    """A place for cards. Rules read `cards`, and change it only through the table.

    A zone that everyone sees keeps its order. Any other has none, so there is no order to leak: a draw picks
    at random, except that the last `stacked` cards are a fixed top.
    """

    def __init__(self, index: int, name: str, seat: int, seen_by: int, holds: int, slots: int) -> None:
        self.index = index
        self.name = name
        self.seat = seat
        self.seen_by = seen_by
        self.holds = holds
        self.slots = slots
        self.cards: list[Card[F]] = []
        self.stacked = 0
        self.glimpsed = 0  # who, beyond `seen_by`, may know of a card here

    def size(self) -> int:
        return len(self.cards)

    def place_of(self, card: Card[F]) -> int:
        """Where the card lies, or -1 if it is elsewhere."""
        cards: list[Any] = self.cards  # so that each card's class is not checked
        place: i64 = len(cards)
        place -= 1
        while place >= 0 and cards[place] is not card:
            place -= 1
        return place

    def has(self, groups: int) -> bool:
        """Whether any card here is of one of these groups."""
        for card in self.cards:
            if card.group & groups:
                return True
        return False

    def how_many(self, groups: int) -> int:
        """How many cards here are of one of these groups."""
        count = 0
        for card in self.cards:
            if card.group & groups:
                count += 1
        return count

    def of(self, groups: int) -> list[Card[F]]:
        """The cards here that are of one of these groups."""
        cards: list[Card[F]] = []
        for card in self.cards:
            if card.group & groups:
                cards.append(card)
        return cards

    def first(self, kind: int) -> Card[F]:
        """A copy of that kind, which must be here."""
        for card in self.cards:
            if card.kind == kind:
                return card
        raise LookupError(f"no card of kind {kind} is in {self.name}")

    def count(self, kind: int) -> int:
        copies = 0
        for card in self.cards:
            if card.kind == kind:
                copies += 1
        return copies

    def slide(self, card: Card[F], place: int) -> None:
        """Shift a card within an open zone."""
        self.remove(card)
        self.cards.insert(place, card)

    def add(self, card: Card[F]) -> None:
        """Last, or beneath all if the top is stacked."""
        if self.stacked != 0:
            self.cards.insert(0, card)
        else:
            self.cards.append(card)

    def remove(self, card: Card[F]) -> None:
        place = self.place_of(card)
        if place < 0:
            raise LookupError(f"{card.name} is not in {self.name}")
        if self.stacked != 0 and place >= len(self.cards) - self.stacked:
            self.stacked -= 1
        self.cards.pop(place)

    def __repr__(self) -> str:
        return f"<{self.name} {self.seat}: {self.cards}>"
