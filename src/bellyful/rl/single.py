"""The Gymnasium environment: one learner against bots."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from bellyful.engine.errors import BellyfulError
from bellyful.engine.play.game import Game
from bellyful.engine.play.match import Match
from bellyful.rl import together
from bellyful.rl.episodes import Episodes
from bellyful.rl.layouts import Bytes, Layout
from bellyful.rl.opponents import Opponents
from bellyful.rl.rewards import rewards
from bellyful.rl.spaces import box, ending, metadata
from bellyful.rl.text import checked_mode, shown, table_text


class LearnerEnv(gymnasium.Env[Bytes, Any]):
    """Made by `bellyful.rl.gym_env`. The learner is asked only where it has a choice."""

    def __init__(
        self,
        game: Game,
        opponents: Opponents,
        seat: int | None,
        strict: bool,
        render_mode: str | None,
        history: int = 0,
    ) -> None:
        if opponents is None:
            raise BellyfulError("Name the learner's opponents. To play every seat, use env or vector_env.")
        self.game = game
        self.layout = Layout(game, history)
        self.render_mode = checked_mode(render_mode)
        self.metadata = metadata(game, self.layout)
        self.observation_space = box(self.layout.fields)
        self.state_space = box(self.layout.state_fields)
        self.action_space = gymnasium.spaces.Discrete(len(self.layout.actions))
        self._strict = strict
        self._episodes = Episodes(game, self.layout, opponents, seat, skips_forced=True)
        self._calls_out = self._episodes.calls_out
        self._mask = np.zeros(len(self.layout.actions), np.bool_)

    @property
    def match(self) -> Match:
        """A copy of the game as it stands, secrets and all."""
        return self._episodes.match().clone()

    def action_masks(self) -> NDArray[np.bool_]:
        """The current mask, where sb3-contrib looks for it."""
        return self._mask.copy()

    def state(self) -> Bytes:
        """The learner's observation, then EVERY SEAT'S SECRETS. It is for a critic: a policy that reads it cheats."""
        return self._episodes.state(self._episodes.learner)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Bytes, dict[str, Any]]:
        """`options={"match": match}` goes on from a copy of that match."""
        super().reset(seed=int(seed) if isinstance(seed, np.integer) else seed)
        together.reset([self._episodes], [seed], [(options or {}).get("match")])
        return self._look()

    def step(self, action: Any) -> tuple[Bytes, float, bool, bool, dict[str, Any]]:
        episodes = self._episodes
        if self._calls_out:
            with together.all_or_nothing([episodes]):
                episodes.play(action, self._strict)
                together.ask_batched_opponents([episodes])
        else:
            episodes.play(action, self._strict)
        observation, info = self._look()
        outcome = episodes.outcome
        if outcome is None:
            return observation, 0.0, False, False, info
        reward = rewards(outcome, self.game.players)[episodes.learner]
        return (
            observation,
            reward,
            not outcome.truncated,
            outcome.truncated,
            info | ending(outcome, episodes.learner),
        )

    def render(self) -> Any:
        """The table as the learner knows it."""
        return shown(table_text(self._episodes.match(), self._episodes.learner), self.render_mode)

    def _look(self) -> tuple[Bytes, dict[str, Any]]:
        episodes = self._episodes
        observation, mask = episodes.observed(episodes.learner)
        if episodes.outcome is not None:
            mask[:] = 0
        self._mask = mask.astype(np.bool_)
        if self.render_mode == "human":
            self.render()
        return observation, {"action_mask": mask, "seat": episodes.learner}
