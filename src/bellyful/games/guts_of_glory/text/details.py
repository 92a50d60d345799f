"""The line beneath each option's label: what will come of it. A card's own text is shown beside it.

Each move is tried on a copy of the table, so that the rules themselves say what then goes down.
"""

from typing import cast

from bellyful.games.guts_of_glory.columns import deeds_of
from bellyful.games.guts_of_glory.rules import questions
from bellyful.games.guts_of_glory.rules.cards import FOOD, OFFERS, PASS_CHEWS, Face, GloryCard
from bellyful.games.guts_of_glory.rules.frothing import chewed_unlike
from bellyful.games.guts_of_glory.rules.glory_powers import GloryPower
from bellyful.games.guts_of_glory.rules.moments import CHEWED, IN_PASSING, YOU_SWALLOW
from bellyful.games.guts_of_glory.rules.spewing import after_feeding, offer
from bellyful.games.guts_of_glory.rules.state import Due, State
from bellyful.kit import Question, Voice, Zone, copy_of, listed, pack_text, tr, trn


def detail_of(table: State, question: Question, option: int, say: Voice) -> str:
    trial = cast(State, copy_of(table))
    detail = _tried(trial, question, option, say)
    # While powers that were set off are acting, one of them cannot be set off again (GOG-R49).
    spent = {(due.card, due.moment) for due in table.due} if table.due_begun else set()
    set_off = [due for due in trial.due if (due.card, due.moment) not in spent]
    return " ".join([detail, _setting_off(set_off)]) if set_off else detail


def _setting_off(dues: list[Due]) -> str:
    cards = listed(list(dict.fromkeys(pack_text(due.card.name) for due in dues)))
    if all(map(_is_sure, dues)):
        return tr("That sets off {cards}.", cards=cards)
    return tr("That may set off {cards}.", cards=cards)


def _is_sure(due: Due) -> bool:
    """A card that answers a swallow may itself go down first."""
    return due.moment != YOU_SWALLOW and any(not power.condition for power in due.card.face.at(due.moment))


def _tried(trial: State, question: Question, option: int, say: Voice) -> str:
    rules, seat = trial.rules, question.seat
    match question:
        case questions.Feed():
            return _feeding(trial, seat, trial.plate, option, say)
        case questions.Pick():
            return _feeding(trial, seat, trial.looks[seat], option, say)
        case questions.WhoSpews(types=types):
            return _gagging(trial, rules.seats.number(option), types, say)
        case questions.WhoseMouth(chews=most):
            lost = sum(trial.unchew(card, most) for card in trial.mouths[rules.seats.number(option)].cards)
            return trn("It loses {count} chew in all.", "It loses {count} chews in all.", lost)
        case questions.Offer(spewed=card) if option == rules.no:
            return _wasting(trial, card)
        case questions.WhichPlayer():
            return _aiming(trial, question, rules.seats.number(option), say)
    if not rules.places.has(option):
        return ""
    return _of_a_card(trial, question, trial.owner_at(seat, option), trial.card_at(seat, option), say)


def _of_a_card(trial: State, question: Question, owner: int, card: GloryCard, say: Voice) -> str:
    match question:
        case questions.MakeRoom(fed=fed) | questions.Offer(spewed=fed):
            return _spewing(trial, owner, card, fed, say)
        case questions.ForcedSpew() | questions.Overfull():
            return _spewing(trial, owner, card, None, say)
        case questions.Chew():
            return _chewing(trial, owner, card, say)
        case questions.BonusChew(source=source) if _lands_with_others(trial, owner, source):
            return tr("It gets one of the bonus chews.")
        case questions.BonusChew():
            trial.chews[card.id] += 1
            return _progress(trial, owner, card, say)
        case questions.GoesFirst() | questions.Gulp():
            return _swallowing(trial, owner, card, say)
        case questions.Rinse():
            partners = chewed_unlike(trial, owner, card)
            if len(partners) > 1:
                return tr("Next, choose the card that it swaps with.")
            return _rinsing(trial, owner, card, trial.card_at(owner, partners[0]), say)
        case questions.RinseWith(first=first):
            return _rinsing(trial, owner, card, first, say)
        case questions.Unchew(chews=most):
            return trn("It loses {count} chew.", "It loses {count} chews.", trial.unchew(card, most))
        case questions.Brush():
            trial.glory_cards[card.id] -= 1
            trial.glory[question.seat] += 1
            trial.chews[card.id] += 1
            return " ".join([tr("You score 1 Glory."), _progress(trial, owner, card, say)])
        case questions.SwapAway():
            return _giving_away(trial, owner, card, say)
        case questions.SwapFor(given=given):
            return _swapping(trial, question.seat, given, owner, card, say)
        case questions.Discard():
            return _wasting(trial, card)
        case questions.Stick(source=source, stickiness=(toughness, chews)):
            trial.stick(source, trial.throats[question.seat], card, toughness)
            trial.unchew(card, chews)
            return _progress(trial, owner, card, say)
    raise LookupError(question.prompt)


def _aiming(trial: State, question: questions.WhichPlayer, target: int, say: Voice) -> str:
    if not question.glory:
        return ""
    seat, (power,) = question.seat, deeds_of(f"{question.word}({question.glory})")
    assert isinstance(power, GloryPower)
    before = trial.glory[seat]
    power.strike(trial, seat, target, question.source)
    theirs, own = trial.glory[target], trial.glory[seat]
    if own == before:
        return tr("That leaves {player} on {glory} Glory.", player=say.name(target), glory=theirs)
    return tr(
        "That leaves {player} on {glory} Glory, and you on {own}.",
        player=say.name(target),
        glory=theirs,
        own=own,
    )


def _chewing(trial: State, seat: int, card: GloryCard, say: Voice) -> str:
    trial.chews[card.id] += 1
    trial.set_off(seat, card, CHEWED)
    sentences = [_progress(trial, seat, card, say)]
    others = [each for each in trial.mouths[seat].cards if each is not card]
    if (bonus := card.face.in_mouth[PASS_CHEWS]) and len(others) == 1:
        sentences.append(
            say.counting(
                "{card} gets a bonus chew.", "{card} gets {count} bonus chews.", bonus, card=others[0]
            )
        )
    return " ".join(sentences)


def _lands_with_others(table: State, seat: int, source: GloryCard) -> bool:
    """Whether other bonus chews will land with this one, which the table does not show yet (GOG-R18)."""
    return source in table.mouths[seat].cards and source.face.in_mouth[PASS_CHEWS] > 1


def _progress(trial: State, owner: int, card: GloryCard, say: Voice) -> str:
    if trial.is_ready(owner, card):
        return _swallowing(trial, owner, card, say)
    left = trial.toughness(owner, card) - trial.chews[card.id]
    return trn("It then needs {count} more chew.", "It then needs {count} more chews.", left)


def _swallowing(trial: State, owner: int, card: GloryCard, say: Voice) -> str:
    glory, goal = trial.value(card), trial.rules.glory_to_win
    if glory > 0:
        sentences = [say("{card} goes down: {glory} Glory for {whom}.", card=card, glory=glory, whom=owner)]
    else:
        sentences = [say("{card} goes down, for no Glory.", card=card)]
    if card.face.sure_glory:
        sentences.append(tr("Its power gives {glory} Glory.", glory=card.face.sure_glory))
    trial.set_off_mouth(owner, YOU_SWALLOW, but=card)
    if any(not power.moment or not power.moment.bit & IN_PASSING for power in card.face.mouth):
        sentences.append(tr("Its Mouth power ends."))
    if trial.glory[owner] < goal <= trial.glory[owner] + glory:
        sentences.append(tr("That makes {glory}!", glory=trial.glory[owner] + glory))
    return " ".join(sentences)


def _wasting(table: State, card: GloryCard) -> str:
    if glory := table.value(card):
        return tr("Nobody gets its {glory} Glory.", glory=glory)
    return tr("It is discarded.")


def _feeding(trial: State, seat: int, source: Zone[Face], kind: int, say: Voice) -> str:
    card, left = source.first(kind), say.name(trial.left_of(seat))
    if trial.has_room(seat, card):
        trial.put_in_mouth(seat, card, source)
        after_feeding(trial, seat, card)
        if trial.is_ready(seat, card):
            return _swallowing(trial, seat, card, say)
        chews = trial.toughness(seat, card) - trial.chews[card.id]
        if trial.chews[card.id] > 0:
            return trn(
                "It starts chewed, and needs {count} more.",
                "It starts chewed, and needs {count} more.",
                chews,
            )
        return trn("It needs {count} chew to go down.", "It needs {count} chews to go down.", chews)
    places = trial.places(seat, seat, card.group)
    if len(places) == 1:
        spewed = pack_text(trial.card_at(seat, places[0]).name)
        return tr("No room: you spew {card} at {whom}.", card=spewed, whom=left)
    if card.group == FOOD:
        return tr("No room: you spew a Food at {whom}.", whom=left)
    return tr("No room: you spew a Condiment at {whom}.", whom=left)


def _gagging(table: State, victim: int, types: int, say: Voice) -> str:
    places, left = table.places(victim, victim, types), table.left_of(victim)
    if len(places) == 1:
        return say("{card} is spewed at {whom}.", card=table.card_at(victim, places[0]), whom=left)
    return say("One of its cards is spewed at {whom}.", whom=left)


def _spewing(trial: State, seat: int, card: GloryCard, fed: GloryCard | None, say: Voice) -> str:
    receiver = trial.left_of(seat)
    offer(trial, seat, card, fed)
    glory = trial.value(card)
    if fed is not None:
        trial.put_in_mouth(seat, fed, trial.plate if fed in trial.plate.cards else trial.offers[seat])
        after_feeding(trial, seat, fed)
    # A swallow may come first, and its power may change the receiver's mouth (GOG-R12).
    if any(trial.has_ready(each) for each in range(trial.players)):
        return say("It goes to {whom}, worth {glory} Glory.", whom=receiver, glory=glory)
    if shield := trial.shield(receiver, OFFERS):
        return say("It bounces off {who}'s {shield}, and is discarded.", who=receiver, shield=shield)
    if not trial.has_room(receiver, card):
        return say("With no room, {who} may refuse it. It is worth {glory} Glory.", who=receiver, glory=glory)
    trial.put_in_mouth(receiver, card, trial.offers[receiver])
    after_feeding(trial, receiver, card)
    if trial.is_ready(receiver, card):
        return _swallowing(trial, receiver, card, say)
    return say("{who} must take it, worth {glory} Glory.", who=receiver, glory=glory)


def _rinsing(trial: State, seat: int, card: GloryCard, other: GloryCard, say: Voice) -> str:
    chews = trial.chews
    chews[card.id], chews[other.id] = chews[other.id], chews[card.id]
    swap = say.counting(
        "It gets {count} chew, and {card} gets {chews}.",
        "It gets {count} chews, and {card} gets {chews}.",
        chews[card.id],
        card=other,
        chews=chews[other.id],
    )
    ready = [each for each in (card, other) if trial.is_ready(seat, each)]
    return " ".join([swap, *(_swallowing(trial, seat, each, say) for each in ready)])


def _giving_away(trial: State, seat: int, card: GloryCard, say: Voice) -> str:
    places = trial.all_places(seat, card.group, except_in=seat)
    if len(places) > 1:
        return tr("Next, choose the card that you get for it.")
    owner, taken = trial.owner_at(seat, places[0]), trial.card_at(seat, places[0])
    return say("You get {whom}'s {card} for it.", whom=owner, card=taken)


def _swapping(trial: State, seat: int, given: GloryCard, owner: int, taken: GloryCard, say: Voice) -> str:
    trial.hand_over(seat, given, owner)
    trial.hand_over(owner, taken, seat)
    sentences = [_progress(trial, seat, taken, say)]
    if trial.is_ready(owner, given):
        sentences.append(_swallowing(trial, owner, given, say))
    return " ".join(sentences)
