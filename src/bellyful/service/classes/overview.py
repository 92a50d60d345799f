"""A class as its teacher or a pupil is shown it. Nothing here comes from a seat's own view."""

from bellyful.engine.play.spec import GameSpec
from bellyful.language.messages import tr
from bellyful.service import names
from bellyful.service.classes import exit_ticket
from bellyful.service.classes.classroom import Classroom
from bellyful.service.classes.roll import ClassGame, Pupil
from bellyful.service.commands import Caller
from bellyful.service.shapes import (
    ClassSeat,
    ClassState,
    ClassTable,
    LessonPart,
    PupilPlace,
    PupilState,
    TeacherState,
)
from bellyful.service.tables.play import Play
from bellyful.service.tables.referee import Referee
from bellyful.tickets.asking import ticket_of
from bellyful.timetable import DEBRIEF, PARTS, TICKET


async def for_pupil(room: Classroom, pupil: Pupil) -> PupilState:
    place = await _place(room, pupil)
    arranged = (number for number, table in enumerate(room.roll.seating, start=1) if pupil.name in table)
    return {
        **_for_members(room),
        "name": pupil.name,
        "pupils": len(room.roll.pupils),
        "table": place,
        "ticket": exit_ticket.for_pupil(room, pupil),
        "arrival": pupil.arrival,
        "next_table": next(arranged, None),
    }


async def for_teacher(room: Classroom, caller: Caller) -> TeacherState:
    roll, now = room.roll, room.shared.clock.steady()
    tables = []
    for game in roll.current:
        await room.shared.pacer.turn()
        tables.append(await _table(room, game))
    here = {seat["name"] for table in tables for seat in table["seats"] if seat["online"]}
    here |= room.attendance.here(now)
    numbers = {name: game.number for game in roll.current for name in game.seats}
    return {
        **_for_members(room),
        **caller.link("c", roll.code),
        "variants": roll.lesson.variants,
        "table_size": roll.lesson.table_size,
        "largest_table": room.largest_table,
        "seating": [list(table) for table in roll.seating],
        "timetable": timetable(room.spec) if roll.lesson.timed else None,
        "score_title": room.lesson.score_title and tr(room.lesson.score_title),
        "pupils": [
            {"name": pupil.name, "online": pupil.name in here, "table": numbers.get(pupil.name)}
            for pupil in roll.pupils
        ],
        "tables": tables,
        "ticket": exit_ticket.for_teacher(room),
    }


def timetable(game: GameSpec) -> list[LessonPart]:
    """A game with no exit ticket has a longer debrief."""
    minutes = {part: part.minutes for part in PARTS}
    if ticket_of(game) is None:
        minutes[DEBRIEF] += minutes.pop(TICKET)
    return [{"id": part.id, "title": tr(part.title), "minutes": each} for part, each in minutes.items()]


def _for_members(room: Classroom) -> ClassState:
    roll, status = room.roll, room.status
    playing = status == "playing"
    bell = room.bell.left(roll) if playing else None
    until_last_round = room.bell.until_last_round(roll)
    return {
        **room.door,
        "status": status,
        "paused": roll.paused and playing,
        "last_round": roll.last_round,
        "bell": None if bell is None else round(bell, 1),
        "last_round_in": None if until_last_round is None else round(until_last_round, 1),
        "debriefing": roll.debriefing,
    }


async def _place(room: Classroom, pupil: Pupil) -> PupilPlace | None:
    if (game := room.roll.game_of(pupil.name)) is None:
        return None
    seat = game.seats.index(pupil.name)
    async with room.table(game) as table:
        # The game may have ended before they could sit down.
        seated = table is not None and table.saved.seats[seat].token == pupil.token
    return {"code": game.code, "number": game.number, "seat": seat} if seated else None


async def _table(room: Classroom, game: ClassGame) -> ClassTable:
    is_open = await room.bot_seat(game) is not None
    async with room.table(game) as table:
        outcome = table.views.outcome(None) if table and table.views else None
        winners = outcome["winners"] if outcome else []
        if table and table.play:
            stage, notice = _stage(room, table.play), _trouble(table)
            seats = _seats(room, table, table.play, winners)
        else:  # it is damaged or read-only, but one that had finished still has its result
            stage, notice = tr("Stopped"), tr("This table cannot go on. Deal again, or move its pupils.")
            sitters = [(name, False) for name in game.seats if name]
            if table and outcome:
                sitters = [(sitter.name, sitter.bot is not None) for sitter in table.saved.seats]
            seats = [_empty(name, bot, seat in winners) for seat, (name, bot) in enumerate(sitters)]
        return {
            "number": game.number,
            "game": game.game,
            "open": is_open,
            "status": table.status if table and table.play else "over",
            "stage": tr("Finished") if outcome else stage,
            "notice": outcome["text"] if outcome else notice,
            "seats": seats,
        }


def _stage(room: Classroom, play: Play) -> str:
    return room.lesson.stage(dict(play.views.view(None))) if play.turn else tr("Setting up")


def _trouble(table: Referee) -> str | None:
    return tr("The bots cannot move, because of a fault in the game.") if table.autoplay.stuck else None


def _empty(name: str, bot: bool, won: bool) -> ClassSeat:
    return ClassSeat(
        name=names.shown(name),
        bot=bot,
        online=False,
        stand_in=False,
        waited=None,
        score=None,
        out=False,
        won=won,
    )


def _seats(room: Classroom, table: Referee, play: Play, winners: list[int]) -> list[ClassSeat]:
    view, now, waiting = (
        dict(play.views.view(None)),
        room.shared.clock.steady(),
        table.autoplay.timer.waiting_since,
    )
    return [
        {
            "name": names.shown(sitter.name),
            "bot": sitter.bot is not None,
            "online": seat in table.online,
            "stand_in": seat in table.presence.stand_ins,
            "waited": int(now - waiting[seat]) if seat in waiting else None,
            "score": room.lesson.score(view, seat),
            "out": room.lesson.is_out(view, seat),
            "won": seat in winners,
        }
        for seat, sitter in enumerate(table.saved.seats)
    ]
