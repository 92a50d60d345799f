"""Taking cards off the deck, and the Checkups that turn up on the way."""

from typing import Final

from mypy_extensions import i64

from bellyful.games.gut_check.rules.cards import CHECKUP, Face, GutCard
from bellyful.games.gut_check.rules.events import Drew, LastRound, Lingering, Postponed, Refilled, Unscored
from bellyful.games.gut_check.rules.health import checkup
from bellyful.games.gut_check.rules.state import State
from bellyful.kit import NOBODY, Zone

NO_GAP: Final = -1


def draw_up(table: State, seat: int) -> None:
    """The draw that ends a turn (GCK-15)."""
    if table.only_checkups.value == 0:
        deal(table, table.hands[seat], table.rules.hand_size, NO_GAP)
    elif len(table.deck.cards) > 0 and checkups_are_live(table):  # GCK-R14
        card = table.draw(table.deck, table.checkups)
        table.deck_moved.value = 1
        table.tell(Drew(seat, cards=0, checkup=card, held=True))
        checkup(table, card)
        watch_the_deck(table)


def refill_middle(table: State, gap: i64 = NO_GAP) -> None:
    """GCK-22, GCK-R11. `gap` is the place to fill. Without one, cards go at the end of the row."""
    if table.can_deal():
        deal(table, table.middle, table.rules.middle_size, gap)


def checkups_are_live(table: State) -> bool:
    """GCK-32, GCK-33, GCK-R12."""
    return table.checked_up.value == 0 and table.round.value != 1


def deal(table: State, zone: Zone[Face], size: i64, gap: i64) -> None:
    """Fill a hand or the middle. Each event tells of a run of cards, and of the Checkup that ended it."""
    deck = table.deck
    dealt: i64 = 0
    while len(zone.cards) < size and len(deck.cards) > 0:
        card = table.top(deck)
        if card.face.type != CHECKUP:
            table.move(card, deck, zone)
            if gap != NO_GAP:
                zone.slide(card, gap)
            table.deck_moved.value = 1
            dealt += 1
            continue
        live = checkups_are_live(table)
        table.move(card, deck, table.checkups if live else table.aside)
        _tell_of_run(table, zone, dealt, card, live)
        dealt = 0
        if live:  # GCK-25, GCK-30
            table.deck_moved.value = 1
            checkup(table, card)
            if table.outcome is not None:
                return
            if zone.seat != NOBODY and not table.alive(zone.seat):  # GCK-R23
                break
    if dealt > 0:
        _tell_of_run(table, zone, dealt, None, False)
    if len(table.aside.cards) > 0:
        _put_back(table, len(zone.cards) >= size)
    watch_the_deck(table)


def _tell_of_run(table: State, zone: Zone[Face], cards: i64, ended_by: GutCard | None, held: bool) -> None:
    if zone is table.middle:
        table.tell(Refilled(table.active, cards, ended_by, held))
    else:
        table.tell(Drew(table.active, cards, ended_by, held))


def _put_back(table: State, completed: bool) -> None:
    """Deal with the barred Checkups once the draw has ended (GCK-R13, GCK-R14)."""
    count = len(table.aside.cards)
    if completed:
        table.move_all(table.aside, table.deck)
        table.tell(Postponed(count, table.round.value))
    elif table.rules.quick_ending:  # GCK-R38
        table.move_all(table.aside, table.unscored)
        table.tell(Unscored(count))
    else:
        table.move_all(table.aside, table.deck)
        table.only_checkups.value = 1
        table.tell(Lingering(count))


def watch_the_deck(table: State) -> None:
    """GCK-40, GCK-R27."""
    if len(table.deck.cards) == 0 and table.closer.value == NOBODY and table.outcome is None:
        table.closer.value = table.active
        table.tell(LastRound(table.active))
