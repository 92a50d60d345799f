"""The routes of classes. Each declared command has one."""

from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from bellyful.server.web.reading import read_bytes
from bellyful.server.web.replies import qr, reply
from bellyful.server.web.site import site_of
from bellyful.service.classes import commands
from bellyful.service.classes.classes import Classes
from bellyful.service.commands import Caller, Sender

_LOOKS = {
    "pupil": commands.look_as_pupil,
    "teacher": commands.look_as_teacher,
    "debrief": commands.debrief,
    "marks": commands.marks,
}


async def create(request: Request) -> Response:
    site = site_of(request)
    message = await read_bytes(request, site.limits.pack_bytes)
    return reply(await commands.create(site.classes, message, site.stranger(request)))


async def look_or_delete(request: Request) -> Response:
    site = site_of(request)
    with site.by_code(request) as code:
        if request.method == "DELETE":
            return reply(await commands.delete(site.classes, code, site.caller(request)))
        return reply(await site.classes.door(code))


async def join_qr(request: Request) -> Response:
    site = site_of(request)
    with site.by_code(request) as code:
        caller, door = site.stranger(request), await site.classes.door(code)
        return await qr(site.shared, caller.party, caller.link("c", door["code"])["join_url"])


def _csv_route(name: str, write: Callable[[Classes, str, Caller], Awaitable[bytes]]) -> Route:
    async def answer(request: Request) -> Response:
        site = site_of(request)
        with site.by_code(request) as code:
            table = await write(site.classes, code, site.caller(request))
        return Response(table, 200, {"cache-control": "no-store"}, "text/csv")

    return Route(f"/api/classes/{{code}}/{name}.csv", answer)


def _route(name: str) -> Route:
    """A name may be both a command's and a look's."""

    async def answer(request: Request) -> Response:
        site = site_of(request)
        with site.by_code(request) as code:
            if request.method != "POST":
                return reply(await _LOOKS[name](site.classes, code, site.caller(request)))
            message = await read_bytes(request, site.limits.message_bytes)
            for_anyone = commands.CLASS_COMMANDS[name].senders is Sender.ANYONE
            caller = site.stranger(request) if for_anyone else site.caller(request)
            return reply(await commands.send(site.classes, code, name, message, caller))

    methods = ["GET"] * (name in _LOOKS) + ["POST"] * (name in commands.CLASS_COMMANDS)
    return Route(f"/api/classes/{{code}}/{name}", answer, methods=methods)


ROUTES = [
    *map(_route, {**_LOOKS, **commands.CLASS_COMMANDS}),
    Route("/api/classes", create, methods=["POST"]),
    Route("/api/classes/{code}", look_or_delete, methods=["GET", "DELETE"]),
    Route("/api/classes/{code}/qr.svg", join_qr),
    _csv_route("results", commands.results),
    _csv_route("marks", commands.mark_sheet),
]
