"""What an ability is, and where the rules consult it. The abilities themselves are in effects.py."""

from __future__ import annotations

from typing import ClassVar, Literal, TypeVar

from bellyful.kit import Word

Role = Literal["attack", "defend", "escape", "push"]
"""What a Monster is doing in a Test."""


class Ability:
    """One ability of a torso or a limb. `amount` and `choice` are its word's `Amount` and `OneOf`, if any."""

    word: ClassVar[Word]

    def __init__(self, amount: int, choice: str) -> None:
        self.amount = amount
        self.choice = choice

    def text(self) -> str:
        """As its card has it."""
        raise NotImplementedError

    def worth(self) -> int:
        """To the heuristic, for which a point of Health is worth 2 and one of Strength 8."""
        raise NotImplementedError

    def amount_with(self, other: Ability) -> int:
        """Abilities of one kind add up (GGT-R41)."""
        return self.amount + other.amount

    def is_triggered(self) -> bool:
        """Whether it does something at a moment of its own."""
        return False

    # What it gives for as long as it is worn

    def reach(self) -> int:
        """In hexes, of a ranged attack."""
        return 0

    def bonus(self, role: Role) -> int:
        """Added to the attribute in a Test."""
        return 0

    def armour(self) -> int:
        """Taken off each blow."""
        return 0

    def discount(self) -> int:
        """Taken off the price of a limb."""
        return 0

    def knockback(self) -> int:
        """How many hexes the loser of a close combat is thrown."""
        return 0

    def reels(self) -> bool:
        """Whether a limb that it shoots off may land at its feet."""
        return False

    def spare_spots(self) -> int:
        """How many a torso has besides those of its own limbs."""
        return 0

    def slips(self) -> bool:
        """Whether no neighbour can hold its Monster."""
        return False

    def is_positional(self) -> bool:
        """Whether it adds to combat from some hexes only."""
        return False


A = TypeVar("A", bound=Ability)


def gather(abilities: list[A], new: A) -> None:
    """Add to a list that has each kind once."""
    for place, old in enumerate(abilities):
        if type(old) is type(new) and old.choice == new.choice:
            abilities[place] = type(old)(old.amount_with(new), old.choice)
            return
    abilities.append(new)
