"""What a card does for whoever gets it, found by experiment.

Counting the cards that winners played would mislead: leaders get more turns, and bots keep some cards for when
they are losing. So a game is stopped at a random moment and played out again for every card, with only that
card changed. Whatever made the position good or bad is then the same for all of them.

Cards in focus are tried at several moments of a game instead, each time against one other picked at random. That
measures the same thing, and more closely for the same work.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from statistics import fmean
from typing import Any, Generic, TypeVar

from bellyful.engine.play.game import Game
from bellyful.engine.play.playout import Seated, play_table
from bellyful.engine.play.policy import Policy
from bellyful.engine.table.chance import Rng, seeded
from bellyful.engine.table.events import Event
from bellyful.engine.table.questions import Question
from bellyful.engine.table.snapshot import copy_of
from bellyful.engine.table.table import Table
from bellyful.lab.series import share
from bellyful.lab.tally import Key
from bellyful.lab.watching import Values

T = TypeVar("T")

# In one game, for a card or two in focus. Many cards have fewer moments each.
DRAWS_TRIED = 12
CHOICES_TRIED = 4
MOST_IN_FOCUS = 12

Policies = Callable[[], list[Policy]]
"""Makes the same players afresh each time, so that all the playouts of one moment share their luck."""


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


def try_cards(
    game: Game, seed: int, policies: Policies, focus: Sequence[str] = (), others: bool = True
) -> Values:
    scout = _Scout(game, seed, focus)
    scout.play(policies())
    effects = defaultdict(list)
    if others:
        for key, effect in _try_all(scout, policies):
            if key[1] not in focus:
                effects[key].append(effect)
    for key, effect in _try_focus(scout, policies):
        effects[key].append(effect)
    return {key: fmean(each) for key, each in effects.items()}


def _try_all(scout: "_Scout", policies: Policies) -> Iterator[tuple[Key, float]]:
    """Each card of the deck against its average, and each card on offer against the rest."""
    if draw := scout.draw:
        drawn = {name: _after_drawing(draw, policies, name) for name in dict.fromkeys(draw.names)}
        average = fmean(drawn[name] for name in draw.names)
        yield from ((("drawn", name), won - average) for name, won in drawn.items())
    for choice in scout.choices.values():
        wins = {arm: _after_choosing(choice, policies, arm) for arm in choice.arms}
        for arm, won in wins.items():
            if arm:
                yield ("chosen", arm), won - fmean(wins[other] for other in wins if other != arm)


def _try_focus(scout: "_Scout", policies: Policies) -> Iterator[tuple[Key, float]]:
    # Only the cards that the one draw of `_try_all` would try, or early draws would count for more than there.
    if scout.draw and (cards := [name for name in scout.focus if name in scout.draw.names]):
        for draw in [scout.draw, *scout.more_draws.kept]:
            names, drawn = draw.names, cache(partial(_after_drawing, draw, policies))
            usual = names[scout.picker.below(len(names))]
            yield from ((("drawn", name), drawn(name) - drawn(usual)) for name in cards if name in names)
    for choice in scout.more_choices.kept:
        chosen = cache(partial(_after_choosing, choice, policies))
        for name in scout.focus:
            if name in choice.options:
                rest = [arm for arm in choice.arms if arm != name]
                yield ("chosen", name), chosen(name) - chosen(rest[scout.picker.below(len(rest))])


def _after_drawing(draw: Draw, policies: Policies, name: str) -> float:
    table = copy_of(draw.moment.table)
    zone = table.zones[draw.deck]
    place = max(place for place, card in enumerate(zone.cards) if card.name == name)
    card = zone.cards[place]
    # A swap leaves every other card in its place, so the later draws stay much the same in each playout.
    zone.cards[place], zone.cards[-1] = zone.cards[-1], card
    table.stack(card, zone)
    table.known[card.id] = zone.seen_by
    return _play_on(table, draw.moment, policies(), None)


def _after_choosing(choice: Choice, policies: Policies, arm: str | None) -> float:
    return _play_on(copy_of(choice.moment.table), choice.moment, policies(), choice.options[arm])


def _play_on(table: Table[Any], moment: Moment, policies: list[Policy], allowed: list[int] | None) -> float:
    return share(play_table(table, _Script(moment.answers, allowed, policies).seats).outcome, moment.seat)


class _Script(Policy):
    """Repeats some answers, narrows the next question to the allowed options, then gives up its seats."""

    def __init__(self, answers: list[int], allowed: list[int] | None, policies: list[Policy]) -> None:
        super().__init__(policies[0].rng)
        self.answers = answers[::-1]
        self.allowed = allowed
        self.policies = policies
        self.seats: list[Policy] = [self] * len(policies)

    def answer(self, table: Table[Any], question: Question) -> int:
        if self.answers and self.answers[-1] in question.options:
            return self.answers.pop()
        self.seats[:] = self.policies
        if self.allowed is not None:
            if len(self.allowed) == 1:
                return self.allowed[0]
            question = question.among(self.allowed)
        return self.policies[question.seat].answer(table, question)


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


class _Scout:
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
