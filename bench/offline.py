"""The offline edition's budgets, in Chromium, from a file server on this machine."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from pathlib import Path
from typing import Any, BinaryIO

from bellyful.registry import spec
from bench.timing import Row
from scripts import chromium
from scripts.project import ROOT

PYODIDE = ROOT / "scripts" / "runtime" / "node_modules" / "pyodide"
FLAGS = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
]
MOST_BYTES, MOST_TIMES, MOST_SECONDS = 10_000_000, 3, 2
BOT_SECONDS_A_ROUND = 3
ANSWER = "[data-option]"

# Pyodide as npm has it, in a worker as ours is.
PEER = {
    "index.html": """<!doctype html><script>
        const worker = new Worker("worker.js", { type: "module" });
        window.ready = new Promise((at) => (worker.onmessage = () => at(performance.now())));
    </script>""",
    "worker.js": 'import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));',
}
# Notes when the first question shows, and when the worker sends each new state of the table.
WATCH = f"""
    localStorage.setItem("bellyful:/site/:speed", '"instant"');
    window.ready = new Promise((at) => new MutationObserver((_, observer) => {{
        if (document.querySelector('{ANSWER}')) at(performance.now()), observer.disconnect();
    }}).observe(document, {{ childList: true, subtree: true }}));
    window.states = [];
    window.Worker = class extends Worker {{
        constructor(...given) {{
            super(...given);
            this.addEventListener("message", ({{ data }}) => {{
                if (data.message?.type === "push") states.push(performance.now());
            }});
        }}
    }};
"""
READY = "Promise.race([ready, new Promise((_, fail) => setTimeout(fail, 120_000, new Error('It never started')))])"
ANSWER_AT_ONCE = f"""(ms) => new Promise((done, fail) => {{
    setTimeout(fail, ms + 60_000, new Error("The game is stuck"));
    const until = performance.now() + ms;
    const pressing = setInterval(() => {{
        const answers = document.querySelectorAll('{ANSWER}');
        answers[Math.floor(Math.random() * answers.length)]?.click();
        if ((states.at(-1) ?? 0) < until && !document.querySelector('a[href$="/record"]')) return;
        clearInterval(pressing);
        done(states);
    }}, 20);
}})"""


def offline(games: list[str], rounds: int) -> Iterator[Row]:
    """The offline edition: a first visit, the first question from a warm cache, and the Master bot's slowest move."""
    with tempfile.TemporaryDirectory() as folder, _hosted(Path(folder)) as url, _page(Path(folder)) as page:
        page.goto(f"{url}/site/#/play/{games[0]}")
        page.evaluate(READY)
        page.goto(f"{url}/site/#/")
        page.get_by_text("Saved on this device").wait_for()
        sent = _Files.sent
        yield Row("first visit", f"{sent / 1e6:5.2f} MB", f"{MOST_BYTES / 1e6:.0f} MB", sent < MOST_BYTES)
        for game in games:
            yield _start_up(page, url, game, rounds)
        for game in games:
            yield _slowest_move(page, url, game, rounds)
    if hasattr(os, "getloadavg"):
        print(f"  The load average was {os.getloadavg()[1]:.1f}.")


def _start_up(page: Any, url: str, game: str, rounds: int) -> Row:
    def seconds(address: str) -> float:
        page.goto("about:blank")
        page.goto(address)
        return page.evaluate(READY) / 1000

    pairs = [(seconds(f"{url}/peer/"), seconds(f"{url}/site/#/play/{game}")) for _ in range(rounds + 1)][1:]
    ratio = statistics.median(ours / theirs for theirs, ours in pairs)
    theirs, ours = (statistics.median(column) for column in zip(*pairs, strict=True))
    figure = f"{ratio:5.2f} times Pyodide's start ({ours:.2f} s against {theirs:.2f})"
    return Row(game, figure, f"{MOST_TIMES} times", ratio <= MOST_TIMES)


def _slowest_move(page: Any, url: str, game: str, rounds: int) -> Row:
    """The one person answers at once, so the longest wait between two states is no less than any bot's move."""
    most = spec(game).about()["players"]["max"]
    page.goto("about:blank")
    page.goto(f"{url}/site/#/g/{game}")
    page.get_by_role("group", name="Players", exact=True).get_by_text(str(most), exact=True).click()
    page.get_by_role("radio", name="Master").check()
    page.locator("form.setup").evaluate("(form) => form.requestSubmit()")
    page.get_by_role("region", name="Table", exact=True).wait_for()
    states = page.evaluate(ANSWER_AT_ONCE, 1000 * BOT_SECONDS_A_ROUND * rounds)
    slowest = max(later - earlier for earlier, later in pairwise(states)) / 1000
    figure = f"{slowest:5.2f} s, the slowest of {len(states) - 1} moves at {most} seats"
    return Row(game, figure, f"{MOST_SECONDS} s", slowest < MOST_SECONDS)


class _Files(SimpleHTTPRequestHandler):
    """It compresses nothing, and lets the browser keep the peer's files."""

    sent = 0

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=3600" if self.path.startswith("/peer/") else "no-cache")
        super().end_headers()

    def copyfile(self, source: BinaryIO, output: BinaryIO) -> None:
        _Files.sent += os.fstat(source.fileno()).st_size
        super().copyfile(source, output)

    def log_message(self, *line: object) -> None:
        pass


@contextmanager
def _hosted(folder: Path) -> Iterator[str]:
    if not PYODIDE.is_dir():
        sys.exit("There is no Pyodide to compare with. Run `make site` first.")
    subprocess.run(
        [sys.executable, "-m", "bellyful", "site", "-o", folder / "site"], check=True, capture_output=True
    )
    shutil.copytree(PYODIDE, folder / "peer")
    for name, text in PEER.items():
        (folder / "peer" / name).write_text(text, encoding="utf-8")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def _page(folder: Path) -> Iterator[Any]:
    """With a profile on disk, since a private window would keep neither Pyodide nor its compiled code."""
    from playwright.sync_api import sync_playwright

    subprocess.run([sys.executable, "-m", "scripts.chromium"], cwd=ROOT, check=True)
    program = chromium.find_chromium()
    with sync_playwright() as playwright:
        launch = playwright.chromium.launch_persistent_context
        with launch(
            folder / "profile", executable_path=program, args=FLAGS, reduced_motion="reduce"
        ) as profile:
            profile.set_default_timeout(120_000)
            profile.add_init_script(f'if (location.pathname === "/site/") {{ {WATCH} }}')
            yield profile.pages[0]
