"""What a job has to hand in its process: its time, its file, and a line to the server."""

import time
from collections.abc import Callable
from pathlib import Path

from bellyful.long_jobs.orders import FILE, Bounds, Told

PROGRESS_SECONDS = 0.25


class FileTooBig(Exception):
    pass


class Desk:
    def __init__(self, folder: Path, bounds: Bounds, tell: Callable[[Told], None]) -> None:
        self.tell = tell
        self._file = folder / FILE
        self.most_bytes = bounds.file_bytes
        self._due = time.monotonic() + bounds.seconds
        self._quiet_until = 0.0

    def is_out_of_time(self) -> bool:
        return time.monotonic() >= self._due

    def progress(self, done: int, total: int) -> None:
        if (now := time.monotonic()) >= self._quiet_until or done == total:
            self._quiet_until = now + PROGRESS_SECONDS
            self.tell({"progress": {"done": done, "total": total}})

    def save(self, name: str, content: bytes) -> None:
        if len(content) > self.most_bytes:
            raise FileTooBig
        self._file.write_bytes(content)
        self.tell({"file": {"name": name, "bytes": len(content)}})
