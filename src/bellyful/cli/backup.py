"""`bellyful backup`: a copy of a server's tables and classes."""

from pathlib import Path
from typing import Annotated

import typer

from bellyful.cli import files
from bellyful.cli.serve import Database, database_at


def backup(
    output: Annotated[
        str,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="The file to write. Only an earlier backup is replaced. "
            "Or the address of an empty PostgreSQL database, to move there.",
        ),
    ],
    db: Database = None,
) -> None:
    """Copy a server's tables and classes, even while it runs."""
    from bellyful.server.storage.backup import back_up

    place, copy = database_at(db), database_at(output)
    if isinstance(copy, Path):
        files.check_writable(copy)
    made = back_up(place, copy)
    tables = f"{made.tables:,} {'table' if made.tables == 1 else 'tables'}"
    classes = f"{made.classes:,} {'class' if made.classes == 1 else 'classes'}"
    replacing = ", in place of an earlier backup" if made.replaced else ""
    typer.echo(f"Copied {tables} and {classes} from {place} to {copy}{replacing}.")
    if isinstance(copy, Path):
        typer.echo("To restore them, give that file to `bellyful serve --db`.")
    else:
        typer.echo("To play on there, give that address to `bellyful serve --db`.")
