"""Times `search:1000` for whoever started it. It uses only the public API, so the release can run it too.

Each line in is a game and a seed. Each line out is the CPU seconds of one choice in that deal.
"""

import sys
import time

import bellyful

MOMENTS = range(6, 48, 7)  # how many choices into the game, by seed


def seconds(game_id: str, seed: int) -> float:
    match, sensible = bellyful.load(game_id, players=4).start(seed), bellyful.bot("heuristic", seed)
    latest, choices = match, 0
    while not match.over and choices < MOMENTS[seed % len(MOMENTS)]:
        ask = match.asks[0]
        if len(ask.options) > 1:
            latest, choices = match.clone(), choices + 1
        match.play(ask.seat, sensible.choose(match, ask.seat))
    started = time.process_time()
    bellyful.bot("search:1000", seed).choose(latest, latest.asks[0].seat)
    return time.process_time() - started


if __name__ == "__main__":
    for line in sys.stdin:
        game_id, seed = line.split()
        print(seconds(game_id, int(seed)), flush=True)
