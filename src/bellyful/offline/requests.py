"""Answering a request from the service's routes, as the server would."""

import re
import zlib
from collections.abc import Mapping
from urllib.parse import parse_qsl, unquote

from bellyful.service import routes
from bellyful.service.commands import Caller
from bellyful.service.encoding import encode
from bellyful.service.errors import too_big
from bellyful.service.routes import Reply, Request, Route
from bellyful.service.tables.tables import Tables


async def answer(tables: Tables, method: str, address: str, body: bytes, caller: Caller) -> Reply:
    """The address is a route's path with its query."""
    path, _, query_text = address.partition("?")
    route, holes = _route_for(method, unquote(path))
    if len(body) > (most := route.most(tables.shared.limits)):
        raise too_big(most)
    query = dict(parse_qsl(query_text, keep_blank_values=True))
    if route.token:
        since, undos, quiet = routes.has_seen(query)
        caller = caller._replace(since=since, undos=undos, quiet=quiet)
    else:
        caller = caller._replace(token=None)
    kept = zlib.compress(body, 1) if route.compressed else body
    given = await route.answer(Request(tables, caller, query, kept, len(body)), **holes)
    return given if isinstance(given, Reply) else Reply(encode(given))


def _route_for(method: str, path: str) -> tuple[Route, Mapping[str, str]]:
    for route in routes.ROUTES:
        # Compiling a pattern is slow here, so only the likely ones are.
        if route.method == method and path.endswith(route.path.rpartition("}")[2]):
            if found := re.fullmatch(re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(route.path)), path):
                return route, found.groupdict()
    raise routes.no_route(path)
