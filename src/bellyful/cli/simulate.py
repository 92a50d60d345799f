"""`bellyful simulate`: many games between bots."""

import json
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bellyful import BellyfulError
from bellyful.cli import files, options
from bellyful.cli.text import console, plain

if TYPE_CHECKING:
    from bellyful.lab.runner import Run
    from bellyful.lab.series import Series
    from bellyful.lab.simulation import Simulation


def simulate(
    game: options.GameId,
    players: options.Players = None,
    bots: options.Bots = "heuristic",
    games: options.Games = 1000,
    seed: options.Seed = 0,
    variants: options.Variants = None,
    pack: options.Pack = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    as_json: options.Json = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE.npz", help="Also write every decision, as a data set.")
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Let --save replace a file.")] = False,
) -> None:
    """Play many games between bots, and count who wins."""
    from bellyful.cli import running
    from bellyful.lab.series import Series
    from bellyful.lab.simulation import Simulation

    names = options.listed(bots)
    loaded = options.load_game(game, players, variants, pack, at_least=len(names))
    simulation = Simulation(Series.of(loaded, names, seed))
    if save is not None:
        done, save = _run_and_save(simulation.series, games, jobs, cluster, save, overwrite)
    elif overwrite:
        raise BellyfulError("--overwrite goes with --save FILE.")
    else:
        done = running.run(simulation, games, jobs, cluster)
    if as_json:
        print(json.dumps(simulation.summary(done), indent=2))
    else:
        _print(simulation, done)
    if save is not None:
        console(stderr=as_json).print(plain(f"The data set is in {save}"), soft_wrap=True)
    running.tell(simulation.series.notices(names))
    running.leave(done)


def _run_and_save(
    series: "Series", games: int, jobs: int | None, cluster: str | None, path: Path, overwrite: bool
) -> tuple["Run", Path]:
    from bellyful.cli import running
    from bellyful.lab.recording import Recording
    from bellyful.lab.saving import Spool

    files.check_output(path, "a data set is NumPy's .npz", ".npz")
    if not overwrite and files.unused(path) != path:
        raise BellyfulError(f"{path} exists already. Give another name, or add --overwrite.")
    with files.writing_to(path):
        spool = Spool(series, path.expanduser().parent)
    with closing(spool):
        done = running.run(Recording(series), games, jobs, cluster, keep=files.writing_to(path)(spool.add))
        if not overwrite:
            path = files.unused(path)  # another run may have taken the name meanwhile
        with console(stderr=True).status("Writing the data set. Ctrl-C now would lose it."):
            with files.replacing(path) as output:
                spool.write(done, output)
    return done, path


def _print(simulation: "Simulation", done: "Run") -> None:
    from rich.table import Table

    from bellyful.lab.statistics import rate

    summary = simulation.summary(done)
    out = console()
    out.print(plain(f"{simulation.series.title}: {done.games:,} games, seed {summary['seed']}"), style="bold")
    table = Table(box=None, pad_edge=False)
    table.add_column("")
    for heading in ("Count", "Share", "95% interval"):
        table.add_column(heading, justify="right")
    sections = [
        {f"Won by seat {seat}": wins for seat, wins in enumerate(summary["wins_by_seat"])},
        {
            f"Won by {bot}": wins
            for bot, wins in summary["wins_by_bot"].items()
            if len(set(summary["bots"])) > 1
        },
        {f"Ended: {reason}": count for reason, count in summary["endings"].items()},
        {"Truncated": summary["truncated"]},
    ]
    for section in sections:
        for label, count in section.items():
            share = rate(count, done.games)
            interval = f"{share.low:.1%} to {share.high:.1%}"
            table.add_row(plain(label), f"{count:,.1f}".removesuffix(".0"), f"{share.value:.1%}", interval)
    out.print(table)
    turns, decisions = summary["turns"] / done.games, summary["decisions"] / done.games
    out.print(
        f"Bots: {', '.join(summary['bots'])}. A game averages {turns:.1f} turns and {decisions:.1f} decisions."
    )
    out.print(
        f"{done.seconds:.2f} seconds of play, {summary['decisions'] / done.seconds:,.0f} decisions a second."
    )
