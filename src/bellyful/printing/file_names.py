"""File names made from the names of cards."""

import unicodedata
from itertools import chain, count

_MOST_BYTES = 60


def slug(name: str, only_ascii: bool = False) -> str:
    """Its letters and digits, in lower case and with hyphens between words. It may be empty."""
    letters = "".join(_letter(each, only_ascii) for each in unicodedata.normalize("NFKC", name).casefold())
    return "-".join(letters.encode()[:_MOST_BYTES].decode(errors="ignore").split())


def _letter(letter: str, only_ascii: bool) -> str:
    bare = unicodedata.normalize("NFD", letter)[0]
    if bare.isascii():
        return bare if bare.isalnum() else "" if bare == "'" else " "
    return letter if letter.isalnum() and not only_ascii else " "


class FileNames:
    """Distinct even where a disk ignores case. The prefix keeps off Windows' reserved names, such as CON."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def new(self, prefix: str, name: str) -> str:
        stem = f"{prefix}-{slug(name) or 'card'}"
        stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
        stem = next(each for each in stems if each.upper() not in self._taken)
        self._taken.add(stem.upper())
        return f"{stem}.png"
