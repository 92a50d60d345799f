"""Peers for services in one process. News takes a few turns of the loop, and can be lost."""

import asyncio
from collections import defaultdict

from bellyful.service.errors import Unavailable
from bellyful.service.hosting import Notes


class Network:
    def __init__(self, clock):
        self.clock = clock
        self.notes = defaultdict(dict)  # by code and then by peer, longest first
        self.locks = defaultdict(asyncio.Lock)


class MemoryPeers:
    def __init__(self, network):
        self.network = network
        self.in_touch = True
        self.listeners, self.own = {}, {}
        self.announced = 0

    def time_of_day(self):
        return self.network.clock.time_of_day()

    async def enter(self, code, listener):
        if not self.in_touch:
            raise Unavailable("The database is away.")
        self.listeners[code] = listener
        self.post(code, b"")
        await asyncio.sleep(0)
        self._read(code)

    def leave(self, code, listener):
        if self.listeners.get(code) is listener:
            del self.listeners[code], self.own[code]
            self.network.notes[code].pop(self, None)
            self._tell(code, MemoryPeers._read)

    def post(self, code, note):
        if code in self.listeners:
            self.own[code] = note
            if self.in_touch:
                self.network.notes[code][self] = note
                self._tell(code, MemoryPeers._read)

    def announce(self, code):
        self.announced += 1
        if self.in_touch:
            self._tell(code, MemoryPeers._doubt)

    async def is_entered(self, code):
        return bool(self.network.notes[code])

    def lock(self, code):
        return self.network.locks[code]

    def drop(self):
        """As when its connection ends."""
        self.in_touch = False
        for code in self.listeners:
            self.network.notes[code].pop(self, None)
            self._tell(code, MemoryPeers._read)

    def come_back(self):
        self.in_touch = True
        for code, note in self.own.items():
            self.post(code, note)
            self._doubt(code)
            self._read(code)

    def _tell(self, code, what):
        for peer in self.network.notes[code]:
            if peer is not self:
                asyncio.get_running_loop().call_soon(what, peer, code)

    def _doubt(self, code):
        if self.in_touch and code in self.listeners:
            self.listeners[code].changed()

    def _read(self, code):
        if self.in_touch and code in self.listeners:
            notes = self.network.notes[code]
            others = {id(peer): note for peer, note in notes.items() if peer is not self}
            self.listeners[code].read(Notes(next(iter(notes)) is self, others))
