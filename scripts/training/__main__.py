"""Train a game's `learned` player, fit its levels, and write bot/learned.json beside its rules.

Run it on the compiled package, as `make train ARGS=GAME` does. One seed gives one result on one machine.
"""

import argparse
import json
import time
from pathlib import Path
from typing import Any
from unittest.mock import patch

import bellyful
from bellyful.bots import trained
from bellyful.bots.weights import FILE, weights_from
from bellyful.registry import spec
from scripts.project import PACKAGE
from scripts.training.rungs import fit_ladder
from scripts.training.selfplay import SelfPlay

MILLIONS = {"gutsy": 6, "gut-check": 10, "guts-of-glory": 11, "food-fight": 3, "grunt-growl-tear": 18}
"""Of decisions."""


def train(game_id: str, seed: int, effort: float) -> dict[str, Any]:
    selfplay = SelfPlay(game_id, seed)
    said = 0.0
    for done in selfplay.rounds(int(MILLIONS.get(game_id, 5) * 1e6 * effort)):
        if done >= said + 0.1 or done == 1:
            said = done
            _say(f"{done:.0%} trained, in {selfplay.played:,} games.")
    return selfplay.data()


def with_ladder(game_id: str, data: dict[str, Any], seed: int, effort: float) -> dict[str, Any]:
    with patch.object(trained, "weights_of", return_value=weights_from(data)):
        return data | {"ladder": [rung._asdict() for rung in fit_ladder(game_id, seed, effort, _say)]}


def as_text(data: dict[str, Any]) -> str:
    """A line for each feature."""
    return json.dumps(data, separators=(",", ":")).replace('],"', '],\n"') + "\n"


def _say(line: str) -> None:
    print(f"{time.process_time():4.0f} s  {line}", flush=True)


def main() -> None:
    games = [game for game in bellyful.games() if spec(game).senses is not None]
    parser = argparse.ArgumentParser(prog="make train ARGS=", description=__doc__)
    parser.add_argument("game", choices=games)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0, help="a multiple of the usual length")
    parser.add_argument("-o", dest="output", type=Path, help="default: the game's own file in this checkout")
    arguments = parser.parse_args()
    game, seed, effort = arguments.game, arguments.seed, arguments.effort
    output = arguments.output or PACKAGE.parent.joinpath(*spec(game).package.split("."), FILE)
    if seed < 0 or not 0 < effort <= 1000:
        parser.error("the seed is 0 or more, and the effort is above 0 and at most 1000")
    if output.is_dir() or not output.parent.is_dir():
        parser.error(f"{output} cannot be written. Name a file in a folder that exists with -o.")
    command = f"make train ARGS='{game} --seed {seed} --effort {effort:g}'"
    data = with_ladder(game, train(game, seed, effort), seed, effort)
    output.write_text(as_text({"made_by": command, **data}), encoding="utf-8")
    _say(f"Wrote {output}.")


if __name__ == "__main__":
    main()
