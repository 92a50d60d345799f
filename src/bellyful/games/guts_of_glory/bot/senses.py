"""What the trained eater notices."""

from typing import Final, final

from mypy_extensions import i64

from bellyful.games.guts_of_glory.rules.cards import CONDIMENT, FOOD, FROTH, Face, GloryCard
from bellyful.games.guts_of_glory.rules.questions import (
    BonusChew,
    Chew,
    Feed,
    ForcedSpew,
    Gulp,
    MakeRoom,
    Offer,
    Overfull,
    Pick,
    RinseWith,
    WhichPlayer,
    WhoseMouth,
    WhoSpews,
)
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.games.guts_of_glory.rules.worth import fresh_worth, spew_harm, to_go, to_win, worth
from bellyful.kit import NOBODY, Question
from bellyful.kit.learning import Notes, Senses

QUARTERS: Final = 4  # of a turn


@final
class GlorySenses(Senses[State]):
    def __init__(self) -> None:
        self.rival_seat = NOBODY
        self.rivals_turns: i64 = 0  # to win, by `_turns_to_win`

    def player(self, table: State, seat: int, notes: Notes) -> None:
        needed = to_win(table, seat)
        notes.put("glory_needed", max(0, needed))
        notes.flag("glory_enough", needed <= 0)
        notes.put("nearly_there", min(4, max(0, 4 - needed)))
        notes.flag("first_turn", table.turns_taken[seat] == 0)
        notes.put("free_teeth", table.slots(seat, FOOD) - table.held(seat, FOOD))
        notes.put("free_tongue", table.slots(seat, CONDIMENT) - table.held(seat, CONDIMENT))
        notes.put("froth", table.rules.froth + table.ability(seat, FROTH))
        total: i64 = 0
        glory: i64 = 0
        soon: i64 = 0
        chews_wanted: i64 = 0
        for card in table.mouths[seat].cards:
            total += worth(table, seat, card)
            _note_powers("", card.face, notes)
            value = table.value(card)
            turns = _turns_to_eat(table, seat, card)
            if value > 0:
                glory += value
                chews_wanted += to_go(table, seat, card)
                soon += value if turns <= 1 else 0
                notes.put(
                    _by_wait(turns, "glory_next_turn", "glory_in_two", "glory_in_three", "glory_later"), value
                )
            elif turns <= 1:
                _note_powers("ripe ", card.face, notes)
        notes.put("mouth_worth", total // 16)
        notes.put("chews_wanted", chews_wanted)
        notes.put("turns_to_win", _turns_to_win(table, seat))
        notes.put("glory_unfound", max(0, needed - glory))
        notes.flag("wins_next_turn", soon >= needed)
        notes.flag("win_in_mouth", glory >= needed)
        for card in table.waiting[seat].cards:
            _note_powers("waiting ", card.face, notes)

    def outlook(self, table: State, seat: int, rival: int, notes: Notes) -> None:
        notes.flag("own_turn", seat == table.active)
        notes.flag("rivals_turn", rival == table.active)
        notes.put("turns_to_wait", (seat - table.active) % table.players)
        notes.put("glory_pile_short", max(0, 4 - table.glory_pile.value))
        _note_race(table, seat, rival, notes)
        receiver = table.left_of(seat)
        notes.flag("spews_to_rival", receiver == rival)
        notes.flag("receiver_takes_food", table.held(receiver, FOOD) < table.slots(receiver, FOOD))
        notes.flag(
            "receiver_takes_condiment", table.held(receiver, CONDIMENT) < table.slots(receiver, CONDIMENT)
        )
        best: i64 = 0
        for card in table.plate.cards:
            best = max(best, fresh_worth(table, seat, card))
            if seat == table.active:
                _note_powers("plate ", card.face, notes)
        notes.put("plate_best", best // 8)
        notes.put("plate_foods", table.plate.how_many(FOOD))

    def question(self, table: State, question: Question, rival: int, notes: Notes) -> None:
        self.rival_seat = rival
        self.rivals_turns = _turns_to_win(table, rival)
        if isinstance(question, Chew) or isinstance(question, BonusChew):
            notes.put("chews_left", question.chews_left)
        elif isinstance(question, Offer):
            _note_card(table, question.seat, "", question.spewed, notes)

    def option(self, table: State, question: Question, option: int, notes: Notes) -> None:
        rules = table.rules
        seat = question.seat
        if option == rules.no or option == rules.yes:
            notes.flag("no", option == rules.no)
        elif isinstance(question, Feed) or isinstance(question, Pick):
            source = table.plate if isinstance(question, Feed) else table.looks[seat]
            card = source.first(option)
            _note_feeding(table, seat, card, notes)
            self._note_punch(table, seat, card, notes)
        elif isinstance(question, (WhoSpews, WhoseMouth, WhichPlayer)):
            self._note_owner(table, seat, rules.seats.number(option), notes)
        else:
            self._note_mouthful(table, question, option, notes)

    def _note_mouthful(self, table: State, question: Question, option: int, notes: Notes) -> None:
        seat = question.seat
        owner = table.owner_at(seat, option)
        card = table.card_at(seat, option)
        left = to_go(table, owner, card)
        if isinstance(question, Chew) or isinstance(question, BonusChew):
            _note_card(table, seat, "chew " if left > 1 else "swallow ", card, notes)
            self._note_punch(table, seat, card, notes)
            notes.put("glory_per_chew", 8 * table.value(card) // max(1, left))
            notes.put("glory_now", table.value(card) if left <= 1 else 0)
            notes.flag("chewed_already", table.chewed[card.id] > 0)
            notes.flag(
                "two_bites", left == 2 and question.chews_left > 1 and table.has_double_chew(seat, card)
            )
            notes.flag("leaves_no_food", left <= 1 and card.group == FOOD and table.held(seat, FOOD) == 1)
            notes.flag("frees_slot", left <= 1 and not table.has_room(seat, card))
        elif isinstance(question, (MakeRoom, Offer, ForcedSpew, Overfull)):
            _note_card(table, seat, "spew ", card, notes)
            receiver = table.left_of(seat)
            notes.flag("caught", table.has_room(receiver, card))
            notes.put("gift", worth(table, receiver, card) // 8)
            notes.flag("winning_gift", table.value(card) + 1 >= to_win(table, receiver))
        else:
            _note_card(table, owner, "swallow " if isinstance(question, Gulp) else "aim ", card, notes)
            self._note_owner(table, seat, owner, notes)
            if isinstance(question, RinseWith):
                notes.put("chews_moved", table.chews[question.first.id] - table.chews[card.id])
                notes.flag("rinsed_ready", table.chews[question.first.id] >= table.toughness(seat, card))
        notes.put("chews", table.chews[card.id])
        notes.put("worth" if owner == seat else "their_worth", worth(table, owner, card) // 8)

    def _note_punch(self, table: State, seat: int, card: GloryCard, notes: Notes) -> None:
        punch = _punch(table, seat, self.rival_seat, card) // 16
        turns = _turns_to_eat(table, seat, card)
        if punch < 0:
            notes.put("backfires_now" if turns <= 1 else "backfires_later", -punch)
        elif punch > 0:
            notes.put(_by_wait(turns, "punch_now", "punch_in_two", "punch_later", "punch_later"), punch)
            if self.rivals_turns <= 2 * QUARTERS and turns * QUARTERS <= self.rivals_turns:
                notes.put("last_ditch", punch)

    def _note_owner(self, table: State, seat: int, owner: int, notes: Notes) -> None:
        if owner == seat:
            notes.flag("at_self")
            return
        notes.flag("at_chief_rival", owner == self.rival_seat)
        notes.flag("spews_to_me", table.left_of(owner) == seat)
        notes.put("owner_needs", to_win(table, owner))

    def threat(self, table: State, seat: int) -> int:
        """Glory that is still in a mouth counts for half."""
        halves = 2 * table.glory[seat]
        for card in table.mouths[seat].cards:
            halves += table.value(card)
        return halves

    def grain(self) -> float:
        return 4.0

    def horizon(self) -> int:
        return 16


def _punch(table: State, seat: int, rival: int, card: GloryCard) -> i64:
    """What its Swallow powers are worth as things stand."""
    total: i64 = 0
    for power in card.face.swallow:
        if power.holds(table, seat, card):
            total += power.worth_now(table, seat, rival)
    return total


def _turns_to_win(table: State, seat: int) -> i64:
    """In quarters, if nobody interferes: by what is in the mouth, and the rest at about a Glory a turn."""
    needed = to_win(table, seat)
    if needed <= 0:
        return QUARTERS
    froth = max(1, table.rules.froth + table.ability(seat, FROTH))
    best = QUARTERS * (needed + 2)
    for last in table.mouths[seat].cards:
        if table.value(last) > 0:
            turns = _turns_to_eat(table, seat, last)
            missing = needed
            chews: i64 = 0
            for card in table.mouths[seat].cards:
                if table.value(card) > 0 and _turns_to_eat(table, seat, card) <= turns:
                    missing -= table.value(card)
                    chews += to_go(table, seat, card)
            quarters = max(QUARTERS * max(1, turns), QUARTERS * chews // froth)
            if missing > 0:
                quarters = max(quarters, QUARTERS * (chews + 2 * missing) // froth, 2 * QUARTERS) + missing
            best = min(best, quarters)
    return best


def _note_race(table: State, seat: int, rival: int, notes: Notes) -> None:
    is_first = (seat - table.active) % table.players < (rival - table.active) % table.players
    own, theirs = _turns_to_win(table, seat), _turns_to_win(table, rival)
    lead = theirs - own + (QUARTERS // 2 if is_first else -QUARTERS // 2)
    notes.put("race_lead", 24 * lead // (QUARTERS + own + theirs))
    notes.flag("wins_the_race", lead > 0 and own <= 2 * QUARTERS)
    notes.flag("loses_the_race", lead < 0 and theirs <= 2 * QUARTERS)
    for card in table.mouths[seat].cards:
        if len(card.face.swallow) > 0 and _turns_to_eat(table, seat, card) <= 2:
            ripeness = "punch_ripe" if _turns_to_eat(table, seat, card) <= 1 else "punch_coming"
            notes.put(ripeness, _punch(table, seat, rival, card) // 16)
    for card in table.mouths[rival].cards:
        if len(card.face.swallow) > 0 and _turns_to_eat(table, rival, card) <= 2:
            ripeness = "threat_ripe" if _turns_to_eat(table, rival, card) <= 1 else "threat_coming"
            notes.put(ripeness, _punch(table, rival, seat, card) // 16)


def _turns_to_eat(table: State, seat: int, card: GloryCard) -> i64:
    left = to_go(table, seat, card)
    return (left + 1) // 2 if table.has_double_chew(seat, card) else left


def _by_wait(turns: i64, one: str, two: str, three: str, more: str) -> str:
    return one if turns <= 1 else two if turns == 2 else three if turns == 3 else more


def _note_feeding(table: State, seat: int, card: GloryCard, notes: Notes) -> None:
    _note_card(table, seat, "feed ", card, notes)
    notes.put("fresh_worth", fresh_worth(table, seat, card) // 8)
    if _turns_to_eat(table, table.left_of(seat), card) <= 1:
        notes.put("denied_punch", _punch(table, table.left_of(seat), seat, card) // 16)
    notes.put("denied_worth", fresh_worth(table, table.left_of(seat), card) // 8)
    if not table.has_room(seat, card):
        notes.flag("spews_food" if card.group == FOOD else "spews_condiment")
        notes.put("spew_harm", spew_harm(table, table.left_of(seat), seat, card.group) // 16)
    elif card.group == FOOD:
        notes.flag("only_food", table.held(seat, FOOD) == 0)
        notes.flag("fills_teeth", table.held(seat, FOOD) + 1 == table.slots(seat, FOOD))
    else:
        notes.flag("fills_tongue", table.held(seat, CONDIMENT) + 1 == table.slots(seat, CONDIMENT))


def _note_card(table: State, owner: int, role: str, card: GloryCard, notes: Notes) -> None:
    """As it is, or would be, in the owner's mouth."""
    notes.flag(role + ("food" if card.group == FOOD else "condiment"))
    _note_powers(role, card.face, notes)
    notes.put("to_go", to_go(table, owner, card))
    notes.put("glory", table.value(card))
    if table.value(card) >= to_win(table, owner):
        turns = _turns_to_eat(table, owner, card)
        notes.flag(_by_wait(turns, "wins_at_once", "wins_in_two", "wins_in_three", "wins_later"))


def _note_powers(role: str, face: Face, notes: Notes) -> None:
    for power in face.mouth:
        notes.put(role + power.feature, power.amount)
    for power in face.swallow:
        notes.put(role + power.feature, power.amount)
    if len(face.next_turn) > 0:
        notes.put(role + "next_turn", len(face.next_turn))
