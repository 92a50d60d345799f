"""Running one long job in a process of its own, which takes only the time that nothing else wants."""

import asyncio
import contextlib
import json
import logging
import os
import pickle
import signal
import subprocess
import sys
from asyncio.subprocess import PIPE
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bellyful.language.messages import tr
from bellyful.long_jobs.orders import Bounds, Order, Told
from bellyful.long_jobs.shapes import JobDone, JobFailed, Progress
from bellyful.packs.limits import MEGABYTE
from bellyful.service.errors import Refusal, refused
from bellyful.service.settings import Settings

logger = logging.getLogger(__name__)

# -P keeps the folder that the server was started in off the path.
COMMAND = (sys.executable, "-P", "-m", "bellyful.long_jobs")
LONGEST_LINE = 4 * MEGABYTE
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"), "1")


def packed(order: Order, settings: Settings) -> bytes:
    return pickle.dumps((order, _bounds(settings)))


async def run(
    order: bytes, folder: Path, settings: Settings, progress: Callable[[Progress], None]
) -> JobDone | JobFailed:
    """Its file is left in the folder. However this ends, the process has ended."""
    bounds, told = _bounds(settings), Told()
    process = await asyncio.create_subprocess_exec(
        *COMMAND,
        str(folder),
        stdin=PIPE,
        stdout=PIPE,
        limit=LONGEST_LINE,
        env=os.environ | _ONE_THREAD | {"TMPDIR": str(folder)},
        **_flags(),
    )
    assert process.stdin and process.stdout
    overdue = False
    try:
        if settings.jobs_give_way:
            _give_way(process.pid)
        async with asyncio.timeout(bounds.last_second):
            with contextlib.suppress(OSError, RuntimeError):  # it has died already
                process.stdin.write(order)
            while (line := await process.stdout.readline()).endswith(b"\n"):
                told.update(json.loads(line))
                if "progress" in told:
                    progress(told.pop("progress"))
            await process.wait()
    except TimeoutError:
        overdue = True
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.stdin.close()
        await process.stdout.read()
        await process.wait()

    if "result" in told and "file" in told:
        return {"status": "done", "result": told["result"], "file": told["file"], "no_file": None}
    if not overdue and "trouble" not in told:
        logger.warning("A long job's process ended with code %s.", process.returncode)
    why = _why(told, bounds, overdue)
    if "result" in told:
        return {"status": "done", "result": told["result"], "file": None, "no_file": why}
    return {"status": "failed", "error": why}


def _bounds(settings: Settings) -> Bounds:
    limits = settings.limits
    last_second = limits.long_job_seconds + limits.long_job_closing_seconds
    return Bounds(limits.long_job_seconds, last_second, limits.long_job_memory, limits.long_job_file_bytes)


def _why(told: Told, bounds: Bounds, overdue: bool) -> str:
    memory = bounds.memory_bytes // MEGABYTE
    match told.get("trouble"):
        case "refused":
            return refused(Refusal(told["detail"]))["error"]
        case "not_installed":
            return tr(
                "This server lacks {library}, which measuring or printing needs. A first start installs it in the "
                "background: once the server's terminal says that it is built, start the server again.",
                library=told["detail"],
            )
        case "out_of_memory":
            return tr("It needed more than the {most} MB of memory that this server allows.", most=memory)
        case "too_big":
            most = bounds.file_bytes // MEGABYTE
            return tr("The file would be larger than the {most} MB that this server allows.", most=most)
    if overdue:
        return tr("It took longer than this server allows. The server may be busy, so try again later.")
    return tr("It stopped on a fault, or for lack of memory. The server's log may say why.")


def _flags() -> dict[str, Any]:
    """Not a new session, as workers have: Linux may share time equally among sessions, whatever their priority."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.IDLE_PRIORITY_CLASS}
    return {}


def _give_way(pid: int) -> None:
    """From here, so that it holds while Python starts too."""
    with contextlib.suppress(OSError):
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, pid, 19)
        if sys.platform == "linux":
            os.sched_setscheduler(pid, os.SCHED_IDLE, os.sched_param(0))
