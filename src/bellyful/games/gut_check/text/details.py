"""The line beneath each option's label: what will come of it, from what its player can see."""

from bellyful.games.gut_check.pack import GutCheckPack
from bellyful.games.gut_check.rules import questions, targets
from bellyful.games.gut_check.rules.cards import INFECTION, MICROBE, GutCard
from bellyful.games.gut_check.rules.effects import Antibiotic, Spread
from bellyful.games.gut_check.rules.resistance import resisting
from bellyful.games.gut_check.rules.state import State
from bellyful.games.gut_check.text import outlook, plays
from bellyful.games.gut_check.text.changes import Trial
from bellyful.games.gut_check.text.plasmids import drug_of, giving, hopping
from bellyful.kit import Question, Voice, tr, trn


def detail_of(pack: GutCheckPack, table: State, question: Question, option: int, say: Voice) -> str:
    rules, seat = table.rules, question.seat
    match question:
        case questions.Act():
            return _acting(pack, table, seat, option, say)
        case questions.Redraw() if option == rules.yes:
            return tr("Everyone sees this hand, and you draw a new one.")
        case questions.Place(microbe=microbe):
            zone = table.chosen_zone(option)
            return Trial(table, microbe).put(microbe, zone).for_host(zone.seat, say)
        case questions.Target(given=given):
            return _giving(table, seat, rules.seats.number(option), given, say)
        case questions.Kill() if option == rules.done:
            return tr("Those that you spare stay, and in this game may gain a plasmid.")
        case questions.WhichPlasmid(host=host):
            return hopping(pack, table, host, rules.kinds[option], say)
        case questions.Search() if option != rules.done:
            return trn(
                "{count} Microbe in your Pathogen Zone does not resist it.",
                "{count} Microbes in your Pathogen Zone do not resist it.",
                table.susceptible(table.bad[seat], rules.kinds[option].face.drug),
            )
    return _of_a_microbe(pack, table, question, option, say) if rules.slots.has(option) else ""


def _acting(pack: GutCheckPack, table: State, seat: int, option: int, say: Voice) -> str:
    rules = table.rules
    if option == rules.done:
        return _ending(table, seat)
    if option == rules.clear:
        return tr("New cards, but no Microbe this turn.")
    if rules.middle.has(option):
        return tr("You discard a card for it.")
    if rules.slots.has(option):
        hunter = table.microbe_at(option)
        trial = Trial(table).remove(hunter)
        return plays.destroying(table, trial, targets.pathogens(table, seat), say)
    return plays.playing(pack, table, seat, table.hands[seat].first(option), say)


def _ending(table: State, seat: int) -> str:
    is_fatal = outlook.at_next_checkup(table).health_after_checkup(seat) <= 0
    if outlook.final_checkup_follows(table):
        return (
            tr("The final Checkup follows, and kills you.") if is_fatal else tr("The final Checkup follows.")
        )
    if outlook.must_draw_a_checkup(table):
        return tr("You draw a Checkup, which kills you.") if is_fatal else tr("You draw a Checkup.")
    cards = outlook.cards_to_draw(table)
    if cards == 0:
        return tr("You draw nothing.")
    if is_fatal and outlook.may_draw_a_checkup(table):
        return trn(
            "Draw {count} card. A Checkup would kill you.",
            "Draw {count} cards. A Checkup would kill you.",
            cards,
        )
    return trn("Draw {count} card.", "Draw {count} cards.", cards)


def _giving(table: State, seat: int, target: int, card: GutCard, say: Voice) -> str:
    if card.face.type == INFECTION:
        return plays.catching(table, target, card, say)
    if card.face.type == MICROBE:
        spread = next(each for each in table.hands[seat].cards if isinstance(each.face.effect, Spread))
        return Trial(table, spread).put(card, table.bad[target]).for_host(target, say)
    effect = card.face.effect
    if not isinstance(effect, Antibiotic):
        return ""
    health = effect.health + (card.face.cost if target == seat else 0)
    sentences = [say("It costs {whom} {health} health.", whom=target, health=health)] if health else []
    if resistant := len(resisting(table, target, card.face.drug)):
        sentences.append(trn("{count} Microbe resists it.", "{count} Microbes resist it.", resistant))
    return " ".join(sentences)


def _of_a_microbe(pack: GutCheckPack, table: State, question: Question, slot: int, say: Voice) -> str:
    zone, microbe = table.zone_at(slot), table.microbe_at(slot)
    match question:
        case questions.Switch(cause=cause):
            return plays.switching(table, cause, slot, say)
        case questions.Destroy(cause=cause):
            trial = Trial(table, cause).remove(microbe)
            return (trial.remove(cause) if cause.face.hunts() else trial).for_host(zone.seat, say)
        case questions.Kill() | questions.Lose():
            return Trial(table).remove(microbe).for_host(zone.seat, say)
        case questions.Cough(cause=cause):
            relief = Trial(table, cause).remove(microbe).for_host(zone.seat, say)
            return " ".join([plays.sole_rival(table, zone.seat, say), relief]).strip()
        case questions.PassOn(receiver=receiver):
            score = f"{microbe.face.score(table.side_of(zone)):+d}"
            return say("Its {score} goes to {whom}.", score=score, whom=receiver)
        case questions.Donor():
            return giving(pack, table, slot, say)
        case questions.Resist(antibiotic=card) | questions.Recipient(plasmid=card):
            return tr("It will resist {drug}.", drug=drug_of(pack, card))
    raise LookupError(question.prompt)
