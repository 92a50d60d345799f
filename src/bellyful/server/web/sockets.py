"""The WebSocket, which pushes a viewer's state whenever it changes, and takes their moves."""

import asyncio
import contextlib
import logging

from pydantic_core import to_json
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from bellyful import BellyfulError
from bellyful.language.catalogues import best_language, speaking, spoken
from bellyful.language.messages import tr
from bellyful.server.web import direct
from bellyful.server.web.guard import address_of
from bellyful.server.web.replies import fault
from bellyful.server.web.site import Site, site_of
from bellyful.service import tokens
from bellyful.service.commands import parse
from bellyful.service.encoding import encode, gathered
from bellyful.service.errors import Refusal, TooFast, Unavailable, refused
from bellyful.service.routes import STATUS
from bellyful.service.shapes import CommandReply, Pong, SocketRefused, State, Update
from bellyful.service.tables import commands
from bellyful.service.tables.feed import Feed, Hello, Said, following

logger = logging.getLogger(__name__)

HELLO_SECONDS = 10


async def connect(socket: WebSocket) -> None:
    site = site_of(socket)
    site.sockets += 1
    try:
        with contextlib.suppress(WebSocketDisconnect):
            await socket.accept()
            try:
                await _serve(site, socket)
            except BellyfulError as error:
                why = refused(error)
                last: SocketRefused = {**why, "status": STATUS[why["kind"]]}
                await _send(socket, to_json(last))
                await socket.close(4000 + last["status"])
    finally:
        site.sockets -= 1


async def _serve(site: Site, socket: WebSocket) -> None:
    if site.sockets > site.limits.sockets:
        raise Unavailable(tr("This server has as many live connections as it can take."))
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = parse(Hello, await _receive(site, socket))
    except TimeoutError:
        raise Refusal(tr("A socket must begin with {hello}.", hello='{"token", "since"}')) from None
    with speaking(best_language(hello.language) if hello.language else spoken()):
        async with contextlib.AsyncExitStack() as stack:
            with site.by_code(socket) as code:
                feed = await stack.enter_async_context(
                    following(site.tables, code, hello, site.stranger(socket))
                )
            # In a task of its own, or each push would resume every middleware on its way here.
            await asyncio.create_task(_Line(site, socket, hello, feed).run())


class _Line:
    """A socket after its hello."""

    def __init__(self, site: Site, socket: WebSocket, hello: Hello, feed: Feed) -> None:
        self._site = site
        self._socket = socket
        self._feed = feed
        self._takes_commands = hello.changes
        self._transport = direct.transport_of(socket.scope)
        self._code: str = socket.path_params["code"]
        key = None if hello.token is None else tokens.hashed(hello.token)
        self._caller = site.stranger(socket)._replace(token=hello.token, key=key, quiet=True)
        self._obeying = False
        self._ended = False

    async def run(self) -> None:
        feed, pacer = self._feed, self._site.shared.pacer
        listener = asyncio.create_task(self._listen())
        listener.add_done_callback(lambda _: feed.stop())
        try:
            while message := await feed.next(self._send_now if self._takes_commands else None):
                whole = "log" in message  # and so perhaps long
                await _send(
                    self._socket, await pacer.run(gathered(encode(message))) if whole else to_json(message)
                )
                del message  # or each socket would hold a state's frames until the next
        finally:
            self._ended = True
            if not self._obeying:  # a write that is cut short would drop the table's other sockets too
                listener.cancel()
            (ending,) = await asyncio.gather(listener, return_exceptions=True)
        try:
            raise ending
        finally:
            # They lead back to this frame, which would hold the table until a full collection.
            del ending, listener

    def _send_now(self, message: State | Update) -> bool:
        if "log" in message or self._transport is None or not direct.is_free(self._transport):
            return False
        self._transport.write(direct.text_frame(to_json(message)))
        return True

    async def _listen(self) -> BaseException:
        """Until the socket fails. A page cannot see the protocol's own pings, so it sends some of its own."""
        while not self._ended:
            message = await _receive(self._site, self._socket)
            if self._takes_commands and (said := parse(Said, message)).command:
                reply = await self._obey(said.id, said.command, to_json(said.body))
                if not self._ended and not self._feed.carry(reply):
                    await _send(self._socket, to_json({"reply": reply}))
            else:
                await self._site.shared.pacer.turn()  # messages that have queued up are read without any wait
                await _send(self._socket, to_json(Pong(pong=1)))
        return WebSocketDisconnect()

    async def _obey(self, number: int, command: str, body: bytes) -> CommandReply:
        self._obeying = True
        try:
            await commands.send(self._site.tables, self._code, command, body, self._caller)
            return {"id": number, "status": 200}
        except BellyfulError as error:
            why = refused(error)
        except Exception:
            logger.exception("A command failed")
            why = refused(fault())
        finally:
            self._obeying = False
        return {"id": number, "status": STATUS[why["kind"]], "error": why["error"], "kind": why["kind"]}


async def _receive(site: Site, socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message["code"])
    if not site.requests.spend(address_of(socket.scope)):
        raise TooFast(tr("Too many messages are coming from your network. Try again in a moment."))
    return message.get("text") or message.get("bytes") or ""


async def _send(socket: WebSocket, message: bytes) -> None:
    if WebSocketState.DISCONNECTED in (socket.application_state, socket.client_state):
        raise WebSocketDisconnect
    await socket.send({"type": "websocket.send", "text": message.decode()})


ROUTES = [WebSocketRoute("/api/tables/{code}/ws", connect)]
