"""What cards are worth to a sensible player. The effects and the heuristic share this scale."""

from typing import Final

from mypy_extensions import i64

from bellyful.games.gutsy.rules.cards import MICROBE, PATHOGEN, QUARANTINE, Face, GutsyCard
from bellyful.games.gutsy.rules.state import State, matches_in

Worth = i64
"""Compiled, a conditional expression between one of these and a plain number is slow, and an `if` is not."""

NEW_COMMON: Final = 10
NEW_RARE: Final = 16
SPARE: Final = -4  # a duplicate blocks a slot that a winning Gut needs
SICKNESS: Final = -14
USELESS: Final = -20  # an action with nothing to act on
DECISIVE: Final = 100  # a move that wins the game


def face_worth(group: int, face: Face) -> Worth:
    """What `Face.worth` is set to."""
    if group == PATHOGEN:
        return SICKNESS - 4 if face.resistant else SICKNESS
    if group == MICROBE:
        return NEW_RARE if face.rare else NEW_COMMON
    return SPARE


def gain(phyla: i64, card: GutsyCard) -> Worth:
    """What the card would be worth in a Gut that has these phyla."""
    if card.face.phylum & phyla != 0:
        return SPARE
    return card.face.worth


def gut_worth(table: State, seat: int, card: GutsyCard) -> Worth:
    """What a card that lies in the seat's Gut is worth to it."""
    return gain(table.doubled[seat], card)


def hand_worth(table: State, seat: int, card: GutsyCard) -> Worth:
    if card.group == QUARANTINE:
        return 7
    worth = gain(table.phyla[seat], card)
    if card.group == PATHOGEN or (worth > 0 and matches_in(table.hands[seat], card) < 2):
        return worth
    return 6 if card.face.rare else 0  # a spare rare is one that a rival cannot have


def cheapest(table: State, seat: int, triggered: GutsyCard, types: i64) -> Worth:
    """The worth of the card that the seat would least miss from its Gut, besides the triggered one."""
    least: Worth = NEW_RARE
    doubled: i64 = table.doubled[seat]
    skipped = False
    for card in table.guts[seat].cards:
        if card.kind == triggered.kind and not skipped:
            skipped = True
        elif card.group & types != 0:
            least = min(least, gain(doubled, card))
    return least


def dearest(table: State, seat: int, count: int) -> Worth:
    """The worth of that many cards, the ones that the seat would most miss from its Gut."""
    doubled: i64 = table.doubled[seat]
    left = table.guts[seat].cards.copy()
    total: Worth = 0
    for _ in range(min(count, len(left))):
        best = 0
        most = gain(doubled, left[0])
        for place in range(1, len(left)):
            worth = gain(doubled, left[place])
            if worth > most:
                best, most = place, worth
        left.pop(best)
        total += most
    return total


def danger(table: State, seat: int) -> i64:
    """How much it matters, in tenths, to set this rival back."""
    missing = table.cards_from_winning(seat)
    shared = 6 if table.players == 2 else 3
    return shared + (6 if missing <= 1 else 3 if missing == 2 else 0)


def infection_worth(table: State, seat: int, receiver: int) -> Worth:
    if receiver == seat:
        return SICKNESS * 2
    if table.is_epidemic(table.pathogens[receiver] + 1):
        rest = [table.standing(other) for other in range(table.players) if other != receiver]
        return DECISIVE if table.standing(seat) >= max(rest) else -DECISIVE
    return -SICKNESS * danger(table, receiver) // 10
