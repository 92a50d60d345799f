"""What is printed on a card: its type, its numbers and its powers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar, Final, Literal, final

from mypy_extensions import i64

from bellyful.games.guts_of_glory.rules.moments import CHEWED, FED, SPEWED, Moment
from bellyful.kit import Card, Effect, Word

# Types of card. Each is also the card's group, and `types` is any of the three.
FOOD: Final = 1
CONDIMENT: Final = 2
EITHER: Final = 3

TypeName = Literal["food", "condiment", "any"]
TYPES: Final = {"food": FOOD, "condiment": CONDIMENT, "any": EITHER}

# What lasting powers give a mouth
FROTH: Final = 0
DOUBLE_ITSELF: Final = 1
DOUBLE_FOODS: Final = 2
DOUBLE_CONDIMENTS: Final = 3
PASS_CHEWS: Final = 4
CHEW_WHEN_FED: Final = 5
SWAP_CHEWS: Final = 6
SOFTEN: Final = 7
TEETH: Final = 8
TONGUE: Final = 9
ABILITIES: Final = 10

# What a mouth can be immune to (GOG-R52)
OFFERS: Final = 1
FORCED_SPEWS: Final = 2

# The scale on which bots weigh things
GLORY_WORTH: Final = 100
CHEW_WORTH: Final = 35


def name_of_type(types: int) -> TypeName:
    return "food" if types == FOOD else "condiment" if types == CONDIMENT else "any"


def by_type(types: int, food: str, condiment: str, either: str) -> str:
    return food if types == FOOD else condiment if types == CONDIMENT else either


@final
class Condition:
    """`text` and `gist` each wrap a `{clause}`. `percent` is how often a bot expects it to hold."""

    def __init__(self, holds: Callable[[Any, int, Any], bool], text: str, gist: str, percent: int) -> None:
        self.holds = holds  # of the table, the power's seat and its card
        self.text = text
        self.gist = gist
        self.percent = percent


class Power:
    """One effect on a card. Each `word` that a pack may use has a subclass."""

    word: ClassVar[Word]

    def __init__(self, effect: Effect) -> None:
        self.name = effect.name
        numbers = [value for value in effect.values.values() if isinstance(value, int)]
        self.amount: int = numbers[0] if numbers else 1
        self.types: int = TYPES[str(effect.values.get("type", "any"))]
        self.moment: Moment | None = None  # of a one-off power in the mouth column
        self.condition: Condition | None = None
        self.feature = effect.name  # by which a trained player knows it

    def holds(self, table: Any, seat: int, source: Card[Face]) -> bool:
        """Whether its condition is met just now (GOG-R50)."""
        condition = self.condition
        return condition is None or condition.holds(table, seat, source)

    def asks_for_a_player(self) -> bool:
        """Whether it may put the question `WhichPlayer`."""
        return False

    def text(self) -> str:
        """Its clause on the card."""
        raise NotImplementedError

    def worth(self) -> int:
        """To a bot, in hundredths of a Glory."""
        raise NotImplementedError

    def worth_now(self, table: Any, seat: int, rival: int) -> int:
        """The same, going by what the two mouths hold. Below 0 if it could only be turned on its owner."""
        return self.worth()

    def worth_next_turn(self) -> int:
        """The same, on a card that waits for its owner's next turn."""
        return 0


class MouthPower(Power):
    """It lasts while its card is in a mouth, or through its owner's next turn (GOG-10, GOG-R30)."""

    needs_chewing: ClassVar[bool] = False
    """If so, it is of no use on a card that has been swallowed."""

    def gives(self) -> list[int]:
        """The abilities to which it adds its amount."""
        raise NotImplementedError

    def blocks(self) -> int:
        """What it makes its mouth immune to."""
        return 0


class SwallowPower(Power):
    """It fires once: as its card goes down, as its owner's next turn starts, or at a moment (GOG-11, GOG-R47)."""

    def fire(self, table: Any, seat: int, source: Card[Face]) -> bool:
        """Act on the `State`, and say whether there was anything to work on (GOG-14)."""
        raise NotImplementedError

    def may_leave_cards_ready(self) -> bool:
        """If so, they go down straight after it (GOG-R13). Not if it changes no mouth, or itself swallows them."""
        return True

    def sure_glory(self) -> int:
        """What its owner gains whatever the table holds, by which a bot sees a win."""
        return 0

    def worth_next_turn(self) -> int:
        return CHEW_WORTH


class LastPower(Power):
    """It comes after a card's other Swallow powers, and decides where the card goes."""

    def put_away(self, table: Any, seat: int, source: Card[Face]) -> bool:
        """Take the card from the seat's throat, and say whether there was anywhere for it to go."""
        raise NotImplementedError

    def gives_extra_turn(self) -> bool:
        return False


@final
class Gift:
    """How much of one ability a card gives."""

    def __init__(self, ability: i64, amount: int) -> None:
        self.ability = ability
        self.amount = amount


@final
class Face:
    """Its three lists of powers are as printed. The rest is worked out from them once, to keep play quick."""

    def __init__(
        self,
        type: int,
        toughness: i64,
        glory: i64,
        mouth: list[Power],
        swallow: list[Power],
        next_turn: list[Power],
    ) -> None:
        self.type = type
        self.toughness = toughness
        self.glory = glory
        self.mouth = mouth
        self.swallow = swallow
        self.next_turn = next_turn
        self.starter = 0  # copies in the Starter Deck
        self.starter_top = 0  # of which, on top

        self.in_mouth = _abilities(mouth)
        self.mouth_gifts = _gifts(self.in_mouth)
        self.when_swallowed = [power for power in swallow if isinstance(power, SwallowPower)]
        last = [power for power in swallow if isinstance(power, LastPower)]
        self.last: LastPower | None = last[0] if last else None
        self.extra_turn = any([power.gives_extra_turn() for power in last])
        self.through_next_turn = _abilities(next_turn)
        self.next_turn_gifts = _gifts(self.through_next_turn)
        self.at_next_turn = [power for power in next_turn if isinstance(power, SwallowPower)]

        self.powers = mouth + swallow + next_turn
        self.moments: i64 = 0  # at which it has powers
        self.mouth_worth: i64 = 0
        for each in mouth:
            moment = each.moment
            if moment is not None:
                self.moments |= moment.bit
            self.mouth_worth += (
                _likely(each, each.worth()) * (100 if moment is None else moment.percent) // 100
            )
        self.fed_worth: i64 = self._worth_at(FED)
        self.spewed_worth: i64 = self._worth_at(SPEWED)
        self.chewed_worth: i64 = self._worth_at(CHEWED)
        self.swallow_worth: i64 = sum([_likely(power, power.worth()) for power in swallow])
        if next_turn:
            self.swallow_worth += 10 + sum([_likely(power, power.worth_next_turn()) for power in next_turn])
        self.sure_glory: i64 = sum(
            [power.sure_glory() for power in self.when_swallowed if power.condition is None]
        )

    def at(self, moment: i64) -> list[SwallowPower]:
        """The powers that the moment sets off."""
        found: list[SwallowPower] = []
        for power in self.mouth:
            own = power.moment
            if own is not None and own.bit == moment and isinstance(power, SwallowPower):
                found.append(power)
        return found

    def _worth_at(self, moment: i64) -> int:
        return sum([_likely(power, power.worth()) for power in self.at(moment)])

    def slots_given(self) -> int:
        now, later = self.in_mouth, self.through_next_turn
        return now[TEETH] + now[TONGUE] + later[TEETH] + later[TONGUE]


def _likely(power: Power, worth: int) -> int:
    condition = power.condition
    return worth if condition is None else worth * condition.percent // 100


def _abilities(powers: list[Power]) -> list[int]:
    totals = [0] * ABILITIES
    for power in powers:
        if isinstance(power, MouthPower):
            for ability in power.gives():
                totals[ability] += power.amount
    return totals


def _gifts(totals: list[int]) -> list[Gift]:
    return [Gift(ability, amount) for ability, amount in enumerate(totals) if amount != 0]


GloryCard = Card[Face]
