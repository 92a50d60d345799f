"""Hints at a table, and the Hard bot. tests/engine/test_hints.py has what a hint says."""

import asyncio
import pickle
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import bellyful
from bellyful.server.testing import serving
from bellyful.server.workers import Workers
from bellyful.service import thinking
from bellyful.service.settings import Limits

from .clients import Api


def test_a_hint_rates_the_seats_own_options_and_changes_nothing(api):
    table = api.table()
    before = table.state(0)
    hint = table.post("hint", 0, {"ask": before["ask"]["id"]})
    offered = [(option["id"], option["label"]) for option in before["ask"]["options"]]
    assert 1 <= len(hint["options"]) <= 3
    for option in hint["options"]:
        assert (option["id"], option["label"]) in offered
        assert 0 < option["chance"] <= hint["options"][0]["chance"] < 1
        assert option["reason"]
    assert table.state(0) == before


def test_only_a_seat_gets_a_hint_and_only_for_its_open_question(api):
    table = api.table()
    table.post("hint", None, {"ask": 1}, 401)
    api.call("POST", f"{table.path}/hint", {"ask": 1}, table.host, 403)
    table.move(0), table.move(0)
    for ask in (1, 2):
        table.post("hint", 0, {"ask": ask}, 409)


def test_hints_can_be_turned_off(api):
    table = api.table(hints=False)
    assert "turned off" in table.post("hint", 0, {"ask": 1}, 403)["error"]
    assert [table.control(action)["hints"] for action in ("hints_on", "hints_off")] == [True, False]
    table.control("end")
    assert not api.call("GET", f"/api/tables/{table.post('rematch', 0)['code']}")["hints"]


def test_hints_are_rationed(tmp_path):
    limits = Limits(hints_per_second=0, hint_burst=0)
    with serving(tmp_path / "tables.db", limits=limits) as server, Api(server.url) as api:
        assert "hints" in api.table().post("hint", 0, {"ask": 1}, 429)["error"]


def test_a_whole_class_that_asks_at_once_is_answered_and_told_that_its_hints_are_rough(tmp_path):
    limits = Limits(hint_seconds=0)
    with serving(tmp_path / "tables.db", seed=1, limits=limits) as server, Api(server.url) as api:
        asked = []
        for game in bellyful.games() * 6:
            table = api.table("human", "heuristic", "heuristic", game=game)
            with table.socket(0) as socket:
                asked += [(table, socket.until(lambda state: state["ask"])["ask"])] * 4
        assert len(asked) == limits.pupils
        with ThreadPoolExecutor(len(asked)) as pupils:
            hints = list(pupils.map(lambda each: each[0].post("hint", 0, {"ask": each[1]["id"]}), asked))
    for (_, ask), hint in zip(asked, hints, strict=True):
        assert hint["options"][0]["id"] in [option["id"] for option in ask["options"]]
        assert hint["rough"] and 0 < hint["simulations"] < 20


def test_the_queue_of_hints_has_an_end(tmp_path):
    with serving(tmp_path / "tables.db", limits=Limits(waiting_hints=0)) as server, Api(server.url) as api:
        assert "busy" in api.table().post("hint", 0, {"ask": 1}, 503)["error"]


def test_jobs_that_wait_together_share_the_time_that_is_left():
    now, shares = [0.0], []

    def planned(overrun, share):
        shares.append(share)
        now[0] += share + overrun
        return int

    async def crowds():
        pool = Workers(1, job_seconds=600, clock=lambda: now[0])
        for overruns in ([0], [0, 0, 0, 0], [0, 4, 0, 0], [0, 99, 0]):
            first = asyncio.create_task(pool.run(int))  # so that they all wait
            await asyncio.gather(first, *(pool.run_within(12, partial(planned, each)) for each in overruns))
        await pool.close()

    asyncio.run(crowds())
    assert shares == [12, *[3, 3, 3, 3], *[3, 3, 1, 1], *[4, 4, 0]]


def test_the_classic_bots_are_offered_and_hard_plays(api, caplog):
    titles = {bot["id"]: bot["title"] for bot in api.call("GET", "/api/games")["bots"]}
    assert [titles[bot] for bot in ("random", "heuristic", "search")] == ["Easy", "Normal", "Hard"]
    too_slow = {"game": "gutsy", "seats": ["human", "search:999999"]}
    assert "at most 20000" in api.call("POST", "/api/tables", too_slow, status=400)["error"]
    table = api.table("human", "search")
    with table.socket(0) as socket:
        socket.until(lambda state: state["view"]["waiting"] == [0])
    assert "The bot search failed" not in caplog.text


def test_hard_is_held_to_its_time_and_a_numbered_search_is_not(monkeypatch):
    monkeypatch.setattr(thinking, "HARD_SIMULATIONS", 10**9)
    monkeypatch.setattr(thinking, "THINKING_SECONDS", 0)
    match = bellyful.load("gutsy", players=2).start(seed=1)

    def solved(bot):
        return thinking.solve(thinking.Puzzle(bot, "gutsy", "any", False, 0, 7, pickle.dumps(match)))[0]

    assert solved("search") in [option.id for option in match.asks[0].options]
    assert solved("search:40") == bellyful.bot("search:40", seed=7).choose(match, 0)
