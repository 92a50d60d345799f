"""Two real servers behind nginx, under load, while each of them and their database is killed."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest

import bellyful
from bellyful.service.tables.autoplay import bot_seed
from bellyful.service.tables.play import Play
from bellyful.service.tables.saved import SavedTable, Seat
from bench import players
from bench.players import Habits, Http, Refused, Tally

from .cluster import Cluster

TURN_SECONDS = 40  # the long outage outlasts it
QUICK_BOT = "heuristic"


class Over(Exception):
    pass


class Table(players.Table):
    """Some of its seats may be bots', and it may be a class's."""

    in_class = False

    def __init__(self, port, tally, number, people):
        habits = Habits(game="gut-check", seats=people, persistent=True, whole_states=number % 2 == 1)
        super().__init__(port, habits, tally, number)
        self.moves = 0

    async def sit_with(self, *bots):
        setup = {"game": self.habits.game, "seats": ["human"] * len(self.players) + list(bots)}
        self.code = (await self._post("/api/tables", setup | {"turn_seconds": TURN_SECONDS}))["code"]
        for player in self.players:
            player.token = (await self._post(f"/api/tables/{self.code}/join", {}))["token"]
        await self._connect()
        return self

    async def sit_in_class(self, code, tokens):
        self.code, self.in_class = code, True
        for player, token in zip(self.players, tokens, strict=True):
            player.token = token
        await self._connect()
        return self

    async def play_until(self, stop, pause):
        hearts = [asyncio.create_task(keep_pinging(player)) for player in self.players]
        try:
            while not stop.is_set():
                await self.move()
                self.moves += 1
                await asyncio.sleep(pause)
        except Over:
            self.moves = None
        except TimeoutError as error:
            state = await request(self.port, f"/api/tables/{self.code}")
            seen = [(player.state.get("status"), player.answered, player.ask) for player in self.players]
            error.add_note(f"It waits for {state['view']['waiting']} of {state['seats']}. They have {seen}.")
            raise
        finally:
            for heart in hearts:
                heart.cancel()

    async def _post(self, path, body, token=""):
        if self.in_class and path.endswith("/rematch"):
            raise Over
        return await super()._post(path, body, token)


async def keep_pinging(player):
    """As the page does, to find out a socket whose server is frozen."""
    while True:
        await asyncio.sleep(10)
        if socket := player._socket:
            try:
                await asyncio.wait_for(await socket.ping(), 3)
            except players.LOST:
                socket.transport.abort()


async def request(port, path, body=None, token=""):
    """On a connection of its own."""
    http = Http(port)
    try:
        return await (http.get(path, token) if body is None else http.post(path, body, token))
    finally:
        http.close()


class Load:
    def __init__(self, cluster):
        self.cluster, self.port, self.tally = cluster, cluster.port, Tally()

    async def seat(self, tables, pupils):
        kinds = [(3, []), (2, [QUICK_BOT]), (1, [QUICK_BOT, "search:2"])]
        self.tables = []
        for number in range(tables):
            people, bots = kinds[number % 3]
            self.tables.append(await Table(self.port, self.tally, number, people).sit_with(*bots))
        lesson = {"game": "gut-check", "table_size": 3, "turn_seconds": TURN_SECONDS}
        made = await request(self.port, "/api/classes", lesson)
        self.lesson, self.teacher = f"/api/classes/{made['code']}", made["teacher_token"]
        joined = await asyncio.gather(*(request(self.port, f"{self.lesson}/join", {}) for _ in range(pupils)))
        assert len({pupil["name"] for pupil in joined}) == pupils
        await self.order("start")
        await self.order("pause")  # or the first to be dealt to would be timed while the rest sit down
        seated = {}
        for pupil in joined:
            place = (await request(self.port, f"{self.lesson}/pupil", token=pupil["token"]))["table"]
            seated.setdefault(place["code"], []).append(pupil["token"])
        for number, (code, tokens) in enumerate(seated.items()):
            self.tables.append(
                await Table(self.port, self.tally, number, len(tokens)).sit_in_class(code, tokens)
            )
        await self.order("resume")

    async def order(self, action):
        return await request(self.port, f"{self.lesson}/teacher", {"action": action}, self.teacher)

    @asynccontextmanager
    async def playing(self, pause):
        stop = asyncio.Event()
        try:
            async with asyncio.TaskGroup() as group:
                for table in self.tables:
                    group.create_task(table.play_until(stop, pause))
                yield
                stop.set()
        finally:
            await players.leave(self.tables)

    async def goes_on(self, after, moves=2):
        """Every table that is not over makes more moves."""
        began, before = time.monotonic(), [table.moves for table in self.tables]
        async with asyncio.timeout(players.PATIENCE):
            for table, made in zip(self.tables, before, strict=True):
                while table.moves is not None and table.moves < made + moves:
                    await asyncio.sleep(0.02)
        print(f"{after}: every table had made {moves} more moves in {time.monotonic() - began:.1f} s")

    async def kill_each_server(self):
        for server in self.cluster.servers:
            server.kill()
            await self.goes_on("A server was killed")
            await asyncio.to_thread(server.start)

    async def freeze_each_server(self):
        for server in self.cluster.servers:
            await asyncio.sleep(6)  # until nginx sends requests to both again
            self.cluster.freeze(server)
            await self.goes_on("A server was frozen", moves=3)
            assert await asyncio.to_thread(self.cluster.sql, "SELECT count(*) FROM servers") == [(1,)]
            self.cluster.thaw(server)
            await self.goes_on("It was thawed")

    async def kill_the_database(self, seconds):
        await asyncio.to_thread(self.cluster.postgres.kill)
        table = self.tables[0]
        for server in self.cluster.servers:
            with pytest.raises(Refused, match=r"503.*database"):
                move = {"ask": 0, "option": 0}
                await request(server.port, f"/api/tables/{table.code}/moves", move, table.players[0].token)
        await asyncio.sleep(seconds)
        await asyncio.to_thread(self.cluster.postgres.start)
        await self.goes_on("The database came back")

    async def check(self):
        screen = await self.order("lock")
        assert all(pupil["table"] for pupil in screen["pupils"])
        stored = await asyncio.to_thread(self.cluster.tables)
        assert set(stored) >= set(self.tally.moves_at)
        for code, saved in stored.items():
            by_people = sum(saved.seats[seat].bot is None for seat, _ in saved.moves)
            assert by_people == self.tally.moves_at.get(code, 0)  # none lost, doubled, or made for them
            replay(saved)
        moves = sum(len(saved.moves) for saved in stored.values())
        print(f"{len(stored)} games, {moves} moves, {sum(self.tally.moves_at.values())} of them by people")
        assert self.tally.reconnections and moves > sum(self.tally.moves_at.values())


def replay(saved):
    """Each question had one answer, and each of a quick bot's was the one that it gives to that question."""
    seats = [Seat(seat.name, seat.bot) for seat in saved.seats]
    again = SavedTable.new(
        code=saved.code,
        game=saved.game,
        variants=saved.variants,
        pack="",
        seed=saved.seed,
        host="",
        seats=seats,
    )
    play = Play(bellyful.load(saved.game, players=len(seats), variants=saved.variants), again)
    for seat, option in saved.moves:
        if seats[seat].bot == QUICK_BOT:
            bot = bellyful.bot(QUICK_BOT, seed=bot_seed(saved.seed, seat, seats[seat].asks))
            assert option == bot.choose(play.match, seat)
        play.answer(seat, option)
    play.settle()
    assert (again.fingerprint, again.over) == (saved.fingerprint, saved.over)
    assert [seat.asks for seat in seats] == [seat.asks for seat in saved.seats]


@pytest.fixture
def cluster(own_postgres, tmp_path):
    return Cluster(own_postgres, tmp_path)


@pytest.mark.early
async def test_play_goes_on_and_loses_nothing_when_each_server_and_the_database_is_killed(cluster):
    with cluster.running():
        load = Load(cluster)
        await load.seat(tables=2, pupils=8)
        assert cluster.sql("SELECT count(DISTINCT server) FROM presence") == [(2,)]
        async with load.playing(pause=0.1):
            await load.goes_on("At the start")
            await load.kill_each_server()
            await load.kill_the_database(seconds=0)
        await load.check()


@pytest.mark.soak
@pytest.mark.timeout(600)
@pytest.mark.parametrize("hashed", [False, True])
async def test_and_with_a_full_class_frozen_servers_and_a_long_outage(cluster, hashed):
    with cluster.running(hashed):
        load = Load(cluster)
        await load.seat(tables=6, pupils=120)
        async with load.playing(pause=3):
            await load.goes_on("At the start")
            await load.kill_each_server()
            await load.freeze_each_server()
            await load.kill_the_database(seconds=TURN_SECONDS + 5)
            await load.kill_each_server()
        await load.check()
