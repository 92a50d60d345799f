"""The network between a server and its PostgreSQL, which a test can break."""

import select
import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self.upstream = port
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.silent = False
        self.cut = (
            None  # at the next move: "request" to lose that, "reply" to lose that, or "late" to keep it back
        )
        self.kept = None  # a way to deliver what was kept back, and wait for its answer
        self._closed = False

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closed = True
        socket.create_connection(("127.0.0.1", self.port)).close()

    def _accept(self):
        with self.listener:
            while not self._closed:
                threading.Thread(target=self._carry, args=(self.listener.accept()[0],), daemon=True).start()

    def _carry(self, near):
        with near, suppress(OSError), socket.create_connection(("127.0.0.1", self.upstream)) as far:
            while data := (source := select.select([near, far], [], [])[0][0]).recv(1 << 20):
                if source is near and self.cut and b'"moves":' in data:
                    return self._cut(data, far.dup())
                if not self.silent:
                    (far if source is near else near).sendall(data)

    def _cut(self, data, far):
        def deliver():
            with far:
                far.sendall(data)
                assert b"UPDATE" in far.recv(1 << 20)

        cut, self.cut = self.cut, None
        if cut == "late":
            self.kept = deliver
        else:
            deliver() if cut == "reply" else far.close()
