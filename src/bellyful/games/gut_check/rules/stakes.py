"""What matters to a bot at one question. `worth.weigh_up` works it out once, for all the options."""

from typing import final

from mypy_extensions import i64

from bellyful.kit import NOBODY


@final
class Player:
    def __init__(self) -> None:
        self.is_rival = False  # alive, and not the one who is choosing
        self.prospects: i64 = 0  # a rival's health after the next Checkup
        self.tenths: i64 = 0  # how much of their gain the seat counts as its own


@final
class Stakes:
    def __init__(self) -> None:
        self.seat = NOBODY
        self.checkup: i64 = 0  # the worth of a point at each Checkup
        self.players: list[Player] = []
        self.rivals: i64 = 0

    def of_change(self, host: int, change: i64) -> i64:
        """What a change in a living player's prospects is worth to the seat."""
        return change * self.players[host].tenths // 10

    def of_leaders_change(self, change: i64) -> i64:
        """The same, for the strongest rival."""
        return change * self._rivals_tenths(0) // 10

    def rank_rivals(self) -> None:
        for player in self.players:
            player.tenths = 10
            if player.is_rival:
                ahead: i64 = 0
                for other in self.players:
                    if other.is_rival and other.prospects > player.prospects:
                        ahead += 1
                player.tenths = self._rivals_tenths(ahead)

    def _rivals_tenths(self, ahead: i64) -> i64:
        """For one with that many other rivals ahead of them. The strongest matters most."""
        if self.rivals == 1:
            return -10
        return 2 * ahead - 7
