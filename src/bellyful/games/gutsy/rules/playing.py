"""Building and triggering (GUT-11 to GUT-17)."""

from bellyful.games.gutsy.rules.cards import Face, GutsyCard
from bellyful.games.gutsy.rules.drawing import discard
from bellyful.games.gutsy.rules.effects.base import action_of
from bellyful.games.gutsy.rules.events import Built, HadNoCard, Replaced, Triggered
from bellyful.games.gutsy.rules.guts import replace
from bellyful.games.gutsy.rules.legality import playable_kinds, ways_to_play
from bellyful.games.gutsy.rules.plan import Plan
from bellyful.games.gutsy.rules.quarantine import quarantines
from bellyful.games.gutsy.rules.questions import ForcedDiscard, How, Play
from bellyful.games.gutsy.rules.state import State
from bellyful.kit import Zone, kinds_of


def play_a_card(table: State, seat: int) -> None:
    """Build, Trigger or Discard (GUT-11, GUT-R4, GUT-R5)."""
    hand = table.hands[seat]
    if hand.size() == 0:
        table.tell(HadNoCard(seat))
    elif not play_from_hand(table, seat, table.rules.free_discard):
        discard(table, seat, table.ask_card(seat, ForcedDiscard(), hand.cards), hand)


def play_from_hand(table: State, seat: int, may_discard: bool) -> bool:
    """False if no card can be played."""
    hand = table.hands[seat]
    kinds = kinds_of(hand.cards) if may_discard else playable_kinds(table, seat)
    if len(kinds) == 0:
        return False
    card = hand.first(table.ask(seat, Play(may_discard), kinds))
    ways = ways_to_play(table, seat, card)
    if may_discard:
        ways.append(table.rules.discard)
    way = table.ask(seat, How(card), ways)
    if way == table.rules.discard:
        discard(table, seat, card, hand)
    elif way == table.rules.build:
        build(table, seat, card, hand)
    else:
        plan = declare_trigger(table, seat, card, way)
        table.move(card, hand, table.played)
        trigger(table, seat, card, plan)
    return True


def build(table: State, seat: int, card: GutsyCard, source: Zone[Face]) -> None:
    """GUT-12."""
    table.put_in_gut(card, source, seat)
    table.tell(Built(seat, card))


def declare_trigger(table: State, seat: int, card: GutsyCard, way: int) -> Plan:
    """GUT-14."""
    host = host_of(table, seat, way)
    table.in_use[card.id] = True
    plan = declare_action(table, seat, host, table.rules.trigger_owner(seat, way))
    table.in_use[card.id] = False
    return plan


def host_of(table: State, seat: int, way: int) -> GutsyCard:
    """The Microbe that a way of playing triggers."""
    kind = table.rules.trigger_kind(way)
    gut = table.guts[table.rules.trigger_owner(seat, way)]
    return next(each for each in gut.cards if each.kind == kind and table.is_free(each))


def declare_action(table: State, seat: int, microbe: GutsyCard, owner: int) -> Plan:
    """Ask all of an action's choices before any of it is shown, so that the player can still go back."""
    plan = table.plan = Plan(microbe, owner)
    table.in_use[microbe.id] = True
    action_of(microbe).declare(table, seat, plan)
    table.in_use[microbe.id] = False
    return plan


def trigger(table: State, seat: int, shown: GutsyCard, plan: Plan) -> None:
    """Use the host's action, then give its slot to the card that lies in `played` (GUT-15, GUT-R7)."""
    host = plan.microbe
    owner = plan.owner
    table.lock(host)
    table.tell(Triggered(seat, owner, host, shown))
    if owner != seat and quarantines(table, owner, host, seat, as_owner=True):  # GUT-R36
        table.unlock(host)
        discard(table, seat, shown, table.played)
        return
    action_of(host).perform(table, seat, plan)
    table.unlock(host)
    replace(table, owner, host, shown, table.played)
    table.tell(Replaced(seat, owner, shown, host))
