"""A pack's own pictures at a table. They are stored once, with the pack, and are in no state, job or stored record."""

from pydantic_core import to_json

from bellyful.packs.limits import MEGABYTE
from bellyful.packs.model import takes_pictures
from bellyful.registry import games, spec
from bellyful.service.blobs import Json
from bellyful.service.errors import too_big
from bellyful.service.hosting import Store
from bellyful.service.settings import Limits

KEY = "pictures"
_KEPT_BYTES, _KEPT_PACKS, _KEPT_SIZES = 64 * MEGABYTE, 256, 10_000


def parted(game: str, pack: Json) -> tuple[Json, Json]:
    """A pack's plain data without its pictures, and those."""
    if not pack.get(KEY) or game not in games() or not takes_pictures(spec(game).pack):
        return pack, {}
    return {key: value for key, value in pack.items() if key != KEY}, pack[KEY]


def bytes_in(pack: Json) -> int:
    """Of the pictures in plain data, which may be unchecked."""
    given = pack.get(KEY)
    pairs = given.items() if isinstance(given, dict) else ()
    return sum(len(name) + len(each) for name, each in pairs if isinstance(each, str))


def require_small_without(pack: Json | None, size: int, limits: Limits) -> None:
    """Only pictures may take a message of this size past the limit of a pack."""
    if size - bytes_in(pack or {}) > limits.pack_bytes:
        raise too_big(limits.pack_bytes)


class Pictures:
    """Those of the packs last asked for are kept in memory, since a table's players all ask at once."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept: dict[str, bytes] = {}
        self._sizes: dict[str, int] = {}

    async def size(self, game: str, digest: str) -> int:
        """The length of what `of` gives. It is kept for far longer, so a request can be refused before any reading."""
        return self._sizes[digest] if digest in self._sizes else len(await self.of(game, digest))

    async def of(self, game: str, digest: str) -> bytes:
        """The JSON of a stored pack's pictures, or nothing if it has none."""
        if (text := self._kept.pop(digest, None)) is None:
            if (pack := await self._store.pack(digest)) is None:
                return b""
            pictures = parted(game, pack)[1]
            text = to_json(pictures) if pictures else b""
        self._kept[digest], self._sizes[digest] = text, len(text)
        if len(self._sizes) > _KEPT_SIZES:
            del self._sizes[next(iter(self._sizes))]
        while len(self._kept) > _KEPT_PACKS or sum(map(len, self._kept.values())) > _KEPT_BYTES:
            del self._kept[next(iter(self._kept))]
        return text
