"""Copying a database, whether or not a server is using it."""

import os
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from bellyful import BellyfulError
from bellyful.server.storage import database, integrity, slips
from bellyful.server.storage.drafts import draft_of
from bellyful.server.storage.location import Address, Location

_COMPANIONS = ("-wal", "-shm", "-journal", "-lock")


@dataclass(frozen=True)
class Backup:
    tables: int
    classes: int
    replaced: bool  # an earlier backup


def back_up(db: Location, copy: Location) -> Backup:
    """The copy appears whole and checked, or not at all."""
    try:
        return _to_file(db, copy) if isinstance(copy, Path) else _to_postgres(db, copy)
    except OSError as error:
        raise BellyfulError(f"Cannot back up {db} to {copy}: {error.strerror}.") from None
    except sqlite3.OperationalError as error:
        raise BellyfulError(f"Cannot back up {db} to {copy}: {error}.") from None
    except sqlite3.Error as error:
        raise _damaged(db, str(error)) from None


def _to_file(db: Location, copy: Path) -> Backup:
    if isinstance(db, Path):
        read_only(db).close()  # a wrong --db is the first thing to be told of
    replaced = _check_place(db, copy)
    with draft_of(copy.resolve()) as draft:
        if isinstance(db, Path):
            with closing(read_only(db)) as source:
                source.execute("VACUUM INTO ?", (str(draft),))
        with closing(sqlite3.connect(draft, check_same_thread=False)) as made:
            if isinstance(db, Address):
                _fill(made, db)
            return Backup(*_checked(made, db), replaced)


def _to_postgres(db: Location, copy: Address) -> Backup:
    from bellyful.server.storage.postgres import copying

    with closing(
        sqlite3.connect("", check_same_thread=False)
    ) as made:  # a private file, which SQLite deletes
        _fill(made, db)
        counts = _checked(made, db)
        (version,) = made.execute("PRAGMA user_version").fetchone()
        database.refuse_newer(db, version, database.FORMAT)
        database.migrate(made, version)
        codes = [code for (code,) in made.execute("SELECT code FROM groups")]
        keys = {code: key for code in codes if isinstance(db, Path) and (key := slips.read(db, code))}
        try:
            copying.write(made, copy, keys)
        except TypeError as error:  # SQLite lets any column hold anything
            raise _damaged(db, f"a value is of the wrong kind ({error})") from None
    return Backup(*counts, replaced=False)


def _fill(empty: sqlite3.Connection, db: Location) -> None:
    if isinstance(db, Path):
        with closing(read_only(db)) as source:
            source.backup(empty)
    else:
        from bellyful.server.storage.postgres import copying

        copying.read(db, empty)


def _checked(made: sqlite3.Connection, db: Location) -> tuple[int, int]:
    """How many tables and classes a sound copy has."""
    if fault := integrity.fault(made):
        raise _damaged(db, fault)
    tables, classes = made.execute(
        "SELECT (SELECT count(*) FROM tables), (SELECT count(*) FROM groups)"
    ).fetchone()
    return tables, classes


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


def _check_place(db: Location, copy: Path) -> bool:
    """Refuse to write over anything but an earlier backup, and say whether there is one."""

    def refusal(why: str) -> BellyfulError:
        return BellyfulError(f"Cannot write {copy}: {why}. Choose another name.")

    place = os.path.realpath(copy)
    if isinstance(db, Path) and copy.exists() and copy.samefile(db):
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


def _damaged(db: Location, cause: str) -> BellyfulError:
    return BellyfulError(
        f"{db} is damaged, or is not a database: {cause}. No backup was made. "
        "Start `bellyful serve` on it afresh: it mends what can be mended, or says what to do."
    )
