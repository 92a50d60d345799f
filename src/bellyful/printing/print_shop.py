"""A PDF with one side of one card on each page, and the boxes that tell a print shop where to cut."""

import io

import pypdfium2

from bellyful.drawing.pieces import Materials, Piece, Side
from bellyful.drawing.shapes import Text
from bellyful.engine.play.game import Game
from bellyful.language.messages import tr
from bellyful.printing.materials import cards_of
from bellyful.printing.options import Options
from bellyful.printing.printed import Printed, Progress, counted
from bellyful.printing.singles import INCH, Singles

_MARGIN, _HEADING = 4.0, 7.0
_MOST_ICONS_NAMED = 30  # past which only their authors fit on a card


def add(printed: Printed, game: Game, materials: Materials, options: Options, progress: Progress) -> None:
    progress(0, 1)
    singles, cards = Singles(game, options, options.bleed), cards_of(materials)
    each_card = 2 if options.backs else 1
    # A blank page stands for a missing back, so that every later front stays on an odd page.
    pages = [
        singles.of_card(card, side) for card in cards for side in (card.front, card.back or ())[:each_card]
    ]
    last = _credits_card(cards[-1].width, cards[-1].height, singles.credits(_MOST_ICONS_NAMED))
    pages += [singles.of_piece(last, last.front)] * each_card
    numbers = {side: number for number, side in enumerate(dict.fromkeys(pages))}
    document = singles.typeset(list(numbers))
    pdf = _assembled(document.pdf, [numbers[side] for side in pages], options.bleed)
    printed.add(f"{game.id}-print-shop.pdf", pdf)
    printed.warnings += document.warnings
    order = "each front followed by its back" if options.backs else "fronts only"
    printed.summary = (
        f"{counted(len(pages), 'page')}, with {options.bleed:g} mm of bleed: "
        f"{counted(len(cards), 'card')} and then a card of credits, {order}."
    )
    progress(1, 1)


def _credits_card(width: float, height: float, lines: list[str]) -> Piece:
    """The icons' licence asks for their credits to go with every copy, and a shop prints only cards."""
    across, top = width - 2 * _MARGIN, _MARGIN + _HEADING
    side: Side = (
        Text(_MARGIN, _MARGIN, across, _HEADING, tr("Credits"), 14, style="display"),
        Text(_MARGIN, top, across, height - top - _MARGIN, "\n".join(lines), 7, align="left"),
    )
    return Piece("The credits", width, height, side)


def _assembled(pdf: bytes, order: list[int], bleed: float) -> bytes:
    """Typst writes no BleedBox, and would need gigabytes to set each copy in a large deck afresh."""
    inset = bleed * 72 / INCH
    # The second starts as a copy because PDFium cannot give a new document a title or a description.
    with pypdfium2.PdfDocument(pdf) as sides, pypdfium2.PdfDocument(pdf) as whole:
        for page in sides:
            left, bottom, right, top = page.get_mediabox()
            page.set_bleedbox(left, bottom, right, top)
            page.set_trimbox(left + inset, bottom + inset, right - inset, top - inset)
            page.close()
        whole.import_pages(sides, order)
        for _ in range(len(sides)):
            whole.del_page(0)
        whole.save(file := io.BytesIO())
    return file.getvalue()
