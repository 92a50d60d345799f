"""Gutsy's settings, variants and action table."""

from typing import final

from mypy_extensions import i64

from bellyful.games.gutsy.rules.cards import QUARANTINE, Face, GutsyCard
from bellyful.games.gutsy.rules.questions import QUESTIONS
from bellyful.kit import Box, Copies


@final
class GutsyBox(Box[Face]):
    def __init__(
        self, players: int, contents: list[Copies[Face]], settings: dict[str, int], variants: frozenset[str]
    ) -> None:
        super().__init__(players, contents, QUESTIONS)
        self.gut_slots: i64 = settings["gut_slots"]
        self.microbes_to_win: i64 = settings["microbes_to_win"]
        self.hand_size: i64 = settings["hand_size"]
        self.opening_hand = settings["opening_hand"]
        self.opening_gut = settings["opening_gut"]
        self.epidemic_pathogens = settings["epidemic_pathogens"]
        self.turn_limit = settings["turns_per_player"] * players
        self.quarantines = len([card for card in self.cards if card.group == QUARANTINE])

        self.epidemic = "epidemic" in variants
        own = "are-you-going-to-eat-that" not in variants
        others = "i-choose-you" in variants or not own
        self.trigger_owners = [  # for each seat, whose Guts it may trigger in (GUT-14, GUT-53, GUT-54)
            [owner for owner in range(players) if (own if owner == seat else others)]
            for seat in range(players)
        ]
        self.free_discard = "free-discard" in variants
        self.rogue_borrows = "rogue-borrows" in variants
        self.strict_binge = "strict-binge" in variants
        self.strict_health_check = "strict-health-check" in variants
        self.call_at_five = "call-at-five" in variants

        self.build = self.action("build")
        self.discard = self.action("discard")
        self.allow = self.action("allow")
        self.quarantine = self.action("quarantine")
        self.only_allow = [self.allow]  # made once, since nearly every turn needs it
        self.elsewhere = self.block(
            "trigger in another Gut (seat * kinds + kind)",
            players * len(self.kinds) if others else 0,
        )

    def trigger_option(self, seat: int, owner: int, host: GutsyCard) -> int:
        return host.kind if owner == seat else self.elsewhere.option(owner * len(self.kinds) + host.kind)

    def trigger_owner(self, seat: int, option: int) -> int:
        return self.elsewhere.number(option) // len(self.kinds) if self.elsewhere.has(option) else seat

    def trigger_kind(self, option: int) -> int:
        return self.elsewhere.number(option) % len(self.kinds) if self.elsewhere.has(option) else option
