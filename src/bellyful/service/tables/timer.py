"""The turn timer: by when each person must answer, and how long each has been missed."""

from typing import NamedTuple

from bellyful.service.tables.play import Play
from bellyful.service.tables.saved import SavedTable

# A page takes time to show what led to a question, so the timer waits. The page hurries to fit.
SHOWING_SECONDS, LONGEST_SHOWING = 1.0, 20.0
PASSING_SECONDS = 10.0  # to hand a shared device on
SLACK_SECONDS = (
    0.5  # between services. A deadline that moved by less would be pushed to every page for nothing
)


class Clocks(NamedTuple):
    """A timer, as one service tells it to another."""

    stage: tuple[int, int]
    shown_by: float
    given: dict[int, float]
    waiting_since: dict[int, float]
    missed_since: dict[int, float]

    def later_by(self, seconds: float) -> "Clocks":
        by_seat = (self.given, self.waiting_since, self.missed_since)
        moved = ({seat: time + seconds for seat, time in times.items()} for times in by_seat)
        return Clocks(self.stage, self.shown_by + seconds, *moved)


class TurnTimer:
    def __init__(self, paced: bool) -> None:
        self.deadlines: dict[int, float] = {}  # of those whose time is running. Replaced, never changed
        self.waiting_since: dict[int, float] = {}  # since it was asked, or last did something that showed
        self.missed_since: dict[int, float] = {}  # of those who are asked, and not here
        self._paced = paced
        self._stage = (-1, -1)
        self._asked: set[int] = set()  # at this stage
        self._given: dict[int, float] = {}  # the deadlines of this stage, also of those who have answered
        self._shown_by = 0.0

    def has_run_out(self, seat: int, now: float) -> bool:
        return seat in self.deadlines and now >= self.deadlines[seat]

    def any_has_run_out(self, now: float) -> bool:
        return any(now >= deadline for deadline in self.deadlines.values())

    def restart(self) -> None:
        """Give everyone their whole time again, since they may have had no way to answer."""
        self._given, self.missed_since = {}, {}

    def clocks(self) -> Clocks:
        return Clocks(self._stage, self._shown_by, self._given, self.waiting_since, self.missed_since)

    def go_by(self, lead: Clocks) -> None:
        """For those of its own clocks that are running, if the two are at the same stage."""
        if lead.stage == self._stage:
            self._shown_by = lead.shown_by
            self._given = _agreed(self._given, lead.given)
            self.waiting_since = _agreed(self.waiting_since, lead.waiting_since)
            self.missed_since = _agreed(self.missed_since, lead.missed_since)
            self.deadlines = {seat: self._given[seat] for seat in self.deadlines if seat in self._given}

    def keep(self, play: Play, people: list[int], running: bool, now: float) -> None:
        """`people` are those who are being asked."""
        saved = play.saved
        # Only what all can see restarts the clock: private steps and Back must neither show nor buy time.
        stage = (play.events, len(saved.rewinds))
        if stage != self._stage or saved.paused:
            self.waiting_since = {}
        self.waiting_since = {seat: self.waiting_since.get(seat, now) for seat in play.waiting}
        if stage != self._stage:
            showing = max(0, play.events - max(0, self._stage[0])) * SHOWING_SECONDS * self._paced
            self._shown_by = min(max(now, self._shown_by) + showing, now + LONGEST_SHOWING)
            self._stage, self._asked = stage, set()
        if not (running and self._asked.issuperset(people)):
            self._given = {}
        self._asked.update(people)
        if running and saved.turn_seconds:
            for seat in people:
                if (
                    seat not in self._given
                    and (passing := self._wait_for_device(play, seat, people)) is not None
                ):
                    self._given[seat] = max(now, self._shown_by) + passing + saved.turn_seconds
        self.deadlines = {seat: self._given[seat] for seat in people if seat in self._given}

    def _wait_for_device(self, play: Play, seat: int, people: list[int]) -> float | None:
        """None while another who shares it must answer first. It goes to the left from whoever used it last."""
        sharing = _sharing(play.saved, seat)
        if len(sharing) == 1:
            return 0.0
        holder = next((mover for mover, _ in reversed(play.match.moves) if mover in sharing), sharing[0])
        queue = [each for each in sharing if each in people]
        first = min(queue, key=lambda each: (each not in self._given, each < holder, each))
        if seat != first:
            return None
        return PASSING_SECONDS if self._paced and (seat != holder or not play.match.moves) else 0.0


def _agreed(own: dict[int, float], leads: dict[int, float]) -> dict[int, float]:
    return {
        seat: leads[seat] if abs(leads.get(seat, time) - time) > SLACK_SECONDS else time
        for seat, time in own.items()
    }


def _sharing(saved: SavedTable, seat: int) -> list[int]:
    device = saved.seats[seat].device
    return (
        [seat] if device is None else [n for n, sitter in enumerate(saved.seats) if sitter.device == device]
    )
