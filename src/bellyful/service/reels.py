"""The frames that tables keep of their latest events. All tables' share one budget."""

from collections import OrderedDict, deque
from collections.abc import Iterable, Iterator
from itertools import islice

from bellyful.engine.play.frames import Frame

FRAMES_KEPT = 60  # at a table
BESIDES_CARDS = 50  # a frame's zones and counters take about as much memory as so many cards


class Shelf:
    """When it is full the oldest frames go, at whichever table. Whoever is following has had those long ago."""

    def __init__(self, room: float) -> None:
        self.room = room  # that is left, in cards
        self._frames: OrderedDict[Frame, deque[Frame]] = OrderedDict()
        self.abandoned: list[deque[Frame]] = []  # by reels that have been freed

    def put(self, frame: Frame, among: deque[Frame]) -> None:
        while self.abandoned:
            for each in self.abandoned.pop():
                self.take_off(each)
        among.append(frame)
        self._frames[frame] = among
        self.room -= _size(frame)
        while self.room < 0:
            self.take_off(next(iter(self._frames.values())).popleft())

    def take_off(self, frame: Frame) -> None:
        del self._frames[frame]
        self.room += _size(frame)


class Reel:
    """One table's frames, oldest first. They are of its last events, with no gap."""

    def __init__(self, shelf: Shelf | None = None) -> None:
        self._shelf = shelf or Shelf(float("inf"))
        self._frames: deque[Frame] = deque()

    def __del__(self) -> None:
        # The collector may call this in the middle of a `put`, so it only leaves word.
        self._shelf.abandoned.append(self._frames)

    def __iter__(self) -> Iterator[Frame]:
        return iter(self._frames)

    def since(self, index: int) -> list[Frame]:
        if not self._frames:
            return []
        wanted = max(0, self._frames[-1].index + 1 - index)
        return list(islice(reversed(self._frames), wanted))[::-1]

    def extend(self, frames: Iterable[Frame]) -> None:
        for frame in frames:
            if len(self._frames) == FRAMES_KEPT:
                self._shelf.take_off(self._frames.popleft())
            self._shelf.put(frame, self._frames)

    def cut_to(self, events: int) -> None:
        """Drop the frames of any later events."""
        while self._frames and self._frames[-1].index >= events:
            self._shelf.take_off(self._frames.pop())


def _size(frame: Frame) -> int:
    return len(frame.game.box.cards) + BESIDES_CARDS
