"""What is printed on Gutsy's cards, as the rules use it."""

from typing import Final, final

from mypy_extensions import i64

from bellyful.kit import Card

# Types of card. Each is also the card's group.
MICROBE: Final = 1
PATHOGEN: Final = 2
QUARANTINE: Final = 4
EVENT: Final = 8

MOST_PHYLA: Final = 30


@final
class Face:
    def __init__(self, title: str, effect: object, effect_number: int) -> None:
        self.title = title  # of its action, or else of the card, as the pack has it
        self.effect = effect  # read with `effect_of` or `action_of`: the effects import this module
        self.effect_number = effect_number  # shared by the cards whose effects are written alike
        self.phylum: i64 = 0  # a Microbe's has one bit set
        self.phylum_number = 0  # which bit
        self.phylum_name = ""
        self.rare = False
        self.resistant = False
        self.worth: i64 = 0  # to a bot, in a Gut that has no match for it


GutsyCard = Card[Face]
