"""A neural network with one hidden layer, small enough to run in plain Python.

Its weights are whole numbers kept as floats. Every sum is then exact, so it plays alike on every machine.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

WIDTH: Final = 32
INPUT_UNIT: Final = 1 << 14  # a weight of 1, into the hidden layer
OUTPUT_UNIT: Final = 1 << 10  # and out of it


@final
class Eight:
    """Eight numbers. They are fields because a compiled list would box each sum."""

    def __init__(self, numbers: list[float]) -> None:
        self.a = numbers[0]
        self.b = numbers[1]
        self.c = numbers[2]
        self.d = numbers[3]
        self.e = numbers[4]
        self.f = numbers[5]
        self.g = numbers[6]
        self.h = numbers[7]

    def become(self, other: Eight) -> None:
        self.a, self.b, self.c, self.d = other.a, other.b, other.c, other.d
        self.e, self.f, self.g, self.h = other.e, other.f, other.g, other.h

    def add(self, other: Eight, times: float) -> None:
        a, b, c, d, e, f, g, h = other.a, other.b, other.c, other.d, other.e, other.f, other.g, other.h
        self.a += a * times
        self.b += b * times
        self.c += c * times
        self.d += d * times
        self.e += e * times
        self.f += f * times
        self.g += g * times
        self.h += h * times

    def fired(self, weights: Eight) -> float:
        """Twice the weighted sum of those that are positive."""
        return (
            (self.a + abs(self.a)) * weights.a
            + (self.b + abs(self.b)) * weights.b
            + (self.c + abs(self.c)) * weights.c
            + (self.d + abs(self.d)) * weights.d
            + (self.e + abs(self.e)) * weights.e
            + (self.f + abs(self.f)) * weights.f
            + (self.g + abs(self.g)) * weights.g
            + (self.h + abs(self.h)) * weights.h
        )


@final
class Layer:
    """A number for each hidden unit."""

    def __init__(self, numbers: list[float]) -> None:
        self.a = Eight(numbers[:8])
        self.b = Eight(numbers[8:16])
        self.c = Eight(numbers[16:24])
        self.d = Eight(numbers[24:])

    def become(self, other: Layer) -> None:
        self.a.become(other.a)
        self.b.become(other.b)
        self.c.become(other.c)
        self.d.become(other.d)

    def add(self, other: Layer, times: float) -> None:
        self.a.add(other.a, times)
        self.b.add(other.b, times)
        self.c.add(other.c, times)
        self.d.add(other.d, times)

    def output(self, weights: Layer) -> float:
        total = self.a.fired(weights.a) + self.b.fired(weights.b)
        total += self.c.fired(weights.c) + self.d.fired(weights.d)
        return total / float(2 * INPUT_UNIT * OUTPUT_UNIT)


@final
class Input:
    """One feature's weights. `most` is the greatest size that it had in training."""

    def __init__(self, number: i64, most: i64, weights: Layer) -> None:
        self.number = number
        self.most = most
        self.weights = weights


@final
class Network:
    """`inputs` has the features of each part of what a seat notices, by name."""

    def __init__(self, inputs: list[dict[str, Input]], bias: Layer, output: Layer) -> None:
        self.inputs = inputs
        self.bias = bias
        self.output = output


def zeros() -> Layer:
    return Layer([0.0] * WIDTH)
