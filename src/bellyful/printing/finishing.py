"""A game's materials, with what a pack may add in any game: flavour, its own back and print-only cards."""

from dataclasses import replace

from bellyful.drawing.cards import Back, back, card, picture_back, with_flavour
from bellyful.drawing.pieces import Batch, Materials, Piece, Side
from bellyful.engine.play.game import Game
from bellyful.engine.play.shapes import CardBack
from bellyful.language.messages import tr
from bellyful.packs.catalog import own_back
from bellyful.printing import generic


def finish(game: Game, drawn: Materials) -> Materials:
    catalog = game.catalog()
    usual = _usual_back(game, drawn)
    reverse = _changed_back(usual, chosen) if (chosen := own_back(game.pack)) else usual

    def finished(piece: Piece) -> Piece:
        if flavour := catalog["cards"].get(piece.name, {}).get("flavour_text"):
            piece = with_flavour(piece, flavour)
        return replace(piece, back=reverse) if reverse is not usual and piece.back == usual else piece

    batches = [replace(batch, pieces=list(map(finished, batch.pieces))) for batch in drawn.batches]
    print_only = [
        card(name, generic.print_only_face(entry, copy), reverse)
        for name, entry in catalog.get("print_only_cards", {}).items()
        for copy in range(entry["copies"])
    ]
    if print_only:
        batches.insert(1, Batch(tr("Print-only cards"), print_only, is_deck=True))
    return replace(drawn, batches=batches)


def _usual_back(game: Game, drawn: Materials) -> Back:
    """That of the first deck whose backs say nothing. Other decks keep theirs, which tell them apart."""
    backs = (piece.back for batch in drawn.batches if batch.is_deck for piece in batch.pieces)
    found = next((each for each in backs if isinstance(each, Back)), None)
    return found or back(tr(game.spec.title), generic.EMBLEM, drawn.colour)


def _changed_back(usual: Back, chosen: CardBack) -> Side:
    colour = chosen["colour"] or usual.colour
    if chosen["whole"]:
        return picture_back(chosen["art"], colour)
    return back(usual.title, chosen["art"] or usual.emblem, colour)
