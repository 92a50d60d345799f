"""A study's results in plain sentences. Each says no more, and no less, than the figures under it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bellyful.lab.statistics import Estimate
from bellyful.lab.verdicts import differs


@dataclass(frozen=True)
class Finding:
    section: str
    headline: str
    detail: str
    points: tuple[str, ...] = ()


def by_luck(estimates: Sequence[Estimate]) -> str:
    """To follow a finding of nothing, which an interval that leaves out 0 would seem to deny."""
    missed = sum(differs(each, 0) for each in estimates)
    if not missed:
        return ""
    which = "One interval leaves" if missed == 1 else f"{missed} intervals leave"
    return f" {which} out 0, but not by enough to rule out luck among so many. More games would tell."
