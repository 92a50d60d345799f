"""The `bellyful` command. Each subcommand is the function of its own name in the module of its own name.

A module imports what is slow inside its function, so that no command waits for another's libraries.
"""

import io
import re
import sys
from importlib import import_module
from itertools import pairwise
from typing import Annotated

import typer

from bellyful import BellyfulError
from bellyful.cli.text import plain

COMMANDS = [
    "serve",
    "site",
    "backup",
    "classes",
    "games",
    "rules",
    "play",
    "replay",
    "simulate",
    "tournament",
    "balance",
    "tune",
    "pack",
    "print",
]

BAD_INPUT = 2


def _show_version(wanted: bool) -> None:
    if wanted:
        from bellyful import extras

        build = "compiled" if extras.is_compiled() else "uncompiled: the same games, played more slowly"
        typer.echo(f"Bellyful {extras.version()} ({build})")  # here `print` is the subcommand's module
        raise typer.Exit


def _bellyful(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_show_version, is_eager=True, help="Show the version, and whether compiled."
        ),
    ] = False,
) -> None:
    """Five tabletop games about guts, food and monsters: to play, to study and to print."""


def _application() -> typer.Typer:
    application = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    application.callback()(_bellyful)
    for name in COMMANDS:
        command = getattr(import_module(f"{__name__}.{name}"), name)
        if isinstance(command, typer.Typer):
            application.add_typer(command, name=name)
        else:
            application.command(name)(command)
    return application


def _refuse_stray_address(arguments: list[str]) -> None:
    """Whatever else refused it would quote it, with its password."""
    takers = ("--db", "-o", "--output") if arguments[:1] == ["backup"] else ("--db",)
    for before, argument in pairwise(["", *arguments]):
        taken = before in takers or argument.partition("=")[0] in takers
        if not taken and re.search(r"(?i)postgres[\w+]*:/", argument):
            raise BellyfulError("A database's address goes after --db.")


def main(arguments: list[str] | None = None) -> None:
    # A terminal that cannot show a letter gets a question mark, not a traceback.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        _refuse_stray_address(sys.argv[1:] if arguments is None else arguments)
        _application()(arguments, prog_name="bellyful")
    except BellyfulError as error:
        lines = [plain(line) for line in str(error).split("\n")]
        sys.stderr.write("Error: " + "\n".join(lines) + "\n")
        sys.exit(BAD_INPUT)
