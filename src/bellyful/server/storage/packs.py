"""Finding a damaged pack again, in either database."""

import logging
from collections.abc import Iterable
from contextlib import suppress

from bellyful.service import blobs
from bellyful.service.blobs import Json
from bellyful.service.errors import Unavailable
from bellyful.service.hosting import Store

logger = logging.getLogger(__name__)

RECORDS_SEARCHED = 8  # thousands of tables may share the pack, and a request is waiting


async def mend(store: Store, digest: str, records: Iterable[bytes]) -> Json | None:
    for record in records:
        if (pack := blobs.pack_in_record(record, digest)) is not None:
            logger.warning("Pack %s was damaged in the database, and was found again in a record.", digest)
            with suppress(Unavailable):
                await store.keep_pack(pack)
            return pack
    return None
