"""A deck's cards in the grids that Tabletop Simulator cuts up."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from PIL import Image

from bellyful.printing.singles import DPI, INCH, Single

MOST_PIXELS = 4096
_LEAST, _MOST_ACROSS, _MOST_DOWN = 2, 10, 7
_MOST_CARDS = _MOST_ACROSS * _MOST_DOWN - 1

Card = tuple[Single, Single]
"""A front and its back."""
Draw = Callable[[Single, int, int], Image.Image]


@dataclass(frozen=True)
class Sheet:
    cards: list[Card]
    hidden: Single
    """What others see of a card in a hand. It takes the last place."""
    unique_backs: bool
    across: int
    down: int
    cell: tuple[int, int]

    def to_draw(self) -> list[Single]:
        fronts, backs = zip(*self.cards, strict=True)
        return [*fronts, self.hidden, *((*backs, self.hidden) if self.unique_backs else backs[:1])]

    def fronts(self, draw: Draw) -> Image.Image:
        return self._grid([front for front, _ in self.cards], draw)

    def backs(self, draw: Draw) -> Image.Image:
        """One picture, or a grid with each back in the same place as its front."""
        if self.unique_backs:
            return self._grid([back for _, back in self.cards], draw)
        back = self.cards[0][1]
        return draw(back, *_cell(back, 1, 1))

    def _grid(self, sides: list[Single], draw: Draw) -> Image.Image:
        width, height = self.cell
        grid = Image.new("RGB", (width * self.across, height * self.down))
        for place, side in (*enumerate(sides), (self.across * self.down - 1, self.hidden)):
            grid.paste(
                draw(side, width, height), (place % self.across * width, place // self.across * height)
            )
        return grid


def sheets_of(cards: list[Card], plain_back: Callable[[], Single]) -> Iterator[Sheet]:
    """For distinct cards of one size. Where their backs differ, a hand shows the plain one."""
    unique_backs = len({back for _, back in cards}) > 1
    hidden = plain_back() if unique_backs else cards[0][1]
    # Evenly, so that all the cards of a deck are as sharp as each other.
    each = math.ceil(len(cards) / math.ceil(len(cards) / _MOST_CARDS))
    for first in range(0, len(cards), each):
        some = cards[first : first + each]
        across, down = _shape(hidden, len(some) + 1)
        yield Sheet(some, hidden, unique_backs, across, down, _cell(hidden, across, down))


def _shape(card: Single, places: int) -> tuple[int, int]:
    """The grid with the sharpest cards, and then the fewest blanks."""
    grids = [
        (across, down)
        for across in range(_LEAST, _MOST_ACROSS + 1)
        for down in range(_LEAST, _MOST_DOWN + 1)
        if across * down >= places
    ]
    return max(grids, key=lambda grid: (_cell(card, *grid), -math.prod(grid)))


def _cell(card: Single, across: int, down: int) -> tuple[int, int]:
    scale = min(DPI / INCH, MOST_PIXELS // across / card.width, MOST_PIXELS // down / card.height)
    return round(card.width * scale), round(card.height * scale)
