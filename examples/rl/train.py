"""Train MaskablePPO against the bots, on a CPU, and save it for ppo.py to play."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from ppo import model_path
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor

import bellyful

MATCHES = 128


class Squash(BaseFeaturesExtractor):
    """Most entries are 0 or 1, but some counts run to 127. ppo.py squashes them in the same way."""

    def __init__(self, space):
        super().__init__(space, features_dim=space.shape[0])

    def forward(self, observations: torch.Tensor) -> torch.Tensor:
        return observations.sign() * observations.abs().log1p()


class Progress(BaseCallback):
    def __init__(self, every: int) -> None:
        super().__init__()
        self.every = self.due = every
        self.wins: list[float] = []

    def _on_step(self) -> bool:
        self.wins += [info["won"] for info in self.locals["infos"] if "won" in info]
        if self.num_timesteps >= self.due and self.wins:
            won = f"won {np.mean(self.wins):.0%} of {len(self.wins):,} games"
            print(
                f"{self.num_timesteps:>10,} steps {time.process_time():5.0f} CPU seconds  {won}", flush=True
            )
            self.due += self.every
            self.wins = []
        return True


def export(model: MaskablePPO, game: bellyful.Game, path: Path) -> None:
    """Save the policy's layers as plain arrays, so that playing needs neither torch nor pickle."""
    layers = [*model.policy.mlp_extractor.policy_net, model.policy.action_net]
    arrays = {}
    for depth, layer in enumerate(each for each in layers if isinstance(each, torch.nn.Linear)):
        arrays[f"weight{depth}"] = layer.weight.detach().numpy()
        arrays[f"bias{depth}"] = layer.bias.detach().numpy()
    layout = bellyful.rl.layout(game)
    np.savez(path, layout=layout.fingerprint, full=layout.full_fingerprint, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("game", choices=bellyful.games())
    parser.add_argument("--players", type=int, default=2, help="at the table")
    parser.add_argument("--opponents", default="random", help="the bot in the other seats")
    parser.add_argument("--steps", type=int, default=800_000, help="the learner's decisions")
    parser.add_argument("--seed", type=int, default=0, help="of the deals and the network")
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # more do not help so small a network

    def make_env():
        return bellyful.rl.gym_env(arguments.game, arguments.players, opponents=arguments.opponents)

    try:
        game = make_env().game
    except bellyful.BellyfulError as error:
        parser.error(str(error))
    path = model_path(game)
    path.parent.mkdir(parents=True, exist_ok=True)
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(make_env, MATCHES, seed=arguments.seed),
        learning_rate=lambda remaining: 1e-3 * remaining,
        n_steps=64,
        batch_size=512,
        n_epochs=2,
        gamma=0.995,
        gae_lambda=0.85,
        ent_coef=0.01,
        policy_kwargs={
            "features_extractor_class": Squash,
            "net_arch": [64, 64],
            "activation_fn": torch.nn.ReLU,
        },
        seed=arguments.seed,
        device="cpu",
    )
    model.learn(arguments.steps, callback=Progress(max(1, arguments.steps // 10)))
    export(model, game, path)
    model.save(path.with_suffix(".zip"))
    print(f"Saved {path} to play, and {path.with_suffix('.zip')} to train further.")


if __name__ == "__main__":
    main()
