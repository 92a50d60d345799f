"""Who is at a table right now. None of this is stored."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from bellyful.service.shapes import CommonPart, Reacted, Reaction

# A player who polls has no connection to lose, so they count as here for this long after each request.
LINGER_SECONDS = 15.0


@dataclass(eq=False)
class Watcher:
    """An open connection. It holds hashed tokens, not seats, since a seat can be taken away from it."""

    wake: Callable[[], None]
    tokens: frozenset[str] = frozenset()


class Elsewhere(NamedTuple):
    """The sum of what other services know."""

    tokens: frozenset[str] = frozenset()
    spectators: int = 0
    watched: bool = False
    wanted: bool = False


@dataclass
class Presence:
    watchers: set[Watcher] = field(default_factory=set)
    stand_ins: set[int] = field(default_factory=set)
    wanted_until: float = 0.0  # by the steady clock: its class is in session, so it plays on with nobody here
    polled_until: float = 0.0  # someone is following the frames without a connection
    elsewhere: Elsewhere = field(default_factory=Elsewhere)
    # They never expire: a state that changed with time would be pushed at another seat's private step.
    reacted: dict[int, Reacted] = field(default_factory=dict)
    # By language, what the watchers have shared since they were last woken.
    common: dict[str, CommonPart] = field(default_factory=dict)
    _heard: dict[str, float] = field(default_factory=dict)

    def hear(self, token: str, now: float) -> None:
        self._heard[token] = now

    def drop(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.forget(watcher.tokens)

    def forget(self, tokens: Iterable[str]) -> None:
        """Their connection has closed, so their last request no longer shows that they are here."""
        for token in tokens:
            self._heard.pop(token, None)

    def connected(self) -> set[str]:
        return {token for watcher in self.watchers for token in watcher.tokens}

    def polling(self, now: float) -> set[str]:
        return {token for token, heard in self._heard.items() if now - heard < LINGER_SECONDS}

    def tokens_here(self, now: float) -> set[str]:
        return self.polling(now).union(self.elsewhere.tokens, *(watcher.tokens for watcher in self.watchers))

    def own_spectators(self) -> int:
        return sum(not watcher.tokens for watcher in self.watchers)

    def spectators(self) -> int:
        return self.own_spectators() + self.elsewhere.spectators

    def watched(self, now: float) -> bool:
        return bool(self.watchers) or now < self.polled_until or self.elsewhere.watched

    def wanted(self, now: float) -> bool:
        return now < self.wanted_until or self.elsewhere.wanted

    def react(self, seat: int, reaction: Reaction) -> None:
        number = self.reacted[seat]["number"] + 1 if seat in self.reacted else 1
        self.reacted[seat] = {"seat": seat, "reaction": reaction, "number": number}
        self.wake_all()

    def wake_all(self) -> None:
        """After any change to what a state is made of."""
        self.common.clear()
        for watcher in self.watchers:
            watcher.wake()
