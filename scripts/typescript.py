"""Write the page's types, web/src/generated/, from Python's.

python -m scripts.typescript          write them
python -m scripts.typescript check    fail if they are stale

It reads annotations directly. A route through JSON Schema would lose what a seat and a card are in an event.
"""

import dataclasses
import json
import sys
import types
from collections import abc
from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from typing import Annotated, Any, Literal, NotRequired, Required, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

import bellyful
from bellyful.drawing.colours import SEATS
from bellyful.engine.table.cards import Card
from bellyful.engine.table.counters import HOSTS, PER_CARD
from bellyful.engine.table.declaring import SeatOrNobody
from bellyful.engine.table.events import Happening, Over
from bellyful.engine.table.fields import Declared
from bellyful.engine.table.questions import Question
from bellyful.server.jobs.commands import JOB_COMMANDS
from bellyful.service.assignments.commands import ASSIGNMENT_COMMANDS
from bellyful.service.classes.commands import NewClass
from bellyful.service.classes.orders import TEACHER_ORDERS
from bellyful.service.tables.commands import TABLE_COMMANDS, NewTable
from bellyful.service.tables.controls import HOST_CONTROLS
from bellyful.service.tables.feed import Hello, Said
from bellyful.service.tables.links import LINK_COMMANDS
from bellyful.service.tables.places import Claims
from scripts.project import WEB

FOLDER = WEB / "src" / "generated"
HEADER = "// Made from the Python types by `python -m scripts.typescript`. Do not edit.\n"

SOURCES = {
    "engine": ["bellyful.engine.play.shapes"],
    "language": ["bellyful.language.catalogues"],
    "service": ["bellyful.service.shapes", "bellyful.tickets.shapes", "bellyful.lesson_kits.shapes"],
    "workshop": ["bellyful.service.workshop.shapes"],
    "assignments": ["bellyful.service.assignments.shapes"],
    "jobs": ["bellyful.long_jobs.shapes", "bellyful.long_jobs.measuring", "bellyful.long_jobs.printing"],
}
"""Each file has every TypedDict, dataclass and pydantic model of its modules, and whatever those refer to."""

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null", Card: "string"}


def is_record(hint: Any) -> bool:
    return isinstance(hint, type) and (
        hasattr(hint, "__required_keys__")
        or hasattr(hint, "_fields")
        or dataclasses.is_dataclass(hint)
        or issubclass(hint, BaseModel)
    )


def keys_of(record: Any) -> Iterator[tuple[str, Any, bool]]:
    """Each key's name, type, and whether it may be left out. A pydantic model is what the page sends."""
    if issubclass(record, BaseModel):
        for name, field in record.model_fields.items():
            yield field.alias or name, field.annotation, not field.is_required()
        return
    for name, hint in get_type_hints(record, include_extras=True).items():
        yield name, hint, get_origin(hint) is NotRequired or name in getattr(record, "__optional_keys__", ())


class File:
    def __init__(self, elsewhere: Mapping[type, str]) -> None:
        self.elsewhere = elsewhere
        self.imports: dict[str, set[str]] = {}
        self.records: dict[str, type] = {}
        self.blocks: list[str] = []

    def type(self, hint: Any) -> str:
        origin, parts = get_origin(hint) or hint, get_args(hint)
        if hint == SeatOrNobody:
            return "number | null"
        if origin in (Annotated, NotRequired, Required):
            return self.type(parts[0])
        if origin in PLAIN:
            return PLAIN[origin]
        if origin in (Any, object):
            return "unknown"
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, types.UnionType):
            return " | ".join(dict.fromkeys(map(self.type, parts)))
        if origin is tuple and parts[-1] is not ...:
            return f"[{', '.join(map(self.type, parts))}]"
        if origin in (list, tuple, abc.Sequence):
            item = self.type(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin in (dict, abc.Mapping):
            return f"Record<string, {self.type(parts[1])}>"
        if is_record(hint):
            return self.record(hint)
        raise TypeError(f"the page has no type for {hint!r}")

    def record(self, record: Any) -> str:
        name: str = record.__name__
        known = name in self.records
        if self.records.setdefault(name, record) is not record:
            raise TypeError(f"two types are called {name}: rename the one in {record.__module__}")
        if record in self.elsewhere:
            self.imports.setdefault(self.elsewhere[record], set()).add(name)
        elif not known:
            keys = [(f"{key}{'?' * optional}", self.type(hint)) for key, hint, optional in keys_of(record)]
            self.interface(name, keys)
        return name

    def interface(self, name: str, keys: Iterable[tuple[str, str]]) -> str:
        body = "".join(f"  {key}: {value};\n" for key, value in keys)
        self.blocks.append(f"export interface {name} {{\n{body}}}\n")
        return name

    def fields(self, name: str, kinds: Iterable[Any]) -> str:
        """The `fields` of each kind of event or question, by its id."""

        def of(kind: type[Declared]) -> str:
            fields = "; ".join(f"{field}: {self.type(hint)}" for field, hint in kind.shape.types.items())
            return f"{{ {fields} }}" if fields else "Record<string, never>"

        return self.interface(name, [(json.dumps(kind.id), of(kind)) for kind in kinds])

    def text(self) -> str:
        imports = "".join(
            f'import type {{ {", ".join(sorted(names))} }} from "./{file}";\n'
            for file, names in sorted(self.imports.items())
        )
        return "\n".join(filter(None, [HEADER, imports, *self.blocks]))


def game_file(game_id: str) -> str:
    game, file = bellyful.load(game_id), File({})
    table, wording = game.unopened, type(game.wording)

    def added_by(hint: Any) -> str:
        return file.type(hint) if is_record(hint) or get_origin(hint) is types.UnionType else "object"

    def own(base: type) -> list[Any]:
        return [kind for kind in base.__subclasses__() if kind.__module__.startswith(f"{game.spec.package}.")]

    # Only an edited pack brings some questions into the box.
    questions = list(dict.fromkeys([*game.box.questions, *own(Question)]))
    counters = [(each.name, "number[]") for each in table.counters if each.shape not in (PER_CARD, HOSTS)]
    on_cards = [(f"{each.name}?", "number") for each in table.counters if each.shape == PER_CARD]
    counters += [(each.name, "number") for each in table.numbers]
    described = added_by(get_type_hints(wording.describe)["return"])
    shapes = {
        "events": file.fields("Events", sorted([*own(Happening), Over], key=lambda kind: kind.id)),
        "questions": file.fields("Questions", questions),
        "option": added_by(wording.option_keys),
        "card": added_by(get_type_hints(wording.card)["return"]),
        "catalog": added_by(get_type_hints(wording.catalog)["return"]),
        "view": f"{file.interface('Counters', counters)} & {described}",
        "onCard": file.interface("CardCounters", on_cards),
    }
    file.interface("Shapes", shapes.items())
    return file.text()


def commands_file(elsewhere: Mapping[type, str]) -> str:
    """What the page sends: each command's fields by its name, and what a table answers."""
    file = File(elsewhere)

    def fields(schema: type[BaseModel]) -> str:
        keys = [f"{key}{'?' * optional}: {file.type(hint)}" for key, hint, optional in keys_of(schema)]
        return f"{{ {'; '.join(keys)} }}" if keys else "Record<string, never>"

    for body in (NewTable, NewClass, Hello, Said, Claims):
        file.record(body)
    declared = {
        "TableCommands": TABLE_COMMANDS,
        "LinkCommands": LINK_COMMANDS,
        "AssignmentCommands": ASSIGNMENT_COMMANDS,
        "JobCommands": JOB_COMMANDS,
        "HostControls": HOST_CONTROLS,
        "TeacherOrders": TEACHER_ORDERS,
    }
    for title, commands in declared.items():
        file.interface(title, [(name, fields(each.schema)) for name, each in commands.items() if each.schema])
    replies = {name: get_type_hints(each.run)["return"] for name, each in TABLE_COMMANDS.items()}
    file.interface("TableReplies", [(name, file.type(hint)) for name, hint in replies.items()])
    return file.text()


def files() -> dict[str, str]:
    written = {"colours": f"{HEADER}\nexport const SEAT_COLOURS = {json.dumps(SEATS)};\n"}
    elsewhere: dict[type, str] = {}
    for name, modules in SOURCES.items():
        file = File(dict(elsewhere))
        for module in modules:
            for each in vars(import_module(module)).values():
                if is_record(each) and each.__module__ == module and not each.__name__.startswith("_"):
                    file.record(each)
        elsewhere = dict.fromkeys(file.records.values(), name) | elsewhere
        written[name] = file.text()
    written["commands"] = commands_file(elsewhere)
    for folder in sorted((WEB / "src" / "games").iterdir()):
        written[folder.name] = game_file(folder.name)
    return {f"{name}.ts": text for name, text in written.items()}


def main() -> None:
    wanted = files()
    FOLDER.mkdir(exist_ok=True)
    found = {file.name: file.read_text(encoding="utf-8") for file in FOLDER.iterdir()}
    stale = sorted(name for name in wanted.keys() | found.keys() if wanted.get(name) != found.get(name))
    if sys.argv[1:] == ["check"]:
        sys.exit(f"Run `python -m scripts.typescript`. These are stale: {', '.join(stale)}" if stale else 0)
    for name in stale:
        if name in wanted:
            (FOLDER / name).write_text(wanted[name], encoding="utf-8", newline="\n")
        else:
            (FOLDER / name).unlink()


if __name__ == "__main__":
    main()
