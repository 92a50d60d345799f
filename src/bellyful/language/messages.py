"""Looking a sentence up in the reader's gettext catalogue, and filling its named holes."""

from collections.abc import Sequence

from bellyful.language.catalogues import (
    ENGLISH,
    catalogue,
    in_use,
    languages,
    of_the_pack,
    speaking,
    translation_in_pack,
)

PACK = "pack"
"""The context of the text in the games' own packs."""


def tr(message: str, /, **holes: object) -> str:
    """A whole sentence or label, as in `tr("{card} costs {cost}.", card=..., cost=2)`."""
    code, found, _ = in_use()
    text = message if code == ENGLISH else found.gettext(message)
    return text.format_map(holes) if holes else text


def trn(one: str, many: str, count: int, /, **holes: object) -> str:
    """`tr` for a sentence that depends on a number, which fills `{count}`."""
    return _filled(catalogue().ngettext(one, many, count), {"count": count, **holes})


def trc(context: str, message: str, /, **holes: object) -> str:
    """`tr` for words that mean different things in different places."""
    return _filled(catalogue().pgettext(context, message), holes)


def mark(message: str) -> str:
    """Put a constant in the catalogues. Whoever shows it passes it to `tr`."""
    return message


def in_every_language(message: str) -> dict[str, str]:
    """A marked message by language, for where the reader's is not known. Those that lack it are left out."""
    found: dict[str, str] = {}
    for language in languages():
        with speaking(language):
            if tr(message) not in found.values():
                found[language] = tr(message)
    return found


def pack_text(text: str) -> str:
    """A name or a line from a pack. With no translation in the pack or the catalogue, it shows as typed."""
    if in_use().code == ENGLISH and not of_the_pack():
        return text
    return text and (translation_in_pack(text) or catalogue().pgettext(PACK, text))


def listed(items: Sequence[str]) -> str:
    """ "a", "a and b", "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return tr("{most} and {last}", most=", ".join(items[:-1]), last=items[-1])


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def to_reader(message: str, hole: str | None) -> str:
    """The message as it is looked up when the seat in `{who}`, `{whom}` or neither is the reader's.

    "{who} lost {their} turn." is thus two whole sentences to a translator: "You lost your turn." and
    "{who} lost their turn."
    """
    worded = message.replace("{their}", "your" if hole == "who" else "their")
    if hole is None:
        return worded
    seat = f"{{{hole}}}"
    worded = worded.replace(f"{seat}'s", "your").replace(seat, "you")
    return sentence(worded) if message.startswith(seat) else worded


def _filled(text: str, holes: dict[str, object]) -> str:
    return text.format_map(holes) if holes else text
