"""All that the editor shows of a draft after each change: its mistakes, its cards, and how it differs."""

from collections.abc import Iterator
from typing import cast

from bellyful import art
from bellyful.engine.play.shapes import Catalog
from bellyful.engine.play.spec import GameSpec
from bellyful.packs.changes import CellChange, Reordering, compare
from bellyful.packs.checking import check
from bellyful.packs.draft import Draft, Mistake
from bellyful.packs.layout import PACK, sheets_of
from bellyful.packs.own import own_pack
from bellyful.packs.setups import playable_counts, setup_failures
from bellyful.packs.toml_file import read_data
from bellyful.service.pack_limits import Measures
from bellyful.service.settings import Limits
from bellyful.service.workshop.shapes import Cells, Difference, DraftReport, Spotted
from bellyful.service.workshop.sketching import Sketch

_MOST_MISTAKES = 500


def report(spec: GameSpec, cells: Cells, pictures: list[str], limits: Limits) -> DraftReport:
    """`pictures` are the names of the draft's own, which stay in the browser."""
    draft = Draft(sheets_of(spec.pack))
    read_data(draft, cells, {})
    draft.pictures = {}
    found = check(spec, draft, try_setups=False)
    pack, failures, players = found.pack, found.failures, []
    if pack is not None and (excesses := Measures.of(pack).excesses(limits)):
        failures += excesses
    elif pack is not None:
        failures += setup_failures(spec, pack)
        players = playable_counts(spec, pack)
    mistakes = [_spotted(mistake) for mistake in found.mistakes]
    drawn = plain = Sketch(spec, draft)
    if (catalog := plain.catalog()) is None:
        drawn = Sketch(spec, draft, padded=True)
        catalog = drawn.catalog()
    cards = {*catalog["cards"], *catalog.get("print_only_cards", ())} if catalog else set()
    wrong = {(each["sheet"], each["row"], each["column"]) for each in mistakes}
    return {
        "pack": None if pack is None else pack.model_dump(mode="json"),
        "mistakes": mistakes[:_MOST_MISTAKES],
        "failures": failures,
        "notes": found.warnings([*art.names(spec.id), *pictures]),
        "players": players,
        "catalog": cast(Catalog | None, catalog),
        "faces": {
            name: [str(each) if each in cards else None for each in drawn.names(name)]
            for name, sheet in draft.sheets.items()
            if not sheet.single
        },
        "differences": [
            each
            for each in _differences(spec, draft, plain)
            if not each["column"] or (each["sheet"], each["row"], each["column"]) not in wrong
        ],
    }


def _spotted(mistake: Mistake) -> Spotted:
    row = mistake.place.row
    return {
        "sheet": mistake.sheet,
        "row": None if row is None else row - 1,
        "column": mistake.column,
        "message": mistake.message,
    }


def _differences(spec: GameSpec, draft: Draft, sketch: Sketch) -> Iterator[Difference]:
    rows = {sheet: {name: row for row, name in enumerate(sketch.names(sheet))} for sheet in draft.sheets}
    for change in compare(own_pack(spec), sketch.pack):
        sheet = change.sheet
        found = Difference(kind="reordered", sheet=sheet.name, row=None, name="", column=None, was=None)
        if not isinstance(change, Reordering) and not sheet.single:
            found["row"], found["name"] = rows[sheet.name].get(change.row), str(change.row)
        if isinstance(change, CellChange):
            found["kind"], found["column"], found["was"] = "changed", change.column.name, change.was
        elif not isinstance(change, Reordering):
            found["kind"] = change.kind
        # Every draft has a title of its own, and a row that the sketch had to drop is still in the draft.
        is_title = sheet.name == PACK and str(found["column"]).startswith("title")
        typed = (entry.values.get("name") for entry in draft.entries.get(sheet.name, []))
        if not is_title and not (found["kind"] == "removed" and found["name"] in typed):
            yield found
