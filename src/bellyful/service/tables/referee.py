"""One table's referee. It notices who comes and goes, and lets time pass and bots move."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bellyful.language.messages import tr
from bellyful.service import names, tokens
from bellyful.service.errors import (
    Broken,
    NotAllowed,
    Stale,
    Unavailable,
)
from bellyful.service.hosting import Stored
from bellyful.service.shared import Shared
from bellyful.service.tables.company import Company
from bellyful.service.tables.keeper import Keeper
from bellyful.service.tables.presence import LINGER_SECONDS, Watcher
from bellyful.service.tables.saved import SavedTable, Seat
from bellyful.service.tables.standing import Viewer

logger = logging.getLogger(__name__)

STORE_RETRY_SECONDS = 5
REST_SECONDS = 2
STALLED_SECONDS = 1.0  # for the store to answer, after which a person's own move may be waiting for it too


class Referee(Keeper):
    def __init__(self, shared: Shared, saved: SavedTable, stored: Stored, salvaged: bool = False) -> None:
        """`set_up` comes next. A `salvaged` table is what could be read of a damaged one, and cannot change."""
        super().__init__(shared, saved, stored, salvaged, self._wake)
        self.online: set[int] = set()
        self.last_used = shared.clock.steady()
        self.rests_until = 0.0  # there will be nothing to `notice` before then
        # Whoever has just made the table is about to watch it, and should not miss the start.
        self.presence.polled_until = self.last_used + 2
        self._waking: asyncio.Task[None] | None = None

    # Other services

    async def enter(self) -> None:
        if (peers := self.shared.peers) is not None:
            self.company = Company(peers, self.saved.code, self.presence, self.autoplay, self._hear)
            await self.company.enter()

    async def _follow(self, stored: Stored) -> None:
        await super()._follow(stored)
        if not self.closed:
            self.autoplay.a_person_acted()
            self.notice(bots=False)
            self.presence.wake_all()

    def _hear(self, behind: bool) -> None:
        """News from the company."""
        self.behind |= behind
        if self._waking is None:
            self._waking = asyncio.create_task(self._wake_for_news())

    async def _wake_for_news(self) -> None:
        async with self.turn:
            self._waking = None
            with suppress(Unavailable):
                await self.catch_up()
            await self.tick()

    # Who is here

    async def identify(self, token: str | None, key: str | None = None) -> Viewer:
        """Whom a request is from. A player's request also shows that they are here. `key` spares hashing the token."""
        self.last_used = self.shared.clock.steady()
        if key is None and token is not None:
            key = tokens.hashed(token)
        viewer = self.viewer(key)
        if key is not None and viewer.seat is not None:
            self.presence.hear(key, self.last_used)
            if viewer.seat not in self.online:
                await self.tick()
        return viewer

    async def watch(self, watcher: Watcher) -> None:
        if len(self.presence.watchers) >= self.shared.limits.sockets_per_table:
            raise Unavailable(tr("This table has as many live connections as it can take."))
        self.presence.watchers.add(watcher)
        self._note_watchers(watcher)
        await self.tick()

    async def unwatch(self, watcher: Watcher) -> None:
        """This takes its own turn."""
        self.presence.drop(watcher)
        self._note_watchers(watcher)
        async with self.turn:
            await self.tick(bots=False)  # a whole room may drop at once

    def polled(self) -> None:
        """Someone is following the frames without a connection, so bots should not race ahead."""
        self.presence.polled_until = self.shared.clock.steady() + LINGER_SECONDS

    def _note_watchers(self, changed: Watcher) -> None:
        self.last_used = self.shared.clock.steady()
        if not changed.tokens:
            self.presence.wake_all()

    async def reseat(
        self,
        seat: int,
        *,
        name: str = "",
        token: str | None = None,
        bot: str | None = None,
        beside: str | None = None,
    ) -> None:
        """Give a seat to the holder of a hashed token, to a bot, or to nobody. Its old token is void.

        `beside` is the hashed token of a seat on the same device.
        """
        self.require_unfinished()
        self.require_seat(seat)
        if self.saved.deal and self.status != "waiting":
            raise NotAllowed(
                tr(
                    "Others may know the cards of this deal, so its seats cannot change hands. Start a new table."
                )
            )
        seats = self.saved.seats
        name = name or (names.of_bot(seat) if bot else names.of_player(seat))
        others = [other.name for number, other in enumerate(seats) if number != seat]
        async with self.change():
            if self.play is not None:
                self.play.note_handover()
            device = self.saved.device_of(beside)
            seats[seat] = Seat(names.distinct(name, others), bot, token, seats[seat].asks, device)
            self.presence.stand_ins.discard(seat)

    # Changes

    @asynccontextmanager
    async def change(self) -> AsyncIterator[None]:
        """Around anything that a person does to `saved` or to the play: it is all stored, or all undone."""
        async with self._atomically():
            yield
        self.autoplay.a_person_acted()
        await self.tick()

    async def tick(self, bots: bool = True) -> None:
        """Let time pass: notice who has come or gone, and let bots move. This never raises."""
        if not self.notice(bots):
            return
        try:
            await self._play_on(bots)
        except Stale:
            with suppress(Unavailable):
                await self.catch_up()
        except Unavailable:
            self._retry_at = self.shared.clock.steady() + STORE_RETRY_SECONDS
        except Exception as error:
            self._note_failure(error)
        if self.company is not None:
            self.notice(bots=False)

    def notice(self, bots: bool = True) -> bool:
        """The part of a `tick` that waits for nothing, so a free turn need not be taken. Whether there is more."""
        if self.closed:
            return False
        now, company = self.shared.clock.steady(), self.company
        before = self._outward()
        here = self.presence.tokens_here(now)
        self.online = {number for number, seat in enumerate(self.saved.seats) if seat.token in here}
        self.presence.stand_ins -= self.online
        due = False
        try:
            if self.play is None:
                due = self._can_start()
            else:
                self.autoplay.keep_time(
                    self.play, self.online, now, company is not None and not company.in_touch
                )
                if bots and (company is None or company.leads):
                    due = bool(self.autoplay.ready(self.play, self.online, now))
        except Exception as error:
            self._note_failure(error)
        if company is not None:
            company.keep_in_step(self._stored.version, now)
        if self._outward() != before:
            self.presence.wake_all()
        resting = not due and self._waits_only_for_the_connected(here)
        self.rests_until = (
            min([now + REST_SECONDS, *self.autoplay.timer.deadlines.values()]) if resting else now
        )
        return due and now >= self._retry_at

    def _waits_only_for_the_connected(self, here: set[str]) -> bool:
        """Then time changes nothing but a turn timer. Whatever else happens brings its own `tick`."""
        waiting = self.play.waiting if self.play else []
        return self.online.issuperset(waiting) and here == self.presence.connected()

    async def _wake(self) -> None:
        async with self.turn:
            await self.tick()

    def _outward(self) -> tuple[object, ...]:
        return self.online, set(self.presence.stand_ins), self.autoplay.timer.deadlines, self.autoplay.stuck

    def _note_failure(self, error: Exception) -> None:
        self.autoplay.failures += 1
        self.presence.wake_all()
        if not isinstance(error, Broken):
            logger.error("Table %s failed", self.saved.code, exc_info=error)

    def _can_start(self) -> bool:
        seated = self.status == "waiting" and all(seat.taken for seat in self.saved.seats)
        return seated and self.pack is not None and not self.autoplay.stuck

    async def _play_on(self, bots: bool) -> None:
        shared = self.shared
        if self.play is None:
            async with self._atomically():
                self.play = self._begin(self.saved)
            if not self.notice(bots):
                return
        now = shared.clock.steady()
        if (
            self.company is not None
            and self.autoplay.timer.any_has_run_out(now)
            and await self._has_stalled()
        ):
            return self.autoplay.timer.restart()
        async with self._atomically():
            self.autoplay.burst(
                self.play, self.online, now, self.presence.watched(now) and shared.settings.paced
            )
        self.autoplay.failures = 0

    async def _has_stalled(self) -> bool:
        """A store that has only just fallen silent would take a late person's move away once it woke."""
        asked = self.shared.clock.steady()
        try:
            await self.check_version()
        except Unavailable:
            return True
        return self.shared.clock.steady() - asked > STALLED_SECONDS
