"""What training leaves beside a game's rules, in `bot/learned.json`."""

import json
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from typing import Any, NamedTuple

from bellyful.bots.learned import Learned
from bellyful.engine.learning.network import Input, Layer, Network
from bellyful.engine.learning.senses import PARTS
from bellyful.engine.play.policy import Heuristic
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.play.spec import GameSpec
from bellyful.engine.table.chance import Rng

FILE = "bot/learned.json"


class Rung(NamedTuple):
    """How one level plays."""

    blur: float  # of its ratings
    care: float  # the share of its choices at which it looks ahead


@dataclass(frozen=True)
class Weights:
    policy: Network
    value: Network
    pack: str  # the digest of the one that it is known to play
    ladder: tuple[Rung, ...]

    def player(self, spec: GameSpec, rng: Rng) -> Learned:
        heuristic = spec.heuristic(rng)
        assert spec.senses is not None and isinstance(heuristic, Heuristic)
        return Learned(rng, spec.senses(), heuristic, self.policy, self.value)


@cache
def weights_of(spec: GameSpec) -> Weights | None:
    try:
        return None if spec.senses is None else weights_from(json.loads(spec.text_file(FILE)))
    except FileNotFoundError:
        return None


def weights_from(data: dict[str, Any]) -> Weights:
    ladder = tuple(Rung(**rung) for rung in data["ladder"])
    return Weights(_network(data["policy"]), _network(data["value"]), data["pack"], ladder)


def _network(data: dict[str, Any]) -> Network:
    """An input is written as "part.name": [its greatest size, its weights...]."""
    inputs: list[dict[str, Input]] = [{} for _ in PARTS]
    for number, (label, (most, *weights)) in enumerate(data["inputs"].items()):
        part, _, name = label.partition(".")
        inputs[PARTS.index(part)][name] = Input(number, most, _layer(weights))
    return Network(inputs, _layer(data["bias"]), _layer(data["output"]))


def _layer(weights: list[int]) -> Layer:
    return Layer(list(map(float, weights)))


def digest_of_pack(game: GameSetup) -> str:
    return blake2b(json.dumps(game.pack_data(), sort_keys=True).encode(), digest_size=8).hexdigest()
