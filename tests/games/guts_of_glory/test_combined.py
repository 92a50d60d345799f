"""Powers that combine a deed with a moment, a condition and a target."""

import re
from itertools import product
from pathlib import Path

import pytest

import bellyful
from bellyful.engine.errors import PackError
from bellyful.engine.learning.fingerprints import fingerprint
from bellyful.games.guts_of_glory.columns import MOUTH, NEXT_TURN, SWALLOW
from bellyful.packs.vocabulary import Effect, OneOf
from tests.games.guts_of_glory.scene import (
    FRIDGE,
    GAME,
    SAUCE,
    TIRE,
    card,
    mouth,
    pack_with,
    scene,
    story,
    swallowing,
)

FULL = ["Toaster", FRIDGE]


def gravy(**cells):
    """A pack with three Gravies, which go down at their first chew unless `toughness` says otherwise."""
    return pack_with({"name": "Gravy", "copies": 3, **cells})


def lasting(powers, **cells):
    return gravy(mouth=powers, toughness=9, **cells)


def gulp(powers, *mouths, **state):
    return swallowing("Gravy", *mouths, pack=gravy(swallow=powers), **state)


def spew_tire(*rivals, beside=(), **state):
    """Seat 0 makes room for a Wedding Cake by spewing a Tire of Doom."""
    game = scene([TIRE, "Shiny Thing", *beside], *rivals, plate=["Wedding Cake"], first_turn=True, **state)
    game.play(0, TIRE)
    return game


def lines(game, *types):
    return [each["text"] for each in game.match.log(0) if each["type"] in types]


def printed(language=None, **cells):
    return bellyful.load(GAME, pack=gravy(**cells), language=language).catalog()["cards"]["Gravy"]


def bots_choice(game):
    chosen = bellyful.bot("heuristic", 0).choose(game.match, 0)
    return next(option["label"] for option in game.match.ask_json(0)["options"] if option["id"] == chosen)


# Targets


@pytest.mark.parametrize(
    ("power", "after"),
    [
        ("gain_glory(2)", [3, 1, 4, 2]),
        ("gain_glory(who=left)", [1, 2, 4, 2]),
        ("gain_glory(who=opponents)", [1, 2, 5, 3]),
        ("lose_glory(3, who=right)", [1, 1, 4, 0]),
        ("lose_glory(who=leader)", [1, 1, 3, 2]),
        ("steal_glory(3, from=left)", [2, 0, 4, 2]),
        ("steal_glory(2, from=opponents)", [6, 0, 2, 0]),
        ("steal_glory(glory=1, when=swallowed, if=behind, from=leader)", [2, 1, 3, 2]),
    ],
)
def test_glory_moves_on_the_track(power, after):  # GOG-R51, GOG-R53
    game = gulp(power, players=4, glory=[1, 1, 4, 2])
    assert (game.table.glory, game.table.glory_pile.value) == (after, 13)


def test_a_thief_picks_among_those_with_glory():  # GOG-R33, GOG-R53
    game = gulp("steal_glory(2)", players=4, glory=[5, 1, 0, 6])
    assert game.match.ask_json(0)["prompt"] == "Gravy: from whom do you steal 2 Glory?"
    assert game.details(0) == {
        "Seat 1 (1 Glory)": "That leaves seat 1 on 0 Glory, and you on 6.",
        "Seat 3 (6 Glory)": "That leaves seat 3 on 4 Glory, and you on 7.",
    }
    assert bots_choice(game) == "Seat 3 (6 Glory)"
    game.play(0, "Seat 3")
    assert lines(game, "stole_glory") == ["You stole 2 Glory from seat 3 with Gravy."]
    assert game.match.outcome.winners == (0,)
    assert story(gulp("steal_glory", glory=[3, 0]), "fizzled") == [("fizzled", 0, "Gravy")]


def test_tied_leaders_are_a_choice_and_you_are_never_one():  # GOG-R51
    assert gulp("lose_glory(who=leader)", players=4, glory=[6, 3, 1, 3]).options(0) == [
        "Seat 1 (3 Glory)",
        "Seat 3 (3 Glory)",
    ]
    assert gulp("steal_glory(from=left); steal_glory(from=right)", glory=[0, 3]).table.glory == [2, 1]


def test_a_bot_gives_glory_to_whoever_is_furthest_from_winning():
    assert bots_choice(gulp("gain_glory(who=opponent)", players=4, glory=[0, 6, 1, 4])) == "Seat 2 (1 Glory)"


def test_spews_and_unchewing_take_a_target():  # GOG-R51
    mouths = [card(TIRE, 2)], [card("Toaster", 2)], [card(FRIDGE, 2)]
    assert story(gulp("player_spews(who=right)", *mouths), "spewed") == [("spewed", 2, FRIDGE)]
    assert gulp("player_spews(who=opponent)", *mouths).options(0) == ["Seat 1's mouth", "Seat 2's mouth"]
    game = gulp("unchew_mouth(who=opponents)", *mouths)
    assert [mouth(game, seat)[0][1] for seat in range(3)] == [2, 1, 1]


def test_a_robbed_player_has_not_won():  # GOG-R53
    game = gulp("steal_glory", glory=[0, 7], turns=2)
    while game.waiting:
        game.play(game.waiting[0], game.options(game.waiting[0])[0])
    assert game.table.glory == [1, 6] and game.match.outcome.truncated


# Conditions


@pytest.mark.parametrize(
    ("condition", "met", "unmet"),
    [
        ("behind", {"glory": [1, 2]}, {"glory": [2, 2]}),
        ("ahead", {"glory": [3, 2]}, {"glory": [2, 2]}),
        ("teeth_full", {"mouth": FULL}, {"mouth": ["Toaster"]}),
        ("no_foods", {"mouth": ["Tar"]}, {"mouth": ["Toaster"]}),
    ],
)
def test_a_condition_decides(condition, met, unmet):  # GOG-R50
    for state, told in (dict(met), "gained_glory"), (dict(unmet), "unmet"):
        game = gulp(f"gain_glory(if={condition})", state.pop("mouth", []), **state)
        assert story(game, "gained_glory", "unmet") == [(told, 0, "Gravy")]


def test_a_card_knows_whose_turn_it_is_and_whether_it_was_spewed():  # GOG-R50
    pack = gravy(
        swallow="gain_glory(1, if=own_turn); gain_glory(2, if=out_of_turn); gain_glory(3, if=glory_card)"
    )
    game = scene(
        [], [card("Gravy", 1, glory=1)], plate=[card("Gravy", 1)], first_turn=True, pack=pack, glory_pile=12
    )
    assert game.table.glory == [1, 1 + 2 + 3]


def test_a_condition_is_checked_after_scoring_and_covers_only_its_own_power():  # GOG-R50
    pack = gravy(type="food", glory=1, swallow="gain_glory(3, if=behind); gain_glory(1)")
    assert swallowing("Gravy", pack=pack, glory=[1, 2]).table.glory == [3, 2]


def test_a_last_power_that_fails_its_condition_leaves_its_card_to_be_discarded():  # GOG-R50
    for power in ("extra_turn(if=behind)", "attach(toughness=2, if=behind)"):
        assert gulp(power, [], ["Toaster"]).cards("discard") == ["Gravy"]
        assert gulp(power, [], ["Toaster"], glory=[0, 1]).cards("discard") == []


# Moments


def test_fed_is_from_the_plate_or_a_spew_and_not_a_swap():  # GOG-R47
    pack = lasting("gain_glory(when=fed)")
    assert scene([], plate=["Gravy"], first_turn=True, pack=pack).table.glory == [1, 0]
    assert swallowing(SAUCE, [], ["Gravy"], pack=pack).table.glory == [1, 0]
    swapped = swallowing("Teleporter", ["Tar"], ["Gravy"], pack=pack)
    assert (mouth(swapped, 0), swapped.table.glory) == ([("Gravy", 0)], [0, 0])


def test_a_spewed_card_acts_for_its_spewer_once_the_chain_is_over():  # GOG-R47, GOG-R48
    pack = lasting("gain_glory(when=spewed)", type="food")
    game = scene(["Gravy", TIRE], FULL, plate=["Wedding Cake"], first_turn=True, pack=pack)
    assert game.details(0)["Spew Gravy (0/9)"].endswith("That sets off Gravy.")
    game.play(0, "Gravy")
    assert game.table.glory == [0, 0]
    game.play(1, "Refuse")
    assert (game.table.glory, game.cards("discard")) == ([1, 0], ["Gravy"])


def test_a_spew_sets_off_both_mouths():  # GOG-R47, GOG-R48
    pack = lasting("gain_glory(1, when=you_spew); gain_glory(2, when=spewed_at)")
    game = spew_tire(["Gravy"], ["Gravy"], beside=["Gravy"], pack=pack)
    assert game.table.glory == [1, 2, 0]
    assert [each[:2] for each in story(game, "caught", "set_off")] == [
        ("caught", 1),
        ("set_off", 0),
        ("set_off", 1),
    ]


def test_the_card_fed_in_a_spews_place_is_not_set_off_by_it():  # GOG-R47
    pack = lasting("gain_glory(when=you_spew)", type="food")
    game = scene(FULL, plate=["Gravy"], first_turn=True, pack=pack)
    game.play(0, "Toaster")
    assert game.table.glory == [0, 0]


def test_a_turn_starts_before_fill_and_ends_before_the_win():  # GOG-R47
    pack = lasting("gain_glory(when=turn_start); gain_glory(when=turn_end)")
    game = scene(["Gravy"], ["Gravy"], deck=["Toaster"], glory=[5, 0], pack=pack)
    told = [each[0] for each in story(game, "gained_glory", "served", "chewed", "over")]
    assert told == ["gained_glory", "served"]
    game.play(0, "Gravy")
    assert game.table.glory == [7, 0] and game.match.outcome.winners == (0,)


def test_only_a_froth_chew_counts_as_chewing():  # GOG-R47
    pack = lasting("gain_glory(when=chewed)")
    assert scene(["Gravy"], pack=pack).table.glory == [1, 0]
    assert swallowing("Lipstick", ["Gravy"], pack=pack).table.glory == [0, 0]


def test_swallowing_another_card_counts_each_time():  # GOG-R47, GOG-R49
    pack = lasting("gain_glory(when=you_swallow)")
    game = swallowing("Get Buff", ["Gravy", "Dentures"], pack=pack)
    game.play(0, "Dentures")
    assert game.table.glory == [2, 0]


def test_a_power_whose_condition_fails_is_not_announced():  # GOG-R50
    game = scene(["Gravy"], pack=lasting("gain_glory(when=turn_start, if=behind)"))
    assert story(game, "set_off", "unmet") == []


def test_swallow_another_never_means_its_own_card():  # GOG-R37
    game = scene(["Gravy", "Toaster"], first_turn=True, pack=lasting("swallow_another(when=turn_start)"))
    assert story(game, "swallowed") == [("swallowed", 0, "Toaster")]


def test_a_card_that_has_yet_to_act_stays_out_of_a_reshuffle():  # GOG-R48
    pack = lasting("look_and_feed(when=spewed)", type="food") | {"settings": {"plate_size": 1}}
    game = scene(
        ["Gravy", TIRE], FULL, plate=["Wedding Cake"], discard=["Tar", "Bleach"], first_turn=True, pack=pack
    )
    game.play(0, "Gravy")
    game.play(1, "Refuse")
    assert (game.cards("looking", 0), game.cards("discard")) == (["Bleach", "Tar"], ["Gravy"])


def test_powers_that_answer_each_other_stop():  # GOG-R49
    pack = lasting("opponents_spew(food, when=spewed_at)")
    game = swallowing("Mutant Boot", ["Gravy"], ["Gravy", "Toaster"], pack=pack)
    assert [each[1] for each in story(game, "set_off")] == [0]
    pack = lasting("player_spews(food, who=you, when=spewed_at)")
    game = swallowing("Mutant Boot", ["Gravy"], ["Gravy", "Toaster"], pack=pack)
    assert [each[1] for each in story(game, "set_off")] == [0, 1]
    assert game.match.outcome.reason == "the turn limit was reached"


def test_powers_set_off_count_towards_an_endless_turn():  # GOG-R42, GOG-R49
    pack = pack_with(
        {"name": "Gravy", "copies": 101, "mouth": "extra_slot(tongue); lose_glory(when=turn_end)"}
    )
    game = scene(["Gravy"] * 101, first_turn=True, pack=pack)
    assert game.match.outcome.reason == "one turn ran on without end"


# Immunity


def test_a_spew_bounces_off_an_immune_mouth_and_ends():  # GOG-R52
    game = scene(
        [TIRE, FRIDGE], ["Gravy"], plate=["Toaster"], first_turn=True, pack=lasting("immune_to_spews")
    )
    assert set(game.details(0).values()) == {"It bounces off seat 1's Gravy, and is discarded."}
    game.play(0, TIRE)
    assert (game.cards("discard"), game.table.glory_pile.value) == ([TIRE], 13)
    assert lines(game, "bounced") == [f"{TIRE} bounced off seat 1's Gravy, and was discarded."]


@pytest.mark.parametrize(
    ("power", "bounces", "is_picked"),
    [
        ("immune_to_spews", True, False),
        ("immune_to_spews(offers)", True, True),
        ("immune_to_spews(powers)", False, False),
        ("immune_to_spews(if=behind)", False, True),
        ("immune_to_spews(if=out_of_turn)", True, False),
    ],
)
def test_each_kind_of_immunity(power, bounces, is_picked):  # GOG-R52
    assert bool(story(spew_tire(["Gravy"], pack=lasting(power)), "bounced")) == bounces
    for attacker in ("Mutant Boot", "Weirdest Thing You Can Possibly Think Of"):
        game = swallowing(attacker, [], ["Gravy", "Toaster"], pack=lasting(power), glory=[0, 5])
        assert [each[0] for each in story(game, "gagged", "withstood")] == [
            "gagged" if is_picked else "withstood"
        ]


def test_an_immune_player_is_passed_over_but_obeys_their_own_powers():  # GOG-R33, GOG-R52
    game = swallowing("Mutant Boot", ["Gravy", TIRE], ["Gravy", "Toaster"], pack=lasting("immune_to_spews"))
    assert story(game, "spewed", "bounced") == [("spewed", 0, TIRE), ("bounced", 1, TIRE)]


def test_immunity_for_the_next_turn_waits_for_it():  # GOG-R30, GOG-R52
    pack = gravy(next_turn="immune_to_spews")
    assert story(spew_tire([], next_turn={1: ["Gravy"]}, pack=pack), "bounced") == []
    game = spew_tire(FULL, next_turn={0: ["Gravy"]}, pack=pack)
    game.play(1, "Toaster")
    assert story(game, "bounced") == [("bounced", 0, "Toaster")]


# Cells, words and bots


@pytest.mark.parametrize(
    ("vocabulary", "written", "tidy"),
    [
        (SWALLOW, "lose_glory(1); player_spews", "lose_glory(glory=1); player_spews(type=any)"),
        (SWALLOW, "lose_glory(who=you, if=always, when=swallowed)", "lose_glory(glory=1)"),
        (SWALLOW, "Steal Glory(if=Behind, 2, from=leader)", "steal_glory(glory=2, from=leader, if=behind)"),
        (MOUTH, "take_glory(when=fed)", "take_glory(when=fed)"),
    ],
)
def test_a_rider_is_written_only_when_it_says_something(vocabulary, written, tidy):
    assert vocabulary.tidy(written) == tidy == vocabulary.tidy(tidy)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"mouth": "gain_glory"}, "gain_glory needs when, one of fed"),
        ({"swallow": "gain_glory(when=fed)"}, "In this column when is always swallowed"),
        ({"swallow": "steal_glory(from=you)"}, "Unknown from 'you'"),
        ({"mouth": "froth(1, if=behind)"}, "Unknown parameter of froth 'if'"),
        ({"mouth": "extra_turn(when=fed)"}, "Unknown effect"),
        ({"mouth": "gain_glory(when=turn_end, if=out_of_turn)"}, "if=out_of_turn is never true"),
        ({"mouth": "gain_glory(when=chewed, if=own_turn)"}, "if=own_turn is always true"),
        ({"type": "food", "mouth": "immune_to_spews(if=no_foods)"}, "is a Food in your mouth"),
        ({"next_turn": "gain_glory(if=glory_card)"}, "waiting card has no Glory cards"),
        ({"next_turn": "immune_to_spews(if=out_of_turn)"}, "only on your turn"),
    ],
)
def test_a_meaningless_combination_is_refused(cells, message):
    with pytest.raises(PackError, match=message):
        bellyful.load(GAME, pack=gravy(**cells))


def test_each_moment_has_a_line_and_each_condition_a_sentence():
    cells = {
        "mouth": "gain_glory(when=fed); immune_to_spews(powers); lose_glory(when=swallowed); bonus_chews(when=fed)",
        "swallow": "steal_glory(2, from=leader, if=behind); swallow_another",
    }
    assert printed(**cells)["text"] == (
        "Mouth: Opponents cannot make you spew. "
        "When you feed this: Gain 1 Glory, then put a bonus chew in your mouth. "
        "Swallow: Lose 1 Glory. Then, if an opponent has more Glory than you, steal 2 Glory from the opponent with the "
        "most Glory. Then, swallow another of your cards."
    )
    assert printed(swallow="steal_glory(if=behind)")["gist"] == "Swallow: If behind, steal 1 Glory."
    assert printed("es", mouth="steal_glory(from=left, when=turn_end, if=teeth_full)")["text"] == (
        "Boca, al terminar tu turno: Si tus dientes están llenos, róbale 1 de Gloria a quien está a tu izquierda."
    )


def test_the_docs_examples_read_as_they_say():
    page = (Path(__file__).parents[3] / "docs/games/guts-of-glory.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\| `(\w+)` \| `(.+)` \| (.+\.) \|$", page, re.MULTILINE)
    assert len(examples) == 5
    assert [printed(**{column: cell})["text"] for column, cell, _ in examples] == [
        text for *_, text in examples
    ]


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_two_combinations_read_alike(language):
    """Each word with every mix of its own choices, and one with every moment and condition."""
    cells = set()
    for column, vocabulary in {"mouth": MOUTH, "swallow": SWALLOW, "next_turn": NEXT_TURN}.items():
        for word in vocabulary.words.values():
            fixed = {"when": ["fed"], "if": ["always"], "on": ["all"]}
            if (column, word.name) == ("mouth", "take_glory"):
                fixed = {"if": ["always", "behind", "ahead", "teeth_full", "no_foods", "glory_card"]}
            choices = [
                fixed.get(name, each.choices) if isinstance(each, OneOf) else [2]
                for name, each in word.parameters.items()
            ]
            for values in product(*choices):
                cells.add((column, str(Effect(word.name, dict(zip(word.parameters, values, strict=True))))))
    rows = [{"name": str(number), column: cell} for number, (column, cell) in enumerate(cells)]
    cards = (
        bellyful.load(GAME, pack=pack_with(*rows, only=True), language=language).catalog()["cards"].values()
    )
    # when=swallowed is another way to write a Swallow power.
    assert len({each["text"] for each in cards}) == len(rows) - 1
    assert not any("{" in each["text"] + each["gist"] for each in cards)


def test_only_a_pack_that_picks_a_player_has_that_question():
    def prompts(power):
        return bellyful.load(GAME, pack=gravy(swallow=power)).box.prompts

    assert prompts("steal_glory(from=left)") == bellyful.load(GAME).box.prompts
    assert prompts("steal_glory") == [*bellyful.load(GAME).box.prompts, "which_player"]
    assert fingerprint(
        bellyful.load(GAME, pack=gravy(mouth="gain_glory(when=fed); immune_to_spews"))
    ) == fingerprint(bellyful.load(GAME, pack=gravy()))


def test_a_bot_weighs_the_new_powers():
    def feeding(**cells):
        pack = gravy(toughness=9, **cells)
        return bots_choice(scene([], plate=["Gravy", "Snack Product"], first_turn=True, pack=pack))

    assert "Gravy" in feeding(mouth="gain_glory(2, when=fed)")
    assert "Gravy" in feeding(mouth="steal_glory(when=turn_start)")
    assert "Snack" in feeding(mouth="lose_glory(when=turn_start)")
    pack = lasting("gain_glory(3, when=spewed)", type="food", glory=2)
    assert "Gravy" in bots_choice(scene(["Gravy", TIRE], FULL, plate=["Toaster"], first_turn=True, pack=pack))
    # It is a gift to the rival too, but the win comes first.
    pack = gravy(swallow="gain_glory(3); gain_glory(9, who=left)") | {"settings": {"froth": 1}}
    assert "Gravy" in bots_choice(scene([card("Toaster", 3), "Gravy"], glory=[4, 0], pack=pack))


# Not in play: GOG-R54 needs another package, and is tested with the kit.
