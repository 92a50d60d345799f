"""A match at a table, with what the service adds to it: ask ids, Undo and the last round."""

from collections.abc import Callable
from dataclasses import dataclass

from bellyful import BellyfulError, Game, Match
from bellyful.engine.play.handovers import cut_to, with_handover
from bellyful.engine.play.match import Mark, unbegun
from bellyful.engine.play.position import NEVER
from bellyful.engine.play.replaying import replaying
from bellyful.language.messages import tr
from bellyful.records.comparing import Fingerprints
from bellyful.service.reels import FRAMES_KEPT, Shelf
from bellyful.service.settings import Limits
from bellyful.service.tables.rounds import events_left
from bellyful.service.tables.saved import SavedTable
from bellyful.service.tables.views import LiveViews
from bellyful.service.work import size_of
from bellyful.stepwise import Work, finish

MOST_UNDOS = 10_000  # each is stored


class Diverged(BellyfulError):
    """The stored moves no longer lead to where they did."""


@dataclass(frozen=True)
class _Moment:
    mark: Mark
    fingerprint: int
    size: int


@dataclass(frozen=True)
class _Bookmark:
    """The moment before a seat began an action."""

    seat: int
    moment: _Moment


@dataclass(frozen=True)
class Checkpoint:
    """All that `Play.roll_back` needs."""

    match: Match
    moment: _Moment
    bookmarks: list[_Bookmark]
    first_player: int | None
    undone_by: int | None


class Play:
    def __init__(
        self,
        game: Game,
        saved: SavedTable,
        limits: Limits | None = None,
        later: bool = False,
        shelf: Shelf | None = None,
    ) -> None:
        """Start the table's game, or play it again up to where it stood. `later` leaves that to `setting_up`."""
        self.saved = saved
        self.match = unbegun(game, int(saved.seed))
        self.undone_by: int | None = None
        self.size = 0  # of its events
        self._limits = limits or Limits()
        self._shelf = shelf
        self._bookmarks: list[_Bookmark] = []
        self._fingerprints = Fingerprints(game, saved.legend)
        self._fingerprint = 0
        self._noted = 0  # so many events
        self._first_player: int | None = None
        if not later:
            finish(self.setting_up())

    def setting_up(self) -> Work[None]:
        if self.saved.started:
            yield from self._catching_up(self._fingerprints.moves_today(self.saved.moves))
        else:
            self.saved.started = True
            self._play_out(Match.go_on)
            self._number_questions([])
        self.match.handovers = self.saved.handovers
        self.views = LiveViews(self.match, self.saved.names, self.saved.owner is not None, self._shelf)

    @property
    def waiting(self) -> list[int]:
        return self.match.position.waiting()

    @property
    def people_waiting(self) -> list[int]:
        return [seat for seat in self.waiting if self.saved.seats[seat].bot is None]

    @property
    def events(self) -> int:
        return len(self.match.events)

    @property
    def turn(self) -> int:
        return self.match.position.peek().turn

    def option_ids(self, seat: int) -> list[int]:
        return self.match.question(seat).options

    def can_undo(self, seat: int) -> bool:
        return len(self.saved.rewinds) < MOST_UNDOS and self._undo_point(seat) is not None

    def answer(self, seat: int, option: int) -> None:
        others = self._waiting_besides(seat)
        self.saved.seats[seat].bot_answered = None
        left = self._left_of_last_round(seat, option)
        self._bookmark(seat)
        if left != 0:  # an answer that would only begin the next round is not made
            halt_at = NEVER if left is None else self.events + left
            self._play_out(lambda match: match.play(seat, option), halt_at)
        self.undone_by = None
        if left is not None and not self.match.over:
            self._play_out(Match.stop, self.events)
        self._number_questions(others)

    def back(self, seat: int, past_forced: bool = False) -> None:
        others = self._waiting_besides(seat)
        self.match.go_back(seat)
        while past_forced and len(self.option_ids(seat)) == 1 and self.match.can_go_back(seat):
            self.match.go_back(seat)
        moves = len(self.match.moves)
        self._bookmarks = [b for b in self._bookmarks if b.seat == seat and b.moment.mark.moves < moves]
        self._number_questions(others)

    def undo(self, seat: int, to: int | None = None) -> None:
        """The last action, and as many before it as began with the log at least `to` long, and can be undone."""
        point = self._undo_point(seat)
        assert point is not None
        while to is not None and point and self._bookmarks[point - 1].moment.mark.events >= to:
            point -= 1
        bookmark = self._bookmarks[point]
        del self._bookmarks[point:]
        self._return_to(bookmark.moment)
        self.saved.rewinds.append(self.events)
        self.saved.handovers = cut_to(self.saved.handovers, self.events)
        self.saved.played_for = [(each, at) for each, at in self.saved.played_for if at < self.events]
        self.undone_by = seat
        self._number_questions([])

    def note_handover(self) -> None:
        """Call this just before a seat changes hands."""
        self.saved.handovers = with_handover(self.saved.handovers, self.events, self.saved.names)

    def call_last_round(self) -> None:
        if self.saved.last_round is None:
            self.saved.last_round = self.turn

    def call_time(self) -> None:
        self._play_out(Match.stop)

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.match, self._now(), self._bookmarks.copy(), self._first_player, self.undone_by)

    def roll_back(self, checkpoint: Checkpoint, saved: SavedTable) -> None:
        """To that checkpoint, with the table as it was then."""
        self.saved, self.match, self._bookmarks = saved, checkpoint.match, checkpoint.bookmarks
        self._first_player, self.undone_by = checkpoint.first_player, checkpoint.undone_by
        self._return_to(checkpoint.moment)
        self.match.handovers = saved.handovers
        self.views = LiveViews(self.match, saved.names, saved.owner is not None, self._shelf)

    def settle(self) -> None:
        """End a change, to the match or to the names that its views use, and bring `saved` up to date."""
        self.match.handovers = self.saved.handovers
        self.views.show(self.match, self.saved.names)
        self.saved.moves, self.saved.legend = self.match.moves, self._fingerprints.legend
        self.saved.fingerprint = self._fingerprint
        self.saved.over, self.saved.awaited = self.match.over, self.people_waiting

    def following(self, saved: SavedTable) -> Work[None]:
        """On to a later version that another service has stored. After Diverged, this play is of no more use."""
        moves, undone_by = saved.moves, self.undone_by
        if saved.legend.actions != self._fingerprints.legend.actions:
            raise Diverged(tr("The same moves now lead to different events."))
        while (kept := _in_common(self.match.moves, moves)) < len(self.match.moves):
            seat = self.match.moves[kept][0]
            if self.match.can_go_back(seat):
                self.back(seat)
            elif self._bookmarks:
                self._return_to(self._bookmarks.pop().moment)
                undone_by = seat
            else:
                raise Diverged(tr("Move {number} can no longer be made.", number=kept + 1))
        self.saved, self.undone_by = saved, undone_by if kept == len(moves) else None
        self.views.show(self.match, saved.names)  # which drops the frames of what was undone
        self.match.film(self.events, FRAMES_KEPT)
        self.match.pause_at = self.match.halt_at = NEVER
        for _ in self._catching_up(moves[kept:]):
            self.match.film(
                self.events, FRAMES_KEPT if len(moves) - len(self.match.moves) < FRAMES_KEPT else 0
            )
            yield None
        self.settle()

    def _catching_up(self, moves: list[tuple[int, int]]) -> Work[None]:
        def make(seat: int, option: int) -> None:
            self._bookmark(seat)
            self.match.redo(seat, option)

        try:
            for _ in replaying(self.match, moves, make):
                self._take_note()
                yield None
        except Exception as error:  # its message is left out, since it may list a seat's cards
            raise Diverged(
                tr("Move {number} can no longer be made.", number=len(self.match.moves) + 1)
            ) from error
        if (self._fingerprint, self.match.over) != (self.saved.fingerprint, self.saved.over):
            raise Diverged(tr("The same moves now lead to different events."))

    def _play_out(self, act: Callable[[Match], None], halt_at: int = NEVER) -> None:
        """Do something to the match, and film the last of what comes of it."""
        mark = Mark(self.match)
        # An action is run again from its start for each answer, so what it has told so far counts.
        action_began = self.events - self.match.position.told
        end = action_began + self._limits.longest_action if self.saved.bounded else NEVER
        self._film(act, self.events, end, halt_at)
        if self.events - mark.events > FRAMES_KEPT:
            last, self.match = self.events - FRAMES_KEPT, self.match.at(mark)
            self._film(act, last, end, halt_at)
        self._take_note()
        too_long = self.events >= end or (self.saved.bounded and self.size >= self._limits.longest_game)
        if too_long and not self.match.over and halt_at == NEVER:
            self._play_out(Match.cut_off)

    def _film(self, act: Callable[[Match], None], first: int, end: int, halt_at: int) -> None:
        self.match.film(first, FRAMES_KEPT)
        self.match.pause_at, self.match.halt_at = end, halt_at
        act(self.match)

    def _bookmark(self, seat: int) -> None:
        if self._bookmarks and self._bookmarks[-1].seat != seat:
            self._bookmarks.clear()
        if not (self._bookmarks and self.match.position.answers):
            self._bookmarks.append(_Bookmark(seat, self._now()))

    def _now(self) -> _Moment:
        return _Moment(Mark(self.match), self._fingerprint, self.size)

    def _return_to(self, moment: _Moment) -> None:
        self.match = self.match.at(moment.mark)
        self._fingerprint, self.size, self._noted = moment.fingerprint, moment.size, self.events

    def _take_note(self) -> None:
        """Of the latest events."""
        for event in self.match.events[self._noted :]:
            self._fingerprint = self._fingerprints.after(self._fingerprint, event)
            self.size += size_of(event)
            if event.surprise:
                self._bookmarks.clear()
        self._noted = self.events
        active = self.match.position.peek().active
        if self._first_player is None and active >= 0 and not self.match.paused:
            self._first_player = active

    def _undo_point(self, seat: int) -> int | None:
        """The latest bookmark that anything has been shown since. What has not been shown is for Back."""
        for point in reversed(range(len(self._bookmarks))):
            bookmark = self._bookmarks[point]
            if bookmark.seat == seat and bookmark.moment.mark.events < self.events:
                return point
        return None

    def _waiting_besides(self, seat: int) -> list[int]:
        return [other for other in self.waiting if other != seat]

    def _number_questions(self, already_asked: list[int]) -> None:
        """Give each new question its id. A seat that is still on the same question keeps the one it has."""
        for seat in self.waiting:
            if seat not in already_asked:
                self.saved.seats[seat].asks += 1

    def _left_of_last_round(self, seat: int, option: int) -> int | None:
        if self.saved.last_round is None:
            return None
        return events_left(self.match, seat, option, self._first_player, self._limits.longest_action)


def _in_common(ours: list[tuple[int, int]], theirs: list[tuple[int, int]]) -> int:
    """The number of moves with which both begin."""
    if theirs[: len(ours)] == ours:
        return len(ours)
    return next((at for at, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b), len(theirs))
