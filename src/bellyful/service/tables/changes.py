"""From one state to the next, as a JSON Patch (RFC 6902).

It is worked out from the two states alone, so it can tell their viewer nothing that they would not.
"""

from functools import lru_cache
from typing import Any

from bellyful.service.encoding import Encoded
from bellyful.service.shapes import Change, State

# A list of up to this many items is quicker to send again than to search for what has changed in it.
SHORT = 6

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
        changes.append({"op": "replace", "path": "/log", "value": log})
        changes.append(
            {"op": "replace", "path": "/frames", "value": [{**each, "view": None} for each in frames]}
        )
        # The view passes through each frame's on its way, since one event changes little.
        for number, frame in enumerate(frames):
            if frame["view"] is not None:
                _change_view(changes, shown, shown := frame["view"])
                changes.append({"op": "copy", "from": "/view", "path": f"/frames/{number}/view"})
        if view is not shown:
            _change_view(changes, shown, view)
        return changes


def _change_view(changes: list[Change], old: Any, new: Any) -> None:
    if type(old) is not dict or type(new) is not dict or old.keys() != new.keys():
        changes.append({"op": "replace", "path": "/view", "value": new})
        return
    for key, value in new.items():
        if key == "zones":
            _change_zones(changes, old[key], value)
        elif value != old[key]:
            _change_value(changes, _path_in_view(key), old[key], value)


def _change_zones(changes: list[Change], old: list[Json], new: list[Json]) -> None:
    """A table has the same zones throughout."""
    for place, zone in enumerate(new):
        if zone is not old[place] and zone != old[place]:
            path = f"/view/zones/{place}"
            if len(zone["cards"]) <= SHORT:
                changes.append({"op": "replace", "path": path, "value": zone})
                continue
            for key, value in zone.items():
                if value != old[place][key]:
                    _change_value(changes, f"{path}/{key}", old[place][key], value)


def _change_value(changes: list[Change], path: str, old: Any, new: Any) -> None:
    if type(old) is list and type(new) is list and len(new) > SHORT:
        kept = min(len(old), len(new))
        differing = [] if old[:kept] == new[:kept] else [at for at in range(kept) if old[at] != new[at]]
        if len(differing) + abs(len(new) - len(old)) <= len(new) // 3:
            for at in differing:
                changes.append({"op": "replace", "path": f"{path}/{at}", "value": new[at]})
            for at in range(kept, len(new)):
                changes.append({"op": "add", "path": f"{path}/{at}", "value": new[at]})
            for _ in range(kept, len(old)):
                changes.append({"op": "remove", "path": f"{path}/{kept}"})
            return
    changes.append({"op": "replace", "path": path, "value": new})


@lru_cache(maxsize=256)
def _path_in_view(key: str) -> str:
    return "/view/" + key.replace("~", "~0").replace("/", "~1")
