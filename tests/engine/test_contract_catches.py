"""The contract suite fails a game that has the faults it looks for."""

import dataclasses

import pytest

from bellyful import registry
from bellyful.engine.learning.encoding import Derived, Encoding
from bellyful.engine.table.table import kinds_of
from bellyful.kit import (
    Box,
    Copies,
    GameSpec,
    Heuristic,
    Pack,
    Table,
    Wording,
    check_contract,
    pointing,
)


class Sound(Table):
    """Take turns to draw a card and lay one. The rival may answer with a Zero, and is always asked."""

    def __init__(self, box):
        super().__init__(box)
        self.deck = self.hidden_zone("deck")
        self.laid = self.open_zone("laid")
        self.hands = [self.private_zone("hand", seat) for seat in range(2)]

    def blank(self):
        return type(self)(self.box)

    def home(self, card):
        return self.deck

    def standing(self, seat):
        return 0

    def setup(self):
        for hand in self.hands * 2:
            self.draw(self.deck, hand)
        self.active = 0
        self.tell("dealt")

    def step(self):
        seat, rival = self.active, self.left_of(self.active)
        self.draw(self.deck, self.hands[seat])
        self.tell("drew", seat)
        self.move(self.ask_card(seat, "lay", self.hands[seat].cards), self.hands[seat], self.laid)
        self.tell("laid", seat)
        self.respond(rival, [self.box.no, self.box.yes][: 1 + bool(self.hands[rival].count(0))])
        self.active = rival
        self.tell("answered", rival)
        if self.deck.size() == 4:
            self.finish([seat], "the deck ran low")

    def respond(self, seat, options):
        self.ask(seat, "respond", options)


class AsksOnlyTheHolder(Sound):
    def respond(self, seat, options):
        self.choose(seat, "respond", options)


class LosesACard(Sound):
    def respond(self, seat, options):
        self.laid.cards.clear()


class RollsForAnOnlooker(Sound):
    def respond(self, seat, options):
        if self.watched:
            self.roll(6)
        super().respond(seat, options)


class MiscountsAsItGoes(Sound):
    def __init__(self, box):
        super().__init__(box)
        self.laid_so_far = self.running_count(1)

    def count_afresh(self):
        self.laid_so_far[0] = self.laid.size()


class RecyclesItsMemory(Sound):
    finished_before = False

    def recycled(self):
        self.finished_before = self.outcome is not None
        return self

    def setup(self):
        if self.finished_before:
            self.roll(6)
        super().setup()


class Words(Wording):
    def prompt(self, table, question, say):
        return question.prompt

    def option(self, table, question, option, say):
        return pointing(table.box.actions[option])

    def event(self, event, say):
        return event.type

    def card(self, card):
        return dict.fromkeys(["type", "title", "text", "art", "source"], "")


class ShowsAHand(Words):
    def describe(self, table, say):
        return {"total": sum(card.kind for card in table.hands[1].cards)}


class SameLabels(Words):
    def option(self, table, question, option, say):
        return pointing("A card")


class Peeks(Heuristic):
    def rate(self, table, question, option):
        rival = table.hands[table.left_of(question.seat)]
        return float((option * 7 + sum(card.kind for card in rival.cards)) ** 2 % 11)


@dataclasses.dataclass(frozen=True)
class Lay:
    rules: type

    def __call__(self, pack, players, variants):
        return self.rules(Box(2, [Copies(str(rank), None, 6) for rank in range(5)], ["lay", "respond"]))


class Spec(GameSpec):
    def text_file(self, name):
        return 'game = "tiny"\ntitle = "Tiny"'


def observes_a_hand(table):
    encoding = Encoding()
    encoding.derived.append(
        Derived("total", 1, "", lambda table, _, seat: [sum(kinds_of(table.hands[seat].cards))])
    )
    return encoding


@pytest.fixture
def check(monkeypatch):
    def run(rules=Sound, wording=Words, **more):
        spec = Spec("tiny", "Tiny", "", "", 2, 2, 2, 1, "", Pack, Lay(rules), wording, **more)
        point = type("Point", (), {"load": staticmethod(lambda: spec)})
        monkeypatch.setattr(registry, "_registered", lambda: {"tiny": point})
        for seed in range(6):
            check_contract("tiny", seed=seed)
        return registry.load("tiny").start(1)

    return run


def test_a_sound_game_passes(check):
    assert len(check().asks) == 1


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"rules": AsksOnlyTheHolder}, "skipped because of a hidden card"),
        ({"rules": LosesACard}, "lost or duplicated"),
        ({"rules": RollsForAnOnlooker}, "differently when it is watched"),
        ({"rules": MiscountsAsItGoes}, "running count has gone astray"),
        ({"rules": RecyclesItsMemory}, "differently on a recycled table"),
        ({"wording": ShowsAHand}, "changed what seat"),
        ({"encoding": observes_a_hand}, "observation depends on a card"),
        ({"wording": SameLabels}, "labels must differ"),
        ({"heuristic": Peeks}, "reads a card that its seat cannot see"),
    ],
)
def test_a_fault_is_caught(check, fault, words):
    with pytest.raises(AssertionError, match=words):
        check(**fault)
