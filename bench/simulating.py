"""`bellyful simulate` as a user runs it: its use of two cores, and its memory."""

import json
import os
import statistics
import subprocess
import sys
from typing import Any

from bench.timing import Row

SECONDS = 3
"""About how long a timed run plays for on one core."""


def simulate(game: str, *options: object) -> tuple[dict[str, Any], int]:
    """The command's JSON, and the peak memory in kB of its largest process."""
    command = [sys.executable, "-m", "bellyful", "simulate", game, "--json", "--seed=1", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return json.loads(output), usage.ru_maxrss


def _games_in(seconds: float, game: str) -> int:
    trial, _ = simulate(game, "--jobs=1", "--games=500")
    return round(seconds * trial["games"] / trial["seconds"])


def jobs(games: list[str], rounds: int) -> list[Row]:
    """simulate --jobs 2 against --jobs 1, with identical results"""
    game = games[0]
    count = f"--games={_games_in(SECONDS, game)}"
    ratios, identical = [], True
    for _ in range(max(1, rounds // 2)):
        (one, _), (two, _) = simulate(game, count, "--jobs=1"), simulate(game, count, "--jobs=2")
        ratios.append(one.pop("seconds") / two.pop("seconds"))
        identical &= one == two
    ratio = statistics.median(ratios)
    figure = f"{ratio:5.2f} times, results {'identical' if identical else 'DIFFERENT'}"
    return [Row(game, figure, "1.7 times", ratio >= 1.7 and identical)]


def memory(games: list[str], rounds: int) -> list[Row]:
    """Peak memory of simulate at ten times the games"""
    game = games[0]
    count = _games_in(SECONDS / 3, game)
    few, many = (simulate(game, f"--games={each}", "--jobs=1")[1] for each in (count, count * 10))
    figure = f"{many / few:5.2f} times ({many // 1024} MB for {count * 10:,} games)"
    return [Row(game, figure, "flat", many / few < 1.05)]
