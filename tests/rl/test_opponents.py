"""Opponents that are functions of a batch of observations and masks."""

import numpy as np
import pytest

import bellyful
from bellyful import IllegalMove


def pick(observations, masks):
    """A legal action that depends on the whole observation."""
    return np.array(
        [
            np.flatnonzero(mask)[seen.sum() % mask.sum()]
            for seen, mask in zip(observations, masks, strict=True)
        ]
    )


class OneAtATime:
    def __init__(self, layout):
        self.layout = layout

    def choose(self, match, seat):
        seen = self.layout.observe(match, seat)
        return pick([seen["observation"]], [seen["action_mask"]])[0]


@pytest.mark.parametrize(
    ("game_id", "mode"), [("guts-of-glory", "same-step"), ("food-fight", "next-step"), ("gutsy", "same-step")]
)
def test_it_plays_as_the_same_policy_does_as_a_bot_in_far_fewer_calls(game_id, mode):
    sizes = []

    def counted(observations, masks):
        sizes.append(len(observations))
        assert masks.sum(axis=1).min() > 1
        return pick(observations, masks)

    settings = {"players": 3, "history": 2, "autoreset_mode": mode}
    batch = bellyful.rl.vector_env(game_id, 4, opponents=[counted, "heuristic"], **settings)
    slow = bellyful.rl.vector_env(game_id, 4, opponents=[OneAtATime(batch.layout), "heuristic"], **settings)
    (observations, infos), (expected, _) = batch.reset(seed=1), slow.reset(seed=1)
    assert np.array_equal(observations, expected)
    ended = 0
    while ended < 3:
        actions = infos["action_mask"].argmax(axis=1)
        (*results, infos), (*expected, _) = batch.step(actions), slow.step(actions)
        assert all(map(np.array_equal, results, expected))
        ended += (results[2] | results[3]).sum()
    assert max(sizes) > 2 and len(sizes) < sum(sizes)


def test_one_call_serves_every_match_and_each_function_has_its_own_seat():
    calls = {1: [], 2: []}

    def noting(seat):
        def policy(observations, masks):
            calls[seat].append(batch.layout.split(observations)["seat"].argmax(axis=1).tolist())
            return masks.argmax(axis=1)

        return policy

    batch = bellyful.rl.vector_env("gutsy", 8, 3, opponents=[noting(1), noting(2)], seat=0)
    batch.reset(seed=[1] * 8)
    for _ in range(6):
        batch.step(batch.action_masks().argmax(axis=1))
    assert all(made and made == [[seat] * 8] * len(made) for seat, made in calls.items())


def raising(observations, masks):
    raise KeyboardInterrupt


def last_is_illegal(observations, masks):
    return [*masks[:-1].argmax(axis=1), masks[-1].argmin()]


@pytest.mark.parametrize("mode", ["same-step", "next-step"])
@pytest.mark.parametrize(
    ("wrong", "error", "message"),
    [
        (last_is_illegal, IllegalMove, r"In match \d: The opponents' function broke its mask.*Choose from"),
        (lambda observations, masks: masks.argmax(axis=1) * 1.0, IllegalMove, "must give . whole numbers"),
        (lambda observations, masks: None, IllegalMove, "one for each observation"),
        (raising, KeyboardInterrupt, None),
    ],
)
def test_a_step_in_which_it_fails_is_undone_and_can_be_made_again(mode, wrong, error, message):
    calls_left = [-1]

    def flaky(observations, masks):
        calls_left[0] -= 1
        return (wrong if calls_left[0] == 0 else pick)(observations, masks)

    batch = bellyful.rl.vector_env("guts-of-glory", 3, 2, opponents=flaky, autoreset_mode=mode)
    batch.reset(seed=1)
    failures = ended = 0
    while ended < 2:
        before, masks = batch.state(), batch.action_masks()
        calls_left[0] = 2 + failures % 2
        try:
            result = batch.step(masks.argmax(axis=1))
        except error as raised:
            assert message is None or pytest.RaisesExc(match=message).matches(raised)
            assert np.array_equal(batch.state(), before) and np.array_equal(batch.action_masks(), masks)
            failures += 1
            result = batch.step(masks.argmax(axis=1))
        ended += result[2].sum()
    assert failures > 5


def test_a_failure_in_the_game_that_replaces_one_brings_the_old_one_back():
    def fails_in_a_new_game(observations, masks):
        if armed and batch.layout.split(observations)["turn"].min() <= 1:
            raise ZeroDivisionError
        return pick(observations, masks)

    armed, batch = False, bellyful.rl.vector_env("guts-of-glory", 1, 2, opponents=fails_in_a_new_game)
    batch.reset(seed=1)
    with pytest.raises(ZeroDivisionError):
        for _ in range(1000):
            (before,) = batch.matches
            armed = before.view(None)["turn"] > 2
            batch.step(batch.action_masks().argmax(axis=1))
    assert batch.matches[0].record() == before.record()
    armed = False
    assert batch.step(batch.action_masks().argmax(axis=1))[2][0]


class Cheat:
    def choose(self, match, seat):
        return -5


@pytest.mark.parametrize("opponent", [Cheat(), lambda observations, masks: [-5]])
def test_one_learner_may_have_one_too_and_a_bots_mistake_is_undone_as_well(opponent):
    env = bellyful.rl.gym_env("guts-of-glory", 2, opponents=opponent)
    match = env.game.start(1)
    env.reset(options={"match": match})
    with pytest.raises(IllegalMove, match="-5"):
        env.step(env.action_masks().argmax())
    assert env.match.record() == match.record()
