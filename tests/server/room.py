"""Tables with no transport: the service on SQLite, a clock that stands still, and shorthand for what players do."""

import asyncio
import csv
import inspect
import random
import zlib
from functools import partial
from unittest import mock

from pydantic_core import from_json, to_json

from bellyful.server.storage.store import SqliteStore
from bellyful.service import blobs, tokens
from bellyful.service.classes import commands as class_commands
from bellyful.service.classes import overview
from bellyful.service.classes.orders import TEACHER_ORDERS
from bellyful.service.classes.roll import LessonPlan
from bellyful.service.commands import Caller
from bellyful.service.encoding import encode
from bellyful.service.service import Service
from bellyful.service.settings import Settings
from bellyful.service.tables import commands, records, review, state
from bellyful.service.tables.controls import HOST_CONTROLS
from bellyful.service.tables.feed import Feed, Hello
from bellyful.service.tables.standing import Viewer
from bellyful.service.tables.visit import Visit
from bellyful.service.thinking import Solution
from tests.service.hosts import InlineThinker, StillClock

LINK = Caller().link("t", "")


class Blocking:
    """Stands for an object, and runs each of its coroutines to the end."""

    def __init__(self, real, run):
        vars(self).update(real=real, run=run)

    def __getattr__(self, name):
        value = getattr(self.real, name)
        return (lambda *a, **k: self.run(value(*a, **k))) if inspect.iscoroutinefunction(value) else value

    def __setattr__(self, name, value):
        setattr(self.real, name, value)


def at_once(call):
    try:
        call.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("the SQLite store gave way to the loop")


class Store(Blocking):
    """The SQLite store, with ways to reach behind the service's back."""

    def __init__(self, path):
        super().__init__(SqliteStore(path), at_once)

    def add(self, saved, pack, record=None):
        self.add_table(saved.code, saved.to_json(), saved.owner, pack)
        if record is not None:
            self.put_record(saved.code, record)

    def data(self, code):
        return (stored := self.table(code)) and stored.data

    def put_data(self, code, data):
        self._write("UPDATE tables SET sheet = ? WHERE code = ?", data, code)

    def put_record(self, code, record):
        self.save_record(code, blobs.squeeze(record), self.table(code).version)

    def group(self, code):
        return (stored := self.roll(code)) and from_json(zlib.decompress(stored.data))

    def put_group(self, code, document):
        self.save_roll(code, blobs.squeeze(document), (stored := self.roll(code)) and stored.version)


def stored_record(store, code):
    blob = store.record(code)
    return blob and from_json(zlib.decompress(blob))


class Room(InlineThinker):
    """It is the service's thinker too."""

    SEED = 918273645546372819

    def __init__(self, db):
        super().__init__()
        self.db = db
        self.clock = StillClock()
        self.puzzles = []
        self.store = Store(db)
        self.loop = asyncio.new_event_loop()
        self.open()

    def open(self, **settings):
        """Forget all that is in memory, with no chance to tidy up, as a killed server would."""
        settings = Settings(**{"seed": self.SEED, "paced": False, **settings})
        self.service = Service(self.store.real, self.clock, self, settings)
        self.shared = self.service.shared
        self.tables = Blocking(self.service.tables, self.do)
        self.classes = Blocking(self.service.classes, self.do)

    def close(self):
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.do(asyncio.sleep(0))
        self.loop.close()
        self.store.close()

    def do(self, call):
        """Run it, and then whatever it has set going."""
        try:
            return self.loop.run_until_complete(call)
        finally:
            while self.loop._ready:
                self.loop.stop()
                self.loop.run_forever()

    async def run(self, job):
        """No bot thinks here: `puzzles` holds those that are still wanted, each with its way to answer."""
        if not job.purpose.endswith("bot"):
            return await super().run(job)
        thought = self.loop.create_future()

        async def answer(option):
            if not thought.done():
                thought.set_result(Solution(option, 0))

        self.puzzles.append(puzzle := (*job.arguments, lambda option: self.do(answer(option))))
        try:
            return await thought
        finally:
            self.puzzles = [each for each in self.puzzles if each is not puzzle]

    def lesson(self, pupils, game="gutsy", table_size=3, start=True, **options):
        """A class that so many pupils have joined."""
        made = self.classes.create(LessonPlan(game, table_size, **options))
        lesson = Class(self, made["code"], made["teacher_token"])
        for _ in range(pupils):
            lesson.join()
        if start:
            lesson.start()
        return lesson

    def create(self, game, seats, variants=(), pack=None, **options):
        """A table with nobody seated, and its host's token."""
        pack = self.do(
            (self.shared.packs.checked if "owner" in options else self.shared.packs.admitted)(game, pack, "")
        )
        made = self.tables.create(pack, seats, variants, **options)
        return Referee(self, made["code"]), made["host_token"]

    def table(self, *seats, game="gutsy", **options):
        """A table with its people seated."""
        table, _ = self.create(game, seats or ("human", "human"), **options)
        players = Players(self, table.saved.code)
        for _ in range((seats or ("human", "human")).count("human")):
            seat, players.tokens[seat] = table.join()
        return players

    def upload(self, data):
        """A table made of a record's JSON."""
        return Players(self, self.tables.take_in(review.check(data, self.shared.limits.record_bytes))["code"])

    def wait(self, seconds, *, here=()):
        """Let time pass. `here` are (players, seat) pairs that keep polling."""
        for _ in range(seconds):
            self.clock.now += 1
            for players, seat in here:
                players.referee.identify(players.tokens[seat])
            self.do(self.service.tick())


class Referee(Blocking):
    """Each call takes the table's turn. A command needs no token, and so does not count as being here."""

    def __init__(self, room, code):
        table = room.tables.awake(code) or room.tables.open(code)

        async def in_turn(call):
            async with table.turn:
                return await call

        super().__init__(table, lambda call: room.do(in_turn(call)))
        vars(self).update(room=room)

    def send(self, command, seat, *fields):
        visit = Visit(self.room.service.tables, self.saved.code, Caller(quiet=True))
        visit._viewer = Viewer(seat)
        return self.room.do(commands.TABLE_COMMANDS[command].run(visit, *fields))

    def move(self, seat, ask, option):
        self.send("moves", seat, ask, option)

    def join(self, name=None):
        if self.saved.owner:  # its class seats people, and nobody can join
            seat, token = [each.taken for each in self.saved.seats].index(False), tokens.new_token()
            self.reseat(seat, name=name or "", token=tokens.hashed(token))
            return seat, token
        return tuple(self.send("join", None, name).values())

    def control(self, action, *fields):
        self.run(HOST_CONTROLS[action].run(self.real, *fields))

    def rematch(self):
        return Players(self.room, self.send("rematch", None)["code"])

    def feed(self, token=None):
        return Feed(self.room.service.tables, self.real, Hello(token=token, since=0, undos=0), LINK)


class Class:
    def __init__(self, room, code, teacher):
        self.room = room
        self.code = code
        self.teacher = teacher
        self.tokens = {}

    def ask(self, request, token=None):
        return self.room.do(request(self.room.service.classes, self.code, Caller(token or self.teacher)))

    def in_turn(self, act, *details):
        async def request():
            async with self.room.service.classes.turn(self.code) as classroom:
                return await act(classroom, *details)

        return self.room.do(request())

    @property
    def classroom(self):
        """As a request finds it."""
        return self.in_turn(partial(asyncio.sleep, 0))

    @property
    def jobs(self):
        """The number of the table of each study that has been made."""
        return [
            job.arguments[0].dealt.number for job in self.room.jobs if job.function.__name__ == "from_moves"
        ]

    def start(self):
        self.order("start")

    def delete(self):
        self.ask(class_commands.delete)

    def order(self, action, *details):
        """The tables follow too."""
        self.in_turn(TEACHER_ORDERS[action].run, *details)
        self.in_turn(lambda classroom: classroom.catch_up())

    def join(self):
        joined = self.room.do(
            class_commands.send(self.room.service.classes, self.code, "join", b"", Caller())
        )
        self.tokens[joined["name"]] = joined["token"]
        return joined["name"]

    def screen(self):
        return self.in_turn(overview.for_teacher, Caller())

    def seats(self):
        """Who sits at each table, with None for a bot."""
        tables = self.screen()["tables"]
        return [[None if seat["bot"] else seat["name"] for seat in table["seats"]] for table in tables]

    def place(self, name):
        return self.ask(class_commands.look_as_pupil, self.tokens[name])["table"]

    def table(self, number):
        (game,) = [each for each in self.classroom.roll.current if each.number == number]
        players = Players(self.room, game.code)
        players.tokens = {seat: self.tokens.get(name) for seat, name in enumerate(game.seats) if name}
        return players

    def debrief(self):
        return from_json(to_json(self.ask(class_commands.debrief)))

    def results(self):
        return list(csv.DictReader(self.ask(class_commands.results).decode("utf-8-sig").splitlines()))


class Players:
    def __init__(self, room, code):
        self.room = room
        self.code = code
        self.tokens = {}
        self.chance = random.Random(1)

    @property
    def referee(self):
        return Referee(self.room, self.code)

    @property
    def waiting(self):
        return self.referee.play.waiting

    @property
    def moves(self):
        return list(self.referee.saved.moves)

    def pieces(self, seat=None, since=None, undos=None):
        """Of a state's JSON, made as they are read."""
        with mock.patch.object(state, "RECENT_EVENTS", 10**6):
            return encode(state.state(self.referee.real, Viewer(seat), LINK, since, undos))

    def state(self, seat=None, since=None, undos=None):
        """A viewer's state; with no `since`, its whole log. Looking does not count as being here."""
        return from_json(b"".join(self.pieces(seat, since, undos)))

    def record_json(self):
        """As it is given out."""
        return zlib.decompress(self.room.do(records.save(self.room.service.tables, self.code))[1])

    def record(self):
        return from_json(self.record_json())

    def move(self, seat=None, pick=None):
        seat = self.waiting[0] if seat is None else seat
        table = self.referee
        options = table.play.option_ids(seat)
        option = self.chance.choice(options) if pick is None else options[pick]
        table.move(seat, table.saved.seats[seat].asks, option)
        return seat

    def take_back(self, how, seat):
        self.referee.send(how, seat, self.referee.saved.seats[seat].asks)

    def play_until(self, wanted, most=2000):
        for _ in range(most):
            if wanted():
                return
            self.move()
        raise AssertionError("the game never came to that")

    def past_the_opening(self):
        self.play_until(lambda: self.referee.play.turn >= 1)
        return self

    def to_the_end(self):
        self.play_until(lambda: self.referee.status == "over")
        return self
