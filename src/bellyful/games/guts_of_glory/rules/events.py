"""What can happen, and the ways to end. A `source` is the card whose power acted."""

from typing import Final, NamedTuple

from bellyful.games.guts_of_glory.rules.cards import GloryCard, TypeName
from bellyful.kit import Ending, Happening, Seat, event, mark

THE_GUTS: Final = Ending("the-guts", mark("enough Glory to be The Guts"))
TURN_LIMIT: Final = Ending("turn-limit", mark("the turn limit was reached"))
ENDLESS_TURN: Final = Ending("endless-turn", mark("one turn ran on without end"))


class Spew(NamedTuple):
    """A spewed card that is on offer."""

    spewer: Seat
    receiver: Seat
    place: int  # among the cards on offer to the receiver


# The turn


@event("dealt")
class Dealt(Happening):
    cards: int


@event("turn")
class TurnBegan(Happening):
    seat: Seat
    cause: GloryCard | None  # of an extra turn


@event("served")
class Served(Happening):
    """A card went from the deck to the plate."""

    card: GloryCard


@event("reshuffled")
class Reshuffled(Happening):
    """The discards became the deck."""


@event("fed")
class Fed(Happening):
    seat: Seat
    card: GloryCard


@event("seared")
class Seared(Happening):
    """A Food got bonus chews as it was fed."""

    seat: Seat
    card: GloryCard
    chews: int


@event("frothed")
class Frothed(Happening):
    seat: Seat
    chews: int


@event("rinsed")
class Rinsed(Happening):
    """Two cards swapped their chews."""

    seat: Seat
    first: GloryCard
    second: GloryCard


@event("chewed")
class Chewed(Happening):
    seat: Seat
    card: GloryCard
    chews: int  # now on it
    toughness: int


@event("bonus_chew")
class BonusChewed(Happening):
    seat: Seat
    card: GloryCard
    source: GloryCard


@event("drooled")
class Drooled(Happening):
    """Chews with nowhere to go were lost."""

    seat: Seat
    chews: int


# Spewing. `in_the_air` is the spews that are then on offer, oldest first


@event("spewed")
class Spewed(Happening):
    spewer: Seat
    receiver: Seat
    card: GloryCard
    fed: GloryCard | None  # in its place
    worth: int
    gained_glory: bool
    in_the_air: list[Spew]


@event("caught")
class Caught(Happening):
    """The receiver had room, and so fed the card."""

    receiver: Seat
    spewer: Seat
    card: GloryCard
    in_the_air: list[Spew]


@event("refused")
class Refused(Happening):
    receiver: Seat
    spewer: Seat
    card: GloryCard
    in_the_air: list[Spew]


@event("choked")
class Choked(Happening):
    """The receiver had to refuse (GOG-R7)."""

    receiver: Seat
    spewer: Seat
    card: GloryCard
    in_the_air: list[Spew]


@event("bounced")
class Bounced(Happening):
    """The receiver was immune, and so the card was discarded."""

    receiver: Seat
    spewer: Seat
    card: GloryCard
    shield: GloryCard
    in_the_air: list[Spew]


# Swallowing


@event("swallowed")
class Swallowed(Happening):
    seat: Seat
    card: GloryCard
    glory: int


@event("digested")
class Digested(Happening):
    """A swallowed card was discarded."""

    seat: Seat
    card: GloryCard


@event("waits")
class Waits(Happening):
    """A swallowed card was kept for its owner's next turn."""

    seat: Seat
    card: GloryCard


@event("woke")
class Woke(Happening):
    seat: Seat
    card: GloryCard


@event("wore_off")
class WoreOff(Happening):
    seat: Seat
    card: GloryCard


# One-off powers


@event("set_off")
class SetOff(Happening):
    """The powers that a moment set off are about to act."""

    seat: Seat
    source: GloryCard


@event("unmet")
class Unmet(Happening):
    """A power's condition did not hold."""

    seat: Seat
    source: GloryCard


@event("fizzled")
class Fizzled(Happening):
    """A power had nothing to work on."""

    seat: Seat
    source: GloryCard


@event("failed")
class Failed(Happening):
    """A power from another package raised an error."""

    seat: Seat
    source: GloryCard


@event("gagged")
class Gagged(Happening):
    """A power is about to make the victim spew."""

    seat: Seat
    victim: Seat
    source: GloryCard
    card_type: TypeName


@event("withstood")
class Withstood(Happening):
    """The seat was immune to a power that would have made it spew."""

    seat: Seat
    source: GloryCard
    shield: GloryCard


@event("unchewed")
class Unchewed(Happening):
    seat: Seat
    owner: Seat
    source: GloryCard
    card: GloryCard
    chews: int


@event("swarmed")
class Swarmed(Happening):
    """The cards of one mouth lost this many chews between them."""

    seat: Seat
    victim: Seat
    source: GloryCard
    chews: int


@event("brushed")
class Brushed(Happening):
    """Glory was scored from under a card, which got a chew."""

    seat: Seat
    owner: Seat
    source: GloryCard
    card: GloryCard
    glory: int


@event("swapped")
class Swapped(Happening):
    seat: Seat
    rival: Seat
    given: GloryCard
    taken: GloryCard


@event("looked")
class Looked(Happening):
    seat: Seat
    source: GloryCard
    cards: int


@event("picked")
class Picked(Happening):
    seat: Seat
    card: GloryCard


@event("put_back")
class PutBack(Happening):
    seat: Seat
    cards: int


@event("gained_glory")
class GainedGlory(Happening):
    seat: Seat
    source: GloryCard
    glory: int


@event("stole_glory")
class StoleGlory(Happening):
    seat: Seat
    victim: Seat
    source: GloryCard
    glory: int


@event("lost_glory")
class LostGlory(Happening):
    seat: Seat
    source: GloryCard
    glory: int


@event("bleached")
class Bleached(Happening):
    """A power discarded a card from a mouth."""

    seat: Seat
    owner: Seat
    source: GloryCard
    card: GloryCard


@event("stuck")
class Stuck(Happening):
    seat: Seat
    owner: Seat
    source: GloryCard
    host: GloryCard
    chews_lost: int
