"""Setting up, the turn, and the end."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from bellyful.games.guts_of_glory.rules.cards import CONDIMENT, FOOD, Face, GloryCard
from bellyful.games.guts_of_glory.rules.chewing import chew
from bellyful.games.guts_of_glory.rules.events import (
    THE_GUTS,
    TURN_LIMIT,
    Dealt,
    Served,
    TurnBegan,
    Woke,
    WoreOff,
)
from bellyful.games.guts_of_glory.rules.frothing import froth
from bellyful.games.guts_of_glory.rules.moments import TURN_END, TURN_START
from bellyful.games.guts_of_glory.rules.questions import Feed
from bellyful.games.guts_of_glory.rules.spewing import feed
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.games.guts_of_glory.rules.swallowing import fire, settle, swallow_ready
from bellyful.kit import NOBODY, Zone


@final
class GutsOfGlory(State):
    def blank(self) -> GutsOfGlory:
        return GutsOfGlory(self.rules)

    def recycled(self) -> GutsOfGlory:
        self.spewers.clear()
        self.forget_due()
        self.look_everywhere()
        return self

    def swallow_at_once(self) -> None:
        """GOG-26, GOG-R12, GOG-R45."""
        if not self.rules.late_swallows:
            swallow_ready(self)

    def setup(self) -> None:
        """GOG-1 to GOG-6, GOG-R2, GOG-R41. With the Starter Deck, its cards already lie in the deck."""
        self.show_all(self.deck)
        self.deal_unseen(self.boxed_foods, FOOD, self.rules.deck_foods)
        self.deal_unseen(self.boxed_condiments, CONDIMENT, self.rules.deck_condiments)
        for card in self.rules.starter_top:
            self.stack(card, self.deck)
        self.tell(Dealt(self.deck.size()))
        self.begin_turn(self.pick_first_player())

    def deal_unseen(self, boxed: Zone[Face], type: int, wanted: int) -> None:
        for card in self.rules.starter_deck:
            if card.group == type:
                wanted -= 1
        for _ in range(min(wanted, boxed.size())):
            self.draw(boxed, self.deck)

    def step(self) -> None:
        """One turn (GOG-15, GOG-16)."""
        seat = self.active
        self.upheavals = 0
        if self.waiting[seat].size() > 0:
            self.wake_waiting_cards(seat)
        if self.has_moments:
            self.pass_moment(seat, TURN_START)
        self.fill()
        if self.plate.size() > 0:  # GOG-R23
            card = self.choose_card(seat, Feed(), self.plate.cards)
            feed(self, seat, card, self.plate)
            settle(self)
        if self.turns_taken[seat] > 0:
            froth(self, seat)
            chew(self, seat)
        if self.has_moments:
            self.pass_moment(seat, TURN_END)
        if self.waiting[seat].size() > 0:
            self.discard_acting_cards(seat)
        self.turns_taken[seat] += 1
        self.end_turn(seat)

    def pass_moment(self, seat: int, moment: i64) -> None:
        """GOG-R47."""
        self.set_off_mouth(seat, moment)
        settle(self)

    def fill(self) -> None:
        """GOG-17, GOG-R25."""
        while self.plate.size() < self.rules.plate_size and self.can_draw():
            card = self.draw(self.deck, self.plate)
            self.tell(Served(card))

    def wake_waiting_cards(self, seat: int) -> None:
        """GOG-33, GOG-R30, GOG-R38. A card that gives an extra turn was woken when that turn was given."""
        woken = [card for card in self.waiting[seat].cards if not card.face.extra_turn]
        for card in woken:
            self.set_acting(seat, card, 1)
            self.tell(Woke(seat, card))
            self.swallow_at_once()
            fire(self, seat, card, card.face.at_next_turn)
            settle(self)

    def discard_acting_cards(self, seat: int) -> None:
        for card in [card for card in self.waiting[seat].cards if self.acting[card.id] > 0]:
            self.set_acting(seat, card, 0)
            self.discard(card, self.waiting[seat])
            self.tell(WoreOff(seat, card))
        settle(self)

    def end_turn(self, seat: int) -> None:
        """Only the active player can win (GOG-42, GOG-R15, GOG-R16, GOG-R32)."""
        if self.glory[seat] >= self.rules.glory_to_win:
            self.finish([seat], THE_GUTS)
        elif self.turn >= self.rules.turn_limit:
            self.finish(self.leaders(), TURN_LIMIT, truncated=True)
        elif self.extra_turns[0] > 0:
            self.give_extra_turn(seat)
        else:
            last = seat if self.interrupted.value == NOBODY else self.interrupted.value
            self.interrupted.value = NOBODY
            self.begin_turn(self.left_of(last))

    def interrupted_seat(self) -> int:
        return self.interrupted.value

    def give_extra_turn(self, ending: int) -> None:
        """GOG-R34, GOG-R43."""
        self.extra_turns[0] -= 1
        if self.interrupted.value == NOBODY:
            self.interrupted.value = ending
        for seat in self.clockwise_from(ending):
            for card in self.waiting[seat].cards:
                if card.face.extra_turn:
                    self.set_acting(seat, card, 1)
                    self.begin_turn(seat, card)
                    return

    def begin_turn(self, seat: int, cause: GloryCard | None = None) -> None:
        self.active = seat
        self.turn += 1
        self.tell(TurnBegan(seat, cause))
