"""What a player may be asked. A `source` is the card whose power asks, and `types` is FOOD, CONDIMENT or EITHER."""

from typing import Final, NamedTuple

from bellyful.games.guts_of_glory.rules.cards import GloryCard
from bellyful.kit import Question, Seat, question


@question("feed")
class Feed(Question):
    """Which card of the plate to feed (GOG-19)."""


@question("make_room")
class MakeRoom(Question):
    """Which card to spew, so that another fits (GOG-20)."""

    fed: GloryCard


@question("offer")
class Offer(Question):
    """Which card to spew in order to take a spewed one, or no to refuse it (GOG-39)."""

    spewed: GloryCard
    spewer: Seat
    dry_offers: int  # how many in a row have had no Glory card to add (GOG-R7)


@question("spew")
class ForcedSpew(Question):
    """Which card to spew, when a power makes one (GOG-R10)."""

    source: GloryCard
    types: int


@question("overfull")
class Overfull(Question):
    """Which card to spew, when a slot has been lost (GOG-R22)."""

    types: int


@question("chew")
class Chew(Question):
    chews_left: int


@question("bonus_chew")
class BonusChew(Question):
    source: GloryCard
    chews_left: int


@question("swallow_first")
class GoesFirst(Question):
    """Which ready card goes down first (GOG-R13), or whether a card `lost` to a swap frothed first (GOG-R44)."""

    lost: GloryCard | None
    chews_without: int  # what Froth gives without the lost card


@question("rinse")
class Rinse(Question):
    """The first of two cards that swap their chews, or no (GOG-45)."""

    source: GloryCard


@question("rinse_with")
class RinseWith(Question):
    first: GloryCard
    place: int  # of the first, in its mouth


@question("who_spews")
class WhoSpews(Question):
    source: GloryCard
    types: int


@question("whose_mouth")
class WhoseMouth(Question):
    """In whose mouth every card loses chews."""

    source: GloryCard
    chews: int


@question("unchew")
class Unchew(Question):
    source: GloryCard
    chews: int


@question("brush")
class Brush(Question):
    """From under which card to score a Glory card (GOG-44)."""

    source: GloryCard


@question("swap_away")
class SwapAway(Question):
    source: GloryCard


@question("swap_for")
class SwapFor(Question):
    given: GloryCard
    place: int  # of the given card, in its mouth


@question("pick")
class Pick(Question):
    """Which to feed of some cards from the deck (GOG-47)."""

    source: GloryCard


@question("gulp")
class Gulp(Question):
    """Which card to swallow, however few its chews (GOG-R37)."""

    source: GloryCard


@question("discard")
class Discard(Question):
    source: GloryCard


class Stickiness(NamedTuple):
    """What an attachment does to its host."""

    toughness_added: int
    chews_lost: int


@question("stick")
class Stick(Question):
    """To which card the source attaches (GOG-48)."""

    source: GloryCard
    stickiness: Stickiness


@question("which_player")
class WhichPlayer(Question):
    """At whom to aim a power. Only a box with such a power lists it, so that other packs keep their observations."""

    source: GloryCard
    word: str  # the power's
    glory: int  # that it moves
    worths: list[int]  # to a bot, of each seat


QUESTIONS: Final[list[type[Question]]] = [
    Feed, MakeRoom, Offer, ForcedSpew, Overfull, Chew, BonusChew, GoesFirst, Rinse, RinseWith,
    WhoSpews, WhoseMouth, Unchew, Brush, SwapAway, SwapFor, Pick, Gulp, Discard, Stick,
]  # fmt: skip
