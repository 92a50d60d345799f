"""The playing cards and the Monsters' parts."""

from typing import Final, final

from bellyful.games.grunt_growl_tear.rules.ability import Ability
from bellyful.kit import Card, Copies, mark

RANKS: Final = [
    mark("Ace"), "2", "3", "4", "5", "6", "7", "8", "9", "10", mark("Jack"), mark("Queen"), mark("King")
]  # fmt: skip
JACK: Final = 11
QUEEN: Final = 12
KING: Final = 13
SUITS: Final = 4
NO_TYPE: Final = -1
PARTS: Final = 1
"""The group of torsos and limbs. Each seat's playing cards have a group of their own."""


def deck_group(seat: int) -> int:
    return 2 << seat


@final
class Face:
    """A playing card has only a `rank`. A part has `stats`, `abilities` and a `monster`, and a limb the rest too."""

    def __init__(self, rank: int, stats: list[int], abilities: list[Ability]) -> None:
        self.rank = rank
        self.stats = stats  # by attribute
        self.abilities = abilities
        self.highest = max(stats, default=0)
        self.lowest = min([stat for stat in stats if stat > 0], default=0)  # of those above 0
        self.worth = 0  # to the heuristic
        self.monster = -1
        self.limb = -1  # its number among all limbs
        self.limb_type = NO_TYPE


Piece = Card[Face]


@final
class Monster:
    """A torso and its starting limbs, whose types are those of its first spots (GGT-R53)."""

    def __init__(self, torso: Piece, limbs: list[Piece]) -> None:
        self.torso = torso
        self.limbs = limbs
        self.spare_spots = sum([ability.spare_spots() for ability in torso.face.abilities])
        self.spot_types = [limb.face.limb_type for limb in limbs] + [NO_TYPE] * self.spare_spots


def poker_decks(players: int) -> list[Copies[Face]]:
    """GGT-R1: suits do not matter, so a rank is a kind."""
    faces = [Face(rank, [], []) for rank in range(1, KING + 1)]
    return [
        Copies(RANKS[face.rank - 1], face, SUITS, deck_group(seat))
        for seat in range(players)
        for face in faces
    ]
