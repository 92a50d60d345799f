"""`bellyful balance`: measure a pack, or compare two."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bellyful import BellyfulError
from bellyful.cli import files, options
from bellyful.cli.text import console, plain

if TYPE_CHECKING:
    from bellyful.lab.report import Report


def balance(
    game: options.GameId,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="The report.", show_default="GAME-balance.html"),
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(
            metavar="N",
            help="How many play: a number, several with commas, or all.",
            show_default="the game's usual number",
        ),
    ] = None,
    bots: options.Bots = "heuristic",
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            help="How many games to play.",
            show_default="2000, or 50000 where --only needs no card trials",
        ),
    ] = None,
    seed: options.Seed = 0,
    variants: options.Variants = None,
    pack: options.Pack = None,
    against: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A second pack, to compare on the same seeds.")
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WHAT",
            help="Answer only this: turn-order, characters, length, edits or a card's name. Repeat it for more.",
        ),
    ] = None,
    within: Annotated[
        float,
        typer.Option(metavar="POINTS", help="A chance to win that moves by less than this does not matter."),
    ] = 1,
    ladder: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="The bots that measure skill, weakest first.",
            show_default="random,heuristic,search:32",
        ),
    ] = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    as_json: options.Json = False,
) -> None:
    """Measure turn order, length, skill, comebacks and every card, and write a report."""
    from bellyful.cli import running
    from bellyful.lab.balance import NamedPack, Request, plan
    from bellyful.lab.study import USUAL_LADDER

    output = output or Path(f"{game}-balance.html")
    paths = [pack, against] if against else [pack]
    request = Request(
        game,
        [NamedPack(name, path) for name, path in zip(_names(paths), paths, strict=True)],
        players=_player_counts(players),
        games=games,
        only=only or (),
        variants=options.listed(*variants or []),
        bots=options.listed(bots),
        ladder=USUAL_LADDER if ladder is None else options.listed(ladder),
        seed=seed,
        margin=within / 100,
    )
    planned = plan(request)
    if any(path and path.expanduser().resolve() == output.expanduser().resolve() for path in paths):
        raise BellyfulError(f"The report would replace the pack {output}. Give -o another name.")
    files.check_output(output, "the report is a web page", ".html", ".htm")

    done = running.run(planned.survey, planned.games, jobs, cluster)
    report = planned.report(done)
    files.write(output, report.html())
    if as_json:
        print(json.dumps(report.json(), indent=2))
    else:
        _print(report)
    console(stderr=as_json).print(plain(f"The report is in {output}"), soft_wrap=True)
    running.tell(planned.notices)
    running.leave(done)


def _player_counts(text: str | None) -> list[int] | Literal["all"] | None:
    if text is None:
        return None
    if text.strip().lower() == "all":
        return "all"
    try:
        return [int(count) for count in text.split(",")]
    except ValueError:
        raise BellyfulError(f"--players takes a number, several such as 2,4, or all, not {text!r}.") from None


def _names(paths: list[Path | None]) -> list[str]:
    names = [path.name if path else "the built-in pack" for path in paths]
    if len(set(names)) < len(names):
        names = [str(path) for path in paths]
    if len(set(names)) < len(names):
        names[1] += " (again)"
    return [plain(name) for name in names]


def _print(report: "Report") -> None:
    from rich.padding import Padding
    from rich.text import Text

    from bellyful.lab.report import findings

    out = console()
    bots = ", ".join(report.counts[0].packs[0].series.bots)
    out.print(plain(f"{report.title}: {report.games}, bots {bots}"), style="bold")
    for results in report.counts:
        count = f"{results.players} players: " if len(report.counts) > 1 else ""
        for heading, group in findings(results):
            out.print(f"\n{count}{plain(heading)}", style="bold cyan")
            for finding in group:
                text = Text.assemble((plain(finding.headline), "bold"), " ", plain(finding.detail))
                width = min(out.width, 110)
                out.print(Padding(text, (0, 0, 0, 2), expand=False), width=width)
                for point in finding.points:
                    out.print(Padding(Text(plain(point)), (0, 0, 0, 4), expand=False), width=width)
    if overview := report.overview():
        out.print("\nAt each player count", style="bold cyan")
        for players, row in overview.items():
            said = " ".join(f"{heading}: {answer}." for heading, answer in row.items())
            out.print(Padding(Text(plain(f"{players} players. {said}")), (0, 0, 0, 2), expand=False))
    out.print()
