"""What the active player may do."""

from mypy_extensions import i64

from bellyful.games.gut_check.rules.cards import GOOD, HUNTER, MICROBE, Face
from bellyful.games.gut_check.rules.state import State
from bellyful.games.gut_check.rules.targets import can_take, offer_zone


def actions(table: State, seat: int) -> list[int]:
    """The options of the main phase (GCK-16). Copies of a card are one option."""
    rules = table.rules
    options = [rules.done]
    hand = table.hands[seat]
    traits: i64 = table.traits[seat]
    seen: i64 = 0
    for card in hand.cards:
        face = card.face
        if face.banned_by & traits != 0:  # GCK-R33
            playable = False
        elif face.type == MICROBE:  # GCK-17
            playable = table.microbes_left.value > 0
        elif face.effect is not None:  # GCK-10, GCK-R8, GCK-R30
            playable = face.effect.playable(table, seat)
        else:
            playable = _has_patient(table, face)
        if playable and (face.bit & seen == 0 or hand.first(card.kind) is card):
            seen |= face.bit
            options.append(card.kind)
    if table.exchanged.value == 0 and len(hand.cards) > 0:  # GCK-21, GCK-R4
        seen = 0
        for place, card in enumerate(table.middle.cards):
            bit = card.face.bit
            if bit & seen == 0 or table.middle.first(card.kind) is card:
                seen |= bit
                options.append(rules.middle.option(place))
    if can_clear(table):
        options.append(rules.clear)
    if traits & HUNTER != 0 and len(table.bad[seat].cards) > 0:  # GCK-R35
        offer_zone(table, options, seat, GOOD, trait=HUNTER)
    return options


def can_clear(table: State) -> bool:
    """GCK-23, GCK-R3, GCK-R28."""
    return table.cleared.value == 0 and table.microbes_played.value == 0 and table.can_deal()


def _has_patient(table: State, infection: Face) -> bool:
    """GCK-R8."""
    for seat in range(table.players):
        if can_take(table, seat, infection):
            return True
    return False
