"""Learn Guts of Glory at two seats by PPO against itself, on one core. It never trains against a bot.

With BELLYFUL_BOTS=examples/rl/selfplay.py, the bot `selfplay` plays what it saved, and `selfplay:FILE` that file.
"""

import argparse
import time
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from torch import nn

import bellyful

GAME, MODEL = "guts-of-glory", Path("models", "selfplay.pt")
MATCHES, STEPS, MINIBATCH, EPOCHS = 256, 32, 512, 2
RATE, LAMBDA, CLIP, ENTROPY = 2e-3, 0.8, 0.2, 0.01
CARD, HIDDEN = 48, 128
MARKS = ["chews", "glory_cards", "toughened", "chewed", "attached"]
TABLE = ["active", "ask.prompt", "plate.known", "looking.known", "next_turn.known", "glory", "chews_left"]

torch.set_num_threads(1)  # more do not help so small a network


def features(layout, observations: np.ndarray) -> tuple[torch.Tensor, torch.Tensor]:
    """A row for each slot of both mouths and for the card in question, and one for the rest of the table."""
    seen, count = layout.split(observations), len(observations)

    def cards(kinds: str, marks: str) -> np.ndarray:
        counters = np.stack([seen[f"{marks}.{mark}"] for mark in MARKS], axis=-1)
        rows = np.concatenate([seen[kinds], counters, counters[..., :1] > np.arange(6)], axis=-1)
        return rows.reshape(count, -1, rows.shape[-1])

    slots = np.concatenate([cards("mouth.slots", "mouth"), cards("ask.card", "ask.card")], axis=1)
    table = [*(seen[name] for name in TABLE), seen["glory"][..., None] > np.arange(8)]
    table = np.concatenate([each.reshape(count, -1) for each in table], axis=1)
    return torch.from_numpy(slots).float(), torch.from_numpy(table).float()


class Net(nn.Module):
    """One small network reads every card, so what it learns of a card in one slot holds in all."""

    def __init__(self, layout) -> None:
        super().__init__()
        slots, table = features(layout, np.zeros((1, layout.size), np.int8))
        self.card = nn.Sequential(
            nn.Linear(slots.shape[2], CARD), nn.ReLU(), nn.Linear(CARD, CARD), nn.ReLU()
        )
        self.trunk = nn.Sequential(
            nn.Linear(table.shape[1] + 3 * CARD, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, HIDDEN), nn.ReLU()
        )
        # The actions end with one for each slot.
        self.outputs = [len(layout.actions) - (slots.shape[1] - 1), 2 * CARD, 1]
        self.head = nn.Linear(HIDDEN, sum(self.outputs))

    def forward(self, slots, table, masks):
        """Each action's log-probability, and the expected reward of the seat to act."""
        cards = self.card(slots)
        mouths, asked = cards[:, :-1].unflatten(1, (2, -1)), cards[:, -1]
        hidden = self.trunk(torch.cat([table, mouths.sum(2).flatten(1), asked], 1))
        others, wanted, value = self.head(hidden).split(self.outputs, 1)
        places = (mouths * wanted.view(-1, 2, 1, CARD)).sum(3).flatten(1)
        return torch.cat([others, places], 1).masked_fill(~masks, -1e9).log_softmax(1), value[:, 0]


@torch.no_grad()
def best(net: Net, layout, observations: np.ndarray, masks: np.ndarray) -> np.ndarray:
    return net(*features(layout, observations), torch.from_numpy(masks != 0))[0].argmax(1).numpy()


@torch.no_grad()
def play(net: Net, batch, observations: np.ndarray, infos: dict):
    """Some steps of every match, with the net in both seats. Gives what to learn from, and where to go on."""
    steps, results = [], []
    for step in range(STEPS + 1):
        inputs = *features(batch.layout, observations), torch.from_numpy(infos["action_mask"] != 0)
        policy, value = net(*inputs)
        if step == STEPS:
            break
        actions, seats = torch.multinomial(policy.exp(), 1), infos["seat"]
        observations, rewards, terminated, truncated, infos = batch.step(actions[:, 0].numpy())
        # What follows is worth nothing after the end, and the opposite if the other seat is to act.
        carried = np.where(terminated | truncated, 0, np.where(infos["seat"] == seats, 1, -1))
        steps.append((*inputs, actions, policy.gather(1, actions)[:, 0], value))
        results.append((torch.from_numpy(rewards), torch.from_numpy(carried), value))
    targets, target = [], value
    for rewards, carried, earlier_value in reversed(results):
        target = rewards + carried * (LAMBDA * target + (1 - LAMBDA) * value)
        targets.insert(0, target)
        value = earlier_value
    return [*map(torch.cat, zip(*steps, strict=True)), torch.cat(targets)], observations, infos


def learn(net: Net, optimiser: torch.optim.Optimizer, data: list[torch.Tensor]) -> None:
    for _ in range(EPOCHS):
        for rows in torch.randperm(len(data[0])).split(MINIBATCH):
            *inputs, actions, old_policy, old_value, target = (each.index_select(0, rows) for each in data)
            policy, value = net(*inputs)
            advantage = (target - old_value) / (target - old_value).std()
            ratio = (policy.gather(1, actions)[:, 0] - old_policy).exp()
            gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
            entropy = -(policy.exp() * policy).sum(1)
            optimiser.zero_grad()
            ((value - target) ** 2 - gain - ENTROPY * entropy).mean().backward()
            optimiser.step()


def against_heuristic(net: Net, games: int = 500) -> float:
    """The share of wins in the first game of each match. Counting later ones would favour short games."""
    batch = bellyful.rl.vector_env(GAME, games, players=2, opponents="heuristic")
    (observations, infos), first, won = batch.reset(seed=-games), np.ones(games, bool), 0.0
    while first.any():
        actions = best(net, batch.layout, observations, infos["action_mask"])
        observations, rewards, terminated, truncated, infos = batch.step(actions)
        won += (rewards[first & (terminated | truncated)] + 1).sum() / 2
        first &= ~(terminated | truncated)
    return won / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=3_000_000, help="decisions, of both seats (%(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="of the deals and the network (%(default)s)")
    arguments = parser.parse_args()
    torch.manual_seed(arguments.seed)
    batch = bellyful.rl.vector_env(GAME, MATCHES, players=2, opponents=None, strict=True)
    observations, infos = batch.reset(seed=2**64 + arguments.seed * MATCHES)
    net, updates = Net(batch.layout), max(1, arguments.steps // (MATCHES * STEPS))
    optimiser = torch.optim.Adam(net.parameters(), RATE, fused=True)
    for update in range(1, updates + 1):
        data, observations, infos = play(net, batch, observations, infos)
        learn(net, optimiser, data)
        optimiser.param_groups[0]["lr"] = RATE * (1 - update / updates)
        if update * 5 // updates > (update - 1) * 5 // updates:
            done = f"{update * MATCHES * STEPS:>10,} steps {time.process_time():5.0f} CPU seconds"
            print(f"{done}  won {against_heuristic(net):.0%} against heuristic", flush=True)
    MODEL.parent.mkdir(exist_ok=True)
    torch.save({"fingerprint": batch.layout.full_fingerprint, "weights": net.state_dict()}, MODEL)
    print(f"Saved {MODEL}.")


@lru_cache(maxsize=8)
def load(path: Path, game: bellyful.Game):
    if not path.is_file():
        raise bellyful.BellyfulError(f"There is no model at {path.absolute()}. Make one with selfplay.py.")
    saved, layout = torch.load(path, weights_only=True), bellyful.rl.layout(game)
    if saved["fingerprint"] != layout.full_fingerprint:
        raise bellyful.BellyfulError(f"{path} was trained on other seats, rules or cards than {game}'s.")
    net = Net(layout)
    net.load_state_dict(saved["weights"])
    return net, layout


class Agent:
    def __init__(self, path: Path) -> None:
        self.path = path

    def choose(self, match: bellyful.Match, seat: int) -> int:
        net, layout = load(self.path, match.game)
        seen = layout.observe(match, seat)
        return int(best(net, layout, seen["observation"][None], seen["action_mask"][None])[0])


def make_bot(argument: str | None, seed: int) -> Agent:
    return Agent(Path(argument) if argument else MODEL)


if __name__ == "__main__":
    main()
