"""The offline host, on this Python. tests/browser/test_offline.py has it on Pyodide."""

import asyncio
import functools
import json
import random

import pytest

import bellyful
from bellyful.offline import thinker
from bellyful.service import routes, thinking
from bellyful.service.settings import Limits
from tests.offline.pages import SAMPLES, Page, Storage


def on_a_page(test):
    @functools.wraps(test)
    def run(page, **fixtures):
        async def opened():
            async with Page() as page:
                await test(page, **fixtures)

        asyncio.run(opened())

    return run


@pytest.fixture
def page():
    """`on_a_page` supplies it, within a loop."""


def moves_in(storage):
    (table,) = storage.rows["tables"].values()
    return json.loads(table["saved"])["moves"]


@on_a_page
async def test_a_route_that_the_service_gains_is_answered(page, monkeypatch):
    monkeypatch.setattr(routes, "ROUTES", [*routes.ROUTES])

    @routes.route("POST", "/echo/{word}.txt")
    async def echo(request, word):
        return {"said": [word, request.query["to"], request.body.decode(), request.caller.site]}

    answer = await page.json("/echo/a%20b.txt?to=%C3%A9", b"body")
    assert answer == {"said": ["a b", "é", "body", "https://example.org/games"]}


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("/classes", {"game": "gutsy"}, 404, "There is no route"),
        ("/tables/BCDFGH", None, 404, "There is no table"),
        ("/tables", b"{", 400, "not JSON"),
        ("/tables", {"game": "gutsy", "seats": ["human", "search:5000"]}, 400, "at most 100 simulations"),
        pytest.param("/games/gutsy/pack", b"x" * (Limits.pack_bytes + 1), 413, "1,024 KB", id="large"),
        ("/records", b"{}", 400, "record"),
    ],
)
@on_a_page
async def test_bad_requests_are_refused_and_store_nothing(page, path, body, status, words):
    assert words in (await page.json(path, body, status=status))["error"]
    assert not page.storage.rows["tables"]


@on_a_page
async def test_a_fault_is_answered_without_its_text(page, monkeypatch, caplog):
    monkeypatch.setattr(routes.library, "games", lambda: {}["the hidden card"])
    assert "hidden" not in (await page.json("/games", status=500))["error"]
    assert "the hidden card" in caplog.text


@on_a_page
async def test_a_move_is_neither_answered_nor_pushed_until_it_is_stored(page):
    path, token = await page.start(seats=["human", "human"])
    await page.json(f"{path}/join", {})
    _, line = page.follow(path, token)
    await line.get()
    held, hear = [], page.host._post
    page.host._post = lambda text, content: held.append(text) if '"save"' in text else hear(text, content)
    moving = asyncio.create_task(page.move(path, token))
    await asyncio.wait([moving], timeout=0.3)
    assert held and not moving.done() and line.empty()
    page.host._post = hear
    hear(held.pop(), b"")
    await moving
    assert len(moves_in(page.storage)) == 1 and (await line.get())[0]["type"] == "push"


@on_a_page
async def test_of_two_tabs_that_answer_one_question_only_one_is_heard(page):
    path, token = await page.start(seats=["human", "human"])
    await page.json(f"{path}/join", {})
    async with Page(page.storage) as other:
        ask = (await other.turn(path, token))["ask"]
        moves = [{"ask": ask["id"], "option": ask["options"][place]["id"]} for place in (0, -1)]
        replies = await asyncio.gather(
            *(
                tab.request("POST", f"{path}/moves", move, token)
                for tab, move in zip((page, other), moves, strict=True)
            )
        )
        statuses = [reply.status for reply in replies]
        assert sorted(statuses) == [200, 409]
        assert [option for _, option in moves_in(page.storage)] == [moves[statuses.index(200)]["option"]]
        here, there = [await tab.json(path, token=token) for tab in (page, other)]
        assert (here["view"], here["chosen"]) == (there["view"], there["chosen"])


@on_a_page
async def test_a_line_closes_when_its_game_is_removed_elsewhere(page):
    path, token = await page.start()
    _, line = page.follow(path, token)
    await line.get()
    page.storage.remove(path[-6:])
    while (await line.get())[0]["type"] != "closed":
        pass
    await page.json(path, token=token, status=404)


@on_a_page
async def test_a_tab_that_is_hidden_brings_its_record_up_to_date(page):
    path, token = await page.start()
    await page.move(path, token)
    before = page.storage.record(path[-6:])
    page.send(type="shown", shown=False)
    while json.loads(page.storage.table(path[-6:])["saved"])["record_due"]:
        await asyncio.sleep(0)
    assert page.storage.record(path[-6:]) != before


@on_a_page
async def test_requests_are_answered_while_bots_think_and_an_outdated_thought_ends(page, monkeypatch):
    monkeypatch.setattr(thinking, "HARD_SIMULATIONS", 10**9)
    monkeypatch.setattr(thinking, "THINKING_SECONDS", 1000)
    monkeypatch.setattr(thinker, "SLICE_SECONDS", 0)
    searching, real = set(), thinking._searching

    def watched(match, seat, seed):
        searching.add(seat)
        try:
            return (yield from real(match, seat, seed))
        finally:
            searching.remove(seat)

    monkeypatch.setattr(thinking, "_searching", watched)
    made = await page.json("/tables", {"game": "gutsy", "seats": ["search", "search", "human"]})
    path = f"/tables/{made['code']}"
    token = (await page.json(f"{path}/join", {}))["token"]
    while len(searching) < 2:
        await asyncio.sleep(0)
    await page.move(path, token)
    assert searching == {0, 1}
    await page.json(f"{path}/host", {"action": "end"}, made["host_token"])
    await page.json(path)
    assert not searching


@on_a_page
async def test_a_damaged_pack_is_mended_and_a_damaged_table_shows_its_record(page):
    path, token = await page.start()
    rows, code = page.storage.rows, path[-6:]
    sound, rows["packs"][code]["pack"] = rows["packs"][code]["pack"], "not base64!"
    async with Page(page.storage) as later:
        assert (await later.turn(path, token))["ask"] and rows["packs"][code]["pack"] == sound
    rows["tables"][code]["saved"] = rows["tables"][code]["saved"][:-1]
    async with Page(page.storage) as later:
        state = await later.json(path, token=token)
        assert state["read_only"] and state["view"] and "server" not in state["notice"]


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.name)
@on_a_page
async def test_the_games_that_each_release_kept_are_played_on(page, sample):
    stores, chance = json.loads(sample.read_text(encoding="utf-8"))["stores"], random.Random(1)
    page.storage = Storage(stores)
    assert sorted(row["over"] for row in stores["tables"]) == [False, True]
    for row in stores["tickets"]:
        path, token = f"/tables/{row['code']}", row["ticket"]["seats"][0]["token"]
        kept = json.loads(page.storage.table(row["code"])["saved"])["moves"]
        while ask := (state := await page.turn(path, token))["ask"]:
            await page.move(path, token, chance.choice(ask["options"])["id"])
        assert not state["read_only"]
        assert len(bellyful.replay(await page.json(f"{path}/record")).moves) >= len(kept) > 0
