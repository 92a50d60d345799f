"""Tables of people who each hold a socket and play at random, lightly enough to load a server from one core.

They talk only to 127.0.0.1.
"""

import asyncio
import gc
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from pydantic import BaseModel
from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

PATIENCE = 60
RETRY_SECONDS = 0.25

Json = dict[str, Any]


class Refused(Exception):
    def __init__(self, status: int, why: object) -> None:
        super().__init__(f"{status}: {why}")
        self.status = status


LOST = (OSError, EOFError, WebSocketException)


@dataclass(frozen=True)
class Habits:
    game: str = "gutsy"
    seats: int = 4
    # As the released page plays: whole states down the socket, and each move by HTTP, followed by a ping.
    whole_states: bool = False
    # Connect again and send again, as the page does, when a server or its database has gone. Otherwise fail.
    persistent: bool = False
    # The chance at each move that the host calls the last round. Random play would last far longer than real play.
    last_round: float = 0


@dataclass
class Tally:
    acknowledged_ms: list[float] = field(default_factory=list)
    since_due_ms: list[float] = field(default_factory=list)
    pushes: int = 0
    pushed_bytes: int = 0
    games: int = 0
    reconnections: int = 0
    sent_again: int = 0
    moves_at: dict[str, int] = field(default_factory=dict)  # acknowledged, by table


class Http:
    """One keep-alive connection. A full client would use more CPU than the server that it measures."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: Json, token: str = "") -> Any:
        return await self._request("POST", path, to_json(body), token)

    async def get(self, path: str, token: str = "") -> Any:
        return await self._request("GET", path, b"", token)

    async def _request(self, method: str, path: str, data: bytes, token: str) -> Any:
        if self.streams is None or self.streams[0].at_eof():
            self.close()
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        bearer = f"Authorization: Bearer {token}\r\n" if token else ""
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{bearer}Content-Length: {len(data)}\r\n\r\n"
        try:
            writer.write(head.encode() + data)
            headers = (await reader.readuntil(b"\r\n\r\n")).lower()
            reply = await reader.readexactly(int(headers.partition(b"content-length:")[2].split()[0]))
        except LOST:
            self.close()
            raise
        if (status := int(headers[9:12])) != 200:
            raise Refused(status, reply.decode())
        return from_json(reply)

    def close(self) -> None:
        if self.streams is not None:
            self.streams[1].close()
            self.streams = None


class Heard(BaseModel):
    """What a player needs of a message. Building the views too would take a core from the server."""

    status: str | int | None = None
    ask: Json | None = None
    error: str | None = None
    changes: list[Json] = []
    reply: Json | None = None


class Player:
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.http = Http(table.port)
        self.token = ""
        self.state: Json = {}
        self.answered = 0
        self._socket: ClientConnection | None = None
        self._reply: asyncio.Future[Json | None] | None = None
        self._ids = count()

    @property
    def ask(self) -> Json | None:
        ask = self.state.get("ask")
        return ask if ask and ask["id"] > self.answered else None

    async def listen(self) -> None:
        while True:
            try:
                await self._follow()
            except (*LOST, Refused):
                if not self.table.habits.persistent:
                    raise
            finally:
                self._socket = None
                if self._reply is not None and not self._reply.done():
                    self._reply.set_result(None)
            self.table.tally.reconnections += 1
            await asyncio.sleep(RETRY_SECONDS)

    async def move(self, move: Json) -> None:
        self.answered, again = move["ask"], False
        async with asyncio.timeout(PATIENCE):
            while True:
                try:
                    return await self._send(move)
                except (*LOST, Refused) as error:
                    if again and isinstance(error, Refused) and error.status == 409:
                        return  # it had been played
                    await self.table.bear(error)
                again = True
                self.table.tally.sent_again += 1

    async def _send(self, move: Json) -> None:
        socket = self._socket
        if socket is None or self.table.habits.whole_states:
            await self.http.post(f"/api/tables/{self.table.code}/moves?quiet", move, self.token)
            if socket is not None:
                await socket.send('{"ping":1}')
            return
        self._reply = asyncio.get_running_loop().create_future()
        await socket.send(to_json({"id": next(self._ids), "command": "moves", "body": move}), text=True)
        if (reply := await self._reply) is None:
            raise EOFError("The socket closed before the reply.")
        if reply["status"] != 200:
            raise Refused(reply["status"], reply["error"])

    async def _follow(self) -> None:
        table = self.table
        url = f"ws://127.0.0.1:{table.port}/api/tables/{table.code}/ws"
        hello = {"token": self.token, "since": 0} | ({} if table.habits.whole_states else {"changes": True})
        async with connect(
            url, proxy=None, max_size=None, ping_interval=None, open_timeout=PATIENCE, compression=None
        ) as socket:
            await socket.send(to_json(hello), text=True)
            while True:
                self._hear(await socket.recv(decode=False))
                self._socket = socket

    def _hear(self, message: Any) -> None:
        if message == b'{"pong":1}':
            return
        self.table.tally.pushes += 1
        self.table.tally.pushed_bytes += len(message)
        heard = Heard.model_validate_json(message)
        if isinstance(heard.status, int):
            raise Refused(heard.status, heard.error)
        if heard.status is not None:
            self.state = {"status": heard.status, "ask": heard.ask}
        for change in heard.changes:
            if change["path"] in ("/status", "/ask"):
                self.state[change["path"][1:]] = change["value"]
        if heard.reply is not None and self._reply is not None:
            self._reply.set_result(heard.reply)
        self.table.news.set()


class Table:
    def __init__(self, port: int, habits: Habits, tally: Tally, seed: int) -> None:
        self.port = port
        self.habits = habits
        self.tally = tally
        self.code = ""
        self.host_token = ""
        self.players = [Player(self) for _ in range(habits.seats)]
        self.news = asyncio.Event()
        self._chance = random.Random(seed)
        self._listeners: list[asyncio.Task[None]] = []

    async def seat(self) -> None:
        setup = {"game": self.habits.game, "seats": ["human"] * len(self.players)}
        made = await self._post("/api/tables", setup)
        self.code, self.host_token = made["code"], made["host_token"]
        for player in self.players:
            player.token = (await self._post(f"/api/tables/{self.code}/join", {}))["token"]
        await self._connect()

    async def play(self, start: float, moves: int) -> None:
        """One move in each second, on a schedule that a slow server does not push back."""
        for second in range(moves):
            due = start + second + self._chance.random()
            await asyncio.sleep(due - time.monotonic())
            await self.move()
            self.tally.since_due_ms.append((time.monotonic() - due) * 1000)

    async def move(self) -> None:
        player = await self._next_to_move()
        assert player.ask
        move = {"ask": player.ask["id"], "option": self._chance.choice(player.ask["options"])["id"]}
        sent = time.monotonic()
        await player.move(move)
        self.tally.acknowledged_ms.append((time.monotonic() - sent) * 1000)
        self.tally.moves_at[self.code] = self.tally.moves_at.get(self.code, 0) + 1
        if self._chance.random() < self.habits.last_round:
            await self._call_last_round()

    async def leave(self) -> None:
        """Raises whatever has ended a socket."""
        for listener in self._listeners:
            listener.cancel()
        for player in self.players:
            player.http.close()
        for ending in await asyncio.gather(*self._listeners, return_exceptions=True):
            if isinstance(ending, Exception):
                raise RuntimeError("A player lost their socket.") from ending

    async def bear(self, error: Exception) -> None:
        """Wait to try again, if that is what these players would do."""
        if not self.habits.persistent or (isinstance(error, Refused) and error.status < 502):
            raise error
        await asyncio.sleep(RETRY_SECONDS)

    async def _post(self, path: str, body: Json, token: str = "") -> Any:
        async with asyncio.timeout(PATIENCE):
            while True:
                try:
                    return await self.players[0].http.post(path, body, token)
                except (*LOST, Refused) as error:
                    await self.bear(error)

    async def _call_last_round(self) -> None:
        try:
            await self._post(f"/api/tables/{self.code}/host?quiet", {"action": "last_round"}, self.host_token)
        except Refused as refusal:
            if refusal.status != 409:  # that move ended the game
                raise

    async def _connect(self) -> None:
        await self.leave()
        for player in self.players:
            player.state, player.answered = {}, 0
        self._listeners = [asyncio.create_task(player.listen()) for player in self.players]
        for listener in self._listeners:
            listener.add_done_callback(lambda _: self.news.set())
        while not all(player.state for player in self.players):
            await self._wait_for_news()

    async def _wait_for_news(self) -> None:
        if any(listener.done() for listener in self._listeners):
            await self.leave()
        self.news.clear()
        async with asyncio.timeout(PATIENCE):
            await self.news.wait()

    async def _next_to_move(self) -> Player:
        first = self.players[0]
        while not (asked := [player for player in self.players if player.ask]):
            if first.state["status"] == "over":
                self.tally.games += 1
                path = f"/api/tables/{self.code}/rematch"
                for player in self.players:
                    self.code = (await self._post(path, {}, player.token))["code"]
                await self._connect()
            else:
                await self._wait_for_news()
        return asked[0]


async def seated(port: int, tables: int, habits: Habits, tally: Tally) -> list[Table]:
    made = [Table(port, habits, tally, number) for number in range(tables)]
    for table in made:
        await table.seat()
    return made


async def play(tables: Sequence[Table], seconds: int) -> float:
    """Each table makes one move a second. Gives how long that took."""
    gc.disable()  # this process's own pauses would count as the server's
    try:
        start = time.monotonic()
        await asyncio.gather(*(table.play(start, seconds) for table in tables))
        return time.monotonic() - start
    finally:
        gc.enable()


async def leave(tables: Sequence[Table]) -> None:
    await asyncio.gather(*(table.leave() for table in tables))


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
