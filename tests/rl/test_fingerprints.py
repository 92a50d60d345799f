from dataclasses import replace

import pytest

import bellyful

RELEASED = {
    "gutsy": "b7310518d297d082",
    "gut-check": "c7d1b4708fc8ba0d",
    "guts-of-glory": "8c84e618b5170f50",
    "food-fight": "e9fb350537dca76c",
    "grunt-growl-tear": "b2688cf9bea8d3da",
}


def prints(game, **settings):
    layout = bellyful.rl.layout(game, **settings)
    return layout.fingerprint, layout.full_fingerprint


def edited(game_id, sheet, column, value):
    pack = bellyful.load(game_id).pack_data()
    row = pack if sheet is None else pack[sheet][0] if isinstance(pack[sheet], list) else pack[sheet]
    assert row.get(column) != value
    row[column] = value
    return bellyful.load(game_id, 2, pack=pack)


@pytest.mark.parametrize("game_id", RELEASED)
def test_models_that_users_have_saved_still_fit(game_id):
    pack = "first-edition" if game_id == "grunt-growl-tear" else None
    assert prints(bellyful.load(game_id, 2, pack=pack))[0] == RELEASED[game_id]


@pytest.mark.parametrize(
    "edit",
    [
        ("guts-of-glory", "cards", "toughness", 9),
        ("guts-of-glory", "cards", "copies", 9),
        ("guts-of-glory", "settings", "glory_to_win", 9),
        ("guts-of-glory", "decks", "foods", 9),
        ("gutsy", "cards", "effect", "antibiotic(further=2)"),
        ("gut-check", "microbes", "red", 9),
        ("food-fight", "cards", "effect", "throw(hits=2)"),
        ("grunt-growl-tear", "monsters", "strength", 1),
    ],
    ids=str,
)
def test_a_value_changes_the_full_fingerprint_alone(edit):
    (shape, full), own = prints(edited(*edit)), prints(bellyful.load(edit[0], 2))
    assert shape == own[0] and full != own[1]


@pytest.mark.parametrize(
    "edit",
    [
        ("gutsy", None, "title", "Ours"),
        ("gutsy", "phyla", "colour", "#000000"),
        ("gutsy", "cards", "icon", "pill"),
        ("gutsy", "cards", "facts", ["Something else."]),
        ("gut-check", "microbes", "science", "Something else."),
        ("guts-of-glory", "cards", "name:es", "Bocado"),
        ("guts-of-glory", "cards", "source", "published"),
    ],
    ids=str,
)
def test_what_is_only_for_show_changes_neither(edit):
    assert prints(edited(*edit)) == prints(bellyful.load(edit[0], 2))


def test_words_that_the_rules_go_by_change_it():
    own = bellyful.load("gut-check")
    swapped, vitaminless = own.pack_data(), own.pack_data()
    first, second, *_ = swapped["plasmids"]
    first["antibiotic"], second["antibiotic"] = second["antibiotic"], first["antibiotic"]
    next(row for row in vitaminless["microbes"] if row["vitamin"])["vitamin"] = ""
    packs = None, swapped, vitaminless
    assert len({prints(bellyful.load("gut-check", pack=pack))[1] for pack in packs}) == 3


def test_variants_rules_and_history_change_it_and_language_does_not():
    own = bellyful.load("guts-of-glory")
    corrected = bellyful.Game(replace(own.spec, rules_version=99), own.pack, own.players, ())
    others = [prints(bellyful.load("guts-of-glory", variants=["most-chews"])), prints(corrected), prints(own)]
    assert [len(set(each)) for each in zip(*others, strict=True)] == [1, 3]
    lengths = [prints(own, history=length) for length in range(3)]
    assert [len(set(each)) for each in zip(*lengths, strict=True)] == [3, 3]
    assert prints(bellyful.load("guts-of-glory", language="es")) == prints(own)
