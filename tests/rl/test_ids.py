import os
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode

import bellyful.rl


@pytest.mark.parametrize("game_id", bellyful.games())
def test_every_game_is_made_alone_and_in_a_batch(game_id):
    name, settings = f"bellyful/{game_id}-v0", {"players": 3, "opponents": "random", "seat": 1}
    expected, _ = bellyful.rl.gym_env(game_id, **settings).reset(seed=4)
    env, batch = gymnasium.make(name, **settings), gymnasium.make_vec(name, 2, **settings)
    observation, info = env.reset(seed=4)
    assert np.array_equal(observation, expected) and np.array_equal(batch.reset(seed=3)[0][1], expected)
    after = env.step(info["action_mask"].argmax())[0]
    assert np.array_equal(batch.step(batch.action_masks().argmax(axis=1))[0][1], after)


@pytest.mark.filterwarnings("ignore:.*outside the mask")
def test_keywords_reach_the_environment_and_its_spec_makes_it_again():
    env = gymnasium.make("bellyful/gutsy-v0", variants=["epidemic"], history=2, render_mode="ansi")
    check_env(env.unwrapped)
    again = gymnasium.make(env.spec)
    assert again.unwrapped.game.variants == ("epidemic",) and again.observation_space == env.observation_space
    modes = [
        gymnasium.make_vec("bellyful/gutsy-v0", 2, **settings).metadata["autoreset_mode"]
        for settings in ({}, {"autoreset_mode": "same-step", "opponents": None})
    ]
    assert modes == [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP]


def test_asking_for_pictures_raises_what_stable_baselines3_recovers_from():
    with pytest.raises(TypeError, match="Choose from: ansi, human"):
        gymnasium.make("bellyful/gutsy-v0", render_mode="rgb_array")


LISTING = """
assert type(gymnasium.__loader__) is type(sys.modules["json"].__loader__)
print(*[name for name in gymnasium.registry if name.startswith("bellyful/")])
print(gymnasium.make("bellyful/again-v0").unwrapped.game.id)
"""


@pytest.mark.parametrize(
    "imports",
    [
        "import sys, gymnasium, bellyful.rl",
        "import sys, bellyful.rl; assert 'numpy' not in sys.modules; import gymnasium",
    ],
)
def test_plug_ins_have_ids_in_either_order_of_import_and_a_broken_one_does_no_harm(tmp_path, imports):
    info = tmp_path / "more_games-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: more-games\nVersion: 1\n")
    (info / "entry_points.txt").write_text(
        "[bellyful.games]\nagain = bellyful.games.gutsy:SPEC\nnot there! = missing:SPEC\n"
    )
    path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(tmp_path)]))
    said = subprocess.run(
        [sys.executable, "-c", imports + LISTING],
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
        check=True,
    )
    listed, made = said.stdout.splitlines()
    assert set(listed.split()) == {
        f"bellyful/{each}-v0" for each in [*bellyful.games(), "again", "not-there-"]
    }
    assert made == "gutsy"
