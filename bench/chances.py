"""Whether a hint's chances come true, in games between `learned` bots on deals that training never saw."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random

import bellyful
from bellyful import Game, Match
from bellyful.bots.hints import hint
from bellyful.bots.trained import player_for
from bellyful.engine.play.playout import play_table
from bellyful.engine.table.chance import Rng, seeded
from bellyful.lab.series import share
from bench.timing import Row

HINTS = 3000  # for each game, one from each deal, at two seats and at four
SIMULATIONS = 60  # as on a slow device. More leave less noise
ENDINGS = 6  # of each deal, from the hint on
TARGET = 0.05

_load = cache(bellyful.load)


def promised_and_won(game_id: str, number: int) -> tuple[float, float] | None:
    """Take a hint at one of a deal's choices: its chance, and the share of the wins that followed."""
    game, rng = _load(game_id, 4 if number % 3 == 0 else 2), seeded(number, "held out")
    moments = _choices(game, rng)
    if not moments:
        return None
    match = Random(number).choice(moments)
    seat = match.position.questions[0].seat
    advice = hint(match, seat, rng, SIMULATIONS).estimates[0]
    step = match.position.snapshot
    match.pause_at = len(match.events) + 1
    match.play(seat, advice.option)
    player = player_for(game, rng)
    while match.position.snapshot is step and not match.over:
        _answer(match, rng)
    won = 0.0
    for _ in range(ENDINGS):
        table = match.position.snapshot.table()
        table.rng = rng.fork()  # a deck has no order, so this shuffles it
        won += share(play_table(table, [player] * game.players).outcome, seat)
    return advice.chance, won / ENDINGS


def _choices(game: Game, rng: Rng) -> list[Match]:
    match, moments = game.start(rng.lane() + (1 << 40)), []
    while not match.over:
        if len(match.position.questions[0].options) > 1:
            moments.append(match.recent(0))
        _answer(match, rng)
    return moments


def _answer(match: Match, rng: Rng) -> None:
    question = match.position.questions[0]
    option = question.options[0]
    if len(question.options) > 1:
        option = player_for(match.game, rng).answer(match.position.peek(), question)
    match.play(question.seat, option)


def chances(games: list[str], rounds: int) -> Iterator[Row | str]:
    """A hint's chance less the share of wins that followed, in points, in each tenth of the chances"""
    for game in games:
        tenths: defaultdict[int, list[float]] = defaultdict(list)
        with ProcessPoolExecutor() as pool:
            for promised, won in filter(
                None, pool.map(partial(promised_and_won, game), range(HINTS), chunksize=50)
            ):
                tenths[int(promised * 10)].append(promised - won)
        gaps = [(statistics.mean(each), each) for _, each in sorted(tenths.items())]
        yield "  " + " ".join(f"{100 * gap:+.1f} ({len(each)})" for gap, each in gaps)
        worst, sample = max(gaps, key=lambda gap: abs(gap[0]))
        noise = 1.96 * statistics.pstdev(sample) / math.sqrt(len(sample))
        figure = f"at worst {100 * abs(worst):.1f} points, give or take {100 * noise:.1f}"
        yield Row(game, figure, f"{100 * TARGET:.0f} points", abs(worst) <= TARGET)
