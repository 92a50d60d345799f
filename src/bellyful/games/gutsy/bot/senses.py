"""What Gutsy's trained player notices."""

from typing import final

from mypy_extensions import i64

from bellyful.games.gutsy.rules.cards import EVENT, MICROBE, PATHOGEN, QUARANTINE, GutsyCard
from bellyful.games.gutsy.rules.effects.base import action_of, effect_of
from bellyful.games.gutsy.rules.questions import (
    Borrow,
    Discard,
    ForcedDiscard,
    How,
    Opening,
    Play,
    Receiver,
    Remove,
    Respond,
    Search,
    Take,
    Target,
)
from bellyful.games.gutsy.rules.state import State, matches_in
from bellyful.kit import NOBODY, Question
from bellyful.kit.learning import Notes, Senses


@final
class GutsySenses(Senses[State]):
    def __init__(self) -> None:
        self.rival_seat = NOBODY

    def player(self, table: State, seat: int, notes: Notes) -> None:
        away = table.cards_from_winning(seat)
        gut = table.guts[seat]
        notes.put("cards_away", away)
        notes.flag("one_away", away <= 1)
        notes.flag("two_away", away == 2)
        notes.put("pathogens", table.pathogens[seat])
        notes.put("resistant", table.pathogens[seat] - table.curable[seat])
        notes.flag("near_epidemic", table.is_epidemic(table.pathogens[seat] + 1))
        notes.put("spares", gut.size() - table.diversity[seat] - table.pathogens[seat])
        notes.flag("full", not table.has_room(seat))
        notes.put("cards_short", table.rules.hand_size - table.hands[seat].size())
        rares: i64 = 0
        counted: i64 = 0
        for card in gut.cards:
            if card.group == MICROBE:
                notes.flag(_word(card))
                if card.face.rare and card.face.phylum & counted == 0:
                    rares += 1
                counted |= card.face.phylum
        notes.put("rares", rares)
        notes.flag("two_rares", rares >= 2)

    def outlook(self, table: State, seat: int, rival: int, notes: Notes) -> None:
        notes.flag("own_turn", seat == table.active)
        notes.flag("rivals_turn", rival == table.active)
        if table.active != NOBODY:
            notes.put("turns_to_wait", (seat - table.active) % table.players)
        notes.put("deck", table.deck.size() // 4)
        notes.flag("quarantine_gone", table.discarded_quarantines[0] >= table.rules.quarantines)
        notes.flag("epidemic", table.rules.epidemic)
        notes.flag("triggers_elsewhere", table.rules.elsewhere.size > 0)
        notes.flag("triggers_only_elsewhere", len(table.rules.trigger_owners[seat]) == table.players - 1)
        notes.put("rares_to_steal", _new_rares(table.phyla[seat], table.guts[rival].cards))
        notes.put("rares_at_risk", _new_rares(table.phyla[rival], table.guts[seat].cards))
        notes.put("rares_discarded", _new_rares(table.phyla[seat], table.discards.cards))
        notes.put("pathogens_discarded", table.discards.how_many(PATHOGEN))
        _note_hand(table, seat, notes)

    def question(self, table: State, question: Question, rival: int, notes: Notes) -> None:
        self.rival_seat = rival
        if isinstance(question, Target) or isinstance(question, Search):
            notes.flag("for " + _word(question.microbe))
        elif isinstance(question, Respond):
            notes.flag("against " + _word(question.threat))

    def option(self, table: State, question: Question, option: int, notes: Notes) -> None:
        rules = table.rules
        seat = question.seat
        if isinstance(question, How):
            _note_way(table, seat, question.played, option, notes)
        elif isinstance(question, Target) or isinstance(question, Receiver):
            self._note_target(table, seat, rules.seats.number(option), notes)
        elif option == rules.quarantine or option == rules.allow:
            notes.flag("quarantine", option == rules.quarantine)
        else:
            _note_choice(table, question, rules.kinds[option], notes)

    def _note_target(self, table: State, seat: int, target: int, notes: Notes) -> None:
        if target == seat:
            notes.flag("at_self")
            return
        notes.flag("at_chief_rival", target == self.rival_seat)
        notes.put("target_away", table.cards_from_winning(target))
        notes.flag("target_one_away", table.cards_from_winning(target) <= 1)
        notes.put("target_pathogens", table.pathogens[target])
        notes.put("target_rares", _new_rares(0, table.guts[target].cards))
        notes.put("target_has_wanted", _new_rares(table.phyla[seat], table.guts[target].cards))
        notes.put("target_waits", (target - seat) % table.players)

    def threat(self, table: State, seat: int) -> int:
        """Rares count double, as commons are easy to come by."""
        return _new_rares(0, table.guts[seat].cards) - table.cards_from_winning(seat)

    def grain(self) -> float:
        return 1.0

    def horizon(self) -> int:
        return 12


def _word(card: GutsyCard) -> str:
    return effect_of(card).word.name


def _new_rares(have: i64, cards: list[GutsyCard]) -> i64:
    """How many rare phyla the cards would add to these."""
    count: i64 = 0
    for card in cards:
        if card.face.rare and card.face.phylum & have == 0:
            have |= card.face.phylum
            count += 1
    return count


def _sort_of(card: GutsyCard, others: i64) -> str:
    """What it is to a player whose other cards have these phyla."""
    if card.group == PATHOGEN:
        return "resistant" if card.face.resistant else "pathogen"
    if card.group != MICROBE:
        return "quarantine" if card.group == QUARANTINE else "event"
    if card.face.rare:
        return "spare_rare" if card.face.phylum & others != 0 else "rare"
    return "spare" if card.face.phylum & others != 0 else "common"


def _note_hand(table: State, seat: int, notes: Notes) -> None:
    have: i64 = table.phyla[seat]
    held: i64 = 0
    new: i64 = 0
    for card in table.hands[seat].cards:
        notes.flag(_sort_of(card, have | held))
        if card.face.phylum & ~(have | held) != 0:
            new += 1
        if card.face.phylum & ~have != 0:
            notes.flag("brings " + _word(card))
        held |= card.face.phylum
    for card in table.guts[seat].cards:
        if card.face.phylum & held != 0:
            notes.flag("armed " + _word(card))
    rares = _new_rares(0, table.guts[seat].cards) + _new_rares(have, table.hands[seat].cards)
    notes.flag("two_rares_in_sight", rares >= 2)
    notes.flag("no_rare_in_sight", rares == 0)
    notes.put("microbes_unfound", max(0, table.microbes_missing(seat) - new))
    if new >= table.microbes_missing(seat):
        notes.flag("set_in_sight")
        is_clear = table.has_room(seat) and not table.hands[seat].has(PATHOGEN)
        notes.flag("can_win", is_clear and table.cards_from_winning(seat) <= 1)


def _note_choice(table: State, question: Question, card: GutsyCard, notes: Notes) -> None:
    seat = question.seat
    hand = table.hands[seat]
    if isinstance(question, Play):
        _note_play(table, seat, card, notes)
    elif isinstance(question, Opening):
        opened: i64 = 0 if question.previous is None else question.previous.face.phylum
        _note_placing("open ", card, opened, matches_in(hand, card) - 1, notes)
    elif isinstance(question, Discard) or isinstance(question, ForcedDiscard):
        spare: i64 = card.face.phylum if matches_in(hand, card) > 1 else 0
        notes.flag("drop " + _sort_of(card, table.phyla[seat] | spare))
        _note_triggers(table, seat, card, "disarms ", notes)
    elif isinstance(question, Borrow):
        _note_action(table, seat, card, notes)
    elif isinstance(question, Search):
        _note_placing("get ", card, table.phyla[seat], matches_in(hand, card), notes)
        if card.group == EVENT:
            notes.flag("sets off " + _word(card))
    elif isinstance(question, Take):
        _note_placing("get ", card, table.phyla[seat], matches_in(hand, card), notes)
        notes.flag("hit " + _sort_of(card, table.doubled[question.donor]))
    elif isinstance(question, Remove) and question.patient != seat:
        notes.flag("hit " + _sort_of(card, table.doubled[question.patient]))
        notes.flag("hit_wanted", card.face.phylum & ~table.phyla[seat] != 0)
        if card.group == MICROBE:
            notes.flag("hit " + _word(card))
    else:
        notes.flag("lose " + _sort_of(card, table.doubled[seat]))
        if card.group == MICROBE:
            notes.flag("lose " + _word(card))
            notes.flag("replaceable", matches_in(hand, card) > 0)


def _note_placing(role: str, card: GutsyCard, have: i64, matches_held: i64, notes: Notes) -> None:
    notes.flag(role + _sort_of(card, have))
    if card.group == MICROBE:
        notes.flag(("arms " if matches_held > 0 else "installs ") + _word(card))


def _note_play(table: State, seat: int, card: GutsyCard, notes: Notes) -> None:
    role = "build " if table.has_room(seat) else "play "
    _note_placing(role, card, table.phyla[seat], matches_in(table.hands[seat], card) - 1, notes)
    _note_triggers(table, seat, card, "triggers ", notes)
    is_new = card.face.phylum & ~table.phyla[seat] != 0
    notes.flag("wins", is_new and table.has_room(seat) and table.cards_from_winning(seat) == 1)


def _note_triggers(table: State, seat: int, card: GutsyCard, role: str, notes: Notes) -> None:
    for owner in table.rules.trigger_owners[seat]:
        if card.face.phylum & table.phyla[owner] != 0:
            for host in table.guts[owner].cards:
                if host.face.phylum == card.face.phylum:
                    notes.flag(role + _word(host))
                    notes.put("action_worth", max(0, action_of(host).worth(table, seat, host)))


def _note_way(table: State, seat: int, card: GutsyCard, way: int, notes: Notes) -> None:
    rules = table.rules
    if way == rules.discard:
        notes.flag("drop " + _sort_of(card, table.phyla[seat]))
    elif way == rules.build:
        notes.flag("build " + _sort_of(card, table.phyla[seat]))
    else:
        notes.flag("trigger" if rules.trigger_owner(seat, way) == seat else "trigger_elsewhere")
        _note_action(table, seat, rules.kinds[rules.trigger_kind(way)], notes)


def _note_action(table: State, seat: int, microbe: GutsyCard, notes: Notes) -> None:
    notes.flag("triggers " + _word(microbe))
    notes.put("action_worth", max(0, action_of(microbe).worth(table, seat, microbe)))
