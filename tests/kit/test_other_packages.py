"""Today's example, and the example as the first release had it. Never edit that copy, or its record."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.kit.installing import POTLUCK, install

RELEASED = Path(__file__).parent / "released_potluck"
RELEASED_RECORD = Path(__file__).parent / "released_potluck.json"

REPLAY = """
import bellyful, json, sys
match = bellyful.replay(open(sys.argv[1], "rb").read())
log = match.log(None)
while not match.over:
    match.play(match.asks[0].seat, match.asks[0].options[0].id)
print(json.dumps({"notice": match.notice, "log": log, "reason": match.outcome.reason}))
"""

OUTPUTS = """
import bellyful, json
from bellyful.printing.options import KINDS, Options
from bellyful.printing.outputs import make
made = {kind: make(bellyful.load("potluck"), Options(kind=kind)) for kind in KINDS}
print(json.dumps({kind: [list(each.files), each.warnings] for kind, each in made.items()}))
"""


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_example_uses_only_the_kit():
    source = "\n".join(path.read_text() for path in POTLUCK.rglob("*.py"))
    assert set(re.findall(r"(?:from|import) (bellyful\S*)", source)) == {"bellyful.kit"}


@pytest.mark.parametrize("project", [POTLUCK, RELEASED], ids=["today", "released"])
def test_it_passes_the_contract_and_its_own_scenarios_and_prints(project, tmp_path, monkeypatch):
    install(project, tmp_path, monkeypatch)
    python("-m", "pytest", "-q", "-p", "no:cacheprovider", project / "test_potluck.py")
    assert "heuristic" in python("-m", "bellyful", "simulate", "potluck", "--games", "20")
    python("-m", "bellyful", "print", "potluck", "-o", tmp_path / "potluck.pdf")
    assert (tmp_path / "potluck.pdf").read_bytes().startswith(b"%PDF")


def test_it_comes_out_in_every_kind_of_output(tmp_path, monkeypatch):
    install(POTLUCK, tmp_path, monkeypatch)
    outputs = json.loads(python("-c", OUTPUTS))
    assert [warnings for _, warnings in outputs.values()] == [[]] * 4
    assert {"cards.csv", "back-cards.png"} < set(outputs["cards"][0])
    assert "potluck.json" in outputs["tabletop-simulator"][0]


def test_a_record_of_the_released_example_reads_the_same_and_plays_on(tmp_path, monkeypatch):
    install(RELEASED, tmp_path, monkeypatch)
    opened = json.loads(python("-c", REPLAY, RELEASED_RECORD))
    written = json.loads(RELEASED_RECORD.read_text())["events"]
    keys = ("type", "seat", "other", "card", "second", "amount", "numbers", "text")
    assert (opened["notice"], opened["reason"]) == (None, "the most helpings")
    assert [[event[key] for key in keys] for event in opened["log"]] == [
        [event[key] for key in keys] for event in written
    ]
