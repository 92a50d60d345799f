"""Counting wins, as fast as the bots allow."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from bellyful.engine.play.playout import Played, play_out
from bellyful.engine.table.progress import Outcome
from bellyful.lab.runner import Run
from bellyful.lab.series import Series
from bellyful.lab.tally import UNIT, Tally


@dataclass(frozen=True)
class Simulation:
    series: Series

    def prepare(self) -> None:
        self.series.seated(0, self.series.bots)
        _ = self.series.game

    def play(self, numbers: range) -> Tally:
        series, game = self.series, self.series.game

        def play(number: int, lineup: Sequence[str], after: Played | None) -> Played:
            return play_out(game, series.seed_of(number), series.seated(number, lineup), after=after)

        return self.count(numbers, play)

    def count(self, numbers: range, play: Callable[[int, Sequence[str], Played | None], Played]) -> Tally:
        """`play` is given a game's number, its lineup and the game before."""
        series = self.series
        lineups = [series.lineup(rotation) for rotation in range(series.period)]
        results: Counter[tuple[int, Outcome]] = Counter()
        decisions = turns = 0
        played = None
        for number in numbers:
            rotation = number % len(lineups)
            played = play(number, lineups[rotation], played)
            results[rotation, played.outcome] += 1
            decisions += played.decisions
            turns += played.turns
        tally = Tally()
        tally.counts.update({("decisions",): decisions, ("turns",): turns})
        for (rotation, outcome), games in results.items():
            tally.counts["ending", outcome.reason] += games
            tally.counts["truncated",] += games * outcome.truncated
            for seat in outcome.winners:
                wins = games * UNIT // len(outcome.winners)
                tally.counts["seat", seat] += wins
                tally.counts["bot", lineups[rotation][seat]] += wins
        return tally

    def summary(self, run: Run) -> dict[str, Any]:
        series, counts = self.series, run.tally.counts
        return {
            "game": series.game_id,
            "players": series.players,
            "variants": list(series.variants),
            "bots": list(series.bots),
            "seed": series.seed,
            "games": run.games,
            "truncated": counts["truncated",],
            "decisions": counts["decisions",],
            "turns": counts["turns",],
            "seconds": run.seconds,
            "wins_by_seat": [counts["seat", seat] / UNIT for seat in range(series.players)],
            "wins_by_bot": {name: counts["bot", name] / UNIT for name in series.bots},
            "endings": run.tally.counts_under("ending"),
            "notices": series.notices(series.bots),
            "stopped": run.stopped,
        }
