"""Playing a whole game as fast as its bots allow."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol, final

from mypy_extensions import i64

from bellyful.engine.play.match import Match, start
from bellyful.engine.play.policy import Policy, RandomPolicy
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.table.chance import seeded
from bellyful.engine.table.events import Event
from bellyful.engine.table.progress import Outcome
from bellyful.engine.table.questions import Question
from bellyful.engine.table.table import IDLE, Driver, Table


class Bot(Protocol):
    """A player. One that also has `policy(game)` is run inside the rules, far faster, if that gives one."""

    def choose(self, match: Match, seat: int) -> int:
        """The id of one of the options that the seat is being offered."""


class Watcher(Protocol):
    """Sees a playout from above. A table is valid only during the call."""

    def chose(self, table: Table[Any], question: Question, option: int) -> None: ...

    def hear(self, table: Table[Any], event: Event) -> None: ...


@final
class Played:
    def __init__(self, table: Table[Any], decisions: int) -> None:
        assert table.outcome is not None
        self.table = table
        self.outcome: Outcome = table.outcome
        self.turns = table.turn
        self.decisions = decisions  # questions with two or more options


@final
class Seated(Driver):
    """A policy in each seat."""

    def __init__(self, policies: list[Policy], watcher: Watcher | None = None) -> None:
        self.policies = policies
        self.watcher = watcher
        self.decisions: i64 = 0

    def answer(self, table: Table[Any], question: Question) -> int:
        options = question.options
        if len(options) == 1:
            option = options[0]
        else:
            self.decisions += 1
            option = self.policies[question.seat].answer(table, question)
        if self.watcher is not None:
            self.watcher.chose(table, question, option)
        return option

    def hear(self, table: Table[Any], event: Event) -> None:
        if self.watcher is not None:
            self.watcher.hear(table, event)


def policy_of(bot: Any, game: GameSetup) -> Policy | None:
    """How the bot plays inside the rules. None if it needs a whole match to choose from."""
    policy: Policy | None = bot.policy(game) if hasattr(bot, "policy") else None
    return policy


def play_out(
    game: GameSetup,
    seed: int,
    bots: Sequence[Any],
    watcher: Watcher | None = None,
    after: Played | None = None,
) -> Played:
    """Play one game, with `bots[seat]` in each seat. No events are made unless someone watches.

    It is quicker `after` another with the same kinds of bot, whose table is then used up.
    """
    policies: list[Policy] = []
    for bot in bots:
        policy = policy_of(bot, game)
        if policy is None:
            return _play_match(game, seed, bots, watcher)
        policies.append(policy)
    return play_table(game.new_table(seeded(seed), None if after is None else after.table), policies, watcher)


def play_table(table: Table[Any], policies: list[Policy], watcher: Watcher | None = None) -> Played:
    """Play a table that stands between two steps to its end."""
    driver = Seated(policies, watcher)
    table.driver = driver
    table.watched = watcher is not None
    table.tracking = table.watched or any([policy.reads_knowledge() for policy in policies])
    if not table.watched and all([isinstance(policy, RandomPolicy) for policy in policies]):
        table.unread_question = Question()
    while table.outcome is None:
        table.advance()
    table.driver = IDLE
    return Played(table, driver.decisions)


def _play_match(game: GameSetup, seed: int, bots: Sequence[Any], watcher: Watcher | None) -> Played:
    match = start(game, seed, watcher is not None)
    decisions = 0
    while True:
        if watcher is not None:
            for frame in match.take_frames():
                watcher.hear(frame.table, frame.event)
        if match.over:
            return Played(match.position.table, decisions)
        table = match.position.table
        question = match.position.questions[0]
        option = question.options[0]
        if len(question.options) > 1:
            decisions += 1
            option = int(bots[question.seat].choose(match, question.seat))
        match.play(question.seat, option)
        if watcher is not None:
            watcher.chose(table, question, option)
