"""What can be asked of a class. A teacher's token works here, and at no table.

Each of CLASS_COMMANDS has a route of its name.
"""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from bellyful.debriefing import lesson_of
from bellyful.language.messages import tr
from bellyful.registry import games, spec
from bellyful.service.classes import exit_ticket, overview, report
from bellyful.service.classes.classes import Classes
from bellyful.service.classes.classroom import Classroom
from bellyful.service.classes.orders import TEACHER_ORDERS
from bellyful.service.classes.roll import LessonPlan, Pupil
from bellyful.service.commands import Body, Caller, Commands, Seconds, Sender, Word, afresh, parse
from bellyful.service.errors import Broken, NotAllowed, Refusal, UnknownToken
from bellyful.service.hosting import JobFailed
from bellyful.service.shapes import (
    ClassDebrief,
    ClassMade,
    Empty,
    Enrolled,
    PupilState,
    PupilTicket,
    TeacherState,
    Timetable,
)
from bellyful.service.tables.autoplay import STAND_IN
from bellyful.service.work import Result
from bellyful.tickets.shapes import Marks

logger = logging.getLogger(__name__)

CLASS_COMMANDS = Commands()


class NewClass(Body):
    game: Word
    table_size: int | None = None
    variants: list[Word] = Field([], max_length=100)
    pack: dict[str, Any] | None = None  # never a path: that would read the host's own files
    fill: bool = True
    bot: Word = STAND_IN
    turn_seconds: Seconds | None = None
    hints: bool = False
    reactions: bool = False
    timed: bool = False


@dataclass
class ClassVisit:
    classes: Classes
    code: str
    caller: Caller
    sender: Sender
    changing: bool = False
    pupil: Pupil | None = None

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[Classroom]:
        """The class, provided that the caller may send this."""
        async with self.classes.turn(self.code, self.changing) as room:
            if self.sender is not Sender.ANYONE:
                self._identify(room)
            yield room

    def _identify(self, room: Classroom) -> None:
        token, for_teacher = self.caller.token, self.sender is Sender.TEACHER
        if token is None and for_teacher:
            raise UnknownToken(
                tr("Only the teacher can do that. Send their token as 'Authorization: Bearer <token>'.")
            )
        if token is None:
            raise UnknownToken(
                tr("Join the class first, and send its token as 'Authorization: Bearer <token>'.")
            )
        self.pupil = room.identify(token)
        if for_teacher and self.pupil is not None:
            raise NotAllowed(tr("Only the teacher can do that."))
        if not for_teacher and self.pupil is None:
            raise NotAllowed(tr("The teacher's token runs the class but has no seat in it."))


async def create(classes: Classes, message: bytes, caller: Caller) -> ClassMade:
    classes.shared.allow_new_tables(caller.party, size=len(message))
    new = parse(NewClass, message)
    new.table_size = spec(new.game).checked_players(new.table_size)
    if new.timed and "variants" not in new.model_fields_set:
        new.variants = _timed_variants(new.game)
    return await classes.create(LessonPlan(**dict(new)), caller.party)


def timetable() -> Timetable:
    return {
        "parts": {game: overview.timetable(spec(game)) for game in games()},
        "variants": {game: _timed_variants(game) for game in games()},
    }


def _timed_variants(game: str) -> list[str]:
    return list(lesson_of(spec(game)).timed_variants)


async def send(classes: Classes, code: str, command: str, message: bytes, caller: Caller) -> Any:
    declared = CLASS_COMMANDS[command]
    return await declared.send(ClassVisit(classes, code, caller, declared.senders, changing=True), message)


async def look_as_pupil(classes: Classes, code: str, caller: Caller) -> PupilState:
    visit = ClassVisit(classes, code, caller, Sender.PUPIL)
    async with visit.turn() as room:
        assert visit.pupil is not None
        return await overview.for_pupil(room, visit.pupil)


async def look_as_teacher(classes: Classes, code: str, caller: Caller) -> TeacherState:
    async with ClassVisit(classes, code, caller, Sender.TEACHER).turn() as room:
        return await overview.for_teacher(room, caller)


async def debrief(classes: Classes, code: str, caller: Caller) -> ClassDebrief:
    """The teacher's is written afresh. A pupil may have it once the teacher has started it."""
    async with classes.turn(code) as room:
        for_pupil = room.roll.debriefing and caller.token is not None and room.identify(caller.token)
        dealt = len(room.roll.games)
    if not for_pupil:
        return await _report(classes, code, caller, report.debrief)
    return await room.shared_debrief.of(
        dealt, lambda: _report(classes, code, caller, report.debrief, Sender.PUPIL)
    )


async def results(classes: Classes, code: str, caller: Caller) -> bytes:
    """A CSV file."""
    async with ClassVisit(classes, code, caller, Sender.TEACHER).turn() as room:
        summed = exit_ticket.marks_if_used(room)
    return await _report(classes, code, caller, report.results, more=(summed,))


async def marks(classes: Classes, code: str, caller: Caller) -> Marks:
    async with ClassVisit(classes, code, caller, Sender.TEACHER).turn() as room:
        return exit_ticket.marks(room)


async def mark_sheet(classes: Classes, code: str, caller: Caller) -> bytes:
    """A CSV file."""
    return report.mark_sheet(await marks(classes, code, caller))


async def delete(classes: Classes, code: str, caller: Caller) -> Empty:
    async def attempt() -> Empty:
        async with ClassVisit(classes, code, caller, Sender.TEACHER, changing=True).turn() as room:
            await room.delete()
            return {}

    return await afresh(attempt)


@CLASS_COMMANDS.sent_by(Sender.ANYONE)
async def join(visit: ClassVisit, message: bytes) -> Enrolled:
    if message.strip() not in (b"", b"{}"):
        raise Refusal(tr("Joining a class takes no fields: every pupil is given a nickname."))
    async with visit.turn() as room:
        enrolled = await room.enrol()
        await room.catch_up()
        return enrolled


@CLASS_COMMANDS.sent_by(Sender.PUPIL)
async def ticket(visit: ClassVisit) -> PupilTicket:
    async with visit.turn() as room:
        assert visit.pupil is not None
        return await exit_ticket.begin(room, visit.pupil)


@CLASS_COMMANDS.sent_by(Sender.PUPIL)
async def answer(visit: ClassVisit, question: Word, choice: Word) -> PupilTicket:
    async with visit.turn() as room:
        assert visit.pupil is not None
        return await exit_ticket.answer(room, visit.pupil, question, choice)


@CLASS_COMMANDS.sent_by(Sender.PUPIL)
async def number(visit: ClassVisit, number: int | None) -> PupilTicket:
    async with visit.turn() as room:
        assert visit.pupil is not None
        return await exit_ticket.pick_number(room, visit.pupil, number)


@CLASS_COMMANDS.sent_by(TEACHER_ORDERS.sender)
async def teacher(visit: ClassVisit, message: bytes) -> TeacherState:
    order = TEACHER_ORDERS.read(message)
    async with visit.turn() as room:
        if order["action"] == "start":
            tables = len(room.roll.seating) or 1 + len(room.roll.pupils) // room.roll.lesson.table_size
            room.shared.allow_new_tables(visit.caller.party, tables)
        await TEACHER_ORDERS.obey(room, order)
        await room.catch_up()
        return await overview.for_teacher(room, visit.caller)


async def _report(
    classes: Classes,
    code: str,
    caller: Caller,
    write: Callable[..., Result],
    sender: Sender = Sender.TEACHER,
    more: tuple[object, ...] = (),
) -> Result:
    """The class is not kept waiting for it."""
    async with ClassVisit(classes, code, caller, sender).turn() as room:
        if sender is Sender.PUPIL and not room.roll.debriefing:  # it has been stopped meanwhile
            raise NotAllowed(tr("Only the teacher can do that."))
        code, game, dealt = room.roll.code, room.roll.lesson.game, deepcopy(room.roll.games)
    jobs = classes.shared.jobs
    jobs.require_room("report")
    studies = await room.studies.of(code, game, dealt)
    await classes.door(code)  # refuses if it has been deleted meanwhile
    try:
        return await jobs.run("report", code, write, game, studies, *more)
    except JobFailed as error:
        logger.error("The games of class %s could not be summed up. %s", code, error)
        raise Broken(tr("The class's games could not be replayed. They are still stored.")) from error
