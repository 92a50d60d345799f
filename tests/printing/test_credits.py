"""A PDF credits the icons that it prints, as their licence asks."""

from dataclasses import replace

import bellyful
from bellyful import art
from bellyful.drawing.pieces import Batch, Materials, Piece
from bellyful.drawing.shapes import Picture
from bellyful.printing.document import set_in_type
from bellyful.printing.options import Options

from .reading import letters, pages, text_of

OPTIONS = Options(rules=False, backs=False)


def instructions(*pictures):
    piece = Piece("A board", 50, 50, tuple(Picture(0, 0, 9, name) for name in pictures))
    materials = Materials([Batch("Boards", [piece])], "#17696b")
    return text_of(pages(set_in_type(bellyful.load("gutsy"), materials, OPTIONS))[1])


def test_each_icon_is_credited_to_its_author_with_the_licences_address():
    text = instructions("ace", "3d-meeple", "tarot-13-death", "verrucomicrobia")
    assert "https://creativecommons.org/licenses/by/3.0/" in text
    assert text.endswith(
        letters(
            "By Delapouite: 3d-meeple. By Lorc: ace. By an author whom we could not establish: tarot-13-death."
        )
    )


def test_with_no_icons_only_the_type_is_credited():
    text = instructions("verrucomicrobia")
    assert letters("SIL Open Font License") in text
    assert "game-icons" not in text


def test_the_most_that_can_be_credited_fits_the_longest_page_of_instructions():
    game = bellyful.load("grunt-growl-tear")
    materials = game.spec.materials(game)
    authors = art.icon_authors(game.id, art.names(game.id))
    for icons in (
        [max(each, key=len) for each in authors.values()],
        [icon for each in authors.values() for icon in each[:9]],
    ):
        piece = Piece("A board", 50, 50, tuple(Picture(0, 0, 9, name) for name in icons))
        batches = [Batch(batch.title, [piece]) for batch in materials.batches]
        printed = set_in_type(game, replace(materials, batches=batches), Options(paper="letter"))
        text = text_of(pages(printed)[1])
        assert all(letters(f"By {author}:") in text for author in authors if author)
        assert letters("could not establish") in text
