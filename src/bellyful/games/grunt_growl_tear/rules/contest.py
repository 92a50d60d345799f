"""Tests: two secret cards, two totals, and more cards on a tie."""

from typing import Final, final

from bellyful.games.grunt_growl_tear.rules.cards import JACK, Face, Piece
from bellyful.games.grunt_growl_tear.rules.effects import vantage
from bellyful.games.grunt_growl_tear.rules.events import Basis, Side, Tested
from bellyful.games.grunt_growl_tear.rules.hands import can_draw, restock
from bellyful.games.grunt_growl_tear.rules.questions import BuyFlip, PlayCard
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.games.grunt_growl_tear.rules.terms import (
    ATTRIBUTES,
    CLOSE_COMBAT,
    ESCAPE_TEST,
    NO_TEST,
    RANGED_COMBAT,
    TEST_KINDS,
    Result,
)
from bellyful.kit import NOBODY, Zone, kinds_of

_LAST_CARD: Final = -1  # in place of a kind: the only card in the hand


@final
class Verdict:
    """`royal` is the rank that won outright, or None if the totals decided by `margin`."""

    def __init__(self, result: Result, judged_by: Basis, royal: int | None, margin: int) -> None:
        self.result: Result = result
        self.judged_by: Basis = judged_by
        self.royal = royal
        self.margin = margin


def begin_test(table: State, test: int, attribute: int, foe: int) -> None:
    table.test.value = test
    table.tested.value = attribute
    table.foe.value = foe


def end_test(table: State) -> None:
    begin_test(table, NO_TEST, 0, NOBODY)


def cards_of(table: State, side: int) -> Zone[Face]:
    """Where a side's cards lie during the Test."""
    return table.flipped if table.seat_of(side) == NOBODY else table.played[side]


def _base(table: State, side: int, attribute: int) -> int:
    """A Monster's attribute, or an object's Weight (GGT-11, GGT-33)."""
    if table.seat_of(side) == NOBODY:
        return table.rules.weights[table.object_of(side)]
    return table.total(side, attribute)


def combat_bonus(table: State, seat: int, rival: int, attacking: bool) -> int:
    """GGT-R42, GGT-R50."""
    always = table.attack_bonus[seat] if attacking else table.defence_bonus[seat]
    return always + vantage(table, seat, table.hex[seat], rival, attacking)


def _bonus(table: State, side: int, foe: int, test: int) -> int:
    """GGT-R42."""
    if test == CLOSE_COMBAT or test == RANGED_COMBAT:
        return combat_bonus(table, side, foe, side == table.active)
    if side != table.active:
        return 0
    return table.escape_bonus[side] if test == ESCAPE_TEST else table.push_bonus[side]


def opening_score(table: State, side: int, foe: int, test: int, attribute: int) -> int:
    """What a side has before any card, in a Test that the active Monster starts."""
    return _base(table, side, attribute) + _bonus(table, side, foe, test)


def escape_score(table: State, seat: int, attribute: int) -> int:
    """What a Monster would start an Escape with."""
    return table.total(seat, attribute) + table.escape_bonus[seat]


def pips(card: Piece | None) -> int:
    """What a card adds to a total (GGT-12, GGT-R8, GGT-R11)."""
    return 0 if card is None or card.face.rank >= JACK else card.face.rank


def score(table: State, side: int) -> int:
    """The attribute, its bonus and the number cards played so far (GGT-R9)."""
    total = opening_score(table, side, table.foe_of(side), table.test.value, table.tested.value)
    for card in cards_of(table, side).cards:
        total += pips(card)
    return total


def sum_of(table: State, side: int, just_shown: Piece | None = None, health_paid: int = 0) -> Side:
    """A side's score, term by term."""
    attribute = None if table.seat_of(side) == NOBODY else ATTRIBUTES[table.tested.value]
    base = _base(table, side, table.tested.value)
    bonus = _bonus(table, side, table.foe_of(side), table.test.value)
    total = score(table, side)
    from_ties = total - base - bonus - pips(just_shown)
    return Side(table.target(side), attribute, base, bonus, from_ties, total, health_paid)


def run_test(table: State) -> Verdict:
    """Play the Test that has been begun, and discard its cards. The caller tells what came of it."""
    seat = table.active
    foe = table.foe.value
    verdict = _play_pair(table, seat, foe)
    while verdict.result == "tied":  # GGT-15
        verdict = _play_pair(table, seat, foe)
    table.move_all(table.played[seat], table.discards[seat])
    table.move_all(cards_of(table, foe), table.discards[seat if table.seat_of(foe) == NOBODY else foe])
    return verdict


def _play_pair(table: State, seat: int, foe: int) -> Verdict:
    """GGT-10, GGT-R19."""
    rival = table.seat_of(foe)
    lead = score(table, seat) - score(table, foe)
    with table.secretly():
        first_choice = _choose_card(table, seat, rival, lead)
        second_choice = table.rules.no if rival == NOBODY else _choose_card(table, rival, seat, -lead)

    first_paid = _pay_for(table, seat, first_choice)
    second_paid = _pay_for(table, rival, second_choice)
    first = _lay_card(table, seat, first_choice)
    second = _flip_for_object(table) if rival == NOBODY else _lay_card(table, rival, second_choice)
    verdict = judge(first, second, lead)
    table.tell(
        Tested(
            starter=seat,
            rival=rival,
            starters_card=first,
            rivals_card=second,
            test=TEST_KINDS[table.test.value],
            starters_side=sum_of(table, seat, first, first_paid),
            rivals_side=sum_of(table, foe, second, second_paid),
            judged_by=verdict.judged_by,
            result=verdict.result,
            royal=verdict.royal,
            margin=verdict.margin,
        )
    )
    return verdict


def _choose_card(table: State, seat: int, rival: int, lead: int) -> int:
    """A kind from the hand, yes for the top of the deck, or no for nothing (GGT-16, GGT-R10, GGT-R11)."""
    rules = table.rules
    hand = table.hands[seat].cards
    if len(hand) > 1:
        return table.ask(seat, PlayCard(rival, lead), kinds_of(hand))
    if len(hand) == 1:
        return _LAST_CARD
    if not can_draw(table, seat):
        return rules.no
    if rules.always_flip:
        return rules.yes
    if table.can_pay(seat) and table.agrees(seat, BuyFlip(rival, lead)):
        return rules.yes
    return rules.no


def _pay_for(table: State, seat: int, choice: int) -> int:
    """Make the deck ready for a flip, and return the Health that the flip costs."""
    if choice != table.rules.yes:
        return 0
    restock(table, seat)
    if table.rules.always_flip and table.pool[seat] == 1:
        return 0
    table.pool[seat] -= 1
    return 1


def _lay_card(table: State, seat: int, choice: int) -> Piece | None:
    if choice == table.rules.no:
        return None
    if choice == table.rules.yes:
        return table.draw(table.decks[seat], table.played[seat])
    hand = table.hands[seat]
    card = hand.cards[0] if choice == _LAST_CARD else hand.first(choice)
    table.move(card, hand, table.played[seat])
    return card


def _flip_for_object(table: State) -> Piece | None:
    """GGT-33."""
    seat = table.active
    if not can_draw(table, seat):
        return None
    restock(table, seat)
    return table.draw(table.decks[seat], table.flipped)


def judge(first: Piece | None, second: Piece | None, lead: int) -> Verdict:
    """For the side that shows `first`, and had this lead (GGT-11 to GGT-15, GGT-R7 to GGT-R9, GGT-R12)."""
    lead += pips(first) - pips(second)
    first_rank = 0 if first is None else first.face.rank
    second_rank = 0 if second is None else second.face.rank
    highest = max(first_rank, second_rank)
    if highest >= JACK:
        basis: Basis = "two_royals" if min(first_rank, second_rank) >= JACK else "one_royal"
        if first_rank == second_rank:
            return Verdict("tied", basis, None, 0)
        return Verdict("won" if first_rank > second_rank else "lost", basis, highest, 0)
    if lead != 0:
        return Verdict("won" if lead > 0 else "lost", "totals", None, abs(lead))
    return Verdict("standoff" if first is None and second is None else "tied", "totals", None, 0)
