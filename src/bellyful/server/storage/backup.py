"""Copying a database, whether or not a server is using it."""

import os
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from bellyful import BellyfulError
from bellyful.server.storage import database, integrity
from bellyful.server.storage.drafts import draft_of

_COMPANIONS = ("-wal", "-shm", "-journal", "-lock")


@dataclass(frozen=True)
class Backup:
    tables: int
    classes: int
    replaced: bool  # an earlier backup


def back_up(db: Path, copy: Path) -> Backup:
    """The copy appears whole and checked, or not at all."""
    try:
        with closing(read_only(db)) as source:
            replaced = _check_place(db, copy)
            with draft_of(copy.resolve()) as draft:
                source.execute("VACUUM INTO ?", (str(draft),))
                with closing(sqlite3.connect(draft)) as made:
                    if fault := integrity.fault(made):
                        raise _damaged(db, fault)
                    counts = "SELECT (SELECT count(*) FROM tables), (SELECT count(*) FROM groups)"
                    tables, classes = made.execute(counts).fetchone()
    except OSError as error:
        raise BellyfulError(f"Cannot back up {db} to {copy}: {error.strerror}.") from None
    except sqlite3.OperationalError as error:
        raise BellyfulError(f"Cannot back up {db} to {copy}: {error}.") from None
    except sqlite3.Error as error:
        raise _damaged(db, str(error)) from None
    return Backup(tables, classes, replaced)


def read_only(db: Path) -> sqlite3.Connection:
    hint = "Give --db the file that `bellyful serve` names when it starts."
    if not db.is_file():
        raise BellyfulError(f"There is no database at {db}. {hint}")
    source = database.reader(db)
    try:
        if source.execute("PRAGMA application_id").fetchone() != (database.APPLICATION_ID,):
            raise BellyfulError(f"{db} is not a Bellyful database. {hint}")
    except BaseException:
        source.close()
        raise
    return source


def _check_place(db: Path, copy: Path) -> bool:
    """Refuse to write over anything but an earlier backup, and say whether there is one."""

    def refusal(why: str) -> BellyfulError:
        return BellyfulError(f"Cannot write {copy}: {why}. Choose another name.")

    place = os.path.realpath(copy)
    if copy.exists() and copy.samefile(db):
        raise refusal("it is the database itself")
    for ending in _COMPANIONS:
        if place.lower().endswith(ending) and os.path.isfile(owner := place[: -len(ending)]):
            raise refusal(f"that name belongs to the database {owner}")
    for journal in (f"{place}-wal", f"{place}-journal"):
        if os.path.exists(journal):  # SQLite would play it into the copy
            raise refusal(f"{journal} shows that a database of that name is in use, or was")
    if not os.path.lexists(place) or (copy.is_file() and not copy.stat().st_size):
        return False
    if not copy.is_file() or not _is_backup(copy):
        raise refusal("it exists, and only a backup that has never been served is replaced")
    return True


def _is_backup(path: Path) -> bool:
    """Serving a database puts it in WAL mode for good, which its header shows as a 2 in place of this 1."""
    with path.open("rb") as file:
        header = file.read(72)
    return header[18:19] == b"\x01" and header[68:] == database.APPLICATION_ID.to_bytes(4)


def _damaged(db: Path, cause: str) -> BellyfulError:
    return BellyfulError(
        f"{db} is damaged, or is not a database: {cause}. No backup was made. "
        "Start `bellyful serve` on it afresh: it mends what can be mended, or says what to do."
    )
