"""How long the worst requests hold a server's event loop, and how much memory they take.

    python -m bench.holds  # every case
    python -m bench.holds long-table --moves 10000

Each case has a server of its own, on loopback. A hold is the processor time of one pass of the loop. It exits
with 1 if any is over the target.
"""

import argparse
import asyncio
import contextlib
import gc
import json
import random
import resource
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import httpx
from websockets.sync.client import connect

import bellyful
from bellyful.registry import spec
from bellyful.server.storage.store import SqliteStore
from bellyful.server.testing import run_server
from bellyful.service import tokens
from bellyful.service.blobs import digest
from bellyful.service.settings import Limits
from bellyful.service.tables.play import Play
from bellyful.service.tables.saved import SavedTable, Seat

from . import worst_packs

TARGET_MS = 100
PATIENCE = 120
WATCHED_SECONDS = 6
LONG_CODE, TOKEN = "LNGTBL", "the token of the long table's first seat"

Json = dict[str, Any]


class Client(httpx.Client):
    def call(self, method: str, path: str, token: str = "", **more: Any) -> Any:
        response = self.request(
            method, path, headers={"authorization": f"Bearer {token}"} if token else {}, **more
        )
        if response.status_code != 200:
            raise RuntimeError(f"{path} was refused: {response.text[:300]}")
        return response.json()

    def table(self, game: str, seats: list[str], pack: Json | None = None) -> tuple[str, str]:
        made = self.call("POST", "/api/tables", json={"game": game, "seats": seats, "pack": pack})
        return f"/api/tables/{made['code']}", made["host_token"]

    def socket(self, path: str) -> Any:
        url = f"ws://127.0.0.1:{self.base_url.port}{path}/ws"
        return connect(url, proxy=None, max_size=None, max_queue=None, open_timeout=PATIENCE)

    def read_all_of(self, path: str, host: str) -> None:
        """End a game, and ask for all that there is of it, also as an opened record."""
        if self.call("GET", path)["status"] != "over":
            self.call("POST", f"{path}/host", host, json={"action": "end"})
        record = self.get(f"{path}/record").raise_for_status().content
        opened = f"/api/tables/{self.call('POST', '/api/records', content=record)['code']}"
        for table in (path, opened):
            events = len(self.call("GET", f"{table}?since=0")["log"])
            self.call("GET", f"{table}/catalog")
            self.call("GET", f"{table}/review?face_up=1&from={max(0, events - 200)}")
        self.call("DELETE", path, host)


def bots_play(client: Client, game: str, pack: Json | None, bot: str) -> None:
    path, host = client.table(game, [bot] * spec(game).max_players, pack)
    until = time.monotonic() + WATCHED_SECONDS
    with client.socket(path) as socket:
        socket.send('{"since": 0}')
        while time.monotonic() < until and json.loads(socket.recv(PATIENCE))["status"] != "over":
            client.call(
                "POST", f"{path}/host?quiet", host, json={"action": "unlock"}
            )  # this hurries the bots
    client.read_all_of(path, host)


def own_packs(client: Client, options: argparse.Namespace) -> None:
    client.call("GET", "/api/games")
    for game in bellyful.games():
        client.call("GET", f"/api/games/{game}/rules")
        bots_play(client, game, None, "random")


def worst_pack(name: str) -> Callable[[Client, argparse.Namespace], None]:
    def case(client: Client, options: argparse.Namespace) -> None:
        pack = worst_packs.PLAYABLE[name]()
        bots_play(client, pack["game"], pack, "heuristic")

    return case


def refused_packs(client: Client, options: argparse.Namespace) -> None:
    for pack in worst_packs.refused():
        body = {"game": pack["game"], "seats": ["heuristic"] * 2, "pack": pack}
        assert client.post("/api/tables", json=body).status_code in (400, 413)
    assert client.post("/api/records", content=b"[%b0]" % (b"[]," * 10_000_000)).status_code == 400


def crowd(client: Client, options: argparse.Namespace) -> None:
    path, host = client.table("grunt-growl-tear", ["random"] * 4)
    client.call("POST", f"{path}/host", host, json={"action": "pause"})
    with contextlib.ExitStack() as stack:
        sockets = [stack.enter_context(client.socket(path)) for _ in range(Limits.sockets_per_table)]
        for socket in sockets:
            socket.send('{"since": 0}')
        for action in ("resume", "end"):
            client.post(
                f"{path}/host?quiet", headers={"authorization": f"Bearer {host}"}, json={"action": action}
            )
        for socket in sockets:
            while json.loads(socket.recv(PATIENCE))["status"] != "over":
                pass


def long_table(client: Client, options: argparse.Namespace) -> None:
    path = f"/api/tables/{LONG_CODE}"
    for move in range(20):
        while not (ask := client.call("GET", path, TOKEN)["ask"]):
            time.sleep(0.05)
        if move == 0:
            client.call("POST", f"{path}/hint", TOKEN, json={"ask": ask["id"]})
        client.call(
            "POST", f"{path}/moves", TOKEN, json={"ask": ask["id"], "option": ask["options"][0]["id"]}
        )
    client.read_all_of(path, LONG_CODE)


def store_long_table(db: Path, moves: int) -> None:
    """As it was stored before there were limits."""
    game = bellyful.load("grunt-growl-tear", 4, pack=worst_packs.endless_brawl())
    seats = [Seat("Ada", token=tokens.hashed(TOKEN)), *(Seat(f"Bot {n}", "heuristic") for n in range(3))]
    pack = game.pack_data()
    saved = SavedTable(LONG_CODE, game.id, [], digest(pack), "1", tokens.hashed(LONG_CODE), seats)
    saved.rules_version = game.spec.rules_version
    play, chance = Play(game, saved), random.Random(1)
    for _ in range(moves):
        play.answer(seat := play.waiting[0], chance.choice(play.option_ids(seat)))
        play.settle()
    with closing(SqliteStore(db)) as store:
        asyncio.run(store.add_table(LONG_CODE, saved.to_json(), None, pack))


CASES = {
    "own-packs": own_packs,
    **{name: worst_pack(name) for name in worst_packs.PLAYABLE},
    "refused": refused_packs,
    "crowd": crowd,
    "long-table": long_table,
}


def serve(db: Path) -> None:
    """The server's process. It prints its port, and its figures when its input ends."""
    longest, collecting = {"hold": 0.0, "collection": 0.0}, [0.0]
    sys.modules["uvloop"] = None  # type: ignore[assignment]  # its passes cannot be timed from Python
    one_pass = asyncio.BaseEventLoop._run_once  # type: ignore[attr-defined]

    def timed_pass(loop: asyncio.BaseEventLoop) -> None:
        start = time.thread_time()
        one_pass(loop)
        longest["hold"] = max(longest["hold"], time.thread_time() - start)

    def time_collection(phase: str, _: object) -> None:
        if phase == "stop":
            longest["collection"] = max(longest["collection"], time.thread_time() - collecting[0])
        collecting[0] = time.thread_time()

    def report() -> None:
        sys.stdin.readline()
        longest.update(hold=0.0, collection=0.0)  # starting up is no request
        print(flush=True)
        sys.stdin.read()
        print(json.dumps(longest | {"megabytes": _own_megabytes()}), flush=True)

    asyncio.BaseEventLoop._run_once = timed_pass  # type: ignore[attr-defined]
    gc.callbacks.append(time_collection)
    threading.Thread(target=report, daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        run_server(db, 0, 1, lambda port: print(port, flush=True))
    print(_megabytes(resource.RUSAGE_CHILDREN))


def _own_megabytes() -> float:
    """On Linux, getrusage would count what the parent had when it started this process."""
    with contextlib.suppress(OSError):
        return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    return _megabytes(resource.RUSAGE_SELF)


def _megabytes(who: int) -> float:
    return resource.getrusage(who).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


@contextlib.contextmanager
def measured(db: Path, figures: Json) -> Iterator[Client]:
    command = [sys.executable, "-m", __spec__.name, "--serve", str(db)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdin and server.stdout
        try:
            url = f"http://127.0.0.1:{int(server.stdout.readline())}"
            with Client(base_url=url, timeout=PATIENCE, trust_env=False) as client:
                client.get("/api/tables/BBBBBB")
                print(file=server.stdin, flush=True)
                server.stdout.readline()
                yield client
            server.stdin.close()
            figures |= json.loads(server.stdout.readline())
        finally:
            server.send_signal(2)
        figures["workers"] = float(server.stdout.readline())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="*", metavar="case", help=", ".join(CASES))
    parser.add_argument("--moves", type=int, default=30_000, choices=range(100, 30_001), metavar="100..30000")
    parser.add_argument("--serve", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        serve(options.serve)
        return 0
    if unknown := set(options.cases) - set(CASES):
        parser.error(f"There is no case {unknown.pop()!r}. Choose from: {', '.join(CASES)}.")

    print(
        "| Case | Longest hold | Longest collection | Server's peak | Largest worker |\n|---|---|---|---|---|"
    )
    met = True
    for name in options.cases or CASES:
        figures: Json = {}
        with tempfile.TemporaryDirectory() as folder:
            db = Path(folder) / "tables.db"
            if CASES[name] is long_table:
                store_long_table(db, options.moves)
            with measured(db, figures) as client:
                CASES[name](client, options)
        hold, collection = figures["hold"] * 1000, figures["collection"] * 1000
        memory = f"{figures['megabytes']:.0f} MB | {figures['workers']:.0f} MB"
        print(f"| {name} | {hold:.0f} ms | {collection:.0f} ms | {memory} |", flush=True)
        met &= 0 < hold <= TARGET_MS  # 0 means that no pass was timed
    print(f"Target (no hold over {TARGET_MS} ms): {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
