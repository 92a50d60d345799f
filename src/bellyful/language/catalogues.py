"""The compiled catalogues, and which one is in use. Each task and thread speaks its own language."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib import resources
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import NamedTuple, TypedDict

from bellyful.language.codes import nearest

ENGLISH = "en"
MORE_CATALOGUES = "BELLYFUL_CATALOGUES"
"""The environment variable that names a further folder of compiled catalogues."""


class PageMessages(TypedDict):
    """Keyed by the English, or by its context, U+0004 and the English. What is missing stays in English."""

    language: str
    messages: dict[str, str]
    plurals: dict[str, dict[str, str]]
    """By the English singular, then by the category that `Intl.PluralRules` selects."""


class _Language(NamedTuple):
    code: str
    catalogue: NullTranslations
    insisted: bool = False


PackTranslations = Mapping[str, Mapping[str, str]]
"""By language, then by the text as it was typed."""


_ENGLISH = _Language(ENGLISH, NullTranslations())
_SPOKEN = ContextVar("language", default=_ENGLISH)
_OF_THE_PACK: ContextVar[PackTranslations | None] = ContextVar("pack", default=None)

# For `tr` and `pack_text`, which a move at a server's table calls a hundred times.
in_use, of_the_pack = _SPOKEN.get, _OF_THE_PACK.get


def languages() -> list[str]:
    """The codes, such as `es` or `pt-BR`, with English first."""
    return list(dict.fromkeys([ENGLISH, *_folders()]))


def best_language(accept_language: str | None) -> str:
    """The language that best fits an Accept-Language header."""
    offered = languages()
    fitting = (nearest(wanted, offered) for wanted in _by_preference(accept_language or ""))
    return next(filter(None, fitting), ENGLISH)


def spoken() -> str:
    """The language in use. Whatever keeps worded text keeps it by this."""
    return _SPOKEN.get().code


@contextmanager
def speaking(language: str, insisting: bool = False) -> Iterator[None]:
    """Word everything in the block in that language, or in English if there is no catalogue for it.

    Unless `insisting`, a game that was loaded in a language of its own keeps to that.
    """
    found = _language(language, os.environ.get(MORE_CATALOGUES)) if language in _folders() else _ENGLISH
    before = _SPOKEN.set(found._replace(insisted=True) if insisting else found)
    try:
        yield
    finally:
        _SPOKEN.reset(before)


@contextmanager
def speaking_of_game(language: str | None, translations: PackTranslations) -> Iterator[None]:
    """With a game's own language, if it has one, and the translations in its pack."""
    before = _OF_THE_PACK.set(translations)
    try:
        if language is None or _SPOKEN.get().insisted:
            yield
        else:
            with speaking(language):
                yield
    finally:
        _OF_THE_PACK.reset(before)


def translation_in_pack(text: str) -> str | None:
    translations = _OF_THE_PACK.get()
    if not translations:
        return None
    language = nearest(spoken(), [code for code, texts in translations.items() if text in texts])
    return language and translations[language][text]


def catalogue() -> NullTranslations:
    return _SPOKEN.get().catalogue


def page_messages() -> PageMessages:
    """The page's messages, in the language in use."""
    folder = _folders().get(spoken())
    if folder is None:
        return PageMessages(language=ENGLISH, messages={}, plurals={})
    found: PageMessages = json.loads(folder.joinpath("page.json").read_bytes())
    return found


def compiled_catalogues() -> dict[str, bytes]:
    """Python's messages in each language but English, wherever they were found."""
    return {code: folder.joinpath("messages.mo").read_bytes() for code, folder in _folders().items()}


def _by_preference(accept_language: str) -> list[str]:
    entries = (
        re.fullmatch(r"([a-z0-9-]+)(?:;q=([01](?:\.[0-9]*)?))?", entry)
        for entry in "".join(accept_language.lower().split()).split(",")
    )
    weighed = [(entry[1], float(entry[2] or 1)) for entry in entries if entry]
    return [code for code, weight in sorted(weighed, key=lambda each: -each[1]) if weight]


def _folders() -> dict[str, Traversable]:
    return _folders_with(os.environ.get(MORE_CATALOGUES))


@cache
def _folders_with(more: str | None) -> dict[str, Traversable]:
    homes = [resources.files("bellyful.language") / "compiled", *([Path(more)] if more else [])]
    return {
        folder.name: folder
        for home in homes
        if home.is_dir()
        for folder in sorted(home.iterdir(), key=lambda each: each.name)
        if folder.joinpath("messages.mo").is_file()
    }


@cache
def _language(code: str, more: str | None) -> _Language:
    with _folders_with(more)[code].joinpath("messages.mo").open("rb") as file:
        return _Language(code, GNUTranslations(file))
