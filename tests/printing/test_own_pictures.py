"""A pack's own pictures on paper."""

import pypdfium2
import pytest
import typst

import bellyful
from bellyful import PackError
from bellyful.packs.pictures import checked
from bellyful.printing import own_pictures
from bellyful.printing.document import make_pdf
from bellyful.printing.options import Options
from tests.packs.picturing import (
    BLUE,
    GREEN,
    RED,
    YELLOW,
    address,
    photograph,
    pictured,
    png,
    quartered,
    saved,
    svg,
)

from .reading import pages, text_of

TEAL = (1, 171, 161)


def corners(content, tmp_path, thin=False):
    """Of a picture that is three wide and two high."""
    (tmp_path / "a.svg").write_text(own_pictures.drawing(*checked("a.png", content), thin))
    (tmp_path / "a.typ").write_text('#set page(width: 60pt, height: 60pt, margin: 0pt)\n#image("a.svg")')
    pdf = typst.compile(tmp_path / "a.typ", ignore_system_fonts=True)
    page = pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("RGB")
    assert page.getpixel((30, 3)) == (255, 255, 255)
    return [value for place in [(5, 15), (55, 15), (5, 45), (55, 45)] for value in page.getpixel(place)]


WHOLE = svg(
    f'<image width="3" height="2" href="{address(saved(quartered(), "PNG"))}"/>', 'width="3" height="2"'
)


@pytest.mark.parametrize(
    "content",
    [*map(photograph, range(1, 9)), saved(quartered(), "PNG"), WHOLE],
    ids=[*"12345678", "png", "svg"],
)
def test_a_picture_prints_upright_and_whole(content, tmp_path):
    assert corners(content, tmp_path) == pytest.approx([*RED, *GREEN, *BLUE, *YELLOW], abs=12)


def test_low_ink_lightens_it(tmp_path):
    assert 160 < min(corners(photograph(), tmp_path, thin=True)) < 190


def bad_codes():
    sound = saved(quartered(), "JPEG")
    table = sound.index(b"\xff\xc4") + 5
    return sound[:table] + b"\xff" * 16 + sound[table + 16 :]


ABORTING = svg(
    '<pattern id="a" width="1" height="1e-9" patternUnits="userSpaceOnUse"><rect width="1" height="1"/></pattern>'
    '<filter id="b" x="1" width="5"><feOffset dx="1e30"/><feTile/></filter>'
    '<rect width="1" height="9" filter="url(#b)"/><circle r="2" fill="url(#a)"/>'
)


@pytest.mark.parametrize("content", [bad_codes(), ABORTING], ids=["jpeg", "svg"])
def test_a_picture_that_only_typst_can_fault_is_named(content):
    game = bellyful.load("food-fight", pack=pictured("food-fight", {"a.png": png(), "b.png": content}))
    with pytest.raises(PackError, match=r"The picture 'b\.png' cannot be printed"):
        make_pdf(game, Options())


@pytest.mark.parametrize(
    "game",
    [
        each if each == "food-fight" else pytest.param(each, marks=pytest.mark.soak)
        for each in bellyful.games()
    ],
)
def test_a_deck_has_them_with_no_warning_and_no_credit(game):
    pack = pictured(game, {"carrot.png": png(TEAL)})
    printed = make_pdf(bellyful.load(game, pack=pack), Options(backs=False, rules=False))
    colours = [page.render(scale=0.3).to_pil().convert("RGB").getcolors(1 << 20) for page in pages(printed)]
    assert max(count for each in colours for count, colour in each if colour == TEAL) > 500
    assert not printed.warnings and "carrot" not in text_of(*pages(printed)[:2])
