"""A pack's own pictures, which anyone may have sent. Each is written afresh with only what draws it.

So nothing hidden in a file reaches another player, and a picture that has been checked passes again unchanged.
"""

import base64
import binascii
import re
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256

from bellyful.engine.errors import PackError
from bellyful.packs import limits
from bellyful.packs.art_names import is_picture_file, picture_name
from bellyful.packs.pictures import rasters, svg
from bellyful.packs.pictures.picture import Picture

_LONGEST_NAME = 200
# None of these can be in a file's name on Windows.
_UNFIT = re.compile(r'[\x00-\x1f\x7f<>:"|?*\ud800-\udfff]|(?:^|/)(?:con|prn|aux|nul|com\d|lpt\d)[./]')
_DATA = re.compile(r"data:[\w/+.-]{0,40};base64,")
_OTHER_KINDS = re.compile(rb"GIF8|RIFF|BM|II\*|MM\0\*|%PDF|8BPS|\x1f\x8b|....ftyp", re.DOTALL)


def checked(name: str, content: bytes) -> tuple[str, str]:
    """A file's name as a cell has it, and its content as a pack has it. A PackError names the picture."""
    name = checked_name(name)
    return name, _read(name, content).address()


def checked_name(given: str) -> str:
    name = picture_name(given)
    shown = repr(name[:_LONGEST_NAME])
    if not is_picture_file(name):
        raise PackError(f"The picture {shown} must be a PNG, JPEG or SVG, with a name that ends so.")
    if any(not part.strip(".") for part in name.split("/")) or re.match("[a-z]+:", name):
        raise PackError(
            f"The picture {shown} is outside the pack's folder. Put it in there, and name it as 'cat.png' "
            "or 'art/cat.png'."
        )
    if len(name) > _LONGEST_NAME or _UNFIT.search(name):
        raise PackError(f"The picture {shown} has a name that not every computer can give a file. Rename it.")
    return name


def all_checked(given: object) -> dict[str, str]:
    """The `pictures` of a pack's plain data, in the order of their names."""
    album = Album()
    for name, address in listed(given).items():
        album.add(name, content_of(name, address))
    return album.pictures()


def listed(given: object) -> Mapping[str, str]:
    if isinstance(given, Mapping) and all(isinstance(each, str) for pair in given.items() for each in pair):
        return given
    raise PackError("pictures must give each picture's name, and its content as a data: URI.")


def as_files(pictures: Mapping[str, str]) -> dict[str, bytes]:
    return {name: content_of(name, address) for name, address in pictures.items()}


def content_of(name: str, address: str) -> bytes:
    try:
        if start := _DATA.match(address):
            return base64.b64decode(address[start.end() :], validate=True)
    except (binascii.Error, ValueError):
        pass
    raise PackError(f"The picture {name[:_LONGEST_NAME]!r} must be a data: URI in base64.")


class Overfull(PackError):
    """There is no use in trying another picture."""


class Album:
    """Pictures that are within the limits all together."""

    def __init__(self) -> None:
        self._pictures: dict[str, str] = {}
        self._given = self._bytes = self._pixels = self._work = 0

    def add(self, name: str, content: bytes) -> None:
        name = checked_name(name)
        if name in self._pictures:
            raise PackError(f"Two pictures are named {name!r}, but for letter case or spaces. Rename one.")
        picture = _read(name, content)
        self._given += len(content)
        self._bytes += len(picture.content)
        self._pixels += picture.pixels
        self._work += picture.work
        for count, most, limit in (
            (len(self._pictures) + 1, limits.PICTURES, f"{limits.PICTURES} pictures"),
            (self._bytes, limits.ALL_PICTURES_BYTES, limits.megabytes(limits.ALL_PICTURES_BYTES)),
            (self._given, limits.UNSTRIPPED_BYTES, f"{limits.megabytes(limits.UNSTRIPPED_BYTES)} as saved"),
            (self._pixels, limits.ALL_PICTURES_PIXELS, f"{limits.ALL_PICTURES_PIXELS:,} pixels"),
            (self._work, limits.ALL_SVG_WORK, f"{limits.ALL_SVG_WORK:,} SVG elements"),
        ):
            if count > most:
                raise Overfull(
                    f"With {name!r}, the pack's pictures are over the limit of {limit} in all. "
                    "About 750 pixels a side is enough to print one on a card."
                )
        self._pictures[name] = picture.address()

    def pictures(self) -> dict[str, str]:
        return dict(sorted(self._pictures.items()))


def _read(name: str, content: bytes) -> Picture:
    """A pack is validated several times over, so what has passed is remembered by its digest."""
    try:
        _require_small(content)
        if known := _passed(sha256(content).digest()):
            return known[0]._replace(content=content)
        picture, work = _cleaned(content)
    except PackError as error:
        raise PackError(f"The picture {name!r} cannot be used. {error}") from None
    _passed(sha256(picture.content).digest())[:] = [picture._replace(content=b"")]
    return picture._replace(work=work)


@lru_cache(maxsize=4 * limits.PICTURES)
def _passed(digest: bytes) -> list[Picture]:
    return []


def _require_small(content: bytes) -> None:
    if len(content) > limits.PICTURE_BYTES:
        raise PackError(f"It is over the limit of {limits.megabytes(limits.PICTURE_BYTES)}. Save it smaller.")


def _cleaned(content: bytes) -> tuple[Picture, int]:
    """With the work that it took. Its content says what kind it is, since a JPEG is often named as a .png."""
    if not content:
        raise PackError("The file is empty.")
    if picture := rasters.cleaned(content):
        _require_small(picture.content)
        return picture, 0
    if _OTHER_KINDS.match(content) or b"<" not in content[:1000]:
        raise PackError("It is not a PNG, JPEG or SVG, whatever its name says. Save it as one of those.")
    picture = svg.cleaned(content)
    # As it is written, it may be nearer a limit than it was. It must pass wherever the pack goes next.
    _require_small(picture.content)
    again = picture if picture.content == content else svg.cleaned(picture.content)
    return again, max(picture.work, again.work)
