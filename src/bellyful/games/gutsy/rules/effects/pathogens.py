"""The actions that take a Pathogen out of a Gut."""

from typing import ClassVar, Final, final

from bellyful.games.gutsy.rules.box import GutsyBox
from bellyful.games.gutsy.rules.cards import MICROBE, PATHOGEN, GutsyCard
from bellyful.games.gutsy.rules.effects.base import AimedAction
from bellyful.games.gutsy.rules.effects.foretelling import named, one_from_outbreak, outbreak
from bellyful.games.gutsy.rules.effects.worth import (
    DECISIVE,
    SICKNESS,
    Worth,
    cheapest,
    danger,
    dearest,
    infection_worth,
)
from bellyful.games.gutsy.rules.events import Transmitted, Treated
from bellyful.games.gutsy.rules.guts import check_epidemic, lose
from bellyful.games.gutsy.rules.plan import Plan
from bellyful.games.gutsy.rules.questions import Receiver, Remove, Spread
from bellyful.games.gutsy.rules.state import State
from bellyful.kit import Amount, Voice, Word, listed, pack_text, tr, trn


@final
class Antibiotic(AimedAction):
    """GUT-25 to GUT-29, GUT-R9."""

    word: ClassVar[Word] = Word(
        "antibiotic",
        "Microbe: one Gut loses a Pathogen that does not resist, and further cards with it.",
        {"further": Amount("How many more cards the Gut loses.", 0, 5, 0)},
    )

    def __init__(self, further: int) -> None:
        self.further = further

    def text(self, rules: GutsyBox) -> str:
        if self.further == 0:
            return tr("Remove a Pathogen from any one Gut.")
        return trn(
            "Remove a Pathogen and {count} more card from any one Gut.",
            "Remove a Pathogen and {count} more cards from any one Gut.",
            self.further,
        )

    def gist(self) -> str:
        if self.further == 0:
            return tr("Cure a Pathogen")
        return trn("Cure, but lose {count} more card", "Cure, but lose {count} more cards", self.further)

    def can_aim(self, table: State, seat: int, target: int) -> bool:
        if table.curable[target] == 0:
            return False
        return self.further == 0 or len(_treatable(table, target, self.further + 1)) > self.further

    def name_cards(self, table: State, seat: int, plan: Plan) -> None:
        left = _treatable(table, plan.target)
        choices = [card for card in left if card.group == PATHOGEN]
        for chosen in range(self.further + 1):
            card = table.choose_card(seat, Remove(plan.microbe, plan.target, chosen), choices)
            plan.cards.append(card)
            choices = left = [each for each in left if each is not card]

    def strike(self, table: State, seat: int, plan: Plan) -> None:
        for card in plan.cards:
            table.take_from_gut(card, plan.target, table.discards)
        table.tell(Treated(seat, plan.target, plan.microbe))

    def foretell_aim(self, table: State, seat: int, target: int, say: Voice) -> str:
        pathogen = named(
            [card for card in _treatable(table, target) if card.group == PATHOGEN], tr("a Pathogen")
        )
        if self.further == 0:
            return say("{whom}'s Gut loses {cards}.", whom=target, cards=pathogen)
        return say.counting(
            "{whom}'s Gut loses {pathogen} and {count} more card.",
            "{whom}'s Gut loses {pathogen} and {count} more cards.",
            self.further,
            whom=target,
            pathogen=pathogen,
        )

    def foretell_strike(self, table: State, seat: int, plan: Plan, say: Voice) -> str:
        cards = listed([pack_text(card.name) for card in plan.cards])
        return say("{whom}'s Gut loses {cards}.", whom=plan.target, cards=cards)

    def aim_worth(self, table: State, seat: int, microbe: GutsyCard, target: int) -> Worth:
        further = self.further
        lost: Worth = 0
        if target == seat:
            if further > 0:
                lost = max(lost, cheapest(table, seat, microbe, MICROBE)) * further
            return -SICKNESS + 2 - lost * 3 // 4
        if further > 0:
            lost = dearest(table, target, further)
        return (lost + SICKNESS) * danger(table, target) // 10

    def threat(self, table: State, seat: int, card: GutsyCard) -> Worth:
        return self.further * 2 - 1


def _treatable(table: State, patient: int, most: int = -1) -> list[GutsyCard]:
    cards: list[GutsyCard] = []
    for card in table.guts[patient].cards:
        if not card.face.resistant and not table.in_use[card.id]:
            cards.append(card)
            if len(cards) == most:
                break
    return cards


@final
class Transmission(AimedAction):
    """GUT-30, GUT-31, GUT-R11. Its target is the carrier."""

    word: ClassVar[Word] = Word("transmission", "Microbe: move a Pathogen from one Gut to another.")

    def text(self, rules: GutsyBox) -> str:
        return tr("Move a Pathogen from any Gut to another. A full Gut first loses a random card.")

    def gist(self) -> str:
        return tr("Pass on a Pathogen")

    def target_prompt(self, title: str) -> str:
        return tr("{action}: whose Gut does a Pathogen leave?", action=title)

    def can_aim(self, table: State, seat: int, target: int) -> bool:
        return table.pathogens[target] > 0 and any(
            _can_catch(table, other, target) for other in range(table.players)
        )

    def name_cards(self, table: State, seat: int, plan: Plan) -> None:
        carrier = plan.target
        pathogens = table.free(table.guts[carrier], PATHOGEN)
        pathogen = table.choose_card(seat, Spread(plan.microbe, carrier), pathogens)
        plan.cards.append(pathogen)
        plan.receiver = table.choose_seat(seat, Receiver(pathogen, carrier), _receivers(table, carrier))

    def strike(self, table: State, seat: int, plan: Plan) -> None:
        pathogen = plan.cards[0]
        gut = table.guts[plan.receiver]
        if not table.has_room(plan.receiver):
            lose(table, plan.receiver, table.any_of(table.free(gut)), plan.microbe)
        table.move_between_guts(pathogen, plan.target, plan.receiver)
        table.tell(Transmitted(plan.target, plan.receiver, pathogen))
        check_epidemic(table, plan.receiver)

    def foretell_aim(self, table: State, seat: int, target: int, say: Voice) -> str:
        pathogen = named(table.free(table.guts[target], PATHOGEN), tr("a Pathogen"))
        return foretell_leaving(table, pathogen, target, say)

    def foretell_strike(self, table: State, seat: int, plan: Plan, say: Voice) -> str:
        return foretell_spread(table, pack_text(plan.cards[0].name), plan.target, plan.receiver, say)

    def aim_worth(self, table: State, seat: int, microbe: GutsyCard, target: int) -> Worth:
        best: Worth = -DECISIVE
        for other in range(table.players):
            if other != target:
                best = max(best, infection_worth(table, seat, other))
        return best - SICKNESS if target == seat else best + SICKNESS * danger(table, target) // 10

    def threat(self, table: State, seat: int, card: GutsyCard) -> Worth:
        return 1


def foretell_leaving(table: State, pathogen: str, carrier: int, say: Voice) -> str:
    receivers = _receivers(table, carrier)
    if len(receivers) == 1:
        return foretell_spread(table, pathogen, carrier, receivers[0], say)
    return say("{whom}'s Gut loses {pathogen}. You choose who catches it.", whom=carrier, pathogen=pathogen)


def foretell_spread(table: State, pathogen: str, carrier: int, receiver: int, say: Voice) -> str:
    words = [
        say("{whom}'s Gut catches {pathogen} from {who}.", pathogen=pathogen, who=carrier, whom=receiver)
    ]
    full = not table.has_room(receiver)
    if full:
        words.append(tr("It is full, so it loses a random card."))
    if one_from_outbreak(table, receiver):
        may_escape = full and table.has_free(table.guts[receiver], PATHOGEN)
        words.append(tr("That may be an Epidemic.") if may_escape else outbreak(receiver, say))
    return " ".join(words)


def _receivers(table: State, carrier: int) -> list[int]:
    return [other for other in range(table.players) if _can_catch(table, other, carrier)]


def _can_catch(table: State, seat: int, carrier: int) -> bool:
    return seat != carrier and (table.has_room(seat) or table.has_free(table.guts[seat]))


EFFECTS: Final = [Antibiotic, Transmission]
