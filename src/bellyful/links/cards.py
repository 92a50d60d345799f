"""A link names the pack that came with its game, and lists what its own cards change in that."""

import json
import tomllib
from functools import cache
from hashlib import sha256
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from bellyful.engine.play.spec import GameSpec
from bellyful.language.messages import tr
from bellyful.links.errors import LinkError, unsound
from bellyful.packs.loading import load_pack

Json = dict[str, Any]

MARKS = 1 << 32
MOST_ROWS = 1_000


class Changes(NamedTuple):
    values: Json
    sheets: dict[str, Annotated[list[tuple[int | None, Json]], Field(max_length=MOST_ROWS)]]
    """For each row, how far on from the last is the one that it copies, if any, and the cells that differ."""


def mark_of(pack_file: str) -> int:
    """By what the file says, so that neither a comment nor a new column with a default changes it."""
    digest = sha256(json.dumps(tomllib.loads(pack_file), sort_keys=True).encode()).digest()
    return int.from_bytes(digest[:4])


@cache
def todays_mark(spec: GameSpec) -> int:
    return mark_of(spec.text_file("pack.toml"))


def earlier_file(mark: int) -> str:
    """Where a game keeps a pack that it once came with."""
    return f"earlier_packs/{mark:08x}.toml"


def changes_in(spec: GameSpec, pack: Json) -> Changes | None:
    own, changes = _came_with(spec, todays_mark(spec)), Changes({}, {})
    for key, value in pack.items():
        if value == own.get(key):
            continue
        if isinstance(value, list) and all(isinstance(row, dict) for row in value):
            changes.sheets[key] = _changed_rows(own[key], value)
        else:
            changes.values[key] = value
    for key in sorted(own.keys() - pack.keys()):
        changes.values[key] = type(own[key])()  # a blank is left out of the data
    return changes if any(changes) else None


def pack_of(spec: GameSpec, mark: int, changes: Changes | None) -> Json | None:
    """None is the pack that comes with the game today. Any other has yet to be checked."""
    if changes is None:
        return None if mark == todays_mark(spec) else _came_with(spec, mark)
    own = _came_with(spec, mark)
    sheets = {key: _rows(own.get(key), rows) for key, rows in changes.sheets.items()}
    return own | changes.values | sheets


def _came_with(spec: GameSpec, mark: int) -> Json:
    try:
        data = None if mark == todays_mark(spec) else tomllib.loads(spec.text_file(earlier_file(mark)))
    except FileNotFoundError:
        raise LinkError(
            tr(
                "This link was made with cards that this Bellyful does not have, probably by a newer one. "
                "Update this one, or open the link where it was made."
            )
        ) from None
    return load_pack(spec, data).model_dump(mode="json")


def _changed_rows(own: list[Json], rows: list[Json]) -> list[tuple[int | None, Json]]:
    places = {row["name"]: place for place, row in enumerate(own) if "name" in row}
    changed: list[tuple[int | None, Json]] = []
    last = -1
    for row in rows:
        place = places.get(row.get("name"), min(last + 1, len(own) - 1))
        if place < 0 or not own[place].keys() <= row.keys():
            changed.append((None, row))
        else:
            changed.append(
                (place - last, {key: cell for key, cell in row.items() if cell != own[place].get(key)})
            )
            last = place
    return changed


def _rows(own: object, changed: list[tuple[int | None, Json]]) -> list[Json]:
    if not isinstance(own, list):
        raise unsound()
    rows, place = [], -1
    for step, cells in changed:
        if step is not None:
            place += step
            if not (0 <= place < len(own) and isinstance(own[place], dict)):
                raise unsound()
            cells = own[place] | cells
        rows.append(cells)
    return rows
