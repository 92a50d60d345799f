"""A game and its pack as a PDF to print at home."""

from typing import Any

from bellyful.drawing.boards import LONG, SHORT
from bellyful.drawing.pieces import Materials, Side
from bellyful.engine.play.game import Game
from bellyful.printing import front_matter, rulebook
from bellyful.printing.changed import Changes
from bellyful.printing.materials import materials_of
from bellyful.printing.options import Options
from bellyful.printing.pages import PAPERS, Page, lay_out
from bellyful.printing.typesetting import COVER, RULES, Document, new_drawings, typeset
from bellyful.printing.typst_marks import Drawings, printable


def make_pdf(game: Game, options: Options, changes: Changes | None = None) -> Document:
    """With `changes`, only those, and their list in place of the cover."""
    options.check()
    with game.speaking():
        if changes:
            return set_in_type(game, changes.materials, options, changes.page(game))
        return set_in_type(game, materials_of(game), options)


def set_in_type(game: Game, materials: Materials, options: Options, cover: Side | None = None) -> Document:
    drawings = new_drawings(game, options)
    return typeset("home.typ", template_data(game, materials, options, drawings, cover), drawings, options)


def template_data(
    game: Game, materials: Materials, options: Options, drawings: Drawings, cover: Side | None = None
) -> dict[str, Any]:
    pages = lay_out(materials.batches, options.paper, options.backs)
    width, height = PAPERS[options.paper]
    laid_out = [
        _page(game, page, number, drawings) for number, page in enumerate(pages, front_matter.PAGES + 1)
    ]
    first = [
        drawings.number(COVER, cover or front_matter.cover(game, materials)),
        (width - SHORT) / 2,
        (height - LONG) / 2,
    ]
    differences = [printable(line) for line in front_matter.differences(game)]
    if options.rules:
        drawings.texts[RULES] |= {game.spec.rulebook(), *differences}
    return {
        "words": front_matter.headings(game),
        "paper": [width, height],
        "colour": materials.colour,
        "cover": first,
        "instructions": front_matter.instructions(game, materials, pages, options.backs),
        "credits": front_matter.credits(game.id, drawings.art),
        "pages": laid_out,
        "differences": differences,
        "rules": rulebook.tree(game.spec.rulebook()) if options.rules else None,
    }


def _page(game: Game, page: Page, number: int, drawings: Drawings) -> dict[str, Any]:
    placed = [[drawings.number(each.piece.name, each.side), each.x, each.y] for each in page.placed]
    marks = [[drawings.number("Cut marks", tuple(page.marks)), 0, 0]] if page.marks else []
    folio = "" if page.is_back else front_matter.folio(game, ", ".join(page.titles), number)
    return {"folio": folio, "placed": placed + marks}
