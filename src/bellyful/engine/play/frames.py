"""The table just after one event, so that a page can show a run of events one at a time."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, final

from bellyful.engine.play import shapes
from bellyful.engine.play.handovers import Handover, names_then
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.table.cards import NOBODY
from bellyful.engine.table.events import Event
from bellyful.engine.table.snapshot import Snapshot
from bellyful.engine.table.table import Table


@final
class Frame:
    def __init__(self, game: GameSetup, index: int, event: Event, snapshot: Snapshot) -> None:
        self.game = game
        self.index = index
        self.event = event
        self.snapshot = snapshot

    @property
    def table(self) -> Table[Any]:
        """A new one each time."""
        return self.snapshot.table()

    def json(
        self,
        seat: int | None,
        names: Sequence[str] | None = None,
        face_up: bool = False,
        handovers: Sequence[Handover] = (),
    ) -> shapes.Frame:
        viewer = NOBODY if seat is None else seat
        then = names_then(handovers, self.index)
        return {
            "index": self.index,
            "event": self.game.event_json(self.event, self.snapshot.outcome, viewer, names, face_up, then),
            "view": self.game.view_json(self.table, [], viewer, then or names, face_up),
        }
