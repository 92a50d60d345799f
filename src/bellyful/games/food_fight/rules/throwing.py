"""Throwing food: who can be aimed at, what stops it, and who goes out."""

from bellyful.games.food_fight.rules.cards import FightCard
from bellyful.games.food_fight.rules.events import LAST_STANDING, Blocked, Hit, KnockedOut, Threw, Wasted
from bellyful.games.food_fight.rules.state import SKIPPABLE, State


def throw_targets(table: State, seat: int, food: FightCard) -> list[int]:
    """The options for another player who is in, and whom the food can affect (FF-7, FF-R14, FF-R19)."""
    rules = table.rules
    targets = table.still_in[0] & ~(1 << seat)
    if rules.challenging:
        for target in range(table.players):
            if table.is_immune(target, food) and table.cover[target] == 0:
                targets &= ~(1 << target)
    return rules.seat_options[targets]


def throw(table: State, seat: int, target: int, food: FightCard) -> None:
    """Protection stops what it can, and the rest hits (FF-8 to FF-17, FF-R3)."""
    table.tell(Threw(seat, target, food))
    force = food.face.hits
    if table.cover[target] > 0:
        force = block(table, target, food)
    if force == 0:
        return
    if table.is_immune(target, food):  # FF-R20
        table.move(food, table.played, table.discards)
        table.tell(Wasted(target, seat, food))
    else:
        hit(table, seat, target, food, force)


def block(table: State, seat: int, food: FightCard) -> int:
    """Use up a player's protection against some food, and return how much of it gets through."""
    force = food.face.hits
    while force > 0 and table.cover[seat] > 0:
        shield = next_shield(table, seat, force)
        strength = table.strength(shield)
        if strength > force:  # FF-10
            table.stopped[shield.id] += force
            table.cover[seat] -= force
            table.attach(food, table.played, shield)
            table.tell(Blocked(seat, table.active, food, damaged=shield, hits_through=0))
            return 0
        force -= strength
        table.discard_placed(seat, shield)
    if force == 0:
        table.move(food, table.played, table.discards)
    table.tell(Blocked(seat, table.active, food, damaged=None, hits_through=force))
    return force


def next_shield(table: State, seat: int, force: int) -> FightCard:
    """The damaged first, then the weakest. But a pie takes a whole Cart rather than damage one (FF-R4)."""
    shields = table.protection(seat)
    first = shields[0]
    for shield in shields:
        if shield is not first and wear_order(table, shield) < wear_order(table, first):
            first = shield
    if force == 1:
        return first
    whole: FightCard | None = None
    weaker = 0
    for shield in shields:
        strength = table.strength(shield)
        if strength < force:
            weaker += strength
        elif strength == force:
            whole = shield
    return whole if whole is not None and 0 < weaker < force else first


def wear_order(table: State, shield: FightCard) -> int:
    return -1 if table.stopped[shield.id] > 0 else shield.face.rank


def hit(table: State, seat: int, target: int, food: FightCard, hits: int) -> None:
    """FF-8, FF-18, FF-R5."""
    table.move(food, table.played, table.food[target])
    table.stopped[food.id] = food.face.hits - hits
    table.food_lying[0] += 1
    table.hits[target] += hits
    table.last_hit.value = table.turn
    table.tell(Hit(target, seat, food, hits, total=table.hits[target]))
    if table.hits[target] >= table.rules.hit_limit:
        knock_out(table, seat, target)


def knock_out(table: State, seat: int, target: int) -> None:
    """FF-18, FF-27, FF-R14. A player who has been hit has no protection left to discard."""
    for food in table.food[target].cards:
        table.stopped[food.id] = 0
    table.food_lying[0] -= table.food[target].size()
    table.move_all(table.food[target], table.discards)
    table.move_all(table.shacks[target], table.discards)
    hand = table.hands[target]
    while len(hand.cards) > 0:
        table.move(table.next_to_show(hand), hand, table.discards)
    table.skip[target] = SKIPPABLE
    left = table.players_in() - 1
    table.out[target] = table.players - left
    table.still_in[0] &= ~(1 << target)
    table.tell(KnockedOut(target, seat, players_left=left))
    if left == 1:
        table.finish([seat], LAST_STANDING)
