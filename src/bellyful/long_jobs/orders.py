"""What a server and a job's process tell each other. An order goes in as a pickle, and lines of JSON come out."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from bellyful.long_jobs.shapes import Progress, SavedFile
from bellyful.service.blobs import Json

FILE = "result"  # in the job's folder


@dataclass(frozen=True)
class Draft:
    game: str
    pack: Json
    players: int
    variants: tuple[str, ...]


@dataclass(frozen=True)
class Measuring:
    draft: Draft
    compare: bool
    question: str | None
    effort: str
    most_games: int


@dataclass(frozen=True)
class Printing:
    draft: Draft
    kind: str
    only_changed: bool
    paper: str
    low_ink: bool
    backs: bool
    rules: bool
    bleed: float
    image_url: str
    language: str


Order = Measuring | Printing


@dataclass(frozen=True)
class Bounds:
    seconds: float  # after which a job that can stop short does so
    last_second: float
    memory_bytes: int
    file_bytes: int


Trouble = Literal["refused", "not_installed", "out_of_memory", "too_big"]


class Told(TypedDict, total=False):
    """A line from the process. A `result` stands even if no `file` follows it."""

    progress: Progress
    result: object
    file: SavedFile | None
    trouble: Trouble
    detail: str
