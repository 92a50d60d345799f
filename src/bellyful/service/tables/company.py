"""The other services that have a table in memory, and the notes in which each tells what is not stored.

The one that has had it longest *leads*: it alone moves for bots and runs the clocks. Two may think so for a moment,
and then the table's version lets only one of them write.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from pydantic import ConfigDict, TypeAdapter, with_config

from bellyful.service.hosting import Notes, Peers
from bellyful.service.shapes import Reaction
from bellyful.service.tables.autoplay import Autoplay
from bellyful.service.tables.presence import Elsewhere, Presence
from bellyful.service.tables.timer import Clocks


@with_config(ConfigDict(defer_build=True))  # a service with no peers never needs it
@dataclass
class Note:
    connected: set[str] = field(default_factory=set)  # hashed tokens
    polling: set[str] = field(default_factory=set)
    spectators: int = 0
    watched: bool = False
    wanted: bool = False
    reacted: dict[int, tuple[int, Reaction]] = field(default_factory=dict)  # each seat's count, and latest
    stand_ins: set[int] = field(default_factory=set)
    hurried: bool = False
    failures: int = 0
    # These two are as they stood when something above last changed, or a deadline, or the company.
    version: int | None = field(default=None, compare=False)
    clocks: Clocks | None = field(default=None, compare=False)  # by the time of day. Only the lead's has them


_NOTE = TypeAdapter(Note)


class Company:
    def __init__(
        self, peers: Peers, code: str, presence: Presence, autoplay: Autoplay, hear: Callable[[bool], None]
    ) -> None:
        """`hear` is called with any news, and told whether the store may have a newer version."""
        self._peers = peers
        self._code = code
        self._presence = presence
        self._autoplay = autoplay
        self._hear: Callable[[bool], None] = hear
        self._first = False
        self._others: dict[int, Note] = {}
        self._told: object = None
        self._version: int | None = None

    async def enter(self) -> None:
        await self._peers.enter(self._code, self)

    def leave(self) -> None:
        """Let go of the referee too, so that it is freed without waiting for the collector."""
        self._hear = lambda _: None
        self._peers.leave(self._code, self)

    @property
    def in_touch(self) -> bool:
        return self._peers.in_touch

    @property
    def leads(self) -> bool:
        return self._first and self._peers.in_touch

    def announce(self) -> None:
        """After a write. Whoever has come unnoticed will see the version in the note that greets them."""
        if self._others:
            self._peers.announce(self._code)

    def keep_in_step(self, version: int, now: float) -> None:
        """Once time has passed at the table: go by the lead's clocks, and tell whatever is new."""
        presence, autoplay = self._presence, self._autoplay
        to_time_of_day = self._peers.time_of_day() - now
        lead = None if self._first else next(iter(self._others.values()), None)
        if lead is not None and lead.clocks is not None:
            autoplay.failures = lead.failures
            autoplay.timer.go_by(lead.clocks.later_by(-to_time_of_day))
        note = Note(
            presence.connected(),
            presence.polling(now),
            presence.own_spectators(),
            bool(presence.watchers) or now < presence.polled_until,
            now < presence.wanted_until,
            {seat: (each["number"], each["reaction"]) for seat, each in presence.reacted.items()},
            set(presence.stand_ins),
            autoplay.hurried,
            autoplay.failures if self._first else 0,
        )
        self._version = version
        if (
            told := (
                note,
                self._first and (autoplay.timer.deadlines, set(autoplay.timer.missed_since)),
                list(self._others),
            )
        ) != self._told:
            self._told, note.version = told, version
            note.clocks = autoplay.timer.clocks().later_by(to_time_of_day) if self._first else None
            self._peers.post(self._code, _NOTE.dump_json(note))

    # What the peers call

    def changed(self) -> None:
        self._hear(True)

    def read(self, notes: Notes) -> None:
        before, self._first = self._others, notes.first
        self._others = {peer: _read(data) for peer, data in notes.others.items()}
        gone = [note for peer, note in before.items() if peer not in self._others]
        if any(note.connected or note.polling for note in gone):  # its players need time to find another
            self._autoplay.timer.restart()
        behind = bool(gone)  # one may have written, and died before it could say so
        for peer, note in self._others.items():
            old = before.get(peer, Note())
            behind |= note.version not in (old.version, self._version)
            self._take_up(old, note)
        others = self._others.values()
        self._presence.elsewhere = Elsewhere(
            frozenset().union(*(note.connected | note.polling for note in others)),
            sum(note.spectators for note in others),
            any(note.watched for note in others),
            any(note.wanted for note in others),
        )
        self._presence.wake_all()
        self._hear(behind)

    def _take_up(self, old: Note, new: Note) -> None:
        """What any service can change is taken from whichever has just changed it."""
        presence = self._presence
        presence.forget(old.connected - new.connected)
        presence.stand_ins -= old.stand_ins - new.stand_ins
        presence.stand_ins |= new.stand_ins - old.stand_ins
        if new.hurried and not old.hurried:
            self._autoplay.hurried = True
        for seat, (number, reaction) in new.reacted.items():
            if seat not in presence.reacted or number > presence.reacted[seat]["number"]:
                presence.reacted[seat] = {"seat": seat, "reaction": reaction, "number": number}


def _read(data: bytes) -> Note:
    try:
        return _NOTE.validate_json(data)
    except ValueError:  # it has only just come, or is of another release
        return Note()
