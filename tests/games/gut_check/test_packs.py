"""Packs that a designer might make, and the bot."""

from random import Random

import pytest

import bellyful
from bellyful.engine.play.playout import play_out
from bellyful.engine.records.legend import format_1_actions
from bellyful.games.gut_check.pack import EFFECTS
from tests.games.gut_check import scene as c
from tests.games.gut_check.scene import health, pack_with, scene


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({c.PLAGUE: {"resists": ["penicillin"]}}, "tetracycline"),
        ({c.OVATUS: {"digests": ["meat"]}}, "lactose"),
        ({c.PLAGUE: {"green": 1}}, "pathogen never lies"),
        ({c.OVATUS: {"ability": "bans_foods"}}, "only in a Pathogen Zone"),
        ({c.OVATUS: {"ability": "follows_crowd"}}, "opportunistic"),
        ({"Milk": {"effect": "phage; nothing"}}, "exactly one"),
        ({"Milk": {"antibiotic": "kanamycin"}}, "Leave this empty"),
        ({"Kanamycin": {"antibiotic": ""}}, "ampicillin"),
        ({"Milk": {"name": c.COLI}}, "microbes sheet"),
        ({c.KAN: {"antibiotic": "Tetracycline"}}, "earlier plasmid"),
    ],
)
def test_a_mistake_in_a_pack_is_named(changes, message):
    with pytest.raises(bellyful.BellyfulError, match=message):
        bellyful.load("gut-check", pack=pack_with(changes))


def test_a_pack_too_small_to_deal_is_refused():
    with pytest.raises(bellyful.BellyfulError, match="at least 24"):
        bellyful.load("gut-check", 4, pack={**pack_with(), "microbes": [], "events": []})


def test_a_cards_numbers_change_both_its_text_and_its_play():
    pack = pack_with({"Homeopathy": {"effect": "meal(food=plants, health=3)", "cost": 1}})
    table = scene(pack=pack, hand={0: ["Homeopathy"]}, beneficial={0: [c.OVATUS]})
    table.play(0, "Homeopathy")
    assert health(table)[0] == 12
    text = table.match.game.catalog()["cards"]["Homeopathy"]["text"]
    assert "+3 health" in text and "lose 1 health" in text


def test_an_ability_or_a_cure_that_is_written_twice_is_printed_once():
    changes = {
        c.FUSO: {"ability": "follows_crowd(2); hunts; follows_crowd(5)"},
        c.FUNGAL: {"cure": "health_gain; beneficials(2); beneficials(4)"},
    }
    cards = bellyful.load("gut-check", pack=pack_with(changes)).catalog()["cards"]
    assert cards[c.FUSO]["ability"] == (
        "On your turn, give it up to destroy a Microbe in your Pathogen Zone. "
        "After each turn: good if the Beneficial Zone holds 5 or more, bad if not."
    )
    assert cards[c.FUNGAL]["ability"] == (
        "Cured by 2 Microbes in the Beneficial Zone. Cured by gaining health outside a Checkup."
    )


@pytest.mark.parametrize("copies", [2, 9])
def test_format_1_knew_every_action_however_many_microbes_the_pack_has(copies):
    game = bellyful.load("gut-check", pack=pack_with({c.COLI: {"copies": copies}}))
    assert sum(size for _, size in format_1_actions(game)) == len(game.box.actions)


def odd_pack(chance):
    pack = pack_with(
        starting_health=chance.choice([1, 10, 999]),
        hand_size=chance.choice([1, 5]),
        middle_size=chance.choice([1, 5]),
        redraws=chance.choice([0, 3]),
        short_deck_percent=chance.choice([1, 100]),
    )
    for sheet in ("microbes", "events", "infections", "checkups", "plasmids"):
        for row in pack[sheet]:
            row["copies"] = chance.choice([0, 0, 1, 2, 12])
    for row in pack["events"]:
        row["cost"] = chance.choice([0, 0, 0, 5])
    for sheet in chance.sample(["microbes", "infections", "checkups"], chance.randrange(2)):
        pack[sheet] = []
    return pack


@pytest.mark.parametrize("seed", range(40))
def test_an_odd_pack_plays_to_an_end_and_can_be_worded(seed):
    chance = Random(seed)
    variants = chance.sample(["short", "quick-ending"], chance.randrange(3))
    game = bellyful.load("gut-check", chance.randint(2, 4), variants, odd_pack(chance))
    assert play_out(game, seed, [bellyful.bot("heuristic", seed)] * game.players).outcome.winners
    match, bot = game.start(seed), bellyful.bot("random", seed)
    while not match.over:
        ask = match.asks[0]
        assert ask.prompt and all(option.label for option in ask.options)
        match.play(ask.seat, bot.choose(match, ask.seat))
    assert all(event["text"] for event in match.log(0))


def test_the_games_own_pack_uses_every_effect():
    used = {EFFECTS.parse(row["effect"])[0].name for row in pack_with()["events"]}
    assert used == set(EFFECTS.words)


def test_a_game_in_which_no_card_can_be_played_still_ends():
    pack = {**pack_with({c.PHAGE: {"copies": 30}}), "microbes": [], "infections": []}
    pack["events"] = [row for row in pack["events"] if row["name"] == c.PHAGE]
    played = play_out(bellyful.load("gut-check", 2, pack=pack), 1, [bellyful.bot("heuristic", 1)] * 2)
    assert played.outcome.winners == (0, 1)


def test_the_heuristic_beats_random_play():
    game, wins = bellyful.load("gut-check", 2), 0
    for seed in range(40):
        bots = [bellyful.bot("heuristic", seed), bellyful.bot("random", seed)]
        wins += play_out(game, seed, bots[::-1] if seed % 2 else bots).outcome.winners == (seed % 2,)
    assert wins >= 30


@pytest.mark.parametrize(
    ("state", "wanted"),
    [
        ({"hand": {0: ["Kanamycin"]}, "health": {2: 1}}, [10, 10, 0]),
        ({"hand": {0: ["Fecal Transplant"]}, "health": {0: 3}, "pathogen": {0: [c.COLI]}}, [3, 10, 10]),
        ({"hand": {0: ["Milk", c.ACIDOPHILUS]}}, [11, 10, 10]),
    ],
    ids=["finishes off a rival", "does not kill itself", "places a Microbe before its food"],
)
def test_the_heuristic_is_sensible(state, wanted):
    table, bot = scene(round=1, exchanged=1, **state), bellyful.bot("heuristic", 1)
    while table.waiting == [0]:
        table.match.play(0, bot.choose(table.match, 0))
    assert health(table) == wanted


def test_a_very_large_pack_offers_each_card_once():
    pack = pack_with()
    nothing = next(row for row in pack["events"] if row["name"] == "Homeopathy")
    pack["events"] += [{**nothing, "name": f"Placebo {number}", "copies": 4} for number in range(70)]
    faces = {card.name: card.face for card in bellyful.load("gut-check", pack=pack).box.kinds}
    assert faces["Placebo 0"].bit == faces["Placebo 62"].bit
    cards = ["Placebo 0", "Placebo 62", "Placebo 62"]
    table = scene(pack=pack, hand={0: cards}, middle=cards)
    box = table.table.rules
    plays = [box.kind_named["Placebo 0"], box.kind_named["Placebo 62"]]
    exchanges = [box.middle.option(0), box.middle.option(1)]
    assert sorted(table.match.question(0).options) == [*plays, box.done, box.clear, *exchanges]
