"""The one-off powers that give, take and steal Glory (GOG-49, GOG-R51, GOG-R53)."""

from typing import ClassVar, Final, final

from bellyful.games.guts_of_glory.rules.cards import GLORY_WORTH, GloryCard, SwallowPower
from bellyful.games.guts_of_glory.rules.events import GainedGlory, LostGlory, StoleGlory
from bellyful.games.guts_of_glory.rules.questions import WhichPlayer
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.games.guts_of_glory.rules.targets import ONE_OPPONENT, seats_named, target_parameter
from bellyful.games.guts_of_glory.rules.worth import to_me, to_win
from bellyful.kit import Amount, Effect, Word, mark, tr

_GLORY: Final = Amount("How much.", 1, 9, 1)
_RIVALS: Final = [*ONE_OPPONENT, "opponents"]


def add_glory(table: State, seat: int, source: GloryCard, change: int) -> None:
    """Or take some away, down to 0 (GOG-49)."""
    if change > 0:
        table.glory[seat] += change
        table.tell(GainedGlory(seat, source, change))
    else:
        lost: int = min(-change, table.glory[seat])
        table.glory[seat] -= lost
        table.tell(LostGlory(seat, source, lost))


class GloryPower(SwallowPower):
    def __init__(self, effect: Effect, target: str, texts: dict[str, str]) -> None:
        super().__init__(effect)
        self.target = target
        self._text = texts[target]

    def change(self, table: State, target: int) -> int:
        """To the target's Glory. This is a loss, of as much as it can lose."""
        has: int = table.glory[target]
        return -min(self.amount, has)

    def strike(self, table: State, seat: int, target: int, source: GloryCard) -> None:
        add_glory(table, target, source, self.change(table, target))

    def worth_on(self, table: State, seat: int, target: int) -> int:
        """Between rivals, it matters most to whoever is nearest to winning."""
        change = self.change(table, target)
        needed: int = to_win(table, target)
        each = GLORY_WORTH if target == seat else GLORY_WORTH + max(0, 8 - needed) * 5
        if change > 0 and change >= needed:
            each *= 3
        return to_me(table, seat, target, change * each)

    def fire(self, table: State, seat: int, source: GloryCard) -> bool:
        targets = self._targets(table, seat)
        if len(targets) > 1 and self.target != "opponents":
            worths = [self.worth_on(table, seat, each) for each in range(table.players)]
            targets = [table.choose_seat(seat, WhichPlayer(source, self.name, self.amount, worths), targets)]
        for target in targets:
            self.strike(table, seat, target, source)
        return len(targets) > 0

    def _targets(self, table: State, seat: int) -> list[int]:
        named = seats_named(table, seat, self.target)
        return [each for each in named if each == seat or self.change(table, each) != 0]

    def asks_for_a_player(self) -> bool:
        return self.target == "opponent" or self.target == "leader"

    def may_leave_cards_ready(self) -> bool:
        return False

    def text(self) -> str:
        return tr(self._text, glory=self.amount)

    def rivals_loss(self) -> int:
        """What it is worth, on average, for its targets among the rivals to lose its Glory."""
        return self.amount * (
            90 if self.target == "opponents" else 45 if self.target in ("left", "right") else 60
        )

    def worth_next_turn(self) -> int:
        return self.worth()


_GAINING: Final = {
    "you": mark("gain {glory} Glory"),
    "opponent": mark("an opponent of your choice gains {glory} Glory"),
    "leader": mark("the opponent with the most Glory gains {glory} Glory"),
    "left": mark("the player on your left gains {glory} Glory"),
    "right": mark("the player on your right gains {glory} Glory"),
    "opponents": mark("each opponent gains {glory} Glory"),
}


@final
class GainGlory(GloryPower):
    word: ClassVar[Word] = Word(
        "gain_glory",
        "Gain Glory.",
        {"glory": _GLORY, "who": target_parameter("Who gains it.", "you", _RIVALS)},
    )

    def __init__(self, effect: Effect) -> None:
        super().__init__(effect, effect.choice("who"), _GAINING)

    def change(self, table: State, target: int) -> int:
        return self.amount

    def sure_glory(self) -> int:
        return self.amount if self.target == "you" else 0

    def worth(self) -> int:
        return GLORY_WORTH * self.amount if self.target == "you" else -self.rivals_loss()


_LOSING: Final = {
    "you": mark("lose {glory} Glory"),
    "opponent": mark("an opponent of your choice loses {glory} Glory"),
    "leader": mark("the opponent with the most Glory loses {glory} Glory"),
    "left": mark("the player on your left loses {glory} Glory"),
    "right": mark("the player on your right loses {glory} Glory"),
    "opponents": mark("each opponent loses {glory} Glory"),
}


@final
class LoseGlory(GloryPower):
    """GOG-R37."""

    word: ClassVar[Word] = Word(
        "lose_glory",
        "Lose Glory.",
        {"glory": _GLORY, "who": target_parameter("Who loses it.", "you", _RIVALS)},
    )

    def __init__(self, effect: Effect) -> None:
        super().__init__(effect, effect.choice("who"), _LOSING)

    def worth(self) -> int:
        return -GLORY_WORTH * self.amount if self.target == "you" else self.rivals_loss()


_STEALING: Final = {
    "opponent": mark("steal {glory} Glory from an opponent of your choice"),
    "leader": mark("steal {glory} Glory from the opponent with the most Glory"),
    "left": mark("steal {glory} Glory from the player on your left"),
    "right": mark("steal {glory} Glory from the player on your right"),
    "opponents": mark("steal {glory} Glory from each opponent"),
}


@final
class StealGlory(GloryPower):
    word: ClassVar[Word] = Word(
        "steal_glory",
        "Take Glory from an opponent's score, and add it to yours.",
        {"glory": _GLORY, "from": target_parameter("Who loses it.", "opponent", _RIVALS)},
    )

    def __init__(self, effect: Effect) -> None:
        super().__init__(effect, effect.choice("from"), _STEALING)

    def strike(self, table: State, seat: int, target: int, source: GloryCard) -> None:
        stolen = -self.change(table, target)
        table.glory[target] -= stolen
        table.glory[seat] += stolen
        table.tell(StoleGlory(seat, target, source, stolen))

    def worth_on(self, table: State, seat: int, target: int) -> int:
        return super().worth_on(table, seat, target) - GLORY_WORTH * self.change(table, target)

    def worth(self) -> int:
        """Early on there may be nothing to steal."""
        return self.rivals_loss() * 2


GLORY_POWERS: Final[list[type[SwallowPower]]] = [GainGlory, LoseGlory, StealGlory]
