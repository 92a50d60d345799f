"""What the build rewrites in the copy that it compiles."""

from types import SimpleNamespace

import pytest

from bellyful.engine.table.fields import fields_json
from scripts.lowering import lowered

SOURCE = '''from bellyful.kit import Happening, Seat, event


@event("hit")
class Hit(Happening):
    """A throw has landed."""

    seat: Seat
    hits: int = 1


def hit(table, count):
    table.tell(
        Hit(2, hits=count())
    )
'''


def module():
    names = {"__name__": "lowered"}
    exec(lowered(SOURCE, "hit.py"), names)
    return SimpleNamespace(**names)


def test_an_event_is_made_only_for_a_watcher():
    told, hit = [], module().hit
    hit(SimpleNamespace(watched=False, tell=told.append), lambda: pytest.fail("it was made"))
    hit(SimpleNamespace(watched=True, tell=told.append), lambda: 3)
    assert [(each.id, fields_json(each)) for each in told] == [("hit", {"seat": 2, "hits": 3})]


@pytest.mark.parametrize("verb", ["ask", "choose_card"])
def test_a_question_is_made_only_for_a_reader(verb):
    line = lowered(f"café = table.{verb}(0, make(), [])", "ask.py")
    table = SimpleNamespace(**{verb: lambda seat, question, options: question})
    for table.unread_question, asked in ((None, "made"), ("the stand-in", "the stand-in")):
        names = {"table": table, "make": lambda: "made"}
        exec(line, names)
        assert names["café"] == asked


def test_defaults_and_line_numbers_are_kept():
    lowered_module = module()
    assert lowered_module.Hit(1).hits == 1
    assert (
        lowered_module.hit.__code__.co_firstlineno == SOURCE.splitlines().index("def hit(table, count):") + 1
    )


@pytest.mark.parametrize("argument", ["table.draw(deck, hand)", "table.roll(6)", "(hits := 2)"])
@pytest.mark.parametrize("call", ["table.tell(Hit(0, {}))", "table.ask(0, Throw({}), [])"])
def test_an_event_or_a_question_whose_arguments_act_is_refused(call, argument):
    with pytest.raises(SyntaxError, match=r"hit\.py:1: act first"):
        lowered(call.format(argument), "hit.py")
