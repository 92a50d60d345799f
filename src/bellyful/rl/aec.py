"""The PettingZoo environment: an agent in every seat, and a step for every question."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from bellyful.engine.errors import BellyfulError, unknown
from bellyful.engine.play.game import Game
from bellyful.engine.play.match import Match
from bellyful.rl import together
from bellyful.rl.episodes import Episodes
from bellyful.rl.layouts import Bytes, Layout
from bellyful.rl.rewards import rewards
from bellyful.rl.spaces import box, ending, metadata
from bellyful.rl.text import checked_mode, shown, table_text


class Actions(spaces.Discrete[np.int64]):
    """With no mask it samples from the agent's open question, as PettingZoo's `state_test` takes for granted."""

    offered: Sequence[int] = ()

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if mask is None and probability is None and self.offered:
            mask = np.zeros(self.n, np.int8)
            mask[list(self.offered)] = 1
        return super().sample(mask, probability)


class TableEnv(AECEnv):  # type: ignore[misc]
    """Made by `bellyful.rl.env`. An agent that is knocked out waits, and all end together."""

    def __init__(self, game: Game, render_mode: str | None, history: int = 0) -> None:
        super().__init__()
        self.game = game
        self.layout = Layout(game, history)
        self.render_mode = checked_mode(render_mode)
        self.metadata = {**metadata(game, self.layout), "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.agents: list[str] = []
        actions = len(self.layout.actions)
        self.action_spaces = {agent: Actions(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=box(self.layout.fields), action_mask=spaces.Box(0, 1, (actions,), np.int8)
            )
            for agent in self.possible_agents
        }
        self.state_space = box(self.layout.state_fields)
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._episodes = Episodes(game, self.layout, None, None, skips_forced=False)

    @property
    def match(self) -> Match:
        """A copy of the game as it stands, secrets and all."""
        return self._episodes.match().clone()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options={"match": match}` goes on from a copy of that match."""
        together.reset([self._episodes], [seed], [(options or {}).get("match")])
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        for space in self.action_spaces.values():
            space.offered = ()
        self._select()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Bytes]:
        if agent not in self._seats:
            raise BellyfulError(unknown("agent", agent, self.possible_agents))
        observation, mask = self._episodes.observed(self._seats[agent])
        return {"observation": observation, "action_mask": mask}

    def state(self) -> Bytes:
        """The selected agent's observation, then EVERY SEAT'S SECRETS. A policy that reads it cheats."""
        _ = self._episodes.current  # which says so if there has been no reset
        return self._episodes.state(self._seats[self.agent_selection])

    def last(self, observe: bool = True) -> Any:
        _ = self._episodes.current  # which says so if there has been no reset
        return super().last(observe)

    def step(self, action: Any) -> None:
        episodes = self._episodes
        if episodes.outcome is not None and self.agents:
            self._was_dead_step(action)
            return
        episodes.play(action)
        self.action_spaces[self.agent_selection].offered = ()
        outcome = episodes.outcome
        if outcome is None:
            self._select()
        else:
            self.rewards = dict(zip(self.agents, rewards(outcome, self.game.players), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, not outcome.truncated)
            self.truncations = dict.fromkeys(self.agents, outcome.truncated)
            self.infos = {agent: ending(outcome, seat) for agent, seat in self._seats.items()}
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the agent that is to act knows it."""
        match = self._episodes.match()
        return shown(table_text(match, self._seats[self.agent_selection]), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _select(self) -> None:
        question = self._episodes.current.question
        assert question is not None
        agent = self.agent_selection = self.possible_agents[question.seat]
        self.action_spaces[agent].offered = question.options
