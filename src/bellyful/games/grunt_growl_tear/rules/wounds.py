"""What an empty pool or a big blow costs, after any kind of Test: a limb, or else the game."""

from bellyful.games.grunt_growl_tear.rules.board import NOWHERE
from bellyful.games.grunt_growl_tear.rules.contest import end_test
from bellyful.games.grunt_growl_tear.rules.events import Collapsed, Drained, Killed
from bellyful.games.grunt_growl_tear.rules.limbs import dismember
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.kit import NOBODY


def settle_wounds(table: State, foe: int, felled: int = NOBODY) -> None:
    """Dismemberment and then death, for both sides of a Test (GGT-9, GGT-45, GGT-R47).

    `felled` is the side that a blow has cost a limb. Any other empty pool was spent on a flip.
    """
    starter = table.active
    rival = starter if table.seat_of(foe) == NOBODY else foe
    if felled == NOBODY and table.pool[starter] > 0 and table.pool[rival] > 0:
        return
    dying: list[int] = []
    for seat in [starter] if rival == starter else [starter, rival]:
        if seat != felled:
            if table.pool[seat] > 0:
                continue
            table.tell(Drained(seat))
        if table.limb_count(seat) == 0:
            dying.append(seat)
        else:
            dismember(table, rival if seat == starter else starter, seat)
    if felled in dying:  # first, so that a killer who falls too leaves no Power behind
        dying.remove(felled)
        _kill(table, rival if felled == starter else starter, felled)
    for seat in dying:
        _remove(table, seat)
        table.tell(Collapsed(seat))


def _kill(table: State, killer: int, victim: int) -> None:
    """GGT-59, GGT-R32."""
    table.power[killer] += table.rules.kill_reward
    _remove(table, victim)
    table.tell(Killed(killer, victim, table.rules.kill_reward))


def _remove(table: State, victim: int) -> None:
    """GGT-58, GGT-R35."""
    table.move_all(table.bodies[victim], table.gone)
    table.move_all(table.hands[victim], table.decks[victim])
    table.move_all(table.discards[victim], table.decks[victim])
    table.recount(victim)
    table.dead[victim] = 1
    table.put(victim, NOWHERE)
    table.pool[victim] = 0
    table.power[victim] = 0
    table.bloodied.value = 1
    end_test(table)
