"""What Food Fight's trained player notices."""

from typing import final

from bellyful.games.food_fight.rules.cards import FightCard
from bellyful.games.food_fight.rules.effects import effect_of
from bellyful.games.food_fight.rules.questions import AimSplat, Discard, Play, Throw
from bellyful.games.food_fight.rules.splatting import splat_victim, wrecked_by
from bellyful.games.food_fight.rules.state import SKIP_DUE, SKIP_SERVED, State
from bellyful.games.food_fight.rules.worth import food_is_short, life
from bellyful.kit import NOBODY, Question
from bellyful.kit.learning import Notes, Senses


@final
class FoodFightSenses(Senses[State]):
    def __init__(self) -> None:
        self.rival_seat = NOBODY

    def player(self, table: State, seat: int, notes: Notes) -> None:
        if table.out[seat] > 0:
            notes.flag("out")
            return
        notes.put("life", life(table, seat))
        notes.put("danger", max(0, 5 - life(table, seat)))
        notes.flag("last_life", life(table, seat) == 1)
        notes.put("cover", table.cover[seat])
        notes.put("extra_draws", table.draws(seat) - 1)
        notes.flag("shack", table.has_shack(seat))
        notes.flag("skip_due", table.skip[seat] == SKIP_DUE)
        notes.flag("skip_served", table.skip[seat] == SKIP_SERVED)

    def outlook(self, table: State, seat: int, rival: int, notes: Notes) -> None:
        if table.out[seat] > 0:
            return
        notes.flag("own_turn", seat == table.active)
        notes.put("turns_to_wait", (seat - table.active) % table.players)
        notes.put("rivals_left", table.players_in() - 2)
        notes.flag("last_two", table.players_in() == 2)
        notes.flag("challenging", table.rules.challenging)
        notes.flag("strategic", table.rules.hand_size > 0)
        notes.flag("food_short", food_is_short(table))
        weakest = life(table, rival)
        for other in range(table.players):
            if other != seat and table.out[other] == 0:
                weakest = min(weakest, life(table, other))
        notes.put("weakest_life", weakest)
        for card in table.hands[seat].cards:
            _note_card(card, notes)
            notes.flag("knockout_held", card.face.hits >= weakest)
            notes.flag("unplayable", not effect_of(card).can_play(table, seat, card))

    def question(self, table: State, question: Question, rival: int, notes: Notes) -> None:
        self.rival_seat = rival
        if isinstance(question, Throw):
            notes.put("hits", question.food.face.hits)

    def option(self, table: State, question: Question, option: int, notes: Notes) -> None:
        seat = question.seat
        if isinstance(question, Play) or isinstance(question, Discard):
            card = table.rules.kinds[option]
            notes.flag(("play " if isinstance(question, Play) else "discard ") + effect_of(card).type)
            _note_card(card, notes)
            notes.flag("knocks_out_rival", card.face.hits >= life(table, self.rival_seat))
        elif isinstance(question, Throw):
            target = table.rules.seats.number(option)
            self._note_target(table, seat, target, notes)
            notes.flag("immune", table.is_immune(target, question.food))
            notes.flag("knockout", question.food.face.hits >= life(table, target))
        elif isinstance(question, AimSplat):
            victim = splat_victim(table, seat, option)
            self._note_target(table, seat, victim, notes)
            wrecked = wrecked_by(table, victim, option)
            notes.flag("skips", wrecked is None)
            if wrecked is not None:
                notes.put("cover_wrecked", table.strength(wrecked))
                notes.flag("shack_wrecked", wrecked.face.is_shack)

    def _note_target(self, table: State, seat: int, target: int, notes: Notes) -> None:
        notes.flag("at_chief_rival", target == self.rival_seat)
        notes.put("target_life", life(table, target))
        notes.put("target_danger", max(0, 5 - life(table, target)))
        notes.put("target_cover", table.cover[target])
        notes.flag("target_shack", table.has_shack(target))
        notes.put("target_waits", (target - seat) % table.players)

    def threat(self, table: State, seat: int) -> int:
        return 0 if table.out[seat] > 0 else life(table, seat)

    def grain(self) -> float:
        return 4.0

    def horizon(self) -> int:
        return 4


def _note_card(card: FightCard, notes: Notes) -> None:
    notes.flag(effect_of(card).type)
    notes.put("hits", card.face.hits)
    notes.put("stops", card.face.stops)
    notes.put("extra_draws", max(0, card.face.draws - 1))
