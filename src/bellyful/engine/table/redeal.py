"""Dealing again every card that one viewer cannot place."""

from typing import Any, final

from mypy_extensions import i64

from bellyful.engine.table.cards import ANY_CARD, EVERYONE, NOBODY, Card, Zone, only, refill
from bellyful.engine.table.chance import Rng
from bellyful.engine.table.tabletop import Tabletop


def redeal(table: Tabletop[Any], viewer: int, rng: Rng) -> None:
    """Redeal the cards that the viewer cannot place, and all chance to come."""
    dealer = Dealer(table, viewer)
    dealer.deal(rng)
    dealer.lay_out(table)


@final
class Dealer:
    """What one viewer cannot place at one moment. It can redeal any table that stands at that moment.

    A deal depends only on what the viewer knows and on its `rng`: hidden zones are rebuilt in the order of
    the box, and other seats keep only the knowledge that a spectator shares.
    """

    def __init__(self, table: Tabletop[Any], viewer: int) -> None:
        sight = only(viewer)
        self.known = table.known.copy()
        self.unseen = [card for card in table.box.cards if self.known[card.id] & sight == 0]
        hidden = [zone for zone in table.zones if zone.seen_by != EVERYONE and len(zone.cards) > 0]
        self.remains = [Remains(zone, sight, self.known) for zone in _most_restricted_first(hidden)]
        self.known_as_dealt: list[int] = []
        self.chance = table.rng

    def deal(self, rng: Rng) -> None:
        """Make a new deal, away from any table."""
        known = self.known_as_dealt
        refill(known, self.known)
        pool = self.unseen.copy()
        for remains in self.remains:
            zone = remains.dealt
            refill(zone.cards, remains.cards)
            for _ in range(remains.gaps):
                card = _take(pool, zone, rng)
                known[card.id] = zone.seen_by
                zone.add(card)
        self.chance = rng.fork()

    def lay_out(self, table: Tabletop[Any]) -> None:
        """Put the last deal on a table. It can be put on any number."""
        refill(table.known, self.known_as_dealt)
        for remains in self.remains:
            dealt = remains.dealt
            zone = table.zones[dealt.index]
            zone.stacked = dealt.stacked
            zone.glimpsed = dealt.glimpsed
            refill(zone.cards, dealt.cards)
        table.rng = self.chance.copy()


@final
class Remains:
    """A hidden zone without the cards that a viewer cannot name. It narrows `known` to what that viewer can tell."""

    def __init__(self, zone: Zone[Any], sight: int, known: list[int]) -> None:
        dealt: Zone[Any] = Zone(zone.index, zone.name, zone.seat, zone.seen_by, zone.holds, zone.slots)
        self.dealt = dealt  # the zone with its gaps filled, as in the last deal
        loose = len(zone.cards) - zone.stacked
        named = [card for card in zone.cards if known[card.id] & sight != 0]
        top = [card for card in zone.cards[loose:] if known[card.id] & sight != 0]
        self.gaps: i64 = len(zone.cards) - len(named)
        dealt.stacked = zone.stacked if len(top) == zone.stacked else 0
        loose = len(named) - dealt.stacked
        # Cards join a stacked zone at the bottom.
        self.cards = sorted(named[:loose], key=_id_of, reverse=dealt.stacked > 0) + named[loose:]
        for card in named:
            known[card.id] = EVERYONE if known[card.id] & only(NOBODY) else zone.seen_by | sight
            dealt.glimpsed |= known[card.id] & ~zone.seen_by


def _id_of(card: Card[Any]) -> int:
    return card.id


def _most_restricted_first(zones: list[Zone[Any]]) -> list[Zone[Any]]:
    ordered: list[Zone[Any]] = []
    for zone in zones:
        place = len(ordered)
        while place > 0 and _breadth(ordered[place - 1]) > _breadth(zone):
            place -= 1
        ordered.insert(place, zone)
    return ordered


def _breadth(zone: Zone[Any]) -> int:
    """A number that is smaller for a zone whose groups are a subset of another's."""
    return 1 << 60 if zone.holds == ANY_CARD else zone.holds


def _take(pool: list[Any], zone: Zone[Any], rng: Rng) -> Card[Any]:
    """Take from the pool, evenly at random, a card that the zone may hold."""
    holds = zone.holds
    untried: i64 = len(pool)
    while untried > 0:
        place = rng.below(untried)
        card: Card[Any] = pool[place]
        if card.group & holds:
            pool[place] = pool[-1]
            pool.pop()
            return card
        untried -= 1
        pool[place] = pool[untried]
        pool[untried] = card
    raise LookupError(f"no unseen card may lie in {zone.name}: zones must hold nested or separate groups")
