"""The bots on offer, and how each is run at a table."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import bellyful
from bellyful.bots import registry
from bellyful.bots.ladder import LEVELS, LevelBot
from bellyful.bots.weights import weights_of
from bellyful.engine.errors import with_choices
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.table.chance import seeded
from bellyful.language.messages import mark, tr
from bellyful.packs.own import own_pack
from bellyful.registry import spec
from bellyful.service.errors import Refusal
from bellyful.service.settings import Limits
from bellyful.service.shapes import Bot

REPEATABLE = ("random", "heuristic")
"""These choose alike in every release and on every machine. No stored thing may depend on another bot's moves."""

_OWN = {
    "random": (mark("Easy"), mark("Plays any legal move.")),
    "heuristic": (mark("Normal"), mark("Plays by rules of thumb, and answers at once.")),
    "search": (
        mark("Hard"),
        mark("Tries out many ways that the game could go. It takes about a second a move."),
    ),
    "learned": (mark("Instinct"), mark("Has learned by playing itself, and never stops to think.")),
}
_NAMED_LEVELS = {
    1: (mark("Beginner"), mark("Makes plenty of mistakes. Good for your first games.")),
    3: (mark("Casual"), mark("Plays sensibly, and slips up now and then.")),
    6: (mark("Expert"), mark("Seldom makes a mistake.")),
    8: (mark("Master"), mark("Thinks ahead before every move.")),
}

_names, _is_own = cache(registry.names), cache(registry.is_own)


@cache
def _ladder() -> dict[str, int | None]:
    """Each bot that plays with the trained player, and its level. A plug-in may have taken their names."""
    ours = {"learned": None, **{f"level:{level}": level for level in range(1, LEVELS + 1)}}
    return {name: level for name, level in ours.items() if registry.is_own(name)}


def on_offer() -> list[Bot]:
    offer: list[Bot] = []
    for name in _names():
        if not _is_own(name):
            offer.append(_offered(name, name, tr("A bot that was added to this server.")))
        elif name in _OWN:
            offer.append(_offered(name, *map(tr, _OWN[name])))
        else:
            offer += [_level(each, level) for each, level in _ladder().items() if level is not None]
    return offer


def _offered(name: str, title: str, description: str) -> Bot:
    return {"id": name, "title": title, "description": description, "level": None, "named": False}


def _level(name: str, level: int) -> Bot:
    if level in _NAMED_LEVELS:
        return {**_offered(name, *map(tr, _NAMED_LEVELS[level])), "level": level, "named": True}
    weaker = _NAMED_LEVELS[max(each for each in _NAMED_LEVELS if each < level)][0]
    stronger = _NAMED_LEVELS[min(each for each in _NAMED_LEVELS if each > level)][0]
    between = tr("Between {weaker} and {stronger}.", weaker=tr(weaker), stronger=tr(stronger))
    return {**_offered(name, tr("Level {number}", number=level), between), "level": level}


def warm_up() -> None:
    """Find the bots and read their weights now, so that no request has to."""
    on_offer()
    for game in bellyful.games():
        with suppress(Exception):  # another package's broken game fails when it is asked for
            weights_of(spec(game))


def is_trained(name: str | None) -> bool:
    """Whether it is a level or `learned`."""
    return name in _ladder()


def trained(name: str, seed: int, seconds: float = math.inf) -> LevelBot:
    return LevelBot(_ladder()[name], seeded(seed, "bot"), seconds, warns=False)


def is_quick(name: str, game: GameSetup) -> bool:
    """Whether it answers in microseconds, on the service's own loop. Every other bot's decision is a job.

    An edited pack is tried out before the trained player takes it on, which may be slow.
    """
    if not is_trained(name):
        return name in REPEATABLE
    return game.pack is own_pack(game.spec) and not trained(name, 0).looks_ahead(game)


def check(name: str, limits: Limits, also: Sequence[str] = ()) -> None:
    """Refuse what is no bot, or one that would think for too long. `also` are other words to suggest."""
    base, colon, effort = name.partition(":")
    if base not in registry.names():
        why = (
            tr("Unknown player {name}.", name=repr(name))
            if also
            else tr("Unknown bot {name}.", name=repr(name))
        )
        raise Refusal(with_choices(why, name, [*also, *registry.names()]))
    if registry.is_own(name):  # another package's bot may be slow even to load, so only a job does that
        bellyful.bot(name, seed=0)
    elif colon:  # what follows may name a file for the bot to load, which is not a client's to choose
        raise Refusal(
            tr("At a table, the {bot} bot takes nothing after a colon. Write just '{bot}'.", bot=base)
        )
    if base == "search" and effort and int(effort) > limits.simulations:
        raise Refusal(
            tr("At a table, a bot can run at most {most} simulations a decision.", most=limits.simulations)
        )
