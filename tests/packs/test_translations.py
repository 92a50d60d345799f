"""A pack's own translations: a column such as `name:es`."""

import pickle

import pytest

import bellyful
from bellyful.language.catalogues import speaking
from bellyful.links import cards
from bellyful.packs.changes import changes
from bellyful.packs.files import check_bytes, check_data, pack_bytes
from bellyful.packs.own import own_pack
from bellyful.registry import spec

GUTSY = spec("gutsy")
MINE = {
    "name": "My Kitten",
    "facts": ["Cats purr."],
    "name:es": "Mi gatito",
    "facts:es": ["Los gatos ronronean."],
}


def data(**cells):
    found = own_pack(GUTSY).model_dump(mode="json") | {"title:es": "El mío"}
    found["cards"][-1] |= MINE | cells
    found["cards"][-2]["name"] = "Only English"
    return found


def titles(game):
    catalog = game.catalog()["cards"]
    return catalog["My Kitten"]["title"], catalog["My Kitten"]["facts"], catalog["Only English"]["title"]


def test_each_reader_gets_the_translation_or_else_the_text_as_typed():
    spanish = ("Mi gatito", ["Los gatos ronronean."], "Only English")
    game = bellyful.load("gutsy", pack=data())
    assert titles(game) == ("My Kitten", ["Cats purr."], "Only English")
    assert titles(pickle.loads(pickle.dumps(bellyful.load("gutsy", pack=data(), language="es")))) == spanish
    replayed = bellyful.replay(game.start(1).record()).game
    with speaking("es"):
        assert titles(game) == titles(replayed) == spanish


def test_a_pack_may_reword_a_built_in_card_for_its_own_games_alone():
    pack = own_pack(GUTSY).model_dump(mode="json")
    pack["cards"][-1]["name:es-MX"] = "Los tacos malos"
    shown = [
        bellyful.load("gutsy", pack=each, language="es").catalog()["cards"][pack["cards"][-1]["name"]][
            "title"
        ]
        for each in (pack, None)
    ]
    assert shown[0] == "Los tacos malos" != shown[1]


@pytest.mark.parametrize("name", ["a.toml", "a.csv", "a.xlsx"])
def test_translations_survive_each_kind_of_file(name):
    pack = check_data(GUTSY, data()).pack
    report = check_bytes(GUTSY, pack_bytes(pack, name), name, try_setups=False)
    assert (report.mistakes, report.notes) == ([], [])
    assert report.pack == pack
    assert report.pack.own_translations()["es"]["Gutsy"] == "El mío"


def test_translations_survive_a_link_and_are_listed_as_changes():
    pack = check_data(GUTSY, data()).pack
    plain = pack.model_dump(mode="json")
    assert cards.pack_of(GUTSY, cards.todays_mark(GUTSY), cards.changes_in(GUTSY, plain)) == plain
    assert "pack: title:es was blank, and is 'El mío'" in changes(own_pack(GUTSY), pack)


def test_blank_translations_leave_a_pack_as_it_was():
    pack = own_pack(GUTSY).model_dump(mode="json")
    pack["cards"][0] |= {"name:es": " ", "facts:es": []}
    assert bellyful.load("gutsy", pack=pack).pack_data() == own_pack(GUTSY).model_dump(mode="json")


@pytest.mark.parametrize(
    ("cells", "mistake"),
    [
        ({"name:sp": "Gato"}, "'sp' is not a language's code. Write its two letters, as in name:es"),
        ({"name:Spanish": "Gato"}, "'Spanish' is not a language's code"),
        ({"name:": "Gato"}, "'' is not a language's code"),
        (
            {"copies:es": "dos"},
            "copies cannot be translated. In cards, this can: name, action, facts, flavour, print_only.",
        ),
        ({"Name: ES": "Gato"}, "It is given twice"),
        ({"name:es": "x" * 121}, "It has 121 letters, and must have at most 120."),
        ({"name:es": {"a": 1}}, "It must be text"),
        ({"name:es": "\ud800"}, "must be text"),
        ({"name:es": "only english"}, "'Only English' is also called 'only english'."),
        ({"facts:es": ["Uno.", "Dos."]}, "It lists 2, and facts lists 1."),
        ({"action:es": "Maullar"}, "It translates action, which is blank."),
        ({"facts": ["My Kitten"]}, "'My Kitten' is translated as 'Mi gatito' elsewhere."),
    ],
)
def test_a_mistake_is_named(cells, mistake):
    (found,) = check_data(GUTSY, data(**cells)).lines()
    assert found.startswith("sheet cards, row ") and mistake in found


@pytest.mark.parametrize(
    ("name", "old", "new", "mistake"),
    [
        ("a.csv", b"name:es", b"name:esp", ": 'esp' is not a language's code"),
        ("a.csv", b"title:es", b"title:esp", "'esp' is not a language's code"),
        ("a.toml", b'"name:es"', b"name:es", 'Put the key in quotation marks: "name:es".'),
    ],
)
def test_a_mistake_in_a_file_is_named(name, old, new, mistake, tmp_path):
    (tmp_path / name).write_bytes(pack_bytes(check_data(GUTSY, data()).pack, name).replace(old, new))
    with pytest.raises(bellyful.PackError) as refusal:
        bellyful.load("gutsy", pack=tmp_path / name)
    assert mistake in str(refusal.value)


def test_a_language_that_bellyful_lacks_is_kept_with_a_note():
    report = check_data(GUTSY, data(**{"name:cy": "Fy nghath"}))
    assert report.pack.own_translations()["cy"] == {"My Kitten": "Fy nghath"}
    assert "does not come in the language 'cy'" in report.notes[0]


def test_a_pack_has_only_so_many_languages():
    def spoken_in(count):
        return data(**{f"name:es-{region:03}": "Gato" for region in range(count - 1)})

    assert len(check_data(GUTSY, spoken_in(50)).pack.own_translations()) == 50
    with pytest.raises(bellyful.PackError, match="51 languages: the limit is 50"):
        bellyful.load("gutsy", pack=spoken_in(51))


def test_a_translation_must_fit_wherever_its_text_stands():
    pack = data(**{"facts": ["Only English"], "facts:es": ["x" * 121]})
    (found,) = check_data(GUTSY, pack).lines()
    assert "It is translated elsewhere in 121 letters, and must have at most 120 here." in found


def test_one_long_translation_of_a_repeated_text_cannot_swell_a_pack():
    pack = data(**{"facts": ["a"] * 300, "facts:es": ["x" * 4000, *[""] * 299]})
    (found,) = check_data(GUTSY, pack).lines()
    assert "In the language es, its translations come to over 1,000,000 letters" in found
