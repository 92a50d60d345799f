"""Declaring a command. Its function gives its name, and the function's parameters are its schema."""

import inspect
import operator
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Flag, auto
from functools import cached_property, reduce
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from bellyful.language.messages import tr
from bellyful.service.errors import Refusal, Stale, TooBig, Unsure
from bellyful.service.shapes import Link

Seconds = Annotated[int, Field(ge=1, le=3600)]
Word = Annotated[str, Field(max_length=100)]

MOST_VALUES = 50_000  # in a message; a real pack has under a thousand
ATTEMPTS = 30  # each that fails was overtaken by another's write, as when a whole table answers at once


class Body(BaseModel):
    """A message from a client. A misspelt field is refused, not ignored."""

    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


Shape = TypeVar("Shape", bound=Body)
Reply = TypeVar("Reply")
Run = Callable[..., Awaitable[Any]]
Declared = TypeVar("Declared", bound=Run)


class Sender(Flag):
    ANYONE = auto()  # no token is looked at
    SPECTATOR = auto()
    PLAYER = auto()
    HOST = auto()
    PUPIL = auto()
    TEACHER = auto()


class Caller(NamedTuple):
    """Whom a request is from, and what they have of a table's state."""

    token: str | None = None
    party: str = ""  # whose allowance it uses, such as an address
    site: str = ""  # where others should look for this service
    local_only: bool = False  # whether that works only on this machine
    since: int | None = None
    undos: int | None = None
    quiet: bool = False  # they follow the table, so a reply need not bring its state
    key: str | None = None  # the token hashed, if a connection keeps that

    def link(self, section: str, code: str) -> Link:
        return {"join_url": f"{self.site}/{section}/{code}", "local_only": self.local_only}


@dataclass(frozen=True)
class Command:
    run: Run
    senders: Sender

    @cached_property
    def parameters(self) -> dict[str, inspect.Parameter]:
        """After the first, which is what it acts on."""
        return dict(list(inspect.signature(self.run).parameters.items())[1:])

    @cached_property
    def schema(self) -> type[Body] | None:
        """None if it takes the `message` as it came, and reads that itself."""
        if "message" in self.parameters:
            return None
        fields: dict[str, Any] = {
            name: (each.annotation, ... if each.default is each.empty else each.default)
            for name, each in self.parameters.items()
        }
        return create_model(self.run.__name__, __base__=Body, **fields)

    async def send(self, visit: object, message: bytes) -> Any:
        if self.schema is None:
            fields: dict[str, Any] = {"message": message}
        else:
            fields = vars(parse(self.schema, message)) if self.parameters else {}
        return await afresh(lambda: self.run(visit, **fields))


class Commands(dict[str, Command]):
    def sent_by(self, senders: Sender) -> Callable[[Declared], Declared]:
        def declare(run: Declared) -> Declared:
            self[run.__name__] = Command(run, senders)
            return run

        return declare


class Actions(Commands):
    """Commands that one sender gives in one message, as in {"action": "remove", "seat": 2}."""

    def __init__(self, sender: Sender) -> None:
        super().__init__()
        self.sender = sender
        self.add = self.sent_by(sender)

    @cached_property
    def schema(self) -> type[Body]:
        """Any action may come with another's fields."""
        types: dict[str, list[Any]] = {}
        for command in self.values():
            for name, parameter in command.parameters.items():
                types.setdefault(name, []).append(parameter.annotation)
        fields: dict[str, Any] = {"action": (Literal[tuple(self)], ...)}
        fields |= {name: (reduce(operator.or_, each) | None, None) for name, each in types.items()}
        return create_model("Action", __base__=Body, **fields)

    def read(self, message: bytes) -> dict[str, Any]:
        return parse(self.schema, message).model_dump(exclude_none=True)

    async def obey(self, subject: object, order: dict[str, Any]) -> None:
        """Carry out what `read` gave, once its sender is known."""
        command = self[order["action"]]
        for name, parameter in command.parameters.items():
            if name not in order and parameter.default is parameter.empty:
                action, field = repr(order["action"]), repr(name)
                raise Refusal(tr("The action {action} needs the field {field}.", action=action, field=field))
        await command.run(subject, **{name: order[name] for name in command.parameters if name in order})


async def afresh(attempt: Callable[[], Awaitable[Reply]]) -> Reply:
    """A stale write is undone, and the next turn catches up, so another attempt starts from what is stored."""
    for _ in range(ATTEMPTS - 1):
        try:
            return await attempt()
        except Unsure:  # it may have been stored, and would then be done twice
            raise
        except Stale:
            continue
    return await attempt()


def parse(shape: type[Shape], data: str | bytes) -> Shape:
    if isinstance(data, bytes) and sum(map(data.count, b",[{")) > MOST_VALUES:
        raise TooBig(
            tr("That is too big: a message can hold at most {most} values.", most=f"{MOST_VALUES:,}")
        )
    try:
        return shape.model_validate_json(data.strip() or "{}")
    except ValidationError as error:
        problem = error.errors(include_url=False, include_input=False)[0]
    field = repr(".".join(str(part)[:40] for part in problem["loc"]))
    fields = ", ".join(shape.model_fields)
    if problem["type"] == "json_invalid":
        raise Refusal(tr("The message is not JSON: {why}.", why=problem["ctx"]["error"]))
    if problem["type"] == "extra_forbidden":
        raise Refusal(tr("There is no field {field}. The fields are {fields}.", field=field, fields=fields))
    if problem["type"] == "missing":
        raise Refusal(
            tr("The field {field} is missing. The fields are {fields}.", field=field, fields=fields)
        )
    if not problem["loc"]:
        raise Refusal(tr("The message must be a JSON object. Its fields are {fields}.", fields=fields))
    raise Refusal(tr("The field {field} is wrong: {why}.", field=field, why=problem["msg"]))
