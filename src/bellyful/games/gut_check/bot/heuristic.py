"""A sensible Gut Check player: it takes the best of its options as `worth.py` values them."""

from typing import Final, final

from mypy_extensions import i64

from bellyful.games.gut_check.bot.worth import keep_worth, play_worth, target_worth
from bellyful.games.gut_check.rules.cards import BAD, GOOD, MICROBE, GutCard
from bellyful.games.gut_check.rules.questions import (
    Act,
    Discard,
    Donor,
    Place,
    Recipient,
    Redraw,
    Resist,
    Search,
    Switch,
    Target,
)
from bellyful.games.gut_check.rules.stakes import Stakes
from bellyful.games.gut_check.rules.state import State
from bellyful.games.gut_check.rules.worth import (
    HEALTH,
    checkup_worth,
    microbe_worth,
    removal_worth,
    switch_worth,
    weigh_up,
    worst_microbe,
)
from bellyful.kit import Heuristic, Question, Rng

# The order of a turn: an Exchange first, so that its card can be played, then Microbes before the foods they digest.
EXCHANGING: Final = 4000
PREPARING: Final = 3000
PLACING: Final = 2000
CYCLING: Final = 1
NEVER: Final = -1000

WORTH_EXCHANGING: Final = HEALTH // 2


@final
class GutCheckHeuristic(Heuristic[State]):
    def __init__(self, rng: Rng) -> None:
        super().__init__(rng)
        self.stakes = Stakes()
        self.poorest: i64 = 0  # the worth of the card that an Exchange would discard

    def before_rating(self, table: State, question: Question) -> None:
        weigh_up(table, question.seat, self.stakes)
        if isinstance(question, Act) and table.exchanged.value == 0:
            self.poorest = -NEVER
            for held in table.hands[question.seat].cards:
                self.poorest = min(self.poorest, keep_worth(table, self.stakes, held))

    def rate(self, table: State, question: Question, option: int) -> float:
        if isinstance(question, Act):
            return float(_action_worth(table, self.stakes, option, self.poorest))
        return float(_answer_worth(table, self.stakes, question, option))

    def reads_knowledge(self) -> bool:
        return False

    def appraise(self, table: State, seat: int) -> float:
        if not table.alive(seat):
            return -20.0
        prospects = table.health[seat] * HEALTH + table.forecast(seat) * checkup_worth(table)
        # A lead counts for less while much of the deck is still to come.
        return float(prospects) / (HEALTH * (2.0 + table.deck.size() / 7.0))


def _action_worth(table: State, stakes: Stakes, option: i64, poorest: i64) -> i64:
    rules = table.rules
    seat = stakes.seat
    if rules.is_card(option):
        return _card_worth(table, stakes, rules.kinds[option])
    if option == rules.done:
        return 0
    if option == rules.clear:
        return CYCLING + 1 if _wants_a_new_middle(table, seat) else NEVER
    if rules.middle.has(option):
        return _exchange_worth(table, stakes, table.middle.cards[rules.middle.number(option)], poorest)
    hunter = microbe_worth(stakes, table.microbe_at(option).face, GOOD)
    return -worst_microbe(table, stakes, seat) - hunter - HEALTH // 2


def _card_worth(table: State, stakes: Stakes, card: GutCard) -> i64:
    seat = stakes.seat
    worth = play_worth(table, stakes, card)
    if card.face.type == MICROBE:
        return PLACING + worth
    effect = card.face.effect
    if effect is not None and effect.prepares(table, seat):
        if card.face.cost > 0 or effect.fizzles(table, seat):
            return NEVER
        return PREPARING + worth
    if worth > 0:
        return worth + CYCLING + 1
    return CYCLING if worth == 0 and effect is not None and _is_spare(table, stakes, card) else NEVER


def _is_spare(table: State, stakes: Stakes, card: GutCard) -> bool:
    """Whether a card that would do nothing now is better played for a fresh one than kept."""
    return keep_worth(table, stakes, card) < HEALTH or table.quiet[stakes.seat] > 0


def _wants_a_new_middle(table: State, seat: int) -> bool:
    """With no Microbe to play, Clearing costs nothing and gives the Exchange a second chance."""
    return table.exchanged.value == 0 and table.microbes_in_hand(seat) == 0


def _exchange_worth(table: State, stakes: Stakes, card: GutCard, poorest: i64) -> i64:
    gain = keep_worth(table, stakes, card) - poorest
    if gain > WORTH_EXCHANGING:
        return EXCHANGING + gain
    seat = stakes.seat
    stuck = table.quiet[seat] > 0 and table.deck_moved.value == 0
    return CYCLING if stuck and table.hands[seat].size() >= table.rules.hand_size else NEVER


def _answer_worth(table: State, stakes: Stakes, question: Question, option: int) -> i64:
    rules = table.rules
    if isinstance(question, Place):
        zone = table.chosen_zone(option)
        return stakes.of_change(zone.seat, microbe_worth(stakes, question.microbe.face, table.side_of(zone)))
    if isinstance(question, Target):
        return target_worth(table, stakes, rules.seats.number(option), question.given)
    if isinstance(question, Discard):
        return -keep_worth(table, stakes, rules.kinds[option])
    if option == rules.done:
        return 0
    if rules.slots.has(option):
        return _slot_worth(table, stakes, question, option)
    if isinstance(question, Search):
        return play_worth(table, stakes, rules.kinds[option])
    return 1 if isinstance(question, Redraw) and option == rules.yes else 0


def _slot_worth(table: State, stakes: Stakes, question: Question, slot: int) -> i64:
    zone = table.zone_at(slot)
    side = table.side_of(zone)
    microbe = table.microbe_at(slot)
    if isinstance(question, Switch):
        return switch_worth(stakes, zone.seat, microbe.face, side)
    worth = removal_worth(stakes, zone.seat, microbe.face, side)
    if isinstance(question, (Resist, Recipient)):
        return -worth
    if isinstance(question, Donor) or table.resistance(microbe) == 0:
        return worth
    # Of two alike, be rid of the resistant pathogen and keep the resistant helper.
    return worth + (1 if (side == BAD) == (zone.seat == stakes.seat) else -1)
