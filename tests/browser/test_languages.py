"""In the pseudo-language, any ASCII letter that the page shows has missed the catalogue."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

import bellyful
from bellyful.language.catalogues import MORE_CATALOGUES
from bellyful.server.testing import ServerProcess
from bellyful.service.names import HERBS
from scripts.messages.pseudo import PSEUDO, pseudo, write_pseudo_language
from tests.links.making import forged, linked, played

from .conftest import HERE, SEED, Remote, open_table
from .test_class import Classmate

GAMES = bellyful.games()
NAME = "Åđä"
# The product's name, links, a command to type, and the bots' names, whole or as initials.
NEVER_TRANSLATED = "|".join(
    [
        r"Bellyful|(http://)?127\.0\.0\.1\S*|--host",
        *HERBS,
        *(f"^{herb[0]}{herb[1].upper()}?$" for herb in HERBS),
    ]
)

# Stops at the end of the game, or at the question after the last move.
PLAY = """async (moves) => {
  let [seed, movedAt] = [1, performance.now()];
  while (!document.querySelector('a[href$="/record"]')) {
    await new Promise((resolve) => setTimeout(resolve, 5));
    if (performance.now() - movedAt > 30000) throw new Error("Stuck");
    document.querySelector('[aria-busy="true"] .tools button')?.click(); // Skip
    const options = document.querySelectorAll("[data-option]");
    if (!options.length) continue;
    if (!moves--) return;
    options[(seed = (seed * 48271) % 2147483647) % options.length].click();
    movedAt = performance.now();
  }
}"""
# Steps through, and now and then looks closely at a kind of card that is new. Gives how many it has seen so.
REVIEW = """async (next, steps) => {
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const seen = new Set();
  steps = Math.min(steps, document.querySelector('[type="range"]').max);
  for (let step = 0; step < steps; step++) {
    await pause(next.click());
    const cards = step % 10 ? [] : [...document.querySelectorAll("[data-table] [data-card] > button")];
    const card = cards.findLast(({ parentElement }) => !seen.has(parentElement.dataset.card));
    if (!card) continue;
    await pause(card.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true })));
    document.querySelector(".close-up").closest("dialog").dispatchEvent(new Event("close"));
    seen.add(card.parentElement.dataset.card);
  }
  return seen.size;
}"""


class Reader:
    """A browser in the pseudo-language, which is told in English what to press."""

    def __init__(self, player):
        self.player, self.page = player, player.page
        self.page.add_init_script(path=HERE / "reading.js")
        self.read = {}

    def visit(self, path):
        self.read |= self.page.evaluate("window.read ?? {}")
        self.player.visit(path)
        return self

    def find(self, role, english, **holes):
        return self.page.get_by_role(role, name=pseudo(english).format(**holes), exact=True).first

    def press(self, *labels):
        for label in labels:
            self.find("button", label).or_(self.find("link", label)).first.click()

    def sees(self, role, english, **holes):
        expect(self.find(role, english, **holes)).to_be_visible()

    def untranslated(self, *names):
        """Each text, and where it was. `names` are codes and nicknames, which are the same in every language."""
        self.read |= self.page.evaluate("window.read")
        allowed = re.compile("|".join([NEVER_TRANSLATED, *map(re.escape, names)]))
        return {text: at for text, at in self.read.items() if re.search("[A-Za-z]", allowed.sub("", text))}

    def assert_translated(self, *names):
        missed = self.untranslated(*names)
        assert not missed, "\n".join(f"{text[:200]!r} is the {at}" for text, at in missed.items())


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    write_pseudo_language(folder / "catalogues")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(MORE_CATALOGUES, str(folder / "catalogues"))
        running = ServerProcess(folder / "tables.db", seed=SEED)
        running.start()
    with running:
        yield running


@pytest.fixture
def new_reader(new_player):
    return lambda **options: Reader(new_player(**{"locale": PSEUDO, "tips": True, **options}))


def test_each_kind_of_text_that_misses_the_catalogue_is_found(new_reader, http):
    missed = {
        "Got a code or a link?": "text",
        "ABCDEF": "placeholder",
        "Play {game}": "aria-label",
        "Last step": "title",
    }
    catalogue = http.get("/api/messages", headers={"Accept-Language": PSEUDO}).json()
    kept = {key: text for key, text in catalogue["messages"].items() if key.split("\x04")[-1] not in missed}
    reader = new_reader()
    reader.page.route("**/api/messages", lambda route: route.fulfill(json=catalogue | {"messages": kept}))
    expect(reader.visit("/").page.get_by_role("listitem")).to_have_count(len(GAMES))
    reader.page.evaluate("document.querySelector('h1').title = 'Last step'")
    found = {
        (re.sub("^Play .*", "Play {game}", text), at.split()[0]) for text, at in reader.untranslated().items()
    }
    assert found == set(missed.items())


def test_a_language_in_the_address_overrides_the_browsers_on_the_page_and_the_live_line(new_reader, server):
    table = open_table(server.url, "gutsy", ["human", "heuristic"])
    reader, pushed = new_reader(locale="en-US"), []
    reader.page.on(
        "websocket", lambda line: line.on("framereceived", lambda text: pushed.append(json.loads(text)))
    )
    reader.visit(f"/?language={PSEUDO}").visit(f"/t/{table.code}").press("Join the game")
    expect(reader.page.locator("html")).to_have_attribute("lang", PSEUDO)
    while not any(state.get("ask") for state in pushed):
        reader.page.wait_for_timeout(20)
    assert not re.search("[A-Za-z]", next(state["ask"]["prompt"] for state in pushed if state.get("ask")))
    reader.visit("/?language=")
    expect(reader.page.get_by_role("link", name="Run a class")).to_be_visible()


def test_the_way_to_a_table(new_reader):
    host, guest = new_reader().visit("/"), new_reader(phone=True)
    host.press("Credits")
    host.sees("heading", "Icons")
    host.visit("/g/gutsy").page.get_by_label(pseudo("Seat") + " 2", exact=True).select_option("@online")
    host.press("Open the table", "Copy", "Delete the table", "No")
    code = host.page.url[-6:]
    guest.visit(f"/t/{code}").sees("button", "Join the game")
    host.press("Add")
    host.page.locator("main button.main").click()  # past the curtain
    host.press("Hint")
    expect(host.page.locator(".chance").first).to_be_visible()
    host.press("Settings", "Close", "Players", "Pause", "Lock the table", "Close")
    host.visit("/").sees("navigation", "Your unfinished games")
    host.assert_translated(code)
    guest.assert_translated(code)


@pytest.mark.soak
def test_reactions_and_the_history(new_reader, server, new_remote):
    table = open_table(server.url, "gutsy", ["human", "human"])
    new_remote(table.code, NAME)
    reader = new_reader().visit(f"/t/{table.code}")
    reader.press("Join the game", "React")
    reader.page.get_by_role("dialog").get_by_role("button").last.click()
    Remote(server.url, table.code, token=table.host_token).ask_server("/host", {"action": "end"})
    reader.find("link", "Your history").click()
    reader.press("Erase", "Yes")
    reader.sees("link", "See the games")
    reader.assert_translated(table.code)


def test_errors(new_reader, server, http):
    reader = new_reader()
    reader.player.block_sockets()
    for path in ["/404", "/g/404", "/t/222222", "/c/222222"]:
        reader.visit(path).sees("heading", "That didn't go down well")
    table = open_table(server.url, "gutsy", ["human", "heuristic"])
    reader.visit(f"/t/{table.code}").press("Join the game")
    reader.page.route("**/moves?*", lambda route: route.abort())
    reader.page.locator("[data-option]").first.click()
    reader.press("Dismiss")
    http.delete(f"/api/tables/{table.code}", headers={"Authorization": f"Bearer {table.host_token}"})
    reader.sees("heading", "This table can't be found")
    reader.assert_translated(table.code)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("moves", [25, pytest.param(200, marks=pytest.mark.soak)])
def test_a_table_from_its_setting_up_to_its_review(new_reader, game, moves):
    # At the instant speed there are no frames, and so none of the words that a table shows during an event.
    reader = new_reader(speed="fast", reduced_motion="reduce").visit(f"/g/{game}")
    page = reader.page
    page.get_by_placeholder(pseudo("Name")).fill(NAME)
    reader.press("Start the game", "Rules", "Full rules")
    expect(page.locator(".book h2").first).to_be_visible()
    reader.press("Close")
    code = page.url[-6:]
    page.evaluate(PLAY, moves)
    assert page.evaluate("localStorage['bellyful:seen-tips']")
    expect(reader.find("region", "Log").get_by_role("listitem").first).to_be_attached()
    if not page.locator('a[href$="/record"]').count():
        reader.press("Players", "End now", "Yes")
    reader.find("dialog", "Game over").get_by_role("link", name=pseudo("Review the game")).click()
    expect(reader.find("dialog", "Your coach").locator("[data-graph]")).to_be_visible()
    reader.press("Close")
    assert reader.find("button", "Next step").evaluate(REVIEW, 5 * moves)
    reader.assert_translated(code)


def test_links(new_reader):
    link = linked(played(bellyful.load("gutsy", 2, ["epidemic"]), moves=5))
    watch, challenge = (forged(link, names=[NAME, "Player 2"], challenger=seat) for seat in (None, 0))
    reader = new_reader()
    reader.visit(f"/#/l/{watch[:40]}").sees("button", "Open the link")
    reader.visit(f"/#/l/{watch}").sees("button", "Watch the game")
    reader.visit(f"/#/l/{challenge}").press("Play the same deal", "Players", "End now", "Yes")
    code = reader.page.url[-6:]
    reader.press("Challenge them back", "Send your result")
    reader.sees("button", "Copy")
    reader.assert_translated(code, "--host 0.0.0.0")


def test_a_class_as_its_teacher_and_a_pupil_see_it(new_reader, http):
    # On a phone a tip lies over the header's buttons.
    teacher, pupil = new_reader().visit("/teach"), new_reader(phone=True, tips=False)
    teacher.press("Open the class", "Copy the teacher's link")
    code = teacher.page.url[-6:]
    pupil.visit(f"/c/{code}").press("Join the class")
    names = [pupil.page.locator(".nickname").inner_text(), Classmate(http, code).name]
    teacher.press("Arrange seats")
    teacher.sees("button", "Shuffle again")
    teacher.press("Start the games", "Pause all", "Resume all", "Change the time", "Set the time")
    teacher.press("Last round", "Call it")
    pupil.press("Log", "Close", "Players", "Close")
    teacher.press("Class", "Show the teacher's link", "Close", "Score now", "Yes")
    pupil.sees("dialog", "Game over")
    teacher.page.get_by_role("button", name=names[0]).click()
    teacher.press("Remove from the class", "Yes")
    pupil.sees("heading", "You are no longer in this class")
    teacher.assert_translated(code, *names)
    pupil.assert_translated(code, *names)


@pytest.mark.parametrize("game", GAMES)
def test_a_debrief(new_reader, http, game):
    made = http.post("/api/classes", json={"game": game}).raise_for_status().json()
    code, token = made["code"], made["teacher_token"]

    def order(action):
        headers = {"Authorization": f"Bearer {token}"}
        return http.post(f"/api/classes/{code}/teacher", json={"action": action}, headers=headers).status_code

    pupil, chance = Classmate(http, code), random.Random(1)
    assert order("start") == 200
    table = pupil.table()
    for _ in range(60):
        pupil.move(table, chance)
    teacher = new_reader().visit(f"/c/{code}#{token}")
    teacher.sees("heading", "Table {number}", number=1)
    assert order("end") in (200, 409)  # a short game is over already
    teacher.press("Start the debrief")
    teacher.sees("heading", "Talk about it")
    teacher.assert_translated(code, pupil.name)


@pytest.mark.soak
@pytest.mark.parametrize("game", ["gutsy", "gut-check"])
def test_an_exit_ticket_and_its_marks(new_reader, http, game):
    made = http.post("/api/classes", json={"game": game}).raise_for_status().json()
    code, token = made["code"], made["teacher_token"]
    teacher, pupil = new_reader().visit(f"/c/{code}#{token}"), new_reader(phone=True).visit(f"/c/{code}")
    pupil.press("Join the class")
    name = pupil.page.locator(".nickname").inner_text()
    teacher.press("Start the games", "Exit ticket", "Open it on every screen")
    pupil.press("Higher numbers", "120")
    for last in [False] * 4 + [True]:
        pupil.page.get_by_role("radio").first.check()
        pupil.press("Check my answer", "See my mark" if last else "Next question")
    pupil.player.assert_fits()
    pupil.press("Back to the lesson")
    pupil.sees("region", "Your move")
    teacher.sees("heading", "Exit ticket: {finished} of {pupils} finished", finished=1, pupils=1)
    teacher.press("Show answers by question", "Show marks by pupil", "Hide the marks")
    teacher.assert_translated(code, name)
    pupil.assert_translated(code, name)
