"""Gut Check's settings and action table."""

from typing import final

from mypy_extensions import i64

from bellyful.games.gut_check.rules.cards import CHECKUP, Face
from bellyful.games.gut_check.rules.questions import QUESTIONS
from bellyful.kit import Box, Copies


@final
class GutCheckBox(Box[Face]):
    def __init__(
        self, players: int, contents: list[Copies[Face]], settings: dict[str, int], variants: frozenset[str]
    ) -> None:
        super().__init__(players, contents, QUESTIONS)
        self.starting_health = settings["starting_health"]
        self.hand_size: i64 = settings["hand_size"]
        self.middle_size: i64 = settings["middle_size"]
        self.microbes_per_turn = settings["microbes_per_turn"]
        self.redraws = settings["redraws"]
        self.quiet_turns = settings["quiet_turns"]
        self.short_deck_percent = settings["short_deck_percent"]
        self.short_checkups = settings["short_checkups"]

        self.short = "short" in variants
        self.quick_ending = "quick-ending" in variants

        for card in self.kinds:
            card.face.bit = 1 << card.kind % 62
        self.checkups: i64 = len([card for card in self.cards if card.face.type == CHECKUP])
        self.most_good = len([card for card in self.cards if card.face.helps])
        self.most_bad = len([card for card in self.cards if card.face.harms])
        self.stride: i64 = max(self.most_good, self.most_bad, 1)

        self.done: i64 = self.action("done")
        self.clear: i64 = self.action("clear the middle")
        self.middle = self.block("exchange for middle slot", self.middle_size)
        self.zones = self.block("zone (seat * 2 + side)", players * 2)
        self.slots = self.block(f"microbe (zone * {self.stride} + place)", players * 2 * self.stride)

    def is_card(self, option: i64) -> bool:
        return option < len(self.kinds)
