"""The materials of a game that does not draw its own: the cards of its catalog."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bellyful.drawing.cards import Badge, Face, back, card, fact_of
from bellyful.drawing.pieces import Batch, Materials
from bellyful.engine.play.game import Game
from bellyful.language.messages import tr
from bellyful.language.zones import table_word

EMBLEM = "card-random"
_COLOUR = "#b8384f"


def materials(game: Game) -> Materials:
    reverse = back(tr(game.spec.title), EMBLEM, _COLOUR)
    cards = [
        card(name, _face(entry, copy), reverse)
        for name, entry in game.catalog()["cards"].items()
        for copy in range(entry["copies"])
    ]
    return Materials([Batch(tr("Cards"), cards, is_deck=True)], _COLOUR)


def _face(entry: Mapping[str, Any], copy: int) -> Face:
    numbers = [Badge(each["text"], caption=each["caption"]) for each in entry.get("number_badges", [])]
    colour = str(entry.get("colour"))
    return Face(
        entry["title"],
        entry["art"],
        entry["text"],
        colour if re.fullmatch("#[0-9a-fA-F]{6}", colour) else Face.colour,  # the page takes any of CSS's
        ribbon=table_word(entry["type"]).capitalize(),
        left=tuple(numbers[::2]),
        right=tuple(numbers[1::2]),
        fact=fact_of(entry, copy),
        stand_in=entry["source"] == "stand-in",
        flavour=entry.get("flavour_text", ""),
    )


def print_only_face(entry: Mapping[str, Any], copy: int) -> Face:
    style: dict[str, Any] = {key: entry[key] for key in ("dark", "ribbon", "icon") if key in entry}
    style |= {key: tuple(Badge(**each) for each in entry[key]) for key in ("left", "right") if key in entry}
    return replace(_face(entry, copy), **style)
