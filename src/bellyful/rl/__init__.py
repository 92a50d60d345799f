"""The games as reinforcement-learning environments. What this module exports is public: see docs/rl.md.

Importing it gives Gymnasium an id for each installed game, such as `bellyful/gutsy-v0`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from bellyful.engine.play.game import Game
from bellyful.extras import install_command
from bellyful.packs.loading import PackSource
from bellyful.registry import load
from bellyful.rl.ids import register_ids
from bellyful.rl.opponents import Opponent

if TYPE_CHECKING:
    from gymnasium.vector import AutoresetMode

    from bellyful.rl.aec import TableEnv
    from bellyful.rl.batched import BatchedEnv
    from bellyful.rl.layouts import Layout
    from bellyful.rl.single import LearnerEnv

__all__ = ["env", "gym_env", "layout", "register_openspiel", "vector_env"]

register_ids()


def _need(extra: str, *modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            raise ModuleNotFoundError(
                f"This needs {module}, from Bellyful's {extra} extra. Install it with: {install_command(extra)}",
                name=module,
            )


def env(
    game_id: str,
    players: int | None = None,
    variants: Iterable[str] | None = None,
    pack: PackSource = None,
    *,
    render_mode: str | None = None,
    history: int = 0,
) -> TableEnv:
    """A PettingZoo AEC environment, with an agent in every seat."""
    _need("rl", "pettingzoo", "gymnasium", "greenlet", "numpy")
    from bellyful.rl.aec import TableEnv

    return TableEnv(load(game_id, players, variants, pack), render_mode, history)


def gym_env(
    game_id: str,
    players: int | None = None,
    variants: Iterable[str] | None = None,
    pack: PackSource = None,
    *,
    opponents: Opponent | Sequence[Opponent] = "heuristic",
    seat: int | None = None,
    strict: bool = False,
    render_mode: str | None = None,
    history: int = 0,
) -> LearnerEnv:
    """A Gymnasium environment for one learner against bots. With no `seat`, each episode draws one."""
    _need("rl", "gymnasium", "greenlet", "numpy")
    from bellyful.rl.single import LearnerEnv

    return LearnerEnv(load(game_id, players, variants, pack), opponents, seat, strict, render_mode, history)


def vector_env(
    game_id: str,
    num_envs: int,
    players: int | None = None,
    variants: Iterable[str] | None = None,
    pack: PackSource = None,
    *,
    opponents: Opponent | Sequence[Opponent] | None = "heuristic",
    seat: int | None = None,
    strict: bool = False,
    render_mode: str | None = None,
    history: int = 0,
    autoreset_mode: AutoresetMode | str = "same-step",
) -> BatchedEnv:
    """Many matches stepped in one call, as a Gymnasium VectorEnv. With `opponents=None` you play every seat."""
    _need("rl", "gymnasium", "greenlet", "numpy")
    from bellyful.rl.batched import BatchedEnv

    game = load(game_id, players, variants, pack)
    return BatchedEnv(game, num_envs, opponents, seat, strict, render_mode, history, autoreset_mode)


def _make_vec(autoreset_mode: AutoresetMode | str = "next-step", **settings: Any) -> BatchedEnv:
    """For `gymnasium.make_vec`, whose callers expect Gymnasium's own default."""
    return vector_env(autoreset_mode=autoreset_mode, **settings)


def layout(game: Game, *, history: int = 0) -> Layout:
    """The actions and observations of a loaded game. A bot uses it to observe a match as the environments do."""
    _need("rl", "numpy")
    from bellyful.rl.layouts import Layout

    return Layout(game, history)


def register_openspiel() -> list[str]:
    """Register every installed game with OpenSpiel, and give the names that `pyspiel.load_game` takes.

    Do not give one to `pyspiel.ISMCTSBot`: OpenSpiel's C++ IS-MCTS kills the process with a segmentation fault on
    any game written in Python. Use `open_spiel.python.algorithms.ismcts.ISMCTSBot`, or `bellyful.bot("search")`.
    """
    _need("openspiel", "pyspiel", "numpy")
    from bellyful.rl.openspiel import register

    return register()
