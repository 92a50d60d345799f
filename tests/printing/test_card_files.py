"""A picture of each side of each card."""

import re

import pytest
from PIL import ImageChops

import bellyful
from bellyful.drawing.pieces import Batch, Piece
from bellyful.drawing.shapes import Rect, group
from bellyful.printing.file_names import FileNames
from bellyful.printing.options import Options
from bellyful.printing.outputs import make

from .decks import food, listed, make_of, picture, pictured, plain, plain_card

RED, GREEN, BLUE, WHITE, INK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0x2B, 0x16, 0x31)


@pytest.fixture(scope="module")
def printed():
    return make(food(("Pizza", 30), ("Jelly", 1)), Options(kind="cards"))


def rim(image, depth):
    """The colours within so many pixels of the edge."""
    image = image.copy()
    image.paste(image.getpixel((0, 0)), (depth, depth, image.width - depth, image.height - depth))
    return {colour for _, colour in image.getcolors(2**20)}


def test_the_list_says_how_many_of_each_and_which_back(printed):
    assert [list(row.values()) for row in listed(printed)] == [
        ["Cards", "Pizza", "30", "front-pizza.png", "back-cards.png"],
        ["Cards", "Jelly", "1", "front-jelly.png", "back-cards.png"],
        ["Player guides", "Your turn", "6", "front-your-turn.png", "back-player-guides.png"],
    ]
    pictures = {row[side] for row in listed(printed) for side in ("front", "back")}
    assert printed.files.keys() == pictures | {"cards.csv", "credits.txt"}
    assert re.search(r"CC BY 3\.0.* By Lorc: ace", printed.files["credits.txt"].decode())
    assert printed.warnings == printed.notes == []


@pytest.mark.parametrize("name", ["front-pizza.png", "back-cards.png", "front-your-turn.png"])
def test_a_picture_is_300_dpi_and_its_border_runs_through_the_bleed(printed, name):
    image = picture(printed, name)
    assert (image.size, image.mode) == ((815, 1110), "RGB")
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert rim(image, 64) == {INK}  # 3 mm of bleed, and 2.4 mm of the border
    face = ImageChops.difference(image, image.crop((0, 0, 1, 1)).resize(image.size)).getbbox()
    assert face == pytest.approx((69, 69, 815 - 69, 1110 - 69), abs=1)


def test_a_ground_that_reaches_the_trim_runs_on_and_nothing_moves():
    marks = [*plain(RED), Rect(0, 44, 63, 44, fill="#0000ff"), Rect(10, 10, 10, 10, fill="#00ff00")]
    card = Piece("Edge", 63, 88, (group(0, 0, 63, 88, marks),))
    image = picture(make_of(Batch("Deck", [card], is_deck=True), kind="cards", bleed=5), "front-edge.png")
    assert image.size == (862, 1157)
    assert [image.getpixel((x, y)) for y in (0, 1156) for x in (0, 861)] == [RED, RED, BLUE, BLUE]
    green = image.getchannel("G").point(lambda level: level > 127).getbbox()
    assert green == pytest.approx((177, 177, 295, 295), abs=1)


def test_low_ink_no_backs_no_bleed_and_spanish():
    game = bellyful.load("food-fight", pack=food(("Jelly", 30)).pack_data(), language="es")
    printed = make(game, Options(kind="cards", low_ink=True, backs=False, bleed=0))
    assert (listed(printed)[0]["deck"], listed(printed)[0]["back"]) == ("Cartas", "")
    assert not any(name.startswith("back") for name in printed.files)
    image = picture(printed, "front-tu-turno.png")
    assert (image.size, rim(image, 20)) == ((744, 1039), {WHITE})


def test_each_card_keeps_its_own_back_and_other_pieces_are_said_to_be_left_out():
    cards = [plain_card("=1+1", RED, GREEN), plain_card("B", GREEN, BLUE), plain_card("C", BLUE)]
    board = Piece("Board", 100, 100, plain(RED, 100, 100))
    printed = make_of(Batch("Deck", cards, is_deck=True), Batch("Boards", [board]), kind="cards")
    colours = [
        [row[side] and picture(printed, row[side]).getpixel((9, 9)) for side in ("front", "back")]
        for row in listed(printed)
    ]
    assert colours == [[RED, GREEN], [GREEN, BLUE], [BLUE, ""]]
    assert listed(printed)[0]["card"] == "'=1+1"
    assert printed.notes == [
        "These are not cards, so they are left out: Boards. The PDF to print at home has them."
    ]


def test_a_packs_own_pictures_back_and_print_only_cards_come_out():
    printed = make(pictured(RED, BLUE), Options(kind="cards"))
    rows = {row["card"]: row for row in listed(printed)}
    assert picture(printed, rows["Pizza"]["front"]).getpixel((407, 450)) == RED
    back = picture(printed, rows["Truce"]["back"])
    assert (back.getpixel((407, 450)), rim(back, 64)) == (BLUE, {INK})


def test_any_names_give_safe_and_distinct_files():
    odd = [
        "../../up",
        "a/b",
        "a\\b",
        "A:B",
        "a b",
        "a-b-2",
        "CON",
        "",
        "...",
        "🍕",
        "?",
        "Ñu",
        "nu",
        "\u0131",
        "i",
    ]
    odd += ["x" * 500, "x" * 501, "寿司" * 200, "\u202egnp.exe", "nul\0l", "new\nline", "Σ", "ς"]
    names = FileNames()
    files = [names.new("front", name) for name in odd]
    assert len({file.upper() for file in files}) == len({file.lower() for file in files}) == len(odd)
    assert all(re.fullmatch(r"front(-[^\W_]+)+\.png", file) and len(file.encode()) < 80 for file in files)
    assert [names.new("back", name) for name in ("Jalapeño's Revenge!", "寿司")] == [
        "back-jalapenos-revenge.png",
        "back-寿司.png",
    ]


def test_the_work_stops_when_the_files_grow_too_large_or_progress_raises():
    game, told = food(("Pizza", 30)), []
    with pytest.raises(bellyful.BellyfulError, match="The files would come to more than"):
        make(game, Options(kind="cards", most_bytes=100_000), lambda *step: told.append(step))
    assert told[0] == (0, 4) and (4, 4) not in told

    def cancel(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        make(game, Options(kind="cards"), cancel)
