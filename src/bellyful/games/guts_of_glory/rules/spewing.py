"""Feeding, and the spews that come of it. The caller swallows what the last card fed has made ready."""

from mypy_extensions import i64

from bellyful.games.guts_of_glory.rules.cards import CHEW_WHEN_FED, FOOD, OFFERS, Face, GloryCard
from bellyful.games.guts_of_glory.rules.events import (
    Bounced,
    Caught,
    Choked,
    Fed,
    Refused,
    Seared,
    Spew,
    Spewed,
)
from bellyful.games.guts_of_glory.rules.moments import FED, SPEWED, SPEWED_AT, YOU_SPEW
from bellyful.games.guts_of_glory.rules.questions import MakeRoom, Offer
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.kit import Zone


def feed(table: State, seat: i64, card: GloryCard, source: Zone[Face]) -> None:
    """Put a card in the mouth, and spew if that side is full (GOG-19, GOG-20, GOG-R3)."""
    if table.has_room(seat, card):
        table.put_in_mouth(seat, card, source)
        table.tell(Fed(seat, card))
        after_feeding(table, seat, card)
    else:
        old = table.card_at(seat, table.choose(seat, MakeRoom(card), table.places(seat, seat, card.group)))
        _run_chain(table, old, _feed_in_place_of(table, seat, card, source, old))


def spew(table: State, seat: i64, card: GloryCard) -> None:
    """Spew with nothing coming in (GOG-34, GOG-R10, GOG-R22)."""
    _run_chain(table, card, offer(table, seat, card, None))


def _run_chain(table: State, card: GloryCard, gained_glory: bool) -> None:
    """Pass a spew on until someone has room, refuses or is immune (GOG-38 to GOG-41, GOG-R6, GOG-R7, GOG-R52)."""
    table.count_upheaval()
    dry_offers = 0
    while True:
        spewer = table.spewers.pop()
        seat = table.left_of(spewer)
        lips = table.offers[seat]
        shield = table.shield(seat, OFFERS)
        if shield is not None:
            table.discard(card, lips)
            table.tell(Bounced(seat, spewer, card, shield, _in_the_air(table)))
            return
        if table.has_room(seat, card):
            table.put_in_mouth(seat, card, lips)
            table.tell(Caught(seat, spewer, card, _in_the_air(table)))
            after_feeding(table, seat, card)
            return
        dry_offers = 0 if gained_glory or table.glory_pile.value > 0 else dry_offers + 1
        if dry_offers > table.players:
            table.discard(card, lips)
            table.tell(Choked(seat, spewer, card, _in_the_air(table)))
            return
        options = table.places(seat, seat, card.group)
        options.append(table.rules.no)
        answer = table.ask(seat, Offer(card, spewer, dry_offers), options)
        if answer == table.rules.no:
            table.discard(card, lips)
            table.tell(Refused(seat, spewer, card, _in_the_air(table)))
            return
        old = table.card_at(seat, answer)
        gained_glory = _feed_in_place_of(table, seat, card, lips, old)
        card = old


def _feed_in_place_of(table: State, seat: i64, card: GloryCard, source: Zone[Face], old: GloryCard) -> bool:
    """The new card takes the old one's slot, and may go down, before the offer is answered (GOG-R5, GOG-R12)."""
    mouth = table.mouths[seat]
    slot = mouth.place_of(old)
    table.put_in_mouth(seat, card, source)
    mouth.slide(card, slot)
    gained_glory = offer(table, seat, old, card)
    after_feeding(table, seat, card)
    table.swallow_at_once()
    return gained_glory


def offer(table: State, seat: i64, card: GloryCard, fed: GloryCard | None) -> bool:
    """Send a card to the left (GOG-35 to GOG-37), and say whether there was a Glory card to add."""
    receiver = table.left_of(seat)
    table.take_from_mouth(seat, card, table.offers[receiver])
    table.spewers.append(seat)
    gains = table.glory_pile.value > 0
    if gains:
        table.glory_pile.value -= 1
        table.glory_cards[card.id] += 1
    table.tell(Spewed(seat, receiver, card, fed, table.value(card), gains, _in_the_air(table)))
    if table.has_moments:
        table.set_off(seat, card, SPEWED)
        table.set_off_mouth(seat, YOU_SPEW, but=fed)
        table.set_off_mouth(receiver, SPEWED_AT)
    return gains


def _in_the_air(table: State) -> list[Spew]:
    """There can be several, as a swallow may start a chain while an offer waits (GOG-R12)."""
    spews: list[Spew] = []
    for spewer in table.spewers:
        place = table.spewers[: len(spews)].count(spewer)
        spews.append(Spew(spewer, table.left_of(spewer), place))
    return spews


def after_feeding(table: State, seat: i64, card: GloryCard) -> None:
    """GOG-R35, GOG-R47."""
    if table.has_moments:
        table.set_off(seat, card, FED)
    if card.group == FOOD:
        bonus = table.ability(seat, CHEW_WHEN_FED)
        if bonus > 0:
            table.add_chews(seat, card, bonus)
            table.tell(Seared(seat, card, bonus))
