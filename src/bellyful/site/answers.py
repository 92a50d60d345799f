"""What the page can have before Python is up: the games, their rules and kits, its own words and the pictures."""

import re
from collections.abc import Iterable

from pydantic_core import to_json

from bellyful import art
from bellyful.language.catalogues import best_language, languages, page_messages, speaking
from bellyful.service import library
from bellyful.service.classes.commands import timetable
from bellyful.service.workshop.forms import pack_form
from bellyful.site import archives
from bellyful.site.engine import PACKAGE, PAGE, own_games

_QUOTED = re.compile(rb"""(?<=["'`])[a-z0-9-]+(?=["'`])""")


def language_choices() -> dict[str, str]:
    """The language to give for each that a browser may ask for."""
    asked = [each for code in languages() for each in (code.lower(), code.partition("-")[0])]
    return {each: best_language(each) for each in asked}


def words() -> dict[str, bytes]:
    """For each language, the answers by their routes."""
    games = own_games()
    files = {}
    for language in languages():
        with speaking(language):
            offer = library.games()
            offer["games"] = [about for about in offer["games"] if about["id"] in games]
            rules = {f"/games/{game}/rules": library.rules(game) for game in sorted(games)}
            glossaries = {f"/games/{game}/glossary": library.glossary(game) for game in sorted(games)}
            taught = [about["id"] for about in offer["games"] if about["lesson_kit"]]
            kits = {f"/games/{game}/kit": library.lesson_kit(game) for game in taught}
            forms = {f"/games/{game}/form": pack_form(game) for game in sorted(games)}
            answers = {"/games": offer, "/messages": page_messages(), **rules, **kits, **glossaries}
            files[f"words-{language}.bin"] = _file(answers | forms | {"/timetable": timetable()})
    return files


def pictures() -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Those of the games, and then all the icons by their first letters, for packs of one's own."""
    icons = art.names("")
    drawn = {
        f"{game}/{name}": art.svg(game, name) for game in sorted(own_games()) for name in art.drawings(game)
    }
    named = _quoted_words()
    initials = sorted({name[0] for name in icons})
    return (
        {"pictures.bin": _file(drawn | _icons(name for name in icons if name in named))},
        {f"icons-{each}.bin": _file(_icons(name for name in icons if name[0] == each)) for each in initials},
    )


def _quoted_words() -> set[str]:
    """Among them is each icon that a pack, a game or the page names."""
    texts = [*archives.played(PACKAGE).values(), *(file.read_bytes() for file in PAGE.glob("assets/*.js"))]
    return {word.decode() for text in texts for word in _QUOTED.findall(text)}


def _icons(names: Iterable[str]) -> dict[str, str | None]:
    return {name: art.svg("", name) for name in names}


def _file(content: object) -> bytes:
    return archives.compressed(to_json(content))
