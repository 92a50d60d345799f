"""Which pupils have lately asked after their class, here or at another service. None of this is stored."""

from pydantic_core import from_json, to_json

from bellyful.service.hosting import Notes, Peers
from bellyful.service.tables.presence import LINGER_SECONDS


class Attendance:
    def __init__(self, peers: Peers | None, code: str) -> None:
        self.in_doubt = (
            False  # whether the class may have been deleted. Each request asks about other changes
        )
        self._peers = peers
        self._code = code
        self._heard: dict[str, float] = {}
        self._told: set[str] = set()
        self._elsewhere: set[str] = set()

    async def enter(self) -> None:
        if self._peers is not None:
            await self._peers.enter(self._code, self)

    def leave(self) -> None:
        if self._peers is not None:
            self._peers.leave(self._code, self)

    def hear(self, name: str, now: float) -> None:
        self._heard[name] = now
        if name not in self._told:
            self.tell(now)

    def here(self, now: float) -> set[str]:
        """It may include a pupil who has just been removed."""
        return self._own(now) | self._elsewhere

    def tell(self, now: float) -> None:
        if self._peers is not None and (own := self._own(now)) != self._told:
            self._told = own
            self._peers.post(self._code, to_json(own))

    def changed(self) -> None:
        self.in_doubt = True

    def read(self, notes: Notes) -> None:
        self._elsewhere = {name for note in notes.others.values() if note for name in from_json(note)}

    def _own(self, now: float) -> set[str]:
        return {name for name, heard in self._heard.items() if now - heard < LINGER_SECONDS}
