"""The running counts, in packs that move Quarantines, spares and Pathogens far more often than the box's."""

from collections import Counter

import pytest

import bellyful
from bellyful.engine.play.playout import play_out
from bellyful.games.gutsy.rules.cards import MICROBE, PATHOGEN, QUARANTINE
from tests.games.gutsy import scene as c
from tests.games.gutsy.scene import pack_with


class Auditor:
    def __init__(self):
        self.heard = set()

    def chose(self, table, question, option):
        pass

    def hear(self, table, event):
        self.heard.add(event.type)
        if event.type == "took" and event.what.card.group == QUARANTINE:
            self.heard.add("took a Quarantine")
        assert table.discarded_quarantines == [len(table.discards.of(QUARANTINE))]
        for seat, gut in enumerate(table.guts):
            phyla = Counter(card.face.phylum for card in gut.of(MICROBE))
            assert table.phyla[seat] == sum(phyla)
            assert table.doubled[seat] == sum(phylum for phylum, cards in phyla.items() if cards > 1)
            assert table.diversity[seat] == len(phyla)
            assert table.pathogens[seat] == len(gut.of(PATHOGEN))
            assert table.curable[seat] == sum(not card.face.resistant for card in gut.of(PATHOGEN))


@pytest.mark.parametrize("variants", [(), ("i-choose-you", "rogue-borrows")])
def test_the_counts_are_true_at_every_event(variants):
    copies = {c.QUARANTINE: 4, c.V_SCIENTIST: 8, c.T_ROGUE: 4, c.RESISTANT: 2, c.B_SALAD: 3, c.B_SOAP: 3}
    game = bellyful.load("gutsy", 4, variants, pack=pack_with({"turns_per_player": 40}, **copies))
    auditor = Auditor()
    for seed in range(6):
        play_out(game, seed, [bellyful.bot("random", seed)] * 4, auditor)
    moves = {"treated", "transmitted", "transplanted", "ate_salad", "returned", "unearthed", "reshuffled"}
    assert auditor.heard >= {*moves, "took a Quarantine"}
