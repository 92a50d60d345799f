"""The table of Guts of Glory: what can be read off it, and the small moves that every rule shares."""

from typing import Final, final

from mypy_extensions import i64

from bellyful.games.guts_of_glory.rules.box import GloryBox
from bellyful.games.guts_of_glory.rules.cards import (
    ABILITIES,
    CONDIMENT,
    DOUBLE_CONDIMENTS,
    DOUBLE_FOODS,
    DOUBLE_ITSELF,
    EITHER,
    FOOD,
    SOFTEN,
    TEETH,
    TONGUE,
    Face,
    Gift,
    GloryCard,
    MouthPower,
    Power,
)
from bellyful.games.guts_of_glory.rules.events import ENDLESS_TURN, Reshuffled
from bellyful.kit import NOBODY, Question, Table, Zone

RUNAWAY: Final = 100
"""More swallows, spew chains and powers set off than this in one turn end the game (GOG-R42, GOG-R49)."""


@final
class Due:
    """A card whose powers a moment has set off."""

    def __init__(self, seat: int, card: GloryCard, moment: i64) -> None:
        self.seat = seat
        self.card = card
        self.moment = moment


class State(Table[Face]):
    """Change a mouth only by the small moves below, which keep count and note where a card may be ready."""

    # Where `settle` has to look. To look in vain is harmless, so a table starts by looking everywhere.
    may_be_ready: i64  # a bit for each seat
    may_be_overfull: bool

    def __init__(self, rules: GloryBox) -> None:
        super().__init__(rules)
        self.rules = rules
        self.has_moments = rules.has_moments
        seats = range(self.players)
        self.deck = self.hidden_zone("deck")
        self.plate = self.open_zone("plate")
        self.discards = self.open_zone("discard")
        self.mouths = [self.open_zone("mouth", seat, rules.mouth_size) for seat in seats]
        self.offers = [self.open_zone("offer", seat) for seat in seats]
        self.throats = [self.open_zone("swallowing", seat) for seat in seats]
        self.waiting = [self.open_zone("next_turn", seat) for seat in seats]
        self.looks = [self.private_zone("looking", seat) for seat in seats]
        self.stuck = self.attachment_zone()
        self.boxed_foods = self.hidden_zone("boxed_foods", holds=FOOD)
        self.boxed_condiments = self.hidden_zone("boxed_condiments", holds=CONDIMENT)

        self.glory: list[i64] = self.per_seat("glory")
        self.turns_taken = self.per_seat("turns_taken")
        self.glory_pile = self.number("glory_pile", rules.glory_cards)
        self.chews_left = self.number("chews_left")
        self.interrupted = self.number("interrupted", NOBODY)  # by extra turns (GOG-R34)
        self.chews: list[i64] = self.per_card("chews")
        self.glory_cards: list[i64] = self.per_card("glory_cards")
        self.toughened: list[i64] = self.per_card("toughened")
        self.chewed: list[i64] = self.per_card("_chewed")  # its Froth chews this turn (GOG-R21)
        self.acting = self.per_card("_acting")  # 1 on a waiting card whose turn has come

        self.abilities: list[i64] = self.running_count(self.players * ABILITIES)
        self.filled: list[i64] = self.running_count(self.players * 2)  # slots: teeth, then tongue
        self.attached_glory: list[i64] = self.running_count(len(rules.cards))  # by host
        self.extra_turns = self.running_count(1)  # that are owed

        # A step is a whole turn, and these do not outlast it.
        self.upheavals: i64 = 0  # swallows, chains and powers set off
        self.due: list[Due] = []  # oldest first. They stay until all have acted
        self.due_begun: i64 = 0  # how many of them
        self.spewers: list[int] = []  # of the cards on offer, oldest first
        self.look_everywhere()

    def look_everywhere(self) -> None:
        self.may_be_ready = (1 << self.players) - 1
        self.may_be_overfull = True

    def count_afresh(self) -> None:
        for count in (self.abilities, self.filled, self.attached_glory, self.extra_turns):
            count[:] = [0] * len(count)
        for card in self.stuck.cards:
            self.attached_glory[self.hosts[card.id]] += card.face.glory
        for seat in range(self.players):
            for card in self.mouths[seat].cards:
                self._count_card(seat, card, 1)
            for card in self.waiting[seat].cards:
                self._count_gifts(seat, card.face.next_turn_gifts, self.acting[card.id])
                if card.face.extra_turn and self.acting[card.id] == 0:
                    self.extra_turns[0] += 1

    def home(self, card: GloryCard) -> Zone[Face]:
        if card in self.rules.starter_deck:
            return self.deck
        return self.boxed_foods if card.face.type == FOOD else self.boxed_condiments

    def standing(self, seat: int) -> int:
        return self.glory[seat]

    def swallow_at_once(self) -> None:
        """Break off to swallow what is ready. The rules supply it, as swallows and spews set each other off."""
        raise NotImplementedError

    # Reading a mouth

    def ability(self, seat: i64, ability: i64) -> i64:
        """How much of it the seat's Mouth powers give (GOG-10, GOG-R30). Copies add up (GOG-R33)."""
        return self.abilities[seat * ABILITIES + ability]

    def held(self, seat: i64, type: i64) -> i64:
        """How many Foods, or how many Condiments."""
        return self.filled[seat * 2 + type - FOOD]

    def slots(self, seat: i64, type: i64) -> i64:
        if type == FOOD:
            return self.rules.teeth_slots + self.ability(seat, TEETH)
        return self.rules.tongue_slots + self.ability(seat, TONGUE)

    def has_room(self, seat: i64, card: GloryCard) -> bool:
        type: i64 = card.group
        return self.held(seat, type) < self.slots(seat, type)

    def toughness(self, seat: i64, card: GloryCard) -> i64:
        """Its Toughness in this seat's mouth, or in NOBODY's (GOG-7, GOG-R9, GOG-R31, GOG-R40)."""
        toughness = card.face.toughness + self.toughened[card.id]
        if card.group == FOOD and seat != NOBODY:
            toughness -= self.ability(seat, SOFTEN)
        return max(toughness, 1)

    def is_ready(self, seat: i64, card: GloryCard) -> bool:
        chews = self.chews[card.id]
        return chews > 0 and chews >= self.toughness(seat, card)

    def has_ready(self, seat: int) -> bool:
        for card in self.mouths[seat].cards:
            if self.is_ready(seat, card):
                return True
        return False

    def has_chews(self, seat: int) -> bool:
        for card in self.mouths[seat].cards:
            if self.chews[card.id] > 0:
                return True
        return False

    def has_double_chew(self, seat: i64, card: GloryCard) -> bool:
        if card.face.in_mouth[DOUBLE_ITSELF] > 0:
            return True
        return self.ability(seat, DOUBLE_FOODS if card.group == FOOD else DOUBLE_CONDIMENTS) > 0

    def value(self, card: GloryCard) -> i64:
        """The Glory for swallowing it (GOG-8, GOG-9, GOG-29)."""
        return card.face.glory + self.glory_cards[card.id] + self.attached_glory[card.id]

    def shield(self, seat: i64, against: int) -> GloryCard | None:
        """The card that makes the seat immune to OFFERS, or to FORCED_SPEWS (GOG-R52)."""
        return self._find_shield(seat, against) if self.rules.has_immunity else None

    def _find_shield(self, seat: int, against: int) -> GloryCard | None:
        for card in self.mouths[seat].cards:
            if self._blocks(seat, card, card.face.mouth, against):
                return card
        for card in self.waiting[seat].cards:
            if self.acting[card.id] > 0 and self._blocks(seat, card, card.face.next_turn, against):
                return card
        return None

    def _blocks(self, seat: int, card: GloryCard, powers: list[Power], against: int) -> bool:
        for power in powers:
            if isinstance(power, MouthPower) and power.blocks() & against and power.holds(self, seat, card):
                return True
        return False

    # Setting off powers. They act at the next `settle` (GOG-R48)

    def set_off(self, seat: i64, card: GloryCard, moment: i64) -> None:
        if card.face.moments & moment != 0:
            self._make_due(seat, card, moment)

    def set_off_mouth(self, seat: i64, moment: i64, but: GloryCard | None = None) -> None:
        for card in self.mouths[seat].cards:
            if card is not but:
                self.set_off(seat, card, moment)

    def _make_due(self, seat: int, card: GloryCard, moment: i64) -> None:
        if self.due_begun > 0:  # GOG-R49
            for due in self.due:
                if due.card is card and due.moment == moment:
                    return
        self.due.append(Due(seat, card, moment))

    def forget_due(self) -> None:
        self.due.clear()
        self.due_begun = 0

    # Options that name a card in a mouth. They count seats from the chooser, whose own mouth comes first.

    def first_place(self, seat: i64, owner: i64) -> i64:
        to_the_left = owner - seat if owner >= seat else owner - seat + self.players
        return self.rules.first_place + to_the_left * self.rules.mouth_size

    def places(self, seat: i64, owner: i64, types: int = EITHER) -> list[int]:
        options: list[int] = []
        option = self.first_place(seat, owner)
        for card in self.mouths[owner].cards:
            if card.group & types:
                options.append(option)
            option += 1
        return options

    def all_places(self, seat: i64, types: int = EITHER, except_in: int = NOBODY) -> list[int]:
        options: list[int] = []
        for owner in range(self.players):
            if owner != except_in:
                options.extend(self.places(seat, owner, types))
        return options

    def places_with(self, seat: i64, counters: list[int]) -> list[int]:
        """The cards in any mouth that have some of these counters."""
        options: list[int] = []
        for owner in range(self.players):
            option = self.first_place(seat, owner)
            for card in self.mouths[owner].cards:
                if counters[card.id] > 0:
                    options.append(option)
                option += 1
        return options

    def owner_at(self, seat: i64, option: i64) -> i64:
        return (seat + (option - self.rules.first_place) // self.rules.mouth_size) % self.players

    def card_at(self, seat: i64, option: i64) -> GloryCard:
        place = option - self.rules.first_place
        if place < self.rules.mouth_size:
            return self.mouths[seat].cards[place]
        return self.mouths[self.owner_at(seat, option)].cards[place % self.rules.mouth_size]

    def choose_own(self, seat: int, question: Question, types: int) -> GloryCard:
        """One of the seat's cards of these types, of which it must have some."""
        return self.card_at(seat, self.choose(seat, question, self.places(seat, seat, types)))

    # Small moves

    def can_draw(self) -> bool:
        """Make a new deck if a card is wanted from an empty one (GOG-18, GOG-R23, GOG-R24)."""
        if len(self.deck.cards) == 0 and len(self.discards.cards) > 0:
            self._reshuffle()
        return len(self.deck.cards) > 0

    def _reshuffle(self) -> None:
        """A card that has been set off stays face up, or naming it would show where it had gone (GOG-R48)."""
        if len(self.due) == 0:
            self.move_all(self.discards, self.deck)
        else:
            held = [due.card for due in self.due]
            for free in [card for card in self.discards.cards if card not in held]:
                self.move(free, self.discards, self.deck)
        if len(self.deck.cards) > 0:
            self.tell(Reshuffled())

    def put_in_mouth(self, seat: i64, card: GloryCard, source: Zone[Face]) -> None:
        self.move(card, source, self.mouths[seat])
        self._count_card(seat, card, 1)
        self.note_if_ready(seat, card)

    def take_from_mouth(self, seat: i64, card: GloryCard, target: Zone[Face]) -> None:
        self.move(card, self.mouths[seat], target)
        self._count_card(seat, card, -1)

    def hand_over(self, giver: i64, card: GloryCard, taker: i64) -> None:
        """From one mouth to another."""
        self._count_card(giver, card, -1)
        self.put_in_mouth(taker, card, self.mouths[giver])

    def set_acting(self, seat: i64, card: GloryCard, acting: int) -> None:
        """Turn a waiting card's powers on with 1, or off with 0 (GOG-R30)."""
        self._count_gifts(seat, card.face.next_turn_gifts, acting - self.acting[card.id])
        self.acting[card.id] = acting

    def add_chews(self, seat: i64, card: GloryCard, chews: int) -> None:
        self.chews[card.id] += chews
        self.note_if_ready(seat, card)

    def stick(self, card: GloryCard, source: Zone[Face], host: GloryCard, toughness: int) -> None:
        """Attach a card that adds this Toughness to its host (GOG-29, GOG-R29)."""
        self.strip(card)
        self.attach(card, source, host)
        self.attached_glory[host.id] += card.face.glory
        self.toughened[host.id] += toughness

    def unchew(self, card: GloryCard, most: int) -> int:
        """Remove as many as possible of that many chews, and say how many."""
        lost: int = min(most, self.chews[card.id])
        self.chews[card.id] -= lost
        return lost

    def strip(self, card: GloryCard) -> None:
        """Return all that lies on or under a card that is leaving play (GOG-32, GOG-41)."""
        self.glory_pile.value += self.glory_cards[card.id]
        self.glory_cards[card.id] = 0
        self.chews[card.id] = 0
        self.chewed[card.id] = 0
        self.toughened[card.id] = 0
        if len(self.stuck.cards) > 0:
            self.attached_glory[card.id] = 0
            for attached in self.attachments(card):
                self.detach(attached, self.discards)

    def discard(self, card: GloryCard, source: Zone[Face]) -> None:
        self.strip(card)
        self.move(card, source, self.discards)

    def count_upheaval(self) -> None:
        self.upheavals += 1
        if self.upheavals > RUNAWAY:
            self.finish_now(self.leaders(), ENDLESS_TURN, truncated=True)

    # Keeping count

    def note_if_ready(self, seat: i64, card: GloryCard) -> None:
        if self.is_ready(seat, card):
            self.may_be_ready |= 1 << seat

    def _count_card(self, seat: i64, card: GloryCard, change: int) -> None:
        self.filled[seat * 2 + card.group - FOOD] += change
        gifts = card.face.mouth_gifts
        if len(gifts) > 0:
            self._count_gifts(seat, gifts, change)

    def _count_gifts(self, seat: i64, gifts: list[Gift], change: int) -> None:
        for gift in gifts:
            self.abilities[seat * ABILITIES + gift.ability] += change * gift.amount
            if gift.ability == SOFTEN:
                self.may_be_ready |= 1 << seat
            elif gift.ability == TEETH or gift.ability == TONGUE:
                self.may_be_overfull = True
