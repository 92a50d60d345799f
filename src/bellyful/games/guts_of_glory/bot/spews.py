"""What a spew is worth. The options of one question mostly meet the same mouths, so each is weighed only once."""

from typing import Final, final

from mypy_extensions import i64

from bellyful.games.guts_of_glory.rules.cards import CONDIMENT, EITHER, FOOD, OFFERS, GloryCard
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.games.guts_of_glory.rules.worth import to_go, to_me, to_win, worth, worth_with

HOPELESS: Final = -100_000


@final
class Worst:
    """The card that a mouth would miss least, among those of some types."""

    card: GloryCard
    worth: i64

    def __init__(self) -> None:
        self.found_in: i64 = 0  # the number of the question


@final
class Spews:
    """As they are to the seat being asked, if each receiver trades their worst card for a better one."""

    def __init__(self) -> None:
        self.seat: i64 = 0
        self.asked: i64 = 0  # how many questions there have been
        self.worsts: list[Worst] = []  # by seat, then by types
        self.teeth: i64 = HOPELESS  # the best spew from the seat's own, once it is known
        self.tongue: i64 = HOPELESS

    def start(self, table: State, seat: int) -> None:
        """Forget all that was found for the last question."""
        self.seat = seat
        self.asked += 1
        self.teeth = self.tongue = HOPELESS
        while len(self.worsts) < table.players * EITHER:
            self.worsts.append(Worst())

    def making_room(self, table: State, type: i64) -> i64:
        """The seat's best spew of a Food, or of a Condiment."""
        if type == FOOD and self.teeth == HOPELESS:
            self.teeth = self._best(table, FOOD)
        elif type == CONDIMENT and self.tongue == HOPELESS:
            self.tongue = self._best(table, CONDIMENT)
        return self.teeth if type == FOOD else self.tongue

    def forcing(self, table: State, victim: i64, types: i64) -> i64:
        return self.spewing(table, victim, self._worst(table, victim, types).card)

    def spewing(self, table: State, spewer: i64, card: GloryCard) -> i64:
        total = to_me(table, self.seat, spewer, card.face.spewed_worth - worth(table, spewer, card))
        receiver = spewer
        for passes in range(table.players):
            receiver = table.left_of(receiver)
            if table.rules.has_immunity and table.shield(receiver, OFFERS) is not None:
                break
            face, glory = card.face, table.value(card)
            if table.glory_pile.value > passes:
                glory += 1
            gain = worth_with(face, to_go(table, receiver, card), glory, to_win(table, receiver))
            gain += face.fed_worth
            if table.has_room(receiver, card):
                return total + to_me(table, self.seat, receiver, gain)
            worst = self._worst(table, receiver, card.group)
            if gain <= worst.worth:
                break
            total += to_me(table, self.seat, receiver, gain - worst.worth)
            card = worst.card
        return total

    def _best(self, table: State, type: int) -> i64:
        best: i64 = HOPELESS
        for card in table.mouths[self.seat].cards:
            if card.group == type:
                best = max(best, self.spewing(table, self.seat, card))
        return best

    def _worst(self, table: State, owner: i64, types: i64) -> Worst:
        """The mouth must hold some of these types."""
        worst = self.worsts[owner * EITHER + types - 1]
        if worst.found_in != self.asked:
            for card in table.mouths[owner].cards:
                if types & card.group:
                    value = worth(table, owner, card) - card.face.spewed_worth
                    if worst.found_in != self.asked or value < worst.worth:
                        worst.card, worst.worth, worst.found_in = card, value, self.asked
        return worst
