"""The heuristic's next action: take a limb, rest while it is safe, find a fight and start it."""

from typing import Final

from bellyful.games.grunt_growl_tear.bot.places import (
    has_an_opening,
    lies_in_wait,
    loot,
    loot_underfoot,
    post,
    snipes,
)
from bellyful.games.grunt_growl_tear.bot.valuing import attaching_worth, defence, edge, hand_edge, vitality
from bellyful.games.grunt_growl_tear.rules.board import FAR, NOWHERE, opposite
from bellyful.games.grunt_growl_tear.rules.contest import escape_score
from bellyful.games.grunt_growl_tear.rules.legality import step_to
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.games.grunt_growl_tear.rules.terms import SMARTS, SPEED, STRENGTH
from bellyful.kit import NOBODY, includes

POWER_KEPT: Final = 4  # enough for most limbs
SAFE_ODDS: Final = 6  # how far behind a shot is still worth taking, when a miss only feeds the rival Power


def quarry(table: State, seat: int) -> int:
    """The rival to go for: a near one, and of those a weak one."""
    distances = table.board.distances[table.hex[seat]]
    best = NOBODY
    best_cost = 0
    for other, there in enumerate(table.hex):
        if other != seat and there >= 0:
            cost = 100 * distances[there]
            if best == NOBODY or cost < best_cost:  # else it is too far, however weak
                cost += vitality(table, other) // 2 + 3 * defence(table, other)
                if best == NOBODY or cost < best_cost:
                    best = other
                    best_cost = cost
    return best


def _errand(table: State, seat: int, rival: int) -> list[int]:
    """How many steps each hex is from the one to make for: round the objects, or else through them."""
    goal = loot(table, seat)
    if goal == NOWHERE:
        goal = post(table, seat, rival)
    obstacles = table.objects
    if goal == NOWHERE:
        goal = table.hex[rival]
    elif table.positional[seat] > 0 or table.slippery[seat] > 0:
        obstacles = [*obstacles, table.hex[rival]]
    steps = table.board.steps_to(goal, obstacles)
    return table.board.steps_to(goal, []) if steps[table.hex[seat]] == FAR else steps


def _is_circling(table: State, seat: int, rival: int) -> bool:
    """Whether it can slip from a rival's side to a limb or a better hex, this turn."""
    if table.slippery[seat] == 0:
        return False
    if loot(table, seat) == NOWHERE and (post(table, seat, rival) == NOWHERE or loot_underfoot(table, seat)):
        return False
    return 2 * _errand(table, seat, rival)[table.hex[seat]] <= table.actions_left()


def _leads(table: State, errand: list[int], hex: int, direction: int) -> bool:
    onward = table.board.neighbour(hex, direction)
    return onward >= 0 and errand[onward] < errand[hex]


def _heading(table: State, errand: list[int], here: int) -> int:
    """The direction with the longest straight run towards the goal, or -1 if nothing leads there."""
    best = -1
    best_run = 0
    for direction in range(6):
        run = 0
        hex = here
        while _leads(table, errand, hex, direction):
            hex = table.board.neighbour(hex, direction)
            run += 1
        if run > best_run:
            best = direction
            best_run = run
    return best


def next_action(table: State, seat: int, options: list[int]) -> int:
    rules = table.rules
    best = rules.end_turn
    best_worth = 10 if table.has_company(seat) else 0  # beside a rival it takes the whole turn
    for option in options:
        if rules.names_a_card(option):
            worth = attaching_worth(table, seat, rules.limb_named_by(option), best_worth)
            if worth > best_worth:
                best = option
                best_worth = worth
    if best != rules.end_turn:
        return best
    if not table.healed.value and spare_power(table, seat) > 0 and includes(options, rules.heal):
        return rules.heal
    rival = quarry(table, seat)
    if table.is_beside(table.hex[seat], rival):
        if _is_circling(table, seat, rival):
            step = _walk(table, seat, _errand(table, seat, rival), options)
            if step != rules.end_turn:
                return step
        return _brawl(table, seat, rival, options)
    can_fire = includes(options, rules.attack.option(rival))
    if includes(options, rules.rest) and not (can_fire and has_an_opening(table, seat, rival)):
        return rules.rest
    if can_fire:
        return rules.attack.option(rival)
    if table.can_shoot(seat, rival):
        return rules.turn if includes(options, rules.turn) and table.actions_left() > 0 else rules.end_turn
    if lies_in_wait(table, seat, rival):
        return (
            rules.end_turn if _faces(table, seat, rival) or not includes(options, rules.turn) else rules.turn
        )
    return _walk(table, seat, _errand(table, seat, rival), options)


def _faces(table: State, seat: int, rival: int) -> bool:
    return table.board.in_front(table.hex[seat], table.facing[seat], table.hex[rival])


def _brawl(table: State, seat: int, rival: int, options: list[int]) -> int:
    rules = table.rules
    attack = rules.attack.option(rival)
    shot = rules.point_blank.option(rival)
    has_free_shot = table.reach[seat] > 0 and includes(options, shot) and not table.can_shoot(rival, seat)
    if has_free_shot and not snipes(table, seat, rival):
        return shot
    if _wants_room(table, seat, rival):
        if table.slippery[seat] > 0:
            return rules.backward
        if includes(options, rules.escape.option(rival)):
            return rules.escape.option(rival)
    if has_free_shot:
        return shot
    if includes(options, attack):
        return attack
    for option in options:
        if rules.attack.has(option):
            return option
    if not _faces(table, seat, rival):
        if includes(options, rules.turn):
            return rules.turn
        for other in range(table.players):  # whoever refused the Turn must be escaped
            if table.refused[other] and includes(options, rules.escape.option(other)):
                return rules.escape.option(other)
    return rules.end_turn


def _wants_room(table: State, seat: int, rival: int) -> bool:
    """Whether to back off, to shoot or to rest, from a brawl that is going badly."""
    if table.reach[seat] > table.reach[rival]:
        edge_needed = 0
    else:
        outdrawn = len(table.hands[seat].cards) == 0 and len(table.hands[rival].cards) > 0
        if not (outdrawn and table.pool[seat] > 1 and table.smarts[seat] > 2):
            return False
        edge_needed = 3
    if table.actions_left() < 3 or not _can_back_off(table, seat):
        return False
    if table.slippery[seat] > 0:
        return True
    return escape_edge(table, seat, rival, best_attribute(table, seat, rival)) >= edge_needed


def _can_back_off(table: State, seat: int) -> bool:
    behind = step_to(table, seat, table.rules.backward)
    if not table.is_vacant(behind):
        return False
    for other in range(table.players):
        if other != seat and table.is_beside(behind, other):
            return False
    return True


def escape_edge(table: State, seat: int, holder: int, attribute: int) -> int:
    return escape_score(table, seat, attribute) - table.total(holder, attribute)


def best_attribute(table: State, seat: int, holder: int) -> int:
    best = STRENGTH
    for attribute in range(SMARTS, SPEED + 1):
        if escape_edge(table, seat, holder, attribute) > escape_edge(table, seat, holder, best):
            best = attribute
    return best


def _walk(table: State, seat: int, errand: list[int], options: list[int]) -> int:
    rules = table.rules
    here = table.hex[seat]
    facing = table.facing[seat]
    if _leads(table, errand, here, facing) and includes(options, rules.forward):
        return rules.forward
    heading = _heading(table, errand, here)
    if heading < 0:
        return rules.end_turn
    onward = table.board.neighbour(here, heading)
    for index, hex in enumerate(table.objects):
        if hex == onward:
            push = rules.push.option(table.target_of(index))
            if includes(options, push):
                return push
    if heading != facing and includes(options, rules.turn):
        return rules.turn
    if includes(options, rules.backward) and _leads(table, errand, here, opposite(facing)):
        return rules.backward
    return rules.end_turn


def free_step(table: State, seat: int) -> int:
    """Face the rival if it is not in front; otherwise the Escape was made to back off."""
    rival = quarry(table, seat)
    if not _faces(table, seat, rival):
        return table.rules.turn
    if table.has_company(seat) and _can_back_off(table, seat):
        return table.rules.backward
    return table.rules.no


def next_facing(table: State, seat: int) -> int:
    rival = quarry(table, seat)
    if table.is_beside(table.hex[seat], rival):
        is_walking = _is_circling(table, seat, rival)
    else:
        is_walking = not table.can_shoot(seat, rival) and not lies_in_wait(table, seat, rival)
    if is_walking:
        heading = _heading(table, _errand(table, seat, rival), table.hex[seat])
        if heading >= 0:
            return heading
    return table.board.bearing(table.hex[seat], table.hex[rival])


def spare_power(table: State, seat: int) -> int:
    """What may go on healing. A limb is a better buy, unless the next blow could be the last."""
    if table.limb_count(seat) == 0:
        for limb in table.ground.cards:
            if table.limb_hex[limb.face.limb] == table.hex[seat] and table.pool[seat] > 5:
                return 0
        return table.power[seat]
    return max(0, table.power[seat] - POWER_KEPT)


def wants_to_fight_on(table: State, seat: int, rival: int) -> bool:
    if table.is_safe(rival):
        return False
    lead = edge(table, seat, rival) + 1 if seat == table.active else -edge(table, rival, seat) - 1
    return lead + hand_edge(table, seat, rival) > (-SAFE_ODDS if table.is_safe(seat) else 0)
