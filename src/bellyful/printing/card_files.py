"""A PNG for each side of each card, and the list of how many to make."""

import csv
import io
from collections import Counter
from contextlib import closing

from bellyful.drawing.pieces import Materials
from bellyful.engine.play.game import Game
from bellyful.language.messages import pack_text
from bellyful.packs.formulas import guarded
from bellyful.printing.file_names import FileNames
from bellyful.printing.materials import cards_of
from bellyful.printing.options import Options
from bellyful.printing.printed import Printed, Progress, counted
from bellyful.printing.singles import DPI, Camera, Single, Singles, pixels, png


def add(printed: Printed, game: Game, materials: Materials, options: Options, progress: Progress) -> None:
    singles, names = Singles(game, options, options.bleed), FileNames()
    files: dict[Single, str] = {}
    rows: list[tuple[object, ...]] = []

    def file(single: Single, prefix: str, name: str) -> str:
        if single not in files:
            files[single] = names.new(prefix, name)
        return files[single]

    for deck in (batch for batch in materials.batches if batch.is_deck):
        one_back = len({card.back for card in deck.pieces}) == 1
        for card, copies in Counter(deck.pieces).items():
            name, back = pack_text(card.name), ""
            front = file(singles.of_card(card, card.front), "front", name)
            if options.backs and card.back:
                back = file(singles.of_card(card, card.back), "back", deck.title if one_back else name)
            rows.append((guarded(deck.title), guarded(name), copies, front, back))

    progress(0, len(files))
    with closing(Camera(singles, list(files))) as camera:
        for done, (single, name) in enumerate(files.items(), 1):
            size = pixels(single.width + 2 * options.bleed), pixels(single.height + 2 * options.bleed)
            printed.add(name, png(camera.picture(single, *size), DPI))
            progress(done, len(files))
    csv.writer(table := io.StringIO()).writerows([("deck", "card", "copies", "front", "back"), *rows])
    printed.add("cards.csv", table.getvalue().encode("utf-8-sig"))
    printed.add_lines("credits.txt", singles.credits())
    printed.warnings += camera.warnings
    printed.summary = (
        f"{counted(len(files), 'picture')} for {counted(len(cards_of(materials)), 'card')}, at {DPI} dpi with "
        f"{options.bleed:g} mm of bleed. cards.csv says how many of each to make."
    )
