"""One episode after another at one table. The environments are thin shells around this."""

import warnings
from random import Random
from typing import Any

import numpy as np

from bellyful.bots.registry import bot
from bellyful.engine.errors import BellyfulError, IllegalMove
from bellyful.engine.learning.episode import Episode
from bellyful.engine.play.game import Game
from bellyful.engine.play.match import Match, whole_number
from bellyful.engine.play.playout import policy_of
from bellyful.engine.table.chance import seed_or_fresh
from bellyful.engine.table.progress import Outcome
from bellyful.rl.history import Memo
from bellyful.rl.layouts import INT8, Bytes, Layout
from bellyful.rl.opponents import BatchedPolicy, Opponents, is_batched, lineup

FORFEIT = "an action outside the mask"


class Episodes:
    """With `opponents` None, every seat is a learner. Otherwise one is, and the bots sit to its left in order."""

    def __init__(
        self,
        game: Game,
        layout: Layout,
        opponents: Opponents,
        seat: int | None,
        skips_forced: bool,
        where: str = "",
    ) -> None:
        self.game = game
        self.layout = layout
        self.where = where  # begins its errors, if it is one of many
        self.outcome: Outcome | None = None
        self.learner = -1
        self.start: Match | None = None  # if the episode began from a given match
        self.awaited: BatchedPolicy | None = None  # the opponent that is to move, which the owner must ask
        self._opponents = lineup(game, opponents)
        self._seat = _checked_seat(game, seat, opponents)
        self._skips_forced = skips_forced
        self._chance: Random | None = None
        self._bots: list[Any] = []
        self._episode: Episode | None = None
        self._match: Match | None = None
        self._memo: Memo = {}

    @property
    def current(self) -> Episode:
        if self._episode is None:
            raise BellyfulError("There is no game yet. Call reset() first.")
        return self._episode

    @property
    def calls_out(self) -> bool:
        """Whether some opponent answers from outside the rules, where it may fail in the middle of a step."""
        bots = [bot(each, 0) if isinstance(each, str) else each for each in self._opponents]
        return any(is_batched(each) or policy_of(each, self.game) is None for each in bots)

    def deal(self, seed: Any = None, given: Match | None = None) -> None:
        """Start an episode. A seed deals as `game.start(seed)` does, and fixes the episodes after it too."""
        if seed is not None or self._chance is None:
            seed = seed_or_fresh(seed)
            self._chance = Random(str(seed))
        chance, players = self._chance, self.game.players
        seed = chance.getrandbits(64) if seed is None else seed
        self.start = given
        self._bots = [None] * players
        if self._opponents:
            if self._seat is not None:
                self.learner = self._seat
            else:
                self.learner = chance.randrange(players) if given is None else given.position.waiting()[0]
            for place, each in enumerate(self._opponents, start=1):
                seated = bot(each, chance.getrandbits(64)) if isinstance(each, str) else each
                self._bots[(self.learner + place) % players] = seated
        self._resume(seed, [], [])
        self._let_bots_play(self.current)

    def advance(self, option: int) -> bool:
        """Answer the open question. False, with nothing changed, if the option is not on offer."""
        episode = self._episode or self.current
        if self.outcome is not None or not episode.play(option):
            return False
        if self._opponents:
            self._let_bots_play(episode)
        else:
            self.outcome = episode.outcome
        return True

    def play(self, action: Any, strict: bool = True) -> None:
        """Answer for a learner. Unless `strict`, an action that the mask rules out loses the game."""
        if not self.advance(action if type(action) is int else _whole(action)):
            self.punish(action, strict)

    def punish(self, action: Any, strict: bool) -> None:
        if strict or self.outcome is not None or not 0 <= _whole(action) < len(self.layout.actions):
            raise self.refusal(action)
        warnings.warn("An action outside the mask lost the game. strict=True raises instead.", stacklevel=4)
        others = tuple(seat for seat in range(self.game.players) if seat != self.current.seat)
        self.outcome = Outcome(others, FORFEIT, False)

    def observe(self, seat: int, observations: bytearray, masks: bytearray, row: int) -> None:
        """Write what the seat knows, and what it may do, into that row of two zeroed buffers."""
        episode = self._episode or self.current
        episode.observe(seat, observations, masks, row)
        if (history := self.layout._history) is not None:
            events = episode.events or []
            del events[: -history.length]  # a large batch of long games would otherwise keep gigabytes
            if self.start is not None:
                events = self.start.events[-history.length :] + events
            history.write(events, seat, observations, row * self.layout.size, self._memo)

    def observed(self, seat: int) -> tuple[Bytes, Bytes]:
        """A new observation and a new mask."""
        observation, mask = bytearray(self.layout.size), bytearray(len(self.layout.actions))
        self.observe(seat, observation, mask, 0)
        return np.frombuffer(observation, INT8), np.frombuffer(mask, INT8)

    def state(self, seat: int) -> Bytes:
        secrets = self.layout._secrets
        state = bytearray(secrets.size)
        self.observe(seat, state, bytearray(len(self.layout.actions)), 0)
        secrets.write(self.current, seat, state)
        return np.frombuffer(state, INT8)

    def refusal(self, action: Any) -> IllegalMove:
        if self.outcome is not None:
            return IllegalMove("The game is over. Call reset() to start another.")
        seat = self.current.seat
        (ask,) = (ask for ask in self.match().asks if ask.seat == seat)
        offered = ", ".join(f"{option.id} ({option.label})" for option in ask.options)
        return IllegalMove(f"Seat {seat} has no action {action!r} now. Choose from: {offered}.")

    def match(self) -> Match:
        """The episode with its events and words. It is brought up to date only when it is wanted."""
        episode = self.current
        if self._match is None:
            self._match = self.game.start(episode.seed) if self.start is None else self.start.clone()
        match, earlier = self._match, 0 if self.start is None else len(self.start.moves)
        for at in range(len(match.moves) - earlier, len(episode.options)):
            match.play(episode.seats[at], episode.options[at])
        return match

    def mark(self) -> tuple[dict[str, Any], int]:
        """This moment, for `go_back`. Only the streams of chance, the bots' and the deals', do not go back."""
        return vars(self).copy(), 0 if self._episode is None else len(self._episode.options)

    def go_back(self, mark: tuple[dict[str, Any], int]) -> None:
        attributes, moves = mark
        vars(self).update(attributes)
        if (episode := self._episode) is not None:
            self._resume(episode.seed, episode.seats[:moves], episode.options[:moves])

    def _resume(self, seed: int, seats: list[int], options: list[int]) -> None:
        game = self.game if self.start is None else self.start.game
        policies = [None if is_batched(each) else policy_of(each, game) for each in self._bots]
        episode = self._episode = Episode(game, seed, policies, self._skips_forced)
        episode.seats, episode.options = list(seats), list(options)
        episode.start = None if self.start is None else self.start.position
        episode.events = None if self.layout._history is None else []
        episode.row_size = self.layout.size
        episode.run()
        self._match, self._memo = None, {}

    def _let_bots_play(self, episode: Episode) -> None:
        """Those that need a whole match to choose from. It stops at a learner or a batched opponent."""
        self.awaited = None
        while episode.seat >= 0 and (slow := self._bots[episode.seat]) is not None:
            if is_batched(slow):
                self.awaited = slow
                break
            option = slow.choose(self.match().clone(), episode.seat)
            if not episode.play(_whole(option)):
                raise IllegalMove(
                    f"{self.where}The bot in seat {episode.seat} chose {option!r}, which is not on offer."
                )
        self.outcome = episode.outcome

    def __getstate__(self) -> dict[str, Any]:
        episode = self._episode
        moves = None if episode is None else (episode.seed, episode.seats, episode.options)
        return {**vars(self), "_episode": moves, "_match": None, "_memo": {}}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if state["_episode"] is not None:
            self._resume(*state["_episode"])


def _whole(action: Any) -> int:
    """-1, which is no action, for anything but a whole number."""
    number = whole_number(action)
    return -1 if number is None else number


def _checked_seat(game: Game, seat: Any, opponents: Opponents) -> int | None:
    if seat is None:
        return None
    if opponents is None:
        raise BellyfulError("With no opponents you play every seat, so leave out `seat`.")
    if not 0 <= _whole(seat) < game.players:
        raise BellyfulError(
            f"There is no seat {seat!r}. Choose from 0 to {game.players - 1}, or None for any."
        )
    return _whole(seat)
