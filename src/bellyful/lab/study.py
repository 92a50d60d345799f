"""The games behind a balance report.

For each number there are some plain games, a watched game, card trials and a ladder of bots, or as many of
these as the study's scope needs.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from bellyful.engine.play.playout import play_out
from bellyful.engine.play.policy import Policy
from bellyful.lab.card_trials import try_cards
from bellyful.lab.characters import cast_of
from bellyful.lab.measures import MEASURES
from bellyful.lab.plain_games import plain_games
from bellyful.lab.scope import Scope
from bellyful.lab.series import Series, share
from bellyful.lab.tally import Key, Tally
from bellyful.lab.watching import Observer, Values

USUAL_LADDER = ("random", "heuristic", "search:32")

# A rung of the ladder with a bot that is not quick is played for one number in this many.
SLOW_RUNG_EVERY = 10

# They cost a few hundredths as much, and with the usual 2,000 numbers these are enough to settle turn order.
PLAIN_GAMES_EACH = 25

# Where trials are spent on the edited cards, the rest are tried for one number in this many.
OTHER_CARDS_EVERY = 4

PAIRED = "paired"
IN_BOTH = ("first, in both", "second, in both")


def stand_in(series: Series, bot: str) -> str:
    """The bot that takes this one's seat in card trials, which play out dozens of games for each number."""
    return bot if series.is_quick(bot) else "heuristic"


@dataclass(frozen=True)
class Study:
    """One pack, or two to compare. In the tally, each key starts with its pack's index, PAIRED or IN_BOTH."""

    packs: tuple[Series, ...]
    ladder: tuple[str, ...]
    scope: Scope = field(default_factory=Scope)

    @property
    def is_quick(self) -> bool:
        return all(series.is_quick(bot) for series in self.packs for bot in series.bots)

    @property
    def only_plain(self) -> bool:
        return bool(self.scope.only) and not self.scope.cards

    @property
    def plain_each(self) -> int:
        """How many plain games each number has."""
        if self.only_plain:
            return 1
        if not self.scope.kinds:
            return 0
        if self.is_quick:
            return PLAIN_GAMES_EACH
        # A slow bot's game costs as much plain as watched, so the watched one serves unless characters are dealt.
        return int(bool(self.scope.only) or any(cast_of(series.game) for series in self.packs))

    def prepare(self) -> None:
        for series in self.packs:
            series.seated(0, [*series.bots, *self.ladder])
            cast_of(series.game)

    def notices(self) -> list[list[str]]:
        """For each pack."""
        ladder = () if self.scope.only else self.ladder
        return [series.notices([*series.bots, *ladder]) for series in self.packs]

    def play(self, numbers: range) -> Tally:
        tally, each, kinds = Tally(), self.plain_each, self.scope.kinds
        asked = set(self.scope.keys)
        plain = range(each * numbers.start, each * numbers.stop)
        for games in zip(*(plain_games(series, plain) for series in self.packs), strict=True):
            add(
                tally,
                [{key: value for key, value in game.items() if key[0] in kinds} for game in games],
                asked,
            )
        if not self.only_plain:
            for number in numbers:
                add(tally, [self._measure(series, number, each > 0) for series in self.packs], asked)
        return tally

    def _measure(self, series: Series, number: int, has_plain: bool) -> Values:
        tried = self._try_cards(series, number)
        if self.scope.only:
            asked = self.scope.cards
            return {key: value for key, value in tried.items() if key[1] in asked}
        game, lineup = series.game, series.lineup(number)
        observer = Observer(game)
        played = play_out(game, series.seed_of(number), series.seated(number, lineup), observer)
        values = observer.values(played, lineup)
        if has_plain:
            values = {key: value for key, value in values.items() if key[0] != "place"}
        return values | tried | self._climb(series, number)

    def _try_cards(self, series: Series, number: int) -> Values:
        game, stand_ins = series.game, [stand_in(series, bot) for bot in series.lineup(number)]

        def policies() -> list[Policy]:
            bots: list[Any] = series.seated(number, stand_ins)
            return [bot.policy(game) for bot in bots]

        focus = self.scope.focus
        has_others = not self.scope.only or focus != self.scope.cards
        # By whole rotations, so that the other cards meet every seating of the bots.
        others_turn = has_others and number // series.period % OTHER_CARDS_EVERY == 0
        return try_cards(game, series.seed_of(number), policies, focus, others=not focus or others_turn)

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


def add(tally: Tally, measured: list[Values], asked: set[Key]) -> None:
    """Add what one number measured with each pack."""
    for index, values in enumerate(measured):
        if ("turns",) in values:
            tally.counts[index, "length", int(values["turns",])] += 1
        for key, value in values.items():
            tally.observe((index, *key), value)
    if len(measured) == 2:
        first, second = measured
        for key in first.keys() | second.keys():
            if MEASURES[key[0]].zero_if_absent or (key in first and key in second):
                tally.observe((PAIRED, *key), second.get(key, 0) - first.get(key, 0))
        for key in first.keys() & second.keys() & asked:
            for source, values in zip(IN_BOTH, measured, strict=True):
                tally.observe((source, *key), values[key])
