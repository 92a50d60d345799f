"""From one state to the next, as a JSON Patch (RFC 6902).

It is worked out from the two states alone, so it can tell their viewer nothing that they would not.
"""

from typing import Any

from bellyful.engine.play.view_changes import change_view
from bellyful.service.encoding import Encoded
from bellyful.service.shapes import Change, State

Json = dict[str, Any]


class Patcher:
    """Remembers the last state that one viewer was sent."""

    def __init__(self) -> None:
        self._fields: Json = {}
        self._view: Any = None

    def changes_to(self, state: State) -> list[Change] | None:
        """None if it has to be sent whole, as the first does."""
        before, shown = self._fields, self._view
        fields: Json = dict(state)
        view, log, frames = fields.pop("view"), fields.pop("log"), fields.pop("frames")
        self._fields, self._view = fields, view
        if not before or Encoded in (type(view), type(log), type(frames), type(fields["outcome"])):
            return None
        changes: list[Change] = [
            {"op": "replace", "path": "/" + key, "value": value}
            for key, value in fields.items()
            if value is not before[key] and value != before[key]
        ]
        filmed = len(frames) == len(log)  # then each event need be sent only once
        changes.append({"op": "replace", "path": "/log", "value": [] if filmed else log})
        changes.append(
            {"op": "replace", "path": "/frames", "value": [{**each, "view": None} for each in frames]}
        )
        # The view passes through each frame's on its way, since one event changes little.
        for number, frame in enumerate(frames):
            if filmed:
                changes.append({"op": "copy", "from": f"/frames/{number}/event", "path": f"/log/{number}"})
            if frame["view"] is not None:
                change_view(changes, shown, shown := frame["view"])
                changes.append({"op": "copy", "from": "/view", "path": f"/frames/{number}/view"})
        if view is not shown:
            change_view(changes, shown, view)
        return changes
