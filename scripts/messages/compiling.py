"""Turning PO files into what Bellyful loads. The wheel's build runs this, so it imports only Babel."""

import gettext
import json
import re
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Formatter
from typing import Any

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from scripts import locks
from scripts.project import CATALOGUES, TRANSLATIONS, Stamp, fingerprint


class MessageError(Exception):
    def __init__(self, mistakes: Iterable[str]) -> None:
        super().__init__("\n".join(mistakes))


def refresh() -> None:
    """Compile the package's catalogues, unless they are of the PO files as they are now."""
    stamp = Stamp(CATALOGUES / ".sources", fingerprint(TRANSLATIONS, Path(__file__).resolve()))
    with locks.hold("catalogues"):
        if not stamp.fresh:
            with stamp.renewed():
                compile_all()


def compile_all(translations: Path = TRANSLATIONS, into: Path = CATALOGUES) -> None:
    shutil.rmtree(into, ignore_errors=True)
    for file in sorted(translations.glob("*.po")):
        compile_catalogue(read(file), into / file.stem.replace("_", "-"))


def read(file: Path) -> Catalog:
    with file.open("rb") as opened:
        return read_po(opened, locale=file.stem.replace("-", "_"), abort_invalid=True)


def compile_catalogue(catalog: Catalog, folder: Path) -> None:
    """Into a folder that has the language's code for its name. Fuzzy and unfinished messages stay in English."""
    if mistakes := [f"{folder.name}: {mistake}" for mistake in mismatches(catalog)]:
        raise MessageError(mistakes)
    compiled = Catalog(catalog.locale)
    compiled.mime_headers = catalog.mime_headers
    compiled.charset = "utf-8"
    for message in translated(catalog):
        compiled[message.id] = message
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "messages.mo").open("wb") as file:
        write_mo(file, compiled)
    page = json.dumps(_for_the_page(compiled, folder.name), ensure_ascii=False)
    (folder / "page.json").write_text(page, encoding="utf-8")


def translated(catalog: Catalog) -> list[Message]:
    return [each for each in catalog if each.id and not each.fuzzy and all(forms(each.string))]


def mismatches(catalog: Catalog) -> list[str]:
    """Where a translation's holes or tags are not those of its English."""
    return [mistake for message in translated(catalog) for mistake in _mistakes(message)]


def forms(text: str | Iterable[str] | None) -> list[str]:
    """Babel gives a message with a plural as a sequence, and any other as a string."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def holes_in(text: str) -> set[str]:
    try:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return {"an unmatched brace"}


def _mistakes(message: Message) -> Iterator[str]:
    """A plural's form may say its number in words, and may leave out what either English form does."""
    english = forms(message.id)
    holes, counted = [holes_in(text) for text in english], {"count"} if message.pluralizable else set()
    for text in forms(message.string):
        if unknown := holes_in(text) - counted.union(*holes):
            yield f"{text!r} has {', '.join(sorted(unknown))}, which {english[0]!r} does not."
        elif lost := set.intersection(*holes) - counted - holes_in(text):
            yield f"{text!r} lacks {', '.join(sorted(lost))}, which {english[0]!r} has."
        elif _formats(text) - set().union(*map(_formats, english)):
            yield f"{text!r} has more than a name in a hole, which {english[0]!r} does not."
        elif is_for_the_page(message) and _tags(text) not in map(_tags, english):
            yield f"{text!r} does not have the tags of {english[0]!r}."


def is_for_the_page(message: Message) -> bool:
    return any(file.endswith((".ts", ".svelte")) for file, _ in message.locations)


def _tags(text: str) -> list[str]:
    return sorted(re.findall(r"</?\w+>", text))


def _formats(text: str) -> set[str]:
    return set(re.findall(r"\{\w*[:!][^}]*\}", text))


def _for_the_page(catalog: Catalog, code: str) -> dict[str, Any]:
    """See `PageMessages`."""
    categories = _plural_forms(catalog, code)
    messages, plurals = {}, {}
    for message in catalog:
        if is_for_the_page(message):
            english, texts = forms(message.id)[0], forms(message.string)
            key = f"{message.context}\x04{english}" if message.context else english
            messages[key] = texts[0]
            if message.pluralizable:
                plurals[key] = {category: texts[index] for category, index in categories.items()}
    return {"language": code, "messages": messages, "plurals": plurals}


def _plural_forms(catalog: Catalog, code: str) -> dict[str, int]:
    """Which of gettext's numbered forms serves each of CLDR's named categories, which a browser knows."""
    category_of = Locale.parse(code.partition("-")[0]).plural_form
    form_of = gettext.c2py(catalog.plural_expr)
    found: dict[str, int] = {}
    for number in (*range(1, 200), 0, 1_000_000):
        found.setdefault(category_of(number), form_of(number))
    return {"other": catalog.num_plurals - 1} | found
