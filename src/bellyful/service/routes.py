"""The routes of docs/http.md that need no other device. The server and the offline edition both answer from these.

A path here lacks "/api". Its holes, such as {code}, are its function's keyword arguments.
"""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from pydantic_core import to_json

from bellyful import art
from bellyful.language.catalogues import page_messages
from bellyful.language.messages import tr
from bellyful.service import library
from bellyful.service.assignments import commands as assignments
from bellyful.service.classes.commands import timetable
from bellyful.service.commands import Caller, Sender
from bellyful.service.encoding import divided, encode, expanded
from bellyful.service.errors import NotFound, Refusal
from bellyful.service.settings import Limits
from bellyful.service.shapes import RefusalKind
from bellyful.service.tables import commands, links, places, records
from bellyful.service.tables.tables import Tables
from bellyful.service.workshop import commands as workshop

JSON = "application/json"
STATUS: dict[RefusalKind, int] = {
    "invalid": 400,
    "unknown_token": 401,
    "not_allowed": 403,
    "not_found": 404,
    "not_now": 409,
    "moved": 410,
    "too_big": 413,
    "too_fast": 429,
    "broken": 500,
    "unavailable": 503,
}
_PACK_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
    "toml": "application/toml",
}
_LONGEST_NAME = 100


class Request(NamedTuple):
    tables: Tables
    caller: Caller
    query: Mapping[str, str]
    body: bytes = b""
    length: int = 0  # of the body as it was sent


class Reply(NamedTuple):
    """For anything but a plain document, which a route may give as it is."""

    pieces: Iterator[bytes]
    media_type: str = JSON
    file_name: str | None = None  # if it is to be saved
    lasting: bool = False  # whether it never changes, and holds what will not compress


Answer = Callable[..., Awaitable[Reply | Mapping[str, object]]]
Declared = TypeVar("Declared", bound=Answer)


class Route(NamedTuple):
    method: str
    path: str
    answer: Answer
    token: bool  # whether it looks at one
    most: Callable[[Limits], int]  # bytes in the body of a POST
    compressed: bool  # the host hands that body over as the store would keep it


ROUTES: list[Route] = []


def route(
    method: str,
    path: str,
    *,
    token: bool = False,
    most: Callable[[Limits], int] = lambda limits: limits.message_bytes,
    compressed: bool = False,
) -> Callable[[Declared], Declared]:
    def declare(answer: Declared) -> Declared:
        ROUTES.append(Route(method, path, answer, token, most, compressed))
        return answer

    return declare


def no_route(path: str) -> NotFound:
    return NotFound(tr("There is no route {path}.", path=repr(path[:100])))


def number(query: Mapping[str, str], name: str) -> int | None:
    """A count from the query string."""
    text = query.get(name)
    if text is None:
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Refusal(
            tr("{name} must be a whole number from 0 up, not {given}.", name=name, given=repr(text[:20]))
        )
    return int(text)


def has_seen(query: Mapping[str, str]) -> tuple[int | None, int | None, bool]:
    """A Caller's `since`, `undos` and `quiet`."""
    return number(query, "since"), number(query, "undos"), "quiet" in query


# Tables


def _declare_command(name: str, senders: Sender) -> None:
    @route("POST", f"/tables/{{code}}/{name}", token=senders is not Sender.ANYONE)
    async def send(request: Request, code: str) -> Mapping[str, object]:
        answer: Mapping[str, object] = await commands.send(
            request.tables, code, name, request.body, request.caller
        )
        return answer


for _name, _command in commands.TABLE_COMMANDS.items():
    _declare_command(_name, _command.senders)


@route("GET", "/tables/{code}", token=True)
async def look(request: Request, code: str) -> Reply:
    return Reply(encode(await commands.look(request.tables, code, request.caller)))


@route("DELETE", "/tables/{code}", token=True)
async def delete(request: Request, code: str) -> Mapping[str, object]:
    return await commands.delete(request.tables, code, request.caller)


@route("POST", "/tables", most=lambda limits: limits.pictured_bytes)
async def create(request: Request) -> Mapping[str, object]:
    return await commands.create(request.tables, request.body, request.caller)


@route("POST", "/places")
async def find_places(request: Request) -> Mapping[str, object]:
    return await places.find(request.tables, request.body, request.caller.party)


@route("GET", "/tables/{code}/catalog")
async def catalog(request: Request, code: str) -> Reply:
    return Reply(divided(await commands.catalog(request.tables, code)))


@route("GET", "/tables/{code}/pictures")
async def own_pictures(request: Request, code: str) -> Reply:
    return Reply(divided(await commands.own_pictures(request.tables, code, request.caller)), lasting=True)


# Records


@route("GET", "/tables/{code}/record")
async def save_record(request: Request, code: str) -> Reply:
    name, record = await records.save(request.tables, code, request.caller.party)
    return Reply(expanded(record), file_name=name)


@route("GET", "/tables/{code}/review")
async def step_through(request: Request, code: str) -> Reply:
    seat, start = number(request.query, "seat"), number(request.query, "from") or 0
    face_up = request.query.get("face_up", "0") not in ("0", "false")
    return Reply(divided(await records.step_through(request.tables, code, seat, face_up, start)))


@route("POST", "/records", most=lambda limits: limits.record_bytes, compressed=True)
async def open_record(request: Request) -> Mapping[str, object]:
    return await records.upload(request.tables, request.body, request.length, request.caller)


# Games in links


def _declare_link_command(name: str) -> None:
    @route("POST", f"/links/{name}", most=lambda limits: limits.pack_bytes)
    async def send(request: Request) -> Mapping[str, object]:
        answer: Mapping[str, object] = await links.send(request.tables, name, request.body, request.caller)
        return answer


for _name in links.LINK_COMMANDS:
    _declare_link_command(_name)


# Assignments


def _declare_assignment_command(name: str, senders: Sender) -> None:
    @route(
        "POST",
        f"/assignments/{name}",
        token=senders is not Sender.ANYONE,
        most=lambda limits: limits.pack_bytes,
    )
    async def send(request: Request) -> Reply | Mapping[str, object]:
        answer: bytes | Mapping[str, object] = await assignments.send(
            request.tables, name, request.body, request.caller
        )
        return Reply(iter([answer]), "text/csv", f"{name}.csv") if isinstance(answer, bytes) else answer


for _name, _command in assignments.ASSIGNMENT_COMMANDS.items():
    _declare_assignment_command(_name, _command.senders)


# The games, their rules, art and packs, and the page's words


@route("GET", "/games")
async def games(request: Request) -> Mapping[str, object]:
    return library.games()


@route("GET", "/timetable")
async def lesson_timetable(request: Request) -> Mapping[str, object]:
    return timetable()


@route("GET", "/messages")
async def messages(request: Request) -> Reply:
    return Reply(divided(to_json(page_messages())))


@route("GET", "/games/{game}/rules")
async def rules(request: Request, game: str) -> Mapping[str, object]:
    return library.rules(game)


@route("GET", "/games/{game}/kit")
async def lesson_kit(request: Request, game: str) -> Reply:
    return Reply(divided(to_json(library.lesson_kit(game))))


@route("GET", "/games/{game}/glossary")
async def glossary(request: Request, game: str) -> Mapping[str, object]:
    return library.glossary(game)


@route("GET", "/art/{game}/{name}.svg")
async def picture(request: Request, game: str, name: str) -> Reply:
    svg = art.svg(game, name)
    if svg is None:
        raise NotFound(tr("There is no picture {name}.", name=repr(name[:80])))
    return Reply(iter([svg.encode()]), "image/svg+xml")


@route("GET", "/games/{game}/pack.{kind}")
async def save_pack(request: Request, game: str, kind: str) -> Reply:
    game = library.find(game).id
    if kind not in _PACK_TYPES:
        raise NotFound(tr("A pack comes as one of {kinds}.", kinds=", ".join(_PACK_TYPES)))
    name = f"{game}.{kind}"
    return Reply(iter([await library.pack_file(request.tables.shared, game, name)]), _PACK_TYPES[kind], name)


@route("POST", "/games/{game}/pack", most=lambda limits: limits.pictured_bytes)
async def check_pack(request: Request, game: str) -> Reply:
    name = request.query.get("name", "the file")[-_LONGEST_NAME:]
    report = await library.check_pack_file(
        request.tables.shared, library.find(game).id, request.body, name, request.caller.party
    )
    return Reply(divided(to_json(report)))


@route("POST", "/pictures", most=lambda limits: limits.pictured_bytes)
async def check_picture(request: Request) -> Reply:
    name, party = request.query.get("name", ""), request.caller.party
    return Reply(
        divided(to_json(await library.check_picture(request.tables.shared, request.body, name, party)))
    )


# The workshop's drafts


@route("GET", "/games/{game}/form")
async def pack_form(request: Request, game: str) -> Reply:
    return Reply(divided(workshop.form(game)))


@route("GET", "/icons")
async def icon_names(request: Request) -> Reply:
    return Reply(divided(workshop.icons()))


@route("POST", "/games/{game}/draft/check", most=lambda limits: limits.pack_bytes)
async def check_draft(request: Request, game: str) -> Reply:
    shared, party = request.tables.shared, request.caller.party
    return Reply(divided(await workshop.check(shared, game, request.body, party)))


@route("POST", "/games/{game}/draft/open", most=lambda limits: limits.pictured_bytes)
async def open_draft(request: Request, game: str) -> Reply:
    shared, party = request.tables.shared, request.caller.party
    name = request.query.get("name", "the file")[-_LONGEST_NAME:]
    return Reply(divided(await workshop.open_file(shared, game, request.body, name, party)))


@route("POST", "/games/{game}/draft/save.{kind}", most=lambda limits: limits.pictured_bytes)
async def save_draft(request: Request, game: str, kind: str) -> Reply:
    types = _PACK_TYPES | {"zip": "application/zip"}
    if kind not in types:
        raise NotFound(tr("A pack comes as one of {kinds}.", kinds=", ".join(types)))
    shared, name = request.tables.shared, f"{library.find(game).id}.{kind}"
    content = await workshop.save_file(shared, game, request.body, name, request.caller.party)
    return Reply(iter([content]), types[kind], name)
