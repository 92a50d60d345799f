"""Each game prints whole, in the page's own words, from any pack."""

from collections import Counter

import pytest

import bellyful
from bellyful.packs.layout import sheets_of
from bellyful.printing import front_matter, generic
from bellyful.printing.document import make_pdf
from bellyful.printing.options import Options
from bellyful.printing.pages import lay_out
from bellyful.registry import spec

from .reading import letters, pages, text_of


def materials(game):
    return game.spec.materials(game)


def printed_cards(game):
    """Ordinary playing cards are not printed."""
    return {name: card for name, card in game.catalog()["cards"].items() if card["type"] != "playing card"}


@pytest.mark.parametrize("game_id", bellyful.games())
def test_a_game_prints_every_card_in_the_pages_words_and_its_rules_with_no_warning(game_id):
    game = bellyful.load(game_id)
    printed = make_pdf(game, Options(backs=False))
    assert printed.warnings == []
    assert printed.pages == len(pages(printed))
    text = text_of(*pages(printed)[2:])
    for card in printed_cards(game).values():
        assert letters(card["title"]) in text
        assert letters(card["ability" if card["type"] == "torso" else "text"]) in text
    last_words = game.spec.rulebook().replace("*", "").replace("`", "").rstrip("|\n ").split()[-3:]
    assert "".join(last_words) in text


@pytest.mark.parametrize("game_id", bellyful.games())
def test_every_copy_is_printed(game_id):
    game = bellyful.load(game_id)
    counts = Counter(
        piece.name for batch in materials(game).batches for piece in batch.pieces if batch.is_deck
    )
    cards = {name: card["copies"] for name, card in printed_cards(game).items() if card["type"] != "torso"}
    assert {name: counts[name] for name in cards} == cards


@pytest.mark.parametrize(
    ("game_id", "title"),
    [
        ("gutsy", "Cards"),
        ("gut-check", "Cards"),
        ("guts-of-glory", "Foods and Condiments"),
        ("food-fight", "Cards"),
    ],
)
def test_no_back_gives_away_a_card_of_the_deck(game_id, title):
    (deck,) = (batch for batch in materials(bellyful.load(game_id)).batches if batch.title == title)
    assert len({piece.back for piece in deck.pieces}) == 1


def test_every_map_monster_and_object_is_printed():
    game = bellyful.load("grunt-growl-tear")
    names = {piece.name for batch in materials(game).batches for piece in batch.pieces}
    objects = [row for each in game.pack.maps for row in game.pack.objects_on(each).values()]
    assert objects and names >= {row.name for row in (*game.pack.maps, *game.pack.monsters, *objects)}


@pytest.mark.parametrize("bound", ["least", "most"])
@pytest.mark.parametrize("game_id", bellyful.games())
def test_each_setting_at_its_limit_still_lays_out(game_id, bound):
    usual, laid_out = bellyful.load(game_id).pack_data(), 0
    for column in sheets_of(spec(game_id).pack)["settings"].columns:
        data = usual | {"settings": usual["settings"] | {column.name: getattr(column, bound)}}
        try:
            game = bellyful.load(game_id, pack=data)
        except bellyful.PackError:
            continue
        laid_out += bool(lay_out(materials(game).batches, "letter", backs=True))
    assert laid_out >= 3


def test_the_rules_open_by_naming_what_a_pack_changes():
    data = bellyful.load("food-fight").pack_data()
    data["cards"][0]["copies"] = 9
    data["cards"][1]["name"] = "Trifle"
    assert front_matter.differences(bellyful.load("food-fight")) == []
    assert front_matter.differences(bellyful.load("food-fight", pack=data))[0] == (
        "The cards differ. Changed: Pizza. New: Trifle. Left out: Spaghetti."
    )
    data["cards"] = [card | {"copies": 3} for card in data["cards"]]
    assert "Hot Dog and 6 more." in front_matter.differences(bellyful.load("food-fight", pack=data))[0]


def test_a_game_with_no_drawings_of_its_own_prints_its_catalog():
    game = bellyful.load("gutsy")
    (deck,) = generic.materials(game).batches
    assert Counter(piece.name for piece in deck.pieces) == Counter(card.name for card in game.box.cards)


def test_a_deck_of_thousands_is_refused_at_a_stated_limit():
    data = bellyful.load("food-fight").pack_data()
    data["cards"] = [card | {"copies": 200} for card in data["cards"]]
    with pytest.raises(bellyful.BellyfulError, match="At most 2,000 can be printed"):
        make_pdf(bellyful.load("food-fight", pack=data), Options())
