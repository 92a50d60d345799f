"""`settle` looks only where the rules have told it to, so these check that they always do."""

import pytest

import bellyful
from bellyful.engine.play.playout import play_out
from bellyful.engine.table.snapshot import copy_of
from bellyful.games.guts_of_glory.rules.cards import CONDIMENT, FOOD
from bellyful.games.guts_of_glory.rules.questions import Chew, Feed
from tests.games.guts_of_glory.scene import GAME, pack_with

UNSETTLING = pack_with(
    {"name": "Acid", "type": "food", "glory": 1, "copies": 6, "swallow": "attach(toughness=-2)"},
    {"name": "Marinade", "copies": 6, "next_turn": "soften(toughness=2); extra_slot(side=tongue)"},
    {"name": "Pouch", "copies": 6, "toughness": 4, "mouth": "extra_slot(side=teeth); swap_chews"},
    {"name": "Spoon", "type": "food", "toughness": 4, "copies": 6, "mouth": "extra_slot(side=tongue)"},
    {"name": "Clock", "copies": 4, "swallow": "swap_cards; take_glory; extra_turn"},
    {
        "name": "Hiccup",
        "copies": 4,
        "toughness": 3,
        "mouth": "bonus_chews(when=spewed_at); swap_cards(when=turn_end)",
    },
    {"name": "Bib", "copies": 4, "toughness": 3, "mouth": "immune_to_spews; look_and_feed(when=turn_start)"},
    glory_to_win=15,
    teeth_slots=1,
    tongue_slots=1,
)


class Inspector:
    def __init__(self):
        self.inspections = 0

    def hear(self, table, event):
        pass

    def chose(self, table, question, option):
        if not isinstance(question, Feed | Chew):
            return
        self.inspections += 1
        assert table.due == []
        for seat in range(table.players):
            assert not table.has_ready(seat)
            for type in (FOOD, CONDIMENT):
                assert table.mouths[seat].how_many(type) <= table.slots(seat, type)
        recounted = copy_of(table)
        recounted.count_afresh()
        assert recounted.copied_numbers == table.copied_numbers


@pytest.mark.parametrize("variants", [[], ["late-swallows"]])
def test_no_card_is_left_ready_or_without_a_slot(variants):
    game, inspector = bellyful.load(GAME, 3, variants, UNSETTLING), Inspector()
    for seed in range(12):
        play_out(game, seed, [bellyful.bot("random", seed)] * 3, inspector)
    assert inspector.inspections > 500
