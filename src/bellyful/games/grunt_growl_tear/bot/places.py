"""The hexes that are worth standing on: for a limb, or for an ability that needs the right place."""

from typing import Final

from bellyful.games.grunt_growl_tear.bot.valuing import attaching_worth
from bellyful.games.grunt_growl_tear.rules.board import NOWHERE
from bellyful.games.grunt_growl_tear.rules.effects import vantage
from bellyful.games.grunt_growl_tear.rules.legality import step_to
from bellyful.games.grunt_growl_tear.rules.state import State

WAITING_ROUNDS: Final = 3


def loot(table: State, seat: int) -> int:
    """The hex of a limb that is worth a short walk, or NOWHERE."""
    if table.power[seat] == 0:
        return NOWHERE
    best = NOWHERE
    best_worth = 20
    for limb in table.ground.cards:
        hex = table.limb_hex[limb.face.limb]
        if table.is_vacant(hex):
            walk = 6 * table.board.distance(table.hex[seat], hex)
            worth = attaching_worth(table, seat, limb, best_worth + walk) - walk
            if worth > best_worth:
                best = hex
                best_worth = worth
    return best


def loot_underfoot(table: State, seat: int) -> int:
    """The worth of the best limb that it could attach where it stands."""
    best = 0
    for limb in table.ground.cards:
        if table.limb_hex[limb.face.limb] == table.hex[seat]:
            best = attaching_worth(table, seat, limb, best)
    return best


def post(table: State, seat: int, rival: int) -> int:
    """The nearest of the best hexes beside the rival, if it is better than the Monster has. Else NOWHERE."""
    best = NOWHERE
    if table.positional[seat] == 0:
        return best
    here = table.hex[seat]
    best_worth = 4 * vantage(table, seat, here, rival, True) if table.is_beside(here, rival) else 0
    for hex in table.board.neighbours[table.hex[rival]]:
        if table.is_vacant(hex):
            gain = vantage(table, seat, hex, rival, True)
            worth = 4 * gain - table.board.distance(here, hex)
            if gain > 0 and worth > best_worth:
                best = hex
                best_worth = worth
    return best


def lies_in_wait(table: State, seat: int, rival: int) -> bool:
    """Whether to let the rival come, for a few rounds, to a hex that is good to defend."""
    if table.quiet_rounds.value >= WAITING_ROUNDS or vantage(table, seat, table.hex[seat], rival, False) == 0:
        return False
    if table.can_shoot(rival, seat) or loot(table, seat) != NOWHERE:
        return False
    there = post(table, seat, rival)
    return there == NOWHERE or table.board.distance(table.hex[seat], there) >= table.actions_left()


def has_an_opening(table: State, seat: int, rival: int) -> bool:
    """Whether it has a bonus here that only attacking can use, which is worth more than a card."""
    if table.hands[seat].size() == 0 and 2 * table.pool[seat] <= table.health[seat]:
        return False  # a flip costs Health
    here = table.hex[seat]
    return vantage(table, seat, here, rival, True) > vantage(table, seat, here, rival, False)


def snipes(table: State, seat: int, rival: int) -> bool:
    """Whether it would attack better from one step back."""
    behind = step_to(table, seat, table.rules.backward)
    if table.positional[seat] == 0 or not table.is_vacant(behind):
        return False
    return vantage(table, seat, behind, rival, True) > vantage(table, seat, table.hex[seat], rival, True)
