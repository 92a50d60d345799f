"""A pack as one file: a zip of its sheets' file and its pictures. Nothing in one is ever written to a disk."""

import io
import re
import stat
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import PurePosixPath

from bellyful.engine.errors import PackError
from bellyful.packs import limits
from bellyful.packs.art_names import picture_name
from bellyful.packs.folders import Folder, only

_SHEETS = (".xlsx", ".csv", ".tsv", ".toml")
# What macOS adds, a spreadsheet's lock, and the copy that an export keeps.
_LITTER = re.compile(r"(^|/)(__MACOSX/|\.[^./]|~\$)|\.old\d+\.\w+$")
_OFFICE = {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}
_UTF_8, _ENCRYPTED = 0x800, 1


def write_zip(files: Mapping[str, bytes]) -> bytes:
    packing = io.BytesIO()
    with zipfile.ZipFile(packing, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packing.getvalue()


def opened(content: bytes, suffix: str) -> "Zipped | None":
    """None if it is a document, or fails to be one: a workbook is a zip too."""
    if suffix == ".zip":
        return None if (zipped := Zipped(content)).is_a_document() else zipped
    with suppress(PackError):
        if not (zipped := Zipped(content)).is_a_document() and zipped.sheets():
            return zipped
    return None


class Zipped:
    def __init__(self, content: bytes) -> None:
        if len(content) > limits.ZIP_BYTES:
            raise limits.too_large("The zip", limits.megabytes(limits.ZIP_BYTES))
        if content.count(b"PK\x01\x02") > limits.ZIP_PARTS:
            raise limits.too_large("The zip", f"{limits.ZIP_PARTS:,} files")
        with _unzipping():
            self._archive = zipfile.ZipFile(io.BytesIO(content))
        entries = {_name_of(entry): entry for entry in self._archive.infolist()}
        self._entries = {name: entry for name, entry in entries.items() if not _LITTER.search(name)}

    def is_a_document(self) -> bool:
        return not _OFFICE.isdisjoint(self._entries)

    def sheets(self) -> tuple[str, bytes]:
        """The name and content of the one such file that is least deep in folders."""
        name = self._sheets_name()
        return name, self._read(name, limits.FILE_BYTES)

    def pictures(self) -> Folder:
        home, files = self._sheets_name().rpartition("/")[0], defaultdict(list)
        for name in self._entries:
            if not home or name.startswith(f"{home}/"):
                files[picture_name(name.removeprefix(home).removeprefix("/"))].append(name)
        return lambda name: (
            self._read(only(name, files[name]), limits.PICTURE_BYTES) if name in files else None
        )

    def _sheets_name(self) -> str:
        names = [name for name in self._entries if PurePosixPath(name).suffix.lower() in _SHEETS]
        if not names:
            raise PackError(
                "The zip has no .xlsx, .csv or .toml file in it. Zip one together with its pictures."
            )
        depth = min(name.count("/") for name in names)
        first, *others = sorted(name for name in names if name.count("/") == depth)
        if others:
            raise PackError(
                f"The zip has both {first[:100]!r} and {others[0][:100]!r}. Leave only one pack in it."
            )
        return first

    def _read(self, name: str, most: int) -> bytes:
        """One byte past `most` at most, whatever the zip says of its size."""
        entry, shown = self._entries[name], repr(name[:100])
        if entry.flag_bits & _ENCRYPTED:
            raise PackError(f"{shown} has a password in the zip. Zip it with none.")
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise PackError(f"{shown} is only a link in the zip. Zip the file itself.")
        # The other methods cannot be stopped part of the way.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise PackError(f"{shown} is compressed in an unusual way. Zip it by the usual method, Deflate.")
        with _unzipping(), self._archive.open(entry) as file:
            return file.read(most + 1)


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and some of Windows' tools write backslashes."""
    name = entry.filename
    if not entry.flag_bits & _UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/").removeprefix("./")


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except Exception:  # zipfile has no one error
        raise PackError("The zip is damaged or cut short. Make it again.") from None
