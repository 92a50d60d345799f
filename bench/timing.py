"""Timing cases beside each other, so that a ratio holds even on a noisy machine."""

import statistics
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

Case = Callable[[], float]
"""Does a little work, such as one game, and says how many decisions or steps that was."""


@dataclass(frozen=True)
class Row:
    name: str
    figure: str
    target: str
    met: bool

    def __str__(self) -> str:
        return f"  {self.name:22}{self.figure:51} target {self.target:14}{'met' if self.met else 'MISSED'}"


def rate(case: Case, seconds: float) -> float:
    count, started = 0.0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        count += case()
    return count / spent


def against(peer: Case, cases: Mapping[str, Case], targets: Mapping[str, float], rounds: int) -> list[Row]:
    """Each case's median ratio to the peer, which is timed just before it in every round."""
    pairs: dict[str, list[tuple[float, float]]] = {name: [] for name in cases}
    for _ in range(rounds):
        for name, case in cases.items():
            pairs[name].append((rate(peer, 0.1), rate(case, 0.1)))
    rows = []
    for name, timed in pairs.items():
        ratio = statistics.median(ours / theirs for theirs, ours in timed)
        theirs, ours = (statistics.median(column) for column in zip(*timed, strict=True))
        figure = f"{ratio:5.2f} times ({ours:,.0f} against {theirs:,.0f} a second)"
        rows.append(Row(name, figure, f"{targets[name]} times", ratio >= targets[name]))
    return rows
