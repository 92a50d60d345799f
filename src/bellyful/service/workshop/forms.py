"""A game's pack model as the editor's forms."""

from collections.abc import Callable, Iterator
from typing import Any

from pydantic import ValidationError

import bellyful
from bellyful import art
from bellyful.language.catalogues import catalogue
from bellyful.language.messages import pack_text, sentence
from bellyful.language.zones import spelt_out
from bellyful.packs.layout import PACK, Column, Sheet, sheets_of
from bellyful.packs.limits import ALL_PICTURES_BYTES
from bellyful.packs.model import CardRow, Pack, holds_picture
from bellyful.packs.vocabulary import Amount, OneOf, Word
from bellyful.service.workshop.shapes import (
    CellKind,
    Cells,
    ColumnForm,
    EffectForm,
    PackForm,
    ParameterForm,
    SheetForm,
)
from bellyful.service.workshop.sketching import problems_of

FORM, CELL = "form", "cell"
"""The catalogue's contexts: of what explains a column or an effect, and of the words that cells are written with."""
_NOT_EDITED = ("format", "game")


def pack_form(game_id: str) -> PackForm:
    game = bellyful.load(game_id)
    own, faces = game.pack_data(), {card.name for card in game.box.kinds}
    sheets = [
        _sheet(game.pack, sheet, sheet.rows(own), faces) for sheet in sheets_of(game.spec.pack).values()
    ]
    return {
        "sheets": sheets,
        "own": own,
        "blank": own | {sheet["name"]: [] for sheet in sheets if sheet["cards"]},
        "drawings": art.drawings(game_id),
        "picture_bytes": ALL_PICTURES_BYTES,
        "words": {word: catalogue().pgettext(CELL, spelt_out(word)) for word in words_of(sheets)},
    }


def words_of(sheets: list[SheetForm]) -> Iterator[str]:
    """Those that a cell is written with."""
    for column in (column for sheet in sheets for column in sheet["columns"]):
        yield from (choice for choice in column["choices"] if isinstance(choice, str))
        for effect in column["effects"]:
            yield effect["name"]
            for parameter in effect["parameters"]:
                yield from (parameter["name"], *parameter["choices"])


def prose_of(sheets: list[SheetForm]) -> Iterator[str]:
    """The titles and explanations, for the catalogues."""
    for sheet in sheets:
        if sheet["single"] and sheet["name"] != PACK:
            continue  # settings are printed, so they are among the pack's own text
        yield sheet["description"]
        for column in sheet["columns"]:
            yield from (column["title"], column["description"])
            for effect in column["effects"]:
                yield from (effect["meaning"], *(each["meaning"] for each in effect["parameters"]))


def _sheet(pack: Pack, sheet: Sheet, rows: list[Cells], faces: set[str]) -> SheetForm:
    columns = [each for each in sheet.columns if sheet.name != PACK or each.name not in _NOT_EDITED]
    is_settings = sheet.single and sheet.name != PACK
    has_faces = issubclass(sheet.model, CardRow) or any(row.get("name") in faces for row in rows)
    return {
        "name": sheet.name,
        "title": sentence(spelt_out(pack_text(sheet.name))),
        "description": "" if sheet.name == PACK else _worded(sheet.description),
        "single": sheet.single,
        "cards": has_faces and not sheet.single,
        "columns": [_column(column, pack_text if is_settings else _worded) for column in columns],
        "new_row": {} if sheet.single else _new_row(pack, sheet, rows[0] if rows else {}),
    }


def _new_row(pack: Pack, sheet: Sheet, example: Cells) -> Cells:
    """As little of the example as makes a row with no mistake."""
    row = {each.name: example[each.name] for each in sheet.columns if each.required and each.name in example}
    row |= {name: example[name] for name in _faulted(pack, sheet, row) if name in example}
    is_sourced = any(each.name == "source" and "original" in each.choices for each in sheet.columns)
    return row | ({"source": "original"} if is_sourced else {})


def _faulted(pack: Pack, sheet: Sheet, row: Cells) -> list[str]:
    """The columns that the game's own checks would point at, were this row added."""
    rows = getattr(pack, sheet.name)
    try:
        longer = pack.model_copy(update={sheet.name: [*rows, sheet.model.model_validate(row)]})
    except ValidationError:
        return []
    place = (sheet.name, len(rows))
    return [each.column for each in problems_of(longer) if (each.sheet, each.row) == place and each.column]


def _worded(text: str) -> str:
    return text and catalogue().pgettext(FORM, text)


def _column(column: Column, worded: Callable[[str], str]) -> ColumnForm:
    source = column.names_from
    return {
        "name": column.name,
        "title": worded(column.title),
        "description": worded(column.description),
        "kind": _kind(column),
        "many": column.many,
        "required": column.required,
        "default": column.default,
        "choices": list(column.choices),
        "least": column.least,
        "most": column.most,
        "names_from": None if source is None else {"sheet": source.sheet, "column": source.column},
        "effects": [_effect(word) for word in column.vocabulary.words.values()] if column.vocabulary else [],
        "translatable": column.translatable,
    }


def _kind(column: Column) -> CellKind:
    tests: list[tuple[CellKind, Any]] = [
        ("choice", column.choices),
        ("truth", column.kind is bool),
        ("number", column.kind is int),
        ("effects", column.vocabulary),
        ("name", column.names_from),
        ("picture", holds_picture(column.name)),
        ("colour", column.holds_colour),
        ("prose", column.translatable),
    ]
    return next((kind for kind, fits in tests if fits), "text")


def _effect(word: Word) -> EffectForm:
    parameters = [_parameter(name, parameter) for name, parameter in word.parameters.items()]
    return {"name": word.name, "meaning": _worded(word.meaning), "parameters": parameters}


def _parameter(name: str, parameter: Amount | OneOf) -> ParameterForm:
    return {
        "name": name,
        "meaning": _worded(parameter.meaning),
        "choices": list(parameter.choices) if isinstance(parameter, OneOf) else [],
        "least": parameter.least if isinstance(parameter, Amount) else None,
        "most": parameter.most if isinstance(parameter, Amount) else None,
        "default": parameter.default,
        "rider": parameter.rider,
    }
