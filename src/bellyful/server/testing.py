"""Servers for tests and benchmarks: on loopback, on a free port, and with a known deal if asked."""

import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from bellyful.service.settings import Settings

if TYPE_CHECKING:
    from bellyful.server.running import Server


@contextmanager
def serving(
    db: Path | str, seed: int | None = None, page: Path | None = None, **settings: Any
) -> Iterator["Server"]:
    """A server on a thread of this process, with unpaced bots. Its `url` is ready for requests."""
    from bellyful.server.running import Server

    settings = {"seed": seed, "paced": False, "jobs_give_way": False, **settings}
    server = Server("127.0.0.1", 0, db, Settings(**settings), page)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()


class ServerProcess:
    """A server in a process of its own, which can be killed and started again on the same port."""

    def __init__(self, db: Path | str, seed: int | None = None) -> None:
        self.db = db
        self.seed = seed
        self.port = 0
        self.process: subprocess.Popen[str] | None = None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> None:
        seed = "" if self.seed is None else str(self.seed)
        command = [sys.executable, "-m", __name__, str(self.db), str(self.port), seed]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout is not None
        port = self.process.stdout.readline()
        if not port:
            self.kill()
            raise RuntimeError("The server did not start: see its error output.")
        self.port = int(port)

    def kill(self) -> None:
        """End it with no chance to tidy up."""
        if self.process is not None:
            self.process.kill()
            self.process.communicate()
            self.process = None

    def __enter__(self) -> Self:
        if self.process is None:
            self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


def run_server(db: Path | str, port: int, seed: int | None, announce: Callable[[int], object]) -> None:
    """The body of a server's process. It announces its port once requests can be sent."""
    from bellyful.server.running import Server

    server = Server("127.0.0.1", port, db, Settings(seed=seed, paced=False))
    announce(server.port)
    server.run()


if __name__ == "__main__":
    _, _db, _port, _seed = sys.argv
    run_server(_db, int(_port), int(_seed) if _seed else None, lambda port: print(port, flush=True))
