"""The actions that are aimed at another player's Hand."""

from typing import ClassVar, Final, final

from bellyful.games.gutsy.rules.box import GutsyBox
from bellyful.games.gutsy.rules.cards import GutsyCard
from bellyful.games.gutsy.rules.effects.base import AimedAction
from bellyful.games.gutsy.rules.effects.worth import Worth, gain
from bellyful.games.gutsy.rules.events import Kissed, Looked, Sneezed
from bellyful.games.gutsy.rules.plan import Plan
from bellyful.games.gutsy.rules.state import State
from bellyful.kit import Voice, Word, only, tr


class AimedAtHand(AimedAction):
    def can_aim(self, table: State, seat: int, target: int) -> bool:
        return target != seat and table.hands[target].size() > 0

    def target_label(self, target: int, say: Voice) -> str:
        return say("{whom}'s Hand", whom=target)


@final
class Kiss(AimedAtHand):
    """GUT-32, GUT-R13."""

    word: ClassVar[Word] = Word("kiss", "Microbe: swap a random Hand card with another player.")

    def text(self, rules: GutsyBox) -> str:
        return tr("Swap a random Hand card with another player.")

    def gist(self) -> str:
        return tr("Swap a random card")

    def can_aim(self, table: State, seat: int, target: int) -> bool:
        return super().can_aim(table, seat, target) and table.has_free(table.hands[seat])

    def strike(self, table: State, seat: int, plan: Plan) -> None:
        own = table.hands[seat]
        theirs = table.hands[plan.target]
        given = table.top(own)
        taken = table.top(theirs)
        table.move(given, own, theirs)
        table.move(taken, theirs, own)
        table.tell(Kissed(seat, plan.target, given, taken))

    def foretell_aim(self, table: State, seat: int, target: int, say: Voice) -> str:
        return say("{who} and {whom} swap a random Hand card.", who=seat, whom=target)

    def aim_worth(self, table: State, seat: int, microbe: GutsyCard, target: int) -> Worth:
        return _luck(table, seat, target) + 1


@final
class Sneeze(AimedAtHand):
    """GUT-33."""

    word: ClassVar[Word] = Word("sneeze", "Microbe: take a random card from another player's Hand.")

    def text(self, rules: GutsyBox) -> str:
        return tr("Take a random card from another player's Hand.")

    def gist(self) -> str:
        return tr("Steal a random card")

    def strike(self, table: State, seat: int, plan: Plan) -> None:
        taken = table.draw(table.hands[plan.target], table.hands[seat])
        table.tell(Sneezed(seat, plan.target, taken))

    def foretell_aim(self, table: State, seat: int, target: int, say: Voice) -> str:
        return say("A random card goes from {whom}'s Hand to {who}'s Hand.", who=seat, whom=target)

    def aim_worth(self, table: State, seat: int, microbe: GutsyCard, target: int) -> Worth:
        return _luck(table, seat, target) + 3


@final
class LookAtHand(AimedAtHand):
    """Tongue Depressor (GUT-34)."""

    word: ClassVar[Word] = Word("look_at_hand", "Microbe: see another player's Hand.")

    def text(self, rules: GutsyBox) -> str:
        return tr("Look at another player's Hand.")

    def gist(self) -> str:
        return tr("See a rival's Hand")

    def strike(self, table: State, seat: int, plan: Plan) -> None:
        table.show_all(table.hands[plan.target], only(seat))
        table.tell(Looked(seat, plan.target))

    def foretell_aim(self, table: State, seat: int, target: int, say: Voice) -> str:
        if say.viewer == seat and all(table.knows(seat, card) for card in table.hands[target].cards):
            return say("It shows nothing new: you know all of {whom}'s Hand.", whom=target)
        return say("{whom}'s Hand is shown to {who}.", who=seat, whom=target)

    def aim_worth(self, table: State, seat: int, microbe: GutsyCard, target: int) -> Worth:
        return 1

    def threat(self, table: State, seat: int, card: GutsyCard) -> Worth:
        return -1


def _luck(table: State, seat: int, target: int) -> Worth:
    """What a blind pick from the target's Hand would bring, going by the cards that the seat has seen there."""
    hand = table.hands[target]
    if hand.glimpsed & only(seat) == 0:
        return 0
    seen: Worth = 0
    for card in hand.cards:
        if table.knows(seat, card):
            seen += gain(table.phyla[seat], card)
    return seen // max(1, hand.size())


EFFECTS: Final = [Kiss, Sneeze, LookAtHand]
