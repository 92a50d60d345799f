"""One request at a table."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bellyful.language.messages import tr
from bellyful.service.commands import Caller, Sender
from bellyful.service.errors import NotAllowed, UnknownToken
from bellyful.service.shapes import Empty, State
from bellyful.service.tables.referee import Referee
from bellyful.service.tables.standing import Viewer
from bellyful.service.tables.state import state
from bellyful.service.tables.tables import Tables


class Visit:
    _viewer = Viewer()

    def __init__(self, tables: Tables, code: str, caller: Caller, senders: Sender = Sender.ANYONE) -> None:
        self.tables = tables
        self.code = code
        self.caller = caller
        self._senders = senders

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[Referee]:
        """The table, provided that the caller is one of those who may send this. Do nothing slow within it."""
        await self.tables.shared.pacer.turn()
        async with self.tables.turn(self.code) as table:
            if self._senders is not Sender.ANYONE:
                self._viewer = await table.identify(self.caller.token, self.caller.key)
                self._check_sender()
            yield table

    @property
    def seat(self) -> int:
        """Of a player."""
        assert self._viewer.seat is not None
        return self._viewer.seat

    @property
    def seat_if_any(self) -> int | None:
        return self._viewer.seat

    def state(self, table: Referee) -> State | Empty:
        caller = self.caller
        if caller.quiet:
            return Empty()
        if caller.since is not None:
            table.polled()
        return state(table, self._viewer, caller.link("t", table.saved.code), caller.since, caller.undos)

    def _check_sender(self) -> None:
        viewer = self._viewer
        sender = Sender.HOST if viewer.host else Sender.SPECTATOR if viewer.seat is None else Sender.PLAYER
        if sender in self._senders:
            return
        if sender is Sender.PLAYER:
            raise NotAllowed(tr("Only the host can do that."))
        if sender is Sender.HOST:
            raise NotAllowed(tr("The host token runs the table but has no seat. Use the token from joining."))
        if Sender.PLAYER in self._senders:
            raise UnknownToken(
                tr("That needs a seat. Send the token from joining as 'Authorization: Bearer <token>'.")
            )
        raise UnknownToken(
            tr("Only the host can do that. Send the host token as 'Authorization: Bearer <token>'.")
        )
