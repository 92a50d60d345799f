"""Picking the Monsters and placing them."""

from bellyful.games.grunt_growl_tear.rules.events import Dealt, LinedUp, Picked, Placed
from bellyful.games.grunt_growl_tear.rules.questions import ChooseFacing, PickMonster, Place
from bellyful.games.grunt_growl_tear.rules.rounds import begin_round, deal_initiative
from bellyful.games.grunt_growl_tear.rules.state import State


def set_up(table: State) -> None:
    """GGT-1 to GGT-8, GGT-R1."""
    order = _random_order(table)
    table.tell(LinedUp(order))
    for seat in order:
        _pick_monster(table, seat)
    lots = _random_order(table)
    for seat in range(table.players):
        table.lots[seat] = lots[seat]
        for _ in range(min(table.smarts[seat], table.decks[seat].size())):
            table.draw(table.decks[seat], table.hands[seat])
    deal_initiative(table)
    table.tell(Dealt(table.initiative.copy()))
    for seat in table.initiative:
        _place(table, seat)
    begin_round(table)


def _random_order(table: State) -> list[int]:
    order: list[int] = []
    for seat in range(table.players):
        order.insert(table.roll(seat + 1), seat)
    return order


def _pick_monster(table: State, seat: int) -> None:
    """GGT-2, GGT-3."""
    torsos = [part for part in table.lair.cards if part.face.limb < 0]
    torso = table.ask_card(seat, PickMonster(), torsos)
    table.monster[seat] = torso.face.monster
    table.move(torso, table.lair, table.bodies[seat])
    for spot, limb in enumerate(table.rules.monsters[torso.face.monster].limbs):
        table.move(limb, table.lair, table.bodies[seat])
        table.limb_spot[limb.face.limb] = spot
    table.recount(seat)
    table.pool[seat] = table.health[seat]
    table.tell(Picked(seat, torso))


def _place(table: State, seat: int) -> None:
    """GGT-7, GGT-8, GGT-R5."""
    hexes = table.rules.hexes
    directions = table.rules.directions
    hex = hexes.number(table.choose(seat, Place(), [hexes.option(each) for each in _starts(table)]))
    facing = directions.number(
        table.ask(seat, ChooseFacing(hex), [directions.option(way) for way in range(6)])
    )
    table.put(seat, hex)
    table.facing[seat] = facing
    table.tell(Placed(seat, hex, facing))


def _starts(table: State) -> list[int]:
    """The vacant edge spaces that are far enough from every Monster, or else the farthest."""
    away_from = [table.board.distances[taken] for taken in table.hex if taken >= 0]
    best: list[int] = []
    best_gap = 0
    for hex in table.board.edges:
        if table.is_vacant(hex):
            gap = table.rules.starting_distance
            for distances in away_from:
                gap = min(gap, distances[hex])
            if gap > best_gap:
                best = []
                best_gap = gap
            if gap == best_gap:
                best.append(hex)
    return best
