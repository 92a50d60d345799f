"""`bellyful tournament`: ratings for any number of bots."""

import json
from typing import Annotated, Any

import typer

from bellyful.cli import options
from bellyful.cli.text import console, plain


def tournament(
    game: options.GameId,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B,C",
            help="Bots that all meet each other.",
            show_default="random,heuristic, or none with --pairs",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=10**12, help="How many games each pairing plays.")] = 1000,
    pairs: Annotated[
        list[str] | None,
        typer.Option(
            metavar="'A v B xN'",
            help="More pairings, or a pairing's own number of games. Repeat it, or use commas.",
        ),
    ] = None,
    players: Annotated[
        int | None,
        typer.Option(
            help="How many seats a pairing's two bots share.", show_default="2, or the game's least"
        ),
    ] = None,
    seed: options.Seed = 0,
    variants: options.Variants = None,
    pack: options.Pack = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    as_json: options.Json = False,
) -> None:
    """Rate bots or checkpoints against each other, with intervals."""
    from bellyful import BellyfulError
    from bellyful.cli import running
    from bellyful.lab.league_table import league_table
    from bellyful.lab.schedule import schedule
    from bellyful.lab.tournament import Tournament
    from bellyful.registry import spec

    if bots is None:
        bots = "" if pairs else "random,heuristic"
    meetings = schedule(options.listed(bots), options.listed(*pairs or []), games)
    if players is None:
        players = max(2, spec(game).min_players)
    loaded = options.load_game(game, players, variants, pack)
    if players < 2:
        raise BellyfulError("A tournament needs two seats or more.")
    event = Tournament.of(loaded, meetings, seed)
    done = running.run(event, event.games, jobs, cluster, event.games_a_deal)
    table = league_table(event, done)
    if as_json:
        print(json.dumps(table, indent=2))
    else:
        _print(event.series.title, table)
    running.tell(table["notices"])
    running.leave(done)


def _print(title: str, table: dict[str, Any]) -> None:
    from bellyful.lab.schedule import labels

    out, shown, anchor = console(), labels(table["bots"]), table["anchor"]
    out.print(plain(f"{title}: {table['games']:,} games, seed {table['seed']}"), style="bold")
    if table["ratings"]:
        costs = table["timing"]["cpu_seconds_per_choice"]
        _print_rows(
            ["Bot", "Rating", "95% interval", "Games", "CPU a choice"],
            [
                [
                    shown[name],
                    f"{row['rating']:.0f}",
                    "fixed" if name == anchor["bot"] else f"{row['low']:.0f} to {row['high']:.0f}",
                    f"{row['games']:,}",
                    _duration(costs[name]) if name in costs else "",
                ]
                for name, row in table["ratings"].items()
            ],
        )
        fixed = anchor["bot"] or "the mean"
        out.print(f"Elo scale, with {fixed} at {anchor['rating']:.0f}. A lead of 100 wins 64% of games.\n")
    _print_rows(
        ["Pairing", "First's wins", "95% interval", "Games"],
        [
            [
                " v ".join(shown[name] for name in row["bots"]),
                f"{row['share']:.1%}",
                f"{row['low']:.1%} to {row['high']:.1%}",
                f"{row['games']:,}",
            ]
            for row in table["pairings"]
        ],
    )
    out.print(f"{table['timing']['seconds']:.2f} seconds of play.")


def _print_rows(headings: list[str], rows: list[list[str]]) -> None:
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    table.add_column(headings[0], overflow="fold")
    for heading in headings[1:]:
        table.add_column(heading, justify="right", no_wrap=True)
    for row in rows:
        table.add_row(*map(plain, row))
    console().print(table)


def _duration(seconds: float) -> str:
    milliseconds = seconds * 1000
    return f"{milliseconds:,.0f} ms" if milliseconds >= 10 else f"{milliseconds:.2g} ms"
