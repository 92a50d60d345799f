"""Finding a pack's pictures among the files that came with it, on a disk or in a zip."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

from bellyful.engine.errors import PackError
from bellyful.packs import limits
from bellyful.packs.art_names import picture_name

Folder = Callable[[str], bytes | None]
"""From a picture's checked name to its content, or None if there is none. It reads just past the limit on bytes."""


def reader(home: Path) -> Folder:
    def read(name: str) -> bytes | None:
        try:
            path = place_of(home, name, listing)
            if not path.is_file():
                return None
            with path.open("rb") as opened:
                return opened.read(limits.PICTURE_BYTES + 1)
        except OSError as error:
            raise PackError(f"The picture {name!r} cannot be read: {error.strerror}.") from None

    listing = cache(_listing)
    return read


def _listing(folder: Path) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for entry in os.listdir(folder) if folder.is_dir() else ():
        found.setdefault(picture_name(entry), []).append(entry)
    return found


def place_of(home: Path, name: str, listing: Callable[[Path], dict[str, list[str]]] = _listing) -> Path:
    """Where a picture is or would be. `My Cat.PNG` is the file of `my-cat.png`, on any system."""
    path = home
    for part in name.split("/"):
        path /= only(name, listing(path).get(picture_name(part), [part]))
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(home)):
        raise PackError(f"The picture {name!r} is a link to a place outside the pack's folder. Copy it in.")
    return path


def only(name: str, files: list[str]) -> str:
    if len(files) > 1:
        first, second = sorted(files)[:2]
        raise PackError(f"The picture {name!r} could be {first!r} or {second!r}. Rename one.")
    return files[0]
