"""Gut Check's log."""

from bellyful.games.gut_check.rules import events
from bellyful.games.gut_check.rules.cards import GOOD, GutCard
from bellyful.games.gut_check.rules.state import State
from bellyful.kit import Event, Happening, Voice, listed, pack_text, sentence, tr, trn


def log_line(table: State, event: Event, say: Voice) -> str:
    what = event.what
    line = (
        _of_a_turn(what, say)
        or _of_a_card(table, event, say)
        or _of_antibiotics(what, say)
        or _of_the_deck(event, say)
        or _of_the_end(what, say)
        or _of_setup(event, say)
    )
    if line is None:
        raise LookupError(event.type)
    return line


def _moved(event: Event, but: GutCard | None = None) -> list[str]:
    return [pack_text(card.name) for card in event.moved() if card is not but]


def _of_setup(event: Event, say: Voice) -> str | None:
    match event.what:
        case events.Dealt(starter=starter):
            return " ".join(
                [tr("Everyone was dealt a hand."), sentence(say("{who} will go first.", who=starter))]
            )
        case events.Kept(seat=seat):
            return say("{who} kept {their} hand.", who=seat)
        case events.Showed(seat=seat):
            return say("{who} showed a hand with no Microbe: {cards}.", who=seat, cards=listed(_moved(event)))
        case events.Redrew(seat=seat):
            return say("{who} shuffled it back and drew a new hand.", who=seat)
        case events.MiddleDealt():
            moved = _moved(event)
            return trn(
                "{cards} went face up in the middle.",
                "{cards} went face up in the middle.",
                len(moved),
                cards=listed(moved),
            )
        case events.Shortened(cards=cards):
            return trn(
                "For the short game, {count} card went back in the box unseen.",
                "For the short game, {count} cards went back in the box unseen.",
                cards,
            )
        case events.Ready(checkups=checkups):
            return trn(
                "{count} Checkup went into the deck.", "{count} Checkups went into the deck.", checkups
            )
    return None


def _of_a_turn(what: Happening, say: Voice) -> str | None:
    match what:
        case events.TurnBegan():
            return say("{who}'s turn.", who=what.seat)
        case events.Placed():
            return _placed(what, say)
        case events.Infected() if what.host != what.seat:
            return say(
                "{who} gave {whom} {infection}.", who=what.seat, whom=what.host, infection=what.infection
            )
        case events.Infected() if what.seat == say.viewer:
            return say("You gave yourself {infection}.", infection=what.infection)
        case events.Infected():
            return say(
                "{player} gave themselves {infection}.", player=say.name(what.seat), infection=what.infection
            )
        case events.Played():
            return say("{who} played {card}.", who=what.seat, card=what.card)
        case events.Exchanged(seat=seat, taken=taken, discarded=discarded):
            return say(
                "{who} discarded {discarded} and took {taken} from the middle.",
                who=seat,
                discarded=discarded,
                taken=taken,
            )
        case events.Cleared():
            return say("{who} cleared the middle.", who=what.seat)
        case events.Hunted():
            return say("{who} gave up {microbe} to hunt.", who=what.seat, microbe=what.hunter)
    return None


def _placed(what: events.Placed, say: Voice) -> str:
    holes = {"who": what.seat, "microbe": what.microbe}
    if what.host == what.seat:
        if what.zone == "beneficial":
            return say("{who} played {microbe} in {their} own Beneficial Zone.", **holes)
        return say("{who} played {microbe} in {their} own Pathogen Zone.", **holes)
    if what.zone == "beneficial":
        return say("{who} played {microbe} in {whom}'s Beneficial Zone.", whom=what.host, **holes)
    return say("{who} played {microbe} in {whom}'s Pathogen Zone.", whom=what.host, **holes)


def _of_a_card(table: State, event: Event, say: Voice) -> str | None:
    match what := event.what:
        case events.NoEffect():
            return say("{card} did nothing.", card=what.card)
        case events.Failed():
            return say(
                "The power of {source} is from another package, and it failed. Play went on without the rest of it.",
                source=what.card,
            )
        case events.MoreMicrobes():
            return say.counting(
                "{who} could then play {count} Microbe this turn.",
                "{who} could then play {count} Microbes this turn.",
                what.microbes_left,
                who=what.seat,
            )
        case events.Gained(seat=seat, cause=cause, health=health):
            return say("{who} gained {health} health from {card}.", who=seat, health=health, card=cause)
        case events.Lost(seat=seat, cause=cause, health=health):
            return say("{who} lost {health} health to {card}.", who=seat, health=health, card=cause)
        case events.Cured():
            return say("{who} got over {infection}.", who=what.seat, infection=what.infection)
        case events.Destroyed():
            return _destroyed(what, say)
        case events.Switched():
            return _switched(what, say)
        case events.Transplanted():
            return say.counting(
                "{who} had a transplant, with {count} Microbe in {their} Pathogen Zone.",
                "{who} had a transplant, with {count} Microbes in {their} Pathogen Zone.",
                what.pathogens,
                who=what.seat,
            )
        case events.Coughed(seat=seat, victim=victim, microbe=microbe):
            return say(
                "{who} passed {microbe} to {whom}'s Pathogen Zone.", who=seat, whom=victim, microbe=microbe
            )
        case events.Travelled():
            return _travelled(table, event, say)
        case events.TookProbiotic():
            return _took_probiotic(what, _moved(event, but=what.found), say)
        case events.Shuffled():
            return tr("The deck was shuffled.")
        case events.Searched():
            return say("{who} looked through the deck.", who=what.seat)
        case events.Raided(found=None):
            return say("{who} found no antibiotic, and shuffled the deck.", who=what.seat)
        case events.Raided():
            return say("{who} took {card}, and shuffled the deck.", who=what.seat, card=what.found)
    return None


def _destroyed(what: events.Destroyed, say: Voice) -> str:
    holes = {"card": what.cause, "microbe": what.microbe, "who": what.host}
    if what.zone == "beneficial":
        line = say("{card} destroyed {microbe} in {who}'s Beneficial Zone.", **holes)
    else:
        line = say("{card} destroyed {microbe} in {who}'s Pathogen Zone.", **holes)
    if not what.plasmids_freed:
        return line
    freed = trn(
        "{count} plasmid went back to the pile.",
        "{count} plasmids went back to the pile.",
        what.plasmids_freed,
    )
    return f"{line} {freed}"


def _switched(what: events.Switched, say: Voice) -> str:
    holes = {"microbe": what.microbe, "who": what.host}
    if what.cause is not None:
        if what.zone == "beneficial":
            return say("{microbe} moved to {who}'s Beneficial Zone.", **holes)
        return say("{microbe} moved to {who}'s Pathogen Zone.", **holes)
    if what.zone == "beneficial":
        return say(
            "{microbe} moved to {who}'s Beneficial Zone, with enough beneficial Microbes to keep it in check.",
            **holes,
        )
    return say(
        "{microbe} moved to {who}'s Pathogen Zone, with too few beneficial Microbes to keep it in check.",
        **holes,
    )


def _travelled(table: State, event: Event, say: Voice) -> str:
    """A clause for each journey. `{who}` would put a capital on "you" in the middle of the line."""
    journeys = []
    for move in event.moves:
        giver, zone = table.zones[move.source].seat, table.zones[move.target]
        holes = {"player": say.name(giver), "microbe": move.card, "whom": zone.seat}
        match giver == say.viewer, table.side_of(zone) == GOOD:
            case True, True:
                journeys.append(say("you passed {microbe} to {whom}'s Beneficial Zone", **holes))
            case True, False:
                journeys.append(say("you passed {microbe} to {whom}'s Pathogen Zone", **holes))
            case False, True:
                journeys.append(say("{player} passed {microbe} to {whom}'s Beneficial Zone", **holes))
            case False, False:
                journeys.append(say("{player} passed {microbe} to {whom}'s Pathogen Zone", **holes))
    return f"{'; '.join(journeys)}."


def _took_probiotic(what: events.TookProbiotic, passed: list[str], say: Voice) -> str:
    if what.found is None:
        return say("{who} turned up the whole deck, and found no Microbe to take.", who=what.seat)
    if not passed:
        return say("{who} found {microbe} for {their} Beneficial Zone.", who=what.seat, microbe=what.found)
    return say(
        "{who} turned past {cards}, and found {microbe} for {their} Beneficial Zone.",
        who=what.seat,
        cards=listed(passed),
        microbe=what.found,
    )


def _of_antibiotics(what: Happening, say: Voice) -> str | None:
    match what:
        case events.Dosed():
            return f"{_dose_given(what, say)} {_dose_met(what)}"
        case events.Spared():
            return say("{who} left the rest of {their} Pathogen Zone alone.", who=what.patient)
        case events.GainedPlasmid(host=host, microbe=microbe, plasmid=plasmid):
            return say(
                "{who}'s {microbe} survived. In this game, that earns it a plasmid: {plasmid}.",
                who=host,
                microbe=microbe,
                plasmid=plasmid,
            )
        case events.TooFewPlasmids():
            return _too_few_plasmids(what, say)
        case events.Hopped():
            return say(
                "{plasmid} hopped from {who}'s {donor} to {recipient}.",
                plasmid=what.plasmid,
                who=what.host,
                donor=what.donor,
                recipient=what.recipient,
            )
    return None


def _dose_given(dose: events.Dosed, say: Voice) -> str:
    drug = dose.antibiotic
    if dose.patient != dose.seat:
        return say("{who} gave {whom} the antibiotic {drug}.", who=dose.seat, whom=dose.patient, drug=drug)
    if dose.seat == say.viewer:
        return say("You gave yourself the antibiotic {drug}.", drug=drug)
    return say("{player} gave themselves the antibiotic {drug}.", player=say.name(dose.seat), drug=drug)


def _dose_met(dose: events.Dosed) -> str:
    if dose.exposed == 0:
        return tr("It met no Microbes.")
    if not dose.resisting:
        return trn(
            "It met {count} Microbe, and none resisted it.",
            "It met {count} Microbes, and none resisted it.",
            dose.exposed,
        )
    return trn(
        "It met {microbes}, and {count} resisted it.",
        "It met {microbes}, and {count} resisted it.",
        len(dose.resisting),
        microbes=trn("{count} Microbe", "{count} Microbes", dose.exposed),
    )


def _too_few_plasmids(what: events.TooFewPlasmids, say: Voice) -> str:
    holes = {
        "drug": what.antibiotic,
        "survivors": trn("{count} survivor", "{count} survivors", what.survivors),
    }
    if what.plasmids == 0:
        return say("The pile had no plasmids against {drug} for {survivors}.", **holes)
    return say.counting(
        "The pile had {count} plasmid against {drug} for {survivors}.",
        "The pile had {count} plasmids against {drug} for {survivors}.",
        what.plasmids,
        **holes,
    )


def _of_the_deck(event: Event, say: Voice) -> str | None:
    match what := event.what:
        case events.Drew() | events.Refilled():
            return _run_of_cards(what, _moved(event, but=what.checkup), say)
        case events.Postponed(round=1):
            return trn(
                "The Checkup was shuffled back in: none is held in the first round.",
                "{count} Checkups were shuffled back in: none is held in the first round.",
                what.checkups,
            )
        case events.Postponed():
            return trn(
                "The Checkup was shuffled back in: a turn has only one.",
                "{count} Checkups were shuffled back in: a turn has only one.",
                what.checkups,
            )
        case events.Lingering():
            return trn(
                "Only {count} Checkup remained in the deck: one will be held each turn.",
                "Only {count} Checkups remained in the deck: one will be held each turn.",
                what.checkups,
            )
        case events.Unscored():
            return trn(
                "Nothing was left to draw but {count} Checkup that could not be held. The deck is spent.",
                "Nothing was left to draw but {count} Checkups that could not be held. The deck is spent.",
                what.checkups,
            )
        case events.Checkup():
            return tr("Checkup {number}: {changes}.", number=what.number, changes=_changes(what.changes, say))
    return None


def _run_of_cards(run: events.Drew | events.Refilled, seen: list[str], say: Voice) -> str:
    cards = listed(seen) if len(seen) == run.cards else trn("{count} card", "{count} cards", run.cards)
    holes = {"who": run.seat, "cards": cards, "checkup": run.checkup}
    if run.cards == 0:
        if run.held:
            return say("{who} turned up a {checkup}!", **holes)
        return say("{who} turned up a {checkup}. It cannot be held yet.", **holes)
    if isinstance(run, events.Drew):
        if run.checkup is None:
            return say("{who} drew {cards}.", **holes)
        if run.held:
            return say("{who} drew {cards}, and then a {checkup} turned up!", **holes)
        return say("{who} drew {cards}, and then a {checkup} turned up. It cannot be held yet.", **holes)
    if run.checkup is None:
        return trn("{cards} went to the middle.", "{cards} went to the middle.", run.cards, cards=cards)
    if run.held:
        return say.counting(
            "{cards} went to the middle, and then a {checkup} turned up!",
            "{cards} went to the middle, and then a {checkup} turned up!",
            run.cards,
            **holes,
        )
    return say.counting(
        "{cards} went to the middle, and then a {checkup} turned up. It cannot be held yet.",
        "{cards} went to the middle, and then a {checkup} turned up. It cannot be held yet.",
        run.cards,
        **holes,
    )


def _changes(changes: list[int], say: Voice) -> str:
    each = [f"{say.who(seat)} {change:+d}" for seat, change in enumerate(changes) if change]
    return ", ".join(each) or tr("no change for anyone")


def _of_the_end(what: Happening, say: Voice) -> str | None:
    match what:
        case events.Died():
            return say("{who} ran out of health and left the game.", who=what.seat)
        case events.LastRound():
            return say(
                "The deck ran out in {who}'s turn. Everyone else gets one more turn, then comes the final Checkup.",
                who=what.closer,
            )
        case events.Stalled():
            return tr("No card has left the deck for a while, so the final Checkup comes now.")
        case events.FinalCheckup():
            return tr("The final Checkup: {changes}.", changes=_changes(what.changes, say))
    return None
