"""Odd packs, which designers make, play to an end or are refused clearly."""

import pytest

import bellyful
from bellyful import art
from bellyful.engine.errors import PackError

CAKE = {"name": "Wedding Cake", "copies": 8, "effect": "throw(hits=4)"}
DOOR = {"name": "Fridge Door", "copies": 8, "effect": "shield(stops=3)"}
TRUCK = {"name": "Food Truck", "copies": 4, "effect": "shack(draw=3, stops=2)", "two_player_effect": "splat"}


def finished(pack, players, variants):
    match, bot = (
        bellyful.load("food-fight", players, variants, pack).start(seed=1),
        bellyful.bot("heuristic", 1),
    )
    while not match.over:
        ask = match.asks[0]
        assert ask.prompt and all(option.label for option in ask.options)
        match.play(ask.seat, bot.choose(match, ask.seat))
    assert all(event["text"] for event in match.log(0))
    return match


@pytest.mark.parametrize("only", ["Food Tray", "Food Shack", "Splat", "Pizza"])
@pytest.mark.parametrize(("players", "variants"), [(2, []), (3, ["strategic"])])
def test_a_pack_that_cannot_be_won_still_ends(pack_of, only, players, variants):  # FF-R23
    assert finished(pack_of({only: 8}, stalemate_turns=25), players, variants).outcome.truncated


@pytest.mark.parametrize(("players", "variants"), [(2, ["strategic"]), (4, [])])
def test_new_cards_made_of_the_same_effects_play(pack_of, players, variants):
    pack = pack_of({"Pizza": 30, "Double Pie": 10, "Food Tray": 5, "Splat": 5}, [CAKE, DOOR, TRUCK])
    assert finished(pack, players, variants).outcome.reason == "the last one standing"


def test_heavy_food_breaks_one_shield_and_damages_the_next(fight, pack_of):
    pack = pack_of({"Food Tray": 5}, [CAKE, DOOR])
    table = fight("Wedding Cake", "Food Tray", pack=pack, shields={1: ["Fridge Door"] * 2})
    table.play(0, "Throw at seat 1")
    assert (table.damage(1), table.table.cover[1], table.hits(1)) == (["Wedding Cake"], 2, 0)


def test_a_splat_wrecks_the_soundest_copy(fight, pack_of):  # FF-R26
    doors = [{"name": "Fridge Door", "stopped": 1, "attached": ["Pizza"]}, "Fridge Door"]
    table = fight("Splat", players=2, pack=pack_of({"Splat": 2, "Pizza": 1}, [DOOR]), shields={1: doors})
    table.play(0, "Wreck")
    assert (table.shields(1), table.damage(1)) == (["Fridge Door"], ["Pizza"])


@pytest.mark.parametrize(
    ("copies", "rows", "message"),
    [
        ({}, [], "The deck is empty"),
        ({"Pizza": 7}, [], "deals 8 cards to 4 players"),
        ({}, [{**CAKE, "effect": ""}], "exactly one of these effects: throw, shield, shack, splat"),
        ({}, [{**CAKE, "two_player_effect": "splat; throw"}], "exactly one"),
    ],
)
def test_a_pack_that_cannot_be_played_is_refused(pack_of, copies, rows, message):
    with pytest.raises(PackError, match=message):
        bellyful.load("food-fight", 4, ["strategic"], pack_of(copies, rows))


def test_every_card_has_a_drawing():
    cards = bellyful.load("food-fight").catalog()["cards"].values()
    assert [card["name"] for card in cards if not art.svg("food-fight", card["art"])] == []
