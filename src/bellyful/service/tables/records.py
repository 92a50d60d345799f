"""Saving a finished game, opening a saved one, and stepping through either. Records pass compressed."""

from collections.abc import Callable

from bellyful.language.messages import tr
from bellyful.service.commands import Caller
from bellyful.service.encoding import expanded_length
from bellyful.service.errors import Broken, NotNow, Refusal
from bellyful.service.hosting import JobFailed
from bellyful.service.shapes import ChallengeLink, Hosted
from bellyful.service.shared import Shared
from bellyful.service.tables import linking, record_pictures, recording, review
from bellyful.service.tables.referee import Referee
from bellyful.service.tables.tables import Tables
from bellyful.service.tables.visit import Visit
from bellyful.service.work import Result


async def save(tables: Tables, code: str, party: str = "") -> tuple[str, bytes]:
    """A name for its file, and the record, which is short enough to be opened here again."""
    table = await _finished(tables, code)
    shared, saved, record = tables.shared, table.saved, await record_of(table)
    if size := await table.picture_bytes():
        shared.allow_pictures_out(party, size)
        if text := await shared.pictures.of(saved.game, saved.pack):
            most = shared.limits.record_bytes
            record = await replay(shared, saved.code, record_pictures.put_in, record, text, most)
    return f"{saved.game}-{saved.code}.json", record


async def step_through(tables: Tables, code: str, seat: int | None, face_up: bool, start: int) -> bytes:
    """The JSON of a `shapes.Review`."""
    table = await _finished(tables, code)
    record, saved = await record_of(table), table.saved
    if seat is not None:
        table.require_seat(seat)
    return await replay(
        tables.shared, saved.code, review.compressed_page, record, saved.names, seat, face_up, start
    )


async def upload(tables: Tables, record: bytes, length: int, caller: Caller) -> Hosted:
    """`length` is the record's before it was compressed."""
    shared = tables.shared
    shared.allow_new_tables(caller.party, size=length)
    checked = await replay(shared, caller.party, review.check_compressed, record, shared.limits.record_bytes)
    return await tables.take_in(checked)


async def as_links(table: Referee, seat: int | None, party: str) -> tuple[str, ChallengeLink | None]:
    """Of a table that is over: the link to watch it, and that seat's challenge."""
    shared, saved = table.shared, table.saved
    if table.play is None:
        return await replay(
            shared, party, linking.of_record, await record_of(table), saved, seat, shared.limits
        )
    match = table.play.match.clone()
    return await replay(shared, party, linking.of_match, match, match.handovers, saved, seat, shared.limits)


async def _finished(tables: Tables, code: str) -> Referee:
    """Its seats and its match can no longer change, so they can be read without its turn."""
    async with Visit(tables, code, Caller()).turn() as table:
        require_over(table)
        return table


def require_over(table: Referee) -> None:
    if table.status != "over":
        raise NotNow(tr("The record shows every card, so it is given out only once the game is over."))


async def record_of(table: Referee) -> bytes:
    if table.recorder.given is not None:
        return table.recorder.given
    shared, play, code = table.shared, table.play, table.saved.code
    behind = play is not None and table.saved.record_due
    blob = None if behind else await shared.store.record(code)
    length = None if blob is None else await shared.pacer.run(expanded_length(blob))
    if play is not None and length is None:
        table.recorder.stop()
        blob = await shared.pacer.run(recording.whole(play.match, play.saved.names))
        async with table.turn:
            await table.keep_record(blob, up_to_date=True)
        length = await shared.pacer.run(expanded_length(blob))
    if blob is None:
        raise NotNow(tr("This game has no record: it never started, or was stopped before one was made."))
    if length is None:
        raise Broken(tr("The record of table {code} is damaged in storage.", code=code))
    if play is not None and length > shared.limits.record_bytes:
        blob = await shared.pacer.run(recording.short(play.match, play.saved.names))
    table.recorder.given = blob
    return blob


async def replay(shared: Shared, party: str, function: Callable[..., Result], *arguments: object) -> Result:
    shared.jobs.require_room("replay")
    try:
        return await shared.jobs.run("replay", party, function, *arguments)
    except JobFailed as error:
        why = str(error).splitlines()[-1]
        raise Refusal(tr("That record could not be replayed. {why}", why=why)) from error
