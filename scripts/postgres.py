"""A throwaway PostgreSQL for tests and benchmarks. Outside CI its tests are skipped if none is installed."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

from scripts.chromium import apt_install

MISSING = (
    "The tests on PostgreSQL are skipped: they need its `initdb` and `postgres`, which are not installed."
)
PASSWORD = "open-sesame"
SETTINGS = "listen_addresses = '127.0.0.1'\nunix_socket_directories = ''\nlc_messages = 'C'\n"
QUICK = "fsync = off\nshared_buffers = 16MB\n"  # what is written still outlives a killed database


def find() -> Path | None:
    """The folder of its programs, which Debian keeps off PATH."""
    on_path = [Path(found).resolve()] if (found := shutil.which("initdb")) else []
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    return next((each.parent for each in [*on_path, *installed] if each.with_name("postgres").exists()), None)


def is_required() -> bool:
    return bool(os.environ.get("CI") or os.environ.get("BELLYFUL_REQUIRE_POSTGRES"))


def _memory() -> str | None:
    """A database is 300 files, which some disks take a second to delete."""
    place = "/dev/shm"
    return place if os.access(place, os.W_OK) and shutil.disk_usage(place).free > 2**30 else None


class Postgres:
    """A cluster in a folder of its own, on a free port of loopback. It can be killed and started again."""

    def __init__(self, settings: str = QUICK) -> None:
        programs = find()
        assert programs is not None, MISSING
        self.programs = programs
        self.folder = Path(
            tempfile.mkdtemp(prefix="bellyful-postgres-", dir=_memory() if QUICK in settings else None)
        )
        self.process: subprocess.Popen[bytes] | None = None
        self._numbers = itertools.count(1)
        self._as: dict[str, Any] = {"cwd": self.folder}
        if os.geteuid() == 0:  # as whom it refuses to run
            shutil.chown(self.folder, "nobody")
            self._as |= {"user": "nobody", "group": 65534, "extra_groups": []}
        (self.folder / "password").write_text(PASSWORD, encoding="ascii")
        (self.folder / "password").chmod(0o644)
        options = "-D data -U bellyful -A md5 --pwfile password -E UTF8 --locale C --no-sync".split()
        subprocess.run([programs / "initdb", *options], check=True, stdout=subprocess.DEVNULL, **self._as)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port: int = free.getsockname()[1]
        with (self.folder / "data" / "postgresql.conf").open("a", encoding="ascii") as file:
            file.write(f"{SETTINGS}port = {self.port}\n{settings}")

    def url(self, database: str = "postgres") -> str:
        return f"postgresql://bellyful:{PASSWORD}@127.0.0.1:{self.port}/{database}?sslmode=disable"

    def new_database(self) -> str:
        """The address of an empty one."""
        name = f"test_{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name}")
        return self.url(name)

    def drop_database(self, url: str) -> None:
        self.sql(f"DROP DATABASE {urlsplit(url).path[1:]} (FORCE)")

    def sql(self, query: str, url: str | None = None) -> list[tuple[Any, ...]]:
        from bellyful.server.storage.location import locate
        from bellyful.server.storage.postgres.connections import visit

        return [tuple(row) for row in visit(locate(url or self.url()), lambda db: db.fetch(query))]

    def start(self) -> None:
        stamp, log = self.folder / "data" / "postmaster.pid", self.folder / "log"
        with log.open("ab") as output:
            command = [self.programs / "postgres", "-D", "data"]
            self.process = subprocess.Popen(command, stdout=output, stderr=output, **self._as)
        while not (stamp.exists() and "\nready" in stamp.read_text(encoding="utf-8")):
            assert self.process.poll() is None, (
                f"PostgreSQL did not start:\n{log.read_text(encoding='utf-8')}"
            )
            time.sleep(0.01)

    def kill(self) -> None:
        """End all of its processes with no chance to tidy up, so that the next start is a crash recovery."""
        if self.process is not None:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()
            self.process = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        shutil.rmtree(self.folder)


if __name__ == "__main__":
    if not (find() or (apt_install("postgresql") and find())):
        print(MISSING)
        sys.exit(is_required())
