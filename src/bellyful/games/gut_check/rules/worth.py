"""The bots' scale of worth: tenths of a point of health, judged from what a seat can see.

It lies among the rules because each effect says, beside its rule, what it is worth.
"""

from typing import Final

from mypy_extensions import i64

from bellyful.games.gut_check.rules.cards import BAD, Face
from bellyful.games.gut_check.rules.stakes import Player, Stakes
from bellyful.games.gut_check.rules.state import State

HEALTH: Final = 10
FATAL: Final = 500


def checkup_worth(table: State) -> i64:
    """What a point at each Checkup is worth. A card may not last, so later Checkups count for less."""
    return HEALTH + 5 * table.checkups_left()


def weigh_up(table: State, seat: int, stakes: Stakes) -> None:
    stakes.seat = seat
    stakes.checkup = checkup_worth(table)
    stakes.rivals = 0
    if len(stakes.players) != table.players:
        stakes.players = [Player() for _ in range(table.players)]
    for each, player in enumerate(stakes.players):
        player.is_rival = each != seat and table.alive(each)
        if player.is_rival:
            player.prospects = table.health_after_checkup(each)
            stakes.rivals += 1
    stakes.rank_rivals()


def microbe_worth(stakes: Stakes, face: Face, side: i64) -> i64:
    """What a Microbe in that zone is worth to its host."""
    if side == BAD:
        worth = -face.red * stakes.checkup - (8 if face.bans != 0 else 0)
    else:
        worth = face.green * stakes.checkup + (8 if face.digests != 0 or face.vitamin or face.hunts() else 4)
    return worth // 2 if face.tipping_point > 0 else worth


def removal_worth(stakes: Stakes, host: int, face: Face, side: i64) -> i64:
    return stakes.of_change(host, -microbe_worth(stakes, face, side))


def switch_worth(stakes: Stakes, host: int, face: Face, side: i64) -> i64:
    return stakes.of_change(host, microbe_worth(stakes, face, 1 - side) - microbe_worth(stakes, face, side))


def worst_microbe(table: State, stakes: Stakes, host: int) -> i64:
    """The worth of the most harmful Microbe in the host's Pathogen Zone, or 0."""
    worst: i64 = 0
    for card in table.bad[host].cards:
        worst = min(worst, microbe_worth(stakes, card.face, BAD))
    return worst


def health_lost(table: State, seat: int, amount: i64) -> i64:
    if amount > 0 and amount >= table.health[seat]:
        return FATAL
    return amount * HEALTH
