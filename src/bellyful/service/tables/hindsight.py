"""What a finished table offers besides its record: a graph, the coach's review, and another try.

None of it shows or uses anything that the record, which anyone may have, does not hold.
"""

import logging

from pydantic_core import from_json

from bellyful.language.messages import tr
from bellyful.service import bots, names, pictures, tokens
from bellyful.service.errors import Broken, TooBig, TooFast
from bellyful.service.hosting import JobFailed
from bellyful.service.packs import CheckedPack
from bellyful.service.shapes import Chances, Coaching, NewSeat
from bellyful.service.tables import coaching, records
from bellyful.service.tables.autoplay import STAND_IN
from bellyful.service.tables.referee import Referee
from bellyful.service.tables.saved import KnownDeal, SavedTable, Seat
from bellyful.service.tables.state import log_length
from bellyful.service.tables.visit import Visit

logger = logging.getLogger(__name__)

IN_A_PERSONS_PLACE = "level:4"


async def chances(visit: Visit) -> Chances:
    """It goes with the frames of the record, whose worker has just replayed it."""
    _, finished = await _finished(visit)
    return await records.replay(visit.tables.shared, visit.caller.party, coaching.chances, finished)


async def coach(visit: Visit, seat: int, notes: str | None) -> Coaching:
    shared, party = visit.tables.shared, visit.caller.party
    table, finished = await _finished(visit, seat)
    shared.jobs.require_room("coach")
    if not shared.coaching.spend(party):
        raise TooFast(tr("Too many requests are coming from your network. Try again in a moment."))
    try:
        return await shared.jobs.run("coach", party, coaching.coach, finished, seat, notes)
    except JobFailed as error:
        logger.error("The coach failed at table %s. %s", table.saved.code, error)
        raise Broken(tr("The coach could not finish looking at this game.")) from error


async def retry(visit: Visit, seat: int, events: int) -> NewSeat:
    """A new table with the same seed and the moves so far, so it is stored and recorded like any other."""
    tables, shared, party = visit.tables, visit.tables.shared, visit.caller.party
    table, finished = await _finished(visit, seat)
    shared.allow_pictures_in(party, await table.picture_bytes())
    begun = await records.replay(shared, party, coaching.beginning, finished, seat, events)
    pack = table.pack or await _pack_of_record(table, begun, party)
    old, token, host_token = table.saved, tokens.new_token(), tokens.new_token()
    seats = _seats(old, seat, visit.seat_if_any == seat)
    seats[seat].token = tokens.hashed(token)
    saved = SavedTable(
        code=await tables.new_code(),
        game=begun.game,
        variants=begun.variants,
        pack=pack.digest,
        seed=str(begun.seed),
        host=tokens.hashed(host_token),
        seats=seats,
        rules_version=shared.packs.game(pack, len(seats), begun.variants, begun.first).spec.rules_version,
        stand_in_seconds=None,
        hints=old.hints,
        first=begun.first,
        started=True,
        moves=begun.moves,
        fingerprint=begun.fingerprint,
        legend=begun.legend,
        handovers=begun.handovers,
        played_for=[(each, at) for each, at in old.played_for if at < begun.events],
        bounded=True,
        record_due=True,
        deal=KnownDeal(seat, retry_of=old.code, retry_from=begun.events),
    )
    await tables.add(saved, await shared.packs.data_of(pack))
    await tables.open(saved.code)
    return {"code": saved.code, "host_token": host_token, "game": saved.game, "seat": seat, "token": token}


async def _pack_of_record(table: Referee, begun: coaching.Beginning, party: str) -> CheckedPack:
    shared, pack = table.shared, begun.pack
    if pack is not None and (text := await shared.pictures.of(begun.game, table.saved.pack)):
        pack = pack | {pictures.KEY: from_json(text)}
    return await shared.packs.admitted(begun.game, pack, party)


def _seats(old: SavedTable, own: int, same_person: bool) -> list[Seat]:
    usual = (
        IN_A_PERSONS_PLACE if bots.is_trained(IN_A_PERSONS_PLACE) else STAND_IN
    )  # a plug-in may have the name
    seats = [
        Seat(names.of_bot(number), sitter.bot or usual, asks=1) for number, sitter in enumerate(old.seats)
    ]
    others = [sitter.name for number, sitter in enumerate(seats) if number != own]
    name = old.names[own] if same_person else names.of_player(own)
    seats[own] = Seat(names.distinct(name, others), asks=1)
    return seats


async def _finished(visit: Visit, seat: int | None = None) -> tuple[Referee, coaching.Finished]:
    async with visit.turn() as table:
        records.require_over(table)
        if seat is not None:
            table.require_seat(seat)
        if log_length(table) > coaching.MOST_EVENTS:
            raise TooBig(tr(coaching.TOO_LONG))
    record, saved = await records.record_of(table), table.saved
    return table, coaching.Finished(record, saved.names, saved.played_for, table.shared.limits)
