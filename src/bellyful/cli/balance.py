"""`bellyful balance`: measure a pack, or compare two."""

import json
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bellyful import BellyfulError
from bellyful.cli import files, options
from bellyful.cli.text import console, plain

if TYPE_CHECKING:
    from bellyful.lab.report import Report
    from bellyful.lab.study import Study


def balance(
    game: options.GameId,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="The report.", show_default="GAME-balance.html"),
    ] = None,
    players: options.Players = None,
    bots: options.Bots = "heuristic",
    games: options.Games = 2000,
    seed: options.Seed = 0,
    variants: options.Variants = None,
    pack: options.Pack = None,
    against: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A second pack, to compare on the same seeds.")
    ] = None,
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
    from bellyful.lab.report import Report
    from bellyful.lab.results import analyse
    from bellyful.lab.series import Series
    from bellyful.lab.study import USUAL_LADDER, Study

    output = output or Path(f"{game}-balance.html")
    paths = [pack, against] if against else [pack]
    names = options.listed(bots)
    packs = [
        Series.of(options.load_game(game, players, variants, path, len(names)), names, seed) for path in paths
    ]
    study = Study(tuple(packs), USUAL_LADDER if ladder is None else tuple(options.listed(ladder)))
    study.prepare()
    if any(path and path.expanduser().resolve() == output.expanduser().resolve() for path in paths):
        raise BellyfulError(f"The report would replace the pack {output}. Give -o another name.")
    files.check_output(output, "the report is a web page", ".html", ".htm")

    done = running.run(study, games, jobs, cluster)
    notices = (
        [f"This run stopped after {done.games:,} of {games:,} games: {done.stopped}."] if done.stopped else []
    )
    untrained = _untrained(study, paths)
    report = Report(
        analyse(study, done.tally, done.games, _names(paths)),
        _command(study, paths, done.games),
        notices + untrained,
    )
    files.write(output, report.html())
    if as_json:
        print(json.dumps(report.json(), indent=2))
    else:
        _print(report)
    console(stderr=as_json).print(plain(f"The report is in {output}"), soft_wrap=True)
    running.tell(untrained)
    running.leave(done)


def _untrained(study: "Study", paths: list[Path | None]) -> list[str]:
    notices = study.notices()
    if notices[0] == notices[-1]:
        return notices[0]
    return [
        f"With {name}: {each}" for name, said in zip(_names(paths), notices, strict=True) for each in said
    ]


def _names(paths: list[Path | None]) -> list[str]:
    names = [path.name if path else "the built-in pack" for path in paths]
    if len(set(names)) < len(names):
        names = [str(path) for path in paths]
    if len(set(names)) < len(names):
        names[1] += " (again)"
    return [plain(name) for name in names]


def _command(study: "Study", paths: list[Path | None], games: int) -> str:
    series = study.packs[0]
    settings = {
        "--players": series.players,
        "--variant": ",".join(series.variants) or None,
        **dict(zip(["--pack", "--against"], paths, strict=False)),
        "--bots": ",".join(series.bots),
        "--ladder": ",".join(study.ladder),
        "--games": games,
        "--seed": series.seed,
    }
    words = [str(word) for setting in settings.items() if setting[1] is not None for word in setting]
    return shlex.join(["bellyful", "balance", series.game_id, *words])


def _print(report: "Report") -> None:
    from rich.padding import Padding
    from rich.text import Text

    from bellyful.lab.measures import counted_games

    out = console()
    series = report.results.packs[0].series
    out.print(
        plain(f"{series.title}: {counted_games(report.results.games)}, bots {', '.join(series.bots)}"),
        style="bold",
    )
    for heading, findings in report.findings():
        out.print(f"\n{plain(heading)}", style="bold cyan")
        for finding in findings:
            text = Text.assemble((plain(finding.headline), "bold"), " ", plain(finding.detail))
            text.append("".join(f"\n  {plain(point)}" for point in finding.points))
            out.print(Padding(text, (0, 0, 0, 2), expand=False), width=min(out.width, 110))
    out.print()
