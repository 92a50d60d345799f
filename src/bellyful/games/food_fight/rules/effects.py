"""Each kind of card: its word in a pack, its rule, its text and its worth to the bots.

To add one, write its class and list it in EFFECTS. Its numbers are in `card.face.parameters`.
"""

from typing import Final, final

from bellyful.games.food_fight.rules.box import FoodFightBox
from bellyful.games.food_fight.rules.cards import MOST_STOPS, Face, FightCard
from bellyful.games.food_fight.rules.events import Placed
from bellyful.games.food_fight.rules.questions import AimSplat, Place, Throw
from bellyful.games.food_fight.rules.splatting import (
    splat,
    splat_targets,
    splat_victim,
    stopped_by_own_shack,
    wrecked_by,
)
from bellyful.games.food_fight.rules.state import State
from bellyful.games.food_fight.rules.throwing import throw, throw_targets
from bellyful.games.food_fight.rules.worth import (
    DANGER,
    EXTRA_TURN,
    HIT,
    KNOCKOUT,
    LAST_PUSH,
    LOST_TURN,
    draw_worth,
    food_is_short,
    life,
    wreck_worth,
)
from bellyful.kit import Amount, Question, Voice, Word, tr, trn


class CardEffect:
    """A way to play a card is one of the options of its `question`."""

    def __init__(self, type: str, word: Word) -> None:
        self.type = type
        self.word = word

    def question(self, card: FightCard) -> Question:
        raise NotImplementedError

    def ways(self, table: State, seat: int, card: FightCard) -> list[int]:
        """None at all if the card is unplayable (FF-R2)."""
        raise NotImplementedError

    def can_play(self, table: State, seat: int, card: FightCard) -> bool:
        return len(self.ways(table, seat, card)) > 0

    def play(self, table: State, seat: int, card: FightCard, way: int) -> None:
        """Take the card from `table.played`, and do what it says."""
        raise NotImplementedError

    def text(self, face: Face, rules: FoodFightBox) -> str:
        raise NotImplementedError

    def ribbon(self, face: Face) -> str:
        """Its job in a word or two."""
        raise NotImplementedError

    def why_unplayable(self, table: State, seat: int, say: Voice) -> str:
        """For a card that can have no `ways`. It completes "You drew Splat, but ..."."""
        raise NotImplementedError

    def is_plainly_unplayable(self) -> bool:
        """Whether a look at the table explains it, so that a player with other cards need not be told."""
        return True

    def worth(self, table: State, seat: int, card: FightCard, way: int) -> int:
        raise NotImplementedError

    def worth_in_hand(self, table: State, seat: int, card: FightCard) -> int:
        raise NotImplementedError


@final
class Food(CardEffect):
    def __init__(self) -> None:
        hits = Amount("Its hits.", 1, 9, 1)
        super().__init__("food", Word("throw", "Food: throw it at another player.", {"hits": hits}))

    def question(self, card: FightCard) -> Question:
        return Throw(card)

    def ways(self, table: State, seat: int, card: FightCard) -> list[int]:
        return throw_targets(table, seat, card)

    def can_play(self, table: State, seat: int, card: FightCard) -> bool:
        return not table.rules.challenging or len(self.ways(table, seat, card)) > 0

    def play(self, table: State, seat: int, card: FightCard, way: int) -> None:
        throw(table, seat, table.rules.seats.number(way), card)

    def text(self, face: Face, rules: FoodFightBox) -> str:
        text = trn(
            "Throw at another player for {count} hit.", "Throw at another player for {count} hits.", face.hits
        )
        return " ".join([text, tr("This kind hits each player only once.")]) if rules.challenging else text

    def ribbon(self, face: Face) -> str:
        return trn("{count} hit", "{count} hits", face.hits)

    def why_unplayable(self, table: State, seat: int, say: Voice) -> str:
        return say("it has already hit every rival, and none has protection to wear down")

    def worth(self, table: State, seat: int, card: FightCard, way: int) -> int:
        target = table.rules.seats.number(way)
        force = card.face.hits
        left = life(table, target)
        if table.is_immune(target, card):
            force = min(force, table.cover[target])
        elif force >= left:
            return KNOCKOUT
        if food_is_short(table):
            return force * HIT + LAST_PUSH - left
        return force * HIT + (LAST_PUSH if left <= 3 and table.players_in() == 2 else left)

    def worth_in_hand(self, table: State, seat: int, card: FightCard) -> int:
        return card.face.hits * HIT if self.can_play(table, seat, card) else 0


class Gear(CardEffect):
    """A card that stays in front of its player (FF-19 to FF-21)."""

    def question(self, card: FightCard) -> Question:
        return Place(card)

    def ways(self, table: State, seat: int, card: FightCard) -> list[int]:
        return table.rules.only_place

    def play(self, table: State, seat: int, card: FightCard, way: int) -> None:
        table.move(card, table.played, table.place_for(seat, card))
        table.cover[seat] += card.face.stops
        table.tell(Placed(seat, card))

    def ribbon(self, face: Face) -> str:
        draws = [tr("Draw {cards}", cards=face.draws)] if face.draws > 1 else []
        stops = [tr("Stops {hits}", hits=face.stops)] if face.stops > 0 else []
        return " · ".join(draws + stops)

    def stopping_text(self, face: Face) -> str:
        return trn("Stops {count} hit.", "Stops {count} hits.", face.stops)

    def worth(self, table: State, seat: int, card: FightCard, way: int) -> int:
        """Protection is worth as much later as now, so it gives way to food while there is no danger."""
        urgency = DANGER if card.face.stops > 0 and life(table, seat) < table.players_in() else 0
        return card.face.stops * HIT * 9 // 10 + draw_worth(card) + urgency

    def worth_in_hand(self, table: State, seat: int, card: FightCard) -> int:
        return card.face.stops * HIT + draw_worth(card) if self.can_play(table, seat, card) else HIT // 2


@final
class Shield(Gear):
    def __init__(self) -> None:
        meaning = "Protection: it stays in front of you until it has stopped enough food."
        stops = Amount("How many hits it stops.", 1, MOST_STOPS, 1)
        super().__init__("shield", Word("shield", meaning, {"stops": stops}))

    def text(self, face: Face, rules: FoodFightBox) -> str:
        return " ".join([tr("Keep it in front of you."), self.stopping_text(face)])


@final
class Shack(Gear):
    def __init__(self) -> None:
        meaning = "It stays in front of you. You may have only one card with this effect."
        draw = Amount("How many cards you draw each turn, to play one.", 1, 4, 2)
        stops = Amount("How many hits it stops.", 0, MOST_STOPS, 0)
        super().__init__("shack", Word("shack", meaning, {"draw": draw, "stops": stops}))

    def ways(self, table: State, seat: int, card: FightCard) -> list[int]:
        """One is the limit (FF-22, FF-R11)."""
        return [] if table.has_shack(seat) else table.rules.only_place

    def text(self, face: Face, rules: FoodFightBox) -> str:
        draws = trn(
            "Each turn draw {count} card and play one.",
            "Each turn draw {count} cards and play one.",
            face.draws,
        )
        sentences = [draws] if face.draws > 1 else []
        if face.stops > 0:
            sentences.append(self.stopping_text(face))
        return " ".join([*sentences, tr("You may have only one.")])

    def why_unplayable(self, table: State, seat: int, say: Voice) -> str:
        return say("you already have a {shack}", shack=table.shacks[seat].cards[0])


@final
class Splat(CardEffect):
    def __init__(self) -> None:
        meaning = "Wreck a Shack, or with two players any protection, or make a player lose a turn."
        super().__init__("splat", Word("splat", meaning))

    def question(self, card: FightCard) -> Question:
        return AimSplat(card)

    def ways(self, table: State, seat: int, card: FightCard) -> list[int]:
        return splat_targets(table, seat)

    def play(self, table: State, seat: int, card: FightCard, way: int) -> None:
        splat(table, seat, card, way)

    def text(self, face: Face, rules: FoodFightBox) -> str:
        if rules.duel:
            return tr("Wreck a card in front of your opponent, or skip their turn.")
        if rules.easy_splat:
            return tr("Wreck a rival's Shack. If no rival has one, a player loses a turn.")
        return tr("Wreck a rival's Shack. With no Shack in play, a player loses a turn.")

    def ribbon(self, face: Face) -> str:
        return tr("Wreck or skip")

    def why_unplayable(self, table: State, seat: int, say: Voice) -> str:
        if stopped_by_own_shack(table, seat):
            return say("the only Shack in play is yours")
        return say("there is nothing to wreck, and no rival can be skipped again yet")

    def is_plainly_unplayable(self) -> bool:
        return False

    def worth(self, table: State, seat: int, card: FightCard, way: int) -> int:
        victim = splat_victim(table, seat, way)
        wrecked = wrecked_by(table, victim, way)
        if wrecked is not None:
            return wreck_worth(table, wrecked) + life(table, victim)
        return (EXTRA_TURN if table.players_in() == 2 else LOST_TURN) + life(table, victim)

    def worth_in_hand(self, table: State, seat: int, card: FightCard) -> int:
        return HIT * 3 // 2 if self.can_play(table, seat, card) else 0


EFFECTS: Final[list[CardEffect]] = [Food(), Shield(), Shack(), Splat()]


def effect_of(card: FightCard) -> CardEffect:
    return EFFECTS[card.face.effect]
