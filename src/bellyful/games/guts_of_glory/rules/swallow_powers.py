"""The one-off powers that work on cards. Each has to pick one that it can affect, if it can (GOG-12, GOG-R33)."""

from typing import ClassVar, Final, final

from bellyful.games.guts_of_glory.rules.cards import (
    CHEW_WORTH,
    EITHER,
    FORCED_SPEWS,
    GLORY_WORTH,
    TYPES,
    GloryCard,
    SwallowPower,
    by_type,
    name_of_type,
)
from bellyful.games.guts_of_glory.rules.events import (
    Bleached,
    BonusChewed,
    Brushed,
    Gagged,
    Looked,
    Picked,
    PutBack,
    Swapped,
    Swarmed,
    Unchewed,
    Withstood,
)
from bellyful.games.guts_of_glory.rules.questions import (
    BonusChew,
    Brush,
    Discard,
    ForcedSpew,
    Gulp,
    Pick,
    SwapAway,
    SwapFor,
    Unchew,
    WhoseMouth,
    WhoSpews,
)
from bellyful.games.guts_of_glory.rules.spewing import feed, spew
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.games.guts_of_glory.rules.swallowing import settle_mouths, swallow, swallow_ready
from bellyful.games.guts_of_glory.rules.targets import ONE_OPPONENT, seats_named, target_parameter
from bellyful.games.guts_of_glory.rules.worth import change_worth, dearest, setback, spew_harm, to_go, worth
from bellyful.kit import Amount, Effect, OneOf, Word, mark, tr, trn

_TYPE: Final = {"type": OneOf("The type of card.", tuple(TYPES), "any")}
_CHEWS: Final = {"chews": Amount("How many chews.", 1, 9, 1)}


@final
class BonusChews(SwallowPower):
    """One at a time, and a card can go down after each (GOG-50, GOG-R17, GOG-R33)."""

    word: ClassVar[Word] = Word("bonus_chews", "Put bonus chews in your mouth.", _CHEWS)

    def fire(self, table: State, seat: int, source: GloryCard) -> bool:
        left = self.amount
        while left > 0 and table.mouths[seat].size() > 0:
            card = table.choose_own(seat, BonusChew(source, left), EITHER)
            table.add_chews(seat, card, 1)
            table.tell(BonusChewed(seat, card, source))
            swallow_ready(table)
            left -= 1
        return left < self.amount

    def may_leave_cards_ready(self) -> bool:
        return False

    def text(self) -> str:
        return trn("put a bonus chew in your mouth", "put {count} bonus chews in your mouth", self.amount)

    def worth(self) -> int:
        return CHEW_WORTH * self.amount

    def worth_now(self, table: State, seat: int, rival: int) -> int:
        best = self.worth()
        for card in table.mouths[seat].cards:
            if to_go(table, seat, card) <= self.amount + 1:
                best = max(best, GLORY_WORTH * table.value(card))
        return best


_SPEWING: Final = {
    "anyone": (
        mark("a player of your choice spews a Food"),
        mark("a player of your choice spews a Condiment"),
        mark("a player of your choice spews a card"),
    ),
    "you": (mark("spew a Food"), mark("spew a Condiment"), mark("spew a card")),
    "opponent": (
        mark("an opponent of your choice spews a Food"),
        mark("an opponent of your choice spews a Condiment"),
        mark("an opponent of your choice spews a card"),
    ),
    "leader": (
        mark("the opponent with the most Glory spews a Food"),
        mark("the opponent with the most Glory spews a Condiment"),
        mark("the opponent with the most Glory spews a card"),
    ),
    "left": (
        mark("the player on your left spews a Food"),
        mark("the player on your left spews a Condiment"),
        mark("the player on your left spews a card"),
    ),
    "right": (
        mark("the player on your right spews a Food"),
        mark("the player on your right spews a Condiment"),
        mark("the player on your right spews a card"),
    ),
}


@final
class PlayerSpews(SwallowPower):
    """GOG-13, GOG-R10, GOG-R52."""

    word: ClassVar[Word] = Word(
        "player_spews",
        "A player spews a card.",
        {"type": _TYPE["type"], "who": target_parameter("Who spews.", "anyone", list(_SPEWING))},
    )

    def __init__(self, effect: Effect) -> None:
        super().__init__(effect)
        self.target = effect.choice("who")

    def fire(self, table: State, seat: int, source: GloryCard) -> bool:
        named = [each for each in seats_named(table, seat, self.target) if table.mouths[each].has(self.types)]
        able = named
        if table.rules.has_immunity:
            able = [each for each in named if _shield(table, seat, each) is None]
        if len(able) > 0:
            named = [table.choose_seat(seat, WhoSpews(source, self.types), able)]
        for victim in named:  # the one chosen, or else all who withstand it
            _force_spew(table, seat, victim, source, self.types)
        return len(named) > 0

    def text(self) -> str:
        food, condiment, either = _SPEWING[self.target]
        clause = by_type(self.types, food, condiment, either)
        return tr(clause)

    def worth(self) -> int:
        return -25 if self.target == "you" else 45

    def worth_now(self, table: State, seat: int, rival: int) -> int:
        if self.target != "anyone":
            return self.worth()
        if table.mouths[rival].has(self.types) and _shield(table, seat, rival) is None:
            return spew_harm(table, seat, rival, self.types)
        return -spew_harm(table, rival, seat, self.types)


@final
class OpponentsSpew(SwallowPower):
    """One chain ends before the next starts (GOG-R39)."""

    word: ClassVar[Word] = Word("opponents_spew", "Each opponent spews a card.", _TYPE)

    def fire(self, table: State, seat: int, source: GloryCard) -> bool:
        anyone = False
        for victim in table.clockwise_from(seat)[1:]:
            if table.mouths[victim].has(self.types):
                anyone = True
                _force_spew(table, seat, victim, source, self.types)
                settle_mouths(table)
        return anyone

    def may_leave_cards_ready(self) -> bool:
        return False

    def text(self) -> str:
        return by_type(
            self.types,
            tr("each opponent in turn spews a Food"),
            tr("each opponent in turn spews a Condiment"),
            tr("each opponent in turn spews a card"),
        )

    def worth(self) -> int:
        return 25

    def worth_now(self, table: State, seat: int, rival: int) -> int:
        return spew_harm(table, seat, rival, self.types) if _shield(table, seat, rival) is None else 0


def _shield(table: State, seat: int, victim: int) -> GloryCard | None:
    """The card that keeps the seat's powers from making the victim spew (GOG-R52)."""
    return None if victim == seat else table.shield(victim, FORCED_SPEWS)


def _force_spew(table: State, seat: int, victim: int, source: GloryCard, types: int) -> None:
    shield = _shield(table, seat, victim)
    if shield is not None:
        table.tell(Withstood(victim, source, shield))
        return
    table.tell(Gagged(seat, victim, source, name_of_type(types)))
    spew(table, victim, table.choose_own(victim, ForcedSpew(source, types), types))


@final
class UnchewCard(SwallowPower):
    word: ClassVar[Word] = Word("unchew_card", "A card in any mouth loses chews.", _CHEWS)

    def fire(self, table: State, seat: int, source: GloryCard) -> bool:
        options = table.places_with(seat, table.chews)
        if len(options) == 0:
            return False
        option = table.choose(seat, Unchew(source, self.amount), options)
        card = table.card_at(seat, option)
        lost = table.unchew(card, self.amount)
        table.tell(Unchewed(seat, table.owner_at(seat, option), source, card, lost))
        return True

    def text(self) -> str:
        return trn(
            "a card in any mouth loses a chew", "a card in any mouth loses up to {count} chews", self.amount
        )

    def worth(self) -> int:
        return 15 * self.amount

    def worth_now(self, table: State, seat: int, rival: int) -> int:
        if table.has_chews(rival):
            return setback(table, rival, self.amount)
        return -self.worth()


@final
class UnchewMouth(SwallowPower):
    word: ClassVar[Word] = Word(
        "unchew_mouth",
        "Every card in a mouth loses chews.",
        {
            "chews": _CHEWS["chews"],
            "who": target_parameter("Whose mouth.", "anyone", ["you", *ONE_OPPONENT, "opponents"]),
        },
    )

    def __init__(self, effect: Effect) -> None:
        super().__init__(effect)
        self.target = effect.choice("who")

    def fire(self, table: State, seat: int, source: GloryCard) -> bool:
        victims = [each for each in seats_named(table, seat, self.target) if table.has_chews(each)]
        if len(victims) > 1 and self.target != "opponents":
            victims = [table.choose_seat(seat, WhoseMouth(source, self.amount), victims)]
        for victim in victims:
            lost = 0
            for card in table.mouths[victim].cards:
                lost += table.unchew(card, self.amount)
            table.tell(Swarmed(seat, victim, source, lost))
        return len(victims) > 0

    def text(self) -> str:
        chews = self.amount
        return {
            "anyone": trn(
                "every card in a mouth of your choice loses a chew",
                "every card in a mouth of your choice loses up to {count} chews",
                chews,
            ),
            "you": trn(
                "every card in your mouth loses a chew",
                "every card in your mouth loses up to {count} chews",
                chews,
            ),
            "opponent": trn(
                "every card of an opponent of your choice loses a chew",
                "every card of an opponent of your choice loses up to {count} chews",
                chews,
            ),
            "leader": trn(
                "every card of the opponent with the most Glory loses a chew",
                "every card of the opponent with the most Glory loses up to {count} chews",
                chews,
            ),
            "left": trn(
                "every card of the player on your left loses a chew",
                "every card of the player on your left loses up to {count} chews",
                chews,
            ),
            "right": trn(
                "every card of the player on your right loses a chew",
                "every card of the player on your right loses up to {count} chews",
                chews,
            ),
            "opponents": trn(
                "every card of every opponent loses a chew",
                "every card of every opponent loses up to {count} chews",
                chews,
            ),
        }[self.target]

    def worth(self) -> int:
        return self.amount * (-40 if self.target == "you" else 60 if self.target == "opponents" else 40)

    def worth_now(self, table: State, seat: int, rival: int) -> int:
        if self.target != "anyone":
            return self.worth()
        harm = 0
        for card in table.mouths[rival].cards:
            harm -= change_worth(table, rival, card, -self.amount)
        return harm if table.has_chews(rival) else -self.worth()


@final
class TakeGlory(SwallowPower):
    """GOG-44, GOG-R36."""

    word: ClassVar[Word] = Word("take_glory", "Score a Glory card from under a card, which gets a chew.")

    def fire(self, table: State, seat: int, source: GloryCard) -> bool:
        options = table.places_with(seat, table.glory_cards)
        if len(options) == 0:
            return False
        option = table.choose(seat, Brush(source), options)
        card, owner = table.card_at(seat, option), table.owner_at(seat, option)
        table.glory_cards[card.id] -= 1
        table.glory_pile.value += 1
        table.glory[seat] += 1
        table.add_chews(owner, card, 1)
        table.tell(Brushed(seat, owner, source, card, glory=1))
        return True

    def text(self) -> str:
        return tr("score a Glory card from under a card in any mouth; that card gets a bonus chew")

    def worth(self) -> int:
        return 60

    def worth_now(self, table: State, seat: int, rival: int) -> int:
        return GLORY_WORTH if table.glory_pile.value < table.rules.glory_cards else 0


@final
class SwapCards(SwallowPower):
    """GOG-46, GOG-R27."""

    word: ClassVar[Word] = Word("swap_cards", "Swap a card for an opponent's of the same type.")

    def fire(self, table: State, seat: int, source: GloryCard) -> bool:
        types = 0
        for rival in range(table.players):
            if rival != seat:
                for card in table.mouths[rival].cards:
                    types |= card.group
        if not table.mouths[seat].has(types):
            return False
        mine = table.choose_own(seat, SwapAway(source), types)
        options = table.all_places(seat, mine.group, except_in=seat)
        own_mouth = table.mouths[seat]
        own_slot = own_mouth.place_of(mine)
        option = table.choose(seat, SwapFor(mine, own_slot), options)
        theirs, owner = table.card_at(seat, option), table.owner_at(seat, option)
        their_mouth = table.mouths[owner]
        their_slot = their_mouth.place_of(theirs)
        table.hand_over(seat, mine, owner)
        table.hand_over(owner, theirs, seat)
        own_mouth.slide(theirs, own_slot)
        their_mouth.slide(mine, their_slot)
        table.tell(Swapped(seat, owner, given=mine, taken=theirs))
        return True

    def text(self) -> str:
        return tr("swap one of your cards for an opponent's of the same type")

    def worth(self) -> int:
        return 70

    def worth_now(self, table: State, seat: int, rival: int) -> int:
        best = 0
        for mine in table.mouths[seat].cards:
            if self not in mine.face.swallow:
                best = max(best, 2 * (dearest(table, rival, mine.group) - worth(table, seat, mine)))
        return best


@final
class LookAndFeed(SwallowPower):
    """GOG-47, GOG-R23, GOG-R26, GOG-R45."""

    word: ClassVar[Word] = Word(
        "look_and_feed",
        "Look at the top of the deck and feed one card.",
        {"cards": Amount("How many you see.", 1, 9, 5)},
    )

    def fire(self, table: State, seat: int, source: GloryCard) -> bool:
        look, lips = table.looks[seat], table.offers[seat]
        loan = table.lend(table.deck, look)
        while look.size() < self.amount and table.can_draw():
            drawn = min(self.amount - look.size(), table.deck.size())
            for _ in range(drawn):
                table.draw(table.deck, look)
            table.tell(Looked(seat, source, drawn))
        if look.size() == 0:
            return False
        card = table.ask_card(seat, Pick(source), look.cards)
        # It is shown before any spew, so that no hidden card is held across an event.
        table.move(card, look, lips)
        table.tell(Picked(seat, card))
        if table.rules.late_swallows:
            feed(table, seat, card, lips)
        returned = look.size()
        table.take_back(loan)
        table.tell(PutBack(seat, returned))
        if not table.rules.late_swallows:  # a swallow during the spew may want the deck
            feed(table, seat, card, lips)
        return True

    def text(self) -> str:
        return trn(
            "look at the top {count} card of the deck and feed one",
            "look at the top {count} cards of the deck and feed one",
            self.amount,
        )

    def worth(self) -> int:
        return 25


@final
class SwallowAnother(SwallowPower):
    """GOG-R37."""

    word: ClassVar[Word] = Word("swallow_another", "Swallow another of your cards.")

    def fire(self, table: State, seat: int, source: GloryCard) -> bool:
        mouth, others = table.mouths[seat], table.places(seat, seat)
        if source in mouth.cards:
            others.pop(mouth.place_of(source))
        if len(others) == 0:
            return False
        swallow(table, seat, table.card_at(seat, table.choose(seat, Gulp(source), others)))
        return True

    def text(self) -> str:
        return tr("swallow another of your cards")

    def worth(self) -> int:
        return 210

    def worth_now(self, table: State, seat: int, rival: int) -> int:
        best = 0
        for card in table.mouths[seat].cards:
            best = max(best, GLORY_WORTH * table.value(card))
        return best


@final
class DiscardCard(SwallowPower):
    """GOG-R40."""

    word: ClassVar[Word] = Word("discard_card", "Discard a card from any mouth.", _TYPE)

    def fire(self, table: State, seat: int, source: GloryCard) -> bool:
        options = table.all_places(seat, self.types)
        if len(options) == 0:
            return False
        option = table.choose(seat, Discard(source), options)
        card, owner = table.card_at(seat, option), table.owner_at(seat, option)
        table.strip(card)
        table.take_from_mouth(owner, card, table.discards)
        table.tell(Bleached(seat, owner, source, card))
        return True

    def text(self) -> str:
        return by_type(
            self.types,
            tr("discard a Food from any mouth"),
            tr("discard a Condiment from any mouth"),
            tr("discard a card from any mouth"),
        )

    def worth(self) -> int:
        return 25

    def worth_now(self, table: State, seat: int, rival: int) -> int:
        return dearest(table, rival, self.types)


SWALLOW_POWERS: Final[list[type[SwallowPower]]] = [
    BonusChews, PlayerSpews, OpponentsSpew, UnchewCard, UnchewMouth, TakeGlory, SwapCards, LookAndFeed,
    SwallowAnother, DiscardCard,
]  # fmt: skip
