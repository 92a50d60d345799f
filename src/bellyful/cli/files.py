"""Reading and writing the files that people name on the command line."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from typing import IO

from bellyful import BellyfulError

MAX_RECORD_MB = 200

_PACKS = (".toml", ".xlsx", ".csv")
# Endings that promise a kind of file. Any other, as in `deck.v2`, promises nothing.
_KINDS = (
    ".pdf .ps .eps .html .htm .json .txt .md .xml .yaml .yml .toml .csv .tsv .xlsx .xls .ods .numbers .doc .docx "
    ".odt .rtf .ppt .pptx .png .jpg .jpeg .gif .webp .avif .heic .bmp .tif .tiff .svg .zip .gz .tar .db .py "
    ".npz .npy .parquet .arrow .feather .h5 .hdf5 .jsonl .pkl"
).split()


def read_record(path: Path) -> bytes:
    limit = MAX_RECORD_MB * 2**20
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BellyfulError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise BellyfulError(f"{path} is not a record: it is larger than {MAX_RECORD_MB} MB.")
    return data


def check_writable(path: Path) -> None:
    """Refuse a hopeless path now, not after a long run or a whole game."""
    place = path.expanduser()
    if os.path.isdir(place):
        raise BellyfulError(f"Cannot write {path}: it is a folder. Name a file.")
    if not os.path.isdir(place.parent):
        raise BellyfulError(f"Cannot write {path}: there is no folder {path.parent}.")
    if not os.access(place if os.path.exists(place) else place.parent, os.W_OK):
        raise BellyfulError(f"Cannot write {path}: permission is denied.")


def promises_a_kind(path: Path) -> bool:
    return path.suffix.lower() in _KINDS


def check_output(path: Path, what: str, *endings: str) -> None:
    """Also refuse a name under which other programs would take the file for another kind."""
    check_writable(path)
    ending = path.suffix.lower()
    if promises_a_kind(path) and ending not in endings:
        advice = " Give a pack with --pack." if ending in _PACKS else ""
        raise BellyfulError(
            f"Cannot write {path}: {what}, not a {ending} file. Name it {path.with_suffix(endings[0])}.{advice}"
        )


def check_record_path(path: Path) -> None:
    check_output(path, "a record is JSON", ".json", ".txt")


def write(path: Path, content: str | bytes) -> None:
    with replacing(path) as file:
        file.write(content.encode("utf-8", "replace") if isinstance(content, str) else content)


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    check_writable(path)
    place = path.expanduser()
    with writing_to(path):
        if place.exists() and not place.is_file():  # a pipe or a device
            with place.open("wb") as file:
                yield file
            return
        place = place.resolve()
        draft = place.with_name(f".bellyful-{os.getpid()}.part")
        try:
            with draft.open("wb") as file:
                yield file
            draft.replace(place)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BellyfulError(f"Cannot write {path}: {error.strerror}.") from None


def unused(path: Path) -> Path:
    """The path, or if it is taken the first of NAME-2, NAME-3 and so on that is not."""
    names = chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))
    return next(name for name in names if not os.path.lexists(name.expanduser()))
