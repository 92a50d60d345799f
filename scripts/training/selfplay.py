"""Policy iteration in self-play, over every seat count and variant, starting from the heuristic.

The value network learns who wins. The policy network learns what the value network makes of each option, a few
decisions on. The options of a question are tried in one deal, so the luck of the deal cancels between them.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

import bellyful
from bellyful.bots.learned import PER_RATING
from bellyful.bots.weights import digest_of_pack, weights_from
from bellyful.engine.learning.senses import PARTS, Tape
from bellyful.engine.table.chance import seeded
from bellyful.engine.table.table import Table
from bellyful.kit import setups
from scripts.training.contests import Contests, joined, read_tape
from scripts.training.nets import Net
from scripts.training.practice import Practice, Style

ROUND = 25_000  # decisions, which are played with the same weights
SURVEY = 50_000  # in which the features are found
WINDOW = 8  # rounds, whose games it learns from
LESSON = 512  # questions or tables, for one step of descent
VALUE_PASSES, POLICY_PASSES = 3, 6  # how often each is seen, on average
RATE = 0.003
FIRST_TRUST = 3.0  # in the heuristic's choice, as a rating
LOYALTY = (
    1.5  # the rating that it keeps for that choice, so that it plays with a purpose where it sees no gain
)
HEED = 3.0  # an option that is rated this far below another matters 1/e as much

# For each game, about how many tables are judged and how many steps studied, and at most what share of its steps
JUDGED, STUDIED, MOST_STUDIED = 30, 8, 0.15
EXPLORING = Style(blur=0.7, sparring=0.2, memory=0.7, judged=1.0, studied=MOST_STUDIED)
WARMING = 0.04  # the first share of training, in which it learns only to judge
SETTLING = (
    0.1  # the last, in which it plays its best and learns only to judge such games, so its chances are true
)
# The shares of games without variants: for two, and for more. The rest are of any setup.
DUELS, PARTIES = 0.55, 0.2


class SelfPlay:
    def __init__(self, game_id: str, seed: int) -> None:
        self._games = [bellyful.load(game_id, *setup) for setup in setups(game_id)]
        self._spare: dict[int, Table[Any]] = {}
        duels = np.array([not game.variants and game.players == 2 for game in self._games])
        parties = np.array([not game.variants and game.players > 2 for game in self._games])
        shares = DUELS * duels / max(1, duels.sum()) + PARTIES * parties / max(1, parties.sum())
        self._shares = shares + (1 - shares.sum()) / len(shares)
        self._random = np.random.default_rng(seed)
        self._rng = seeded(seed, "training")
        self._pack = digest_of_pack(self._games[0])
        self._style = EXPLORING
        self.played = 0
        self._survey()

    def _survey(self) -> None:
        """Find the features and their scales, by playing as a careless heuristic."""
        style = replace(EXPLORING, blur=1.0, studied=0.3)
        self._begin([], [])
        found = self._practice(SURVEY, style)
        self._begin(_labels(found.choices), _labels(found.tables))
        questions, tables = self._read(self._practice(SURVEY // 4, style))
        self.policy.fit_inputs(questions)
        self.value.fit_inputs(tables)

    def _begin(self, choosing: list[str], judging: list[str]) -> None:
        self.policy = Net(["option.advised", *choosing], self._random)
        self.policy.follow("option.advised", 1.0, FIRST_TRUST)
        self.value = Net(judging, self._random)
        if "own.out" in judging:  # descent is slow to bring a chance all the way to 0
            self.value.follow("own.out", 15.0, -1.0)

    def rounds(self, decisions: int) -> Iterator[float]:
        """Train on about that many, giving the share that is done after each round."""
        count = max(3, decisions // ROUND)
        asked: deque[Contests] = deque(maxlen=WINDOW)
        judged: deque[Contests] = deque(maxlen=WINDOW)
        for number in range(1, count + 1):
            done = (number - 1) / count
            is_settling = number > count * (1 - SETTLING)
            style = Style(0.0, 0.0, 0.9, self._style.judged, 0.0) if is_settling else self._style
            questions, tables = self._read(self._practice(ROUND, style))
            judged.append(tables)
            for lesson in self._lessons(judged, VALUE_PASSES):
                self._improve_value(lesson, RATE * (1 - done))
            if not is_settling and done >= WARMING:
                asked.append(questions)
                for lesson in self._lessons(asked, POLICY_PASSES):
                    self._improve_policy(lesson, RATE * (1 - done / (1 - SETTLING)))
            yield number / count

    def data(self, finished: bool = True) -> dict[str, Any]:
        networks = {"policy": self.policy.data(finished), "value": self.value.data(finished)}
        return {"pack": self._pack, "ladder": [], **networks}

    def _practice(self, decisions: int, style: Style) -> Practice:
        practice = Practice(self._games[0].spec, weights_from(self.data(finished=False)), self._rng, style)
        while practice.decisions < decisions:
            for setup in self._random.choice(len(self._games), 8, p=self._shares).tolist():
                game = self._games[setup]
                table = self._spare[setup] = game.new_table(self._rng.fork(), self._spare.get(setup))
                practice.play(game, table)
        self.played += practice.games
        steps = practice.steps / practice.games
        self._style = replace(EXPLORING, judged=JUDGED / steps, studied=min(MOST_STUDIED, STUDIED / steps))
        return practice

    def _read(self, practice: Practice) -> tuple[Contests, Contests]:
        questions = read_tape(
            practice.choices, len(self.policy.labels), practice.options, practice.results, True
        )
        tables = read_tape(practice.tables, len(self.value.labels), practice.seats, practice.prospects, False)
        self.policy.note_sizes(questions)
        self.value.note_sizes(tables)
        return questions, tables

    def _lessons(self, window: deque[Contests], passes: int) -> Iterator[Contests]:
        everything = joined(list(window))
        for _ in range(1 + passes * len(window[-1].sizes) // LESSON):
            yield everything.only(self._random.integers(len(everything.sizes), size=LESSON))

    def _improve_value(self, tables: Contests, rate: float) -> None:
        """By cross-entropy."""
        hidden = self.value.hidden(tables)
        chances = tables.softmax(hidden @ self.value.output)
        self.value.descend(tables, hidden, (chances - tables.targets) / LESSON, rate)

    def _improve_policy(self, questions: Contests, rate: float) -> None:
        """By least squares on the gaps between a question's options, heeding most those that it might take."""
        hidden = self.policy.hidden(questions)
        ratings = hidden @ self.policy.output
        heed = questions.softmax(ratings / HEED)
        advised = questions.through(self.policy.picking("option.advised"))[:, 0]
        errors = ratings - questions.targets / PER_RATING - LOYALTY * advised
        slopes = heed * (errors - questions.total(heed * errors)[questions.group])
        self.policy.descend(questions, hidden, slopes / LESSON, rate)


def _labels(tape: Tape) -> list[str]:
    return [f"{PARTS[part]}.{name}" for part, name in sorted(tape.strangers)]
