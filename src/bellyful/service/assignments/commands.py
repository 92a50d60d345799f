"""What can be asked about an assignment. Each of ASSIGNMENT_COMMANDS has a route of its name."""

import io
import secrets
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import Field

import bellyful
from bellyful import Game
from bellyful.engine.table.cards import MAX_SEATS
from bellyful.language.messages import tr
from bellyful.links.assignments import (
    HIGHEST_NUMBER,
    MOST_ANSWERS,
    SEEDS,
    SITTINGS_A_SECOND,
    Assignment,
    Rules,
    read_assignment,
    write_assignment,
)
from bellyful.links.cards import todays_mark
from bellyful.links.playing import set_out_from
from bellyful.packs.own import own_pack
from bellyful.service import library, tokens
from bellyful.service.assignments import collecting, pasted, results
from bellyful.service.assignments.shapes import (
    AssignmentQr,
    AssignmentSummary,
    AssignmentTable,
    Collected,
    FilledResult,
    FoundCodes,
    Tries,
)
from bellyful.service.commands import Body, Caller, Commands, Sender, Word
from bellyful.service.errors import NotNow, Refusal
from bellyful.service.shapes import Seated
from bellyful.service.tables.links import Asking, Text
from bellyful.service.tables.records import replay
from bellyful.service.tables.saved import KnownDeal
from bellyful.service.tables.tables import HUMAN, Tables
from bellyful.service.tables.visit import Visit
from bellyful.service.work import Result
from bellyful.tickets.asking import ticket_of

CHECKED_AT_ONCE = 3  # so that the page can show progress

ASSIGNMENT_COMMANDS = Commands()
_command = ASSIGNMENT_COMMANDS.sent_by(Sender.ANYONE)

Codes = list[Annotated[str, Field(max_length=4_000)]]


class PupilsPaper(Body):
    number: Annotated[int, Field(ge=1, le=HIGHEST_NUMBER)] | None = None
    answers: dict[Word, Word] = Field(default={}, max_length=MOST_ANSWERS)


async def send(tables: Tables, command: str, message: bytes, caller: Caller) -> Any:
    if command != "fill":  # a whole school's answers may come from one address
        tables.shared.allow_new_tables(caller.party, size=len(message))
    return await ASSIGNMENT_COMMANDS[command].send(Asking(tables, caller), message)


# Setting it


@_command
async def make(
    asking: Asking,
    game: Word,
    seats: int | None = None,
    variants: Annotated[list[Word], Field(max_length=100)] | None = None,
    same_deal: bool = False,
    ticket: bool = True,
) -> AssignmentSummary:
    """A game that has no exit ticket is set without one."""
    found = library.find(game)
    loaded = bellyful.load(found.id, seats, variants or ())
    assignment = Assignment(
        Rules(found.id, found.rules_version, tuple(loaded.variants)),
        todays_mark(found),
        _new_seed(asking),
        loaded.players,
        same_deal,
        ticket and ticket_of(found) is not None,
    )
    return _summary(asking.caller, assignment)


@_command
async def read(asking: Asking, link: Text) -> AssignmentSummary:
    """Of an assignment's link, or of a result's."""
    return _summary(asking.caller, _opened(link)[0])


@_command
async def qr(asking: Asking, link: Text) -> AssignmentQr:
    import segno

    svg, url = io.BytesIO(), _summary(asking.caller, read_assignment(link))["url"]
    await asking.tables.shared.pacer.long_turn()
    try:
        drawn = segno.make(url, micro=False)
    except segno.DataOverflowError:
        raise Refusal(tr("This link is too long for a QR code.")) from None
    drawn.save(svg, kind="svg", light="white", omitsize=True, xmldecl=False)
    return {"svg": svg.getvalue().decode()}


# Doing it


@_command
async def start(asking: Asking, link: Text, pupils: int = 1) -> AssignmentTable:
    """The pupils share a device, and are seated before anyone has the table's code."""
    (assignment, game), tables = _opened(link), asking.tables
    if not 1 <= pupils <= assignment.seats:
        raise Refusal(tr("This assignment's table is for 1 to {most} pupils.", most=assignment.seats))
    pack = None if game.pack is own_pack(game.spec) else game.pack_data()
    began = int(tables.shared.clock.time_of_day()) * SITTINGS_A_SECOND
    hosted = await tables.create(
        await tables.shared.packs.admitted(game.id, pack, asking.caller.party),
        [bot or HUMAN for bot in assignment.heading(pupils).bots],
        game.variants,
        seed=str(assignment.seed if assignment.same_deal else _new_seed(asking)),
        deal=KnownDeal(
            0, assignment=write_assignment(assignment), sitting=began + secrets.randbelow(SITTINGS_A_SECOND)
        ),
        stand_in_seconds=None,
        hints=False,
        reactions=False,
    )
    seats = [Seated(seat=seat, token=tokens.new_token()) for seat in range(pupils)]
    async with tables.turn(hosted["code"]) as table:
        for each in seats:
            beside = tokens.hashed(seats[0]["token"]) if each["seat"] else None
            await table.reseat(each["seat"], token=tokens.hashed(each["token"]), beside=beside)
    return {**hosted, "seats": seats}


@ASSIGNMENT_COMMANDS.sent_by(Sender.PLAYER)
async def finish(asking: Asking, table: Word) -> FilledResult:
    """A finished table's result, with no numbers or answers yet. From here on the table is not needed."""
    async with Visit(asking.tables, table, asking.caller, Sender.PLAYER).turn() as played:
        deal = played.saved.deal
        if deal is None or deal.assignment is None:
            raise Refusal(tr("This game was not played for an assignment."))
        if played.status != "over":
            raise NotNow(tr("Finish the game first."))
        if played.play is None:
            raise Refusal(tr("This game can no longer be replayed, so it has no result. Play it again."))
        match, pupils = played.play.match.clone(), sum(not seat.bot for seat in played.saved.seats)
    blank = await _job(asking, results.blank, match, read_assignment(deal.assignment), deal.sitting, pupils)
    return await fill(asking, blank, [PupilsPaper()] * pupils)


@_command
async def fill(
    asking: Asking, result: Text, papers: Annotated[list[PupilsPaper], Field(max_length=MAX_SEATS)]
) -> FilledResult:
    code, questions = await _job(
        asking, results.filled, result, [(one.number, one.answers) for one in papers]
    )
    return {"result": code, "url": f"{asking.caller.site}/#/r/{code}", "questions": questions}


# Collecting it


@_command
async def find(asking: Asking, text: str, beside: Codes | None = None) -> FoundCodes:
    """`beside` are the codes that have been collected. It refuses more than there is room for."""
    found = await _job(asking, pasted.codes_in, text)
    pasted.still_wanted([*(beside or ()), *found["codes"]])
    return found


@_command
async def collect(
    asking: Asking, link: Text, codes: Codes, tries: Tries = "first", checked: Annotated[int, Field(ge=0)] = 0
) -> Collected:
    """Ask again with the `checked` that it gives, until it gives a report."""
    (assignment, _), codes = _opened(link), pasted.still_wanted(codes)
    some = codes[: checked + CHECKED_AT_ONCE]
    examined = await collecting.examine_all(asking.tables.shared, asking.caller.party, assignment, some)
    report = await _job(asking, collecting.summary, assignment, examined, tries) if some == codes else None
    return {"checked": len(some), "report": report}


@_command
async def sheet(
    asking: Asking, link: Text, codes: Codes, tries: Tries = "first", marks: bool = False
) -> bytes:
    """A CSV file, with a row for each seat. With `marks` it has one for each pupil."""
    (assignment, _), codes = _opened(link), pasted.still_wanted(codes)
    if marks and results.ticket_for(assignment) is None:
        raise Refusal(tr("This assignment has no exit ticket."))
    examined = await collecting.examine_all(asking.tables.shared, asking.caller.party, assignment, codes)
    write = collecting.mark_sheet if marks else collecting.results
    return await _job(asking, write, assignment, examined, tries)


def _opened(link: str) -> tuple[Assignment, Game]:
    assignment = read_assignment(link)
    return assignment, set_out_from(assignment.heading(1), assignment.pack_mark)


def _summary(caller: Caller, assignment: Assignment) -> AssignmentSummary:
    code = write_assignment(assignment)
    return {
        "code": code,
        "url": f"{caller.site}/#/a/{code}",
        "local_only": caller.local_only,
        "game": assignment.rules.game,
        "variants": list(assignment.rules.variants),
        "seats": assignment.seats,
        "same_deal": assignment.same_deal,
        "ticket": results.ticket_for(assignment) is not None,
    }


def _new_seed(asking: Asking) -> int:
    seed = asking.tables.shared.settings.seed
    return secrets.randbelow(SEEDS) if seed is None else seed % SEEDS


async def _job(asking: Asking, function: Callable[..., Result], *arguments: object) -> Result:
    return await replay(asking.tables.shared, asking.caller.party, function, *arguments)
