"""`bellyful serve`: the tables, in a browser."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bellyful.packs.limits import MEGABYTE
from bellyful.service.settings import Limits, Settings

if TYPE_CHECKING:
    from bellyful.server.running import Server
    from bellyful.server.storage.location import Location

Database = Annotated[
    str | None,
    typer.Option(
        help="The file that tables are kept in, or a postgresql:// address.",
        metavar="DB",
        show_default="in your data folder",
    ),
]


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets in everyone on your network.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on. 0 picks a free one.")
    ] = 8000,
    db: Database = None,
    url: Annotated[
        str | None,
        typer.Option(help="The address that players use, for join links and QR codes. It may have a path."),
    ] = None,
    browser: Annotated[
        bool | None,
        typer.Option(help="Open the page in your browser.", show_default="from a terminal on a desktop"),
    ] = None,
    jobs: Annotated[
        int,
        typer.Option(
            min=0, max=64, help="How many drafts can be measured or printed at once. 0 turns that off."
        ),
    ] = Limits.long_jobs,
    job_seconds: Annotated[
        int, typer.Option(min=1, max=86_400, help="How long a draft is measured for, at most.")
    ] = int(Limits.long_job_seconds),
    job_memory: Annotated[
        int,
        typer.Option(min=1024, max=1_000_000, metavar="MB", help="The most memory for each of those jobs."),
    ] = Limits.long_job_memory // MEGABYTE,
) -> None:
    """Serve the tables, to play in a browser."""
    from bellyful.bots import registry as bots
    from bellyful.cli.browser import at_a_desktop, show
    from bellyful.server.public_url import checked
    from bellyful.server.running import Server

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s")
    bots.names()  # a mistake in BELLYFUL_BOTS is for the host to hear of, not the players
    place = database_at(db)
    public_url = checked(url) if url else None
    limits = Limits(long_jobs=jobs, long_job_seconds=job_seconds, long_job_memory=job_memory * MEGABYTE)
    server = Server(host, port, place, Settings(limits, public_url=public_url))
    print(*_welcome(server, place, public_url), sep="\n", flush=True)
    if at_a_desktop() if browser is None else browser:
        show(server.url)
    server.run()


def database_at(given: str | None) -> "Location":
    from bellyful.server.storage import database, location

    place = database.default_path() if given is None else location.locate(given)
    return place.expanduser() if isinstance(place, Path) else place


def _welcome(server: "Server", db: "Location", public_url: str | None) -> list[str]:
    from bellyful.server import address
    from bellyful.server.web import page

    lines = [f"Bellyful is at {server.url}"]
    room = [address.url(each, server.port) for each in server.room_addresses]
    if public_url:
        lines.append(f"Others join at {public_url}")
    elif server.local_only:
        lines.append("Only this computer can reach it. To open it to the room, start it with --host 0.0.0.0")
    elif room:
        lines.append(f"Others on this network join at {room[0]}")
        if room[1:]:
            lines.append(
                f"If they cannot reach that, start again with --url and one of: {', '.join(room[1:])}"
            )
    else:
        lines.append("This computer is on no network, so nobody else can join. Connect it, then start again.")
    if not page.is_built(page.built_page()):
        lines.append(page.NOT_BUILT)
    return [*lines, f"Tables are kept in {db}", "Press Ctrl+C to stop. Games carry on when you start again."]
