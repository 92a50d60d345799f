"""What a pack may add to the cards of any game: flavour, a back, numbers, its own sources and print-only cards."""

import importlib
import sys
from dataclasses import replace

import pytest

import bellyful
from bellyful.drawing.shapes import Group, Picture, Text
from bellyful.engine.play.game import Game
from bellyful.kit.drawing import Batch, Face, Materials, back, card
from bellyful.packs.files import check_data
from bellyful.packs.own import own_pack
from bellyful.packs.sources import is_original
from bellyful.printing import front_matter
from bellyful.printing.document import Options, make_pdf
from bellyful.printing.materials import materials_of
from tests.kit.installing import POTLUCK
from tests.packs.test_for_show import GAMES, dressed
from tests.printing.reading import letters, pages, text_of

RELEASED = POTLUCK.parents[1] / "tests" / "kit" / "released_potluck"


@pytest.fixture(params=[POTLUCK, RELEASED], ids=["today", "released"])
def potluck(request, monkeypatch):
    monkeypatch.syspath_prepend(request.param)
    yield importlib.import_module("potluck").SPEC
    for name in [name for name in sys.modules if name.partition(".")[0] == "potluck"]:
        del sys.modules[name]


def with_cells(spec, *more_rows, **cells):
    data = own_pack(spec).model_dump()
    data["cards"] = [*(row | cells for row in data["cards"]), *more_rows]
    return Game(spec, spec.pack.model_validate(data), spec.default_players, ())


def marks(side):
    for mark in side or ():
        yield from marks(mark.marks) if isinstance(mark, Group) else [mark]


def texts(side):
    return [mark.text for mark in marks(side) if isinstance(mark, Text) and mark.text]


def pieces(game):
    """The first of each name: a limb's marker is named like its card."""
    found = {}
    for batch in materials_of(game).batches:
        found = {piece.name: piece for piece in batch.pieces} | found
    return found


def small_print(game):
    return " ".join(front_matter.small_print(game))


@pytest.mark.parametrize("game", GAMES)
def test_flavour_and_print_only_text_are_printed_in_the_readers_language(game):
    data = dressed(game).pack_data()
    loaded = bellyful.load(game, pack=data, language="es")
    fronts = [texts(piece.front) for piece in pieces(loaded).values()]
    odd = len(loaded.pack.print_only_rows())
    assert sum("Canta." in front for front in fronts) == sum("Canta ya." in front for front in fronts) == odd
    assert not any("provisional" in front for front in fronts if "Canta." in front)


@pytest.mark.parametrize("game", GAMES)
def test_cards_that_are_shuffled_together_have_the_packs_back(game):
    loaded = dressed(game)
    backs = {name: piece.back for name, piece in pieces(loaded).items()}
    own = backs[loaded.pack.print_only_rows()[0][1].name]
    assert [mark.art for mark in marks(own) if isinstance(mark, Picture)] == ["crown"]
    assert "#123456" in {getattr(mark, "fill", None) for mark in marks(own)}
    # A limb's back is its other face, and plasmids are a pile of their own.
    apart = {name for name, entry in loaded.catalog()["cards"].items() if entry["type"] == "plasmid"}
    expected = set() if game == "grunt-growl-tear" else loaded.catalog()["cards"].keys() - apart
    assert {name for name in loaded.catalog()["cards"] if backs.get(name) == own} == expected


@pytest.mark.parametrize(
    ("game", "sheet", "cells", "expected"),
    [
        (
            "guts-of-glory",
            "cards",
            {"type": "food", "toughness": 3, "glory": 2},
            ["3", "Toughness", "2", "Glory", "Food"],
        ),
        ("guts-of-glory", "cards", {}, []),
        ("gut-check", "microbes", {"type": "pathogen", "red": 4}, ["\u22124", "Pathogen"]),
        ("gutsy", "cards", {"type": "microbe", "phylum": "Firmicutes", "action": "Hum"}, ["Hum"]),
        ("grunt-growl-tear", "limbs", {"type": "tail", "speed": 2}, ["2", "Speed", "Tail"]),
    ],
)
def test_a_print_only_card_shows_the_cells_that_it_has_in_its_games_style(game, sheet, cells, expected):
    data = bellyful.load(game).pack_data()
    data[sheet].append({"name": "Odd", "print_only": "Sing.", "source": "original", **cells})
    assert sorted(texts(pieces(bellyful.load(game, pack=data))["Odd"].front)) == sorted(
        ["Odd", "Sing.", *expected]
    )


def test_the_check_and_the_instructions_name_the_print_only_cards():
    game = dressed("guts-of-glory")
    notice = "1 card is print-only, so Bellyful prints it but leaves it out of play: Odd cards."
    assert check_data(game.spec, game.pack_data()).notes == [notice]
    assert notice in small_print(game)
    assert notice in front_matter.instructions(game, materials_of(game), [], True)["steps"]
    assert "print-only" not in small_print(bellyful.load("guts-of-glory"))


def test_a_kit_games_numbers_are_printed_as_its_catalog_has_them(potluck):
    game = with_cells(potluck, {"name": "Feast", "print_only": "Share it.", "helpings": 12}, flavour="Yum.")
    assert game.catalog()["cards"]["Pie"]["number_badges"] == [{"text": "5", "caption": "Helpings"}]
    printed = pieces(game)
    assert {"5", "Helpings", "Yum."} <= set(texts(printed["Pie"].front))
    assert {"12", "Helpings", "Dish", "Share it."} <= set(texts(printed["Feast"].front))


def test_a_kit_game_may_choose_its_own_badges(potluck):
    class Plain(potluck.wording):
        def card(self, card):
            return super().card(card) | {"number_badges": []}

    assert "Helpings" not in texts(pieces(with_cells(replace(potluck, wording=Plain)))["Pie"].front)


def test_a_kit_game_that_draws_its_own_cards_gets_them_all_too(potluck):
    def materials(game):
        return Materials(
            [Batch("Dishes", [card("Pie", Face("Pie"), back("Pot", "olive", "#112233"))], True)], "#112233"
        )

    game = with_cells(
        replace(potluck, materials=materials), {"name": "Feast", "print_only": "Share."}, flavour="Yum."
    )
    pack = game.spec.pack.model_validate(game.pack_data() | {"back_art": "crown"})
    pie, feast = map(pieces(Game(game.spec, pack, 3, ())).get, ["Pie", "Feast"])
    assert (texts(pie.front), pie.back, feast.back) == (
        ["Pie", "Yum."],
        *[back("Pot", "crown", "#112233")] * 2,
    )


@pytest.mark.parametrize("potluck", [POTLUCK], indirect=True)
def test_a_designers_own_game_is_neither_a_stand_in_nor_unofficial(potluck):
    printed = text_of(*pages(make_pdf(with_cells(potluck, source="original"), Options(backs=False)))).lower()
    assert letters("Potluck is by the Bellyful project.").lower() in printed
    assert "stand-in" not in printed and "unofficial" not in printed
    assert "unofficial" in small_print(with_cells(potluck))


def test_a_row_with_no_source_is_a_stand_in_but_does_not_disown_the_game(potluck, monkeypatch):
    original = with_cells(potluck, source="original").pack
    monkeypatch.setattr("bellyful.packs.sources.own_pack", lambda spec: original)
    game = with_cells(potluck, {"name": "Jam", "helpings": 1}, source="original")
    assert is_original(potluck, game.pack)
    assert [name for name, piece in pieces(game).items() if "stand-in" in texts(piece.front)] == ["Jam"]


def test_original_cards_do_not_make_a_published_game_ones_own():
    game = with_cells(bellyful.load("food-fight").spec, source="original")
    assert not any("stand-in" in texts(piece.front) for piece in pieces(game).values())
    assert "unofficial" in small_print(game) and "stand-in" not in small_print(game)


def test_a_game_may_have_a_card_back_of_its_own_in_its_catalog(potluck, monkeypatch):
    game = with_cells(potluck)
    usual = pieces(game)
    monkeypatch.setattr(type(game.wording), "catalog", lambda wording: {"card_back": "tartan"})
    assert game.catalog()["card_back"] == "tartan" and pieces(game) == usual
