"""The moments of a game at which cards are tried, picked at random as it is played."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bellyful.engine.play.game import Game
from bellyful.engine.play.playout import Seated
from bellyful.engine.play.policy import Policy
from bellyful.engine.table.chance import Rng, seeded
from bellyful.engine.table.events import Event
from bellyful.engine.table.questions import Question
from bellyful.engine.table.snapshot import copy_of
from bellyful.engine.table.table import Table

T = TypeVar("T")

# In one game, for a card or two in focus. Many cards have fewer moments each.
DRAWS_TRIED = 12
CHOICES_TRIED = 4


@dataclass(frozen=True)
class Moment:
    """The table as a step began, and the answers that led from there to something that `seat` did."""

    table: Table[Any]
    answers: list[int]
    seat: int


@dataclass(frozen=True)
class Draw:
    moment: Moment
    deck: int

    @property
    def names(self) -> list[str]:
        """One for each copy in the deck."""
        return [card.name for card in self.moment.table.zones[self.deck].cards]


@dataclass(frozen=True)
class Choice:
    moment: Moment
    options: dict[str | None, list[int]]
    """By the card that they take."""

    @property
    def arms(self) -> list[str | None]:
        """The cards on offer, and declining if there is only one."""
        return [name for name in self.options if name is not None or len(self.options) <= 2]


class _Reservoir(Generic[T]):
    """Keeps so many of the things offered, each as likely as the next."""

    def __init__(self, size: int, rng: Rng) -> None:
        self.size = size
        self.rng = rng
        self.offered = 0
        self.kept: list[T] = []

    def offer(self, item: T) -> None:
        self.offered += 1
        if len(self.kept) < self.size:
            self.kept.append(item)
        elif (place := self.rng.below(self.offered)) < self.size:
            self.kept[place] = item


class Scout:
    """Plays a game, and keeps at random one of its draws and one of its choices at each kind of question.

    For the cards in focus it keeps some more draws, and some of the choices that offered one of them.
    """

    def __init__(self, game: Game, seed: int, focus: Sequence[str]) -> None:
        self.metrics = game.spec.metrics()
        self.table = game.new_table(seeded(seed))
        self.rng = seeded(seed, "card trials")
        self.seen: Counter[str | None] = Counter()
        self.draw: Draw | None = None
        self.choices: dict[str, Choice] = {}
        self.focus = focus
        self.picker = seeded(seed, "cards in focus")
        # A moment is played out once for each card, and once more to compare them with.
        draws, choices = (
            math.ceil(3 * most / max(3, len(focus) + 1)) for most in (DRAWS_TRIED, CHOICES_TRIED)
        )
        self.more_draws = _Reservoir[Draw](draws - 1 if focus else 0, self.picker)
        self.more_choices = _Reservoir[Choice](choices, self.picker)
        self.start = self.table
        self.answers: list[int] = []
        self.decks: set[int] = set()

    def play(self, policies: list[Policy]) -> None:
        table = self.table
        table.driver = Seated(policies, self)
        table.watched = True
        while table.outcome is None:
            self.start = copy_of(table)
            self.answers = []
            self.decks = {
                zone.index for zone in table.zones if table.started and not zone.seen_by and not zone.stacked
            }
            table.advance()

    def keeps(self, kind: str | None) -> bool:
        """Taking the Nth with a chance of 1 in N leaves each equally likely to be the one kept."""
        self.seen[kind] += 1
        return self.rng.below(self.seen[kind]) == 0

    def chose(self, table: Table[Any], question: Question, option: int) -> None:
        if len(question.options) == 1:
            return
        options = defaultdict(list)
        for each in question.options:
            options[self.metrics.takes(table, question, each)].append(each)
        if len(options) > 1:
            choice = Choice(Moment(self.start, self.answers.copy(), question.seat), dict(options))
            if self.keeps(question.prompt):
                self.choices[question.prompt] = choice
            if any(name in options for name in self.focus):
                self.more_choices.offer(choice)
        self.answers.append(option)

    def hear(self, table: Table[Any], event: Event) -> None:
        self.metrics.hear(table, event)
        for move in event.moves:
            if move.source in self.decks and move.target != move.source:
                # Only a step's first draw from a deck takes the card that lay on top as the step began.
                self.decks.remove(move.source)
                owners = [table.zones[move.target].seat, table.zones[move.source].seat, table.active]
                seat = next((owner for owner in owners if owner >= 0), None)
                if seat is not None and self.start.zones[move.source].cards:
                    draw = Draw(Moment(self.start, self.answers.copy(), seat), move.source)
                    self.draw = draw if self.keeps(None) else self.draw
                    self.more_draws.offer(draw)
