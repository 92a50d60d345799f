"""The bots that play with the trained player: `learned`, and `level:1` to `level:8`."""

import math
from typing import Any

from bellyful.bots.learned import Fallible
from bellyful.bots.lookahead import Lookahead
from bellyful.bots.trained import player_for, usable_weights, warn_if_untrained
from bellyful.bots.weights import Rung
from bellyful.engine.play.match import Match
from bellyful.engine.play.policy import Policy
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.table.chance import Rng
from bellyful.stepwise import Work, finish

LEVELS = 8
SIMULATIONS = 350  # at most, for one choice

LEARNED = Rung(blur=0.0, care=0.0)
TOP = Rung(blur=0.0, care=1.0)
UNTRAINED_LADDER = (
    *(Rung(blur, 0.0) for blur in (1.2, 0.95, 0.7, 0.0)),
    *(Rung(0.0, care) for care in (0.25, 0.5, 0.75)),
    TOP,
)


def rung_of(level: int, game: GameSetup) -> Rung:
    weights = usable_weights(game)
    return (UNTRAINED_LADDER if weights is None else weights.ladder)[level - 1]


class LevelBot:
    """A level, or with None `learned`. With a limit of `seconds` it may stop short, and is not repeatable."""

    def __init__(self, level: int | None, rng: Rng, seconds: float = math.inf, warns: bool = True) -> None:
        self._level = level
        self._rng = rng
        self._seconds = seconds
        self._warns = warns  # False if its owner tells the players when it is untrained

    def policy(self, game: GameSetup) -> Policy | None:
        """None if it ever looks ahead."""
        rung = self._rung(game)
        return None if rung.care else self._at_a_glance(game, rung)

    def looks_ahead(self, game: GameSetup) -> bool:
        return self._rung(game).care > 0

    def choose(self, match: Match, seat: object) -> int:
        return finish(self.choosing(match, seat))

    def choosing(self, match: Match, seat: object) -> Work[int]:
        """`choose`, with a pause after each simulation."""
        question, rung = match.question(seat), self._rung(match.game)
        if len(question.options) == 1:
            return question.options[0]
        if not rung.care or (rung.care < 1 and self._rng.fraction() >= rung.care):
            return self._at_a_glance(match.game, rung).answer(match.position.peek(), question)
        lookahead = look_ahead(match, seat, self._rng)
        yield from lookahead.weigh(SIMULATIONS, self._seconds)
        return lookahead.prospects[0].option

    def _rung(self, game: GameSetup) -> Rung:
        if self._warns:
            warn_if_untrained(game)
        return LEARNED if self._level is None else rung_of(self._level, game)

    def _at_a_glance(self, game: GameSetup, rung: Rung) -> Policy:
        player = player_for(game, self._rng)
        return Fallible(player, rung.blur) if rung.blur else player

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._level, self._rng, self._seconds, self._warns)


class TopBot(LevelBot):
    """The last level, which always looks ahead and so can say what it saw."""

    def estimates(self, match: Match, seat: object) -> list[tuple[int, float]]:
        """The options that it looked at, the one that it would choose first, each with its chance of winning."""
        self._rung(match.game)
        lookahead = look_ahead(match, seat, self._rng)
        for _ in lookahead.weigh(SIMULATIONS, self._seconds, kept=int(len(lookahead.prospects) == 1)):
            pass
        return lookahead.estimates()


def look_ahead(match: Match, seat: object, rng: Rng) -> Lookahead:
    return Lookahead(match.position, match.question(seat), player_for(match.game, rng.fork()), rng.fork())
