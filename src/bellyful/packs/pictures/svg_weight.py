"""How much drawing an SVG takes. A few lines that each use the one before twice could take for ever."""

from typing import NamedTuple

from bellyful.engine.errors import PackError
from bellyful.packs.pictures.svg_reading import DEEPEST, Element, too_intricate

_MOST_SHAPES, _MOST_POINTS = 200_000, 10_000_000
_BITMAP_SHAPES = 200  # a filter's step or an embedded picture costs as much as so many shapes
_ONLY_WHEN_USED = frozenset("defs symbol marker pattern mask clipPath filter".split())
_PAINTS = ("fill", "stroke")
_HANDED_DOWN = (*_PAINTS, "marker-start", "marker-mid", "marker-end")


class _Weight(NamedTuple):
    shapes: int
    points: int


def require_light(root: Element) -> None:
    elements = root.descendants()
    by_id = {each.attributes["id"]: each for each in elements if "id" in each.attributes}
    weights: dict[Element, _Weight] = {}
    heights: dict[Element, int] = {}
    begun: set[Element] = set()

    def weigh(element: Element, depth: int) -> _Weight:
        if depth + heights.get(element, 0) > DEEPEST:
            raise too_intricate()
        if element in weights:
            return weights[element]
        if element in begun:
            raise PackError("A part of it is drawn with itself, without end. Save it as a PNG.")
        begun.add(element)
        children = [("", child) for child in element.children() if child.tag not in _ONLY_WHEN_USED]
        drawn = children + [(how, by_id[name]) for how, name in _references(element) if name in by_id]
        shapes, points = bare = _own(element)
        for how, other in drawn:
            # A group's paint and markers go on every shape in it.
            tiled = how in _PAINTS and other.tag == "pattern"
            times = bare.points if how.startswith("marker") else bare.shapes if tiled else 1
            weight = weigh(other, depth + 1)
            shapes, points = shapes + times * weight.shapes, points + times * weight.points
            if how in ("", "href"):
                bare = _Weight(shapes, points)
        if shapes > _MOST_SHAPES or points > _MOST_POINTS:
            raise too_intricate()
        heights[element] = max((1 + heights[other] for _, other in drawn), default=0)
        weights[element] = _Weight(shapes, points)
        return weights[element]

    for element in elements:
        weigh(element, 0)


def _own(element: Element) -> _Weight:
    letters = sum(len(text) for text in element.content if isinstance(text, str))
    outline = len(element.attributes.get("d", "")) + len(element.attributes.get("points", ""))
    is_bitmap = element.tag == "image" or element.tag.startswith("fe")
    return _Weight((_BITMAP_SHAPES if is_bitmap else 1) + letters, 4 + outline // 2)


def _references(element: Element) -> list[tuple[str, str]]:
    """By which property it refers to which id. What it stands for comes before what it is painted with."""
    link = element.attributes.get("href", "")
    found = [("href", link[1:])] if link.startswith("#") else []
    values = [*element.attributes.items(), *element.style.items()]
    around = element.parent if element.tag in _ONLY_WHEN_USED - {"defs", "symbol"} else None
    while around:  # a pattern's shapes are painted as the groups around it say, wherever it is used
        given = around.attributes | around.style
        values += [(how, given[how][:200]) for how in _HANDED_DOWN if how in given]
        around = around.parent
    for how, value in values:
        found += [(how, after.partition(")")[0]) for after in value.split("url(#")[1:]]
    return found
