"""Packs in files of any kind."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Any

from bellyful.engine.errors import PackError
from bellyful.engine.play.spec import GameSpec
from bellyful.packs import limits
from bellyful.packs.checking import Report, check
from bellyful.packs.csv_file import read_csv, write_csv
from bellyful.packs.decoding import decode
from bellyful.packs.draft import Draft
from bellyful.packs.folders import Folder, reader
from bellyful.packs.layout import sheets_of
from bellyful.packs.model import Pack, pictures_of, takes_pictures
from bellyful.packs.pictures import as_files
from bellyful.packs.pictures.gathering import gather
from bellyful.packs.toml_file import read_data, read_toml, write_toml
from bellyful.packs.translations import widened
from bellyful.packs.zip_file import opened, write_zip

_ZIP, _EMPTY_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0"


def pack_bytes(pack: Pack, name: str) -> bytes:
    """The content of a file of that name. Only a zip can hold pictures."""
    pictures = as_files(pictures_of(pack))
    if PurePath(name).suffix.lower() == ".zip":
        return write_zip({"pack.xlsx": _sheets_bytes(pack, "pack.xlsx"), **pictures})
    content = _sheets_bytes(pack, name)
    if pictures:
        raise PackError(f"{name} cannot hold the pack's pictures. End its name in .zip.")
    return content


def _sheets_bytes(pack: Pack, name: str) -> bytes:
    sheets, data = widened(sheets_of(type(pack)), pack.model_dump(mode="json"))
    match PurePath(name).suffix.lower():
        case ".toml":
            return write_toml(sheets, data)
        case ".csv":
            return write_csv(sheets, data)
        case ".xlsx":
            from bellyful.packs.workbook_writing import write_workbook  # openpyxl is slow to import

            return write_workbook(sheets, data)
    raise PackError(
        f"Cannot tell what kind of file {name} should be. End its name in .toml, .xlsx or .csv, or in .zip."
    )


def check_file(spec: GameSpec, path: Path, try_setups: bool = True) -> Report:
    """Raises PackError if the file cannot be read at all."""
    with _reading(str(path)):
        try:
            with path.open("rb") as file:
                content = file.read(limits.FILE_BYTES + 1)
                if content.startswith(_ZIP) and len(content) > limits.FILE_BYTES:
                    content += file.read(limits.ZIP_BYTES - limits.FILE_BYTES)
        except OSError as error:
            raise PackError(f"{error.strerror}.") from None
        except ValueError:
            raise PackError("No file can have that name.") from None
        return check(spec, read_draft(spec, content, str(path), reader(path.parent)), try_setups)


def check_bytes(spec: GameSpec, content: bytes, name: str, try_setups: bool = True) -> Report:
    """The name is only for messages, and a hint at the kind of file: nothing is opened."""
    with _reading(name):
        return check(spec, read_draft(spec, content, name), try_setups)


def read_draft(spec: GameSpec, content: bytes, name: str, folder: Folder | None = None) -> Draft:
    """As it was typed, with its pictures from the folder, or if it is a zip from that."""
    draft, suffix = Draft(sheets_of(spec.pack)), PurePath(name).suffix.lower()
    if content.startswith((_ZIP, _EMPTY_ZIP)) and (zipped := opened(content, suffix)):
        (name, content), folder = zipped.sheets(), zipped.pictures()
    _read(draft, content, PurePath(name).suffix.lower())
    gather(draft, folder if takes_pictures(spec.pack) else None)
    return draft


def check_data(spec: GameSpec, data: Mapping[str, Any]) -> Report:
    draft = Draft(sheets_of(spec.pack))
    with _reading("the pack"):
        read_data(draft, data, {})
        gather(draft)
        return check(spec, draft, try_setups=False)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except PackError as error:
        raise PackError(f"Cannot use {name}: {error}") from None


def _read(draft: Draft, content: bytes, suffix: str) -> None:
    if len(content) > limits.FILE_BYTES:
        raise limits.too_large("The file", limits.megabytes(limits.FILE_BYTES))
    if content.startswith(_OLD_OFFICE):
        raise PackError("It is an old .xls workbook, or has a password. Save it as .xlsx, with no password.")
    if content.startswith(_ZIP):
        from bellyful.packs.workbook_reading import read_workbook  # openpyxl is slow to import

        read_workbook(draft, content)
        return
    text = decode(content, draft.notes)
    if not text.strip():
        raise PackError("The file is empty.")
    if re.match(r"\s*[<{]|%PDF", text[:1000]):
        raise PackError("It is a document or a web page, not a .toml, .xlsx or .csv pack.")
    looks_like_toml = re.search(r"^[ \t]*game[ \t]*=", text, re.MULTILINE | re.IGNORECASE)
    if suffix == ".toml" or (looks_like_toml and suffix not in (".csv", ".tsv")):
        read_toml(draft, text)
    else:
        read_csv(draft, text)
