"""Each option's label, and what a player touches to choose it."""

from typing import TypedDict

from bellyful.games.guts_of_glory.rules import questions
from bellyful.games.guts_of_glory.rules.cards import FROTH, Face, GloryCard
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.games.guts_of_glory.text.details import detail_of
from bellyful.games.guts_of_glory.text.view import with_progress
from bellyful.kit import Json, Question, Voice, Zone, pack_text, pointing, sentence

_SPEWING = (questions.MakeRoom, questions.Offer, questions.ForcedSpew, questions.Overfull)


class OptionKeys(TypedDict, total=False):
    goes_to: int
    """The seat whose mouth the card is fed to or spewed at."""


def option_of(table: State, question: Question, option: int, say: Voice) -> Json:
    worded = _labelled(table, question, option, say)
    if detail := detail_of(table, question, option, say):
        worded["detail"] = sentence(detail)
    return worded


def _labelled(table: State, question: Question, option: int, say: Voice) -> Json:
    rules, seat = table.rules, question.seat
    match question:
        case questions.Feed():
            return _feeding(table, seat, table.plate, option, say)
        case questions.Pick():
            return _feeding(table, seat, table.looks[seat], option, say)
        case questions.WhoSpews() | questions.WhoseMouth():
            victim = rules.seats.number(option)
            return pointing(say("{who}'s mouth", who=victim), seat=victim)
        case questions.WhichPlayer():
            target = rules.seats.number(option)
            label = say("{player} ({glory} Glory)", player=say.who(target), glory=table.glory[target])
            return pointing(label, seat=target)
        case questions.GoesFirst(lost=lost, chews_without=chews) if lost is not None:
            return pointing(_froth_order(lost, chews, option == rules.yes, say))
        case questions.Offer() if option == rules.no:
            return pointing(say("Refuse it"), table.discards)
        case questions.Rinse() if option == rules.no:
            return pointing(say("Don't swap"))
    return _in_a_mouth(table, question, option, say)


def _feeding(table: State, seat: int, source: Zone[Face], kind: int, say: Voice) -> Json:
    card = source.first(kind)
    shown = with_progress(pack_text(card.name), table, seat, card)
    fits = table.has_room(seat, card)
    label = say("Feed {card}", card=shown) if fits else say("Feed {card} and spew", card=shown)
    return pointing(label, source, card, goes_to=seat)


def _froth_order(card: GloryCard, chews_without: int, acts_first: bool, say: Voice) -> str:
    if acts_first:
        chews = max(0, chews_without + card.face.in_mouth[FROTH])
        return say.counting(
            "{card} first: take {count} chew", "{card} first: take {count} chews", chews, card=card
        )
    chews = max(0, chews_without)
    return say.counting("The swap first: take {count} chew", "The swap first: take {count} chews", chews)


def _in_a_mouth(table: State, question: Question, option: int, say: Voice) -> Json:
    owner, card = table.owner_at(question.seat, option), table.card_at(question.seat, option)
    mouth, title = table.mouths[owner], pack_text(card.name)
    twins = [each for each in mouth.cards if each.kind == card.kind]
    if len(twins) > 1:
        title = say("{card} #{number}", card=title, number=twins.index(card) + 1)
    label = _label(question, owner, with_progress(title, table, owner, card), say)
    keys = OptionKeys(goes_to=table.left_of(owner)) if isinstance(question, _SPEWING) else OptionKeys()
    return pointing(label, mouth, card, index=mouth.place_of(card), **keys)


def _label(question: Question, owner: int, card: str, say: Voice) -> str:
    match question:
        case questions.MakeRoom() | questions.ForcedSpew() | questions.Overfull():
            return say("Spew {card}", card=card)
        case questions.Offer():
            return say("Take it and spew {card}", card=card)
        case questions.Chew():
            return say("Chew {card}", card=card)
        case questions.BonusChew():
            return say("Bonus chew on {card}", card=card)
        case questions.GoesFirst() | questions.Gulp():
            return say("Swallow {card}", card=card)
        case questions.Rinse():
            return say("Swap the chews of {card}", card=card)
        case questions.RinseWith():
            return say("Swap with {card}", card=card)
        case questions.SwapAway():
            return say("Give away {card}", card=card)
        case questions.SwapFor():
            return say("Take {who}'s {card}", who=owner, card=card)
        case questions.Unchew():
            return say("Unchew {who}'s {card}", who=owner, card=card)
        case questions.Brush():
            return say("Score from {who}'s {card}", who=owner, card=card)
        case questions.Discard():
            return say("Discard {who}'s {card}", who=owner, card=card)
        case questions.Stick():
            return say("Stick it to {who}'s {card}", who=owner, card=card)
    raise LookupError(question.prompt)
