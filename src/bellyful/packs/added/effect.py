"""What another package writes, and how a game runs it without trusting it to be right."""

import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Literal

from bellyful.packs.vocabulary import Effect, Word

MOST_MOVES = 100
MOST_WORTH = 100


class AddedEffect:
    """An effect that another package adds to a game. One instance serves every match, so it must keep no state."""

    word: ClassVar[Word]

    def __init__(self, written: Effect) -> None:
        self.written = written

    def text(self) -> str:
        """Its clause on the card, with no capital and no full stop."""
        raise NotImplementedError

    def gist(self) -> str:
        """The same in a few words, for a small card."""
        return self.text()

    def act(self, play: Any) -> None:
        """Its rule. `play` is the game's `Play`. Given the same table and answers, it must do the same."""
        raise NotImplementedError

    def worth(self) -> float:
        """To a bot, on average, in the game's own points."""
        raise NotImplementedError


class Play:
    """What one act of an added effect sees and does. A game's subclass offers only public facts and safe moves."""

    def __init__(self) -> None:
        self._moves = 0
        self._told = False
        self._unwinding: BaseException | None = None

    @contextmanager
    def _moving(self, tells: bool = True) -> Iterator[None]:
        """Goes round each call into the rules, once its arguments are checked. A question alone `tells` nothing.

        The engine stops at a question, and at the game's end, by an exception, which the effect must not swallow.
        """
        if self._unwinding is not None:
            raise self._unwinding
        self._moves += 1
        if self._moves > MOST_MOVES:
            raise RuntimeError(f"an effect may make {MOST_MOVES} moves")
        try:
            yield
        except BaseException as unwinding:
            self._unwinding = unwinding
            raise
        self._told = tells

    @staticmethod
    def _whole(name: str, value: object, least: int, most: int) -> int:
        if not isinstance(value, int) or not least <= value <= most:
            raise ValueError(f"{name} must be a whole number from {least} to {most}, not {value!r}")
        return int(value)


class Guest:
    """An added effect as a game holds it. Making one raises ValueError if it has no sound text or worth."""

    def __init__(self, kind: type[AddedEffect], written: Effect) -> None:
        self.name = written.name
        try:
            self._effect = kind(written)
            self._first_words = self._effect.text(), self._effect.gist()
            self.worth = float(self._effect.worth())
            if not all(isinstance(words, str) and words for words in self._first_words):
                raise TypeError("text and gist must each give some text")
            if not abs(self.worth) <= MOST_WORTH:
                raise ValueError(f"worth must be within {MOST_WORTH} of 0")
        except Exception as error:
            raise ValueError(f"The package that adds {self.name} is broken. {described(error)}") from None

    def text(self, briefly: bool = False) -> str:
        try:
            return str(self._effect.gist() if briefly else self._effect.text())
        except Exception:  # as in a language that it does not expect
            return self._first_words[briefly]

    def act(self, play: Play) -> Literal["told", "untold", "failed"]:
        """Unless it was "told", the game has to tell of it. What it did before a failure stands."""
        failure = None
        try:
            self._effect.act(play)
        except Exception as error:
            failure = error
        if play._unwinding is not None:
            raise play._unwinding
        if failure is not None:
            trace = "".join(traceback.format_exception(failure))
            warnings.warn(f"The added effect {self.name} failed.\n{trace}", RuntimeWarning, stacklevel=1)
            return "failed"
        return "told" if play._told else "untold"


def described(error: BaseException) -> str:
    return f"{type(error).__name__}: {str(error).rstrip('.')}."
