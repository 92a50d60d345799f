"""The offline edition plays, on Pyodide, from a plain file server. Each load of the page starts Python afresh."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import openpyxl
import pytest
from playwright.sync_api import Error, expect

import bellyful
from bellyful.packs.files import pack_bytes
from bellyful.packs.loading import load_pack
from bellyful.registry import spec
from tests.offline.pages import SAMPLES, Page

from .conftest import HERE, SEED

GAMES = bellyful.games()
DATABASE = "bellyful:/school/games/:games"
SERVERS_WORDS = re.compile(r"server|connect|invite|online|\bQR\b|\block", re.IGNORECASE)
ONE_DEAL = f"""{{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (said) {{
    post.call(this, said.site ? {{ ...said, seed: {SEED}, paced: false }} : said);
  }};
}}"""


def refused(storage):
    return f"""Object.defineProperty(window, "{storage}", {{
      get() {{ throw new DOMException("Refused", "SecurityError"); }},
    }});"""


@pytest.fixture
def visitor(new_player, site):
    """Makes Players of the site, whose tables all get one deal, and whose bots do not pause."""

    def make(script="", url=None, **options):
        player = new_player(url=url or site.url, **options)
        player.page.add_init_script(ONE_DEAL + script)
        return player

    return make


def go(player, route):
    """With no reload."""
    player.page.evaluate("(route) => (location.hash = route)", route)


def set_up(player, game, players=2, variants=()):
    go(player, f"/g/{game}")
    player.page.get_by_placeholder("Name").fill("Ada")
    player.page.get_by_role("group", name="Players").get_by_text(str(players), exact=True).click()
    if variants:
        player.page.get_by_text("Who starts, house rules and more").click()
    for variant in spec(game).about()["variants"]:
        # The form ticks some official variants by itself.
        if variant["id"] in variants or not variant["house"]:
            player.page.get_by_role("checkbox", name=variant["title"]).set_checked(variant["id"] in variants)


def start(player, game="gutsy", bot=None, **options):
    set_up(player, game, **options)
    if bot:
        player.button("More levels").click()
        player.page.get_by_label("Every level and bot").select_option(bot)
    player.button("Start the game").click()
    expect(player.options.first).to_be_visible()


def download(player, link):
    with player.page.expect_download() as saved:
        player.page.get_by_role("link", name=link).click()
    return saved.value


def saved_record(player):
    return json.loads(download(player, "Save the record").path().read_bytes())


def assert_native(record):
    """This Python, which in CI is the compiled wheel, writes the same record from the seed and the moves."""
    replayed = bellyful.replay(record)
    match = replayed.game.start(seed=replayed.seed)
    for seat, option in replayed.moves:
        match.play(seat, option)
    assert match.over and record["checksum"]
    assert json.loads(json.dumps(match.record(record["names"]))) == record


def kept(player, planted=None):
    script = (HERE / "kept_games.js").read_text(encoding="utf-8").rstrip(";\n")
    return player.page.evaluate(script, {"name": DATABASE, "planted": planted})


def kept_moves(player):
    (table,) = kept(player)["stores"]["tables"]
    return json.loads(table["saved"])["moves"]


def shown(player):
    """Once it has a question: that, its options and the log."""
    expect(player.options.first).to_be_visible()
    return player.move.inner_text(), player.page.get_by_role("region", name="Log").text_content()


def expect_shown(player, before):
    expect(player.move).to_have_text(before[0], use_inner_text=True)
    expect(player.page.get_by_role("region", name="Log")).to_have_text(before[1])


async def short_native_game(game):
    """The first seat's options and the record, for a short game against one bot, hosted on this Python."""
    played = []
    for attempt in range(6):
        async with Page(seed=SEED) as page:
            path, token = await page.start(game)
            bot, script = bellyful.bot("heuristic" if attempt % 2 else "random", seed=attempt), []
            while (await page.turn(path, token))["ask"] and len(script) < min(played, default=[999])[0]:
                script.append(bot.choose(page.host._service.tables.live[path[-6:]].play.match, 0))
                await page.move(path, token, script[-1])
            if (await page.turn(path, token))["status"] == "over":
                played.append((len(script), attempt, script, await page.json(f"{path}/record")))
    return min(played)[2:]


@pytest.mark.parametrize(
    "with_host",
    [pytest.param(["gut-check"], id="one"), pytest.param(GAMES, id="all", marks=pytest.mark.soak)],
)
@pytest.mark.early
def test_games_end_as_they_do_natively_with_the_host_and_then_all_five_without(visitor, site, with_host):
    ada = visitor().visit("/")
    with ThreadPoolExecutor(1) as apart:  # Playwright has this thread's loop
        native = dict(zip(GAMES, apart.map(asyncio.run, map(short_native_game, GAMES)), strict=True))

    def play(games):
        for game in games:
            script, record = native[game]
            start(ada, game, "heuristic")
            ada.autoplay(script)
            ada.finish()
            assert saved_record(ada) == record
            assert_native(record)
        go(ada, "/")

    play(with_host)
    expect(ada.page.get_by_text("it plays with no network")).to_be_visible()
    site.stop()
    ada.page.reload()
    play(GAMES)
    expect(ada.button(f"Your games ({len(with_host) + len(GAMES)})")).to_be_visible()


@pytest.mark.soak
@pytest.mark.timeout(1200)
@pytest.mark.parametrize("game", GAMES)
def test_a_full_table_and_each_variant_on_a_fresh_deal_with_no_host(new_player, site, game):
    ada, about = new_player(url=site.url), spec(game).about()
    ada.page.add_init_script(ONE_DEAL.replace(f"seed: {SEED},", ""))
    expect(ada.visit("/").page.get_by_text("it plays with no network")).to_be_visible()
    site.stop()
    ada.page.reload()
    official = [[variant["id"]] for variant in about["variants"] if not variant["house"]]
    for players, variants in [(about["players"]["max"], []), *((3, each) for each in official)]:
        start(ada, game, players=players, variants=variants)
        ada.play_to_end()
        record = saved_record(ada)
        assert (record["players"], record["variants"]) == (players, variants)
        assert_native(record)


@pytest.mark.soak
def test_a_game_outlives_its_worker_a_reload_and_a_crash_and_two_tabs_share_it(visitor):
    ada = visitor().visit("/#/play/gutsy")
    ada.play(moves=2)
    before = shown(ada)
    ada.page.workers[0].evaluate("setTimeout(() => { throw new Error('Out of memory') })")
    expect(ada.page.get_by_role("alert").filter(has_text="stopped unexpectedly")).to_be_visible()
    ada.button("Try again").click()
    ada.play(moves=1)
    assert shown(ada) != before

    before = shown(ada)
    ada.page.reload()
    expect_shown(ada, before)

    # A crash can also take what localStorage had not yet written.
    ada.play(moves=1)
    before, moves = shown(ada), kept_moves(ada)
    ada.page.evaluate("delete localStorage['bellyful:/school/games/:tables']")
    with ada.page.expect_event("crash"), suppress(Error):
        ada.page.goto("chrome://crash")
    first = visitor(beside=ada).visit("/")
    first.page.get_by_role("navigation", name="Your games").get_by_role("link", name="Gutsy").click()
    second = visitor(beside=ada)
    second.page.goto(first.page.url)
    for tab in (first, second):
        expect_shown(tab, before)
    assert kept_moves(first) == moves

    for mover, other in [(first, second), (second, first)]:
        mover.play(moves=1)
        expect_shown(other, shown(mover))
        assert len(kept_moves(other)) > len(moves) and kept_moves(other)[: len(moves)] == moves
        moves = kept_moves(other)

    go(first, "/")
    first.button("Your games (1)").click()
    first.assert_accessible()
    first.button("Remove").click()
    first.button("Yes").click()
    expect(second.page.get_by_text("This browser has no such game")).to_be_visible()
    assert not any(kept(first)["stores"].values())


@pytest.mark.soak
def test_with_storage_refused_it_says_so_once_and_play_goes_on(visitor):
    ada = visitor(refused("indexedDB"), phone=True).visit("/#/play/gutsy")
    notice = ada.page.get_by_text("not letting Bellyful save games")
    expect(notice).to_have_count(1)
    ada.button("Dismiss").click()
    assert ada.play(moves=1) == 1
    go(ada, "/")
    ada.page.get_by_role("link", name="Gutsy Your turn", exact=True).click()
    expect(ada.options.first).to_be_visible()
    expect(notice).to_have_count(0)


@pytest.mark.soak
def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(visitor, site):
    ada = visitor().visit("/")
    browser = ada.page.context.new_cdp_session(ada.page)
    browser.send("Storage.overrideQuotaForOrigin", {"origin": site.origin, "quotaSize": 1})
    start(ada)
    expect(ada.page.get_by_text("storage is full")).to_have_count(1)
    ada.button("Dismiss").click()
    assert ada.play(moves=2) == 2
    browser.send("Storage.overrideQuotaForOrigin", {"origin": site.origin})
    assert not kept(ada)["stores"]["tables"]
    ada.play(moves=1)
    assert [seat for seat, _ in kept_moves(ada)].count(0) >= 3
    assert [len(kept(ada)["stores"][store]) for store in ("packs", "records", "tickets")] == [1, 1, 1]


@pytest.mark.soak
def test_own_cards_a_hint_passing_the_device_and_a_review(visitor, tmp_path):
    ada = visitor(phone=True).visit("/#/g/gutsy")
    page, read = ada.page, []
    set_up(ada, "gutsy", players=3)
    page.get_by_text("Your own cards").click()
    sheet, path = download(ada, "Get the spreadsheet"), tmp_path / "gutsy.xlsx"
    assert sheet.suggested_filename == path.name
    sheet.save_as(path)
    book = openpyxl.load_workbook(path)
    next(row for row in book["settings"] if row[0].value == "opening_hand")[1].value = 7
    book["cards"].append(
        {"A": "Thief", next(c for c in book["cards"][1] if c.value == "print_only").column: "Steal."}
    )
    book.save(path)
    for kind in ("csv", "toml"):
        usual = tmp_path / f"usual.{kind}"
        usual.write_bytes(pack_bytes(load_pack(spec("gutsy"), None), usual.name))
        page.get_by_label("Choose a pack").set_input_files(usual)
        expect(page.get_by_role("status")).to_contain_text(f"{usual.name}. It is the same as the usual cards")
    page.get_by_label("Choose a pack").set_input_files(path)
    changes = page.get_by_role("list", name="Changes").get_by_role("listitem")
    expect(changes).to_have_text(["settings: opening_hand was 6, and is 7", "cards, Thief: added"])
    expect(page.get_by_role("list", name="Notes")).to_contain_text("leaves it out of play: Thief.")
    page.get_by_label("Seat 2", exact=True).select_option(label="On this device")
    page.get_by_label("Name for seat 2").fill("Bo")
    page.get_by_label("Seat 3", exact=True).select_option(label="Bot: Master")
    read.append(page.locator("body").text_content())
    ada.button("Start the game").click()

    ada.button("I'm Ada: show my cards").click()
    ada.button("Hint").click()
    expect(page.locator(".chance").first).to_be_visible()
    expect(ada.move).not_to_contain_text("rules of thumb")
    ada.options.first.click()
    expect(ada.prompt).to_contain_text("card 2 of 2")
    ada.options.first.click()
    ada.button("Pass to Bo").click()
    expect(ada.table).to_have_count(0)
    ada.button("I'm Bo: show my cards").click()
    expect(ada.prompt).to_contain_text("card 1 of 2")
    ada.button("Players").click()
    read.append(page.get_by_role("dialog").text_content())
    ada.button("End now").click()
    ada.button("Yes").click()
    record = download(ada, "Save the record")
    assert re.fullmatch(r"gutsy-[A-Z]{6}\.json", record.suggested_filename)

    go(ada, "/")
    expect(page.get_by_text("install Bellyful on one computer")).to_be_visible()
    read.append(page.locator("body").text_content())
    (tmp_path / "notes.json").write_text("{}")
    page.get_by_label("Open a saved game").set_input_files(tmp_path / "notes.json")
    expect(page.get_by_role("alert")).to_contain_text("notes.json")
    page.get_by_label("Open a saved game").set_input_files(record.path())
    face_up = ada.table.get_by_role("group", name="hand").locator('[data-card]:not([data-card=""])')
    expect(face_up).to_have_count(21)
    page.get_by_label("Seen by").select_option(label="As Bo saw it")
    expect(face_up).to_have_count(7)
    assert not SERVERS_WORDS.findall(" ".join(read))


@pytest.mark.soak
def test_pages_show_without_the_engine_and_an_early_start_waits_for_it(visitor, site):
    site.missing.append("/python-")
    ada = visitor(service_workers="block").visit("/")
    expect(ada.page.get_by_role("listitem")).to_have_count(len(GAMES))
    expect(ada.page.get_by_role("heading", name="The games did not finish loading")).to_be_visible()
    for game in ("food-fight", "gutsy"):  # the first is given up
        set_up(ada, game)
        ada.button("Start the game").press("Enter")
        expect(ada.page.get_by_role("link", name="See the games")).to_be_visible()
    site.missing.clear()
    ada.button("Try again").click()
    expect(ada.page.get_by_role("progressbar")).to_be_visible()
    expect(ada.options.first).to_be_visible()
    assert [row["game"] for row in kept(ada)["stores"]["tables"]] == ["gutsy"]


def test_a_browser_with_no_webassembly_is_told_so(visitor):
    ada = visitor(service_workers="block")
    ada.page.context.route(
        "**/worker-*.js",
        lambda route: route.fulfill(
            response=(got := route.fetch()), body=f"delete self.WebAssembly;{got.text()}"
        ),
    )
    expect(ada.visit("/#/play/gutsy").page.get_by_text("This browser can't run the games")).to_be_visible()
    ada.assert_accessible()


def test_a_code_from_a_server_is_told_what_it_needs(visitor, site):
    site.missing.append("/python-")
    field = visitor(service_workers="block").visit("/").page.get_by_label("Got a code or a link?")
    for pasted in ("bcdfgh", "https://school.example/c/BCDFGH#a-teachers-token"):
        field.fill(pasted)
        field.press("Enter")
        expect(field.page.get_by_role("heading", name="This copy plays on one device")).to_be_visible()
        field.page.go_back()


def test_a_servers_page_loads_none_of_this(new_player):
    ada, asked = new_player(), []
    ada.page.on("request", lambda request: asked.append(request.url))
    expect(ada.visit("/").page.get_by_role("listitem")).to_have_count(len(GAMES))
    assert not [url for url in asked if re.search("/(edition|worker)-", url)] and not ada.page.workers


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.name)
def test_the_games_that_each_release_kept_come_back(visitor, sample):
    ada = visitor().visit("/nothing")
    kept(ada, json.loads(sample.read_text(encoding="utf-8")))
    ada.visit("/").page.get_by_role("navigation", name="Your games").get_by_role("link", name="Gutsy").click()
    assert ada.play(moves=1) == 1
    go(ada, "/")
    ada.button("Your games (2)").click()
    ada.page.get_by_role("link", name="Result").click()
    assert_native(saved_record(ada))


@pytest.mark.soak
def test_what_is_kept_today_has_a_sample(visitor):
    """It writes build/kept-games-N.json. A new format's belongs in tests/offline/formats, and is never changed."""
    ada = visitor().visit("/")
    start(ada, "food-fight")
    ada.play_to_end()
    start(ada, "gutsy")
    ada.play(moves=4)
    today = kept(ada)
    name = f"kept-games-{today['format']}.json"
    (HERE.parents[1] / "build" / name).write_text(json.dumps(today, indent=1) + "\n", encoding="utf-8")

    def shape(games):
        return games["indexes"], {store: sorted(rows[0]) for store, rows in games["stores"].items()}

    assert shape(today) == shape(json.loads((SAMPLES / name).read_text(encoding="utf-8")))


@pytest.mark.soak
def test_a_worker_that_ends_in_silence_is_noticed_and_the_move_is_not_lost(visitor):
    ada = visitor().visit("/#/play/gutsy")
    before = shown(ada)
    ada.page.workers[0].evaluate("close()")
    ada.options.first.click()
    ada.button("Try again").click()
    assert shown(ada) != before and [seat for seat, _ in kept_moves(ada)].count(0) >= 1
