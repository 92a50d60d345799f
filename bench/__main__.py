"""Time Bellyful and its peers interleaved in one run, and print the ratios beside their targets."""

import argparse
import os
import platform
import subprocess
import sys

import bellyful
from bench import (
    chances,
    database,
    engine,
    footprint,
    hints,
    load,
    long_jobs,
    offline,
    rl,
    simulating,
    strength,
    taps,
)

SECTIONS = {
    section.__name__: section
    for section in (
        engine.playouts,
        engine.thinking,
        engine.steps,
        rl.aec,
        rl.batched,
        simulating.jobs,
        simulating.memory,
        strength.learned,
        hints.hints,
        footprint.footprint,
        database.database,
        offline.offline,
        taps.taps,
        load.move,
        load.crowd,
        long_jobs.long_jobs,
        chances.chances,
        strength.luck,
        strength.ratings,
    )
}
SLOW = ("chances", "luck", "ratings")


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench ARGS=...", description=__doc__)
    parser.add_argument(
        "sections", nargs="*", help=f"of {', '.join(SECTIONS)} (default: all but the last three)"
    )
    parser.add_argument("--game", action="append", choices=bellyful.games(), help="default: all")
    parser.add_argument("--rounds", type=int, default=9, help="how many timings each median is of")
    arguments = parser.parse_args()
    for name in arguments.sections:
        if name not in SECTIONS:
            parser.error(f"unknown section {name!r}: choose from {', '.join(SECTIONS)}")
    subprocess.run([sys.executable, "-m", "bellyful", "--version"], check=True)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in arguments.sections or [name for name in SECTIONS if name not in SLOW]:
        print(f"\n{SECTIONS[name].__doc__}", flush=True)
        for row in SECTIONS[name](arguments.game or bellyful.games(), max(1, arguments.rounds)):
            print(row, flush=True)


if __name__ == "__main__":
    main()
