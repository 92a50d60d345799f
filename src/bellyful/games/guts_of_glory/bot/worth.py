"""What a card is worth to a mouth, in hundredths of a Glory, as a sensible player would guess."""

from typing import Final

from mypy_extensions import i64

from bellyful.games.guts_of_glory.rules.cards import (
    CHEW_WHEN_FED,
    CHEW_WORTH,
    FOOD,
    GLORY_WORTH,
    Face,
    GloryCard,
)
from bellyful.games.guts_of_glory.rules.state import State

SLOT: Final = 20  # what it costs to have one filled


def prize(face: Face, glory: i64) -> i64:
    """What swallowing it for this much Glory brings."""
    return GLORY_WORTH * glory + face.swallow_worth


def wins_with(table: State, seat: i64, glory: i64) -> bool:
    return glory + table.glory[seat] >= table.rules.glory_to_win


def to_go(table: State, seat: i64, card: GloryCard) -> i64:
    """The chews that it still needs in this seat's mouth."""
    return max(0, table.toughness(seat, card) - table.chews[card.id])


def worth_with(table: State, seat: i64, card: GloryCard, left: i64, more_glory: i64) -> i64:
    """Its worth in this mouth with `left` chews to go and that many more Glory cards."""
    face = card.face
    glory = table.value(card) + more_glory
    reward = prize(face, glory)
    if left <= 0:
        return reward
    if wins_with(table, seat, glory):
        reward += GLORY_WORTH
    eaten = reward * 10 // (10 + left) - CHEW_WORTH * left * 2 // 3
    kept = face.mouth_worth
    if card.group == FOOD:
        return eaten + kept - SLOT
    return max(eaten, 0) + kept - SLOT


def worth(table: State, seat: i64, card: GloryCard) -> i64:
    return worth_with(table, seat, card, to_go(table, seat, card), 0)


def fresh_worth(table: State, seat: i64, card: GloryCard) -> i64:
    """The worth of a card from the plate or the deck."""
    left = table.toughness(seat, card)
    if card.group == FOOD:
        left -= table.ability(seat, CHEW_WHEN_FED)
    return worth_with(table, seat, card, left, 0)


def change_worth(table: State, seat: i64, card: GloryCard, chews: i64, toughness: i64 = 0) -> i64:
    """What its owner gains if a card in the mouth gains these chews and this Toughness."""
    left = to_go(table, seat, card)
    had: i64 = table.chews[card.id]
    after = left + toughness - max(chews, -had)
    return worth_with(table, seat, card, after, 0) - worth_with(table, seat, card, left, 0)


def to_me(table: State, seat: i64, owner: i64, gain: i64) -> i64:
    """What someone's gain is to this seat. A rival's hurts more with fewer rivals, and near their win."""
    if owner == seat:
        return gain
    rivals: i64 = table.players - 1
    percent = 100 // rivals
    if wins_with(table, owner, 3):
        percent += 25
    return -gain * percent // 100
