"""What can happen, and the ways in which a game ends."""

from typing import Final, Literal, NamedTuple

from bellyful.games.grunt_growl_tear.rules.cards import Piece
from bellyful.games.grunt_growl_tear.rules.terms import Attribute, Result, TestKind, WishName
from bellyful.kit import Ending, Happening, Seat, SeatOrNobody, event, mark

LAST_STANDING: Final = Ending("last-standing", mark("the last Monster standing"))
FELL_TOGETHER: Final = Ending("fell-together", mark("the last two Monsters fell together"))
TOO_QUIET: Final = Ending("too-quiet", mark("too many rounds passed with no limb torn off"))

Basis = Literal["totals", "one_royal", "two_royals"]


class Target(NamedTuple):
    """A seat's Monster, or one of the map's objects. Its `number` counts the seats and then the objects."""

    number: int
    seat: int | None
    object: int | None


class Side(NamedTuple):
    """One side's sum in a Test. An object has no `attribute`, and its `base` is its Weight."""

    who: Target
    attribute: Attribute | None
    base: int
    bonus: int
    from_ties: int
    total: int
    health_paid: int


# Setting up, rounds and turns


@event("lined_up")
class LinedUp(Happening):
    """The order in which Monsters are picked."""

    order: list[int]


@event("picked")
class Picked(Happening):
    seat: Seat
    torso: Piece


@event("dealt")
class Dealt(Happening):
    """Everyone drew a hand. Monsters are placed in this order."""

    order: list[int]


@event("placed")
class Placed(Happening):
    seat: Seat
    hex: int
    facing: int


@event("round")
class RoundBegan(Happening):
    round: int
    order: list[int]


@event("turn")
class TurnBegan(Happening):
    seat: Seat


# Cards and Health


@event("rested")
class Rested(Happening):
    seat: Seat
    card: Piece | None


@event("inspired")
class Inspired(Happening):
    """An ability drew a card for a win."""

    seat: Seat
    card: Piece | None


@event("reshuffled")
class Reshuffled(Happening):
    seat: Seat


@event("trimmed")
class Trimmed(Happening):
    """The hand limit took some cards."""

    seat: Seat
    cards: int


@event("healed")
class Healed(Happening):
    seat: Seat
    health: int


@event("regenerated")
class Regenerated(Happening):
    seat: Seat
    health: int


# Moving


@event("advanced")
class Advanced(Happening):
    seat: Seat
    hex: int


@event("backed")
class Backed(Happening):
    seat: Seat
    hex: int


@event("turned")
class Turned(Happening):
    seat: Seat
    facing: int


@event("asked")
class Asked(Happening):
    """For permission. A wish to move has its `hex`, and a wish to turn its `facing`."""

    seat: Seat
    neighbour: Seat
    wish: WishName
    hex: int | None
    facing: int | None


@event("permitted")
class Permitted(Happening):
    seat: Seat
    neighbour: Seat
    wish: WishName


@event("refused")
class Refused(Happening):
    seat: Seat
    neighbour: Seat
    wish: WishName


@event("struggled")
class Struggled(Happening):
    """An Escape began."""

    seat: Seat
    holder: Seat
    attribute: Attribute


@event("escaped")
class Escaped(Happening):
    seat: Seat
    holder: Seat


@event("held")
class Held(Happening):
    seat: Seat
    holder: Seat


@event("stayed")
class Stayed(Happening):
    """The free steps were declined."""

    seat: Seat


@event("heaved")
class Heaved(Happening):
    """A Push began."""

    seat: Seat
    target: Target


@event("unmoved")
class Unmoved(Happening):
    seat: Seat
    target: Target


@event("overpowered")
class Overpowered(Happening):
    seat: Seat
    target: Target


@event("spared")
class Spared(Happening):
    seat: Seat
    target: Target


@event("pushed")
class Pushed(Happening):
    seat: Seat
    target: Target
    hex: int


# Tests and combat


@event("tested")
class Tested(Happening):
    """One pair of cards was shown. A side that played none has None."""

    starter: Seat
    rival: SeatOrNobody
    starters_card: Piece | None
    rivals_card: Piece | None
    test: TestKind
    starters_side: Side
    rivals_side: Side
    judged_by: Basis
    result: Result
    royal: int | None  # the rank that won outright
    margin: int  # by which the totals decided


@event("attacked")
class Attacked(Happening):
    attacker: Seat
    defender: Seat


@event("shot")
class Shot(Happening):
    attacker: Seat
    defender: Seat


@event("braced")
class Braced(Happening):
    """Both chose their healing before an exchange."""

    attacker: Seat
    defender: Seat
    attacker_healed: int
    defender_healed: int


@event("standoff")
class Standoff(Happening):
    attacker: Seat
    defender: Seat


@event("missed")
class Missed(Happening):
    attacker: Seat
    defender: Seat


@event("hit")
class Hit(Happening):
    """The `damage` is the `blow`, less the attacker's `relief` and the `armour`."""

    winner: Seat
    loser: Seat
    damage: int
    royal: int | None  # the rank that dealt the blow
    blow: int
    relief: int
    armour: int
    pool: int  # what the loser has left
    big: bool  # enough to cost a limb, whatever is left


@event("thrown")
class Thrown(Happening):
    """A blow knocked its loser back, which ended the combat."""

    winner: Seat
    loser: Seat
    hex: int


@event("ceased")
class Ceased(Happening):
    """The shooting had to stop."""

    attacker: Seat
    defender: Seat


@event("fought_on")
class FoughtOn(Happening):
    attacker: Seat
    defender: Seat


@event("broke_off")
class BrokeOff(Happening):
    attacker: Seat
    defender: Seat
    attacker_stayed: bool
    defender_stayed: bool


# Limbs and death


@event("drained")
class Drained(Happening):
    """The last Health went on a flip."""

    seat: Seat


@event("covered")
class Covered(Happening):
    seat: Seat
    limbs: int


@event("torn")
class Torn(Happening):
    winner: Seat
    victim: Seat
    limb: Piece
    hex: int | None  # None if it left the game
    pool: int  # the victim's, filled again


@event("shed")
class Shed(Happening):
    seat: Seat
    limb: Piece
    hex: int | None  # None if it left the game


@event("attached")
class Attached(Happening):
    seat: Seat
    owner: SeatOrNobody  # who was paid a share
    limb: Piece
    cost: int


@event("killed")
class Killed(Happening):
    killer: Seat
    victim: Seat
    reward: int


@event("collapsed")
class Collapsed(Happening):
    """Out of the game, with no killer."""

    seat: Seat
