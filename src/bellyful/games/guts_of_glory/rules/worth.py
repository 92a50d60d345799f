"""What a card is worth to a mouth, in hundredths of a Glory, as a sensible player would guess.

It lies among the rules because each power says, beside its rule, what it is worth.
"""

from typing import Final

from mypy_extensions import i64

from bellyful.games.guts_of_glory.rules.cards import (
    CHEW_WHEN_FED,
    CHEW_WORTH,
    FOOD,
    GLORY_WORTH,
    OFFERS,
    Face,
    GloryCard,
)
from bellyful.games.guts_of_glory.rules.state import State

SLOT: Final = 20  # what it costs to have one filled


def prize(face: Face, glory: i64) -> i64:
    """What swallowing it for this much Glory brings."""
    return GLORY_WORTH * glory + face.swallow_worth


def to_win(table: State, seat: i64) -> i64:
    """The Glory that the seat still needs."""
    return table.rules.glory_to_win - table.glory[seat]


def to_go(table: State, seat: i64, card: GloryCard) -> i64:
    """The chews that it still needs in this seat's mouth."""
    return max(0, table.toughness(seat, card) - table.chews[card.id])


def worth_with(face: Face, left: i64, glory: i64, needed: i64) -> i64:
    """Its worth with `left` chews to go, if it scores this much Glory of the `needed`."""
    reward = prize(face, glory)
    if left <= 0:
        return reward
    if glory >= needed:
        reward += GLORY_WORTH
    eaten = reward * 10 // (10 + left) - CHEW_WORTH * left * 2 // 3
    kept = face.mouth_worth
    if face.type == FOOD:
        return eaten + kept - SLOT
    return max(eaten, 0) + kept - SLOT


def worth(table: State, seat: i64, card: GloryCard) -> i64:
    return worth_with(card.face, to_go(table, seat, card), table.value(card), to_win(table, seat))


def fresh_worth(table: State, seat: i64, card: GloryCard) -> i64:
    """The worth of a card from the plate or the deck."""
    left = table.toughness(seat, card)
    if card.group == FOOD:
        left -= table.ability(seat, CHEW_WHEN_FED)
    face = card.face
    return worth_with(face, left, table.value(card), to_win(table, seat)) + face.fed_worth


def change_worth(table: State, seat: i64, card: GloryCard, chews: i64, toughness: i64 = 0) -> i64:
    """What its owner gains if a card in the mouth gains these chews and this Toughness."""
    left = to_go(table, seat, card)
    after = left + toughness - max(chews, -table.chews[card.id])
    face, glory, needed = card.face, table.value(card), to_win(table, seat)
    return worth_with(face, after, glory, needed) - worth_with(face, left, glory, needed)


def to_me(table: State, seat: i64, owner: i64, gain: i64) -> i64:
    """What someone's gain is to this seat. A rival's hurts more with fewer rivals, and near their win."""
    if owner == seat:
        return gain
    rivals: i64 = table.players - 1
    percent = 100 // rivals
    if to_win(table, owner) <= 3:
        percent += 25
    return -gain * percent // 100


def dearest(table: State, seat: i64, types: int) -> i64:
    """The worth of the best card of these types in the seat's mouth, or 0."""
    best: i64 = 0
    for card in table.mouths[seat].cards:
        if card.group & types:
            best = max(best, worth(table, seat, card))
    return best


def spew_harm(table: State, seat: i64, victim: i64, types: int) -> i64:
    """What the seat gains if the victim spews the card of these types that it would miss least."""
    harm: i64 = 0
    is_first = True
    for card in table.mouths[victim].cards:
        if card.group & types:
            loss = max(0, worth(table, victim, card))
            if (
                table.left_of(victim) == seat
                and table.has_room(seat, card)
                and table.shield(seat, OFFERS) is None
            ):
                loss += worth_with(
                    card.face, to_go(table, seat, card), table.value(card) + 1, to_win(table, seat)
                )
            harm = loss if is_first else min(harm, loss)
            is_first = False
    return harm


def setback(table: State, owner: i64, chews: i64, toughness: i64 = 0) -> i64:
    """The most that the owner loses if one of its cards loses these chews and gains this Toughness."""
    most: i64 = 0
    for card in table.mouths[owner].cards:
        most = max(most, -change_worth(table, owner, card, -chews, toughness))
    return most
