"""Getting over an Infection."""

from bellyful.games.gut_check.rules.cards import Face
from bellyful.games.gut_check.rules.events import Cured
from bellyful.games.gut_check.rules.state import State


def is_cured(table: State, host: int, infection: Face, gained_health: bool = False) -> bool:
    for each in infection.cures:
        if each.is_met(table.good[host].size(), gained_health):
            return True
    return False


def cure(table: State, host: int, gained_health: bool = False) -> None:
    """Discard each Infection whose cure is met (GCK-13, GCK-R10)."""
    zone = table.infections[host]
    place = 0
    while place < len(zone.cards):
        infection = zone.cards[place]
        if is_cured(table, host, infection.face, gained_health):
            table.discard_from_gut(infection, zone)
            table.tell(Cured(host, infection))
        else:
            place += 1
