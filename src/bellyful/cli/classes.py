"""`bellyful classes`: finding a class in a server's database, letting its teacher back in, and deleting it."""

import time
from typing import Annotated

import typer

from bellyful.cli.serve import Database, database_at
from bellyful.cli.text import plain

classes = typer.Typer(
    no_args_is_help=True, help="List a server's classes, make a new teacher's link, or delete a class."
)

Code = Annotated[str, typer.Argument(help="The class's code, as `bellyful classes list` shows it.")]


@classes.command("list")
def list_classes(db: Database = None) -> None:
    """List the classes, the latest first."""
    from bellyful.server.storage import recovery

    place = database_at(db)
    entries = recovery.classes(place)
    if not entries:
        typer.echo(f"There are no classes in {place}.")
        return
    typer.echo(f"{'Code':8}{'Last used':18}Pupils  Games  Game")
    for entry in entries:
        used = time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.used))
        about = f"{entry.pupils:6}{entry.games:7}  {entry.game}" if entry.game else "(damaged)"
        typer.echo(plain(f"{entry.code:8}{used:18}{about}"))


@classes.command()
def recover(
    code: Code,
    db: Database = None,
    url: Annotated[
        str, typer.Option(help="The address at which the teacher reaches the server.")
    ] = "http://127.0.0.1:8000",
) -> None:
    """Make a new teacher's link for a class. The old one stops working, and pupils keep their seats."""
    from bellyful.server.public_url import checked
    from bellyful.server.storage import recovery

    site, code = checked(url), code.strip().upper()
    token = recovery.new_teacher_token(database_at(db), code)
    typer.echo(f"{site}/c/{code}#{token}")
    typer.echo("Give that link to the teacher alone. It replaces their old one.", err=True)


@classes.command()
def delete(code: Code, db: Database = None) -> None:
    """Erase a class and its tables for good, even a damaged one. With an SQLite file, stop the server first."""
    from bellyful.server.storage import recovery

    code = code.strip().upper()
    tables = recovery.delete(database_at(db), code)
    typer.echo(f"Deleted class {code} and its {tables} {'table' if tables == 1 else 'tables'}.")
