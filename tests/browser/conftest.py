"""A server and a real Chromium, for every test of the page."""

import json
import re
from collections import namedtuple
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

import bellyful
from bellyful.server.testing import serving
from scripts import locks
from scripts.chromium import NAMES, SHELL, find_chromium
from tests.browser.file_server import FileServer, write_site
from tests.browser.touching import with_hands

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 740}
SEED = 7
PATIENCE_MS = 30_000
# Only localhost is a secure context over plain HTTP, so by this name the page is as it is on a LAN.
LAN_HOST = "bellyful.test"
# Chromium draws parts of its own window as web pages, which would triple the cost of each new browser context.
UNWANTED = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI WebUIReloadButton
    PreloadTopChromeWebUI SpareRendererForSitePerProcess RenderDocument
"""
# Our flag replaces Playwright's own.
UNWANTED_BY_PLAYWRIGHT = """
    AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades LensOverlay MediaRouter
    HttpsFirstBalancedModeAutoEnable PaintHolding ThirdPartyStoragePartitioning OptimizationHints Translate
    NetworkTimeServiceQuerying AimEnabled PreconnectToSearch
"""
FLAGS = [
    "--disable-features=" + ",".join((UNWANTED + UNWANTED_BY_PLAYWRIGHT).split()),
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
]
WATCH_MOVE = """() => {
    let resolve, reject;
    window.moveAnswered = new Promise((...both) => ([resolve, reject] = both));
    const patience = setTimeout(() => reject(new Error("No move was answered.")), 30_000);
    const { fetch } = window, { send } = WebSocket.prototype;
    const answered = ({ option }, status) => {
        [window.fetch, WebSocket.prototype.send] = [fetch, send];
        clearTimeout(patience);
        resolve({ option, status });
    };
    window.fetch = async (address, request) => {
        const response = await fetch(address, request);
        if (String(address).includes("/moves")) answered(JSON.parse(request.body), response.status);
        return response;
    };
    WebSocket.prototype.send = function (text) {
        const { id, command, body } = JSON.parse(text);
        if (command === "moves") this.addEventListener("message", ({ data }) => {
            const { reply } = JSON.parse(data);
            if (reply?.id === id) answered(body, reply.status);
        });
        send.call(this, text);
    };
}"""
# A page that lives for seconds never wins back the work of optimising its scripts, and nobody sees or hears it.
THRIFTY = ["--js-flags=--max-opt=1", "--in-process-gpu", "--disable-audio-output"]
# With no graphics card, painting is much of the browser's work. A clear page is still laid out and hit.
UNPAINTED = """{
  window.unpainted = new CSSStyleSheet();
  window.unpainted.replaceSync("@media screen { html { opacity: 0 } }");
  document.adoptedStyleSheets = [window.unpainted];
}"""
HERE = Path(__file__).parent
AXE = HERE.parents[1] / "web" / "node_modules" / "axe-core" / "axe.min.js"

# Making a client costs far more than a request. It keeps no connection, since some servers are restarted.
HTTP = httpx.Client(timeout=PATIENCE_MS / 1000, limits=httpx.Limits(max_keepalive_connections=0))

expect.set_options(timeout=PATIENCE_MS)
Table = namedtuple("Table", "code host_token")


class Player:
    """One person's browser. `page` is the Playwright page."""

    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.move = page.get_by_role("region", name="Your move")
        self.options = self.move.locator("[data-option]")
        self.prompt = self.move.get_by_role("heading").first
        self.table = page.get_by_role("region", name="Table", exact=True)
        self.ending = page.get_by_role("dialog", name="Game over")

    @contextmanager
    def moving(self):
        """Waits until a move made within it is answered, by socket or not. Gives its `option` and `status`."""
        self.page.evaluate(WATCH_MOVE)
        move = {}
        yield move
        move.update(self.page.evaluate("window.moveAnswered"))

    def block_sockets(self):
        """Before the page is opened. It then polls, and sends each move as a request."""
        self.page.route_web_socket(re.compile("/ws$"), lambda socket: socket.close())
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def visit(self, path):
        self.page.goto(self.url + path)
        return self

    def join(self, code, name=""):
        self.visit(f"/t/{code}")
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("button", name=re.compile("^Join")).click()
        expect(self.page.get_by_label("Your name")).to_have_count(0)
        return self

    def start(self, game, seats=("human", "heuristic"), variants=(), **settings):
        """Open a table, take its first seat and wait to be shown it."""
        self.code = open_table(self.url, game, seats, variants, **settings).code
        self.join(self.code, "Ada")
        return self

    def remote(self):
        """This browser's first seat, to be played without the page."""
        code = urlsplit(self.page.url.removeprefix(self.url)).path.split("/")[2]
        tickets = json.loads(
            self.page.evaluate(f"localStorage.getItem('bellyful:tables{urlsplit(self.url).path}')")
        )
        return Remote(self.url.replace(LAN_HOST, "127.0.0.1"), code, token=tickets[code]["seats"][0]["token"])

    def state(self):
        """What the server says to this browser's first seat, with the whole log."""
        return self.remote().ask_server("?since=0")

    def expect_question(self):
        """The page shows the question that the server has for this seat, and gives it."""
        ask = self.state()["ask"]
        expect(self.prompt).to_have_text(ask["prompt"])
        expect(self.options).to_have_count(len(ask["options"]))
        for option in ask["options"]:
            expect(self.move.locator(f'[data-option="{option["id"]}"] [data-label]')).to_have_text(
                option["label"]
            )
        return ask

    def play(self, moves=None, prefer=(), until=None, seed=1):
        """Press the buttons of "Your move" from inside the page, which is fast, and give the number of presses.

        Each press takes a seeded random option among those that match the first pattern of `prefer` to match
        any, or else among all. It stops at the end of the game, at the question after `moves` presses, or at
        a question whose prompt matches `until`. It fails at any answer that a person could not press.
        """
        plan = {"moves": moves, "prefer": list(prefer), "until": until, "seed": seed}
        return self.page.evaluate(with_hands("autoplay.js"), plan)

    def autoplay(self, script=None):
        """Start to `play` to the end, and do not wait. A `script` of option ids is followed in place of chance."""
        start = f"(plan) => void (window.autoplaying = ({with_hands('autoplay.js')})(plan))"
        self.page.evaluate(start, {"prefer": [], "seed": 1, "script": script})

    def finish(self):
        """Wait for `autoplay` to stop, and give the number of its presses."""
        return self.page.evaluate("window.autoplaying")

    def play_to_end(self, prefer=(), seed=1):
        presses = self.play(prefer=prefer, seed=seed)
        expect(self.ending).to_be_visible()
        return presses

    def assert_fits(self):
        """Neither the page nor the table runs off the side of the screen."""
        overflow = """() => [document.documentElement, document.querySelector('[data-table]')]
            .map((box) => (box ? box.scrollWidth - box.clientWidth : 0))"""
        assert self.page.evaluate(overflow) == [0, 0]

    def assert_accessible(self):
        """axe finds nothing serious."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        with self.painted():  # or it would pass over every colour
            found = self.page.evaluate(
                "axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)"
            )
        serious = [rule for rule in found if rule["impact"] in ("serious", "critical")]
        assert not serious, [(rule["id"], [node["html"] for node in rule["nodes"][:3]]) for rule in serious]

    def screenshot(self, name, full_page=False):
        """Save build/screenshots/NAME-WIDTH.png."""
        path = HERE.parents[1] / "build" / "screenshots" / f"{name}-{self.page.viewport_size['width']}.png"
        self.page.evaluate("document.fonts.ready")
        with self.painted():
            self.page.screenshot(path=path, full_page=full_page, animations="disabled")
        return path

    @contextmanager
    def painted(self):
        switch = "(on) => window.unpainted && (window.unpainted.disabled = on)"
        self.page.evaluate(switch, True)
        yield
        self.page.evaluate(switch, False)


class Remote:
    """Someone at the table who has no browser."""

    def __init__(self, url, code, name=None, token=None):
        self.code = code
        self.address = f"{url}/api/tables/{code}"
        self.headers = {}
        token = token or self.ask_server("/join", {"name": name})["token"]
        self.headers["Authorization"] = f"Bearer {token}"

    def ask_server(self, path, body=None):
        method = "GET" if body is None else "POST"
        return (
            HTTP.request(method, self.address + path, json=body, headers=self.headers)
            .raise_for_status()
            .json()
        )

    def state(self):
        return self.ask_server("")

    def answer(self, option=None):
        """Play that option id, or the first."""
        ask = self.state()["ask"]
        return self.ask_server(
            "/moves", {"ask": ask["id"], "option": ask["options"][0]["id"] if option is None else option}
        )


def open_table(url, game, seats, variants=(), **settings):
    body = {"game": game, "seats": list(seats), "variants": list(variants), **settings}
    made = HTTP.post(f"{url.replace(LAN_HOST, '127.0.0.1')}/api/tables", json=body).raise_for_status().json()
    return Table(made["code"], made["host_token"])


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    program = find_chromium([SHELL, *NAMES])
    with playwright.chromium.launch(executable_path=program, args=[*FLAGS, *THRIFTY]) as chromium:
        yield chromium


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Every table on it gets the same deal."""
    with serving(tmp_path_factory.mktemp("server") / "tables.db", seed=SEED) as running:
        yield running


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    """The offline edition, written once for all the workers. To change it, copy it first."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "shared-site"
    with locks.hold("test-site"):
        if not folder.exists():
            write_site(tmp_path_factory).rename(folder)
    return folder


@pytest.fixture
def site(site_folder):
    """The offline edition on a plain file server, under a path: `new_player(url=site.url).visit("/")`."""
    with FileServer({"/school/games": site_folder}) as running:
        yield running


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, timeout=30) as client:
        yield client


@pytest.fixture
def new_table(server):
    """`new_table(game, seats, variants=(), **settings)` gives a table's `code` and `host_token`."""
    return lambda *args, **settings: open_table(server.url, *args, **settings)


@pytest.fixture
def new_remote(server):
    """`new_remote(code, name)` takes the next seat over plain HTTP."""
    return lambda code, name=None, url=None: Remote(url or server.url, code, name)


@pytest.fixture
def short_game():
    """`short_game(game, variants=())` gives the (seat, option id) moves of a short game on the server's deal."""

    def play(game, bot_seed):
        match, bot = game.start(seed=SEED), bellyful.bot("heuristic", seed=bot_seed)
        while not match.over:
            seat = match.asks[0].seat
            match.play(seat, bot.choose(match, seat))
        return match.moves

    def find(game_id, variants=(), players=2):
        game = bellyful.load(game_id, players=players, variants=variants)
        return min((play(game, bot_seed) for bot_seed in range(8)), key=len)

    return find


@pytest.fixture
def new_player(browser, server):
    """Makes Players. The test fails if a page throws, breaks the security policy or calls another host."""
    contexts, faults = [], []

    def make(
        phone=False, speed="instant", tips=False, auto=False, url=None, lan=False, beside=None, **options
    ):
        """`beside` is a Player of whose browser this is a second tab.

        With `auto` the page answers what needs no player, as it does for users. Without, a script sees every question.
        """
        url = url or server.url
        url = url.replace("127.0.0.1", LAN_HOST) if lan else url
        path = urlsplit(url).path
        origin = url.removesuffix(path)
        if beside is None:
            # The offline edition keeps its values by its path.
            prefixes = ["bellyful:", f"bellyful:{path}/:"]
            kept = {
                each + name: value
                for each in prefixes
                for name, value in (
                    {"speed": speed, "tips": tips} | ({} if auto else {"auto-answer": False})
                ).items()
            }
            stored = [{"name": name, "value": json.dumps(value)} for name, value in kept.items()]
            # With no graphics card, a pulsing dot redraws the page sixty times a second.
            options.setdefault("reduced_motion", "reduce" if speed == "instant" else "no-preference")
            context = browser.new_context(
                viewport=PHONE if phone else DESKTOP,
                has_touch=phone,
                storage_state={"cookies": [], "origins": [{"origin": origin, "localStorage": stored}]},
                **options,
            )
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(UNPAINTED)
            contexts.append(context)
        page = (beside.page.context if beside else context).new_page()
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        own = (url, "data:", f"blob:{origin}/")
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        return Player(page, url)

    yield make
    for context in contexts:
        context.close()
    assert not faults
