"""Effects from other packages: the example, and packages with every kind of fault."""

import copy
import json
import pickle
import re
import subprocess
import sys
import warnings
from textwrap import dedent

import pytest

import bellyful
from bellyful.engine.learning.fingerprints import full_fingerprint
from bellyful.games.gut_check.pack import EFFECTS
from bellyful.games.guts_of_glory.columns import MOUTH, NEXT_TURN, SWALLOW
from bellyful.kit import position
from bellyful.packs.added import finding
from tests.games.guts_of_glory.scene import GAME, card, mouth, pack_with, story, swallowing
from tests.kit.installing import POTLUCK, install

SIDE_DISHES = POTLUCK.parent / "side_dishes"
SOUND = """
from bellyful.kit import Amount, OneOf, Word
from bellyful.kit.effects import AddedEffect

class Burp(AddedEffect):
    word = Word("burp", "Burp.")
    def text(self): return "burp"
    def worth(self): return 1
    def act(self, play): play.add_glory(play.seat, 1)

EFFECTS = [Burp]
"""


def forget_packages():
    finding._packages.cache_clear()
    finding._loaded.cache_clear()
    for vocabulary in (MOUTH, SWALLOW, NEXT_TURN, EFFECTS):
        vars(vocabulary).pop("words", None)


@pytest.fixture
def package(tmp_path, monkeypatch):
    """Installs the sound package, with some lines more, in this process."""
    names = []

    def add(more="", name="gas"):
        names.append(name)
        (tmp_path / f"{name}.py").write_text(SOUND + dedent(more))
        record = tmp_path / f"{name}-0.dist-info"
        record.mkdir()
        (record / "METADATA").write_text(f"Name: {name}\nVersion: 0\n")
        points = "".join(f"{game} = {name}:EFFECTS\n" for game in (GAME, "gut-check"))
        (record / "entry_points.txt").write_text(f"[bellyful.effects]\n{points}")
        monkeypatch.syspath_prepend(tmp_path)
        forget_packages()

    yield add
    for name in names:
        sys.modules.pop(name, None)
    forget_packages()


def acting(*lines):
    return "def act(self, play):\n" + "".join(f"    {line}\n" for line in lines) + "Burp.act = act\n"


def burping(power="gas.burp"):
    return pack_with({"name": "Soda", "copies": 30, "swallow": power})


def burp(*mouths, power="gas.burp", **state):
    return swallowing("Soda", *mouths, pack=burping(power), **state)


def test_the_example_uses_only_the_kit():
    source = "\n".join(path.read_text() for path in SIDE_DISHES.glob("side_dishes.py"))
    assert set(re.findall(r"(?:from|import) (bellyful\S*)", source)) == {
        "bellyful.kit",
        "bellyful.kit.effects",
    }


def test_the_example_passes_its_tests_and_reaches_workers(tmp_path, monkeypatch):
    install(SIDE_DISHES, tmp_path, monkeypatch)
    (tmp_path / "pack.toml").write_text(
        'game = "guts-of-glory"\ntitle = "Relish"\ndecks = [{players = 3, foods = 0, condiments = 20}]\n'
        'cards = [{name = "Relish", type = "condiment", copies = 20, toughness = 2, swallow = "side_dishes.relish"}]'
    )
    simulate = ["simulate", GAME, "--pack", tmp_path / "pack.toml", "--games", "8", "--jobs", "2", "--json"]
    for command in (
        ["pytest", "-q", "-p", "no:cacheprovider", SIDE_DISHES / "test_side_dishes.py"],
        ["bellyful", *simulate],
    ):
        done = subprocess.run([sys.executable, "-m", *command], capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
    assert json.loads(done.stdout)["truncated"] == 0  # nothing else in that pack scores


def test_an_added_effect_takes_the_games_riders_and_is_listed(package):
    package()
    pack = pack_with({"name": "Soda", "mouth": "Gas.Burp(when=fed, if=behind)"})
    game = bellyful.load(GAME, pack=pack)
    assert game.pack_data()["cards"][-1]["mouth"] == "gas.burp(when=fed, if=behind)"
    assert game.catalog()["cards"]["Soda"]["gist"] == "When fed: If behind, burp."
    assert list(MOUTH.words["gas.burp"].parameters) == ["when", "if"]


def test_two_packages_may_share_a_word_with_each_other_and_the_game(package):
    package('Burp.word = Word("gain_glory", "")')
    package('Burp.word = Word("gain_glory", "")\n' + acting("play.add_glory(play.seat, 2)"), name="fizz")
    assert burp(power="gas.gain_glory; fizz.gain_glory; gain_glory(3)").table.glory == [6, 0]


def test_a_package_changes_nothing_for_packs_that_do_not_use_it(package):
    def facts():
        games = [bellyful.load(each) for each in (GAME, "gut-check")]
        games.append(bellyful.load(GAME, pack=burping("gain_glory")))
        return [(full_fingerprint(game), game.pack_data(), game.catalog()) for game in games]

    before = facts()
    package()
    assert facts() == before and "gas" not in sys.modules


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("import no_such_thing", "ModuleNotFoundError"),
        ("raise SystemExit(3)", "SystemExit"),
        ("EFFECTS = Burp", "must name a list of classes"),
        ("EFFECTS = [Burp, int]", "not a subclass of AddedEffect"),
        ("del Burp.word", "Burp has no word"),
        ("del Burp.act", "Burp has no act"),
        ("class Belch(Burp): pass\nEFFECTS.append(Belch)", "two of its effects have the word burp"),
        ('Burp.word = Word("burp", "", {"when": Amount("", 1, 2, 1)})', "kept for the games"),
        ('Burp.word = Word("burp", "", {"size": 3})', "neither an Amount nor a OneOf"),
        ('Burp.word = Word("burp", "", {"size": Amount("", 1, 2, 5)})', "default of Burp's size"),
        ('Burp.word = Word("burp", "", {"size": OneOf("", ("Very big",))})', "small letters"),
    ],
)
def test_a_broken_package_is_named_and_left_out(package, fault, message):
    package(fault)
    package(name="fizz")
    with pytest.raises(bellyful.PackError, match=f"(?s)The package gas is broken.*{message}"):
        bellyful.load(GAME, pack=burping())
    with pytest.warns(RuntimeWarning, match=message):
        assert [name for name in SWALLOW.words if "." in name] == ["fizz.burp"]
    assert burp(power="fizz.burp").table.glory == [1, 0]


@pytest.mark.parametrize(
    "fault",
    ["Burp.text = lambda self: 1 / 0", "Burp.text = lambda self: None", "Burp.worth = lambda self: 1e999"],
)
def test_an_effect_with_no_sound_text_or_worth_is_a_mistake_in_its_cell(package, fault):
    package(fault)
    with pytest.raises(bellyful.PackError, match=r"(?s)swallow.*The package that adds gas\.burp is broken"):
        bellyful.load(GAME, pack=burping())


def test_a_pack_or_a_record_says_which_package_it_needs(package, monkeypatch):
    package()
    with pytest.raises(bellyful.PackError, match=r"Did you mean 'gas\.burp'"):
        bellyful.load(GAME, pack=burping("gas.burb"))
    match = bellyful.load(GAME, pack=burping()).start(seed=1)
    match.play(match.asks[0].seat, match.asks[0].options[0].id)
    record, log = json.dumps(match.record()), match.log(None)
    monkeypatch.undo()
    forget_packages()
    needs = "gas.burp needs the package gas, with its effects for guts-of-glory. It is not installed here."
    with pytest.raises(bellyful.PackError, match=needs):
        bellyful.load(GAME, pack=burping())
    kept = bellyful.replay(record)
    assert kept.notice.startswith("This game's cards cannot be played here") and needs in kept.notice
    assert [event["text"] for event in kept.log(None)] == [event["text"] for event in log]


@pytest.mark.parametrize(
    "fault",
    [
        "1 / 0",
        "play.add_glory(9, 1)",
        "play.add_glory(0, 0.5)",
        "play.choose_player({})",
        "play.do('gas.burp')",
        "play.do('extra_turn')",
        "while True: play.do('take_glory')",
    ],
)
def test_play_goes_on_when_a_rule_fails(package, fault):
    package(acting("play.add_glory(play.seat, 1)", fault))
    with pytest.warns(RuntimeWarning, match=r"gas\.burp failed"):
        game = burp(power="gas.burp; gain_glory(2)")
    assert (game.table.glory, game.cards("discard")) == ([3, 0], ["Soda"])
    assert game.told("failed")[0]["text"].startswith("The power of Soda is from another package")


def test_an_effect_cannot_swallow_a_question(package):
    choosing = "play.add_glory(play.choose_player({1: 0, 2: 5}), 1)"
    package(acting(f"try: {choosing}", "except BaseException: pass", "play.add_glory(0, 1)"))
    game = burp(players=3)
    assert (game.prompt(0), game.table.glory) == ("which_player", [0, 0, 0])
    for match in (game.match, copy.deepcopy(game.match), pickle.loads(pickle.dumps(game.match))):
        match.play(0, bellyful.bot("heuristic", 0).choose(match, 0))
        assert match.view(None)["glory"] == [1, 0, 1]


def test_a_choice_that_comes_to_nothing_is_told(package):
    package(acting("play.choose_player({0: 0, 1: 0})"))
    game = burp()
    game.play(0, "You")
    assert story(game, "fizzled") == [("fizzled", 0, "Soda")]


def test_the_moves_keep_the_games_rules(package):
    package(
        acting(
            "toaster, tire = play.mouth(1)",
            "assert (toaster.name, toaster.type, toaster.chews, toaster.toughness, toaster.glory) == "
            "('Toaster', 'food', 2, 4, 2)",
            "play.add_chews(toaster, 9); play.add_chews(toaster, 1); play.add_chews(tire, -9)",
            "play.add_glory(0, -5); play.do('steal_glory(if=behind)')",
        )
    )
    with warnings.catch_warnings(action="error"):
        game = burp([], [card("Toaster", 2), card("Tire of Doom", 3)], glory=[1, 0])
    assert (mouth(game, 1), game.table.glory) == ([("Tire of Doom", 0)], [1, 1])
    assert len(game.told("bonus_chew")) == 2


def test_search_and_the_levels_play_an_added_effect(package):
    package(acting("play.add_glory(play.choose_player({seat: 0 for seat in play.rivals}), -1)"))
    game = burp(players=3, glory=[0, 6, 1], turns=9, rest="deck")
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # untrained
        for name in ("search:8", "learned", "level:6"):
            assert bellyful.bot(name, 0).choose(game.match, 0) in game.match.question(0).options


def test_in_gut_check_nothing_follows_the_games_end(package):
    package(acting("play.add_health(play.rivals[0], -9)", "play.add_health(play.seat, 1)", "1 / 0"))
    pack = bellyful.load("gut-check").pack_data()
    pack["events"].append({"name": "Soda", "effect": "gas.burp"})
    for health, told in ([5, 5], ["died", "over"]), ([5, 10], ["gained", "failed"]):
        game = position("gut-check", 2, pack=pack, hand={0: ["Soda"]}, health=health, rest="deck")
        with pytest.warns(RuntimeWarning):
            game.play(0, "Play Soda")
        assert [event["type"] for event in game.match.log(None)][-2:] == told
