"""A table's record, written a few events at a time and kept compressed.

It is in English, whoever's move brought it about. A viewer's own words come from playing it again.
"""

import json
import secrets
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count

from pydantic_core import to_json

from bellyful import Match
from bellyful.engine.play.handovers import names_then
from bellyful.engine.records.writing import CHECKSUM_DIGITS, LEFT_OUT, checked_text, entry, write_record
from bellyful.language.catalogues import ENGLISH, speaking
from bellyful.service.encoding import divided, gathered, squeezed
from bellyful.service.hosting import Clock
from bellyful.service.tables.play import Play
from bellyful.service.work import batches
from bellyful.stepwise import Work

BATCH_SIZE, BATCH_MOVES = 60, 2_000
RECORD_SECONDS = 300  # how far the stored record may lag behind the stored moves
FIRST_STEPS = 7  # enough for the record of a game that has just begun


class Recorder:
    """Writes one table's record in the background, when it is due."""

    def __init__(self, clock: Clock) -> None:
        self.given: bytes | None = None  # as it is given out once the game is over
        self._clock = clock
        self._work: Work[bytes] | None = None
        self._changes = 0
        self._begun_after = -1  # so many changes
        self._begun_at = clock.steady()

    @property
    def busy(self) -> bool:
        return self._work is not None

    @property
    def up_to_date(self) -> bool:
        """Whether nothing has changed since the latest record was begun."""
        return self._begun_after == self._changes

    def note_change(self, milestone: bool) -> bool:
        """Whether it is time to begin another."""
        self._changes += 1
        return milestone or (not self.busy and self._clock.steady() - self._begun_at > RECORD_SECONDS)

    def begin(self, play: Play) -> None:
        if not self.up_to_date:
            self._begun_after, self._begun_at = self._changes, self._clock.steady()
            self._work = whole(play.match, play.saved.names)

    def go_on(self, steps: int | None) -> bytes | None:
        """The record, if so many steps finish it."""
        work, self._work = self._work, None
        if work is None:
            return None
        try:
            for _ in count() if steps is None else range(steps):
                next(work)
        except StopIteration as done:
            record: bytes = done.value
            return record
        self._work = work
        return None

    def stop(self) -> None:
        self._work = None


def whole(match: Match, names: Sequence[str]) -> Work[bytes]:
    """`match.record` as the store keeps it. The match may play on meanwhile."""
    return gathered(squeezed(_in_english(_pieces(match.clone(), list(names), len(match.events)))))


def short(match: Match, names: Sequence[str]) -> Work[bytes]:
    """A record without its events, which its moves lead to again under the same rules."""
    return gathered(squeezed(_in_english(_pieces(match.clone(), list(names), 0))))


def _in_english(pieces: Iterator[bytes]) -> Iterator[bytes]:
    while True:
        with speaking(ENGLISH):
            piece = next(pieces, None)
        if piece is None:
            return
        yield piece


def _pieces(match: Match, names: list[str], listed: int) -> Iterator[bytes]:
    """The JSON of a record that lists so many events. Its two long lists are filled into an outline."""
    assert match.seed is not None
    game, moves, events = match.game, match.moves, match.events
    gap = secrets.token_hex(16)  # no pack can have guessed it
    outline = write_record(game, match.seed, [], [], match.position, names, match.handovers)
    outline |= {"moves": [gap], "events": [gap]} | ({} if listed else {LEFT_OUT: len(events)})
    del outline["checksum"]
    *texts, ending = to_json(outline).split(to_json(gap))
    *checked, checked_ending = checked_text(outline).split(json.dumps(gap))
    lists: list[Iterator[Sequence[object]]] = [
        (moves[start : start + BATCH_MOVES] for start in range(0, len(moves), BATCH_MOVES)),
        (
            [entry(game, events[at], match.outcome, names, names_then(match.handovers, at)) for at in batch]
            for batch in batches(events, range(listed), BATCH_SIZE)
        ),
    ]
    checksum = sha256()
    for text, summed, parts in zip(texts, checked, lists, strict=True):
        checksum.update(summed.encode())
        yield from divided(text)
        for number, items in enumerate(parts):
            checksum.update(((", " if number else "") + json.dumps(items, sort_keys=True)[1:-1]).encode())
            yield (b"," if number else b"") + to_json(items)[1:-1]
    checksum.update(checked_ending.encode())
    yield ending[:-1] + b',"checksum":' + to_json(checksum.hexdigest()[:CHECKSUM_DIGITS]) + b"}"
