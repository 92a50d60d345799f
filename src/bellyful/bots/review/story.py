"""A game as its players made it: whole moves, and each seat's chances as it went."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from bellyful.bots.lookahead import chances_at
from bellyful.bots.trained import player_for
from bellyful.engine.play.match import Match, unbegun
from bellyful.engine.play.policy import Heuristic
from bellyful.engine.play.position import Position
from bellyful.engine.play.replaying import replaying
from bellyful.engine.table.chance import seeded
from bellyful.engine.table.questions import Question
from bellyful.stepwise import Work

MOST_MOMENTS = 200


class Pick(NamedTuple):
    """One answer."""

    position: Position
    question: Question
    option: int

    @property
    def forced(self) -> bool:
        return len(self.question.options) == 1

    def leads_straight_to(self, after: Position) -> Question | None:
        """The seat's next question, if nothing has been shown on the way to it."""
        before = self.position
        same = after.snapshot is before.snapshot and (after.told, after.reveals) == (
            before.told,
            before.reveals,
        )
        return after.question_for(self.question.seat) if same else None


Line = list[Pick]
"""A whole move, such as a card and then its target."""


class Move(NamedTuple):
    seat: int
    number: int  # among that seat's
    events: int  # before it
    line: Line

    @property
    def forced(self) -> bool:
        return all(pick.forced for pick in self.line)


class Moment(NamedTuple):
    events: int  # so far
    turn: int
    chances: list[float]


class Story:
    """It is empty until `reading` has run."""

    def __init__(
        self, played: Match, seats_out: Callable[[Position], list[int]] = lambda position: []
    ) -> None:
        """`seats_out` are those that had left the game as a position's step began."""
        self.played = played
        self._seats_out = seats_out
        self.moves: list[Move] = []
        self._stops: list[tuple[int, int]] = []  # how many events and answers there were at each question
        self._steps: list[tuple[int, Position]] = []  # each that asked anything, after so many events

    def reading(self) -> Work[None]:
        assert self.played.seed is not None
        match = unbegun(self.played.game, self.played.seed)
        unfinished: dict[int, Line] = {}
        made: Counter[int] = Counter()

        def make(seat: int, option: int) -> None:
            position, events = match.position, len(match.events)
            if not self._steps or self._steps[-1][1].snapshot is not position.snapshot:
                self._steps.append((events - position.told, position))
            if seat < 0:
                return match.redo(seat, option)
            self._stops.append((events, len(match.moves)))
            if not (line := unfinished.pop(seat, [])):
                self.moves.append(Move(seat, made[seat], events, line))
                made[seat] += 1
            line.append(Pick(position, match.question(seat), option))
            match.play(seat, option)
            if line[-1].leads_straight_to(match.position):
                unfinished[seat] = line

        yield from replaying(match, self.played.moves, make)
        self.moves = [move for move in self.moves if move.line is not unfinished.get(move.seat)]

    def moments(self) -> Work[list[Moment]]:
        """From before the deal, when all have the same chance, to the end. Every hand is in view."""
        players, player = self.played.game.players, player_for(self.played.game, seeded(0))
        steps = [step for step in self._steps if step[0] > 0]
        moments = [Moment(0, 0, [1 / players] * players)]
        for events, position in steps[:: len(steps) // MOST_MOMENTS + 1]:
            moments.append(Moment(events, position.snapshot.turn, self._chances(position, player)))
            yield None
        if moments[-1].events == len(self.played.events):
            moments.pop()
        return [*moments, Moment(len(self.played.events), self.played.position.snapshot.turn, self.ending())]

    def ending(self) -> list[float]:
        """Each seat's share of the win. If the game was stopped early, its chances as the last step began."""
        position = self.played.position
        if position.outcome is not None and position.outcome.truncated and self._steps:
            position = self._steps[-1][1]
        return self._chances(position, player_for(self.played.game, seeded(0)))

    def place_to_restart(self, seat: int, events: int) -> tuple[int, int] | None:
        """How many events and answers to keep, for a seat to play on once so many events have happened.

        If the seat had no say after that, it goes back to its last. None if it never had one.
        """
        says = [move.events for move in self.moves if move.seat == seat and not move.forced]
        return next(stop for stop in self._stops if stop[0] >= min(events, says[-1])) if says else None

    def _chances(self, position: Position, player: Heuristic[Any]) -> list[float]:
        """The trained player may leave a little chance even to a seat that is out."""
        chances = chances_at(position, player)
        if position.outcome is not None or len(chances) == 2:
            return chances
        out = self._seats_out(position)
        left = [0.0 if seat in out else chance for seat, chance in enumerate(chances)]
        return [chance / sum(left) for chance in left] if any(left) else chances
