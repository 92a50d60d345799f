"""The Froth phase: swapping chews, and counting the turn's new ones."""

from bellyful.games.guts_of_glory.rules.cards import FROTH, PASS_CHEWS, SWAP_CHEWS, Face, GloryCard
from bellyful.games.guts_of_glory.rules.events import Frothed, Rinsed
from bellyful.games.guts_of_glory.rules.moments import CHEWED, YOU_SWALLOW
from bellyful.games.guts_of_glory.rules.questions import GoesFirst, Rinse, RinseWith
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.games.guts_of_glory.rules.swallowing import settle


def froth(table: State, seat: int) -> None:
    """The count is fixed at the end, after any swap (GOG-21, GOG-R20)."""
    if table.ability(seat, SWAP_CHEWS) > 0:
        lost = _rinse(table, seat)
        chews = _order_powers(table, seat, lost, table.rules.froth + table.ability(seat, FROTH))
    else:
        chews = table.rules.froth + table.ability(seat, FROTH)
    table.chews_left.value = max(0, chews)
    table.tell(Frothed(seat, table.chews_left.value))


def _order_powers(table: State, seat: int, lost: list[GloryCard], chews: int) -> int:
    """Add the chews of the lost cards that acted before the swap that lost them (GOG-22, GOG-R44, GOG-R46)."""
    if len(lost) == 0:
        return chews
    most = chews + sum([max(0, card.face.in_mouth[FROTH]) for card in lost])
    fewest = chews + sum([min(0, card.face.in_mouth[FROTH]) for card in lost])
    if table.rules.most_chews or most == fewest or most <= 0 or _are_plenty(table, seat, max(0, fewest)):
        return most
    for card in lost:
        if table.agrees(seat, GoesFirst(card, chews)):
            chews += card.face.in_mouth[FROTH]
    return chews


def _are_plenty(table: State, seat: int, chews: int) -> bool:
    """Whether any more would be lost: these fill the mouth, and can set off nothing that brings in a card."""
    bonus = 2 * table.ability(seat, PASS_CHEWS)
    for card in table.mouths[seat].cards:
        takes = 2 if table.has_double_chew(seat, card) else 1
        may_go_down = table.chews[card.id] + takes + bonus >= table.toughness(seat, card)
        if (may_go_down and _may_change_a_mouth(card.face)) or card.face.moments & (CHEWED | YOU_SWALLOW):
            return False
        chews -= takes
    return chews >= 0


def _may_change_a_mouth(face: Face) -> bool:
    """By going down."""
    acts_last = face.last is not None and not face.extra_turn
    return len(face.when_swallowed) > 0 or acts_last or face.slots_given() > 0


def _rinse(table: State, seat: int) -> list[GloryCard]:
    """Each card that swaps chews may do so once (GOG-45, GOG-R28). Returns the frothing cards that this lost."""
    mouth = table.mouths[seat]
    spent: list[GloryCard] = []
    frothing: list[GloryCard] = []
    while True:
        for card in mouth.cards:
            if card.face.in_mouth[FROTH] != 0 and card not in frothing:
                frothing.append(card)
        rinses = [card for card in _rinses(table, seat) if card not in spent]
        if len(rinses) == 0 or not _swaps_chews(table, seat, rinses[0]):
            return [card for card in frothing if card not in mouth.cards]
        # Any owner would say that a copy which the swap costs them was the one used.
        leaving = [card for card in rinses if table.is_ready(seat, card)]
        settle(table)
        if not table.rules.most_chews:
            leaving = [card for card in rinses if card not in _rinses(table, seat)]
        spent.append(leaving[0] if len(leaving) > 0 else rinses[0])


def _rinses(table: State, seat: int) -> list[GloryCard]:
    rinses = [card for card in table.mouths[seat].cards if card.face.in_mouth[SWAP_CHEWS] > 0]
    for card in table.waiting[seat].cards:
        if card.face.through_next_turn[SWAP_CHEWS] * table.acting[card.id] > 0:
            rinses.append(card)
    return rinses


def _swaps_chews(table: State, seat: int, source: GloryCard) -> bool:
    mouth, chews = table.mouths[seat], table.chews
    if mouth.size() < 2 or len(chewed_unlike(table, seat, mouth.cards[0])) == 0:
        return False
    options = table.places(seat, seat)
    options.append(table.rules.no)
    answer = table.ask(seat, Rinse(source), options)
    if answer == table.rules.no:
        return False
    first = table.card_at(seat, answer)
    partners = chewed_unlike(table, seat, first)
    second = table.card_at(seat, table.choose(seat, RinseWith(first, mouth.place_of(first)), partners))
    chews[first.id], chews[second.id] = chews[second.id], chews[first.id]
    table.note_if_ready(seat, first)
    table.note_if_ready(seat, second)
    table.tell(Rinsed(seat, first, second))
    return True


def chewed_unlike(table: State, seat: int, card: GloryCard) -> list[int]:
    """A swap of equal chews would change nothing, so it is not offered."""
    chews = table.chews[card.id]
    options: list[int] = []
    option = table.rules.first_place
    for other in table.mouths[seat].cards:
        if table.chews[other.id] != chews:
            options.append(option)
        option += 1
    return options
