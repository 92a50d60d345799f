"""What one game adds to its class's debrief and results. Each game is a job of its own, in one language."""

import pickle
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from pydantic_core import from_json

import bellyful
from bellyful import BellyfulError, Match
from bellyful.debriefing import Lesson, Moment, Played, lesson_of
from bellyful.engine.play.frames import Frame
from bellyful.engine.play.handovers import Handover
from bellyful.engine.play.replaying import film
from bellyful.engine.play.standings import places
from bellyful.engine.table.cards import NOBODY, only
from bellyful.engine.table.events import seat_or_none
from bellyful.engine.table.progress import Outcome
from bellyful.engine.table.snapshot import Snapshot
from bellyful.language.messages import mark, tr, trc
from bellyful.registry import spec
from bellyful.service import blobs, names
from bellyful.service.blobs import Json
from bellyful.service.classes import general
from bellyful.service.classes.roll import ClassGame
from bellyful.service.tables.called_off import CALLED_OFF, is_called_off
from bellyful.service.tables.play import Play
from bellyful.service.tables.rounds import turns_played
from bellyful.service.tables.saved import SavedTable, Seat

# The headings of the results. A row has its cells under these, as they are worded.
COLUMNS = TABLE, GAME, SEAT, NICKNAME, PLAYER, STATUS, PLACE, WON, TURNS, ENDING = (
    mark("Table"), mark("Game"), mark("Seat"), mark("Nickname"), mark("Player"),
    mark("Status"), mark("Place"), mark("Won"), mark("Turns"), mark("Ending"),
)  # fmt: skip
EARLIER = mark("Earlier players")


@dataclass(frozen=True)
class StoredGame:
    """What is stored of one game, with None for whatever is damaged or gone."""

    game: str
    dealt: ClassGame
    saved: SavedTable | None
    pack: Json | None
    record: bytes | None = None  # compressed, and perhaps damaged

    def record_text(self) -> bytes:
        if (text := blobs.text(self.record or b"")) is None:
            raise BellyfulError("There is no sound record.")
        return text


@dataclass(frozen=True)
class Study:
    title: str
    rows: list[Json]  # of the results, one for each seat
    replayed: bool = False
    notes: bytes | None = None  # for the debrief, once a turn has begun; pickled, as only jobs read them
    unfinished: bool = False
    bots: int = 0


def from_moves(stored: StoredGame) -> Study:
    saved = stored.saved
    if saved is None or stored.pack is None:
        raise BellyfulError("The table is damaged.")
    saved.keep_its_rules(spec(stored.game))
    game = bellyful.load(stored.game, len(saved.seats), saved.variants, stored.pack, first=saved.first)
    return _of_match(stored, saved.seats, Play(game, saved).match)


def from_record(stored: StoredGame) -> Study:
    """For a table that is damaged. An unfinished game's record may lag far behind, so it will not do."""
    text = stored.record_text()
    match = bellyful.replay(text)
    if not isinstance(match, Match) or not match.over:
        raise BellyfulError("The record does not replay to the game's end.")
    return _of_match(stored, _seats(stored, from_json(text)["names"]), match)


def as_recorded(stored: StoredGame) -> Study:
    """The result that the record states, which takes no rules to read."""
    record = from_json(stored.record_text())
    if (ended := record["outcome"]) is None:
        raise BellyfulError("No result was recorded.")
    outcome = Outcome(tuple(ended["winners"]), ended["reason"], ended["truncated"])
    rows = _rows(stored.dealt, _seats(stored, record["names"]), record.get("handovers", []))
    lesson, view = lesson_of(spec(stored.game)), record["views"]["spectator"]
    for seat, row in enumerate(rows):
        row |= _result(outcome, view["turn"], seat, len(rows))
        with suppress(LookupError):  # a view of long ago may not have today's score
            row |= _score(lesson, view, seat)
    return Study(stored.dealt.title, rows)


def of_played(dealt: ClassGame, seats: list[Seat], match: Match) -> Study:
    """For a game that was played elsewhere."""
    return _of_match(StoredGame(match.game.id, dealt, None, None), seats, match)


def without_result(stored: StoredGame, status: str) -> Study:
    handovers = stored.saved.handovers if stored.saved else []
    rows = _rows(stored.dealt, _seats(stored, stored.dealt.seats), handovers)
    return Study(stored.dealt.title, [row | {tr(STATUS): status} for row in rows])


def _of_match(stored: StoredGame, seats: list[Seat], match: Match) -> Study:
    lesson = lesson_of(match.game.spec)
    played = as_watched(stored.dealt.title, [names.shown(seat.name) for seat in seats], match)
    changes = match.handovers[-1][0] if match.handovers else 0
    turns = [frame.snapshot.turn for frame in islice(film(match), changes)]
    rows = _rows(stored.dealt, seats, match.handovers, turns)
    notes, last = lesson.follow(played), played.last
    for seat, row in enumerate(rows):
        row |= _result(played.outcome, played.turns, seat, len(rows), last.standings)
        row |= _score(lesson, last.view, seat) | lesson.columns(notes, seat)
    if not lesson.has_debrief:
        notes = general.follow(played, match.game.spec.metrics().titles)
    begun = played.turns and not is_called_off(played.outcome, played.turns, played.players)
    pickled, bots = pickle.dumps(notes) if begun else None, sum(bool(seat.bot) for seat in seats)
    return Study(played.title, rows, replayed=True, notes=pickled, unfinished=not match.over, bots=bots)


def as_watched(title: str, players: list[str], match: Match) -> Played:
    game, turns = match.game, turns_played(match)

    def moment(frame: Frame) -> Moment:
        table = frame.table
        return Moment(
            event=frame.event.seen_with(only(NOBODY)),
            turn=min(table.turn, turns),
            active=seat_or_none(table.active),
            standings=[table.standing(seat) if table.turn else 0 for seat in range(game.players)],
            look=lambda: dict(game.view_json(table, [], NOBODY, players)),
        )

    last = moment(Frame(game, len(match.events) - 1, match.events[-1], Snapshot(match.position.peek())))
    return Played(title, game.players, game.catalog(), lambda: map(moment, film(match)), last, match.outcome)


def _seats(stored: StoredGame, known: Sequence[str | None]) -> list[Seat]:
    """As they are stored, or failing that from the names that are known."""
    if stored.saved is not None:
        return stored.saved.seats
    named = [(name or names.of_bot(seat), names.of_bot(seat)) for seat, name in enumerate(known)]
    return [Seat(name, "unknown" if name == bots else None) for name, bots in named]


def _rows(
    dealt: ClassGame, seats: list[Seat], handovers: list[Handover], turns: Sequence[int] = ()
) -> list[Json]:
    """`turns` has the turn of each event up to the last handover, if that is known."""

    def until(name: str, events: int) -> str:
        if not turns:
            return name
        if turn := turns[events - 1]:
            return tr("{name} until turn {turn}", name=name, turn=turn)
        return tr("{name} during set-up", name=name)

    def earlier(seat: int) -> str:
        after = [*(then[seat] for _, then in handovers), seats[seat].name][1:]
        spells = zip(handovers, after, strict=True)
        return "; ".join(
            until(names.shown(then[seat]), events) for (events, then), heir in spells if then[seat] != heir
        )

    return [
        {
            tr(TABLE): dealt.number,
            tr(GAME): dealt.game,
            tr(SEAT): seat + 1,
            tr(NICKNAME): names.shown(sitter.name),
            tr(PLAYER): tr("bot") if sitter.bot else tr("pupil"),
            tr(EARLIER): earlier(seat),
        }
        for seat, sitter in enumerate(seats)
    ]


def _result(
    outcome: Outcome | None, turns: int, seat: int, players: int, standings: Sequence[int] = ()
) -> Json:
    """With no standings, only the winners have a place."""
    if outcome is None:
        return {tr(STATUS): tr("in play"), tr(TURNS): turns}
    if is_called_off(outcome, turns, players):
        return {
            tr(STATUS): tr("scored early"),
            tr(WON): trc("won", "no"),
            tr(TURNS): 0,
            tr(ENDING): tr(CALLED_OFF),
        }
    won = seat in outcome.winners
    return {
        tr(STATUS): tr("scored early") if outcome.truncated else tr("finished"),
        tr(PLACE): places(outcome.winners, standings)[seat] if standings else 1 if won else None,
        tr(WON): trc("won", "yes") if won else trc("won", "no"),
        tr(TURNS): turns,
        tr(ENDING): tr(outcome.reason),
    }


def _score(lesson: Lesson, view: Json, seat: int) -> Json:
    return {tr(lesson.score_title): lesson.score(view, seat)} if lesson.score_title else {}
