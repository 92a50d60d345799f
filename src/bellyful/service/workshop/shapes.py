"""What the editor is told. A `row` counts from 0 in its sheet, and is None in a sheet of settings."""

from typing import Any, Literal, TypedDict

from bellyful.engine.play.shapes import Catalog

Cells = dict[str, Any]
CellKind = Literal["text", "prose", "number", "truth", "choice", "name", "colour", "picture", "effects"]


class ParameterForm(TypedDict):
    name: str
    meaning: str
    choices: list[str]  # none for a number
    least: int | None
    most: int | None
    default: int | str | None
    rider: bool  # it only qualifies the effect, and its name is never left out


class EffectForm(TypedDict):
    name: str
    meaning: str
    parameters: list[ParameterForm]


class NameSource(TypedDict):
    sheet: str
    column: str


class ColumnForm(TypedDict):
    name: str
    title: str
    description: str
    kind: CellKind  # of the value, or of each item of a list
    many: bool
    required: bool
    default: Any
    choices: list[int | str]
    least: int | None
    most: int | None
    names_from: NameSource | None
    effects: list[EffectForm]
    translatable: bool


class SheetForm(TypedDict):
    name: str
    title: str
    description: str
    single: bool  # one row of settings
    cards: bool  # its rows have faces
    columns: list[ColumnForm]
    new_row: Cells


class PackForm(TypedDict):
    sheets: list[SheetForm]
    own: Cells
    blank: Cells
    drawings: list[str]
    picture_bytes: int  # the most for all of a pack's own pictures
    words: dict[str, str]  # a label for each choice, effect and parameter, in the reader's language


class Icons(TypedDict):
    icons: list[str]


class Spotted(TypedDict):
    sheet: str | None
    row: int | None
    column: str | None
    message: str


class Difference(TypedDict):
    kind: Literal["added", "removed", "changed", "reordered"]
    sheet: str
    row: int | None
    name: str
    column: str | None
    was: Any


class DraftReport(TypedDict):
    pack: Cells | None  # tidied, and with no pictures. None if there are mistakes
    mistakes: list[Spotted]
    failures: list[str]  # what keeps it from some tables, or from all
    notes: list[str]
    players: list[int]  # the counts for which it can be set up with no variant
    catalog: Catalog | None  # only to draw from: it has stand-ins for what is wrong
    faces: dict[str, list[str | None]]  # by sheet, each row's name in that catalog
    differences: list[Difference]


class OpenedDraft(TypedDict):
    draft: Cells
    left_out: list[str]  # what the file has that no cell can hold
