"""One deck that serves any number of players, and a guide for each of them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bellyful.kit import tr, trn
from bellyful.kit.drawing import GOLD, Batch, Face, Game, Materials, back, card, guide

_FELT = "#b5352f"
_GUIDES = 6  # which fills the last sheet of the usual deck


def materials(game: Game) -> Materials:
    catalog: Mapping[str, Any] = game.catalog()
    duel: Mapping[str, Any] = Game(game.spec, game.pack, 2, game.variants).catalog()
    reverse = back(tr("Food Fight"), "splat", "#2f86c9")
    cards = []
    for name, entry in catalog["cards"].items():
        cards += [card(name, _face(entry, duel["cards"][name]["text"]), reverse)] * entry["copies"]
    turn = _turn(catalog["hit_limit"], duel["hit_limit"])
    guides = [guide(tr("Your turn"), turn, GOLD, back(tr("Skip a turn"), "splat", _FELT))] * _GUIDES
    return Materials(
        [Batch(tr("Cards"), cards, is_deck=True), Batch(tr("Player guides"), guides, is_deck=True)], _FELT
    )


def _face(entry: Mapping[str, Any], text_with_two: str) -> Face:
    stand_in = entry["source"] == "stand-in"
    face = Face(
        entry["title"],
        entry["art"],
        entry["text"],
        entry["colour"],
        ribbon=entry["ribbon"],
        stand_in=stand_in,
    )
    if text_with_two == face.text:
        return face
    lead = tr("Two players:")
    return replace(face, text=f"{face.text}\n{lead} {text_with_two}", leads=(lead,))


def print_only_face(pack: Any, sheet: str, row: Any) -> Face:
    return Face(row.name, colour=row.colour)


def _turn(hit_limit: int, with_two: int) -> dict[str, str]:
    if with_two == hit_limit:
        out = trn(
            "You are out at {count} hit. The last player in wins.",
            "You are out at {count} hits. The last player in wins.",
            hit_limit,
        )
    else:
        out = trn(
            "You are out at {count} hit, or {with_two} with two players. The last player in wins.",
            "You are out at {count} hits, or {with_two} with two players. The last player in wins.",
            hit_limit,
            with_two=with_two,
        )
    return {
        tr("Draw:"): tr("Take a card, and play it if you can. If you cannot, discard it."),
        tr("Food:"): tr("If it is not stopped, it stays in front of its target."),
        tr("Protection:"): tr("It works by itself, and is discarded when it is used up."),
        tr("Skipped?"): tr("Turn this card over until you have missed your turn."),
        tr("Out:"): out,
    }
