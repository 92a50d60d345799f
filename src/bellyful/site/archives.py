"""The archives that a browser unpacks. The wheel's build runs this file too, so it imports nothing of Bellyful.

An archive is compressed here, as many hosts compress nothing. The same files always give the same bytes.
"""

import gzip
import hashlib
import io
import os
import tarfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

_NOT_PLAYED = {"cli", "lab", "long_jobs", "printing", "rl", "server", "site", "static"}
_NOT_SOURCES = (".so", ".pyd", ".pyc", ".svg", "py.typed")


def played(package: Path) -> dict[str, bytes]:
    """The files of Bellyful that a browser runs, by their paths under site-packages. Art is not among them."""
    files = {}
    for folder, subfolders, names in os.walk(package):
        skipped = _NOT_PLAYED if Path(folder) == package else ()
        subfolders[:] = [name for name in subfolders if name != "__pycache__" and name not in skipped]
        for name in names:
            if not name.startswith(".") and not name.endswith(_NOT_SOURCES):
                file = Path(folder, name)
                files[file.relative_to(package.parent).as_posix()] = file.read_bytes()
    return dict(sorted(files.items()))


def bytecode_key(name: str, source: bytes) -> str:
    """Bytecode is kept by what it was made from, so that an edited file never gets its old bytecode."""
    return hashlib.sha256(name.encode() + b"\0" + source).hexdigest()


def compressed(content: bytes) -> bytes:
    packing = io.BytesIO()
    with gzip.GzipFile(fileobj=packing, mode="wb", mtime=0) as file:
        file.write(content)
    return packing.getvalue()


def packed(files: Mapping[str, bytes]) -> bytes:
    """A .tar.gz, which web/src/offline/runtime.ts reads."""
    return compressed(_tarred(files))


def packed_for_python(files: Mapping[str, bytes]) -> bytes:
    """A .tar.xz, which is a third smaller. A browser cannot open one, but its Python can."""
    try:
        import lzma
    except ImportError:  # Python can be built without it
        return packed(files)
    return lzma.compress(_tarred(files))


def _tarred(files: Mapping[str, bytes]) -> bytes:
    packing = io.BytesIO()
    with tarfile.open(fileobj=packing, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name in sorted(files, key=lambda name: (name.rpartition(".")[2], name)):  # like beside like
            entry = tarfile.TarInfo(name)
            entry.size = len(files[name])
            archive.addfile(entry, io.BytesIO(files[name]))
    return packing.getvalue()


def unpacked(content: bytes) -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        return {entry.name: file.read() for entry in archive if (file := archive.extractfile(entry))}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Uncompressed, for Python to import from. It packs smaller as a whole than file by file."""
    packing = io.BytesIO()
    with zipfile.ZipFile(packing, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # which would differ on Windows
            archive.writestr(entry, files[name])
    return packing.getvalue()
