"""The front and back of a card, as the page draws them."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bellyful.drawing.colours import INK, PAPER, SOFT_INK, WHITE, light, mix, shade, tint
from bellyful.drawing.pieces import Piece, Side
from bellyful.drawing.shapes import Mark, Picture, Polygon, Rect, Text, disc, group, star, sunburst
from bellyful.language.messages import tr

CARD_WIDTH, CARD_HEIGHT = 63.0, 88.0
"""Poker size, which fits standard sleeves."""
BORDER = 2.5
"""Left white, so that a cut or a back that is a little off does not show."""
WIDTH, HEIGHT = CARD_WIDTH - 2 * BORDER, CARD_HEIGHT - 2 * BORDER

_RADIUS = 4
_TITLE = 11.0
_RIBBON = 6.5
_BADGE = 10.0
_NIGHT = "#3a2244"


@dataclass(frozen=True)
class Badge:
    """A number or an icon in a corner of the picture. Its caption says what it is without the help of colour."""

    text: str = ""
    icon: str = ""
    fill: str = PAPER
    colour: str = INK
    caption: str = ""
    points: int = 0
    """Of a star; 0 is a disc."""


@dataclass(frozen=True)
class Face:
    title: str
    art: str = ""
    text: str = ""
    colour: str = "#ffd98a"
    dark: bool = False
    ribbon: str = ""
    icon: str = ""
    left: tuple[Badge, ...] = ()
    right: tuple[Badge, ...] = ()
    leads: tuple[str, ...] = ()
    """Words that are bold where they start a line of the text."""
    fact: str = ""
    stand_in: bool = False
    flavour: str = ""
    """Left blank, it is filled in from the row of the card's name."""


@dataclass(frozen=True)
class _Card(Piece):
    face: Face | None = field(default=None, compare=False, repr=False)


class Back(tuple[Mark, ...]):
    """A side that knows what it was drawn from, so that a pack can change one part of it."""

    title: str
    emblem: str
    colour: str


def card(name: str, face: Face, back: Side) -> Piece:
    return _Card(name, CARD_WIDTH, CARD_HEIGHT, framed(_face(face)), back, face)


def with_flavour(piece: Piece, flavour: str) -> Piece:
    """Only a front that is just as `card` drew it can be drawn again."""
    face = piece.face if isinstance(piece, _Card) else None
    if face is None or face.flavour or piece.front != framed(_face(face)):
        return piece
    return replace(piece, front=framed(_face(replace(face, flavour=flavour))))


def framed(marks: Iterator[Mark] | list[Mark]) -> Side:
    """One side of a card, from marks that fill WIDTH by HEIGHT."""
    outline = Rect(BORDER, BORDER, WIDTH, HEIGHT, _RADIUS, stroke=INK, line=0.7)
    return group(BORDER, BORDER, WIDTH, HEIGHT, marks, _RADIUS), outline


def fact_of(entry: Mapping[str, Any], copy: int) -> str:
    """The copies of a catalog's card take its facts in turn."""
    facts: list[str] = entry.get("facts", [])
    return facts[copy % len(facts)] if facts else ""


def _face(face: Face) -> Iterator[Mark]:
    colour = light(face.colour)
    text_height, flavour_height, fact_height = heights = _heights(face)
    text_top = HEIGHT - 2.5 - sum(heights) if any(heights) else HEIGHT
    ribbon_top = text_top - (_RIBBON if face.ribbon else 0)

    yield Rect(0, 0, WIDTH, HEIGHT, fill=_NIGHT if face.dark else PAPER, ornament=True)
    yield group(0, _TITLE, WIDTH, ribbon_top - _TITLE, _picture(face, colour, ribbon_top - _TITLE))
    yield Rect(-1, -1, WIDTH + 2, _TITLE + 1, fill=colour, stroke=INK, line=0.5)
    yield Text(2, 0.8, WIDTH - 4, _TITLE - 1.4, face.title, 17, style="display")
    yield Rect(-1, ribbon_top, WIDTH + 2, text_top - ribbon_top, fill=INK, stroke=INK)
    if face.ribbon:
        margin = 9 if face.icon else 2
        yield Picture(2.5, ribbon_top + 0.8, _RIBBON - 1.6, face.icon, WHITE)
        yield Text(
            margin, ribbon_top, WIDTH - margin * 2, _RIBBON, face.ribbon, 9.5, style="bold", colour=WHITE
        )
    words, aside = (PAPER, "#d9c7de") if face.dark else (INK, SOFT_INK)
    yield Text(3, text_top + 1, WIDTH - 6, text_height - 1, face.text, 9.5, colour=words, leads=face.leads)
    if face.flavour:
        top = text_top + text_height + 0.5
        height = flavour_height - (1.7 if face.fact else 0.5)
        yield Text(4, top, WIDTH - 8, height, face.flavour, 7.5, style="italic", colour=aside)
    if face.fact:
        top = text_top + text_height + flavour_height + 0.4
        yield Polygon(((WIDTH / 2 - 9, top), (WIDTH / 2 + 9, top)), stroke=colour)
        yield Text(3, top + 0.9, WIDTH - 6, fact_height - 0.2, face.fact, 6.5, style="italic", colour=aside)


def _heights(face: Face) -> list[float]:
    """Of the rules text, the flavour and the fact. Together they leave the picture room for its badges."""
    letters, aside = (len(text) + 20 * text.count("\n") for text in (face.text, face.flavour))
    for_text = 0 if not letters else 15 if letters <= 90 else 19 if letters <= 130 else max(25, letters / 13)
    for_flavour = aside and 3.1 * math.ceil(aside / 38) + (2.2 if face.fact else 1)
    wanted = [for_text, for_flavour, 10.5 if face.fact else 0]
    room = 36 if max(len(face.left), len(face.right)) > 1 else 44
    return [each * min(1, room / (sum(wanted) or 1)) for each in wanted]


def _picture(face: Face, colour: str, height: float) -> Iterator[Mark]:
    ground = "#4b2c58" if face.dark else tint(colour, 0.5)
    yield Rect(0, 0, WIDTH, height, fill=ground, ornament=True)
    yield sunburst(WIDTH, height, shade(ground, 0.6) if face.dark else tint(colour, 0.34))
    size = min(height - 4, WIDTH - (21 if face.left or face.right else 14))
    for spread, whiteness in ((1.1, 0.06), (0.85, 0.12)) if face.dark else ((1.1, 0.5), (0.85, 0.75)):
        yield disc(WIDTH / 2, height / 2, size * spread, mix(WHITE, ground, whiteness), None, ornament=True)
    icon_colour = colour if face.dark else shade(colour, 0.3)
    yield Picture((WIDTH - size) / 2, (height - size) / 2, size, face.art, icon_colour)
    words = PAPER if face.dark else INK
    for x, badges in (7.6, face.left), (WIDTH - 7.6, face.right):
        for index, each in enumerate(badges):
            yield from badge(x, 6.8 + index * (_BADGE + 3.6), each, WIDTH)
    if face.stand_in:
        yield Text(
            WIDTH - 16, height - 3.4, 14.5, 3, tr("stand-in"), 5, style="italic", colour=words, align="right"
        )


def badge(x: float, y: float, shown: Badge, room: float = math.inf) -> Iterator[Mark]:
    """About a centre. A long caption moves in from the edges of a picture that is `room` wide."""
    half = _BADGE / 2
    if shown.points:
        yield Polygon(star(x, y, half + 0.8, half - 0.7, shown.points), fill=shown.fill, stroke=INK)
    else:
        yield disc(x, y, _BADGE, shown.fill)
    yield Picture(x - 3.4, y - 3.4, 6.8, shown.icon, shown.colour)
    yield Text(x - 4.2, y - 4, 8.4, 8, shown.text, 16, style="display", colour=shown.colour)
    if shown.caption:
        width = 2.6 + 1.12 * len(shown.caption)
        left = x - width / 2 if room == math.inf else min(max(x - width / 2, 0.6), room - 0.6 - width)
        yield Rect(left, y + half - 0.9, width, 3.1, 1.55, fill=INK, stroke=INK, line=0.2)
        yield Text(left, y + half - 0.9, width, 3.1, shown.caption, 5.8, style="bold", colour=WHITE)


def back(title: str, emblem: str, colour: str) -> Back:
    deep = shade(colour, 0.55)
    middle = HEIGHT / 2 - 6
    side = framed(
        [
            Rect(0, 0, WIDTH, HEIGHT, fill=colour, ornament=True),
            group(0, -12, WIDTH, HEIGHT + 12, [sunburst(WIDTH, HEIGHT + 12, tint(colour, 0.86))]),
            Rect(2.5, 2.5, WIDTH - 5, HEIGHT - 5, 2.4, stroke=PAPER, line=0.7, ornament=True),
            Rect(WIDTH / 2 - 17, middle - 17, 34, 34, 17, fill=deep, stroke=PAPER, line=1.3),
            Picture(WIDTH / 2 - 12, middle - 12, 24, emblem, PAPER),
            Rect(7, middle + 21, WIDTH - 14, 13, 3, fill=deep, ornament=True),
            Text(9, middle + 22, WIDTH - 18, 11, title, 19, style="display", colour=PAPER),
        ]
    )
    made = Back(side)
    made.title, made.emblem, made.colour = title, emblem, colour
    return made


def picture_back(art: str, colour: str) -> Side:
    """The picture is as tall as the card, and loses what is left over at its sides."""
    ground = Rect(0, 0, WIDTH, HEIGHT, fill=colour, ornament=True)
    return framed([ground, Picture((WIDTH - HEIGHT) / 2, 0, HEIGHT, art)])


def guide(title: str, lines: Mapping[str, str], colour: str, reverse: Side) -> Piece:
    """A card that reminds a player of the rules. Each line has a bold lead."""
    text = "\n".join(f"{lead} {line}" for lead, line in lines.items())
    marks: list[Mark] = [
        Rect(0, 0, WIDTH, HEIGHT, fill=PAPER, ornament=True),
        Rect(-1, -1, WIDTH + 2, _TITLE + 1, fill=light(colour), stroke=INK, line=0.5),
        Text(2, 0.8, WIDTH - 4, _TITLE - 1.4, title, 17, style="display"),
        Text(4, _TITLE + 2, WIDTH - 8, HEIGHT - _TITLE - 5, text, 11, align="left", leads=tuple(lines)),
    ]
    return Piece(title, CARD_WIDTH, CARD_HEIGHT, framed(marks), reverse)
