"""Finding added effects, through the `bellyful.effects` entry point.

A cell names one as `package.word`. So no two can clash, a missing package can be named, and a package is not even
imported until a cell names it or the words are listed.
"""

import re
import warnings
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, cached_property
from importlib.metadata import EntryPoint, entry_points

from bellyful.engine.errors import unknown
from bellyful.packs.added.effect import AddedEffect, Guest, described
from bellyful.packs.vocabulary import Amount, Effect, OneOf, Vocabulary, Word

_RESERVED = ("if", "when")
_PLAIN = re.compile(r"[a-z][a-z0-9_]*")


class OpenVocabulary(Vocabulary):
    """A vocabulary that also takes the effects which packages add to this game. Each of them gets the `riders`."""

    def __init__(
        self,
        game_id: str,
        *words: Word,
        riders: Mapping[str, OneOf] | None = None,
        implied: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(*words, implied=implied)
        self._game_id = game_id
        self._riders = riders or {}

    @cached_property
    def words(self) -> dict[str, Word]:
        words = dict(self._own)
        for package in _packages(self._game_id):
            try:
                words |= {name: self._word(name, name) for name in _effects(self._game_id, package)}
            except ValueError as error:
                warnings.warn(str(error), RuntimeWarning, stacklevel=1)
        return words

    def guest(self, effect: Effect) -> Guest:
        """For an effect that is not the game's own."""
        return Guest(self._kind(effect.name), effect)

    def _word(self, name: str, typed: str) -> Word:
        if not re.fullmatch(r"\w+\.\w+", name):
            return super()._word(name, typed)
        word = self._kind(name).word
        return replace(word, name=name, parameters={**word.parameters, **self._riders})

    def _parse_one(self, text: str) -> Effect:
        effect = super()._parse_one(text)
        if effect.name not in self._own:
            self.guest(effect)  # so that a fault shows at its cell
        return effect

    def _kind(self, name: str) -> type[AddedEffect]:
        package = name.partition(".")[0]
        if package not in _packages(self._game_id):
            raise ValueError(
                f"{name} needs the package {package}, with its effects for {self._game_id}. It is not installed here."
            )
        effects = _effects(self._game_id, package)
        if name not in effects:
            raise ValueError(unknown("effect", name, effects))
        return effects[name]


@cache
def _packages(game_id: str) -> dict[str, EntryPoint]:
    points = entry_points(group="bellyful.effects", name=game_id)
    found = {re.sub(r"\W+", "_", point.dist.name.lower()): point for point in points if point.dist}
    return dict(sorted(found.items()))


def _effects(game_id: str, package: str) -> dict[str, type[AddedEffect]]:
    found = _loaded(game_id, package)
    if isinstance(found, str):
        raise ValueError(f"The package {package} is broken, so its effects cannot be used. {found}")
    return found


@cache
def _loaded(game_id: str, package: str) -> dict[str, type[AddedEffect]] | str:
    """Its effects by their full names, or what is wrong with it."""
    effects: dict[str, type[AddedEffect]] = {}
    try:
        kinds = _packages(game_id)[package].load()
        if not isinstance(kinds, list | tuple):
            raise TypeError("its entry point must name a list of classes")
        for kind in kinds:
            _check(kind)
            if effects.setdefault(f"{package}.{kind.word.name}", kind) is not kind:
                raise ValueError(f"two of its effects have the word {kind.word.name}")
    except (Exception, SystemExit) as error:
        return described(error)
    return effects


def _check(kind: object) -> None:
    if not isinstance(kind, type) or not issubclass(kind, AddedEffect):
        raise TypeError(f"{kind!r} is not a subclass of AddedEffect")
    if not isinstance(getattr(kind, "word", None), Word):
        raise TypeError(f"{kind.__name__} has no word")
    for method in ("text", "act", "worth"):
        if getattr(kind, method) is getattr(AddedEffect, method):
            raise TypeError(f"{kind.__name__} has no {method}")
    names = [kind.word.name]
    for name, parameter in kind.word.parameters.items():
        if name in _RESERVED:
            raise ValueError(f"{kind.__name__} has a parameter called {name}, which is kept for the games")
        if not isinstance(parameter, Amount | OneOf):
            raise TypeError(f"{kind.__name__}'s {name} is neither an Amount nor a OneOf")
        names += [name, *(parameter.choices if isinstance(parameter, OneOf) else ())]
        if isinstance(parameter, OneOf) and not parameter.choices:
            raise ValueError(f"{kind.__name__}'s {name} has no choices")
        if parameter.default is not None:
            parameter.read(f"The default of {kind.__name__}'s {name}", str(parameter.default))
    for name in names:
        if not _PLAIN.fullmatch(name):
            raise ValueError(f"{name!r} in {kind.__name__} must be small letters, digits and underscores")
