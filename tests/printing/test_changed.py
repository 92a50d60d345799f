"""Only what changed, judged by what is printed."""

from collections import Counter

import pypdfium2
import pytest

import bellyful
from bellyful.printing.changed import compare
from bellyful.printing.options import KINDS, Options
from bellyful.printing.outputs import make

from .decks import food, listed, pictured
from .reading import letters, text_of

EARLIER = ("Pizza", 20), ("Jelly", 6), ("Pie", 1)


def changes(game, earlier, **options):
    found = compare(game, earlier, Options(**options))
    return Counter(piece.name for batch in found.materials.batches for piece in batch.pieces), found.take_out


def edited(game_id, edit):
    data = bellyful.load(game_id).pack_data()
    edit(data)
    return bellyful.load(game_id, pack=data), bellyful.load(game_id)


@pytest.mark.parametrize(
    ("cards", "to_print", "take_out"),
    [
        ([("Pizza", 23), ("Jelly", 6), ("Pie", 1)], {"Pizza": 3}, []),
        ([("Pizza", 20), ("Jelly", 4)], {}, ["Jelly: 2 of 6", "Pie: its only copy"]),
        ([("Pizza", 20), ("Jam", 6), ("Pie", 1)], {"Jam": 6}, ["Jelly: all 6 copies"]),
        (EARLIER[::-1], {}, []),
    ],
)
def test_counts_names_and_order(cards, to_print, take_out):
    assert changes(food(*cards), food(*EARLIER)) == (to_print, take_out)


@pytest.mark.parametrize(
    "cell", [{"art": "tomato"}, {"colour": "#00ff00"}, {"flavour": "Hot."}, {"effect": "throw(hits=2)"}]
)
def test_any_cell_that_shows_counts(cell):
    games = edited("food-fight", lambda data: data["cards"][0].update(cell))
    assert changes(*games) == ({"Pizza": 6}, ["Pizza: all 6 copies"])


def test_a_setting_counts_only_where_it_is_printed():
    assert changes(food(*EARLIER, stalemate_turns=200), food(*EARLIER)) == ({}, [])
    assert changes(food(*EARLIER, hit_limit=9), food(*EARLIER))[0] == {"Your turn": 6}
    to_print, _ = changes(*edited("gutsy", lambda data: data["settings"].update(hand_size=5)))
    assert "Family Reunion" in to_print and "Quarantine" not in to_print


def test_a_picture_counts_by_its_content_and_a_back_only_if_it_is_printed():
    earlier = pictured("red", "blue")
    assert changes(pictured("red", "blue"), earlier) == ({}, [])
    assert changes(pictured("green", "blue"), earlier) == ({"Pizza": 2}, ["Pizza: all 2 copies"])
    assert changes(pictured("red", "green"), earlier)[0] == {"Pizza": 2, "Jelly": 20, "Truce": 1}
    assert changes(pictured("red", "green"), earlier, backs=False) == ({}, [])


def test_copies_that_differ_are_told_apart_by_their_words():
    games = edited("guts-of-glory", lambda data: data["cards"][0].update(starter=1))
    assert changes(*games) == (
        {"Snack Product": 1},
        ["Snack Product: 1 of 3, with the words “Food · Starter Deck”"],
    )


@pytest.mark.parametrize("kind", KINDS)
def test_with_no_change_there_are_no_files_and_a_note(kind):
    printed = make(food(*EARLIER), Options(kind=kind), since=food(*EARLIER))
    assert (printed.files, printed.notes) == (
        {},
        ["No card or piece has changed, so there is nothing to print."],
    )


@pytest.mark.parametrize("kind", KINDS)
def test_every_output_holds_only_the_changes(kind):
    game = food(("Pizza", 21), ("Jelly", 5), ("Pie", 1))
    printed = make(game, Options(kind=kind, rules=False), since=food(*EARLIER))
    assert printed.notes[:2] == ["Take these out of the earlier copy:", "- Jelly: 1 of 6"]
    if kind in ("home", "print-shop"):
        pages = list(pypdfium2.PdfDocument(*printed.files.values()))
        assert len(pages) == 4
        assert text_of(*pages).count("Pizza") == 1 and letters("CC BY 3.0") in text_of(*pages)
        assert ("Jelly:1of6" in text_of(pages[0])) == (kind == "home")
    else:
        assert b"Jelly: 1 of 6" in printed.files["changes.txt"]
    if kind == "cards":
        assert [(row["card"], row["copies"]) for row in listed(printed)] == [("Pizza", "1")]
    if kind == "tabletop-simulator":
        assert printed.files["food-fight.json"].count(b"CardID") == 1


def test_a_long_list_keeps_to_one_page():
    earlier = food(("Pizza", 30), *((f"Dish {n}", 1) for n in range(100)))
    printed = make(food(("Pizza", 31)), Options(rules=False), since=earlier)
    pages = list(pypdfium2.PdfDocument(*printed.files.values()))
    assert (len(pages), len(printed.notes), printed.warnings) == (4, 101, [])
    assert text_of(pages[0]).endswith(letters("Dish 78: its only copy 21 more"))


def test_a_changed_board_is_printed_at_home_and_named_elsewhere():
    game, earlier = edited("guts-of-glory", lambda data: data["settings"].update(glory_to_win=8))
    assert changes(game, earlier) == ({"Guts of Glory": 1}, ["Guts of Glory: its only copy"])
    printed = make(game, Options(kind="cards"), since=earlier)
    assert printed.files == {}
    assert "left out: The board." in printed.notes[-2] and printed.notes[-1] == "There are no cards to print."
