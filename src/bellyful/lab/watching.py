"""Watching one game from above, and turning it into numbers."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import Any

from bellyful.engine.errors import BellyfulError
from bellyful.engine.play.game import Game
from bellyful.engine.play.playout import Played, Seated
from bellyful.engine.play.policy import Policy
from bellyful.engine.table.events import Event
from bellyful.engine.table.progress import Outcome
from bellyful.engine.table.questions import Question
from bellyful.engine.table.table import Table
from bellyful.lab.series import share
from bellyful.lab.tally import Key

Values = dict[Key, float]
"""What one game measured. `measures.py` says what each key means."""

STAGES = 10
MOST_TURNS = 100_000  # far beyond any backstop, for a game from another package that has none


def split_win(outcome: Outcome, players: int) -> list[float]:
    """Each seat's share. A game that nobody won favours no one, so it counts as a win for all."""
    return [share(outcome, seat) if outcome.winners else 1 / players for seat in range(players)]


class Opening:
    """Watches for the order of the first round."""

    def __init__(self, game: Game) -> None:
        self.metrics = game.spec.metrics()
        self.order: list[int] = []

    def hear(self, table: Table[Any], event: Event) -> None:
        self.metrics.hear(table, event)
        self._follow_turns(table)

    def chose(self, table: Table[Any], question: Question, option: int) -> None:
        self._follow_turns(table)

    def _follow_turns(self, table: Table[Any]) -> None:
        if not self.order and table.turn and table.active >= 0:
            self.order = self.metrics.turn_order(table)
        if table.turn > MOST_TURNS:
            raise BellyfulError(f"A game had not ended after {MOST_TURNS:,} turns.")

    def play(self, table: Table[Any], policies: list[Policy]) -> None:
        """Play a new table to the end of the step in which its first turn begins."""
        table.driver = Seated(policies, self)
        table.watched = table.tracking = True
        table.unread_question = None
        while table.outcome is None and not self.order:
            table.advance()

    def wins(self, shares: list[float]) -> Values:
        return {("place", place): shares[seat] for place, seat in enumerate(self.order)}


class Observer(Opening):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.turn = 0
        self.standings: list[list[int]] = []  # as each turn begins
        self.uses: Counter[str] = Counter()
        self.offers: Counter[str] = Counter()
        self.takes: Counter[str] = Counter()

    def hear(self, table: Table[Any], event: Event) -> None:
        self.metrics.hear(table, event)
        if used := self.metrics.used(table, event):
            self.uses[used] += 1
        self._follow_turns(table)

    def chose(self, table: Table[Any], question: Question, option: int) -> None:
        self._follow_turns(table)
        taken = self.metrics.takes(table, question, option)
        if taken:
            self.uses[taken] += 1
        offered = {self.metrics.takes(table, question, each) for each in question.options}
        if len(offered) > 1:
            self.offers.update(name for name in offered if name)
            if taken:
                self.takes[taken] += 1

    def _follow_turns(self, table: Table[Any]) -> None:
        if table.turn != self.turn and table.active >= 0:
            self.turn = table.turn
            super()._follow_turns(table)
            self.standings.append([table.standing(seat) for seat in range(table.players)])

    def values(self, played: Played, lineup: Sequence[str]) -> Values:
        outcome = played.outcome
        shares = [share(outcome, seat) for seat in range(len(lineup))]
        values: Values = {
            ("turns",): played.turns,
            ("decisions",): played.decisions,
            ("truncated",): outcome.truncated,
            ("shared",): len(outcome.winners) > 1,
            ("ending", outcome.reason): 1,
        }
        values |= self.wins(split_win(outcome, len(lineup)))
        if len(set(lineup)) > 1:
            for name in set(lineup):
                values["bot", name] = fmean(
                    won for won, bot in zip(shares, lineup, strict=True) if bot == name
                )
        values |= {("metric", title): value for title, value in self.metrics.measure(played.table).items()}
        values |= {("uses", name): count for name, count in self.uses.items()}
        values |= {("taken", name): self.takes[name] / count for name, count in self.offers.items()}
        return values | self._race(shares)

    def _race(self, shares: list[float]) -> Values:
        if not self.standings:
            return {}
        leaders = [_best(standings) for standings in self.standings]
        sole = [seats[0] for seats in leaders if len(seats) == 1]
        halfway = leaders[len(leaders) // 2]
        values: Values = {
            ("comeback",): sum(won for seat, won in enumerate(shares) if seat not in halfway),
            ("shared lead",): len(halfway) > 1,
            ("lead changes",): sum(before != after for before, after in pairwise(sole)),
        }
        for stage in range(STAGES):
            ahead = leaders[len(leaders) * stage // STAGES]
            values["leader wins", stage] = fmean(shares[seat] for seat in ahead)
        return values


def _best(standings: list[int]) -> list[int]:
    best = max(standings)
    return [seat for seat, standing in enumerate(standings) if standing == best]
