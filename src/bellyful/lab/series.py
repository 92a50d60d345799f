"""A numbered series of games: everything about game N follows from the seed and N."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bellyful.bots.ladder import LevelBot
from bellyful.bots.registry import bot
from bellyful.bots.trained import unwarned, why_untrained
from bellyful.engine.errors import BellyfulError
from bellyful.engine.play.game import Game
from bellyful.engine.play.playout import Bot, policy_of
from bellyful.engine.table.progress import Outcome
from bellyful.packs.model import without_pictures
from bellyful.registry import load


@dataclass(frozen=True)
class Series:
    """Plain values only, so that it can be sent to a worker that cannot see the pack's file."""

    game_id: str
    players: int
    variants: tuple[str, ...]
    pack: str
    bots: tuple[str, ...]
    seed: int

    @classmethod
    def of(cls, game: Game, bots: Sequence[str], seed: int) -> "Series":
        if not 1 <= len(bots) <= game.players:
            raise BellyfulError(f"Name 1 to {game.players} bots for {game.players} players, not {len(bots)}.")
        for name in bots:
            bot(name, 0)
        pack = without_pictures(game.pack).model_dump(mode="json")
        return cls(game.id, game.players, game.variants, json.dumps(pack), tuple(bots), seed)

    @property
    def game(self) -> Game:
        return _loaded(self.game_id, self.players, self.variants, self.pack)

    @property
    def title(self) -> str:
        return self.title_for(str(self.players))

    def title_for(self, players: str) -> str:
        variants = "".join(f", {each.title}" for each in self.game.spec.variants if each.id in self.variants)
        return f"{self.game.spec.title}, {players} players{variants}"

    def seed_of(self, number: int) -> int:
        """Series with different seeds share no games."""
        return (self.seed << 64) + number

    @property
    def period(self) -> int:
        """After this many games the lineups repeat."""
        return self.players * len(self.bots)

    def lineup(self, number: int) -> list[str]:
        """The bot in each seat.

        The list is dealt round the table, and all move on a seat after each game. After a full circle it is
        dealt again from the next entry, so that the entries take turns at having a spare seat.
        """
        deal, moved = divmod(number, self.players)
        return [
            self.bots[(deal + (seat - moved) % self.players) % len(self.bots)] for seat in range(self.players)
        ]

    def is_quick(self, name: str) -> bool:
        """Whether the bot runs inside the rules."""
        return _is_quick(self.game, name)

    def notices(self, names: Sequence[str]) -> list[str]:
        """What must be said of a run with these bots."""
        trained = [name for name in names if isinstance(bot(name, 0), LevelBot)]
        why = why_untrained(self.game) if trained else None
        return [f"{why} That affects {', '.join(dict.fromkeys(trained))}."] if why else []

    def seated(self, number: int, lineup: Sequence[str]) -> list[Bot]:
        first = self.seed_of(number) * len(lineup)
        return [bot(name, first + seat) for seat, name in enumerate(lineup)]


@lru_cache(maxsize=32)
def _loaded(game_id: str, players: int, variants: tuple[str, ...], pack: str) -> Game:
    return load(game_id, players, variants, json.loads(pack))


@lru_cache(maxsize=256)
def _is_quick(game: Game, name: str) -> bool:
    with unwarned():
        return policy_of(bot(name, 0), game) is not None


def share(outcome: Outcome, seat: int) -> float:
    """How much of the win is the seat's."""
    return 1 / len(outcome.winners) if seat in outcome.winners else 0.0
