"""A long run from the command line: its progress bar, and what is said when it stops early."""

from collections.abc import Callable

import typer
from rich import progress

from bellyful import BellyfulError
from bellyful.cli.text import console, plain
from bellyful.lab import runner
from bellyful.lab.tally import Tally
from bellyful.lab.workers import open_workers


def run(
    experiment: runner.Experiment,
    games: int,
    jobs: int | None,
    cluster: str | None,
    step: int = 1,
    keep: Callable[[Tally], None] = lambda batch: None,
) -> runner.Run:
    """Raises only if nothing was played. Report the run, then call `leave`."""
    check_workers(jobs, cluster)
    with bar(progress.TextColumn("left. Ctrl-C stops and reports.", style="dim")) as shown:
        task = shown.add_task("", total=games)
        with open_workers(jobs, cluster) as workers:
            done = runner.run(
                experiment, games, workers, lambda count: shown.update(task, completed=count), step, keep
            )
    if done.stopped:
        console(stderr=True).print(
            plain(f"The run stopped after {done.games:,} of {games:,} games: {done.stopped}."), soft_wrap=True
        )
    if not done.games:
        leave(done)
    return done


def check_workers(jobs: int | None, cluster: str | None) -> None:
    if jobs is not None and cluster is not None:
        raise BellyfulError("--jobs counts this machine's processes. Leave it out with --cluster.")


def bar(last: progress.ProgressColumn, *first: progress.ProgressColumn) -> progress.Progress:
    errors = console(stderr=True)
    return progress.Progress(
        *first,
        progress.BarColumn(),
        progress.TextColumn("{task.completed:,} of {task.total:,} games", markup=False),
        progress.TimeRemainingColumn(compact=True),
        last,
        console=errors,
        transient=True,
        refresh_per_second=4,
        disable=not errors.is_terminal,
    )


def tell(notices: list[str]) -> None:
    for notice in notices:
        console(stderr=True).print(plain(f"Note: {notice}"), soft_wrap=True)


def leave(done: runner.Run) -> None:
    """A script must be able to tell part of a run from the whole."""
    if done.stopped:
        raise typer.Exit(130 if done.interrupted else 1)
