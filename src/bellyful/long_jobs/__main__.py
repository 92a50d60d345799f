"""A job's process. Its argument is a folder of its own, and its order comes on standard input."""

import contextlib
import math
import os
import pickle
import shutil
import signal
import sys
from pathlib import Path

from pydantic_core import to_json

from bellyful import BellyfulError
from bellyful.long_jobs.desk import Desk, FileTooBig
from bellyful.long_jobs.orders import Bounds, Measuring, Order, Told

SERVERS_TURN_SECONDS = 5  # to end a job that is overdue, and say why


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's, which then ends its jobs
    folder, line = Path(sys.argv[1]), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a game that prints must not garble the lines

    def tell(told: Told) -> None:
        try:
            line.write(to_json(told, inf_nan_mode="null") + b"\n")
            line.flush()
        except OSError:  # the server was killed
            shutil.rmtree(folder, ignore_errors=True)
            os._exit(1)

    order, bounds = pickle.load(sys.stdin.buffer)
    _confine(bounds)
    try:
        _do(order, Desk(folder, bounds, tell))
    except BellyfulError as error:
        tell({"trouble": "refused", "detail": str(error)})
    except ModuleNotFoundError as error:
        tell({"trouble": "not_installed", "detail": error.name or ""})
    except MemoryError:
        tell({"trouble": "out_of_memory"})
    except FileTooBig:
        tell({"trouble": "too_big"})


def _do(order: Order, desk: Desk) -> None:
    if isinstance(order, Measuring):
        from bellyful.long_jobs.measuring import measure_draft

        measure_draft(order, desk)
    else:
        from bellyful.long_jobs.printing import print_out

        print_out(order, desk)


def _confine(bounds: Bounds) -> None:
    if sys.platform != "win32":
        import resource

        os.setpgid(0, 0)  # so that the server can end whatever this starts, as printing does to try pictures
        # With no handler this ends even compiled code, should the server not be there to.
        signal.alarm(math.ceil(bounds.last_second) + SERVERS_TURN_SECONDS)
        # Not the address space, of which the charts' JavaScript engine reserves gigabytes.
        for limit, most in ((resource.RLIMIT_DATA, bounds.memory_bytes), (resource.RLIMIT_CORE, 0)):
            with contextlib.suppress(ValueError, OSError):  # a lower limit is in force
                resource.setrlimit(limit, (most, most))
    if sys.platform == "linux":
        with contextlib.suppress(OSError):  # so that a machine which is short of memory ends this first
            Path("/proc/self/oom_score_adj").write_text("1000")


if __name__ == "__main__":
    main()
