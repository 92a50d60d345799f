"""Each batch of cards as a deck, and every other piece as a tile."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import count, groupby

from PIL import Image, ImageOps

from bellyful.drawing.cards import back
from bellyful.drawing.pieces import Materials, Piece
from bellyful.engine.play.game import Game
from bellyful.language.messages import pack_text, tr
from bellyful.printing.file_names import slug
from bellyful.printing.generic import EMBLEM
from bellyful.printing.options import Options
from bellyful.printing.printed import Printed, Progress, counted
from bellyful.printing.singles import INCH, Camera, Single, Singles, pixels, png
from bellyful.printing.tabletop import objects
from bellyful.printing.tabletop.sheets import MOST_PIXELS, Card, Sheet, sheets_of

_TILE_DPI, _LEAST_TILE_PIXELS, _THUMBNAIL = 200, 256, 256


@dataclass(frozen=True)
class _Deck:
    title: str
    cards: list[tuple[str, Card]]
    """Every copy, with its name."""
    sheets: list[Sheet]


def add(printed: Printed, game: Game, materials: Materials, options: Options, progress: Progress) -> None:
    singles = Singles(game, options, bleed=0)
    decks = list(_decks(game, materials, singles))
    others = [piece for batch in materials.batches if not batch.is_deck for piece in batch.pieces]
    tiles = [
        (
            pack_text(piece.name),
            singles.of_piece(piece, piece.front),
            singles.of_piece(piece, piece.back or piece.front),
        )
        for piece in others
    ]
    to_draw = [side for deck in decks for sheet in deck.sheets for side in sheet.to_draw()]
    to_draw += dict.fromkeys(side for _, *sides in tiles for side in sides)
    if not to_draw:
        printed.notes.append(tr("There are no cards to print."))
        return
    progress(0, len(to_draw))
    with closing(Camera(singles, to_draw)) as camera:
        table = _Table(printed, options, camera, progress, len(to_draw))
        things = [*map(table.deck, decks), *(table.tile(*tile) for tile in tiles)]
        pictures = len(printed.files)
        printed.add(f"{game.id}.png", png(_thumbnail(camera, to_draw[0])))
    things.append(objects.notecard(tr("Credits"), "\n".join(singles.credits())))
    saved = objects.saved_object(tr(game.spec.title), things)
    printed.add(f"{game.id}.json", json.dumps(saved, indent=1).encode())
    printed.add_lines("credits.txt", singles.credits())
    printed.warnings += camera.warnings
    printed.notes += filter(None, [*_how_to_load(game, options), materials.advice])
    cards = counted(sum(len(deck.cards) for deck in decks), "card")
    rest = f" and {counted(len(tiles), 'other piece')}" if tiles else ""
    printed.summary = f"a saved object of {cards}{rest}, and its {counted(pictures, 'picture')}."


def _decks(game: Game, materials: Materials, singles: Singles) -> Iterator[_Deck]:
    plain = back(tr(game.spec.title), EMBLEM, materials.colour)

    def deck(title: str, pieces: list[Piece]) -> _Deck:
        sides = {
            piece: (singles.of_card(piece, piece.front), singles.of_card(piece, piece.back or plain))
            for piece in dict.fromkeys(pieces)
        }
        sheets = sheets_of(list(dict.fromkeys(sides.values())), lambda: singles.of_card(pieces[0], plain))
        return _Deck(title, [(pack_text(piece.name), sides[piece]) for piece in pieces], list(sheets))

    for batch in materials.batches:
        for _, alike in groupby(
            batch.pieces if batch.is_deck else (), lambda card: (card.width, card.height)
        ):
            yield deck(batch.title, list(alike))


class _Table:
    """Makes the objects, and the pictures that they need."""

    def __init__(
        self, printed: Printed, options: Options, camera: Camera, progress: Progress, steps: int
    ) -> None:
        self._printed = printed
        self._camera = camera
        self._progress = progress
        self._steps = steps
        self._done = count(1)
        self._sheet_numbers = count(1)
        self._tile_urls: dict[Single, str] = {}
        self._place = ""
        if options.image_url:
            self._place = options.image_url.rstrip("/") + "/"
        elif options.image_folder:
            # As the program writes it: the whole path after the prefix, with nothing escaped.
            self._place = "file:///" + os.path.join(options.image_folder.absolute(), "")

    def deck(self, deck: _Deck) -> objects.Thing:
        places: dict[Card, tuple[int, objects.Json, int]] = {}
        for sheet in deck.sheets:
            faces = self._url("fronts", deck.title, sheet.fronts(self._draw))
            backs = self._url("backs" if sheet.unique_backs else "back", deck.title, sheet.backs(self._draw))
            state = objects.custom_deck(faces, backs, sheet.across, sheet.down, sheet.unique_backs)
            number = next(self._sheet_numbers)
            places |= {card: (number, state, place) for place, card in enumerate(sheet.cards)}
        first = deck.sheets[0]
        _, width, height = first.hidden
        cards = [objects.card(name, *places[card], height) for name, card in deck.cards]
        return objects.deck(deck.title, cards, width, height, face_down=not first.unique_backs)

    def tile(self, name: str, top: Single, bottom: Single) -> objects.Thing:
        return objects.tile(
            name, self._tile_url(name, top), self._tile_url(name, bottom), top.width, top.height
        )

    def _tile_url(self, name: str, side: Single) -> str:
        if side not in self._tile_urls:
            inches = max(side.width, side.height) / INCH
            dpi = min(max(_TILE_DPI, _LEAST_TILE_PIXELS / inches), MOST_PIXELS / inches)
            picture = self._draw(side, pixels(side.width, dpi), pixels(side.height, dpi))
            if objects.lies_turned(side.width, side.height):
                picture = picture.transpose(Image.Transpose.ROTATE_90)
            self._tile_urls[side] = self._url("tile", name, picture)
        return self._tile_urls[side]

    def _draw(self, side: Single, width: int, height: int) -> Image.Image:
        picture = self._camera.picture(side, width, height)
        self._progress(next(self._done), self._steps)
        return picture

    def _url(self, prefix: str, name: str, picture: Image.Image) -> str:
        """The program keeps a picture for ever by its address, so one that changes must get a new name."""
        content = png(picture)
        parts = (prefix, slug(name, only_ascii=True), hashlib.sha256(content).hexdigest()[:10])
        file = "-".join(filter(None, parts)) + ".png"
        self._printed.add(file, content)
        return self._place + file


def _thumbnail(camera: Camera, side: Single) -> Image.Image:
    dpi = _THUMBNAIL * INCH / max(side.width, side.height)
    picture = camera.picture(side, pixels(side.width, dpi), pixels(side.height, dpi))
    return ImageOps.pad(picture, (_THUMBNAIL, _THUMBNAIL), color="white")


def _how_to_load(game: Game, options: Options) -> Iterator[str]:
    yield tr(
        "Copy {game}.json and {game}.png into Tabletop Simulator's folder Saves/Saved Objects.", game=game.id
    )
    if options.image_url:
        yield tr("Upload the other pictures to {address}", address=options.image_url)
    elif options.image_folder:
        yield tr("Leave the other pictures where they are. Players on other computers will not see them.")
    else:
        yield tr(
            "Copy the other pictures into its folder Mods/Images. Players on other computers will not see them."
        )
