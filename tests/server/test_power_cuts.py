"""Nobody hears of a move until SQLite has synced it. disk.c stands between a real server and its disk."""

import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path

import pytest

from bellyful.server.testing import ServerProcess
from bellyful.service.tables.saved import SavedTable
from scripts.compiler import c_compiler

from .clients import PATIENCE, Api
from .room import Store

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not c_compiler(), reason="needs Linux and a C compiler"
)


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("machine")
    (disk := folder / "disk").mkdir()
    source, library = Path(__file__).with_name("disk.c"), folder / "disk.so"
    subprocess.run([c_compiler(), "-shared", "-fPIC", "-o", library, source], check=True)
    server = ServerProcess(folder / "tables.db", seed=1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LD_PRELOAD", str(library))
        patch.setenv("DISK", str(disk))
        server.start()
    with server, Api(server.url) as api:
        yield api, disk


def moves_after_a_power_cut(disk, tables, folder):
    left = shutil.copytree(disk, folder / str(len(list(folder.iterdir()))))
    with closing(Store(left / "tables.db")) as store:
        return [len(SavedTable.from_json(store.data(table.code)).moves) for table in tables]


def test_no_move_is_acknowledged_or_pushed_until_it_is_synced(machine, tmp_path):
    api, disk = machine
    bystander, *tables = (api.table() for _ in range(5))
    before = moves_after_a_power_cut(disk, tables, tmp_path)
    seat = tables[0].state()["view"]["waiting"][0]
    with tables[0].socket(seat) as watcher, ThreadPoolExecutor(len(tables)) as threads:
        watcher.drain()
        (disk / "hold").touch()
        try:
            moving = [threads.submit(tables[0].move, seat)]
            deadline = time.monotonic() + PATIENCE
            while not (disk / "held").exists():
                assert not moving[0].done() and time.monotonic() < deadline
            moving += [threads.submit(table.move) for table in tables[1:]]
            assert bystander.state()["status"] == "playing"  # so the loop is not what waits
            assert not wait(moving, 0.2).done
            with pytest.raises(TimeoutError):
                watcher.connection.recv(0)
            assert moves_after_a_power_cut(disk, tables, tmp_path) == before
        finally:
            (disk / "hold").unlink()
        for each in moving:
            each.result()
        assert watcher.connection.recv(5)
    assert moves_after_a_power_cut(disk, tables, tmp_path) == [count + 1 for count in before]


def test_a_move_whose_sync_fails_is_refused_and_can_be_made_again(machine, tmp_path):
    api, disk = machine
    table = api.table()
    (before,), view = moves_after_a_power_cut(disk, [table], tmp_path), table.state()["view"]
    move = table.first_option(seat := view["waiting"][0])
    (disk / "fail").touch()
    try:
        assert "Check whether that went through" in table.post("moves", seat, move, status=503)["error"]
        assert table.state()["view"] == view
    finally:
        (disk / "fail").unlink()
    table.post("moves", seat, move)
    assert moves_after_a_power_cut(disk, [table], tmp_path) == [before + 1]
