"""GET /api/health."""

import asyncio
import shutil
import socket
import sqlite3
import sys
from contextlib import closing
from unittest import mock

import pytest

from bellyful.server.testing import serving
from bellyful.server.web import health
from bellyful.service.settings import Limits

from .clients import PATIENCE, Api
from .room import Store

open_files_can_go = pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be removed")


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "tables.db")) as opened:
        assert opened.is_usable()
        yield opened


def test_it_answers_a_bare_probe_even_past_the_rate_limit(tmp_path):
    settings = {
        "limits": Limits(requests_per_second=0.001, request_burst=1),
        "public_url": "https://a.test/b",
    }
    with serving(tmp_path / "tables.db", **settings) as server, Api(server.url) as api:
        assert [api.get("/b/api/games").status_code for _ in range(2)] == [200, 429]
        assert api.call("GET", "/api/health") == {"status": "ok"}
        assert api.head("/b/api/health").headers["cache-control"] == "no-store"
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as probe:
            probe.sendall(b"GET /api/health HTTP/1.0\r\n\r\n")
            assert probe.recv(12) == b"HTTP/1.1 200"


def test_it_fails_for_as_long_as_a_move_would(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(health, "FRESH_SECONDS", 0)
    with serving(db := tmp_path / "tables.db") as server, Api(server.url) as api:
        table = api.table()
        seat = table.state()["view"]["waiting"][0]
        move = table.first_option(seat)
        with closing(sqlite3.connect(db)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert str(tmp_path) not in str(api.call("GET", "/api/health", status=503))
            assert "database is locked" in caplog.text
            table.post("moves", seat, move, status=503)
        api.call("GET", "/api/health")
        table.post("moves", seat, move)


@open_files_can_go
def test_a_database_that_is_deleted_or_replaced_is_not_usable(store):
    away = store.path.rename(store.path.with_name("away.db"))
    assert not store.is_usable()
    shutil.copy(away, store.path)
    assert not store.is_usable()
    away.replace(store.path)
    assert store.is_usable()


def test_a_database_that_is_overwritten_is_not_usable(store):
    store.path.write_bytes(b"?" * store.path.stat().st_size)
    assert not store.is_usable()


def test_a_database_that_cannot_grow_is_not_usable(store):
    resource = pytest.importorskip("resource")
    store._wipe()
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        usable = store.is_usable()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert not usable
    assert store.is_usable()


def test_the_database_is_tried_once_a_second_at_most():
    now, tries = [0.0], []
    store = mock.Mock(is_usable=mock.AsyncMock(side_effect=lambda: tries.append(now[0]) or True))
    asked = health.Health(store, lambda: now[0])
    for now[0] in (0.0, 0.5, 0.9, 1.0, 1.5):
        assert asyncio.run(asked.is_good())
    assert tries == [0.0, 1.0]
