"""The small language in which a pack says what a card does: `heal(amount=2); draw`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from bellyful.engine.errors import unknown

_CALL = re.compile(r"([\w .-]+?)\s*(?:\((.*)\))?", re.DOTALL)
# Tidying lengthens a text, and what it gives must load again. So each effect is limited, and their number.
MOST_EFFECTS, LONGEST_EFFECT = 2_000, 4_000


@dataclass(frozen=True)
class Amount:
    """A whole-number parameter. With no default it must be given."""

    meaning: str
    least: int
    most: int
    default: int | None = None
    rider: bool = False
    """As for `OneOf`."""

    def allowed(self) -> str:
        return f"a whole number from {self.least} to {self.most}"

    def read(self, name: str, text: str) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", text) or not self.least <= int(text) <= self.most:
            raise ValueError(f"{name} must be {self.allowed()}, not {text!r}.")
        return int(text)


@dataclass(frozen=True)
class OneOf:
    """A parameter that is one of some words. With no default it must be given."""

    meaning: str
    choices: tuple[str, ...]
    default: str | None = None
    rider: bool = False
    """It goes unwritten while it has its default, so a word can gain one and its cells still tidy as they did."""

    def allowed(self) -> str:
        return f"one of {', '.join(self.choices)}"

    def read(self, name: str, text: str) -> str:
        if text.lower() not in self.choices:
            raise ValueError(unknown(name, text, self.choices))
        return text.lower()


@dataclass(frozen=True)
class Word:
    name: str
    meaning: str
    parameters: Mapping[str, Amount | OneOf] = field(default_factory=dict)


@dataclass(frozen=True)
class Effect:
    """A word with a value for each of its parameters."""

    name: str
    values: Mapping[str, int | str]
    unwritten: Mapping[str, int | str] = field(default_factory=dict)
    """The riders that have their defaults."""

    def amount(self, parameter: str) -> int:
        return int(self.choice(parameter))

    def choice(self, parameter: str) -> str:
        return str(self.unwritten[parameter] if parameter in self.unwritten else self.values[parameter])

    def __str__(self) -> str:
        values = ", ".join(f"{name}={value}" for name, value in self.values.items())
        return f"{self.name}({values})" if values else self.name


class Vocabulary:
    """A game's effects. As in `effect: Annotated[str, VOCABULARY]`, it checks and tidies a pack's column.

    `implied` has the parameters whose value the column itself settles. A cell may repeat them, to no effect.
    """

    def __init__(self, *words: Word, implied: Mapping[str, str] | None = None) -> None:
        self._own = {word.name: word for word in words}
        self._implied = implied or {}

    @cached_property
    def words(self) -> dict[str, Word]:
        return self._own

    def _word(self, name: str, typed: str) -> Word:
        if name not in self._own:
            raise ValueError(unknown("effect", typed, self.words))
        return self._own[name]

    def parse(self, text: str) -> list[Effect]:
        parts = [part.strip() for part in re.split(r"[;\n]", text) if part.strip()]
        if len(parts) > MOST_EFFECTS or any(len(part) > LONGEST_EFFECT for part in parts):
            raise ValueError(f"It may have {MOST_EFFECTS:,} effects, each of {LONGEST_EFFECT:,} letters.")
        return [self._parse_one(part) for part in parts]

    def _parse_one(self, text: str) -> Effect:
        call = _CALL.fullmatch(text)
        if call is None:
            raise ValueError(f"Cannot read {text!r}. Write effects as name(parameter=value); name.")
        name = re.sub(r"[ -]", "_", call[1].lower())
        word = self._word(name, call[1])
        given = _arguments(word, call[2] or "", self._implied)
        values: dict[str, int | str] = {}
        unwritten: dict[str, int | str] = {}
        for key, parameter in word.parameters.items():
            value = parameter.read(key, given[key]) if key in given else parameter.default
            if value is None:
                raise ValueError(f"{name} needs {key}, {parameter.allowed()}: write {name}({key}=...).")
            (unwritten if parameter.rider and value == parameter.default else values)[key] = value
        return Effect(name, values, unwritten)

    def tidy(self, text: str) -> str:
        return "; ".join(map(str, self.parse(text)))

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        text = handler(source)
        if text == core_schema.str_schema():
            text = core_schema.str_schema(max_length=MOST_EFFECTS * LONGEST_EFFECT)
        return core_schema.no_info_after_validator_function(self.tidy, text)


def _arguments(word: Word, text: str, implied: Mapping[str, str]) -> dict[str, str]:
    """The values by parameter. A word with one parameter, besides its riders, may leave that one's name out."""
    given: dict[str, str] = {}
    main = [name for name, parameter in word.parameters.items() if not parameter.rider]
    for argument in filter(str.strip, text.split(",")):
        key, equals, value = argument.partition("=")
        if not equals and len(main) == 1:
            key, value = main[0], argument
        key = key.strip().lower()
        if key in implied:
            if value.strip().lower() != implied[key]:
                raise ValueError(
                    f"In this column {key} is always {implied[key]}. "
                    f"Leave it out, or move {word.name} to a column that lets you choose it."
                )
            continue
        if key not in word.parameters:
            raise ValueError(unknown(f"parameter of {word.name}", key, word.parameters))
        if key in given:
            raise ValueError(f"{word.name} is given {key} twice.")
        given[key] = value.strip()
    return given
