"""A pack's own translations as columns of a file: `name:es` stands beside `name`. See docs/packs.md."""

from typing import Any

from bellyful.language.catalogues import languages
from bellyful.language.codes import nearest
from bellyful.packs.draft import Draft
from bellyful.packs.layout import PACK, Sheet


def widened(sheets: dict[str, Sheet], data: dict[str, Any]) -> tuple[dict[str, Sheet], dict[str, Any]]:
    """The sheets with a column for each translation that the data has, and the data with every cell."""
    wide, filled = {}, dict(data)
    for name, sheet in sheets.items():
        wide[name] = sheet.with_translations(heading for row in sheet.rows(data) for heading in row)
        blank = {column.name: column.default for column in wide[name].columns}
        rows = [blank | row for row in sheet.rows(data)]
        filled |= rows[0] if name == PACK else {name: rows[0] if sheet.single else rows}
    return wide, filled


def take_in(draft: Draft) -> None:
    """Give each entry the columns of its translations, so that they are checked like the rest."""
    unspoken = set()
    for entries in draft.entries.values():
        for entry in entries:
            entry.sheet = entry.sheet.with_translations(entry.values)
            unspoken |= {each.language for each in entry.sheet.columns if each.language}
    draft.notes += [
        f"Bellyful does not come in the language {code!r}, so those translations are kept but never shown."
        for code in sorted(unspoken)
        if nearest(code, languages()) is None
    ]
