"""Games that cost little more than playing them, for the questions that take tens of thousands to answer.

Only the opening is watched. Characters are dealt at random, so that their wins are their own doing, and not
that of whoever picks first or knows which to pick.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from bellyful.engine.play.game import Game
from bellyful.engine.play.match import Match
from bellyful.engine.play.playout import Bot, play_out, play_table, policy_of
from bellyful.engine.play.policy import Policy
from bellyful.engine.table.chance import seeded
from bellyful.engine.table.questions import Question
from bellyful.engine.table.table import Table
from bellyful.lab.characters import Cast, cast_of
from bellyful.lab.series import Series
from bellyful.lab.watching import Opening, Values, split_win


def plain_games(series: Series, numbers: range, watched: bool = False) -> Iterator[Values]:
    """Each game's length, whether it stalled, and its wins by place and by character.

    A game that is `watched` to its end costs more, and also gives the game's own metrics.
    """
    game = series.game
    cast = cast_of(game)
    lineups = [series.lineup(rotation) for rotation in range(series.period)]
    spare = None
    for number in numbers:
        seed, bots = series.seed_of(number), series.seated(number, lineups[number % len(lineups)])
        deal = _Deal(game, cast, seed) if cast else None
        opening = deal or Opening(game)
        policies = [policy for bot in bots if (policy := policy_of(bot, game)) is not None]
        if len(policies) == len(bots):
            table = game.new_table(seeded(seed), spare)
            opening.play(table, [_DealtPolicy(deal, policies)] * len(bots) if deal else policies)
            played = play_table(table, policies, opening if watched else None)
            spare = played.table
        else:
            played = play_out(game, seed, [_DealtBot(deal, bot) for bot in bots] if deal else bots, opening)
        shares = split_win(played.outcome, len(bots))
        values: Values = {("turns",): played.turns, ("truncated",): played.outcome.truncated}
        if watched:
            values |= {("metric", title): n for title, n in opening.metrics.measure(played.table).items()}
        yield values | opening.wins(shares)


class _Deal(Opening):
    def __init__(self, game: Game, cast: Cast, seed: int) -> None:
        super().__init__(game)
        self.cast = cast
        self.rng = seeded(seed, "characters")
        self.characters: dict[int, str | None] = {}

    def answer(self, question: Question) -> int | None:
        if question.prompt != self.cast.prompt or question.seat in self.characters:
            return None
        return question.options[self.rng.below(len(question.options))]

    def chose(self, table: Table[Any], question: Question, option: int) -> None:
        super().chose(table, question, option)
        if question.prompt == self.cast.prompt:
            self.characters.setdefault(question.seat, self.metrics.takes(table, question, option))

    def wins(self, shares: list[float]) -> Values:
        values = super().wins(shares)
        for seat, name in self.characters.items():
            values["character", name] = shares[seat]
            values["starts", name] = self.order[:1] == [seat]
        return values


class _DealtPolicy(Policy):
    def __init__(self, deal: _Deal, policies: list[Policy]) -> None:
        super().__init__(deal.rng)
        self.deal = deal
        self.policies = policies

    def answer(self, table: Table[Any], question: Question) -> int:
        dealt = self.deal.answer(question)
        return self.policies[question.seat].answer(table, question) if dealt is None else dealt


@dataclass(frozen=True)
class _DealtBot:
    deal: _Deal
    bot: Bot

    def choose(self, match: Match, seat: int) -> int:
        dealt = self.deal.answer(match.position.questions[0])
        return self.bot.choose(match, seat) if dealt is None else dealt
