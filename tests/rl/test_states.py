from collections import Counter

import numpy as np
import pytest
from pettingzoo.test.state_test import state_test
from pettingzoo.utils import turn_based_aec_to_parallel

import bellyful
from bellyful import BellyfulError

every_game = pytest.mark.parametrize("game_id", bellyful.games())


@every_game
def test_pettingzoos_own_test_passes(game_id):
    state_test(bellyful.rl.env(game_id), turn_based_aec_to_parallel(bellyful.rl.env(game_id)), num_cycles=30)


@every_game
def test_a_state_is_the_observation_and_then_every_hidden_card(game_id):
    env = bellyful.rl.env(game_id, 3, history=2)
    env.reset(seed=1)
    layout, bot = env.layout, bellyful.bot("heuristic", 1)
    for agent in env.agent_iter(25):
        state, seat = env.state(), env.possible_agents.index(agent)
        assert np.array_equal(state[: layout.size], env.observe(agent)["observation"])
        fields, table = layout.split(state), env.match.position.table
        for zone in table.zones:
            row = () if zone.seat < 0 else (zone.seat - seat) % 3
            cards = Counter(card.name for card in zone.cards)
            counted = fields.get(f"secret.{zone.name}", fields[f"{zone.name}.known"])[row]
            assert counted.tolist() == [cards[kind] for kind in layout.kinds]
        env.step(bot.choose(env.match, seat))


def test_it_has_a_rivals_secret_answer_and_a_stacked_top_card():
    env = bellyful.rl.env("gutsy", 3)
    env.reset(seed=1)
    while env.agent_selection == "player_0":
        env.step(action := env.last()[0]["action_mask"].argmax())
    fields = env.layout.split(env.state())
    assert fields["secret.chosen"][2, action] == 4 and not fields["chosen"].any()

    pack = bellyful.load("guts-of-glory").pack_data()
    for card in pack["cards"]:
        card["starter_top"] = card["starter"]
    env = bellyful.rl.env("guts-of-glory", 2, ["starter"], pack)
    env.reset(seed=1)
    deck = next(zone for zone in env.match.position.table.zones if zone.name == "deck")
    assert env.layout.split(env.state())["secret.deck.top"] == 1 + deck.cards[-1].kind


def test_a_batchs_states_are_those_of_its_learners():
    batch, env = bellyful.rl.vector_env("gutsy", 2), bellyful.rl.gym_env("gutsy")
    for early in (batch.state, env.state, bellyful.rl.env("gutsy").state):
        with pytest.raises(BellyfulError, match="Call reset"):
            early()
    observations, _ = batch.reset(seed=1)
    env.reset(seed=2)
    states = batch.state()
    assert batch.state_space.contains(states) and batch.single_state_space == env.state_space
    assert np.array_equal(states[:, : batch.layout.size], observations) and np.array_equal(
        states[1], env.state()
    )
