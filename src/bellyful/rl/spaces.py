"""What the Gymnasium and PettingZoo environments share."""

from collections.abc import Sequence
from math import prod
from typing import Any

import numpy as np
from gymnasium import spaces

from bellyful.engine.play.game import Game
from bellyful.engine.table.progress import Outcome
from bellyful.rl.fields import Field
from bellyful.rl.layouts import Layout
from bellyful.rl.text import RENDER_MODES


def box(fields: Sequence[Field]) -> Any:
    sizes = [prod(field.shape) for field in fields]
    low = np.repeat([field.low for field in fields], sizes).astype(np.int8)
    high = np.repeat([field.high for field in fields], sizes).astype(np.int8)
    return spaces.Box(low, high, dtype=np.int8)


def metadata(game: Game, layout: Layout) -> dict[str, Any]:
    name = f"{game.id.replace('-', '_')}_v{layout.version}"
    return {"name": name, "render_modes": list(RENDER_MODES), "render_fps": 1}


def ending(outcome: Outcome, seat: int) -> dict[str, Any]:
    """The info of an episode's last step."""
    won = 1 / len(outcome.winners) if seat in outcome.winners else 0.0
    return {"winners": outcome.winners, "reason": outcome.reason, "won": won}
