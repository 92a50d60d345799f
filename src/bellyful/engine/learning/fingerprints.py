"""Short digests to keep beside a trained model or a data set, which tell whether it suits a game."""

from __future__ import annotations

import json
from collections.abc import Sequence
from hashlib import sha256

from bellyful.engine.learning.observation import encoder_of
from bellyful.engine.play.setup import GameSetup


def fingerprint(game: GameSetup, extras: Sequence[object] = ()) -> str:
    """Of the actions and the observation's fields. `extras` describe whatever is added to the observation."""
    encoder = encoder_of(game)
    fields = [[each.name, each.start, each.shape, each.low, each.high] for each in encoder.fields]
    return _digest([game.id, encoder.version, game.box.actions, game.box.prompts, fields, *extras])


def full_fingerprint(game: GameSetup, extras: Sequence[object] = ()) -> str:
    """Of those, and of how the game plays: its rules' version, its variants and its pack's values."""
    variants = [each.id for each in game.spec.offered_variants if each.id in game.variants]
    values = None if game.pack is None else game.pack.values_in_play()
    return _digest([fingerprint(game, extras), game.spec.rules_version, sorted(variants), values])


def _digest(described: object) -> str:
    return sha256(json.dumps(described, sort_keys=True).encode()).hexdigest()[:16]
