"""The things on a table, and who knows where each card is."""

from __future__ import annotations

from typing import Any, Generic, final

from mypy_extensions import i64, mypyc_attr

from bellyful.engine.table.box import Box
from bellyful.engine.table.cards import ANY_CARD, EVERYONE, NOBODY, Card, F, Zone, only
from bellyful.engine.table.counters import HOSTS, PER_CARD, PER_SEAT, ROW, Counters, Number
from bellyful.engine.table.events import Move
from bellyful.engine.table.progress import Progress


@final
class Loan(Generic[F]):
    """What `Tabletop.lend` notes, for `take_back`."""

    def __init__(self, deck: Zone[F], hand: Zone[F], deck_was_known: bool) -> None:
        self.deck = deck
        self.hand = hand
        self.deck_was_known = deck_was_known


@mypyc_attr(allow_interpreted_subclasses=True)
class Tabletop(Progress, Generic[F]):
    """Zones, counters and chance. Moving and showing cards keeps `known` true, so games need no privacy code.

    A game declares all its lasting state here, in its constructor, and the engine copies, stores and shows it.
    """

    def __init__(self, box: Box[F]) -> None:
        super().__init__()
        self.box = box
        self.players = box.players
        self.zones: list[Zone[F]] = []
        self.counters: list[Counters] = []
        self.numbers: list[Number] = []
        self.known: list[int] = []  # for each card, the audience that knows which zone it is in
        self.copied_numbers = [self.known]  # every list of them that a snapshot keeps
        self.tracking = True  # off only in playouts where nobody reads `known`
        self.watched = False  # whether anyone listens to events
        self.untold: list[Move] = []
        self.surprised = False
        self.attached: Zone[F] | None = None
        self.hosts: list[int] = []

    # Declaring state

    def zone(self, name: str, seat: int, seen_by: int, holds: int, slots: int) -> Zone[F]:
        zone: Zone[F] = Zone(len(self.zones), name, seat, seen_by, holds, slots)
        self.zones.append(zone)
        return zone

    def open_zone(self, name: str, seat: int = NOBODY, slots: int = 0) -> Zone[F]:
        """A face-up zone. Give `slots` if options name its places: it is the most that it ever holds."""
        return self.zone(name, seat, EVERYONE, ANY_CARD, slots)

    def hidden_zone(self, name: str, seat: int = NOBODY, holds: int = ANY_CARD) -> Zone[F]:
        """A zone that nobody sees into. `holds` is the groups that a resample may deal to it."""
        return self.zone(name, seat, 0, holds, 0)

    def private_zone(self, name: str, seat: int, holds: int = ANY_CARD) -> Zone[F]:
        """A zone that only its seat sees into."""
        return self.zone(name, seat, only(seat), holds, 0)

    def per_seat(self, name: str, start: int = 0) -> list[int]:
        return self._counters(name, PER_SEAT, [start] * self.players)

    def per_card(self, name: str) -> list[int]:
        """Counters on cards, indexed by `card.id`. They must be 0 on any card that is not face up."""
        return self._counters(name, PER_CARD, [0] * len(self.box.cards))

    def row(self, name: str, size: int, start: int = 0) -> list[int]:
        return self._counters(name, ROW, [start] * size)

    def number(self, name: str, start: int = 0) -> Number:
        number = Number(name, start)
        self.numbers.append(number)
        return number

    def running_count(self, size: int) -> list[int]:
        """Numbers that the rules keep up to date so as not to work them out again and again.

        They follow from the face-up cards and the counters, by `count_afresh`, and are never shown or stored.
        """
        values = [0] * size
        self.copied_numbers.append(values)
        return values

    def count_afresh(self) -> None:
        """Work out every running count afresh. The engine calls this when it has set out a table itself."""

    def attachment_zone(self) -> Zone[F]:
        """The face-up zone of all cards that are attached to another. They follow their host."""
        zone = self.attached = self.open_zone("attached")
        self.hosts = self._counters("hosts", HOSTS, [-1] * len(self.box.cards))
        return zone

    def _counters(self, name: str, shape: int, values: list[int]) -> list[int]:
        self.counters.append(Counters(name, shape, values))
        self.copied_numbers.append(values)
        return values

    # Chance

    def roll(self, sides: int) -> int:
        """A number from 0 to `sides - 1`."""
        self.surprised = True
        return self.rng.below(sides)

    def any_of(self, cards: list[Card[F]]) -> Card[F]:
        return cards[self.roll(len(cards))]

    def top(self, zone: Zone[F]) -> Card[F]:
        """The next card of a deck, or a blind pick from a hand. Move it before asking or telling anything."""
        if zone.stacked != 0:
            return zone.cards[-1]
        place: i64 = self.roll(len(zone.cards))
        cards: list[Any] = zone.cards
        card: Card[F] = cards[place]
        if zone.seen_by != EVERYONE:
            cards[place] = cards[-1]
            cards[-1] = card
        return card

    def next_to_show(self, zone: Zone[F]) -> Card[F]:
        """The card to turn up next from a hand that is given up whole. The order in which it was drawn never shows."""
        first = zone.cards[0]
        for card in zone.cards:
            if card.kind < first.kind:
                first = card
        return first

    def stack(self, card: Card[F], zone: Zone[F]) -> None:
        """Bring a card of a deck to its top."""
        zone.remove(card)
        zone.cards.append(card)
        zone.stacked += 1

    def shuffle(self, zone: Zone[F]) -> None:
        """Undo any stacking. A deck has no other order."""
        zone.stacked = 0

    # Moving and showing

    def move(self, card: Card[F], source: Zone[F], target: Zone[F], shown_to: int = 0) -> None:
        """Move a card. Those who see into either zone see which it is, and so does `shown_to`."""
        if self.tracking:
            self._follow(card, source, target, shown_to)
        cards: list[Any] = source.cards
        if len(cards) > 0 and cards[-1] is card and source.stacked == 0 and target.stacked == 0:
            target.cards.append(cards.pop())  # as in a draw
        else:
            source.remove(card)
            target.add(card)

    def draw(self, source: Zone[F], target: Zone[F]) -> Card[F]:
        card = self.top(source)
        self.move(card, source, target)
        return card

    def move_all(self, source: Zone[F], target: Zone[F]) -> None:
        """Move a whole zone. Whoever knew of a card in it knows where that card has gone."""
        if self.tracking:
            for card in source.cards:
                self._learn(card, source, target, self.known[card.id] | target.seen_by)
        target.cards.extend(source.cards)
        source.cards.clear()
        source.stacked = target.stacked = source.glimpsed = 0

    def pass_round(self, zones: list[Zone[F]]) -> None:
        """Pass each zone's cards to the next at once, and the last's to the first, as `move_all` would."""
        passing = [zone.cards for zone in zones]
        for zone in zones:
            zone.glimpsed = 0
        for place in range(len(zones)):
            source = zones[place]
            target = zones[(place + 1) % len(zones)]
            target.cards = passing[place]
            if self.tracking:
                for card in target.cards:
                    self._learn(card, source, target, self.known[card.id] | target.seen_by)

    def lend(self, deck: Zone[F], hand: Zone[F]) -> Loan[F]:
        """Call before drawing cards into an empty hand to be looked at, if those not played face up will go back.

        Until then, only face-up cards may join the deck.
        """
        known = self.tracking and all(self.known[card.id] == EVERYONE for card in deck.cards)
        return Loan(deck, hand, known)

    def take_back(self, loan: Loan[F]) -> None:
        """Shuffle the rest of the hand into the deck. If all knew what the deck held, they can work it out again."""
        self.move_all(loan.hand, loan.deck)
        if loan.deck_was_known:
            self.show_all(loan.deck)

    def show(self, card: Card[F], zone: Zone[F], audience: int = EVERYONE) -> None:
        """Show one card where it lies, or point at one that is face up."""
        if self.tracking:
            knew = self.known[card.id]
            self._lose_track(zone, card, 0, zone.glimpsed & audience & ~knew)
            self._learn(card, zone, zone, audience | zone.seen_by)
            self.known[card.id] |= knew

    def show_all(self, zone: Zone[F], audience: int = EVERYONE) -> None:
        if self.tracking:
            for card in zone.cards:
                knew = self.known[card.id]
                self._learn(card, zone, zone, audience | zone.seen_by)
                self.known[card.id] |= knew

    def knows(self, seat: int, card: Card[F]) -> bool:
        """Whether the seat knows which zone the card is in. A fair bot reads no other hidden card."""
        return self.known[card.id] & only(seat) != 0

    @final
    def _follow(self, card: Card[F], source: Zone[F], target: Zone[F], shown_to: int) -> None:
        audience = shown_to | source.seen_by | target.seen_by
        if source.glimpsed != 0:
            knew = self.known[card.id]
            if source.stacked > 0 and source.cards[-1] is card:
                audience |= knew
            self._lose_track(source, card, source.glimpsed & ~audience, source.glimpsed & audience & ~knew)
        self._learn(card, source, target, audience)

    @final
    def _lose_track(self, zone: Zone[F], leaving: Card[F], blind: int, unsure: int) -> None:
        """The blind cannot tell which card left. The unsure saw it, and it may be a copy that they knew of."""
        if blind == 0 and unsure == 0:
            return
        known = self.known
        for card in zone.cards:
            if card is not leaving:
                lost = blind
                if card.kind == leaving.kind:
                    lost |= unsure
                    unsure &= ~known[card.id]
                known[card.id] &= ~lost
        zone.glimpsed &= ~blind

    @final
    def _learn(self, card: Card[F], source: Zone[F], target: Zone[F], audience: int) -> None:
        if self.watched:
            self.untold.append(Move(card, source.index, target.index, audience))
            if source.seen_by != EVERYONE and audience & ~source.seen_by:
                self.surprised = True
        self.known[card.id] = audience
        target.glimpsed |= audience & ~target.seen_by

    # Attachments

    def attach(self, card: Card[F], source: Zone[F], host: Card[F]) -> None:
        """Attach a card to a face-up host. The source may be the attachment zone, to change hosts."""
        assert self.attached is not None, "declare attachment_zone() first"
        self.move(card, source, self.attached)
        self.hosts[card.id] = host.id

    def detach(self, card: Card[F], target: Zone[F]) -> None:
        assert self.attached is not None, "declare attachment_zone() first"
        self.move(card, self.attached, target)
        self.hosts[card.id] = -1

    def attachments(self, host: Card[F]) -> list[Card[F]]:
        if self.attached is None:
            return []
        return [card for card in self.attached.cards if self.hosts[card.id] == host.id]
