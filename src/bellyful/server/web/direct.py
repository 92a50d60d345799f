"""Writing a message straight to a WebSocket's connection, which takes no task and none of ASGI's layers."""

import asyncio
import struct
from typing import cast

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_TEXT = 0x81  # a whole message in one frame


class SocketProtocol(WebSocketsSansIOProtocol):
    """It puts its transport in the scope's state."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.app_state = {**self.app_state, "transport": transport}
        super().connection_made(transport)


def transport_of(scope: Scope) -> asyncio.Transport | None:
    """None under another ASGI server."""
    return cast("asyncio.Transport | None", scope.get("state", {}).get("transport"))


def is_free(transport: asyncio.Transport) -> bool:
    """Whether it is open, and has passed on all that it was given."""
    return not (transport.is_closing() or transport.get_write_buffer_size())


def text_frame(text: bytes) -> bytes:
    """As in section 5.2 of RFC 6455. A server masks nothing, and this one agrees to no extension."""
    length = len(text)
    if length < 126:
        return struct.pack("!BB", _TEXT, length) + text
    if length < 2**16:
        return struct.pack("!BBH", _TEXT, 126, length) + text
    return struct.pack("!BBQ", _TEXT, 127, length) + text
