"""Messages that are written straight to a socket's connection."""

import asyncio
import socket

import pytest
from websockets.frames import Frame, Opcode

from bellyful.server.web import direct


@pytest.mark.parametrize("length", [0, 125, 126, 2**16 - 1, 2**16])
def test_a_frame_is_as_the_library_writes_it(length):
    text = b"a" * length
    assert direct.text_frame(text) == Frame(Opcode.TEXT, text).serialize(mask=False)


async def test_a_connection_is_not_free_once_its_reader_lags_or_it_closes():
    near, far = socket.socketpair()
    with far:
        transport, _ = await asyncio.get_running_loop().create_connection(asyncio.Protocol, sock=near)
        assert direct.is_free(transport)
        transport.write(bytes(2**24))
        assert not direct.is_free(transport)
        transport.abort()
        assert not direct.is_free(transport)
        await asyncio.sleep(0)


@pytest.mark.parametrize("free", [True, False])
def test_changes_arrive_whether_or_not_the_connection_is_free(api, monkeypatch, free):
    framed, frame = [], direct.text_frame
    monkeypatch.setattr(direct, "text_frame", lambda text: framed.append(text) or frame(text))
    monkeypatch.setattr(direct, "is_free", lambda _: free)
    table = api.table()
    with table.socket(0, changes=True) as line:
        line.drain()
        for number in range(4):
            table.control("resume" if number % 2 else "pause")
            assert {"op": "replace", "path": "/paused", "value": not number % 2} in line.next()["changes"]
    assert bool(framed) == free
