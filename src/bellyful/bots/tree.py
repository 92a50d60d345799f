"""What a search has learnt: one node for each information set that it has reached."""

from __future__ import annotations

import math
from typing import Any, Final, final

from mypy_extensions import i64

from bellyful.engine.table.cards import EVERYONE, Card, only
from bellyful.engine.table.events import Event
from bellyful.engine.table.fields import shape_of

WARM_UP: Final = 12
"""Until a node has been reached this often, it follows the heuristic."""

EXPLORATION: Final = 0.5
TRUST: Final = 0.8
"""The prior weight of the heuristic's choice. The other options share the rest."""

_KEY_MASK: Final = (1 << 48) - 1


@final
class Edge:
    """One option of one seat, and what it has won for that seat."""

    def __init__(self, seat: int, option: int) -> None:
        self.seat = seat
        self.option = option
        self.visits = 0
        self.won = 0.0

    def chance(self) -> float:
        return self.won / self.visits if self.visits > 0 else 0.0


@final
class Node:
    def __init__(self, seat: int, options: list[int]) -> None:
        self.edges = [Edge(seat, option) for option in options]

    def visits(self) -> int:
        visits = 0
        for edge in self.edges:
            visits += edge.visits
        return visits

    def select(self, favourite: int) -> Edge:
        """PUCT. An untried option is taken to be as good as the node's average."""
        visits = self.visits()
        won = 0.0
        best = self.edges[0]
        for edge in self.edges:
            won += edge.won
            if edge.option == favourite:
                best = edge
        if visits < WARM_UP:
            return best
        reach = EXPLORATION * math.sqrt(visits)
        best_score = -1.0
        for edge in self.edges:
            prior = TRUST if edge.option == favourite else (1.0 - TRUST) / (len(self.edges) - 1)
            score = (edge.won + 2.0 * won / visits + reach * prior) / (edge.visits + 2)
            if score > best_score:
                best = edge
                best_score = score
        return best


def mixed(key: i64, value: i64) -> i64:
    """Fold a value into a 48-bit key, with no product that leaves a native integer."""
    key = ((key ^ (key >> 21)) * 16381 + value + 2) & _KEY_MASK
    return ((key ^ (key >> 27)) * 8191) & _KEY_MASK


def _public_key(event: Event) -> i64:
    """Of what everyone sees of an event."""
    key = mixed(0, len(event.type))
    for name in shape_of(event.what).public:
        key = _with_value(key, getattr(event.what, name))
    return key


def _with_value(key: i64, value: Any) -> i64:
    if isinstance(value, int):
        return mixed(key, value)
    if isinstance(value, str):
        for letter in value:
            key = mixed(key, ord(letter))
    elif value is not None:
        for each in value:
            key = _with_value(key, each)
    return key


@final
class Trail:
    """The key of all that one seat has seen and chosen since the root."""

    def __init__(self, seat: int) -> None:
        self.sight: i64 = only(seat)
        self.key = mixed(0, seat)


def add_event(trails: list[Trail], event: Event) -> None:
    """Bring each seat's trail up to date, from only the cards that it saw."""
    _add(trails, EVERYONE, _public_key(event))
    for place, name in enumerate(shape_of(event.what).cards):
        card: Card[Any] | None = getattr(event.what, name)
        if card is not None:
            _add(trails, event.audience(place), card.kind)
    for move in event.moves:
        if move.card is not None:
            _add(trails, move.audience, move.card.kind)


def _add(trails: list[Trail], audience: i64, value: i64) -> None:
    for trail in trails:
        if audience & trail.sight:
            trail.key = mixed(trail.key, value)
