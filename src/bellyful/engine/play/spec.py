"""How a game presents itself to the rest of Bellyful."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib import resources
from typing import Any

from bellyful.engine.errors import BellyfulError, with_choices
from bellyful.engine.learning.encoding import Encoding, plain_encoding
from bellyful.engine.learning.senses import Senses
from bellyful.engine.play.metrics import Metrics
from bellyful.engine.play.policy import Policy, RandomPolicy
from bellyful.engine.play.shapes import About
from bellyful.engine.play.wording import Wording
from bellyful.engine.records.format_1 import Format1
from bellyful.engine.table.chance import Rng
from bellyful.engine.table.table import Table
from bellyful.language.messages import tr
from bellyful.language.rulebooks import translated_rulebook


@dataclass(frozen=True)
class Variant:
    id: str
    title: str
    description: str
    house: bool = False
    excludes: tuple[str, ...] = ()
    standard_until: int = 0
    """The last `rules_version` in which this was the standard rule. Games stored then play on with it, unless
    they have a variant that it excludes."""
    adopted: bool = False
    """It changes no play, as when it has become the standard rule. Its id is accepted, but not offered."""


@dataclass(frozen=True)
class GameSpec:
    """What a package registers under the `bellyful.games` entry point. `mark` its sentences."""

    id: str
    title: str
    tagline: str
    designers: str
    min_players: int
    max_players: int
    default_players: int
    minutes: int
    package: str
    """The package that holds pack.toml, rules.md and art/."""
    pack: type[Any]
    """The model of its packs."""
    table: Callable[[Any, int, frozenset[str]], Table[Any]]
    """Makes a blank table from a pack, a player count and variants, or raises PackError."""
    wording: Callable[[Any, Any], Wording[Any]]
    heuristic: Callable[[Rng], Policy] = RandomPolicy
    metrics: Callable[[], Metrics[Any]] = Metrics
    variants: tuple[Variant, ...] = ()
    stand_ins: str | None = None
    """Says which values of the game's own pack are invented."""
    rules_version: int = 1
    """Raise it when a correction makes old records play out differently."""
    who_starts: str | None = None
    """The rulebook's way to pick the first player, as a sentence. With one, a host may name that player."""
    encoding: Callable[[Any], Encoding] = plain_encoding
    """Says how a table's counters are best shown to a learner."""
    materials: Callable[[Any], Any] | None = None
    """Draws a loaded game's cards, boards and tokens for print. Without it the cards are drawn plainly."""
    lesson: Callable[[], Any] | None = None
    """Its `Lesson`. Without one a class gets the general debrief."""
    format_1: Format1 | None = None
    """Only for a game that was played before record format 2, and has since changed its actions, zones or events."""
    guide: Callable[[Any], Any] | None = None
    """Gives its `Guide` from its own pack: a short game for a newcomer."""
    summary: Callable[[Any], Any] | None = None
    """Gives its `Summary` from its own pack. Without one, "How to play" opens at the rulebook."""
    science: Callable[[], Any] | None = None
    """Gives its `Science`: the sources of what it says about real life, and its glossary."""
    ticket: Callable[[], Any] | None = None
    """Gives its exit `Ticket`: a class's objectives, and the questions that test them."""
    lesson_kit: Callable[[Any], Any] | None = None
    """Gives its `LessonKit` from its own pack: a worksheet and a teacher's answers, to print."""
    senses: Callable[[], Senses[Any]] | None = None
    """What its trained player notices. Without them, or bot/learned.json, the heuristic stands in for it."""
    print_only_face: Callable[[Any, str, Any], Any] | None = None
    """Gives the `Face` of a print-only card from the pack, its sheet's name and its row, in which a cell that play
    needs may be None. The row's own words go on it. Without one the card is drawn plainly."""
    adaptation: bool = False
    """It is an unofficial edition of someone else's game, whatever a pack says of its own rows."""
    editions: tuple[str, ...] = ()
    """The names of other packs that come with it, in editions/NAME.toml. Any `--pack` takes one in place of a file."""

    @property
    def offered_variants(self) -> list[Variant]:
        return [variant for variant in self.variants if not variant.adopted]

    def text_file(self, name: str) -> str:
        return resources.files(self.package).joinpath(name).read_text(encoding="utf-8")

    def rulebook(self) -> str:
        return translated_rulebook(self.text_file("rules.md"))

    def about(self) -> About:
        return {
            "id": self.id,
            "title": tr(self.title),
            "tagline": tr(self.tagline),
            "designers": tr(self.designers),
            "players": {"min": self.min_players, "max": self.max_players, "default": self.default_players},
            "minutes": self.minutes,
            "stand_ins": self.stand_ins and tr(self.stand_ins),
            "who_starts": self.who_starts and tr(self.who_starts),
            "guided": self.guide is not None,
            "lesson_kit": self.lesson_kit is not None,
            "exit_ticket": self.ticket is not None,
            "variants": [
                {
                    "id": variant.id,
                    "title": tr(variant.title),
                    "description": tr(variant.description),
                    "house": variant.house,
                    "excludes": list(variant.excludes),
                }
                for variant in self.offered_variants
            ],
        }

    def checked_players(self, players: Any) -> int:
        if players is None:
            return self.default_players
        if not hasattr(players, "__index__") or not self.min_players <= players <= self.max_players:
            raise BellyfulError(
                tr(
                    "{game} is for {least} to {most} players, not {given}.",
                    game=tr(self.title),
                    least=self.min_players,
                    most=self.max_players,
                    given=repr(players),
                )
            )
        return int(operator.index(players))

    def checked_first(self, first: Any, players: int) -> int | None:
        if first is None:
            return None
        if self.who_starts is None:
            raise BellyfulError(tr("In {game} the first player cannot be chosen.", game=tr(self.title)))
        if isinstance(first, bool) or not hasattr(first, "__index__") or not 0 <= first < players:
            raise BellyfulError(
                tr(
                    "The first player is a seat from 0 to {last}, not {given}.",
                    last=players - 1,
                    given=repr(first),
                )
            )
        return int(operator.index(first))

    def variants_today(self, variants: Sequence[str], rules_version: int) -> list[str]:
        """The variants with which today's rules play as that version did with these."""
        kept = [
            variant.id
            for variant in self.variants
            if 0 < rules_version <= variant.standard_until
            and {variant.id, *variant.excludes}.isdisjoint(variants)
        ]
        return [*variants, *kept]

    def checked_variants(self, variants: Any) -> tuple[str, ...]:
        """The ids in the game's own order, without repeats."""
        if variants is None:
            return ()
        given = (
            list(variants) if isinstance(variants, Iterable) and not isinstance(variants, str) else [variants]
        )
        ids = [variant.id for variant in self.variants]
        for name in given:
            if name not in ids:
                offered = [variant.id for variant in self.offered_variants]
                why = tr("Unknown {game} variant {name}.", game=tr(self.title), name=repr(name))
                raise BellyfulError(with_choices(why, name, offered))
        chosen = [variant for variant in self.variants if variant.id in given]
        for variant in chosen:
            for other in variant.excludes:
                if other in given:
                    raise BellyfulError(
                        tr(
                            "The variants {one} and {other} exclude each other. Choose one.",
                            one=variant.id,
                            other=other,
                        )
                    )
        return tuple([variant.id for variant in chosen])
