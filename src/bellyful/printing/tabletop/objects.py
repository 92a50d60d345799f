"""Tabletop Simulator's save format, as https://kb.tabletopsimulator.com/custom-content/save-file-format/ gives it."""

from dataclasses import dataclass
from itertools import count
from typing import Any

from bellyful.drawing.cards import CARD_HEIGHT

Json = dict[str, Any]

# The knowledge base gives no sizes. These are what makers of mods report, in the table's units at a scale of 1.
_CARD_LENGTH, _TILE_DEPTH = 3.06, 2.0
_UNITS_IN_A_MM = _CARD_LENGTH / CARD_HEIGHT
_NOTECARD = (150.0, 100.0)
_ROW_WIDTH, _GAP, _HEIGHT = 44.0, 0.4, 1.5
_UPRIGHT = 180.0


@dataclass(frozen=True)
class Thing:
    """An object, and the millimetres that it takes up."""

    state: Json
    width: float
    height: float


def custom_deck(faces: str, backs: str, across: int, down: int, unique_backs: bool) -> Json:
    return {
        "FaceURL": faces,
        "BackURL": backs,
        "NumWidth": across,
        "NumHeight": down,
        "BackIsHidden": not unique_backs,
        "UniqueBack": unique_backs,
    }


def card(name: str, sheet_number: int, sheet: Json, place: int, height: float) -> Json:
    return _object("Card", name, height / CARD_HEIGHT) | {
        "CardID": sheet_number * 100 + place,
        "CustomDeck": {str(sheet_number): sheet},
        "SidewaysCard": False,
        "HideWhenFaceDown": True,
        "Hands": True,
    }


def deck(name: str, cards: list[Json], width: float, height: float, face_down: bool) -> Thing:
    """The format has no deck of one: that is a card."""
    state = cards[0]
    if len(cards) > 1:
        state = _object("DeckCustom", name, height / CARD_HEIGHT) | {
            "DeckIDs": [each["CardID"] for each in cards],
            "CustomDeck": {number: sheet for each in cards for number, sheet in each["CustomDeck"].items()},
            "ContainedObjects": cards,
            "SidewaysCard": False,
            "HideWhenFaceDown": True,
            "Hands": False,
        }
    state["Transform"]["rotZ"] = 180.0 if face_down else 0.0
    return Thing(state, width, height)


def lies_turned(width: float, height: float) -> bool:
    """Reports differ on whether a tile's scale sets its depth or its shorter side. A wide picture suits both.

    So an upright piece's picture is turned to the left, and its tile to the right.
    """
    return height > width


def tile(name: str, top: str, bottom: str, width: float, height: float) -> Thing:
    state = _object("Custom_Tile", name, min(width, height) * _UNITS_IN_A_MM / _TILE_DEPTH)
    state["CustomImage"] = {
        "ImageURL": top,
        "ImageSecondaryURL": bottom,
        "WidthScale": 0.0,
        "CustomTile": {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True},
    }
    if lies_turned(width, height):
        state["Transform"]["rotY"] += 90
    return Thing(state, width, height)


def notecard(title: str, text: str) -> Thing:
    return Thing(_object("Notecard", title, 1.0) | {"Description": text}, *_NOTECARD)


def saved_object(title: str, things: list[Thing]) -> Json:
    _lay_out(things)
    numbers = count(1)
    for thing in things:
        for state in (thing.state, *thing.state.get("ContainedObjects", ())):
            state["GUID"] = f"{0xB00000 + next(numbers):06x}"
    blank = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "Rules", "LuaScript", "XmlUI"), "")
    return {"SaveName": title, **blank, "ObjectStates": [thing.state for thing in things]}


def _object(kind: str, name: str, scale: float) -> Json:
    scale = round(scale, 4)
    return {
        "Name": kind,
        "Nickname": name,
        "Description": "",
        "Transform": {
            **{"posX": 0.0, "posY": _HEIGHT, "posZ": 0.0},
            **{"rotX": 0.0, "rotY": _UPRIGHT, "rotZ": 0.0},
            **{"scaleX": scale, "scaleY": 1.0, "scaleZ": scale},
        },
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        "Locked": False,
    }


def _lay_out(things: list[Thing]) -> None:
    """In rows about the middle of the table, with none on another."""
    centres = []
    x = top = right = bottom = 0.0
    for thing in things:
        width, height = thing.width * _UNITS_IN_A_MM + _GAP, thing.height * _UNITS_IN_A_MM + _GAP
        if x + width > _ROW_WIDTH:
            x, top = 0.0, bottom
        centres.append((x + width / 2, top + height / 2))
        x += width
        right, bottom = max(right, x), max(bottom, top + height)
    for thing, (across, down) in zip(things, centres, strict=True):
        thing.state["Transform"] |= {
            "posX": round(across - right / 2, 3),
            "posZ": round(bottom / 2 - down, 3),
        }
