"""What the Events do."""

from typing import ClassVar, Final, final

from bellyful.games.gutsy.rules.box import GutsyBox
from bellyful.games.gutsy.rules.cards import MICROBE, PATHOGEN, Face, GutsyCard
from bellyful.games.gutsy.rules.effects.base import EventEffect
from bellyful.games.gutsy.rules.effects.worth import Worth, cheapest
from bellyful.games.gutsy.rules.events import Gathered, Passed, Redealt
from bellyful.games.gutsy.rules.guts import lose
from bellyful.games.gutsy.rules.quarantine import quarantines
from bellyful.games.gutsy.rules.questions import Lose
from bellyful.games.gutsy.rules.state import State
from bellyful.kit import NOBODY, Word, Zone, tr


@final
class RedealHands(EventEffect):
    """Adopt a Puppy (GUT-43, GUT-R22)."""

    word: ClassVar[Word] = Word("redeal_hands", "Event: all Hands are shuffled together and dealt out.")

    def text(self, rules: GutsyBox) -> str:
        return tr("Shuffle all Hands together and deal them out again.")

    def happen(self, table: State, drawer: int, event: GutsyCard) -> int:
        hands = _taking_part(table, drawer, event)
        if len(hands) < 2:
            return NOBODY
        pile = table.pile
        for hand in hands:
            table.move_all(hand, pile)
        table.tell(Gathered(drawer))
        first = 1 if hands[0].seat == drawer else 0
        for dealt in range(first, first + pile.size()):
            table.draw(pile, hands[dealt % len(hands)])
        table.tell(Redealt(drawer))
        return NOBODY


@final
class PassHands(EventEffect):
    """Family Reunion (GUT-45, GUT-46)."""

    word: ClassVar[Word] = Word("pass_hands", "Event: every Hand passes to the left.")

    def text(self, rules: GutsyBox) -> str:
        return tr(
            "Every Hand passes to the left. The next player then draws up to {size}.", size=rules.hand_size
        )

    def happen(self, table: State, drawer: int, event: GutsyCard) -> int:
        hands = _taking_part(table, drawer, event)
        if len(hands) < 2:
            return NOBODY
        table.pass_round(hands)
        table.tell(Passed(drawer))
        for place, hand in enumerate(hands):
            if hand.seat == table.active:
                return hands[(place + 1) % len(hands)].seat
        return NOBODY


def _taking_part(table: State, drawer: int, event: GutsyCard) -> list[Zone[Face]]:
    """The Hands that will move, clockwise from the drawer's (GUT-R30)."""
    return [
        table.hands[seat]
        for seat in table.clockwise_from(drawer)
        if table.hands[seat].size() == 0 or not quarantines(table, seat, event, NOBODY)
    ]


class GutLoss(EventEffect):
    """An Event that costs each Gut a card of its owner's choice, clockwise from the drawer (GUT-R23)."""

    def at_risk(self, table: State, seat: int) -> list[GutsyCard]:
        raise NotImplementedError

    def happen(self, table: State, drawer: int, event: GutsyCard) -> int:
        for seat in table.clockwise_from(drawer):
            choices = self.at_risk(table, seat)
            if len(choices) > 0 and not quarantines(table, seat, event, NOBODY):
                lose(table, seat, table.choose_card(seat, Lose(event), choices), event)
        return NOBODY


@final
class LoseRare(GutLoss):
    """Fast Food Binge (GUT-22, GUT-44, GUT-R24)."""

    word: ClassVar[Word] = Word("lose_rare", "Event: each Gut loses a rare Microbe.")

    def text(self, rules: GutsyBox) -> str:
        if rules.strict_binge:
            return tr("Everyone with a rare Microbe in their Gut discards one.")
        return tr("Everyone with a rare Microbe in their Gut discards one, or a Pathogen instead.")

    def at_risk(self, table: State, seat: int) -> list[GutsyCard]:
        gut = table.guts[seat]
        cards = [card for card in gut.cards if card.face.rare and table.is_free(card)]
        if len(cards) > 0 and table.pathogens[seat] > 0 and not table.rules.strict_binge:
            cards.extend(gut.of(PATHOGEN))
        return cards

    def threat(self, table: State, seat: int, card: GutsyCard) -> Worth:
        return -1 if table.pathogens[seat] > 0 and not table.rules.strict_binge else 1


@final
class LoseCard(GutLoss):
    """Mass Food Poisoning (GUT-47)."""

    word: ClassVar[Word] = Word("lose_card", "Event: each Gut loses a card.")

    def text(self, rules: GutsyBox) -> str:
        return tr("Everyone discards a card from their Gut.")

    def at_risk(self, table: State, seat: int) -> list[GutsyCard]:
        return table.free(table.guts[seat])

    def threat(self, table: State, seat: int, card: GutsyCard) -> Worth:
        if table.pathogens[seat] > 0:
            return -1
        return cheapest(table, seat, card, MICROBE)


EFFECTS: Final = [RedealHands, PassHands, LoseRare, LoseCard]
