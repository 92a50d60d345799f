"""What the rules, the words and the bots may ask of an Event's effect. The effects are in effects.py."""

from typing import Any, ClassVar, Final, Generic, TypeVar

from mypy_extensions import i64

from bellyful.games.gut_check.rules.stakes import Stakes
from bellyful.kit import Card, Effect, Word, tr

T = TypeVar("T")
"""The game's table. It is made of cards that hold effects, so it cannot be named here."""

SLIGHT_PROMISE: Final = 4


class EventEffect(Generic[T]):
    """An effect needs its `word`, `text`, `play` and `worth`. The rest is optional."""

    word: ClassVar[Word]

    def __init__(self, written: Effect) -> None:
        """Read the parameters that the pack gives."""

    def name(self) -> str:
        return self.word.name

    def is_food(self) -> bool:
        return False

    # Its rule

    def playable(self, table: T, seat: int) -> bool:
        """Whether it has something to aim at (GCK-10, GCK-R8, GCK-R30)."""
        return True

    def fizzles(self, table: T, seat: int) -> bool:
        """Whether a condition on the card is not met, so that playing it would achieve nothing."""
        return False

    def play(self, table: T, seat: int, card: Card[Any]) -> None:
        """Ask where it is aimed, `reveal` it, then act. Its cost is paid afterwards."""
        raise NotImplementedError

    # Its words

    def text(self) -> str:
        raise NotImplementedError

    def brief_text(self) -> str:
        """For the card's face on a screen, if the whole text would be too small to read."""
        return ""

    def preview(self, table: T, seat: int) -> str:
        """A note on the option to play it."""
        return tr("no effect") if self.fizzles(table, seat) else ""

    def preview_on(self, table: T, patient: int, card: Card[Any]) -> str:
        """A note on each answer, if it asks for a `Target`."""
        return ""

    def leads_on(self, table: T, card: Card[Any]) -> bool:
        """Whether a question is sure to come before it is revealed, so that its player can still go back."""
        return False

    # Its worth to the bots, on the scale of worth.py

    def worth(self, table: T, stakes: Stakes, card: Card[Any]) -> i64:
        """Of its best use now, before its cost."""
        raise NotImplementedError

    def worth_on(self, table: T, stakes: Stakes, patient: int, card: Card[Any]) -> i64:
        """Of each answer, if it asks for a `Target`."""
        return 0

    def promise(self, table: T, seat: int) -> i64:
        """Of keeping it for a later turn."""
        return SLIGHT_PROMISE

    def prepares(self, table: T, seat: int) -> bool:
        """Whether it is wanted before the turn's Microbes are played."""
        return False
