"""One table's referee. It stores each change before anyone can hear of it.

A change is made in memory, and then waits for the store. So whoever reads or changes a table holds its `turn`,
and nobody sees what may yet be undone. Only `status`, `closed` and the presence can be read without it.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass, replace

from bellyful import BellyfulError
from bellyful.language.catalogues import spoken
from bellyful.language.messages import tr
from bellyful.registry import games, spec
from bellyful.service import names, tokens
from bellyful.service.errors import (
    Broken,
    Moved,
    NotAllowed,
    NotNow,
    Refusal,
    Stale,
    Unavailable,
    UnknownToken,
    Unsure,
)
from bellyful.service.hosting import Stored
from bellyful.service.packs import CheckedPack, LostPack
from bellyful.service.shapes import TableStatus
from bellyful.service.shared import Shared
from bellyful.service.tables.autoplay import Autoplay
from bellyful.service.tables.company import Company
from bellyful.service.tables.play import Checkpoint, Diverged, Play
from bellyful.service.tables.presence import LINGER_SECONDS, Presence, Watcher
from bellyful.service.tables.recording import FIRST_STEPS, Recorder
from bellyful.service.tables.saved import SavedTable, Seat
from bellyful.service.tables.views import RecordedViews, Views, of_record

logger = logging.getLogger(__name__)

STORE_RETRY_SECONDS = 5
REST_SECONDS = 2
STALLED_SECONDS = 1.0  # for the store to answer, after which a person's own move may be waiting for it too
SIZE_OF_A_CARD = 8  # it is in each viewer's view, and in every copy of the table


@dataclass(frozen=True)
class Viewer:
    seat: int | None = None
    host: bool = False


class Referee:
    def __init__(self, shared: Shared, saved: SavedTable, stored: Stored, salvaged: bool = False) -> None:
        """`set_up` comes next. A `salvaged` table is what could be read of a damaged one, and cannot change."""
        self.shared = shared
        self.saved = saved
        self.turn = asyncio.Lock()
        self.status: TableStatus = "waiting"  # as it is stored
        self.pack: CheckedPack | None = None
        self.play: Play | None = None  # None until the seats are taken, and if it is read-only
        self.recorded: dict[str, RecordedViews] = {}  # what a read-only table shows, by language
        self.lacks_pack = False
        self.presence = Presence()
        self.autoplay = Autoplay(self.presence, shared, self._wake)
        self.recorder = Recorder(shared.clock)
        self.company: Company | None = None  # once it has entered, if there are peers
        self.behind = False  # whether the store may have a newer version
        self.online: set[int] = set()
        self.closed = False  # deleted, or left to the store
        self.last_used = shared.clock.steady()
        self.rests_until = 0.0  # there will be nothing to `notice` before then
        # Whoever has just made the table is about to watch it, and should not miss the start.
        self.presence.polled_until = self.last_used + 2
        self._retry_at = 0.0
        self._waking: asyncio.Task[None] | None = None
        self._stored = stored
        self._salvaged = salvaged

    async def set_up(self) -> None:
        """Play the stored moves again, or failing that show the stored record, in the language being spoken."""
        saved, notice = self.saved, self.saved.notice
        if self._salvaged:
            notice = tr("This table is damaged in storage, so it can be read but not played.")
        elif saved.game in games():
            saved.keep_its_rules(spec(saved.game))
            self._stored = Stored(saved.to_json(), self._stored.version)
        try:
            if not (saved.uploaded or self._salvaged):
                return await self._replay()
        except Refusal:
            raise
        except LostPack as cause:
            self.lacks_pack, notice = True, str(cause)
        except BellyfulError as cause:
            notice = tr(
                "The rules have changed since this table was made, or what is stored of it is damaged, "
                "so it can be read but not played. {why}",
                why=cause,
            )
        record = await self.shared.store.record(saved.code)
        self.recorded[spoken()] = await self.shared.jobs.opening(
            saved.code, of_record, record, None if self._salvaged else saved, notice
        )
        self.status = "over"

    async def _replay(self) -> None:
        shared, saved = self.shared, self.saved
        pack = await shared.packs.of_table(saved)
        await shared.pacer.long_turn()
        game = shared.packs.game_of(saved, pack)
        play = Play(game, saved, shared.limits, later=True, shelf=shared.frames) if saved.started else None
        if play is not None:
            await shared.pacer.run(play.setting_up())
        if self.read_only:  # it has been mended since, so it is to be opened afresh
            return self.close()
        self.pack, self.play = pack, play
        self._note_status()
        if saved.over:
            self.begin_record()

    # Other services

    async def enter(self) -> None:
        if (peers := self.shared.peers) is not None:
            self.company = Company(peers, self.saved.code, self.presence, self.autoplay, self._hear)
            await self.company.enter()

    async def check_version(self) -> None:
        """This needs no turn."""
        try:
            current = await self.shared.store.is_current(self.saved.code, self._stored.version)
        except Unavailable:
            self.autoplay.timer.restart()  # it may be a move that is being refused
            raise
        if not current:
            self.behind = True

    async def catch_up(self) -> None:
        """With what another service has stored, if it is `behind`. A table that cannot is closed."""
        if not self.behind or self.closed:
            return
        self.behind = False  # news may come during the read
        try:
            stored = await self.shared.store.table(self.saved.code)
        except BaseException:
            self.behind = True
            raise
        self._retry_at = 0.0
        if stored is not None and stored.version == self._stored.version:
            return
        if stored is None or self.read_only or self.closed:
            return self.close()
        try:
            await self._follow(stored)
        except BaseException as error:
            self.close()  # opening it afresh will say what is wrong
            if not isinstance(error, Exception):
                raise

    async def _follow(self, stored: Stored) -> None:
        old, saved = self.saved, SavedTable.from_json(stored.data)
        if (saved.rules_version, saved.variants) != (old.rules_version, old.variants):
            return self.close()
        try:
            await self._play_up_to(saved)
            self.saved = saved
        except Diverged:
            self.saved = saved
            await self._replay()
        self._stored = stored
        self._note_status()
        for seat, (then, now) in enumerate(zip(old.seats, saved.seats, strict=True)):
            if (then.token, then.bot) != (now.token, now.bot):
                self.presence.stand_ins.discard(seat)
        self.recorder.note_change(milestone=False)
        if self.recorder.busy:  # with what could now replace a later record
            self.recorder.stop()
            self.begin_record()
        self.autoplay.a_person_acted()
        self.notice(bots=False)
        self.presence.wake_all()

    async def _play_up_to(self, saved: SavedTable) -> None:
        """Only the new moves, and with their frames, so that the pages here show what those there did."""
        if not saved.started:
            self.play = None
            return
        if self.play is None:
            unstarted = replace(saved, started=False, seats=deepcopy(saved.seats))
            self.play = self._begin(unstarted)
        await self.shared.pacer.run(self.play.following(saved))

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

    # What it holds

    @property
    def read_only(self) -> bool:
        return bool(self.recorded)

    @property
    def views(self) -> Views | None:
        """None before the game starts."""
        return self.play.views if self.play else self.recorded.get(spoken())

    @property
    def size(self) -> int:
        """A measure of the memory that it takes."""
        if self.play is not None:
            return self.play.size + len(self.play.match.game.box.cards) * SIZE_OF_A_CARD
        return sum(views.size for views in self.recorded.values())

    # Who is who

    async def identify(self, token: str | None) -> Viewer:
        """Whom a request is from. A player's request also shows that they are here."""
        self.last_used = self.shared.clock.steady()
        key = None if token is None else tokens.hashed(token)
        viewer = self.viewer(key)
        if key is not None and viewer.seat is not None:
            self.presence.hear(key, self.last_used)
            if viewer.seat not in self.online:
                await self.tick()
        return viewer

    def viewer(self, key: str | None) -> Viewer:
        """The holder of a hashed token."""
        if key is None:
            if self.status != "over":
                self.require_unlocked()
            return Viewer()
        if key == self.saved.host:
            return Viewer(host=True)
        if (seat := self.saved.seat_of(key)) is not None:
            return Viewer(seat)
        if key == tokens.hashed(self.saved.watch_token):
            return Viewer()
        if key in self.saved.moved:
            raise Moved(tr("Your seat has moved to another device."))
        raise UnknownToken(tr("That token has no place at this table. The host may have freed its seat."))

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

    # Checks

    def require_unlocked(self) -> None:
        if self.saved.locked:
            raise NotAllowed(tr("The host has locked this table."))

    def require_seat(self, seat: int) -> None:
        last = len(self.saved.seats) - 1
        if not 0 <= seat <= last:
            raise Refusal(
                tr("There is no seat {seat}. This table has seats 0 to {last}.", seat=seat, last=last)
            )

    def require_unfinished(self) -> None:
        if self.status == "over":
            raise NotNow((self.views and self.views.notice) or tr("This game is over."))

    def require_play(self) -> Play:
        self.require_unfinished()
        if self.play is None:
            raise NotNow(tr("The game has not started: it waits for every seat to be taken."))
        return self.play

    def play_at(self, seat: int, ask: int) -> Play:
        """The play, provided that this is the seat's latest question."""
        play = self.require_play()
        if self.saved.paused:
            raise NotNow(tr("The game is paused."))
        if ask != self.saved.seats[seat].asks:
            raise NotNow(tr("Question {ask} is not your current one: the game has moved on.", ask=ask))
        return play

    def asking(self, seat: int, ask: int) -> Play:
        """The play, provided that it waits for this seat's answer to this question."""
        play = self.play_at(seat, ask)
        if seat not in play.waiting:
            raise NotNow(tr("That question has already been answered."))
        return play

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

    def close(self) -> None:
        self.closed = True
        self.autoplay.stop()
        self.recorder.stop()
        if self.company is not None:
            self.company.leave()
        self.presence.wake_all()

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

    def _begin(self, saved: SavedTable) -> Play:
        assert self.pack is not None
        shared = self.shared
        return Play(shared.packs.game_of(saved, self.pack), saved, shared.limits, shelf=shared.frames)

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

    @asynccontextmanager
    async def _atomically(self) -> AsyncIterator[None]:
        assert self.turn.locked()
        if self.closed:
            raise Stale
        if self._salvaged:
            raise NotNow(tr("This table is damaged, so it can only be looked at or deleted."))
        play, over = self.play, self.saved.over
        checkpoint = None if play is None else play.checkpoint()
        try:
            yield
            if self.play is not None:
                self.play.settle()
                self.saved.record_due |= not over
            await self._save()
        except Exception as error:
            self._roll_back(play, checkpoint)
            if isinstance(error, Refusal):
                raise
            logger.exception("Table %s failed", self.saved.code)
            raise Broken(
                tr("That ran into a fault in the game, so the table is as it was before.")
            ) from error
        self._note_status()
        if self.play is not None and not over:
            if self.recorder.note_change(milestone=play is None or self.saved.over):
                self.recorder.begin(self.play)
                await self.write_record(FIRST_STEPS)
        self.presence.wake_all()

    def _roll_back(self, play: Play | None, checkpoint: Checkpoint | None) -> None:
        try:
            self.saved, self.play = SavedTable.from_json(self._stored.data), play
            if play is not None and checkpoint is not None:
                play.roll_back(checkpoint, self.saved)
        except Exception:
            logger.exception("Table %s could not be set up again", self.saved.code)
            self.close()

    async def _save(self) -> None:
        data = self.saved.to_json()
        try:
            version = await self.shared.store.save_table(self.saved.code, data, self._stored.version)
        except asyncio.CancelledError:  # only the store now knows how the table stands
            self.close()
            raise
        except Unavailable as error:
            self.behind |= isinstance(error, Stale)
            if isinstance(error, Unsure) or not isinstance(error, Stale):
                self.autoplay.timer.restart()
            raise
        finally:
            if self.company is not None:
                self.company.announce()
        self._stored, self._retry_at = Stored(data, version), 0.0

    def _note_status(self) -> None:
        saved = self.saved
        self.status = "over" if saved.over or self.read_only else "playing" if saved.started else "waiting"

    # The record. The moves are stored already: it is for a day when they no longer replay.

    def begin_record(self) -> None:
        if self.play is not None and self.saved.record_due and not self.closed:
            self.recorder.begin(self.play)

    async def write_record(self, steps: int | None = 1) -> None:
        """Go on with it, or with None finish it. This never raises."""
        try:
            if (record := self.recorder.go_on(steps)) is not None:
                await self.keep_record(record, self.recorder.up_to_date)
        except Exception:
            logger.exception("Table %s could not store its record", self.saved.code)

    async def keep_record(self, record: bytes, up_to_date: bool) -> None:
        if self.closed:
            return
        try:
            await self.shared.store.save_record(self.saved.code, record, self._stored.version)
            if up_to_date:
                self.saved.record_due = False
                await self._save()
        except Stale:
            self.behind = True
        except Unavailable:
            pass  # the store has logged it
