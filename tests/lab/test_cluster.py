"""A real Dask scheduler and two workers, each its own process, on loopback."""

import io
import json
import socket
import subprocess
import sys
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

import bellyful
from bellyful import extras
from bellyful.lab import runner, workers
from bellyful.lab.balance import NamedPack, Request, plan
from bellyful.lab.recording import Recording
from bellyful.lab.saving import Spool
from bellyful.lab.series import Series
from bellyful.lab.simulation import Simulation
from bellyful.lab.tournament import Tournament

PATIENCE = 180


@pytest.fixture
def cluster(tmp_path):
    from distributed import Client

    processes = []

    def start(*arguments):
        local = ["--host=127.0.0.1", "--protocol=tcp", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
        command = [
            sys.executable,
            "-m",
            "dask",
            *arguments,
            *local,
            f"--scheduler-file={tmp_path / 'scheduler.json'}",
        ]
        with (tmp_path / f"{len(processes)}.log").open("w") as log:
            processes.append(subprocess.Popen(command, cwd=tmp_path, stdout=log, stderr=log))
        return processes[-1]

    try:
        scheduler = start("scheduler", "--port=0")
        pair = [
            start("worker", "--nthreads=1", "--no-nanny", f"--local-directory={tmp_path}") for _ in range(2)
        ]
        address = written_address(tmp_path / "scheduler.json")
        with Client(address, timeout=PATIENCE, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=PATIENCE)
        yield SimpleNamespace(address=address, scheduler=scheduler, workers=pair)
    finally:
        for process in processes:
            process.kill()
            process.wait()


def written_address(file):
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return json.loads(file.read_text())["address"]
        except (OSError, ValueError):
            assert time.monotonic() < deadline, "the scheduler did not start"
            time.sleep(0.1)


def killing(process, after):
    """A progress callback. It notes how many games were done when it killed the process."""

    def progress(done):
        if done >= after and process.poll() is None:
            process.kill()
            process.wait()
            progress.at = done

    return progress


def saved(series, where, folder):
    with closing(Spool(series, folder)) as spool, io.BytesIO() as output:
        spool.write(runner.run(Recording(series), 20, where, keep=spool.add), output)
        return output.getvalue()


@pytest.mark.soak
def test_a_cluster_gives_the_local_result_whatever_dies(cluster, tmp_path):
    pack = bellyful.load("gutsy").pack_data()
    pack["settings"]["hand_size"] = 5
    series = Series.of(bellyful.load("gutsy", pack=pack), ["heuristic", "random"], seed=7)
    edited = pack | {"cards": pack["cards"][1:]}
    packs = [NamedPack("before", pack), NamedPack("after", edited)]
    simulation = Simulation(series)
    study = plan(Request("gutsy", packs, [2, 3], bots=series.bots, ladder=["random", "heuristic"])).survey

    def local(experiment, games):
        with workers.open_workers(1, None) as here:
            return runner.run(experiment, games, here).tally

    with workers.open_workers(None, cluster.address) as there:
        assert runner.run(study, 4, there).tally == local(study, 4)

        event = Tournament.of(series.game, {("heuristic", "random"): 12, ("search:2", "random"): 2}, 0)
        far, near = runner.run(event, 14, there, step=2).tally, event.play(range(14))
        assert len(far.sampled()) == 2 and all(far.sample(*key) == near.sample(*key) for key in far.sampled())
        with workers.open_workers(1, None) as here:
            assert saved(series, there, tmp_path) == saved(series, here, tmp_path)

        kill_a_worker = killing(cluster.workers[0], after=20)
        whole = runner.run(simulation, 300, there, kill_a_worker)
        assert 20 <= kill_a_worker.at < 150
        assert (whole.games, whole.stopped, whole.tally) == (300, None, local(simulation, 300))

        part = runner.run(simulation, 10**9, there, killing(cluster.scheduler, after=20))
    assert part.stopped == "the connection to the cluster was lost"
    assert part.games >= 20 and part.tally == local(simulation, part.games)


def test_no_scheduler_gets_a_message(monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        port = taken.getsockname()[1]
        for address in (f"tcp://127.0.0.1:{port}", f"pigeon://127.0.0.1:{port}", "127.0.0.1:port"):
            with pytest.raises(bellyful.BellyfulError, match="No Dask scheduler answers"):
                workers.open_workers(None, address).__enter__()


@pytest.mark.parametrize(
    ("origin", "command"),
    [
        (
            {"url": "file:///my%20games", "dir_info": {"editable": True}},
            'pip install -e "/my games[cluster]"',
        ),
        ({"url": "file:///games", "dir_info": {}}, 'pip install "bellyful[cluster] @ file:///games"'),
        (
            {"url": "https://example.org/bellyful.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            'pip install "bellyful[cluster] @ git+https://example.org/bellyful.git@abc"',
        ),
        ({}, 'pip install ".[cluster]"'),
    ],
)
def test_a_missing_extra_gives_the_command_that_installs_it(monkeypatch, origin, command):
    monkeypatch.setitem(sys.modules, "distributed", None)
    installed = SimpleNamespace(read_text=lambda name: json.dumps(origin))
    monkeypatch.setattr(extras.importlib.metadata, "distribution", lambda name: installed)
    with pytest.raises(bellyful.BellyfulError) as error:
        workers.open_workers(None, "unused").__enter__()
    assert command in str(error.value)
