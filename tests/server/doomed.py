"""A server that is there to be killed. Each is forked from a process that has imported this, so starts cheaply."""

from importlib import import_module

import bellyful
from bellyful.bots import registry as bots
from bellyful.server.storage import store, wal
from bellyful.server.testing import run_server

GAMES = ("gutsy", "gut-check", "guts-of-glory", "food-fight", "grunt-growl-tear")


def serve(db, checkpoint_pages, announce):
    """It lives for a fraction of a second, so its chores come sooner, and a kill can land in them."""
    store.WIPING_SECONDS = 0.005
    wal.CHECKPOINT_PAGES = checkpoint_pages
    run_server(db, 0, None, announce)


bots.names()
for game in GAMES:
    bellyful.load(game, 3)
import_module("bellyful.server.running")
for part in ("protocols.http.auto", "protocols.websockets.auto", "lifespan.on", "loops.asyncio"):
    import_module(f"uvicorn.{part}")
