"""What needs no table: the games on offer, their rules, and their packs as files."""

from functools import cache
from typing import cast

import bellyful
from bellyful import BellyfulError, art, guiding
from bellyful.engine.play.shapes import Catalog
from bellyful.engine.play.spec import GameSpec
from bellyful.language.catalogues import languages, spoken
from bellyful.language.messages import tr
from bellyful.lesson_kits.assembling import assembled
from bellyful.lesson_kits.shapes import Kit
from bellyful.packs import pictures
from bellyful.packs.changes import changes
from bellyful.packs.files import check_bytes, pack_bytes
from bellyful.packs.own import own_pack
from bellyful.registry import spec
from bellyful.science import citing
from bellyful.service import bots
from bellyful.service.errors import NotFound, too_big
from bellyful.service.pack_limits import Measures
from bellyful.service.settings import Limits
from bellyful.service.shapes import CheckedPicture, Games, Glossary, PackReport, Rules, Summary, SummaryPoint
from bellyful.service.shared import Shared


def games() -> Games:
    return {
        "games": [spec(game).about() for game in bellyful.games()],
        "bots": bots.on_offer(),
        "languages": languages(),
    }


def find(game: str) -> GameSpec:
    try:
        return spec(game)
    except BellyfulError as error:
        raise NotFound(str(error)) from None


def rules(game: str) -> Rules:
    return {"html": _rules_html(game, spoken()), "summary": _summary(game, spoken())}


def lesson_kit(game: str) -> Kit:
    kit = _lesson_kit(find(game).id, spoken())
    if kit is None:
        raise NotFound(tr("This game has no lesson kit."))
    return kit


@cache
def _lesson_kit(game: str, language: str) -> Kit | None:
    return assembled(bellyful.load(game))


def glossary(game: str) -> Glossary:
    return {
        "words": [
            {"word": each.word, "forms": each.forms, "meaning": each.meaning, "source": each.source}
            for each in citing.glossary(find(game))
        ]
    }


@cache
def _summary(game: str, language: str) -> Summary | None:
    found = find(game)
    if found.summary is None:
        return None
    summary: guiding.Summary = found.summary(own_pack(found))
    loaded = bellyful.load(game)
    return {
        "goal": _point(summary.goal),
        "turn": [_point(point) for point in summary.turn],
        "end": _point(summary.end),
        "catalog": cast(Catalog, loaded.catalog()),
        "view": loaded.start(0).view_json(None),
    }


def _point(point: guiding.Point) -> SummaryPoint:
    return {"title": point.title, "text": point.text, "cards": list(point.cards), "art": list(point.art)}


@cache
def _rules_html(game: str, language: str) -> str:
    from markdown_it import MarkdownIt

    return str(MarkdownIt("commonmark", {"html": False}).enable("table").render(find(game).rulebook()))


async def pack_file(shared: Shared, game: str, name: str) -> bytes:
    """The game's own pack, as the kind of file that the name ends with."""
    return await shared.jobs.on_a_pack("report", "", _own_file, game, name)


async def check_pack_file(shared: Shared, game: str, content: bytes, name: str, party: str) -> PackReport:
    shared.allow_pack(party, len(content))
    if len(content) > shared.limits.pack_bytes and not content.startswith(b"PK"):
        raise too_big(shared.limits.pack_bytes)
    return await shared.jobs.on_a_pack("report", party, _report, game, content, name, shared.limits)


async def check_picture(shared: Shared, content: bytes, name: str, party: str) -> CheckedPicture:
    shared.allow_pictures_in(party, len(content))
    name, picture = await shared.jobs.on_a_pack("report", party, pictures.checked, name, content)
    return {"name": name, "picture": picture}


@cache
def _own_file(game: str, name: str) -> bytes:
    return pack_bytes(own_pack(spec(game)), name)


def _report(game: str, content: bytes, name: str, limits: Limits) -> PackReport:
    report = check_bytes(spec(game), content, name)
    excesses = [] if report.pack is None else Measures.of(report.pack).excesses(limits)
    pack = None if excesses else report.pack
    return {
        "pack": None if pack is None else pack.model_dump(mode="json"),
        "mistakes": [*report.lines(), *excesses],
        "notes": report.warnings(art.names(game)),
        "changes": [] if pack is None else changes(own_pack(spec(game)), pack),
    }
