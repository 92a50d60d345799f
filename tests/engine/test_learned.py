import dataclasses
import json
import pickle
import subprocess
import sys
import warnings

import pytest

import bellyful
from bellyful.bots import registry
from bellyful.bots.ladder import LEVELS, look_ahead, rung_of
from bellyful.bots.learned import Fallible
from bellyful.bots.lookahead import Prospect, chances_at
from bellyful.bots.trained import Untrained, player_for, why_untrained
from bellyful.bots.weights import FILE, digest_of_pack, weights_of
from bellyful.engine.learning.network import INPUT_UNIT, OUTPUT_UNIT, WIDTH, Input, Layer, Network
from bellyful.engine.learning.senses import OPTION, PARTS, Notes, Tape
from bellyful.engine.play.game import Game
from bellyful.engine.play.playout import play_out, policy_of
from bellyful.engine.table.chance import seeded
from bellyful.games.gutsy.rules.cards import PATHOGEN
from bellyful.kit import Heuristic, setups
from bellyful.kit.learning import Senses
from bellyful.testing import secrecy
from tests.engine.test_search import Pennies, start

GAMES = ["gutsy", "gut-check", "guts-of-glory", "food-fight", "grunt-growl-tear"]
every_game = pytest.mark.parametrize("game_id", GAMES)


def share(game, first, second, games):
    """Of `first`, alone at a table of `second`."""
    won = 0
    for number in range(games):
        seat = number % game.players
        bots = [
            bellyful.bot(first if each == seat else second, number + each) for each in range(game.players)
        ]
        winners = play_out(game, 7000 + number // game.players, bots).outcome.winners
        won += (seat in winners) / len(winners)
    return won / games


def edited(game_id, edit, players=2):
    pack = bellyful.load(game_id).pack_data()
    edit(pack)
    return bellyful.load(game_id, players, pack=pack)


def moves(game, name, seed=3):
    match, bot = game.start(seed), bellyful.bot(name, seed)
    while not match.over:
        seat = match.asks[0].seat
        match.play(seat, bot.choose(match, seat))
    return match.moves


# The network


def test_a_network_sums_its_inputs_within_their_sizes_and_fires_what_is_positive():
    slopes = [INPUT_UNIT * (unit - 10.0) for unit in range(WIDTH)]
    inputs = [{"chews": Input(0, 3, Layer(slopes))} if part == OPTION else {} for part in range(len(PARTS))]
    notes = Notes(
        Network(inputs, Layer([0.0] * WIDTH), Layer([OUTPUT_UNIT * unit * 1.0 for unit in range(WIDTH)]))
    )
    notes.tape = Tape()
    notes.put("chews", 2)  # of another part, so unknown
    notes.turn_to(OPTION)
    notes.put("chews", -50)
    assert notes.output() == sum(max(0, -3 * (unit - 10)) * unit for unit in range(WIDTH))
    assert notes.tape.strangers == {(0, "chews"), (OPTION, "chews")}
    assert (notes.tape.entries, notes.tape.ends) == ([0, 0, 125], [1])


# The weights that are shipped


@every_game
def test_the_weights_are_small_and_were_trained_on_the_games_own_pack(game_id):
    game = bellyful.load(game_id)
    text = game.spec.text_file(FILE)
    assert len(text.encode()) < 300_000
    assert json.loads(text)["made_by"].startswith(f"make train ARGS='{game_id} ")
    assert weights_of(game.spec).pack == digest_of_pack(game), f"run make train ARGS={game_id}"


@every_game
def test_the_weights_know_what_the_senses_say_today(game_id):
    """Only a very rare feature can have been missed in training."""
    game = bellyful.load(game_id)
    player = player_for(game, seeded(1))
    tape = player.choosing.tape = player.judging.tape = Tape()
    match = game.start(1)
    while not match.over:
        question = match.position.questions[0]
        chances_at(match.position, player)
        option = player.answer(match.position.peek(), question) if len(question.options) > 1 else None
        match.play(question.seat, question.options[0] if option is None else option)
    assert len(tape.ends) > 50
    assert len(tape.strangers) <= 1


@pytest.mark.parametrize(
    ("game_id", "players", "games", "least"),
    [
        ("gutsy", 2, 400, 0.55),
        ("gut-check", 2, 30, 0.75),
        ("guts-of-glory", 2, 100, 0.62),
        ("grunt-growl-tear", 2, 60, 0.58),
        ("gutsy", 4, 160, 0.28),
    ],
)
def test_learned_beats_the_heuristic(game_id, players, games, least):
    assert share(bellyful.load(game_id, players), "learned", "heuristic", games) > least


@every_game
def test_learned_plays_every_seat_count_and_variant_untroubled(game_id):
    with warnings.catch_warnings(action="error"):
        for players, variants in setups(game_id):
            game = bellyful.load(game_id, players, variants)
            assert play_out(game, 1, [bellyful.bot("learned", 1)] * players).outcome.winners


@pytest.mark.parametrize("variants", [[], ["no-round-limit"]])
def test_trained_monsters_do_not_wait_each_other_out(variants):
    game = bellyful.load("grunt-growl-tear", 2, variants)
    played = [play_out(game, seed, [bellyful.bot("learned", seed)] * 2) for seed in range(12)]
    assert not any(each.outcome.truncated for each in played)


def test_playing_needs_no_numpy():
    program = (
        "import sys, bellyful; match = bellyful.load('gutsy').start(1);"
        "[bellyful.bot(name, 1).choose(match, 0) for name in ('learned', 'level:1', 'level:8')];"
        "sys.exit(any(name in sys.modules for name in ('numpy', 'scipy', 'torch')))"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


# Edited packs


@pytest.mark.parametrize("game_id", ["gutsy", "gut-check", "guts-of-glory", "food-fight"])
def test_renaming_the_cards_changes_none_of_its_moves(game_id):
    def rename(pack):
        for rows in pack.values():
            for number, row in enumerate(rows if isinstance(rows, list) else []):
                if "copies" in row:
                    row["name"] = f"{row['name'][::-1]} {number}"

    renamed = edited(game_id, rename)
    assert renamed.box.kinds[0].name != bellyful.load(game_id).box.kinds[0].name
    assert why_untrained(renamed) is None
    assert moves(renamed, "learned") == moves(bellyful.load(game_id, 2), "learned")


def test_it_still_beats_the_heuristic_when_numbers_are_edited():
    def edit(pack):
        pack["settings"]["glory_to_win"] = 8
        for number, card in enumerate(pack["cards"]):
            card["toughness"] = max(1, card["toughness"] + number % 3 - 1)

    game = edited("guts-of-glory", edit)
    assert why_untrained(game) is None
    assert share(game, "learned", "heuristic", 100) > 0.6


def test_on_cards_far_from_its_training_the_heuristic_plays_and_a_warning_says_so():
    game = edited("gut-check", lambda pack: pack["settings"].update(starting_health=99, hand_size=10))
    assert "too unlike" in why_untrained(game)
    with pytest.warns(Untrained, match="gut-check: These cards are too unlike"):
        assert moves(game, "learned") == moves(game, "heuristic")


def test_a_game_with_no_trained_player_has_all_the_levels():
    game = Game(
        dataclasses.replace(bellyful.load("gutsy").spec, senses=None), bellyful.load("gutsy").pack, 2, ()
    )
    with pytest.warns(Untrained, match="No bot has been trained"):
        assert 0.05 < share(game, "level:1", "level:4", 100) < 0.45
        assert share(game, "level:1", "random", 60) > 0.6
        match = game.start(1)
        assert bellyful.bot("level:8", 1).choose(match, 0) in match.question(0).options


# Fairness


class Peeking(Senses):
    def option(self, table, question, option, notes):
        notes.put("action_worth", option % 2 * table.hands[1 - question.seat].how_many(PATHOGEN))
        notes.put("action_worth", sum(card.kind for card in table.hands[1 - question.seat].cards) % 7)


def test_the_contract_catches_senses_that_peek():
    own = bellyful.load("gutsy")
    match = Game(dataclasses.replace(own.spec, senses=Peeking), own.pack, 2, ()).start(1)
    with pytest.raises(AssertionError, match="learned reads a card"):
        for seed in range(5):
            secrecy.check_fair_bots(match, 0, seed)


# Looking ahead


@pytest.mark.filterwarnings("ignore::bellyful.bots.trained.Untrained")
def test_a_rival_in_a_lookahead_cannot_see_a_secret_choice():
    match = start(Pennies, 2)
    lookahead = look_ahead(match, 0, seeded(1))
    list(lookahead.weigh(1200, kept=2))
    chances = dict(lookahead.estimates())
    assert chances[match.game.box.no] == pytest.approx(0.5, abs=0.07)
    assert chances[match.game.box.yes] == pytest.approx(0.25, abs=0.07)
    assert lookahead.prospects[0].option == match.game.box.no


def test_luck_that_two_options_share_cancels():
    first, second = Prospect(0, 0.0), Prospect(1, 0.0)
    for number in range(100):
        luck = number / 125
        first.results.append(luck + 0.1)
        second.results.append(luck)
    lead, noise = first.lead_over(second)
    assert lead == pytest.approx(0.1)
    assert noise < 0.002
    assert first.chance() == pytest.approx(0.496)


def test_out_of_time_it_has_tried_each_option_once():
    lookahead = look_ahead(bellyful.load("gutsy", 2).start(1), 0, seeded(1))
    list(lookahead.weigh(10**6, seconds=0))
    assert {len(each.results) for each in lookahead.prospects} == {1}


@every_game
def test_the_top_level_estimates_the_move_that_it_would_choose(game_id):
    match, sensible = bellyful.load(game_id, 3).start(2), bellyful.bot("heuristic", 2)
    for _ in range(6):
        seat = match.asks[0].seat
        estimates = bellyful.bot("level:8", 5).estimates(match, seat)
        assert estimates[0][0] == bellyful.bot("level:8", 5).choose(match, seat)
        assert all(0 <= chance <= 1 for _, chance in estimates)
        match.play(seat, sensible.choose(match, seat))


# The levels


@every_game
def test_each_level_is_sharper_or_more_careful_than_the_last(game_id):
    game = bellyful.load(game_id)
    rungs = [rung_of(level, game) for level in range(1, LEVELS + 1)]
    skills = [rung.care - rung.blur for rung in rungs]
    assert skills == sorted(set(skills))
    assert (rungs[0].care, rungs[-1].care) == (0, 1)
    for level, rung in enumerate(rungs, start=1):
        assert (policy_of(bellyful.bot(f"level:{level}"), game) is None) == (rung.care > 0)


@pytest.mark.parametrize("game_id", ["gutsy", "gut-check", "guts-of-glory", "grunt-growl-tear"])
def test_level_one_is_far_better_than_random_and_worse_than_the_heuristic(game_id):
    game = bellyful.load(game_id, 2)
    assert share(game, "level:1", "random", 40) > 0.7
    assert 0.03 < share(game, "level:1", "heuristic", 60) < 0.42


class ByNumber(Heuristic):
    def rate(self, table, question, option):
        return float(option - question.options[0])


def test_a_fallible_player_errs_less_often_the_more_it_would_cost():
    match = bellyful.load("gutsy", 2).start(1)
    question = match.question(0).among([0, 2, 4])
    player = Fallible(ByNumber(seeded(1)), 2.0)
    answers = [player.answer(match.position.table, question) for _ in range(3000)]
    assert [answers.count(option) / 3000 for option in (0, 2, 4)] == pytest.approx(
        [0.09, 0.245, 0.665], abs=0.025
    )


@pytest.mark.parametrize("name", ["learned", "level:2", "level:8"])
def test_a_pickled_bot_plays_on_alike(name):
    match, bot = bellyful.load("gutsy", 2).start(1), bellyful.bot(name, 4)
    copy = pickle.loads(pickle.dumps(bot))
    assert [bot.choose(match, 0) for _ in range(3)] == [copy.choose(match, 0) for _ in range(3)]


@pytest.mark.parametrize(
    "name", ["level", "level:", "level:0", "level:9", "level:1.5", "level: 2", "level:٣"]
)
def test_a_level_that_is_not_one_is_refused(name):
    with pytest.raises(bellyful.BellyfulError, match="level:1 to level:8"):
        bellyful.bot(name)


def test_a_file_that_was_already_called_learned_keeps_its_name(tmp_path, monkeypatch):
    (file := tmp_path / "learned.py").write_text("def make_bot(argument, seed):\n    return 'theirs'\n")
    monkeypatch.setenv(registry.FILES_VARIABLE, str(file))
    assert bellyful.bot("learned") == "theirs"
    assert not registry.is_own("learned")
    assert registry.names().count("learned") == 1
