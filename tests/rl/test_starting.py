"""Resetting from a given match."""

import copy
import pickle
from random import Random

import numpy as np
import pytest

import bellyful
from bellyful import BellyfulError


def moments(game, seed=1):
    """A match after each move. Seats that choose at once answer from the last to the first."""
    match, bot = game.start(seed), bellyful.bot("random", seed)
    while not match.over:
        yield match
        seat = match.asks[-1].seat
        match.play(seat, bot.choose(match, seat))


def play_alongside(env, match, steps, chance):
    match = match.clone()
    for _ in range(steps):
        if match.over:
            break
        seat = env.possible_agents.index(env.agent_selection)
        seen, expected = env.last()[0], env.layout.observe(match, seat)
        assert all(np.array_equal(seen[key], expected[key]) for key in expected)
        action = chance.choice(match.question(seat).options)
        env.step(action)
        match.play(seat, action)
    assert env.match.moves == match.moves and env.match.outcome == match.outcome
    assert len(env.match.events) == len(match.events)


@pytest.mark.parametrize("history", [0, 5])
@pytest.mark.parametrize("game_id", bellyful.games())
def test_it_plays_on_as_the_match_or_its_resample_would_and_leaves_it_alone(game_id, history):
    env, chance = bellyful.rl.env(game_id, 3, history=history), Random(1)
    for match in moments(bellyful.load(game_id, 3)):
        if len(match.moves) > 100:
            break
        if len(match.moves) % 11 == 0 or (match.position.in_secret and len(match.moves) % 2):
            before = pickle.dumps(match)
            twice = match.resample(match.asks[0].seat, 1).resample(match.asks[0].seat, 2)
            for start in (match, twice):
                env.reset(options={"match": start})
                play_alongside(env, start, 8, chance)
            assert pickle.dumps(match) == before


def test_an_answer_given_out_of_turn_in_a_secret_block_stands():
    env = bellyful.rl.env("gutsy", 3)
    match = next(each for each in moments(env.game) if each.position.waiting() == [0, 1])
    env.reset(options={"match": match})
    assert (
        match.position.in_secret and env.layout.split(env.observe("player_2")["observation"])["chosen"].any()
    )
    play_alongside(env, match, 10**4, Random(1))
    assert bellyful.replay(env.match.record()).outcome == env.match.outcome is not None


def after(game, moves):
    return next(each for each in moments(game) if len(each.moves) == moves)


def test_the_learner_is_the_seat_to_move_unless_it_has_its_own_and_copies_play_on():
    match = after(bellyful.load("guts-of-glory", 3), 10)
    seat, env = match.asks[0].seat, bellyful.rl.gym_env("guts-of-glory", 3, history=3)
    observation, info = env.reset(seed=1, options={"match": match})
    assert info["seat"] == seat and np.array_equal(
        observation, env.layout.observe(match, seat)["observation"]
    )
    earlier = match.moves.copy()
    match.play(seat, match.asks[0].options[0].id)
    futures = [
        [twin.step(twin.action_masks().argmax())[0].tobytes() for _ in range(6)]
        for twin in (copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env)
    ]
    assert futures[0] == futures[1] == futures[2] and env.match.moves[:10] == earlier
    env.reset()
    assert env.match.seed != match.seed

    other = (match.asks[0].seat + 1) % 3
    env = bellyful.rl.gym_env("guts-of-glory", 3, opponents=["search:2", "random"], seat=other)
    assert env.reset(seed=1, options={"match": match})[1]["seat"] == env.match.asks[0].seat == other
    assert env.match.moves[:11] == match.moves


def test_a_batch_starts_from_one_match_or_from_one_for_each_row():
    batch = bellyful.rl.vector_env("gutsy", 3, 2, opponents=None)
    match = after(batch.game, 20)
    batch.reset(options={"match": match})
    assert all(each.moves[:20] == match.moves for each in batch.matches)
    batch.reset(seed=5, options={"match": [match.resample(0, 1), None, match]})
    assert [each.seed for each in batch.matches] == [None, 6, 1]
    with pytest.raises(BellyfulError, match="one match, or 3 of them, not 2"):
        batch.reset(options={"match": [match, match]})


def test_a_match_that_will_not_do_is_explained_and_nothing_changes():
    batch = bellyful.rl.vector_env("guts-of-glory", 2, 2, seat=0, opponents="random")
    game, pack = batch.game, batch.game.pack_data()
    pack["cards"][0]["toughness"] += 1
    stopped = game.start(1)
    stopped.stop()
    batch.reset(seed=1)
    before = batch.state()
    for match, message in [
        (stopped, "is over"),
        (stopped.record(), "from a match in play"),
        (bellyful.load("gutsy", 2).start(1), "is of <Game gutsy"),
        (bellyful.load("guts-of-glory", 3).start(1), "is of .*3 players"),
        (bellyful.load("guts-of-glory", 2, ["most-chews"]).start(1), "is of .*most-chews"),
        (bellyful.load("guts-of-glory", 2, pack=pack).start(1), "another pack"),
        (lost_already(game), "ended before the learner had a choice"),
    ]:
        with pytest.raises(BellyfulError, match=f"In match 1: .*{message}"):
            batch.reset(seed=7, options={"match": [game.start(2), match]})
        assert np.array_equal(batch.state(), before)


def lost_already(game):
    """Seat 1 is to move, and whatever it does ends the game."""

    def ends(match, option):
        twin = match.clone()
        twin.play(1, option)
        return twin.over

    for seed in range(50):
        for match in moments(game, seed):
            if match.asks[0].seat == 1 and all(ends(match, each) for each in match.question(1).options):
                return match
    raise AssertionError("no game ended so")
