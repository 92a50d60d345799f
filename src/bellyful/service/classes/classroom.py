"""One class, and keeping its tables in line with its roll.

A change is made to the roll, which is stored, and only then are the tables brought into line with it. So a
server that is killed halfway through finishes the job when the class is next opened.

Work on many tables gives way to the rest of the service after each. So requests hold the class's `turn`, and none
sees another's work half done. A table's turn may be taken within it, and never the other way round.

Where there are peers, whoever changes the roll or brings the tables into line holds their lock too.
"""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import partial

from bellyful.debriefing import lesson_of
from bellyful.language.messages import tr
from bellyful.registry import spec
from bellyful.service import tokens
from bellyful.service.classes import nicknames, seating
from bellyful.service.classes.attendance import Attendance
from bellyful.service.classes.bell import Bell
from bellyful.service.classes.debriefs import SharedDebrief
from bellyful.service.classes.roll import ClassGame, Pupil, Roll
from bellyful.service.classes.studies import Studies
from bellyful.service.commands import afresh
from bellyful.service.errors import Broken, NotAllowed, NotFound, NotNow, Refusal, Stale, UnknownToken
from bellyful.service.shapes import ClassDoor, ClassStatus, Enrolled
from bellyful.service.tables import controls
from bellyful.service.tables.presence import LINGER_SECONDS
from bellyful.service.tables.referee import Referee
from bellyful.service.tables.tables import HUMAN, Tables

logger = logging.getLogger(__name__)

STAND_IN_SECONDS = 45  # a lesson is short


class Classroom:
    def __init__(self, tables: Tables, roll: Roll, version: int) -> None:
        self.tables = tables
        self.shared = shared = tables.shared
        self.roll = roll
        self.turn = asyncio.Lock()
        self.door = self._door()  # as it is stored, so it can be read without the turn
        self.closed = False  # deleted, or left to the store
        self.bell = Bell(shared.clock, shared.peers)
        self.spec = spec(roll.lesson.game)
        self.lesson = lesson_of(self.spec)
        self.studies = Studies(shared)
        self.shared_debrief = SharedDebrief()
        self.last_used = shared.clock.steady()
        self.attendance = Attendance(shared.peers, roll.code)
        self.chance = random.Random(shared.settings.seed)
        self._version = version
        self._behind = False
        self._damaged: set[str] = set()
        self._over: set[str] = set()
        self._in_line = False

    async def check_version(self) -> None:
        """Take up what another service has stored. A class that has gone or is damaged is closed."""
        store, old = self.shared.store, self.roll
        self.attendance.in_doubt = False
        if self.closed or (not self._behind and await store.is_current(old.code, self._version)):
            return
        if (stored := await store.roll(old.code)) is None:
            return self.close()
        try:
            self.roll = Roll.from_blob(stored.data)
        except ValueError:
            return self.close()
        self._version, self._behind, self._in_line, self.door = stored.version, False, False, self._door()
        if (old.games, old.debriefing) != (self.roll.games, self.roll.debriefing):
            self.shared_debrief.forget()

    async def check_tables(self) -> None:
        """News of a game that has just ended at another service may be on its way."""
        for game in filter(self.in_play, self.roll.current):
            async with self.table(game):
                pass

    def close(self) -> None:
        self.closed = True
        self.attendance.leave()

    @property
    def has_work(self) -> bool:
        """Whether `catch_up` would write."""
        return self._is_out_of_line() or self.bell.until_last_round(self.roll) == 0

    @asynccontextmanager
    async def table(self, game: ClassGame) -> AsyncIterator[Referee | None]:
        """With its turn. None if it is damaged, or a full store has forgotten it: the rest of the class goes on."""
        async with AsyncExitStack() as turns:
            table = None
            if game.code not in self._damaged:
                try:
                    table = await turns.enter_async_context(self.tables.turn(game.code))
                    table.last_used = self.shared.clock.steady()
                except (NotFound, Broken):
                    self._damaged.add(game.code)
            if table is None or table.status == "over":
                self._over.add(game.code)
            yield table

    def in_play(self, game: ClassGame) -> bool:
        """A table that is not in memory is taken to be as it was last seen."""
        if (table := self.tables.live.get(game.code)) and table.status == "over":
            self._over.add(game.code)
        return game.code not in self._over

    @property
    def status(self) -> ClassStatus:
        if not self.roll.games:
            return "gathering"
        return "playing" if any(map(self.in_play, self.roll.current)) else "finished"

    async def catch_up(self) -> None:
        """Open the tables that are in play, carry out what the roll says of them, and ring the bell if it is due."""
        self.last_used = self.shared.clock.steady()
        if self.bell.adrift(self.roll):
            with self._or_later():
                async with self.change():
                    self.bell.set(self.roll, self.bell.left(self.roll) or 0)
        if self.bell.until_last_round(self.roll) == 0:
            with self._or_later():
                async with self.change():
                    self.roll.last_round = True
        in_session = not self.attendance.here(self.last_used).isdisjoint(
            pupil.name for pupil in self.roll.pupils
        )
        for game in filter(self.in_play, self.roll.current):
            if table := self.tables.awake(game.code):
                table.last_used = self.last_used
                # If everyone has gone, the lesson is over, and the games are left for the next.
                if in_session or sum(map(bool, game.seats)) == 1:
                    table.presence.wanted_until = self.last_used + LINGER_SECONDS
            else:
                async with self.table(game):
                    pass
        if self._is_out_of_line() and not (self.closed or self._behind):
            await self._bring_into_line()

    # Who is who

    def identify(self, token: str) -> Pupil | None:
        """A pupil, or None for the teacher."""
        key = tokens.hashed(token)
        if key == self.roll.teacher:
            return None
        for pupil in self.roll.pupils:
            if key == pupil.token:
                self.attendance.hear(pupil.name, self.last_used)
                return pupil
        raise UnknownToken(
            tr("That token has no place in this class. The teacher may have removed its pupil.")
        )

    async def take_up_new_teacher(self) -> None:
        if key := await self.shared.store.new_teacher(self.roll.code):
            if key != self.roll.teacher:
                async with self.change():
                    self.roll.teacher = key
            await self.shared.store.forget_new_teacher(self.roll.code)

    async def enrol(self) -> Enrolled:
        """A latecomer is seated at once, unless the lesson is ending."""
        roll, most = self.roll, self.shared.limits.pupils
        if roll.locked:
            raise NotAllowed(tr("This class is closed to new pupils. Ask your teacher to open it."))
        if len(roll.pupils) >= most:
            raise NotNow(tr("This class is full: it has {most} pupils.", most=most))
        name = nicknames.fresh([*(pupil.name for pupil in roll.pupils), *roll.retired], self.chance)
        token = tokens.new_token()
        async with self.change():
            roll.pupils.append(Pupil(name, tokens.hashed(token)))
            if roll.seating:
                seating.add(roll.seating, name, roll.lesson.table_size)
            elif self.status == "playing" and not roll.last_round:
                await self.seat_latecomers([name])
        self.identify(token)
        return {"name": name, "token": token}

    # Seats

    @property
    def largest_table(self) -> int:
        """A teacher's own pack may lack the cards for more than they chose."""
        lesson = self.roll.lesson
        return self.spec.max_players if lesson.pack is None else lesson.table_size

    async def bot_seat(self, game: ClassGame) -> int | None:
        """A seat that a pupil could take over: a bot's, and still in the game."""
        async with self.table(game) as table:
            if table is None or table.play is None or table.status == "over":
                return None
            free, views = [seat for seat, name in enumerate(game.seats) if name is None], table.play.views
            return next((seat for seat in free if not self.lesson.is_out(dict(views.view(None)), seat)), None)

    def unseat(self, name: str) -> None:
        game = self.roll.game_of(name)
        if game is None:
            return
        game.seats[game.seats.index(name)] = None
        if not any(game.seats) and not self.in_play(game):
            game.current = False

    async def open_table(self, seats: list[str | None], number: int | None = None, leaving: str = "") -> None:
        roll, lesson = self.roll, self.roll.lesson
        self.require_room_for(1)
        pack = await self.shared.packs.checked(lesson.game, lesson.pack, roll.code)
        number = number or 1 + max((each.number for each in roll.games), default=0)
        self.unseat(leaving)
        made = await self.tables.create(  # nobody is given the host's token
            pack,
            [HUMAN] * len(seats),
            lesson.variants,
            owner=roll.code,
            turn_seconds=lesson.turn_seconds,
            stand_in_seconds=STAND_IN_SECONDS,
            hints=lesson.hints,
            reactions=lesson.reactions,
        )
        game = 1 + sum(each.number == number for each in roll.games)
        roll.games.append(ClassGame(made["code"], number, game, seats))
        roll.note_arrival("dealt", *seats)
        roll.seating, roll.debriefing = [], False

    def require_room_for(self, games: int) -> None:
        most = self.shared.limits.class_games
        if len(self.roll.games) + games > most:
            raise NotNow(tr("A class can hold {most} games. Start a new class to play more.", most=most))

    async def seat_latecomers(self, names: list[str]) -> None:
        """Where there are fewest pupils. If no bot can make way, at new tables that the next can join."""
        left = [name for name in names if not await self._replace_a_bot(name)]
        size = self.roll.lesson.table_size
        for seats in seating.plan(left, size, size, size, fill=True):
            await self.open_table(seats)

    async def _replace_a_bot(self, name: str) -> bool:
        for game in sorted(self.roll.current, key=lambda each: sum(map(bool, each.seats))):
            await self.shared.pacer.turn()
            if (seat := await self.bot_seat(game)) is not None:
                game.seats[seat] = name
                self.roll.note_arrival("late", name)
                return True
        return False

    # Changes

    @asynccontextmanager
    async def change(self) -> AsyncIterator[None]:
        """Around a change to the roll: it is all stored, or all undone. The tables follow at the next `catch_up`."""
        assert self.turn.locked()
        before = self.roll.to_json()
        try:
            yield
            await self._save()
        except BaseException:
            self.roll = Roll.from_json(before)
            raise
        finally:
            self._in_line = False

    async def delete(self) -> None:
        """An empty roll has its tables deleted one by one."""
        async with self.change():
            self.roll = Roll(self.roll.code, self.roll.teacher, self.roll.lesson, locked=True)
        await self._bring_into_line()
        await self.tables.delete(self.roll.code)
        self.close()

    async def _save(self) -> None:
        try:
            self._version = await self.shared.store.save_roll(
                self.roll.code, self.roll.to_blob(), self._version
            )
        except (Stale, asyncio.CancelledError):  # only the store now knows how the class stands
            self._behind = True
            raise
        self.door = self._door()

    def _door(self) -> ClassDoor:
        return {"code": self.roll.code, "game": self.roll.lesson.game, "locked": self.roll.locked}

    def _bell_has_rung(self) -> bool:
        return self.bell.left(self.roll) == 0

    def _is_out_of_line(self) -> bool:
        return not self._in_line or (self._bell_has_rung() and self.status == "playing")

    async def _bring_into_line(self) -> None:
        """What fails at one table is tried again at the next request, and does not hold up the others."""
        self._in_line = True
        for game in filter(self.in_play, self.roll.current):
            with self._or_later():
                await self.shared.pacer.turn()
                await afresh(partial(self._line_up, game))
        with self._or_later():
            wanted = {game.code for game in self.roll.games}
            if strays := set(await self.shared.store.tables_of(self.roll.code)) - wanted:
                # Another service may have dealt them. Either this write is refused, or its own will be.
                await self._save()
            for code in strays:
                await self.shared.pacer.turn()
                await self.tables.delete(code)

    @contextmanager
    def _or_later(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self._in_line = False
            if not isinstance(error, Refusal):
                raise
            logger.warning("Class %s could not be brought up to date: %s", self.roll.code, error)

    async def _line_up(self, game: ClassGame) -> None:
        async with self.table(game) as table:
            if table and table.status != "over":
                await self._set_table(table, game)

    async def _set_table(self, table: Referee, game: ClassGame) -> None:
        """Any step may let a bot finish the game."""
        roll = self.roll
        if not table.saved.locked:
            await controls.lock(table)
        if roll.paused and not table.saved.paused:
            await controls.pause(table)
        keys = {pupil.name: pupil.token for pupil in roll.pupils}
        for seat, name in enumerate(game.seats):
            sitter = table.saved.seats[seat]
            if table.status == "over":
                return
            if name is None and sitter.bot is None:
                await table.reseat(seat, bot=roll.lesson.bot)
            elif name is not None and sitter.token != keys[name]:
                await table.reseat(seat, name=name, token=keys[name])
        if table.status == "playing" and self._bell_has_rung():
            await controls.end(table)
        if table.status == "playing" and roll.last_round and table.saved.last_round is None:
            await controls.last_round(table)
        if table.status == "playing" and table.saved.paused and not roll.paused:
            await controls.resume(table)
