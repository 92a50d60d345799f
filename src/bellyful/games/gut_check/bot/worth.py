"""What a card of any type is worth to a seat: played now, or kept."""

from mypy_extensions import i64

from bellyful.games.gut_check.rules.cards import BAD, GOOD, MICROBE, Face, GutCard
from bellyful.games.gut_check.rules.event_effect import SLIGHT_PROMISE
from bellyful.games.gut_check.rules.infections import is_cured
from bellyful.games.gut_check.rules.stakes import Stakes
from bellyful.games.gut_check.rules.state import State
from bellyful.games.gut_check.rules.targets import can_take
from bellyful.games.gut_check.rules.worth import FATAL, HEALTH, health_lost, microbe_worth
from bellyful.kit import NOBODY


def play_worth(table: State, stakes: Stakes, card: GutCard) -> i64:
    """What the best use of a card is worth now."""
    face = card.face
    if face.type == MICROBE:
        return _placing_worth(stakes, face)
    if face.effect is not None:
        return face.effect.worth(table, stakes, card) - health_lost(table, stakes.seat, face.cost)
    worth: i64 = -FATAL
    for patient in range(table.players):
        if can_take(table, patient, face):
            worth = max(worth, target_worth(table, stakes, patient, card))
    return worth


def _placing_worth(stakes: Stakes, microbe: Face) -> i64:
    worth: i64 = 0
    if microbe.helps:
        worth = microbe_worth(stakes, microbe, GOOD)
    if microbe.harms:
        worth = max(worth, stakes.of_leaders_change(microbe_worth(stakes, microbe, BAD)))
    return worth


def target_worth(table: State, stakes: Stakes, target: int, card: GutCard) -> i64:
    """What giving that player an Event, an Infection or a harmful Microbe is worth to the seat."""
    face = card.face
    if face.effect is not None:
        return face.effect.worth_on(table, stakes, target, card)
    if face.type == MICROBE:
        return stakes.of_change(target, microbe_worth(stakes, face, BAD))
    if is_cured(table, target, face):
        return 0
    return stakes.of_change(target, -face.red * (HEALTH + stakes.checkup) // 3)


def keep_worth(table: State, stakes: Stakes, card: GutCard) -> i64:
    """What a card is worth in the hand: its use now, or failing that its promise."""
    face = card.face
    seat = stakes.seat
    now: i64 = 0
    if face.effect is None or face.effect.playable(table, seat):
        now = max(0, play_worth(table, stakes, card))
    if face.banned_by != 0 and face.banned_by & table.bans(seat):
        return now // 4
    if table.closer.value != NOBODY or face.type == MICROBE:
        return now
    if face.effect is None:
        return max(now, SLIGHT_PROMISE)
    return max(now, face.effect.promise(table, seat))
