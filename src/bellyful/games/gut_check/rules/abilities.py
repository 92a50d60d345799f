"""What else a Microbe can do. Each class with a `word` is an ability that a pack can name.

An ability bends a rule of the turn, so it marks the card's face and that rule reads the mark.
"""

from typing import ClassVar

from bellyful.games.gut_check.rules.cards import BENEFICIALS, FOLLOWER, FOODS, HUNTER, Face
from bellyful.kit import Amount, Effect, Word, tr


class Ability:
    word: ClassVar[Word]

    def __init__(self, written: Effect) -> None:
        """Read the parameters that the pack gives."""

    def text(self) -> str:
        raise NotImplementedError

    def grant(self, face: Face) -> None:
        raise NotImplementedError


class BansFoods(Ability):
    """GCK-R33."""

    word: ClassVar[Word] = Word("bans_foods", "From the Pathogen Zone: its host may not play foods.")

    def text(self) -> str:
        return tr("Its host cannot play foods.")

    def grant(self, face: Face) -> None:
        face.bans |= FOODS


class BansBeneficials(Ability):
    """GCK-R33."""

    word: ClassVar[Word] = Word(
        "bans_beneficials", "From the Pathogen Zone: its host may not play Microbes of the Beneficial class."
    )

    def text(self) -> str:
        return tr("Its host cannot play Beneficial Microbes.")

    def grant(self, face: Face) -> None:
        face.bans |= BENEFICIALS


class Hunts(Ability):
    """GCK-R35."""

    word: ClassVar[Word] = Word(
        "hunts", "From the Beneficial Zone: give it up to destroy a Microbe in your Pathogen Zone."
    )

    def text(self) -> str:
        return tr("On your turn, give it up to destroy a Microbe in your Pathogen Zone.")

    def grant(self, face: Face) -> None:
        face.traits |= HUNTER


class FollowsCrowd(Ability):
    """GCK-R31."""

    word: ClassVar[Word] = Word(
        "follows_crowd",
        "An Opportunistic that ends each turn in the Beneficial Zone only if that zone is large enough.",
        {"size": Amount("How many Microbes are enough.", 1, 40, 3)},
    )

    def __init__(self, written: Effect) -> None:
        self.size = written.amount("size")

    def text(self) -> str:
        return tr(
            "After each turn: good if the Beneficial Zone holds {size} or more, bad if not.", size=self.size
        )

    def grant(self, face: Face) -> None:
        face.traits |= FOLLOWER
        face.tipping_point = self.size
