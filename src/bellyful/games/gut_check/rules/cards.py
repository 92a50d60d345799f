"""What is printed on Gut Check's cards, as the rules use it."""

from typing import Any, Final, Literal, final

from mypy_extensions import i64

from bellyful.games.gut_check.rules.cures import Cure
from bellyful.games.gut_check.rules.event_effect import EventEffect
from bellyful.kit import Card, listed, mark, tr

# Types of card. Each is also the card's group.
MICROBE: Final = 1
EVENT: Final = 2
INFECTION: Final = 4
CHECKUP: Final = 8
PLASMID: Final = 16
PLAYABLE: Final = 7

# The two sides of a gut: its Beneficial Zone and its Pathogen Zone
GOOD: Final = 0
BAD: Final = 1
ZoneName = Literal["beneficial", "pathogen"]
ZONE_NAMES: Final[list[ZoneName]] = ["beneficial", "pathogen"]

# What a Microbe digests, one bit each
FOOD_BITS: Final = {mark("plants"): 1, mark("grains"): 2, mark("lactose"): 4}
ALL_FOODS: Final = 7

# What a Microbe can ban its host from playing, one bit each
FOODS: Final = 1
BENEFICIALS: Final = 2
BANS: Final = 3

# What the rules look for in a gut besides its bans: a Microbe's traits, one bit each
ANY_MICROBE: Final = 4
OPPORTUNISTIC: Final = 8
HUNTER: Final = 16
FOLLOWER: Final = 32  # of the crowd


@final
class Face:
    def __init__(self, type: int) -> None:
        self.type: i64 = type
        self.green: i64 = 0
        self.red: i64 = 0
        self.banned_by: i64 = 0
        self.bit: i64 = 0  # a quick first test for a copy: other cards share it only in a very large pack

        # A Microbe's
        self.helps = False  # it may lie in a Beneficial Zone
        self.harms = False  # it may lie in a Pathogen Zone
        self.resists: i64 = 0  # antibiotics, one bit each
        self.digests: i64 = 0
        self.vitamin = False
        self.bans: i64 = 0
        self.traits: i64 = 0
        self.tipping_point: i64 = 0  # the size of Beneficial Zone at which it changes zone, if it does

        # An Event's
        self.effect: EventEffect[Any] | None = None
        self.cost: i64 = 0  # the health that its player loses
        self.drug: i64 = 0  # an antibiotic's or a plasmid's bit

        # An Infection's
        self.needs_treatment = False
        self.cures: list[Cure] = []

    def is_opportunistic(self) -> bool:
        return self.traits & OPPORTUNISTIC != 0

    def hunts(self) -> bool:
        return self.traits & HUNTER != 0

    def score(self, side: i64) -> i64:
        """At a Checkup (GCK-26 to GCK-28). An Infection scores as if on the BAD side."""
        return self.green if side == GOOD else -self.red


GutCard = Card[Face]


def foods_in(bits: int) -> list[str]:
    return [food for food, bit in FOOD_BITS.items() if bits & bit]


def foods_in_words(bits: int) -> str:
    return listed([tr(food) for food in foods_in(bits)])
