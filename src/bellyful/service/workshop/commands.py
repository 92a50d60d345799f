"""What the editor asks for. Each job gives finished bytes, so the tables' loop neither reads a draft nor words it."""

from functools import cache

from pydantic import Field
from pydantic_core import to_json

from bellyful import art
from bellyful.language.catalogues import spoken
from bellyful.registry import spec
from bellyful.service import library
from bellyful.service.commands import Body, parse
from bellyful.service.settings import Limits
from bellyful.service.shared import TABLE_BYTES, Shared
from bellyful.service.workshop import checking, files
from bellyful.service.workshop.forms import pack_form
from bellyful.service.workshop.shapes import Cells, Icons


class DraftToCheck(Body):
    pack: Cells
    pictures: list[str] = Field(default=[], max_length=1000)  # the names of those that the editor holds


class DraftToSave(Body):
    pack: Cells


def form(game: str) -> bytes:
    return _form(library.find(game).id, spoken())


@cache
def _form(game: str, language: str) -> bytes:
    return to_json(pack_form(game))


@cache
def icons() -> bytes:
    return to_json(Icons(icons=art.names("")))


async def check(shared: Shared, game: str, message: bytes, party: str) -> bytes:
    """It comes with every few keys, so it uses none of the allowance of new tables."""
    shared.allow_errands(party, 1 + len(message) // TABLE_BYTES)
    return await shared.jobs.on_a_pack(
        "draft", party, _checked, library.find(game).id, message, shared.limits
    )


async def open_file(shared: Shared, game: str, content: bytes, name: str, party: str) -> bytes:
    shared.allow_pack(party, len(content))
    return await shared.jobs.on_a_pack("report", party, _opened, library.find(game).id, content, name)


async def save_file(shared: Shared, game: str, message: bytes, name: str, party: str) -> bytes:
    shared.allow_pack(party, len(message))
    return await shared.jobs.on_a_pack("report", party, _saved, library.find(game).id, message, name)


def _checked(game: str, message: bytes, limits: Limits) -> bytes:
    draft = parse(DraftToCheck, message)
    return to_json(checking.report(spec(game), draft.pack, draft.pictures, limits))


def _opened(game: str, content: bytes, name: str) -> bytes:
    return to_json(files.opened(spec(game), content, name))


def _saved(game: str, message: bytes, name: str) -> bytes:
    return files.saved(spec(game), parse(DraftToSave, message).pack, name)
