"""The characters that a game's players choose between before it begins, such as Monsters."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from bellyful.engine.play.game import Game
from bellyful.engine.play.policy import Policy, RandomPolicy
from bellyful.engine.table.chance import seeded
from bellyful.engine.table.questions import Question
from bellyful.engine.table.table import Table
from bellyful.lab.watching import Opening

_DEALS_LOOKED_AT = 6


@dataclass(frozen=True)
class Cast:
    prompt: str
    """Of the question at which a player takes one."""
    names: tuple[str, ...]
    title: str
    """The game's own word for them, such as "Monsters"."""


@lru_cache(maxsize=32)
def cast_of(game: Game) -> Cast | None:
    """Each player takes one before the first turn, from one-of-a-kind cards that are the same in every deal."""
    deals = [_offers(game, seed) for seed in range(_DEALS_LOOKED_AT)]
    unique = {card.name for card in game.box.kinds if game.box.copies(card.kind) == 1}
    for prompt, offers in deals[0].items():
        names = offers[0][1]
        alike = all(
            sorted(seat for seat, _ in deal[prompt]) == list(range(game.players))
            and deal[prompt][0][1] == names
            for deal in deals
        )
        if alike and len(names) > 1 and unique.issuperset(names):
            return Cast(prompt, tuple(map(str, names)), _title(game, set(names)))
    return None


class _Offers(Opening):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.offers: dict[str, list[tuple[int, list[str | None]]]] = defaultdict(list)

    def chose(self, table: Table[Any], question: Question, option: int) -> None:
        super().chose(table, question, option)
        if not self.order:
            names = [self.metrics.takes(table, question, each) for each in question.options]
            self.offers[question.prompt].append((question.seat, list(dict.fromkeys(names))))


def _offers(game: Game, seed: int) -> dict[str, list[tuple[int, list[str | None]]]]:
    """By question, each seat that was asked it before the first turn, and what was on offer."""
    watcher = _Offers(game)
    policies: list[Policy] = [RandomPolicy(seeded(seed, "characters"))] * game.players
    watcher.play(game.new_table(seeded(seed)), policies)
    return watcher.offers


def _title(game: Game, names: set[str | None]) -> str:
    if game.pack is not None:
        for sheet, rows in game.pack:
            if isinstance(rows, list) and {getattr(row, "name", None) for row in rows} == names:
                return str(sheet).replace("_", " ").capitalize()
    return "Characters"
