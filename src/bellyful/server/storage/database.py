"""Opening the SQLite file: one server at a time, the right format, and a clear message if not."""

import logging
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from bellyful.server.errors import CannotServe
from bellyful.server.storage import integrity, mending

logger = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"Bell")

# Script N takes a database from format N to format N + 1. A released script never changes.
# `sheet` is a SavedTable, and a row of `groups` is a class, whose `document` is its Roll.
MIGRATIONS = (
    """
    CREATE TABLE packs (digest TEXT PRIMARY KEY, pack BLOB NOT NULL);
    CREATE TABLE groups (code TEXT PRIMARY KEY, touched REAL NOT NULL, document BLOB NOT NULL);
    CREATE TABLE tables (
        code TEXT PRIMARY KEY,
        owner TEXT REFERENCES groups ON DELETE CASCADE,
        pack TEXT NOT NULL REFERENCES packs,
        touched REAL NOT NULL,
        sheet BLOB NOT NULL
    );
    CREATE INDEX tables_by_owner ON tables (owner);
    CREATE INDEX tables_by_pack ON tables (pack);
    CREATE TABLE records (code TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, record BLOB NOT NULL);
    """,
    # From here on a table's moves may go by its legend, and its record may be of format 2.
    """
    ALTER TABLE tables ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE groups ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
    """,
)
FORMAT = len(MIGRATIONS)


def default_path() -> Path:
    from platformdirs import user_data_path

    return user_data_path("bellyful", appauthor=False) / "tables.db"


def claim(path: Path) -> sqlite3.Connection:
    """Keep other servers off the database until the result is closed, or this process dies.

    The lock is on a file beside it, so that a backup can still read the database itself.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # it holds the seeds, and so every hidden card
        # SQLite would quietly open a write-protected file for reading, and fail at the first move. Trying to
        # open it would drop the locks of a server in this process.
        if not path.is_file() or not os.access(path, os.R_OK | os.W_OK):
            raise _unwritable(path, "permission is denied" if path.is_file() else "it is not a file")
        lock = sqlite3.connect(f"{path.resolve()}-lock", timeout=0, check_same_thread=False)
    except FileExistsError as error:
        raise _unwritable(path, f"{error.filename} is not a folder") from None
    except OSError as error:
        raise _unwritable(path, error.strerror or str(error)) from None
    except sqlite3.Error as error:
        raise _unwritable(path, str(error)) from None
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise _unwritable(path, str(error)) from None
        raise CannotServe(
            f"Another Bellyful server is using {path}. Stop it, or give this one its own file with --db."
        ) from None
    return lock


def connect(path: Path) -> sqlite3.Connection:
    """The database, brought up to the current format."""
    db = sqlite3.connect(path, timeout=1, check_same_thread=False)
    try:
        _prepare(db, path)
    except (sqlite3.Error, OSError, UnicodeError, CannotServe) as error:
        db.close()
        if isinstance(error, CannotServe):
            raise
        if isinstance(error, sqlite3.OperationalError | OSError):
            raise _unwritable(path, str(error)) from None
        raise _damaged(path, str(error)) from None
    return db


def reader(path: Path) -> sqlite3.Connection:
    """Read-only, so that it neither makes a file nor checkpoints behind the back of the connection that writes."""
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, check_same_thread=False)


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    (objects,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if application != APPLICATION_ID and (application or version or objects):
        raise CannotServe(f"{path} is another program's database. Choose a different file with --db.")
    refuse_newer(path, version, FORMAT)
    if fault := integrity.fault(db):
        _mend(db, path, version, fault)

    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")
    migrate(db, version)


def refuse_newer(db: object, version: int, known: int) -> None:
    if version > known:
        raise CannotServe(
            f"{db} was written by a newer Bellyful (format {version}; this one reads up to {known}). "
            "Upgrade Bellyful, or choose a different database with --db."
        )


def migrate(db: sqlite3.Connection, old: int, new: int | None = None) -> None:
    for number, script in enumerate(MIGRATIONS[old:new], start=old + 1):
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
        db.executescript(f"BEGIN; {script} {stamp} COMMIT;")


def _mend(db: sqlite3.Connection, path: Path, version: int, fault: str) -> None:
    """Nothing is changed until there is a sound replacement and a copy, and then in one transaction."""
    with closing(sqlite3.connect("")) as fresh:  # a private file, which SQLite deletes
        (page_size,) = db.execute("PRAGMA page_size").fetchone()
        fresh.execute(f"PRAGMA page_size = {page_size}")
        migrate(fresh, 0, version)
        whole = mending.rebuild(path, fresh)
        if not whole:  # whether to do without the rest is for a person to decide
            (tables,) = fresh.execute("SELECT count(*) FROM tables").fetchone()
            raise _damaged(path, fault, mending.keep_beside(path, "saved", fresh) if tables else None)
        kept = mending.keep_beside(path, "damaged", db)
        mending.overwrite(db, fresh)
    logger.warning(
        f"{path} was damaged ({fault}), and has been rebuilt from its rows. The damage may have cost a table or "
        f"its latest moves. The file as it was is kept as {kept}: delete that once all is well."
    )


def _unwritable(path: Path, cause: str) -> CannotServe:
    return CannotServe(f"Cannot store tables in {path}: {cause}. Choose a file that you can write with --db.")


def _damaged(path: Path, cause: str, saved: Path | None = None) -> CannotServe:
    rest = f" Or carry on with the tables that could still be read: --db {saved}" if saved else ""
    return CannotServe(
        f"{path} is damaged, or is not a database: {cause}. It has been left as it is. "
        f"Start again with --db and a backup, or a new file to begin afresh.{rest}"
    )
