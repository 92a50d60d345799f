"""The one way in to every kind of output."""

from bellyful.drawing.pieces import Materials
from bellyful.engine.play.game import Game
from bellyful.language.messages import tr
from bellyful.printing import changed
from bellyful.printing.document import make_pdf
from bellyful.printing.materials import cards_of, materials_of
from bellyful.printing.options import CARDS, HOME, PRINT_SHOP, TABLETOP, Options
from bellyful.printing.printed import Printed, Progress, counted


def make(
    game: Game, options: Options, progress: Progress | None = None, since: Game | None = None
) -> Printed:
    """With `since`, only what a printed copy of that game lacks. PDFium allows one call at a time in a process."""
    options.check()
    progress = progress or (lambda done, total: None)
    printed = Printed(options.most_bytes)
    with game.speaking():
        changes = None if since is None else changed.compare(game, since, options)
        if changes:
            printed.notes += changes.notes()
            if not changes.any_to_print:
                return printed
        if options.kind == HOME:
            _add_home_pdf(printed, game, changes, options, progress)
        else:
            _add_pieces(
                printed, game, changes.materials if changes else materials_of(game), options, progress
            )
        if changes and printed.files and options.kind in (CARDS, TABLETOP):
            printed.add_lines("changes.txt", printed.notes)
    return printed


def _add_home_pdf(
    printed: Printed, game: Game, changes: changed.Changes | None, options: Options, progress: Progress
) -> None:
    progress(0, 1)
    document = make_pdf(game, options, changes)
    printed.add(f"{game.id}.pdf", document.pdf)
    printed.warnings += document.warnings
    sides = "on both sides, flipping on the long edge" if options.backs else "on one side"
    printed.summary = f"{counted(document.pages, 'page')}. Print it at 100%, {sides}."
    progress(1, 1)


def _add_pieces(
    printed: Printed, game: Game, materials: Materials, options: Options, progress: Progress
) -> None:
    # These load PDFium and Pillow, which the home PDF has no use for.
    from bellyful.printing import card_files, print_shop, tabletop

    if options.kind == TABLETOP:
        tabletop.add(printed, game, materials, options, progress)
        return
    if others := [batch.title for batch in materials.batches if batch.pieces and not batch.is_deck]:
        printed.notes.append(
            tr(
                "These are not cards, so they are left out: {pieces}. The PDF to print at home has them.",
                pieces="; ".join(others),
            )
        )
    if cards_of(materials):
        (print_shop if options.kind == PRINT_SHOP else card_files).add(
            printed, game, materials, options, progress
        )
    else:
        printed.notes.append(tr("There are no cards to print."))
