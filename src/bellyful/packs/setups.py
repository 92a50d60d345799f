"""Trying a pack at every player count and in every variant."""

from collections.abc import Iterator

from bellyful.engine.errors import BellyfulError
from bellyful.engine.play.game import Game
from bellyful.engine.play.spec import GameSpec
from bellyful.language.messages import listed
from bellyful.packs.model import Pack
from bellyful.packs.own import own_pack

Setup = tuple[int, tuple[str, ...]]


def setup_failures(spec: GameSpec, pack: Pack) -> list[str]:
    """A sentence for each reason why the pack cannot be set up, which says when it applies."""
    failures: dict[str, list[Setup]] = {}
    for players in range(spec.min_players, spec.max_players + 1):
        reasons: dict[tuple[str, ...], str] = {}
        for variants in _choices(spec):
            reason = _failure(spec, pack, players, variants)
            # A variant is named only if it is to blame, and not where the game's own pack fails too.
            if reason and reason not in reasons.values():
                if not _failure(spec, own_pack(spec), players, variants):
                    reasons[variants] = reason
                    failures.setdefault(reason, []).append((players, variants))
    return [f"It cannot be set up for {_when(setups)}: {reason}" for reason, setups in failures.items()]


def playable_counts(spec: GameSpec, pack: Pack) -> list[int]:
    """The numbers of players for which it can be set up with no variant."""
    counts = range(spec.min_players, spec.max_players + 1)
    return [players for players in counts if not _failure(spec, pack, players, ())]


def _choices(spec: GameSpec) -> Iterator[tuple[str, ...]]:
    """No variant, each alone, and each with as many others as go with it."""
    yield ()
    yield from ((variant.id,) for variant in spec.offered_variants)
    fullest = []
    for first in spec.offered_variants:
        together = [first]
        for variant in spec.offered_variants:
            if all(
                variant.id not in (each.id, *each.excludes) and each.id not in variant.excludes
                for each in together
            ):
                together.append(variant)
        fullest.append(tuple(variant.id for variant in spec.offered_variants if variant in together))
    yield from dict.fromkeys(fullest)


def _failure(spec: GameSpec, pack: Pack, players: int, variants: tuple[str, ...]) -> str | None:
    try:
        Game(spec, pack, players, variants).start(seed=0)
    except BellyfulError as error:
        return str(error)
    return None


def _when(setups: list[Setup]) -> str:
    counts: dict[tuple[str, ...], list[str]] = {}
    for players, variants in setups:
        counts.setdefault(variants, []).append(str(players))
    return ", or ".join(
        f"{listed(players)} {'player' if players == ['1'] else 'players'}"
        + (f" with {listed(variants)}" if variants else "")
        for variants, players in counts.items()
    )
