"""An SVG's style sheets, moved into the elements that they apply to, where all that refers to anything can be seen."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from bellyful.packs.pictures.svg_reading import Element, too_intricate

_COMPOUND = re.compile(r"(?:\*|[\w-]++)?(?:[.#][\w-]++)*+")
_LONGEST_SHEETS, _MOST_STEPS = 500_000, 1_000_000


class _Rule(NamedTuple):
    rank: tuple[int, ...]
    chain: list[set[str]]
    """What an element must be, such as {"path", ".st0"}, and then what those around it must be."""
    declared: dict[str, str]


def move_in(root: Element) -> int:
    """Give each element its whole `style`. Rules that pick by anything but tags, classes and ids are dropped.

    Gives the number of elements that would have been as much work to read as this tree.
    """
    elements = root.descendants()
    sheets = "".join(
        text for each in elements if each.tag == "style" for text in each.content if isinstance(text, str)
    )
    rules = defaultdict(list)
    for rule in _rules(sheets):
        rules[min(rule.chain[0], default="*")].append(rule)
    names = {each: _names(each) for each in elements}
    steps = 0
    for element in elements:
        for rule in sorted((rule for name in ("*", *names[element]) for rule in rules[name]), key=_rank):
            wanted = list(rule.chain)
            place: Element | None = element if wanted[0] <= names[element] else None
            while place and wanted:
                if wanted[0] <= names[place]:
                    del wanted[0]
                place, steps = place.parent, steps + 1
            if not wanted:
                element.style |= rule.declared
            steps += len(rule.chain) + sum(1 + len(value) // 20 for value in rule.declared.values())
            if steps > _MOST_STEPS:
                raise too_intricate()
        element.style |= _declared(element.attributes.get("style", ""))
    values = sum(len(each.attributes) + len(each.style) for each in elements)
    return len(elements) + values // 8 + len(sheets) // 10 + steps // 50


def _rank(rule: _Rule) -> tuple[int, ...]:
    return rule.rank


def _names(element: Element) -> set[str]:
    classes = element.attributes.get("class", "").split()[:20]
    return {element.tag, f"#{element.attributes.get('id', '')}", *(f".{name}" for name in classes)}


def _rules(sheet: str) -> Iterator[_Rule]:
    for number, (selectors, block) in enumerate(_blocks(sheet)):
        declared = _declared(block)
        if len(declared) > 100:
            raise too_intricate()
        for selector in selectors.split(","):
            compounds = selector.replace(">", " ").split()
            if compounds and all(map(_COMPOUND.fullmatch, compounds)):
                chain = [set(re.findall(r"[.#]?[\w-]+", each)) for each in reversed(compounds)]
                ids, classes = selector.count("#"), selector.count(".")
                yield _Rule((ids, classes, sum(map(len, chain)), number), chain, declared)


def _blocks(sheet: str) -> Iterator[tuple[str, str]]:
    """Each outermost block, after what leads up to it. An @import ends in a semicolon, and so is left behind."""
    if len(sheet) > _LONGEST_SHEETS:
        raise too_intricate()
    sheet = re.sub(r"/\*.*?(?:\*/|\Z)", " ", sheet, flags=re.DOTALL)
    depth = ended = opened = 0
    for brace in re.finditer("[{}]", sheet):
        if brace[0] == "{":
            opened, depth = opened if depth else brace.start(), depth + 1
        elif depth and not (depth := depth - 1):
            lead = sheet[ended:opened].rpartition(";")[2]
            if "@" not in lead:
                yield lead, sheet[opened + 1 : brace.start()]
            ended = brace.end()


def _declared(block: str) -> dict[str, str]:
    """Figma gives a colour twice, the second time in a form that Typst cannot read."""
    pairs = (declaration.partition(":") for declaration in block.split(";"))
    return {
        name.strip().lower(): value.replace("!important", "").strip()
        for name, colon, value in pairs
        if colon and "color(" not in value
    }
