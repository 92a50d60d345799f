"""A sensible Monster: it rests, hunts, heals, varies its cards and wears the limbs that it wins."""

import math
from typing import Any, Final, final

from bellyful.games.grunt_growl_tear.bot import tactics
from bellyful.games.grunt_growl_tear.bot.valuing import POWER, card_worth, spot_worth, vitality
from bellyful.games.grunt_growl_tear.rules.cards import JACK, Piece
from bellyful.games.grunt_growl_tear.rules.effects import vantage
from bellyful.games.grunt_growl_tear.rules.questions import (
    Act,
    BuyFlip,
    ChooseFacing,
    ChooseSpot,
    CombatHeal,
    Cover,
    Drop,
    FightOn,
    FreeStep,
    Heal,
    NameAttribute,
    Permit,
    Place,
    PlayCard,
    Shove,
    Tear,
)
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.games.grunt_growl_tear.rules.terms import ESCAPE_TEST
from bellyful.kit import Heuristic, Question, Rng, includes

WHIM: Final = 5.0
"""How many points of chance go into rating a card, so that a rival cannot count on the best one."""

NO_PLAN: Final = -1
USUAL_CARD: Final = 7


@final
class MonsterHeuristic(Heuristic[State]):
    def __init__(self, rng: Rng) -> None:
        super().__init__(rng)
        self.planned = NO_PLAN  # for the question being rated

    def before_rating(self, table: State, question: Question) -> None:
        self.planned = _plan(table, question)

    def answer(self, table: Any, question: Question) -> int:
        planned = _plan(table, question)
        if planned != NO_PLAN and includes(question.options, planned):
            return planned
        return super().answer(table, question)

    def rate(self, table: State, question: Question, option: int) -> float:
        if isinstance(question, PlayCard):
            rank = table.rules.kinds[option].face.rank
            return _card_rating(table, question.seat, rank) + WHIM * self.rng.fraction()
        if self.planned != NO_PLAN:
            return 1.0 if option == self.planned else 0.0
        return float(_rate(table, question, option))

    def reads_knowledge(self) -> bool:
        return False

    def appraise(self, table: State, seat: int) -> float:
        if table.dead[seat]:
            return -10.0
        staying_power = 1 + vitality(table, seat) + 2 * table.power[seat] + len(table.hands[seat].cards)
        might = table.strength[seat] + table.armour[seat] + 0.5 * table.speed[seat]
        return 2.0 * math.log(float(staying_power)) + 0.25 * might


def _plan(table: State, question: Question) -> int:
    """The answer to a question that is thought through once, rather than option by option."""
    rules = table.rules
    seat = question.seat
    if isinstance(question, Act):
        return tactics.next_action(table, seat, question.options)
    if isinstance(question, FightOn):
        return rules.yes if tactics.wants_to_fight_on(table, seat, question.rival) else rules.no
    if isinstance(question, BuyFlip):
        return rules.yes if _wants_a_flip(table, seat, question.lead) else rules.no
    if isinstance(question, (CombatHeal, Heal)):
        return rules.amounts.option(min(table.most_healing(seat), tactics.spare_power(table, seat)))
    if isinstance(question, Permit):
        return rules.no
    if isinstance(question, FreeStep):
        return tactics.free_step(table, seat)
    if isinstance(question, NameAttribute):
        return rules.attribute_option(tactics.best_attribute(table, seat, question.holder))
    if isinstance(question, ChooseFacing):
        if question.starting_hex is not None:
            return rules.directions.option(table.board.bearing(question.starting_hex, table.board.size // 2))
        return rules.directions.option(tactics.next_facing(table, seat))
    return NO_PLAN


def _stakes(table: State, seat: int) -> int:
    """1 if this Test is worth a good card, and -1 if it is a chance to be rid of a bad one."""
    return -1 if seat != table.active and not table.in_combat() else 1


def _wants_a_flip(table: State, seat: int, lead: int) -> bool:
    """The last Health is worth paying only when the coming blow would take a limb anyway."""
    if table.pool[seat] > 1:
        return _stakes(table, seat) > 0
    return table.limb_count(seat) > 0 and table.in_combat() and not table.is_safe(seat) and lead < USUAL_CARD


def _card_rating(table: State, seat: int, rank: int) -> float:
    worth = card_worth(rank)
    if table.test.value == ESCAPE_TEST and rank >= JACK:
        worth -= 8  # a royal is better kept for a blow
    return float(_stakes(table, seat) * worth)


def _rate(table: State, question: Question, option: int) -> int:
    rules = table.rules
    seat = question.seat
    if isinstance(question, Tear):
        return rules.limb_named_by(option).face.worth
    if isinstance(question, Cover):
        return 0 if option == rules.no else _cover_worth(table, seat, rules.limb_named_by(option))
    if isinstance(question, ChooseSpot):
        return spot_worth(table, seat, question.limb, rules.spots.number(option))
    if isinstance(question, Drop):
        return _drop_worth(table, seat, rules.hexes.number(option))
    if isinstance(question, Place):
        return vantage(table, seat, rules.hexes.number(option), seat, False)
    if isinstance(question, Shove):
        return -1 if option == rules.no else table.board.distance(table.hex[seat], rules.hexes.number(option))
    return 0


def _cover_worth(table: State, seat: int, limb: Piece) -> int:
    """A token is well spent on any limb that is clearly better than the worst."""
    worst = limb.face.worth
    for other in table.limbs_of(seat):
        worst = min(worst, other.face.worth)
    return limb.face.worth - worst - POWER


def _drop_worth(table: State, seat: int, hex: int) -> int:
    """Near to this Monster, and far from the others."""
    distances = table.board.distances[hex]
    worth = -3 * distances[table.hex[seat]]
    for other, there in enumerate(table.hex):
        if other != seat and there >= 0:
            worth += min(2, distances[there])
    return worth
