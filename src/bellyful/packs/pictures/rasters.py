"""PNG and JPEG, checked and stripped with no imaging library, for which the offline edition has no room."""

import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress

from bellyful.engine.errors import PackError
from bellyful.packs import limits
from bellyful.packs.pictures.picture import JPEG, PNG, Picture

_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8"
_MOST_PARTS = 20_000


def cleaned(content: bytes) -> Picture | None:
    """None if it is neither."""
    try:
        if content.startswith(_PNG):
            return _png(content)
        return _jpeg(content) if content.startswith(_JPEG) else None
    except (struct.error, zlib.error):
        raise _damaged() from None


def _damaged() -> PackError:
    return PackError("It is damaged or cut short. Save it again.")


def _require(sound: object) -> None:
    if not sound:
        raise _damaged()


def _pixels(width: int, height: int) -> int:
    _require(width and height)
    if width * height > limits.PICTURE_PIXELS or max(width, height) > limits.PICTURE_SIDE:
        raise PackError(
            f"It is {width:,} by {height:,} pixels, and may have {limits.PICTURE_PIXELS:,} in all and "
            f"{limits.PICTURE_SIDE:,} a side. About 750 a side is enough to print it on a card."
        )
    return width * height


# PNG

# For each colour type: the samples in a pixel, and the bits that a sample may have.
_COLOURS = {0: (1, (1, 2, 4, 8, 16)), 2: (3, (8, 16)), 3: (1, (1, 2, 4, 8)), 4: (2, (8, 16)), 6: (4, (8, 16))}
# Where each pass of an interlaced picture starts, and its steps.
_PASSES = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))
_DRAWING = (b"IHDR", b"cHRM", b"gAMA", b"iCCP", b"sRGB", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_FED_BYTES = 4096  # zlib copies what it has not used yet, for each row


def _png(content: bytes) -> Picture:
    chunks: dict[bytes, bytearray] = {}
    for kind, data in _chunks(content):
        if kind == b"IDAT" or (kind in _DRAWING and kind not in chunks):
            chunks.setdefault(kind, bytearray()).extend(data)
    width, height, bits, colours, methods, interlaced = struct.unpack(">IIBBHB", chunks.get(b"IHDR", b""))
    samples, depths = _COLOURS.get(colours, (0, ()))
    _require(bits in depths and not methods and interlaced <= 1)
    _require(colours != 3 or len(chunks.get(b"PLTE", b"")) in range(3, 769, 3))
    pixels = _pixels(width, height)
    rows = [
        1 + (across * samples * bits + 7) // 8
        for x, y, step_x, step_y in (_PASSES if interlaced else [(0, 0, 1, 1)])
        if (across := len(range(x, width, step_x)))
        for _ in range(y, height, step_y)
    ]
    chunks[b"IDAT"] = _rows_only(chunks.get(b"IDAT", bytearray()), rows)
    if b"iCCP" in chunks and not _is_small_profile(chunks[b"iCCP"]):
        del chunks[b"iCCP"]
    kept = [_chunk(kind, b"" if kind == b"IEND" else chunks[kind]) for kind in _DRAWING if kind in chunks]
    return Picture(PNG, b"".join([_PNG, *kept]), pixels)


def _chunks(content: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(_PNG)
    for _ in range(_MOST_PARTS):
        length, kind = struct.unpack_from(">I4s", content, at)
        data = content[at + 8 : at + 8 + length]
        _require(kind not in _DRAWING or content.startswith(_chunk(kind, data), at))
        yield kind, data
        if kind == b"IEND":
            return
        at += length + 12
    raise _damaged()


def _chunk(kind: bytes, data: bytes | bytearray) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def _rows_only(packed: bytearray, rows: list[int]) -> bytearray:
    """It must unpack to rows of just these lengths. One is held at a time, and nothing past them is unpacked."""
    unpacker, fed = zlib.decompressobj(), 0

    def take(length: int) -> bytes:
        nonlocal fed
        taken = unpacker.decompress(unpacker.unconsumed_tail, length)
        while len(taken) < length and fed < len(packed) and not unpacker.eof:
            piece = packed[fed : fed + _FED_BYTES]
            fed += len(piece)
            taken += unpacker.decompress(piece, length - len(taken))
        return taken

    for length in rows:
        row = take(length)
        _require(len(row) == length and row[0] <= 4)
    _require(not take(1) and unpacker.eof)
    return packed


def _is_small_profile(chunk: bytearray) -> bool:
    unpacker = zlib.decompressobj()
    with suppress(zlib.error):
        unpacker.decompress(chunk.partition(b"\0\0")[2], limits.MEGABYTE)
    return unpacker.eof


# JPEG

_FRAMES, _HUFFMAN, _QUANTISING, _RESTARTS, _SCAN, _END = (0xC0, 0xC1, 0xC2), 0xC4, 0xDB, 0xDD, 0xDA, 0xD9
_JFIF, _EXIF, _PROFILE, _ADOBE = 0xE0, 0xE1, 0xE2, 0xEE
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_MOST_SCANS = 100  # each takes a pass over the whole picture
_ORIENTATION = 0x112
_TURNED = b"Exif\0\0MM\0*" + struct.pack(">IHHHI", 8, 1, _ORIENTATION, 3, 1)


def _jpeg(content: bytes) -> Picture:
    """Of what a camera notes, only which way is up is kept. Its place, its time and its previews are not."""
    kept, seen, pixels, up = [], [], 0, 1
    for kind, data, coded in _segments(content):
        if kind in _FRAMES:
            bits, height, width, colours = struct.unpack_from(">BHHB", data)
            _require(not pixels and bits == 8 and colours in (1, 3, 4) and len(data) == 6 + 3 * colours)
            pixels = _pixels(width, height)
        elif kind == _SCAN:
            _require(pixels and _QUANTISING in seen and _HUFFMAN in seen and coded)
        elif kind == _EXIF and data.startswith(b"Exif\0") and up == 1:
            up = _orientation(data[6:])
        elif kind in range(0xC3, 0xD0) and kind != _HUFFMAN:
            raise PackError("It is a kind of JPEG that browsers do not show. Save it as an ordinary one.")
        if kind == _JFIF and data.startswith(b"JFIF\0"):
            kept.append(_segment(kind, b"JFIF\0\1\1\0\0\1\0\1\0\0"))
        elif (
            kind in (*_FRAMES, _HUFFMAN, _QUANTISING, _RESTARTS, _SCAN)
            or (kind == _PROFILE and data.startswith(b"ICC_PROFILE\0"))
            or (kind == _ADOBE and data.startswith(b"Adobe"))
        ):
            kept.append(_segment(kind, data) + coded)
        seen.append(kind)
        _require(kind != _SCAN or seen.count(_SCAN) <= _MOST_SCANS)
    _require(_SCAN in seen)
    return Picture(JPEG, b"".join([_JPEG, _turning(up), *kept, b"\xff\xd9"]), pixels)


def unturned(jpeg: bytes) -> tuple[bytes, int]:
    """A checked JPEG as its pixels are stored, and the EXIF orientation in which it is to be shown."""
    for up in range(2, 9):
        if jpeg.startswith(start := _JPEG + _turning(up)):
            return _JPEG + jpeg[len(start) :], up
    return jpeg, 1


def _turning(up: int) -> bytes:
    return b"" if up == 1 else _segment(_EXIF, _TURNED + struct.pack(">HHI", up, 0, 0))


def _segments(content: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """Each one's kind, its data, and what lies between it and the next if it is a scan."""
    marker = _MARKER.search(content, len(_JPEG))
    for _ in range(_MOST_PARTS):
        if marker is None:
            break
        kind, at = marker[0][1], marker.end()
        if kind == _END:
            return
        end = at + struct.unpack_from(">H", content, at)[0]
        _require(end >= at + 2)
        marker = _MARKER.search(content, end)
        yield kind, content[at + 2 : end], content[end : marker.start()] if marker and kind == _SCAN else b""
    raise _damaged()


def _segment(kind: int, data: bytes) -> bytes:
    return struct.pack(">BBH", 0xFF, kind, len(data) + 2) + data


def _orientation(tiff: bytes) -> int:
    order = "<" if tiff.startswith(b"II") else ">"
    with suppress(struct.error):
        (start,) = struct.unpack_from(f"{order}I", tiff, 4)
        for entry in range(struct.unpack_from(f"{order}H", tiff, start)[0]):
            tag, _, _, value = struct.unpack_from(f"{order}HHIH", tiff, start + 2 + 12 * entry)
            if tag == _ORIENTATION and 1 <= value <= 8:
                return int(value)
    return 1
