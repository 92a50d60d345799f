"""An SVG's text as a tree, which is never much larger than the text."""

from dataclasses import dataclass, field
from xml.parsers import expat

from bellyful.engine.errors import PackError

SVG, XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_OWN_ATTRIBUTES = {f"{XLINK} href": "href", "http://www.w3.org/XML/1998/namespace space": "xml:space"}
MOST_ELEMENTS, DEEPEST = 20_000, 100
_MOST_ATTRIBUTES, _LONGEST_NAMESPACE, _MOST_EXPANDED = 200_000, 200, 4_000_000


@dataclass(eq=False)
class Element:
    tag: str
    """Blank if it is a drawing program's own."""
    attributes: dict[str, str]
    parent: "Element | None" = None
    content: "list[Element | str]" = field(default_factory=list)
    style: dict[str, str] = field(default_factory=dict)

    def children(self) -> "list[Element]":
        return [each for each in self.content if isinstance(each, Element)]

    def descendants(self) -> "list[Element]":
        """With itself, and each before those in it."""
        found = [self]
        for each in found:
            found += each.children()
        return found


def too_intricate() -> PackError:
    return PackError("It has too much in it to draw quickly. Simplify it, or save it as a PNG.")


def read(content: bytes) -> Element:
    if content.count(b"=") > _MOST_ATTRIBUTES:
        raise too_intricate()
    document = here = Element("", {})
    count = depth = 0
    mentions = content.count(b"&")

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal here, count, depth
        count, depth = count + 1, depth + 1
        if count > MOST_ELEMENTS or depth > DEEPEST:
            raise too_intricate()
        space, _, tag = name.rpartition(" ")
        named = {_OWN_ATTRIBUTES.get(key, key): value for key, value in attributes.items()}
        here.content.append(here := Element(tag if space in (SVG, "") else "", named, here))

    def end(name: str) -> None:
        nonlocal here, depth
        here, depth = here.parent or document, depth - 1

    def entity(name: str, is_parameter: bool, value: str | None, *source: object) -> None:
        """Illustrator names its namespaces by entities, so plain ones must pass."""
        if is_parameter or value is None or "&" in value or len(value) * mentions > _MOST_EXPANDED:
            raise PackError("It has XML entities that load or repeat something. Save it as a plain SVG.")

    def defaults(*declared: object) -> None:
        raise PackError("Its DOCTYPE declares attributes. Save it as a plain SVG.")

    def namespace(prefix: str | None, address: str | None) -> None:
        if len(address or "") > _LONGEST_NAMESPACE:  # it is copied into every name
            raise too_intricate()

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = lambda text: here.content.append(text)
    parser.EntityDeclHandler, parser.AttlistDeclHandler = entity, defaults
    parser.StartNamespaceDeclHandler = namespace
    try:
        parser.Parse(content.lstrip(b" \t\r\n"), True)
    except PackError:
        raise
    except (expat.ExpatError, ValueError, LookupError) as error:  # the last two are for encodings
        raise PackError(f"It is not a sound SVG: {str(error)[:100]}. Save it again.") from None
    root = document.children()[0]
    if root.tag != "svg":
        raise PackError("It is a web page or some other document, not a picture. Save the picture itself.")
    root.parent = None
    return root
