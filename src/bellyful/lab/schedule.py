"""Who meets whom in a tournament, and how often."""

import os
import re
from collections.abc import Iterable, Sequence
from itertools import combinations

from bellyful.engine.errors import BellyfulError

Pair = tuple[str, str]

_PAIRING = re.compile(r"(.+?)\s+vs?\s+(.+?)(?:\s+x([0-9]{1,12}))?")


def schedule(bots: Sequence[str], pairs: Sequence[str], games: int) -> dict[Pair, int]:
    """The games of each pairing: all of `bots` meet each other, and each of `pairs` is `A v B` or `A v B xN`."""
    for name in bots:
        if bots.count(name) > 1:
            raise BellyfulError(f"--bots names {name} twice. Name each bot once.")
    meetings = {pair: games for pair in combinations(bots, 2)}
    written: set[frozenset[str]] = set()
    for text in pairs:
        found = _PAIRING.fullmatch(text)
        if found is None or int(found[3] or 1) == 0:
            raise BellyfulError(
                f"{text!r} is not a pairing. Write 'A v B', or 'A v B x200' for 200 games, with commas between."
            )
        first, second = found[1], found[2]
        if first == second:
            raise BellyfulError(f"--pairs has {first} meet itself, which says nothing of its strength.")
        if frozenset((first, second)) in written:
            raise BellyfulError(f"--pairs has {first} meet {second} twice. Give each pairing once.")
        written.add(frozenset((first, second)))
        meetings[(second, first) if (second, first) in meetings else (first, second)] = int(found[3] or games)
    if not meetings:
        raise BellyfulError("A tournament needs two bots or more, as in --bots random,heuristic.")
    everyone = list(dict.fromkeys([*bots, *entrants(meetings)]))
    if apart := unlinked(everyone, meetings):
        raise BellyfulError(
            f"No chain of pairings links {everyone[0]} with {', '.join(apart)}, so they cannot be rated on one "
            f"scale. Add a pairing, as in --pairs '{everyone[0]} v {apart[0]}'."
        )
    return meetings


def entrants(pairs: Iterable[Pair]) -> list[str]:
    return list(dict.fromkeys(name for pair in pairs for name in pair))


def reached(start: str, steps: Iterable[Pair]) -> set[str]:
    """The bots that a chain of these one-way steps leads to from `start`, and itself."""
    steps, found = list(steps), {start}
    while more := {to for origin, to in steps if origin in found} - found:
        found |= more
    return found


def unlinked(bots: Sequence[str], pairs: Iterable[Pair]) -> list[str]:
    """The bots that no chain of pairings links with the first."""
    linked = reached(bots[0], [step for pair in pairs for step in (pair, (pair[1], pair[0]))])
    return [name for name in bots if name not in linked]


def labels(bots: Sequence[str]) -> dict[str, str]:
    """Names to show. A checkpoint's path loses the folders and the ending that all of its bot's share."""
    short = {name: name for name in bots}
    for base in {name.partition(":")[0] for name in bots}:
        names = [name for name in bots if name.startswith(f"{base}:") and re.search(r"[/\\]", name)]
        paths = [re.split(r"[/\\]", name.partition(":")[2].rstrip("/\\")) for name in names]
        while paths and all(len(path) > 1 and path[0] == paths[0][0] for path in paths):
            paths = [path[1:] for path in paths]
        while paths and all(len(path) > 1 and path[-1] == paths[0][-1] for path in paths):
            paths = [path[:-1] for path in paths]
        endings = {os.path.splitext(path[-1])[1] for path in paths}
        shared = endings.pop() if len(endings) == 1 else ""
        for name, path in zip(names, paths, strict=True):
            short[name] = f"{base}:{'/'.join(path)}".removesuffix(shared if shared[1:].isalpha() else "")
    shown = list(short.values())
    return {name: label if shown.count(label) == 1 else name for name, label in short.items()}
