"""The commands that take --db, given an address."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest import mock
from urllib.parse import quote

import pytest

from bellyful.server.storage import database, location
from bellyful.server.storage.postgres import copying
from bellyful.server.testing import serving
from scripts.postgres import PASSWORD
from tests.server.test_postgres import check_the_samples_tables
from tests.server.write_formats import FORMATS

from .test_classes_command import ask, listed, open_class, recover

SECRET = "hunter"


def sample(version):
    return Path(shutil.copy(FORMATS / f"tables-{version}.db", "."))


def rows(db):
    queries = [
        "SELECT code, owner, pack, touched, sheet FROM tables ORDER BY rowid",
        "SELECT code, touched, document FROM groups ORDER BY 1",
        "SELECT * FROM packs ORDER BY 1",
        "SELECT * FROM records ORDER BY 1",
    ]
    with closing(sqlite3.connect(db)) as connection:
        return [connection.execute(query).fetchall() for query in queries]


@pytest.mark.parametrize("version", range(1, database.FORMAT + 1))
def test_each_format_moves_there_and_is_backed_up_with_every_row_as_it_was(run, postgres_url, version):
    file = (db := sample(version)).read_bytes()
    there = run("backup", "--db", db, "-o", postgres_url)
    assert (there.status, there.err, db.read_bytes()) == (0, "", file)
    again = run("backup", "--db", db, "-o", postgres_url)
    assert again.status == 2 and "already has tables" in again.err
    for replacing in (False, True):
        back = run("backup", f"--db={postgres_url}", "-o", "back.db")
        assert back.status == 0 and ("in place of" in back.out) == replacing
    assert rows("back.db") == rows(db) and all(rows(db))
    assert PASSWORD not in there.out + again.err + back.out
    for each in (postgres_url, "back.db"):
        check_the_samples_tables(each, f"tables-{version}")


def test_a_backup_is_of_one_moment(run, shared_postgres, postgres_url, monkeypatch):
    class Interrupted(dict):
        def items(self):
            for each in super().items():
                yield each
                shared_postgres.sql("DELETE FROM tables", postgres_url)

    run("backup", "--db", db := sample(2), "-o", postgres_url)
    monkeypatch.setattr(copying, "_COLUMNS", Interrupted(copying._COLUMNS))
    assert run("backup", "--db", postgres_url, "-o", "back.db").status == 0
    assert rows("back.db") == rows(db)


def test_what_cannot_be_copied_leaves_nothing_behind(run, postgres_url):
    with closing(sqlite3.connect(db := sample(2), isolation_level=None)) as connection:
        connection.execute("UPDATE tables SET touched = 'damaged'")
        ran = run("backup", "--db", db, "-o", postgres_url)
        assert ran.status == 2 and "damaged" in ran.err
        connection.execute("PRAGMA user_version = 99")
        assert "newer Bellyful" in run("backup", "--db", db, "-o", postgres_url).err
    for command in (["backup", "-o", "back.db"], ["classes", "list"]):
        assert "is not a Bellyful database" in run(*command, "--db", postgres_url).err
    assert list(Path().iterdir()) == [db]


def test_classes_are_listed_recovered_and_deleted_while_a_server_runs(run, postgres_url):
    with serving("tables.db") as server:
        moved, old, _ = open_class(server)
    new = recover(run, moved, "tables.db")
    run("backup", "--db", "tables.db", "-o", postgres_url)
    with serving(postgres_url) as server:
        assert [ask(server, moved, token).status_code for token in (old, new)] == [401, 200]
        code, old, pupils = open_class(server, "gut-check", 1)
        assert sorted(listed(run, postgres_url)) == sorted(
            [[code, "1", "1", "gut-check"], [moved, "3", "2", "gutsy"]]
        )
        new = recover(run, code, postgres_url)
        assert [ask(server, code, token).status_code for token in (old, new, new)] == [401, 200, 200]
        assert (
            run("classes", "delete", code, "--db", postgres_url).out
            == f"Deleted class {code} and its 1 table.\n"
        )
        assert ask(server, code, pupils[0], "pupil").status_code == 404


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://bellyful:{secret}@{place}",
        "postgres://bellyful:{secret}%40%2F@{place}",
        "postgresql://bellyful@{place}?password={secret}",
        "postgresql://bellyful@{place}?p%61ssword={secret}&sslpassword={secret}",
        "postgresql://bellyful:{secret}@{place}?sslmode=wrong",
        "postgresql://bellyful:{secret}@{place}?sslmode=verify-ca&sslrootcert=missing",
        "postgresql://bellyful:{secret}@{place}?port=x&target_session_attrs=x",
        "postgresql://bellyful:{secret}/{secret}@{place}",
        "postgresql://bellyful:12/{secret}@{place}",
        "postgresql://bellyful:a@{secret}@{place}",
        "postgresql://bellyful:{secret}#{secret}?{secret}@{place}",
        "postgresql://bellyful:[{secret}@{place}",
        "postgresql://bellyful%3A{secret}@{place}",
        "postgresql://bellyful:{secret}",
        "postgresql://bellyful@{place}?password=a&{secret}=b",
        "postgresql://bellyful@{place}?password=a&{secret}",
        "postgresql://bellyful@{place}&password={secret}",
        "postgresql://bellyful@{place}?user=a;password={secret}",
        "postgresql:/bellyful:{secret}@{place}",
        "postgresql//bellyful:{secret}@{place}",
        "postgresql+asyncpg://bellyful:{secret}@{place}",
        "'postgress://bellyful:{secret}@{place}'",
        "bellyful:{secret}@{place}",
        "host=127.0.0.1 password={secret}",
    ],
)
def test_a_wrong_password_or_address_is_refused_without_showing_it(run, shared_postgres, caplog, address):
    address = address.format(secret=SECRET, place=f"127.0.0.1:{shared_postgres.port}/postgres")
    for command in (["serve", "--port", "0"], ["backup", "-o", "back.db"], ["classes", "list"]):
        ran = run(*command, "--db", address)
        assert ran.status == 2 and ran.err.startswith("Error: ")
        assert SECRET not in ran.out + ran.err + caplog.text
    assert not list(Path().iterdir())


@pytest.mark.parametrize("command", [["serve"], ["serve", "--url"], ["classes", "delete"], ["site", "-o"]])
def test_an_address_in_the_wrong_place_is_not_shown(run, command):
    ran = run(*command, f"postgresql://bellyful:{SECRET}@127.0.0.1/bellyful")
    assert (ran.status, ran.err) == (2, "Error: A database's address goes after --db.\n")


def test_a_password_may_be_encoded_or_kept_out_of_the_address(
    run, shared_postgres, postgres_url, monkeypatch
):
    password, role = "p@ss/wo+rd%?#&", postgres_url.rpartition("/")[2].partition("?")[0]
    shared_postgres.sql(f"CREATE ROLE {role} LOGIN PASSWORD '{password}'")
    bare, encoded = postgres_url.replace(f"bellyful:{PASSWORD}", role), quote(password, safe="")

    def gets_in(address):
        assert encoded not in repr(location.locate(address))
        return "is not a Bellyful database" in run("classes", "list", "--db", address).err

    monkeypatch.setenv("PGPASSFILE", "pgpass")
    assert not gets_in(bare)
    assert gets_in(bare.replace("@", f":{encoded}@")) and gets_in(f"{bare}&password={encoded}")
    Path("pgpass").touch(0o600)
    Path("pgpass").write_text(f"*:*:*:*:{password}")
    assert gets_in(bare)
    Path("pgpass").unlink()
    monkeypatch.setenv("PGPASSWORD", password)
    assert gets_in(bare)


def test_the_server_says_where_tables_are_kept_without_the_password(run, postgres_url, monkeypatch):
    monkeypatch.setattr("uvicorn.Server.serve", mock.AsyncMock())
    monkeypatch.setattr("bellyful.server.collecting.take_over", mock.Mock())
    ran = run("serve", "--port", "0", "--no-browser", "--db", postgres_url)
    shown = postgres_url.replace(f":{PASSWORD}", "").partition("?")[0]
    assert (ran.status, ran.err) == (0, "") and f"Tables are kept in {shown}\n" in ran.out


def test_a_missing_extra_is_named_with_its_command(run, monkeypatch):
    monkeypatch.setattr(location, "find_spec", lambda _: None)
    ran = run("serve", "--port", "0", "--db", "postgresql:///bellyful")
    assert ran.status == 2 and "pip install" in ran.err and "[postgres]" in ran.err
