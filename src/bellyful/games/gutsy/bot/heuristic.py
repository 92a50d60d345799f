"""A sensible Gutsy player: it builds what it lacks, saves rares, clears its Gut and hinders the leader."""

from typing import Final, final

from mypy_extensions import i64

from bellyful.games.gutsy.rules.cards import MICROBE, MOST_PHYLA, PATHOGEN, GutsyCard
from bellyful.games.gutsy.rules.effects.base import action_of, aim_of, effect_of
from bellyful.games.gutsy.rules.effects.worth import (
    NEW_COMMON,
    NEW_RARE,
    Worth,
    gain,
    gut_worth,
    hand_worth,
    infection_worth,
)
from bellyful.games.gutsy.rules.legality import ways_to_play
from bellyful.games.gutsy.rules.questions import (
    Borrow,
    Discard,
    ForcedDiscard,
    HealthCheck,
    How,
    Opening,
    Play,
    Receiver,
    Remove,
    Respond,
    Search,
    Spread,
    Take,
    Target,
)
from bellyful.games.gutsy.rules.state import State
from bellyful.kit import Heuristic, Question, Rng

IMPOSSIBLE: Final = -99


@final
class GutsyHeuristic(Heuristic[State]):
    def __init__(self, rng: Rng) -> None:
        super().__init__(rng)
        # Of the Play question being rated
        self.has_room = False
        self.matched: i64 = 0  # the phyla in its Hand that have a match to trigger
        self.best_actions = [0] * MOST_PHYLA  # for each of those, the worth of the best

    def before_rating(self, table: State, question: Question) -> None:
        """All the cards of a phylum trigger the same actions, so those are rated once."""
        if not isinstance(question, Play):
            return
        seat = question.seat
        self.has_room = table.has_room(seat)
        self.matched = 0
        hosts: i64 = 0
        for owner in table.rules.trigger_owners[seat]:
            hosts |= table.phyla[owner]
        for card in table.hands[seat].cards:
            if card.face.phylum & hosts & ~self.matched != 0:
                self.matched |= card.face.phylum
                self.best_actions[card.face.phylum_number] = _best_action(table, seat, card)

    def rate(self, table: State, question: Question, option: int) -> float:
        if isinstance(question, Play):
            return float(self._play_worth(table, question, table.box.kinds[option]))
        return float(_rate(table, question, option))

    def _play_worth(self, table: State, question: Play, card: GutsyCard) -> Worth:
        """That of the best way to play it."""
        best: Worth = IMPOSSIBLE
        if question.may_discard:
            best = _discard_worth(table, question.seat, card)
        if self.has_room and card.group == MICROBE:
            best = max(best, _build_worth(table, question.seat, card))
        if card.face.phylum & self.matched != 0:
            best = max(
                best, _trigger_worth(table, question.seat, card, self.best_actions[card.face.phylum_number])
            )
        return best

    def appraise(self, table: State, seat: int) -> float:
        have: i64 = table.phyla[seat]
        total: Worth = 0
        counted: i64 = 0
        for card in table.guts[seat].cards:
            total += gain(counted, card)
            counted |= card.face.phylum
        for card in table.hands[seat].cards:
            if card.group == PATHOGEN or card.face.phylum & ~have:
                total += gain(have, card) * 2 // 3
                have |= card.face.phylum
        return float(total) / 22.0


def _rate(table: State, question: Question, option: int) -> Worth:
    seat = question.seat
    if isinstance(question, How):
        return _way_worth(table, seat, question.played, option)
    if isinstance(question, Target):
        microbe = question.microbe
        return aim_of(microbe).aim_worth(table, seat, microbe, table.box.seats.number(option))
    if isinstance(question, Receiver):
        return infection_worth(table, seat, table.box.seats.number(option))
    if isinstance(question, Respond):
        threat = question.threat
        if option != table.rules.quarantine:
            return 0
        return effect_of(threat).threat(table, seat, threat)
    if option == table.rules.quarantine:  # at a Health check it only buys a turn, so that turn must win
        return 99 if table.cards_from_winning(seat) == 0 else -99
    return _rate_card(table, seat, question, table.box.kinds[option])


def _rate_card(table: State, seat: int, question: Question, card: GutsyCard) -> Worth:
    if isinstance(question, Opening):
        return card.face.worth if question.previous is None else gain(question.previous.face.phylum, card)
    if isinstance(question, HealthCheck):
        return -1 if card.face.resistant else 0
    if isinstance(question, Discard) or isinstance(question, ForcedDiscard):
        return -hand_worth(table, seat, card)
    if isinstance(question, Remove):
        worth = gut_worth(table, question.patient, card)
        return -worth if question.patient == seat else worth
    if isinstance(question, Spread):
        return 1 if card.face.resistant else 0
    if isinstance(question, Take):
        return gain(table.phyla[seat], card) * 2 + gut_worth(table, question.donor, card)
    if isinstance(question, Search):
        return action_of(question.microbe).discard_worth(table, seat, card)
    if isinstance(question, Borrow):
        return action_of(card).worth(table, seat, card)
    return -gut_worth(table, seat, card)


def _way_worth(table: State, seat: int, card: GutsyCard, way: int) -> Worth:
    if way == table.rules.discard:
        return _discard_worth(table, seat, card)
    if way == table.rules.build:
        return _build_worth(table, seat, card)
    return _trigger_worth(table, seat, card, _action_worth(table, seat, way))


def _discard_worth(table: State, seat: int, card: GutsyCard) -> Worth:
    return -1 - hand_worth(table, seat, card)


def _build_worth(table: State, seat: int, card: GutsyCard) -> Worth:
    worth = gain(table.phyla[seat], card)
    if worth == NEW_RARE and table.diversity[seat] < 3:  # safer in the Hand until the commons are down
        return NEW_COMMON - 1
    return worth


def _trigger_worth(table: State, seat: int, card: GutsyCard, action: Worth) -> Worth:
    return action - hand_worth(table, seat, card) // 2


def _best_action(table: State, seat: int, card: GutsyCard) -> Worth:
    """The worth of the best action that the card can trigger."""
    best: Worth = IMPOSSIBLE
    for way in ways_to_play(table, seat, card):
        if way != table.rules.build:
            best = max(best, _action_worth(table, seat, way))
    return best


def _action_worth(table: State, seat: int, way: int) -> Worth:
    host = table.box.kinds[table.rules.trigger_kind(way)]
    return action_of(host).worth(table, seat, host)
