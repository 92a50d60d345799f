import pytest

import bellyful
from bellyful.engine.play.playout import play_out
from tests.games.grunt_growl_tear.arena import GAME, WEST, bare, clash, field, fight

FULL_HAND = {0: ["2", "3", "4", "5"]}
BOW = "ranged(range=3)"


def choice(game, seat=0, seed=1):
    option = bellyful.bot("heuristic", seed).choose(game.match, seat)
    return next(each["label"] for each in game.match.ask_json(seat)["options"] if each["id"] == option)


def moves_until_it_attacks(game):
    """Bob never acts, and refuses whatever he is asked."""
    for _ in range(40):
        seat = game.waiting[0]
        if game.told("attacked"):
            return [event["type"] for event in game.match.log(0)]
        wanted = [label for label in game.options(seat) if label in ("End turn", "Refuse", "Play no card")]
        game.play(seat, choice(game, seat) if seat == 0 else wanted[0])
    raise AssertionError("it never attacked")


def test_it_walks_round_a_wall_to_a_fight():
    wall = field(**{f"{row}5": "#" for row in "BCDEFGHI"})
    assert moves_until_it_attacks(fight("E3", "E7", rows=wall, hand=FULL_HAND)).count("advanced") >= 8


def test_it_pushes_through_when_there_is_no_way_round():
    wall = field(**{f"{row}5": "#" for row in "ABCDFGHI"}, E5="r")
    assert "pushed" in moves_until_it_attacks(fight("E3", "E9", rows=wall, hand={0: ["King"] * 4}))


def test_it_escapes_to_face_an_attacker_at_its_back():
    assert "escaped" in moves_until_it_attacks(fight(facing={0: WEST}, hand=FULL_HAND))


def test_it_rests_while_it_is_alone():
    assert choice(fight("E1", "A9")) == "Rest: draw a card"


def test_it_heals_on_its_last_legs():
    assert choice(fight(without=bare("Ann"), pool={0: 2}, power=[2, 0])) == "Heal (free)"


def test_it_takes_a_useful_limb_and_leaves_a_worse_one():
    assert choice(fight(loose={"Bob Arm": "E4"}, without=["Ann Arm"], power=[3, 0])).startswith("Attach")
    feeble = {"Bob Arm": {"health": 1, "strength": 0}}
    assert not choice(fight(loose={"Bob Arm": "E4"}, parts=feeble, power=[3, 0])).startswith("Attach")


def test_it_tears_off_the_best_limb():
    assert choice(clash("Jack", "2", pool={1: 1})) == "Tear off Bob Arm"


@pytest.mark.parametrize(("answer", "attack"), [("", "Shoot at seat 1"), (BOW, "Attack seat 1")])
def test_it_shoots_a_neighbour_that_cannot_shoot_back(answer, attack):
    assert choice(fight(hand=FULL_HAND, abilities={"Ann Arm": BOW, "Bob Arm": answer})) == attack


@pytest.mark.parametrize(("without", "pays"), [([], True), (bare("Ann"), False)])
def test_it_pays_its_last_health_for_a_limb_that_is_as_good_as_lost_but_not_for_its_life(without, pays):
    game = fight(hand={1: ["2", "3"]}, pool={0: 1}, without=without)
    game.play(0, "Attack")
    assert choice(game).startswith("Pay") == pays


@pytest.mark.parametrize(("cards", "action"), [(["9"], "Escape from seat 1"), ([], "Attack seat 1")])
def test_it_backs_off_to_rest_only_from_a_rival_who_holds_cards(cards, action):
    assert choice(fight(hand={1: cards}, parts={"Ann": {"strength": 5}})) == action


def test_its_cards_are_good_but_not_predictable():
    game = fight(hand={0: ["2", "9", "10"], 1: ["2", "3"]})
    game.play(0, "Attack")
    assert {choice(game, seed=seed) for seed in range(30)} == {"Play 9", "Play 10"}


def test_it_beats_a_random_player():
    game = bellyful.load(GAME, 2)
    wins = 0
    for seed in range(20):
        bots = [bellyful.bot("heuristic", seed), bellyful.bot("random", seed)]
        wins += play_out(game, seed, bots[:: -1 if seed % 2 else 1]).outcome.winners == (seed % 2,)
    assert wins >= 17
