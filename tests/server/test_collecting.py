"""When the server looks for garbage."""

import pytest

from bellyful.server import collecting
from bellyful.server.collecting import (
    FULL_SECONDS,
    LONGEST_SECONDS,
    MOST_MISSED,
    QUIET_SIZE,
    SPARED_TICKS,
    Collector,
)


class NotedGc:
    def __init__(self):
        self.calls, self.garbage, self.threshold = [], 0, (700, 10, 10)

    def collect(self, generation):
        self.calls.append(generation)
        return self.garbage

    def freeze(self):
        self.calls.append("freeze")

    def unfreeze(self):
        self.calls.append("unfreeze")

    def get_threshold(self):
        return self.threshold

    def set_threshold(self, *threshold):
        self.threshold = threshold

    def during(self, collector, ticks, now=1, size=QUIET_SIZE):
        self.calls = []
        for _ in range(ticks):
            collector.tick(now, lambda: size)
        return self.calls


@pytest.fixture
def gc(monkeypatch):
    monkeypatch.setattr(collecting, "gc", noted := NotedGc())
    return noted


def test_a_full_collection_waits_until_few_tables_are_in_memory(gc):
    collector = Collector(0)
    for now, size in [(1, 0), (FULL_SECONDS + 1, QUIET_SIZE), (FULL_SECONDS + 2, 0), (FULL_SECONDS + 3, 0)]:
        collector.tick(now, lambda size=size: size)
    assert gc.calls == [1, 1, 2, 1]


def test_only_a_busy_server_with_a_process_of_its_own_freezes(gc):
    assert gc.during(Collector(0), 3) == [1, 1, 1]
    collecting.take_over()
    assert gc.during(Collector(0), 3, size=0) == [1, 1, 1]
    assert gc.during(Collector(0), SPARED_TICKS + 2) == [1, *["freeze"] * SPARED_TICKS, 1]


def test_a_server_that_is_never_quiet_freezes_only_so_much_garbage_and_frees_it_in_the_end(gc):
    collecting.take_over()
    collector, gc.garbage = Collector(0), 1_000
    assert 0 < gc.during(collector, 1_000).count("freeze") * gc.garbage <= MOST_MISSED
    assert gc.during(collector, 3) == [1, 1, 1]
    assert gc.during(collector, 3, now=LONGEST_SECONDS + 1) == ["unfreeze", 2, "freeze", 1, "freeze"]


def test_the_frozen_are_walked_only_once_no_game_is_in_memory(gc):
    collecting.take_over()
    gc.during(collector := Collector(0), SPARED_TICKS + 1)
    assert gc.during(collector, 2, now=FULL_SECONDS + 1, size=1) == [2, 1]
    assert gc.during(collector, 2, now=FULL_SECONDS + 2, size=0) == ["unfreeze", 2, "freeze", 1]
