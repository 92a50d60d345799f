"""A print-only row stays in a pack's data, and out of its game."""

import json
import pickle
import random

import pytest

import bellyful
from bellyful.packs.files import check_data
from bellyful.registry import spec
from tests.packs.editing import own
from tests.packs.test_for_show import GAMES, dressed

GLORY = spec("guts-of-glory")
THIEF = {"name": "Thief", "print_only": "Steal a tooth."}


def with_rows(*rows):
    data = own(GLORY.id).model_dump(mode="json")
    data["cards"][1:1] = rows
    return data


def mistakes(data):
    return [(each.place.row, each.column, each.message) for each in check_data(GLORY, data).mistakes]


def played_out(game):
    match, choose = game.start(3), random.Random(0).choice
    while not match.over:
        ask = match.asks[0]
        match.play(ask.seat, choose(ask.options).id)
    return match


@pytest.mark.parametrize("game", GAMES)
def test_the_game_is_as_if_the_row_were_not_there_and_its_record_keeps_the_row(game):
    plain, odd = played_out(bellyful.load(game)), played_out(dressed(game))
    assert odd.log(0) == plain.log(0)
    assert "Odd" not in repr(list(odd.game.pack))
    again = bellyful.replay(json.loads(json.dumps(odd.record())))
    assert (again.notice, again.outcome, again.game.pack) == (None, odd.outcome, odd.game.pack)
    assert again.game.pack.print_only_rows()


def test_it_keeps_its_place_and_only_the_cells_that_it_was_given():
    given = with_rows(THIEF, {"name": "Tough", "print_only": "Wait.", "toughness": 4, "type": ""})
    cards = bellyful.load(GLORY.id, pack=given).pack_data()["cards"]
    assert [row["name"] for row in cards] == [row["name"] for row in given["cards"]]
    assert [(row.get("toughness"), "type" in row) for row in cards[1:3]] == [(None, False), (4, False)]


def test_a_worker_gets_it_with_its_game():
    game = bellyful.load(GLORY.id, pack=with_rows(THIEF))
    assert pickle.loads(pickle.dumps(game)).pack_data() == game.pack_data()


def test_the_games_checks_across_cells_pass_it_by():
    assert mistakes(with_rows(THIEF | {"type": "condiment", "glory": 3})) == []


@pytest.mark.parametrize("toughness", [2, 99])
def test_mistakes_before_in_and_after_it_are_told_in_their_own_rows(toughness):
    data = with_rows(THIEF | {"toughness": toughness}, THIEF | {"name": "Robber"})
    data["cards"][0] |= {"type": "condiment", "glory": 1}
    data["cards"][3] |= {"type": "condiment", "glory": 1}
    data["cards"][4]["toughness"] = toughness
    wrong = [(2, "toughness"), (5, "toughness")] if toughness == 99 else []
    found = mistakes(data)
    assert [each[:2] for each in found] == sorted([(1, "glory"), (4, "glory"), *wrong])
    assert all("from 1 to 20, not 99" in message for _, column, message in found if column == "toughness")


def test_too_much_text_is_its_only_mistake():
    assert mistakes(with_rows(THIEF | {"print_only": "x" * 601})) == [
        (2, "print_only", "It has 601 letters, and must have at most 600.")
    ]


def test_its_name_and_translations_are_checked():
    first = own(GLORY.id).cards[0].name
    assert mistakes(with_rows(THIEF | {"name": first})) == [
        (2, "name", f"An earlier row is also named {first!r}.")
    ]
    assert mistakes(with_rows(THIEF | {"flavour:es": "Ay"})) == [
        (2, "flavour:es", "It translates flavour, which is blank.")
    ]


def test_its_name_is_no_other_sheets():
    data = own("gut-check").model_dump(mode="json")
    data["events"].append(THIEF | {"name": data["microbes"][0]["name"]})
    with pytest.raises(bellyful.PackError, match="A row of the microbes sheet is also named"):
        bellyful.load("gut-check", pack=data)


def test_their_number_is_bounded():
    rows = [THIEF | {"name": name, "copies": 200} for name in "abc"]
    assert mistakes(with_rows(*rows[:2])) == []
    assert "600 print-only cards" in mistakes(with_rows(*rows))[0][2]
