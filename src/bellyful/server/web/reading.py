"""Reading a request: its bounded body and its token."""

from collections.abc import AsyncIterator

from starlette.requests import Request

from bellyful.language.messages import tr
from bellyful.service.errors import UnknownToken, too_big


async def read_chunks(request: Request, most: int) -> AsyncIterator[bytes]:
    if int(request.headers.get("content-length", 0)) > most:
        raise too_big(most)
    length = 0
    async for chunk in request.stream():
        if (length := length + len(chunk)) > most:
            raise too_big(most)
        yield chunk


async def read_bytes(request: Request, most: int) -> bytes:
    return b"".join([chunk async for chunk in read_chunks(request, most)])


def bearer(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise UnknownToken(tr("The Authorization header must read 'Bearer <token>'."))
    return token.strip()
