"""Random playouts, search, and `match.play` from Python. For us a decision is a question with two or more options."""

import itertools
import subprocess
import sys
from pathlib import Path
from random import Random

import bellyful
from bellyful.engine.play.playout import Played, play_out
from bench import peers, released
from bench.timing import Case, Row, against

SEARCHER = Path(__file__).with_name("searcher.py")


def _playout(game_id: str) -> Case:
    game, bots, seeds = bellyful.load(game_id, players=4), [bellyful.bot("random", 1)] * 4, itertools.count()
    played: Played | None = None

    def run() -> float:
        """As `bellyful simulate` does, each game is dealt on the table of the last."""
        nonlocal played
        played = play_out(game, next(seeds), bots, after=played)
        return played.decisions

    return run


def _stepping(game_id: str) -> Case:
    game, chance, seeds = bellyful.load(game_id, players=4), Random(1), itertools.count()

    def run() -> float:
        match = game.start(next(seeds))
        decisions = 0
        while not match.over:
            ask = match.asks[0]
            options = ask.options
            match.play(ask.seat, chance.choice(options).id)
            decisions += len(options) > 1
        return decisions

    return run


def playouts(games: list[str], rounds: int) -> list[Row]:
    """Random playout decisions, four seats, against OpenSpiel's Crazy Eights inside C++"""
    cases = {game: _playout(game) for game in games}
    return against(peers.crazy_eights(), cases, dict.fromkeys(games, 1.2), rounds)


def _searcher(python: str | Path, env: dict[str, str] | None = None) -> subprocess.Popen[str]:
    command = [python, "-P", SEARCHER]
    return subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def _seconds(searcher: subprocess.Popen[str], game: str, seed: int) -> float:
    assert searcher.stdin and searcher.stdout
    print(game, seed, file=searcher.stdin, flush=True)
    return float(searcher.stdout.readline())


def thinking(games: list[str], rounds: int) -> list[Row]:
    """search:1000, four seats, against the release's, taking turns at the same moments of the same deals"""
    rows = []
    with _searcher(released.python(), released.variables()) as theirs, _searcher(sys.executable) as ours:
        for game in games:
            pairs = [(_seconds(theirs, game, seed), _seconds(ours, game, seed)) for seed in range(3 * rounds)]
            before, now = (1000 * sum(column) / len(pairs) for column in zip(*pairs, strict=True))
            figure = f"{before / now:5.2f} times ({now:.0f} ms a choice against {before:.0f})"
            rows.append(Row(game, figure, "2 times", before / now >= 2))
    return rows


def steps(games: list[str], rounds: int) -> list[Row]:
    """Decisions through match.play from Python, four seats, against RLCard's Uno steps"""
    return against(peers.uno(), {game: _stepping(game) for game in games}, dict.fromkeys(games, 1.5), rounds)
