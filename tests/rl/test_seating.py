"""A trained agent, as the example's bot file, in `simulate` and at a table. Its weights here are set by hand."""

import json
import os
import subprocess
import sys
from pathlib import Path

import httpx
import numpy as np
import pytest

import bellyful
from bellyful import BellyfulError
from bellyful.server.testing import ServerProcess

EXAMPLES = Path(__file__).parents[2] / "examples" / "rl"


@pytest.fixture
def trained(tmp_path, monkeypatch):
    """A Gutsy agent that always takes the lowest action."""
    layout = bellyful.rl.layout(bellyful.load("gutsy", 2))
    actions = len(layout.actions)
    (tmp_path / "models").mkdir()
    np.savez(
        tmp_path / "models" / "gutsy-2.npz",
        layout=layout.fingerprint,
        weight0=np.zeros((actions, layout.size)),
        bias0=-np.arange(actions),
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BELLYFUL_BOTS", str(EXAMPLES / "ppo.py"))
    return tmp_path / "models" / "gutsy-2.npz"


def run(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=True).stdout


def test_it_plays_in_simulates_workers_and_is_evaluated(trained):
    flags = "--players 2 --bots ppo,random --games 4 --jobs 2 --json".split()
    summary = json.loads(run("-m", "bellyful", "simulate", "gutsy", *flags))
    assert summary["wins_by_bot"].keys() == {"ppo", "random"} and summary["games"] == 4
    assert "of 2 (95%" in run(EXAMPLES / "evaluate.py", "gutsy", "--games", "2")


def test_it_refuses_a_game_that_it_was_not_trained_on(trained):
    with pytest.raises(BellyfulError, match="trained on other actions"):
        bellyful.bot(f"ppo:{trained}").choose(bellyful.load("gutsy", 3).start(1), 0)
    with pytest.raises(BellyfulError, match=r"no model at .*gutsy-3"):
        bellyful.bot("ppo").choose(bellyful.load("gutsy", 3).start(1), 0)


def test_it_refuses_other_card_values_if_it_was_saved_with_the_full_fingerprint(trained):
    own = bellyful.load("gutsy", 2)
    pack = own.pack_data()
    pack["cards"][0]["copies"] += 1
    edited, checked = bellyful.load("gutsy", 2, pack=pack), trained.with_name("checked.npz")
    np.savez(checked, **np.load(trained), full=bellyful.rl.layout(own).full_fingerprint)
    for path, game in [(trained, own), (trained, edited), (checked, own)]:
        match = game.start(1)
        assert bellyful.bot(f"ppo:{path}").choose(match, 0) == match.question(0).options[0]
    with pytest.raises(BellyfulError, match="other rules or card values"):
        bellyful.bot(f"ppo:{checked}").choose(edited.start(1), 0)


def test_a_client_may_seat_it_by_name_but_cannot_choose_a_file(trained, tmp_path):
    server = ServerProcess(tmp_path / "tables.db", seed=1)
    server.start()
    with server, httpx.Client(base_url=server.url, timeout=30) as client:

        def open_table(bot):
            return client.post("/api/tables", json={"game": "gutsy", "seats": ["human", bot]})

        assert "ppo" in [bot["id"] for bot in client.get("/api/games").json()["bots"]]
        assert open_table("ppo").is_success
        for name in ("ppo:models/gutsy-2.npz", "ppo:"):
            assert open_table(name).status_code == 400 and "after a colon" in open_table(name).text
        for name in ("ppo.py", "examples/rl/ppo.py", "os:system"):
            assert "Unknown player" in open_table(name).text


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (["missing.py"], "not a Python file"),
        (["."], "not a Python file"),
        (["random.py"], "'random' is taken"),
        (["mine.py", "other/mine.py"], "'mine' is taken"),
        (["a,b.py"], "Give it a name"),
        (["mine.py"], "no function make_bot"),
    ],
)
def test_a_mistake_in_the_list_of_files_is_explained(tmp_path, monkeypatch, files, message):
    (tmp_path / "other").mkdir()
    for name in ("random.py", "mine.py", "other/mine.py", "a,b.py"):
        (tmp_path / name).touch()
    monkeypatch.setenv("BELLYFUL_BOTS", os.pathsep.join(str(tmp_path / name) for name in files))
    with pytest.raises(BellyfulError, match=message):
        bellyful.bot("mine")


@pytest.mark.soak
def test_the_self_play_example_trains_and_plays_only_its_own_game(tmp_path, monkeypatch):
    pytest.importorskip("torch")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BELLYFUL_BOTS", str(EXAMPLES / "selfplay.py"))
    assert "against heuristic" in run(EXAMPLES / "selfplay.py", "--steps", "1")
    agent, match = bellyful.bot("selfplay"), bellyful.load("guts-of-glory", 2).start(1)
    assert agent.choose(match, seat := match.asks[0].seat) in match.question(seat).options
    with pytest.raises(BellyfulError, match="trained on other"):
        agent.choose(bellyful.load("guts-of-glory", 2, ["most-chews"]).start(1), 0)
