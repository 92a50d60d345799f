"""Replies: JSON, errors as JSON, and QR codes."""

import gzip
import io
from collections.abc import Iterator
from itertools import chain

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from bellyful import BellyfulError
from bellyful.language.messages import tr
from bellyful.service.encoding import squeezed
from bellyful.service.errors import Broken, TooBig, refused
from bellyful.service.routes import STATUS
from bellyful.service.shared import Shared
from bellyful.service.work import Pacer

LONGEST_LINK = 300  # it comes from the Host header, and a large code is slow to draw
QR_ERRANDS = 30
_WORTH_COMPRESSING = 32 * 1024
_SENT_WHOLE = 512 * 1024


def reply(body: object, status: int = 200) -> Response:
    return Response(to_json(body), status, {"cache-control": "no-store"}, "application/json")


async def long_reply(request: Request, pieces: Iterator[bytes]) -> Response:
    """JSON that may be long enough to slow a classroom's network. The longest is made only as it is read."""
    pacer: Pacer = request.app.state.site.shared.pacer
    headers = {"cache-control": "no-store"}
    compress = "gzip" in request.headers.get("accept-encoding", "")
    body = next(pieces, b"")
    async for piece in pacer.each(pieces):
        body += piece
        if len(body) > _SENT_WHOLE:
            rest: Iterator[bytes] = chain([body], pieces)
            if compress:
                rest, headers["content-encoding"] = squeezed(rest, gzip=True), "gzip"
            return StreamingResponse(pacer.each(rest), 200, headers, "application/json")
    if compress and len(body) > _WORTH_COMPRESSING:
        body, headers["content-encoding"] = gzip.compress(body, compresslevel=1), "gzip"
    return Response(body, 200, headers, "application/json")


async def qr(shared: Shared, party: str, link: str) -> Response:
    import segno

    if len(link) > LONGEST_LINK:
        raise TooBig(
            tr(
                "A QR code here holds at most {most} characters, and this server's address is longer.",
                most=LONGEST_LINK,
            )
        )
    shared.allow_errands(party, QR_ERRANDS)
    await shared.pacer.long_turn()
    svg = io.BytesIO()
    segno.make(link, micro=False).save(svg, kind="svg", light="white", omitsize=True, xmldecl=False)
    return Response(svg.getvalue(), headers={"cache-control": "no-cache"}, media_type="image/svg+xml")


def fault() -> Broken:
    """What went wrong goes to the server's log alone: an exception's text could name a hidden card."""
    return Broken(tr("The server ran into a fault. Your table is as it was."))


def refusal(error: BellyfulError) -> Response:
    why = refused(error)
    response = reply(why, STATUS[why["kind"]])
    if response.status_code == 401:
        response.headers["www-authenticate"] = "Bearer"
    if response.status_code in (429, 503):
        response.headers["retry-after"] = "2"
    return response
