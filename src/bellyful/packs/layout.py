"""A pack model seen as a spreadsheet: its sheets, their columns, and what each column may hold."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from bellyful.language.codes import spelt
from bellyful.packs.for_show import ForShow
from bellyful.packs.model import NamesFrom, Translatable, takes_pictures
from bellyful.packs.vocabulary import Vocabulary

PACK = "pack"
"""The sheet of the pack's own plain values: its format, game and title."""


def key(name: object) -> str:
    """A name without what people vary when they type it: letter case, spacing, hyphens and invisible marks."""
    text = unicodedata.normalize("NFKC", str(name)).casefold()
    return re.sub(r"[\s_\-\u200b-\u200f\u2010-\u2015\u2060\ufeff]+", "", text)


@dataclass(frozen=True)
class Column:
    name: str
    description: str
    kind: type[Any]
    """Of the value, or of each item of a list."""
    many: bool
    required: bool
    default: Any
    choices: tuple[Any, ...]
    least: int | None
    most: int | None
    vocabulary: Vocabulary | None
    names_from: NamesFrom | None
    translatable: bool
    language: str = ""
    """Of a column that translates another."""
    holds_colour: bool = False
    for_show: bool = False
    """Whether a row's plain data leaves it out where it is blank."""

    def translated(self, language: str) -> "Column":
        return replace(
            self,
            name=f"{self.name}:{language}",
            description=f"The {self.name} for those who read in the language {language}.",
            required=False,
            default=[] if self.many else "",
            names_from=None,
            translatable=False,
            language=language,
        )

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()

    def allowed(self) -> str:
        """What a cell may hold, to follow "It must be"."""
        return f"a list, one on each line, each {self.allowed_item()}" if self.many else self.allowed_item()

    def allowed_item(self) -> str:
        if self.choices:
            return ("one of " if len(self.choices) > 1 else "") + ", ".join(map(str, self.choices))
        if self.kind is bool:
            return "yes or no"
        if self.kind is int:
            least = "" if self.least is None else f" from {self.least}"
            most = "" if self.most is None else f" {'to' if least else 'up to'} {self.most}"
            return f"a whole number{least}{most}"
        if self.vocabulary:
            return "made of the game's effects"
        return f"a name from the {self.names_from.sheet} sheet" if self.names_from else "text"


@dataclass(frozen=True)
class Sheet:
    name: str
    model: type[BaseModel]
    columns: tuple[Column, ...]
    single: bool
    """Whether it is one row of settings, which a spreadsheet lists downwards as names and values."""
    required: bool
    description: str

    def column(self, name: object) -> Column | None:
        """One of its own, or a translation of one."""
        original, language = _parted(name)
        column = self._by_key.get(key(original))
        if language is None or column is None:
            return column
        return column.translated(code) if column.translatable and (code := spelt(language)) else None

    def why_no_translation(self, name: object) -> str | None:
        """For a heading that has the form of a translation of one of its columns, and is none."""
        original, language = _parted(name)
        column = self._by_key.get(key(original))
        if language is None or column is None or self.column(name):
            return None
        if not column.translatable:
            can = ", ".join(each.name for each in self.columns if each.translatable) or "nothing"
            return f"{column.name} cannot be translated. In {self.name}, this can: {can}."
        return (
            f"{language.strip()[:40]!r} is not a language's code. "
            f"Write its two letters, as in {column.name}:es for Spanish, or {column.name}:pt-BR."
        )

    def with_translations(self, names: Iterable[str]) -> "Sheet":
        """With a column for each translation among these names, after the one that it translates."""
        found = filter(None, map(self.column, sorted({name for name in names if ":" in name})))
        more = [column for column in found if column.name not in self.names()]
        if not more:
            return self
        order = self.names()
        columns = sorted([*self.columns, *more], key=lambda each: order.index(each.name.partition(":")[0]))
        return replace(self, columns=tuple(columns))

    @cached_property
    def _by_key(self) -> dict[str, Column]:
        return {key(column.name): column for column in self.columns}

    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    def rows(self, data: dict[str, Any]) -> list[dict[str, Any]]:
        """This sheet's rows in a checked pack's plain data."""
        if self.name == PACK:
            return [data]
        return [data[self.name]] if self.single else list(data[self.name])


def _parted(heading: object) -> tuple[str, str | None]:
    original, colon, language = unicodedata.normalize("NFKC", str(heading)).partition(":")
    return original, language if colon else None


def sheets_of(model: type[BaseModel]) -> dict[str, Sheet]:
    """A pack model's sheets by name, starting with PACK."""
    plain: dict[str, FieldInfo] = {}
    sheets: dict[str, Sheet] = {}
    names = list(model.model_fields)
    for name, field in model.model_fields.items():
        row, many, _ = _unwrap(field)
        if isinstance(row, type) and issubclass(row, BaseModel):
            # What a card does is edited more than how it looks.
            columns = tuple(
                sorted(
                    _columns(row.model_fields, names),
                    key=lambda each: (each.for_show, each.name in ("art", "source")),
                )
            )
            sheets[name] = Sheet(name, row, columns, not many, field.is_required(), field.description or "")
        elif name != "pictures" or not takes_pictures(model):
            plain[name] = field
    own = Sheet(PACK, model, tuple(_columns(plain, names)), True, True, "Which game and edition this is.")
    return {PACK: own, **sheets}


def _columns(fields: dict[str, FieldInfo], sheets: list[str]) -> Iterator[Column]:
    for name, field in fields.items():
        kind, many, marks = _unwrap(field)
        choices = get_args(kind) if get_origin(kind) is Literal else ()
        description = field.description or ""
        default = None if field.is_required() else field.get_default(call_default_factory=True)
        yield Column(
            name=name,
            description=description,
            kind=type(choices[0]) if choices else kind,
            many=many,
            required=field.is_required(),
            default=list(default) if isinstance(default, tuple) else default,
            choices=choices,
            least=_bound(marks, "ge"),
            most=_bound(marks, "le"),
            vocabulary=next((mark for mark in marks if isinstance(mark, Vocabulary)), None),
            names_from=next((mark for mark in marks if isinstance(mark, NamesFrom)), None)
            or _names_from_description(description, sheets),
            translatable=any(isinstance(mark, Translatable) for mark in marks),
            holds_colour=any(_takes_colours(getattr(mark, "pattern", None)) for mark in marks),
            for_show=any(isinstance(mark, ForShow) for mark in marks),
        )


def _takes_colours(pattern: object) -> bool:
    return isinstance(pattern, str) and "#" in pattern and re.search(pattern, "#1a2b3c") is not None


def _names_from_description(description: str, sheets: list[str]) -> NamesFrom | None:
    """Only for games written against release 0.1, whose kit promised this and had no `NamesFrom`."""
    found = re.search(r"from the (?:(\w+) column of the )?(\w+) sheet", description)
    return NamesFrom(found[2], found[1] or "name") if found and found[2] in sheets else None


def _unwrap(field: FieldInfo) -> tuple[Any, bool, list[Any]]:
    """The innermost type, whether it is in a list, and the constraints met on the way."""
    kind, many, marks = field.annotation, False, list(field.metadata)
    while True:
        origin, inside = get_origin(kind), get_args(kind)
        if origin is Annotated:
            for mark in inside[1:]:
                marks.extend(mark.metadata if isinstance(mark, FieldInfo) else [mark])
        elif origin in (list, tuple):
            many = True
        elif origin not in (Union, UnionType):
            return kind, many, marks
        kind = next(each for each in inside if each is not NoneType)


def _bound(marks: list[Any], name: str) -> int | None:
    return next((getattr(mark, name) for mark in marks if hasattr(mark, name)), None)
