"""HTTP by httptools, which is several times as fast as uvicorn's own parser. Importing this needs it installed."""

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LONGEST_HEAD = 64 * 1024


class FastHttp(HttpToolsProtocol):
    """It leaves to the other parser what httptools gets wrong, or refuses it as that would."""

    _outside_body = 0  # bytes that have come since the last of a body, or the end of a request
    _begun = False

    def data_received(self, data: bytes) -> None:
        # httptools drops the body of a request that offers HTTP/2, as Java's client does unless told not to.
        if not self._begun and b"h2c" in data and (self.cycle is None or self.cycle.response_complete):
            return self._hand_over(data)
        self._outside_body += len(data)
        super().data_received(data)
        if self._outside_body > LONGEST_HEAD and not self.transport.is_closing():
            self.send_400_response("Invalid HTTP request received.")

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        # The parser leads back here, so each socket would leave a cycle behind for the collector.
        self.parser = None  # type: ignore[assignment]

    def on_message_begin(self) -> None:
        self._begun = True
        super().on_message_begin()

    def on_body(self, body: bytes) -> None:
        self._outside_body = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._begun, self._outside_body = False, 0
        super().on_message_complete()

    def _hand_over(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        self.connections.discard(self)
        other = H11Protocol(self.config, self.server_state, self.app_state)
        other.connection_made(self.transport)
        self.transport.set_protocol(other)
        other.data_received(data)
