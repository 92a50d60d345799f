"""Measuring and printing a draft through a real server, with real processes."""

import io
import json
import os
import re
import secrets
import signal
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

import pypdfium2
import pytest

import bellyful
from bellyful.packs.limits import MEGABYTE
from bellyful.printing.options import KINDS
from bellyful.printing.pages import PAPERS
from bellyful.server.jobs.commands import JOB_COMMANDS
from bellyful.server.testing import ServerProcess, serving
from bellyful.service.settings import Limits
from tests.browser.nginx import Nginx

from .clients import PATIENCE, Api
from .cluster import Cluster

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="looks for processes in /proc")
LONG = {"effort": "thorough"}
HOSTILE = "<script>alert(1)</script>"


def draft():
    """With more copies of one card, and another's name changed."""
    pack = bellyful.load("gutsy").pack_data()
    pack["cards"][0]["copies"] += 3
    pack["cards"][1]["name"] = HOSTILE
    return pack


class Followed:
    def __init__(self, reply, token):
        self.token, self.headers = token, reply.headers
        self._pieces, self.unread = reply.iter_bytes(), b""
        self.heard = []

    def next(self):
        while b"\n" not in self.unread:
            self.unread += next(self._pieces)
        line, _, self.unread = self.unread.partition(b"\n")
        self.heard.append(json.loads(line))
        return self.heard[-1]

    def playing(self):
        while not (done := self.next()["progress"]["done"]):
            pass
        return done

    def ending(self):
        while (news := self.next())["status"] in ("waiting", "running"):
            pass
        self.file = self.rest()
        return news

    def rest(self):
        return self.unread + b"".join(self._pieces)


@contextmanager
def job(api, name, token=None, base="", **body):
    token = token or secrets.token_hex(16)
    body = {"game": "gutsy", "pack": draft(), "players": 2, **body}
    with api.stream(
        "POST", f"{base}/api/jobs/{name}", json=body, headers={"authorization": f"Bearer {token}"}
    ) as reply:
        assert reply.status_code == 200, reply.read()
        yield Followed(reply, token)


def finished(api, name, **body):
    with job(api, name, **body) as followed:
        return followed.ending(), followed.file


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """Where jobs keep their files. It is in each one's command line, so it tells this test's processes from others'."""
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


def processes(scratch):
    found = []
    for file in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            found += [int(file.parent.name)] * (f"{scratch}/bellyful-job-".encode() in file.read_bytes())
        except OSError:
            continue
    return found


def eventually(condition):
    due = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < due
        time.sleep(0.05)


@pytest.fixture
def host(tmp_path, scratch):
    @contextmanager
    def start(jobs_give_way=False, **limits):
        with (
            serving(tmp_path / "tables.db", limits=Limits(**limits), jobs_give_way=jobs_give_way) as server,
            Api(server.url) as api,
        ):
            yield api
        assert (processes(scratch), list(scratch.glob("bellyful-job-*"))) == ([], [])

    return start


def test_out_of_time_it_reports_what_it_has_with_edits_first_and_a_packs_text_as_text(host):
    with host(long_job_seconds=0, long_job_games=700) as api, job(api, "measure") as followed:
        done = followed.ending()
    result, report = done["result"], followed.file.decode()
    assert 0 < result["games"] < result["planned"] == 700
    edits = {each["name"]: each["status"] for each in result["answers"][:3]}
    assert (edits[draft()["cards"][0]["name"]], edits[HOSTILE]) == ("changed", "added")
    assert [each["kind"] for each in result["answers"][3:]] == ["turn-order", "length"] * 2
    assert done["file"] == {"name": "gutsy-balance.html", "bytes": len(followed.file)}
    assert "&lt;script&gt;alert(1)" in report and "<script" not in report
    assert followed.headers["content-type"] == "application/octet-stream"


def test_only_the_changed_cards_are_printed_as_a_zip_with_warnings(host):
    pack = bellyful.load("gutsy").pack_data()
    pack["cards"][0]["art"] = "no-such-picture"
    with host() as api:
        done, file = finished(api, "print", pack=pack, kind="cards", only_changed=True, backs=False)
    assert done["status"] == "done", done
    pictures = [name for name in zipfile.ZipFile(io.BytesIO(file)).namelist() if name.endswith(".png")]
    assert done["file"]["name"] == "gutsy-cards.zip"
    assert pictures and all("broad-spectrum" in name for name in pictures)
    assert "no-such-picture" in done["result"]["warnings"][0]


@pytest.mark.soak
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("game", bellyful.games())
def test_every_game_is_printed_in_every_way_within_the_usual_bounds(host, game, kind):
    with host() as api:
        pack = bellyful.load(game).pack_data()
        done, file = finished(api, "print", game=game, pack=pack, players=None, kind=kind, language="es")
    if done["file"]["name"].endswith(".pdf"):
        assert len(pypdfium2.PdfDocument(file)) > 1
    else:
        assert zipfile.ZipFile(io.BytesIO(file)).testzip() is None


@pytest.mark.soak
def test_with_nothing_changed_there_is_nothing_to_print_or_measure(host):
    own = bellyful.load("gutsy").pack_data()
    with host() as api:
        done, file = finished(api, "print", pack=own, only_changed=True)
        assert (done["file"], done["no_file"], file) == (None, None, b"") and done["result"]["notes"]
        assert "no edits" in finished(api, "measure", pack=own, question="edits")[0]["error"]


@on_linux
def test_only_its_starter_finds_a_job_again_or_cancels_it_which_ends_its_process(host, scratch):
    with host(long_jobs=1) as api:
        with job(api, "measure", **LONG) as first:
            done, [process] = first.playing(), processes(scratch)
        with job(api, "measure", first.token, **LONG) as again, job(api, "measure", **LONG) as other:
            assert again.next()["progress"]["done"] >= done
            assert other.next() == {"status": "waiting", "place": 1}
            api.call("DELETE", "/api/jobs", token=secrets.token_hex(16), status=404)
            api.call("DELETE", "/api/jobs", status=401)
            assert processes(scratch) == [process]
            api.call("DELETE", "/api/jobs", token=first.token)
            assert process not in processes(scratch)
            assert again.ending() == {"status": "cancelled"}
            assert other.next()["status"] == "running"


@on_linux
def test_a_job_has_the_lowest_priority_and_is_ended_once_its_page_has_gone(host, scratch):
    with host(jobs_give_way=True, long_job_alone_seconds=0.3) as api:
        with job(api, "measure", **LONG):
            eventually(
                lambda: [each for each in processes(scratch) if os.sched_getscheduler(each) == os.SCHED_IDLE]
            )
            [process] = processes(scratch)
            assert (os.getpriority(os.PRIO_PROCESS, process), os.getsid(process)) == (19, os.getsid(0))
        eventually(lambda: not processes(scratch))


@on_linux
def test_a_job_that_dies_says_so_and_play_goes_on(host, scratch, caplog):
    with host() as api, job(api, "measure", **LONG) as followed:
        eventually(lambda: processes(scratch))
        os.kill(*processes(scratch), signal.SIGKILL)
        assert "stopped on a fault" in followed.ending()["error"]
        api.table().move()
    assert "ended with code -9" in caplog.text


def test_a_job_that_overruns_is_ended(host):
    with host(long_job_seconds=0, long_job_closing_seconds=0) as api:
        assert "took longer" in finished(api, "print")[0]["error"]


@on_linux
def test_a_job_gets_only_so_much_memory(host):
    with host(long_job_memory=MEGABYTE) as api:
        done, file = finished(api, "print")
    assert "memory" in done["error"] and not file


@pytest.mark.soak
def test_a_file_can_be_only_so_large_and_findings_stand_without_their_report(host):
    with host(long_job_file_bytes=1000, long_job_games=2) as api:
        done, file = finished(api, "measure", question="length", compare=False)
        assert (done["file"], file, done["result"]["answers"][0]["kind"]) == (None, b"", "length")
        assert "would be larger" in done["no_file"]
        assert "would come to more" in finished(api, "print", only_changed=True)[0]["error"]


@pytest.fixture
def false_typst(tmp_path, monkeypatch):
    """What is written here is run by a job that prints."""
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), *sys.path]))
    return tmp_path / "typst.py"


@on_linux
def test_cancelling_ends_what_a_job_has_started_too(host, scratch, false_typst):
    sleeper = "[sys.executable, '-c', 'import time; time.sleep(60)', sys.argv[1]]"
    false_typst.write_text(f"import subprocess, sys; subprocess.run({sleeper})")
    with host() as api, job(api, "print") as followed:
        eventually(lambda: len(processes(scratch)) == 2)
        api.call("DELETE", "/api/jobs", token=followed.token)
        eventually(lambda: not processes(scratch))


def test_a_library_that_is_not_installed_yet_is_named(host, false_typst):
    false_typst.write_text("raise ModuleNotFoundError('No module named typst', name='typst')")
    with host() as api:
        assert "lacks typst" in finished(api, "print")[0]["error"]


def test_bad_input_is_refused_before_any_process_starts(host, scratch):
    crowded = draft()
    for card in crowded["cards"]:
        card["copies"] = 50 if card["type"] == "microbe" else card["copies"]
    with host() as api:
        for name, wrong, status, words in [
            ("measure", {"game": "chess"}, 404, "chess"),
            ("measure", {"players": 99}, 400, "not 99"),
            ("measure", {"variants": ["upside-down"]}, 400, "upside-down"),
            ("measure", {"effort": 10**9}, 400, "'effort'"),
            ("measure", {"bots": ["search:20000"]}, 400, "no field 'bots'"),
            ("measure", {"question": "edits", "compare": False}, 400, "comparing"),
            ("measure", {"pack": "pack.toml"}, 400, "'pack'"),
            ("measure", {"pack": crowded}, 413, "at most 1,000"),
            ("print", {"pack": {"cards": 3}}, 400, "cards"),
            ("print", {"pack": {"title": "x" * MEGABYTE}}, 413, "too big"),
            ("print", {"paper": "a0"}, 400, "'paper'"),
            ("print", {"language": "tlh"}, 400, "one of en"),
        ]:
            body = {"game": "gutsy", "pack": draft(), **wrong}
            assert words in api.call("POST", f"/api/jobs/{name}", body, "t" * 16, status)["error"]
        for token in (None, "short"):
            api.call("POST", "/api/jobs/print", {"game": "gutsy", "pack": draft()}, token, 401)
        assert not list(scratch.glob("bellyful-job-*"))


def test_the_choices_on_offer_are_those_that_printing_has():
    choices = JOB_COMMANDS["print"].parameters
    assert set(get_args(choices["kind"].annotation)) == set(KINDS)
    assert set(get_args(choices["paper"].annotation)) == set(PAPERS)


@contextmanager
def served(tmp_path, *options):
    command = [
        sys.executable,
        "-m",
        "bellyful",
        "serve",
        "--port",
        "0",
        "--db",
        tmp_path / "tables.db",
        *options,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            with Api(process.stdout.readline().split()[-1]) as api:
                yield process, api
        finally:
            process.kill()


@pytest.mark.soak
def test_an_operator_can_turn_them_off(tmp_path):
    with served(tmp_path, "--jobs", "0") as (_, api):
        assert api.call("GET", "/api/jobs") == {"on": False}
        api.call("POST", "/api/jobs/print", {"game": "gutsy", "pack": draft()}, "t" * 16, 403)


@on_linux
def test_a_server_stops_quietly_and_leaves_no_job_behind(tmp_path, scratch):
    with served(tmp_path, "--jobs", "1") as (process, api), job(api, "measure", **LONG) as running:
        with job(api, "print") as waiting:
            assert waiting.next()["status"] == "waiting"
            eventually(lambda: processes(scratch))
            loaded = Path(f"/proc/{process.pid}/maps").read_text()
            assert "pydantic_core" in loaded and not re.search("numpy|typst|vl_convert|pdfium", loaded)
            process.send_signal(signal.SIGINT)
            assert b"running" not in waiting.rest() and b"failed" not in running.rest()
        assert (process.wait(PATIENCE), process.stderr.read()) == (0, "")
    assert (processes(scratch), list(scratch.iterdir())) == ([], [])


@on_linux
@pytest.mark.soak
def test_a_job_ends_itself_if_its_server_is_killed(tmp_path, scratch):
    with ServerProcess(tmp_path / "tables.db") as server, Api(server.url) as api, job(api, "measure", **LONG):
        eventually(lambda: processes(scratch))
        server.kill()
    eventually(lambda: not processes(scratch) and not list(scratch.iterdir()))


@on_linux
def test_behind_nginx_and_under_a_path_news_comes_at_once_and_a_page_that_leaves_is_missed(tmp_path, scratch):
    proxy, limits = Nginx(tmp_path), Limits(long_job_alone_seconds=0.3)
    with (
        serving(tmp_path / "tables.db", public_url=f"{proxy.origin}/games", limits=limits) as server,
        proxy.running(server.port),
        proxy.client() as api,
    ):
        with job(api, "measure", base="/games", **LONG) as followed:
            # Held back, it would come with the dozens of lines that fill nginx's buffer.
            assert (followed.next()["status"], followed.unread.count(b"\n") < 20) == ("running", True)
            eventually(lambda: processes(scratch))
        eventually(lambda: not processes(scratch))


@on_linux
@pytest.mark.soak
def test_with_several_servers_a_job_needs_no_particular_one(shared_postgres, tmp_path, scratch):
    with Cluster(shared_postgres, tmp_path).running() as cluster, Api(cluster.url) as api:
        with job(api, "measure", **LONG) as first:
            eventually(lambda: processes(scratch))
            [left] = processes(scratch)
        # The balancer sends this reload to the other server.
        with job(api, "measure", first.token, **LONG):
            eventually(lambda: processes(scratch) and left not in processes(scratch))
            api.call("DELETE", "/api/jobs", token=first.token, status=404)
        eventually(lambda: not processes(scratch))
