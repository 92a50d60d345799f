"""A real nginx on loopback, with the configuration that we hand out and a certificate of its own."""

import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from scripts import nginx

SHIPPED = Path(__file__).parents[2] / "deploy"
# One process, which stays this user's and writes only to its own folder.
MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events { worker_connections 2000; }
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include bellyful.conf;
}
"""


class Nginx:
    """It holds a port from the first, since a server behind it must be told its address."""

    def __init__(self, folder):
        self.program = nginx.find()
        if not self.program:
            (pytest.fail if nginx.is_required() else pytest.skip)(nginx.MISSING)
        self.folder = folder
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.origin = f"https://127.0.0.1:{self.port}"
        make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -keyout key.pem"
        names = "-out cert.pem -subj /CN=bellyful.test -addext subjectAltName=IP:127.0.0.1"
        subprocess.run(f"{make} {names}".split(), cwd=folder, check=True, capture_output=True)

    def running(self, upstream_port, beside=""):
        """Only ports and the certificate's place are changed. `beside` is the rest of the school's site."""
        listen = f"listen 127.0.0.1:{self.port} ssl;\n{beside}"
        return self._running(
            "nginx.conf", {"127.0.0.1:8000": f"127.0.0.1:{upstream_port}", "listen 443 ssl;": listen}
        )

    def sharing(self, ports, hashed=False):
        """Among several servers, and with no TLS, which the load's players do not speak."""
        changes = {"listen 443 ssl;": f"listen 127.0.0.1:{self.port};"}
        for number, port in enumerate(ports, start=1):
            changes[f"10.0.0.{number}:8000"] = f"127.0.0.1:{port}"
        return self._running("nginx-several.conf", changes | ({"# hash ": "hash "} if hashed else {}))

    @contextmanager
    def _running(self, name, changes):
        config = (SHIPPED / name).read_text(encoding="utf-8")
        for shipped, here in {
            **changes,
            "listen 80;": "listen unix:plain.sock;",
            "/etc/ssl/certs/example.org.pem": "cert.pem",
            "/etc/ssl/private/example.org.key": "key.pem",
        }.items():
            assert shipped in config
            config = config.replace(shipped, here)
        assert "10.0.0." not in config  # every server is one of the test's own
        (self.folder / "bellyful.conf").write_text(config, encoding="utf-8")
        (self.folder / "nginx.conf").write_text(MAIN, encoding="utf-8")
        self.listener.close()
        command = [self.program, "-p", self.folder, "-c", self.folder / "nginx.conf", "-e", "stderr"]
        with subprocess.Popen(command, cwd=self.folder) as process:
            try:
                while not (self.folder / "nginx.pid").exists():  # which it writes once it is listening
                    assert process.poll() is None, "nginx did not start: see its error output."
                    time.sleep(0.02)
                yield self
            finally:
                process.kill()

    def client(self, address="127.0.0.1"):
        """One that checks the certificate, and comes from that loopback address."""
        trust = ssl.create_default_context(cafile=self.folder / "cert.pem")
        transport = httpx.HTTPTransport(verify=trust, local_address=address)
        return httpx.Client(base_url=self.origin, transport=transport, timeout=120)
