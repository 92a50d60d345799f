"""Whose game it is, and which of its values are invented in place of another's."""

from bellyful.engine.play.spec import GameSpec
from bellyful.packs.model import Pack
from bellyful.packs.own import own_pack


def sources(pack: Pack) -> set[str]:
    """Of the rows that are played. A game's own column of that name may hold anything."""
    rows = [row for _, sheet in pack if isinstance(sheet, list | tuple) for row in sheet]
    return {row.source for row in rows if isinstance(getattr(row, "source", None), str)}


def is_original(spec: GameSpec, pack: Pack) -> bool:
    """Whether it is its designer's own game, and so no unofficial edition of anything.

    The game's own pack counts too, so that one added row with no source does not disown the game.
    """
    return not spec.adaptation and {"original"} in (sources(pack), sources(own_pack(spec)))
