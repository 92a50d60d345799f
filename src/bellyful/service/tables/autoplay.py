"""Every move that no person makes: by a bot, by a stand-in, or because the clock ran out."""

import hashlib
import pickle
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import bellyful
from bellyful.service import bots
from bellyful.service.shared import Shared
from bellyful.service.tables.guidance import rival_move
from bellyful.service.tables.play import Play
from bellyful.service.tables.presence import Presence
from bellyful.service.tables.timer import TurnTimer
from bellyful.service.thinking import Cancel, Puzzle, Solution, untrained

STAND_IN = "heuristic"

# Bots answer at once, in bursts short enough that a page which polls loses no frame. Once they have played
# on for longer than any wait between a person's turns, someone is only watching, and they slow down to suit.
BURST_EVENTS, BURST_PAUSE = 40, 1.0
LONG_RUN_EVENTS = 240
STROLL_EVENTS, STROLL_PAUSE = 6, 3.0
HURRIED_EVENTS = 400
LONE_ANSWER_SECONDS = (
    15.0  # for a stand-in with nobody at the table, so that its player has a game to come back to
)
ATTEMPTS = 5
BURST_SECONDS = 0.04  # of work. A game's own pack comes nowhere near it
EVENTS_SENT = 5_000  # with a job


@dataclass
class _Thought:
    """A slow bot's work on one question."""

    ask: int
    bot: str
    cancel: Cancel = lambda: None
    done: bool = False
    solution: Solution | None = None  # None if the bot failed

    def call_off(self) -> None:
        """One that is done may be having its answer stored, which must not be cut short."""
        if not self.done:
            self.cancel()


class Autoplay:
    def __init__(self, presence: Presence, shared: Shared, wake: Callable[[], Awaitable[None]]) -> None:
        self.timer = TurnTimer(shared.settings.paced)
        self.hurried = False  # only bots are left, and a player has skipped to the end
        self.failures = 0  # in a row, each a fault in a bot or in the rules
        self._presence = presence
        self._think = shared.slow_bots.think
        self._worked = shared.clock.worked
        self._wake: Callable[[], Awaitable[None]] | None = wake
        self._thoughts: dict[int, _Thought] = {}
        self._run = 0
        self._resting_until = 0.0
        self._lone_answer_due = 0.0

    @property
    def stuck(self) -> bool:
        return self.failures >= ATTEMPTS

    def stop(self) -> None:
        """Call the bots off. Let go of the referee, so that it is freed without waiting for the collector."""
        while self._thoughts:
            self._thoughts.popitem()[1].call_off()
        self._wake = None

    def a_person_acted(self) -> None:
        self.failures = self._run = 0
        self._resting_until = 0.0

    def keep_time(self, play: Play, online: set[int], now: float, halted: bool = False) -> None:
        """Run the turn timer, and the wait for a stand-in.

        Both stop while no player is online, or a game that everyone has left would be played away.
        But a class that is in session does not wait for ever on one table. `halted` is a pause that is not stored.
        """
        saved, people, timer = play.saved, play.people_waiting, self.timer
        halted = halted or saved.paused
        if people:
            self.hurried = False
        running = bool(online) and not halted
        timer.keep(play, people, running, now)
        wanted = running or (self._presence.wanted(now) and not halted)
        missed = [seat for seat in people if seat not in online] if wanted else []
        timer.missed_since = {seat: timer.missed_since.get(seat, now) for seat in missed}

    def _call_stand_ins(self, play: Play, now: float) -> None:
        if (seconds := play.saved.stand_in_seconds) is not None:
            for seat, since in self.timer.missed_since.items():
                if now - since >= seconds or self.timer.has_run_out(seat, now):
                    self._presence.stand_ins.add(seat)

    def ready(self, play: Play, online: set[int], now: float) -> list[int]:
        """The seats to move for now. A slow bot is set thinking, and is among them once it has an answer."""
        self._drop_outdated_thoughts(play)
        self._call_stand_ins(play, now)
        if play.saved.paused or self.stuck or now < self._resting_until:
            return []
        return [seat for seat in play.waiting if self._is_ready(play, seat, online, now)]

    def burst(self, play: Play, online: set[int], now: float, watched: bool) -> None:
        """Move until a person is needed, or the bots are due a rest."""
        saved = play.saved
        watched = watched and not self.hurried
        strolling = watched and (self._run > LONG_RUN_EVENTS or all(seat.bot for seat in saved.seats))
        most = HURRIED_EVENTS if self.hurried else STROLL_EVENTS if strolling else BURST_EVENTS
        start, moves, began = play.events, 0, self._worked()
        while seats := self.ready(play, online, now):
            for seat in seats:
                if seat in play.waiting:
                    self._move(play, seat)
                    moves += 1
                    if seat in self._presence.stand_ins:
                        self._lone_answer_due = now + LONE_ANSWER_SECONDS
            self.keep_time(play, online, now)
            if (
                play.events - start >= most
                or moves >= max(most, BURST_EVENTS) * 2
                or self._worked() - began > BURST_SECONDS
            ):
                if watched:
                    self._resting_until = now + (STROLL_PAUSE if strolling else BURST_PAUSE)
                break
        self._run += play.events - start

    def _move(self, play: Play, seat: int) -> None:
        events = play.events
        play.answer(seat, self._choose(play, seat))
        if (sitter := play.saved.seats[seat]).bot is None:
            if (seat, events) not in play.saved.played_for[-1:]:
                play.saved.played_for.append((seat, events))
            sitter.bot_answered = "away" if seat in self._presence.stand_ins else "late"

    def _is_ready(self, play: Play, seat: int, online: set[int], now: float) -> bool:
        sitter = play.saved.seats[seat]
        if sitter.bot is None:
            goes_on = bool(online) or (self._lone_answer_due <= now and self._presence.wanted(now))
            return self.timer.has_run_out(seat, now) or (goes_on and seat in self._presence.stand_ins)
        if self.failures or self.hurried or bots.is_quick(sitter.bot, play.match.game):
            return True
        if seat not in self._thoughts:
            puzzle = self._puzzle(play, seat, sitter.bot)
            thought = self._thoughts[seat] = _Thought(sitter.asks, sitter.bot)
            thought.cancel = self._think(puzzle, partial(self._has_thought, thought))
        return self._thoughts[seat].done

    async def _has_thought(self, thought: _Thought, solution: Solution | None) -> None:
        thought.done, thought.solution = True, solution
        if self._wake is not None:
            await self._wake()

    def _drop_outdated_thoughts(self, play: Play) -> None:
        for seat, thought in list(self._thoughts.items()):
            sitter = play.saved.seats[seat]
            if seat not in play.waiting or (thought.ask, thought.bot) != (sitter.asks, sitter.bot):
                self._thoughts.pop(seat).call_off()

    def _choose(self, play: Play, seat: int) -> int:
        bot = play.saved.seats[seat].bot
        thought = self._thoughts.pop(seat, None)
        if thought is not None:
            thought.call_off()
        if self.failures:
            bot = "random"  # whatever failed, another move may get round it
        elif (scripted := rival_move(play, seat)) is not None:
            return scripted
        elif bot is None or not bots.is_quick(bot, play.match.game):
            solution = None if thought is None else thought.solution
            if solution is not None and solution.option in play.option_ids(seat):
                if bots.is_trained(bot):
                    play.saved.untrained = solution.untrained
                return solution.option
            bot = STAND_IN
        elif bots.is_trained(bot):
            play.saved.untrained = untrained(play.match.game)
            return bots.trained(bot, self._seed(play, seat)).choose(play.match, seat)
        return bellyful.bot(bot, seed=self._seed(play, seat)).choose(play.match, seat)

    def _puzzle(self, play: Play, seat: int, bot: str) -> Puzzle:
        ask = play.match.ask_json(seat)
        assert ask is not None
        return Puzzle(
            bot=bot,
            game=play.saved.game,
            kind=ask["kind"],
            forced=len(ask["options"]) == 1,
            seat=seat,
            seed=self._seed(play, seat),
            match=pickle.dumps(play.match.recent(EVENTS_SENT)),
            table=play.saved.code,
        )

    def _seed(self, play: Play, seat: int) -> int:
        return bot_seed(play.saved.seed, seat, play.saved.seats[seat].asks, self.failures)


def bot_seed(seed: str, seat: int, ask: int, failures: int = 0) -> int:
    """Fresh for each question, and the same whenever the deal is played. The table's seed cannot be had from it."""
    return int.from_bytes(hashlib.sha256(f"{seed} {seat} {ask} {failures}".encode()).digest()[:7])
