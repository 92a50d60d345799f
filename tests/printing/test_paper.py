"""Cards are true to size, and each back lies behind its own front."""

from itertools import combinations

import pytest

import bellyful
from bellyful.drawing.boards import LONG, SHORT
from bellyful.drawing.cards import Face, back, card
from bellyful.drawing.pieces import Batch, Materials, Piece
from bellyful.drawing.shapes import Polygon, Rect, Text
from bellyful.printing.document import set_in_type
from bellyful.printing.low_ink import thinned
from bellyful.printing.options import Options
from bellyful.printing.pages import PAPERS, lay_out

from .reading import MM, boxes, card_centres, centre_of_card_with, ink, pages, text_of


def numbered(count):
    cards = [
        card("A card", Face(f"Front{n}", "firmicutes", "Text."), back(f"Back{n}", "stomach", "#d6436e"))
        for n in range(count)
    ]
    return Materials([Batch("Cards", cards, is_deck=True)], "#17696b")


def sheets(box, **options):
    return pages(set_in_type(bellyful.load("gutsy"), box, Options(rules=False, **options)))[2:]


@pytest.mark.parametrize(("count", "paper"), [(1, "a4"), (8, "letter"), (10, "a4"), (10, "letter")])
def test_each_back_mirrors_its_front_within_a_tenth_of_a_millimetre(count, paper):
    printed = sheets(numbered(count), paper=paper)
    assert len(printed) == (2 if count <= 9 else 4)
    for number in range(count):
        front, reverse = printed[number // 9 * 2 :][:2]
        x, y = centre_of_card_with(front, f"Front{number}")
        mirrored = (front.get_width() * MM - x, y)
        assert centre_of_card_with(reverse, f"Back{number}") == pytest.approx(mirrored, abs=0.1)
    assert sum(len(card_centres(page)) for page in printed) == 2 * count


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_the_cut_marks_give_poker_cards_on_paper_of_the_right_size(paper, size):
    (page,) = sheets(numbered(9), paper=paper, backs=False)
    assert (page.get_width() * MM, page.get_height() * MM) == pytest.approx(size, abs=0.01)
    xs = sorted({round(x, 1) for x, _, width, height in boxes(page) if width < 0.5 and 4.5 < height < 5.5})
    ys = sorted({round(y, 1) for _, y, width, height in boxes(page) if height < 0.5 and 4.5 < width < 5.5})
    assert [x - xs[0] for x in xs] == pytest.approx([0, 63, 126, 189], abs=0.11)
    assert [y - ys[0] for y in ys] == pytest.approx([0, 88, 176, 264], abs=0.11)
    assert card_centres(page)[0] == pytest.approx((xs[0] + 31.5, ys[0] + 44), abs=0.1)


def test_low_ink_says_the_same_with_under_a_third_of_the_ink():
    colour, thin = sheets(numbered(9)), sheets(numbered(9), low_ink=True)
    assert text_of(*thin) == text_of(*colour)
    assert 0 < sum(map(ink, thin)) < sum(map(ink, colour)) / 3


def test_low_ink_keeps_the_colour_of_a_badge_and_not_of_a_ground():
    star = Polygon(((0, 0), (11, 0), (5, 11)), fill="#ff0000")
    green, red, ground = thinned(
        (Rect(0, 0, 11, 11, fill="#00ff00"), star, Rect(0, 0, 60, 11, fill="#ff0000"))
    )
    assert (green.fill, red.fill, ground.fill) == ("#b2ffb2", "#ffb2b2", "#ffffff")


def plain(width, height):
    return Piece("A piece", width, height, (Text(0, 0, 10, 10, "x", 9),))


@pytest.mark.parametrize("paper", PAPERS)
def test_pieces_of_any_size_stay_on_the_paper_and_apart(paper):
    sizes = [(14, 14)] * 200 + [
        (LONG, SHORT),
        (SHORT, LONG),
        (400, 350),
        (16, 46),
        (SHORT, 126),
        (SHORT, 126),
        (8, 8),
    ]
    laid = lay_out([Batch("Pieces", [plain(*size) for size in sizes])], paper, backs=True)
    width, height = PAPERS[paper]
    assert [page.is_back for page in laid] == [False, True] * (len(laid) // 2)
    area = 0
    for page in laid:
        edges = [(at.x, at.y, at.x + at.piece.width, at.y + at.piece.height) for at in page.placed]
        area += sum(at.piece.width * at.piece.height for at in page.placed)
        assert all(
            min(left, top, width - right, height - bottom) >= 9.9 for left, top, right, bottom in edges
        )
        assert not any(
            a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for a, b in combinations(edges, 2)
        )
    assert area == pytest.approx(sum(across * down for across, down in sizes))
