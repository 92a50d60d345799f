"""Random numbers that are the same on every machine, compiled or not."""

from __future__ import annotations

import operator
import secrets
from hashlib import blake2b
from typing import Any, Final, final

from mypy_extensions import i64

from bellyful.engine.errors import BellyfulError

LANE: Final = 0xFFFFFFFF


@final
class Rng:
    """xoshiro128**, on 32-bit lanes so that every product fits a native integer."""

    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d

    def lane(self) -> i64:
        """The next 32 bits."""
        b = self.b
        scaled = (b * 5) & LANE
        result = ((((scaled << 7) | (scaled >> 25)) & LANE) * 9) & LANE
        c = self.c ^ self.a
        d = self.d ^ b
        self.b = b ^ c
        self.a ^= d
        self.c = c ^ ((b << 9) & LANE)
        self.d = ((d << 11) | (d >> 21)) & LANE
        return result

    def below(self, count: i64) -> i64:
        """A whole number from 0 to `count - 1`."""
        return (self.lane() * count) >> 32

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return float(self.lane()) / 4294967296.0

    def copy(self) -> Rng:
        return Rng(self.a, self.b, self.c, self.d)

    def is_level_with(self, other: Rng) -> bool:
        """Whether the two will give the same numbers."""
        return self.a == other.a and self.b == other.b and self.c == other.c and self.d == other.d

    def fork(self) -> Rng:
        """A new stream, drawn from this one."""
        return Rng(self.lane() | 1, self.lane(), self.lane(), self.lane())

    def __reduce__(self) -> tuple[Any, ...]:
        return Rng, (self.a, self.b, self.c, self.d)


def seeded(seed: int, stream: str = "") -> Rng:
    """The generator for a seed of any size. Streams of different names are unrelated."""
    digest = blake2b(f"{stream}:{seed}".encode(), digest_size=16).digest()
    return Rng(_lane_at(digest, 0) | 1, _lane_at(digest, 4), _lane_at(digest, 8), _lane_at(digest, 12))


def _lane_at(digest: bytes, start: int) -> int:
    return digest[start] | digest[start + 1] << 8 | digest[start + 2] << 16 | digest[start + 3] << 24


def seed_or_fresh(seed: Any) -> int:
    """A caller's seed as a plain integer, or an unguessable one in place of None."""
    if seed is None:
        return secrets.randbits(128)
    try:
        return int(operator.index(seed))
    except TypeError:
        raise BellyfulError(f"A seed is a whole number or None, not {seed!r}.") from None
