"""All the tables: making them, bringing them into memory when wanted, and putting idle ones away."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from bellyful.language.catalogues import spoken
from bellyful.language.messages import tr, trn
from bellyful.service import bots, names, pictures, tokens
from bellyful.service.blobs import Json, digest
from bellyful.service.errors import Broken, NotFound, NotNow, Refusal, Unavailable
from bellyful.service.hosting import LARGE_PACK_BYTES, Stored
from bellyful.service.packs import CheckedPack
from bellyful.service.shapes import Hosted
from bellyful.service.shared import Shared
from bellyful.service.tables import salvage
from bellyful.service.tables.referee import Referee
from bellyful.service.tables.review import Upload
from bellyful.service.tables.saved import SavedTable, Seat

logger = logging.getLogger(__name__)

HUMAN = "human"
OPENING_AT_ONCE = 16
OLDEST_WEIGHED = 100  # by a full store, which forgets a slow game only if all of these are
LAST_STEPS = 12  # on its record, at one go, for a table that is leaving memory
OVER_SECONDS = 5  # longer than between the polls of a page
TICKING_SECONDS = 0.005  # at one go
WRITING_AT_ONCE = 64  # in a tick: enough to share commits, and too few to keep a person's move waiting


class Tables:
    def __init__(self, shared: Shared) -> None:
        self.shared = shared
        self.store = shared.store
        self.live: dict[str, Referee] = {}
        self._opening: dict[str, asyncio.Task[None]] = {}
        self._desks = asyncio.Semaphore(WRITING_AT_ONCE)
        self._doors = asyncio.Semaphore(OPENING_AT_ONCE)

    @asynccontextmanager
    async def turn(self, code: str) -> AsyncIterator[Referee]:
        """A table to oneself: as it is stored, and ready to be shown in the language being spoken."""
        while True:
            table = await self.open(code)
            async with table.turn:
                if not table.behind:
                    await table.check_version()
                if table.behind:
                    await table.catch_up()
                if table.read_only and spoken() not in table.recorded and not table.closed:
                    await table.set_up()
                if not table.closed:
                    yield table
                    return

    async def open(self, code: str) -> Referee:
        """Bring a table into memory. To read it takes a `turn`."""
        code = tokens.tidy(code)
        while (table := self.awake(code)) is None:
            await self.stored(code)
            if code in self._opening:  # if that fails it is tried again, for a refusal in this language
                await asyncio.wait([self._opening[code]])
            else:
                self._opening[code] = asyncio.create_task(self._bring_in(code))
                await asyncio.shield(self._opening[code])
        return table

    def awake(self, code: str) -> Referee | None:
        table = self.live.get(code)
        return None if table is None or table.closed else table

    async def stored(self, code: str) -> Stored:
        code = tokens.tidy(code)
        stored = await self.store.table(code) if code.isascii() else None
        if stored is None:
            raise NotFound(
                tr(
                    "There is no table {code}. Check the code; the table may have been deleted.",
                    code=repr(code[:12]),
                )
            )
        return stored

    async def saved(self, code: str) -> SavedTable | None:
        """As it is stored, without bringing it into memory. None if it is gone or damaged."""
        try:
            return SavedTable.from_json((await self.stored(code)).data)
        except Unavailable:  # which is a ValueError too
            raise
        except ValueError:
            return None

    async def create(
        self,
        pack: CheckedPack,
        seats: Sequence[str],
        variants: Sequence[str] = (),
        seed: str = "",
        **options: Any,
    ) -> Hosted:
        """Each seat is "human" or a bot. The options are fields of a SavedTable. A `seed` goes with a `deal`."""
        shared = self.shared
        # Setting out a large pack and dealing it are each as much as one turn should hold.
        await shared.pacer.turn()
        game = shared.packs.game(pack, len(seats), variants, options.get("first"))
        await shared.pacer.turn()
        sitters: list[Seat] = []
        for number, kind in enumerate(seats):
            if kind == HUMAN:
                sitters.append(Seat(names.of_player(number)))
            else:
                bots.check(kind, shared.limits, also=[HUMAN])
                sitters.append(Seat(names.of_bot(number), kind))
        token = tokens.new_token()
        saved = SavedTable.new(
            code=await self.new_code(),
            game=game.id,
            variants=list(game.variants),
            pack=pack.digest,
            seed=seed or self._new_seed(),
            host=tokens.hashed(token),
            seats=sitters,
            rules_version=game.spec.rules_version,
            **options,
        )
        await self.add(saved, await shared.packs.data_of(pack))
        await self.open(saved.code)
        return {"code": saved.code, "host_token": token}

    async def rematch(self, table: Referee, bot: str | None = None) -> str:
        """The code of the same game again, with the same seats and tokens. Asking twice gives the same one."""
        old, packs = table.saved, self.shared.packs
        if old.uploaded:
            raise NotNow(tr("This is a saved record, which has no players to play again."))
        if table.status != "over":
            raise NotNow(tr("A rematch can start once this game is over."))
        if old.rematch is not None and await self.store.table(old.rematch) is not None:
            return old.rematch
        pack = table.pack or await packs.of_table(old)
        packs.game_of(old, pack)  # which refuses what today's rules cannot set out
        saved = old.again(await self.new_code(), self._new_seed(), pack.digest, bot)
        await self.add(saved, await packs.data_of(pack))
        try:
            async with table.change():
                table.saved.rematch = saved.code
        except Refusal:
            await self.delete(saved.code)
            raise
        return saved.code

    async def take_in(self, upload: Upload) -> Hosted:
        """A read-only table, for a record that `review.check` has passed."""
        token = tokens.new_token()
        pack: Json = {pictures.KEY: upload.pictures} if upload.pictures else {}  # the record has the rest
        saved = SavedTable.new(
            code=await self.new_code(),
            game=upload.game,
            variants=upload.variants,
            pack=digest(pack),
            seed=upload.seed,
            host=tokens.hashed(token),
            seats=[Seat(name) for name in upload.names],
            rules_version=upload.rules_version,
            stand_in_seconds=None,
            started=True,
            over=True,
            uploaded=True,
            notice=upload.notice,
        )
        await self.add(saved, pack)
        await self.store.save_record(saved.code, upload.blob, (await self.stored(saved.code)).version)
        return {"code": saved.code, "host_token": token}

    async def is_host(self, code: str, token: str) -> bool:
        """This needs no table in memory, so it works for one that is too damaged to open."""
        return salvage.is_host((await self.stored(code)).data, token)

    async def delete(self, code: str) -> None:
        """Delete a table, or a class with all of its tables."""
        code = tokens.tidy(code)
        doomed = [code, *await self.store.tables_of(code)]
        try:
            await self.store.delete(code)
        finally:  # it may have gone through even so
            for each in doomed:
                if table := self.live.get(each):
                    table.behind = True
                if self.shared.peers is not None:
                    self.shared.peers.announce(each)
        for each in doomed:
            if table := self.live.pop(each, None):
                table.close()

    async def new_code(self) -> str:
        """Tables and classes share one set of codes, so that a player need not know which one they hold."""
        while await self.store.table(code := tokens.new_code()) or await self.store.roll(code):
            pass
        return code

    def size(self) -> int:
        return sum(table.size for table in self.live.values())

    async def tick(self) -> None:
        clock, pacer = self.shared.clock, self.shared.pacer
        await self.shed()
        await pacer.turn()
        rested, busy = clock.steady(), []
        for table in list(self.live.values()):
            if self.shared.peers is None and not table.turn.locked():  # nobody would tell of another's write
                with suppress(Unavailable):
                    await table.check_version()
            if not table.turn.locked() and self._has_work(table):
                busy.append(table)
            if clock.steady() - rested > TICKING_SECONDS:
                await clock.sleep(0.001)
                await pacer.turn()
                rested = clock.steady()
        await asyncio.gather(*map(self._tick, busy))

    async def is_in_use(self, code: str) -> bool:
        """Whether any service has this table in memory, or another has this class."""
        peers = self.shared.peers
        return code in self.live or (peers is not None and await peers.is_entered(code))

    async def shed(self) -> None:
        """Put a table away if those in memory have outgrown it."""
        if len(self.live) > 1 and self.size() > self.shared.limits.live_size:
            await self._put_away(
                self._least_wanted() or max(self.live.values(), key=lambda table: table.size)
            )

    async def close(self) -> None:
        for opening in self._opening.values():
            opening.cancel()

        async def put_away(table: Referee) -> None:
            async with self._desks:
                await self._put_away(table, steps=None)

        await asyncio.gather(*map(put_away, list(self.live.values())))

    def _has_work(self, table: Referee) -> bool:
        if table.behind or (self.shared.clock.steady() >= table.rests_until and table.notice()):
            return True
        return table.recorder.busy or table.closed or self._is_idle(table)

    def _is_idle(self, table: Referee) -> bool:
        if table.presence.watchers:
            return False
        return self.shared.clock.steady() - table.last_used > self._patience(table)

    def _patience(self, table: Referee) -> float:
        """How long it stays in memory with nobody asking for it."""
        seconds = self.shared.settings.idle_seconds
        crowded = len(self.live) > self.shared.limits.roomy_tables
        return min(seconds, OVER_SECONDS) if crowded and table.status == "over" else seconds

    async def _tick(self, table: Referee) -> None:
        async with self._desks:
            await self.shared.pacer.long_turn()
            if table.turn.locked():  # whatever it is waiting for must not hold up the next tick
                return
            async with table.turn:
                with suppress(Unavailable):
                    await table.catch_up()
                await table.tick()
                await table.write_record()
                if self._is_idle(table):
                    table.begin_record()
                    await table.write_record(LAST_STEPS)
                    if not table.recorder.busy:
                        table.close()
        if table.closed:
            self._forget(table)

    async def _bring_in(self, code: str) -> None:
        try:
            async with self._doors:
                stored = await self.stored(code)
                if self.awake(code) is None:
                    self.live.pop(code, None)
                    await self._make_room_in_memory()
                    await self._admit(await self._set_up(code, stored))
        finally:
            del self._opening[code]

    async def _admit(self, table: Referee) -> None:
        """It is listed before the store is asked whether it still stands so, or a deletion could miss it."""
        admitted, code = False, table.saved.code
        try:
            await self._make_room_in_memory(table.size)
            async with table.turn:
                self.live[code] = table
                await table.enter()
                table.behind = True
                await table.catch_up()
                await table.tick()
                admitted = not table.closed
        finally:
            if not admitted:
                table.close()
                self._forget(table)

    async def _set_up(self, code: str, stored: Stored) -> Referee:
        try:
            try:
                saved = SavedTable.from_json(stored.data)
                if saved.code != code or (saved.moves and not saved.started):
                    raise ValueError("the table contradicts itself")
                table = Referee(self.shared, saved, stored)
                await table.set_up()
            except Refusal:
                raise
            except ValueError:
                table = await self._salvage(code, stored)
        except Refusal:
            raise
        except Exception as error:
            logger.exception("Table %s could not be opened", code)
            raise Broken(tr("Table {code} is damaged in storage and cannot be opened.", code=code)) from error
        return table

    async def _salvage(self, code: str, stored: Stored) -> Referee:
        """Its record says what it was, and the tokens that can still be read say whose."""
        saved = SavedTable(code, "", [], "", "", salvage.host(stored.data) or "", [], stand_in_seconds=None)
        table = Referee(self.shared, saved, stored, salvaged=True)
        await table.set_up()
        shown = table.recorded[spoken()]
        if shown.game is None or not saved.host:
            table.close()
            raise ValueError("it has no record, or no host")
        logger.error("Table %s is damaged in the database. It shows its record.", code)
        keys = salvage.seats(stored.data, len(shown.names))
        saved.game = shown.game
        saved.seats = [Seat(name, token=key) for name, key in zip(shown.names, keys, strict=True)]
        return table

    async def add(self, saved: SavedTable, pack: Json) -> None:
        if (size := pictures.bytes_in(pack)) > LARGE_PACK_BYTES:
            await self._make_room_for_pictures(saved.pack, size)
        await self._make_room_in_store()
        await self._make_room_in_memory()
        await self.store.add_table(saved.code, saved.to_json(), saved.owner, pack)
        for table in list(self.live.values()):
            if table.lacks_pack and table.saved.pack == saved.pack:
                table.close()  # it will open whole, now that the store has its pack again

    def _new_seed(self) -> str:
        seed = self.shared.settings.seed
        return str(secrets.randbits(128) if seed is None else seed)

    async def _put_away(self, table: Referee, steps: int | None = LAST_STEPS) -> None:
        """Its record is stored first, if that takes no more than so many steps."""
        async with table.turn:
            table.begin_record()
            await table.write_record(steps)
            table.close()
        self._forget(table)

    def _forget(self, table: Referee) -> None:
        if self.live.get(table.saved.code) is table:
            del self.live[table.saved.code]

    def _least_wanted(self) -> Referee | None:
        """Never one whose turn is held, perhaps by whoever wants the room."""
        unused = [
            table for table in self.live.values() if not (table.presence.watchers or table.turn.locked())
        ]
        return min(unused, key=lambda table: table.last_used, default=None)

    async def _make_room_in_memory(self, size: int = 0) -> None:
        """For one more table. `shed` goes on from here, since to put many away at once would hold the loop."""
        limits = self.shared.limits
        if self.live and (len(self.live) >= limits.live_tables or self.size() + size > limits.live_size):
            if (table := self._least_wanted()) is None:
                raise Unavailable(
                    trn(
                        "This server is full: {count} table is in play. Try again later.",
                        "This server is full: {count} tables are in play. Try again later.",
                        len(self.live),
                    )
                )
            await self._put_away(table)

    async def _make_room_in_store(self) -> None:
        limits = self.shared.limits
        most = limits.stored_tables if self.shared.peers is None else limits.shared_tables
        if await self.store.count_tables() < most:
            return
        slow = []
        for code in await self.store.tables_untouched_since(self.shared.long_ago(), OLDEST_WEIGHED):
            if not await self.is_in_use(code):
                if not await self._is_slow_and_unfinished(code):
                    return await self.delete(code)
                slow.append(code)
        if not slow:
            raise Unavailable(tr("This server is full: it keeps {most} tables. Try again later.", most=most))
        await self.delete(slow[0])

    async def _make_room_for_pictures(self, key: str, size: int) -> None:
        """The limit on tables alone would let them fill a disk, which would stop every game."""
        limits, store = self.shared.limits, self.store
        most = limits.stored_pictures_bytes if self.shared.peers is None else limits.shared_pictures_bytes
        if await store.large_packs_bytes() + size <= most or await store.pack(key) is not None:
            return
        for code in await store.large_tables_untouched_since(self.shared.long_ago(), OLDEST_WEIGHED):
            if not (await self.is_in_use(code) or await self._is_slow_and_unfinished(code)):
                await self.delete(code)
                if await store.large_packs_bytes() + size <= most:
                    return
        raise Unavailable(tr("This server has no room for more pictures. Use the pack without them."))

    async def _is_slow_and_unfinished(self, code: str) -> bool:
        saved = await self.saved(code)
        return saved is not None and saved.slow and not saved.over
