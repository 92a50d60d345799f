"""`bellyful play`: a game in the terminal."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

import bellyful
from bellyful import BellyfulError
from bellyful.cli import files, options
from bellyful.cli.text import name_or
from bellyful.engine.play.handovers import with_handover
from bellyful.engine.play.playout import Bot
from bellyful.language.messages import tr

HUMAN = "human"


def play(
    context: typer.Context,
    game: options.GameId,
    players: options.Players = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="Who is in each seat: human, or a bot such as level:3. Further seats get the heuristic bot.",
            show_default="one human",
        ),
    ] = None,
    names: Annotated[str, typer.Option(metavar="A,B", help="The people's names, in seat order.")] = "",
    variants: options.Variants = None,
    pack: options.Pack = None,
    seed: Annotated[int | None, typer.Option(help="Deal the same game again.", show_default="random")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the record here when the game ends or is left.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Carry on from a saved record. Give the same --seats.")
    ] = None,
    language: options.Language = "en",
) -> None:
    """Play in the terminal, against bots or passing the keyboard around."""
    from bellyful.cli.terminal import Terminal

    options.speak(context, language)
    people = options.listed(names)
    sitters = options.listed(seats or "") or [HUMAN] * max(1, len(people))
    known_as = None
    if resume:
        if players or variants or pack or seed is not None:
            raise BellyfulError("A resumed game keeps its own --players, --variant, --pack and --seed.")
        match, known_as = _resumed(game, resume)
    else:
        count = len(sitters) if players is None and len(sitters) > 1 else players
        match = options.load_game(game, count, variants, pack).start(seed)
    count = match.game.players
    if len(sitters) > count:
        raise BellyfulError(f"There are {len(sitters)} to seat, and this is a game of {count} players.")
    sitters += ["heuristic"] * (count - len(sitters))
    if save:
        files.check_record_path(save)
    bots = {
        seat: _bot(sitter, None if seed is None else seed * count + seat)
        for seat, sitter in enumerate(sitters)
        if sitter != HUMAN
    }
    called = _names(sitters, people)
    if known_as:
        known_as = list(map(name_or, known_as, called))
        if not people:
            called = known_as
        elif called != known_as:
            match.handovers = with_handover(match.handovers, len(match.events), known_as)
    with match.game.speaking():
        Terminal(match, called, bots, save).run()


def _bot(name: str, seed: int | None) -> Bot:
    try:
        return bellyful.bot(name, seed)
    except BellyfulError as error:
        raise BellyfulError(f"{error} For a person, write {HUMAN}.") from None


def _resumed(game: str, path: Path) -> tuple[bellyful.Match, list[str] | None]:
    """The match, and its players' names if the record has them."""
    record = files.read_record(path)
    match = bellyful.replay(record)
    if not isinstance(match, bellyful.Match):
        raise BellyfulError(f"{path} cannot be played on. {match.notice}")
    if match.game.id != game:
        raise BellyfulError(f"{path} is a game of {match.game.id}, not {game}.")
    return match, json.loads(record)["names"]


def _names(sitters: list[str], people: list[str]) -> list[str]:
    if len(people) > sitters.count(HUMAN):
        raise BellyfulError(
            f"--names gives {len(people)} names, and --seats has {sitters.count(HUMAN)} human."
        )
    given = iter(people)
    names = [
        name_or(next(given, ""), tr("Player {number}", number=seat))
        if sitter == HUMAN
        else tr("Bot {number}", number=seat)
        for seat, sitter in enumerate(sitters)
    ]
    for name, count in Counter(name.casefold() for name in names).items():
        if count > 1:
            raise BellyfulError(f"Two players are called {name!r}. Give each a name of their own.")
    return names
