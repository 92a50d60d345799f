"""Swallowing, and all that it sets off."""

from mypy_extensions import i64

from bellyful.games.guts_of_glory.rules.cards import CONDIMENT, FOOD, GloryCard, SwallowPower
from bellyful.games.guts_of_glory.rules.events import Digested, Fizzled, SetOff, Swallowed, Unmet, Waits
from bellyful.games.guts_of_glory.rules.moments import YOU_SWALLOW
from bellyful.games.guts_of_glory.rules.questions import GoesFirst, Overfull
from bellyful.games.guts_of_glory.rules.spewing import spew
from bellyful.games.guts_of_glory.rules.state import State


def settle(table: State) -> None:
    """Finish all that a feed, a chew or the like has begun. No chain or power may be under way."""
    if table.may_be_ready != 0 or table.may_be_overfull:
        settle_mouths(table)
    if table.has_moments:
        _fire_due(table)


def _fire_due(table: State) -> None:
    """GOG-R48 to GOG-R50."""
    while table.due_begun < len(table.due):
        due = table.due[table.due_begun]
        table.due_begun += 1
        powers = due.card.face.at(due.moment)
        if any([power.holds(table, due.seat, due.card) for power in powers]):
            table.count_upheaval()
            table.tell(SetOff(due.seat, due.card))
            fire(table, due.seat, due.card, powers)
            settle_mouths(table)
    table.forget_due()


def settle_mouths(table: State) -> None:
    """Swallow what is ready, and spew what has lost its slot (GOG-R11, GOG-R22)."""
    swallow_ready(table)
    while table.may_be_overfull and _spews_excess(table):
        swallow_ready(table)


def swallow_ready(table: State) -> None:
    """One card at a time, from the active player round (GOG-26, GOG-27, GOG-R13)."""
    while table.may_be_ready != 0:
        seat: i64 = table.active
        while table.may_be_ready & 1 << seat == 0:
            seat = table.left_of(seat)
        ready = _ready_places(table, seat)
        if len(ready) <= 1:
            table.may_be_ready &= ~(1 << seat)
        if len(ready) > 0:
            first = table.choose(seat, GoesFirst(lost=None, chews_without=0), ready)
            swallow(table, seat, table.card_at(seat, first))


def _ready_places(table: State, seat: i64) -> list[int]:
    options: list[int] = []
    option = table.rules.first_place
    for card in table.mouths[seat].cards:
        if table.is_ready(seat, card):
            options.append(option)
        option += 1
    return options


def _spews_excess(table: State) -> bool:
    seat = table.active
    for _ in range(table.players):
        types = _overfull_sides(table, seat)
        if types != 0:
            spew(table, seat, table.choose_own(seat, Overfull(types), types))
            return True
        seat = table.left_of(seat)
    table.may_be_overfull = False
    return False


def _overfull_sides(table: State, seat: i64) -> int:
    foods, condiments = table.held(seat, FOOD), table.held(seat, CONDIMENT)
    types = 0
    if foods > table.rules.teeth_slots and foods > table.slots(seat, FOOD):
        types |= FOOD
    if condiments > table.rules.tongue_slots and condiments > table.slots(seat, CONDIMENT):
        types |= CONDIMENT
    return types


def swallow(table: State, seat: i64, card: GloryCard) -> None:
    """Score a card, fire its powers, and only then put it away (GOG-29 to GOG-33, GOG-R14)."""
    table.count_upheaval()
    face, throat = card.face, table.throats[seat]
    value: int = table.value(card)
    table.take_from_mouth(seat, card, throat)
    table.glory[seat] += value
    table.tell(Swallowed(seat, card, value))
    if table.has_moments:
        table.set_off_mouth(seat, YOU_SWALLOW)
    fire(table, seat, card, face.when_swallowed)
    if face.last is not None:
        if not face.last.holds(table, seat, card):
            table.tell(Unmet(seat, card))
        elif face.last.put_away(table, seat, card):
            return
        else:
            table.tell(Fizzled(seat, card))
    if len(face.next_turn) > 0:
        keep_waiting(table, seat, card)
    else:
        table.discard(card, throat)
        table.tell(Digested(seat, card))


def fire(table: State, seat: i64, card: GloryCard, in_order: list[SwallowPower]) -> None:
    """GOG-11, GOG-12, GOG-14, GOG-R13, GOG-R50."""
    for power in in_order:
        if power.condition is not None and not power.holds(table, seat, card):
            table.tell(Unmet(seat, card))
        elif not power.fire(table, seat, card):
            table.tell(Fizzled(seat, card))
        elif power.may_leave_cards_ready():
            swallow_ready(table)


def keep_waiting(table: State, seat: i64, card: GloryCard) -> None:
    """A swallowed card lies in front of the mouth until it has acted (GOG-33)."""
    table.strip(card)
    table.move(card, table.throats[seat], table.waiting[seat])
    table.tell(Waits(seat, card))
