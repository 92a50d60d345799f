"""The jobs of the coach's review, and of trying a game again. None keeps anything that the next one needs."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import cast

from pydantic import ValidationError

from bellyful import BellyfulError, Match
from bellyful.bots.review.coach import FINISHED, Coach, Notes, foreign_notes
from bellyful.bots.review.story import Line, Move, Story
from bellyful.bots.trained import why_untrained
from bellyful.debriefing import lesson_of
from bellyful.engine.play.asks import Ask
from bellyful.engine.play.handovers import Handover, cut_to, names_then, with_handover
from bellyful.engine.play.position import Position
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.table.cards import NOBODY
from bellyful.engine.table.events import name_or_none
from bellyful.language.messages import mark, tr
from bellyful.packs.own import own_pack
from bellyful.records.comparing import Fingerprints, Legend
from bellyful.service import names
from bellyful.service.blobs import Json
from bellyful.service.pack_limits import Measures
from bellyful.service.settings import Limits
from bellyful.service.shapes import Chances, Coaching, CostlyChoice, MovePart, Shares
from bellyful.service.tables import review
from bellyful.service.work import size_of
from bellyful.stepwise import Work, finish

MOST_EVENTS = 20_000  # in a game. An ordinary one has hundreds
EVENTS_KEPT = 40_000  # in the stories that a process remembers, which is enough for a class
# A story also holds its pack, so however short it counts as so many events, or as one for so many bytes of its record.
FEWEST_EVENTS, BYTES_AN_EVENT = 500, 1_000
JOB_SECONDS = 0.25
TOO_LONG = mark("This game is too long for the coach to look at.")

_stories: dict[bytes, tuple[Story, int]] = {}  # each with the events that it counts as


@dataclass(frozen=True)
class Finished:
    """A table that is over."""

    record: bytes  # compressed
    names: list[str]
    played_for: list[tuple[int, int]]  # as a SavedTable has it
    limits: Limits


@dataclass(frozen=True)
class Beginning:
    """A game up to some moment, as a table would have stored it."""

    game: str
    variants: list[str]
    pack: Json | None  # None is the game's own
    first: int | None
    seed: int
    events: int
    moves: list[tuple[int, int]]
    fingerprint: int
    legend: Legend
    handovers: list[Handover]  # up to and with that moment


def chances(table: Finished) -> Chances:
    return finish(_charting(table))


def coach(table: Finished, seat: int, notes: str | None) -> Coaching:
    """A little more of the seat's review."""
    return finish(_coaching(table, seat, notes))


def beginning(table: Finished, seat: int, events: int) -> Beginning:
    return finish(_beginning(table, seat, events))


def _charting(table: Finished) -> Work[Chances]:
    story = yield from _story(table)
    moments = yield from story.moments()
    return {
        "moments": [
            {"events": events, "turn": turn, "chances": [round(chance, 3) for chance in each]}
            for events, turn, each in moments
        ],
        "notice": why_untrained(story.played.game),
    }


def _coaching(table: Finished, seat: int, text: str | None) -> Work[Coaching]:
    try:
        notes = Notes() if text is None else Notes.model_validate_json(text)
    except ValidationError:
        raise foreign_notes() from None
    story, played_for = (yield from _story(table)), set(table.played_for)

    def is_own(move: Move) -> bool:
        then = names_then(story.played.handovers, move.events) or table.names
        return then[seat] == table.names[seat] and (seat, move.events) not in played_for

    coach = Coach(story, seat, notes, is_own)
    yield from coach.working(JOB_SECONDS)
    mistakes, shares = coach.mistakes(), coach.shares()
    costliest: list[CostlyChoice] = [
        {
            "events": move.events,
            "turn": move.line[0].position.peek().turn,
            "played": _worded(story, move, move.line, table),
            "better": _worded(story, move, better, table),
            "chance": round(chance, 3),
            "better_chance": round(better_chance, 3),
        }
        for move, better, chance, better_chance in mistakes or ()
    ]
    return {
        "notes": None if notes.stage == FINISHED else notes.model_dump_json(),
        "progress": round(coach.progress, 3),
        "choices": len(coach.own),
        "looked_at": notes.own.seen,
        "agreed": notes.own.agreed,
        "costliest": None if mistakes is None else costliest,
        "shares": None
        if shares is None
        else cast(Shares, {k: round(v, 3) for k, v in shares._asdict().items()}),
    }


def _worded(story: Story, move: Move, line: Line, table: Finished) -> list[MovePart]:
    """A forced answer that only repeats what the one before it does is left out."""
    shown = names.all_shown(names_then(story.played.handovers, move.events) or table.names)
    parts: list[MovePart] = []
    held = None
    for pick in line:
        option = Ask(story.played.game.wording, pick.position, pick.question)._option_json(pick.option, shown)
        detail, card = option.get("detail") or None, option.get("card")
        if parts and pick.forced and detail and detail == parts[-1]["detail"]:
            continue
        if held and not pick.forced:
            parts[-1]["picks_up"] = held == name_or_none(pick.question.card)
        held = card if option.get("zone") == "hand" and not parts else None
        parts.append({"label": option["label"], "detail": detail, "card": card, "picks_up": False})
    return parts


def _beginning(table: Finished, seat: int, events: int) -> Work[Beginning]:
    story = yield from _story(table)
    played, game = story.played, story.played.game
    if (place := story.place_to_restart(seat, events)) is None:
        raise BellyfulError(tr("That player never had a choice to make, so there is nothing to try again."))
    events, answers = place
    fingerprints, fingerprint = Fingerprints(game, Legend()), 0
    for event in played.events[:events]:
        fingerprint = fingerprints.after(fingerprint, event)
        yield None
    assert played.seed is not None
    return Beginning(
        game.id,
        list(game.variants),
        None if game.pack is own_pack(game.spec) else game.pack_data(),
        game.first,
        played.seed,
        events,
        played.moves[:answers],
        fingerprint,
        fingerprints.legend,
        with_handover(cut_to(played.handovers, events), events, table.names),
    )


def _story(table: Finished) -> Work[Story]:
    key = sha256(table.record).digest()
    if (kept := _stories.pop(key, None)) is None:
        record = zlib.decompress(table.record)
        played = review.replayed(record)
        if not isinstance(played, Match):
            raise BellyfulError(tr("Today's rules cannot replay this game, so the coach cannot look at it."))
        _require_room(played, table.limits)
        story = Story(played, partial(_seats_out, played.game))
        yield from story.reading()
        kept = story, max(FEWEST_EVENTS, len(played.events), len(record) // BYTES_AN_EVENT)
    _stories[key] = kept
    while len(_stories) > 1 and sum(events for _, events in _stories.values()) > EVENTS_KEPT:
        del _stories[next(iter(_stories))]
    return kept[0]


def _require_room(played: Match, limits: Limits) -> None:
    """A saved game may be far larger than a table's. A story holds every step of it, and another try is a table."""
    pack = played.game.pack
    if pack is not own_pack(played.game.spec) and (
        Measures.of(pack).excesses(limits)
        or len(pack.model_dump_json(exclude_defaults=True)) > limits.pack_bytes
    ):
        raise BellyfulError(tr("This game has too many cards or effects for the coach to look at."))
    if sum(map(size_of, played.events)) > limits.longest_game:
        raise BellyfulError(tr(TOO_LONG))


def _seats_out(game: GameSetup, position: Position) -> list[int]:
    lesson, view = lesson_of(game.spec), dict(game.view_json(position.snapshot.table(), [], NOBODY, None))
    return [seat for seat in range(game.players) if lesson.is_out(view, seat)]


IN_STEPS: dict[Callable[..., object], Callable[..., Work[object]]] = {
    chances: _charting,
    coach: _coaching,
    beginning: _beginning,
}
"""The same jobs, for a thinker that has to share the service's loop."""
