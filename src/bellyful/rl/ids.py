"""Gymnasium's ids for the installed games. Gymnasium is slow to import, so they wait until someone else does."""

import re
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from bellyful.registry import games


def register_ids() -> None:
    """Now if Gymnasium has been imported, and otherwise as soon as it is."""
    if (gymnasium := sys.modules.get("gymnasium")) is not None:
        _register(gymnasium)
    else:
        sys.meta_path.insert(0, _Finder())


def _register(gymnasium: ModuleType) -> None:
    for game_id in games():
        name = "bellyful/" + re.sub(r"[^\w.-]", "-", game_id) + "-v0"
        if name not in gymnasium.registry:
            gymnasium.register(
                name,
                entry_point="bellyful.rl:gym_env",
                vector_entry_point="bellyful.rl:_make_vec",
                kwargs={"game_id": game_id},
            )


class _Finder:
    def find_spec(self, name: str, path: Any = None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name != "gymnasium":
            return None
        later: list[Any] = sys.meta_path[sys.meta_path.index(self) + 1 :]
        for finder in later:
            spec: Any = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec is not None:
                spec.loader = spec.loader and _Loader(spec.loader)
                return spec  # type: ignore[no-any-return]
        return None


class _Loader:
    """Gymnasium's own loader, and then the ids."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        _register(module)
