"""Whether a game's trained player can play it, and who plays if not."""

import warnings
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Any

from bellyful.bots.learned import Learned, StandIn
from bellyful.bots.weights import Weights, digest_of_pack, weights_of
from bellyful.engine.learning.senses import Tape
from bellyful.engine.play.playout import Seated
from bellyful.engine.play.policy import Heuristic, Policy
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.table.chance import Rng, seeded
from bellyful.engine.table.questions import Question
from bellyful.engine.table.table import Table
from bellyful.language.messages import tr

SAMPLE = 200  # decisions that an edited pack is watched for, in at most ten times as many steps
MOST_STRANGE = 0.3  # the share of those at which something may be unlike anything in training

_verdicts: dict[tuple[object, ...], bool] = {}
_MOST_VERDICTS = 256


class Untrained(UserWarning):
    """`learned` or a level is playing without a trained player."""


def player_for(game: GameSetup, rng: Rng) -> Heuristic[Any]:
    """The trained player, or else the heuristic as its stand-in."""
    weights = usable_weights(game)
    return StandIn(game.spec.heuristic(rng)) if weights is None else weights.player(game.spec, rng)


def why_untrained(game: GameSetup) -> str | None:
    """A sentence for the player, if the heuristic is standing in."""
    if usable_weights(game) is not None:
        return None
    if weights_of(game.spec) is None:
        return tr("No bot has been trained for this game, so the bots go by rules of thumb.")
    return tr("These cards are too unlike those that the bots were trained on, so they go by rules of thumb.")


def warn_if_untrained(game: GameSetup) -> None:
    if why := why_untrained(game):
        warnings.warn(f"{game.id}: {why}", Untrained, stacklevel=2)


def unwarned() -> AbstractContextManager[object]:
    """For a caller that says `why_untrained` itself, once."""
    return warnings.catch_warnings(action="ignore", category=Untrained)


@lru_cache(maxsize=32)
def usable_weights(game: GameSetup) -> Weights | None:
    weights = weights_of(game.spec)
    if weights is None or (digest := digest_of_pack(game)) == weights.pack:
        return weights
    key = (game.id, digest, game.players, game.variants)  # a worker is sent a new game with every job
    verdict = _verdicts.get(key)
    if verdict is None:
        if len(_verdicts) >= _MOST_VERDICTS:
            _verdicts.clear()
        verdict = _verdicts[key] = strangeness(game, weights) <= MOST_STRANGE
    return weights if verdict else None


def strangeness(game: GameSetup, weights: Weights) -> float:
    """The share of its decisions, in a few deals, that show a feature which is new or far too large."""
    newcomer = _Newcomer(weights.player(game.spec, seeded(0, "bot")))
    driver = Seated([newcomer] * game.players)
    table = game.new_table(seeded(0))
    for step in range(1, 10 * SAMPLE):
        table.driver = driver
        table.advance()
        if driver.decisions >= SAMPLE:
            break
        if table.outcome is not None:
            table = game.new_table(seeded(step))
    return newcomer.strange / max(1, driver.decisions)


class _Newcomer(Policy):
    def __init__(self, player: Learned) -> None:
        super().__init__(player.rng)
        self._player = player
        self.strange = 0

    def answer(self, table: Table[Any], question: Question) -> int:
        tape = self._player.choosing.tape = Tape()
        option = self._player.answer(table, question)
        self.strange += bool(tape.strangers)
        return option
