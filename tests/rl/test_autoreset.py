import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector

import bellyful.rl
from bellyful import BellyfulError


def any_of(masks, chance):
    return (chance.random(masks.shape) * masks).argmax(axis=-1)


def wrapped(batch):
    batch = vector.DtypeObservation(vector.FlattenObservation(batch), np.float32)
    batch = vector.TransformObservation(vector.RescaleObservation(batch, -1.0, 1.0), np.tanh)
    return vector.RecordEpisodeStatistics(vector.NormalizeObservation(batch))


@pytest.mark.filterwarnings("ignore:.*(outside the mask|precision lowered)")
@pytest.mark.parametrize("wrap", [lambda batch: batch, wrapped], ids=["bare", "wrapped"])
def test_next_step_gives_what_gymnasiums_own_vector_of_single_environments_does(wrap):
    ours = wrap(bellyful.rl.vector_env("guts-of-glory", 3, 2, autoreset_mode=AutoresetMode.NEXT_STEP))
    theirs = wrap(gymnasium.make_vec("bellyful/guts-of-glory-v0", 3, "sync", players=2))
    (observations, infos), (expected, _) = ours.reset(seed=1), theirs.reset(seed=1)
    assert np.array_equal(observations, expected)
    chance, reasons = np.random.default_rng(1), set()
    for step in range(80):
        actions = any_of(infos["action_mask"], chance)
        if step == 5:
            actions[1] = infos["action_mask"][1].argmin()
        (*results, infos), (*expected, expected_infos) = ours.step(actions), theirs.step(actions)
        assert all(map(np.array_equal, results, expected))
        for key in ("action_mask", "seat", "won", "_won", "reason", "_episode"):
            assert np.array_equal(infos.get(key), expected_infos.get(key)), key
        reasons.update(infos.get("reason", []))
    assert len(reasons - {None}) == 2


def test_in_self_play_the_last_observation_is_the_last_movers_and_the_next_action_is_ignored():
    batch = bellyful.rl.vector_env(
        "food-fight", 1, 3, opponents=None, strict=True, autoreset_mode="next-step"
    )
    (_, infos), chance = batch.reset(seed=1), np.random.default_rng(1)
    while "won" not in infos:
        (mover,) = infos["seat"]
        observations, rewards, terminated, _, infos = batch.step(any_of(infos["action_mask"], chance))
    (match,) = batch.matches
    assert terminated[0] and match.over and infos["seat"][0] == mover and not infos["action_mask"].any()
    assert np.array_equal(observations[0], batch.layout.observe(match, mover)["observation"])
    assert rewards[0] == infos["rewards"][0, mover] != 0
    _, rewards, terminated, _, infos = batch.step([-1])
    assert not (rewards.any() or terminated.any() or batch.matches[0].over) and infos["action_mask"].any()


def test_the_default_is_the_same_step_and_other_modes_are_explained():
    assert bellyful.rl.vector_env("gutsy", 1).metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
    for mode in (AutoresetMode.DISABLED, "later", None):
        with pytest.raises(BellyfulError, match='"same-step" or "next-step"'):
            bellyful.rl.vector_env("gutsy", 1, autoreset_mode=mode)
