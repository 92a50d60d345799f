"""Many matches stepped in one call, into NumPy arrays."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from bellyful.engine.errors import BellyfulError, IllegalMove
from bellyful.engine.play.game import Game
from bellyful.engine.play.match import Match
from bellyful.engine.table.chance import seed_or_fresh
from bellyful.rl import together
from bellyful.rl.episodes import Episodes
from bellyful.rl.layouts import INT8, Bytes, Layout
from bellyful.rl.opponents import Opponents
from bellyful.rl.rewards import rewards
from bellyful.rl.spaces import box, ending, metadata
from bellyful.rl.text import checked_mode, shown, table_text

Array = NDArray[Any]
Step = tuple[Bytes, Array, Array, Array, dict[str, Any]]

AUTORESET_MODES = {"samestep": AutoresetMode.SAME_STEP, "nextstep": AutoresetMode.NEXT_STEP}


class BatchedEnv(VectorEnv[Bytes, Any, Array]):
    """Made by `bellyful.rl.vector_env`. A match that ends is replaced in the same step, or in the next."""

    def __init__(
        self,
        game: Game,
        num_envs: int,
        opponents: Opponents,
        seat: int | None,
        strict: bool,
        render_mode: str | None,
        history: int = 0,
        autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
    ) -> None:
        if not isinstance(num_envs, int | np.integer) or num_envs < 1:
            raise BellyfulError(f"num_envs is how many matches to run, from 1 up, not {num_envs!r}.")
        self.game = game
        self.layout = Layout(game, history)
        self.num_envs = int(num_envs)
        self.render_mode = checked_mode(render_mode)
        self.autoreset_mode = _checked_autoreset(autoreset_mode)
        self.metadata = {**metadata(game, self.layout), "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = box(self.layout.fields)
        self.single_state_space = box(self.layout.state_fields)
        self.single_action_space = spaces.Discrete(len(self.layout.actions))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._strict = strict
        self._rows = [
            Episodes(game, self.layout, opponents, seat, skips_forced=True, where=f"In match {row}: ")
            for row in range(self.num_envs)
        ]
        self._calls_out = self._rows[0].calls_out
        self._seats = [-1] * self.num_envs  # whose observation each row is
        self._ended: list[int] = []  # the rows that the next step replaces
        self._masks = np.zeros((self.num_envs, len(self.layout.actions)), np.bool_)

    @cached_property
    def state_space(self) -> Any:
        return batch_space(self.single_state_space, self.num_envs)

    @property
    def matches(self) -> list[Match]:
        """Copies of the games as they stand, secrets and all."""
        return [episodes.match().clone() for episodes in self._rows]

    def action_masks(self) -> NDArray[np.bool_]:
        return self._masks.copy()

    def state(self) -> Bytes:
        """Each row's observation, then EVERY SEAT'S SECRETS. It is for a critic: a policy that reads it cheats."""
        return np.stack(
            [episodes.state(seat) for episodes, seat in zip(self._rows, self._seats, strict=True)]
        )

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Bytes, dict[str, Any]]:
        """One seed gives match N the seed + N, as Gymnasium's own vector environments do.

        `options={"match": match}` goes on from a copy of that match in every row, or of each match of a list.
        """
        if options and "reset_mask" in options:
            raise BellyfulError("All the matches are reset together: reset_mask is not supported.")
        together.reset(self._rows, self._seeds(seed), self._starts((options or {}).get("match")))
        observations, masks = self._blanks()
        self._seats, self._ended = [episodes.current.seat for episodes in self._rows], []
        for row, episodes in enumerate(self._rows):
            episodes.observe(self._seats[row], observations, masks, row)
        return self._arrays(observations, masks)

    def step(self, actions: Any) -> Step:
        checked = self._checked(actions)
        if not self._calls_out:
            return self._step(checked)
        with together.all_or_nothing(self._rows):
            return self._step(checked)

    def render(self) -> Any:
        """Each table as the seat that is to act knows it."""
        texts = (table_text(each.match(), seat) for each, seat in zip(self._rows, self._seats, strict=True))
        return tuple(shown(text, self.render_mode) for text in texts)

    def _step(self, actions: list[int]) -> Step:
        rows, count, seats = self._rows, self.num_envs, self._seats.copy()
        observations, masks = self._blanks()
        later = []  # the rows that have ended, or that wait for a batched opponent
        for row, episodes in enumerate(rows):
            if episodes.outcome is None:
                if not episodes.advance(actions[row]):
                    episodes.punish(actions[row], self._strict)
                if episodes.outcome is None and episodes.awaited is None:
                    seat = seats[row] = episodes.current.seat
                    episodes.observe(seat, observations, masks, row)  # now, while its table is in the cache
                else:
                    later.append(row)
        together.ask_batched_opponents([rows[row] for row in later])

        same_step = self.autoreset_mode is AutoresetMode.SAME_STEP
        paid = np.zeros((count, self.game.players), np.float32)
        earned = np.zeros(count, np.float32)
        terminated, truncated = np.zeros(count, np.bool_), np.zeros(count, np.bool_)
        ends: dict[str, Any] = {}
        ended = []
        for row in later:
            if (outcome := rows[row].outcome) is not None:
                ended.append(row)
                paid[row] = rewards(outcome, self.game.players)
                earned[row] = paid[row, seats[row]]
                (truncated if outcome.truncated else terminated)[row] = True
                last = ending(outcome, seats[row])
                if same_step:
                    last = {"final_obs": rows[row].observed(seats[row])[0], "final_info": last}
                self._add_info(ends, last, row)

        replaced = [rows[row] for row in (ended if same_step else self._ended)]
        for episodes in replaced:
            episodes.deal()
        together.play_up_to_learners(replaced)
        for row in later + self._ended:
            if rows[row].outcome is None:
                seats[row] = rows[row].current.seat
            rows[row].observe(seats[row], observations, masks, row)
        self._seats, self._ended = seats, [] if same_step else ended
        seen, infos = self._arrays(observations, masks)
        infos.update(ends, rewards=paid, _rewards=np.ones(count, np.bool_))
        return seen, earned, terminated, truncated, infos

    def _starts(self, given: Any) -> Sequence[Any]:
        if not isinstance(given, list | tuple):
            return [given] * self.num_envs
        if len(given) != self.num_envs:
            raise BellyfulError(f"Give one match, or {self.num_envs} of them, not {len(given)}.")
        return given

    def _seeds(self, seed: Any) -> list[Any]:
        if seed is None:
            return [None] * self.num_envs
        if np.ndim(seed) == 0:
            return [seed_or_fresh(seed) + row for row in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise BellyfulError(f"Give one seed, or {self.num_envs} of them, not {len(seed)}.")
        return [None if each is None else seed_or_fresh(each) for each in seed]

    def _checked(self, actions: Any) -> list[int]:
        """Refuse the whole batch before any match has moved."""
        given = together.whole_numbers(actions, self.num_envs, "Give", "match")
        wrong = (given < 0) | (given >= len(self.layout.actions))
        if self._strict:
            wrong |= ~self._masks[np.arange(self.num_envs), np.where(wrong, 0, given)]
        if self._ended:
            wrong[self._ended] = False
        if wrong.any():
            row = int(wrong.argmax())
            raise IllegalMove(f"{self._rows[row].where}{self._rows[row].refusal(int(given[row]))}")
        checked: list[int] = given.tolist()
        return checked

    def _blanks(self) -> tuple[bytearray, bytearray]:
        return bytearray(self.num_envs * self.layout.size), bytearray(self._masks.size)

    def _arrays(self, observations: bytearray, masks: bytearray) -> tuple[Bytes, dict[str, Any]]:
        count = self.num_envs
        mask = np.frombuffer(masks, INT8).reshape(count, -1)
        if self._ended:
            mask[self._ended] = 0  # a forfeit leaves its question open
        self._masks = mask.astype(np.bool_)
        infos = {"action_mask": mask, "seat": np.array(self._seats)}
        infos |= {f"_{key}": np.ones(count, np.bool_) for key in infos}
        if self.render_mode == "human":
            self.render()
        return np.frombuffer(observations, INT8).reshape(count, -1), infos


def _checked_autoreset(mode: Any) -> AutoresetMode:
    name = str(mode.value if isinstance(mode, AutoresetMode) else mode)
    found = AUTORESET_MODES.get(name.lower().replace("-", "").replace("_", ""))
    if found is None:
        raise BellyfulError(
            f'autoreset_mode is "same-step" or "next-step", or that AutoresetMode, not {mode!r}.'
        )
    return found
