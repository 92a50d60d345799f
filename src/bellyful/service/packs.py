"""Checking packs, once each. Tables with the same pack, players and variants share one Game."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from pydantic_core import from_json

import bellyful
from bellyful import BellyfulError, Game
from bellyful.language.messages import tr
from bellyful.packs.loading import load_pack
from bellyful.packs.model import Pack, pictures_of, without_pictures
from bellyful.registry import spec
from bellyful.service import blobs, pictures
from bellyful.service.blobs import Json, digest
from bellyful.service.errors import Refusal, TooBig
from bellyful.service.hosting import Store
from bellyful.service.pack_limits import Measures
from bellyful.service.settings import Limits
from bellyful.service.tables.saved import SavedTable
from bellyful.service.work import Jobs

logger = logging.getLogger(__name__)


class LostPack(BellyfulError):
    """The store has no sound copy of a table's pack, and none is to be had elsewhere."""


@dataclass(frozen=True, eq=False)
class CheckedPack:
    game: str
    pack: Pack  # without its pictures, since it goes to a worker with each job
    data: Json | None  # None if it has pictures and is kept in memory: `Packs.data_of` gives it
    digest: str
    measures: Measures
    pictured: bool


class Packs:
    def __init__(self, store: Store, jobs: Jobs, limits: Limits) -> None:
        self._store = store
        self._jobs = jobs
        self._limits = limits
        self._place = lru_cache(maxsize=64)(_empty_place)
        self._game = lru_cache(maxsize=128)(_set_out)

    async def checked(self, game: str, pack: Json | None, party: str = "") -> CheckedPack:
        """None is the game's own. Another may be slow to check, so that is a job, and is remembered."""
        own = _own(game)
        if pack is None or (key := digest(pack)) == own.digest:
            return own
        if known := self._place(game, key).get("pack"):
            return replace(known, data=pack) if known.pictured else known
        checked = await self._jobs.opening(party, _checked, game, pack)
        if checked.pictured:
            return checked
        self._place(game, key).setdefault("pack", checked := self._kept(checked))
        return checked

    def _kept(self, checked: CheckedPack) -> CheckedPack:
        light = replace(checked, data=None) if checked.pictured else checked
        return self._place(checked.game, checked.digest).setdefault("pack", light)

    async def data_of(self, pack: CheckedPack) -> Json:
        """Its plain data, for a new table."""
        if (data := pack.data or await self._store.pack(pack.digest)) is None:
            raise _lost()
        return data

    async def admitted(self, game: str, pack: Json | None, party: str) -> CheckedPack:
        """For a new table or class. A pack that is stored already is not held to today's limits."""
        checked = await self.checked(game, pack, party)
        if pack is not None and (excesses := checked.measures.excesses(self._limits)):
            raise TooBig(" ".join(excesses))
        return checked

    async def of_table(self, saved: SavedTable) -> CheckedPack:
        """The pack that the table was made with, even if the game's own has changed since."""
        if (known := self._place(saved.game, saved.pack).get("pack")) and known.pictured:
            return known  # which saves reading megabytes
        pack = await self._store.pack(saved.pack)
        if pack is None:
            pack = await self._find_again(saved)
            logger.warning("The pack of table %s was damaged in the database, and was mended.", saved.code)
            with suppress(Refusal):
                await self._store.keep_pack(pack)
        pack, its_pictures = pictures.parted(saved.game, pack)
        checked = await self.checked(saved.game, pack, saved.code)
        return self._kept(replace(checked, digest=saved.pack, pictured=True)) if its_pictures else checked

    def game(
        self, pack: CheckedPack, players: int, variants: Sequence[str], first: int | None = None
    ) -> Game:
        return self._game(self._kept(pack) if pack.pictured else pack, players, tuple(variants), first)

    def game_of(self, saved: SavedTable, pack: CheckedPack) -> Game:
        return self.game(pack, len(saved.seats), saved.variants, saved.first)

    async def _find_again(self, saved: SavedTable) -> Json:
        known = [_own(saved.game), *self._place(saved.game, saved.pack).values()]
        if saved.owner and (roll := await self._store.roll(saved.owner)) and (text := blobs.text(roll.data)):
            known.append(await self.checked(saved.game, from_json(text)["lesson"]["pack"], saved.code))
        for checked in known:
            if checked.digest == saved.pack and checked.data:
                return checked.data
        record = await self._store.record(saved.code)
        if record and (
            pack := await self._jobs.opening(saved.code, blobs.pack_in_record, record, saved.pack)
        ):
            return pack
        raise _lost()


def _lost() -> LostPack:
    return LostPack(tr("This table's cards are damaged in storage, so it cannot be played."))


def warm_up() -> None:
    """Import the games and read their packs now, so that no request has to."""
    for game in bellyful.games():
        with suppress(Exception):  # another package's broken game fails when it is asked for
            _own(game)


def _empty_place(game: str, digest: str) -> dict[str, CheckedPack]:
    return {}


def _checked(game: str, pack: Json | None) -> CheckedPack:
    checked = load_pack(spec(game), pack)
    data = checked.model_dump(mode="json")
    return CheckedPack(
        game, without_pictures(checked), data, digest(data), Measures.of(checked), bool(pictures_of(checked))
    )


@cache
def _own(game: str) -> CheckedPack:
    return _checked(game, None)


def _set_out(checked: CheckedPack, players: int, variants: tuple[str, ...], first: int | None) -> Game:
    found = spec(checked.game)
    count, chosen = found.checked_players(players), found.checked_variants(variants)
    return Game(found, checked.pack, count, chosen, found.checked_first(first, count))
