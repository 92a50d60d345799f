"""Bots as a run seats them: timed, and named when they fail."""

import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from bellyful.engine.errors import BellyfulError
from bellyful.engine.play.match import Match, whole_number
from bellyful.engine.play.playout import Bot


class BotFailed(Exception):
    """The run cannot go on, but what it has finished is sound."""


@contextmanager
def blaming(bots: Sequence[str]) -> Iterator[None]:
    """For games inside the rules, where an error does not say whose it is."""
    try:
        yield
    except BotFailed:
        raise
    except Exception as error:
        raise BotFailed(f"a game of {' v '.join(bots)} failed: {described(error)}") from None


def described(error: Exception) -> str:
    if isinstance(error, BellyfulError):
        return str(error).rstrip(".")
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})"


class Checked:
    """It has no `policy`, so its bot is always asked through a match."""

    def __init__(self, name: str, bot: Bot) -> None:
        self.name = name
        self.bot = bot
        self.choices = 0
        self.nanoseconds = 0

    def choose(self, match: Match, seat: int) -> int:
        offered = match.question(seat).options
        started = time.thread_time_ns()
        try:
            answer = self.bot.choose(match, seat)
        except Exception as error:
            raise BotFailed(f"{self.name} failed {_where(match, seat)}: {described(error)}") from None
        self.nanoseconds += time.thread_time_ns() - started
        self.choices += 1
        option = whole_number(answer)
        if option is None or option not in offered:
            raise BotFailed(
                f"{self.name} chose {answer!r} {_where(match, seat)}, where the options were {list(offered)}"
            )
        return option


def _where(match: Match, seat: int) -> str:
    return f"in seat {seat} of the game with seed {match.seed}"
