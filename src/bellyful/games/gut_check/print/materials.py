"""Gut Check on paper: its cards, the middle, and a gut for each player."""

from typing import Any

from bellyful.kit import Json, mark, pack_text, tr, trn
from bellyful.kit.drawing import (
    LONG,
    ROW,
    SEATS,
    SHORT,
    TOP,
    WHITE,
    Badge,
    Batch,
    Face,
    Game,
    Mark,
    Materials,
    Picture,
    Piece,
    Rect,
    Slot,
    Text,
    back,
    card,
    fact_of,
    mat,
    shade,
    slots,
    tint,
    token,
    track,
    width_for,
)

_FELT, _GREEN, _RED = "#2f5f8f", "#1d7f45", "#c22b3d"
_COLOURS = {"microbe": "#ffa64d", "event": "#ff9ec4", "infection": "#ffe05c", "checkup": "#4fd6c8"}
_RIBBONS = {
    "microbe": mark("Microbe"),
    "beneficial": mark("Beneficial"),
    "opportunistic": mark("Opportunistic"),
    "pathogen": mark("Pathogen"),
    "event": mark("Event"),
    "infection": mark("Infection"),
    "checkup": mark("Checkup"),
    "plasmid": mark("Plasmid"),
}
_ZONES = [
    (mark("Beneficial Zone"), mark("Gain the green numbers at each Checkup"), "health-increase", _GREEN),
    (mark("Pathogen Zone"), mark("Lose the red numbers at each Checkup"), "biohazard", _RED),
    (mark("Infection Zone"), mark("Lose the red numbers until each is cured"), "thermometer", "#b08900"),
]
_TRACK, _SPACE = 40, 12.2


def materials(game: Game) -> Materials:
    catalog = game.catalog()
    settings = catalog["settings"]
    drugs = {drug["plasmid"]: drug["colour"] for drug in catalog["antibiotics"]}
    # Checkups hide in the deck, so only the plasmids have a back of their own.
    usual, plasmid = back(tr("Gut Check"), "stethoscope", _FELT), back(tr("Plasmid"), "plasmid", "#6b3fa0")
    deck: list[Piece] = []
    plasmids: list[Piece] = []
    for name, entry in catalog["cards"].items():
        face = _face(entry, drugs.get(name) or _COLOURS[entry["type"]])
        pile, reverse = (plasmids, plasmid) if name in drugs else (deck, usual)
        pile += [card(name, face, reverse)] * entry["copies"]
    colours = SEATS[: game.spec.max_players]
    laps = settings["starting_health"] // _TRACK + 2
    markers = [token(tr("Health"), colour, "hearts", size=11) for colour in colours]
    markers += [
        token(tr("Lap"), colour, text=f"+{_TRACK}", size=11) for colour in colours for _ in range(laps)
    ]
    batches = [
        Batch(tr("Cards"), deck, is_deck=True),
        Batch(tr("Plasmids"), plasmids, is_deck=True),
        Batch(tr("Guts"), [_gut(settings, colour) for colour in colours]),
        Batch(tr("The board"), [_board(settings)]),
        Batch(tr("Health markers"), markers),
    ]
    note = tr("Take a +{lap} marker each time your health passes the end of its track.", lap=_TRACK)
    return Materials(batches, _FELT, note)


def _face(entry: Json, colour: str) -> Face:
    green, red = entry["green"], entry["red"]
    kind = entry.get("class") or entry["type"]
    return Face(
        entry["title"],
        entry["art"],
        entry["text"],
        colour,
        ribbon=" · ".join(filter(None, [tr(_RIBBONS[kind]), entry.get("disease")])),
        dark=kind == "pathogen",
        left=() if green is None else (Badge(f"+{green}", fill=_GREEN, colour=WHITE),),
        right=() if red is None else (Badge(f"\u2212{red}", fill=_RED, colour=WHITE, points=10),),
        fact=fact_of(entry, 0),
        stand_in=entry["source"] == "stand-in",
    )


def print_only_face(pack: Any, sheet: str, row: Any) -> Face:
    cells, kind = dict(row), sheet.removesuffix("s")
    entry = cells | {
        "title": row.name,
        "text": "",
        "type": kind,
        "class": cells.get("type"),
        "disease": pack_text(cells.get("disease", "")),
        "green": cells.get("green") or None,
        "red": cells.get("red") or None,
        "facts": [pack_text(row.science)],
    }
    return _face(entry, cells.get("colour") or _COLOURS[kind])


def _board(settings: Json) -> Piece:
    width = width_for(settings["middle_size"])
    piles = [
        Slot(tr("Deck"), "card-draw", _FELT, tr("Shuffle the Checkups in after the deal")),
        Slot(tr("Plasmids"), "plasmid", "#6b3fa0", tr("Face up")),
        Slot(tr("Discards"), "card-discard", _FELT, tr("Checkups go on a pile of their own")),
    ]
    middle = Slot(
        tr("The middle"), "card-exchange", _COLOURS["event"], tr("Face up. Exchange with it once a turn")
    )
    marks = [*slots(width, TOP, [middle] * settings["middle_size"]), *slots(width, TOP + ROW, piles)]
    return mat(tr("Gut Check"), width, TOP + 2 * ROW, _COLOURS["checkup"], marks)


def _gut(settings: Json, colour: str) -> Piece:
    turn = trn(
        "Play any cards, but only {count} Microbe. Exchange once if you like. Then draw up to {hand}.",
        "Play any cards, but only {count} Microbes. Exchange once if you like. Then draw up to {hand}.",
        settings["microbes_per_turn"],
        hand=settings["hand_size"],
    )
    track_top = SHORT - 2 * _SPACE - 4
    marks: list[Mark] = []
    width = (LONG - 4) / len(_ZONES)
    for index, (name, note, icon, zone_colour) in enumerate(_ZONES):
        x = 4 + index * width
        marks += [
            Rect(
                x,
                TOP + 4,
                width - 4,
                track_top - TOP - 15,
                5,
                fill=tint(zone_colour, 0.12),
                stroke=zone_colour,
            ),
            Text(
                x + 3, TOP + 7, width - 10, 10, tr(name), 20, style="display", colour=shade(zone_colour, 0.8)
            ),
            Text(x + 3, TOP + 17, width - 10, 6, tr(note), 9.5),
            Picture(x + width / 2 - 22, TOP + 50, 40, icon, tint(zone_colour, 0.4)),
        ]
    marks += [
        Text(6, track_top - 9, 40, 8, tr("Health"), 16, style="display", align="left"),
        Text(50, track_top - 9, LONG - 56, 8, turn, 10.5, align="right"),
        *track(
            5, track_top, range(_TRACK), _TRACK // 2, _SPACE, colour, settings["starting_health"] % _TRACK
        ),
    ]
    return mat(tr("Your gut"), LONG, SHORT, colour, marks)
