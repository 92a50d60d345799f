"""Which plays are possible (GUT-16, GUT-R8). `tried` is that of `Action.can_perform`."""

from mypy_extensions import i64

from bellyful.games.gutsy.rules.cards import MICROBE, GutsyCard
from bellyful.games.gutsy.rules.effects.base import action_of
from bellyful.games.gutsy.rules.state import State
from bellyful.kit import includes


def playable_kinds(table: State, seat: int) -> list[int]:
    """Of the cards in the seat's Hand."""
    can_build = table.has_room(seat)
    kinds: list[int] = []
    phyla: i64 = 0
    for card in table.hands[seat].cards:
        is_copy = card.face.phylum & phyla != 0 and includes(kinds, card.kind)
        if is_copy or card.group != MICROBE:
            continue
        phyla |= card.face.phylum
        if can_build or can_play(table, seat, card, 0):
            kinds.append(card.kind)
    return kinds


def can_play(table: State, seat: int, card: GutsyCard, tried: int) -> bool:
    return len(ways_to_play(table, seat, card, tried, first_only=True)) > 0


def ways_to_play(
    table: State, seat: int, card: GutsyCard, tried: int = 0, first_only: bool = False
) -> list[int]:
    ways: list[int] = []
    if card.group != MICROBE:
        return ways
    if table.has_room(seat):  # GUT-12, GUT-13
        ways.append(table.rules.build)
        if first_only:
            return ways
    phylum = card.face.phylum
    for owner in table.rules.trigger_owners[seat]:  # GUT-14
        if phylum & table.phyla[owner] == 0:
            continue
        for host in table.guts[owner].cards:
            if host.face.phylum == phylum and _can_trigger(table, seat, card, host, tried):
                way = table.rules.trigger_option(seat, owner, host)
                if not includes(ways, way):
                    ways.append(way)
                if first_only:
                    return ways
    return ways


def _can_trigger(table: State, seat: int, card: GutsyCard, host: GutsyCard, tried: int) -> bool:
    table.in_use[card.id] = True
    possible = can_use(table, seat, host, tried)
    table.in_use[card.id] = False
    return possible


def can_use(table: State, seat: int, microbe: GutsyCard, tried: int = 0) -> bool:
    """Whether the Microbe is free, and its action could be performed whole once it is locked."""
    if table.in_use[microbe.id]:
        return False
    table.in_use[microbe.id] = True
    possible = action_of(microbe).can_perform(table, seat, tried)
    table.in_use[microbe.id] = False
    return possible
