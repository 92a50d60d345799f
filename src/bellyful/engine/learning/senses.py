"""What a game's `learned` player notices. It never sees a card's name, so it can play an edited pack."""

from __future__ import annotations

from typing import Any, Final, Generic, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from bellyful.engine.learning.network import Input, Network, zeros
from bellyful.engine.table.questions import Question
from bellyful.engine.table.table import Table

T = TypeVar("T", bound=Table[Any])

# The parts of what a seat notices. A name may mean something else in each.
PARTS: Final = ["own", "rival", "outlook", "question", "option"]
OWN: Final = 0
RIVAL: Final = 1
OUTLOOK: Final = 2
QUESTION: Final = 3
OPTION: Final = 4

LARGEST: Final = 127


@mypyc_attr(allow_interpreted_subclasses=True)
class Senses(Generic[T]):
    """Describes a table in named whole numbers. It must read only what the seat knows."""

    def player(self, table: T, seat: int, notes: Notes) -> None:
        """What everyone can see of a seat. It is asked about the observer, and about its chief rival."""

    def outlook(self, table: T, seat: int, rival: int, notes: Notes) -> None:
        """The rest of what the seat knows: its hand, the middle of the table, how far the game has come."""

    def question(self, table: T, question: Question, rival: int, notes: Notes) -> None:
        """What the question is about. It comes before the options, so work out here whatever they share."""

    def option(self, table: T, question: Question, option: int, notes: Notes) -> None:
        """What an option would do. How the heuristic rates it is noted already."""

    def rival(self, table: T, seat: int) -> int:
        """The seat to beat: the greatest threat, and of equals the next to play."""
        best = other = table.left_of(seat)
        for _ in range(table.players - 2):
            other = table.left_of(other)
            if self.threat(table, other) > self.threat(table, best):
                best = other
        return best

    def threat(self, table: T, seat: int) -> int:
        return table.standing(seat)

    def defers(self, table: T) -> bool:
        """Whether the heuristic should answer for now, as in a stand-off."""
        return False

    def grain(self) -> float:
        """The least gap between two of the heuristic's ratings that means anything. 0 if they only rank."""
        return 0.0

    def horizon(self) -> int:
        """How many decisions it plays on for, when it tries an option out, before it judges the table."""
        return 12


@final
class Notes:
    """Takes features by name, and feeds them to a network. A game calls only `put` and `flag`."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.sums = zeros()
        self.part: i64 = OWN
        self.inputs = network.inputs[OWN]
        self.tape: Tape | None = None

    def put(self, name: str, value: i64) -> None:
        """Keep a value within 127 of 0. Values under one name add up."""
        if value != 0:
            self._feed(name, value)

    def flag(self, name: str, holds: bool = True) -> None:
        if holds:
            self._feed(name, 1)

    def _feed(self, name: str, value: i64) -> None:
        known = self.inputs.get(name)
        if self.tape is not None:
            self.tape.write(self.part, name, known, value)
        if known is not None:
            self.sums.add(known.weights, float(within(value, known.most)))

    def turn_to(self, part: i64) -> None:
        self.part = part
        self.inputs = self.network.inputs[part]

    def end_row(self) -> None:
        if self.tape is not None:
            self.tape.ends.append(len(self.tape.entries) // 3)

    def output(self) -> float:
        self.end_row()
        return self.sums.output(self.network.output)


@final
class Tape:
    """What was fed to a network, in rows, as numbers that each fit a byte."""

    def __init__(self) -> None:
        self.entries: list[int] = []  # three for each: the input's number, low and high, and 128 + its value
        self.ends: list[int] = []  # of the rows, in entries
        self.strangers: set[tuple[int, str]] = set()  # the features that were new, or far too large

    def write(self, part: i64, name: str, known: Input | None, value: i64) -> None:
        if known is None or within(value, known.most + known.most // 2 + 1) != value:
            self.strangers.add((part, name))
        if known is not None:
            self.entries.append(known.number & 255)
            self.entries.append(known.number >> 8)
            self.entries.append(128 + within(value, known.most))


def within(value: i64, most: i64) -> i64:
    if value > most:
        return most
    return value if value > -most else -most
