"""How the counters are best shown to a learner."""

from bellyful.games.gut_check.rules.state import State
from bellyful.kit.learning import ATTACHED, BITS, SEAT, Coding, Encoding


def encoding(table: State) -> Encoding:
    said = Encoding(version=1)
    said.marks["_acquired"] = said.marks[ATTACHED] = ["beneficial", "pathogen"]
    drugs = max([int(card.face.drug) for card in table.box.kinds]).bit_length()
    said.codings["_acquired"] = Coding(BITS, drugs)
    said.codings["starter"] = said.codings["closer"] = Coding(SEAT, table.players)
    return said
