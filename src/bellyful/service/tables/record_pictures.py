"""A record is stored without its pack's pictures, and given out with them. Both steps are parts of jobs."""

import zlib

from pydantic_core import from_json

import bellyful
from bellyful import Match, PackError, RecordError
from bellyful.engine.records.writing import checksum
from bellyful.packs.pictures import all_checked
from bellyful.service import blobs, pictures
from bellyful.service.blobs import Json
from bellyful.service.tables import recording
from bellyful.stepwise import finish


def taken_out(record: Json) -> tuple[Json, dict[str, str]]:
    """The record without them, and them, checked. A checksum that was wrong stays wrong."""
    pack, given = pictures.parted(record["game"], record["pack"])
    if not given:
        return record, {}
    lean = _with_pack(record, pack) if record["checksum"] == checksum(record) else record | {"pack": pack}
    try:
        return lean, all_checked(given)
    except PackError as error:
        raise RecordError(str(error)) from None


def put_in(blob: bytes, text: bytes, most_bytes: int) -> bytes:
    """`text` is their JSON. If need be the record makes room by leaving its events out, so that it opens here again."""
    stored = zlib.decompress(blob)
    if len(stored) + len(text) + len(',"pictures":') > most_bytes:
        if isinstance(match := bellyful.replay(stored), Match):
            stored = zlib.decompress(finish(recording.short(match, from_json(stored)["names"])))
    record = from_json(stored)
    return blobs.squeeze(_with_pack(record, record["pack"] | {pictures.KEY: from_json(text)}))


def _with_pack(record: Json, pack: Json) -> Json:
    changed = record | {"pack": pack}
    return changed | {"checksum": checksum(changed)}
