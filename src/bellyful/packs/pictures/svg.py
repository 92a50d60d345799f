"""An SVG written afresh from lists of what is allowed, so that it runs nothing and fetches nothing.

What does not change a still picture is dropped, such as a script or a drawing program's own data. What would leave a
hole in it is refused.
"""

import base64
import math
import re
from collections.abc import Iterator
from urllib.parse import unquote

from bellyful.engine.errors import PackError
from bellyful.packs import limits
from bellyful.packs.pictures import picture, rasters, svg_styles
from bellyful.packs.pictures.svg_reading import SVG, XLINK, Element, read, too_intricate
from bellyful.packs.pictures.svg_weight import require_light

_TEXTS = frozenset("text tspan textPath".split())
_SHAPES = _TEXTS | frozenset("path rect circle ellipse line polyline polygon image".split())
_ELEMENTS = _SHAPES | frozenset(
    """svg g defs symbol use switch linearGradient radialGradient stop pattern clipPath mask marker filter feBlend
    feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap feDistantLight
    feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode feMorphology
    feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence""".split()
)
_PROPERTIES = frozenset(
    """alignment-baseline baseline-shift clip-path clip-rule color color-interpolation color-interpolation-filters
    direction display dominant-baseline fill fill-opacity fill-rule filter flood-color flood-opacity font font-family
    font-size font-stretch font-style font-variant font-weight image-rendering isolation letter-spacing lighting-color
    marker-end marker-mid marker-start mask mask-type mix-blend-mode opacity overflow paint-order shape-rendering
    stop-color stop-opacity stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit
    stroke-opacity stroke-width text-anchor text-decoration transform transform-box transform-origin vector-effect
    visibility white-space word-spacing writing-mode""".split()
)
_ATTRIBUTES = _PROPERTIES | frozenset(
    """id xml:space viewBox preserveAspectRatio x y x1 x2 y1 y2 cx cy r rx ry fx fy fr dx dy z width height d points
    pathLength rotate textLength lengthAdjust startOffset offset gradientUnits gradientTransform spreadMethod
    patternUnits patternContentUnits patternTransform clipPathUnits maskUnits maskContentUnits markerUnits markerWidth
    markerHeight refX refY orient filterUnits primitiveUnits in in2 result mode type values operator k1 k2 k3 k4
    stdDeviation edgeMode radius scale xChannelSelector yChannelSelector baseFrequency numOctaves seed stitchTiles
    tableValues slope intercept amplitude exponent order kernelMatrix divisor bias targetX targetY preserveAlpha
    surfaceScale diffuseConstant specularConstant specularExponent azimuth elevation pointsAtX pointsAtY pointsAtZ
    limitingConeAngle systemLanguage""".split()
)
_LINKED = frozenset("use image feImage linearGradient radialGradient pattern filter textPath".split())
# The offline edition has no `html` module.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\r": " "})
_DEAREST = {"numOctaves": 10, "order": 10, "radius": 100}  # a filter's time grows with each
_NUMBER = r"[-+]?(?:\d{1,30}+(?:\.\d{0,30}+)?|\.\d{1,30}+)(?:[eE][-+]?\d{1,3})?"
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_URL = re.compile(r"""url\(\s*+["']?([^"'()]{0,500}+)["']?\s*+\)""", re.IGNORECASE)
_HARMLESS = re.compile(
    r"\burl\(#[\w.:-]++\)|\b(?:rgba?|hsla?|matrix|translate[XY]?|scale[XY]?|rotate|skew[XY])\s*+\([^()]*+\)"
)


def cleaned(content: bytes) -> picture.Picture:
    root = read(content)
    work = svg_styles.move_in(root)
    _fit_to_any_size(root)
    pixels = _clean(root, set(), 0)
    if not any(each.tag in _SHAPES for each in root.descendants()):
        raise PackError("It has no shapes to draw. Save it as a plain SVG, or as a PNG.")
    require_light(root)
    root.attributes = {"xmlns": SVG, "xmlns:xlink": XLINK} | root.attributes
    return picture.Picture(picture.SVG, "".join(_written(root)).encode(), pixels, work)


def _fit_to_any_size(root: Element) -> None:
    size = [root.attributes.pop(name, "") for name in ("width", "height")]
    box = root.attributes.get("viewBox", "")[:200].replace(",", " ").split()
    if not box:
        lengths = [re.fullmatch(rf"\s*({_NUMBER})\s*(\w*)\s*", each[:100]) for each in size]
        box = ["0", "0", *(f"{float(each[1]) * _PIXELS.get(each[2], 0):g}" for each in lengths if each)]
    numbers = [float(each) if re.fullmatch(_NUMBER, each) else math.inf for each in box]
    if len(box) != 4 or max(map(abs, numbers)) > 1e7 or min(numbers[2:]) < 1e-3:
        raise PackError("It does not say how large it is. Give it a viewBox, or a width and a height.")
    root.attributes["viewBox"] = " ".join(box)


def _clean(element: Element, ids: set[str], pixels: int) -> int:
    """Gives the pixels so far, with those of the pictures that are embedded in it."""
    link = element.attributes.get("href", "").strip()
    element.attributes = _allowed(element.attributes, _ATTRIBUTES)
    element.style = _allowed(element.style, _PROPERTIES)
    if (name := element.attributes.get("id")) in ids:  # programs differ over which of two is meant
        del element.attributes["id"]
    elif name is not None:
        ids.add(name)
    for name, most in _DEAREST.items():
        if any(float(each) > most for each in re.findall(_NUMBER, element.attributes.get(name, ""))):
            raise too_intricate()
    if link and element.tag in _LINKED:
        if element.tag in ("image", "feImage") and link.startswith("data:"):
            embedded = _embedded(link)
            element.attributes["href"] = embedded.address()
            if (pixels := pixels + embedded.pixels) > limits.PICTURE_PIXELS:
                raise PackError(f"The pictures in it have over {limits.PICTURE_PIXELS:,} pixels in all.")
        else:
            element.attributes["href"] = _inside(link)
    content, element.content = element.content, []
    for each in content:
        if isinstance(each, str):
            element.content += [each] * (element.tag in _TEXTS)
            continue
        if each.tag == "a":
            each.tag = "tspan" if element.tag in _TEXTS else "g"
        if each.tag in _ELEMENTS:
            pixels = _clean(each, ids, pixels)
            element.content.append(each)
    return pixels


def _allowed(given: dict[str, str], names: frozenset[str]) -> dict[str, str]:
    kept = {}
    for name, value in given.items():
        if name == "id":
            kept[name] = _id(value)
        elif name in names:
            value = _URL.sub(lambda url: f"url({_inside(url[1].strip())})", " ".join(value.split()))
            # An escape or a comment could spell a function, and "inherit" could hand a mask or a filter on unseen.
            if not re.search(r"[\\{}@]|/\*|(?i:inherit)", value) and "(" not in _HARMLESS.sub("", value):
                kept[name] = value
    return kept


def _id(name: str) -> str:
    """Figma puts a layer's name there, whatever it has in it."""
    return re.sub(r"[^\w.:-]", lambda odd: f"_{ord(odd[0]):x}_", name, flags=re.ASCII)


def _inside(link: str) -> str:
    if not link.startswith("#"):
        raise PackError(
            f"It draws {link[:60]!r}, which is not in the file. Embed that in it, or save it as a PNG."
        )
    return f"#{_id(unquote(link[1:]))}"


def _embedded(link: str) -> picture.Picture:
    try:
        found = rasters.cleaned(base64.b64decode(unquote(link.partition(";base64,")[2])))
    except PackError as error:
        raise PackError(f"A picture is embedded in it. {error}") from None
    except ValueError:
        found = None
    if found is None:
        raise PackError("A picture that is embedded in it is not a PNG or a JPEG. Save it all as a PNG.")
    return found


def _written(element: Element) -> Iterator[str]:
    style = ";".join(f"{name}:{value}" for name, value in element.style.items())
    yield f"<{element.tag}"
    for name, value in (element.attributes | ({"style": style} if style else {})).items():
        yield f' {"xlink:href" if name == "href" else name}="{value.translate(_ESCAPES)}"'
    yield ">"
    for each in element.content:
        yield from [each.translate(_ESCAPES)] if isinstance(each, str) else _written(each)
    yield f"</{element.tag}>"
