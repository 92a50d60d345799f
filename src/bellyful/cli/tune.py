"""`bellyful tune`: search for the smallest edit to a pack that meets some aims."""

import json
import os
import shlex
import sys
from contextlib import redirect_stdout
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bellyful import BellyfulError, Game
from bellyful.cli import files, options
from bellyful.cli.pack import check_pack_output, write_pack
from bellyful.cli.text import console, plain

if TYPE_CHECKING:
    from bellyful.lab.series import Series
    from bellyful.lab.tuning.aims import Aim
    from bellyful.lab.tuning.cells import Space
    from bellyful.lab.tuning.report import Report
    from bellyful.lab.tuning.search import Budget, Found


def tune(
    game: options.GameId,
    cells: Annotated[
        list[str] | None,
        typer.Option(
            "--cell",
            metavar="CELL=RANGE",
            help="A number that may change, such as monsters.slabjaw.health=3..9 or monsters.all.health=+-2. "
            "Repeat it.",
        ),
    ] = None,
    aims: Annotated[
        list[str] | None,
        typer.Option("--aim", metavar="AIM", help="Such as seats, monsters=5 or turns=20..30. Repeat it."),
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="Only list the game's cells and aims.")] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="The tuned pack. The report goes beside it, as .html.",
            show_default="GAME-tuned.toml, or after --pack",
        ),
    ] = None,
    players: options.Players = None,
    bots: options.Bots = "heuristic",
    trials: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=100_000,
            help="How many packs to try.",
            show_default="6 for each cell, and at least 100",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=30, help="How many games to try each on.")] = 1000,
    confirm: Annotated[
        int | None,
        typer.Option(
            min=30, help="How many fresh games confirm the result.", show_default="20 times --games"
        ),
    ] = None,
    seed: options.Seed = 0,
    variants: options.Variants = None,
    pack: options.Pack = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    as_json: options.Json = False,
) -> None:
    """Search for values that even out a pack or set its length, and write the pack and a report."""
    from bellyful.cli import running
    from bellyful.lab.series import Series
    from bellyful.lab.tuning.aims import Menu
    from bellyful.lab.tuning.cells import Space

    names = options.listed(bots)
    loaded = options.load_game(game, players, variants, pack, len(names))
    if listing:
        _list(loaded, as_json)
        return
    series = Series.of(loaded, names, seed)
    space = Space.of(loaded.pack, cells or [])
    wanted = Menu(loaded).aims(aims or [])
    output = _checked_output(loaded, output, pack)

    from bellyful.lab.tuning.report import Report
    from bellyful.lab.tuning.search import Budget

    budget = Budget(trials or max(100, 6 * len(space.spans)), games, confirm or 20 * games)
    found = _search(series, space, wanted, budget, jobs, cluster)

    output, page = _unused(output)  # another run may have taken the names meanwhile
    changed = found.tuned is not found.start
    command = _command(series, pack, cells or [], aims or [], budget)
    start = plain(pack.name) if pack else "the built-in pack"
    report = Report(space, wanted, found, start, str(output) if changed else None, command)
    # The result is shown first, so that a full disk cannot cost the whole search.
    if as_json:
        print(json.dumps(report.json() | {"report": str(page)}, indent=2))
    else:
        _print(report)
    if changed:
        _write_pack(loaded, space.edited(found.tuned.values), output)
    files.write(page, report.html())
    written = f"The pack is in {output}, and the report in {page}" if changed else f"The report is in {page}"
    console(stderr=as_json).print(plain(written), soft_wrap=True)
    running.tell(report.notices())
    running.leave(found.stopped)


def _search(
    series: "Series",
    space: "Space",
    aims: list["Aim"],
    budget: "Budget",
    jobs: int | None,
    cluster: str | None,
) -> "Found":
    from rich import progress

    from bellyful.cli import running
    from bellyful.lab.tuning.search import CONFIRMING, Search
    from bellyful.lab.workers import open_workers

    running.check_workers(jobs, cluster)
    bar = running.bar(
        progress.TextColumn("left. Ctrl-C {task.fields[stop]}.", style="dim"),
        progress.TextColumn("{task.description}", markup=False),
    )
    task = bar.add_task("Starting", total=budget.trials * budget.games, stop="stops")

    def show(stage: str, done: int, total: int) -> None:
        stop = "stops and reports" if stage == CONFIRMING else "confirms the best so far"
        if stage != bar.tasks[0].description:
            bar.reset(task, total=total, description=stage, stop=stop)
        bar.update(task, completed=done, total=total)

    with bar, open_workers(jobs, cluster) as workers:
        return Search(series, space, aims, budget, workers, show).run()


def _checked_output(game: Game, output: Path | None, pack: Path | None) -> Path:
    if output is None:
        known = pack and pack.suffix.lower() in (".toml", ".xlsx", ".csv", ".zip")
        output = _unused(
            Path(f"{pack.stem}-tuned{pack.suffix}" if pack and known else f"{game.id}-tuned.toml")
        )[0]
    check_pack_output(game.pack, output)
    for path in (output, output.with_suffix(".html")):
        if os.path.lexists(path.expanduser()):
            raise BellyfulError(f"{path} exists already. Give -o another name, such as {_unused(output)[0]}.")
    return output


def _unused(output: Path) -> tuple[Path, Path]:
    """Names for the pack and its report, neither of them taken."""
    names = chain([output], (output.with_stem(f"{output.stem}-{number}") for number in count(2)))
    pairs = ((name, name.with_suffix(".html")) for name in names)
    return next(pair for pair in pairs if all(files.unused(each) == each for each in pair))


def _write_pack(game: Game, data: dict[str, object], output: Path) -> None:
    from bellyful.packs.loading import load_pack

    with redirect_stdout(sys.stderr):  # what it says must not spoil the JSON
        write_pack(load_pack(game.spec, data), output)


def _command(series: "Series", pack: Path | None, cells: list[str], aims: list[str], budget: "Budget") -> str:
    settings = [
        ("--players", series.players),
        ("--variant", ",".join(series.variants) or None),
        ("--pack", pack),
        *(("--cell", cell) for cell in cells),
        *(("--aim", aim) for aim in aims),
        ("--bots", ",".join(series.bots)),
        ("--trials", budget.trials),
        ("--games", budget.games),
        ("--confirm", budget.confirming),
        ("--seed", series.seed),
    ]
    words = [str(word) for setting in settings if setting[1] is not None for word in setting]
    return shlex.join(["bellyful", "tune", series.game_id, *words])


def _list(game: Game, as_json: bool) -> None:
    from bellyful.lab.tuning.aims import Menu
    from bellyful.lab.tuning.cells import cells_of

    cells, aims = cells_of(game.pack), Menu(game).names()
    if as_json:
        rows = [{"cell": c.address, "value": c.value, "least": c.least, "most": c.most} for c in cells]
        print(json.dumps({"cells": rows, "aims": aims}, indent=2))
        return
    names = [plain(shlex.quote(name)) for name in [*(cell.address for cell in cells), *aims]]
    notes = [*(f"{cell.value:>4}   {cell.allowed()}" for cell in cells), *map(plain, aims.values())]
    width = max(map(len, names))
    lines = [f"  {name:{width}}  {note}" for name, note in zip(names, notes, strict=True)]
    print("Cells, each with its value and what it may be:", *lines[: len(cells)], sep="\n")
    print("Aims:", *lines[len(cells) :], sep="\n")


def _print(report: "Report") -> None:
    from rich.padding import Padding
    from rich.text import Text

    from bellyful.lab.english import counted

    out, found = console(), report.found
    series = found.start.series
    tried = f"{counted(found.tried, 'pack')} tried, bots {', '.join(series.bots)}"
    out.print(plain(f"{series.title}: {tried}"), style="bold")
    out.print(f"\n{report.headline()}", style="bold cyan")
    for edit in report.edits():
        out.print(f"  {plain(edit)}", soft_wrap=True)
    out.print(f"\nIn {found.tuned.games:,} fresh games, with 95% intervals", style="bold cyan")
    for answer in report.telling:
        headline = plain(f"{answer.aim.title}: {answer.after.verdict.value}.")
        text = Text.assemble((headline, "bold"), " ", plain(report.detail(answer)))
        out.print(Padding(text, (0, 0, 0, 2), expand=False), width=min(out.width, 110))
    if advice := report.advice():
        out.print(f"\n{plain(advice)}", soft_wrap=True)
    out.print()
