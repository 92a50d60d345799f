"""The write-ahead log: getting it onto the disk, and emptying it.

Only the connection that writes may checkpoint. In SQLite 3.7.0 to 3.51.2, a checkpoint on another one that
overlaps a commit can leave later pages out of the database.
"""

import sqlite3

# A commit waits for the disk, and until then no other connection can read what it wrote.
SYNCHRONOUS = "FULL"
# The commit that brings the log to this many pages copies them into the database, while other writes wait.
CHECKPOINT_PAGES = 500
BUSY_MILLISECONDS = 20  # for another program's write, which every table waits for too


def set_up(db: sqlite3.Connection) -> None:
    db.execute(
        "SELECT 1 FROM packs LIMIT 0"
    )  # a new log cannot be checkpointed until something has opened it
    db.execute(f"PRAGMA synchronous = {SYNCHRONOUS}")
    db.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync leaves it in the drive's cache
    db.execute("PRAGMA cache_spill = OFF")  # so that only a commit writes to the log
    db.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
    db.execute(f"PRAGMA busy_timeout = {BUSY_MILLISECONDS}")


def empty(db: sqlite3.Connection) -> bool:
    """Move it all into the database and cut it to nothing. False, at once, if a reader still needs it."""
    db.execute("PRAGMA busy_timeout = 0")
    try:
        busy, _, _ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        db.execute(f"PRAGMA busy_timeout = {BUSY_MILLISECONDS}")
    return not busy
