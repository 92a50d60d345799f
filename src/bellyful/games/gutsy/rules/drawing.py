"""Drawing and discarding cards, and the Events that a draw sets off."""

from mypy_extensions import i64

from bellyful.games.gutsy.rules.cards import EVENT, Face, GutsyCard
from bellyful.games.gutsy.rules.effects.base import EventEffect
from bellyful.games.gutsy.rules.events import Discarded, Drew, EventOver, Reshuffled, SetAside, TurnedUp
from bellyful.games.gutsy.rules.questions import Discard
from bellyful.games.gutsy.rules.state import State
from bellyful.kit import NOBODY, Zone


def draw_card(table: State, seat: int) -> bool:
    """Turn up cards until one reaches the Hand (GUT-19, GUT-R20). False if the cards run out."""
    while can_draw(table):
        if turn_up(table, seat):
            return True
    return False


def refill(table: State, seat: int) -> None:
    """GUT-18. An Event may change the Hand, and a Quarantine spent on it the size to reach (GUT-R31)."""
    while _is_short(table, seat, 0):
        turn_up(table, seat)


def _is_short(table: State, seat: int, spent_before: i64) -> bool:
    """`spent_before` is how many of the Quarantines that the seat has spent are replaced all the same."""
    size = table.rules.hand_size + spent_before - table.unreplaced[seat]
    return len(table.hands[seat].cards) < size and can_draw(table)


def can_draw(table: State) -> bool:
    return len(table.deck.cards) > 0 or len(table.discards.cards) > 0


def turn_up(table: State, seat: int) -> bool:
    """Take the top card. True if it went to the Hand, and False if it was an Event."""
    card = _top(table)
    is_kept = card.group != EVENT
    _top_up(table, _take(table, seat, card))
    return is_kept


def carry_out(table: State, drawer: int, event: GutsyCard, source: Zone[Face]) -> None:
    _top_up(table, _resolve(table, drawer, event, source))


def _top_up(table: State, receiver: int) -> None:
    """GUT-46, GUT-R21. Each draw may be another Family Reunion, and a pack may hold too many to recurse."""
    if receiver == NOBODY:
        return
    owed = [(receiver, table.unreplaced[receiver])]
    while len(owed) > 0:
        seat, spent_before = owed[-1]
        if _is_short(table, seat, spent_before):
            receiver = _take(table, seat, _top(table))
            if receiver != NOBODY:
                owed.append((receiver, table.unreplaced[receiver]))
        else:
            owed.pop()


def _top(table: State) -> GutsyCard:
    if table.deck.size() == 0:  # GUT-23, GUT-R25
        table.reshuffle()
        table.tell(Reshuffled())
    return table.top(table.deck)


def _take(table: State, seat: int, card: GutsyCard) -> int:
    """Returns whoever must now top up, if anyone."""
    if card.group != EVENT:
        table.move(card, table.deck, table.hands[seat])
        table.tell(Drew(seat, card))
    elif table.times_used(card) < table.box.copies(card.kind):
        table.used.append(card.kind)
        return _resolve(table, seat, card, table.deck)
    else:  # GUT-R26
        table.move(card, table.deck, table.aside)
        table.tell(SetAside(seat, card))
    return NOBODY


def _resolve(table: State, drawer: int, event: GutsyCard, source: Zone[Face]) -> int:
    """Returns whoever must now top up, if anyone."""
    table.move(event, source, table.aside)
    table.tell(TurnedUp(drawer, event))
    effect = event.face.effect
    assert isinstance(effect, EventEffect)
    short_handed = effect.happen(table, drawer, event)
    table.move(event, table.aside, table.discards)
    table.tell(EventOver(drawer, event))
    return short_handed


def discard_one(table: State, seat: int, cause: GutsyCard) -> None:
    hand = table.hands[seat]
    discard(table, seat, table.ask_card(seat, Discard(cause), hand.cards), hand)


def discard(table: State, seat: int, card: GutsyCard, source: Zone[Face]) -> None:
    table.put_in_discards(card, source)
    table.tell(Discarded(seat, card))
