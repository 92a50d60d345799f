"""How long a class has until its bell, whatever happens meanwhile to the time of day or the server.

Time is counted on the computer's steady clock, which nobody can set, and which runs on from one server to the
next. Only once that has begun again, with the computer itself, is the time of day consulted.
No time passes while the class is paused. Several computers share no steady clock, so they go by their store's time.
"""

from dataclasses import dataclass

from bellyful.service.classes.roll import Roll
from bellyful.service.hosting import Clock, Peers
from bellyful.timetable import LAST_ROUND

DRIFT_SECONDS = 2


@dataclass(frozen=True)
class Bell:
    clock: Clock
    peers: Peers | None = None

    def set(self, roll: Roll, seconds: float) -> None:
        roll.bell, roll.bell_set, roll.bell_seconds = self._time() + seconds, self.clock.steady(), seconds

    def plan_last_round(self, roll: Roll, minutes: int) -> None:
        """It is called after so long, and the bell rings when the timetable says."""
        roll.last_round_seconds = LAST_ROUND.minutes * 60
        self.set(roll, minutes * 60 + roll.last_round_seconds)

    def clear(self, roll: Roll) -> None:
        roll.bell = roll.last_round_seconds = None

    def pause(self, roll: Roll, paused: bool) -> None:
        if (left := self.left(roll)) is not None:
            self.set(roll, left)
        roll.paused = paused

    def until_last_round(self, roll: Roll) -> float | None:
        """In seconds, or None if it has been called or is left to the teacher."""
        left = self.left(roll)
        if left is None or roll.last_round_seconds is None or roll.last_round:
            return None
        return max(0.0, left - roll.last_round_seconds)

    def left(self, roll: Roll) -> float | None:
        """In seconds, or None if no bell has been set."""
        if roll.bell is None:
            return None
        if self._held(roll):
            return roll.bell_seconds
        passed = self._passed(roll)
        left = roll.bell - self._time() if passed is None else roll.bell_seconds - passed
        return max(0.0, min(left, roll.bell_seconds))

    def adrift(self, roll: Roll) -> bool:
        """Whether one clock has jumped, so that the bell should be set again for the time that is left."""
        if roll.bell is None or self.peers or self._held(roll) or not (left := self.left(roll)):
            return False
        return self._passed(roll) is None or abs(roll.bell - self._time() - left) > DRIFT_SECONDS

    def _time(self) -> float:
        return (self.peers or self.clock).time_of_day()

    def _held(self, roll: Roll) -> bool:
        return roll.paused and roll.bell_set is not None

    def _passed(self, roll: Roll) -> float | None:
        now = self.clock.steady()
        return None if self.peers or roll.bell_set is None or now < roll.bell_set else now - roll.bell_set
