"""Checking and stepping through records. Both replay a whole game, so each is a job."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Any

from pydantic_core import to_json

import bellyful
from bellyful import Match, RecordError
from bellyful.engine.play.handovers import names_then
from bellyful.engine.play.replaying import film
from bellyful.engine.records.writing import LEFT_OUT
from bellyful.engine.table.cards import MAX_SEATS
from bellyful.language.catalogues import ENGLISH, speaking, spoken
from bellyful.language.messages import tr
from bellyful.records import Archive, open_record, read_record
from bellyful.service import names
from bellyful.service.blobs import Json
from bellyful.service.encoding import expanded_length
from bellyful.service.settings import Limits
from bellyful.service.shapes import ReviewFrame
from bellyful.service.tables import record_pictures, recording
from bellyful.service.tables.views import LONGEST_NOTICE
from bellyful.stepwise import finish

PAGE_FRAMES, PAGE_BYTES = 200, 4 * 1024 * 1024
MOST_BRACKETS = 2_500_000  # each is an object in memory; a real record of the greatest size has half as many
MOST_LEFT_OUT = 1_000_000  # events, each held in memory by the replay
REWORDED_EVENTS = 20_000
MOST_VARIANTS, LONGEST_VARIANT = 100, 100


@dataclass(frozen=True)
class Upload:
    """A record as the server will keep it, and what is stored beside it."""

    blob: bytes
    game: str
    variants: list[str]
    seed: str
    rules_version: int
    names: list[str]
    notice: str | None  # why it cannot be replayed
    pictures: dict[str, str] = field(default_factory=dict)


def check(data: bytes, most_bytes: int = Limits.record_bytes) -> Upload:
    """What is kept of it is in English, and only a refusal is in the language being spoken."""
    try:
        with speaking(ENGLISH):
            return _checked(data, most_bytes)
    except RecordError:
        if spoken() == ENGLISH:
            raise
    return _checked(data, most_bytes)


def _checked(data: bytes, most_bytes: int) -> Upload:
    if data.count(b"[") + data.count(b"{") > MOST_BRACKETS:
        raise RecordError(
            tr("The record is too big: it may hold {most} lists and objects.", most=f"{MOST_BRACKETS:,}")
        )
    record = read_record(data)
    if record.get(LEFT_OUT, 0) > MOST_LEFT_OUT:  # the replay goes no further than a record says
        raise RecordError(
            tr("The record is too big: its game may have {most} events.", most=f"{MOST_LEFT_OUT:,}")
        )
    record, pictures = record_pictures.taken_out(record)
    opened = open_record(record)
    if not 1 <= len(record["views"]["seats"]) == record["players"] <= MAX_SEATS:
        raise RecordError(
            tr("The record is damaged: it needs 1 to {most} players, and a view for each.", most=MAX_SEATS)
        )
    players = names.plain_cast(record["names"] or [""] * record["players"])
    if isinstance(opened, Match):
        opened.handovers = [(until, names.plain_cast(earlier)) for until, earlier in opened.handovers]
        record |= {"names": players, "handovers": opened.handovers}
    if isinstance(opened, Match) and len(opened.events) <= REWORDED_EVENTS:
        blob = finish(recording.whole(opened, players))  # all its words are the rules' own, none the file's
        record |= {"variants": opened.game.variants, "rules_version": opened.game.spec.rules_version}
    else:
        blob = zlib.compress(_text(record), level=1)
    if isinstance(opened, Match) and (finish(expanded_length(blob)) or 0) > most_bytes:
        blob = finish(recording.short(opened, players))
    variants = [variant[:LONGEST_VARIANT] for variant in record["variants"][:MOST_VARIANTS]]
    notice = opened.notice and opened.notice[:LONGEST_NOTICE]
    return Upload(
        blob, record["game"], variants, record["seed"], record["rules_version"], players, notice, pictures
    )


def of_match(match: Match, given_names: list[str], most_bytes: int) -> Upload:
    """Of a game that a link has led to."""
    game, players = match.game, names.plain_cast(given_names)
    match.handovers = [(until, names.plain_cast(earlier)) for until, earlier in match.handovers]
    blob = finish(recording.whole(match, players))
    if (finish(expanded_length(blob)) or 0) > most_bytes:
        blob = finish(recording.short(match, players))
    return Upload(blob, game.id, list(game.variants), str(match.seed), game.spec.rules_version, players, None)


def check_compressed(blob: bytes, most_bytes: int) -> Upload:
    return check(zlib.decompress(blob), most_bytes)


def _text(record: Json) -> bytes:
    try:
        return json.dumps(record, ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode()
    except UnicodeEncodeError as error:
        broken = ascii(error.object[error.start])
        raise RecordError(
            tr("The record is damaged: its text holds {text}, which is not valid Unicode.", text=broken)
        ) from None
    except ValueError:
        raise RecordError(tr("The record is damaged: it holds a number that JSON does not allow.")) from None


def page(record: bytes, players: list[str], seat: int | None, face_up: bool, start: int) -> bytes:
    """The JSON of a `shapes.Review`: a run of frames, beginning with event `start`."""
    return _reel(record, spoken()).page(tuple(names.all_shown(players)), seat, face_up, start)


def compressed_page(blob: bytes, players: list[str], seat: int | None, face_up: bool, start: int) -> bytes:
    return page(zlib.decompress(blob), players, seat, face_up, start)


def replayed(record: bytes) -> Match | Archive:
    """At no cost if it has just been stepped through. The caller must not change it."""
    return _reel(record, spoken()).opened


class _Reel:
    """An opened record. It keeps its place, so that reading a game page by page plays it only once more."""

    def __init__(self, record: bytes, language: str) -> None:
        self.opened = bellyful.replay(record)
        self._place: object = None
        self._frames: Iterator[ReviewFrame] = iter(())
        self._total = 0

    def page(self, players: tuple[str, ...], seat: int | None, face_up: bool, start: int) -> bytes:
        if self._place != (players, seat, face_up, start):
            self._total, self._frames = self._wind(players, seat, face_up, start)
        self._place = None
        frames, length = [], 0
        for frame in islice(self._frames, PAGE_FRAMES):
            frames.append(to_json(frame))
            if (length := length + len(frames[-1])) >= PAGE_BYTES:
                break
        self._place = players, seat, face_up, start + len(frames)
        head = to_json({"total": self._total, "from": start, "notice": self.opened.notice})
        return b'%b,"frames":[%b]}' % (head[:-1], b",".join(frames))

    def _wind(
        self, players: tuple[str, ...], seat: int | None, face_up: bool, start: int
    ) -> tuple[int, Iterator[ReviewFrame]]:
        opened = self.opened
        if isinstance(opened, Archive):
            view: Any = opened.view(seat)
            log: Any = opened.log(seat)
            return len(log), ({"index": at, "event": log[at], "view": view} for at in range(start, len(log)))
        handovers = names.handovers_shown(opened.handovers)
        return len(opened.events), (
            {**frame.json(seat, players, face_up, handovers), "names": names_then(handovers, frame.index)}
            for frame in film(opened, start)
        )


_reel = lru_cache(maxsize=2)(_Reel)
