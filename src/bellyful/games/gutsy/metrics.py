"""Gutsy's own figures for the balance report."""

from collections.abc import Mapping
from typing import ClassVar

from bellyful.games.gutsy.rules.events import (
    CalledGutsy,
    Infected,
    Quarantined,
    Reshuffled,
    Treated,
    Triggered,
    TurnedUp,
)
from bellyful.games.gutsy.rules.questions import HealthCheck, Opening, Play
from bellyful.games.gutsy.rules.state import State
from bellyful.kit import Happening, Metrics


class GutsyMetrics(Metrics[State]):
    tallies: ClassVar[Mapping[type[Happening], str]] = {
        Triggered: "Actions triggered",
        Infected: "Pathogens caught",
        Treated: "Antibiotics taken",
        TurnedUp: "Events",
        Quarantined: "Quarantines used",
        CalledGutsy: "Calls of “I'm feeling Gutsy!”",
        Reshuffled: "Reshuffles",
    }
    taking = (Opening, Play, HealthCheck)

    def measure(self, table: State) -> dict[str, float]:
        diversity = sum(table.diversity[seat] for seat in range(table.players)) / table.players
        return {**super().measure(table), "Different Microbes in a Gut at the end": diversity}
