"""Ratings are measured against these bots, and links are checked against their moves, so their play is fixed."""

import zlib

import pytest

import bellyful
from tests.engine.reviewing import played

MOVES = {"random": 150, "heuristic": 150, "search:6": 25}
CHECKSUMS = {
    "gutsy": (2080657332, 6793587, 721649879),
    "gut-check": (177115945, 506779013, 2540234131),
    "guts-of-glory": (1438368216, 4244638052, 630814950),
    "grunt-growl-tear": (3056099879, 3808399969, 1547034007),
    "grunt-growl-tear first-edition": (3643145961, 2957774233, 2298597747),
    "food-fight": (2181475874, 3972666743, 2806010010),
}


@pytest.mark.parametrize("game", CHECKSUMS)
def test_the_baselines_moves_are_fixed(game):
    game_id, _, edition = game.partition(" ")
    loaded = bellyful.load(game_id, players=3, pack=edition or None)
    matches = [played(loaded, [bellyful.bot(name, seed=1)] * 3, 1, moves) for name, moves in MOVES.items()]
    assert tuple(zlib.crc32(repr(match.moves).encode()) for match in matches) == CHECKSUMS[game]
