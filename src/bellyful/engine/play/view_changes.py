"""From one view to the next, as operations of a JSON Patch (RFC 6902) on a document that has it at /view."""

from typing import Any, Final

SHORT: Final = 6
"""A list of up to this many items is quicker to send again than to search for what has changed in it."""

Json = dict[str, Any]


def change_view(changes: list[Any], old: Any, new: Any) -> None:
    """Add the operations to `changes`. Either view may be None."""
    if not isinstance(old, dict) or not isinstance(new, dict) or old.keys() != new.keys():
        changes.append({"op": "replace", "path": "/view", "value": new})
        return
    for key, value in new.items():
        if key == "zones":
            _change_zones(changes, old[key], value)
        elif value is not old[key] and value != old[key]:
            _change_value(changes, _path_in_view(key), old[key], value)


def _change_zones(changes: list[Any], old: list[Json], new: list[Json]) -> None:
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


def _change_value(changes: list[Any], path: str, old: Any, new: Any) -> None:
    if isinstance(old, list) and isinstance(new, list) and len(new) > SHORT:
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


def _path_in_view(key: str) -> str:
    return "/view/" + key.replace("~", "~0").replace("/", "~1")
