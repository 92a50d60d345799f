"""The kinds of effect. A new one subclasses one of them, and joins the `EFFECTS` at the end of its file."""

from __future__ import annotations

from typing import ClassVar, cast

from bellyful.games.gutsy.rules.box import GutsyBox
from bellyful.games.gutsy.rules.cards import EVENT, GutsyCard
from bellyful.games.gutsy.rules.effects.worth import USELESS, Worth, gain, hand_worth
from bellyful.games.gutsy.rules.events import Aimed
from bellyful.games.gutsy.rules.plan import Plan
from bellyful.games.gutsy.rules.quarantine import quarantines
from bellyful.games.gutsy.rules.questions import Target
from bellyful.games.gutsy.rules.state import State
from bellyful.kit import NOBODY, Voice, Word, tr


class Effect:
    """What a card does. Its constructor takes the parameters of its `word`, and it never changes."""

    word: ClassVar[Word]

    def text(self, rules: GutsyBox) -> str:
        raise NotImplementedError

    def gist(self) -> str:
        """Its text in a few words, for a small card."""
        return ""

    def threat(self, table: State, seat: int, card: GutsyCard) -> Worth:
        """Above 0 if a bot should spend a Quarantine on it. Unless an effect knows better, a good Hand is guarded."""
        total: Worth = 0
        for held in table.hands[seat].cards:
            total += hand_worth(table, seat, held)
        return total * 2 - 45


class Action(Effect):
    """A Microbe's effect."""

    def can_perform(self, table: State, seat: int, tried: int) -> bool:
        """Whether all of it can be carried out, leaving locked cards aside (GUT-R8).

        An action that leads to others has a bit in `tried`, which keeps the search from going round.
        """
        return True

    def declare(self, table: State, seat: int, plan: Plan) -> None:
        """Ask its choices, and change nothing but the plan."""

    def perform(self, table: State, seat: int, plan: Plan) -> None:
        raise NotImplementedError

    def foretell(self, table: State, seat: int, say: Voice) -> str:
        """What using it now would do. A choice with one answer is never asked, so this must name that answer."""
        return self.text(table.rules)

    def worth(self, table: State, seat: int, microbe: GutsyCard) -> Worth:
        """To a bot that uses it now."""
        raise NotImplementedError

    def discard_worth(self, table: State, seat: int, card: GutsyCard) -> Worth:
        """To a bot that picks this discard with it."""
        if card.group == EVENT:
            return -3
        return gain(table.phyla[seat], card)


class AimedAction(Action):
    """An action with a target (GUT-24), who may stop it with a Quarantine."""

    def can_aim(self, table: State, seat: int, target: int) -> bool:
        raise NotImplementedError

    def name_cards(self, table: State, seat: int, plan: Plan) -> None:
        """Ask the choices that follow the target's."""

    def strike(self, table: State, seat: int, plan: Plan) -> None:
        """What happens if nobody stops it."""
        raise NotImplementedError

    def foretell_aim(self, table: State, seat: int, target: int, say: Voice) -> str:
        """What aiming it there would do."""
        return self.text(table.rules)

    def foretell_strike(self, table: State, seat: int, plan: Plan, say: Voice) -> str:
        """What it will do unless it is stopped, now that all its choices are made."""
        return self.foretell_aim(table, seat, plan.target, say)

    def aim_worth(self, table: State, seat: int, microbe: GutsyCard, target: int) -> Worth:
        raise NotImplementedError

    def target_prompt(self, title: str) -> str:
        return tr("{action}: choose a player.", action=title)

    def target_label(self, target: int, say: Voice) -> str:
        return say("{whom}'s Gut", whom=target)

    def can_perform(self, table: State, seat: int, tried: int) -> bool:
        return any(self.can_aim(table, seat, target) for target in range(table.players))

    def targets(self, table: State, seat: int) -> list[int]:
        return [each for each in range(table.players) if self.can_aim(table, seat, each)]

    def foretell(self, table: State, seat: int, say: Voice) -> str:
        targets = self.targets(table, seat)
        return (
            self.foretell_aim(table, seat, targets[0], say) if len(targets) == 1 else self.text(table.rules)
        )

    def declare(self, table: State, seat: int, plan: Plan) -> None:
        plan.target = table.choose_seat(seat, Target(plan.microbe), self.targets(table, seat))
        self.name_cards(table, seat, plan)

    def perform(self, table: State, seat: int, plan: Plan) -> None:
        """Name the targets and cards, and let each target answer with Quarantine (GUT-R27 to GUT-R29)."""
        microbe = plan.microbe
        table.plan = plan
        for card in plan.cards:
            table.show(card, table.guts[plan.target])
        table.tell(Aimed(seat, plan.target, microbe, plan.given_up, plan.receiver))
        if not _stops(table, plan.target, seat, microbe) and not _stops(table, plan.receiver, seat, microbe):
            self.strike(table, seat, plan)

    def worth(self, table: State, seat: int, microbe: GutsyCard) -> Worth:
        best: Worth = USELESS
        for target in range(table.players):
            if self.can_aim(table, seat, target):
                best = max(best, self.aim_worth(table, seat, microbe, target))
        return best


def _stops(table: State, victim: int, attacker: int, microbe: GutsyCard) -> bool:
    return victim != attacker and victim != NOBODY and quarantines(table, victim, microbe, attacker)


class EventEffect(Effect):
    """An Event's effect."""

    def happen(self, table: State, drawer: int, event: GutsyCard) -> int:
        """Returns whoever must then top up their Hand, or NOBODY.

        It must not draw for itself: each draw may be another Event, and a pack may hold too many to recurse.
        """
        raise NotImplementedError


def effect_of(card: GutsyCard) -> Effect:
    """Of a Microbe or an Event."""
    return cast(Effect, card.face.effect)


def action_of(microbe: GutsyCard) -> Action:
    return cast(Action, microbe.face.effect)


def foretold(table: State, seat: int, microbe: GutsyCard, say: Voice) -> str:
    """What a free Microbe's action would do, once it is locked (GUT-R7)."""
    table.in_use[microbe.id] = True
    words = action_of(microbe).foretell(table, seat, say)
    table.in_use[microbe.id] = False
    return words


def aim_of(microbe: GutsyCard) -> AimedAction:
    """The action of a Microbe whose target is being asked for."""
    return cast(AimedAction, microbe.face.effect)
