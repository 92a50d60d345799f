"""Saved objects, read back by the rules of Tabletop Simulator's knowledge base."""

import json
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from bellyful.drawing.pieces import Batch, Piece
from bellyful.drawing.shapes import Rect
from bellyful.printing.options import Options
from bellyful.printing.outputs import make
from bellyful.printing.singles import Single
from bellyful.printing.tabletop.sheets import sheets_of

from .decks import food, make_of, picture, plain, plain_card

KIND = "tabletop-simulator"
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
# Of the published classes, the fields that may be of use to us.
FIELDS = {
    "SaveState": "SaveName GameMode Date Table Sky Note Rules XmlUI LuaScript ObjectStates",
    "ObjectState": "Name Transform Nickname Description ColorDiffuse Locked HideWhenFaceDown Hands CardID "
    "SidewaysCard DeckIDs CustomDeck CustomImage ContainedObjects GUID",
    "TransformState": "posX posY posZ rotX rotY rotZ scaleX scaleY scaleZ",
    "CustomDeckState": "FaceURL BackURL NumWidth NumHeight BackIsHidden UniqueBack",
    "CustomImageState": "ImageURL ImageSecondaryURL WidthScale CustomTile",
    "CustomTileState": "Type Thickness Stackable Stretch",
}
FIELDS = {name: set(fields.split()) for name, fields in FIELDS.items()}


class Loaded:
    """Checks the whole format as it loads."""

    def __init__(self, printed):
        self.picture = cache(lambda url: picture(printed, url.rpartition("/")[2]))
        (saved,) = (json.loads(content) for name, content in printed.files.items() if name.endswith(".json"))
        assert saved.keys() <= FIELDS["SaveState"]
        self.objects = saved["ObjectStates"]
        everything = [each for top in self.objects for each in (top, *top.get("ContainedObjects", []))]
        assert len({each["GUID"] for each in everything}) == len(everything)
        self.sheets = {}
        for each in everything:
            self._check(each)

    def _check(self, state):
        assert state.keys() <= FIELDS["ObjectState"] and state["Transform"].keys() == FIELDS["TransformState"]
        for number, sheet in state.get("CustomDeck", {}).items():
            assert self.sheets.setdefault(int(number), sheet) == sheet
            assert sheet.keys() == FIELDS["CustomDeckState"]
            assert 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7
            for image in map(self.picture, (sheet["FaceURL"], sheet["BackURL"])):
                assert image.mode == "RGB" and max(image.size) <= 4096
        if state["Name"] == "DeckCustom":
            assert state["DeckIDs"] == [card["CardID"] for card in state["ContainedObjects"]]
            assert len(state["DeckIDs"]) > 1
            assert {str(id // 100) for id in state["DeckIDs"]} == state["CustomDeck"].keys()
        elif state["Name"] == "Card":
            sheet = state["CustomDeck"][str(state["CardID"] // 100)]
            assert state["CardID"] % 100 < sheet["NumWidth"] * sheet["NumHeight"] - 1
        elif state["Name"] == "Custom_Tile":
            image = state["CustomImage"]
            assert image.keys() == FIELDS["CustomImageState"]
            assert image["CustomTile"].keys() == FIELDS["CustomTileState"]
            assert max(self.picture(image["ImageURL"]).size) <= 4096

    def colours(self, card):
        """Of the card's front, its back, and what others see of it in a hand."""
        number, place = divmod(card["CardID"], 100)
        sheet = self.sheets[number]
        across, down = sheet["NumWidth"], sheet["NumHeight"]

        def cut(url, place, across=across, down=down):
            image = self.picture(url)
            (width, spare_x), (height, spare_y) = divmod(image.width, across), divmod(image.height, down)
            assert spare_x == spare_y == 0 and width / height == pytest.approx(63 / 88, abs=0.002)
            left, top = place % across * width, place // across * height
            colour = image.getpixel((left, top))
            assert image.getpixel((left + width - 1, top + height - 1)) == colour
            return colour

        back = cut(sheet["BackURL"], place) if sheet["UniqueBack"] else cut(sheet["BackURL"], 0, 1, 1)
        hidden = cut(sheet["FaceURL"], across * down - 1)
        assert hidden == back or not sheet["BackIsHidden"]
        return cut(sheet["FaceURL"], place), back, hidden


def test_a_deck_of_over_one_sheet_gives_each_copy_its_own_face_and_name():
    cards = [plain_card(f"Card {n}", (n, 100, 200), RED) for n in range(70) for _ in range(1 + n % 3)]
    loaded = Loaded(make_of(Batch("Deck", cards, is_deck=True), kind=KIND))
    deck = loaded.objects[0]
    assert (deck["Nickname"], len(deck["CustomDeck"]), deck["Transform"]["rotZ"]) == ("Deck", 2, 180)
    assert [(card["Nickname"], *loaded.colours(card)) for card in deck["ContainedObjects"]] == [
        (f"Card {n}", (n, 100, 200), RED, RED) for n in range(70) for _ in range(1 + n % 3)
    ]


def test_every_size_of_deck_fits_its_sheets_with_the_last_place_spare():
    for count in [*range(1, 150), 207, 208, 2000]:
        cards = [(Single(n + 1, 63, 88), Single(0, 63, 88)) for n in range(count)]
        sheets = list(sheets_of(cards, plain_back=None))
        assert [card for sheet in sheets for card in sheet.cards] == cards
        assert len(sheets) == -(-count // 69)
        for sheet in sheets:
            assert len(sheet.cards) < sheet.across * sheet.down and sheet.across <= 10 and sheet.down <= 7
            assert 409 <= sheet.cell[0] <= 4096 // sheet.across and sheet.cell[1] <= 4096 // sheet.down


def test_one_card_is_no_deck_and_several_backs_stay_with_their_fronts():
    alone = Batch("Alone", [plain_card("One", RED, GREEN)], is_deck=True)
    mixed = Batch("Mixed", [plain_card("A", GREEN, BLUE), plain_card("B", BLUE, RED)], is_deck=True)
    loaded = Loaded(make_of(alone, Batch("None", [], is_deck=True), mixed, kind=KIND))
    card, deck, _ = loaded.objects
    assert (card["Name"], card["Nickname"], loaded.colours(card)) == ("Card", "One", (RED, GREEN, GREEN))
    first, second = map(loaded.colours, deck["ContainedObjects"])
    assert (first[:2], second[:2]) == ((GREEN, BLUE), (BLUE, RED))
    assert first[2] == second[2] not in (RED, GREEN, BLUE)


def test_other_pieces_are_tiles_in_scale_with_the_cards_and_upright():
    wide = Piece("Wide", 880, 88, plain(RED, 880, 88), plain(BLUE, 880, 88))
    tall = Piece("Tall", 44, 88, (*plain(RED, 44, 88), Rect(0, 0, 44, 10, fill="#00ff00")))
    loaded = Loaded(make_of(Batch("Boards", [wide, tall, tall]), kind=KIND))
    wide, tall, again, _ = loaded.objects
    assert [2 * each["Transform"]["scaleZ"] for each in (wide, tall)] == pytest.approx([3.06, 1.53])
    assert loaded.picture(wide["CustomImage"]["ImageSecondaryURL"]).getpixel((5, 5)) == BLUE
    seen = loaded.picture(tall["CustomImage"]["ImageURL"]).rotate(
        180 - tall["Transform"]["rotY"], expand=True
    )
    assert seen.height > seen.width and seen.getpixel((seen.width // 2, 5)) == GREEN
    assert tall["CustomImage"] == again["CustomImage"]
    assert all(
        abs(a["Transform"]["posX"] - b["Transform"]["posX"]) > 1.53
        for a, b in combinations((wide, tall, again), 2)
    )


@pytest.mark.parametrize(
    ("options", "start", "advice"),
    [
        (
            {"image_url": "https://example.org/a", "image_folder": Path("/x")},
            "https://example.org/a/",
            "Upload",
        ),
        ({"image_folder": Path("/my decks")}, "file:////my decks/", "Leave"),
        ({}, "", "Mods/Images"),
    ],
)
def test_where_the_pictures_are_looked_for(options, start, advice):
    printed = make_of(Batch("Ñ/寿", [Piece("Ñ/寿", 9, 9, plain(RED))]), kind=KIND, **options)
    url = Loaded(printed).objects[0]["CustomImage"]["ImageURL"]
    assert url.startswith(f"{start}tile-n-") and url.removeprefix(start) in printed.files
    assert advice in printed.notes[1]


def test_a_real_deck_carries_its_credits_and_only_a_changed_picture_gets_a_new_name():
    told = []
    before = make(food(("Pizza", 30)), Options(kind=KIND), lambda *step: told.append(step))
    after = make(food(("Jelly", 30)), Options(kind=KIND))
    cards, guides, note = Loaded(before).objects
    assert (len(cards["DeckIDs"]), len(guides["DeckIDs"]), note["Name"]) == (30, 6, "Notecard")
    assert "CC BY 3.0" in note["Description"] == before.files["credits.txt"].decode().strip()
    assert before.files.keys() - after.files.keys() == {cards["CustomDeck"]["1"]["FaceURL"]}
    assert told == [(done, 6) for done in range(7)]
