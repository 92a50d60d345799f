"""How well the bots play, on deals that training never saw."""

import json
import subprocess
import sys
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import bellyful
from bellyful.bots.ladder import LEVELS, rung_of
from bellyful.lab.statistics import Estimate, rate
from bench.timing import Row

SEED = 1001
LUCKY = "food-fight"  # its standard game for two has almost no choices, so two play it `strategic`
LEARNED_GAMES, TOP_GAMES = 4000, 300
LEARNED_TARGETS = {"gutsy": 0.55, "gut-check": 0.65, "guts-of-glory": 0.65, "grunt-growl-tear": 0.65}
TOP, SEARCH = f"level:{LEVELS}", "search:1000"
TOP_TARGET = 0.58
QUICK_GAMES = 1000
SLOW_GAMES = {
    "gutsy": (400, 600),
    "gut-check": (80, 90),
    "guts-of-glory": (120, 180),
    LUCKY: (300, 100),
    "grunt-growl-tear": (30, 40),
}
"""For a pairing of levels that look ahead, and for the top level against search, whose games take seconds."""


def _run(*arguments: object) -> dict[str, Any]:
    command = [sys.executable, "-m", "bellyful", *map(str, arguments), f"--seed={SEED}", "--json"]
    result: dict[str, Any] = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return result


def _share(game: str, bot: str, players: int, games: int, variants: tuple[str, ...] = ()) -> Estimate:
    """Of one bot, at a table of heuristics."""
    options = [f"--players={players}", f"--games={games}", *(f"--variant={each}" for each in variants)]
    result = _run("simulate", game, f"--bots={bot}{',heuristic' * (players - 1)}", *options)
    return rate(result["wins_by_bot"][bot], result["games"])


def _percent(share: float, low: float, high: float) -> str:
    return f"{share:6.1%} ({low:.1%} to {high:.1%})"


def _row(name: str, share: Estimate, games: int, target: float) -> Row:
    figure = f"{_percent(share.value, share.low, share.high)} of {games:,} games"
    return Row(name, figure, f"{target:.0%}", share.low >= target)


def learned(games: list[str], rounds: int) -> Iterator[Row]:
    """learned among heuristics, at two seats and at four; met if the whole 95% interval is"""
    for game in games:
        if game in LEARNED_TARGETS:
            yield _row(game, _share(game, "learned", 2, LEARNED_GAMES), LEARNED_GAMES, LEARNED_TARGETS[game])
        yield _row(f"{game}, 4", _share(game, "learned", 4, LEARNED_GAMES), LEARNED_GAMES, 0.25)


def luck(games: list[str], rounds: int) -> Iterator[str]:
    """What skill is worth in Food Fight: one bot's share of the wins among heuristics"""
    for players in (2, 4):
        for variants in ((), ("strategic",)):
            for bot, count in (("random", LEARNED_GAMES), ("learned", LEARNED_GAMES), (TOP, TOP_GAMES)):
                share = _share(LUCKY, bot, players, count, variants)
                setup = f"{players} seats, {variants[0] if variants else 'standard'}"
                yield f"  {setup:22}{bot:10}{_percent(share.value, share.low, share.high)} of {count:,} games"


def tournament(game: str) -> list[str]:
    """The arguments. The quick bots all meet, each slow level meets its neighbours, and search the top."""
    variants = ["strategic"] if game == LUCKY else []
    setup = bellyful.load(game, 2, variants)
    levels = [f"level:{level}" for level in range(1, LEVELS + 1)]
    slow = [name for level, name in enumerate(levels, start=1) if rung_of(level, setup).care]
    quick = ["random", "heuristic", "learned", *(name for name in levels if name not in slow)]
    among_levels, against_search = SLOW_GAMES[game]
    pairs = [f"{upper} v {lower} x{among_levels}" for lower, upper in pairwise(levels) if upper in slow]
    pairs.append(f"{TOP} v {SEARCH} x{against_search}")
    options = [f"--variant={each}" for each in variants]
    return [
        "tournament",
        game,
        *options,
        "--bots",
        ",".join(quick),
        "--games",
        str(QUICK_GAMES),
        "--pairs",
        ", ".join(pairs),
    ]


def ratings(games: list[str], rounds: int) -> Iterator[Row | str]:
    """Ratings at two seats, as the tables of docs/performance.md; met if the whole 95% interval is"""
    for game in games:
        arguments = tournament(game)
        yield f"\nbellyful {subprocess.list2cmdline(arguments)} --seed {SEED}\n"
        result = _run(*arguments)
        cpu = result["timing"]["cpu_seconds_per_choice"]
        yield "| Bot | Rating | Beats the level below | CPU ms a choice |\n|---|---|---|---|"
        for bot, each in result["ratings"].items():
            rating = f"{each['rating']:.0f}" + (
                "" if bot == "heuristic" else f" ({each['low']:.0f} to {each['high']:.0f})"
            )
            level = int(bot.removeprefix("level:")) if bot.startswith("level:") else 1
            step = (
                "{:.0%} ({:.0%} to {:.0%})".format(*_pairing(result, bot, f"level:{level - 1}")[:3])
                if level > 1
                else ""
            )
            yield f"| `{bot}` | {rating} | {step} | {cpu[bot] * 1000:.2g} |"
        *share, count = _pairing(result, TOP, SEARCH)
        figure = f"{_percent(*share)} of {count} games, {cpu[TOP] / cpu[SEARCH]:.2f} of its CPU"
        met = share[1] >= TOP_TARGET and cpu[TOP] <= cpu[SEARCH]
        yield (
            f"\n  {TOP} v search {figure}"
            if game == LUCKY
            else Row(f"{TOP} v search", figure, f"{TOP_TARGET:.0%}", met)
        )


def _pairing(result: dict[str, Any], bot: str, rival: str) -> tuple[float, float, float, int]:
    (each,) = [each for each in result["pairings"] if set(each["bots"]) == {bot, rival}]
    if each["bots"][0] == bot:
        return each["share"], each["low"], each["high"], each["games"]
    return 1 - each["share"], 1 - each["high"], 1 - each["low"], each["games"]
