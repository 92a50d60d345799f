"""All the classes: making them, bringing them into memory when wanted, and letting idle ones go."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace

from bellyful import BellyfulError
from bellyful.language.messages import tr
from bellyful.service import bots, tokens
from bellyful.service.classes.classroom import Classroom
from bellyful.service.classes.roll import LessonPlan, Roll
from bellyful.service.errors import NotFound, Stale, Unavailable, damaged_class
from bellyful.service.shapes import ClassDoor, ClassMade
from bellyful.service.tables.tables import Tables

logger = logging.getLogger(__name__)


class Classes:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.shared = tables.shared
        self.live: dict[str, Classroom] = {}

    @asynccontextmanager
    async def turn(self, code: str, changing: bool = False) -> AsyncIterator[Classroom]:
        """A class to oneself, as it is stored, and with its tables in line.

        A class's changes are many and long, so services take turns at them: in a race one might never win.
        """
        peers = self.shared.peers
        while True:
            room = await self._open(code)
            async with room.turn, AsyncExitStack() as locks:
                await room.check_version()
                if peers is not None and not room.closed and (changing or room.has_work):
                    await locks.enter_async_context(peers.lock(room.roll.code))
                    await room.check_version()
                    await room.check_tables()
                if not room.closed:
                    try:
                        await room.take_up_new_teacher()
                    except Stale:  # another service has
                        continue
                    await room.catch_up()
                if not room.closed:
                    yield room
                    return

    async def door(self, code: str) -> ClassDoor:
        """This waits for no turn."""
        room = await self._open(code)
        if not room.turn.locked():
            async with room.turn:
                await room.check_version()
        return (await self._open(code)).door

    async def create(self, lesson: LessonPlan, party: str = "") -> ClassMade:
        """`party` is whom the work of checking its pack counts against."""
        shared = self.shared
        pack = await shared.packs.admitted(lesson.game, lesson.pack, party)
        game = shared.packs.game(pack, lesson.table_size, lesson.variants)
        bots.check(lesson.bot, shared.limits)
        await self._make_room_in_store()
        token = tokens.new_token()
        lesson = replace(lesson, variants=list(game.variants))
        roll = Roll(await self.tables.new_code(), tokens.hashed(token), lesson)
        await shared.store.save_roll(roll.code, roll.to_blob(), None)
        await self._open(roll.code)
        return {"code": roll.code, "teacher_token": token}

    async def tick(self) -> None:
        """Let idle classes leave memory. They hold nothing that is not stored."""
        now = self.shared.clock.steady()
        for code, room in list(self.live.items()):
            room.attendance.tell(now)
            if room.attendance.in_doubt and not room.turn.locked():
                async with room.turn:
                    with suppress(Unavailable):
                        await room.check_version()
            idle = now - room.last_used > self.shared.settings.idle_seconds
            if (room.closed or idle) and not room.turn.locked() and self.live.get(code) is room:
                room.close()
                del self.live[code]

    async def _open(self, code: str) -> Classroom:
        code = tokens.tidy(code)
        if (room := self._awake(code)) is None:
            self.live.pop(code, None)
            read = await self._read(code)
            room = self.live[code] = self._awake(code) or read
            if room is read:
                async with room.turn:
                    try:
                        await room.attendance.enter()
                    except BaseException:
                        room.close()
                        raise
        return room

    def _awake(self, code: str) -> Classroom | None:
        room = self.live.get(code)
        return None if room is None or room.closed else room

    async def _read(self, code: str) -> Classroom:
        stored = await self.shared.store.roll(code) if code.isascii() else None
        if stored is None:
            raise NotFound(
                tr(
                    "There is no class {code}. Check the code; the teacher may have deleted it.",
                    code=repr(code[:12]),
                )
            )
        try:
            roll = Roll.from_blob(stored.data)
        except ValueError as error:
            logger.error("Class %s could not be opened: %s", code, error)
            raise damaged_class(code) from error
        return Classroom(self.tables, roll, stored.version)

    async def _make_room_in_store(self) -> None:
        store, limits = self.shared.store, self.shared.limits
        most = limits.stored_classes if self.shared.peers is None else limits.shared_classes
        if await store.count_classes() < most:
            return
        untouched = await store.classes_untouched_since(self.shared.long_ago(), 10)
        forgotten = [
            code for code in untouched if not (code in self.live or await self.tables.is_in_use(code))
        ]
        if not forgotten:
            raise Unavailable(tr("This server is full: it keeps {most} classes. Try again later.", most=most))
        try:
            room = await self._open(forgotten[0])
            async with room.turn:
                await room.delete()
        except BellyfulError:  # it is damaged, or its game is no longer installed
            await self.tables.delete(forgotten[0])
