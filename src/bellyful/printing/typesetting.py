"""Running Typst on a template, and what it could not print."""

import json
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import typst

from bellyful.engine.play.game import Game
from bellyful.packs.model import pictures_of
from bellyful.printing import fonts
from bellyful.printing.options import Options
from bellyful.printing.typst_marks import Drawings

COVER, RULES = "The cover", "The rules"


@dataclass(frozen=True)
class Document:
    pdf: bytes
    pages: int
    warnings: list[str]


def new_drawings(game: Game, options: Options) -> Drawings:
    return Drawings(game.id, options.low_ink, pictures_of(game.pack))


def typeset(template: str, data: dict[str, Any], drawings: Drawings, options: Options) -> Document:
    data = data | {
        "fonts": {role: fonts.families(role) for role in ("text", "display")},
        "sides": drawings.sides,
        "pictures": list(drawings.pictures),
    }
    unusual = {name: letters for name, texts in drawings.texts.items() if (letters := fonts.unusual(texts))}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for file in ("template.typ", template):
            Path(folder, file).write_bytes((files("bellyful.printing") / file).read_bytes())
        # Looking through the computer's fonts is slow, and would make the usual PDF differ from one to the next.
        book = fonts.font_book(Path(folder), options.system_fonts and bool(unusual.keys() - {RULES}))
        compiler = typst.Compiler(
            Path(folder, template), font_paths=book, sys_inputs={"data": json.dumps(data)}
        )
        pdf = compiler.compile(pdf_tags=False)
        found = json.loads(compiler.query("<report>", field="value"))
        warnings = list(_warnings(drawings, found, unusual, fonts.Prober(Path(folder), book)))
    assert isinstance(pdf, bytes)
    # The cover repeats some cards, whose troubles are told under their own names.
    told = {warning for name, warning in warnings if name != COVER}
    lines = [f"{name}: {warning}" for name, warning in warnings if name != COVER or warning not in told]
    return Document(pdf, next(each["pages"] for each in found if "pages" in each), lines)


def _warnings(
    drawings: Drawings, found: list[dict[str, int]], unusual: dict[str, str], prober: fonts.Prober
) -> Iterator[tuple[str, str]]:
    for name in dict.fromkeys(drawings.names[each["overflow"]] for each in found if "overflow" in each):
        yield name, "Some of its text is too long even in the smallest type, and is cut short."
    for name, letters in unusual.items():
        if missing := prober.missing(letters):
            shown = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in missing)
            yield (
                name,
                f"No font here has {shown}, so a box is printed. Install a font that does, such as Noto.",
            )
    for name, pictures in drawings.missing_art.items():
        for picture in sorted(pictures):
            yield name, f"There is no picture named {picture!r}, so none is printed."
