"""The players at whom a power may be aimed (GOG-R51)."""

from typing import Final

from bellyful.games.guts_of_glory.rules.state import State
from bellyful.kit import OneOf

ONE_OPPONENT: Final = ("opponent", "leader", "left", "right")


def target_parameter(meaning: str, default: str, others: list[str]) -> OneOf:
    return OneOf(meaning, (default, *[each for each in others if each != default]), default, rider=True)


def seats_named(table: State, seat: int, target: str) -> list[int]:
    """For `opponents` it is all of these in turn. For any other target it is one, of the seat's choice."""
    if target == "anyone":
        return [each for each in range(table.players)]  # compiled, list(range()) is far slower
    if target == "you":
        return [seat]
    rivals = table.clockwise_from(seat)[1:]
    if target == "left":
        return rivals[:1]
    if target == "right":
        return rivals[-1:]
    if target == "leader":
        most = max([table.glory[rival] for rival in rivals])
        return [rival for rival in rivals if table.glory[rival] == most]
    return rivals
