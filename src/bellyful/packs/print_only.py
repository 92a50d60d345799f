"""Setting print-only rows aside as a pack is read.

A pack's lists hold only the rows that are played, so no game's rules, words or checks can meet another. The rest
are kept beside them, and go back in their places in the pack's plain data.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from pydantic import BaseModel, ValidationError, create_model
from pydantic_core import InitErrorDetails, PydanticCustomError

from bellyful.language.messages import listed, pack_text, trn
from bellyful.packs.for_show import ForShow, is_empty, shown_only

COLUMN = "print_only"


class PrintOnly(NamedTuple):
    sheet: str
    place: int
    """Among all the rows of its sheet, from 0."""
    cells: dict[str, Any]


def notices(pack: Any, listing: Callable[[list[str]], str] = listed) -> list[str]:
    """A sentence that names the pack's print-only cards, if it has any."""
    names = [pack_text(row.name) for _, row in pack.print_only_rows()]
    if not names:
        return []
    return [
        trn(
            "{count} card is print-only, so Bellyful prints it but leaves it out of play: {names}.",
            "{count} cards are print-only, so Bellyful prints them but leaves them out of play: {names}.",
            len(names),
            names=listing(names),
        )
    ]


@cache
def card_sheets(pack: type[BaseModel]) -> dict[str, type[BaseModel]]:
    """The lists whose rows may be print-only, each with its rows' model."""
    fields = pack.model_fields.items()
    return {
        name: row for name, field in fields for row in _listed(field.annotation) if COLUMN in shown_only(row)
    }


def _listed(annotation: Any, in_list: bool = False) -> Iterator[type[BaseModel]]:
    origin = get_origin(annotation)
    if origin is None and in_list and isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for each in get_args(annotation):
        yield from _listed(each, in_list or origin in (list, tuple))


def set_aside(pack: type[BaseModel], data: Mapping[str, Any]) -> tuple[dict[str, Any], list[PrintOnly]]:
    """Unchecked data without its print-only rows, and those rows."""
    played, aside = dict(data), []
    for sheet, model in card_sheets(pack).items():
        if not isinstance(rows := data.get(sheet), list | tuple):
            continue
        played[sheet] = []
        for place, row in enumerate(rows):
            text = row.get(COLUMN) if isinstance(row, Mapping) else getattr(row, COLUMN, None)
            if isinstance(text, str) and text.strip():
                needed = _needed_in_play(model)
                cells = {
                    key: cell for key, cell in dict(row).items() if not (key in needed and is_empty(cell))
                }
                aside.append(PrintOnly(sheet, place, cells))
            else:
                played[sheet].append(row)
    return played, aside


@cache
def _needed_in_play(model: type[BaseModel]) -> frozenset[str]:
    return frozenset(name for name, field in model.model_fields.items() if field.is_required()) - {"name"}


@cache
def relaxed(model: type[BaseModel], base: type[BaseModel]) -> type[BaseModel]:
    """A game's row with none of the game's checks across cells, where all but the name may be blank."""
    fields: dict[str, Any] = {}
    for name, field in model.model_fields.items():
        kind, marks = field.annotation, field.metadata
        default = ... if field.is_required() else field.get_default(call_default_factory=True)
        if name in _needed_in_play(model):
            default, marks = "" if kind is str else None, [*marks, ForShow()]
        fields[name] = (Annotated[kind, *marks] if marks else kind, default)
    made: type[BaseModel] = create_model(f"PrintOnly{model.__name__}", __base__=base, **fields)
    return made


def place_in_sheet(aside: Sequence[PrintOnly], sheet: object, index: int) -> int:
    """Where the row that is played as this one stands among all its sheet's rows."""
    for each in aside:
        if each.sheet == sheet and each.place <= index:
            index += 1
    return index


def errors_at(
    error: ValidationError, aside: Sequence[PrintOnly], *within: str | int
) -> list[InitErrorDetails]:
    """Its errors, to be raised again with each row numbered as it was given."""
    moved = []
    for each in error.errors():
        path = list(each["loc"])
        if len(path) > 1 and isinstance(path[1], int):
            path[1] = place_in_sheet(aside, path[0], path[1])
        kind = PydanticCustomError(each["type"], each["msg"], each.get("ctx"))
        moved.append(InitErrorDetails(type=kind, loc=(*within, *path), input=each["input"]))
    return moved
