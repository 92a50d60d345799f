"""A line of the log for each event."""

from bellyful.games.guts_of_glory.rules import events
from bellyful.games.guts_of_glory.rules.cards import TYPES, by_type
from bellyful.kit import Event, Happening, Voice, listed, pack_text


def log_line(event: Event, say: Voice) -> str:
    what = event.what
    line = (
        _of_the_turn(what, say)
        or _of_a_spew(what, say)
        or _of_a_swallow(what, say)
        or _of_a_power(event, say)
    )
    if line is None:
        raise LookupError(event.type)
    return line


def _of_the_turn(what: Happening, say: Voice) -> str | None:
    match what:
        case events.Dealt(cards=cards):
            return say.counting(
                "A deck of {count} card was shuffled.", "A deck of {count} cards was shuffled.", cards
            )
        case events.TurnBegan(seat=seat, cause=None):
            return say("{who}'s turn.", who=seat)
        case events.TurnBegan(seat=seat, cause=cause):
            return say("{who}'s extra turn, from {card}.", who=seat, card=cause)
        case events.Served(card=card):
            return say("{card} landed on the plate.", card=card)
        case events.Reshuffled():
            return say("The discards were shuffled into a new deck.")
        case events.Fed(seat=seat, card=card):
            return say("{who} fed {card}.", who=seat, card=card)
        case events.Seared(card=card, chews=chews):
            return say.counting(
                "{card} got a bonus chew as it went in.",
                "{card} got {count} bonus chews as it went in.",
                chews,
                card=card,
            )
        case events.Frothed(seat=seat, chews=chews):
            return say.counting(
                "{who} frothed up {count} chew.", "{who} frothed up {count} chews.", chews, who=seat
            )
        case events.Rinsed(seat=seat, first=first, second=second):
            return say(
                "{who} swapped the chews of {first} and {second}.", who=seat, first=first, second=second
            )
        case events.Chewed(seat=seat, card=card, chews=chews, toughness=toughness):
            return say(
                "{who} chewed {card}: {chews} of {toughness}.",
                who=seat,
                card=card,
                chews=chews,
                toughness=toughness,
            )
        case events.BonusChewed(seat=seat, card=card, source=source):
            return say("{source} put a bonus chew on {who}'s {card}.", source=source, who=seat, card=card)
        case events.Drooled(seat=seat, chews=chews):
            return say.counting(
                "{who} had nowhere to put {count} chew.",
                "{who} had nowhere to put {count} chews.",
                chews,
                who=seat,
            )
    return None


def _of_a_spew(what: Happening, say: Voice) -> str | None:
    match what:
        case events.Spewed():
            return _spewed(what, say)
        case events.Caught(receiver=seat, card=card):
            return say("{who} had room, and so fed {card}.", who=seat, card=card)
        case events.Refused(receiver=seat, card=card):
            return say("{who} refused {card}, and it was discarded.", who=seat, card=card)
        case events.Bounced(receiver=seat, card=card, shield=shield):
            return say(
                "{card} bounced off {who}'s {shield}, and was discarded.", card=card, who=seat, shield=shield
            )
        case events.Choked(receiver=seat, card=card):
            return say(
                "The spew had gone right round with no Glory to add, so {who} had to refuse {card}.",
                who=seat,
                card=card,
            )
    return None


def _spewed(spew: events.Spewed, say: Voice) -> str:
    holes = {
        "who": spew.spewer,
        "whom": spew.receiver,
        "card": spew.card,
        "fed": spew.fed,
        "glory": spew.worth,
    }
    if spew.fed and spew.gained_glory:
        return say("{who} fed {fed} and spewed {card} at {whom}, now worth {glory} Glory.", **holes)
    if spew.fed:
        return say("{who} fed {fed} and spewed {card} at {whom}, with no Glory card left to add.", **holes)
    if spew.gained_glory:
        return say("{who} spewed {card} at {whom}, now worth {glory} Glory.", **holes)
    return say("{who} spewed {card} at {whom}, with no Glory card left to add.", **holes)


def _of_a_swallow(what: Happening, say: Voice) -> str | None:
    match what:
        case events.Swallowed(seat=seat, card=card, glory=0):
            return say("{who} swallowed {card}.", who=seat, card=card)
        case events.Swallowed(seat=seat, card=card, glory=glory):
            return say("{who} swallowed {card} for {glory} Glory!", who=seat, card=card, glory=glory)
        case events.Digested(card=card):
            return say("{card} went to the discards.", card=card)
        case events.Waits(seat=seat, card=card):
            return say("{card} waited for {who}'s next turn.", who=seat, card=card)
        case events.Woke(seat=seat, card=card):
            return say("{who}'s {card} took effect.", who=seat, card=card)
        case events.WoreOff(seat=seat, card=card):
            return say("{who}'s {card} wore off.", who=seat, card=card)
    return None


def _of_a_power(event: Event, say: Voice) -> str | None:
    match what := event.what:
        case events.SetOff(seat=seat, source=source):
            return say("{who}'s {card} took effect.", who=seat, card=source)
        case events.Failed(source=source):
            return say(
                "The power of {source} is from another package, and it failed. Play went on without the rest of it.",
                source=source,
            )
        case events.Unmet(source=source):
            return say("A condition on {source} was not met.", source=source)
        case events.Withstood(seat=seat, source=source, shield=shield):
            return say(
                "{shield} kept {source} from making {who} spew.", shield=shield, source=source, who=seat
            )
        case events.GainedGlory(seat=seat, source=source, glory=glory):
            return say("{source} gave {who} {glory} Glory.", source=source, who=seat, glory=glory)
        case events.StoleGlory(seat=seat, victim=victim, source=source, glory=glory):
            return say(
                "{who} stole {glory} Glory from {whom} with {source}.",
                who=seat,
                glory=glory,
                whom=victim,
                source=source,
            )
        case events.Fizzled(source=source):
            return say("{source} found nothing to work on.", source=source)
        case events.Gagged():
            return _gagged(what, say)
        case events.Unchewed(owner=owner, source=source, card=card, chews=chews):
            return say.counting(
                "{source} took {count} chew off {who}'s {card}.",
                "{source} took {count} chews off {who}'s {card}.",
                chews,
                source=source,
                who=owner,
                card=card,
            )
        case events.Swarmed(victim=victim, source=source, chews=chews):
            return say.counting(
                "{source} took {count} chew out of {who}'s mouth.",
                "{source} took {count} chews out of {who}'s mouth.",
                chews,
                source=source,
                who=victim,
            )
        case events.Brushed(seat=seat, owner=owner, card=card) if owner == seat:
            return say(
                "{who} scored a Glory card from under {their} own {card}, which got a bonus chew.",
                who=seat,
                card=card,
            )
        case events.Brushed(seat=seat, owner=owner, card=card):
            return say(
                "{who} scored a Glory card from under {whom}'s {card}, which got a bonus chew.",
                who=seat,
                whom=owner,
                card=card,
            )
        case events.Swapped(seat=seat, rival=rival, given=given, taken=taken):
            return say(
                "{who} swapped {given} for {whom}'s {taken}.", who=seat, given=given, whom=rival, taken=taken
            )
        case events.Looked():
            return _looked(what, [pack_text(card.name) for card in event.moved()], say)
        case events.Picked(seat=seat, card=card):
            return say("{who} picked {card}.", who=seat, card=card)
        case events.PutBack(seat=seat, cards=cards):
            return say.counting(
                "{who} put back {count} card, and shuffled the deck.",
                "{who} put back {count} cards, and shuffled the deck.",
                cards,
                who=seat,
            )
        case events.LostGlory(seat=seat, glory=0):
            return say("{who} had no Glory to lose.", who=seat)
        case events.LostGlory(seat=seat, source=source, glory=glory):
            return say("{source} cost {who} {glory} Glory.", source=source, who=seat, glory=glory)
        case events.Bleached(owner=owner, source=source, card=card):
            return say("{source} sent {who}'s {card} to the discards.", source=source, who=owner, card=card)
        case events.Stuck():
            return _stuck(what, say)
    return None


def _gagged(gag: events.Gagged, say: Voice) -> str:
    seat, source, types = gag.seat, gag.source, TYPES[gag.card_type]
    if gag.victim == seat:
        return by_type(
            types,
            say("{who}'s {source} made {who} spew a Food.", who=seat, source=source),
            say("{who}'s {source} made {who} spew a Condiment.", who=seat, source=source),
            say("{who}'s {source} made {who} spew a card.", who=seat, source=source),
        )
    return by_type(
        types,
        say("{who}'s {source} made {whom} spew a Food.", who=seat, source=source, whom=gag.victim),
        say("{who}'s {source} made {whom} spew a Condiment.", who=seat, source=source, whom=gag.victim),
        say("{who}'s {source} made {whom} spew a card.", who=seat, source=source, whom=gag.victim),
    )


def _looked(look: events.Looked, seen: list[str], say: Voice) -> str:
    if not seen:
        return say.counting(
            "{who} looked at {count} card from the deck.",
            "{who} looked at {count} cards from the deck.",
            look.cards,
            who=look.seat,
        )
    return say.counting(
        "{who} looked at {count} card from the deck: {cards}.",
        "{who} looked at {count} cards from the deck: {cards}.",
        look.cards,
        who=look.seat,
        cards=listed(seen),
    )


def _stuck(stuck: events.Stuck, say: Voice) -> str:
    holes = {"who": stuck.seat, "source": stuck.source, "card": stuck.host}
    if stuck.owner == stuck.seat and stuck.chews_lost:
        return say.counting(
            "{who} stuck {source} to {their} own {card}, which lost {count} chew.",
            "{who} stuck {source} to {their} own {card}, which lost {count} chews.",
            stuck.chews_lost,
            **holes,
        )
    if stuck.owner == stuck.seat:
        return say("{who} stuck {source} to {their} own {card}.", **holes)
    if stuck.chews_lost:
        return say.counting(
            "{who} stuck {source} to {whom}'s {card}, which lost {count} chew.",
            "{who} stuck {source} to {whom}'s {card}, which lost {count} chews.",
            stuck.chews_lost,
            whom=stuck.owner,
            **holes,
        )
    return say("{who} stuck {source} to {whom}'s {card}.", whom=stuck.owner, **holes)
