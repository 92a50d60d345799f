"""Turning a file or plain data into a checked pack.

Every game imports this, so the readers and the checker are imported only when they are needed.
"""

import tomllib
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bellyful.engine.errors import PackError
from bellyful.engine.play.spec import GameSpec
from bellyful.packs.model import Pack, all_problems
from bellyful.packs.own import own_pack

PackSource = str | PathLike[str] | Mapping[str, Any] | None


def load_pack(spec: GameSpec, source: PackSource) -> Pack:
    """The game's own pack for None; otherwise one of its editions, or the one in a file or in plain data."""
    if source is None:
        return own_pack(spec)
    if isinstance(source, str | PathLike) and str(source) in spec.editions:
        source = tomllib.loads(spec.text_file(f"editions/{source}.toml"))
    if isinstance(source, Mapping) and (pack := _faultless(spec, source)) is not None:
        return pack

    from bellyful.packs.files import check_data, check_file

    if isinstance(source, Mapping):
        subject, report = "The pack", check_data(spec, source)
    elif isinstance(source, str | PathLike):
        subject, report = str(source), check_file(spec, Path(source), try_setups=False)
    else:
        raise PackError(f"A pack is the path of a file, or None for the game's own, not {source!r}.")
    if report.pack is None:
        raise PackError(report.summary(subject))
    return report.pack


def _faultless(spec: GameSpec, data: Mapping[str, Any]) -> Pack | None:
    try:
        pack: Pack = spec.pack.model_validate(data)
    except ValidationError:
        return None
    return pack if pack.game == spec.id and next(all_problems(pack), None) is None else None
