"""The networks of engine/learning/network.py as arrays, with their gradients."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bellyful.engine.learning.network import INPUT_UNIT, OUTPUT_UNIT, WIDTH
from bellyful.engine.learning.senses import LARGEST
from scripts.training.contests import Contests, Floats


class Net:
    """It learns on inputs that are centred and scaled, and writes weights for them as they come."""

    def __init__(self, labels: list[str], random: np.random.Generator) -> None:
        self.labels = labels
        self.most = np.zeros(len(labels), int)
        self.mean = np.zeros(len(labels), np.float32)
        self.scale = np.ones((len(labels), 1), np.float32)
        self.weights = random.normal(0, 0.08, (len(labels), WIDTH)).astype(np.float32)
        self.bias = np.zeros(WIDTH, np.float32)
        self.output = np.zeros(WIDTH, np.float32)  # and so it stays until the inputs are scaled
        self._random = random
        self._moments = [np.zeros((2, *each.shape), np.float32) for each in self._parameters]
        self._steps = 0

    @property
    def _parameters(self) -> list[Floats]:
        return [self.weights, self.bias, self.output]

    def follow(self, label: str, inward: float, outward: float) -> None:
        """Start with the first hidden unit given over to one flag."""
        self.weights[:, 0] = 0
        self.weights[self.labels.index(label), 0] = inward
        self.bias[0], self.output[0] = inward, outward

    def picking(self, label: str) -> Floats:
        """Weights that pick out one feature."""
        weights = np.zeros_like(self.scale)
        weights[self.labels.index(label)] = 1
        return weights

    def fit_inputs(self, sample: Contests) -> None:
        """A feature's scale is its usual size when it is there at all, so that a rare one is not blown up."""
        features = sample.features
        self.mean = sample.back(np.ones((len(sample.group), 1), np.float32))[:, 0] / len(sample.group)
        squares = np.bincount(features.indices, features.data**2, len(self.labels))
        counts = np.bincount(features.indices, minlength=len(self.labels))
        self.scale[:, 0] = np.sqrt((squares + 1) / (counts + 1))
        self.output[1:] = self._random.normal(0, 0.15, WIDTH - 1)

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
