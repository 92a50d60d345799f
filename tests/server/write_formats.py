"""Write samples of the current database and record formats, when one gets a new version.

    python -m tests.server.write_formats

Samples that exist are never rewritten: they stand for the files that users already have.
"""

import json
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from bellyful.engine.records.writing import FORMAT as RECORD_FORMAT
from bellyful.server.storage import backup, database
from bellyful.server.storage.location import locate
from bellyful.server.storage.postgres import schema
from scripts.postgres import Postgres

from .room import Room

FORMATS = Path(__file__).parent / "formats"


def what_it_holds(players):
    state = players.state(0)
    return {
        "code": players.code,
        "token": players.tokens[0],
        "status": state["status"],
        "names": [seat["name"] for seat in state["seats"]],
        "events": len(state["log"]),
        "last_ask": state["last_ask"],
        "cards": [card["name"] for zone in state["view"]["zones"] for card in zone["cards"]],
    }


def what_the_class_holds(lesson):
    screen = lesson.screen()
    return {
        "code": lesson.code,
        "teacher": lesson.teacher,
        "tokens": lesson.tokens,
        "pupils": [[pupil["name"], pupil["table"]] for pupil in screen["pupils"]],
        "places": [lesson.place(name) for name in lesson.tokens],
    }


def write(room):
    playing, ended = room.table("human", "heuristic"), room.table("human", "random", variants=["epidemic"])
    for _ in range(5):
        playing.move(0), ended.move(0)
    ended.referee.control("end")
    held = [what_it_holds(playing), what_it_holds(ended)]
    lesson = room.lesson(3, table_size=2)
    lesson.table(1).past_the_opening()
    lesson.order("pause")
    held = {"tables": held, "class": what_the_class_holds(lesson)}
    if not (record := FORMATS / f"record-{RECORD_FORMAT}.json").exists():
        record.write_text(json.dumps(ended.record()) + "\n")
    room.tables.close()
    if not (db := FORMATS / f"tables-{database.FORMAT}.db").exists():
        with closing(sqlite3.connect(room.db)) as source:
            source.execute("VACUUM INTO ?", (str(db),))
        db.with_suffix(".json").write_text(json.dumps(held, indent=1) + "\n")


def write_postgres():
    """The SQLite sample, moved there and dumped."""
    if (sample := FORMATS / f"postgres-{schema.FORMAT}.sql").exists():
        return
    db = FORMATS / f"tables-{database.FORMAT}.db"
    with Postgres() as cluster:
        backup.back_up(db, locate(url := cluster.new_database()))
        command = [cluster.programs / "pg_dump", "--no-owner", "--inserts", "--schema=bellyful", url]
        lines = subprocess.check_output(command, text=True).splitlines()
    sample.write_text("".join(f"{line}\n" for line in lines if line and not line.startswith(("--", "\\"))))
    sample.with_suffix(".json").write_text(db.with_suffix(".json").read_text())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        room = Room(Path(folder) / "tables.db")
        with closing(room):
            write(room)
    write_postgres()
