import pytest

import bellyful
from bellyful.kit import check_contract, position


def with_row(game, sheet, **row):
    pack = bellyful.load(game).pack_data()
    pack[sheet].append({"name": "Side Dish", "copies": 12, **row})
    return pack


def glory_pack(**cells):
    return with_row("guts-of-glory", "cards", type="condiment", toughness=2, **cells)


def feeding(power, *mouths):
    pack = glory_pack(mouth=power)
    mouth, last_turn = dict(enumerate(mouths)), 100 * len(mouths)
    return position("guts-of-glory", len(mouths), pack=pack, mouth=mouth, plate=["Side Dish"], turn=last_turn)


def test_relish_counts_condiments():
    table = feeding("side_dishes.relish(2, when=fed)", ["Side Jaw", "Toaster"], [])
    assert table.table.glory == [4, 0]


def test_a_toast_is_to_the_rival_that_you_choose():
    table = feeding("side_dishes.toast(when=fed)", [], ["Tar"], ["Toaster", "Side Jaw"])
    table.play(0, "Seat 2")
    assert [event["card"] for event in table.told("bonus_chew")] == ["Toaster", "Side Jaw"]
    assert table.table.glory == [1, 0, 0]


def test_a_buffet_counts_every_gut():
    pack = with_row("gut-check", "events", effect="side_dishes.buffet")
    helpers = [row["name"] for row in pack["microbes"] if row["type"] == "beneficial"]
    good = {0: helpers[:1], 1: helpers[1:3]}
    table = position("gut-check", 2, pack=pack, hand={0: ["Side Dish"]}, beneficial=good, health=[5, 5])
    table.play(0, "Play Side Dish")
    assert table.table.health == [8, 5]


@pytest.mark.parametrize(
    ("game", "pack"),
    [
        (
            "guts-of-glory",
            glory_pack(mouth="side_dishes.toast(when=fed)", swallow="side_dishes.relish(if=behind)"),
        ),
        ("gut-check", with_row("gut-check", "events", effect="side_dishes.buffet")),
    ],
)
def test_the_contract(game, pack):
    check_contract(game, 3, pack=pack)
