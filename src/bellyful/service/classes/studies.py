"""Having a class's games studied: one job for each, and none for a game that has not changed since."""

import asyncio
import hashlib
import logging
from dataclasses import replace

from bellyful import BellyfulError
from bellyful.language.catalogues import spoken
from bellyful.language.messages import tr
from bellyful.service.blobs import Json
from bellyful.service.classes import study
from bellyful.service.classes.roll import ClassGame
from bellyful.service.classes.study import StoredGame, Study
from bellyful.service.errors import Unavailable
from bellyful.service.hosting import JobFailed
from bellyful.service.shared import Shared
from bellyful.service.tables.saved import SavedTable

logger = logging.getLogger(__name__)


class Studies:
    def __init__(self, shared: Shared) -> None:
        self._shared = shared
        # By table and language, with the digest of the table as it was studied.
        self._made: dict[tuple[str, str], tuple[bytes, Study]] = {}
        self._studying = asyncio.Lock()

    async def of(self, class_code: str, game: str, dealt: list[ClassGame]) -> list[Study]:
        """One for every game that has been dealt, whatever has become of it. Play goes on meanwhile."""
        studies: list[Study] = []
        packs: dict[str, Json | None] = {}
        async with self._studying:
            for each in sorted(dealt, key=lambda each: (each.number, each.game)):
                await self._shared.pacer.turn()
                stored = await self._shared.store.table(each.code)
                data = stored.data if stored else b""
                digest = hashlib.sha256(data).digest()
                known, made = self._made.get((each.code, spoken()), (None, None))
                if made is None or known != digest:
                    saved = _read(data)
                    if saved and packs.get(saved.pack) is None:
                        packs[saved.pack] = await self._pack(saved)
                    pack = packs[saved.pack] if saved else None
                    made, for_good = await self._study(class_code, StoredGame(game, each, saved, pack))
                    if for_good:
                        self._made[each.code, spoken()] = digest, made
                studies.append(made)
        return studies

    async def _pack(self, saved: SavedTable) -> Json | None:
        try:
            return (await self._shared.packs.of_table(saved)).pack.model_dump(mode="json")
        except Unavailable:
            raise
        except BellyfulError:
            return None

    async def _study(self, class_code: str, stored: StoredGame) -> tuple[Study, bool]:
        """The fullest study that can be had, and whether trying again would give the same."""
        for_good, code = True, stored.dealt.code
        for way in (study.from_moves, study.from_record, study.as_recorded):
            try:
                return await self._shared.jobs.run("report", class_code, way, stored), for_good
            except BellyfulError as error:
                logger.info("Table %s could not be studied. %s", code, error)
            except JobFailed as error:
                logger.error("Table %s could not be studied. %s", code, error)
                for_good = False
            stored = replace(stored, record=await self._shared.store.record(code))
        if stored.saved is None or stored.pack is None:
            return study.without_result(stored, tr("lost")), False  # a pack may yet be mended
        status = tr("the rules have changed") if for_good else tr("could not be replayed")
        return study.without_result(stored, status), for_good


def _read(data: bytes) -> SavedTable | None:
    try:
        return SavedTable.from_json(data)
    except ValueError:
        return None
