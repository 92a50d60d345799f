"""When to look for garbage, which stops the loop for as long as it takes to walk what is in memory."""

import gc
from collections.abc import Callable

FULL_SECONDS = 600
LONGEST_SECONDS = 5 * 3600  # between full collections, on a server that is never quiet
QUIET_SIZE = 10_000  # of the tables in memory: about a dozen games
SPARED_TICKS = 12  # after each collection on a busy server
MOST_MISSED = 100_000  # objects of garbage that those may leave for the next thaw
_THRESHOLDS = (5_000, 10, 100_000)


def take_over() -> None:
    """For a server that has the process to itself.

    A full collection stops a busy server for most of a second and finds little, so it is left to the `Collector`.
    """
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)


class Collector:
    """Python collects by net growth. In steady play there is none, so the young objects would pile up into one pause
    of half a second. Each tick therefore collects them, or on a busy server mostly freezes them, which walks nothing.

    The ticks that collect are a sample of the rest. Once they show that much garbage has been frozen, all collect.
    """

    def __init__(self, now: float) -> None:
        self._may_freeze = gc.get_threshold()[0] == _THRESHOLDS[0]
        self._last_full = now
        self._frozen_since: float | None = None
        self._to_spare = 0
        self._missed = 0

    def tick(self, now: float, size: Callable[[], int]) -> None:
        if self._to_spare:
            self._to_spare -= 1
            if self._frozen_since is None:
                self._frozen_since = now
            return gc.freeze()
        held = size()
        quiet = held < QUIET_SIZE
        overdue = now - min(self._last_full, self._frozen_since or now) > LONGEST_SECONDS
        if self._frozen_since is not None and (overdue or not held):
            self._thaw(now)
        elif overdue or (quiet and now - self._last_full > FULL_SECONDS):
            self._last_full = now
            gc.collect(2)
        else:
            found = gc.collect(1)
            if self._may_freeze and not quiet:
                self._missed += found * SPARED_TICKS
                self._to_spare = SPARED_TICKS if self._missed < MOST_MISSED else 0

    def _thaw(self, now: float) -> None:
        """This walks the modules too, which is why it waits until no game is in memory."""
        gc.unfreeze()
        gc.collect(2)
        gc.freeze()
        self._last_full, self._frozen_since, self._missed = now, None, 0
