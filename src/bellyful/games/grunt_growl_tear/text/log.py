"""The log."""

from bellyful.games.grunt_growl_tear.rules import events
from bellyful.games.grunt_growl_tear.text.atlas import Atlas
from bellyful.games.grunt_growl_tear.text.names import (
    a_card,
    attribute_name,
    direction_name,
    joined,
    title_of,
)
from bellyful.games.grunt_growl_tear.text.sums import hit_line, tested_line
from bellyful.kit import NOBODY, Event, Voice, listed, tr


def log_line(event: Event, say: Voice, atlas: Atlas) -> str:
    for topic in (_rounds, _cards_and_health, _moving, _permission, _pushing, _combat, _limbs):
        if line := topic(event, say, atlas):
            return line
    raise LookupError(f"no words for the event {event.type!r}")


def _rounds(event: Event, say: Voice, atlas: Atlas) -> str | None:
    match what := event.what:
        case events.LinedUp():
            return tr("Monsters are picked in this order: {players}.", players=_in_order(what.order, say))
        case events.Picked():
            return say("{who} picked {monster}.", who=what.seat, monster=what.torso)
        case events.Dealt():
            return tr(
                "Everyone drew cards up to their Smarts. Monsters are placed in this order: {players}.",
                players=_in_order(what.order, say),
            )
        case events.Placed():
            hex, direction = atlas.hex(what.hex), direction_name(what.facing)
            return say(
                "{who} started on {hex}, facing {direction}.", who=what.seat, hex=hex, direction=direction
            )
        case events.RoundBegan():
            return tr(
                "Round {number}. Initiative: {players}.",
                number=what.round,
                players=_in_order(what.order, say),
            )
        case events.TurnBegan():
            return say("{who}'s turn.", who=what.seat)
    return None


def _in_order(seats: list[int], say: Voice) -> str:
    return ", ".join(map(say.who, seats))


def _cards_and_health(event: Event, say: Voice, atlas: Atlas) -> str | None:
    match what := event.what:
        case events.Rested():
            return say("{who} rested and drew {card}.", who=what.seat, card=a_card(what.card))
        case events.Inspired():
            return say("{who} drew {card} for winning.", who=what.seat, card=a_card(what.card))
        case events.Reshuffled():
            return say("{who} shuffled {their} discards into a new deck.", who=what.seat)
        case events.Trimmed():
            lost = listed([a_card(card) for card in event.moved()])
            return say("{who} held too many cards, and lost {cards} at random.", who=what.seat, cards=lost)
        case events.Healed():
            return say("{who} spent {health} Power to heal {health}.", who=what.seat, health=what.health)
        case events.Regenerated():
            return say("{who} regenerated {health} Health.", who=what.seat, health=what.health)
    return None


def _moving(event: Event, say: Voice, atlas: Atlas) -> str | None:
    match what := event.what:
        case events.Advanced():
            return say("{who} moved to {hex}.", who=what.seat, hex=atlas.hex(what.hex))
        case events.Backed():
            return say("{who} backed up to {hex}.", who=what.seat, hex=atlas.hex(what.hex))
        case events.Turned():
            return say(
                "{who} turned to face {direction}.", who=what.seat, direction=direction_name(what.facing)
            )
        case events.Struggled():
            attribute = attribute_name(what.attribute)
            return say(
                "{who} tried to Escape from {whom} by {attribute}.",
                who=what.seat,
                whom=what.holder,
                attribute=attribute,
            )
        case events.Escaped():
            return say("{who} broke free of {whom}.", who=what.seat, whom=what.holder)
        case events.Held():
            return say("{who} held on to {whom}.", who=what.holder, whom=what.seat)
        case events.Stayed():
            return say("{who} took no free step.", who=what.seat)
    return None


def _permission(event: Event, say: Voice, atlas: Atlas) -> str | None:
    who, whom = event.seat, event.other
    match event.what:
        case events.Asked(hex=int(hex)):
            return say(
                "{who} asked {whom} for permission to move to {hex}.", who=who, whom=whom, hex=atlas.hex(hex)
            )
        case events.Asked(facing=int(facing)):
            way = direction_name(facing)
            return say(
                "{who} asked {whom} for permission to turn {direction}.", who=who, whom=whom, direction=way
            )
        case events.Asked():
            return say("{who} asked {whom} for permission to rest.", who=who, whom=whom)
        case events.Permitted(wish="move"):
            return say("{who} let {whom} move.", who=who, whom=whom)
        case events.Permitted(wish="turn"):
            return say("{who} let {whom} turn.", who=who, whom=whom)
        case events.Permitted(wish="rest"):
            return say("{who} let {whom} rest.", who=who, whom=whom)
        case events.Refused(wish="move"):
            return say("{who} would not let {whom} move.", who=who, whom=whom)
        case events.Refused(wish="turn"):
            return say("{who} would not let {whom} turn.", who=who, whom=whom)
        case events.Refused(wish="rest"):
            return say("{who} would not let {whom} rest.", who=who, whom=whom)
    return None


def _pushing(event: Event, say: Voice, atlas: Atlas) -> str | None:
    what = event.what
    if not isinstance(
        what, events.Heaved | events.Unmoved | events.Overpowered | events.Spared | events.Pushed
    ):
        return None
    who, whom = what.seat, what.target.seat
    if whom is None:
        thing = atlas.thing(what.target.object)
        match what:
            case events.Heaved():
                return say("{who} tried to Push the {object}.", who=who, object=thing)
            case events.Unmoved():
                return say("{who} could not shift the {object}.", who=who, object=thing)
            case events.Overpowered():
                return say("{who} overpowered the {object}.", who=who, object=thing)
            case events.Spared():
                return say("{who} chose not to move the {object}.", who=who, object=thing)
        return say("{who} pushed the {object} to {hex}.", who=who, object=thing, hex=atlas.hex(what.hex))
    match what:
        case events.Heaved():
            return say("{who} tried to Push {whom}.", who=who, whom=whom)
        case events.Unmoved():
            return say("{who} could not shift {whom}.", who=who, whom=whom)
        case events.Overpowered():
            return say("{who} overpowered {whom}.", who=who, whom=whom)
        case events.Spared():
            return say("{who} chose not to move {whom}.", who=who, whom=whom)
    return say("{who} pushed {whom} to {hex}.", who=who, whom=whom, hex=atlas.hex(what.hex))


def _combat(event: Event, say: Voice, atlas: Atlas) -> str | None:
    match what := event.what:
        case events.Tested():
            return tested_line(what, say, atlas)
        case events.Attacked():
            return say("{who} attacked {whom}!", who=what.attacker, whom=what.defender)
        case events.Shot():
            return say("{who} shot at {whom}!", who=what.attacker, whom=what.defender)
        case events.Braced():
            return _braced(what, say)
        case events.Standoff():
            return tr("A standoff: nobody was hurt, and the combat ended.")
        case events.Missed():
            return joined(
                say("{who} missed.", who=what.attacker),
                say("{who} could not fire back, and gained 1 Power.", who=what.defender),
            )
        case events.Hit():
            return hit_line(what, say, atlas.rules.big_blow)
        case events.Thrown():
            hex = atlas.hex(what.hex)
            return say("{who} threw {whom} back to {hex}.", who=what.winner, whom=what.loser, hex=hex)
        case events.Ceased():
            return tr("The shooting stopped.")
        case events.FoughtOn():
            return tr("Both fought on.")
        case events.BrokeOff(attacker_stayed=False, defender_stayed=False):
            return say("{who} and {whom} broke off.", who=what.attacker, whom=what.defender)
        case events.BrokeOff():
            return say("{who} broke off.", who=what.defender if what.attacker_stayed else what.attacker)
    return None


def _braced(braced: events.Braced, say: Voice) -> str:
    first, second = braced.attacker_healed, braced.defender_healed
    if first and second:
        return say(
            "{who} healed {first} and {whom} healed {second} before the Test.",
            who=braced.attacker,
            first=first,
            whom=braced.defender,
            second=second,
        )
    if first or second:
        who = braced.attacker if first else braced.defender
        return say("{who} healed {health} before the Test.", who=who, health=first or second)
    return tr("Nobody healed before the Test.")


def _limbs(event: Event, say: Voice, atlas: Atlas) -> str | None:
    match what := event.what:
        case events.Drained():
            return say("{who} had paid {their} last Health for a card, and that costs a limb.", who=what.seat)
        case events.Covered(limbs=0):
            return say("{who} covered no limb.", who=what.seat)
        case events.Covered():
            limbs = listed([title_of(limb) for limb in event.moved()])
            return say("{who} covered {limbs}.", who=what.seat, limbs=limbs)
        case events.Torn():
            return _torn(what, say, atlas)
        case events.Shed():
            fate = (
                tr("It left the game.")
                if what.hex is None
                else tr("It fell on {hex}.", hex=atlas.hex(what.hex))
            )
            return joined(say("{who} took off {their} {limb}.", who=what.seat, limb=what.limb), fate)
        case events.Attached() if what.owner == NOBODY:
            return say(
                "{who} attached {limb} for {cost} Power.", who=what.seat, limb=what.limb, cost=what.cost
            )
        case events.Attached():
            return say(
                "{who} attached {limb} for {cost} Power, 1 of it to {whom}.",
                who=what.seat,
                limb=what.limb,
                cost=what.cost,
                whom=what.owner,
            )
        case events.Killed():
            return say(
                "{who} finished {whom} off, and gained {power} Power!",
                who=what.killer,
                whom=what.victim,
                power=what.reward,
            )
        case events.Collapsed():
            return say("{who} had no limb left to lose, and collapsed!", who=what.seat)
    return None


def _torn(torn: events.Torn, say: Voice, atlas: Atlas) -> str:
    if torn.winner == torn.victim:
        tearing = say("{who} tore off {their} own {limb}!", who=torn.winner, limb=torn.limb)
    else:
        tearing = say("{who} tore off {whom}'s {limb}!", who=torn.winner, whom=torn.victim, limb=torn.limb)
    if torn.hex is None:
        fate = say("It left the game, and {who}'s Health reset to {pool}.", who=torn.victim, pool=torn.pool)
    else:
        hex = atlas.hex(torn.hex)
        fate = say(
            "It fell on {hex}, and {who}'s Health reset to {pool}.", hex=hex, who=torn.victim, pool=torn.pool
        )
    return joined(tearing, fate)
