"""Food Fight's settings and action table, as the rules use them."""

from typing import final

from bellyful.games.food_fight.rules.cards import Face
from bellyful.games.food_fight.rules.questions import QUESTIONS
from bellyful.kit import Box, Copies


@final
class FoodFightBox(Box[Face]):
    def __init__(
        self, players: int, contents: list[Copies[Face]], settings: dict[str, int], variants: frozenset[str]
    ) -> None:
        super().__init__(players, contents, QUESTIONS)
        self.duel = players == 2  # FF-R15
        self.challenging = "challenging" in variants
        self.easy_splat = "easy-splat" in variants  # FF-R27
        self.hand_size = settings["strategic_hand"] if "strategic" in variants else 0
        self.stalemate_turns = settings["stalemate_turns"]
        longer = self.duel and not self.challenging  # FF-33, FF-R21
        self.hit_limit = settings["two_player_hit_limit" if longer else "hit_limit"]
        self.food_cards = len([card for card in self.cards if card.face.is_food])

        self.place = self.action("place")
        self.discard = self.action("discard")
        self.end_turn = self.action("pass")

        # Lists of options are made once, since every turn needs one.
        self.only_place = [self.place]
        self.seat_options = [
            [self.seats.option(seat) for seat in range(players) if seats >> seat & 1]
            for seats in range(1 << players)
        ]  # for each set of seats, one bit each
        self.left_among = [
            [_left_among(seats, seat, players) for seat in range(players)] for seats in range(1 << players)
        ]  # for each set of seats, and then for each seat


def _left_among(seats: int, seat: int, players: int) -> int:
    """The first of these seats to the left of this one."""
    for steps in range(1, players):
        left = (seat + steps) % players
        if seats >> left & 1:
            return left
    return seat
