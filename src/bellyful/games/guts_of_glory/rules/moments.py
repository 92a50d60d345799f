"""The moments at which a card in a mouth can set off a one-off power (GOG-R47)."""

from typing import Final, final

from mypy_extensions import i64

from bellyful.kit import mark

FED: Final = 1
SPEWED: Final = 2
CHEWED: Final = 4
TURN_START: Final = 8
TURN_END: Final = 16
YOU_SWALLOW: Final = 32
YOU_SPEW: Final = 64
SPEWED_AT: Final = 128

ON_OWN_TURN: Final = CHEWED | TURN_START | TURN_END
IN_PASSING: Final = FED | SPEWED
"""These come as the card enters or leaves a mouth. The others recur for as long as it stays."""


@final
class Moment:
    """`lead` heads its line on a card. `percent` is how often a bot expects it while the card stays in a mouth."""

    def __init__(self, bit: i64, lead: str, short_lead: str, percent: int) -> None:
        self.bit = bit
        self.lead = lead
        self.short_lead = short_lead
        self.percent = percent


MOMENTS: Final = {
    "fed": Moment(FED, mark("When you feed this"), mark("When fed"), 0),
    "spewed": Moment(SPEWED, mark("When you spew this"), mark("When spewed"), 0),
    "chewed": Moment(CHEWED, mark("Mouth, after each Froth chew on this"), mark("When chewed"), 150),
    "turn_start": Moment(TURN_START, mark("Mouth, as your turn starts"), mark("Turn's start"), 250),
    "turn_end": Moment(TURN_END, mark("Mouth, as your turn ends"), mark("Turn's end"), 250),
    "you_swallow": Moment(
        YOU_SWALLOW, mark("Mouth, when you swallow another card"), mark("If you swallow"), 150
    ),
    "you_spew": Moment(YOU_SPEW, mark("Mouth, when you spew another card"), mark("If you spew"), 70),
    "spewed_at": Moment(SPEWED_AT, mark("Mouth, when a card is spewed at you"), mark("If spewed at"), 70),
}
