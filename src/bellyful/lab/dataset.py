"""The data sets that `bellyful simulate --save` writes. `load` and `Dataset` are public."""

import json
import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from bellyful.engine.errors import BellyfulError, unknown

__all__ = ["Dataset", "load"]

FORMAT = "bellyful-dataset"
VERSION = 1

BY_DECISION = {
    "observations": "|i1",
    "masks": "|b1",
    "actions": "<i4",
    "estimates": "<f4",
    "outcomes": "<f4",
    "seats": "|i1",
    "games": "<i8",
}
BY_GAME = {"wins": "<f4", "lineups": "|i1", "truncated": "|b1"}
TYPES = BY_DECISION | BY_GAME


class Dataset:
    """Made by `load`. It holds no array and no open file: each is read when it is asked for."""

    def __init__(self, path: Path, metadata: dict[str, Any]) -> None:
        self.path = path
        self.metadata = metadata

    def __len__(self) -> int:
        """How many decisions it has."""
        return int(self.metadata["decisions"])

    def __repr__(self) -> str:
        return f"<Dataset of {self.metadata['game']}: {self.metadata['games']} games, {len(self)} decisions>"

    def __getitem__(self, name: str) -> NDArray[Any]:
        """One whole array."""
        if name not in TYPES:
            raise BellyfulError(unknown("array", name, list(TYPES)))
        with _opened(self.path) as archive, archive.open(f"{name}.npy") as member:
            return np.lib.format.read_array(member)

    def batches(self, size: int) -> Iterator[dict[str, NDArray[Any]]]:
        """The decisions in order, `size` at a time, for a file that does not fit in memory."""
        if not isinstance(size, int | np.integer) or size < 1:
            raise BellyfulError(f"A batch is of 1 decision or more, not {size!r}.")
        return self._batches(int(size))

    def _batches(self, size: int) -> Iterator[dict[str, NDArray[Any]]]:
        with _opened(self.path) as archive, ExitStack() as stack:
            members = {name: stack.enter_context(archive.open(f"{name}.npy")) for name in BY_DECISION}
            rows = {name: _row_type(member) for name, member in members.items()}
            for start in range(0, len(self), size):
                count = min(size, len(self) - start)
                yield {
                    name: np.frombuffer(bytearray(members[name].read(count * row.itemsize)), row, count)
                    for name, row in rows.items()
                }


def load(path: str | os.PathLike[str]) -> Dataset:
    """Open a data set. Nothing in the file is ever run or unpickled."""
    place = Path(path).expanduser().absolute()
    with _opened(place) as archive, archive.open("metadata.npy") as member:
        metadata = json.loads(str(np.lib.format.read_array(member)))
        if metadata["format"] != FORMAT:
            raise ValueError
        later = metadata["version"] > VERSION
    if later:
        raise BellyfulError(
            f"{place} is a data set of version {metadata['version']}, and this Bellyful reads up to {VERSION}. "
            "Upgrade it, or open the file with numpy.load."
        )
    return Dataset(place, metadata)


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except OSError as error:
        raise BellyfulError(f"Cannot read {path}: {error.strerror}.") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, NotImplementedError):
        raise BellyfulError(f"{path} is not a data set from `simulate --save`, or it is damaged.") from None


def _row_type(member: IO[bytes]) -> np.dtype[Any]:
    """Reads past the array's header."""
    np.lib.format.read_magic(member)
    shape, _, kind = np.lib.format.read_array_header_1_0(member)
    return np.dtype((kind, shape[1:]))
