"""Marks as the plain data that the Typst template draws. Text only ever reaches Typst as data."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from bellyful import art
from bellyful.drawing.pieces import Side
from bellyful.drawing.shapes import Collage, Group, Mark, Picture, Text
from bellyful.printing import low_ink, own_pictures

Json = dict[str, Any]

# These scripts break a line between any two letters.
_WORD = re.compile(r"[^\s\u2e80-\ud7ff\uf900-\ufaff\uff00-\uffef]+")


def printable(text: str) -> str:
    """Accents joined to their letters, as the fonts have them, and no control codes."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", unicodedata.normalize("NFC", text))


class Drawings:
    """Each distinct side and picture once, however many copies are printed."""

    def __init__(self, game_id: str, thin: bool, own: Mapping[str, str] | None = None) -> None:
        self.sides: list[list[Json]] = []
        self.pictures: dict[str, int] = {}
        self.names: list[str] = []
        """Of the piece that each side belongs to."""
        self.texts: dict[str, set[str]] = defaultdict(set)
        self.missing_art: dict[str, set[str]] = defaultdict(set)
        self.art: set[str] = set()
        """The name of every drawing and icon that is drawn."""
        self._game_id = game_id
        self._thin = thin
        self._own = own or {}
        self._own_drawn: dict[str, str] = {}
        own_pictures.require_printable(self._own)
        self._numbers: dict[Side, int] = {}

    def number(self, name: str, side: Side) -> int:
        if side not in self._numbers:
            self._numbers[side] = len(self.sides)
            self.names.append(name)
            self.sides.append(self._marks(name, low_ink.thinned(side) if self._thin else side))
        return self._numbers[side]

    def _marks(self, name: str, marks: tuple[Mark, ...]) -> list[Json]:
        return [data for mark in marks if (data := self._mark(name, mark))]

    def _mark(self, name: str, mark: Mark) -> Json | None:
        if isinstance(mark, Group):
            return vars(mark) | {"kind": "group", "marks": self._marks(name, mark.marks)}
        if isinstance(mark, Text):
            return self._text(name, mark) if mark.text.strip() else None
        if isinstance(mark, Picture):
            svg = self._svg(name, mark.art, mark.size).replace("currentColor", mark.colour)
            return self._picture(mark, svg) if svg else None
        if isinstance(mark, Collage):
            layers = "".join(
                f'<g transform="{transform}">{_sized(self._svg(name, layer, mark.size))}</g>'
                for layer, transform in mark.layers
            )
            view_box = f"0 0 {mark.canvas} {mark.canvas}"
            return self._picture(
                mark, f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{layers}</svg>'
            )
        return asdict(mark) | {"kind": type(mark).__name__.lower()}

    def _text(self, name: str, mark: Text) -> Json:
        text = printable(mark.text).strip()
        self.texts[name].add(text)
        lines = []
        for line in filter(str.strip, text.split("\n")):
            lead = next((lead for lead in mark.leads if line.startswith(lead)), "")
            lines.append([lead, line.removeprefix(lead)])
        longest = sorted(_WORD.findall(text), key=len)[-3:]
        return vars(mark) | {"kind": "text", "text": None, "lines": lines, "longest": longest}

    def _svg(self, name: str, picture: str, size: float) -> str:
        if picture in self._own:
            if picture not in self._own_drawn:
                self._own_drawn[picture] = own_pictures.drawing(picture, self._own[picture], self._thin)
            return self._own_drawn[picture]
        svg = art.svg(self._game_id, picture) if picture else ""
        if svg is None:
            self.missing_art[name].add(picture)
        else:
            self.art.add(picture)
        return low_ink.thinned_svg(svg or "", size) if self._thin else svg or ""

    def _picture(self, mark: Picture | Collage, svg: str) -> Json:
        number = self.pictures.setdefault(svg, len(self.pictures))
        return {"kind": "picture", "x": mark.x, "y": mark.y, "size": mark.size, "picture": number}


def _sized(svg: str) -> str:
    """A drawing as an element 100 by 100 inside another."""

    def resize(tag: re.Match[str]) -> str:
        return '<svg width="100" height="100"' + re.sub(r'\s(width|height)="[^"]*"', "", tag[1])

    return re.sub(r"^.*?<svg([^>]*>)", resize, svg, count=1, flags=re.DOTALL)
