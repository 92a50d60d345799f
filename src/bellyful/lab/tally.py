"""What a run of games adds up to. It is all integers, so that no order of adding can change a result."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

Key = tuple[Any, ...]

# One, in fixed point. It divides by 1 to 12, so that a shared win splits exactly.
UNIT = 27_720_000


@dataclass(frozen=True, slots=True)
class Sample:
    """One value from each of `n` independent games."""

    n: int = 0
    total: float = 0.0
    squares: float = 0.0

    @property
    def mean(self) -> float:
        return self.total / self.n if self.n else 0.0

    @property
    def variance(self) -> float:
        return max(0.0, self.squares - self.total * self.mean) / (self.n - 1) if self.n > 1 else 0.0


class Tally:
    """Counts and samples by key. Its size depends on the keys, not on how many games went in."""

    def __init__(self) -> None:
        self.counts: Counter[Key] = Counter()
        self._sums: dict[Key, tuple[int, int, int]] = {}

    def observe(self, key: Key, value: float) -> None:
        fixed = round(value * UNIT)
        self._add(key, 1, fixed, fixed * fixed)

    def _add(self, key: Key, n: int, total: int, squares: int) -> None:
        old = self._sums.get(key, (0, 0, 0))
        self._sums[key] = (old[0] + n, old[1] + total, old[2] + squares)

    def __add__(self, other: "Tally") -> "Tally":
        both = Tally()
        both.counts = self.counts + other.counts
        both._sums = dict(self._sums)
        for key, sums in other._sums.items():
            both._add(key, *sums)
        return both

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tally) and (self.counts, self._sums) == (other.counts, other._sums)

    def filed_under(self, part: Any) -> "Tally":
        """With `part` at the start of every key."""
        filed = Tally()
        filed.counts.update({(part, *key): count for key, count in self.counts.items()})
        filed._sums = {(part, *key): sums for key, sums in self._sums.items()}
        return filed

    def part(self, part: Any) -> "Tally":
        """What was filed under it."""
        found = Tally()
        found.counts.update({key[1:]: count for key, count in self.counts.items() if key[0] == part})
        found._sums = {key[1:]: sums for key, sums in self._sums.items() if key[0] == part}
        return found

    def sample(self, *key: Any) -> Sample:
        n, total, squares = self._sums.get(key, (0, 0, 0))
        return Sample(n, total / UNIT, squares / UNIT**2)

    def sampled(self) -> list[Key]:
        return list(self._sums)

    def counts_under(self, *prefix: Any) -> dict[Any, int]:
        """The counts whose keys are `prefix` and one part more, by that part, in order."""
        return dict(sorted((key[-1], count) for key, count in self.counts.items() if key[:-1] == prefix))
