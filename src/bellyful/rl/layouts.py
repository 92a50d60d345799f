"""A game's actions and observations, as NumPy sees them."""

from functools import cached_property, lru_cache
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bellyful.engine.errors import BellyfulError
from bellyful.engine.learning import fingerprints
from bellyful.engine.learning.observation import encoder_of
from bellyful.engine.play.match import Match, whole_number
from bellyful.engine.play.setup import GameSetup
from bellyful.rl.fields import Field, size_of
from bellyful.rl.history import LONGEST, History
from bellyful.rl.states import Secrets

Bytes = NDArray[np.int8]
INT8 = np.dtype(np.int8)

# Matches of one setup often come from several calls of `load`, and are compared with a layout again and again.
_fingerprint = lru_cache(maxsize=32)(fingerprints.fingerprint)
_full_fingerprint = lru_cache(maxsize=32)(fingerprints.full_fingerprint)


class Layout:
    """Made by `bellyful.rl.layout`."""

    def __init__(self, game: GameSetup, history: int = 0) -> None:
        if not isinstance(game, GameSetup):
            raise BellyfulError(f"A layout is of a game from bellyful.load, not of {game!r}.")
        length = whole_number(history)
        if length is None or not 0 <= length <= LONGEST:
            raise BellyfulError(
                f"history is how many events to observe, from 0 to {LONGEST}, not {history!r}."
            )
        encoder = encoder_of(game)
        fields = [
            Field(each.name, each.start, tuple(each.shape), each.low, each.high, each.meaning)
            for each in encoder.fields
        ]
        self._game = game
        self._history = History(game, length, fields) if length else None
        self.version = encoder.version
        self.size = size_of(fields)
        self.actions = tuple(game.box.actions)
        self.kinds = tuple(card.name for card in game.box.kinds)
        self.prompts = tuple(game.box.prompts)
        self.events = () if self._history is None else self._history.events
        self.fields = tuple(fields)
        self._extras = (*self.events, *(field[:-1] for field in fields[len(encoder.fields) :]))

    @property
    def fingerprint(self) -> str:
        """The same for two layouts only if a model of one can read the other. It ignores what the cards do."""
        return _fingerprint(self._game, self._extras)

    @property
    def full_fingerprint(self) -> str:
        """Also changes with the pack's values and settings, the variants, and the version of the rules."""
        return _full_fingerprint(self._game, self._extras)

    @property
    def state_fields(self) -> tuple[Field, ...]:
        """Those of an environment's `state()`: an observation's, and then the secret ones."""
        return self._secrets.fields

    def observe(self, match: Match, seat: int) -> dict[str, Bytes]:
        """The seat's `observation` and `action_mask`, as the environments give them."""
        if not isinstance(match, Match):
            raise BellyfulError("Only a match in play can be observed, not a record that opened read-only.")
        if match.game is not self._game and _fingerprint(match.game, self._extras) != self.fingerprint:
            raise BellyfulError(f"This layout is of {self._game}, and does not fit a match of {match.game}.")
        if seat not in range(match.game.players):
            raise BellyfulError(f"There is no seat {seat!r}. Choose from 0 to {match.game.players - 1}.")
        mask = np.zeros(len(self.actions), np.int8)
        if question := match.position.question_for(int(seat)):
            mask[question.options] = 1
        observation = encoder_of(match.game).of_match(match, int(seat))
        if self._history is not None:
            observation.extend(bytes(self.size - len(observation)))
            self._history.write(match.events, int(seat), observation, 0, {})
        return {"observation": np.frombuffer(observation, INT8), "action_mask": mask}

    def split(self, observation: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """An observation or a state, or a batch of either, as an array for each field."""
        batch, size = observation.shape[:-1], observation.shape[-1:]
        if size != (self.size,) and size != (self._secrets.size,):
            raise BellyfulError(
                f"An observation has {self.size} entries and a state {self._secrets.size}, "
                f"not the shape {observation.shape}."
            )
        return {
            name: observation[..., start : start + prod(shape)].reshape(batch + shape)
            for name, start, shape, *_ in (self.fields if size == (self.size,) else self.state_fields)
        }

    @cached_property
    def _secrets(self) -> Secrets:
        return Secrets(self._game, self.fields)

    def _plays_like(self, game: GameSetup) -> bool:
        return game is self._game or _full_fingerprint(game, self._extras) == self.full_fingerprint
