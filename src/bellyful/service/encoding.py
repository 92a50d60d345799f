"""JSON that is too long to make, compress or expand in one go."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic_core import from_json, to_json

from bellyful.stepwise import Work

PIECE_BYTES = 128 * 1024


@dataclass(frozen=True, eq=False)
class Encoded:
    """A value as the pieces of its JSON. They may be made only as they are read, and so only once."""

    pieces: Iterable[bytes]


def embedded(text: bytes) -> Any:
    """The value of some JSON, left as it is if it is long."""
    return from_json(text) if len(text) <= PIECE_BYTES else Encoded([text])


def array(batches: Iterable[bytes]) -> Encoded:
    """One array of the items of several, none of them empty."""

    def pieces() -> Iterator[bytes]:
        yield b"["
        for number, batch in enumerate(batches):
            yield (b"," if number else b"") + batch[1:-1]
        yield b"]"

    return Encoded(pieces())


def encode(document: Mapping[str, object]) -> Iterator[bytes]:
    """An ordinary document is one piece."""
    if Encoded not in map(type, document.values()):
        yield to_json(document)
        return
    long = {key: value for key, value in document.items() if isinstance(value, Encoded)}
    yield to_json({key: value for key, value in document.items() if key not in long})[:-1]
    for key, value in long.items():
        yield b"," + to_json(key) + b":"
        for piece in value.pieces:
            yield from divided(piece)
    yield b"}"


def divided(data: bytes) -> Iterator[bytes]:
    return (data[start : start + PIECE_BYTES] for start in range(0, len(data), PIECE_BYTES))


def squeezed(pieces: Iterable[bytes], gzip: bool = False) -> Iterator[bytes]:
    """In the form that the store keeps, or else for HTTP. It yields once for each piece, perhaps nothing."""
    squeezer = zlib.compressobj(1, wbits=31 if gzip else 15)
    for piece in pieces:
        yield squeezer.compress(piece)
    yield squeezer.flush()


def expanded(blob: bytes) -> Iterator[bytes]:
    """Raises zlib.error, at the latest after the last piece, if the blob is damaged."""
    expander = zlib.decompressobj()
    for piece in divided(blob):
        while piece and not expander.eof:
            yield expander.decompress(piece, PIECE_BYTES)
            piece = expander.unconsumed_tail
    yield expander.flush()
    if not expander.eof:
        raise zlib.error("the data is cut short")


def gathered(pieces: Iterable[bytes]) -> Work[bytes]:
    whole: list[bytes] = []
    for piece in pieces:
        if whole:
            yield None
        whole.append(piece)
    return b"".join(whole)


def expanded_length(blob: bytes) -> Work[int | None]:
    """None if the blob is damaged."""
    length = 0
    try:
        for piece in expanded(blob):
            length += len(piece)
            yield None
    except zlib.error:
        return None
    return length
