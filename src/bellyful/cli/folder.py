"""Writing a set of files into a folder that may hold an earlier set, and files of its owner's."""

import hashlib
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from bellyful import BellyfulError
from bellyful.cli import files

LEDGER = ".bellyful.sha256"
"""What we wrote there, as `sha256sum` lists files. A file is ours only while it matches a line."""


def check(folder: Path, what: str) -> None:
    """Refuse a hopeless path before the work is done."""
    place = folder.expanduser()
    if os.path.isdir(place):
        if not os.access(place, os.W_OK | os.R_OK):
            raise BellyfulError(f"Cannot write {folder}: permission is denied.")
    elif os.path.lexists(place) or files.promises_a_kind(folder):
        raise BellyfulError(f"Cannot write {folder}: {what}, so name a folder, not a file.")
    else:
        files.check_writable(folder)


def write(folder: Path, contents: Mapping[str, bytes]) -> list[str]:
    """Replace the earlier set, and touch nothing else. Gives notes on what became of the earlier files."""
    place = folder.expanduser()
    new = {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}
    with files.writing_to(folder):
        place.mkdir(exist_ok=True)
        listed = _read_ledger(place)
        known = new.keys() | {name for name, _ in listed}
        found = {name: _digest(place / name) for name in known if os.path.lexists(place / name)}
        ours = {name: digest for name, digest in found.items() if (name, digest) in listed}
        if taken := sorted(
            name for name in found.keys() & new.keys() - ours.keys() if found[name] != new[name]
        ):
            raise BellyfulError(
                f"Cannot write {folder}: it would replace {_some(taken)}, which you made or edited. "
                "Move that away, or name another folder. Nothing was changed."
            )
        # Both sets are listed until the end, so that a run that is cut short leaves nothing unclaimed.
        _write_ledger(place, {*ours.items(), *new.items()})
        for name, content in contents.items():
            if found.get(name) != new[name]:
                files.write(place / name, content)
        for name in (stale := ours.keys() - new.keys()):
            (place / name).unlink()
        _write_ledger(place, new.items())
    notes = [f"Removed what an earlier print left there: {_some(sorted(stale))}."] if stale else []
    if edited := sorted(found.keys() - new.keys() - ours.keys()):
        notes.append(f"Kept {_some(edited)} from an earlier print, because you edited that.")
    return notes


def _digest(file: Path) -> str:
    """Blank for a link, a folder or a device, none of which we write."""
    if file.is_symlink() or not file.is_file():
        return ""
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()


def _read_ledger(place: Path) -> set[tuple[str, str]]:
    """Only names in the folder itself count, whatever the lines say."""
    if not (place / LEDGER).is_file():
        return set()
    lines = (line.partition("  ") for line in (place / LEDGER).read_text("utf-8", "replace").splitlines())
    return {(name, digest) for digest, _, name in lines if digest and name and name == Path(name).name}


def _write_ledger(place: Path, entries: Iterable[tuple[str, str]]) -> None:
    if (place / LEDGER).is_symlink():
        (place / LEDGER).unlink()
    files.write(place / LEDGER, "".join(f"{digest}  {name}\n" for name, digest in sorted(entries)))


def _some(names: list[str]) -> str:
    return ", ".join(names) if len(names) <= 4 else f"{', '.join(names[:3])} and {len(names) - 3:,} more"
