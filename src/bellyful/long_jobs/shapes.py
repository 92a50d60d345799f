"""What the page hears of a long job."""

from typing import Literal, TypedDict


class JobsOffered(TypedDict):
    on: bool


class Progress(TypedDict):
    done: int
    total: int  # 0 if it is not known


class SavedFile(TypedDict):
    name: str
    bytes: int


class JobWaiting(TypedDict):
    status: Literal["waiting"]
    place: int  # 1 is next


class JobRunning(TypedDict):
    status: Literal["running"]
    progress: Progress


class JobDone(TypedDict):
    """The file's bytes follow this line."""

    status: Literal["done"]
    result: object  # a `Measured` or a `PrintedDraft`, which a server passes on unread
    file: SavedFile | None
    no_file: str | None  # why there is none, unless none was needed


class JobFailed(TypedDict):
    status: Literal["failed"]
    error: str


class JobCancelled(TypedDict):
    status: Literal["cancelled"]


JobNews = JobWaiting | JobRunning | JobDone | JobFailed | JobCancelled
