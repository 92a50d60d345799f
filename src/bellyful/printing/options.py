"""What to print, and how."""

import re
from dataclasses import dataclass
from pathlib import Path

from bellyful.engine.errors import BellyfulError, unknown
from bellyful.printing.pages import PAPERS

HOME, CARDS, PRINT_SHOP, TABLETOP = KINDS = ("home", "cards", "print-shop", "tabletop-simulator")
MOST_BLEED = 10


@dataclass(frozen=True)
class Options:
    """A kind of output ignores what is only for another."""

    paper: str = "a4"
    """At home."""
    low_ink: bool = False
    backs: bool = True
    rules: bool = True
    """At home."""
    system_fonts: bool = True
    """Whether the computer's fonts may supply letters that ours lack."""
    kind: str = HOME
    bleed: float = 3.0
    """Millimetres past each edge, for cards and a print shop."""
    image_url: str = ""
    """The address of the folder from which Tabletop Simulator will fetch the pictures."""
    image_folder: Path | None = None
    """With no address, where they will lie on this computer. With neither, they go by their bare names."""
    most_bytes: int = 500 * 2**20

    def check(self) -> None:
        if self.kind not in KINDS:
            raise BellyfulError(unknown("output", self.kind, KINDS))
        if self.paper not in PAPERS:
            raise BellyfulError(unknown("paper", self.paper, PAPERS))
        if not 0 <= self.bleed <= MOST_BLEED:
            raise BellyfulError(f"The bleed must be from 0 to {MOST_BLEED} mm, not {self.bleed:g}.")
        if self.kind == TABLETOP and not self.backs:
            raise BellyfulError("Tabletop Simulator needs a back for every card, so they cannot be left out.")
        if self.image_url and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", self.image_url):
            raise BellyfulError(
                "The pictures' address must be a folder on the web, such as https://example.org/deck/, "
                f"with no space, ? or #. {self.image_url!r} is not."
            )
