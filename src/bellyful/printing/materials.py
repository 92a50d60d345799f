"""The pieces of a game, if they are few enough to print."""

from bellyful.drawing.pieces import Materials, Piece
from bellyful.engine.errors import BellyfulError
from bellyful.engine.play.game import Game
from bellyful.printing import generic
from bellyful.printing.finishing import finish

MOST_CARDS = 2000
MOST_PIECES = 5000


def materials_of(game: Game) -> Materials:
    print_only = sum(getattr(row, "copies", 1) for _, row in game.pack.print_only_rows())
    _check(len(game.box.cards) + print_only, MOST_CARDS, "cards")
    with game.speaking():
        materials = finish(game, (game.spec.materials or generic.materials)(game))
    _check(sum(len(batch.pieces) for batch in materials.batches), MOST_PIECES, "pieces")
    return materials


def _check(count: int, most: int, what: str) -> None:
    if count > most:
        raise BellyfulError(f"The pack has {count:,} {what}. At most {most:,} can be printed.")


def cards_of(materials: Materials) -> list[Piece]:
    return [card for batch in materials.batches if batch.is_deck for card in batch.pieces]
