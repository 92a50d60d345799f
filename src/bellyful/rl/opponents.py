"""Who may sit in the other seats: bots, and functions that answer for many matches at once."""

from collections.abc import Callable, Sequence
from typing import Any

from bellyful.bots.registry import bot
from bellyful.engine.errors import BellyfulError
from bellyful.engine.play.game import Game
from bellyful.engine.play.playout import Bot

BatchedPolicy = Callable[[Any, Any], Any]
"""From an array of observations and one of masks, an action for each row."""

Opponent = str | Bot | BatchedPolicy
Opponents = Opponent | Sequence[Opponent] | None


def is_batched(opponent: object) -> bool:
    return callable(opponent) and not hasattr(opponent, "choose")


def lineup(game: Game, opponents: Opponents) -> list[Opponent]:
    """One for each seat to the learner's left."""
    if opponents is None:
        return []
    wanted = game.players - 1
    given: list[Any] = [opponents]
    if isinstance(opponents, Sequence) and not isinstance(opponents, str):
        given = list(opponents)
    if len(given) not in (1, wanted):
        raise BellyfulError(
            f"With {game.players} players, name one opponent for all the other seats, or one for each of the "
            f"{wanted}, not {len(given)}."
        )
    for each in given:
        if isinstance(each, str):
            bot(each, 0)
        elif not hasattr(each, "choose") and not callable(each):
            raise BellyfulError(
                "An opponent is a bot, by its name or with choose(match, seat), or a function of observations "
                f"and masks. {each!r} is neither."
            )
    return given * wanted if len(given) == 1 else given
