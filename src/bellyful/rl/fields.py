"""Named runs of entries in a flat array of signed bytes."""

from math import prod
from typing import NamedTuple


class Field(NamedTuple):
    name: str
    start: int
    shape: tuple[int, ...]
    low: int
    high: int
    meaning: str


def add_field(
    fields: list[Field], name: str, shape: tuple[int, ...], low: int, high: int, meaning: str
) -> int:
    """Put one after the last, and give its start."""
    start = size_of(fields)
    fields.append(Field(name, start, shape, low, high, meaning))
    return start


def size_of(fields: list[Field]) -> int:
    return fields[-1].start + prod(fields[-1].shape)
