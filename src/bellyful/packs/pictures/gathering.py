"""Taking pictures into a draft, from plain data or from the files beside it. Each that is wrong is a mistake."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from bellyful.engine.errors import PackError
from bellyful.packs.art_names import is_picture_file, picture_name
from bellyful.packs.draft import Draft, Mistake
from bellyful.packs.folders import Folder
from bellyful.packs.layout import PACK
from bellyful.packs.model import holds_picture
from bellyful.packs.pictures import Album, Overfull, checked_name, content_of, listed

_MOST_REFUSED = 10  # each may have taken long to read


def named_in(draft: Draft) -> Iterator[tuple[str, Mistake]]:
    """Each name of a drawing, an icon or a file, and where it stands."""
    for entries in draft.entries.values():
        for entry in entries:
            for column in filter(holds_picture, entry.values):
                if name := picture_name(str(entry.values[column])):
                    yield name, entry.mistake(column, "")


def gather(draft: Draft, folder: Folder | None = None) -> None:
    """Leave in `draft.pictures` only those that are sound. Of a folder, only the files that cells name are read."""
    try:
        given = listed(draft.pictures)
    except PackError as error:
        draft.mistakes.append(Mistake(str(error), PACK))
        given = {}
    places = dict(reversed(list(named_in(draft))))
    had = set(map(picture_name, given))
    wanted = [name for name in reversed(places) if name not in had and _can_be_a_file(name)] if folder else []
    album, refused = Album(), 0
    for name in (*given, *wanted):
        try:
            if (content := _content(name, given, folder)) is not None:
                album.add(name, content)
        except PackError as error:
            where = places.get(picture_name(name), Mistake("", PACK))
            draft.mistakes.append(replace(where, message=str(error)))
            if isinstance(error, Overfull) or (refused := refused + 1) == _MOST_REFUSED:
                break
    draft.pictures = album.pictures()


def _content(name: str, given: Mapping[str, str], folder: Folder | None) -> bytes | None:
    return content_of(name, given[name]) if name in given or folder is None else folder(name)


def _can_be_a_file(name: str) -> bool:
    return is_picture_file(name) and why_no_file(name) is None


def why_no_file(name: str) -> str | None:
    try:
        checked_name(name)
    except PackError as error:
        return str(error)
    return None
