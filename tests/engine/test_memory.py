"""Compiled code is as safe as the source. `make test` runs these with Python's heap guarded."""

import importlib
import inspect
import subprocess
import sys

import pytest

import bellyful
from bellyful.kit import Card, Zone
from scripts import native

# Freeing a chain works down it, so that each clone's parts are freed at a different depth.
CHAIN_OF_CLONES = """
import sys
import bellyful

class Node:
    def __init__(self, match, parent):
        self.match, self.parent = match, parent

game = bellyful.load(sys.argv[1])
for seed in range(5):
    bot, node = bellyful.bot("random", seed=seed), Node(game.start(seed), None)
    for _ in range(300):
        if node.match.over:
            break
        node = Node(node.match.clone(), node)
        seat = node.match.asks[0].seat
        node.match.play(seat, bot.choose(node.match, seat))
"""
HAVE_GC = 1 << 14


@pytest.mark.parametrize("game_id", bellyful.games())
def test_a_long_chain_of_clones_is_freed_safely(game_id):
    done = subprocess.run([sys.executable, "-X", "dev", "-c", CHAIN_OF_CLONES, game_id], capture_output=True)
    assert done.returncode == 0, done.stderr[-2000:]


def test_every_compiled_class_has_the_collectors_header():
    """mypyc's destructors write to it, so `acyclic=True`, which drops it, corrupts memory."""
    names = [file.removesuffix(".py").replace("/", ".") for file in native.modules([])]
    classes = [
        found
        for module in map(importlib.import_module, names)
        for _, found in inspect.getmembers(module, inspect.isclass)
        if found.__module__ == module.__name__
    ]
    assert len(classes) > 50
    assert [each for each in classes if not each.__flags__ & HAVE_GC] == []


@pytest.mark.skipif(inspect.isfunction(Zone.size), reason="not compiled")
@pytest.mark.parametrize(("kind", "field"), [(Card, "kind"), (Zone, "cards")])
def test_no_card_or_zone_can_lack_a_field(kind, field):
    """scripts/c_hints.py drops mypyc's checks for that."""
    for make in (kind.__new__, object.__new__):
        with pytest.raises(TypeError):
            make(kind)
    with pytest.raises(AttributeError):
        delattr(Card(0, 0, "pie", None, 1) if kind is Card else Zone(0, "deck", 0, 0, 0, 0), field)
