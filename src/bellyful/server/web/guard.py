"""What every request passes: its language and the rate limit on the way in, and the security headers on the way out."""

import re
from functools import lru_cache

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bellyful.language.catalogues import best_language, speaking
from bellyful.language.messages import tr
from bellyful.server.web import health
from bellyful.server.web.replies import refusal
from bellyful.service.allowance import Allowance
from bellyful.service.errors import TooFast

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; connect-src 'self'"
)
_HOST = re.compile(rb"[A-Za-z0-9.\-]+(:\d+)?")


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


class Guard:
    def __init__(self, app: ASGIApp, requests: Allowance, public_host: str) -> None:
        self._app = app
        self._requests = requests
        self._public_host = public_host.encode()
        self._language = lru_cache(maxsize=64)(best_language)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = dict(scope["headers"])

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                security = _security_headers(headers.get(b"host", b""), self._public_host)
                message["headers"] = [*message["headers"], *security]
            await send(message)

        language = scope["language"] = self._language(headers.get(b"accept-language", b"").decode("latin-1"))
        with speaking(language):
            app = self._app
            if _is_limited(scope) and not self._requests.spend(address_of(scope)):
                why = tr("Too many requests are coming from your network. Try again in a moment.")
                app = refusal(TooFast(why))
            await app(scope, receive, send_guarded if scope["type"] == "http" else send)


def _is_limited(scope: Scope) -> bool:
    """Files are not: a class that opens the page together asks for thousands. A socket's messages are counted."""
    path: str = scope["path"]
    if path == health.PATH:  # or a busy server would be taken for a dead one
        return False
    return scope["type"] == "http" and path.startswith("/api/") and not path.startswith("/api/art/")


@lru_cache(maxsize=16)
def _security_headers(*hosts: bytes) -> list[tuple[bytes, bytes]]:
    # Older Safari does not count this host's own sockets as 'self'. A proxy may not say which host that is.
    sockets = b"".join(
        b" ws://%b wss://%b" % (host, host) for host in sorted(set(hosts)) if _HOST.fullmatch(host)
    )
    return [
        (b"content-security-policy", _POLICY.encode() + sockets),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"no-referrer"),
    ]
