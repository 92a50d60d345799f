"""Gutsy's table, and what can be read off it without asking anyone."""

from typing import Final

from mypy_extensions import i64

from bellyful.games.gutsy.rules.box import GutsyBox
from bellyful.games.gutsy.rules.cards import EVENT, MICROBE, PATHOGEN, QUARANTINE, Face, GutsyCard
from bellyful.games.gutsy.rules.plan import Plan
from bellyful.kit import Table, Zone

LAST: Final = -100


class State(Table[Face]):
    def __init__(self, rules: GutsyBox) -> None:
        super().__init__(rules)
        self.rules = rules
        held = MICROBE | PATHOGEN | QUARANTINE
        self.deck = self.hidden_zone("deck")
        self.discards = self.open_zone("discard")
        self.aside = self.open_zone("aside")
        self.played = self.open_zone("played")
        self.pile = self.hidden_zone("pile", holds=held)
        self.hands = [self.private_zone("hand", seat, held) for seat in range(self.players)]
        self.guts = [self.open_zone("gut", seat) for seat in range(self.players)]
        self.locked = self.per_card("locked")  # the locks that have been shown

        # What each Gut holds. A card enters or leaves one only by `put_in_gut` and the two methods after it.
        self.phyla = self.running_count(self.players)  # one bit each
        self.doubled = self.running_count(self.players)  # the phyla of which it has a spare
        self.diversity = self.running_count(self.players)  # how many different Microbes
        self.pathogens = self.running_count(self.players)
        self.curable = self.running_count(self.players)  # the Pathogens that do not resist
        self.discarded_quarantines = self.running_count(1)  # kept by `put_in_discards` and the two after it

        # A step is a whole turn, and no later one depends on these.
        self.in_use = [False] * len(rules.cards)  # by an action, shown or still being declared (GUT-R7)
        self.used: list[int] = []  # kinds of Event drawn (GUT-R26) and of Microbe borrowed (GUT-R16)
        self.unreplaced = [0] * self.players  # Quarantines spent since the seat's turn began (GUT-R31)
        self.plan: Plan | None = None  # the last to be declared or aimed, for the wording of its questions

    def home(self, card: GutsyCard) -> Zone[Face]:
        return self.aside if card.group == EVENT else self.deck

    def standing(self, seat: int) -> int:
        """Most different Microbes, then fewest Pathogens. Whoever an Epidemic broke out in is last (GUT-R35)."""
        if self.outcome is not None and self.is_epidemic(self.pathogens[seat]):
            return LAST
        return self.diversity[seat] * 100 - self.pathogens[seat]

    def put_in_gut(self, card: GutsyCard, source: Zone[Face], seat: int) -> None:
        self.move(card, source, self.guts[seat])
        self._count_in(card, seat)

    def take_from_gut(self, card: GutsyCard, seat: int, target: Zone[Face]) -> None:
        self.move(card, self.guts[seat], target)
        phylum = card.face.phylum
        if phylum & self.doubled[seat] != 0:
            if matches_in(self.guts[seat], card) == 1:  # it was the only spare
                self.doubled[seat] = ~phylum & self.doubled[seat]
        elif phylum != 0:
            self.phyla[seat] = ~phylum & self.phyla[seat]
            self.diversity[seat] -= 1
        elif card.group == PATHOGEN:
            self._count_pathogen(card, seat, -1)

    def move_between_guts(self, card: GutsyCard, giver: int, receiver: int) -> None:
        self.take_from_gut(card, giver, self.guts[receiver])
        self._count_in(card, receiver)

    def put_in_discards(self, card: GutsyCard, source: Zone[Face]) -> None:
        self.move(card, source, self.discards)
        if card.group == QUARANTINE:
            self.discarded_quarantines[0] += 1

    def take_from_discards(self, card: GutsyCard, target: Zone[Face]) -> None:
        self.move(card, self.discards, target)
        if card.group == QUARANTINE:
            self.discarded_quarantines[0] -= 1

    def reshuffle(self) -> None:
        self.move_all(self.discards, self.deck)
        self.discarded_quarantines[0] = 0

    def _count_in(self, card: GutsyCard, seat: int) -> None:
        phylum = card.face.phylum
        if phylum & self.phyla[seat] != 0:
            self.doubled[seat] = phylum | self.doubled[seat]
        elif phylum != 0:
            self.phyla[seat] = phylum | self.phyla[seat]
            self.diversity[seat] += 1
        elif card.group == PATHOGEN:
            self._count_pathogen(card, seat, 1)

    def _count_pathogen(self, card: GutsyCard, seat: int, change: int) -> None:
        self.pathogens[seat] += change
        if not card.face.resistant:
            self.curable[seat] += change

    def count_afresh(self) -> None:
        for seat in range(self.players):
            for counts in (self.phyla, self.doubled, self.diversity, self.pathogens, self.curable):
                counts[seat] = 0
            for card in self.guts[seat].cards:
                self._count_in(card, seat)
        self.discarded_quarantines[0] = self.discards.how_many(QUARANTINE)

    def is_epidemic(self, pathogens: int) -> bool:
        """Whether that many in one Gut end the game (GUT-52)."""
        return self.rules.epidemic and pathogens >= self.rules.epidemic_pathogens

    def microbes_missing(self, seat: int) -> i64:
        missing = self.rules.microbes_to_win - self.diversity[seat]
        if missing < 0:
            return 0
        return missing

    def cards_from_winning(self, seat: int) -> i64:
        """The Microbes that the Gut lacks, and the Pathogens that it must lose (GUT-20, GUT-R34)."""
        return self.microbes_missing(seat) + self.pathogens[seat]

    def has_room(self, seat: int) -> bool:
        return len(self.guts[seat].cards) < self.rules.gut_slots

    def can_be_infected(self, seat: int) -> bool:
        """Whether the Gut has room for a Pathogen, or can make it (GUT-10, GUT-R38)."""
        return self.has_room(seat) or self.has_free(self.guts[seat], MICROBE)

    def is_free(self, card: GutsyCard) -> bool:
        return not self.in_use[card.id]

    def lock(self, card: GutsyCard) -> None:
        """GUT-R7."""
        self.in_use[card.id] = True
        self.locked[card.id] = 1

    def unlock(self, card: GutsyCard) -> None:
        self.in_use[card.id] = False
        self.locked[card.id] = 0

    def free(self, zone: Zone[Face], types: i64 = -1) -> list[GutsyCard]:
        """The cards of these types that no action has locked."""
        cards: list[GutsyCard] = []
        for card in zone.cards:
            if card.group & types != 0 and not self.in_use[card.id]:
                cards.append(card)
        return cards

    def has_free(self, zone: Zone[Face], types: i64 = -1) -> bool:
        for card in zone.cards:
            if card.group & types != 0 and not self.in_use[card.id]:
                return True
        return False

    def times_used(self, card: GutsyCard) -> int:
        times = 0
        for kind in self.used:
            if kind == card.kind:
                times += 1
        return times


def matches_in(zone: Zone[Face], microbe: GutsyCard) -> i64:
    """How many cards there are of the Microbe's phylum."""
    phylum = microbe.face.phylum
    count: i64 = 0
    for card in zone.cards:
        if card.face.phylum == phylum:
            count += 1
    return count
