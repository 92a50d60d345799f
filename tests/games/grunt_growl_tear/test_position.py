"""The abilities that make it matter where a Monster stands, and those that bring it more limbs."""

import pytest

import bellyful
from tests.games.grunt_growl_tear.arena import (
    EAST,
    GAME,
    NORTH_EAST,
    NORTH_WEST,
    SOUTH_EAST,
    SOUTH_WEST,
    WEST,
    bare,
    clash,
    field,
    fight,
    hex_at,
    pack,
)


def bonuses(game):
    fields = game.told("tested")[0]["fields"]
    return fields["starters_side"]["bonus"], fields["rivals_side"]["bonus"]


@pytest.mark.parametrize(
    ("facing", "bonus"),
    [(WEST, 0), (NORTH_WEST, 0), (SOUTH_WEST, 0), (NORTH_EAST, 3), (SOUTH_EAST, 3), (EAST, 3)],
)
def test_an_ambush_counts_from_outside_the_front_three_hexes(facing, bonus):  # GGT-R50
    abilities = {"Ann Arm": "ambush(2)", "Ann Leg": "ambush(1)", "Bob": "ambush(5)"}
    assert bonuses(clash("9", "2", abilities=abilities, facing={1: facing})) == (bonus, 0)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [(field(), (0, 0)), (field(E3="#"), (2, 0)), (field(E6="r"), (0, 2)), (field(E2="#", E7="r"), (0, 0))],
)
def test_clinging_counts_next_to_a_wall_or_an_object(rows, expected):  # GGT-R50
    assert bonuses(clash("9", "2", rows=rows, abilities={"Ann": "cling(2)", "Bob": "cling(2)"})) == expected


def test_the_edge_of_the_map_is_nothing_to_cling_to():  # GGT-R50
    assert bonuses(clash("9", "2", "A1", "A2", abilities={"Ann": "cling(2)"})) == (0, 0)


def test_clinging_does_not_help_a_push():  # GGT-R50
    game = fight(hand={0: ["9"], 1: ["2"]}, rows=field(E3="#"), abilities={"Ann": "cling(2)"})
    game.play(0, "Push")
    assert bonuses(game) == (0, 0)


@pytest.mark.parametrize(("there", "bonus"), [("E5", 0), ("E6", 2)])
def test_sniping_counts_for_a_shot_from_a_distance_and_not_for_shooting_back(there, bonus):  # GGT-R50
    both = dict.fromkeys(["Ann", "Bob"], "ranged(3); snipe(2)")
    game = fight("E4", there, hand={0: ["9"], 1: ["2"]}, abilities=both)
    game.play(0, "Shoot")
    assert bonuses(game) == (bonus, 0)


def test_a_slippery_monster_moves_and_turns_unasked_but_asks_to_rest():  # GGT-R51
    game = fight(abilities={"Ann Leg": "slippery"})
    assert not any(label.startswith("Escape") for label in game.options(0))
    game.play(0, "Ask to rest")
    game.play(1, "Refuse")
    game.play(0, "Move back")
    assert game.table.hex[0] == hex_at("E3") and len(game.told("asked")) == 1


def test_a_slippery_monster_still_holds_others():  # GGT-R51
    game = fight(abilities={"Bob": "slippery"})
    game.play(0, "Ask to move back")
    assert game.prompt(1) == "permit"


@pytest.mark.parametrize(("marks", "end"), [({}, "E8"), ({"E8": "#"}, "E7"), ({"E7": "r"}, "E6")])
def test_a_throw_goes_straight_until_it_is_blocked_and_ends_the_combat(marks, end):  # GGT-R52
    game = clash("9", "2", rows=field(**marks), abilities={"Ann Arm": "knockback(3)"})
    assert (game.table.hex[1], game.table.facing[1], game.prompt(0)) == (hex_at(end), WEST, "act")
    assert game.told("thrown")[0]["fields"]["hex"] == hex_at(end)


def test_a_loser_with_its_back_to_a_wall_fights_on():  # GGT-R52
    game = clash("9", "2", rows=field(E6="#"), abilities={"Ann Arm": "knockback(3)"})
    assert game.prompt(0) == "fight_on" and not game.told("thrown")


def test_a_defender_throws_too_but_a_shot_throws_nobody():  # GGT-R52
    assert clash("2", "9", abilities={"Bob Arm": "knockback(2)"}).table.hex[0] == hex_at("E2")
    shot = clash("9", "2", "E4", "E6", abilities={"Ann Arm": "knockback(2); ranged(2)"})
    assert shot.table.hex[1] == hex_at("E6")


def test_a_kill_throws_nobody():  # GGT-R52
    game = clash("9", "2", "E4", "E5", "A1", without=bare("Bob"), abilities={"Ann Arm": "knockback(2)"})
    assert game.table.dead[1] and not game.told("thrown")


def test_a_spare_spot_takes_a_fifth_limb_at_its_highest_number():  # GGT-R53
    game = fight("E4", "A9", loose={"Bob Arm": "E4"}, power=[9, 0], abilities={"Ann": "spare_spots(3)"})
    game.play(0, "Attach")
    assert len(game.options(0)) == 5
    game.play(0, "On a spare spot: 4 Power")
    assert (game.table.limb_count(0), game.table.strength[0], game.table.power[0]) == (5, 8, 5)


@pytest.mark.parametrize(
    ("part", "times", "mistake"), [("Ann Arm", 1, "Only a torso can"), ("Ann", 2, "at most 7 spare spots")]
)
def test_spare_spots_are_on_a_torso_and_bounded(part, times, mistake):  # GGT-R53
    with pytest.raises(bellyful.BellyfulError, match=mistake):
        bellyful.load(GAME, pack=pack(parts={part: {"ability": "spare_spots(4);" * times}}))


@pytest.mark.parametrize(("ability", "at_her_feet"), [("ranged(3)", False), ("ranged(3); reel", True)])
def test_a_limb_that_is_shot_off_can_be_reeled_in(ability, at_her_feet):  # GGT-R54
    game = clash("9", "2", "E4", "E7", pool={1: 1}, abilities={"Ann Arm": ability})
    game.play(0, "Tear off Bob Arm")
    assert any("E4" in label for label in game.options(0)) == at_her_feet


def heuristics_turn(game):
    bot = bellyful.bot("heuristic", seed=1)
    while game.table.active == 0 and not game.told("tested"):
        seat = game.waiting[0]
        game.match.play(seat, bot.choose(game.match, seat))
    return game


def test_the_heuristic_runs_round_behind_a_rival_to_ambush_it():
    parts = {"Ann": {"speed": 4, "ability": "slippery; ambush(3)"}}
    assert bonuses(heuristics_turn(fight(hand={0: ["9"], 1: ["2"]}, parts=parts))) == (3, 0)


def test_the_heuristic_steps_back_to_snipe_and_does_not_stop_to_rest():
    abilities = {"Ann": "slippery; ranged(3); snipe(2)"}
    game = fight(hand={0: ["9"], 1: ["2"]}, abilities=abilities)
    assert bonuses(heuristics_turn(game)) == (2, 0) and not game.told("rested")


def test_the_heuristic_waits_by_its_wall_for_a_few_rounds():
    def stays(quiet_rounds):
        hand = {0: ["9", "8", "7", "6"]}
        game = fight(
            "E2",
            "E9",
            rows=field(E1="#"),
            hand=hand,
            abilities={"Ann": "cling(2)"},
            quiet_rounds=quiet_rounds,
        )
        return heuristics_turn(game).table.hex[0] == hex_at("E2")

    assert stays(0) and not stays(3)
