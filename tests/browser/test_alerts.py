"""A hidden tab calls its player back. Playwright never hides a tab, so the page is told that it is hidden."""

import random
import re

import pytest
from playwright.sync_api import expect

from scripts.chromium import find_chromium
from tests.browser.conftest import FLAGS
from tests.browser.test_sound import LISTEN

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
WATCH = """() => {
    const show = registration.showNotification.bind(registration);
    self.shown = new Promise((resolve) => (registration.showNotification = (...all) => show(...all).then(resolve)));
}"""
LISTED = """async (count) => {
    for (;;) {
        const workers = await navigator.serviceWorker.getRegistrations();
        const shown = (await Promise.all(workers.map((one) => one.active ? one.getNotifications() : []))).flat();
        if (shown.length === count) return shown.map(({ title, body, vibrate }) => [title, body, vibrate.length > 0]);
        await new Promise((resolve) => setTimeout(resolve, 30));
    }
}"""
ACTIVE_WORKERS = (
    "navigator.serviceWorker.getRegistrations().then((all) => all.filter((one) => one.active).length)"
)
COUNT_REQUESTS = """window.requests = 0;
    if (window.Notification) Notification.requestPermission = async () => void requests++;"""
ALERT_VOICES = 8
YOUR_MOVE = re.compile("^Your move")


@pytest.fixture(scope="module")
def browser(playwright):
    """A whole Chromium, since the headless shell shows no notifications."""
    with playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS) as chromium:
        yield chromium


def switch(player):
    return player.page.get_by_role("checkbox", name="Tell me when it is my turn")


def waiting_for_a_friend(player):
    player.page.add_init_script(LISTEN)
    player.start("guts-of-glory", ["human", "human"], first=1)
    switch(player).check()
    player.page.evaluate(HIDE, True)


def watching_notifications(player):
    """Gives a function that waits for one. Chromium forgets one that is listed while it is still being put up."""
    context = player.page.context
    while not (workers := [one for one in context.service_workers if "/worker-" in one.url]):
        player.page.wait_for_timeout(30)
    workers[0].evaluate(WATCH)

    def shown():
        workers[0].evaluate("shown")
        return player.page.evaluate(LISTED, 1)

    return shown


def play_until_waiting(remote):
    while remote.state()["ask"]:
        remote.answer()


def test_a_hidden_tab_rings_and_notifies_once_and_withdraws_it_on_return(new_player, new_remote):
    ada = new_player(permissions=["notifications"])
    waiting_for_a_friend(ada)
    shown = watching_notifications(ada)
    ben = new_remote(ada.code, "Ben")
    expect(ada.prompt).to_have_text("Waiting for Ben…")
    expect(ada.page).not_to_have_title(YOUR_MOVE)
    play_until_waiting(ben)
    expect(ada.page).to_have_title(YOUR_MOVE)
    assert shown() == [["Your move", "Guts of Glory", True]]
    ben.ask_server("/react", {"reaction": "wow"})  # news of the table brings the question again
    ada.page.evaluate(HIDE, False)
    ada.page.evaluate(LISTED, 0)
    assert ada.page.evaluate("heard").count(ALERT_VOICES) == 1


@pytest.mark.soak
def test_a_question_that_the_page_answers_itself_calls_nobody(new_player, new_remote):
    ada = new_player(auto=True)
    ada.page.add_init_script(LISTEN)
    ada.start("gutsy", ["human", "human"])
    ben, hers, chance = new_remote(ada.code, "Ben"), ada.remote(), random.Random(1)

    def move(remote):
        remote.answer(chance.choice(remote.state()["ask"]["options"])["id"])

    ada.page.close()
    while not (ask := hers.state()["ask"]) or ask["kind"] != "respond" or len(ask["options"]) > 1:
        move(hers if ask else ben)
    ada = new_player(beside=ada)
    ada.page.add_init_script(f"{LISTEN}; ({HIDE})(true)")
    ada.visit(f"/t/{hers.code}").page.keyboard.press("Shift")
    expect(ada.table).to_be_visible()
    while hers.state()["ask"] == ask:
        assert not YOUR_MOVE.match(ada.page.title())
    assert ada.page.evaluate("heard") == []


@pytest.mark.soak
def test_a_hidden_tab_is_quiet_while_another_shows_the_table(new_player, new_remote):
    ada = new_player(permissions=["notifications"])
    waiting_for_a_friend(ada)
    shown = new_player(beside=ada).visit(f"/t/{ada.code}")
    expect(switch(shown)).to_be_checked()
    play_until_waiting(new_remote(ada.code, "Ben"))
    expect(ada.page).to_have_title(YOUR_MOVE)
    ada.page.wait_for_timeout(1500)
    assert ada.page.evaluate("heard") == []


@pytest.mark.soak
def test_leave_is_asked_only_by_a_press_and_plain_http_still_rings(new_player, new_remote):
    ada = new_player()
    ada.page.add_init_script(COUNT_REQUESTS)
    ada.start("gutsy", ["human", "human"])
    assert ada.page.evaluate("requests") == 0
    switch(ada).check()
    ada.page.wait_for_function("() => requests === 1")

    ben = new_player(lan=True)
    waiting_for_a_friend(ben)
    expect(ben.page.get_by_text("Notifications do not work here.")).to_be_visible()
    play_until_waiting(new_remote(ben.code, "Cy"))
    ben.page.wait_for_function(f"() => heard.includes({ALERT_VOICES})")


@pytest.mark.soak
def test_the_offline_edition_notifies_and_still_plays_with_no_network(new_player, site):
    ada = new_player(url=site.url, permissions=["notifications"]).visit("/")
    expect(ada.page.get_by_text("Saved on this device")).to_be_visible()
    ada.visit("/#/play/gutsy")
    ada.button("Settings").click()
    switch(ada).check()
    while ada.page.evaluate(ACTIVE_WORKERS) < 2:
        ada.page.wait_for_timeout(50)
    shown = watching_notifications(ada)
    ada.page.context.set_offline(True)
    ada.page.add_init_script(f"({HIDE})(true)")
    ada.page.reload()
    assert shown() == [["Your move", "Gutsy", True]]
