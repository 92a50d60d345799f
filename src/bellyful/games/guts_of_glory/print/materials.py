"""Guts of Glory on paper: its cards, the board, the mouths and the chews."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bellyful.games.guts_of_glory.text.cards import lead_of, line_of
from bellyful.kit import Json, tr, trc, trn
from bellyful.kit.drawing import (
    GOLD,
    INK,
    ROW,
    SEATS,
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
    mat,
    slots,
    standee,
    token,
    track,
    width_for,
)

_FELT, _FOOD, _CONDIMENT, _GLORY = "#45408c", "#4fb0ff", "#6fd24a", "#d9363e"
_CHEWS = 48
_SPACE = 18


def materials(game: Game) -> Materials:
    catalog = game.catalog()
    settings, entries = catalog["settings"], catalog["cards"]
    reverse = back(tr("Guts of Glory"), "fork", "#e0762b")
    cards = [
        card(name, _face(entry, copy), reverse)
        for name, entry in entries.items()
        for copy in range(entry["copies"])
    ]
    title, text = tr("Glory"), tr("The card on top of this is worth 1 more Glory.")
    bonus = Face(title, "glory", text, _GLORY, ribbon=tr("+1 Glory"))
    glory = [card(title, bonus, back(title, "glory", _GLORY))] * settings["glory_cards"]
    seats = list(enumerate(SEATS[: game.spec.max_players], 1))
    markers = [
        *(
            standee(tr("Pawn"), colour, 16, 16, [Text(0, 1, 16, 14, str(seat), 30, style="display")])
            for seat, colour in seats
        ),
        standee(tr("The Fork"), "#d7d2e8", 16, 16, [Picture(1.5, 1.5, 13, "fork")]),
        *[token(trc("token", "Chew"), "#ff9db4", "front-teeth", size=14)] * _CHEWS,
    ]
    batches = [
        Batch(tr("Foods and Condiments"), cards, is_deck=True),
        Batch(tr("Glory cards"), glory, is_deck=True),
        Batch(tr("The board"), [_board(settings)]),
        Batch(tr("Mouths"), [_mouth(settings, *seat) for seat in seats]),
        Batch(tr("Pawns, the Fork and chews"), markers),
    ]
    decks = "; ".join(
        tr(
            "{foods} and {condiments} for {players} players",
            foods=trn("{count} Food", "{count} Foods", row.foods),
            condiments=trn("{count} Condiment", "{count} Condiments", row.condiments),
            players=row.players,
        )
        for row in game.pack.decks
    )
    advice = tr("Fold the pawns on their dashed lines. A game's deck has {decks}.", decks=decks)
    return Materials(batches, _FELT, advice)


def _face(entry: Json, copy: int) -> Face:
    is_food = entry["type"] == "food"
    ribbon = [tr("Food") if is_food else tr("Condiment")]
    if copy < entry["starter"]:
        ribbon.append(tr("Starter Deck"))
    return Face(
        entry["title"],
        entry["art"],
        "\n".join(map(line_of, entry["powers"])),
        _FOOD if is_food else _CONDIMENT,
        ribbon=" · ".join(ribbon),
        left=(Badge(str(entry["toughness"]), fill=WHITE, caption=tr("Toughness")),),
        right=(Badge(str(entry["glory"]), fill=GOLD, caption=tr("Glory"), points=12),) if is_food else (),
        leads=tuple(map(lead_of, entry["powers"])),
        stand_in=entry["source"] == "stand-in",
    )


def print_only_face(pack: Any, sheet: str, row: Any) -> Face:
    face = _face(dict(row) | {"title": row.name, "type": row.type or "food", "powers": [], "starter": 0}, 0)
    if row.type is None:
        face = replace(face, colour=Face.colour, ribbon="", right=face.right if row.glory else ())
    return replace(face, left=()) if row.toughness is None else face


def _board(settings: Json) -> Piece:
    width = width_for(settings["plate_size"])
    piles = [
        Slot(tr("Deck"), "card-draw", _FELT, tr("Face down")),
        Slot(tr("Glory"), "glory", _GLORY, tr("One goes under each card that is spewed")),
        Slot(tr("Discards"), "card-discard", _FELT, tr("Face up")),
    ]
    across = int((width - 8) // _SPACE)
    scores = range(math.ceil((settings["glory_to_win"] + 3) / across) * across)
    top = TOP + 2 * ROW
    marks = [
        *slots(width, TOP, [Slot(tr("The plate"), "fork", _FELT)] * settings["plate_size"]),
        *slots(width, TOP + ROW, piles),
        Text(
            4,
            top,
            width - 8,
            8,
            tr("End your turn with {glory} Glory to win", glory=settings["glory_to_win"]),
            15,
            style="display",
        ),
        *track(
            (width - across * _SPACE) / 2, top + 9, scores, across, _SPACE, GOLD, settings["glory_to_win"]
        ),
    ]
    return mat(tr("Guts of Glory"), width, top + 14 + len(scores) // across * _SPACE, "#ffb938", marks)


def _mouth(settings: Json, seat: int, colour: str) -> Piece:
    width = width_for(max(settings["teeth_slots"], settings["tongue_slots"]))
    turn = [
        tr("Fill the plate to {cards}.", cards=settings["plate_size"]),
        tr("Feed one card from it. With no room, spew to the left."),
        trn("Froth to take {count} chew.", "Froth to take {count} chews.", settings["froth"]),
        tr("Chew: put at most one on each card."),
    ]
    phases = (
        trc("bold start of a phase's line", "Fill"),
        trc("bold start of a phase's line", "Feed"),
        trc("bold start of a phase's line", "Froth"),
        trc("bold start of a phase's line", "Chew:"),
    )
    bottom = TOP + 2 * ROW + 10
    marks = [
        *_jaws(width, bottom),
        *slots(width, TOP + 8, [Slot(tr("Teeth"), "tooth", _FOOD, tr("A Food"))] * settings["teeth_slots"]),
        *slots(
            width,
            TOP + ROW + 6,
            [Slot(tr("Tongue"), "tongue", _CONDIMENT, tr("A Condiment"))] * settings["tongue_slots"],
        ),
        Text(8, bottom + 2, width - 16, 26, "\n".join(turn), 11, leads=phases),
    ]
    return mat(tr("Mouth {number}", number=seat), width, bottom + 30, colour, marks)


def _jaws(width: float, bottom: float) -> Iterator[Mark]:
    yield Rect(-1, TOP, width + 2, bottom - TOP, fill="#b8405e", ornament=True)
    yield Rect(0.5, TOP + ROW + 7, width - 1, ROW + 3, 12, fill="#ff8fa8", ornament=True)
    yield Rect(-1, bottom - 2, width + 2, 2, fill="#ff8fa8", ornament=True)
    count = round(width / 19)
    for tooth in range(count):
        yield Rect(tooth * width / count, TOP, width / count, 10, 3.5, fill=WHITE, stroke=INK)
