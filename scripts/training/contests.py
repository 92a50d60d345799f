"""What a network was fed in practice, as arrays."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from bellyful.engine.learning.senses import Tape

Floats = NDArray[np.float32]
Places = NDArray[np.intp]


class Contests:
    """Groups of entrants whose outputs compete: a question's options, or a table's seats.

    Each entrant has a row of `features` and a target. If `headed`, a group's rows begin with one that all share.
    """

    def __init__(self, features: csr_array, sizes: Places, targets: Floats, headed: bool) -> None:
        self.features = features
        self.sizes = sizes
        self.targets = targets
        self.headed = headed
        self.group = np.repeat(np.arange(len(sizes)), sizes)  # of each entrant
        self._starts = np.cumsum(sizes) - sizes
        self._first_rows = self._starts + headed * np.arange(len(sizes))
        self._rows = np.arange(len(self.group)) + headed * (self.group + 1)

    def only(self, groups: Places) -> "Contests":
        sizes = self.sizes[groups]
        features = self.features[_runs(self._first_rows[groups], sizes + self.headed)]
        return Contests(features, sizes, self.targets[_runs(self._starts[groups], sizes)], self.headed)

    def total(self, values: Floats) -> Floats:
        return np.add.reduceat(values, self._starts)

    def softmax(self, outputs: Floats) -> Floats:
        odds = np.exp(outputs - np.maximum.reduceat(outputs, self._starts)[self.group])
        return odds / self.total(odds)[self.group]

    def through(self, weights: Floats) -> Floats:
        """Each entrant's features times the weights."""
        sums = self.features @ weights
        return sums[self._rows] + sums[self._first_rows[self.group]] if self.headed else sums

    def back(self, slopes: Floats) -> Floats:
        """The gradient of the weights, given that of `through`."""
        if not self.headed:
            return self.features.T @ slopes
        rows = np.empty((self.features.shape[0], slopes.shape[1]), np.float32)
        rows[self._rows] = slopes
        rows[self._first_rows] = self.total(slopes)
        return self.features.T @ rows


def _runs(starts: Places, lengths: Places) -> Places:
    return np.repeat(starts - (np.cumsum(lengths) - lengths), lengths) + np.arange(lengths.sum())


def read_tape(tape: Tape, inputs: int, sizes: list[int], targets: list[float], headed: bool) -> Contests:
    entries = np.frombuffer(bytes(tape.entries), np.dtype([("input", "<u2"), ("value", "u1")]))
    parts = entries["value"] - np.float32(128), entries["input"].astype(np.int32), np.int32([0, *tape.ends])
    features = csr_array(parts, shape=(len(tape.ends), inputs))
    return Contests(features, np.array(sizes, np.intp), np.array(targets, np.float32), headed)


def joined(parts: list[Contests]) -> Contests:
    return Contests(
        vstack([part.features for part in parts], format="csr"),
        np.concatenate([part.sizes for part in parts]),
        np.concatenate([part.targets for part in parts]),
        parts[0].headed,
    )
