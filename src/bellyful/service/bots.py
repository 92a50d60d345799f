"""The bots on offer."""

from collections.abc import Sequence
from functools import cache

import bellyful
from bellyful.bots import registry
from bellyful.engine.errors import with_choices
from bellyful.language.messages import mark, tr
from bellyful.service.errors import Refusal
from bellyful.service.settings import Limits
from bellyful.service.shapes import Bot

_OWN = {
    "random": (mark("Easy"), mark("Plays any legal move.")),
    "heuristic": (mark("Normal"), mark("Plays by rules of thumb, and answers at once.")),
    "search": (
        mark("Hard"),
        mark("Tries out many ways that the game could go. It takes about a second a move."),
    ),
}

_names = cache(registry.names)


def on_offer() -> list[Bot]:
    added = tr("A bot that was added to this server.")
    offer: list[Bot] = []
    for name in _names():
        if name in ("learned", "level"):
            continue
        title, description = map(tr, _OWN[name]) if name in _OWN else (name, added)
        offer.append({"id": name, "title": title, "description": description})
    return offer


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
    if base in _OWN:  # another package's bot may be slow even to load, so only a job does that
        bellyful.bot(name, seed=0)
    elif colon:  # what follows may name a file for the bot to load, which is not a client's to choose
        raise Refusal(
            tr("At a table, the {bot} bot takes nothing after a colon. Write just '{bot}'.", bot=base)
        )
    if base == "search" and effort and int(effort) > limits.simulations:
        raise Refusal(
            tr("At a table, a bot can run at most {most} simulations a decision.", most=limits.simulations)
        )
