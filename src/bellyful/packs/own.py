"""The pack that comes with a game. The checker takes its stand-ins from it, so it cannot be the one to check it."""

import tomllib
from functools import cache

from pydantic import ValidationError

from bellyful.engine.errors import PackError
from bellyful.engine.play.spec import GameSpec
from bellyful.packs.model import Pack, all_problems


@cache
def own_pack(spec: GameSpec) -> Pack:
    try:
        pack: Pack = spec.pack.model_validate(tomllib.loads(spec.text_file("pack.toml")))
    except (ValidationError, tomllib.TOMLDecodeError) as error:
        raise PackError(f"The pack that comes with {spec.id} has mistakes: {error}") from None
    if problems := list(all_problems(pack)):
        raise PackError("\n".join([f"The pack that comes with {spec.id} has mistakes:", *map(str, problems)]))
    return pack
