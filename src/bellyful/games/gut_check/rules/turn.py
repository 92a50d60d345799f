"""A turn of Gut Check."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from bellyful.games.gut_check.rules.cards import MICROBE, GutCard
from bellyful.games.gut_check.rules.deck import draw_up, refill_middle
from bellyful.games.gut_check.rules.events import (
    HEALTHIEST,
    STALLED,
    Cleared,
    Exchanged,
    Hunted,
    Infected,
    Placed,
    Stalled,
    TurnBegan,
)
from bellyful.games.gut_check.rules.health import final_checkup, lose
from bellyful.games.gut_check.rules.infections import cure
from bellyful.games.gut_check.rules.legality import actions
from bellyful.games.gut_check.rules.microbes import destroy, remove, tip_over
from bellyful.games.gut_check.rules.questions import Act, Destroy, Discard, Place, Target
from bellyful.games.gut_check.rules.setup import set_up
from bellyful.games.gut_check.rules.state import State
from bellyful.games.gut_check.rules.targets import pathogens, patients, places
from bellyful.kit import TIME_CALLED


@final
class GutCheck(State):
    def blank(self) -> GutCheck:
        return GutCheck(self.rules)

    def recycled(self) -> GutCheck:
        return self

    def stop(self) -> None:
        """GCK-R36."""
        final_checkup(self, TIME_CALLED, True)

    def setup(self) -> None:
        set_up(self)
        self.round.value = 1
        self.begin_turn(self.starter.value)

    # The main phase

    def step(self) -> None:
        """One action of the main phase, or the end of the turn (GCK-15, GCK-16)."""
        seat = self.active
        rules = self.rules
        action: i64 = self.ask(seat, Act(), actions(self, seat))
        is_done = action == rules.done
        if rules.is_card(action):
            self.play(seat, self.hands[seat].first(action))
        elif is_done:
            draw_up(self, seat)
        elif action == rules.clear:
            self.clear_middle(seat)
        elif rules.middle.has(action):
            self.exchange(seat, rules.middle.number(action))
        else:
            self.hunt(seat, self.microbe_at(action))
        if self.outcome is None and (is_done or not self.alive(seat)):  # GCK-R23
            self.end_turn(seat)

    def play(self, seat: int, card: GutCard) -> None:
        face = card.face
        if face.effect is not None:  # GCK-9
            face.effect.play(self, seat, card)
            if face.cost > 0 and self.outcome is None and self.alive(seat):  # GCK-R30
                lose(self, seat, face.cost, card)
        elif face.type == MICROBE:
            self.place_microbe(seat, card)
        else:
            self.infect(seat, card)

    def place_microbe(self, seat: int, microbe: GutCard) -> None:
        """GCK-17 to GCK-20."""
        zone = self.chosen_zone(self.choose(seat, Place(microbe), places(self, microbe.face)))
        self.add_to_gut(microbe, self.hands[seat], zone)
        self.microbes_left.value -= 1
        self.microbes_played.value += 1
        self.tell(Placed(seat, zone.seat, microbe, self.zone_name(zone)))
        cure(self, zone.seat)

    def infect(self, seat: int, infection: GutCard) -> None:
        """GCK-13."""
        host = self.choose_seat(seat, Target(infection), patients(self, infection.face))
        self.add_to_gut(infection, self.hands[seat], self.infections[host])
        self.tell(Infected(seat, host, infection))
        cure(self, host)

    def exchange(self, seat: int, place: int) -> None:
        """GCK-21, GCK-22, GCK-R4."""
        hand = self.hands[seat]
        taken = self.middle.cards[place]
        given = self.ask_card(seat, Discard(taken), hand.cards)
        self.move(given, hand, self.discards)
        self.move(taken, self.middle, hand)
        self.exchanged.value = 1
        self.tell(Exchanged(seat, taken, discarded=given))
        refill_middle(self, place)

    def clear_middle(self, seat: int) -> None:
        """GCK-23, GCK-24."""
        self.move_all(self.middle, self.discards)
        self.cleared.value = 1
        self.microbes_left.value = 0
        self.tell(Cleared(seat))
        refill_middle(self)

    def hunt(self, seat: int, hunter: GutCard) -> None:
        """GCK-R35."""
        prey = self.microbe_at(self.choose(seat, Destroy(hunter, seat), pathogens(self, seat)))
        remove(self, hunter, self.good[seat])
        self.tell(Hunted(seat, hunter))
        destroy(self, prey, self.bad[seat], hunter)

    # Between turns

    def end_turn(self, seat: int) -> None:
        tip_over(self)
        if self.has_stalled(seat):
            self.tell(Stalled())
            final_checkup(self, STALLED, True)
            return
        while True:
            seat = self.left_of(seat)
            if seat == self.closer.value:  # GCK-40, GCK-R27
                final_checkup(self, HEALTHIEST, False)
                return
            if seat == self.starter.value:
                self.round.value += 1
            if self.alive(seat):
                self.begin_turn(seat)
                return

    def has_stalled(self, seat: int) -> bool:
        """Count the turn that is ending (GCK-R29)."""
        if self.deck_moved.value != 0 or self.deck.size() == 0:
            for each, turns in enumerate(self.quiet):
                if turns != 0:
                    self.quiet[each] = 0
            return False
        self.quiet[seat] += 1
        for each in range(self.players):
            if self.alive(each) and self.quiet[each] < self.rules.quiet_turns:
                return False
        return True

    def begin_turn(self, seat: int) -> None:
        self.active = seat
        self.turn += 1
        self.microbes_left.value = self.rules.microbes_per_turn
        self.microbes_played.value = 0
        self.exchanged.value = 0
        self.cleared.value = 0
        self.checked_up.value = 0
        self.deck_moved.value = 0
        self.tell(TurnBegan(seat))
