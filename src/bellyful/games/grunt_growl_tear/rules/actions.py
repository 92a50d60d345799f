"""Move, Turn, Rest, Heal, Escape and Push, and the permission that some of them need."""

from bellyful.games.grunt_growl_tear.rules.contest import begin_test, end_test, run_test
from bellyful.games.grunt_growl_tear.rules.events import (
    Advanced,
    Asked,
    Backed,
    Escaped,
    Healed,
    Heaved,
    Held,
    Overpowered,
    Permitted,
    Pushed,
    Refused,
    Rested,
    Spared,
    Stayed,
    Struggled,
    Turned,
    Unmoved,
)
from bellyful.games.grunt_growl_tear.rules.hands import draw
from bellyful.games.grunt_growl_tear.rules.legality import add_moves, must_agree, step_to
from bellyful.games.grunt_growl_tear.rules.questions import (
    ChooseFacing,
    FreeStep,
    Heal,
    NameAttribute,
    Permit,
    Shove,
)
from bellyful.games.grunt_growl_tear.rules.rounds import end_turn, ends_game
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.games.grunt_growl_tear.rules.terms import (
    ATTRIBUTES,
    ESCAPE_TEST,
    PUSH_TEST,
    SPEED,
    STRENGTH,
    TO_MOVE,
    TO_REST,
    TO_TURN,
    Wish,
)
from bellyful.games.grunt_growl_tear.rules.wounds import settle_wounds


def move(table: State, seat: int, way: int) -> None:
    """GGT-20, GGT-23."""
    end = step_to(table, seat, way)
    if _is_permitted(table, seat, TO_MOVE, hex=end):
        table.spend(1)
        _step(table, seat, way, end)


def turn(table: State, seat: int) -> None:
    """GGT-21 to GGT-23."""
    facing = _choose_facing(table, seat)
    if _is_permitted(table, seat, TO_TURN, facing=facing):
        table.spend(table.turn_cost())
        table.turned.value = 1
        _face(table, seat, facing)


def rest(table: State, seat: int) -> None:
    """GGT-30, GGT-31."""
    if _is_permitted(table, seat, TO_REST):
        table.spend(1)
        card = draw(table, seat)
        table.tell(Rested(seat, card))


def heal(table: State, seat: int) -> None:
    """GGT-43, GGT-44, GGT-R26."""
    amounts = table.rules.amounts
    options = [amounts.option(amount) for amount in range(1, table.most_healing(seat) + 1)]
    health = amounts.number(table.choose(seat, Heal(), options))
    table.spend(table.heal_cost())
    table.healed.value = 1
    table.heal(seat, health)
    table.tell(Healed(seat, health))


def escape(table: State, seat: int, holder: int) -> None:
    """GGT-25 to GGT-29, GGT-R17."""
    rules = table.rules
    options = [rules.attribute_option(attribute) for attribute in range(STRENGTH, SPEED + 1)]
    attribute = rules.attribute_named_by(table.ask(seat, NameAttribute(holder), options))
    table.spend(1)
    begin_test(table, ESCAPE_TEST, attribute, holder)
    table.tell(Struggled(seat, holder, ATTRIBUTES[attribute]))
    verdict = run_test(table)
    end_test(table)
    if verdict.result == "won":
        table.escaped[holder] = 1
        table.free_steps.value += 1
        table.tell(Escaped(seat, holder))
    else:
        table.tell(Held(seat, holder))
    _count_the_cost(table, seat, holder)


def take_free_step(table: State, seat: int) -> None:
    """GGT-26, GGT-29, GGT-R17."""
    rules = table.rules
    options = [rules.no, rules.turn]
    add_moves(table, seat, options)
    choice = table.ask(seat, FreeStep(table.free_steps.value), options)
    if choice == rules.no:
        table.free_steps.value = 0
        table.tell(Stayed(seat))
    elif choice == rules.turn:
        facing = _choose_facing(table, seat)
        table.free_steps.value -= 1
        _face(table, seat, facing)
    else:
        table.free_steps.value -= 1
        _step(table, seat, choice, step_to(table, seat, choice))


def push(table: State, seat: int, target: int) -> None:
    """GGT-32 to GGT-34, GGT-R18."""
    table.spend(1)
    begin_test(table, PUSH_TEST, STRENGTH, target)
    table.tell(Heaved(seat, table.target(target)))
    if run_test(table).result == "won":
        table.tell(Overpowered(seat, table.target(target)))
        _shove(table, seat, target)
    else:
        end_test(table)
        table.tell(Unmoved(seat, table.target(target)))
    _count_the_cost(table, seat, target)


def _shove(table: State, seat: int, target: int) -> None:
    """GGT-34."""
    rules = table.rules
    rival = table.seat_of(target)
    options = [rules.hexes.option(hex) for hex in table.vacant_around(table.hex_of(target))]
    options.append(rules.no)
    choice = table.ask(seat, Shove(rival, target), options)
    end_test(table)
    if choice == rules.no:
        table.tell(Spared(seat, table.target(target)))
        return
    hex = rules.hexes.number(choice)
    table.put(target, hex)
    table.tell(Pushed(seat, table.target(target), hex))


def _count_the_cost(table: State, seat: int, foe: int) -> None:
    """A flip in an Escape or a Push can put a Monster out. If only the rival, the turn goes on (GGT-R47)."""
    settle_wounds(table, foe)
    if not ends_game(table, foe) and table.dead[seat]:
        end_turn(table)


def _is_permitted(
    table: State, seat: int, wish: Wish, hex: int | None = None, facing: int | None = None
) -> bool:
    """Ask each neighbour in initiative order (GGT-R15, GGT-R16)."""
    if not table.has_company(seat):
        return True
    for other in table.initiative:
        if must_agree(table, other, wish):
            table.tell(Asked(seat, other, wish.name, hex, facing))
            if not table.agrees(other, Permit(seat, wish.name)):
                table.refused[other] |= wish.bit
                table.tell(Refused(other, seat, wish.name))
                return False
            table.tell(Permitted(other, seat, wish.name))
    return True


def _choose_facing(table: State, seat: int) -> int:
    options: list[int] = []
    options.extend(table.rules.turns_from[table.facing[seat]])
    return table.rules.directions.number(table.ask(seat, ChooseFacing(starting_hex=None), options))


def _face(table: State, seat: int, facing: int) -> None:
    table.facing[seat] = facing
    table.tell(Turned(seat, facing))


def _step(table: State, seat: int, way: int, end: int) -> None:
    """Arriving next to a new Monster loses any free steps (GGT-R17)."""
    start = table.hex[seat]
    table.put(seat, end)
    if table.free_steps.value > 0:
        for other in range(table.players):
            if table.can_hold(other) and other != seat:
                if table.is_beside(end, other) and not table.is_beside(start, other):
                    table.free_steps.value = 0
    if way == table.rules.forward:
        table.tell(Advanced(seat, end))
    else:
        table.tell(Backed(seat, end))
