"""Bodies of many megabytes. Each counts against the server's room for uploads until it has been answered."""

import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import Request

from bellyful.language.messages import tr
from bellyful.server.web.reading import read_chunks
from bellyful.server.web.site import Site
from bellyful.service.encoding import divided
from bellyful.service.errors import TooBig, Unavailable

LEAST_SHRINKING = 4  # a long record compresses to about a ninth, and its pictures to three quarters


@asynccontextmanager
async def as_it_is(site: Site, request: Request, most: int) -> AsyncIterator[tuple[bytes, int]]:
    """The body and its length. Only pictures count, so that a table without any is never kept out."""
    chunks, length, counted = [], 0, 0
    try:
        async for chunk in read_chunks(request, most):
            chunks.append(chunk)
            length += len(chunk)
            if (more := length - site.limits.pack_bytes - counted) > 0:
                counted += more
                _take_room(site, more)
        chunks = [b"".join(chunks)]
        yield chunks[0], length
    finally:
        site.uploading_bytes -= counted


@asynccontextmanager
async def compressed(site: Site, request: Request, most: int) -> AsyncIterator[tuple[bytes, int]]:
    """The body, compressed as it arrives, and its length."""
    squeezer, blob, length = zlib.compressobj(1), bytearray(), 0
    try:
        async for chunk in read_chunks(request, most):
            async for piece in site.shared.pacer.each(divided(chunk)):
                length += len(piece)
                blob += (squeezed := squeezer.compress(piece))
                _take_room(site, len(squeezed))
                if len(blob) > most // LEAST_SHRINKING + site.limits.pictures_bytes * 4 // 5:
                    raise TooBig(tr("That is too big: no record has so much in it."))
        yield b"".join([blob, squeezer.flush()]), length
    finally:
        site.uploading_bytes -= len(blob)


def _take_room(site: Site, size: int) -> None:
    site.uploading_bytes += size
    if site.uploading_bytes > site.limits.uploading_bytes:
        raise Unavailable(tr("The server is busy receiving other files. Try again in a moment."))
