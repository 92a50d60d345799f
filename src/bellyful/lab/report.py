"""The balance report: one HTML file that loads nothing, and the same results as JSON."""

from dataclasses import asdict, dataclass, field
from importlib import resources
from typing import Any

import jinja2

from bellyful import extras
from bellyful.lab.answers import Answer, EffectAnswer, answers
from bellyful.lab.findings import Finding
from bellyful.lab.findings.effects import of_effects, size_of, verdict_on
from bellyful.lab.findings.pack import of_pack
from bellyful.lab.findings.side_effects import of_side_effects
from bellyful.lab.measures import counted_games, points, title, unit
from bellyful.lab.overview import overview
from bellyful.lab.results import Results
from bellyful.lab.statistics import FEWEST_GAMES, Estimate
from bellyful.lab.tally import Key
from bellyful.language.messages import listed
from bellyful.packs.characters import UNSHOWABLE
from bellyful.packs.sources import sources

Groups = list[tuple[str, list[Finding]]]


@dataclass(frozen=True)
class Report:
    counts: list[Results]
    """For each player count."""
    command: str
    """What makes the same report again."""
    notices: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        players = listed([str(results.players) for results in self.counts])
        return self.counts[0].packs[0].series.title_for(players)

    @property
    def games(self) -> str:
        """How many were played, in words."""
        results = self.counts[0]
        besides = f" in detail and {results.plain_games:,} for their results" if results.plain_games else ""
        return counted_games(results.games) + besides

    def answers(self) -> list[Answer]:
        return [answer for results in self.counts for answer in answers(results)]

    def overview(self) -> dict[int, dict[str, str]]:
        """By player count. Empty if there is only one, or if only cards were asked about."""
        rows = {results.players: overview(results) for results in self.counts}
        return rows if len(rows) > 1 and all(rows.values()) else {}

    def json(self) -> dict[str, Any]:
        reports = [self._json(results) for results in self.counts]
        if len(reports) == 1:
            return reports[0]
        shared = {key: reports[0][key] for key in ("game", "variants", "bots", "games", "notices")}
        return shared | {"players": [each["players"] for each in reports], "reports": reports}

    def _json(self, results: Results) -> dict[str, Any]:
        def figures(estimates: dict[Key, Estimate], found: set[Key]) -> list[dict[str, Any]]:
            return [
                {"key": key, "title": title(key), "value": each.value, "low": each.low, "high": each.high}
                | {"games": each.n, "beyond_noise": key in found}
                for key, each in estimates.items()
            ]

        series = results.packs[0].series
        return {
            "game": series.game_id,
            "players": series.players,
            "variants": series.variants,
            "bots": series.bots,
            "games": results.games,
            "plain_games": results.plain_games,
            "notices": self.notices,
            "answers": [asdict(answer) for answer in answers(results)],
            "findings": [
                {"about": about, **asdict(each)} for about, group in findings(results) for each in group
            ],
            "packs": [
                {"name": pack.name, "seed": pack.series.seed, "figures": figures(pack.estimates, pack.found)}
                | {"shows_comebacks": None if results.scope.only else pack.shows_comebacks}
                for pack in results.packs
            ],
            "differences": figures(results.differences, results.differing),
        }

    def html(self) -> str:
        # The charts' libraries take a second to load, which planning and refusing a request do not need.
        from bellyful.lab.sections import named_bots, sections

        packs = self.counts[0].packs
        return page(
            "report.html",
            report=self,
            packs=packs,
            bots=named_bots(packs[0].series.bots),
            stand_ins=any("stand-in" in sources(pack.series.game.pack) for pack in packs),
            margin=points(self.counts[0].scope.margin),
            findings=findings,
            sections=sections,
            of_effects=of_effects,
            figures_of=_figures_of,
            size_of=size_of,
            games=counted_games,
            title=title,
            unit=unit,
            fewest=FEWEST_GAMES,
        )


def findings(results: Results) -> Groups:
    """In groups, each with a heading."""
    packs, effects = results.packs, [finding for finding, _ in of_effects(results)]
    if len(packs) == 1:
        return [("What the games showed", effects + of_pack(results, 0))]
    comparing = f"Comparing {packs[1].name} with {packs[0].name}"
    side_effects = [] if results.scope.only else of_side_effects(results)
    groups = [
        (comparing, effects),
        ("Side effects" if effects else comparing, side_effects),
        *((f"With {packs[index].name}", of_pack(results, index)) for index in (1, 0)),
    ]
    return [(heading, group) for heading, group in groups if group]


def _figures_of(answer: EffectAnswer, results: Results) -> dict[Key, str]:
    """Those that it is judged by, each with its verdict, and then how much a card is used."""
    use = [key for subject in results.scope.subjects if subject.name == answer.name for key in subject.use]
    measured = [key for key in use if any(key in pack.estimates for pack in results.packs)]
    return {effect.key: verdict_on(effect) for effect in answer.effects} | dict.fromkeys(measured, "")


def page(template: str, **values: object) -> str:
    """A template of this package, in the reports' style."""
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(_text),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    values |= {"version": extras.version(), "style": _text("report.css")}
    return UNSHOWABLE.sub("\ufffd", environment.get_template(template).render(values))


def _text(name: str) -> str:
    return resources.files("bellyful.lab").joinpath(name).read_text(encoding="utf-8")
