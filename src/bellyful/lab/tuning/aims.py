"""What a designer wants of a pack: figures that must each lie in a band."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum

from bellyful.engine.errors import BellyfulError, unknown
from bellyful.engine.play.game import Game
from bellyful.engine.play.policy import RandomPolicy
from bellyful.engine.table.chance import seeded
from bellyful.lab import statistics, verdicts
from bellyful.lab.characters import cast_of
from bellyful.lab.english import ORDINALS
from bellyful.lab.measures import Unit
from bellyful.lab.statistics import Estimate
from bellyful.lab.tally import Key, Sample
from bellyful.lab.tuning import ranges
from bellyful.lab.watching import Opening
from bellyful.packs.layout import key

SEATS, CHARACTERS, TURNS, TRUNCATED, TIED = "seats", "characters", "turns", "truncated", "tied"
USUAL = {SEATS: 2.0, CHARACTERS: 5.0, TRUNCATED: 1.0, TIED: 25.0}
"""In points either side of a fair share, and in percent of games at most."""
ABOUT = 0.1
"""A target with no reach is met within this share of itself."""


class Verdict(Enum):
    MET = "met"
    NOT_SETTLED = "not settled"
    MISSED = "missed"

    @classmethod
    def worst(cls, some: Iterable["Verdict"]) -> "Verdict":
        return max(some, key=list(cls).index)


@dataclass(frozen=True)
class Band:
    low: float | None
    high: float | None

    @property
    def scale(self) -> float:
        """What counts as one step of missing it, so that unlike figures can be weighed together."""
        if self.low is not None and self.high is not None:
            return (self.high - self.low) / 2
        return 2 * ABOUT * abs(self.low or self.high or 0) or 1.0

    def outside(self, value: float) -> float:
        """How far. It is negative inside, by the distance to the nearer edge."""
        gaps = [self.low - value] if self.low is not None else []
        return max(gaps + ([value - self.high] if self.high is not None else []))

    def closed(self, values: Iterable[float]) -> tuple[float, float]:
        """Its ends, with an open one put beyond all these values."""
        ends = [end for end in (self.low, self.high, *values) if end is not None]
        low = min(ends) - self.scale if self.low is None else self.low
        return low, max(ends) + self.scale if self.high is None else self.high

    def verdict(self, estimate: Estimate) -> Verdict:
        low, high = self.closed([estimate.low, estimate.high])
        judged = verdicts.judge(estimate, (low + high) / 2, (high - low) / 2)
        return {False: Verdict.MET, True: Verdict.MISSED, None: Verdict.NOT_SETTLED}[judged.matters]


@dataclass(frozen=True)
class Aim:
    name: str
    text: str
    """As `--aim` takes it."""
    title: str
    figures: Mapping[Key, str]
    """Each with its label."""
    unit: Unit
    band: Band
    players: int = 0
    """If its figures are wins that should be shared evenly among so many."""

    @property
    def is_guard(self) -> bool:
        """Whether it only keeps a broken game from passing as a balanced one."""
        return self.name in (TRUNCATED, TIED)

    @property
    def wanted(self) -> str:
        low, high = (None if end is None else self._write(end) for end in (self.band.low, self.band.high))
        return f"{low} to {high}" if low and high else f"at least {low}" if low else f"at most {high}"

    def _write(self, value: float) -> str:
        if self.unit is Unit.SHARE:
            return f"{100 * max(0, min(1, value)):.3g}%"
        return f"{value:,.6g}"

    def estimates(self, samples: Mapping[Key, Sample]) -> dict[Key, Estimate]:
        own = {figure: samples.get(figure, Sample()) for figure in self.figures}
        if self.players:
            return verdicts.evenness(own, self.players).figures
        return {
            figure: statistics.rate(each.total, each.n) if self.unit is Unit.SHARE else statistics.mean(each)
            for figure, each in own.items()
        }

    def verdict(self, estimates: Mapping[Key, Estimate]) -> Verdict:
        return Verdict.worst(self.band.verdict(estimates[figure]) for figure in self.figures)


class Menu:
    """The aims that one game offers."""

    def __init__(self, game: Game) -> None:
        self.players = game.players
        self.cast = cast_of(game)
        self.called = ranges.typed(self.cast.title) if self.cast else CHARACTERS
        self.metrics = {ranges.typed(title): title for title in _metrics_of(game)}

    def names(self) -> dict[str, str]:
        """With what each measures."""
        names = {SEATS: "Wins by place in the turn order"} if self.players > 1 else {}
        if self.cast:
            names[self.called] = f"Wins by {', '.join(self.cast.names)}"
        names |= {TURNS: "Turns in a game"}
        names |= {name: title for name, title in self.metrics.items() if name not in (*names, *USUAL)}
        return names | {TRUNCATED: "Games that a backstop stops", TIED: "Games that all win, or nobody"}

    def aims(self, texts: Sequence[str]) -> list[Aim]:
        """With the guards, unless they are given. Where two texts name one aim, the later counts."""
        aims = {aim.name: aim for aim in map(self._aim, texts)}
        if not aims:
            raise BellyfulError(f"Give an aim with --aim. Choose from: {', '.join(self.names())}.")
        guards = [TRUNCATED, TIED] if SEATS in aims or CHARACTERS in aims else [TRUNCATED]
        return [*aims.values(), *(self._aim(guard) for guard in guards if guard not in aims)]

    def _aim(self, text: str) -> Aim:
        asked, _, given = text.rpartition("=") if "=" in text else (text, "", "")
        known = {key(name): name for name in self.names()}
        known = (
            {"length": TURNS, "turnorder": SEATS} | ({CHARACTERS: self.called} if self.cast else {}) | known
        )
        name = known.get(key(asked))
        if name not in self.names() or name is None:
            none = " Its players pick no characters." if key(asked) == CHARACTERS else ""
            raise BellyfulError(unknown("aim for this game", asked, self.names()) + none)
        if name == SEATS:
            places = {("place", place): f"Goes {ORDINALS[place]}" for place in range(self.players)}
            return self._even(SEATS, name, given, places)
        if self.cast and name == self.called:
            return self._even(
                CHARACTERS, name, given, {("character", each): each for each in self.cast.names}
            )
        if name in (TRUNCATED, TIED):
            most = _amount(name, given.removeprefix(".."), USUAL[name], "the most, in percent of the games")
            title = f"{name.capitalize()} games"
            return Aim(name, f"{name}={most:g}", title, {(name,): title}, Unit.SHARE, Band(None, most / 100))
        title = self.names()[name]
        figure = (name,) if name == TURNS else ("metric", title)
        return Aim(name, f"{name}={given}", title, {figure: title}, Unit.NUMBER, _band(name, given))

    def _even(self, kind: str, name: str, given: str, figures: Mapping[Key, str]) -> Aim:
        meaning = "how many points a win rate may be from a fair share"
        points = _amount(name, given.removeprefix("+-"), USUAL[kind], meaning)
        band = Band(1 / self.players - points / 100, 1 / self.players + points / 100)
        title = f"Even {self.cast.title if self.cast and kind == CHARACTERS else name}"
        return Aim(kind, f"{name}={points:g}", title, figures, Unit.SHARE, band, self.players)


def _metrics_of(game: Game) -> list[str]:
    """Every game gives the same titles, so one that is stopped as it begins will do."""
    opening, table = Opening(game), game.new_table(seeded(0))
    opening.play(table, [RandomPolicy(seeded(0))] * game.players)
    if table.outcome is None:
        table.stop()
    return list(opening.metrics.measure(table))


def _amount(name: str, given: str, usual: float, meaning: str) -> float:
    match ranges.read(given.removesuffix("%")) if given else ranges.About(usual, None):
        case ranges.About(float(amount), None) if 0 < amount <= 100:
            return amount
    raise BellyfulError(
        f"Cannot read the aim {name}={given}. Give {meaning}, above 0 and up to 100, as in {name}={usual:g}."
    )


def _band(name: str, given: str) -> Band:
    match ranges.read(given):
        case ranges.Between(low, high) if low is None or high is None or low < high:
            return Band(low, high)
        case ranges.About(float(centre), reach) if reach or (reach is None and centre):
            reach = reach or ABOUT * abs(centre)
            return Band(centre - reach, centre + reach)
    raise BellyfulError(
        f"Give {name} a range for its average, with the lower end first: {name}=20..30, "
        f"{name}=25+-2, {name}=20.. for at least 20, or {name}=..30 for at most 30."
    )
