"""What the active Monster may do now. All of it follows from public facts."""

from bellyful.games.grunt_growl_tear.rules.board import opposite
from bellyful.games.grunt_growl_tear.rules.box import MonsterBox
from bellyful.games.grunt_growl_tear.rules.hands import can_draw
from bellyful.games.grunt_growl_tear.rules.limbs import affordable_spots
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.games.grunt_growl_tear.rules.terms import TO_MOVE, TO_REST, TO_TURN, Wish


def legal_actions(table: State, seat: int) -> list[int]:
    rules = table.rules
    has_actions = table.actions_left() > 0
    has_company = table.has_company(seat)
    refused = _refusals(table, seat) if has_company else 0
    here = table.hex[seat]
    distances = table.board.distances[here]
    options = [rules.end_turn]
    if has_actions and (has_company or table.reach[seat] > 0):  # else no rival is near enough
        farthest = max(1, table.reach[seat])
        for other, there in enumerate(table.hex):
            if other != seat and distances[there] <= farthest and not table.dead[other]:
                _add_actions_against(table, seat, other, options)
    if (has_actions or not table.turned.value) and not refused & TO_TURN.bit:  # GGT-22, GGT-R20
        options.append(rules.turn)
    if (has_actions or not table.healed.value) and table.most_healing(seat) > 0:  # GGT-44, GGT-R26
        options.append(rules.heal)
    if not has_actions:
        return options

    if not refused & TO_MOVE.bit:
        add_moves(table, seat, options)
    has_room_in_hand = len(table.hands[seat].cards) < table.smarts[seat]
    if has_room_in_hand and not refused & TO_REST.bit and can_draw(table, seat):  # GGT-30
        options.append(rules.rest)
    for index, hex in enumerate(table.objects):
        if distances[hex] == 1 and _has_room(table, hex):  # GGT-32
            options.append(rules.push.option(table.target_of(index)))
    for limb in table.ground.cards:
        if table.limb_hex[limb.face.limb] == here and may_attach_now(table, seat):
            if len(affordable_spots(table, seat, limb)) > 0:  # GGT-35
                options.append(limb.kind)
    return options


def _add_actions_against(table: State, seat: int, other: int, options: list[int]) -> None:
    rules = table.rules
    here = table.hex[seat]
    beside = table.is_beside(here, other)
    if can_attack(table, seat, other, table.facing[seat]):
        options.append(rules.attack.option(other))
        if beside and table.can_shoot(seat, other) and not rules.cautious:
            options.append(rules.point_blank.option(other))
    if beside and table.can_hold(other):  # GGT-25
        options.append(rules.escape.option(other))
    if beside and _has_room(table, table.hex[other]):  # GGT-32
        options.append(rules.push.option(other))


def can_attack(table: State, seat: int, other: int, facing: int) -> bool:
    """GGT-24, GGT-R36."""
    return table.board.in_front(table.hex[seat], facing, table.hex[other]) and can_reach(table, seat, other)


def can_reach(table: State, seat: int, other: int) -> bool:
    """Whether it could attack, if it faced the right way."""
    return table.is_beside(table.hex[seat], other) or table.can_shoot(seat, other)


def _refusals(table: State, seat: int) -> int:
    """The wishes, as bits, that were refused by a Monster whose permission is still needed (GGT-R16)."""
    refused = 0
    for other in range(table.players):
        if table.refused[other] and table.is_beside(table.hex[seat], other):
            refused |= table.refused[other] if table.can_hold(other) else table.refused[other] & TO_REST.bit
    return refused


def may_attach_now(table: State, seat: int) -> bool:
    """GGT-42, GGT-R25."""
    return not (table.acted.value and table.has_company(seat))


def add_moves(table: State, seat: int, options: list[int]) -> None:
    """GGT-20, GGT-R13."""
    rules = table.rules
    around = table.board.neighbours[table.hex[seat]]
    facing = table.facing[seat]
    if table.is_vacant(around[_direction_of(rules, rules.forward, facing)]):
        options.append(rules.forward)
    if table.is_vacant(around[_direction_of(rules, rules.backward, facing)]):
        options.append(rules.backward)


def step_to(table: State, seat: int, move: int) -> int:
    """The hex that a move forward or backward leads to."""
    return table.board.neighbour(table.hex[seat], _direction_of(table.rules, move, table.facing[seat]))


def _direction_of(rules: MonsterBox, move: int, facing: int) -> int:
    return facing if move == rules.forward else opposite(facing)


def must_agree(table: State, other: int, wish: Wish) -> bool:
    """Whether the active Monster needs this one's permission. An Escape does not cover Rest (GGT-R17)."""
    return table.is_beside(table.hex[table.active], other) and (wish is TO_REST or table.can_hold(other))


def _has_room(table: State, hex: int) -> bool:
    """Whether what stands here could be pushed anywhere (GGT-R18)."""
    for neighbour in table.board.neighbours[hex]:
        if table.is_vacant(neighbour):
            return True
    return False
