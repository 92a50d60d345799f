"""When to look for garbage, which stops the loop for as long as it takes to walk what is in memory."""

import gc
from collections.abc import Callable

FULL_SECONDS = 600
LONGEST_SECONDS = 5 * 3600  # between full collections, on a server that is never quiet
QUIET_SIZE = 10_000  # of the tables in memory: about a dozen games
SPARED_TICKS = 12  # after each collection on a busy server
MOST_MISSED = 100_000  # objects of garbage that those may leave for the next full collection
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
        self._has_frozen = False
        self._to_spare = 0
        self._missed = 0

    def tick(self, now: float, size: Callable[[], int]) -> None:
        if self._to_spare:
            self._to_spare -= 1
            self._has_frozen = True
            return gc.freeze()
        waited, quiet = now - self._last_full, size() < QUIET_SIZE
        if waited > (FULL_SECONDS if quiet else LONGEST_SECONDS):
            self._last_full = now
            return self._collect_all()
        found = gc.collect(1)
        if self._may_freeze and not quiet:
            self._missed += found * SPARED_TICKS
            self._to_spare = SPARED_TICKS if self._missed < MOST_MISSED else 0

    def _collect_all(self) -> None:
        if self._has_frozen:
            gc.unfreeze()
        gc.collect(2)
        if self._has_frozen:
            gc.freeze()  # or each later one would walk the modules too
        self._has_frozen, self._missed = False, 0
