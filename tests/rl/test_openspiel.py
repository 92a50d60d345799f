import pickle
import signal
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import bellyful

NAMES = bellyful.rl.register_openspiel()
every_game = pytest.mark.parametrize("name", NAMES)


def dealt(game, seed):
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(seed)
    return state


@every_game
def test_openspiels_random_simulation_passes(name):
    pyspiel.random_sim_test(
        pyspiel.load_game(name, {"players": 2}), num_sims=1, serialize=True, verbose=False
    )


@every_game
def test_is_mcts_plays(name):
    game, chance = pyspiel.load_game(name, {"players": 2}), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, chance), 1.4, 4, random_state=chance)
    state = dealt(game, 1)
    for _ in range(4):
        action = bot.step(state)
        assert action in state.legal_actions()
        state.apply_action(action)


IN_CPP = """
import resource, pyspiel, bellyful
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
bellyful.rl.register_openspiel()
state = pyspiel.load_game("bellyful_gutsy").new_initial_state()
while state.is_chance_node():
    state.apply_action(1)
pyspiel.ISMCTSBot(1, pyspiel.RandomRolloutEvaluator(1, 1), 1.4, 4).step(state)
"""


@pytest.mark.soak
def test_the_warning_about_the_cpp_is_mcts_still_holds():
    """Once this fails, take the warning out of docs/rl.md and `register_openspiel`."""
    assert subprocess.run([sys.executable, "-c", IN_CPP], capture_output=True).returncode == -signal.SIGSEGV


def test_parameters_clones_and_pickles():
    game = pyspiel.load_game("bellyful_gutsy(players=4,variants=epidemic+free-discard)")
    state = dealt(game, 2)
    for _ in range(12):
        state.apply_action(state.legal_actions()[0])
    assert (state.match.game.players, state.match.game.variants) == (4, ("epidemic", "free-discard"))
    before = state.information_state_string(0)
    _, restored = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    for twin in (state.clone(), pickle.loads(pickle.dumps(state)), restored):
        assert twin.information_state_string(0) == before and twin.history() == state.history()
        twin.apply_action(twin.legal_actions()[0])
    assert state.information_state_string(0) == before
    assert pickle.loads(pickle.dumps(game)).new_initial_state().num_players() == 4
    assert bellyful.rl.register_openspiel() == NAMES


def test_a_secret_answer_is_recalled_by_its_seat_and_by_no_other():
    state = dealt(pyspiel.load_game("bellyful_gutsy"), 1)
    seat = state.current_player()
    first, second = (state.child(action) for action in state.legal_actions()[:2])
    for viewer in range(3):
        alike = first.information_state_string(viewer) == second.information_state_string(viewer)
        assert (
            alike
            == (first.observation_tensor(viewer) == second.observation_tensor(viewer))
            == (viewer != seat)
        )
