"""Long work as a generator, so that its caller can do other things between the steps."""

from collections.abc import Generator
from typing import TypeVar

_Result = TypeVar("_Result")
Work = Generator[None, None, _Result]
"""It yields after each few milliseconds."""


def finish(work: Work[_Result]) -> _Result:
    """Do it all now."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        value: _Result = done.value
        return value
