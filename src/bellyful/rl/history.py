"""The latest moves, as a part of an observation.

It is made of the seat's log and never of answers, as nobody sees an answer until the rules tell what came of it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from zlib import crc32

from bellyful.engine.learning.features import LARGEST
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.table.cards import only
from bellyful.engine.table.events import Event, Happening, Over, UntypedEvent
from bellyful.engine.table.fields import shape_of
from bellyful.rl.fields import Field, add_field

LONGEST = 256
NAME_BITS = 8

Entry = tuple[int, int, int]
"""Where a byte goes for the newest event, how much further on for each older one, and the byte."""

Memo = dict[int, dict[Event, list[Entry]]]
"""How each seat saw the events of its last stack. An event stays there for some steps, and is read only once."""


class History:
    def __init__(self, game: GameSetup, length: int, fields: list[Field]) -> None:
        """Adds its own to the fields."""
        package = f"{game.spec.package}."
        declared = [kind for kind in _descendants(Happening) if f"{kind.__module__}.".startswith(package)]
        shapes = [UntypedEvent.shape, *(kind.shape for kind in declared)]
        self.length = length
        self.events = tuple(sorted({Over.id, *(kind.id for kind in declared)}))
        self._columns = {name: column for column, name in enumerate(self.events)}
        self._players = players = game.players
        self._kinds = kinds = len(game.box.kinds)
        self._most_seats = seats = max(len(shape.seats) for shape in shapes)
        self._most_cards = cards = max(len(shape.cards) for shape in shapes)
        self._most_numbers = numbers = max(len(shape.numbers) for shape in shapes)

        def add(name: str, shape: tuple[int, ...], low: int, high: int, meaning: str) -> int:
            return add_field(fields, f"history.{name}", (length, *shape), low, high, meaning)

        self._type = add("type", (len(self.events) + NAME_BITS,), 0, 1, "Its type, one-hot")
        self._seats = add("seats", (seats, players), 0, 1, "The seats that it names, one-hot")
        self._cards = add("cards", (cards, kinds), 0, 1, "The cards that it names, one-hot if seen")
        self._numbers = add("numbers", (numbers,), -LARGEST, LARGEST, "Its numbers")
        self._moved = add("moved", (kinds + 1,), 0, LARGEST, "Cards moved or shown: by kind, then the unseen")

    def write(self, events: Sequence[Event], seat: int, buffer: bytearray, start: int, memo: Memo) -> None:
        """Fill in the zeroed observation at `start`, with the newest event first."""
        earlier, stack = memo.get(seat, {}), {}
        for age, event in enumerate(reversed(events[-self.length :])):
            entries = stack[event] = earlier.get(event) or list(
                self._entries(event.seen_with(only(seat)), seat)
            )
            for at, stride, value in entries:
                buffer[start + at + age * stride] = value
        memo[seat] = stack

    def _entries(self, seen: Event, seat: int) -> Iterator[Entry]:
        what, shape = seen.what, shape_of(seen.what)
        players, kinds, listed = self._players, self._kinds, len(self.events)
        if seen.type in self._columns:
            columns = [self._columns[seen.type]]
        else:  # an event that is only a name cannot be listed beforehand
            code = 1 + crc32(seen.type.encode()) % (2**NAME_BITS - 1)
            columns = [listed + bit for bit in range(NAME_BITS) if code >> bit & 1]
        for column in columns:
            yield self._type + column, listed + NAME_BITS, 1
        for place, name in enumerate(shape.seats[: self._most_seats]):
            if 0 <= (named := getattr(what, name)) < players:
                yield self._seats + place * players + (named - seat) % players, self._most_seats * players, 1
        for place, name in enumerate(shape.cards[: self._most_cards]):
            if (card := getattr(what, name)) is not None:
                yield self._cards + place * kinds + card.kind, self._most_cards * kinds, 1
        for place, name in enumerate(shape.numbers[: self._most_numbers]):
            yield self._numbers + place, self._most_numbers, _byte(getattr(what, name))
        for kind, count in Counter(
            kinds if move.card is None else move.card.kind for move in seen.moves
        ).items():
            yield self._moved + kind, kinds + 1, _byte(count)


def _byte(number: int) -> int:
    return max(-LARGEST, min(LARGEST, number)) % 256


def _descendants(base: type[Happening]) -> Iterator[type[Happening]]:
    for kind in base.__subclasses__():
        if hasattr(kind, "shape"):
            yield kind
        yield from _descendants(kind)
