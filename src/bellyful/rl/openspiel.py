"""The games as OpenSpiel games. Chance nodes at the start pick the seed's bytes, and the rules do the rest."""

import json
from functools import lru_cache
from typing import Any, ClassVar

import numpy as np
import pyspiel

from bellyful.engine.play.game import Game
from bellyful.engine.play.match import Match
from bellyful.engine.table.cards import only
from bellyful.engine.table.chance import seeded
from bellyful.registry import games, load, spec
from bellyful.rl.layouts import Layout
from bellyful.rl.rewards import rewards
from bellyful.rl.text import table_text

SEED_BYTES = 8
LONGEST_GAME = 200_000

_BYTE_OUTCOMES = [(byte, 1 / 256) for byte in range(256)]


def register() -> list[str]:
    for game_id in games():
        if _name(game_id) not in pyspiel.registered_names():
            pyspiel.register_game(_game_type(game_id), __getattr__(_name(game_id)))
    return [_name(game_id) for game_id in games()]


def __getattr__(name: str) -> type:
    """Each game's own class, which pickle looks for in this module by name."""
    for game_id in games():
        if name == _name(game_id):
            made = globals()[name] = type(name, (SpielGame,), {"game_id": game_id, "__module__": __name__})
            return made
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def _name(game_id: str) -> str:
    return f"bellyful_{game_id.replace('-', '_')}"


def _game_type(game_id: str) -> Any:
    about, kinds = spec(game_id), pyspiel.GameType
    return kinds(
        short_name=_name(game_id),
        long_name=about.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if about.min_players > 1 else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=about.max_players,
        min_num_players=about.min_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": about.default_players, "variants": "", "pack": ""},
    )


@lru_cache(maxsize=32)
def _with_own_pack(game_id: str, players: int | None, variants: tuple[str, ...]) -> Game:
    return load(game_id, players, variants)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    game_id: ClassVar[str]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = params or {}
        players, pack = params.get("players"), params.get("pack")
        variants = tuple(each for each in params.get("variants", "").split("+") if each)
        game = (
            load(self.game_id, players, variants, pack)
            if pack
            else _with_own_pack(self.game_id, players, variants)
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=len(game.box.actions),
            max_chance_outcomes=len(_BYTE_OUTCOMES),
            num_players=game.players,
            min_utility=-1 / max(1, game.players - 1),
            max_utility=1.0,
            utility_sum=0.0 if game.spec.min_players > 1 else None,
            max_game_length=LONGEST_GAME,
        )
        super().__init__(_game_type(self.game_id), info, params)
        self.game = game

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        if params:
            raise ValueError(f"Observers take no parameters, but were given {params}.")
        wanted = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if not wanted.public_info or wanted.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise ValueError("The only observations are of all that one player knows.")
        return Observer(Layout(self.game), wanted.perfect_recall)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """Seats that choose at once are asked in turn, and none sees the others' answers."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.match: Match | None = None
        self._game = game.game
        self._seed = b""
        # Each seat's story so far, and how many events it covers. It is brought up to date only when read.
        self._stories = [("", 0)] * game.game.players
        self._untold: list[list[tuple[int, int]]] = [[] for _ in range(game.game.players)]

    def current_player(self) -> Any:
        if self.match is None:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.match.over else self.match.position.questions[0].seat

    def is_terminal(self) -> bool:
        return self.match is not None and self.match.over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(_BYTE_OUTCOMES)

    def returns(self) -> list[float]:
        outcome = self.match and self.match.outcome
        return rewards(outcome, self._game.players) if outcome else [0.0] * self._game.players

    def resample_from_infostate(self, player: int, sampler: Any) -> "SpielState":
        """A state that the player cannot tell from this one. It has no history.

        Only Python callers reach this, such as `algorithms.ismcts`. The C++ `pyspiel.ISMCTSBot` crashes instead.
        """
        twin = SpielState(self.get_game())
        chance = seeded(int(sampler() * 2**53), "openspiel")
        if self.match is None:
            for _ in self._seed:
                twin.apply_action(chance.below(256))
        else:
            twin.match = self.match.resample(player, chance.lane() << 32 | chance.lane())
            self.story(player)
            twin._stories[player] = self._stories[player]
        return twin

    def story(self, seat: int) -> str:
        """Every event as the seat saw it, with its own answers in between."""
        assert self.match is not None
        story, told = self._stories[seat]
        lines = [story]
        for until, option in [*self._untold[seat], (len(self.match.events), -1)]:
            for event in self.match.events[told:until]:
                seen = self._game.facts_json(event.seen_with(only(seat)))
                lines.append(json.dumps(list(seen.values()), separators=(",", ":")) + "\n")
            lines.append(f"chose {option}\n" if option >= 0 else "")
            told = until
        self._untold[seat] = []
        self._stories[seat] = ("".join(lines), told)
        return self._stories[seat][0]

    def _legal_actions(self, player: int) -> list[int]:
        assert self.match is not None
        return list(self.match.question(player).options)

    def _apply_action(self, action: int) -> None:
        if self.match is None:
            self._seed += bytes([action])
            if len(self._seed) == SEED_BYTES:
                self.match = self._game.start(int.from_bytes(self._seed, "little"))
            return
        seat, told = int(self.current_player()), len(self.match.events)
        self.match.play(seat, action)
        self._untold[seat].append((told, int(action)))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"Seed byte {action}"
        for ask in self.match.asks if self.match else []:
            for option in ask.options if ask.seat == player else []:
                if option.id == action:
                    return option.label
        return self._game.box.actions[action]

    def __str__(self) -> str:
        if self.match is None:
            return f"Seed so far: {list(self._seed)}"
        return table_text(self.match, None if self.match.over else self.current_player())


class Observer:
    """OpenSpiel's PyObserver. With perfect recall there is only a string."""

    def __init__(self, layout: Layout, recalls: bool) -> None:
        self._layout = layout
        self._recalls = recalls
        self.tensor = None if recalls else np.zeros(layout.size, np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            match = state.match
            self.tensor[:] = 0 if match is None else self._layout.observe(match, player)["observation"]

    def string_from(self, state: SpielState, player: int) -> str:
        if state.match is None:
            return f"Seat {player}, before the deal"
        return (state.story(player) if self._recalls else "") + table_text(state.match, player)
