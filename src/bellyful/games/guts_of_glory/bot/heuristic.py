"""A sensible eater: it chews what pays soonest, keeps its powers, and spews what a neighbour cannot use."""

from typing import Final, final

from mypy_extensions import i64

from bellyful.games.guts_of_glory.bot.spews import HOPELESS, Spews
from bellyful.games.guts_of_glory.rules.cards import FROTH, GLORY_WORTH, PASS_CHEWS, GloryCard
from bellyful.games.guts_of_glory.rules.questions import (
    BonusChew,
    Brush,
    Chew,
    Feed,
    ForcedSpew,
    GoesFirst,
    Gulp,
    MakeRoom,
    Offer,
    Overfull,
    Pick,
    Rinse,
    RinseWith,
    Stick,
    SwapAway,
    SwapFor,
    Unchew,
    WhichPlayer,
    WhoseMouth,
    WhoSpews,
)
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.games.guts_of_glory.rules.worth import (
    change_worth,
    fresh_worth,
    prize,
    to_go,
    to_me,
    to_win,
    worth,
    worth_with,
)
from bellyful.kit import Heuristic, Question, Rng

WINNING: Final = 2_000
# These two were fitted to who went on to win the heuristic's own games.
ROUND: Final = 120  # what a round of turns is worth
ODDS_OF_E: Final = 200.0  # the lead that gives odds of e to 1


@final
class GloryHeuristic(Heuristic[State]):
    def __init__(self, rng: Rng) -> None:
        super().__init__(rng)
        self.spews = Spews()

    def reads_knowledge(self) -> bool:
        return False

    def before_rating(self, table: State, question: Question) -> None:
        self.spews.start(table, question.seat)

    def rate(self, table: State, question: Question, option: int) -> float:
        if isinstance(question, Chew) or isinstance(question, BonusChew):
            return float(_chewing(table, question.seat, option, isinstance(question, Chew)))
        return float(_rate(table, self.spews, question, option))

    def appraise(self, table: State, seat: int) -> float:
        total: int = GLORY_WORTH * min(table.glory[seat], table.rules.glory_to_win + 1)
        for card in table.mouths[seat].cards:
            total += worth(table, seat, card)
        if table.glory[seat] >= table.rules.glory_to_win:
            total += 2 * GLORY_WORTH
        turns_to_wait = (seat - table.active) % table.players
        return float(total - ROUND * turns_to_wait // table.players) / ODDS_OF_E


def _rate(table: State, spews: Spews, question: Question, option: int) -> i64:
    seat, rules = question.seat, table.rules
    if option == rules.no:
        return 0
    if isinstance(question, Feed):
        return _feeding(table, spews, seat, table.plate.first(option))
    if isinstance(question, Pick):
        return _feeding(table, spews, seat, table.looks[seat].first(option))
    if isinstance(question, WhoSpews):
        return spews.forcing(table, rules.seats.number(option), question.types)
    if isinstance(question, WhoseMouth):
        return _swarm(table, seat, rules.seats.number(option), question.chews)
    if isinstance(question, WhichPlayer):
        return question.worths[rules.seats.number(option)]
    if isinstance(question, GoesFirst) and question.lost is not None:
        return question.lost.face.in_mouth[FROTH]
    return _rate_card(table, spews, question, option)


def _rate_card(table: State, spews: Spews, question: Question, option: i64) -> i64:
    """The worth of choosing a card in a mouth."""
    seat: i64 = question.seat
    card = table.card_at(seat, option)
    if isinstance(question, Offer):
        taken = question.spewed
        return worth(table, seat, taken) + taken.face.fed_worth + spews.spewing(table, seat, card)
    if isinstance(question, MakeRoom) or isinstance(question, ForcedSpew) or isinstance(question, Overfull):
        return spews.spewing(table, seat, card)
    if isinstance(question, GoesFirst):
        return prize(card.face, table.value(card))
    if isinstance(question, Gulp):
        return _swallowing(table, seat, card) - worth(table, seat, card)
    if isinstance(question, Rinse):
        return _best_rinse(table, seat, card) - 1
    if isinstance(question, RinseWith):
        return _rinsing(table, seat, question.first, card)
    if isinstance(question, SwapAway):
        return _best_swap(table, seat, card)
    owner = table.owner_at(seat, option)
    if isinstance(question, SwapFor):
        return _swapping(table, seat, question.given, owner, card)
    return to_me(table, seat, owner, _owners_gain(table, question, card, owner))


def _owners_gain(table: State, question: Question, card: GloryCard, owner: i64) -> i64:
    """From a power that may be aimed at any mouth. One not named here costs them the card."""
    if isinstance(question, Unchew):
        return change_worth(table, owner, card, -question.chews)
    if isinstance(question, Stick):
        toughness, chews = question.stickiness
        return change_worth(table, owner, card, -chews, toughness)
    if isinstance(question, Brush):
        left, glory = to_go(table, owner, card) - 1, table.value(card) - 1
        return worth_with(card.face, left, glory, to_win(table, owner)) - worth(table, owner, card)
    return -worth(table, owner, card)


def _swallowing(table: State, seat: i64, card: GloryCard) -> i64:
    face, glory = card.face, table.value(card)
    return prize(face, glory) + (WINNING if glory + face.sure_glory >= to_win(table, seat) else 0)


def _chewing(table: State, seat: i64, option: i64, from_froth: bool) -> i64:
    """Glory for each chew still needed, less the Mouth power that swallowing would end."""
    card = table.card_at(seat, option)
    face = card.face
    left = max(to_go(table, seat, card), 1)
    reward = _swallowing(table, seat, card)
    if left == 1:
        reward -= face.mouth_worth
    rating = reward // left
    passed_on: i64 = face.in_mouth[PASS_CHEWS]
    if passed_on > 0 and from_froth and table.mouths[seat].size() > 1:
        rating += 45 * passed_on
    return rating + face.chewed_worth if from_froth else rating


def _feeding(table: State, spews: Spews, seat: i64, card: GloryCard) -> i64:
    gain = fresh_worth(table, seat, card)
    return gain if table.has_room(seat, card) else gain + spews.making_room(table, card.group)


def _swarm(table: State, seat: i64, victim: i64, chews: i64) -> i64:
    change: i64 = 0
    for card in table.mouths[victim].cards:
        change += change_worth(table, victim, card, -chews)
    return to_me(table, seat, victim, change)


def _rinsing(table: State, seat: i64, first: GloryCard, second: GloryCard) -> i64:
    moved = table.chews[second.id] - table.chews[first.id]
    return change_worth(table, seat, first, moved) + change_worth(table, seat, second, -moved)


def _best_rinse(table: State, seat: i64, first: GloryCard) -> i64:
    best: i64 = 0
    for second in table.mouths[seat].cards:
        if table.chews[second.id] != table.chews[first.id]:
            best = max(best, _rinsing(table, seat, first, second))
    return best


def _swapping(table: State, seat: i64, mine: GloryCard, owner: i64, theirs: GloryCard) -> i64:
    their_gain = worth(table, owner, mine) - worth(table, owner, theirs)
    return worth(table, seat, theirs) - worth(table, seat, mine) + to_me(table, seat, owner, their_gain)


def _best_swap(table: State, seat: i64, mine: GloryCard) -> i64:
    best: i64 = HOPELESS
    for owner in range(table.players):
        for theirs in table.mouths[owner].cards:
            if owner != seat and theirs.group == mine.group:
                best = max(best, _swapping(table, seat, mine, owner, theirs))
    return best
