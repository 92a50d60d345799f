"""The service's own routes over HTTP, and those that only a server has: QR codes, and what a code is for."""

from collections.abc import Mapping
from contextlib import nullcontext

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from bellyful.language.messages import tr
from bellyful.server.web import uploads
from bellyful.server.web.reading import read_bytes
from bellyful.server.web.replies import long_reply, qr, reply
from bellyful.server.web.site import Site, site_of
from bellyful.service import routes, tokens
from bellyful.service.commands import Body, Word, parse
from bellyful.service.encoding import encode
from bellyful.service.errors import NotFound
from bellyful.service.shapes import CodeKind
from bellyful.service.tables import commands


def _served(path: str) -> Route:
    by_method = {route.method: route for route in routes.ROUTES if route.path == path}

    async def respond(request: Request) -> Response:
        site, route = site_of(request), by_method.get(request.method) or by_method["GET"]  # for a HEAD
        if route.method != "POST":
            return await _answer(site, request, route, b"", 0)
        received = uploads.compressed if route.compressed else uploads.as_it_is
        async with received(site, request, route.most(site.limits)) as (body, length):
            return await _answer(site, request, route, body, length)

    return Route(f"/api{path}", respond, methods=list(by_method))


async def _answer(site: Site, request: Request, route: routes.Route, body: bytes, length: int) -> Response:
    caller = site.caller(request) if route.token else site.stranger(request)
    asked = routes.Request(site.tables, caller, request.query_params, body, length)
    with site.by_code(request) if "code" in request.path_params else nullcontext():
        answer = await route.answer(asked, **request.path_params)
    return await _response(request, answer)


async def _response(request: Request, answer: routes.Reply | Mapping[str, object]) -> Response:
    if not isinstance(answer, routes.Reply):
        return await long_reply(request, encode(answer)) if answer else reply(answer)
    if answer.lasting:
        pieces = site_of(request).shared.pacer.each(answer.pieces)
        return StreamingResponse(pieces, 200, {"cache-control": "private, max-age=86400"}, answer.media_type)
    if answer.media_type == routes.JSON:
        response = await long_reply(request, answer.pieces)
    else:
        response = Response(b"".join(answer.pieces), media_type=answer.media_type)
    if answer.file_name:
        response.headers["content-disposition"] = f'attachment; filename="{answer.file_name}"'
    elif answer.media_type.startswith("image/"):
        response.headers["cache-control"] = "max-age=86400"
    return response


async def join_qr(request: Request) -> Response:
    site = site_of(request)
    with site.by_code(request) as code:
        caller = site.stranger(request)
        return await qr(site.shared, caller.party, await commands.join_url(site.tables, code, caller))


class _Offered(Body):
    secret: Word


async def offer_qr(request: Request) -> Response:
    """A POST, so that the secret is in no address."""
    site = site_of(request)
    secret = parse(_Offered, await read_bytes(request, site.limits.message_bytes)).secret
    with site.by_code(request) as code:
        code = (await site.tables.open(code)).saved.code
    caller = site.stranger(request)
    response = await qr(site.shared, caller.party, commands.offer_url(caller, code, secret))
    response.headers["cache-control"] = "no-store"
    return response


async def kind_of_code(request: Request) -> Response:
    """One question for both kinds, so that a right code of either is never charged as a wrong one."""
    site = site_of(request)
    with site.by_code(request) as typed:
        code = tokens.tidy(typed)
        if code.isascii() and await site.store.table(code):
            return reply(CodeKind(kind="table"))
        if code.isascii() and await site.store.roll(code):
            return reply(CodeKind(kind="class"))
        raise NotFound(tr("No table or class has the code {code}. Check each letter.", code=code[:12]))


ROUTES = [
    *map(_served, dict.fromkeys(route.path for route in routes.ROUTES)),
    Route("/api/tables/{code}/qr.svg", join_qr),
    Route("/api/tables/{code}/offer.svg", offer_qr, methods=["POST"]),
    Route("/api/codes/{code}", kind_of_code),
]
