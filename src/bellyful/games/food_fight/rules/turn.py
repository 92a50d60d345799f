"""Food Fight's setup and turn.

Every turn puts at least one question, even with one answer, so that a player plays their own card (FF-R24).
"""

from __future__ import annotations

from typing import final

from bellyful.games.food_fight.rules.cards import Face
from bellyful.games.food_fight.rules.effects import effect_of
from bellyful.games.food_fight.rules.events import (
    STALEMATE,
    Dealt,
    Discarded,
    Drew,
    Passed,
    Played,
    Reshuffled,
    Skipped,
    TurnBegan,
)
from bellyful.games.food_fight.rules.questions import Discard, Pass, Play, Unplayable
from bellyful.games.food_fight.rules.state import SKIP_DUE, SKIP_SERVED, SKIPPABLE, State
from bellyful.kit import Zone, includes


@final
class FoodFight(State):
    def blank(self) -> FoodFight:
        return FoodFight(self.rules)

    def recycled(self) -> FoodFight:
        return self

    def setup(self) -> None:
        """FF-1, FF-2, FF-28."""
        if self.rules.hand_size > 0:
            for hand in self.hands:
                for _ in range(self.rules.hand_size):
                    self.draw(self.deck, hand)
            self.tell(Dealt(self.rules.hand_size))
        self.begin_turn(self.pick_first_player())

    def step(self) -> None:
        """One turn (FF-3, FF-23, FF-29)."""
        seat = self.active
        draws = self.draws(seat)
        if draws == 1 and self.rules.hand_size == 0:
            self.play_top_card(seat)
        else:
            for _ in range(draws):
                self.draw_card(seat, self.hands[seat])
            self.play_from_hand(seat)
        if self.outcome is not None:
            return
        if self.turn - self.last_hit.value >= self.rules.stalemate_turns:  # FF-R23
            self.finish(self.leaders(), STALEMATE, truncated=True)
        else:
            self.begin_turn(self.next_player(seat))

    def draw_card(self, seat: int, zone: Zone[Face]) -> bool:
        """False if there is none to draw (FF-6, FF-R16)."""
        if len(self.deck.cards) == 0:
            if len(self.discards.cards) == 0:
                return False
            self.move_all(self.discards, self.deck)
            self.tell(Reshuffled())
        card = self.draw(self.deck, zone)
        self.tell(Drew(seat, card))
        return True

    def play_top_card(self, seat: int) -> None:
        """A lone card leaves nothing to hide, so it is drawn face up (FF-4, FF-5, FF-R25)."""
        if not self.draw_card(seat, self.played):
            self.pass_turn(seat)
            return
        card = self.played.cards[0]
        effect = effect_of(card)
        ways = effect.ways(self, seat, card)
        if len(ways) > 0:
            effect.play(self, seat, card, self.ask(seat, effect.question(card), ways))
        else:
            self.ask(seat, Unplayable(card), [self.rules.discard])
            self.move(card, self.played, self.discards)
            self.tell(Discarded(seat, card, has_played=False))

    def play_from_hand(self, seat: int) -> None:
        """Play a card if any can be played, then discard down (FF-30, FF-R10, FF-R12, FF-R13, FF-R16)."""
        hand = self.hands[seat]
        playable: list[int] = []
        for card in hand.cards:
            if not includes(playable, card.kind) and effect_of(card).can_play(self, seat, card):
                playable.append(card.kind)
        if len(playable) > 0:
            card = hand.first(self.ask(seat, Play(), playable))
            effect = effect_of(card)
            way = self.ask(seat, effect.question(card), effect.ways(self, seat, card))
            self.move(card, hand, self.played)
            self.tell(Played(seat, card))
            effect.play(self, seat, card, way)
        elif len(hand.cards) <= self.rules.hand_size:
            self.pass_turn(seat)
        elif self.rules.hand_size == 0:
            self.ask(seat, Unplayable(face_up=None), [self.rules.discard])
        if self.outcome is None:
            self.discard_down(seat, len(playable) > 0)

    def discard_down(self, seat: int, has_played: bool) -> None:
        hand = self.hands[seat]
        while len(hand.cards) > self.rules.hand_size:
            if self.rules.hand_size > 0:
                card = self.ask_card(seat, Discard(has_played), hand.cards)
            else:
                card = self.next_to_show(hand)
            self.move(card, hand, self.discards)
            self.tell(Discarded(seat, card, has_played))

    def pass_turn(self, seat: int) -> None:
        self.ask(seat, Pass(), [self.rules.end_turn])
        self.tell(Passed(seat))

    def next_player(self, seat: int) -> int:
        """Go left, past anyone who is out or has a turn to lose (FF-2, FF-R9, FF-R14)."""
        while True:
            seat = self.rules.left_among[self.still_in[0]][seat]
            if self.skip[seat] != SKIP_DUE:
                return seat
            self.skip[seat] = SKIP_SERVED
            self.tell(Skipped(seat))

    def begin_turn(self, seat: int) -> None:
        self.active = seat
        self.turn += 1
        self.skip[seat] = SKIPPABLE  # FF-26
        self.tell(TurnBegan(seat))
