"""Games over days, and how a device learns where it is wanted."""

import time

import pytest
from pydantic_core import from_json, to_json

from bellyful.service.errors import NotNow, Unavailable
from bellyful.service.settings import Limits
from bellyful.service.tables import places


def find(room, *claims):
    tables = [{"code": code, "tokens": tokens} for code, tokens in claims]
    return room.do(places.find(room.service.tables, to_json({"tables": tables}), ""))["places"]


def turns(players):
    claims = [(players.code, [token]) for token in players.tokens.values()]
    return [place["your_turn"] for place in find(players.room, *claims)]


def test_a_slow_game_has_no_clocks(api):
    state = api.table(slow=True).state()
    assert (state["slow"], state["turn_seconds"], state["stand_in_seconds"]) == (True, None, None)
    for clock in ("turn_seconds", "stand_in_seconds"):
        new = {"game": "gutsy", "seats": ["human"] * 2, "slow": True, clock: 30}
        assert "slow game" in api.call("POST", "/api/tables", new, status=400)["error"]


def test_no_bot_can_be_called_in(room):
    players = room.table(slow=True, stand_in_seconds=None)
    room.open()
    with pytest.raises(NotNow, match="slow game"):
        players.referee.control("stand_in", 1)


def test_whose_turn_it_is_can_be_learnt_without_opening_the_table(room):
    players = room.table()
    assert turns(players) == [True, True]
    players.move(0), players.move(0)
    room.open()
    assert turns(players) == [False, True]
    assert room.tables.live == {}
    players.referee.control("pause")
    assert (turns(players), players.referee.online) == ([False, False], set())
    players.referee.control("end")
    assert [place["over"] for place in find(room, (players.code, [players.tokens[0]]))] == [True]


def test_a_bot_that_a_restart_interrupted_goes_on(room):
    players = room.table("human", "search")
    players.move(0), players.move(0)
    room.open()
    assert (turns(players), list(room.tables.live)) == ([False], [players.code])


def test_a_table_of_an_earlier_release_says_whose_turn_it_is(room):
    players = room.table()
    players.move(0), players.move(0)
    stored = from_json(room.store.data(players.code))
    del stored["awaited"]
    room.store.put_data(players.code, to_json(stored))
    room.open()
    assert turns(players) == [False, True]


def test_a_stranger_cannot_tell_a_table_from_a_missing_or_damaged_one(room):
    players, damaged = room.table(), room.table()
    room.store.put_data(damaged.code, b"{")
    assert find(room, (players.code, ["guess"]), ("NOSUCH", ["guess"]), (damaged.code, ["guess"])) == []


def test_a_slow_game_that_cannot_be_read_just_now_is_not_forgotten(room, monkeypatch):
    slow, _ = room.table(slow=True), room.table()
    room.open(limits=Limits(stored_tables=2))
    room.clock.now = time.time() + 31 * 24 * 3600
    read = room.store.real.table

    async def failing(code):
        if code == slow.code:
            raise Unavailable("away")
        return await read(code)

    with monkeypatch.context() as patch, pytest.raises(Unavailable, match="away"):
        patch.setattr(room.store.real, "table", failing)
        room.table()
    assert room.store.table(slow.code)


def test_a_full_store_forgets_a_slow_game_last(room):
    slow, finished, quick = room.table(slow=True), room.table(slow=True), room.table()
    finished.referee.control("end")
    room.open(limits=Limits(stored_tables=3))
    room.clock.now = time.time() + 31 * 24 * 3600

    def kept():
        return [players for players in (slow, finished, quick) if room.store.table(players.code)]

    room.table(), room.table()
    assert kept() == [slow]
    room.table()
    assert kept() == []
