"""The settings and the action table."""

from typing import final

from mypy_extensions import i64

from bellyful.games.guts_of_glory.rules.cards import Face, GloryCard, MouthPower
from bellyful.games.guts_of_glory.rules.questions import QUESTIONS, WhichPlayer
from bellyful.kit import Box, Copies, Question


@final
class GloryBox(Box[Face]):
    def __init__(
        self, players: int, contents: list[Copies[Face]], settings: dict[str, int], variants: frozenset[str]
    ) -> None:
        powers = [power for copies in contents for power in copies.face.powers]
        questions: list[type[Question]] = QUESTIONS.copy()
        if any([power.asks_for_a_player() for power in powers]):
            questions.append(WhichPlayer)
        super().__init__(players, contents, questions)
        # With these, a pack pays only for the kinds of power that it has.
        self.has_immunity = any([isinstance(power, MouthPower) and power.blocks() != 0 for power in powers])
        self.has_moments = any([power.moment is not None for power in powers])

        self.glory_to_win: i64 = settings["glory_to_win"]
        self.glory_cards = settings["glory_cards"]
        self.teeth_slots: i64 = settings["teeth_slots"]
        self.tongue_slots: i64 = settings["tongue_slots"]
        self.plate_size: i64 = settings["plate_size"]
        self.froth: i64 = settings["froth"]
        self.turn_limit = settings["turns_per_player"] * players
        self.deck_foods = settings["foods"]
        self.deck_condiments = settings["condiments"]
        self.late_swallows = "late-swallows" in variants  # GOG-R45
        self.most_chews = "most-chews" in variants  # GOG-R46

        self.starter_deck: list[GloryCard] = []
        self.starter_top: list[GloryCard] = []
        if "starter" in variants:
            for kind in self.kinds:
                copies = [card for card in self.cards if card.kind == kind.kind][: kind.face.starter]
                self.starter_deck.extend(copies)
                self.starter_top.extend(copies[: kind.face.starter_top])

        widest = self.teeth_slots + self.tongue_slots + sum([card.face.slots_given() for card in self.cards])
        self.mouth_size: i64 = max(1, min(widest, len(self.cards)))
        self.places = self.block(
            "card in a mouth (seats to the left * mouth size + place)", players * self.mouth_size
        )
        self.first_place: i64 = self.places.first
