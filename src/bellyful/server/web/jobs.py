"""Long jobs over HTTP. One reply carries a job's whole life, so any server will do, and any proxy."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from bellyful.language.messages import tr
from bellyful.long_jobs.shapes import JobsOffered
from bellyful.server.jobs import process
from bellyful.server.jobs.commands import JOB_COMMANDS, Asking
from bellyful.server.jobs.queue import LongJob, LongJobs
from bellyful.server.web import uploads
from bellyful.server.web.guard import address_of
from bellyful.server.web.reading import bearer
from bellyful.server.web.replies import reply
from bellyful.server.web.site import site_of
from bellyful.service import tokens
from bellyful.service.encoding import PIECE_BYTES
from bellyful.service.errors import NotFound, UnknownToken

SHORTEST_TOKEN = 16
HEARTBEAT_SECONDS = 5  # so that no proxy tires of waiting, and a page can tell that its line has died
_HEADERS = {"cache-control": "no-store, no-transform", "x-accel-buffering": "no"}


class _Following(StreamingResponse):
    def __init__(self, jobs: LongJobs, job: LongJob) -> None:
        super().__init__(_life(job), headers=_HEADERS, media_type="application/octet-stream")
        self._followed = jobs.followed(job)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._followed:
            await super().__call__(scope, receive, send)


async def _life(job: LongJob) -> AsyncIterator[bytes]:
    """Lines of news, and then the file. A slow reader misses lines that are out of date."""
    while not job.forgotten:
        news, changed = job.news, job.changed
        yield to_json(news) + b"\n"
        if news["status"] in ("done", "failed"):
            break
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                await changed.wait()
    if job.news["status"] == "cancelled":
        yield to_json(job.news) + b"\n"
    for start in range(0, job.file_bytes, PIECE_BYTES):
        if job.forgotten or not job.file:
            break
        job.file.seek(start)
        yield job.file.read(PIECE_BYTES)
        await asyncio.sleep(0)  # a quick reader would otherwise keep the loop to itself


def _key(request: Request) -> str:
    token = bearer(request) or ""
    if len(token) < SHORTEST_TOKEN:
        raise UnknownToken(
            tr("A job needs a token of your own, of {least} random characters or more.", least=SHORTEST_TOKEN)
        )
    return tokens.hashed(token)


def _started_or_found(name: str) -> Route:
    async def respond(request: Request) -> Response:
        site, key, party = site_of(request), _key(request), address_of(request.scope)
        jobs = site.long_jobs
        async with uploads.as_it_is(site, request, site.limits.pictured_bytes) as (message, size):
            if not (job := jobs.find(key)):
                jobs.require_room(party)
                site.shared.allow_pack(party, size)
                order = await JOB_COMMANDS[name].send(Asking(site.shared, party, size), message)
                job = jobs.find(key) or jobs.add(key, party, process.packed(order, site.settings))
        return _Following(jobs, job)

    return Route(f"/api/jobs/{name}", respond, methods=["POST"])


async def offered_or_cancelled(request: Request) -> Response:
    site = site_of(request)
    if request.method != "DELETE":
        return reply(JobsOffered(on=site.limits.long_jobs > 0))
    if not (job := site.long_jobs.find(_key(request))):
        raise NotFound(tr("This server has no such job."))
    await site.long_jobs.cancel(job)
    return reply({})


ROUTES = [
    Route("/api/jobs", offered_or_cancelled, methods=["GET", "DELETE"]),
    *map(_started_or_found, JOB_COMMANDS),
]
