"""A bit that has flipped in something stored."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest
from pydantic_core import to_json

from bellyful.service.blobs import digest, text
from bellyful.service.encoding import expanded_length
from bellyful.service.errors import Broken
from bellyful.service.tables.saved import SavedTable
from bellyful.stepwise import finish

from .room import Store
from .write_formats import FORMATS

PACK = {"zebra": 1, "apple": [0.1, 1e22, 1.0, -0.0, 10**30], "é": "\u2028🍔"}
RECORD = {"pack": PACK, "moves": [[0, 1]]}


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "tables.db")) as store:
        yield store


def add(store, code, record=None):
    store.add(SavedTable(code, "gutsy", [], digest(PACK), "1", "host", []), PACK, record)


def flips(store, table, column, step=1):
    """Flip each bit of the first row's blob in turn, and at last the bit that says that it is a blob."""
    update = f"UPDATE {table} SET {column} = CAST(? AS {{}}) WHERE rowid = 1"
    with closing(sqlite3.connect(store.path, isolation_level=None)) as db:
        db.execute("PRAGMA synchronous = OFF")
        (sound,) = db.execute(f"SELECT {column} FROM {table} WHERE rowid = 1").fetchone()
        for bit in range(0, 8 * len(sound), step):
            db.execute(update.format("BLOB"), ((int.from_bytes(sound) ^ 1 << bit).to_bytes(len(sound)),))
            yield
        db.execute(update.format("TEXT"), (sound,))
        yield


def damage(store, statement):
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute(statement)


def test_a_damaged_pack_reads_as_none_until_it_is_kept_again(store):
    add(store, "AAAAAA")
    read = []
    for _ in flips(store, "packs", "pack"):
        read.append(store.pack(digest(PACK)))
        store.keep_pack(PACK)
        assert store.pack(digest(PACK)) == PACK
    assert None in read
    assert all(pack in (None, PACK) for pack in read)  # a few bits of a compressed stream mean nothing


def test_a_sound_pack_under_the_wrong_digest_is_not_believed(store):
    add(store, "AAAAAA", {"pack": {"other": 1}})
    store.keep_pack({"other": 1})
    damage(store, "UPDATE packs SET pack = (SELECT pack FROM packs WHERE rowid = 2)")
    assert store.pack(digest(PACK)) is None


def test_a_new_table_with_the_same_pack_mends_it(store):
    add(store, "AAAAAA")
    damage(store, "UPDATE packs SET pack = x'00'")
    add(store, "BBBBBB")
    assert store.pack(digest(PACK)) == PACK


def test_a_pack_is_mended_from_any_sound_record_for_good(store):
    add(store, "AAAAAA", RECORD)
    add(store, "BBBBBB", RECORD)
    damage(store, "UPDATE records SET record = x'00' WHERE code = 'AAAAAA'")
    for _ in flips(store, "packs", "pack"):
        assert store.pack(digest(PACK)) == PACK
    damage(store, "DELETE FROM packs")
    assert store.pack(digest(PACK)) == PACK
    damage(store, "DELETE FROM records")
    assert store.pack(digest(PACK)) == PACK


def test_a_damaged_class_is_refused_by_name(room):
    lesson, refusals = room.lesson(0, start=False), set()
    roll = lesson.classroom.roll
    for _ in flips(room.store, "groups", "document"):
        room.classes.live.clear()
        try:
            assert lesson.classroom.roll == roll
        except Broken as refusal:
            refusals.add(str(refusal))
    assert refusals == {f"Class {lesson.code} is damaged in the server's database and cannot be opened."}


def test_a_damaged_record_is_never_taken_for_a_sound_one(store):
    add(store, "AAAAAA", RECORD)
    blobs = [store.record("AAAAAA") for _ in flips(store, "records", "record")]
    assert {text(blob) for blob in blobs} == {None, to_json(RECORD)}
    assert all((finish(expanded_length(blob)) is None) == (text(blob) is None) for blob in blobs)


def test_a_damaged_table_opens_or_is_refused_and_harms_no_other_table(room):
    damaged, sound = room.table().past_the_opening(), room.table()
    damage(room.store, "DELETE FROM records")  # which would stand in for almost any
    tried = opened = 0
    for _ in flips(room.store, "tables", "sheet", step=101):
        room.open()
        tried += 1
        with suppress(Broken):
            opened += bool(damaged.state())
    assert 0 < opened < tried
    assert sound.state()["status"] == "playing"


def test_the_packs_of_a_released_database_have_their_digests(tmp_path):
    with closing(Store(Path(shutil.copy(FORMATS / "tables-1.db", tmp_path)))) as store:
        damage(store, "DELETE FROM records")
        with closing(sqlite3.connect(store.path)) as db:
            digests = [each for (each,) in db.execute("SELECT digest FROM packs")]
        assert digests
        assert [digest(store.pack(each)) for each in digests] == digests
