"""The agent that train.py saved, as a bot. With BELLYFUL_BOTS=examples/rl/ppo.py its name is `ppo`.

`ppo` plays models/GAME-PLAYERS.npz, and `ppo:FILE` plays that file.
"""

from functools import cache
from pathlib import Path

import numpy as np

import bellyful


def model_path(game: bellyful.Game) -> Path:
    return Path("models", f"{game.id}-{game.players}.npz")


@cache
def load(path: Path) -> tuple[dict[str, str], list[tuple[np.ndarray, np.ndarray]]]:
    """The fingerprints of the layout that it was trained on, and its layers. Some models lack the full one."""
    if not path.is_file():
        raise bellyful.BellyfulError(f"There is no model at {path.absolute()}. Make one with train.py.")
    with np.load(path) as saved:
        depth = sum(name.startswith("weight") for name in saved)
        trained_on = {name: str(saved[name]) for name in ("layout", "full") if name in saved}
        return trained_on, [(saved[f"weight{each}"], saved[f"bias{each}"]) for each in range(depth)]


class Agent:
    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.game = None

    def choose(self, match: bellyful.Match, seat: int) -> int:
        if match.game is not self.game:
            self.prepare(match.game)
        seen = self.layout.observe(match, seat)
        values = seen["observation"].astype(np.float32)
        values = np.sign(values) * np.log1p(np.abs(values))
        for weight, bias in self.layers[:-1]:
            values = np.maximum(weight @ values + bias, 0)
        weight, bias = self.layers[-1]
        return int(np.where(seen["action_mask"], weight @ values + bias, -np.inf).argmax())

    def prepare(self, game: bellyful.Game) -> None:
        path = self.path or model_path(game)
        trained_on, self.layers = load(path)
        self.layout = bellyful.rl.layout(game)
        if trained_on["layout"] != self.layout.fingerprint:
            raise bellyful.BellyfulError(
                f"{path} was trained on other actions or observations than {game}'s."
            )
        if trained_on.get("full") not in (None, self.layout.full_fingerprint):
            raise bellyful.BellyfulError(f"{path} was trained on other rules or card values than {game}'s.")
        self.game = game


def make_bot(argument: str | None, seed: int) -> Agent:
    return Agent(Path(argument) if argument else None)
