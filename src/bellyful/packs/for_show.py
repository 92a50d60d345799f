"""The columns that every game has and that no game's rules read, such as a card's flavour."""

from functools import cache, cached_property
from inspect import get_annotations, isroutine
from typing import Any, ClassVar

from pydantic import BaseModel


class ForShow:
    """Marks such a column. A blank one is left out of a pack's data, so a pack that does not use it keeps its digest.

    A game that declares a column of the same name drops the mark, and so keeps its own meaning.
    """


@cache
def shown_only(model: type[BaseModel]) -> frozenset[str]:
    fields = model.model_fields.items()
    return frozenset(
        name for name, field in fields if any(isinstance(each, ForShow) for each in field.metadata)
    )


def give_way(model: type[BaseModel]) -> None:
    """Before pydantic reads a new class, which would take a game's method of such a name for the column's default."""
    inherited = {name for base in model.__bases__ if issubclass(base, BaseModel) for name in shown_only(base)}
    for name in inherited:
        if isinstance(member := vars(model).get(name), property | cached_property) or isroutine(member):
            model.__annotations__ = get_annotations(model) | {name: ClassVar[Any]}


def shown_text(row: BaseModel, column: str) -> str:
    """Blank where the game has a meaning of its own for that name."""
    return str(getattr(row, column)) if column in shown_only(type(row)) else ""


def is_empty(value: object) -> bool:
    return value in (None, "", [], {})


def without_blanks(model: type[BaseModel], data: dict[str, Any]) -> dict[str, Any]:
    for column in shown_only(model):
        if is_empty(data.get(column)):
            data.pop(column, None)
    return data
