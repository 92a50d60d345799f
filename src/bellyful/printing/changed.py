"""What must be printed, and what taken out, to bring an earlier printed copy up to date."""

import hashlib
import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bellyful.drawing.boards import SHORT
from bellyful.drawing.pieces import Materials, Piece, Side
from bellyful.drawing.shapes import Group, Text
from bellyful.engine.play.game import Game
from bellyful.language.messages import pack_text, tr, trn
from bellyful.printing.materials import materials_of
from bellyful.printing.options import Options
from bellyful.printing.typesetting import new_drawings
from bellyful.printing.typst_marks import Json

_COLUMNS, _ROWS = 2, 40
_HEADING, _LINE, _GUTTER = 26.0, 5.6, 6.0
_MOST_QUOTED = 50

Look = tuple[float, float, str, str]
"""A piece's size, and all that is printed on each side."""


@dataclass(frozen=True)
class Changes:
    materials: Materials
    """Only the pieces that the earlier copy lacks."""
    take_out: list[str]
    """Which of its pieces are wanted no more."""

    @property
    def any_to_print(self) -> bool:
        return bool(self.materials.batches)

    def notes(self) -> list[str]:
        if self.take_out:
            first = [] if self.any_to_print else [tr("There is nothing new to print.")]
            return [*first, self._lead(), *(f"- {line}" for line in self.take_out)]
        return [
            self._lead()
            if self.any_to_print
            else tr("No card or piece has changed, so there is nothing to print.")
        ]

    def page(self, game: Game) -> Side:
        """The list, for the front of a PDF."""
        lines = self.take_out
        if len(lines) > (most := _COLUMNS * _ROWS):
            lines = [*lines[: most - 1], trn("{count} more", "{count} more", len(lines) - most + 1)]
        width = SHORT / max(1, math.ceil(len(lines) / _ROWS))
        title = tr("{game}: what changed", game=tr(game.spec.title))
        return (
            Text(0, 0, SHORT, 14, title, 28, style="display", align="left"),
            Text(0, 16, SHORT, 8, self._lead(), 12, style="bold", align="left"),
            *(
                Text(
                    at // _ROWS * width,
                    _HEADING + at % _ROWS * _LINE,
                    width - _GUTTER,
                    _LINE,
                    line,
                    11,
                    align="left",
                )
                for at, line in enumerate(lines)
            ),
        )

    def _lead(self) -> str:
        if self.take_out:
            return tr("Take these out of the earlier copy:")
        return tr("Add these to the earlier copy. Nothing needs to be taken out.")


def compare(game: Game, earlier: Game, options: Options) -> Changes:
    """By what is printed, so it does not matter which cell, setting or picture made the difference."""
    now, before = materials_of(game), materials_of(earlier)
    looks, old_looks = _looks(game, now, options), _looks(earlier, before, options)
    old_pieces = [piece for batch in before.batches for piece in batch.pieces]
    spare = Counter(old_looks[piece] for piece in old_pieces)
    batches = []
    for batch in now.batches:
        lacking = []
        for piece in batch.pieces:
            if spare[looks[piece]]:
                spare[looks[piece]] -= 1
            else:
                lacking.append(piece)
        if lacking:
            batches.append(replace(batch, pieces=lacking))

    by_name: defaultdict[str, Counter[Piece]] = defaultdict(Counter)
    unwanted: Counter[Piece] = Counter()
    for piece in old_pieces:
        by_name[piece.name][piece] += 1
        if spare[old_looks[piece]]:
            spare[old_looks[piece]] -= 1
            unwanted[piece] += 1
    with earlier.speaking():
        take_out = [
            line for name, had in by_name.items() for line in _take_out(pack_text(name), had, unwanted)
        ]
    return Changes(replace(now, batches=batches, advice=""), take_out)


def _looks(game: Game, materials: Materials, options: Options) -> dict[Piece, Look]:
    drawings = new_drawings(game, options)
    sides = {
        piece: [
            drawings.number("", side or ()) for side in (piece.front, piece.back if options.backs else ())
        ]
        for piece in {piece for batch in materials.batches for piece in batch.pieces}
    }
    pictures = [hashlib.sha256(svg.encode()).hexdigest() for svg in drawings.pictures]

    def by_content(mark: Json) -> Json:
        """A picture's number differs between packs, and its name may stay when it is replaced."""
        if "marks" in mark:
            return mark | {"marks": list(map(by_content, mark["marks"]))}
        return mark | {"picture": pictures[mark["picture"]]} if "picture" in mark else mark

    drawn = [json.dumps(list(map(by_content, side))) for side in drawings.sides]
    return {
        piece: (piece.width, piece.height, drawn[front], drawn[back])
        for piece, (front, back) in sides.items()
    }


def _take_out(name: str, had: Counter[Piece], unwanted: Counter[Piece]) -> Iterator[str]:
    """Copies of one card may differ, as by the fact on each, and then the words say which is meant."""
    going = {piece: unwanted[piece] for piece in had if unwanted[piece]}
    if going == had:
        yield trn("{name}: its only copy", "{name}: all {count} copies", had.total(), name=name)
        return
    by_words: Counter[str] = Counter()
    for piece, count in going.items():
        elsewhere = {text for other in had if other != piece for text in _texts(other.front)}
        own = (text for text in _texts(piece.front) if text not in elsewhere)
        by_words[next(own, "") if len(had) > 1 else ""] += count
    for words, count in by_words.items():
        some = tr("{name}: {some} of {all}", name=name, some=count, all=had.total())
        quoted = " ".join(words[:_MOST_QUOTED].split()) + ("…" if len(words) > _MOST_QUOTED else "")
        yield tr("{which}, with the words “{words}”", which=some, words=quoted) if words else some


def _texts(side: Side) -> Iterator[str]:
    for mark in side:
        if isinstance(mark, Group):
            yield from _texts(mark.marks)
        elif isinstance(mark, Text) and mark.text.strip():
            yield mark.text
