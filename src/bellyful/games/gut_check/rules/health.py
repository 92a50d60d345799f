"""Health: gaining and losing it, Checkups, death and the final score. After a loss the game may be over."""

from mypy_extensions import i64

from bellyful.games.gut_check.rules.cards import GutCard
from bellyful.games.gut_check.rules.events import (
    LEAST_ILL,
    SURVIVOR,
    Checkup,
    Died,
    FinalCheckup,
    Gained,
    Lost,
    NoEffect,
)
from bellyful.games.gut_check.rules.infections import cure
from bellyful.games.gut_check.rules.microbes import free_plasmids
from bellyful.games.gut_check.rules.state import DEAD, State
from bellyful.kit import Ending


def gain(table: State, seat: int, amount: int, cause: GutCard) -> None:
    if amount == 0:
        table.tell(NoEffect(seat, cause))
        return
    table.health[seat] += amount
    table.tell(Gained(seat, cause, health=amount))
    cure(table, seat, gained_health=True)


def lose(table: State, seat: int, amount: int, cause: GutCard) -> None:
    if amount == 0:
        return
    table.health[seat] = max(0, table.health[seat] - amount)  # GCK-R22
    table.tell(Lost(seat, cause, health=amount))
    if not table.alive(seat):
        _die(table, seat)
        living = table.living()
        if len(living) == 1:  # GCK-42, GCK-R24
            table.finish(living, SURVIVOR)


def checkup(table: State, card: GutCard) -> None:
    """GCK-25."""
    table.checked_up.value = 1
    healthiest = _score(table, card)
    living = table.count_living()
    if living < 2:
        table.finish(healthiest, SURVIVOR if living == 1 else LEAST_ILL)


def final_checkup(table: State, reason: Ending, truncated: bool) -> None:
    """GCK-34, GCK-41, GCK-R17, GCK-R26."""
    healthiest = _score(table, None)
    all_died = not truncated and table.count_living() == 0
    table.finish(healthiest, LEAST_ILL if all_died else reason, truncated)


def _score(table: State, card: GutCard | None) -> list[int]:
    """Score everyone at once (GCK-R16). The final Checkup has no card.

    Returns the healthiest, before the floor at 0 (GCK-R25).
    """
    living = table.living()
    healthiest: list[int] = []
    best: i64 = DEAD
    for seat in living:
        health = table.health_after_checkup(seat)
        table.health[seat] = max(0, health)
        if len(healthiest) == 0 or health > best:
            best = health
            healthiest.clear()
        if health == best:
            healthiest.append(seat)
    if card is None:
        table.tell(FinalCheckup(table.checkups.size(), _changes(table, living)))
    else:
        table.tell(Checkup(card, table.checkups.size(), _changes(table, living)))
    for seat in living:
        if not table.alive(seat):
            _die(table, seat)
    return healthiest


def _changes(table: State, scored: list[int]) -> list[int]:
    return [table.forecast(seat) if seat in scored else 0 for seat in range(table.players)]


def _die(table: State, seat: int) -> None:
    """GCK-39, GCK-R23."""
    for side in range(2):
        zone = table.side(seat, side)
        while len(zone.cards) > 0:
            microbe = zone.cards[-1]
            table.move(microbe, zone, table.discards)
            free_plasmids(table, microbe)
    table.move_all(table.infections[seat], table.discards)
    table.take_stock(seat)
    hand = table.hands[seat]
    while hand.size() > 0:
        table.move(table.next_to_show(hand), hand, table.discards)
    table.tell(Died(seat))
