"""The games that the search plays: several packs in one run."""

from collections.abc import Iterator
from dataclasses import dataclass

from bellyful.lab.plain_games import plain_games
from bellyful.lab.seating import described
from bellyful.lab.series import Series
from bellyful.lab.tally import Key, Tally
from bellyful.lab.tuning.aims import TIED

FAILED = "failed"


@dataclass(frozen=True)
class Round:
    """In the tally, each key starts with its pack's index.

    A game that fails ends its pack's part of the batch, and is counted under FAILED by its number and reason.
    """

    packs: tuple[Series, ...]
    games: int
    """For each pack."""
    first: int
    """The number of the first pack's first game. Each pack's follow the one before's."""
    figures: tuple[Key, ...]
    watched: bool

    def prepare(self) -> None:
        self.packs[0].seated(0, self.packs[0].bots)

    def play(self, numbers: range) -> Tally:
        tally = Tally()
        for index, own in self._shared_out(numbers):
            number = own.start
            try:
                for values in plain_games(self.packs[index], own, self.watched):
                    number += 1
                    values[TIED,] = len({won for key, won in values.items() if key[0] == "place"}) < 2
                    for figure in self.figures:
                        if figure in values:
                            tally.observe((index, *figure), values[figure])
            except Exception as error:
                tally.counts[index, FAILED, (number, described(error))] += 1
        return tally

    def _shared_out(self, numbers: range) -> Iterator[tuple[int, range]]:
        """The packs take turns, so that a run that is stopped has games of each."""
        for offset in range(min(len(self.packs), len(numbers))):
            own = numbers[offset :: len(self.packs)]
            index = own[0] % len(self.packs)
            first = self.first + index * self.games + own[0] // len(self.packs)
            yield index, range(first, first + len(own))
