"""Flavour, the cards' backs and sources: what they add to a pack's data, and that they change no game."""

import pytest
from pydantic import Field

import bellyful
from bellyful.bots.weights import digest_of_pack
from bellyful.engine.learning.fingerprints import _digest, full_fingerprint
from bellyful.kit import CardRow, NamedRow, Pack
from bellyful.links.cards import changes_in, pack_of, todays_mark
from bellyful.packs.files import pack_bytes
from bellyful.packs.layout import sheets_of
from bellyful.packs.print_only import card_sheets
from bellyful.packs.sources import sources
from bellyful.registry import spec
from tests.packs.editing import KINDS, Book, csv_rows, csv_text, own, read

GAMES = ["food-fight", "grunt-growl-tear", "gut-check", "guts-of-glory", "gutsy"]
RELEASED = {
    "food-fight": ("f557952136336442", "d222ccc17056f8b2"),
    "gut-check": ("d4532adf20d8a6cd", "368f6f2f6edb430f"),
    "guts-of-glory": ("8d3dc8e80c9a9569", "09146fc74d6f0033"),
    "gutsy": ("b39bb99600bb8fb0", "d26864579ca5c5f2"),
}


def dressed(game):
    """Its own pack with every such cell filled in, and a print-only row first in each sheet of cards."""
    data = own(game).model_dump(mode="json") | {"back_art": "crown", "back_colour": "#123456"}
    for sheet in card_sheets(spec(game).pack):
        data[sheet][0] |= {"flavour": "It sings.", "flavour:es": "Canta.", "source": "original"}
        data[sheet].insert(0, {"name": f"Odd {sheet}", "print_only": "Sing.", "print_only:es": "Canta ya."})
    return bellyful.load(game, pack=data)


@pytest.mark.parametrize("game", RELEASED)
def test_a_pack_that_uses_none_keeps_its_digest_and_its_values_in_play(game):
    loaded = bellyful.load(game)
    assert (digest_of_pack(loaded), _digest(loaded.pack.values_in_play())) == RELEASED[game]


def test_blank_cells_are_left_out_of_the_data():
    data = own().model_dump(mode="json")
    blanks = data | {"back_art": "", "back_colour": ""}
    blanks["cards"] = [row | {"flavour": " ", "print_only": " "} for row in data["cards"]]
    loaded = bellyful.load("gutsy", pack=blanks)
    assert loaded.pack_data() == data
    assert "flavour" not in loaded.pack.model_dump_json()


@pytest.mark.parametrize("game", GAMES)
def test_none_of_them_changes_the_full_fingerprint(game):
    assert full_fingerprint(dressed(game)) == full_fingerprint(bellyful.load(game))


@pytest.mark.parametrize(
    ("game", "kind"), [*((game, "csv") for game in GAMES), *(("gutsy", kind) for kind in KINDS[::2])]
)
def test_they_come_back_from_a_file(game, kind):
    pack = dressed(game).pack
    report = read(pack_bytes(pack, f"pack.{kind}"), kind, game)
    assert (report.lines(), report.pack) == ([], pack)


@pytest.mark.parametrize("game", GAMES)
def test_they_come_back_from_a_link(game):
    data, found = dressed(game).pack_data(), spec(game)
    linked = pack_of(found, todays_mark(found), changes_in(found, data))
    assert bellyful.load(game, pack=linked).pack_data() == data


def test_an_export_has_their_columns_and_says_what_they_mean():
    sheets, toml = sheets_of(spec("gutsy").pack), pack_bytes(own(), "pack.toml").decode()
    guide = {cell.value for row in Book().tabs.worksheets[0].iter_rows() for cell in row}
    for sheet, name in (
        ("cards", "flavour"),
        ("cards", "print_only"),
        ("pack", "back_art"),
        ("pack", "back_colour"),
    ):
        description = sheets[sheet].column(name).description
        assert description in toml
        assert description in guide
        assert any(name in row for row in csv_rows())


def test_a_file_without_their_columns_gets_no_note():
    rows = csv_rows()
    kept = [place for place, heading in enumerate(rows[0]) if heading not in ("flavour", "print_only")]
    report = read(csv_text([[row[place] for place in kept] for row in rows]).encode(), "csv")
    assert (report.pack, report.notes) == (own(), [])


def test_a_game_with_a_property_of_such_a_name_keeps_it():
    class Drop(CardRow):
        sugar: int = 1

        @property
        def flavour(self):
            return self.sugar + 1

    class Sour(Drop):
        pass

    for row in Drop(name="Drop"), Sour(name="Sour"):
        assert (row.flavour, "flavour" in row.model_dump(mode="json")) == (2, False)


class Sweet(CardRow):
    flavour: str = Field(default="", description="Its suit.")
    print_only: str = Field(default="", description="The printer who may make it.")


class Sweets(Pack):
    back_art: str = Field(default="", description="A lid.")
    cards: list[Sweet]


def test_a_game_with_columns_of_those_names_keeps_its_own_meaning():
    rows = [{"name": "Drop", "flavour": "lime", "print_only": "Ada"}, {"name": "Plain"}]
    pack = Sweets.model_validate({"game": "sweets", "title": "Sweets", "cards": rows})
    data = pack.model_dump()
    assert [row.name for row in pack.cards] == ["Drop", "Plain"]
    assert (data["back_art"], data["cards"][1]["flavour"], data["cards"][1]["print_only"]) == ("", "", "")
    assert pack.values_in_play()[1] == ("cards", rows[0])


def test_a_game_may_have_a_source_column_that_is_a_list():
    class River(NamedRow):
        source: list[str] = Field(description="Its springs.")

    class Rivers(Pack):
        rivers: list[River]
        cards: list[CardRow]

    rows = {"rivers": [{"name": "Nile", "source": ["Tana"]}], "cards": [{"name": "Raft"}]}
    assert sources(Rivers.model_validate({"game": "rivers", "title": "Rivers", **rows})) == {"stand-in"}
