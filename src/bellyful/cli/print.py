"""`bellyful print`: a game to cut out and play, to send to a print shop, or for Tabletop Simulator."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from bellyful import BellyfulError
from bellyful.cli import files, folder, options
from bellyful.cli.text import console, plain


def print(
    context: typer.Context,
    game: options.GameId,
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="PATH", help="The PDF to write, or the folder for pictures."),
    ],
    kind: Annotated[
        str,
        typer.Option(
            "--as",
            metavar="KIND",
            help="home: a print-and-play PDF. cards: a PNG of each card. print-shop: a PDF with a card to a page. "
            "tabletop-simulator: sheets and a saved object.",
        ),
    ] = "home",
    pack: options.Pack = None,
    changed: Annotated[
        bool,
        typer.Option("--changed", help="Only what differs from the game's own pack, and what to take out."),
    ] = False,
    since: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The same, but against this earlier pack.")
    ] = None,
    paper: Annotated[
        str | None,
        typer.Option(metavar="a4|letter", help="The size of the paper, at home.", show_default="a4"),
    ] = None,
    low_ink: Annotated[
        bool, typer.Option("--low-ink", help="Outlines in place of coloured grounds.")
    ] = False,
    backs: Annotated[bool, typer.Option(help="Print the backs too.")] = True,
    rules: Annotated[
        bool | None,
        typer.Option(
            "--rules/--no-rules",
            help="End with the rulebook, at home.",
            show_default="unless only changes are printed",
        ),
    ] = None,
    bleed: Annotated[
        float | None,
        typer.Option(metavar="MM", help="Past each edge, for cards and a print shop.", show_default="3"),
    ] = None,
    image_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Where you will upload Tabletop Simulator's pictures.",
            show_default="they stay in the folder",
        ),
    ] = None,
    players: Annotated[
        int | None,
        typer.Option(help="Word the cards for this many players.", show_default="the game's usual number"),
    ] = None,
    variants: options.Variants = None,
    language: options.Language = "en",
) -> None:
    """Make a print-and-play PDF, pictures of the cards, a print shop's PDF, or a Tabletop Simulator object."""
    from bellyful.printing.options import CARDS, HOME, PRINT_SHOP, TABLETOP, Options
    from bellyful.printing.outputs import make

    options.speak(context, language)
    changed = changed or since is not None
    chosen = Options(
        kind=kind.strip().lower(),
        paper=Options.paper if paper is None else paper.strip().lower(),
        low_ink=low_ink,
        backs=backs,
        rules=not changed if rules is None else rules,
        bleed=Options.bleed if bleed is None else bleed,
        image_url=image_url or "",
    )
    chosen.check()
    for flag, given, kinds in (
        ("--paper", paper is not None, [HOME]),
        ("--rules", rules, [HOME]),
        ("--bleed", bleed is not None, [CARDS, PRINT_SHOP]),
        ("--image-url", image_url is not None, [TABLETOP]),
    ):
        if given and chosen.kind not in kinds:
            raise BellyfulError(
                f"{flag} is only for --as {' or '.join(kinds)}. Leave it out with --as {chosen.kind}."
            )
    if one_file := chosen.kind in (HOME, PRINT_SHOP):
        files.check_output(output, "the deck is printed as a PDF", ".pdf")
    else:
        folder.check(output, f"--as {chosen.kind} makes many files")
        chosen = replace(chosen, image_folder=output.expanduser().resolve())

    loaded = options.load_game(game, players, variants, pack)
    earlier = options.load_game(game, players, variants, since) if changed else None
    with _progress_bar() as progress:
        printed = make(loaded, chosen, progress, earlier)

    if not printed.files:
        said = [
            *printed.notes,
            f"{output} was left as it is." if output.expanduser().exists() else "Nothing was written.",
        ]
        if changed and pack is None and since is None:
            said.append("Name your edited pack with --pack.")
    elif one_file:
        files.write(output, *printed.files.values())
        said = [f"Wrote {output}: {printed.summary}", *printed.notes]
    else:
        said = [f"Wrote {output}: {printed.summary}", *folder.write(output, printed.files), *printed.notes]
    for warning in printed.warnings:
        typer.echo(plain(f"Warning: {warning}"), err=True)
    into_a_pipe = bool(one_file and printed.files) and not output.is_file()
    for line in said:
        typer.echo(plain(line), err=into_a_pipe)


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    from rich import progress

    errors = console(stderr=True)
    columns = progress.BarColumn(), progress.TaskProgressColumn()
    with progress.Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total if done else None)
