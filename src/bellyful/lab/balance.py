"""Measuring packs, from a request to its report. The command and the server both start here."""

import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from bellyful.engine.errors import BellyfulError
from bellyful.lab import runner
from bellyful.lab.report import Report
from bellyful.lab.results import analyse
from bellyful.lab.scope import scope_of
from bellyful.lab.series import Series
from bellyful.lab.study import PLAIN_GAMES_EACH, USUAL_LADDER, Study
from bellyful.lab.tally import Tally
from bellyful.lab.verdicts import MARGIN
from bellyful.lab.workers import Workers
from bellyful.packs import print_only
from bellyful.registry import load, spec

USUAL_GAMES = 2000


@dataclass(frozen=True)
class NamedPack:
    name: str
    source: Path | dict[str, Any] | None = None
    """Its file or its plain data. None is the game's own."""


@dataclass(frozen=True)
class Request:
    game: str
    packs: Sequence[NamedPack] = (NamedPack("the built-in pack"),)
    """One, or two to compare. Changes are given from the first to the second."""
    players: Sequence[int] | Literal["all"] | None = None
    games: int | None = None
    """For each pack and player count. None is the usual number for what is asked."""
    only: Sequence[str] = ()
    variants: Sequence[str] = ()
    bots: Sequence[str] = ("heuristic",)
    ladder: Sequence[str] = USUAL_LADDER
    seed: int = 0
    margin: float = MARGIN


@dataclass(frozen=True)
class Survey:
    """A study for each player count. They advance together, so a run that is stopped has some of each."""

    studies: tuple[Study, ...]

    def prepare(self) -> None:
        for study in self.studies:
            study.prepare()

    def play(self, numbers: range) -> Tally:
        parts = (study.play(numbers).filed_under(place) for place, study in enumerate(self.studies))
        return sum(parts, Tally())


@dataclass(frozen=True)
class Plan:
    request: Request
    survey: Survey
    games: int
    notices: list[str]

    def report(self, run: runner.Run) -> Report:
        names = [pack.name for pack in self.request.packs]
        counts = [
            analyse(study, run.tally.part(place), run.games, names)
            for place, study in enumerate(self.survey.studies)
        ]
        stopped = f"This run stopped after {run.games:,} of {self.games:,} games: {run.stopped}."
        return Report(counts, self._command(run.games), [stopped] * bool(run.stopped) + self.notices)

    def _command(self, games: int) -> str:
        request, studies = self.request, self.survey.studies
        files = [pack.name if isinstance(pack.source, dict) else pack.source for pack in request.packs]
        settings = [
            ("--players", ",".join(str(study.packs[0].players) for study in studies)),
            ("--variant", ",".join(studies[0].packs[0].variants) or None),
            *zip(["--pack", "--against"], files, strict=False),
            *(("--only", name) for name in request.only),
            ("--within", None if request.margin == MARGIN else f"{100 * request.margin:g}"),
            ("--bots", ",".join(request.bots)),
            ("--ladder", None if request.only else ",".join(request.ladder)),
            ("--games", games),
            ("--seed", request.seed),
        ]
        words = [str(word) for setting in settings if setting[1] is not None for word in setting]
        return shlex.join(["bellyful", "balance", studies[0].packs[0].game_id, *words])


def plan(request: Request) -> Plan:
    """Raises BellyfulError for whatever is wrong with the request, before any game is played."""
    if not 1 <= len(request.packs) <= 2:
        raise BellyfulError(f"Give one pack, or two to compare, not {len(request.packs)}.")
    if request.games is not None and request.games < 1:
        raise BellyfulError(f"Play at least one game, not {request.games}.")
    if not 0.001 <= request.margin <= 0.25:
        raise BellyfulError(f"--within takes from 0.1 to 25 points, not {100 * request.margin:g}.")
    studies, notices, refusals = [], [], {}
    for players in _player_counts(request):
        try:
            study, said = _study(request, players)
        except BellyfulError as refusal:
            if request.players != "all":
                raise
            refusals[players] = refusal
        else:
            studies.append(study)
            notices += said
    if not studies:
        raise next(iter(refusals.values()))
    notices += [f"{players} players are left out. {refusal}" for players, refusal in refusals.items()]
    cheap = all(study.is_quick and study.only_plain for study in studies)
    games = request.games or USUAL_GAMES * (PLAIN_GAMES_EACH if cheap else 1)
    return Plan(request, Survey(tuple(studies)), games, list(dict.fromkeys(notices)))


def measure(planned: Plan, workers: Workers, progress: Callable[[int], None] = lambda done: None) -> Report:
    """`progress` is told how many of the plan's games are done. KeyboardInterrupt from it reports on those."""
    run = runner.run(planned.survey, planned.games, workers, progress)
    if not run.games:
        raise BellyfulError(f"No game was finished: {run.stopped}.")
    return planned.report(run)


def _player_counts(request: Request) -> Sequence[int]:
    game = spec(request.game)
    if request.players == "all":
        return range(game.min_players, game.max_players + 1)
    return sorted(set(request.players or [max(game.default_players, len(request.bots))]))


def _study(request: Request, players: int) -> tuple[Study, list[str]]:
    """With what must be said of it."""
    sources = [
        each.source.expanduser() if isinstance(each.source, Path) else each.source for each in request.packs
    ]
    games = [load(request.game, players, request.variants, source) for source in sources]
    series = tuple(Series.of(game, request.bots, request.seed) for game in games)
    study = Study(series, tuple(request.ladder), scope_of(games, request.only, request.margin))
    study.prepare()
    notices = [
        said + print_only.notices(game.pack) for game, said in zip(games, study.notices(), strict=True)
    ]
    named = zip(request.packs, notices, strict=True)
    common = [each for each in notices[0] if each in notices[-1]]
    return study, common + [
        f"With {pack.name}: {each}" for pack, said in named for each in said if each not in common
    ]
