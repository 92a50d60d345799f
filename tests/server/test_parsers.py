"""The server answers alike with httptools and uvloop, and without them."""

import json
import sys
from http.client import HTTPConnection
from socket import create_connection

import pytest

from bellyful.server.testing import serving

from .clients import PATIENCE, Api


@pytest.fixture(params=["as installed", "plain"])
def server(request, tmp_path, monkeypatch):
    if request.param == "plain":
        for name in ("httptools", "uvloop"):
            monkeypatch.setitem(sys.modules, name, None)
    with serving(tmp_path / "tables.db") as running:
        yield running


def test_it_plays_hears_a_client_that_offers_http_2_and_bounds_a_requests_head(server):
    with Api(server.url) as api, (table := api.table()).socket(0, changes=True) as socket:
        socket.next()
        table.move(0)
        assert socket.until(lambda message: "/chosen" in json.dumps(message))

    java = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AA"}
    for headers in ({}, offer, offer):
        java.request("POST", "/api/tables", json.dumps({"game": "gutsy", "seats": ["human"] * 2}), headers)
        assert "code" in json.load(java.getresponse())
    java.close()

    with create_connection(("127.0.0.1", server.port), PATIENCE) as endless:
        endless.sendall(b"GET /api/health HTTP/1.1\r\nCookie: ".ljust(64 * 1024 + 1, b"a"))
        assert endless.recv(12) == b"HTTP/1.1 400"
