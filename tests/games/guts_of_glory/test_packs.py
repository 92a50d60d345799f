from random import Random

import pytest

import bellyful
from bellyful.engine.errors import PackError
from bellyful.engine.play.playout import play_out
from bellyful.games.guts_of_glory.columns import MOUTH, NEXT_TURN, SWALLOW
from bellyful.games.guts_of_glory.pack import GloryPack
from bellyful.kit import check_contract
from bellyful.packs.vocabulary import Amount
from tests.games.guts_of_glory.scene import GAME, pack_with, scene


def play(game, seed, name="heuristic"):
    return play_out(game, seed, [bellyful.bot(name, seed)] * game.players)


def test_the_box_has_twenty_foods_and_thirty_two_condiments_all_marked_as_stand_ins():
    cards = bellyful.load(GAME).catalog()["cards"].values()
    assert [sum(c["copies"] for c in cards if c["type"] == type) for type in ("food", "condiment")] == [
        20,
        32,
    ]
    assert {card["source"] for card in cards} == {"stand-in"}


def test_card_text_follows_the_effects():
    row = {
        "name": "Gravy",
        "mouth": "froth(-1); extra_slot(tongue)",
        "swallow": "lose_glory(2); attach(toughness=-1)",
    }
    assert bellyful.load(GAME, pack=pack_with(row)).catalog()["cards"]["Gravy"]["text"] == (
        "Mouth: -1 chew at Froth, and one more tongue slot. "
        "Swallow: Lose 2 Glory, then attach this to a card in any mouth, which loses 1 Toughness."
    )


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"glory": 1}, "no Glory of its own"),
        ({"swallow": "soften"}, "Unknown effect"),
        ({"swallow": "attach; take_glory"}, "must come last"),
        ({"swallow": "extra_turn", "next_turn": "froth(1)"}, "cannot also wait"),
        ({"next_turn": "double_chew(itself)"}, "cannot be chewed"),
    ],
)
def test_a_card_that_makes_no_sense_is_refused(row, message):
    with pytest.raises(PackError, match=message):
        bellyful.load(GAME, pack=pack_with({"name": "Gravy", **row}))


def test_a_pack_that_cannot_be_dealt_is_refused():
    with pytest.raises(PackError, match="would be empty"):
        bellyful.load(GAME, pack=pack_with({"name": "Air", "copies": 0}, only=True))
    with pytest.raises(PackError, match="no Starter Deck"):
        bellyful.load(GAME, variants=["starter"], pack=pack_with({"name": "Salt"}, only=True))
    with pytest.raises(PackError, match="no row for 3 players"):
        bellyful.load(GAME, 3, pack=pack_with() | {"decks": []})


def test_a_pack_that_cannot_be_won_ends_at_the_turn_limit():  # GOG-R32
    played = play(bellyful.load(GAME, pack=pack_with({"name": "Salt", "copies": 2}, only=True)), 1)
    assert played.outcome == ((0, 1, 2), "the turn limit was reached", True) and played.turns == 300


def test_cards_that_set_each_other_off_for_ever_end_the_game():  # GOG-R42
    laser = {"name": "Laser", "toughness": 9, "mouth": "chew_when_fed"}
    popcorn = {"name": "Popcorn", "type": "food", "copies": 60, "swallow": "look_and_feed; look_and_feed"}
    pack = pack_with(laser, popcorn, only=True)
    game = scene(["Laser"], rest="deck", turns=50, pack=pack)
    while game.waiting:
        game.play(0, "Popcorn")
    assert game.match.outcome == ((0, 1), "one turn ran on without end", True)


def random_value(parameter, chance):
    if isinstance(parameter, Amount):
        return chance.randint(max(parameter.least, -2), 3)
    if parameter.rider and parameter.default and chance.random() < 0.5:
        return parameter.default
    return chance.choice(parameter.choices)


def random_effects(vocabulary, chance, most):
    effects = []
    for word in chance.sample(list(vocabulary.words.values()), chance.randint(0, most)):
        values = [f"{name}={random_value(kind, chance)}" for name, kind in word.parameters.items()]
        effects.append(f"{word.name}({', '.join(values)})")
    return "; ".join(effects)


def random_row(number, chance):
    """Drawn again until it makes sense."""
    while True:
        row = any_row(number, chance)
        if next(GloryPack.model_validate(pack_with(row, only=True)).problems(), None) is None:
            return row


def any_row(number, chance):
    food = chance.random() < 0.5
    return {
        "name": f"Card {{{number}}}",
        "type": "food" if food else "condiment",
        "copies": chance.randint(number == 0, 5),
        "toughness": chance.randint(1, 4),
        "glory": chance.randint(0, 2) if food else 0,
        "mouth": random_effects(MOUTH, chance, 2),
        "swallow": random_effects(SWALLOW, chance, 3),
        "next_turn": random_effects(NEXT_TURN, chance, 2) if chance.random() < 0.3 else "",
    }


@pytest.mark.parametrize("seed", range(16))
def test_any_mix_of_effects_plays_to_the_end_and_loses_nothing(seed):
    chance = Random(seed)
    rows = [random_row(number, chance) for number in range(chance.randint(1, 12))]
    slots = {"teeth_slots": chance.randint(1, 3), "tongue_slots": chance.randint(1, 3)}
    game = bellyful.load(
        GAME, chance.randint(2, 4), pack=pack_with(*rows, only=True, turns_per_player=8, **slots)
    )
    match = game.start(seed)
    bots = [bellyful.bot("heuristic", seed), bellyful.bot("random", seed)]
    while not match.over:
        ask = match.asks[0]
        assert ask.prompt and len({option.label for option in ask.options}) == len(ask.options)
        match.play(ask.seat, bots[ask.seat % 2].choose(match, ask.seat))
        table = match.position.table
        assert table.glory_pile.value + sum(table.glory_cards) == 13
        assert all(mouth.size() <= mouth.slots for mouth in table.mouths)
        assert not any(table.chews[card.id] for card in table.deck.cards + table.discards.cards)
    assert all(event["text"] for event in match.log(0))


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(1, 40))])
def test_any_mix_of_effects_keeps_the_contract(seed):
    """The deck is small, so that it is often reshuffled while powers wait to act."""
    chance = Random(f"contract {seed}")
    rows = [random_row(number, chance) for number in range(6)]
    pack = pack_with(*rows, only=True, turns_per_player=6, teeth_slots=1, tongue_slots=2)
    variants = chance.choice([[], ["late-swallows"]])
    check_contract(GAME, chance.randint(2, 4), variants, seed, pack=pack)


def test_the_heuristic_beats_random():
    game, wins = bellyful.load(GAME, 2), 0
    for seed in range(200):
        bots = [bellyful.bot("random", seed)] * 2
        bots[seed % 2] = bellyful.bot("heuristic", seed)
        wins += play_out(game, seed, bots).outcome.winners == (seed % 2,)
    assert wins >= 150
