"""What is done to several tables at once: dealing, asking batched opponents, and undoing a step that fails."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from bellyful.engine.errors import BellyfulError, IllegalMove
from bellyful.engine.play.match import Match
from bellyful.rl.episodes import Episodes
from bellyful.rl.layouts import INT8

DEALS_TO_TRY = 1000


@contextmanager
def all_or_nothing(tables: Sequence[Episodes]) -> Iterator[None]:
    """If the block raises, every match goes back to where it stood."""
    marks = [each.mark() for each in tables]
    try:
        yield
    except BaseException:
        for each, mark in zip(tables, marks, strict=True):
            each.go_back(mark)
        raise


def reset(tables: Sequence[Episodes], seeds: Sequence[Any], matches: Sequence[Any]) -> None:
    """Each table starts from its match, or with None from a new deal."""
    starts = [
        None if match is None else _copy_for(each, match) for each, match in zip(tables, matches, strict=True)
    ]
    with all_or_nothing(tables):
        for each, seed, start in zip(tables, seeds, starts, strict=True):
            each.deal(seed, start)
        play_up_to_learners(tables)


def play_up_to_learners(dealt: Sequence[Episodes]) -> None:
    """A new game that ends before its learner has had a choice is dealt again."""
    for _ in range(DEALS_TO_TRY):
        ask_batched_opponents(dealt)
        dealt = [each for each in dealt if each.outcome is not None]
        if not dealt:
            return
        for each in dealt:
            if each.start is not None:
                raise BellyfulError(
                    f"{each.where}The given match ended before the learner had a choice. Give an earlier one."
                )
            each.deal()
    raise BellyfulError(
        f"In {DEALS_TO_TRY} games of {dealt[0].game.spec.title} the learner never had a choice."
    )


def ask_batched_opponents(tables: Sequence[Episodes]) -> None:
    """Each function is called once for all the matches that wait for it, and again until none does."""
    while tables := [each for each in tables if each.awaited is not None]:
        policy = tables[0].awaited
        _ask(policy, [each for each in tables if each.awaited is policy])


def _ask(policy: Any, tables: list[Episodes]) -> None:
    count, layout = len(tables), tables[0].layout
    observations, masks = bytearray(count * layout.size), bytearray(count * len(layout.actions))
    for row, each in enumerate(tables):
        each.observe(each.current.seat, observations, masks, row)
    arrays = (np.frombuffer(buffer, INT8).reshape(count, -1) for buffer in (observations, masks))
    actions = whole_numbers(policy(*arrays), count, "The opponents' function must give", "observation")
    for each, action in zip(tables, actions.tolist(), strict=True):
        if not each.advance(action):
            raise IllegalMove(f"{each.where}The opponents' function broke its mask. {each.refusal(action)}")


def whole_numbers(actions: Any, count: int, wanted: str, unit: str) -> Any:
    given = np.asarray(actions)
    if given.shape != (count,) or given.dtype.kind not in "iu":
        raise IllegalMove(
            f"{wanted} {count} whole numbers, one for each {unit}, not {given.dtype} of shape {given.shape}."
        )
    return given


def _copy_for(table: Episodes, match: Any) -> Match:
    game, where = table.game, table.where
    if not isinstance(match, Match):
        raise BellyfulError(f"{where}An episode starts from a match in play, not from {match!r}.")
    if not table.layout._plays_like(match.game):
        alike = (match.game.id, match.game.players, match.game.variants) == (
            game.id,
            game.players,
            game.variants,
        )
        other = "one with another pack" if alike else match.game
        raise BellyfulError(f"{where}This environment plays {game}, and the given match is of {other}.")
    if not match.position.questions:
        raise BellyfulError(f"{where}The given match is over. Give one in which a seat is still to move.")
    copy = match.clone()
    copy.filmed = False
    return copy
