"""Positions and events as plain values, for pickle. Records, not pickles, are for keeping."""

from __future__ import annotations

from typing import Any

from bellyful.engine.play.position import Answer, Position, Redeal, Rerun
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.table.cards import Card
from bellyful.engine.table.events import Event, Move
from bellyful.engine.table.fields import shape_of, values_of
from bellyful.engine.table.progress import Progress
from bellyful.engine.table.snapshot import Snapshot


def freeze_position(position: Position) -> Any:
    return (
        _freeze_snapshot(position.snapshot),
        [(answer.seat, answer.option, answer.told) for answer in position.answers],
        [(entry.viewer, entry.rng, entry.told) for entry in position.redeals],
    )


def thaw_position(game: GameSetup, frozen: Any) -> Position:
    snapshot, answers, redeals = frozen
    return Rerun(0, False).run(
        _thaw_snapshot(game, snapshot),
        [Answer(seat, option, told) for seat, option, told in answers],
        [Redeal(viewer, rng, told) for viewer, rng, told in redeals],
    )


def _freeze_snapshot(snapshot: Snapshot) -> Any:
    progress = Progress()
    progress.take_progress(snapshot)
    ids = [[card.id for card in cards] for cards in snapshot.cards]
    return progress, ids, snapshot.rows, snapshot.marks


def _thaw_snapshot(game: GameSetup, frozen: Any) -> Snapshot:
    snapshot = Snapshot(game.unopened)
    progress, ids, snapshot.rows, snapshot.marks = frozen
    snapshot.take_progress(progress)
    snapshot.cards = [[game.box.cards[card_id] for card_id in zone] for zone in ids]
    return snapshot


def freeze_event(event: Event) -> Any:
    values = values_of(event.what)
    for name in shape_of(event.what).cards:
        values[name] = _kind(values[name])
    moves = [(_kind(move.card), move.source, move.target, move.audience) for move in event.moves]
    return event.type, type(event.what), values, moves, event.audiences, event.surprise


def thaw_event(game: GameSetup, frozen: Any) -> Event:
    event_type, kind, values, moved, audiences, surprise = frozen
    cards = {name: _card(game, values[name]) for name in kind.shape.cards}
    moves = [Move(_card(game, card), source, target, audience) for card, source, target, audience in moved]
    return Event(event_type, kind(**(values | cards)), moves, audiences, surprise)


def _kind(card: Card[Any] | None) -> int | None:
    return None if card is None else card.kind


def _card(game: GameSetup, kind: int | None) -> Card[Any] | None:
    return None if kind is None else game.box.kinds[kind]
