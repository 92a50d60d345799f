"""What the build tells the C compiler about mypyc's C."""

import re
import subprocess
import sys

import pytest

from bellyful.kit import Card
from scripts.c_hints import hinted

CARDS = """
from typing import Generic, TypeVar
from mypy_extensions import i64

F = TypeVar("F")

class Card(Generic[F]):
    def __init__(self, kind: int, face: F) -> None:
        self.kind = kind
        self.face = face

class Other(Generic[F]):
    kind: int

def leaf(card: Card[F]) -> i64:
    return card.kind

def twig(card: Card[F], other: Other[F]) -> F | None:
    return card.face if leaf(card) == other.kind else None

def ping(number: int) -> int:
    return pong(number - 1) if number else 0

def pong(number: int) -> int:
    return ping(number)

def root(card: Card[F], other: Other[F]) -> int:
    return ping(0) if twig(card, other) else 1
"""
TO_C = """
import sys
from mypyc.build import mypycify
mypycify(["--config-file=", "--explicit-package-bases", *sys.argv[1:]], target_dir="c")
"""


@pytest.mark.soak
def test_the_marks_fit_the_c_that_mypyc_writes(tmp_path):
    files = {"bellyful/engine/table/cards.py": CARDS, "bellyful/games/toy.py": "def rule() -> None: ..."}
    for name, source in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(source)
    subprocess.run([sys.executable, "-c", TO_C, *files], cwd=tmp_path, check=True)
    code = hinted(next((tmp_path / "c").rglob("__native*.c")).read_text(encoding="utf-8"))
    assert re.findall(r"SMALL_FUNCTION .*?___(\w+)\(", code) == ["leaf", "twig"]
    assert re.findall(r"(\w+)Object \*\)\w+\)->_(\w+); KNOWN\(", code) == [
        ("bellyful___engine___table___cards___Card", field) for field in ("kind", "face")
    ]
    assert code.count("& CPY_INT_TAG) == 0);") == 1
    assert re.findall(r"SELDOM_RUN .*CPyPy_(\w+)\(", code) == ["toy___rule"]
    assert len(re.findall(r"SELDOM_RUN .*__top_level__", code)) == len(files)
    assert re.search(r"= unlikely\(\w+ & 1\);", code)


@pytest.mark.parametrize("numbers", [(2**62, 0), (0, -(2**70))])
def test_no_card_has_a_number_that_compiled_code_could_not_read(numbers):
    with pytest.raises(ValueError, match="must be below"):
        Card(*numbers, "pie", None, 1)
