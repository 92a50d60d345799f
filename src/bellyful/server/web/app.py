"""The application: all routes behind the guard, with every error as a `shapes.Refused`."""

from pathlib import Path
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from bellyful import BellyfulError
from bellyful.language.catalogues import ENGLISH, speaking
from bellyful.language.messages import tr
from bellyful.server.storage.opening import ServerStore
from bellyful.server.web import classes, health, jobs, sockets, tables
from bellyful.server.web.base import UnderBase
from bellyful.server.web.guard import Guard
from bellyful.server.web.page import Page, built_page
from bellyful.server.web.replies import fault, refusal, reply
from bellyful.server.web.site import Site
from bellyful.service.errors import NotFound, Refusal, refused
from bellyful.service.routes import STATUS
from bellyful.service.settings import Settings


def make_app(store: ServerStore, settings: Settings, page: Path | None = None) -> Starlette:
    site = Site(store, settings)
    public = urlsplit(settings.public_url or "")
    host = public.netloc.rpartition("@")[2]
    app = Starlette(
        routes=[
            *tables.ROUTES,
            *sockets.ROUTES,
            *classes.ROUTES,
            *jobs.ROUTES,
            *health.ROUTES,
        ],
        middleware=[Middleware(UnderBase, public.path), Middleware(Guard, site.requests, host)],
        exception_handlers=dict.fromkeys(
            (BellyfulError, HTTPException, ClientDisconnect, Exception), _explain
        ),
        lifespan=lambda _: site.running(),
    )
    app.router.default = GZipMiddleware(Page(page or built_page(), public.path), compresslevel=4)
    app.state.site = site
    return app


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, BellyfulError):
        return refusal(error)
    if isinstance(error, ClientDisconnect):
        return refusal(Refusal(tr("The request was cut short.")))
    if isinstance(error, HTTPException):
        message = f"{error.detail}."
        if allowed := (error.headers or {}).get("Allow"):
            message = tr("This route takes {allowed}, not {method}.", allowed=allowed, method=request.method)
        why = NotFound(message) if error.status_code == STATUS["not_found"] else Refusal(message)
        response = reply(refused(why), error.status_code)
        response.headers.update(error.headers or {})
        return response
    with speaking(request.scope.get("language", ENGLISH)):  # Starlette catches it outside of the guard
        return refusal(fault())
