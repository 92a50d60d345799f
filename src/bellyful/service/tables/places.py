"""What a device's tokens are worth at several tables, and whose turn it is there.

It replays a game only if what is stored awaits no person, and nobody counts as present for asking.
"""

from contextlib import suppress

from pydantic import Field

from bellyful.service import tokens
from bellyful.service.commands import Body, Word, parse
from bellyful.service.errors import Refusal
from bellyful.service.shapes import Place, Places, Seated
from bellyful.service.tables.saved import SavedTable
from bellyful.service.tables.tables import Tables

MOST_TABLES, MOST_TOKENS = 40, 400


class Claim(Body):
    code: Word
    tokens: list[Word] = Field(max_length=MOST_TOKENS)


class Claims(Body):
    tables: list[Claim] = Field(max_length=MOST_TABLES)


async def find(tables: Tables, message: bytes, party: str) -> Places:
    """A table at which no token fits is left out just as a missing one is, so no code can be tried here."""
    found, claims = [], parse(Claims, message).tables
    tables.shared.allow_errands(party, len(claims))
    for claim in claims:
        await tables.shared.pacer.long_turn()
        if saved := await tables.saved(claim.code):
            with suppress(Refusal):  # it cannot be opened
                if place := await _place(tables, saved, claim):
                    found.append(place)
    return {"places": found}


async def _place(tables: Tables, saved: SavedTable, claim: Claim) -> Place | None:
    held = {tokens.hashed(token): token for token in claim.tokens}
    seats = [
        Seated(seat=number, token=held[sitter.token])
        for number, sitter in enumerate(saved.seats)
        if sitter.token in held
    ]
    watching = saved.watch_token in claim.tokens
    if not (seats or watching or saved.host in held):
        return None
    if seats and _may_have_stalled(saved):
        async with tables.turn(saved.code) as table:
            saved = await tables.saved(saved.code) or saved
            saved.awaited = table.play.people_waiting if table.play else []
    return {
        "code": saved.code,
        "game": saved.game,
        "over": saved.over,
        "seats": seats,
        "host_token": held.get(saved.host),
        "watch_token": saved.watch_token if watching else None,
        "your_turn": not saved.paused and any(each["seat"] in (saved.awaited or ()) for each in seats),
    }


def _may_have_stalled(saved: SavedTable) -> bool:
    """Bots move only while their table is in memory. Nor does a table of an earlier release say who is awaited."""
    return saved.started and not (saved.over or saved.paused or saved.awaited)
