"""How a table stands: what it holds, who is who, and what may be done now. Nothing here changes it."""

from dataclasses import dataclass
from functools import cache

from bellyful.language.catalogues import spoken
from bellyful.language.messages import tr
from bellyful.service import tokens
from bellyful.service.errors import (
    Moved,
    NotAllowed,
    NotNow,
    Refusal,
    UnknownToken,
)
from bellyful.service.packs import CheckedPack
from bellyful.service.shapes import TableStatus
from bellyful.service.tables.play import Play
from bellyful.service.tables.saved import SavedTable
from bellyful.service.tables.views import RecordedViews, Views

SIZE_OF_A_CARD = 8  # it is in each viewer's view, and in every copy of the table


@dataclass(frozen=True)
class Viewer:
    seat: int | None = None
    host: bool = False


_at_seat = cache(Viewer)


class Standing:
    def __init__(self, saved: SavedTable) -> None:
        self.saved = saved
        self.status: TableStatus = "waiting"  # as it is stored
        self.pack: CheckedPack | None = None
        self.play: Play | None = None  # None until the seats are taken, and if it is read-only
        self.recorded: dict[str, RecordedViews] = {}  # what a read-only table shows, by language

    @property
    def read_only(self) -> bool:
        return bool(self.recorded)

    @property
    def views(self) -> Views | None:
        """None before the game starts."""
        return self.play.views if self.play else self.recorded.get(spoken())

    @property
    def size(self) -> int:
        """A measure of the memory that it takes."""
        if self.play is not None:
            return self.play.size + len(self.play.match.game.box.cards) * SIZE_OF_A_CARD
        return sum(views.size for views in self.recorded.values())

    def viewer(self, key: str | None) -> Viewer:
        """The holder of a hashed token."""
        if key is None:
            if self.status != "over":
                self.require_unlocked()
            return Viewer()
        if key == self.saved.host:
            return Viewer(host=True)
        if (seat := self.saved.seat_of(key)) is not None:
            return _at_seat(seat)
        if key == tokens.hashed(self.saved.watch_token):
            return Viewer()
        if key in self.saved.moved:
            raise Moved(tr("Your seat has moved to another device."))
        raise UnknownToken(tr("That token has no place at this table. The host may have freed its seat."))

    # Checks

    def require_unlocked(self) -> None:
        if self.saved.locked:
            raise NotAllowed(tr("The host has locked this table."))

    def require_seat(self, seat: int) -> None:
        last = len(self.saved.seats) - 1
        if not 0 <= seat <= last:
            raise Refusal(
                tr("There is no seat {seat}. This table has seats 0 to {last}.", seat=seat, last=last)
            )

    def require_unfinished(self) -> None:
        if self.status == "over":
            raise NotNow((self.views and self.views.notice) or tr("This game is over."))

    def require_play(self) -> Play:
        self.require_unfinished()
        if self.play is None:
            raise NotNow(tr("The game has not started: it waits for every seat to be taken."))
        return self.play

    def play_at(self, seat: int, ask: int) -> Play:
        """The play, provided that this is the seat's latest question."""
        play = self.require_play()
        if self.saved.paused:
            raise NotNow(tr("The game is paused."))
        if ask != self.saved.seats[seat].asks:
            raise NotNow(tr("Question {ask} is not your current one: the game has moved on.", ask=ask))
        return play

    def asking(self, seat: int, ask: int) -> Play:
        """The play, provided that it waits for this seat's answer to this question."""
        play = self.play_at(seat, ask)
        if seat not in play.waiting:
            raise NotNow(tr("That question has already been answered."))
        return play
