"""Finding bots by name: our own, those that packages register under `bellyful.bots`, and those in files."""

import os
import re
import sys
from collections.abc import Callable
from functools import cache, partial
from importlib.metadata import EntryPoint, entry_points
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from bellyful.bots.ladder import LEVELS, LevelBot, TopBot
from bellyful.bots.search import DEFAULT_SIMULATIONS, SearchBot
from bellyful.bots.simple import PolicyBot
from bellyful.engine.errors import BellyfulError, unknown
from bellyful.engine.play.playout import Bot
from bellyful.engine.table.chance import Rng, seed_or_fresh, seeded

BotMaker = Callable[[str | None, int], Bot]
"""Makes a bot from the text after the colon in its name, if any, and a seed."""

FILES_VARIABLE = "BELLYFUL_BOTS"
"""Lists Python files, as PATH lists folders. Worker processes inherit it, and no bot's name can add to it."""


def _plain(name: str, make_from: Callable[[Rng], Bot]) -> BotMaker:
    def make(argument: str | None, seed: int) -> Bot:
        if argument is not None:
            raise BellyfulError(f"The {name} bot takes nothing after a colon. Write just {name!r}.")
        return make_from(seeded(seed, "bot"))

    return make


def _level(argument: str | None, seed: int) -> Bot:
    if argument not in [str(level) for level in range(1, LEVELS + 1)]:
        given = "level" if argument is None else f"level:{argument}"
        raise BellyfulError(f"The levels are level:1 to level:{LEVELS}, not {given!r}.")
    level = int(argument)
    return (TopBot if level == LEVELS else LevelBot)(level, seeded(seed, "bot"))


def _search(argument: str | None, seed: int) -> Bot:
    text = str(DEFAULT_SIMULATIONS) if argument is None else argument
    if not re.fullmatch("[0-9]{1,7}", text) or int(text) == 0:
        raise BellyfulError(
            f"In search:N, N is the simulations for each decision, from 1 to 9999999, not {argument!r}."
        )
    return SearchBot(int(text), seeded(seed, "bot"))


_BUILT_IN = {
    "random": _plain("random", partial(PolicyBot, False)),
    "heuristic": _plain("heuristic", partial(PolicyBot, True)),
    "search": _search,
}
_YIELDING = {"learned": _plain("learned", partial(LevelBot, None)), "level": _level}
"""Ours too, but a package or a file may have taken the name first, and then keeps it."""


@cache
def _plug_ins() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="bellyful.bots")}


def _files() -> dict[str, Path]:
    """Each file gives the bot of its own name."""
    files: dict[str, Path] = {}
    for entry in filter(None, os.environ.get(FILES_VARIABLE, "").split(os.pathsep)):
        path = Path(os.path.abspath(os.path.expanduser(entry)))
        name = path.stem
        if path.suffix != ".py" or not os.path.isfile(path):
            raise BellyfulError(f"{FILES_VARIABLE} lists {path}, which is not a Python file.")
        if name in (*_BUILT_IN, *_plug_ins(), "human") or files.setdefault(name, path) != path:
            raise BellyfulError(f"{FILES_VARIABLE} lists {path}, but the name {name!r} is taken. Rename it.")
        if not re.fullmatch(r"[\w-]{1,30}", name):
            raise BellyfulError(
                f"{FILES_VARIABLE} lists {path}. Give it a name of up to 30 letters, digits, - and _."
            )
    return files


@cache
def _from_file(path: Path) -> BotMaker:
    spec = spec_from_file_location(f"_bellyful_bot_{path.stem}", path)
    assert spec is not None and spec.loader is not None
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    if not hasattr(module, "make_bot"):
        raise BellyfulError(f"{path} has no function make_bot(argument, seed).")
    make: BotMaker = module.make_bot
    return make


def names() -> list[str]:
    own = _BUILT_IN | _YIELDING
    return [*own, *sorted((_plug_ins().keys() | _files().keys()) - own.keys())]


def is_own(name: str) -> bool:
    """Whether the bot is one of ours, and so quick to make and safe to name."""
    base = name.partition(":")[0]
    return base in _BUILT_IN or (base in _YIELDING and base not in _plug_ins() and base not in _files())


def bot(name: str, seed: int | None = None) -> Bot:
    """A computer player with a random stream of its own. It can play any game and any seat."""
    base, colon, argument = str(name).partition(":")
    if base in _BUILT_IN:
        make = _BUILT_IN[base]
    elif base in _plug_ins():
        make = _plug_ins()[base].load()
    elif path := _files().get(base):
        make = _from_file(path)
    elif base in _YIELDING:
        make = _YIELDING[base]
    else:
        raise BellyfulError(unknown("bot", name, names()))
    return make(argument if colon else None, seed_or_fresh(seed))
