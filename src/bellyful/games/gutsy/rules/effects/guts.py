"""The actions that change which cards a Gut holds."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from bellyful.games.gutsy.rules.box import GutsyBox
from bellyful.games.gutsy.rules.cards import MICROBE, PATHOGEN, GutsyCard
from bellyful.games.gutsy.rules.drawing import discard_one
from bellyful.games.gutsy.rules.effects.base import Action, AimedAction
from bellyful.games.gutsy.rules.effects.foretelling import named
from bellyful.games.gutsy.rules.effects.worth import (
    SICKNESS,
    USELESS,
    Worth,
    cheapest,
    danger,
    gain,
)
from bellyful.games.gutsy.rules.events import AteSalad, Returned, Transplanted
from bellyful.games.gutsy.rules.guts import check_epidemic, replace, vacate
from bellyful.games.gutsy.rules.plan import Plan
from bellyful.games.gutsy.rules.questions import GiveUp, Search, Take
from bellyful.games.gutsy.rules.state import State
from bellyful.kit import Voice, Word, pack_text, tr


@final
class Transplant(AimedAction):
    """Fecal Transplant (GUT-35, GUT-R12)."""

    word: ClassVar[Word] = Word(
        "transplant", "Microbe: replace a card in your Gut with one from another Gut."
    )

    def text(self, rules: GutsyBox) -> str:
        return tr("Discard a card from your Gut, and fill its slot with one from another Gut.")

    def gist(self) -> str:
        return tr("Steal from a rival's Gut")

    def can_aim(self, table: State, seat: int, target: int) -> bool:
        return target != seat and table.has_free(table.guts[target]) and table.has_free(table.guts[seat])

    def name_cards(self, table: State, seat: int, plan: Plan) -> None:
        donor = plan.target
        plan.cards.append(table.choose_card(seat, Take(plan.microbe, donor), table.free(table.guts[donor])))
        plan.given_up = table.choose_card(seat, GiveUp(plan.microbe), table.free(table.guts[seat]))

    def strike(self, table: State, seat: int, plan: Plan) -> None:
        assert plan.given_up is not None
        slot = vacate(table, seat, plan.given_up)
        table.move_between_guts(plan.cards[0], plan.target, seat)
        table.guts[seat].slide(plan.cards[0], slot)
        table.tell(Transplanted(seat, plan.target, plan.cards[0], plan.given_up))
        check_epidemic(table, seat)

    def foretell_aim(self, table: State, seat: int, target: int, say: Voice) -> str:
        return say(
            "You take {taken} from {whom}'s Gut, and discard {given_up} from yours.",
            taken=named(table.free(table.guts[target]), tr("a card")),
            whom=target,
            given_up=named(table.free(table.guts[seat]), tr("a card")),
        )

    def foretell_strike(self, table: State, seat: int, plan: Plan, say: Voice) -> str:
        return say("{whom}'s Gut loses {cards}.", whom=plan.target, cards=pack_text(plan.cards[0].name))

    def aim_worth(self, table: State, seat: int, microbe: GutsyCard, target: int) -> Worth:
        have: i64 = table.phyla[seat]
        doubled: i64 = table.doubled[target]
        tenths = danger(table, target)
        best: Worth = SICKNESS
        for card in table.guts[target].cards:
            best = max(best, gain(have, card) + gain(doubled, card) * tenths // 10)
        return best - cheapest(table, seat, microbe, MICROBE | PATHOGEN)

    def threat(self, table: State, seat: int, card: GutsyCard) -> Worth:
        return 1


@final
class Salad(Action):
    """Salad Diet (GUT-36, GUT-R14)."""

    word: ClassVar[Word] = Word(
        "salad", "Microbe: replace a common in your Gut with a rare from the discards."
    )

    def text(self, rules: GutsyBox) -> str:
        return tr("Replace a common Microbe in your Gut with a rare one from the discards.")

    def gist(self) -> str:
        return tr("Swap a common for a rare")

    def can_perform(self, table: State, seat: int, tried: int) -> bool:
        return any(_is_free_rare(table, card) for card in table.discards.cards) and any(
            _is_free_common(table, card) for card in table.guts[seat].cards
        )

    def declare(self, table: State, seat: int, plan: Plan) -> None:
        plan.cards.append(table.choose_card(seat, Search(plan.microbe), _rares(table)))
        plan.given_up = table.choose_card(seat, GiveUp(plan.microbe), _commons(table, seat))

    def foretell(self, table: State, seat: int, say: Voice) -> str:
        return tr(
            "You swap {common} in your Gut for {rare} from the discards.",
            common=named(_commons(table, seat), tr("a common Microbe")),
            rare=named(_rares(table), tr("a rare Microbe")),
        )

    def perform(self, table: State, seat: int, plan: Plan) -> None:
        assert plan.given_up is not None
        replace(table, seat, plan.given_up, plan.cards[0], table.discards)
        table.tell(AteSalad(seat, plan.cards[0], plan.given_up))

    def worth(self, table: State, seat: int, microbe: GutsyCard) -> Worth:
        best: Worth = USELESS
        for card in table.discards.cards:
            if card.face.rare:
                best = max(best, self.discard_worth(table, seat, card))
        return best - cheapest(table, seat, microbe, MICROBE) // 2


def _rares(table: State) -> list[GutsyCard]:
    return [card for card in table.discards.cards if _is_free_rare(table, card)]


def _commons(table: State, seat: int) -> list[GutsyCard]:
    return [card for card in table.guts[seat].cards if _is_free_common(table, card)]


def _is_free_rare(table: State, card: GutsyCard) -> bool:
    return card.face.rare and table.is_free(card)


def _is_free_common(table: State, card: GutsyCard) -> bool:
    return card.group == MICROBE and not card.face.rare and table.is_free(card)


@final
class OutOfSoap(AimedAction):
    """GUT-37, GUT-R14."""

    word: ClassVar[Word] = Word("out_of_soap", "Microbe: a random card of one Gut goes to its owner's Hand.")

    def text(self, rules: GutsyBox) -> str:
        return tr(
            "A random card of one Gut goes to its owner's Hand. Over {size}, they discard one.",
            size=rules.hand_size,
        )

    def gist(self) -> str:
        return tr("Send a Gut card back to Hand")

    def can_aim(self, table: State, seat: int, target: int) -> bool:
        return table.has_free(table.guts[target])

    def strike(self, table: State, seat: int, plan: Plan) -> None:
        target = plan.target
        card = table.any_of(table.free(table.guts[target]))
        table.take_from_gut(card, target, table.hands[target])
        table.tell(Returned(target, card, cause=plan.microbe))
        if table.hands[target].size() > table.rules.hand_size:
            discard_one(table, target, plan.microbe)

    def foretell_aim(self, table: State, seat: int, target: int, say: Voice) -> str:
        card = named(table.free(table.guts[target]), tr("a random card"))
        return say("{who}'s Gut sends {card} back to {their} Hand.", who=target, card=card)

    def aim_worth(self, table: State, seat: int, microbe: GutsyCard, target: int) -> Worth:
        gut = table.guts[target].cards
        doubled: i64 = table.doubled[target]
        total: Worth = 0
        for card in gut:
            total += gain(doubled, card)
        mean = total // max(1, len(gut))
        return -mean if target == seat else mean * danger(table, target) // 15

    def threat(self, table: State, seat: int, card: GutsyCard) -> Worth:
        return table.diversity[seat] * 2 - 7


EFFECTS: Final = [Transplant, Salad, OutOfSoap]
