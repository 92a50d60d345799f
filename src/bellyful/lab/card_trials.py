"""What a card does for whoever gets it, found by experiment.

Counting the cards that winners played would mislead: leaders get more turns, and bots keep some cards for when
they are losing. So a game is stopped at a random moment and played out again for every card, with only that
card changed. Whatever made the position good or bad is then the same for all of them.

Cards in focus are tried at several moments of a game instead, each time against one other picked at random. That
measures the same thing, and more closely for the same work.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from statistics import fmean
from typing import Any

from bellyful.engine.play.game import Game
from bellyful.engine.play.playout import play_table
from bellyful.engine.play.policy import Policy
from bellyful.engine.table.questions import Question
from bellyful.engine.table.snapshot import copy_of
from bellyful.engine.table.table import Table
from bellyful.lab.moments import Choice, Draw, Moment, Scout
from bellyful.lab.series import share
from bellyful.lab.tally import Key
from bellyful.lab.watching import Values

Policies = Callable[[], list[Policy]]
"""Makes the same players afresh each time, so that all the playouts of one moment share their luck."""


def try_cards(
    game: Game, seed: int, policies: Policies, focus: Sequence[str] = (), others: bool = True
) -> Values:
    scout = Scout(game, seed, focus)
    scout.play(policies())
    effects = defaultdict(list)
    if others:
        for key, effect in _try_all(scout, policies):
            if key[1] not in focus:
                effects[key].append(effect)
    for key, effect in _try_focus(scout, policies):
        effects[key].append(effect)
    return {key: fmean(each) for key, each in effects.items()}


def _try_all(scout: Scout, policies: Policies) -> Iterator[tuple[Key, float]]:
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


def _try_focus(scout: Scout, policies: Policies) -> Iterator[tuple[Key, float]]:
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
