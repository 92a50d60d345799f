"""Close and ranged combat, an exchange at a time."""

from typing import Final

from bellyful.games.grunt_growl_tear.rules.contest import Verdict, begin_test, end_test, run_test
from bellyful.games.grunt_growl_tear.rules.effects import triggered
from bellyful.games.grunt_growl_tear.rules.events import (
    Attacked,
    Braced,
    BrokeOff,
    Ceased,
    FoughtOn,
    Hit,
    Missed,
    Shot,
    Standoff,
    Thrown,
)
from bellyful.games.grunt_growl_tear.rules.hands import trim_hand
from bellyful.games.grunt_growl_tear.rules.questions import CombatHeal, FightOn
from bellyful.games.grunt_growl_tear.rules.rounds import end_turn, ends_game
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.games.grunt_growl_tear.rules.terms import CLOSE_COMBAT, RANGED_COMBAT, STRENGTH
from bellyful.games.grunt_growl_tear.rules.wounds import settle_wounds
from bellyful.kit import NOBODY

MOST_MISSES: Final = 10
"""In a row. A miss need cost neither side anything, so two stubborn players could go on for ever."""


def attack(table: State, seat: int, target: int) -> None:
    """Start a combat, which costs one action however long it lasts (GGT-24, GGT-R27, GGT-R36)."""
    if not table.is_beside(table.hex[seat], target):
        return shoot(table, seat, target)
    table.spend(1)
    begin_test(table, CLOSE_COMBAT, STRENGTH, target)
    table.tell(Attacked(seat, target))


def shoot(table: State, seat: int, target: int) -> None:
    table.spend(1)
    begin_test(table, RANGED_COMBAT, STRENGTH, target)
    table.tell(Shot(seat, target))


def fight(table: State, attacker: int, defender: int) -> None:
    """Play exchanges until one hurts somebody or the combat ends (GGT-59, GGT-60, GGT-R38)."""
    misses = 0
    while True:
        damage = _exchange(table, attacker, defender)
        if table.dead[attacker] or table.dead[defender]:
            if not ends_game(table, defender):
                end_turn(table)
            return
        if not table.in_combat():  # a standoff, or a throw
            return
        if damage == 0:
            misses += 1
        if _must_cease_fire(table, attacker, defender, misses):
            end_test(table)
            table.tell(Ceased(attacker, defender))
            return
        if not _both_fight_on(table, attacker, defender) or damage > 0:
            return


def _exchange(table: State, attacker: int, defender: int) -> int:
    """The steps of GGT-45, up to whether to go on. Returns the damage."""
    _heal_both(table, attacker, defender)
    verdict = run_test(table)  # GGT-47
    if verdict.result == "standoff":  # GGT-R12
        end_test(table)
        table.tell(Standoff(attacker, defender))
        settle_wounds(table, defender)
        return 0

    winner = attacker if verdict.result == "won" else defender  # GGT-R31
    loser = defender if winner == attacker else attacker
    table.power[winner] += 1  # GGT-48
    damage = _strike(table, winner, loser, verdict)
    for ability in triggered(table, winner):
        ability.on_winning(table, winner)
    trim_hand(table, winner)  # GGT-6
    felled = damage > 0 and (table.pool[loser] == 0 or _is_big(table, damage))  # GGT-53
    settle_wounds(table, defender, loser if felled else NOBODY)
    if table.knockback[winner] > 0 and table.test.value == CLOSE_COMBAT:
        _throw(table, winner, loser)
    return damage


def _throw(table: State, winner: int, loser: int) -> None:
    """GGT-R52."""
    hex = table.hex[loser]
    away = table.board.bearing(table.hex[winner], hex)
    for _ in range(table.knockback[winner]):
        onward = table.board.neighbour(hex, away)
        if table.is_vacant(onward):
            hex = onward
    if hex != table.hex[loser]:
        table.put(loser, hex)
        end_test(table)
        table.tell(Thrown(winner, loser, hex))


def _heal_both(table: State, attacker: int, defender: int) -> None:
    """GGT-46, GGT-R28."""
    first_most = table.most_healing(attacker)
    second_most = table.most_healing(defender)
    if first_most == 0 and second_most == 0:
        return
    with table.secretly():
        first = _choose_healing(table, attacker, defender, first_most)
        second = _choose_healing(table, defender, attacker, second_most)
    table.heal(attacker, first)
    table.heal(defender, second)
    table.tell(Braced(attacker, defender, first, second))


def _choose_healing(table: State, seat: int, rival: int, most: int) -> int:
    if most == 0:
        return 0
    amounts = table.rules.amounts
    options = [amounts.option(amount) for amount in range(most + 1)]
    return amounts.number(table.ask(seat, CombatHeal(rival), options))


def _strike(table: State, winner: int, loser: int, verdict: Verdict) -> int:
    """GGT-49 to GGT-52, GGT-61, GGT-R30, GGT-R37, GGT-R43. Returns the damage."""
    rules = table.rules
    if table.is_safe(loser):
        table.tell(Missed(attacker=loser, defender=winner))
        return 0
    blow = verdict.margin if verdict.royal is None else rules.damage_of(verdict.royal)
    eased = _eased(table, loser, blow)
    damage = damage_from(table, loser, blow)
    table.pool[loser] = max(0, table.pool[loser] - damage)
    table.tell(
        Hit(
            winner,
            loser,
            damage,
            royal=verdict.royal,
            blow=blow,
            relief=blow - eased,
            armour=eased - damage,
            pool=table.pool[loser],
            big=_is_big(table, damage),
        )
    )
    return damage


def _eased(table: State, loser: int, blow: int) -> int:
    """GGT-51."""
    return max(1, blow - table.rules.attacker_relief) if loser == table.active else blow


def damage_from(table: State, loser: int, blow: int) -> int:
    """What is left of a blow when it lands (GGT-R43)."""
    return max(1, _eased(table, loser, blow) - table.armour[loser])


def _is_big(table: State, damage: int) -> bool:
    """GGT-53, GGT-R29."""
    return damage > table.rules.big_blow


def _must_cease_fire(table: State, attacker: int, defender: int, misses: int) -> bool:
    """GGT-R38, GGT-R49."""
    if table.test.value != RANGED_COMBAT:
        return False
    return misses == (1 if table.rules.cautious else MOST_MISSES) or not table.can_shoot(attacker, defender)


def _both_fight_on(table: State, attacker: int, defender: int) -> bool:
    """GGT-60, GGT-R28."""
    with table.secretly():
        first = table.agrees(attacker, FightOn(defender))
        second = table.agrees(defender, FightOn(attacker))
    if first and second:
        table.tell(FoughtOn(attacker, defender))
    else:
        end_test(table)
        table.tell(BrokeOff(attacker, defender, attacker_stayed=first, defender_stayed=second))
    return first and second
