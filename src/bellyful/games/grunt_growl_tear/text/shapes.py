"""What the game adds to the engine's JSON. The page's types are generated from these."""

from typing import Literal, TypedDict

from bellyful.games.grunt_growl_tear.pack import LimbType
from bellyful.games.grunt_growl_tear.rules.terms import Attribute, TestKind
from bellyful.kit import Printed, Source


class PlayingCard(Printed):
    rank: int
    corner: str
    damage: int | None  # of a royal


class Part(Printed):
    stats: list[int]  # Health, Strength, Smarts and Speed
    ability: str


class SpareSpot(TypedDict):
    """A spot on a figure, and for each type of limb the SVG transform that puts it there."""

    x: int
    y: int
    angle: int
    transforms: dict[LimbType, str]


class BodySpot(SpareSpot):
    """One that starts with a limb."""

    type: LimbType
    limb: str


class Torso(Part):
    role: str
    blurb: str
    totals: list[int]
    abilities: str  # with the limbs that it starts with
    spots: list[BodySpot]
    spare_spots: list[SpareSpot]  # numbered on from those


class Limb(Part):
    monster: str
    limb: int  # its place in `limb_spot` and `limb_hex`
    cost: int
    matching_cost: int


class Hex(TypedDict):
    name: str
    column: int
    row: int
    wall: bool


class MapObject(TypedDict):
    name: str
    title: str
    weight: int
    art: str


class ArenaMap(TypedDict):
    name: str
    title: str
    source: Source
    wall: str
    wall_art: str
    ground: str
    hexes: list[Hex]
    objects: list[MapObject]


class ArenaCatalog(TypedDict):
    settings: dict[str, int | str]
    quiet_limit: int
    map: ArenaMap
    figure: int


class Who(TypedDict):
    seat: int | None
    object: int | None


class Sum(TypedDict):
    """How one side of a Test stands."""

    who: Who
    attribute: Attribute | None
    base: int
    bonus: int
    from_ties: int
    total: int


class Route(TypedDict):
    """The options that would walk the viewer to a hex."""

    hex: int
    cost: int
    facing: int
    options: list[int]
    path: list[int]


class Described(TypedDict):
    actions_left: int
    rounds_left: int
    abilities: list[str]  # of each seat's whole body
    prices: list[int | None]  # the least that the viewer would pay for each loose limb
    test_kind: TestKind | None
    sides: list[Sum]
    routes: list[Route]
    survey: list[str]
    summary: list[str]
    summed_up: list[str]


class OptionKeys(TypedDict, total=False):
    action: Literal["move", "turn", "rest", "heal", "attack", "escape", "push", "end"]
    target: int
    answer: bool
    grave: bool  # never to be chosen for the player
    routine: bool  # what a standing answer would be, unless the player has set another
    direction: int
    heals: int
    spot: int
    cost: int
    cards_lost: int
