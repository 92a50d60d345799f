"""Moving a seat to another device. The old one makes an offer, and the new one takes it up."""

import secrets
from typing import Annotated

from pydantic import Field

from bellyful.language.messages import tr
from bellyful.service import tokens
from bellyful.service.errors import NotNow
from bellyful.service.tables.referee import Referee
from bellyful.service.tables.saved import Offer

OFFER_MINUTES = 60
OFFER_ERRANDS = 20  # it is a write to the disk
MOVES_REMEMBERED = 32

Attempt = Annotated[str, Field(min_length=16, max_length=100)]
"""Random, from the new device. The same one gives the same tokens, so a reply that is lost loses no seat."""


async def offer(table: Referee, seat: int, host_token: str | None) -> str:
    """Its secret. It takes the place of the seat's last offer."""
    table.require_unfinished()
    secret, until = secrets.token_urlsafe(16), table.shared.clock.time_of_day() + OFFER_MINUTES * 60
    hosts = host_token is not None and tokens.hashed(host_token) == table.saved.host
    async with table.change():
        table.saved.seats[seat].offer = Offer(
            tokens.hashed(secret), until, table.saved.host if hosts else None
        )
    return secret


def offered_seat(table: Referee, secret: str) -> int:
    table.require_unfinished()
    key, now = tokens.hashed(secret), table.shared.clock.time_of_day()
    for number, sitter in enumerate(table.saved.seats):
        if sitter.offer is not None and sitter.offer.key == key and now < sitter.offer.until:
            return number
    raise NotNow(
        tr("This link has been used, or is too old. Make a new one on the device that has the seat.")
    )


async def take(table: Referee, secret: str, attempt: str, beside: str | None) -> tuple[int, str, str | None]:
    """The seat, its new token, and the host's if that comes too."""
    token, host_token = (tokens.made_from(role, secret, attempt) for role in ("seat", "host"))
    seat = table.saved.seat_of(tokens.hashed(token))
    if seat is None:
        seat = offered_seat(table, secret)
        async with table.change():
            saved = table.saved
            sitter, void = saved.seats[seat], []
            assert sitter.offer is not None and sitter.token is not None
            if sitter.offer.host_key == saved.host:
                void.append(saved.host)
                saved.first_host, saved.host = saved.lineage, tokens.hashed(host_token)
            saved.moved = [*saved.moved, *void, sitter.token][-MOVES_REMEMBERED:]
            sitter.device = saved.device_of(beside and tokens.hashed(beside))
            sitter.token, sitter.offer = tokens.hashed(token), None
    return seat, token, host_token if table.saved.host == tokens.hashed(host_token) else None
