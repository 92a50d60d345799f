"""`bellyful backup`: a copy of a server's tables and classes."""

from pathlib import Path
from typing import Annotated

import typer

from bellyful.cli import files
from bellyful.cli.serve import Database, database_path


def backup(
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The file to write. Only an earlier backup is replaced.")
    ],
    db: Database = None,
) -> None:
    """Copy a server's tables and classes, even while it runs."""
    from bellyful.server.storage.backup import back_up

    place = database_path(db)
    files.check_writable(output)
    made = back_up(place, output.expanduser())
    tables = f"{made.tables:,} {'table' if made.tables == 1 else 'tables'}"
    classes = f"{made.classes:,} {'class' if made.classes == 1 else 'classes'}"
    replacing = ", in place of an earlier backup" if made.replaced else ""
    typer.echo(f"Copied {tables} and {classes} from {place} to {output}{replacing}.")
    typer.echo("To restore them, give that file to `bellyful serve --db`.")
