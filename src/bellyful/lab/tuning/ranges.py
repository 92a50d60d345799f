"""What follows the `=` of a cell or an aim: `3..9`, `3..`, `..9`, `5+-2`, `+-2` or `5`."""

import re
from dataclasses import dataclass

_NUMBER = r"-?(?:[0-9]{1,9}(?:\.[0-9]{1,9})?|\.[0-9]{1,9})"
_BETWEEN = re.compile(rf"({_NUMBER})?\.\.({_NUMBER})?")
_ABOUT = re.compile(rf"({_NUMBER})?(?:(?:\+-|±)(?!-)({_NUMBER}))?")


@dataclass(frozen=True)
class Between:
    low: float | None
    high: float | None


@dataclass(frozen=True)
class About:
    centre: float | None
    reach: float | None


def read(text: str) -> Between | About | None:
    """None if it is not a range."""
    text = "".join(text.split())
    for kind, pattern in ((Between, _BETWEEN), (About, _ABOUT)):
        if (found := pattern.fullmatch(text)) and any(found.groups()):
            return kind(*(None if number is None else float(number) for number in found.groups()))
    return None


def typed(name: str) -> str:
    """A name as it is easiest to type in a shell."""
    return "-".join(name.lower().split())
