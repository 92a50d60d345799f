"""Microbes changing zone and leaving play."""

from mypy_extensions import i64

from bellyful.games.gut_check.rules.cards import BAD, FOLLOWER, GOOD, ZONE_NAMES, Face, GutCard
from bellyful.games.gut_check.rules.events import Destroyed, Switched
from bellyful.games.gut_check.rules.infections import cure
from bellyful.games.gut_check.rules.state import State
from bellyful.kit import Zone


def remove(table: State, microbe: GutCard, zone: Zone[Face]) -> int:
    """Discard a Microbe. Returns how many plasmids went back to their pile."""
    table.discard_from_gut(microbe, zone)
    return free_plasmids(table, microbe)


def free_plasmids(table: State, microbe: GutCard) -> int:
    """GCK-38."""
    if table.acquired[microbe.id] == 0:
        return 0
    table.acquired[microbe.id] = 0
    plasmids = table.attachments(microbe)
    for plasmid in plasmids:
        table.detach(plasmid, table.plasmids)
    return len(plasmids)


def destroy(table: State, microbe: GutCard, zone: Zone[Face], cause: GutCard) -> None:
    freed = remove(table, microbe, zone)
    table.tell(Destroyed(zone.seat, microbe, cause, table.zone_name(zone), plasmids_freed=freed))


def destroy_at(table: State, slot: int, cause: GutCard) -> None:
    destroy(table, table.microbe_at(slot), table.zone_at(slot), cause)


def switch(table: State, microbe: GutCard, seat: int, to_side: int, cause: GutCard | None) -> None:
    table.move_microbe(microbe, table.side(seat, 1 - to_side), table.side(seat, to_side))
    table.tell(Switched(seat, microbe, cause, ZONE_NAMES[to_side]))


def tip_over(table: State) -> None:
    """Move the Microbes that follow the size of their host's Beneficial Zone (GCK-R31)."""
    for host, traits in enumerate(table.traits):
        if traits & FOLLOWER:
            _follow_the_crowd(table, host)


def _follow_the_crowd(table: State, seat: int) -> None:
    """The Beneficial Zone is counted once."""
    good = table.good[seat].cards
    count: i64 = len(good)
    place: i64 = 0
    while place < len(good):
        if count < good[place].face.tipping_point:
            switch(table, good[place], seat, BAD, None)
        else:
            place += 1
    bad = table.bad[seat].cards
    place = 0
    while place < len(bad):
        if 0 < bad[place].face.tipping_point <= count:
            switch(table, bad[place], seat, GOOD, None)
            cure(table, seat)
        else:
            place += 1
