"""The abilities that a pack may give a torso or a limb. For a new one, write its class and add it to ABILITIES."""

from typing import ClassVar, Final, final, get_args

from bellyful.games.grunt_growl_tear.rules.ability import Ability, Role, gather
from bellyful.games.grunt_growl_tear.rules.events import Inspired, Regenerated
from bellyful.games.grunt_growl_tear.rules.hands import can_draw, draw
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.kit import Amount, OneOf, Word, mark, tr, trn


class Triggered(Ability):
    """An ability that does something at its moment."""

    def is_triggered(self) -> bool:
        return True

    def at_start_of_turn(self, table: State, seat: int) -> None:
        pass

    def on_winning(self, table: State, seat: int) -> None:
        """After each exchange won in combat, before any tearing. The hand limit is applied afterwards."""


def triggered(table: State, seat: int) -> list[Triggered]:
    """A Monster's, with those of one kind added up."""
    found: list[Triggered] = []
    if table.triggers[seat] == 0:
        return found
    for part in table.bodies[seat].cards:
        for ability in part.face.abilities:
            if isinstance(ability, Triggered):
                gather(found, ability)
    return found


class Positional(Ability):
    """An ability that adds its amount in combat, if its Monster stands in the right place (GGT-R50)."""

    def is_positional(self) -> bool:
        return True

    def counts(self, table: State, hex: int, rival: int, attacking: bool) -> bool:
        raise NotImplementedError


def vantage(table: State, seat: int, hex: int, rival: int, attacking: bool) -> int:
    """What a Monster would gain by fighting from this hex."""
    gain = 0
    if table.positional[seat] > 0:
        for part in table.bodies[seat].cards:
            for ability in part.face.abilities:
                if isinstance(ability, Positional) and ability.counts(table, hex, rival, attacking):
                    gain += ability.amount
    return gain


@final
class Ranged(Ability):
    """GGT-R36."""

    word: ClassVar[Word] = Word(
        "ranged", "A ranged attack.", {"range": Amount("How many hexes it reaches.", 2, 16)}
    )

    def reach(self) -> int:
        return self.amount

    def amount_with(self, other: Ability) -> int:
        """Only the longest counts (GGT-R41)."""
        return max(self.amount, other.amount)

    def text(self) -> str:
        return trn("Ranged attack, up to {count} hex.", "Ranged attack, up to {count} hexes.", self.amount)

    def worth(self) -> int:
        return 3 * self.amount


_BONUSES: Final = {  # the text, and the worth of a point
    "attack": (mark("+{amount} when attacking."), 5),
    "defend": (mark("+{amount} when defending."), 4),
    "escape": (mark("+{amount} to Escape."), 1),
    "push": (mark("+{amount} to Push."), 0),
}


@final
class Bonus(Ability):
    """GGT-R42."""

    word: ClassVar[Word] = Word(
        "bonus",
        "Add to the attribute in one kind of Test.",
        {"test": OneOf("Which kind.", get_args(Role)), "amount": Amount("How much is added.", 1, 9)},
    )

    def bonus(self, role: Role) -> int:
        return self.amount if role == self.choice else 0

    def text(self) -> str:
        return tr(_BONUSES[self.choice][0], amount=self.amount)

    def worth(self) -> int:
        return _BONUSES[self.choice][1] * self.amount


@final
class Armour(Ability):
    """GGT-R43."""

    word: ClassVar[Word] = Word(
        "armour", "Every blow does less damage, but at least 1.", {"amount": Amount("How much less.", 1, 9)}
    )

    def armour(self) -> int:
        return self.amount

    def text(self) -> str:
        return tr("Armour: blows do {amount} less, but at least 1.", amount=self.amount)

    def worth(self) -> int:
        return 8 * self.amount


@final
class DrawOnWin(Triggered):
    """GGT-R44."""

    word: ClassVar[Word] = Word(
        "draw_on_win", "Draw on winning a Test in combat.", {"cards": Amount("How many cards.", 1, 9)}
    )

    def on_winning(self, table: State, seat: int) -> None:
        for _ in range(self.amount):
            if can_draw(table, seat):
                card = draw(table, seat)
                table.tell(Inspired(seat, card))

    def text(self) -> str:
        return trn(
            "Draw {count} card when you win in combat.",
            "Draw {count} cards when you win in combat.",
            self.amount,
        )

    def worth(self) -> int:
        return 5 * self.amount


@final
class Regenerate(Triggered):
    """GGT-R46."""

    word: ClassVar[Word] = Word(
        "regenerate", "Heal at the start of your turn.", {"amount": Amount("How much Health.", 1, 9)}
    )

    def at_start_of_turn(self, table: State, seat: int) -> None:
        regained = min(self.amount, table.health[seat] - table.pool[seat])
        if regained > 0:
            table.pool[seat] += regained
            table.tell(Regenerated(seat, regained))

    def text(self) -> str:
        return tr("Heal {amount} at the start of your turn.", amount=self.amount)

    def worth(self) -> int:
        return 5 * self.amount


@final
class Scavenge(Ability):
    """GGT-R45."""

    word: ClassVar[Word] = Word(
        "scavenge", "Limbs cost less to attach, but at least 1.", {"amount": Amount("How much less.", 1, 9)}
    )

    def discount(self) -> int:
        return self.amount

    def text(self) -> str:
        return tr("Limbs cost {amount} less to attach, but at least 1.", amount=self.amount)

    def worth(self) -> int:
        return 3 * self.amount


@final
class Ambush(Positional):
    word: ClassVar[Word] = Word(
        "ambush", "Attack harder from behind.", {"amount": Amount("How much is added.", 1, 9)}
    )

    def counts(self, table: State, hex: int, rival: int, attacking: bool) -> bool:
        return attacking and not table.board.in_front(table.hex[rival], table.facing[rival], hex)

    def text(self) -> str:
        return tr("+{amount} when attacking from behind.", amount=self.amount)

    def worth(self) -> int:
        return 2 * self.amount


@final
class Cling(Positional):
    word: ClassVar[Word] = Word(
        "cling", "Fight harder next to a wall or an object.", {"amount": Amount("How much is added.", 1, 9)}
    )

    def counts(self, table: State, hex: int, rival: int, attacking: bool) -> bool:
        return table.is_sheltered(hex)

    def text(self) -> str:
        return tr("+{amount} in combat next to a wall or an object.", amount=self.amount)

    def worth(self) -> int:
        return 5 * self.amount


@final
class Snipe(Positional):
    word: ClassVar[Word] = Word(
        "snipe", "Shoot harder from a distance.", {"amount": Amount("How much is added.", 1, 9)}
    )

    def counts(self, table: State, hex: int, rival: int, attacking: bool) -> bool:
        return attacking and not table.is_beside(hex, rival)

    def text(self) -> str:
        return tr("+{amount} when shooting from 2 or more hexes.", amount=self.amount)

    def worth(self) -> int:
        return 2 * self.amount


@final
class Slippery(Ability):
    """GGT-R51."""

    word: ClassVar[Word] = Word("slippery", "Move and Turn without a neighbour's permission.")

    def slips(self) -> bool:
        return True

    def text(self) -> str:
        return tr("Move and Turn without permission.")

    def worth(self) -> int:
        return 14


@final
class Knockback(Ability):
    """GGT-R52."""

    word: ClassVar[Word] = Word(
        "knockback", "Throw the loser of a close combat.", {"hexes": Amount("How far.", 1, 9)}
    )

    def knockback(self) -> int:
        return self.amount

    def text(self) -> str:
        return trn(
            "Win in close combat to throw the loser {count} hex.",
            "Win in close combat to throw the loser {count} hexes.",
            self.amount,
        )

    def worth(self) -> int:
        return 3 * self.amount


@final
class Reel(Ability):
    """GGT-R54."""

    word: ClassVar[Word] = Word("reel", "A limb that is shot off may land in the shooter's hex.")

    def reels(self) -> bool:
        return True

    def text(self) -> str:
        return tr("Reel in limbs that you shoot off.")

    def worth(self) -> int:
        return 2


@final
class SpareSpots(Ability):
    """GGT-R53."""

    word: ClassVar[Word] = Word(
        "spare_spots", "Open spots for more limbs, on a torso only.", {"spots": Amount("How many.", 1, 7)}
    )

    def spare_spots(self) -> int:
        return self.amount

    def text(self) -> str:
        return trn("Has {count} spare spot.", "Has {count} spare spots.", self.amount)

    def worth(self) -> int:
        return 0


ABILITIES: Final[list[type[Ability]]] = [
    Ranged, Snipe, Reel, Bonus, Ambush, Cling, Armour, Knockback, Slippery, DrawOnWin, Regenerate,
    Scavenge, SpareSpots,
]  # fmt: skip
"""In the order in which a card lists them."""
