"""Keeping a table in memory as it is in the store: setting it up, catching up, and storing each change.

A change is made in memory, and then waits for the store. So whoever reads or changes a table holds its `turn`,
and nobody sees what may yet be undone. Only `status`, `closed` and the presence can be read without it.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from copy import deepcopy
from dataclasses import replace

from bellyful import BellyfulError
from bellyful.language.catalogues import spoken
from bellyful.language.messages import tr
from bellyful.registry import games, spec
from bellyful.service.errors import (
    Broken,
    NotNow,
    Refusal,
    Stale,
    Unavailable,
    Unsure,
)
from bellyful.service.hosting import Stored
from bellyful.service.packs import LostPack
from bellyful.service.shared import Shared
from bellyful.service.tables.autoplay import Autoplay
from bellyful.service.tables.company import Company
from bellyful.service.tables.play import Checkpoint, Diverged, Play
from bellyful.service.tables.presence import Presence
from bellyful.service.tables.recording import FIRST_STEPS, Recorder
from bellyful.service.tables.saved import SavedTable
from bellyful.service.tables.standing import Standing
from bellyful.service.tables.views import of_record

logger = logging.getLogger(__name__)


class Keeper(Standing):
    def __init__(
        self,
        shared: Shared,
        saved: SavedTable,
        stored: Stored,
        salvaged: bool,
        wake: Callable[[], Awaitable[None]],
    ) -> None:
        super().__init__(saved)
        self.shared = shared
        self.turn = asyncio.Lock()
        self.lacks_pack = False
        self.presence = Presence()
        self.autoplay = Autoplay(self.presence, shared, wake)
        self.recorder = Recorder(shared.clock)
        self.company: Company | None = None  # once it has entered, if there are peers
        self.behind = False  # whether the store may have a newer version
        self.closed = False  # deleted, or left to the store
        self._retry_at = 0.0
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

    async def picture_bytes(self) -> int:
        """Of its pack's own pictures, which stay in the store."""
        if self.pack and not self.pack.pictured:
            return 0
        return await self.shared.pictures.size(self.saved.game, self.saved.pack)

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

    def _begin(self, saved: SavedTable) -> Play:
        assert self.pack is not None
        shared = self.shared
        return Play(shared.packs.game_of(saved, self.pack), saved, shared.limits, shelf=shared.frames)

    def close(self) -> None:
        self.closed = True
        self.autoplay.stop()
        self.recorder.stop()
        if self.company is not None:
            self.company.leave()
        self.presence.wake_all()

    # What other services have stored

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

    async def _play_up_to(self, saved: SavedTable) -> None:
        """Only the new moves, and with their frames, so that the pages here show what those there did."""
        if not saved.started:
            self.play = None
            return
        if self.play is None:
            unstarted = replace(saved, started=False, seats=deepcopy(saved.seats))
            self.play = self._begin(unstarted)
        await self.shared.pacer.run(self.play.following(saved))

    # Changes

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
