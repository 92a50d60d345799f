"""Spacing the levels evenly, on the Elo scale, from a child's play up to the trained player that looks ahead."""

import math
from collections.abc import Callable
from itertools import pairwise

import numpy as np

import bellyful
from bellyful.bots.ladder import LEARNED, LEVELS, TOP, LevelBot
from bellyful.bots.weights import Rung
from bellyful.engine.play.playout import Bot, play_out
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.table.chance import seeded
from bellyful.lab.series import share

BLURS = (0, 1, 2, 3, 4.5, 6.5, 9, 13, 18, 26, 40)
CHILD = 240  # how far level 1 is below the heuristic, unless that is over half way to random
QUICK, SLOW = 300_000, 16_000  # decisions for a duel, without and with looking ahead
DUEL_VARIANTS = {"food-fight": ["strategic"]}  # its standard game for two has almost no choices


class OnRung(LevelBot):
    def __init__(self, rung: Rung, seed: int) -> None:
        super().__init__(None, seeded(seed, "bot"))
        self._fixed = rung

    def _rung(self, game: GameSetup) -> Rung:
        return self._fixed


def fit_ladder(game_id: str, seed: int, effort: float, say: Callable[[str], None]) -> list[Rung]:
    """The game's weights must be in place. Strength is taken to grow in step with `care`."""
    game = bellyful.load(game_id, 2, DUEL_VARIANTS.get(game_id))
    heuristic = bellyful.bot("heuristic", seed)

    def lead(first: Bot, second: Bot, decisions: int = QUICK) -> float:
        return _lead(game, first, second, seed, decisions * effort)

    blurred = [OnRung(Rung(blur, 0.0), seed) for blur in BLURS]
    lowest = min(CHILD, lead(heuristic, bellyful.bot("random", seed)) / 2)
    falls, deficits = [0.0], [lead(heuristic, blurred[0])]
    for sharper, duller in pairwise(blurred):
        falls.append(falls[-1] + max(0.1, lead(sharper, duller)))
        deficits.append(max(deficits[-1] + 0.1, lead(heuristic, duller)))
        if deficits[-1] > lowest:
            break
    bottom = -np.interp(lowest, deficits, falls)
    top = max(0.1, lead(OnRung(TOP, seed), OnRung(LEARNED, seed), SLOW))
    say(
        f"From `learned`, the heuristic is {deficits[0]:+.0f}, level 1 {bottom:+.0f} and level {LEVELS} {top:+.0f}."
    )
    return [
        Rung(round(float(np.interp(-place, falls, BLURS[: len(falls)])), 2), round(max(0.0, place / top), 2))
        for place in np.linspace(bottom, top, LEVELS).tolist()
    ]


def _lead(game: GameSetup, first: Bot, second: Bot, seed: int, decisions: float) -> float:
    """In Elo points. Each deal is played from both seats."""
    games = made = 0
    won = 0.0
    while made < decisions or games % 2:
        seat = games % 2
        played = play_out(game, (seed << 32) + games // 2, [second, first] if seat else [first, second])
        won += share(played.outcome, seat)
        made += played.decisions
        games += 1
    return 400 * math.log10((won + 0.5) / (games - won + 0.5))
