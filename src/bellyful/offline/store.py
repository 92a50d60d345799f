"""The service's store, as calls on web/src/offline/storage.ts. Other tabs write there too."""

import base64
from collections.abc import Awaitable, Callable
from typing import Any

from pydantic_core import from_json

from bellyful.service import blobs
from bellyful.service.blobs import Json
from bellyful.service.errors import Stale
from bellyful.service.hosting import Stored

Storage = Callable[..., Awaitable[Any]]
"""Takes the name of a method of the page's Storage, and its arguments."""


class BrowserStore:
    """It has no classes, and nothing in it is ever too old to keep."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    async def is_current(self, code: str, version: int) -> bool:
        return bool(await self._storage("isCurrent", code, version))

    async def delete(self, code: str) -> None:
        await self._storage("remove", code)

    async def table(self, code: str) -> Stored | None:
        row = await self._storage("table", code)
        return None if row is None else Stored(str(row.get("saved")).encode(), row.get("version"))

    async def add_table(self, code: str, data: bytes, owner: str | None, pack: Json) -> None:
        await self._write("add", code, _table(data), blobs.digest(pack), _text(blobs.squeeze(pack)))

    async def save_table(self, code: str, data: bytes, version: int) -> int:
        return await self._write("save", code, _table(data), version)

    async def record(self, code: str) -> bytes | None:
        text = await self._storage("record", code)
        return None if text is None else _blob(text)

    async def save_record(self, code: str, record: bytes, version: int) -> None:
        await self._write("saveRecord", code, _text(record), version)

    async def pack(self, digest: str) -> Json | None:
        text = await self._storage("pack", digest)
        return None if text is None else blobs.pack(_blob(text), digest)

    async def keep_pack(self, pack: Json) -> None:
        await self._storage("mendPack", blobs.digest(pack), _text(blobs.squeeze(pack)))

    async def _write(self, method: str, *arguments: object) -> int:
        version: int | None = await self._storage(method, *arguments)
        if version is None:
            raise Stale
        return version

    async def count_tables(self) -> int:
        """None count against a limit: the browser's own is the only one."""
        return 0

    async def tables_untouched_since(self, time_of_day: float, most: int) -> list[str]:
        return []

    async def large_packs_bytes(self) -> int:
        return 0

    async def large_tables_untouched_since(self, time_of_day: float, most: int) -> list[str]:
        return []

    async def tables_of(self, owner: str) -> list[str]:
        return []

    async def roll(self, code: str) -> Stored | None:
        return None

    async def save_roll(self, code: str, data: bytes, version: int | None) -> int:
        raise AssertionError("No route of the offline edition leads to a class.")

    async def count_classes(self) -> int:
        return 0

    async def classes_untouched_since(self, time_of_day: float, most: int) -> list[str]:
        return []

    async def new_teacher(self, code: str) -> str | None:
        return None

    async def forget_new_teacher(self, code: str) -> None:
        pass


def _table(data: bytes) -> Json:
    """With what the front page lists, which does not wait for Python."""
    saved = from_json(data)
    return {
        "saved": data.decode(),
        "game": saved["game"],
        "players": len(saved["seats"]),
        "over": saved["over"],
    }


def _text(blob: bytes) -> str:
    return base64.b64encode(blob).decode()


def _blob(text: str) -> bytes:
    """Damage comes out as a blob that fails its own check."""
    try:
        return base64.b64decode(text)
    except (ValueError, TypeError):
        return b"damaged"
