"""Starting and stopping a server."""

import asyncio
import contextlib
import socket
import sys
import threading
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import uvicorn

from bellyful.server import address, collecting, windows
from bellyful.server.storage.location import Location
from bellyful.server.storage.opening import open_store
from bellyful.server.web.app import make_app
from bellyful.server.web.direct import SocketProtocol
from bellyful.service.settings import Settings

PING_SECONDS = 10.0  # a socket that has died without a word is dropped within twice this


class _Uvicorn(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """It waits for the replies that are under way, and a long job's would take minutes."""
        app: Any = self.config.app
        await app.state.site.long_jobs.close()
        await super().shutdown(sockets)


class Server:
    """A server that has its port and its database, or raises CannotServe. Connections wait until `run`."""

    def __init__(
        self,
        host: str,
        port: int,
        db: Location | str,
        settings: Settings,
        page: Path | None = None,
        ping_seconds: float = PING_SECONDS,
    ) -> None:
        self._listener = address.listen(host, port)
        try:
            self._store = open_store(db)
        except BaseException:
            self._listener.close()
            raise
        bound, self.port = self._listener.getsockname()[:2]
        self.url = address.url("127.0.0.1" if bound in ("0.0.0.0", "::") else bound, self.port)
        self.local_only = address.is_local(bound) and bound not in ("0.0.0.0", "::")
        self.room_addresses = address.room_addresses(bound)
        settings = replace(settings, room_address=next(iter(self.room_addresses), settings.room_address))
        _allow_open_files(settings.limits.sockets * 2)
        self.app = make_app(self._store, settings, page)
        config = uvicorn.Config(
            self.app,
            log_config=None,
            access_log=False,
            server_header=False,
            lifespan="on",
            http="bellyful.server.parsing:FastHttp" if find_spec("httptools") else "h11",
            ws=SocketProtocol,
            ws_max_size=settings.limits.message_bytes,
            ws_ping_interval=ping_seconds,
            ws_ping_timeout=ping_seconds,
            ws_per_message_deflate=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        self._uvicorn = _Uvicorn(config)

    def run(self) -> None:
        """Serve until `stop`, Ctrl+C or SIGTERM."""
        if threading.current_thread() is threading.main_thread():
            collecting.take_over()
        with contextlib.closing(self._store), self._listener, contextlib.suppress(KeyboardInterrupt):
            if sys.platform == "win32":
                with asyncio.Runner(loop_factory=windows.new_loop) as runner:
                    runner.run(self._uvicorn.serve([self._listener]))
            else:
                self._uvicorn.run([self._listener])  # on uvloop, if that is installed

    def stop(self) -> None:
        self._uvicorn.should_exit = True


def _allow_open_files(wanted: int) -> None:
    """Each connection is an open file, and macOS allows only 256 unless asked."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
