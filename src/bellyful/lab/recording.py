"""A simulation that also keeps each decision, as rows of a data set."""

import copy
import gzip
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from bellyful.bots.registry import is_own
from bellyful.engine.errors import BellyfulError
from bellyful.engine.learning.observation import encoder_of
from bellyful.engine.play.match import Match
from bellyful.engine.play.playout import Played, Seated, play_out, policy_of
from bellyful.engine.play.policy import Policy
from bellyful.engine.table.chance import seeded
from bellyful.engine.table.events import Event
from bellyful.engine.table.questions import Question
from bellyful.engine.table.table import IDLE, Table
from bellyful.lab.dataset import TYPES
from bellyful.lab.seating import Checked, blaming
from bellyful.lab.series import Series, share
from bellyful.lab.simulation import Simulation
from bellyful.lab.tally import Tally


class Recorded(Tally):
    """A batch's tally, with its part of each array, gzipped. Adding it to another leaves those behind."""

    def __init__(self, tally: Tally, parts: dict[str, bytes]) -> None:
        super().__init__()
        self.counts = tally.counts
        self.parts = parts


@dataclass(frozen=True)
class Recording(Simulation):
    def play(self, numbers: range) -> Recorded:
        rows = _Rows(self.series)
        with blaming(self.series.bots):
            tally = self.count(numbers, rows.play)
        return Recorded(tally, rows.parts())


class _Rows:
    """Plays games, and keeps a row for each question with two or more options."""

    def __init__(self, series: Series) -> None:
        self.series = series
        self.game = series.game
        self.encoder = encoder_of(self.game)
        self.observations = bytearray()
        self.masks = bytearray()
        self.estimates: dict[int, float] = {}  # by place in the flattened array
        self.lists: dict[str, list[Any]] = {
            name: [] for name in TYPES if name not in ("observations", "masks", "estimates")
        }
        self.chosen: list[list[int]] = []  # each seat's answers in the current step

    def play(self, number: int, lineup: Sequence[str], after: Played | None) -> Played:
        series, lists = self.series, self.lists
        bots = series.seated(number, lineup)
        policies = [policy for bot in bots if (policy := policy_of(bot, self.game)) is not None]
        # The same route as without saving: a match orders options differently, so bots would draw other lots.
        if len(policies) == len(bots):
            played = self._play_in_the_rules(series.seed_of(number), policies)
        else:
            seated = [_Noted(self, name, bot) for name, bot in zip(lineup, bots, strict=True)]
            played = play_out(self.game, series.seed_of(number), seated)
        wins = [share(played.outcome, seat) for seat in range(series.players)]
        seats = lists["seats"][len(lists["games"]) :]
        lists["outcomes"] += [wins[seat] for seat in seats]
        lists["games"] += [number] * len(seats)
        lists["wins"].append(wins)
        lists["lineups"].append([series.bots.index(name) for name in lineup])
        lists["truncated"].append(played.outcome.truncated)
        return played

    def _play_in_the_rules(self, seed: int, policies: list[Policy]) -> Played:
        """Not by `play_out`, since an observation depends on where a step began, and needs no events."""
        table = self.game.new_table(seeded(seed))
        driver = table.driver = Seated(policies, self)
        while table.outcome is None:
            self.chosen = [[] for _ in policies]
            table.advance()
        table.driver = IDLE
        return Played(table, driver.decisions)

    def hear(self, table: Table[Any], event: Event) -> None:
        """It is a `Watcher` only of choices."""

    def chose(self, table: Table[Any], question: Question, option: int) -> None:
        chosen = self.chosen[question.seat]
        if len(question.options) > 1:
            observation = bytearray(self.encoder.size)
            self.encoder.write(table, question.seat, question, chosen, observation, 0)
            self.add(observation, question, option, {})
        chosen.append(option)

    def add(self, observation: bytearray, question: Question, option: int, chances: dict[int, float]) -> None:
        start = len(self.masks)
        self.observations += observation
        self.masks += bytes(self.encoder.actions)
        for each in question.options:
            self.masks[start + each] = 1
        for each, chance in chances.items():
            self.estimates[start + each] = chance
        self.lists["actions"].append(option)
        self.lists["seats"].append(question.seat)

    def parts(self) -> dict[str, bytes]:
        estimates = np.full(len(self.masks), np.nan, TYPES["estimates"])
        estimates[list(self.estimates)] = list(self.estimates.values())
        parts = {name: np.array(values, TYPES[name]).tobytes() for name, values in self.lists.items()}
        whole = {"observations": self.observations, "masks": self.masks, "estimates": estimates.tobytes()}
        return {name: gzip.compress(bytes(part), 1) for name, part in (parts | whole).items()}


class _Noted:
    """A bot that is asked through a match, with each of its decisions kept."""

    def __init__(self, rows: _Rows, name: str, bot: Any) -> None:
        self.rows = rows
        self.estimating = _Estimating(bot, is_own(name))
        self.checked = Checked(name, self.estimating)

    def choose(self, match: Match, seat: int) -> int:
        observation = self.rows.encoder.of_match(match, seat)
        option = self.checked.choose(match, seat)
        self.rows.add(observation, match.question(seat), option, self.estimating.chances)
        return option


class _Estimating:
    """Takes a bot's choice from its estimates, if it gives any, so that it thinks only once."""

    def __init__(self, bot: Any, own: bool) -> None:
        self.bot = bot
        self.own = own
        self.chances: dict[int, float] = {}

    def choose(self, match: Match, seat: int) -> Any:
        if hasattr(self.bot, "estimates"):
            # One of ours that finds nothing, as `search:1` does, must choose as if it had not been asked.
            unasked = copy.deepcopy(self.bot) if self.own else self.bot
            self.chances = {option: float(chance) for option, chance in self.bot.estimates(match, seat)}
            if strays := self.chances.keys() - match.question(seat).options:
                raise BellyfulError(f"it gave an estimate for {strays.pop()!r}, which is not on offer")
            if self.chances:
                return next(iter(self.chances))
            self.bot = unasked
        return self.bot.choose(match, seat)
