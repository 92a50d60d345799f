"""Gut Check's table, and what can be read off it without asking anyone."""

from typing import Final

from mypy_extensions import i64

from bellyful.games.gut_check.rules.box import GutCheckBox
from bellyful.games.gut_check.rules.cards import (
    BAD,
    BANS,
    CHECKUP,
    GOOD,
    MICROBE,
    PLASMID,
    PLAYABLE,
    ZONE_NAMES,
    Face,
    GutCard,
    ZoneName,
)
from bellyful.kit import NOBODY, Table, Zone

DEAD: Final = -1_000_000


class State(Table[Face]):
    def __init__(self, rules: GutCheckBox) -> None:
        super().__init__(rules)
        self.rules = rules
        seats = range(self.players)
        self.deck = self.hidden_zone("deck")
        self.middle = self.open_zone("middle", slots=rules.middle_size)
        self.discards = self.open_zone("discard")
        self.aside = self.open_zone("aside")  # on their way into the deck
        self.checkups = self.open_zone("checkups")
        self.unscored = self.open_zone("unscored")
        self.boxed = self.hidden_zone("box", holds=PLAYABLE)
        self.plasmids = self.open_zone("plasmids")
        self.carried = self.attachment_zone()
        self.hands = [self.private_zone("hand", seat, PLAYABLE) for seat in seats]
        self.good = [self.open_zone("beneficial", seat, rules.most_good) for seat in seats]
        self.bad = [self.open_zone("pathogen", seat, rules.most_bad) for seat in seats]
        self.infections = [self.open_zone("infection", seat) for seat in seats]

        self.acquired = self.per_card("_acquired")  # the antibiotics that a Microbe's plasmids resist
        self.health = self.per_seat("health", rules.starting_health)
        self.treated = self.per_seat("treated")  # has had an antibiotic or a transplant
        self.quiet = self.per_seat("quiet")  # turns taken since a card last left the deck (GCK-R29)
        self.starter = self.number("starter")
        self.round = self.number("round")
        self.closer = self.number("closer", NOBODY)  # in whose turn the deck ran out
        self.only_checkups = self.number("only_checkups")  # GCK-R14 is in force

        # These describe the current turn.
        self.microbes_left = self.number("microbes_left", rules.microbes_per_turn)
        self.microbes_played = self.number("microbes_played")
        self.exchanged = self.number("exchanged")
        self.cleared = self.number("cleared")
        self.checked_up = self.number("checked_up")
        self.deck_moved = self.number("deck_moved")

        # Each gut in sum, which `take_stock` keeps true.
        self.forecasts = self.running_count(self.players)
        self.traits = self.running_count(self.players)  # with the bans of its Pathogen Zone

    def count_afresh(self) -> None:
        for seat in range(self.players):
            self.take_stock(seat)

    def home(self, card: GutCard) -> Zone[Face]:
        if card.face.type == PLASMID:
            return self.plasmids
        return self.aside if card.face.type == CHECKUP else self.deck

    def standing(self, seat: int) -> int:
        """Health after the final Checkup, were it held now."""
        if self.outcome is not None:
            return self.health[seat] + (1 if seat in self.outcome.winners else 0)
        return self.health_after_checkup(seat) if self.alive(seat) else DEAD

    # Players

    def alive(self, seat: int) -> bool:
        return self.health[seat] > 0

    def living(self) -> list[int]:
        return [seat for seat, health in enumerate(self.health) if health > 0]

    def count_living(self) -> i64:
        count: i64 = 0
        for health in self.health:
            if health > 0:
                count += 1
        return count

    def neighbour(self, seat: int, step: int) -> int:
        """The next living player to the left (1) or to the right (-1)."""
        seat = (seat + step) % self.players
        while not self.alive(seat):
            seat = (seat + step) % self.players
        return seat

    def forecast(self, seat: int) -> int:
        """What a Checkup would add to the seat's health."""
        return self.forecasts[seat]

    def health_after_checkup(self, seat: int) -> i64:
        """Before the floor at 0."""
        return self.health[seat] + self.forecasts[seat]

    def diet(self, seat: int) -> int:
        """The foods that the seat digests."""
        foods = 0
        for card in self.good[seat].cards:
            foods |= card.face.digests
        return foods

    def bans(self, seat: int) -> int:
        return self.traits[seat] & BANS

    def microbes_in_hand(self, seat: int) -> int:
        return self.hands[seat].how_many(MICROBE)

    # The deck

    def can_deal(self) -> bool:
        return len(self.deck.cards) > 0 and self.only_checkups.value == 0

    def checkups_left(self) -> i64:
        """The Checkup cards still to come. The final Checkup has no card."""
        return self.rules.checkups - len(self.checkups.cards) - len(self.unscored.cards)

    # Guts. Whatever changes one must take stock of it, as these moves do.

    def add_to_gut(self, card: GutCard, source: Zone[Face], zone: Zone[Face]) -> None:
        self.move(card, source, zone)
        self.take_stock(zone.seat)

    def discard_from_gut(self, card: GutCard, zone: Zone[Face]) -> None:
        self.move(card, zone, self.discards)
        self.take_stock(zone.seat)

    def move_microbe(self, microbe: GutCard, source: Zone[Face], target: Zone[Face]) -> None:
        """From one zone in play to another."""
        self.add_to_gut(microbe, source, target)
        if source.seat != target.seat:
            self.take_stock(source.seat)

    def take_stock(self, seat: int) -> None:
        """Add up a gut's score (GCK-26 to GCK-28), its Microbes' traits and their bans (GCK-R33)."""
        score: i64 = 0
        traits: i64 = 0
        for card in self.good[seat].cards:
            face = card.face
            score += face.score(GOOD)
            traits |= face.traits
        for card in self.bad[seat].cards:
            face = card.face
            score += face.score(BAD)
            traits |= face.traits | face.bans
        for card in self.infections[seat].cards:
            score += card.face.score(BAD)
        self.forecasts[seat] = score
        self.traits[seat] = traits

    def in_play(self, trait: i64) -> bool:
        """Whether a Microbe in anyone's gut has the trait."""
        for traits in self.traits:
            if traits & trait:
                return True
        return False

    def side(self, seat: int, side: i64) -> Zone[Face]:
        return self.good[seat] if side == GOOD else self.bad[seat]

    def side_of(self, zone: Zone[Face]) -> i64:
        return GOOD if zone is self.good[zone.seat] else BAD

    def zone_name(self, zone: Zone[Face]) -> ZoneName:
        return ZONE_NAMES[self.side_of(zone)]

    def microbes(self, seat: int) -> list[GutCard]:
        return self.good[seat].cards + self.bad[seat].cards

    def resistance(self, microbe: GutCard) -> i64:
        """The antibiotics that it resists (GCK-R20)."""
        return microbe.face.resists | self.acquired[microbe.id]

    def resists(self, microbe: GutCard, drug: i64) -> bool:
        return self.resistance(microbe) & drug != 0

    def susceptible(self, zone: Zone[Face], drug: i64) -> i64:
        """How many Microbes of a zone do not resist the antibiotic."""
        count: i64 = 0
        for card in zone.cards:
            if not self.resists(card, drug):
                count += 1
        return count

    # Options. One names a side of a gut, or a Microbe by its slot: its zone and its place there.

    def zone_option(self, seat: i64, side: i64) -> int:
        return self.rules.zones.option(seat * 2 + side)

    def chosen_zone(self, option: int) -> Zone[Face]:
        return self._numbered_zone(self.rules.zones.number(option))

    def slot(self, seat: i64, side: i64, place: i64) -> int:
        return self.rules.slots.option((seat * 2 + side) * self.rules.stride + place)

    def zone_at(self, slot: int) -> Zone[Face]:
        return self._numbered_zone(self.rules.slots.number(slot) // self.rules.stride)

    def place_at(self, slot: int) -> i64:
        return self.rules.slots.number(slot) % self.rules.stride

    def microbe_at(self, slot: int) -> GutCard:
        return self.zone_at(slot).cards[self.place_at(slot)]

    def _numbered_zone(self, number: i64) -> Zone[Face]:
        return (self.good if number & 1 == GOOD else self.bad)[number >> 1]
