"""Compiled with scripts/in_line/, lists and numbers do what Python's do."""

import gc
import importlib
import shutil
import subprocess
import sys
import weakref
from itertools import product
from pathlib import Path
from random import Random

import pytest

from scripts import native
from tests.in_line import operations as source

EDGES = [0, 1, 2, 256, 1022, 1023, 1024, 2**30, 2**31, 2**32, 2**61, 2**62, 2**63, 2**70]
NUMBERS = sorted({sign * edge + step for edge in EDGES for sign in (1, -1) for step in (-1, 0)})
NATIVE = [number for number in NUMBERS if -(2**63) <= number < 2**63]
COMPILE = """
import pathlib, sys
from scripts.native import compile_in_place
compile_in_place(pathlib.Path(sys.argv[1]), ["lists.py"], "unit", "1")
"""


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    if not native.can_compile():
        pytest.skip("there is no C compiler")
    folder = tmp_path_factory.mktemp("arrays")
    shutil.copy(source.__file__, folder / "lists.py")
    subprocess.run([sys.executable, "-c", COMPILE, folder], cwd=native.ROOT, check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        module = importlib.import_module("lists")
    assert Path(module.__file__).suffix != ".py"
    return module


class Item:
    pass


def result(function, *arguments):
    try:
        return function(*arguments)
    except (IndexError, OverflowError, ZeroDivisionError) as error:
        return type(error)


def check_lists(compiled):
    chance, items = Random(1), [Item() for _ in range(5)]
    held = [sys.getrefcount(item) for item in items]
    ours, theirs = [], []
    for _ in range(20_000):
        item, more = chance.choice(items), chance.choices(items, k=chance.choice([0, 1, 3, 40]))
        place = chance.randint(-len(ours) - 2, len(ours) + 1)
        far = chance.choice([place, place, chance.choice(NUMBERS)])
        name, *arguments = chance.choice(
            [
                *[("append", item), ("extend", more), ("double",), ("clear",), ("pop", far), ("pop_last",)],
                *[("read", far), ("read_native", place), ("read_ends",), ("compare", more), ("drop_a_copy",)],
                *[("write", far, item), ("write_native", place, item), ("write_last", item)],
            ]
        )
        assert result(getattr(compiled, name), ours, *arguments) == result(
            getattr(source, name), theirs, *arguments
        )
        assert ours == theirs
        assert compiled.fresh(item, more) == source.fresh(item, more)
    del ours, theirs, item, more, arguments
    assert [sys.getrefcount(item) for item in items] == held


def check_numbers(compiled):
    for left, right in product(NUMBERS, repeat=2):
        for name in ("arithmetic", "in_place"):
            assert result(getattr(compiled, name), left, right) == result(getattr(source, name), left, right)
        for place in range(-3, 3):
            for name in ("read_number", "read_number_native"):
                ours, theirs = (
                    result(getattr(each, name), [left, right], place) for each in (compiled, source)
                )
                assert ours == theirs
    assert [compiled.box(number) for number in NATIVE] == [[number] for number in NATIVE]
    assert compiled.read_number([True, False], 1) == 1


def check_spare_lists(compiled):
    """A spare holds nothing alive, survives code that runs as it is emptied, and is not reused once it is seen."""
    gone, seen = [], []

    def make():
        item = Item()
        weakref.finalize(item, lambda: (gone.append(compiled.fresh(1, 2)), gc.collect(0)))
        return item

    assert compiled.drop_what_is_made(make) == 2
    assert gone == [source.fresh(1, 2)] * 2
    compiled.drop_a_copy([1, 2, 3])
    seen = [each for each in gc.get_objects() if type(each) is list and not each]
    made = [part for _ in range(100) for part in compiled.fresh(1, 2)]
    assert not {id(each) for each in seen} & {id(each) for each in made}


def check_classes(compiled):
    class Mixed(Item, compiled.Base):
        pass

    assert type(compiled.first_base([Mixed()])) is Mixed
    with pytest.raises(TypeError):
        compiled.first_base([Item()])


def test_compiled_lists_and_numbers_behave_as_pythons_do(compiled):
    """One test, so that parallel workers do not each compile."""
    for check in (check_lists, check_numbers, check_spare_lists, check_classes):
        check(compiled)
