"""A pack's own pictures at a table. They are stored once, with the pack, and are in no state, job or stored record."""

from pydantic_core import to_json

from bellyful.packs.model import takes_pictures
from bellyful.registry import games, spec
from bellyful.service.blobs import Json
from bellyful.service.errors import too_big
from bellyful.service.hosting import Store
from bellyful.service.settings import Limits

KEY = "pictures"
BYTES_AN_ERRAND = 50 * 1024
_KEPT_BYTES, _KEPT_PACKS = 64 * 1024 * 1024, 256


def parted(game: str, pack: Json) -> tuple[Json, Json]:
    """A pack's plain data without its pictures, and those."""
    if not pack.get(KEY) or game not in games() or not takes_pictures(spec(game).pack):
        return pack, {}
    return {key: value for key, value in pack.items() if key != KEY}, pack[KEY]


def require_small_without(pack: Json | None, size: int, limits: Limits) -> None:
    """Only pictures may take a message of this size past the limit of a pack."""
    given = (pack or {}).get(KEY)
    pairs = given.items() if isinstance(given, dict) else ()
    if size - sum(len(name) + len(each) for name, each in pairs if isinstance(each, str)) > limits.pack_bytes:
        raise too_big(limits.pack_bytes)


class Pictures:
    """Those of the packs last asked for are kept in memory, since a table's players all ask at once."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept: dict[str, bytes] = {}

    async def of(self, game: str, digest: str) -> bytes:
        """The JSON of a stored pack's pictures, or nothing if it has none."""
        if (text := self._kept.pop(digest, None)) is None:
            if (pack := await self._store.pack(digest)) is None:
                return b""
            pictures = parted(game, pack)[1]
            text = to_json(pictures) if pictures else b""
        self._kept[digest] = text
        while len(self._kept) > _KEPT_PACKS or sum(map(len, self._kept.values())) > _KEPT_BYTES:
            del self._kept[next(iter(self._kept))]
        return text
