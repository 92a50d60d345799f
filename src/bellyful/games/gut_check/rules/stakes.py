"""What matters to a bot at one question. `worth.weigh_up` works it out once, for all the options."""

from typing import final

from mypy_extensions import i64

from bellyful.kit import NOBODY


@final
class Stakes:
    def __init__(self) -> None:
        self.seat = NOBODY
        self.checkup: i64 = 0  # the worth of a point at each Checkup
        self.prospects: list[int] = []  # each player's health after the next Checkup
        self.rivals: list[int] = []  # the prospects of the seat's living rivals

    def of_change(self, host: int, change: i64) -> i64:
        """What a change in the host's prospects is worth to the seat. The strongest rival matters most."""
        if host == self.seat:
            return change
        prospects = self.prospects[host]
        ahead: i64 = 0
        for rival in self.rivals:
            if rival > prospects:
                ahead += 1
        return self.of_rivals_change(change, ahead)

    def of_rivals_change(self, change: i64, ahead: i64) -> i64:
        """For a rival who has that many others ahead of them."""
        return -change if len(self.rivals) == 1 else -change * (7 - 2 * ahead) // 10
