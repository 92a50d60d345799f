"""Gutsy's setup and turn."""

from __future__ import annotations

from typing import final

from bellyful.games.gutsy.rules.cards import MICROBE, PATHOGEN, GutsyCard
from bellyful.games.gutsy.rules.drawing import refill
from bellyful.games.gutsy.rules.events import (
    FULL_SET,
    TURN_LIMIT,
    CalledGutsy,
    Cleared,
    Dealt,
    Opened,
    TurnBegan,
)
from bellyful.games.gutsy.rules.guts import check_epidemic, infect
from bellyful.games.gutsy.rules.playing import play_a_card
from bellyful.games.gutsy.rules.questions import HealthCheck, Opening
from bellyful.games.gutsy.rules.state import State


@final
class Gutsy(State):
    def blank(self) -> Gutsy:
        return Gutsy(self.rules)

    def recycled(self) -> Gutsy:
        self.in_use = [False] * len(self.in_use)
        return self

    def setup(self) -> None:
        """GUT-2 to GUT-6."""
        for hand in self.hands:
            for _ in range(self.rules.opening_hand):
                self.draw(self.deck, hand)
        self.move_all(self.aside, self.deck)
        self.tell(Dealt())
        with self.secretly():
            openings = [self.choose_opening(seat) for seat in range(self.players)]
        for seat in range(self.players):
            for card in openings[seat]:
                self.put_in_gut(card, self.hands[seat], seat)
        self.tell(Opened())
        for seat in range(self.players):
            check_epidemic(self, seat)
        self.begin_turn(self.pick_first_player())

    def choose_opening(self, seat: int) -> list[GutsyCard]:
        left = self.hands[seat].of(MICROBE | PATHOGEN)
        chosen: list[GutsyCard] = []
        for count in range(self.rules.opening_gut):
            card = self.ask_card(seat, Opening(chosen[-1] if count > 0 else None, count), left)
            chosen.append(card)
            left = [each for each in left if each is not card]
        return chosen

    def step(self) -> None:
        """One turn (GUT-7)."""
        seat = self.active
        self.used.clear()
        self.unreplaced[seat] = 0  # GUT-51
        hand = self.hands[seat]
        if hand.has(PATHOGEN):  # GUT-8, GUT-9
            pathogen = self.ask_card(seat, HealthCheck(), hand.of(PATHOGEN))
            infect(self, seat, pathogen, hand, stoppable=not self.rules.strict_health_check)
        else:
            play_a_card(self, seat)
        refill(self, seat)
        if self.aside.size() > 0:  # GUT-R26
            self.move_all(self.aside, self.discards)
            self.tell(Cleared())
        self.gut_check(seat)

    def gut_check(self, seat: int) -> None:
        """GUT-20, GUT-21, GUT-R33, GUT-R34, GUT-R37."""
        away = self.cards_from_winning(seat)
        if away == 0:
            self.finish([seat], FULL_SET)
            return
        if (self.microbes_missing(seat) if self.rules.call_at_five else away) == 1:
            self.tell(CalledGutsy(seat))
        if self.turn >= self.rules.turn_limit:
            self.finish(self.leaders(), TURN_LIMIT, truncated=True)
        else:
            self.begin_turn(self.left_of(seat))

    def begin_turn(self, seat: int) -> None:
        self.active = seat
        self.turn += 1
        self.tell(TurnBegan(seat))
