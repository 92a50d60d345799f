"""A sensible Food Fight player: it finishes off whom it can, hinders the strongest, and ducks when in danger."""

from typing import final

from bellyful.games.food_fight.rules.cards import FightCard
from bellyful.games.food_fight.rules.effects import effect_of
from bellyful.games.food_fight.rules.questions import AimSplat, Discard, Place, Play, Throw
from bellyful.games.food_fight.rules.state import State
from bellyful.games.food_fight.rules.worth import HIT, KNOCKOUT, life
from bellyful.kit import Heuristic, Question


@final
class FoodFightHeuristic(Heuristic[State]):
    def rate(self, table: State, question: Question, option: int) -> float:
        if isinstance(question, Throw):
            card = question.food
        elif isinstance(question, AimSplat):
            card = question.splat
        elif isinstance(question, Place):
            card = question.gear
        elif isinstance(question, Play):
            return float(_best_worth(table, question.seat, table.rules.kinds[option]))
        elif isinstance(question, Discard):
            card = table.rules.kinds[option]
            return float(-effect_of(card).worth_in_hand(table, question.seat, card))
        else:
            return 0.0
        return float(effect_of(card).worth(table, question.seat, card, option))

    def reads_knowledge(self) -> bool:
        return False

    def appraise(self, table: State, seat: int) -> float:
        if table.out[seat] > 0:
            return -20.0
        worth = life(table, seat) * HIT + (HIT // 2 if table.active == seat else 0)
        worth += (table.draws(seat) - 1) * HIT
        for card in table.hands[seat].cards:
            worth += effect_of(card).worth_in_hand(table, seat, card) // 2
        return worth / 300.0


def _best_worth(table: State, seat: int, card: FightCard) -> int:
    effect = effect_of(card)
    best = -KNOCKOUT
    for way in effect.ways(table, seat, card):
        best = max(best, effect.worth(table, seat, card, way))
    return best
