"""Drawing one match for many viewers, with what they see alike made once."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, cast, final

from bellyful.engine.play import shapes
from bellyful.engine.play.frames import Frame
from bellyful.engine.play.handovers import Handover, names_then
from bellyful.engine.play.position import Position
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.play.view import counters_of, marks_on, visible, zone_json
from bellyful.engine.play.wording import Voice
from bellyful.engine.table.cards import EVERYONE, NOBODY, Card, Zone, only
from bellyful.engine.table.events import Event
from bellyful.engine.table.snapshot import Snapshot
from bellyful.engine.table.table import Table


@final
class DrawnZone:
    def __init__(self, cards: list[Card[Any]], size: int, marks: list[int], json: shapes.Zone) -> None:
        self.cards = cards
        self.size = size
        self.marks = marks
        self.json = json
        self.wanted = True  # since the last `move_on`


@final
class Easel:
    """It gives what `view_json` and `Frame.json` give, but nobody may change it, since the parts are shared.

    A zone that looks the same is the same object, for every viewer and from one event to the next. So there is
    little to make, keep or free, and comparing two views is quick.
    """

    def __init__(self, game: GameSetup) -> None:
        self.game = game
        self._zones: list[list[DrawnZone]] = [[] for _ in game.unopened.zones]
        self._public: dict[object, tuple[list[shapes.Zone], dict[str, Any]]] = {}  # by frame or position
        self._events: dict[Frame, tuple[Event, shapes.Facts]] = {}  # as a spectator sees them
        self._spare: Table[Any] | None = None

    def move_on(self) -> None:
        """Call this when the table has changed, to let go of what is no longer drawn."""
        self._public.clear()
        self._events.clear()
        for drawn in self._zones:
            for place in range(len(drawn) - 1, -1, -1):
                if drawn[place].wanted:
                    drawn[place].wanted = False
                else:
                    drawn.pop(place)

    def view(self, position: Position, viewer: int, names: Sequence[str]) -> shapes.View:
        return self._view(position, position.peek(), position.waiting(), viewer, names)

    def frame(
        self, frame: Frame, viewer: int, names: Sequence[str], handovers: Sequence[Handover], with_view: bool
    ) -> dict[str, Any]:
        then = names_then(handovers, frame.index)
        seen, facts = self._event(frame, viewer)
        event: dict[str, Any] = cast(dict[str, Any], facts).copy()
        event["text"] = self.game.event_text(seen, frame.snapshot.outcome, viewer, names, then)
        view = (
            self._view(frame, self._table(frame.snapshot), [], viewer, then or names) if with_view else None
        )
        return {"index": frame.index, "event": event, "view": view}

    def _event(self, frame: Frame, viewer: int) -> tuple[Event, shapes.Facts]:
        if frame.event.has_secret_for(only(viewer)):
            seen = frame.event.seen_with(only(viewer))
            return seen, self.game.facts_json(seen)
        if frame not in self._events:
            seen = frame.event.seen_with(only(NOBODY))
            self._events[frame] = (seen, self.game.facts_json(seen))
        return self._events[frame]

    def _table(self, snapshot: Snapshot) -> Table[Any]:
        table = self._spare = snapshot.table(self._spare)
        return table

    def _view(
        self, moment: object, table: Table[Any], waiting: list[int], viewer: int, names: Sequence[str]
    ) -> shapes.View:
        if moment not in self._public:
            public = [self._zone(table, zone, only(NOBODY)) for zone in table.zones]
            self._public[moment] = (public, counters_of(table))
        public, counters = self._public[moment]
        sight = only(viewer)
        zones = [
            public[zone.index] if zone.seen_by == EVERYONE else self._zone(table, zone, sight)
            for zone in table.zones
        ]
        # A game may put one of its table's own lists in a view, and that table is about to change.
        described = {
            key: _detached(value)
            for key, value in self.game.wording.describe(table, Voice(viewer, names)).items()
        }
        return self.game.view_of(table, waiting, viewer, zones, counters, described)

    def _zone(self, table: Table[Any], zone: Zone[Any], sight: int) -> shapes.Zone:
        cards, marks = visible(table, zone, sight), marks_on(table, zone)
        for drawn in self._zones[zone.index]:
            if drawn.size == len(zone.cards) and drawn.cards == cards and drawn.marks == marks:
                drawn.wanted = True
                return drawn.json
        json = zone_json(table, zone, cards, self.game.plain_cards)
        self._zones[zone.index].append(DrawnZone(cards.copy(), len(zone.cards), marks, json))
        return json


def _detached(value: Any) -> Any:
    if isinstance(value, list):
        return [_detached(each) for each in value]
    if isinstance(value, dict):
        return {key: _detached(each) for key, each in value.items()}
    return value
