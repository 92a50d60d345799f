"""What limbs and fights are worth to the heuristic, from public facts and its own hand."""

from typing import Final

from bellyful.games.grunt_growl_tear.rules.cards import JACK, Face, Piece
from bellyful.games.grunt_growl_tear.rules.contest import combat_bonus
from bellyful.games.grunt_growl_tear.rules.limbs import cards_lost, price
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.games.grunt_growl_tear.rules.terms import HEALTH, SMARTS, SPEED, STRENGTH

EXTRA_LIMB: Final = 25  # one more limb is one more full pool to lose
POWER: Final = 3
CARD: Final = 2


def part_worth(face: Face) -> int:
    """The pack notes it on the face, as `worth`."""
    stats = face.stats
    worth = 2 * stats[HEALTH] + 8 * stats[STRENGTH] + 3 * stats[SMARTS] + 5 * stats[SPEED]
    for ability in face.abilities:
        worth += ability.worth()
    return worth


def _gain(table: State, seat: int, limb: Piece, spot: int) -> int:
    old = table.limb_on(seat, spot)
    return limb.face.worth + (EXTRA_LIMB if old is None else -old.face.worth)


def spot_worth(table: State, seat: int, limb: Piece, spot: int) -> int:
    cost = POWER * price(table, seat, limb, spot) + CARD * cards_lost(table, seat, limb, spot)
    return _gain(table, seat, limb, spot) - cost


def attaching_worth(table: State, seat: int, limb: Piece, to_beat: int) -> int:
    """At the best spot that the seat can afford, or `to_beat` if that is more."""
    best = to_beat
    for spot in range(table.spots_of(seat)):
        if _gain(table, seat, limb, spot) > best and price(table, seat, limb, spot) <= table.power[seat]:
            best = max(best, spot_worth(table, seat, limb, spot))
    return best


def card_worth(rank: int) -> int:
    """Royals all win, and the lower deal more."""
    return rank if rank < JACK else 27 - rank


def defence(table: State, seat: int) -> int:
    return table.strength[seat] + table.defence_bonus[seat] + table.armour[seat]


def edge(table: State, attacker: int, defender: int) -> int:
    """By how much the attacker leads in combat before any card."""
    attack = table.strength[attacker] + combat_bonus(table, attacker, defender, True)
    guard = table.strength[defender] + combat_bonus(table, defender, attacker, False)
    return attack + table.armour[attacker] - guard - table.armour[defender]


def hand_edge(table: State, seat: int, rival: int) -> int:
    """How much better the seat's next card is than an average one. Buying one costs Health."""
    best = 0
    for card in table.hands[seat].cards:
        best = max(best, card_worth(card.face.rank))
    mine = best if best > 0 else (5 if table.pool[seat] > 1 else 0)
    theirs = 8 if len(table.hands[rival].cards) > 0 else (5 if table.pool[rival] > 1 else 0)
    return mine - theirs


def vitality(table: State, seat: int) -> int:
    """About how much damage it would take to kill this Monster."""
    body = table.bodies[seat].cards
    if len(body) == 0:
        return 0
    bare = body[0].face.stats[HEALTH]
    limbs = len(body) - 1
    return table.pool[seat] + limbs * bare + (table.health[seat] - bare) * max(0, limbs - 1) // 2
