"""The games behind a balance report: for each number, a watched game, card trials and a ladder of bots."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from bellyful.engine.play.playout import play_out
from bellyful.engine.play.policy import Policy
from bellyful.lab.card_trials import try_cards
from bellyful.lab.measures import MEASURES
from bellyful.lab.series import Series, share
from bellyful.lab.tally import Tally
from bellyful.lab.watching import Observer, Values

USUAL_LADDER = ("random", "heuristic", "search:32")

# A rung of the ladder with a bot that is not quick is played for one number in this many.
SLOW_RUNG_EVERY = 10

PAIRED = "paired"


def stand_in(series: Series, bot: str) -> str:
    """The bot that takes this one's seat in card trials, which play out dozens of games for each number."""
    return bot if series.is_quick(bot) else "heuristic"


@dataclass(frozen=True)
class Study:
    """One pack, or two to compare. In the tally, each key starts with its pack's index, or with PAIRED."""

    packs: tuple[Series, ...]
    ladder: tuple[str, ...]

    def prepare(self) -> None:
        for series in self.packs:
            series.seated(0, [*series.bots, *self.ladder])
            _ = series.game

    def notices(self) -> list[list[str]]:
        """For each pack."""
        return [series.notices([*series.bots, *self.ladder]) for series in self.packs]

    def play(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            add(tally, [self.measure(series, number) for series in self.packs])
        return tally

    def measure(self, series: Series, number: int) -> Values:
        game, seed, lineup = series.game, series.seed_of(number), series.lineup(number)
        observer = Observer(game)
        values = observer.values(play_out(game, seed, series.seated(number, lineup), observer), lineup)

        stand_ins = [stand_in(series, bot) for bot in lineup]

        def policies() -> list[Policy]:
            bots: list[Any] = series.seated(number, stand_ins)
            return [bot.policy(game) for bot in bots]

        return values | try_cards(game, seed, policies) | self._climb(series, number)

    def _climb(self, series: Series, number: int) -> Values:
        """Each bot of the ladder alone against a table of the one below it."""
        values: Values = {}
        for lower, upper in pairwise(self.ladder):
            quick = series.is_quick(lower) and series.is_quick(upper)
            played, resting = divmod(number, 1 if quick else SLOW_RUNG_EVERY)
            if not resting:
                seat = played % series.players
                lineup = [upper if each == seat else lower for each in range(series.players)]
                outcome = play_out(series.game, series.seed_of(number), series.seated(number, lineup)).outcome
                values["rung", (lower, upper)] = share(outcome, seat)
        return values


def add(tally: Tally, measured: list[Values]) -> None:
    """Add what one number measured with each pack."""
    for index, values in enumerate(measured):
        tally.counts[index, "length", int(values["turns",])] += 1
        for key, value in values.items():
            tally.observe((index, *key), value)
    if len(measured) == 2:
        first, second = measured
        for key in first.keys() | second.keys():
            if MEASURES[key[0]].zero_if_absent or (key in first and key in second):
                tally.observe((PAIRED, *key), second.get(key, 0) - first.get(key, 0))
