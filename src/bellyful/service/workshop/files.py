"""Drafts to and from files. Either way a mistake stays in its cell, to be mended later."""

from typing import Any

import tomli_w

from bellyful.engine.errors import PackError
from bellyful.engine.play.spec import GameSpec
from bellyful.packs.art_names import picture_name
from bellyful.packs.cells import Unreadable
from bellyful.packs.checking import check
from bellyful.packs.draft import Entry
from bellyful.packs.files import check_data, pack_bytes, read_draft
from bellyful.packs.layout import PACK
from bellyful.packs.model import Pack, holds_picture, takes_pictures
from bellyful.packs.pictures import as_files, checked_name, listed
from bellyful.packs.zip_file import write_zip
from bellyful.service.workshop.shapes import Cells, OpenedDraft

_MOST_LEFT_OUT = 50


def opened(spec: GameSpec, content: bytes, name: str) -> OpenedDraft:
    try:
        draft = read_draft(spec, content, name)
        # Checking takes a wrong value out of its cell, and keeps only the item of a list that is to blame.
        cells = {sheet: list(map(_as_typed, entries)) for sheet, entries in draft.entries.items()}
        mistakes = check(spec, draft, try_setups=False).mistakes
    except PackError as error:
        raise PackError(f"Cannot use {name}: {error}") from None
    data: Cells = cells.pop(PACK, [{}])[0] | {"format": Pack.model_fields["format"].default, "game": spec.id}
    for sheet in draft.sheets.values():
        if sheet.name in cells:
            data[sheet.name] = cells[sheet.name][0] if sheet.single else cells[sheet.name]
        elif sheet.required and sheet.name != PACK:
            data[sheet.name] = {} if sheet.single else []
    again = check_data(spec, data)
    shown = {(each.sheet, each.column, each.message) for each in again.mistakes}
    lost = [each for each in mistakes if (each.sheet, each.column, each.message) not in shown]
    left_out = [str(each) for each in lost if (each.sheet, each.column) != (PACK, "game")]
    if again.pack is not None:
        data = again.pack.model_dump(mode="json")
    pictures = {"pictures": draft.pictures} if draft.pictures else {}
    return {"draft": data | pictures, "left_out": left_out[:_MOST_LEFT_OUT]}


def _as_typed(entry: Entry) -> Cells:
    unread = {
        column: str(given)
        for column, given in entry.wrong.items()
        if given is not None and not isinstance(given, Unreadable)
    }
    named = {
        column: picture_name(value)
        for column, value in entry.values.items()
        if holds_picture(column) and isinstance(value, str)
    }
    return entry.values | named | unread


def saved(spec: GameSpec, data: Cells, name: str) -> bytes:
    report = check_data(spec, data)
    if report.pack is not None:
        return pack_bytes(report.pack, name)
    cells = dict(data)
    pictures = listed(cells.pop("pictures", {})) if takes_pictures(spec.pack) else {}
    if name.endswith(".zip"):
        files = {checked_name(each): content for each, content in as_files(pictures).items()}
        return write_zip({"pack.toml": _as_toml(cells), **files})
    if name.endswith(".toml") and not pictures:
        return _as_toml(cells)
    raise PackError(report.summary("The draft"))


def _as_toml(cells: Cells) -> bytes:
    return tomli_w.dumps(_without_nulls(cells)).encode()


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    return [_without_nulls(each) for each in value if each is not None] if isinstance(value, list) else value
