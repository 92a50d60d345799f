"""A PDF with a card to a page."""

import pypdfium2
import pytest

from bellyful import art
from bellyful.drawing.pieces import Batch, Piece
from bellyful.drawing.shapes import Picture
from bellyful.printing.options import Options
from bellyful.printing.outputs import make

from .decks import food, make_of, plain_card
from .reading import MM, letters, text_of


def pages_of(printed):
    (pdf,) = printed.files.values()
    return list(pypdfium2.PdfDocument(pdf))


@pytest.fixture(scope="module")
def pages():
    return pages_of(make(food(("Pizza", 20), ("Jelly", 2)), Options(kind="print-shop")))


def test_every_copy_is_followed_by_its_back_and_the_credits_come_last(pages):
    starts = ["Pizza", "FoodFight"] * 20 + ["Jelly", "FoodFight"] * 2 + ["Yourturn", "Skipaturn"] * 6
    starts += ["Credits"] * 2
    assert [
        text_of(page).removeprefix("stand-in")[: len(start)]
        for page, start in zip(pages, starts, strict=True)
    ] == starts
    assert letters("under CC BY 3.0") in text_of(pages[-1])


def test_every_page_has_its_three_boxes(pages):
    for page in pages:
        media, bleed, trim = (
            [edge * MM for edge in box(fallback_ok=False)]
            for box in (page.get_mediabox, page.get_bleedbox, page.get_trimbox)
        )
        assert media == bleed == pytest.approx([0, 0, 69, 94], abs=0.001)
        assert trim == pytest.approx([3, 3, 66, 91], abs=0.001)


def test_text_is_in_embedded_fonts_and_clear_of_the_cut(pages):
    for page in (pages[0], pages[1], pages[-3], pages[-4], pages[-1]):
        texts = list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]))
        assert texts
        for text in texts:
            assert pypdfium2.raw.FPDFFont_GetIsEmbedded(pypdfium2.raw.FPDFTextObj_GetFont(text)) == 1
            left, bottom, right, top = (edge * MM for edge in text.get_bounds())
            assert min(left, bottom, 69 - right, 94 - top) > 6


@pytest.mark.parametrize("backs", [True, False])
def test_colour_fills_the_page_and_a_card_with_no_back_keeps_the_order(backs):
    red, green, blue, white = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
    deck = Batch("Deck", [plain_card("A", red), plain_card("B", green, blue)], is_deck=True)
    pages = pages_of(make_of(deck, kind="print-shop", backs=backs, bleed=3.175))
    corners = [page.render(scale=1).to_pil().getpixel((0, 0)) for page in pages]
    assert corners == ([red, white, green, blue, white, white] if backs else [red, green, white])
    assert pages[0].get_trimbox()[0] == pytest.approx(9)


@pytest.mark.parametrize("count", [30, 80])
def test_the_most_that_can_be_credited_fits_the_card_of_credits(count):
    authors = art.icon_authors("food-fight", art.names("food-fight"))
    longest = [max(icons, key=len) for icons in authors.values()]
    longest += sorted(
        {icon for icons in authors.values() for icon in icons} - {*longest}, key=len, reverse=True
    )
    card = Piece("Icons", 63, 88, tuple(Picture(9, 9, 9, icon) for icon in longest[:count]))
    printed = make_of(Batch("Deck", [card], is_deck=True), kind="print-shop")
    assert printed.warnings == []
    text = text_of(pages_of(printed)[-1])
    assert all(letters(f"By {author}:") in text for author in [*authors][:count] if author)
