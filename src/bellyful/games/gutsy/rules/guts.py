"""How a Gut loses a card, and how a Pathogen enters it."""

from bellyful.games.gutsy.rules.cards import MICROBE, QUARANTINE, Face, GutsyCard
from bellyful.games.gutsy.rules.drawing import discard
from bellyful.games.gutsy.rules.events import EPIDEMIC, Infected, Lost
from bellyful.games.gutsy.rules.quarantine import could_be_held, spend_quarantine
from bellyful.games.gutsy.rules.questions import MakeRoom
from bellyful.games.gutsy.rules.state import State
from bellyful.kit import NOBODY, Zone, kinds_of, of_kind


def lose(table: State, seat: int, card: GutsyCard, cause: GutsyCard) -> None:
    table.take_from_gut(card, seat, table.discards)
    table.tell(Lost(seat, card, cause))


def vacate(table: State, owner: int, card: GutsyCard) -> int:
    """Discard a Gut card that another is to replace. Returns its slot."""
    slot = table.guts[owner].place_of(card)
    table.take_from_gut(card, owner, table.discards)
    return slot


def replace(table: State, owner: int, old: GutsyCard, new: GutsyCard, source: Zone[Face]) -> None:
    """Discard a Gut card, and put in its slot one that comes from outside the Guts."""
    slot = vacate(table, owner, old)
    table.put_in_gut(new, source, owner)
    table.guts[owner].slide(new, slot)


def infect(table: State, seat: int, pathogen: GutsyCard, source: Zone[Face], stoppable: bool = False) -> None:
    """Put a Pathogen in the seat's own Gut, making room if need be (GUT-10, GUT-R6, GUT-R39)."""
    gut = table.guts[seat]
    if table.has_room(seat):
        table.put_in_gut(pathogen, source, seat)
        table.tell(Infected(seat, pathogen, given_up=None))
    elif table.has_free(gut, MICROBE):
        _make_room(table, seat, pathogen, source, stoppable)
    else:  # GUT-R38
        discard(table, seat, pathogen, source)
    check_epidemic(table, seat)


def _make_room(table: State, seat: int, pathogen: GutsyCard, source: Zone[Face], stoppable: bool) -> None:
    """Quarantine is one more answer to a question that all are asked, so the asking hides it (GUT-R32)."""
    microbes = table.free(table.guts[seat], MICROBE)
    options = kinds_of(microbes)
    if stoppable and could_be_held(table):
        if table.hands[seat].has(QUARANTINE):
            options.append(table.rules.quarantine)
        choice = table.ask(seat, MakeRoom(pathogen), options)
    else:
        choice = table.choose(seat, MakeRoom(pathogen), options)
    if choice == table.rules.quarantine:
        table.show(pathogen, source)
        spend_quarantine(table, seat, pathogen, NOBODY)
    else:
        microbe = of_kind(microbes, choice)
        replace(table, seat, microbe, pathogen, source)
        table.tell(Infected(seat, pathogen, given_up=microbe))


def check_epidemic(table: State, seat: int) -> None:
    """GUT-52, GUT-R35."""
    if table.is_epidemic(table.pathogens[seat]):
        others = [other for other in range(table.players) if other != seat]
        best = max([table.standing(other) for other in others])
        table.finish_now([other for other in others if table.standing(other) == best], EPIDEMIC)
