"""A pack's own pictures at a table: stored once, given to everyone at once, and whole in a saved record."""

import asyncio
import json
import pickle
import random
import zlib

import pytest
from PIL import Image

import bellyful
from bellyful.engine.records.writing import LEFT_OUT, checksum
from bellyful.packs.files import pack_bytes
from bellyful.server.jobs.commands import JOB_COMMANDS, Asking
from bellyful.server.testing import serving
from bellyful.service.classes import commands as classes
from bellyful.service.commands import Caller
from bellyful.service.errors import TooFast, Unavailable
from bellyful.service.settings import Limits
from bellyful.service.tables import commands, links, records
from tests.packs.picturing import HOME, address, photograph, pictured, png, saved, svg, three
from tests.server.clients import Api
from tests.service.playing import Host

GAME = "food-fight"


def noisy(side):
    """A PNG of three bytes a pixel."""
    return saved(
        Image.frombytes("RGB", (side, side), random.Random(side).randbytes(3 * side**2)),
        "PNG",
        compress_level=0,
    )


def short_pack(files=None):
    pack = pictured(GAME, files)
    pack["settings"].update(hit_limit=4, two_player_hit_limit=4)
    return pack


async def pictures_at(host, code):
    named = "pictures" in json.loads(await commands.catalog(host.tables, code))
    found = json.loads(await commands.own_pictures(host.tables, code, Caller()))
    assert named == bool(found)
    return found


async def finished(host, pack):
    code, _, (token,) = await host.table("human", "search:2", "random", game=GAME, pack=pack)
    (state,) = await host.keeping_time(host.play_out(code, token))
    return code, token, state


async def record_of(host, code):
    return zlib.decompress((await records.save(host.tables, code))[1])


async def opened(host, text):
    return (await records.upload(host.tables, zlib.compress(text), len(text), Caller()))["code"]


def test_they_are_stored_once_and_are_in_no_state_job_or_stored_record():
    async def run():
        host, pack = Host(), short_pack()
        code, _, state = await finished(host, pack)
        thoughts = [pickle.dumps(job.arguments) for job in host.thinker.jobs if job.purpose == "other_bot"]
        await host.service.close()
        kept = [(await host.store.table(code)).data, zlib.decompress(await host.store.record(code))]
        assert thoughts and not any(
            b"base64" in each for each in [*thoughts, *kept, json.dumps(state).encode()]
        )
        assert await pictures_at(Host(host.store), code) == pack["pictures"]

    asyncio.run(run())


def test_they_follow_a_game_into_its_rematch_its_record_and_another_try_but_not_its_link():
    async def run():
        first, pack = Host(), short_pack()
        code, token, _ = await finished(first, pack)
        await first.service.close()
        host, elsewhere = Host(first.store), Host()
        text = await record_of(host, code)
        assert json.loads(text)["checksum"] == checksum(json.loads(text))
        assert bellyful.replay(text).game.pack_data() == pack
        copy = await opened(elsewhere, text)
        assert json.loads(await record_of(elsewhere, copy))["pack"] == pack
        for where, each in [
            (host, (await host.send(code, token, "rematch"))["code"]),
            (host, (await host.send(code, token, "retry", seat=0, events=0))["code"]),
            (elsewhere, copy),
            (elsewhere, (await elsewhere.send(copy, None, "retry", seat=0, events=0))["code"]),
        ]:
            assert await pictures_at(where, each) == pack["pictures"]
        link = (await host.send(code, token, "links"))["game"]
        watched = await links.send(elsewhere.tables, "watch", json.dumps({"link": link}).encode(), Caller())
        assert await pictures_at(elsewhere, watched["code"]) == {}

    asyncio.run(run())


def test_a_record_leaves_out_its_events_sooner_than_outgrow_the_limit():
    async def run():
        pack = short_pack({"a.png": noisy(100)})
        host = Host()
        whole = await record_of(host, (await finished(host, pack))[0])
        tight = Host(limits=Limits(record_bytes=len(whole) - 100))
        text = await record_of(tight, (await finished(tight, pack))[0])
        assert len(text) <= len(whole) - 100 and LEFT_OUT in json.loads(text)
        assert await pictures_at(tight, await opened(tight, text)) == pack["pictures"]

    asyncio.run(run())


def test_a_records_pictures_are_checked_like_any_other():
    async def run():
        host = Host()
        record = json.loads(await record_of(host, (await finished(host, short_pack()))[0]))
        record["pack"]["pictures"] = {"eel.svg": address(svg("<script>a()</script><rect/>"))}
        kept = await pictures_at(host, await opened(host, json.dumps(record).encode()))
        assert kept == {"eel.svg": address(svg("<rect></rect>"), "svg+xml")}
        record["pack"]["pictures"] = {"eel.svg": address(png()[:40])}
        with pytest.raises(bellyful.RecordError, match=r"'eel\.svg' cannot be used"):
            await opened(host, json.dumps(record).encode())

    asyncio.run(run())


def test_a_class_with_a_few_pictures_has_them_at_its_tables(api):
    pack = short_pack()
    made = api.call("POST", "/api/classes", {"game": GAME, "table_size": 2, "pack": pack})
    path = f"/api/classes/{made['code']}"
    pupil = [api.call("POST", f"{path}/join")["token"] for _ in range(2)][-1]
    api.call("POST", f"{path}/teacher", {"action": "start"}, made["teacher_token"])
    code = api.call("GET", f"{path}/pupil", token=pupil)["table"]["code"]
    assert api.call("GET", f"/api/tables/{code}/pictures") == pack["pictures"]


@pytest.mark.parametrize(
    "sides", [[600], pytest.param([1440, 1441], marks=pytest.mark.soak)], ids=["large", "largest"]
)
def test_a_zip_is_checked_played_saved_and_opened_over_http(api, sides):
    pack = short_pack({f"{side}.png": noisy(side) for side in sides})
    content = pack_bytes(bellyful.load(GAME, pack=pack).pack, "mine.zip")
    report = api.post(f"/api/games/{GAME}/pack", content=content, params={"name": "mine.zip"}).json()
    assert len(content) > Limits.pack_bytes and report["pack"] == pack
    table = api.table("heuristic", "human", game=GAME, pack=pack)
    given = api.get("/api" + api.call("GET", f"{table.path}/catalog")["pictures"])
    assert given.json() == pack["pictures"] and given.headers["cache-control"].startswith("private, max-age")
    table.control("end")
    record = api.get(f"{table.path}/record").content
    copy = api.post("/api/records", content=record).json()["code"]
    assert api.call("GET", f"/api/tables/{copy}/pictures") == pack["pictures"]


def test_only_pictures_may_take_a_new_table_past_a_megabyte(api):
    body = {"game": GAME, "seats": ["human"] * 2, "pack": short_pack() | {"title": "a" * 2**20}}
    assert "1,024 KB" in api.call("POST", "/api/tables", body, status=413)["error"]


def test_a_new_tables_pictures_are_checked(api):
    pack = short_pack() | {"pictures": {"a.svg": address(svg('<image href="b.png"/>'))}}
    refusal = api.call(
        "POST", "/api/tables", {"game": GAME, "seats": ["human"] * 2, "pack": pack}, status=400
    )
    assert "'a.svg' cannot be used" in refusal["error"]


def test_one_picture_is_checked_for_the_editor(api):
    def upload(content):
        return api.post("/api/pictures", content=content, params={"name": "Dog.JPG"})

    assert HOME.encode() in three()["dog.jpg"]
    assert upload(photograph()).json() == {"name": "dog.jpg", "picture": short_pack()["pictures"]["dog.jpg"]}
    refused = upload(b"GIF89a")
    assert refused.status_code == 400 and "'dog.jpg' cannot be used" in refused.json()["error"]


def test_a_class_with_pictures_has_its_games_in_its_results_while_they_are_played():
    async def run():
        host, lesson = Host(), {"game": GAME, "table_size": 2, "pack": short_pack()}
        made = await classes.create(host.classes, json.dumps(lesson).encode(), Caller())
        code, teacher = made["code"], made["teacher_token"]
        for _ in range(2):
            await host.tell(code, None, "join")
        await host.tell(code, teacher, "teacher", action="start")
        assert (await classes.results(host.classes, code, Caller(teacher))).count(b",in play,") == 2

    asyncio.run(run())


@pytest.mark.parametrize(
    "again", [("rematch", {}), ("retry", {"seat": 0, "events": 0})], ids=["rematch", "retry"]
)
def test_a_table_that_is_made_again_counts_by_its_pictures(again):
    async def run():
        first = Host()
        code, token, _ = await finished(first, short_pack({"a.png": noisy(400)}))
        await first.service.close()
        host = Host(first.store, limits=Limits(table_burst=4))
        await host.send(code, token, again[0], **again[1])
        with pytest.raises(TooFast):
            await host.table("human", "human")

    asyncio.run(run())


def test_giving_them_out_is_rationed_before_they_are_read(monkeypatch):
    async def run():
        monkeypatch.setattr("bellyful.service.pictures._KEPT_BYTES", 0)
        host = Host(limits=Limits(errand_burst=3))
        code, _, _ = await finished(host, short_pack({"a.png": noisy(200)}))
        await record_of(host, code)
        monkeypatch.setattr(host.store, "pack", None)
        for asked in (record_of, pictures_at):
            with pytest.raises(TooFast):
                await asked(host, code)

    asyncio.run(run())


def test_pictures_on_their_way_in_share_the_room_for_uploads(tmp_path):
    limits = Limits(pack_bytes=100_000, uploading_bytes=100_000)
    headers = {"authorization": f"Bearer {'a' * 20}"}
    with serving(tmp_path / "tables.db", limits=limits) as server, Api(server.url) as api:
        for path in ("tables", "pictures", "jobs/print", f"games/{GAME}/pack", f"games/{GAME}/draft/open"):
            refused = api.post(f"/api/{path}", content=bytes(200_001), headers=headers)
            assert refused.status_code == 503 and "busy receiving" in refused.json()["error"]
        for _ in range(2):
            assert api.post("/api/pictures?name=a.png", content=noisy(250)).status_code == 200


def test_a_store_that_is_full_of_pictures_forgets_only_old_tables_that_have_some():
    async def table(host, side=None):
        pack = side and short_pack({"a.png": noisy(side)})
        return (await host.table("human", "human", game=GAME, pack=pack))[0]

    async def run():
        limits = Limits(stored_pictures_bytes=400_000)
        host = Host(limits=limits)
        plain, first, second = await table(host), await table(host, 200), await table(host, 201)
        with pytest.raises(Unavailable, match="no room for more pictures"):
            await table(host, 202)
        host.store.clock.now += 1
        kept = [plain, second, await table(host, 201), await table(host)]
        await host.service.close()
        host.store.clock.now += 31 * 24 * 3600
        kept.append(await table(Host(host.store, limits=limits), 202))
        assert set(host.store.tables) == set(kept) and first not in kept

    asyncio.run(run())


@pytest.mark.parametrize(("job", "has_them"), [("measure", False), ("print", True)])
def test_a_draft_waits_to_be_measured_without_them(job, has_them):
    message = json.dumps({"game": GAME, "pack": short_pack()}).encode()
    order = asyncio.run(JOB_COMMANDS[job].send(Asking(Host().service.shared, "", len(message)), message))
    assert ("pictures" in order.draft.pack) == has_them
