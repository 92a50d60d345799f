"""Limits, names, and one table's trouble staying its own."""

import asyncio
import time

import pytest
from websockets.exceptions import ConnectionClosed

from bellyful.server.testing import serving
from bellyful.server.web.site import WRONG_CODE_COST
from bellyful.server.workers import Workers
from bellyful.service import names
from bellyful.service.allowance import Allowance
from bellyful.service.errors import Broken, NotFound, Refusal, TooFast, Unavailable
from bellyful.service.hosting import JobFailed
from bellyful.service.settings import Limits
from bellyful.service.tables.play import Play
from bellyful.service.tables.presence import Watcher

from .clients import Api


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("  Ada \t\n Lovelace ", "Ada Lovelace"),
        ("<b>Bo</b> & [red]", "<b>Bo</b> & [red]"),
        ("\x1b[2JCy\x00", "[2JCy"),
        ("\u202eDi\u200b\ud800", "Di"),
        ("Zoe\u0308 👩\u200d🔬", "Zoë 👩\u200d🔬"),
        ("\u200d \u200b", ""),
    ],
)
def test_a_name_is_kept_as_plain_text(given, kept):
    assert names.plain(given) == kept


def test_names_are_bounded_and_distinct(room):
    table, _ = room.create("gutsy", ["human"] * 4)
    with pytest.raises(Refusal, match="at most 24"):
        table.join("x" * 25)
    for name in ("x" * 24, "X" * 24, "You", " "):
        table.join(name)
    assert table.saved.names == ["x" * 24, "X" * 22 + " 2", "You 2", "Player 4"]


def test_a_message_that_is_too_big_is_refused(api):
    table = api.table(join=False)
    big = b" " * (Limits.message_bytes + 1)
    for content in (big, iter([big[:9000], big[9000:]])):
        response = api.post(f"{table.path}/join", content=content)
        assert response.status_code == 413
        assert "16 KB" in response.json()["error"]
    with table.socket() as socket, pytest.raises(ConnectionClosed):
        socket.connection.send(big)
        socket.until(lambda _: False)


def test_a_whole_school_behind_one_address_fits():
    now = 0
    requests = Allowance(Limits.requests_per_second, Limits.request_burst, lambda: now)
    tables = Allowance(Limits.tables_per_second, Limits.table_burst, lambda: now)
    assert all(tables.spend("school") for _ in range(250))
    assert all(requests.spend("school") for _ in range(1000 * 10))  # all open the page and join together
    for now in range(1, 30):  # noqa: B007
        assert all(requests.spend("school") for _ in range(1000 + 250))  # all poll, and each table moves


def test_a_thousand_tables_behind_one_address_fit_with_their_rematches():
    now = 0
    requests = Allowance(Limits.requests_per_second, Limits.request_burst, lambda: now)
    tables = Allowance(Limits.tables_per_second, Limits.table_burst, lambda: now)
    assert Limits.sockets > 4000 and Limits.live_tables > 1000  # a rematch opens before its last game is left
    assert all(tables.spend("crowd") for _ in range(1000))
    assert requests.spend("crowd", 1000 + 4000 + 4000)  # tables, seats and hellos
    for now in range(1, 200):  # noqa: B007
        assert all(tables.spend("crowd") for _ in range(4))
        assert requests.spend("crowd", 1000 + 4 * 4 * 4)  # each player of a rematch makes four


def test_only_the_first_to_ask_for_a_rematch_is_counted(room):
    room.open(limits=Limits(tables_per_second=0, table_burst=1))
    players = room.table().to_the_end()
    again = players.referee.rematch()
    assert players.referee.rematch().code == again.code
    again.tokens = players.tokens
    with pytest.raises(TooFast):
        again.to_the_end().referee.rematch()


def test_a_table_that_waits_for_connected_people_rests_but_its_timer_is_on_time(room, monkeypatch):
    players = room.table(turn_seconds=5)
    table, noticed = players.referee.real, []
    players.referee.watch(Watcher(lambda: None, frozenset(seat.token for seat in table.saved.seats)))
    monkeypatch.setattr(table, "notice", lambda *_, notice=table.notice: noticed.append(1) or notice())
    room.wait(4)
    assert (len(noticed), players.moves) == (2, [])
    room.wait(1)
    assert players.moves


def test_an_address_that_is_over_its_rate_waits_and_others_do_not():
    now = 0
    allowance = Allowance(2, 3, lambda: now)
    assert [allowance.spend("noisy") for _ in range(5)] == [True, True, True, False, False]
    assert allowance.spend("quiet")
    now = 1
    assert [allowance.spend("noisy") for _ in range(3)] == [True, True, False]


def test_a_costly_request_has_to_be_waited_out():
    now = 0
    allowance = Allowance(1, 1, lambda: now)
    assert allowance.spend("guesser", 20)
    now = 19
    assert not allowance.spend("guesser")
    now = 20
    assert allowance.spend("guesser")


def test_past_a_limit_comes_a_clear_refusal(tmp_path):
    limits = Limits(requests_per_second=0, request_burst=20, tables_per_second=0, table_burst=1, sockets=1)
    with serving(tmp_path / "tables.db", limits=limits) as server, Api(server.url) as api:
        table = api.table()
        new = {"game": "gutsy", "seats": ["human", "human"]}
        assert "new tables" in api.call("POST", "/api/tables", new, status=429)["error"]
        with table.socket(0) as first:
            first.next()
            with pytest.raises(ConnectionClosed) as closed, table.socket(1) as second:
                second.until(lambda _: False)
            assert closed.value.rcvd.code == 4503
        api.call("GET", "/api/tables/BBBBBB", status=404)  # a wrong code costs as much as many requests
        refused = api.get(table.path)
        assert (refused.status_code, refused.headers["retry-after"]) == (429, "2")
        assert "Too many requests" in refused.json()["error"]
        assert api.get("/api/art/gutsy/firmicutes.svg").status_code == 200


def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(room):
    idle, watched = room.table().past_the_opening(), room.table()
    watched.referee.watch(Watcher(lambda: None))
    room.wait(20)
    before = idle.state(0)
    room.wait(600)
    assert list(room.tables.live) == [watched.code]
    assert idle.state(0) == before


def test_a_full_server_puts_unwatched_tables_away_and_then_refuses(room):
    room.open(limits=Limits(live_tables=2))
    tables = [room.table() for _ in range(3)]
    assert set(room.tables.live) == {tables[1].code, tables[2].code}
    for players in tables[:2]:
        players.referee.watch(Watcher(lambda: None))
    with pytest.raises(Unavailable, match="2 tables are in play"):
        room.table()
    assert room.store.count_tables() == 3


def test_a_full_store_forgets_only_tables_that_are_long_untouched(room):
    old = room.table()
    room.open(limits=Limits(stored_tables=1))
    with pytest.raises(Unavailable, match="keeps 1 tables"):
        room.table()
    room.clock.now = time.time() + 31 * 24 * 3600
    room.table()
    with pytest.raises(NotFound):
        old.state()


def break_rules(monkeypatch, players, seat):
    """Make one seat's answers fail at one table, after they have changed the match."""
    answer = Play.answer

    def faulty(play, mover, option):
        answer(play, mover, option)
        if (play.saved.code, mover) == (players.code, seat):
            raise RuntimeError("the secret card is Quarantine")

    monkeypatch.setattr(Play, "answer", faulty)


def test_a_fault_in_the_rules_changes_nothing_and_touches_no_other_table(room, monkeypatch):
    faulty, sound = room.table(), room.table()
    before = faulty.state(0)
    break_rules(monkeypatch, faulty, 0)
    with pytest.raises(Broken) as refusal:
        faulty.move(0)
    assert "Quarantine" not in str(refusal.value)
    assert faulty.state(0) == before
    sound.past_the_opening()
    faulty.move(1)


def test_bots_that_keep_failing_stop_and_say_so(room, monkeypatch, caplog):
    players = room.table()
    break_rules(monkeypatch, players, 1)
    players.referee.reseat(1, bot="heuristic")
    room.wait(30)
    assert "fault in the game" in players.state()["notice"]
    assert len(caplog.records) == 5
    monkeypatch.undo()
    players.move(0)
    assert (players.state()["notice"], players.waiting) == (None, [0])


def test_a_job_that_never_ends_is_ended_and_the_next_one_runs():
    async def jobs():
        workers = Workers(1, job_seconds=0.2)
        with pytest.raises(JobFailed, match=r"more than 0\.2 seconds"):
            await workers.run(time.sleep, 600)
        workers._job_seconds = 60
        assert await workers.run(pow, 2, 5) == 32
        await workers.close()

    asyncio.run(jobs())


def test_only_a_code_that_is_neither_a_tables_nor_a_classs_is_charged(api, monkeypatch):
    table, lesson = api.table(), api.call("POST", "/api/classes", {"game": "gutsy"})
    costs, spend = [], Allowance.spend
    monkeypatch.setattr(Allowance, "spend", lambda *given: costs.extend(given[2:]) or spend(*given))
    assert api.call("GET", f"/api/codes/{table.code.lower()}") == {"kind": "table"}
    assert api.call("GET", f"/api/codes/{lesson['code']}") == {"kind": "class"}
    assert costs == []
    assert "NOSUCH" in api.call("GET", "/api/codes/nosuch", status=404)["error"]
    assert costs == [WRONG_CODE_COST]
