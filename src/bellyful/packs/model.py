"""The shape that every game's pack shares.

A pack is a few plain values, a `settings` row and lists of rows. A row holds only text, whole numbers, truth
values and lists of text, so that each list is one sheet of a spreadsheet. Every field has a description.
Beside text that players read, a row may hold translations, under keys such as `name:es`.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    PrivateAttr,
    SerializerFunctionWrapHandler,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_serializer,
    model_validator,
)

from bellyful.engine.play.shapes import Catalog
from bellyful.engine.play.spec import GameSpec
from bellyful.language.codes import spelt
from bellyful.packs.art_names import picture_name
from bellyful.packs.catalog import add_looks
from bellyful.packs.for_show import ForShow, give_way, shown_only, without_blanks
from bellyful.packs.limits import LANGUAGES, PRINT_ONLY_CARDS, TRANSLATED_LETTERS
from bellyful.packs.print_only import PrintOnly, card_sheets, errors_at, place_in_sheet, relaxed, set_aside

_LONGEST_TEXT = 4000


@dataclass(frozen=True)
class NamesFrom:
    """As in `phylum: Annotated[str, NamesFrom("phyla")]`, it says that a column picks from another sheet's values."""

    sheet: str
    column: str = "name"


class Translatable:
    """Marks a column that players read, so that the game's own pack goes into the catalogues."""


Prose = Annotated[str, Translatable()]
"""Text that players read, as against a colour, a drawing's name or a word that the rules look for."""
Name = Annotated[Prose, Field(min_length=1, max_length=120)]
Source = Literal["published", "stand-in", "original"]


class Problem(NamedTuple):
    """A mistake in a pack. `row` counts from 0 in the sheet's list, and is None for the sheet as a whole."""

    sheet: str
    row: int | None
    column: str | None
    message: str


class Row(BaseModel):
    model_config = ConfigDict(
        extra="allow", frozen=True, str_strip_whitespace=True, str_max_length=_LONGEST_TEXT
    )

    def __init_subclass__(cls, **more: Any) -> None:
        super().__init_subclass__(**more)
        give_way(cls)

    @field_validator("*", mode="before")
    @classmethod
    def _one_spelling(cls, value: object, info: ValidationInfo) -> object:
        """Some programs store an accent apart from its letter, which looks the same and compares unequal."""
        if isinstance(value, list | tuple):
            return [_composed(item) for item in value]
        if isinstance(value, str) and holds_picture(info.field_name or ""):
            return picture_name(value)
        if isinstance(value, str) and info.field_name == "name":
            return row_name(value)
        return _composed(value)

    @model_validator(mode="after")
    def _only_translations_besides(self) -> Self:
        """A blank one is dropped, so that a pack with none has the data that it would have had without the column."""
        extra = self.model_extra or {}
        for heading, given in list(extra.items()):
            column, _, code = heading.partition(":")
            field = type(self).model_fields.get(column)
            if field is None or spelt(code) != code or not _is_prose([*field.metadata, field.annotation]):
                raise ValueError(f"It has no column {heading!r}.")
            if isinstance(getattr(self, column), str):
                extra[heading] = _translation(column, given)
            elif isinstance(given, list):
                extra[heading] = [_translation(column, item) for item in given]
            else:
                raise ValueError(f"{heading} must be a list, as {column} is.")
            if not any(extra[heading]):
                del extra[heading]
        return self

    def translated_cells(self) -> Iterator[tuple[str, list[str], list[str]]]:
        """For each heading such as `name:es`: the texts as typed, and their translations."""
        for heading, given in (self.model_extra or {}).items():
            typed = getattr(self, heading.partition(":")[0])
            yield (heading, [typed], [given]) if isinstance(typed, str) else (heading, list(typed), given)


def _is_prose(parts: Iterable[Any]) -> bool:
    return any(isinstance(part, Translatable) or _is_prose(get_args(part)) for part in parts)


def _translation(column: str, given: object) -> str:
    if not isinstance(given, str) or re.search("[\ud800-\udfff]", given):
        raise ValueError(f"A translation of {column} must be text.")
    return row_name(given) if column == "name" else unicodedata.normalize("NFC", given).strip()


def _composed(value: object) -> object:
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value


def row_name(text: str) -> str:
    """On one line, with plain spaces: a name pasted from a web page must not become another name."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def holds_picture(column: str) -> bool:
    return column in ("art", "icon") or column.endswith("_art")


def _checked_pictures(given: object) -> dict[str, str]:
    if isinstance(given, dict) and not given:
        return {}
    from bellyful.packs.pictures import all_checked  # few packs need it

    return all_checked(given)


class NamedRow(Row):
    name: Name = Field(description="Its name, which no other row of this sheet has.")


class PrintedRow(NamedRow):
    """Anything that is printed as a card."""

    flavour: Annotated[Prose, ForShow()] = Field(
        default="", max_length=300, description="A line in italics under its rules text. It changes nothing."
    )
    print_only: Annotated[Prose, ForShow()] = Field(
        default="",
        max_length=600,
        description="Rules text in your own words. With any, the card is printed but left out of play.",
    )

    @model_serializer(mode="wrap")
    def _plain_data(self, usual: SerializerFunctionWrapHandler) -> Any:
        return without_blanks(type(self), usual(self))


class CardRow(PrintedRow):
    copies: int = Field(default=1, ge=0, le=200, description="How many are in the box.")
    source: Source = Field(
        default="stand-in",
        description="Whether it is as published, is invented in place of what was not, or is your own.",
    )
    art: str = Field(
        default="",
        description="A PNG, JPEG or SVG file beside the pack, one of the game's drawings, or a game-icons.net icon.",
    )


class Pack(Row):
    format: Literal[1] = Field(default=1, description="The version of the pack format.")
    game: str = Field(description="The id of the game.")
    title: Name = Field(description="The name of this edition.")
    back_art: Annotated[str, ForShow()] = Field(
        default="", description="The picture on the cards' backs, named like a card's art."
    )
    back_colour: Annotated[str, ForShow()] = Field(
        default="", pattern="^(#[0-9a-fA-F]{6})?$", description="The colour of the cards' backs, as #rrggbb."
    )
    pictures: Annotated[dict[str, str], PlainValidator(_checked_pictures), ForShow()] = Field(
        default_factory=dict, description="The pack's own pictures by name, each as a data: URI."
    )

    _print_only: tuple[PrintOnly, ...] = PrivateAttr(default=())

    @model_validator(mode="wrap")
    @classmethod
    def _print_only_aside(cls, given: Any, usual: ValidatorFunctionWrapHandler) -> Any:
        played, aside = set_aside(cls, given) if isinstance(given, Mapping) else (given, [])
        if not aside:
            return usual(given)
        errors, checked = [], []
        try:
            pack = usual(played)
        except ValidationError as error:
            errors += errors_at(error, aside)
        for each in aside:
            try:
                row = _relaxed(cls, each.sheet).model_validate(each.cells)
                checked.append(each._replace(cells=row.model_dump(mode="json")))
            except ValidationError as error:
                errors += errors_at(error, (), each.sheet, each.place)
        if errors:
            raise ValidationError.from_exception_data(cls.__name__, errors)
        pack._print_only = tuple(checked)
        return pack

    @model_serializer(mode="wrap")
    def _plain_data(self, usual: SerializerFunctionWrapHandler) -> Any:
        data = without_blanks(type(self), usual(self))
        for sheet, place, cells in self._print_only:
            if sheet in data:
                data[sheet] = [*data[sheet][:place], deepcopy(cells), *data[sheet][place:]]
        return data

    def print_only_rows(self) -> list[tuple[str, Any]]:
        """The rows that its lists leave out, each after its sheet's name. A cell that play needs may be None."""
        return [
            (sheet, _relaxed(type(self), sheet).model_construct(**cells))
            for sheet, _, cells in self._print_only
        ]

    def add_to_catalog(self, spec: GameSpec, catalog: Catalog) -> None:
        """The engine calls this, since it knows no rows."""
        add_looks(spec, self, catalog)

    def problems(self) -> Iterator[Problem]:
        """The mistakes that involve more than one cell. A game extends this. `all_problems` is the whole check."""
        for sheet, rows in self:
            if isinstance(rows, list):
                yield from _repeated_names(sheet, rows)
        yield from _mistranslations(self)

    def own_translations(self) -> dict[str, dict[str, str]]:
        """By language, then by the text as typed. A text is translated wherever in the pack it stands."""
        found: dict[str, dict[str, str]] = {}
        for _, _, row in _rows(_as_typed(self)):
            for heading, typed, translated in row.translated_cells():
                pairs = (pair for pair in zip(typed, translated, strict=False) if all(pair))
                found.setdefault(heading.partition(":")[2], {}).update(pairs)
        return found

    def values_in_play(self) -> list[tuple[str, dict[str, Any]]]:
        """Each row's sheet, and the cells that can change a game: nothing that is only shown or printed.

        Prose counts only as being there, unless it is a name or another cell refers to it. Defaults are left out,
        so that a new column changes nothing.
        """
        cells = [(sheet, list(_telling_cells(row))) for sheet, _, row in _rows(self)]
        words = " ".join(str(value) for _, row in cells for _, value, prose in row if not prose).casefold()

        def in_play(value: Any, prose: bool) -> Any:
            return value if not prose or str(value).casefold() in words else True

        return [(sheet, {name: in_play(*cell) for name, *cell in row}) for sheet, row in cells]


AnyPack = TypeVar("AnyPack", bound=Pack)


def takes_pictures(model: type[BaseModel]) -> bool:
    """Not if the game has a sheet or a column of its own named `pictures`."""
    return "pictures" in shown_only(model)


def pictures_of(pack: Pack) -> dict[str, str]:
    return pack.pictures if takes_pictures(type(pack)) else {}


def without_pictures(pack: AnyPack) -> AnyPack:
    """It plays the same, and is light enough to hand to another process."""
    return pack.model_copy(update={"pictures": {}}) if pictures_of(pack) else pack


def _relaxed(pack: type[Pack], sheet: str) -> type[BaseModel]:
    return relaxed(card_sheets(pack)[sheet], PrintedRow)


def _as_typed(pack: Pack) -> Pack:
    """With its print-only rows in its lists, which no game may be given."""
    if not pack._print_only:
        return pack
    sheets = {sheet: list(getattr(pack, sheet) or ()) for sheet in card_sheets(type(pack))}
    for each, (sheet, row) in zip(pack._print_only, pack.print_only_rows(), strict=True):
        sheets[sheet].insert(each.place, row)
    return with_print_only(pack.model_copy(update=sheets), ())


def with_print_only(pack: Pack, aside: Iterable[PrintOnly]) -> Pack:
    """For a pack that was put together without being checked."""
    pack._print_only = tuple(aside)
    return pack


def all_problems(pack: Pack) -> Iterator[Problem]:
    """The game's own, and those of the print-only rows. Rows are numbered as they were typed."""
    aside = pack._print_only
    for problem in pack.problems():
        if problem.row is not None:
            problem = problem._replace(row=place_in_sheet(aside, problem.sheet, problem.row))
        yield problem
    if not aside:
        return
    if (cards := sum(max(each.cells.get("copies", 1), 1) for each in aside)) > PRINT_ONLY_CARDS:
        why = (
            f"The pack has {cards:,} print-only cards, counting every copy: the limit is {PRINT_ONLY_CARDS}."
        )
        yield Problem(aside[-1].sheet, None, "print_only", why)
        return
    whole = _as_typed(pack)
    yield from Pack.problems(whole)
    names = {
        sheet: {row.name.casefold() for row in getattr(whole, sheet)} for sheet in card_sheets(type(pack))
    }
    for sheet, place, cells in aside:
        for other in names:
            if other != sheet and cells["name"].casefold() in names[other]:
                yield Problem(
                    sheet, place, "name", f"A row of the {other} sheet is also named {cells['name']!r}."
                )


def _telling_cells(row: Row) -> Iterator[tuple[str, Any, bool]]:
    """Each one's column and value, and whether it is prose."""
    for column, field in type(row).model_fields.items():
        value = getattr(row, column)
        if isinstance(value, Row) or (
            isinstance(value, list) and any(isinstance(each, Row) for each in value)
        ):
            continue
        for_show = (
            holds_picture(column)
            or column in ("source", *shown_only(type(row)))
            or (isinstance(row, Pack) and column == "title")
        )
        colour = isinstance(value, str) and re.fullmatch("#[0-9a-fA-F]{6}", value)
        if not (for_show or colour or value == field.get_default(call_default_factory=True)):
            yield column, value, column != "name" and _is_prose([*field.metadata, field.annotation])


def _rows(pack: Pack) -> Iterator[tuple[str, int | None, Row]]:
    yield "pack", None, pack
    for sheet, rows in pack:
        listed = enumerate(rows) if isinstance(rows, list) else [(None, rows)]
        yield from ((sheet, index, row) for index, row in listed if isinstance(row, Row))


def _mistranslations(pack: Pack) -> Iterator[Problem]:
    # Every name that is shown is looked for in each language, and a file has a column for each.
    if (count := len(pack.own_translations())) > LANGUAGES:
        yield Problem(
            "pack", None, None, f"It is translated into {count:,} languages: the limit is {LANGUAGES}."
        )
        return
    earlier: dict[tuple[str, str], str] = {}
    for sheet, index, row in _rows(pack):
        for heading, typed, translated in row.translated_cells():
            column, _, language = heading.partition(":")
            problem = partial(Problem, sheet, index, heading)
            longest = _longest(type(row).model_fields[column].metadata)
            if not any(typed):
                yield problem(f"It translates {column}, which is blank.")
            elif len(typed) != len(translated):
                yield problem(f"It lists {len(translated)}, and {column} lists {len(typed)}. Translate each.")
            elif (length := max(map(len, translated))) > longest:
                yield problem(f"It has {length:,} letters, and must have at most {longest:,}.")
            else:
                for text, translation in zip(typed, translated, strict=True):
                    if (
                        translation
                        and (other := earlier.setdefault((language, text), translation)) != translation
                    ):
                        yield problem(f"{text!r} is translated as {other!r} elsewhere. Keep to one.")
    yield from _names_translated_alike(pack)
    yield from _too_long_where_borrowed(pack)


def _too_long_where_borrowed(pack: Pack) -> Iterator[Problem]:
    """A translation also shows in every other cell that has its text, where its length has not been checked."""
    for language, texts in pack.own_translations().items():
        letters = 0
        for sheet, index, row in _rows(pack):
            for column, field in type(row).model_fields.items():
                if not _is_prose([*field.metadata, field.annotation]):
                    continue
                typed, longest = getattr(row, column), _longest(field.metadata)
                if not isinstance(typed, str):
                    letters += sum(len(texts.get(text, "")) for text in typed or ())
                    continue
                letters += (length := len(texts.get(typed, "")))
                if length > longest and f"{column}:{language}" not in (row.model_extra or {}):
                    why = f"It is translated elsewhere in {length:,} letters, and must have at most {longest:,} here."
                    yield Problem(sheet, index, column, why)
        if letters > TRANSLATED_LETTERS:
            why = f"In the language {language}, its translations come to over {TRANSLATED_LETTERS:,} letters."
            yield Problem("pack", None, None, why)


def _longest(marks: list[Any]) -> int:
    return min([getattr(mark, "max_length", _LONGEST_TEXT) for mark in marks], default=_LONGEST_TEXT)


def _names_translated_alike(pack: Pack) -> Iterator[Problem]:
    """A player could not tell the options for two such cards apart."""
    for language, texts in pack.own_translations().items():
        seen: dict[tuple[str, str], str] = {}
        for sheet, index, row in _rows(pack):
            if isinstance(row, NamedRow):
                shown = texts.get(row.name, row.name)
                other = seen.setdefault((sheet, shown.casefold()), row.name)
                if other.casefold() != row.name.casefold():
                    yield Problem(sheet, index, f"name:{language}", f"{other!r} is also called {shown!r}.")


def _repeated_names(sheet: str, rows: list[object]) -> Iterator[Problem]:
    seen = set()
    for index, row in enumerate(rows):
        if isinstance(row, NamedRow):
            if row.name.casefold() in seen:
                yield Problem(sheet, index, "name", f"An earlier row is also named {row.name!r}.")
            seen.add(row.name.casefold())
