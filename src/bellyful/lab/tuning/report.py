"""What a search found, for the terminal, as JSON, and as a page in the style of the balance report."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bellyful.lab import charts
from bellyful.lab.english import counted
from bellyful.lab.report import page
from bellyful.lab.results import PackResults
from bellyful.lab.statistics import FEWEST_GAMES, Estimate
from bellyful.lab.tally import Key
from bellyful.lab.tuning.aims import Aim, Verdict
from bellyful.lab.tuning.candidates import Candidate
from bellyful.lab.tuning.cells import Space
from bellyful.lab.tuning.search import Found
from bellyful.language.messages import listed
from bellyful.packs import print_only

ARROW = "\N{RIGHTWARDS ARROW}"


@dataclass(frozen=True)
class Standing:
    """How one pack stands against one aim."""

    verdict: Verdict
    estimates: dict[Key, Estimate]
    broken: bool
    """Whether its figures look met, but come from games that too often stall or tie."""


@dataclass(frozen=True)
class Answer:
    aim: Aim
    before: Standing
    after: Standing

    def figure(self, standing: Standing, key: Key) -> str:
        estimate = standing.estimates[key]
        return self.aim.unit.in_full(estimate) if estimate.n else "not measured"

    def summary(self, standing: Standing) -> str:
        """Of several figures, only the one that is farthest out."""
        aim = self.aim
        key = max(aim.figures, key=lambda key: round(aim.band.outside(standing.estimates[key].value), 9))
        if len(aim.figures) == 1 or not standing.estimates[key].n:
            return self.figure(standing, key)
        return f"{aim.figures[key]}, {self.figure(standing, key)}"


def _standings(candidate: Candidate, aims: Sequence[Aim]) -> list[Standing]:
    estimates = candidate.estimates(aims)
    sound = all(aim.verdict(estimates) is Verdict.MET for aim in aims if aim.is_guard)
    standings = []
    for aim in aims:
        verdict = aim.verdict(estimates)
        broken = verdict is Verdict.MET and not (sound or aim.is_guard)
        if broken or (verdict is Verdict.MET and candidate.fault):
            verdict = Verdict.NOT_SETTLED
        standings.append(Standing(verdict, {key: estimates[key] for key in aim.figures}, broken))
    return standings


@dataclass(frozen=True)
class Report:
    space: Space
    aims: Sequence[Aim]
    found: Found
    start_name: str
    pack_name: str | None
    """Of the file that holds the tuned pack. None if nothing was changed."""
    command: str
    """What makes the same report again."""

    @cached_property
    def answers(self) -> list[Answer]:
        before, after = (_standings(each, self.aims) for each in (self.found.start, self.found.tuned))
        return [Answer(*each) for each in zip(self.aims, before, after, strict=True)]

    @property
    def telling(self) -> list[Answer]:
        """Without the guards that both packs pass."""
        return [
            each
            for each in self.answers
            if not (each.aim.is_guard and each.before.verdict is each.after.verdict is Verdict.MET)
        ]

    @property
    def verdict(self) -> Verdict:
        return Verdict.worst(answer.after.verdict for answer in self.answers)

    @property
    def changed(self) -> bool:
        return self.found.tuned is not self.found.start

    def headline(self) -> str:
        cells = counted(len(self.space.edits(self.found.tuned.values)), "cell")
        if self.verdict is Verdict.MET:
            return (
                f"Changing {cells} meets every aim." if self.changed else "The pack already meets every aim."
            )
        if self.verdict is Verdict.NOT_SETTLED:
            pack = f"changing {cells}" if self.changed else "the pack, left as it is,"
            return f"It is not settled whether {pack} meets every aim."
        best = f"The nearest changes {cells}." if self.changed else "No change clearly helped."
        return f"No pack was found that meets every aim. {best}"

    def detail(self, answer: Answer) -> str:
        aim, before, after = answer.aim, answer.before, answer.after
        several = len(aim.figures) > 1
        text = f"Wanted: {aim.wanted}{' for each' if several else ''}. "
        text += f"{'Farthest out' if several else 'Measured'}: {answer.summary(after)}."
        if self.changed:
            text += f" Before, it was {before.verdict.value}: {answer.summary(before)}."
        if after.broken:
            text += " That counts only once the games are shown to end properly."
        return text

    def advice(self) -> str | None:
        if self.found.stopped.stopped or self.verdict is Verdict.MET:
            return None
        if self.verdict is Verdict.NOT_SETTLED:
            return "An interval reaches outside its aim. Raise --confirm to narrow it, or widen the aim."
        edits = self.space.edits(self.found.tuned.values)
        ends = [
            span.cell.address
            for span, value in edits
            if span.low < span.high and value in (span.low, span.high)
        ]
        ends[4:] = [f"and {len(ends) - 4} more"] if len(ends) > 4 else []
        at_ends = f" At an end of its range: {', '.join(ends)}." if ends else ""
        return f"Name other cells, widen their ranges, or raise --trials.{at_ends}"

    def edits(self) -> list[str]:
        return [
            f"{span.cell.title} {span.cell.value} {ARROW} {value}"
            for span, value in self.space.edits(self.found.tuned.values)
        ]

    def notices(self) -> list[str]:
        found, notices = self.found, []
        if found.stopped.stopped:
            notices.append(
                f"This is the best so far, from a run that stopped early: {found.stopped.stopped}."
            )
        packs = {"the starting pack": found.start} | ({"the tuned pack": found.tuned} if self.changed else {})
        notices += [f"A game of {name} failed: {each.fault}." for name, each in packs.items() if each.fault]
        if found.skipped:
            count, reason = sum(found.skipped.values()), next(iter(found.skipped)).rstrip(".")
            notices.append(f"Skipped {counted(count, 'pack')} that could not be played. For one: {reason}.")
        edits = self.space.edits(found.tuned.values)
        if rows := list(
            dict.fromkeys(s.cell.path[1] for s, _ in edits if s.cell.is_published(self.space.data))
        ):
            notices.append(f"Now marked stand-in, and no longer published: {listed(rows)}.")
        notices += print_only.notices(found.start.series.game.pack)
        said = {name: each.series.notices(each.series.bots) for name, each in packs.items()}
        if all(each == said["the starting pack"] for each in said.values()):
            return notices + said["the starting pack"]
        return notices + [f"With {name}: {notice}" for name, each in said.items() for notice in each]

    def json(self) -> dict[str, Any]:
        def standing(aim: Aim, of: Standing) -> dict[str, Any]:
            figures = [
                {
                    "title": aim.figures[key],
                    "value": each.value,
                    "low": each.low,
                    "high": each.high,
                    "games": each.n,
                }
                for key, each in of.estimates.items()
            ]
            return {"verdict": of.verdict.value, "figures": figures}

        found, series = self.found, self.found.start.series
        return {
            "game": series.game_id,
            "players": series.players,
            "variants": series.variants,
            "bots": series.bots,
            "seed": series.seed,
            "verdict": self.verdict.value,
            "headline": self.headline(),
            "changes": [
                {"cell": span.cell.address, "was": span.cell.value, "now": value}
                for span, value in self.space.edits(found.tuned.values)
            ],
            "aims": [
                {
                    "aim": each.aim.text,
                    "title": each.aim.title,
                    "low": each.aim.band.low,
                    "high": each.aim.band.high,
                }
                | {"before": standing(each.aim, each.before), "after": standing(each.aim, each.after)}
                for each in self.answers
            ],
            "packs_tried": found.tried,
            "packs_skipped": found.skipped,
            "games": found.games,
            "confirming_games": found.tuned.games,
            "stopped": found.stopped.stopped,
            "notices": self.notices(),
            "pack": self.pack_name,
        }

    def chart(self, answer: Answer) -> str:
        aim, series = answer.aim, self.found.start.series
        packs = []
        for standing in [answer.before, answer.after] if self.changed else [answer.after]:
            measured = {key: each for key, each in standing.estimates.items() if each.n >= FEWEST_GAMES}
            met = {key for key, each in measured.items() if aim.band.verdict(each) is Verdict.MET}
            packs.append(PackResults("", series, measured, met, {}))
        ends = [end for pack in packs for each in pack.estimates.values() for end in (each.low, each.high)]
        if not ends:
            return ""
        low, high = aim.band.closed(ends)
        if aim.players:
            reference, axis, band = 1 / aim.players, "Wins", (max(0.0, low), min(1.0, high))
        else:
            reference, axis, band = high if aim.band.low is None else low, "Average", (low, high)
        return charts.intervals(
            packs, list(aim.figures), aim.figures.__getitem__, axis, reference, band, aim.unit
        )

    def html(self) -> str:
        series = self.found.start.series
        bots = listed(list(dict.fromkeys(series.bots)))
        return page(
            "tuning/report.html", report=self, found=self.found, series=series, bots=bots, counted=counted
        )
