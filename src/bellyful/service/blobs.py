"""Documents as the store holds them: compressed JSON, whose checksum gives away any damage."""

import hashlib
import zlib
from typing import Any

from pydantic_core import from_json, to_json

Json = dict[str, Any]

_LONGEST_SQUEEZED = 128 * 1024


def digest(pack: Json) -> str:
    return hashlib.sha256(to_json(pack)).hexdigest()


def squeeze(document: Json) -> bytes:
    """Pictures would shrink by a quarter and hold the loop for that, in a class at every change."""
    text = to_json(document)
    return zlib.compress(text, level=0 if len(text) > _LONGEST_SQUEEZED and b";base64," in text else 1)


def text(blob: bytes) -> bytes | None:
    """The JSON in a blob, or None if it is damaged."""
    try:
        return zlib.decompress(blob)
    except zlib.error:
        return None


def pack(blob: bytes, wanted: str) -> Json | None:
    """The pack, if it has this digest. The stored bytes are hashed, since writing it afresh might differ."""
    stored = text(blob)
    if stored is None or hashlib.sha256(stored).hexdigest() != wanted:
        return None
    return dict(from_json(stored))


def pack_in_record(blob: bytes, wanted: str) -> Json | None:
    stored = text(blob)
    found: Json | None = None if stored is None else from_json(stored).get("pack")
    return found if found is not None and digest(found) == wanted else None
