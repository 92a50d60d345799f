"""The Monsters on paper: a mat for each, a card for each limb, and the Monitors."""

import math
from dataclasses import replace
from typing import Any

from bellyful.games.grunt_growl_tear.text.cards import stats_text
from bellyful.games.grunt_growl_tear.text.figure import FIGURE
from bellyful.games.grunt_growl_tear.text.names import ATTRIBUTE_NAMES
from bellyful.kit import Json, mark, pack_text, sentence, tr
from bellyful.kit.drawing import (
    PAPER,
    SHORT,
    SOFT_INK,
    TOP,
    Badge,
    Collage,
    Face,
    Mark,
    Piece,
    Rect,
    Text,
    badge,
    card,
    mat,
    track,
)

Layers = tuple[tuple[str, str], ...]

TRACKS = [mark("Pool"), *ATTRIBUTE_NAMES.values()]
_COLOURS = dict(zip(TRACKS, ["#ff8f8f", "#ff8f8f", "#ffb15c", "#8fcbff", "#9be58a"], strict=True))
_LIMB_TYPES = {"arm": mark("Arm"), "leg": mark("Leg"), "head": mark("Head"), "tail": mark("Tail")}
_HALF_PAGE = 126
_ACROSS, _SPACE = 18, 9.0
_ROOM_TO_GROW = 8


def figure(torso: Json, cards: Json) -> Layers:
    """The Monster as it starts."""
    limbs = [(cards[spot["limb"]]["art"], spot["transforms"][spot["type"]]) for spot in torso["spots"]]
    corner = (FIGURE - 100) / 2
    return *limbs, (torso["art"], f"translate({corner} {corner})")


def _badges(stats: list[int]) -> list[Badge]:
    named = zip(ATTRIBUTE_NAMES.values(), stats, strict=True)
    return [Badge(str(stat), fill=_COLOURS[name], caption=tr(name)) for name, stat in named if stat]


def limb_card(limb: Json, cards: Json, colour: str) -> Piece:
    badges = _badges(limb["stats"])
    lead = tr("Attach:")
    price = tr(
        "{cost} Power, or {matching_cost} on a spot of its type.",
        cost=limb["cost"],
        matching_cost=limb["matching_cost"],
    )
    if limb["cost"] == limb["matching_cost"]:
        price = tr("{cost} Power", cost=limb["cost"])
    face = Face(
        limb["title"],
        limb["art"],
        f"{limb['text']}\n{lead} {price}",
        colour,
        ribbon=f"{tr(_LIMB_TYPES[limb['type']])} · {cards[limb['monster']]['title']}",
        left=tuple(badges[::2]),
        right=tuple(badges[1::2]),
        leads=(lead,),
        stand_in=limb["source"] == "stand-in",
    )
    warning = tr("If it comes off again, it is gone.")
    again = replace(face, dark=True, ribbon=tr("Reattached"), text=f"{limb['text']}\n{warning}")
    return card(limb["name"], face, card(limb["name"], again, ()).front)


def print_only_face(row: Any, colour: str) -> Face:
    """A limb's or a Monster's. The rules work out a limb's price, so its text must say that."""
    cells = dict(row)
    badges = _badges([row.health, row.strength, row.smarts, row.speed])
    kind = tr(_LIMB_TYPES[row.type]) if cells.get("type") else sentence(pack_text(cells.get("role", "")))
    return Face(
        row.name,
        f"plain-{cells.get('type', 'torso') or 'arm'}",
        colour=colour,
        ribbon=" · ".join(filter(None, [kind, pack_text(cells.get("monster", ""))])),
        left=tuple(badges[::2]),
        right=tuple(badges[1::2]),
    )


def torso_mat(torso: Json, cards: Json, colour: str) -> Piece:
    left, width = 108, SHORT - 108 - 5
    lines = [(tr("Bare torso:"), f"{stats_text(torso['stats'])}. {torso['ability']}")]
    lines += [(f"{tr(_LIMB_TYPES[spot['type']])}:", cards[spot["limb"]]["title"]) for spot in torso["spots"]]
    flavour = torso.get("flavour_text", "")
    size = 90 if flavour else 104
    marks: list[Mark] = [
        Collage(54 - size / 2, TOP + 3, size, FIGURE, figure(torso, cards)),
        Text(6, TOP + 3 + size, 96, 12, flavour, 9, style="italic", colour=SOFT_INK),
        Rect(left, TOP + 5, width, _HALF_PAGE - TOP - 10, 4, fill=PAPER, stroke=SOFT_INK),
        Text(left + 3, TOP + 7, width - 6, 8, sentence(torso["role"]), 16, style="display"),
        Text(left + 4, TOP + 15, width - 8, 13, torso["blurb"], 9, style="italic"),
        Text(left + 3, TOP + 29, width - 6, 5, tr("Starts with"), 9, style="bold"),
        _list(left + 5, TOP + 52, width - 10, _HALF_PAGE - TOP - 60, lines, 11),
        Text(
            4,
            _HALF_PAGE - 7,
            30,
            4,
            tr("stand-in") if torso["source"] == "stand-in" else "",
            7,
            style="italic",
            align="left",
        ),
    ]
    for index, total in enumerate(_badges(torso["totals"])):
        marks += badge(left + width * (index + 1) / 5, TOP + 41, total)
    return mat(torso["title"], SHORT, _HALF_PAGE, colour, marks)


def monitor(torsos: list[Json], cards: Json, colour: str) -> Piece:
    """Each track has room for the best Monster to grow."""
    marks: list[Mark] = []
    top = TOP + 3
    for index, name in enumerate(TRACKS):
        highest = max(torso["totals"][max(index - 1, 0)] for torso in torsos) + _ROOM_TO_GROW
        rows = math.ceil(highest / _ACROSS)
        marks.append(Text(3, top, 20, _SPACE, tr(name), 12, style="display", align="left"))
        marks += track(24, top, range(1, rows * _ACROSS + 1), _ACROSS, _SPACE, _COLOURS[name])
        top += rows * _SPACE + 1.5
    royals = [(f"{entry['title']}:", entry["text"]) for entry in cards.values() if entry.get("damage")]
    marks.append(_list(24, top + 1, SHORT - 30, 17, royals, 9))
    return mat(tr("Monster Monitor"), SHORT, top + 21, colour, marks)


def _list(x: float, y: float, width: float, height: float, lines: list[tuple[str, str]], size: float) -> Text:
    """Each line has a bold lead."""
    text = "\n".join(f"{lead} {line}" for lead, line in lines)
    return Text(x, y, width, height, text, size, align="left", leads=tuple(lead for lead, _ in lines))
