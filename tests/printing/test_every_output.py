"""Each game, whole, in each kind of output."""

import pytest

import bellyful
from bellyful.printing.materials import cards_of, materials_of
from bellyful.printing.options import Options
from bellyful.printing.outputs import make

from .decks import listed, picture
from .test_print_shop import pages_of
from .test_tabletop import Loaded


@pytest.mark.soak
@pytest.mark.parametrize("game_id", bellyful.games())
def test_every_piece_is_there_with_no_warning(game_id):
    game = bellyful.load(game_id)
    materials = materials_of(game)
    count = len(cards_of(materials))
    cards, shop, table = (
        make(game, Options(kind=kind)) for kind in ("cards", "print-shop", "tabletop-simulator")
    )
    assert cards.warnings == shop.warnings == table.warnings == []
    assert sum(int(row["copies"]) for row in listed(cards)) == count
    assert {picture(cards, row[side]).size for row in listed(cards) for side in ("front", "back")} == {
        (815, 1110)
    }
    assert len(pages_of(shop)) == 2 * count + 2
    pieces = sum(len(each.get("DeckIDs", [each])) for each in Loaded(table).objects[:-1])
    assert pieces == sum(len(batch.pieces) for batch in materials.batches)
