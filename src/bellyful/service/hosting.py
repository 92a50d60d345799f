"""What a host supplies: a store, a clock and a thinker, and peers if other services share the store."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Any, Literal, NamedTuple, Protocol

from bellyful.language.catalogues import speaking
from bellyful.service.blobs import Json

LARGE_PACK_BYTES = 128 * 1024  # as it is stored. The games' own take a few kilobytes


class Stored(NamedTuple):
    data: bytes
    version: int


class Store(Protocol):
    """Where tables and classes are kept. They share one set of codes.

    Each call is one transaction, which outlives this process once it has returned. One that fails changes
    nothing, and raises Unavailable. A write that names a version raises Stale unless that is the one stored,
    and one that may or may not have been stored raises Unsure. What is read may be damaged.
    """

    async def is_current(self, code: str, version: int) -> bool:
        """Asked at each request, and with no peers at each tick. A store with one writer may always say yes."""

    async def delete(self, code: str) -> None:
        """Erase a table, or a class with all of its tables, and any pack that no other table uses."""

    # Tables

    async def table(self, code: str) -> Stored | None: ...

    async def add_table(self, code: str, data: bytes, owner: str | None, pack: Json) -> None:
        """`owner` is its class. The pack is kept as by `keep_pack`."""

    async def save_table(self, code: str, data: bytes, version: int) -> int:
        """Gives the new version."""

    async def count_tables(self) -> int: ...

    async def tables_of(self, owner: str) -> list[str]:
        """Oldest first."""

    async def tables_untouched_since(self, time_of_day: float, most: int) -> list[str]:
        """Longest first. A class's tables count as touched whenever it, or any of them, is."""

    async def record(self, code: str) -> bytes | None: ...

    async def save_record(self, code: str, record: bytes, version: int) -> None:
        """The version is its table's, and stays as it is."""

    async def pack(self, digest: str) -> Json | None:
        """None if there is no sound copy."""

    async def large_packs_bytes(self) -> int:
        """Of all those that are over LARGE_PACK_BYTES."""

    async def large_tables_untouched_since(self, time_of_day: float, most: int) -> list[str]:
        """Like `tables_untouched_since`, for the tables of such packs."""

    async def keep_pack(self, pack: Json) -> None:
        """Under its `blobs.digest`, in place of any damaged copy."""

    # Classes

    async def roll(self, code: str) -> Stored | None: ...

    async def save_roll(self, code: str, data: bytes, version: int | None) -> int:
        """Gives the new version. With None, the class is a new one."""

    async def count_classes(self) -> int: ...

    async def classes_untouched_since(self, time_of_day: float, most: int) -> list[str]:
        """Longest first. A class counts as touched whenever any of its tables is."""

    async def new_teacher(self, code: str) -> str | None:
        """The hash of a new teacher's token, if whoever runs the host has left one for the class."""

    async def forget_new_teacher(self, code: str) -> None: ...


class Notes(NamedTuple):
    """Of the services that have a table or class in memory."""

    first: bool  # whether this one has had it longest
    others: dict[int, bytes]  # each one's note, longest first. It is empty until they post one


class Listener(Protocol):
    def changed(self) -> None:
        """Another service has announced a write, or such news may have been missed."""

    def read(self, notes: Notes) -> None:
        """On entering, and whenever another service comes, posts, leaves or dies."""


class Peers(Protocol):
    """The other services on a store. Nothing that is stored depends on them: versions keep that right.

    What is not awaited is sent soon after, or once this service is in touch again.
    """

    @property
    def in_touch(self) -> bool:
        """Whether the store has answered lately, and the others count this service as alive."""

    def time_of_day(self) -> float:
        """The same for all of them, whatever their own clocks say."""

    async def enter(self, code: str, listener: Listener) -> None:
        """In place of any other listener. Once it returns the notes have been read. It may be Unavailable."""

    def leave(self, code: str, listener: Listener) -> None:
        """Nothing happens unless that is its listener."""

    def post(self, code: str, note: bytes) -> None:
        """In place of this service's last, if it has entered."""

    def announce(self, code: str) -> None:
        """To the others who have entered, that it has been written or deleted."""

    async def is_entered(self, code: str) -> bool:
        """By any service."""

    def lock(self, code: str) -> AbstractAsyncContextManager[None]:
        """Services have it in turn. It lapses if it is held for seconds. It may be Unavailable."""


class Clock(Protocol):
    """Every time is in seconds."""

    def steady(self) -> float:
        """Nobody can set it, and it runs on from one process to the next."""

    def time_of_day(self) -> float: ...

    def worked(self) -> float:
        """Of the processor's time."""

    async def sleep(self, seconds: float) -> None: ...


class SystemClock:
    def steady(self) -> float:
        return time.monotonic()

    def time_of_day(self) -> float:
        return time.time()

    def worked(self) -> float:
        return time.process_time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


Purpose = Literal[
    "hard_bot",  # one that has a time limit of its own
    "other_bot",
    "hint",
    "coach",  # a little of the review after a game
    "opening",  # reading a pack or a record that a table waits for
    "report",  # on a class or a pack
    "draft",  # checking one as it is typed
    "replay",  # of a whole record, which may be of the greatest size
]


class Job(NamedTuple):
    """A call that is too slow for the service's own loop. It can be pickled."""

    purpose: Purpose
    party: str  # whom its time counts against, such as a table
    language: str
    function: Callable[..., Any]
    arguments: tuple[object, ...]

    def do(self) -> Any:
        with speaking(self.language):
            return self.function(*self.arguments)


class JobFailed(Exception):
    """The job crashed, took too long, or took its process with it."""


class Thinker(Protocol):
    """Does jobs, wherever it can. No purpose should have to queue behind another."""

    async def run(self, job: Job) -> Any:
        """What `job.do()` gives, or its BellyfulError. Any other fault is JobFailed. Cancelling ends the job."""

    def is_busy(self, purpose: Purpose) -> bool:
        """Whether so many such jobs are waiting that another should be refused."""
