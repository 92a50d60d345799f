"""A card's side with its colour running on past the trim, so that a cut that is a little off shows no paper."""

from dataclasses import replace

from bellyful.drawing.cards import BORDER
from bellyful.drawing.pieces import Side
from bellyful.drawing.shapes import Group, Mark, Rect

_TOUCHING = 0.01
_SPARE = 1.0  # past the bleed too, so that no edge of a picture is half covered

Edges = tuple[float, float, float, float]
"""Left, top, right and bottom."""


def bled(side: Side, width: float, height: float, bleed: float) -> Side:
    """The border that a home printer leaves white takes the colour of the frame within it."""
    frame = (BORDER, BORDER, width - 2 * BORDER, height - 2 * BORDER)
    border = [
        Rect(0, 0, width, height, fill=mark.stroke, ornament=True)
        for mark in side
        if isinstance(mark, Rect) and mark.stroke and (mark.x, mark.y, mark.width, mark.height) == frame
    ]
    return tuple(_run_on(mark, (0, 0, width, height), bleed + _SPARE) for mark in (*border, *side))


def _run_on(mark: Mark, trim: Edges, reach: float) -> Mark:
    """A ground or a clip that touches the trim grows. Other marks need not, as nothing cuts them off there."""
    if not isinstance(mark, Rect | Group) or (isinstance(mark, Group) and mark.turn):
        return mark
    left, right = _span(mark.x, mark.x + mark.width, trim[0], trim[2], reach)
    top, bottom = _span(mark.y, mark.y + mark.height, trim[1], trim[3], reach)
    if (left, top, right, bottom) == (mark.x, mark.y, mark.x + mark.width, mark.y + mark.height):
        return mark
    if isinstance(mark, Rect):
        return replace(mark, x=left, y=top, width=right - left, height=bottom - top)
    within = (trim[0] - mark.x, trim[1] - mark.y, trim[2] - mark.x, trim[3] - mark.y)
    marks = tuple(_run_on(each, within, reach) for each in mark.marks)
    unmoved = Group(mark.x - left, mark.y - top, mark.width, mark.height, marks, clipped=False)
    return replace(mark, x=left, y=top, width=right - left, height=bottom - top, marks=(unmoved,))


def _span(start: float, end: float, low: float, high: float, reach: float) -> tuple[float, float]:
    return (
        min(start, low - reach) if start <= low + _TOUCHING else start,
        max(end, high + reach) if end >= high - _TOUCHING else end,
    )
