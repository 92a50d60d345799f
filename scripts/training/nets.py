"""The networks of engine/learning/network.py as arrays, with their gradients."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from bellyful.engine.learning.network import INPUT_UNIT, OUTPUT_UNIT, WIDTH
from bellyful.engine.learning.senses import LARGEST, Tape

Floats = NDArray[np.float32]


@dataclass
class Contests:
    """Groups of entrants whose outputs compete: a question's options, or a table's seats."""

    features: csr_array
    sizes: NDArray[np.intp]
    shared: bool  # whether each group's rows begin with one that counts for all its entrants

    def __post_init__(self) -> None:
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.group = np.repeat(np.arange(len(self.sizes)), self.sizes)
        self.heads = self.starts + np.arange(len(self.sizes))
        self.entrants = np.arange(len(self.group)) + (self.group + 1 if self.shared else 0)

    def total(self, values: Floats) -> Floats:
        return np.add.reduceat(values, self.starts)

    def log_chances(self, outputs: Floats) -> Floats:
        outputs = outputs - np.maximum.reduceat(outputs, self.starts)[self.group]
        return outputs - np.log(self.total(np.exp(outputs)))[self.group]

    def through(self, weights: Floats) -> Floats:
        """Each entrant's features times the weights."""
        sums = self.features @ weights
        return sums[self.entrants] + sums[self.heads[self.group]] if self.shared else sums

    def back(self, slopes: Floats) -> Floats:
        """The gradient of the weights, given that of `through`."""
        if not self.shared:
            return self.features.T @ slopes
        rows = np.empty((self.features.shape[0], slopes.shape[1]), np.float32)
        rows[self.entrants] = slopes
        rows[self.heads] = self._adder @ slopes
        return self.features.T @ rows

    @property
    def _adder(self) -> csr_array:
        """Sums rows by group, several times as fast as `reduceat`."""
        count = len(self.group)
        return csr_array((np.ones(count, np.float32), np.arange(count), np.append(self.starts, count)))


def contests(tape: Tape, inputs: int, sizes: list[int], shared: bool) -> Contests:
    entries = np.frombuffer(bytes(tape.entries), np.dtype([("input", "<u2"), ("value", "u1")]))
    parts = entries["value"] - np.float32(128), entries["input"].astype(np.int32), np.int32([0, *tape.ends])
    return Contests(csr_array(parts, shape=(len(tape.ends), inputs)), np.array(sizes), shared)


class Net:
    """It learns on inputs that are centred and scaled, and writes weights for them as they come."""

    def __init__(self, labels: list[str], random: np.random.Generator) -> None:
        self.labels = labels
        self.most = np.zeros(len(labels), int)
        self.mean = np.zeros(len(labels), np.float32)
        self.scale = np.ones((len(labels), 1), np.float32)
        self.weights = random.normal(0, 0.08, (len(labels), WIDTH)).astype(np.float32)
        self.bias = np.zeros(WIDTH, np.float32)
        self.output = random.normal(0, 0.05, WIDTH).astype(np.float32)
        self._moments = [np.zeros((2, *each.shape), np.float32) for each in self._parameters]
        self._steps = 0

    @property
    def _parameters(self) -> list[Floats]:
        return [self.weights, self.bias, self.output]

    def follow(self, label: str, weight: float) -> None:
        """Give the first hidden unit over to one flag."""
        self.weights[:, 0] = 0
        self.weights[self.labels.index(label), 0] = 1
        self.bias[0], self.output[0] = 1, weight

    def fit_inputs(self, sample: Contests) -> None:
        """A feature's scale is its usual size when it is there at all, so that a rare one is not blown up."""
        features = sample.features
        self.mean = sample.back(np.ones((len(sample.group), 1), np.float32))[:, 0] / len(sample.group)
        squares = np.bincount(features.indices, features.data**2, len(self.labels))
        counts = np.bincount(features.indices, minlength=len(self.labels))
        self.scale[:, 0] = np.sqrt((squares + 1) / (counts + 1))

    def note_sizes(self, batch: Contests) -> None:
        np.maximum.at(self.most, batch.features.indices, np.abs(batch.features.data).astype(int))

    def _as_they_come(self) -> tuple[Floats, Floats]:
        weights = self.weights / self.scale
        return weights, self.bias - self.mean @ weights

    def hidden(self, batch: Contests) -> Floats:
        weights, bias = self._as_they_come()
        return np.maximum(batch.through(weights) + bias, 0)

    def descend(self, batch: Contests, hidden: Floats, slopes: Floats, rate: float) -> None:
        """One step of Adam, given the gradient of the loss at each output."""
        inner = np.outer(slopes, self.output)
        inner *= hidden > 0
        at_bias = np.ones(len(inner), np.float32) @ inner
        at_weights = (batch.back(inner) - np.outer(self.mean, at_bias)) / self.scale
        self._steps += 1
        gradients = [at_weights, at_bias, slopes @ hidden]
        for parameter, gradient, (mean, square) in zip(
            self._parameters, gradients, self._moments, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.005 * (gradient**2 - square)
            size = np.sqrt(square / (1 - 0.995**self._steps)) + 1e-5
            parameter -= rate * mean / (1 - 0.9**self._steps) / size

    def data(self, finished: bool = False) -> dict[str, Any]:
        """As bots/weights.py reads it. Until it is finished, no feature is held to its sizes so far."""
        weights, bias = self._as_they_come()
        most = self.most if finished else np.full(len(self.labels), LARGEST)
        rows = np.column_stack([most, _whole(weights, INPUT_UNIT)]).tolist()
        return {
            "inputs": dict(zip(self.labels, rows, strict=True)),
            "bias": _whole(bias, INPUT_UNIT).tolist(),
            "output": _whole(self.output, OUTPUT_UNIT).tolist(),
        }


def _whole(weights: Floats, unit: int) -> NDArray[np.int64]:
    return np.rint(weights * unit).astype(np.int64)
