"""A store, a clock and a thinker that need nothing outside this process."""

import asyncio
from collections import namedtuple

from bellyful.service.blobs import digest, squeeze
from bellyful.service.errors import Stale
from bellyful.service.hosting import LARGE_PACK_BYTES, Stored

Row = namedtuple("Row", "stored owner touched")


class StillClock:
    """It stands still until a test moves it."""

    def __init__(self):
        self.now = 1000.0
        self.error = 0.0  # of the time of day
        self.work = 0.0

    def steady(self):
        return self.now

    def time_of_day(self):
        return self.now + self.error

    def worked(self):
        return self.work

    async def sleep(self, seconds):
        await asyncio.sleep(0)


class InlineThinker:
    def __init__(self):
        self.jobs = []

    async def run(self, job):
        self.jobs.append(job)
        await asyncio.sleep(0)
        return job.do()

    def is_busy(self, purpose):
        return False


def giving_way(call):
    """As a store across a network would, before the call takes effect and after."""

    async def slow(store, *arguments):
        await store.pause(call.__name__)
        result = call(store, *arguments)
        await asyncio.sleep(0)
        return result

    return slow


class MemoryStore:
    """Any number of services may share one."""

    def __init__(self, clock):
        self.clock = clock
        self.tables, self.rolls, self.records, self.packs = {}, {}, {}, {}
        self.pack_of = {}

    async def pause(self, call):
        await asyncio.sleep(0)

    def _current(self, code, version):
        row = self.tables.get(code) or self.rolls.get(code)
        return version == (row and row.stored.version)

    def _write(self, rows, code, data, version, owner=None):
        if not self._current(code, version):
            raise Stale
        stored = Stored(data, 0 if version is None else version + 1)
        rows[code] = Row(stored, owner, self.clock.time_of_day())
        return stored.version

    def _owned(self, owner):
        return [code for code, row in self.tables.items() if row.owner == owner]

    def _untouched(self, rows, since, most):
        every = self.tables | self.rolls
        touched = {row.owner or code for code, row in every.items() if row.touched >= since}
        codes = [code for code, row in rows.items() if (row.owner or code) not in touched]
        return sorted(codes, key=lambda code: rows[code].touched)[:most]

    @giving_way
    def is_current(self, code, version):
        return self._current(code, version)

    @giving_way
    def delete(self, code):
        for each in (code, *self._owned(code)):
            for rows in (self.tables, self.rolls, self.records, self.pack_of):
                rows.pop(each, None)

    @giving_way
    def table(self, code):
        return self.tables[code].stored if code in self.tables else None

    @giving_way
    def add_table(self, code, data, owner, pack):
        self._write(self.tables, code, data, None, owner)
        self.pack_of[code] = digest(pack)
        self.packs[digest(pack)] = pack

    @giving_way
    def save_table(self, code, data, version):
        return self._write(self.tables, code, data, version, code in self.tables and self.tables[code].owner)

    @giving_way
    def count_tables(self):
        return len(self.tables)

    @giving_way
    def tables_of(self, owner):
        return self._owned(owner)

    @giving_way
    def tables_untouched_since(self, time_of_day, most):
        return self._untouched(self.tables, time_of_day, most)

    @giving_way
    def record(self, code):
        return self.records.get(code)

    @giving_way
    def save_record(self, code, record, version):
        if not self._current(code, version):
            raise Stale
        self.records[code] = record

    @giving_way
    def pack(self, digest):
        return self.packs.get(digest)

    def _large(self):
        sizes = {key: len(squeeze(self.packs[key])) for key in self.packs.keys() & self.pack_of.values()}
        return {key: size for key, size in sizes.items() if size > LARGE_PACK_BYTES}

    @giving_way
    def large_packs_bytes(self):
        return sum(self._large().values())

    @giving_way
    def large_tables_untouched_since(self, time_of_day, most):
        large = self._large()
        rows = {code: row for code, row in self.tables.items() if self.pack_of[code] in large}
        return self._untouched(rows, time_of_day, most)

    @giving_way
    def keep_pack(self, pack):
        self.packs[digest(pack)] = pack

    @giving_way
    def roll(self, code):
        return self.rolls[code].stored if code in self.rolls else None

    @giving_way
    def save_roll(self, code, data, version):
        return self._write(self.rolls, code, data, version)

    @giving_way
    def count_classes(self):
        return len(self.rolls)

    @giving_way
    def classes_untouched_since(self, time_of_day, most):
        return self._untouched(self.rolls, time_of_day, most)

    @giving_way
    def new_teacher(self, code):
        return None

    @giving_way
    def forget_new_teacher(self, code):
        pass
