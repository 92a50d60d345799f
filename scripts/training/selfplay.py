"""Proximal policy optimisation in self-play, over every seat count and variant, starting from the heuristic."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

import bellyful
from bellyful.bots.weights import digest_of_pack, weights_from
from bellyful.engine.learning.senses import PARTS, Tape
from bellyful.engine.table.chance import seeded
from bellyful.kit import setups
from scripts.training.nets import Contests, Net, contests
from scripts.training.practice import Practice

BATCH = 2000  # decisions
BATCHES = 3  # that are played with the same weights
EPOCHS = 2
VEPOCHS = 1
SURVEY = 30_000  # decisions, in which the features are found
RATE = 0.004
SOFT = 2.0
ALPHA = 0.004
WARM = 0.05
CURIOSITY = 0.03  # the weight of the choices' entropy, against gains of unit variance
MEMORY = 0.8
FIRST_TRUST = 3.0  # in the heuristic's choice, as a rating
SETTLING = 0.08  # the last share of training, in which it plays its best and learns only to judge such games
SETTLING_MEMORY = 0.95
# The shares of games without variants: for two, and for more. The rest are of any setup.
DUELS, PARTIES = 0.45, 0.25


@dataclass
class Batch:
    questions: Contests
    results: np.ndarray
    tables: Contests
    prospects: np.ndarray


class SelfPlay:
    def __init__(self, game_id: str, seed: int) -> None:
        self._games = [bellyful.load(game_id, *setup) for setup in setups(game_id)]
        self._spare: dict[int, Any] = {}
        duels = np.array([not game.variants and game.players == 2 for game in self._games])
        parties = np.array([not game.variants and game.players > 2 for game in self._games])
        shares = DUELS * duels / max(1, duels.sum()) + PARTIES * parties / max(1, parties.sum())
        self._shares = shares + (1 - shares.sum()) / len(shares)
        self._random = np.random.default_rng(seed)
        self._rng = seeded(seed, "training")
        self._longest = 0
        self._pack = digest_of_pack(self._games[0])
        self.played = 0
        self.entropy = 0.0
        self._survey()

    def _survey(self) -> None:
        self.policy, self.value = Net(["option.advised"], self._random), Net([], self._random)
        self.policy.follow("option.advised", FIRST_TRUST)
        found = self._practice(self._weights(), SURVEY, 1.0, MEMORY)
        policy = Net(["option.advised", *_labels(found.choices)], self._random)
        self.policy, self.value = policy, Net(_labels(found.tables), self._random)
        self.policy.follow("option.advised", FIRST_TRUST)
        self.policy.output[1:] *= 0.01  # the inputs are not yet scaled
        sample = self._batch(self._practice(self._weights(), SURVEY // 4, 1.0, MEMORY))
        self.policy.output[1:] *= 100
        self.policy.fit_inputs(sample.questions)
        self.value.fit_inputs(sample.tables)

    def rounds(self, decisions: int) -> Iterator[float]:
        """Train on about that many, giving the share that is done after each round."""
        count = max(2, decisions // (BATCH * BATCHES))
        for number in range(count):
            done = number / count
            is_settling = done >= 1 - SETTLING or number == count - 1
            style = (0.0, SETTLING_MEMORY) if is_settling else (1.0, MEMORY)
            weights = self._weights()
            batches = [self._batch(self._practice(weights, BATCH, *style)) for _ in range(BATCHES)]
            for batch in batches * VEPOCHS:
                self._improve_value(batch, RATE * (1 - done))
            for batch in [] if is_settling or done < WARM else batches * EPOCHS:
                self._improve_policy(batch, RATE * (1 - done / (1 - SETTLING)))
            yield (number + 1) / count

    def data(self, finished: bool = True) -> dict[str, Any]:
        return {
            "pack": self._pack,
            "longest": self._longest,
            "ladder": [],
            "policy": self.policy.data(finished),
            "value": self.value.data(finished),
        }

    def _weights(self) -> Any:
        return weights_from(self.data(finished=False))

    def _practice(self, weights: Any, decisions: int, blur: float, memory: float) -> Practice:
        practice = Practice(self._games[0].spec, weights, self._rng, blur, memory)
        while practice.decisions < decisions:
            for setup in self._random.choice(len(self._games), 2, p=self._shares).tolist():
                table = self._games[setup].new_table(self._rng.fork(), self._spare.pop(setup, None))
                practice.play(self._games[setup], table)
                self._spare[setup] = table
                self.played += 1
        self._longest = max(self._longest, practice.longest)
        return practice

    def _batch(self, practice: Practice) -> Batch:
        questions = contests(practice.choices, len(self.policy.labels), practice.options, shared=True)
        tables = contests(practice.tables, len(self.value.labels), practice.seats, shared=False)
        self.policy.note_sizes(questions)
        self.value.note_sizes(tables)
        return Batch(questions, np.float32(practice.results), tables, np.float32(practice.prospects))

    def _improve_value(self, batch: Batch, rate: float) -> None:
        hidden = self.value.hidden(batch.tables)
        chances = np.exp(batch.tables.log_chances(hidden @ self.value.output))
        self.value.descend(batch.tables, hidden, (chances - batch.prospects) / len(batch.tables.sizes), rate)

    def _improve_policy(self, batch: Batch, rate: float) -> None:
        questions = batch.questions
        hidden = self.policy.hidden(questions)
        ratings = hidden @ self.policy.output
        logs = questions.log_chances(ratings / SOFT)
        heed = np.exp(logs)
        errors = ALPHA * ratings - batch.results
        slopes = heed * (errors - questions.total(heed * errors)[questions.group])
        self.policy.descend(questions, hidden, 30 * slopes / len(questions.sizes), rate)
        self.entropy = float(-questions.total(heed * logs).mean())


def _labels(tape: Tape) -> list[str]:
    return [f"{PARTS[part]}.{name}" for part, name in sorted(tape.strangers)]
