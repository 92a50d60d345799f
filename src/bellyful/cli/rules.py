"""`bellyful rules`: how to play a game."""

from typing import Annotated

import typer

from bellyful.cli import options
from bellyful.cli.text import console, plain


def rules(
    context: typer.Context,
    game: options.GameId,
    cards: Annotated[bool, typer.Option("--cards", help="Show what every card says instead.")] = False,
    pack: options.Pack = None,
    language: options.Language = "en",
) -> None:
    """Show a game's rulebook: formatted in a terminal, and as Markdown in a pipe or a file."""
    from bellyful.cli import showing
    from bellyful.packs.print_only import notices

    options.speak(context, language)
    loaded = options.load_game(game, None, None, pack)
    context.with_resource(loaded.speaking())
    out = console()
    if cards:
        out.print(showing.card_texts(list(loaded.catalog()["cards"].values()), copies=True))
        for notice in notices(loaded.pack):
            out.print(plain(notice))
    else:
        showing.print_rulebook(out, loaded.rulebook())
