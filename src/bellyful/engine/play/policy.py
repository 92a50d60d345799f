"""Players that answer inside the rules, with no match in between."""

from __future__ import annotations

from typing import Any, Generic, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from bellyful.engine.table.chance import Rng
from bellyful.engine.table.questions import Question
from bellyful.engine.table.table import Table

T = TypeVar("T", bound=Table[Any])


@mypyc_attr(allow_interpreted_subclasses=True)
class Policy:
    """Answers questions of two or more options. It must read only what the asked seat knows."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def answer(self, table: Table[Any], question: Question) -> int:
        raise NotImplementedError

    def reads_knowledge(self) -> bool:
        """Whether it ever asks `table.knows`. If not, its playouts need not keep track of who knows what."""
        return True


@final
class RandomPolicy(Policy):
    def answer(self, table: Table[Any], question: Question) -> int:
        options = question.options
        return options[self.rng.below(len(options))]

    def reads_knowledge(self) -> bool:
        return False


@mypyc_attr(allow_interpreted_subclasses=True)
class Heuristic(Policy, Generic[T]):
    """A game's sensible player: it rates each option and takes the best, breaking ties at random.

    It keeps nothing from one question for the next, and its ratings do not depend on the order of a hidden zone.
    """

    def before_rating(self, table: T, question: Question) -> None:
        """Called before a question's options are rated, to work out once whatever they share."""

    def rate(self, table: T, question: Question, option: int) -> float:
        raise NotImplementedError

    def appraise(self, table: T, seat: int) -> float:
        """The seat's strength, on a scale where a lead of 1 means odds of about e to 1.

        Search calls this on redealt tables to cut a playout short, so it may read every card.
        """
        return float(table.standing(seat))

    def horizon(self) -> int:
        """How many decisions search plays ahead before it trusts `appraise`."""
        return 60

    def answer(self, table: Any, question: Question) -> int:
        self.before_rating(table, question)
        best = -1
        best_rating = 0.0
        ties: i64 = 0
        for option in question.options:
            rating = self.rate(table, question, option)
            if best < 0 or rating > best_rating:
                best = option
                best_rating = rating
                ties = 1
            elif rating == best_rating:
                ties += 1
                if self.rng.below(ties) == 0:
                    best = option
        return best
