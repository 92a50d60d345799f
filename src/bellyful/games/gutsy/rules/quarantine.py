"""The one reaction in Gutsy (GUT-48 to GUT-51)."""

from bellyful.games.gutsy.rules.cards import QUARANTINE, GutsyCard
from bellyful.games.gutsy.rules.events import Quarantined
from bellyful.games.gutsy.rules.questions import Respond
from bellyful.games.gutsy.rules.state import State


def quarantines(table: State, seat: int, threat: GutsyCard, attacker: int, as_owner: bool = False) -> bool:
    """Offer the response. Those without the card are asked too, or the asking would expose it (GUT-R32)."""
    rules = table.rules
    if not could_be_held(table):
        return False
    hand = table.hands[seat]
    options = [rules.allow, rules.quarantine] if hand.has(QUARANTINE) else rules.only_allow
    if table.ask(seat, Respond(threat, attacker, as_owner), options) == rules.allow:
        return False
    spend_quarantine(table, seat, threat, attacker)
    return True


def could_be_held(table: State) -> bool:
    """As far as everyone can tell."""
    return table.discarded_quarantines[0] < table.rules.quarantines


def spend_quarantine(table: State, seat: int, threat: GutsyCard, attacker: int) -> None:
    card = quarantine_in_hand(table, seat)
    table.put_in_discards(card, table.hands[seat])
    table.unreplaced[seat] += 1
    table.tell(Quarantined(seat, attacker, card, threat))


def quarantine_in_hand(table: State, seat: int) -> GutsyCard:
    """A pack may have several kinds, all alike in play. The first in the pack is spent first."""
    hand = table.hands[seat]
    return hand.first(min([card.kind for card in hand.of(QUARANTINE)]))
