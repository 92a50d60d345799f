"""The Mouth powers. Each gives abilities, which the rules read with `State.ability`."""

from typing import ClassVar, Final, final

from bellyful.games.guts_of_glory.rules.cards import (
    CHEW_WHEN_FED,
    CHEW_WORTH,
    DOUBLE_CONDIMENTS,
    DOUBLE_FOODS,
    DOUBLE_ITSELF,
    FORCED_SPEWS,
    FROTH,
    OFFERS,
    PASS_CHEWS,
    SOFTEN,
    SWAP_CHEWS,
    TEETH,
    TONGUE,
    MouthPower,
)
from bellyful.kit import Amount, Effect, OneOf, Word, mark, tr, trn

_CHEWS: Final = {"chews": Amount("How many chews.", 1, 9, 1)}


@final
class Froth(MouthPower):
    """GOG-21."""

    word: ClassVar[Word] = Word(
        "froth", "Mouth: take more or fewer chews at Froth.", {"chews": Amount("The change.", -9, 9)}
    )

    def gives(self) -> list[int]:
        return [FROTH]

    def text(self) -> str:
        if self.amount < 0:
            return trn("-{count} chew at Froth", "-{count} chews at Froth", -self.amount)
        return trn("+{count} chew at Froth", "+{count} chews at Froth", self.amount)

    def worth(self) -> int:
        return 75 * self.amount

    def worth_next_turn(self) -> int:
        return CHEW_WORTH * self.amount


_DOUBLING: Final = {
    "itself": ([DOUBLE_ITSELF], mark("Double-Chew on this card"), 5),
    "foods": ([DOUBLE_FOODS], mark("Double-Chew on your Foods"), 45),
    "condiments": ([DOUBLE_CONDIMENTS], mark("Double-Chew on your Condiments"), 5),
    "all": ([DOUBLE_FOODS, DOUBLE_CONDIMENTS], mark("Double-Chew on all your cards"), 50),
}


@final
class DoubleChew(MouthPower):
    """GOG-24."""

    word: ClassVar[Word] = Word(
        "double_chew",
        "Mouth: these cards may take two Froth chews a turn.",
        {"on": OneOf("Which of your cards.", tuple(_DOUBLING))},
    )

    def __init__(self, effect: Effect) -> None:
        super().__init__(effect)
        self._gives, self._text, self._worth = _DOUBLING[effect.choice("on")]

    def gives(self) -> list[int]:
        return self._gives

    def text(self) -> str:
        return tr(self._text)

    def worth(self) -> int:
        return self._worth


@final
class PassChews(MouthPower):
    """GOG-51, GOG-R18."""

    word: ClassVar[Word] = Word(
        "pass_chews", "Mouth: each Froth chew on it gives bonus chews on your other cards.", _CHEWS
    )
    needs_chewing: ClassVar[bool] = True

    def gives(self) -> list[int]:
        return [PASS_CHEWS]

    def text(self) -> str:
        return trn(
            "each Froth chew on this gives a bonus chew on another of your cards",
            "each Froth chew on this gives {count} bonus chews on another of your cards",
            self.amount,
        )

    def worth(self) -> int:
        return 45 * self.amount


@final
class ChewWhenFed(MouthPower):
    """GOG-R35."""

    word: ClassVar[Word] = Word("chew_when_fed", "Mouth: each Food that you feed gets bonus chews.", _CHEWS)

    def gives(self) -> list[int]:
        return [CHEW_WHEN_FED]

    def text(self) -> str:
        return trn(
            "each Food that you feed gets a bonus chew",
            "each Food that you feed gets {count} bonus chews",
            self.amount,
        )

    def worth(self) -> int:
        return 40 * self.amount


@final
class SwapChews(MouthPower):
    """GOG-45, GOG-R28."""

    word: ClassVar[Word] = Word(
        "swap_chews", "Mouth: during Froth, you may swap the chews of two of your cards."
    )

    def gives(self) -> list[int]:
        return [SWAP_CHEWS]

    def text(self) -> str:
        return tr("during Froth, you may swap the chews of two of your cards")

    def worth(self) -> int:
        return 45


@final
class Soften(MouthPower):
    """GOG-R40."""

    word: ClassVar[Word] = Word(
        "soften", "Mouth: your Foods have less Toughness.", {"toughness": Amount("How much less.", 1, 9, 1)}
    )

    def gives(self) -> list[int]:
        return [SOFTEN]

    def text(self) -> str:
        return tr("your Foods have {toughness} less Toughness", toughness=self.amount)

    def worth(self) -> int:
        return 45 * self.amount


@final
class ExtraSlot(MouthPower):
    """GOG-R22."""

    word: ClassVar[Word] = Word(
        "extra_slot", "Mouth: one more slot.", {"side": OneOf("Where.", ("teeth", "tongue"), "teeth")}
    )

    def __init__(self, effect: Effect) -> None:
        super().__init__(effect)
        self.in_teeth = effect.choice("side") == "teeth"

    def gives(self) -> list[int]:
        return [TEETH if self.in_teeth else TONGUE]

    def text(self) -> str:
        return tr("one more teeth slot") if self.in_teeth else tr("one more tongue slot")

    def worth(self) -> int:
        return 25 if self.in_teeth else 10


_IMMUNITIES: Final = {
    "all": (
        OFFERS | FORCED_SPEWS,
        mark("opponents cannot make you spew, and any card spewed at you is discarded"),
        20,
    ),
    "powers": (FORCED_SPEWS, mark("opponents cannot make you spew"), 25),
    "offers": (OFFERS, mark("any card spewed at you is discarded"), -5),
}


@final
class ImmuneToSpews(MouthPower):
    """GOG-R52."""

    word: ClassVar[Word] = Word(
        "immune_to_spews",
        "Mouth: opponents' powers cannot make you spew, and cards that are spewed at you are discarded.",
        {
            "against": OneOf(
                "Both, or only the powers, or only the cards on offer.", tuple(_IMMUNITIES), "all"
            )
        },
    )

    def __init__(self, effect: Effect) -> None:
        super().__init__(effect)
        self._blocks, self._text, self._worth = _IMMUNITIES[effect.choice("against")]

    def gives(self) -> list[int]:
        return []

    def blocks(self) -> int:
        return self._blocks

    def text(self) -> str:
        return tr(self._text)

    def worth(self) -> int:
        return self._worth


MOUTH_POWERS: Final[list[type[MouthPower]]] = [
    Froth, DoubleChew, PassChews, ChewWhenFed, SwapChews, Soften, ExtraSlot, ImmuneToSpews,
]  # fmt: skip
