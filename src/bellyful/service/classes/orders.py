"""What a teacher can do to a class. Each function is an action, and its parameters are its fields."""

from typing import Annotated

from pydantic import Field

from bellyful.language.messages import tr
from bellyful.service.classes import exit_ticket, seating
from bellyful.service.classes.classroom import Classroom
from bellyful.service.classes.roll import LONGEST_BELL_MINUTES, ClassGame, Pupil
from bellyful.service.commands import Actions, Sender, Word
from bellyful.service.errors import NotNow, Refusal
from bellyful.timetable import PLAY

Minutes = Annotated[int, Field(ge=1, le=LONGEST_BELL_MINUTES)]

TEACHER_ORDERS = Actions(Sender.TEACHER)


@TEACHER_ORDERS.add
async def start(room: Classroom) -> None:
    """Deal to the whole class, at first or once every game is over. It is shuffled, unless it has been arranged."""
    roll, lesson = room.roll, room.roll.lesson
    _require_a_deal_to_come(room)
    size = lesson.table_size if lesson.fill else room.spec.min_players
    groups = enumerate(roll.seating or _shuffled(room), start=1)
    tables = {number: seating.with_bots(group, size) for number, group in groups if group}
    room.require_room_for(len(tables))
    async with room.change():
        room.bell.pause(roll, False)
        if not room.bell.until_last_round(roll):  # A second game does not make a lesson longer.
            room.bell.clear(roll)
            if lesson.timed:
                room.bell.plan_last_round(roll, PLAY.minutes)
        roll.last_round = False
        roll.ticket_shown = False
        for game in roll.games:
            game.current = False
        for number, seats in tables.items():
            await room.open_table(seats, number)


@TEACHER_ORDERS.add
async def arrange(room: Classroom) -> None:
    """Shuffle the class into tables for the next deal, which `seat` and `swap` can then change."""
    _require_a_deal_to_come(room)
    async with room.change():
        room.roll.seating = _shuffled(room)


@TEACHER_ORDERS.add
async def stop_arranging(room: Classroom) -> None:
    async with room.change():
        room.roll.seating = []


@TEACHER_ORDERS.add
async def seat(room: Classroom, pupil: Word, table: int | None = None) -> None:
    """At that table of the next deal, or else at the first that is empty."""
    tables = room.roll.seating
    _named(room, pupil)
    if not tables:
        raise NotNow(tr("The seats are not being arranged."))
    if table is not None and not 1 <= table <= len(tables):
        raise Refusal(tr("There is no table {number} in this class.", number=table))
    group = [] if table is None else tables[table - 1]
    if pupil in group:
        raise NotNow(tr("{name} is already at table {number}.", name=pupil, number=table))
    if len(group) >= room.largest_table:
        raise NotNow(tr("Table {number} is full.", number=table))
    async with room.change():
        seating.move(tables, pupil, None if table is None else table - 1)


@TEACHER_ORDERS.add
async def deal_again(room: Classroom, table: int) -> None:
    """Another game for a table that has finished. Everyone who waits for a seat is given one, there if it has room."""
    old = _numbered(room, table)
    if room.in_play(old):
        raise NotNow(tr("Table {number} is still playing.", number=table))
    if not any(old.seats):
        raise NotNow(tr("Table {number} has no pupils left.", number=table))
    _require_time_for_a_game(room)
    seats, waiting = list(old.seats), room.roll.unseated
    seats = [name or (waiting.pop(0) if waiting else None) for name in seats]
    while waiting and len(seats) < room.roll.lesson.table_size:
        seats.append(waiting.pop(0))
    async with room.change():
        old.current = False
        await room.open_table(seats, table)
        await room.seat_latecomers(waiting)


@TEACHER_ORDERS.add
async def lock(room: Classroom) -> None:
    async with room.change():
        room.roll.locked = True


@TEACHER_ORDERS.add
async def unlock(room: Classroom) -> None:
    async with room.change():
        room.roll.locked = False


@TEACHER_ORDERS.add
async def pause(room: Classroom) -> None:
    _require_play(room)
    async with room.change():
        room.bell.pause(room.roll, True)


@TEACHER_ORDERS.add
async def resume(room: Classroom) -> None:
    async with room.change():
        room.bell.pause(room.roll, False)


@TEACHER_ORDERS.add
async def last_round(room: Classroom, minutes: Minutes | None = None) -> None:
    """Each table finishes its round. After `minutes`, those that have not are scored as they stand."""
    _require_play(room)
    async with room.change():
        room.roll.last_round = True
        room.bell.clear(room.roll)
        if minutes is not None:
            room.bell.set(room.roll, minutes * 60)


@TEACHER_ORDERS.add
async def plan_last_round(room: Classroom, minutes: Minutes | None = None) -> None:
    """Have it called after so long. With no `minutes`, it is left to the teacher."""
    _require_time_for_a_game(room)
    if not room.roll.games:
        raise NotNow(tr("No table is playing."))
    async with room.change():
        room.bell.clear(room.roll)
        if minutes is not None:
            room.bell.plan_last_round(room.roll, minutes)


@TEACHER_ORDERS.add
async def end(room: Classroom) -> None:
    await last_round(room, minutes=0)


@TEACHER_ORDERS.add
async def start_debrief(room: Classroom) -> None:
    """Show it on the pupils' screens, until this is stopped or there is another deal."""
    if room.status != "finished":
        raise NotNow(tr("Pupils can be shown the debrief once every game is over."))
    async with room.change():
        room.roll.debriefing, room.roll.ticket_shown = True, False
    room.shared_debrief.forget()


@TEACHER_ORDERS.add
async def stop_debrief(room: Classroom) -> None:
    async with room.change():
        room.roll.debriefing = False


@TEACHER_ORDERS.add
async def remove(room: Classroom, pupil: Word) -> None:
    """A bot takes the seat. A game that is over keeps the nickname in its results."""
    roll, leaver = room.roll, _named(room, pupil)
    async with room.change():
        room.unseat(pupil)
        seating.remove(roll.seating, pupil)
        roll.pupils.remove(leaver)
        roll.retired.append(pupil)


@TEACHER_ORDERS.add
async def move(room: Classroom, pupil: Word, table: int | None = None) -> None:
    """To a bot's seat at that table, or else to a new table."""
    _named(room, pupil)
    if table is None:
        _require_play(room)
        _require_time_for_a_game(room)
        async with room.change():
            await room.open_table(seating.with_bots([pupil], room.roll.lesson.table_size), leaving=pupil)
            room.roll.note_arrival("moved", pupil)
        return
    target = _numbered(room, table)
    if pupil in target.seats:
        raise NotNow(tr("{name} is already at table {number}.", name=pupil, number=table))
    if (free := await room.bot_seat(target)) is None:
        raise NotNow(
            tr("Table {number} has no bot whose game {name} could take over.", number=table, name=pupil)
        )
    async with room.change():
        room.unseat(pupil)
        target.seats[free] = pupil
        room.roll.note_arrival("moved", pupil)


@TEACHER_ORDERS.add
async def swap(room: Classroom, pupil: Word, other: Word) -> None:
    """Two pupils take over each other's seats, in their games or in the arrangement for the next."""
    if room.roll.seating:
        async with room.change():
            seating.swap(room.roll.seating, _named(room, pupil).name, _named(room, other).name)
        return
    here, there = (room.roll.game_of(_named(room, each).name) for each in (pupil, other))
    if here is None or there is None or not (room.in_play(here) and room.in_play(there)):
        raise NotNow(tr("Two pupils can swap only while both are in a game."))
    if here is there:
        raise NotNow(tr("They are at the same table, so each would see the other's cards."))
    async with room.change():
        here.seats[here.seats.index(pupil)], there.seats[there.seats.index(other)] = other, pupil
        room.roll.note_arrival("moved", pupil, other)


def _shuffled(room: Classroom) -> list[list[str]]:
    lesson, names = room.roll.lesson, [pupil.name for pupil in room.roll.pupils]
    room.chance.shuffle(names)
    tables = seating.plan(names, lesson.table_size, room.spec.min_players, room.largest_table, lesson.fill)
    return [[name for name in seats if name] for seats in tables]


def _require_a_deal_to_come(room: Classroom) -> None:
    if room.status == "playing":
        raise NotNow(tr("The games have already started."))
    if not room.roll.pupils:
        raise NotNow(tr("Nobody has joined yet."))


@TEACHER_ORDERS.add
async def show_ticket(room: Classroom) -> None:
    """On every pupil's screen, until it is hidden, the debrief is started, or the whole class is dealt to."""
    exit_ticket.required(room)
    async with room.change():
        room.roll.ticket_shown = True


@TEACHER_ORDERS.add
async def hide_ticket(room: Classroom) -> None:
    async with room.change():
        room.roll.ticket_shown = False


def _named(room: Classroom, name: str) -> Pupil:
    for pupil in room.roll.pupils:
        if pupil.name == name:
            return pupil
    raise Refusal(tr("There is no pupil called {name} in this class.", name=repr(name)))


def _numbered(room: Classroom, number: int) -> ClassGame:
    for game in room.roll.current:
        if game.number == number:
            return game
    raise Refusal(tr("There is no table {number} in this class.", number=number))


def _require_play(room: Classroom) -> None:
    if room.status != "playing":
        raise NotNow(tr("No table is playing."))


def _require_time_for_a_game(room: Classroom) -> None:
    if room.roll.last_round:
        raise NotNow(tr("The last round has been called. Deal to the whole class once every game is over."))
