"""Sides set one to a page, as a PDF or as pictures."""

import io
from typing import NamedTuple

import pypdfium2
from PIL import Image

from bellyful.drawing.pieces import Piece, Side
from bellyful.engine.play.game import Game
from bellyful.language.messages import tr
from bellyful.printing import front_matter
from bellyful.printing.bleed import bled
from bellyful.printing.options import Options
from bellyful.printing.typesetting import Document, new_drawings, typeset

DPI = 300
INCH = 25.4


class Single(NamedTuple):
    """One side of a piece, and its size once trimmed."""

    side: int
    width: float
    height: float


class Singles:
    def __init__(self, game: Game, options: Options, bleed: float) -> None:
        self._game = game
        self._options = options
        self._bleed = bleed
        self._drawings = new_drawings(game, options)

    def of_card(self, card: Piece, side: Side) -> Single:
        return self.of_piece(card, bled(side, card.width, card.height, self._bleed))

    def of_piece(self, piece: Piece, side: Side) -> Single:
        return Single(self._drawings.number(piece.name, side), piece.width, piece.height)

    def credits(self, most_named: int = front_matter.MOST_ICONS_NAMED) -> list[str]:
        """For the sides that have been asked for so far."""
        return [
            *front_matter.small_print(self._game),
            *front_matter.credits(self._game.id, self._drawings.art, most_named),
        ]

    def typeset(self, pages: list[Single]) -> Document:
        data = {
            "title": tr(self._game.spec.title),
            "credits": " ".join(self.credits()),
            "bleed": self._bleed,
            "pages": pages,
        }
        return typeset("singles.typ", data, self._drawings, self._options)


class Camera:
    """Takes one picture at a time, since a large deck's would not fit in memory together."""

    def __init__(self, singles: Singles, wanted: list[Single]) -> None:
        self._numbers = {single: number for number, single in enumerate(dict.fromkeys(wanted))}
        document = singles.typeset(list(self._numbers))
        self.warnings = document.warnings
        self._pdf = pypdfium2.PdfDocument(document.pdf)

    def picture(self, single: Single, width: int, height: int) -> Image.Image:
        """Of exactly so many pixels, where PDFium's own helper would round a scale up."""
        page = self._pdf[self._numbers[single]]
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
        picture: Image.Image = bitmap.to_pil()
        bitmap.close()
        page.close()
        return picture

    def close(self) -> None:
        self._pdf.close()


def pixels(millimetres: float, dpi: float = DPI) -> int:
    return max(1, round(millimetres * dpi / INCH))


def png(picture: Image.Image, dpi: int | None = None) -> bytes:
    picture.save(file := io.BytesIO(), "PNG", dpi=dpi and (dpi, dpi), compress_level=3)
    return file.getvalue()
