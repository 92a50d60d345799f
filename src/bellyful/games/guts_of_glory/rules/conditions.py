"""What a power's `if` may say (GOG-R50)."""

from typing import Final

from bellyful.games.guts_of_glory.rules.cards import FOOD, Condition, GloryCard
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.kit import mark


def _behind(table: State, seat: int, source: GloryCard) -> bool:
    return seat not in table.leaders()


def _ahead(table: State, seat: int, source: GloryCard) -> bool:
    return table.leaders() == [seat]


def _own_turn(table: State, seat: int, source: GloryCard) -> bool:
    return table.active == seat


def _out_of_turn(table: State, seat: int, source: GloryCard) -> bool:
    return table.active != seat


def _teeth_full(table: State, seat: int, source: GloryCard) -> bool:
    return table.held(seat, FOOD) >= table.slots(seat, FOOD)


def _no_foods(table: State, seat: int, source: GloryCard) -> bool:
    return table.held(seat, FOOD) == 0


def _glory_card(table: State, seat: int, source: GloryCard) -> bool:
    return table.glory_cards[source.id] > 0


CONDITIONS: Final = {
    "behind": Condition(
        _behind, mark("if an opponent has more Glory than you, {clause}"), mark("if behind, {clause}"), 55
    ),
    "ahead": Condition(
        _ahead, mark("if you have more Glory than every opponent, {clause}"), mark("if ahead, {clause}"), 30
    ),
    "own_turn": Condition(
        _own_turn, mark("if it is your turn, {clause}"), mark("on your turn, {clause}"), 85
    ),
    "out_of_turn": Condition(
        _out_of_turn, mark("if it is not your turn, {clause}"), mark("out of turn, {clause}"), 20
    ),
    "teeth_full": Condition(
        _teeth_full, mark("if your teeth are full, {clause}"), mark("with full teeth, {clause}"), 40
    ),
    "no_foods": Condition(
        _no_foods, mark("if you have no Food in your mouth, {clause}"), mark("with no Food, {clause}"), 25
    ),
    "glory_card": Condition(
        _glory_card,
        mark("if this has a Glory card under it, {clause}"),
        mark("with a Glory card, {clause}"),
        20,
    ),
}
