"""What each key that a game is measured by means, and how its figures are written."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Any

from bellyful.lab.english import ORDINALS
from bellyful.lab.statistics import FEWEST_GAMES, Estimate
from bellyful.lab.tally import Key

_NO_INTERVAL = "no interval yet"

# A change to anything but a chance to win matters from a twentieth: of the games, or of the number.
OTHER_MARGIN = 0.05
LEAST_NUMBER_MARGIN = 0.1


class Unit(Enum):
    SHARE = "a share of the games"
    EFFECT = "a change in a share"
    NUMBER = "a number in each game"

    def write(self, value: float) -> str:
        """A bare figure, with no unit but %."""
        if self is Unit.SHARE:
            return f"{value:.1%}"
        if self is Unit.EFFECT:
            return signed(100 * value, 1)
        return f"{value:,.{_places(value)}f}"

    def figure(self, estimate: Estimate) -> str:
        return self.write(estimate.value) + (" points" if self is Unit.EFFECT else "")

    def interval(self, estimate: Estimate) -> str:
        if _is_accidental(estimate):
            return _NO_INTERVAL
        return f"{self.write(estimate.low)} to {self.write(estimate.high)}"

    def in_full(self, estimate: Estimate) -> str:
        return f"{self.figure(estimate)} ({self.interval(estimate)})"

    def change(self, estimate: Estimate) -> str:
        return "{} ({})".format(*self.change_and_interval(estimate))

    def change_and_interval(self, estimate: Estimate) -> tuple[str, str]:
        """A difference between two figures of this unit."""
        if self is not Unit.NUMBER:
            return Unit.EFFECT.figure(estimate), Unit.EFFECT.interval(estimate)
        places = _places(max(abs(estimate.low), abs(estimate.high)))
        value, low, high = (signed(each, places) for each in (estimate.value, estimate.low, estimate.high))
        return value, _NO_INTERVAL if _is_accidental(estimate) else f"{low} to {high}"


def _is_accidental(estimate: Estimate) -> bool:
    """A few games that happen to agree have no spread, which would pass for certainty."""
    return estimate.n < FEWEST_GAMES and estimate.low == estimate.high


def _places(value: float) -> int:
    return 1 if abs(value) >= 10 else 2


def counted_games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


def points(share: float) -> str:
    return f"{100 * share:g} point{'' if round(100 * share, 6) == 1 else 's'}"


def signed(value: float, places: int) -> str:
    return f"{value:+z,.{places}f}".replace("-", "\N{MINUS SIGN}")


@dataclass(frozen=True)
class Measure:
    unit: Unit
    title: Callable[..., str]
    """Given the rest of the key."""
    zero_if_absent: bool = False
    """Otherwise a game without the key is left out of its sample."""
    compared: bool = True


def _rung(bots: tuple[str, str]) -> str:
    return f"Wins by one {bots[1]} bot among {bots[0]} bots"


# The order is the order of the report.
MEASURES: dict[Any, Measure] = {
    "place": Measure(Unit.SHARE, lambda place: f"Wins by whoever goes {ORDINALS[place]}"),
    "character": Measure(Unit.SHARE, lambda name: f"Wins by {name}"),
    "starts": Measure(Unit.SHARE, lambda name: f"Games that {name} starts", compared=False),
    "turns": Measure(Unit.NUMBER, lambda: "Turns in a game"),
    "decisions": Measure(Unit.NUMBER, lambda: "Decisions in a game"),
    "ending": Measure(Unit.SHARE, lambda reason: f"Ended: {reason}", zero_if_absent=True),
    "truncated": Measure(Unit.SHARE, lambda: "Truncated games"),
    "shared": Measure(Unit.SHARE, lambda: "Shared wins"),
    "rung": Measure(Unit.SHARE, _rung),
    "bot": Measure(Unit.SHARE, lambda bot: f"Wins by each {bot} bot at the mixed table"),
    "comeback": Measure(Unit.SHARE, lambda: "Wins from behind at halfway"),
    "lead changes": Measure(Unit.NUMBER, lambda: "Changes of leader in a game"),
    "shared lead": Measure(Unit.SHARE, lambda: "Games with no one leader at halfway", compared=False),
    "leader wins": Measure(Unit.SHARE, lambda stage: f"Wins by the leader {stage}0% in", compared=False),
    "drawn": Measure(Unit.EFFECT, lambda card: f"Effect of drawing {card}"),
    "chosen": Measure(Unit.EFFECT, lambda card: f"Effect of choosing {card}"),
    "metric": Measure(Unit.NUMBER, lambda title: str(title)),
    "uses": Measure(Unit.NUMBER, lambda card: f"Uses of {card} in a game", zero_if_absent=True),
    "taken": Measure(Unit.SHARE, lambda card: f"How often {card} is chosen when on offer"),
}


def title(key: Key) -> str:
    return MEASURES[key[0]].title(*key[1:])


def unit(key: Key) -> Unit:
    return MEASURES[key[0]].unit


def margin_of(key: Key, value: float, for_wins: float) -> float:
    """The least change that matters to a figure of this value."""
    if key[0] in ("place", "character", "drawn", "chosen"):
        return for_wins
    return max(LEAST_NUMBER_MARGIN, OTHER_MARGIN * abs(value)) if unit(key) is Unit.NUMBER else OTHER_MARGIN
