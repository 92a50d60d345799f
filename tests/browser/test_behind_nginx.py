"""A school's site: Bellyful under /games/ as deploy/nginx.conf has it, and a second one under /year/7/."""

import json
import re

import httpx
import pytest
from playwright.sync_api import expect

import bellyful
from bellyful.server.testing import serving
from bellyful.service.settings import Limits
from tests.browser.nginx import Nginx

# This proxy strips the path, lets it go without its slash, and passes neither the host nor sockets.
# The last line stands for a site's own rule for its style sheets.
BESIDE = """
location /year/7/ { proxy_pass http://127.0.0.1:PORT/; }
location = /year/7 { proxy_pass http://127.0.0.1:PORT/; }
location ~ ^/games/.*css$ { return 404; }
"""
TABLE = {"game": "gutsy", "seats": ["human", "human"]}


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    folder = tmp_path_factory.mktemp("school")
    proxy = Nginx(folder)
    no_refill = Limits(tables_per_second=0.001)
    with (
        serving(folder / "games.db", 7, public_url=f"{proxy.origin}/games", limits=no_refill) as games,
        serving(folder / "year.db", 7, public_url=f"{proxy.origin}/year/7") as year,
        proxy.running(games.port, BESIDE.replace("PORT", str(year.port))),
    ):
        proxy.own_address = games.url
        yield proxy


@pytest.fixture
def visitor(new_player, school):
    """Makes Players. The test fails if one asks for anything outside its path, or for a file that is missing."""
    missing = []

    def make(path="/games", **options):
        player = new_player(url=school.origin + path, ignore_https_errors=True, **options)
        player.page.on("response", lambda got: got.status == 404 and missing.append(got.url))
        return player

    yield make
    assert not [url for url in missing if not re.search("/api/(tables|classes)/[A-Z]{6}$", url)]


def host_a_table(player):
    player.page.get_by_role("link", name="Play Gutsy").click()
    player.page.get_by_role("radio", name="2", exact=True).check()
    player.page.get_by_label("Seat 2", exact=True).select_option(label="A friend online")
    player.button("Open the table").click()
    player.page.wait_for_url(f"{player.url}/t/*")
    return player.page.url[-6:]


def open_class(teacher):
    teacher.page.get_by_role("link", name="Run a class").click()
    teacher.button("Open the class").click()
    teacher.page.wait_for_url(f"{teacher.url}/c/*")
    return teacher.page.url[-6:]


def expect_qr(player):
    expect(player.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)


def listed(player):
    """The codes of the tables and classes on the front page."""
    expect(player.visit("/").page.get_by_role("link", name="Run a class")).to_be_visible()
    links = player.page.locator('a[href*="/t/"], a[href*="/c/"]')
    return {address[-6:] for address in links.evaluate_all("(all) => all.map((link) => link.href)")}


@pytest.mark.early
def test_two_people_play_over_sockets_reload_and_save_the_game(visitor, school, short_game):
    ada, bo = visitor(), visitor(phone=True)
    pushes = {ada: [], bo: []}
    for player, heard in pushes.items():
        player.page.on(
            "websocket", lambda line, to=heard: line.on("framereceived", lambda _: to.append(line.url))
        )
    assert ada.visit("").page.url == f"{school.origin}/games/"
    code = host_a_table(ada)
    expect(ada.page.get_by_label("Link to this table")).to_have_value(f"{school.origin}/games/t/{code}")
    expect_qr(ada)

    bo.join(code, "Bo").page.reload()
    expect(bo.prompt).to_contain_text("card 1 of 2")
    moves = short_game("gutsy")
    for seat, player in enumerate([ada, bo]):
        player.autoplay(script=[option for mover, option in moves if mover == seat])
    for player in (ada, bo):
        presses = player.finish()
        expect(player.ending).to_be_visible()
        assert len(pushes[player]) >= presses > 0
        assert set(pushes[player]) == {f"wss://127.0.0.1:{school.port}/games/api/tables/{code}/ws"}

    with ada.page.expect_download() as saved:
        ada.page.get_by_role("link", name="Save the record").click()
    bo.visit("/").page.get_by_label("Open a saved game").set_input_files(saved.value.path())
    bo.page.wait_for_url(f"{bo.url}/t/*/review")
    bo.page.reload()
    expect(bo.page.get_by_role("region", name="Step through the game")).to_be_visible()

    ada.ending.get_by_role("button", name="Share", exact=True).click()
    ada.button("Send a challenge").click()
    link = ada.page.get_by_label("The link").input_value()
    assert link.startswith(f"{school.origin}/games/#/l/")
    bo.page.goto(link)
    expect(bo.button("Play the same deal")).to_be_visible()

    ada.visit("/").page.get_by_role("link", name="Credits").click()
    notices = ada.page.get_by_role("link", name="All the notices").get_attribute("href")
    expect(ada.page.get_by_role("heading", name="Games")).to_be_visible()
    with school.client() as http:
        assert http.get(notices).headers["content-type"].startswith("text/plain")
    assert code not in (school.folder / "access.log").read_text()


@pytest.mark.soak
def test_a_class_opens_and_a_pupil_follows_its_poster(visitor, school):
    teacher, pupil = visitor(), visitor(phone=True)
    code = open_class(teacher.visit("/"))
    expect(teacher.page.get_by_text("Scan it, or open")).to_contain_text(
        f" 127.0.0.1:{school.port}/games and"
    )
    expect_qr(teacher)
    teacher.screenshot("class-under-a-path")
    with teacher.page.expect_download() as saved:
        teacher.page.get_by_role("button", name="Save as a file").click()
    link = re.search(rf"{teacher.url}/c/{code}#[\w-]+", saved.value.path().read_text(encoding="utf-8"))[0]

    pupil.visit("").page.get_by_label("Got a code").fill(code)
    pupil.button("Go").click()
    pupil.button("Join the class").click()
    expect(teacher.page.get_by_role("heading", name="1 pupil")).to_be_visible()
    elsewhere = visitor()
    elsewhere.page.goto(link)
    elsewhere.button("Start the games").click()
    assert elsewhere.page.url == f"{teacher.url}/c/{code}"
    expect(pupil.table).to_be_visible()


@pytest.mark.soak
def test_a_second_bellyful_works_behind_a_proxy_that_strips_and_has_its_own_tickets(visitor):
    ada = visitor().visit("/")
    table = host_a_table(ada)
    tab = visitor("/year/7", beside=ada).visit("")
    lesson = open_class(tab)
    second = host_a_table(tab.visit("/"))
    tab.page.reload()
    expect(tab.page.get_by_label("Link to this table")).to_have_value(f"{tab.url}/t/{second}")
    assert (listed(ada), listed(tab)) == ({table}, {lesson, second})


@pytest.mark.soak
def test_what_was_stored_at_the_root_opens_under_its_own_server_alone(visitor, new_player, tmp_path):
    with serving(tmp_path / "tables.db") as before:
        ada = new_player(url=before.url)
        table, lesson = host_a_table(ada.visit("/")), open_class(ada.visit("/"))
        stored = ada.page.evaluate("({ ...localStorage })")
        ada.page.close()
    assert table in stored["bellyful:tables"] and lesson in stored["bellyful:classes"]

    def with_that_storage(player):
        player.visit("/").page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
        return player

    stranger = with_that_storage(visitor())
    asked = []
    stranger.page.on("request", lambda sent: table in sent.url and asked.append(sent.headers))
    assert listed(stranger) == listed(stranger) == set()
    assert ["authorization" in headers for headers in asked] == [False]

    with serving(tmp_path / "tables.db", public_url="https://example.org/games") as after:
        ada = with_that_storage(new_player(url=after.url))
        assert listed(ada) == {table, lesson}
        expect(ada.visit(f"/c/{lesson}").button("Start the games")).to_be_visible()
        expect(ada.visit(f"/t/{table}").page.get_by_label("Link to this table")).to_be_visible()
        expect(ada.page.get_by_label("Your name")).to_have_count(0)
        ada.page.close()


def test_the_servers_own_address_still_works(new_player, school):
    ada = new_player(url=school.own_address).start("gutsy")
    assert ada.page.url == f"{school.own_address}/games/t/{ada.code}"
    ada.options.first.click()
    ada.page.reload()
    expect(ada.prompt).to_contain_text("card 2 of 2")


def test_plain_http_is_sent_to_https(school, monkeypatch):
    monkeypatch.chdir(school.folder)  # a socket's path must be short
    with httpx.Client(transport=httpx.HTTPTransport(uds="plain.sock")) as http:
        assert http.get("http://example.org/games").headers["location"] == "https://example.org/games"


def test_the_largest_record_gets_through_and_counts_against_its_sender_alone(school):
    match, bot = bellyful.load("gutsy").start(seed=1), bellyful.bot("heuristic", seed=1)
    while not match.over:
        match.play(seat := match.asks[0].seat, bot.choose(match, seat))
    record = json.dumps(match.record()).encode().ljust(Limits().record_bytes)
    with school.client("127.0.0.2") as sender, school.client("127.0.0.3") as other:
        assert sender.post("/games/api/records", content=record).status_code == 200
        assert sender.post("/games/api/tables", json=TABLE).status_code == 429
        as_other = {"X-Forwarded-For": "127.0.0.3"}
        assert sender.post("/games/api/tables", json=TABLE, headers=as_other).status_code == 429
        assert other.post("/games/api/tables", json=TABLE).status_code == 200
        assert sender.get("/games/api/health").json() == {"status": "ok"}
