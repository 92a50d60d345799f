"""Whatever a designer types either prints, or gives a warning that names the card."""

import pytest

import bellyful
from bellyful.drawing.cards import Face, card
from bellyful.drawing.pieces import Batch, Materials
from bellyful.printing.document import set_in_type
from bellyful.printing.options import Options

from .reading import letters, pages, text_of

PRINTS = {
    "Greek": Face("Μικρόβιο", text="Ωμέγα και Кириллица"),
    "accents": Face("Żółć Şişman", text="Crème brûlée, 5 € ½"),
    "markup": Face("#panic() *a*", text='$x$ _y_ <z> @w // \\ ] #read("/absent")'),
    "long name": Face(
        "The Quite Extraordinarily Long and Winding Name of a Very Small Microbe from the Far End of the Gut"
    ),
    "long word": Face("Parastratiosphecomyia" * 5),
    "lines": Face("Two", text="One\tline\nAnother"),
}
WARNS = {
    "CJK": (Face("腸内細菌"), "No font here has 内 (U+5185)"),
    "emoji": (Face("Germ 🦠"), "No font here has 🦠 (U+1F9A0)"),
    "essay": (Face("Essay", text="On and on. " * 300), "too long even in the smallest type"),
    "no art": (Face("Blank", art="no-such-art"), "There is no picture named 'no-such-art'"),
}


@pytest.fixture(scope="module")
def printed():
    faces = PRINTS | {name: face for name, (face, _) in WARNS.items()} | {"decomposed": Face("Cafe\u0301")}
    materials = Materials(
        [Batch("Cards", [card(name, face, ()) for name, face in faces.items()], is_deck=True)], "#17696b"
    )
    # Without the computer's fonts, the same letters are missing everywhere.
    return set_in_type(
        bellyful.load("gutsy"), materials, Options(backs=False, rules=False, system_fonts=False)
    )


@pytest.mark.parametrize("name", PRINTS)
def test_it_prints_whole(printed, name):
    text = text_of(*pages(printed)[2:])
    assert letters(PRINTS[name].title) in text
    assert letters(PRINTS[name].text) in text


def test_an_accent_typed_apart_joins_its_letter(printed):
    assert "Caf\u00e9" in text_of(*pages(printed)[2:])


def test_each_card_that_cannot_print_whole_gets_one_warning_and_no_other_does(printed):
    warnings = dict(warning.split(": ", 1) for warning in printed.warnings)
    assert (len(printed.warnings), warnings.keys()) == (len(WARNS), WARNS.keys())
    assert all(words in warnings[name] for name, (_, words) in WARNS.items()), warnings
