"""Limbs coming off and going on."""

from bellyful.games.grunt_growl_tear.rules.board import NOWHERE
from bellyful.games.grunt_growl_tear.rules.cards import NO_TYPE, Piece
from bellyful.games.grunt_growl_tear.rules.events import Attached, Covered, Shed, Torn
from bellyful.games.grunt_growl_tear.rules.hands import trim_hand
from bellyful.games.grunt_growl_tear.rules.questions import ChooseSpot, Cover, Drop, Tear
from bellyful.games.grunt_growl_tear.rules.state import NO_SPOT, State
from bellyful.games.grunt_growl_tear.rules.terms import HEALTH, RANGED_COMBAT, SMARTS
from bellyful.kit import NOBODY


def printed_price(table: State, limb: Piece, matching: bool) -> int:
    """GGT-36, GGT-37, GGT-R23."""
    if matching:
        return max(1, min(limb.face.lowest, table.rules.matching_cost_cap))
    return max(1, min(limb.face.highest, table.rules.cost_cap))


def price(table: State, seat: int, limb: Piece, spot: int) -> int:
    """The whole cost, with 1 more to clear a spot that is taken (GGT-40, GGT-R22, GGT-R45)."""
    spot_type = table.rules.monsters[table.monster[seat]].spot_types[spot]
    cost = printed_price(table, limb, spot_type == limb.face.limb_type) - table.discount[seat]
    old = table.limb_on(seat, spot)
    if old is None:
        return max(1, cost)
    for ability in old.face.abilities:  # a limb that is being swapped out gives no discount
        cost += ability.discount()
    return max(1, cost) + 1


def least_price(table: State, seat: int, limb: Piece) -> int | None:
    """On the cheapest spot. None for a Monster that has no spots."""
    prices = [price(table, seat, limb, spot) for spot in range(table.spots_of(seat))]
    return min(prices) if prices else None


def affordable_spots(table: State, seat: int, limb: Piece) -> list[int]:
    """As options. Open spare spots are all alike, so only the first is one."""
    spots: list[int] = []
    if table.power[seat] > 0:
        has_spare = False
        for spot, spot_type in enumerate(table.rules.monsters[table.monster[seat]].spot_types):
            is_spare = spot_type == NO_TYPE and table.limb_on(seat, spot) is None
            if not (is_spare and has_spare) and price(table, seat, limb, spot) <= table.power[seat]:
                spots.append(table.rules.spots.option(spot))
            has_spare = has_spare or is_spare
    return spots


def cards_lost(table: State, seat: int, limb: Piece, spot: int) -> int:
    """How many cards the hand limit would take if the limb went on this spot (GGT-R22)."""
    old = table.limb_on(seat, spot)
    if old is None:
        return 0
    limit = table.smarts[seat] - old.face.stats[SMARTS]
    if table.rules.cautious:
        limit += limb.face.stats[SMARTS]
    return max(0, len(table.hands[seat].cards) - limit)


def attach(table: State, seat: int, limb: Piece) -> None:
    """GGT-35 to GGT-40, GGT-R21 to GGT-R24."""
    spot = table.rules.spots.number(table.ask(seat, ChooseSpot(limb), affordable_spots(table, seat, limb)))
    cost = price(table, seat, limb, spot)
    old = table.limb_on(seat, spot)
    if old is not None:
        _shed(table, seat, old)
    table.spend(1)
    table.power[seat] -= cost
    owner = _pay_owner(table, seat, limb)
    table.move(limb, table.ground, table.bodies[seat])
    table.limb_hex[limb.face.limb] = NOWHERE
    table.limb_spot[limb.face.limb] = spot
    table.reattached[limb.id] = 1
    table.recount(seat)
    table.pool[seat] += limb.face.stats[HEALTH]
    table.tell(Attached(seat, owner, limb, cost))
    trim_hand(table, seat)


def _shed(table: State, seat: int, limb: Piece) -> None:
    """Clear a spot (GGT-40, GGT-R21, GGT-R22)."""
    hex = _landing(table, seat, seat, limb, table.vacant_around(table.hex[seat]))
    _take_off(table, seat, limb, hex)
    table.pool[seat] = min(table.pool[seat], table.health[seat])
    table.tell(Shed(seat, limb, None if hex == NOWHERE else hex))
    if not table.rules.cautious:
        trim_hand(table, seat)


def _pay_owner(table: State, seat: int, limb: Piece) -> int:
    """Give 1 of the price to another living Monster whose limb it was, and return its seat (GGT-38, GGT-R23)."""
    owner = table.owner_of(limb)
    if owner == seat or owner == NOBODY or table.dead[owner]:
        return NOBODY
    table.power[owner] += 1
    return owner


def dismember(table: State, winner: int, victim: int) -> None:
    """GGT-9, GGT-54 to GGT-57, GGT-62. With no rival in the Test, the victim is its own `winner`."""
    alone = winner == victim
    bare = table.limbs_of(victim) if alone else _cover(table, victim, winner)
    limb = table.choose_card(winner, Tear(victim), bare)
    if alone or table.test.value == RANGED_COMBAT:  # GGT-R39, GGT-R47
        hexes = table.vacant_around(table.hex[victim])
        if victim != table.active and _reels(table, winner):
            hexes.append(table.hex[winner])
        hex = _landing(table, table.active, victim, limb, hexes)
    else:
        hex = _landing(table, winner, victim, limb, _within_a_throw(table, winner, victim))
    for part in table.bodies[victim].cards:
        table.covered[part.id] = 0
    _take_off(table, victim, limb, hex)
    table.pool[victim] = table.health[victim]
    table.bloodied.value = 1
    table.tell(Torn(winner, victim, limb, None if hex == NOWHERE else hex, table.pool[victim]))
    trim_hand(table, victim)


def _reels(table: State, seat: int) -> bool:
    """GGT-R54."""
    for part in table.bodies[seat].cards:
        for ability in part.face.abilities:
            if ability.reels():
                return True
    return False


def _cover(table: State, victim: int, winner: int) -> list[Piece]:
    """Let the victim cover limbs, and return the others (GGT-54, GGT-R33)."""
    uncovered = table.limbs_of(victim)
    most = min(table.power[victim], len(uncovered) - 1)
    if most == 0:
        return uncovered
    covered: list[Piece] = []
    while len(covered) < most:
        options = [limb.kind for limb in uncovered]
        options.append(table.rules.no)
        choice = table.ask(victim, Cover(winner, len(covered)), options)
        if choice == table.rules.no:
            break
        covered.append(uncovered.pop(options.index(choice)))
    for limb in covered:
        table.covered[limb.id] = 1
        table.show(limb, table.bodies[victim])
    table.power[victim] -= len(covered)
    table.tell(Covered(victim, len(covered)))
    return uncovered


def _within_a_throw(table: State, winner: int, victim: int) -> list[int]:
    """GGT-57."""
    hexes = [table.hex[winner]]
    for hex, distance in enumerate(table.board.distances[table.hex[victim]]):
        if distance <= 2 and table.is_vacant(hex):
            hexes.append(hex)
    return hexes


def _landing(table: State, chooser: int, loser: int, limb: Piece, hexes: list[int]) -> int:
    """Where a limb falls: NOWHERE if it leaves the game (GGT-41, GGT-R39)."""
    if table.reattached[limb.id]:
        return NOWHERE
    if len(hexes) == 0:
        return table.hex[loser]
    block = table.rules.hexes
    return block.number(table.choose(chooser, Drop(limb, loser), [block.option(hex) for hex in hexes]))


def _take_off(table: State, seat: int, limb: Piece, hex: int) -> None:
    table.move(limb, table.bodies[seat], table.gone if hex == NOWHERE else table.ground)
    table.limb_spot[limb.face.limb] = NO_SPOT
    table.limb_hex[limb.face.limb] = hex
    table.recount(seat)
