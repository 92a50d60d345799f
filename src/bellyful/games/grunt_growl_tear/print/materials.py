"""Grunt, Growl, and Tear on paper. Its playing cards are ordinary ones, so they are not printed."""

from typing import Any

from bellyful.games.grunt_growl_tear.print import maps, monsters
from bellyful.kit import mark, tr
from bellyful.kit.drawing import GOLD, SEATS, Batch, Face, Game, Materials, token

_FELT = "#5a3a6e"
_POWER_EACH = 15
_ADVICE = mark(
    "Give each player an ordinary deck of 52 playing cards. Lay a Monster's limb cards around its sheet, and turn "
    "one over when it is attached again. A limb's marker shows where it lies on the map. Butt the parts of a large "
    "map together."
)


def materials(game: Game) -> Materials:
    cards = game.catalog()["cards"]
    torsos = [entry for entry in cards.values() if entry["type"] == "torso"]
    limbs = [entry for entry in cards.values() if "monster" in entry]
    colour_of = {torso["name"]: _colour(index) for index, torso in enumerate(torsos)}
    seats = SEATS[: game.spec.max_players]
    markers = [
        *(
            maps.pawn(torso["name"], monsters.figure(torso, cards), colour_of[torso["name"]])
            for torso in torsos
        ),
        *maps.objects(game.pack),
        *(maps.limb_marker(limb, colour_of[limb["monster"]]) for limb in limbs),
        *(token("Initiative", "#e3d7c3", text=str(place), size=19) for place in range(1, len(seats) + 1)),
        *[token("Power", GOLD, "power-lightning", size=14)] * _POWER_EACH * len(seats),
        *(token("Tracking", colour, "targeting", size=8) for colour in seats for _ in monsters.TRACKS),
    ]
    batches = [
        Batch(
            tr("Limbs"),
            [monsters.limb_card(limb, cards, colour_of[limb["monster"]]) for limb in limbs],
            is_deck=True,
        ),
        Batch(
            tr("Monsters"), [monsters.torso_mat(torso, cards, colour_of[torso["name"]]) for torso in torsos]
        ),
        Batch(tr("Monitors"), [monsters.monitor(torsos, cards, colour) for colour in seats]),
        Batch(tr("Maps"), [maps.board(game.pack, row) for row in game.pack.maps]),
        Batch(tr("Pawns, objects, markers and tokens"), markers),
    ]
    return Materials(batches, _FELT, tr(_ADVICE))


def print_only_face(pack: Any, sheet: str, row: Any) -> Face:
    names = [each.name for each in pack.monsters]
    owner = getattr(row, "monster", "")
    return monsters.print_only_face(row, _colour(names.index(owner)) if owner in names else Face.colour)


def _colour(monster: int) -> str:
    return SEATS[monster % len(SEATS)]
