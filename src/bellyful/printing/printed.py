"""What every kind of output gives."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bellyful.engine.errors import BellyfulError

Progress = Callable[[int, int], None]
"""Is told the steps done, and how many there are. It may raise, to stop the work."""


@dataclass
class Printed:
    most_bytes: int
    files: dict[str, bytes] = field(default_factory=dict)
    """By plain names, with no folders. There are none if nothing needs printing."""
    summary: str = ""
    """What the files hold, in English, for the command line."""
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What else its maker must know, such as which cards to take out."""

    def add(self, name: str, content: bytes) -> None:
        self.files[name] = content
        if sum(map(len, self.files.values())) > self.most_bytes:
            raise BellyfulError(
                f"The files would come to more than {self.most_bytes / 2**20:,.0f} MB. "
                "Print fewer cards, or use smaller pictures."
            )

    def add_lines(self, name: str, lines: list[str]) -> None:
        self.add(name, "".join(f"{line}\n" for line in lines).encode())


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
