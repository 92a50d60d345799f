"""What the page hears of a long job."""

from typing import Literal, TypedDict


class JobsOffered(TypedDict):
    on: bool
    most_games: int


class Progress(TypedDict):
    done: int
    total: int  # 0 if it is not known


class SavedFile(TypedDict):
    name: str
    bytes: int


class Measured(TypedDict):
    games: int
    out_of_time: bool


class PrintedDraft(TypedDict):
    pages: int
    warnings: list[str]


class JobWaiting(TypedDict):
    status: Literal["waiting"]
    place: int  # 1 is next


class JobRunning(TypedDict):
    status: Literal["running"]
    progress: Progress


class JobDone(TypedDict):
    """The file's bytes follow this line."""

    status: Literal["done"]
    result: Measured | PrintedDraft
    file: SavedFile | None
    no_file: str | None  # why there is none


class JobFailed(TypedDict):
    status: Literal["failed"]
    error: str


class JobCancelled(TypedDict):
    status: Literal["cancelled"]


JobNews = JobWaiting | JobRunning | JobDone | JobFailed | JobCancelled
