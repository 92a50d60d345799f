"""A busy server does no full collection for hours, so a table must be freed without one."""

import gc
import time
import weakref

import pytest

from bellyful.server.testing import serving
from bellyful.service.errors import NotFound
from bellyful.service.tables.referee import Referee

from .clients import PATIENCE, Api
from .long_games import while_opening


@pytest.fixture
def referees(monkeypatch):
    """Those that are made from now on and have not been freed. Nothing is collected meanwhile."""
    alive, make = weakref.WeakSet(), Referee.__init__

    def noting(self, *details):
        make(self, *details)
        alive.add(self)

    monkeypatch.setattr(Referee, "__init__", noting)
    monkeypatch.setattr("bellyful.server.collecting.Collector.tick", lambda *_: None)
    gc.disable()
    yield alive
    gc.enable()


def test_a_socket_that_has_closed_does_not_hold_its_table(tmp_path, referees):
    with serving(tmp_path / "tables.db") as server, Api(server.url) as api:
        table = api.table()
        (watched,) = map(weakref.ref, referees)
        with table.socket(0) as socket:
            socket.next()
        api.table()  # the server's clock holds the last table that it ticked
        api.call("DELETE", table.path, token=table.host)
        deadline = time.monotonic() + PATIENCE
        while watched() is not None and time.monotonic() < deadline:
            time.sleep(0.05)
        assert watched() is None


def test_opening_a_socket_leaves_no_cycle(tmp_path, referees):
    parsing = pytest.importorskip("bellyful.server.parsing")
    with serving(tmp_path / "tables.db") as server, Api(server.url) as api:
        with api.table().socket(0) as socket:
            socket.next()
            ours = [
                each
                for each in gc.get_objects()
                if type(each) is parsing.FastHttp and each.server == ("127.0.0.1", server.port)
            ]
        assert len(ours) == 1  # that of the requests


def test_a_table_that_is_deleted_while_it_is_opened_is_freed(room, referees):
    code = room.table().past_the_opening().code
    room.tables.close()

    async def refused():
        try:
            await while_opening(room, code, lambda: room.service.tables.delete(code))
        except NotFound:
            return True

    assert room.do(refused())
    assert not referees
