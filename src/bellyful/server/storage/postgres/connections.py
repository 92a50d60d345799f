"""Connections to the database, and what a request is told when they fail.

The driver's own pool will not do: it waits for a silent database to confirm that a query was cancelled.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar

import asyncpg
from asyncpg import Connection

from bellyful.language.messages import tr
from bellyful.server.errors import CannotServe
from bellyful.server.storage.location import Address
from bellyful.service.errors import Unavailable, Unsure

logger = logging.getLogger(__name__)
T = TypeVar("T")

MOST_CONNECTIONS = 8
PATIENCE_SECONDS = 3.0  # for a free connection, for a new one, and for an answer
RETRY_SECONDS = 0.2
FAULTS = (
    OSError,  # of which a timeout is one
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)
_WAIT_FOR_THE_DISK = (
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
)


async def connect(address: Address, patient: bool = False) -> Connection:
    """Unless it is patient, the database gives up on a statement before we do, so that its fate is known."""
    limit = "0" if patient else str(round(PATIENCE_SECONDS * 800))
    settings = {
        "search_path": "bellyful",
        "default_transaction_isolation": "read committed",
        "jit": "off",  # which a large table would set off, for a query that reads few of its rows
        "statement_timeout": limit,
        "idle_in_transaction_session_timeout": limit,  # or a server that fell silent would keep its locks
    }
    async with asyncio.timeout(PATIENCE_SECONDS):
        db = await asyncpg.connect(address.dsn, password=address.password, server_settings=settings)
        try:
            await db.execute(_WAIT_FOR_THE_DISK)
        except BaseException:
            db.terminate()
            raise
    return db


def visit(address: Address, work: Callable[[Connection], Awaitable[T]]) -> T:
    """Do one piece of work, however long, from outside a server's loop."""

    async def connected() -> T:
        db = await connect(address, patient=True)
        try:
            return await work(db)
        finally:
            db.terminate()

    try:
        if not _in_a_loop():
            return asyncio.run(connected())
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, connected()).result()
    except (*FAULTS, ValueError, OverflowError) as error:  # the last two are for a bad option or port
        raise CannotServe(f"Cannot use the database {address}: {why(error)}.") from None


def _in_a_loop() -> bool:
    try:
        return asyncio.get_running_loop().is_running()
    except RuntimeError:
        return False


def why(error: BaseException) -> str:
    """Without the detail that follows, which may quote a row."""
    return str(error).partition("\n")[0].rstrip(".") or f"no answer in {PATIENCE_SECONDS:g} seconds"


class Connections:
    """Once one fails, requests are refused at once until a new one can be made."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self._idle: list[Connection] = []
        self._places = asyncio.Semaphore(MOST_CONNECTIONS)
        self._calling: asyncio.Task[None] | None = None

    @property
    def away(self) -> bool:
        return self._calling is not None

    async def open(self) -> Connection:
        """One for the caller to keep. It raises any of FAULTS."""
        return await connect(self.address)

    @asynccontextmanager
    async def lent(self, writes: bool = False) -> AsyncIterator[Connection]:
        """A fault is Unavailable, or Unsure if a write may have been committed."""
        await self._take_place()
        db, sound = None, False
        try:
            if self.away:
                raise unavailable()
            db = self._spare() or await self.open()
            async with asyncio.timeout(PATIENCE_SECONDS):
                yield db
            sound = True
        except FAULTS as error:
            if db is not None and _was_refused(error):
                logger.error("The database %s failed: %s", self.address, why(error))
                raise unavailable() from None
            self._lose(error)
            raise (Unsure() if writes and db is not None else unavailable()) from None
        finally:
            self._places.release()
            if db is not None and sound:
                self._idle.append(db)
            elif db is not None:
                db.terminate()  # which also rolls back what it had begun

    async def close(self) -> None:
        if self._calling is not None:
            self._calling.cancel()
            await asyncio.wait([self._calling])
            self._calling = None
        self._drop_idle()

    async def _take_place(self) -> None:
        if self.away:
            raise unavailable()
        if not self._places.locked():  # which saves setting a timer
            await self._places.acquire()
            return
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._places.acquire()
        except TimeoutError:
            raise unavailable() from None

    def _spare(self) -> Connection | None:
        while self._idle:
            if not (db := self._idle.pop()).is_closed():
                return db
        return None

    def _drop_idle(self) -> None:
        while self._idle:
            self._idle.pop().terminate()

    def _lose(self, error: BaseException) -> None:
        self._drop_idle()
        if self._calling is None:
            logger.error("The database %s is away: %s", self.address, why(error))
            self._calling = asyncio.create_task(self._keep_calling())

    async def _keep_calling(self) -> None:
        while self._calling is not None:
            try:
                self._idle.append(await self.open())
                self._calling = None
            except FAULTS:
                await asyncio.sleep(RETRY_SECONDS)
        logger.warning("The database %s is back.", self.address)


def _was_refused(error: BaseException) -> bool:
    """Whether the database itself turned the statement down. Its last words may come after a commit."""
    if isinstance(error, asyncpg.ReadOnlySQLTransactionError):  # another host may have taken over
        return False
    return getattr(error, "severity_en", None) == "ERROR"


def unavailable() -> Unavailable:
    return Unavailable(tr("The server cannot use its database just now. Try again in a moment."))
