"""What each viewer is shown of a game: from its match while that can be played, or else from its record.

A view or a log that is long stands in as Encoded. Callers must not change what they are given.
"""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Protocol, cast

from pydantic_core import from_json, to_json

import bellyful
from bellyful import BellyfulError, Match
from bellyful.engine.play.easel import Easel
from bellyful.engine.play.frames import Frame
from bellyful.engine.play.shapes import Asked, GameEvent, Option, Result, View
from bellyful.engine.play.standings import with_standings
from bellyful.engine.records.writing import LEFT_OUT
from bellyful.engine.table.cards import NOBODY
from bellyful.language.catalogues import ENGLISH, spoken
from bellyful.language.messages import tr, trn
from bellyful.records import Archive
from bellyful.science.citing import cited_catalog
from bellyful.service import blobs, names
from bellyful.service.blobs import Json
from bellyful.service.encoding import Encoded, array, embedded, expanded
from bellyful.service.reels import Reel, Shelf
from bellyful.service.shapes import LiveFrame
from bellyful.service.tables.called_off import CALLED_OFF, was_called_off
from bellyful.service.tables.saved import SavedTable
from bellyful.service.work import batches

# What is put into words at one go: a log of this size, or frames with this many cards among them.
LOG_SIZE, FRAMED_CARDS = 500, 6_000
# Spectators share what is worded for one of them, until the next change: so many logs, of up to so many events.
SHARED_HISTORIES, SHARED_EVENTS = 2, 10

BYTES_A_SIZE = 200  # about what an event or a moved card takes in a table that is in play
LINES_A_PIECE = 200
LONGEST_NOTICE = 2_000

History = tuple[list[GameEvent], list[LiveFrame]]
Question = tuple[Asked | None, list[Option], bool]


class Views(Protocol):
    """A seat of None is a spectator."""

    notice: str | None  # why the game cannot be played

    @property
    def events(self) -> int: ...

    def view(self, seat: int | None) -> View | None: ...

    def outcome(self, seat: int | None) -> Result | None: ...

    def history(self, seat: int | None, indexes: range, filmed: bool) -> History:
        """That part of the log, and if wanted the frames that are still kept of it."""


class LiveViews:
    """One move is sent to many viewers, some of them twice, so this remembers what it has worded, by language."""

    notice: str | None = None

    def __init__(
        self, match: Match, seat_names: list[str], in_class: bool = False, shelf: Shelf | None = None
    ) -> None:
        self._in_class = in_class
        self._frames = Reel(shelf)
        self._easel = Easel(match.game)
        self._stage: object = None
        self.show(match, seat_names)

    def show(self, match: Match, seat_names: list[str]) -> None:
        """Call this after every change."""
        self._match, self._names = match, seat_names
        self._questions: dict[tuple[str, int], Question] = {}
        self._outcomes: dict[tuple[str, int | None], Result | None] = {}
        self._for_spectators: dict[tuple[str, range, bool], History] = {}
        self._frames.cut_to(len(match.events))
        self._frames.extend(match.take_frames())
        # Rules change nothing without an event, so most answers leave every view as it was.
        stage = (match.events[-1:], match.position.waiting(), seat_names)
        if stage != self._stage:
            self._stage = stage
            self._easel.move_on()
            self._views: dict[tuple[str, int | None], View] = {}

    @property
    def events(self) -> int:
        return len(self._match.events)

    def view(self, seat: int | None) -> View:
        if (key := (spoken(), seat)) not in self._views:
            viewer, shown = NOBODY if seat is None else seat, names.all_shown(self._names)
            self._views[key] = self._easel.view(self._match.position, viewer, shown)
        return self._views[key]

    def outcome(self, seat: int | None) -> Result | None:
        if (key := (spoken(), seat)) not in self._outcomes:
            match, shown = self._match, names.all_shown(self._names)
            if self._called_off and (tied := match.outcome_json(seat, shown)):
                self._outcomes[key] = {**tied, "winners": [], "text": tr(CALLED_OFF)}
            else:
                self._outcomes[key] = _outcome(match, seat, shown)
        return self._outcomes[key]

    @property
    def _called_off(self) -> bool:
        return self._in_class and was_called_off(self._match)

    def question(self, seat: int) -> Question:
        """What the seat is asked, its answers that have not been shown, and whether it can go back."""
        if (key := (spoken(), seat)) not in self._questions:
            match, shown = self._match, names.all_shown(self._names)
            ask = match.ask_json(seat, shown)
            chosen = ask["chosen"] if ask else match.chosen_json(seat, shown)
            self._questions[key] = ask, chosen, match.can_go_back(seat)
        return self._questions[key]

    def history(self, seat: int | None, indexes: range, filmed: bool) -> History:
        """What is long is made as it is read, whatever has happened since."""
        if not indexes:
            return [], []
        if seat is not None or len(indexes) > SHARED_EVENTS:
            return self._history(seat, indexes, filmed)
        if (history := self._for_spectators.get(key := (spoken(), indexes, filmed))) is None:
            history = self._history(seat, indexes, filmed)
            if Encoded not in map(type, history) and len(self._for_spectators) < SHARED_HISTORIES:
                self._for_spectators[key] = history
        return history

    def _history(self, seat: int | None, indexes: range, filmed: bool) -> History:
        match, shown = self._match, names.all_shown(self._names)
        if match.handovers and (handovers := names.handovers_shown(match.handovers)) != match.handovers:
            match = match.clone()
            match.handovers = handovers
        viewer, handovers, latest = NOBODY if seat is None else seat, match.handovers, len(match.events) - 1

        def draw(frame: Frame) -> Any:
            return self._easel.frame(frame, viewer, shown, handovers, frame.index < latest)

        kept = self._frames.since(indexes.start) if filmed else []
        if self._called_off:
            log, frames = match.log_of(indexes, seat, shown), [draw(frame) for frame in kept]
            for event in (*log, *(frame["event"] for frame in frames)):
                if event["type"] == "over":
                    event["text"] = tr(CALLED_OFF)
            return log, frames
        if len(kept) * len(match.game.box.cards) > FRAMED_CARDS:
            frames = cast(list[LiveFrame], array(to_json([draw(frame)]) for frame in kept))
        else:
            frames = [draw(frame) for frame in kept]
            if len(frames) == len(indexes):
                return [frame["event"] for frame in frames], frames
        if next(batches(match.events, indexes, LOG_SIZE), indexes) == indexes:
            return match.log_of(indexes, seat, shown), frames
        parts = batches(match.events, indexes, LOG_SIZE)
        return cast(
            list[GameEvent], array(to_json(match.log_of(part, seat, shown)) for part in parts)
        ), frames


def _outcome(match: Match, seat: int | None, shown: list[str] | None) -> Result | None:
    result = match.outcome_json(seat, shown)
    return with_standings(result, match, shown) if result else None


@dataclass
class RecordedViews:
    """In one language. Making them is slow, so `of_record` is a job."""

    notice: str | None
    game: str | None = None  # None if there is no record to show
    names: list[str] = field(default_factory=list)  # as they are stored
    events: int = 0
    size: int = 0
    catalog: bytes | None = None
    ending: Result | None = None
    views: dict[int | None, View] = field(default_factory=dict)
    # In compressed pieces, an event to a line: a short record can stand for a very long log.
    logs: dict[int | None, list[bytes]] = field(default_factory=dict)

    def view(self, seat: int | None) -> View | None:
        return self.views.get(seat)

    def outcome(self, seat: int | None) -> Result | None:
        return self.ending

    def history(self, seat: int | None, indexes: range, filmed: bool) -> History:
        return cast(list[GameEvent], Encoded(_array(self.logs.get(seat, []), indexes))), []


def _array(pieces: list[bytes], indexes: range) -> Iterator[bytes]:
    yield b"["
    first, last = indexes.start // LINES_A_PIECE, (indexes.stop - 1) // LINES_A_PIECE
    at = first * LINES_A_PIECE
    for piece in pieces[first : last + 1]:
        for text in expanded(piece):
            lines = text.split(b"\n")  # the first and the last may each be part of one
            yield b",".join(lines[max(0, indexes.start - at) : max(0, indexes.stop - at)])
            at += len(lines) - 1
    yield b"]"


def of_record(blob: bytes | None, saved: SavedTable | None, notice: str | None) -> RecordedViews:
    """For every viewer that the table admits. `notice` says why it cannot be played."""
    text = None if blob is None else blobs.text(blob)
    if text is None:
        lost = blob is not None and tr("Its record is damaged in storage, and cannot be shown.")
        return RecordedViews(" ".join(filter(None, [notice, lost or ""])) or None)
    record, uploaded = from_json(text), saved is not None and saved.uploaded
    archive = Archive(record, notice or "")
    told = _told(text, record, archive)
    if saved is not None and (lag := len(saved.moves) - len(record["moves"])) > 0:
        behind = trn(
            "It is shown as it stood {count} move before the last.",
            "It is shown as it stood {count} moves before the last.",
            lag,
        )
        notice = f"{notice} {behind}"
    elif uploaded and told.notice:
        notice = told.notice[:LONGEST_NOTICE]
    shown = record["names"] and names.all_shown(record["names"])
    reworded = told if isinstance(told, Match) and spoken() != ENGLISH else None
    made = RecordedViews(notice, record["game"], record["names"])
    made.ending = embedded(to_json(_recorded_outcome(text, record, told, shown)))
    for seat in (None,) if uploaded else (None, *range(record["players"])):
        made.logs[seat] = pieces = [
            zlib.compress(b"".join(to_json(event) + b"\n" for event in batch), level=1)
            for batch in _batches(told, seat, shown)
        ]
        view = to_json((reworded.view(seat, shown) if reworded else archive.view(seat)) | {"waiting": []})
        made.views[seat] = embedded(view)
        made.size += (len(view) + sum(map(len, pieces))) // BYTES_A_SIZE
    made.events = len(told.events if isinstance(told, Match) else record["events"])
    made.catalog = _catalog(record)
    made.size += len(made.catalog or b"") // BYTES_A_SIZE
    return made


def _recorded_outcome(text: bytes, record: Json, told: Match | Archive, shown: list[str] | None) -> Any:
    """A record holds no standings. They come from replaying it, if today's rules can."""
    if record["outcome"] is None:
        return None
    with suppress(BellyfulError):
        if isinstance(match := told if isinstance(told, Match) else bellyful.replay(text), Match):
            return _outcome(match, None, shown)
    return {key: value for key, value in record["outcome"].items() if key in Result.__required_keys__}


def _told(text: bytes, record: Json, archive: Archive) -> Match | Archive:
    """The record's own words will do unless it has left its events out, or another language is wanted."""
    if LEFT_OUT not in record and spoken() == ENGLISH:
        return archive
    try:
        told = bellyful.replay(text)
    except BellyfulError:
        if LEFT_OUT in record:
            raise
        return archive
    if isinstance(told, Match):
        told.handovers = names.handovers_shown(told.handovers)
    return told


def _batches(told: Match | Archive, seat: int | None, shown: list[str] | None) -> Iterator[list[Any]]:
    if isinstance(told, Match):
        indexes = range(len(told.events))
        return (told.log_of(indexes[at : at + LINES_A_PIECE], seat, shown) for at in indexes[::LINES_A_PIECE])
    log = told.log(seat)
    return (log[at : at + LINES_A_PIECE] for at in range(0, len(log), LINES_A_PIECE))


def _catalog(record: Json) -> bytes | None:
    """Of the record's own cards, unless today's rules cannot use them."""
    for setup in ((record["players"], record["variants"], record["pack"]), ()):
        with suppress(BellyfulError):
            return to_json(cited_catalog(bellyful.load(record["game"], *setup)))
    return None
