"""A table as one viewer may see it: the state of docs/http.md. All that is secret comes through its views.

A long log or view stands in it as Encoded, so a state is written out with `encoding.encode`.
"""

from typing import cast

from bellyful.language.messages import mark, tr
from bellyful.service import names, tokens
from bellyful.service.shapes import (
    CommonPart,
    Deal,
    Link,
    OwnPart,
    Position,
    Retry,
    Rival,
    State,
    TableFields,
    Timer,
)
from bellyful.service.tables.guidance import guidance
from bellyful.service.tables.referee import Referee
from bellyful.service.tables.saved import Use
from bellyful.service.tables.scores import compared, score_of
from bellyful.service.tables.skipping import can_skip
from bellyful.service.tables.standing import Viewer

# For a client that does not say what it has. The whole log would make each request slower than the last.
RECENT_EVENTS = 10
SERIES_LENGTH = 12
STUCK = mark(
    "The bots cannot move because of a fault in the game. The host can end it, or give their seats to people."
)


def state(
    table: Referee, viewer: Viewer, link: Link, since: int | None = None, undos: int | None = None
) -> State:
    return with_history(table, position(table, viewer), link, since, undos)


def position(table: Referee, viewer: Viewer) -> Position:
    return {**common_part(table), **own_part(table, viewer)}


def common_part(table: Referee) -> CommonPart:
    saved, play, views = table.saved, table.play, table.views
    over, shown = table.status == "over", names.all_shown(saved.names)
    recorded = table.read_only and log_length(table) > 0  # whose players may have no token here
    return {
        **cast(TableFields, saved.values(Use.SHOWN)),
        "status": table.status,
        "seats": [
            {
                "name": shown[number],
                "short_name": names.short(sitter.name) if sitter.bot else shown[number],
                "bot": sitter.bot,
                "taken": sitter.taken or recorded,
                "online": number in table.online or sitter.bot is not None,
                "stand_in": number in table.presence.stand_ins,
            }
            for number, sitter in enumerate(saved.seats)
        ],
        "spectators": table.presence.spectators(),
        "reacted": list(table.presence.reacted.values()),
        "series": tokens.hashed(saved.lineage)[:SERIES_LENGTH] if over else None,
        "paused": saved.paused and not over,
        "last_round": saved.last_round is not None,
        "read_only": table.read_only,
        "notice": tr(STUCK) if table.autoplay.stuck and not over else views.notice if views else None,
        "untrained": tr(saved.untrained) if saved.untrained else None,
        "handed_over": bool(saved.handovers),
        "tokens_moved": len(saved.moved),
        "undos": len(saved.rewinds),
        "undone_by": play.undone_by if play else None,
        "deal": _deal(table),
        "guide": guidance(play) if play and saved.guided else None,
    }


def own_part(table: Referee, viewer: Viewer) -> OwnPart:
    saved, play, views, seat = table.saved, table.play, table.views, viewer.seat
    over = table.status == "over"
    watching = seat is None and not over and saved.owner is None
    seen: OwnPart = {
        "you": seat,
        "host": viewer.host,
        "class_code": saved.owner if seat is not None else None,
        "watch_token": saved.watch_token if watching else None,
        "bot_answered": None if seat is None else saved.seats[seat].bot_answered,
        "last_ask": 0 if seat is None else saved.seats[seat].asks,
        "view": views.view(seat) if views else None,
        "ask": None,
        "chosen": [],
        "can_go_back": False,
        "can_undo": False,
        "can_skip": False,
        "outcome": views.outcome(seat) if views and over else None,
    }
    if play is not None and seat is not None and not over:
        ask, seen["chosen"], can_go_back = play.views.question(seat)
        if not saved.paused:
            seen["can_go_back"], seen["can_undo"] = can_go_back, play.can_undo(seat)
            seen["can_skip"] = can_skip(play, seat)
        if ask is not None:
            seen["ask"] = {"id": saved.seats[seat].asks, **ask}
    return seen


def with_history(
    table: Referee,
    position: Position,
    link: Link,
    since: int | None,
    undos: int | None,
    most: int | None = None,
) -> State:
    """Add the clock, and what has happened since a viewer had `since` events and had seen `undos` Undos."""
    views, length = table.views, log_length(table)
    missed_rewinds = table.saved.rewinds[undos:] if undos is not None else []
    start = min(max(0, length - RECENT_EVENTS) if since is None else since, length, *missed_rewinds)
    indexes = range(start, length)[:most]
    filmed = since is not None and indexes.stop == length
    log, frames = views.history(position["you"], indexes, filmed) if views else ([], [])
    timer = _timer(table, position["you"])
    return {**position, **link, "timer": timer, "log_from": start, "log": log, "frames": frames}


def log_length(table: Referee) -> int:
    return views.events if (views := table.views) else 0


def _deal(table: Referee) -> Deal | None:
    deal, play = table.saved.deal, table.play
    if deal is None:
        return None
    comparison = None
    if deal.rival and play and table.status == "over":
        comparison = compared(play.match.game.spec, score_of(play.match, deal.seat), cast(Rival, deal.rival))
    retry: Retry | None = None if deal.retry_of is None else {"of": deal.retry_of, "events": deal.retry_from}
    return {"day": deal.day, "comparison": comparison, "assignment": deal.assignment, "retry": retry}


def _timer(table: Referee, seat: int | None) -> Timer | None:
    """The viewer's own, or else the next to run out."""
    if not (deadlines := table.autoplay.timer.deadlines) or not (seconds := table.saved.turn_seconds):
        return None
    deadline = deadlines[seat] if seat in deadlines else min(deadlines.values())
    left = max(0.0, deadline - table.shared.clock.steady())
    return {
        "seconds": seconds,
        "left": round(min(left, seconds), 1),
        "starts_in": round(max(0.0, left - seconds), 1),
        "seats": list(deadlines),
    }
