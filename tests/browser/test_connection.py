"""A seat survives whatever happens to the page, the network or the server."""

import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

import bellyful
from bellyful.server.running import Server
from bellyful.server.testing import ServerProcess
from bellyful.service.settings import Settings
from tests.matrices import every_game

from .conftest import open_table
from .test_class import confirm, join, open_class

SOCKET = re.compile("/ws$")
OFFLINE = "You are offline"
SEED = 7
MOST_MOVES = 120
# With no graphics card, drawing the table takes most of a reload's time. Its code runs all the same.
UNDRAWN = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('[aria-label="Table"] { display: none }');
    document.adoptedStyleSheets = [sheet];
}"""


def first_and_second(player):
    expect(player.prompt).to_contain_text("card 1 of 2")
    player.options.first.click()
    expect(player.prompt).to_contain_text("card 2 of 2")


class Line:
    """Carries a page's sockets, until it is cut or goes silent."""

    def __init__(self, page):
        self.sockets = []
        self.silent = []
        self.heard = 0
        self.down = False
        page.route_web_socket(SOCKET, self.carry)

    def carry(self, socket):
        if self.down:
            return
        self.sockets.append(socket)

        def pass_on(message):
            if socket not in self.silent:
                self.heard += 1
                socket.send(message)

        socket.connect_to_server().on_message(pass_on)

    def wait_until_live(self, page):
        for _ in range(600):
            if self.heard:
                return
            page.wait_for_timeout(50)
        raise AssertionError("The page never opened a socket.")

    def go_silent(self):
        self.silent += self.sockets


class Restartable:
    """A server on a thread, which comes back on its port sooner than a process would."""

    def __init__(self, db):
        self.db = db
        self.port = 0

    def start(self):
        self.server = Server("127.0.0.1", self.port, self.db, Settings(seed=SEED, paced=False))
        self.port, self.url = self.server.port, self.server.url
        self.thread = threading.Thread(target=self.server.run, daemon=True)
        self.thread.start()

    def stop(self):
        self.server.stop()
        self.thread.join()

    def restart_on(self, db, *waiting):
        """Those who are `waiting` skip to their pages' next look at the server."""
        self.stop()
        self.db = db
        self.start()
        for player in waiting:
            player.page.clock.fast_forward(15_000)


@pytest.fixture
def restartable(tmp_path):
    server = Restartable(tmp_path / "tables.db")
    server.start()
    yield server
    server.stop()


def varied_moves(game_id):
    """Moves on the server's deal that put the most kinds of question to seat 0, and where each kind first comes."""
    game, tries = bellyful.load(game_id, players=2), []
    for bot_seed in range(12):
        match, firsts = game.start(seed=SEED), {}
        bot = bellyful.bot("heuristic" if bot_seed % 2 else "random", seed=bot_seed)
        while not match.over and len(match.moves) < MOST_MOVES:
            seat = match.asks[0].seat
            if seat == 0:
                firsts.setdefault(match.ask_json(0)["kind"], len(match.moves))
            match.play(seat, bot.choose(match, seat))
        tries.append((match.moves[: max(firsts.values()) + 1], set(firsts.values())))
    return max(tries, key=lambda one: (len(one[1]), -len(one[0])))


@every_game(in_ci="gutsy")
@pytest.mark.early
def test_each_kind_of_question_survives_a_cut_a_restart_and_a_reload(
    game, new_player, new_remote, restartable
):
    moves, firsts = varied_moves(game)
    ada = new_player(url=restartable.url, phone=True)
    ada.page.add_init_script(UNDRAWN)
    ada.start(game, ["human", "human"], stand_in_seconds=None)
    seats = [ada.remote(), new_remote(ada.code, url=restartable.url)]
    for count, (seat, option) in enumerate(moves):
        if count not in firsts:
            seats[seat].answer(option)
            continue
        before = ada.expect_question()
        restartable.stop()
        expect(ada.page.get_by_role("alert")).to_contain_text(OFFLINE)
        restartable.start()
        ada.page.evaluate("dispatchEvent(new Event('online'))")
        expect(ada.page.get_by_text(OFFLINE)).to_have_count(0)
        assert ada.expect_question() == before
        ada.page.reload()
        assert ada.expect_question() == before
        with ada.moving() as sent:
            ada.move.locator(f'[data-option="{option}"]').dispatch_event("click")
        assert sent["status"] == 200


def test_the_page_says_it_is_offline_and_catches_up_afterwards(new_player, new_remote):
    ada = new_player()
    line = Line(ada.page)
    bo = new_remote(ada.start("gutsy", ["human", "human"]).code, "Bo")
    first_and_second(ada)
    ada.options.first.click()
    expect(ada.prompt).to_have_text("Waiting for Bo…")

    line.down = True
    ada.page.context.set_offline(True)
    for socket in line.sockets:
        socket.close()
    expect(ada.page.get_by_role("alert")).to_contain_text(OFFLINE)
    bo.answer()
    bo.answer()
    expect(ada.prompt).to_have_text("Waiting for Bo…")

    line.down = False
    ada.page.context.set_offline(False)
    expect(ada.page.get_by_text(OFFLINE)).to_have_count(0)
    lines = ada.page.get_by_role("region", name="Log").get_by_role("listitem")
    expect(lines).to_have_text([event["text"] for event in ada.state()["log"]])


def test_a_move_that_cannot_be_sent_is_offered_again(new_player):
    ada = new_player().block_sockets().start("gutsy")
    ada.page.route("**/moves?*", lambda route: route.abort(), times=4)
    ada.options.first.click()
    expect(ada.page.get_by_role("alert")).to_contain_text("can't be reached")
    first_and_second(ada)


def test_a_move_whose_reply_is_lost_counts_once_and_raises_no_alarm(new_player, new_table):
    code = new_table("gutsy", ["human", "heuristic"]).code
    ada = new_player()
    line = Line(ada.page)
    ada.join(code)
    line.heard = 0
    ada.page.reload()
    line.wait_until_live(ada.page)
    expect(ada.prompt).to_contain_text("card 1 of 2")
    line.go_silent()
    # On a slow machine the page may give up on the line before it is closed.
    with ada.moving() as again:
        ada.options.first.click()
        while not ada.state()["chosen"]:
            ada.page.wait_for_timeout(20)
        line.sockets[-1].close()
    assert again["status"] == 409
    assert len(ada.expect_question()["chosen"]) == 1
    expect(ada.page.get_by_role("alert")).to_have_text("")


def test_with_sockets_blocked_the_page_polls(new_player, new_remote):
    ada = new_player().block_sockets()
    bo = new_remote(ada.start("gutsy", ["human", "human"]).code)
    first_and_second(ada)
    ada.options.first.click()
    bo.answer()
    bo.answer()
    expect(ada.page.get_by_role("log")).to_contain_text("The Guts were revealed")
    expect(ada.page.get_by_text(OFFLINE)).to_have_count(0)


def test_the_heartbeat_notices_a_socket_that_died_with_no_close_event(new_player, new_table, new_remote):
    code = new_table("gutsy", ["human", "human"]).code
    ada = new_player()
    ada.page.clock.install()
    line = Line(ada.page)
    ada.join(code)
    line.heard = 0
    ada.page.reload()
    line.wait_until_live(ada.page)

    line.go_silent()
    new_remote(code)
    expect(ada.page.get_by_text("Waiting for players")).to_be_visible()
    ada.page.clock.fast_forward(10_000)
    expect(ada.prompt).to_contain_text("card 1 of 2")


def test_a_phone_that_wakes_does_not_wait_for_the_heartbeat(new_player, new_table):
    ada = new_player(phone=True)
    line = Line(ada.page)
    ada.visit(f"/t/{new_table('gutsy', ['human', 'human']).code}")
    line.wait_until_live(ada.page)
    sent_on_waking = ada.page.evaluate("""() => {
        const sent = [], send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (message) { sent.push(message); send.call(this, message); };
        document.dispatchEvent(new Event("visibilitychange"));
        return sent;
    }""")
    assert sent_on_waking == ['{"ping":1}']


def test_a_killed_server_comes_back_with_the_same_question(new_player, tmp_path):
    with ServerProcess(tmp_path / "tables.db", seed=SEED) as server:
        ada = new_player(url=server.url).start("gutsy")
        first_and_second(ada)
        before = ada.expect_question()
        server.kill()
        expect(ada.page.get_by_role("alert")).to_contain_text(OFFLINE)
        server.start()
        expect(ada.page.get_by_text(OFFLINE)).to_have_count(0)
        assert ada.expect_question() == before
        ada.options.first.click()
        expect(ada.page.get_by_role("log")).to_contain_text("The Guts were revealed")


@pytest.mark.soak
def test_every_page_keeps_its_pass_through_a_restart_on_the_wrong_database(new_player, restartable):
    teacher, pupil, ada = (new_player(url=restartable.url, phone=phone) for phone in (False, True, False))
    for player in (teacher, pupil, ada):
        player.page.clock.install()
    join(pupil, open_class(teacher, "Gutsy"))
    teacher.button("Start the games").click()
    first_and_second(pupil)
    first_and_second(ada.start("gutsy"))
    right = restartable.db

    restartable.restart_on(right.with_name("wrong.db"))
    for player, kind in [(teacher, "class"), (pupil, "class"), (ada, "table")]:
        missing = player.page.get_by_role("heading", name=f"This {kind} can't be found")
        expect(missing).to_be_visible()
        player.page.reload()
        expect(missing).to_be_visible()
    pupil.assert_accessible()
    pupil.screenshot("class-missing")

    restartable.restart_on(right, teacher, pupil, ada)
    expect(teacher.page.get_by_role("heading", name="1 of 1 playing")).to_be_visible()
    for player in (pupil, ada):
        expect(player.prompt).to_contain_text("card 2 of 2")

    restartable.restart_on(right.with_name("wrong.db"))
    confirm(teacher, "Forget this class")
    expect(teacher.page.get_by_role("link", name="Run a class")).to_be_visible()
    expect(teacher.page.get_by_text("Carry on:")).to_have_count(0)
    expect(ada.button("Forget this table")).to_be_visible()
    restartable.restart_on(right, pupil, ada)
    for player in (pupil, ada):
        player.options.first.click()
        expect(player.page.get_by_role("log")).to_contain_text("The Guts were revealed")


@pytest.mark.soak
def test_a_seat_outlasts_a_restart_on_a_copy_from_before_it_was_taken(new_player, restartable):
    teacher, pupil, ada = (new_player(url=restartable.url) for _ in range(3))
    for player in (pupil, ada):
        player.page.clock.install()
    code = open_class(teacher, "Gutsy")
    table = open_table(restartable.url, "gutsy", ["human", "heuristic"]).code
    right = restartable.db
    restartable.stop()
    old = shutil.copy(right, right.with_name("old.db"))
    restartable.start()
    join(pupil, code)
    nickname = pupil.page.locator(".nickname").inner_text()
    first_and_second(ada.join(table))

    restartable.restart_on(old)
    expect(pupil.page.get_by_role("heading", name="You are no longer in this class")).to_be_visible()
    expect(ada.button("Join the game")).to_be_visible()
    restartable.restart_on(right, pupil, ada)
    expect(pupil.page.locator(".nickname")).to_have_text(nickname)
    expect(ada.prompt).to_contain_text("card 2 of 2")


def test_a_double_click_plays_once_even_where_the_next_question_arrives_between(new_player):
    ada = new_player().start("gutsy")
    first_id = ada.state()["ask"]["id"]
    ada.options.first.wait_for()
    ada.page.evaluate("""async () => {
        const option = () => document.querySelector("[data-option]");
        const now = performance.now();
        performance.now = () => now;
        option().dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
        option()?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 2 }));
        while (!document.body.textContent.includes("card 2 of 2")) await new Promise(requestAnimationFrame);
        option().dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 2 }));
    }""")
    expect(ada.prompt).to_contain_text("card 2 of 2")
    assert ada.expect_question()["id"] == first_id + 1


def test_two_tabs_share_a_seat_and_a_move_from_both_counts_once(new_player):
    ada = new_player().start("gutsy")
    tab = new_player(beside=ada)
    line = Line(tab.page)
    tab.visit(f"/t/{ada.code}").expect_question()
    line.wait_until_live(tab.page)
    line.go_silent()
    first_and_second(ada)

    with tab.moving() as late:
        tab.options.last.click()
        line.sockets[-1].close()
    assert late["status"] == 409
    assert len(tab.expect_question()["chosen"]) == 1


def test_it_works_over_plain_http_on_a_local_network(new_player, new_remote):
    ada = new_player(lan=True, phone=True).start("gutsy", ["human", "human"])
    assert ada.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    ada.button("Copy").click()
    expect(ada.page.get_by_role("status")).to_contain_text("Copied")
    assert ada.page.get_by_alt_text("QR code").evaluate("(qr) => qr.decode().then(() => qr.naturalWidth)") > 0
    ada.assert_fits()
    new_remote(ada.code)
    first_and_second(ada)
