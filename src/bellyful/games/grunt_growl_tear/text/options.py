"""The options in words, and what a player touches to choose each."""

from bellyful.games.grunt_growl_tear.rules import questions
from bellyful.games.grunt_growl_tear.rules.cards import Piece
from bellyful.games.grunt_growl_tear.rules.contest import escape_score
from bellyful.games.grunt_growl_tear.rules.legality import must_agree, step_to
from bellyful.games.grunt_growl_tear.rules.limbs import cards_lost, price
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.games.grunt_growl_tear.rules.terms import ATTRIBUTES, TO_MOVE, TO_REST, TO_TURN, Wish
from bellyful.games.grunt_growl_tear.text.atlas import Atlas
from bellyful.games.grunt_growl_tear.text.details import option_detail
from bellyful.games.grunt_growl_tear.text.names import attribute_name, direction_name, title_of
from bellyful.kit import NOBODY, Json, Question, Voice, pointing, tr, trc, trn


def option_json(table: State, question: Question, option: int, say: Voice, atlas: Atlas) -> Json:
    worded = _labelled(table, question, option, say, atlas)
    if detail := option_detail(table, question, option, say, atlas):
        worded["detail"] = detail
    return worded


def _labelled(table: State, question: Question, option: int, say: Voice, atlas: Atlas) -> Json:
    rules = table.rules
    if rules.names_a_card(option):
        return _card(table, question, rules.kinds[option])
    if option == rules.yes:
        return _yes(table, question)
    if option == rules.no:
        return pointing(_no(question), answer=False)
    if rules.hexes.has(option):
        hex = rules.hexes.number(option)
        return pointing(_hex(question, atlas.whereabouts(table, question.seat, hex)), hex=hex)
    if rules.directions.has(option):
        direction = rules.directions.number(option)
        return pointing(tr("Face {direction}", direction=direction_name(direction)), direction=direction)
    if rules.amounts.has(option):
        health = rules.amounts.number(option)
        return pointing(tr("Heal {health}", health=health) if health else tr("Do not heal"), heals=health)
    if isinstance(question, questions.NameAttribute):
        return _attribute(table, question, rules.attribute_named_by(option))
    if isinstance(question, questions.ChooseSpot):
        return _spot(table, question, rules.spots.number(option))
    return _action(table, question, option, say, atlas)


def _card(table: State, question: Question, card: Piece) -> Json:
    seat, title = question.seat, title_of(card)
    match question:
        case questions.PickMonster():
            return pointing(tr("Pick {monster}", monster=title), table.lair, card)
        case questions.PlayCard():
            return pointing(tr("Play {card}", card=title), table.hands[seat], card)
        case questions.Cover():
            return pointing(tr("Cover {limb}", limb=title), table.bodies[seat], card)
        case questions.Tear():
            return pointing(tr("Tear off {limb}", limb=title), table.bodies[question.victim], card)
    if table.has_company(seat):
        return pointing(tr("Attach {limb} (ends your turn)", limb=title), table.ground, card)
    return pointing(tr("Attach {limb}", limb=title), table.ground, card)


def _yes(table: State, question: Question) -> Json:
    match question:
        case questions.Permit():
            return pointing(tr("Allow it"), answer=True)
        case questions.BuyFlip() if table.pool[question.seat] == 1:
            return pointing(tr("Pay your last Health to flip a card"), answer=True, grave=True)
        case questions.BuyFlip():
            return pointing(tr("Pay 1 Health to flip a card"), answer=True)
    return pointing(tr("Fight on"), answer=True)


def _no(question: Question) -> str:
    match question:
        case questions.Permit():
            return tr("Refuse")
        case questions.BuyFlip():
            return tr("Play no card")
        case questions.Cover():
            return tr("Cover no more") if question.covered else tr("Cover nothing")
        case questions.Shove():
            return tr("Do not move it") if question.rival == NOBODY else tr("Do not move them")
        case questions.FreeStep():
            return tr("Stay as you are")
    return tr("Break off")


def _hex(question: Question, where: str) -> str:
    match question:
        case questions.Place():
            return tr("Start on {where}", where=where)
        case questions.Shove():
            return tr("Push to {where}", where=where)
    return tr("Drop it on {where}", where=where)


def _attribute(table: State, question: questions.NameAttribute, attribute: int) -> Json:
    return pointing(
        tr(
            "{attribute}: your {yours} against {theirs}",
            attribute=attribute_name(ATTRIBUTES[attribute]),
            yours=escape_score(table, question.seat, attribute),
            theirs=table.total(question.holder, attribute),
        )
    )


def _spot(table: State, question: questions.ChooseSpot, spot: int) -> Json:
    seat = question.seat
    cost = price(table, seat, question.limb, spot)
    lost = cards_lost(table, seat, question.limb, spot)
    old = table.limb_on(seat, spot)
    own = table.rules.monsters[table.monster[seat]].limbs
    if old is None and spot >= len(own):
        label = tr("On a spare spot: {cost} Power", cost=cost)
    elif old is None:
        label = tr("Where {limb} was: {cost} Power", limb=title_of(own[spot]), cost=cost)
    elif lost:
        label = trn(
            "In place of {limb}: {cost} Power and {count} card at random",
            "In place of {limb}: {cost} Power and {count} cards at random",
            lost,
            limb=title_of(old),
            cost=cost,
        )
    else:
        label = tr("In place of {limb}: {cost} Power", limb=title_of(old), cost=cost)
    return pointing(label, spot=spot, cost=cost, cards_lost=lost)


def _action(table: State, question: Question, option: int, say: Voice, atlas: Atlas) -> Json:
    rules = table.rules
    seat = question.seat
    if option in (rules.forward, rules.backward):
        hex = step_to(table, seat, option)
        return pointing(_move(table, option, atlas.hex(hex)), hex=hex, action="move")
    if option == rules.turn:
        return pointing(_turn(table, question), hex=table.hex[seat], action="turn")
    if option == rules.rest:
        label = tr("Ask to rest: draw a card") if _must_ask(table, TO_REST) else tr("Rest: draw a card")
        return pointing(label, hex=table.hex[seat], action="rest")
    if option == rules.heal:
        return pointing(_heal(table, seat), hex=table.hex[seat], action="heal")
    if option == rules.end_turn:
        return pointing(tr("End turn"), action="end")
    if rules.push.has(option):
        return _push(table, rules.push.number(option), say, atlas)
    if rules.escape.has(option):
        target = rules.escape.number(option)
        label = tr("Escape from {rival}", rival=say.name(target))
        return pointing(label, hex=table.hex[target], action="escape", target=target)
    target = (rules.attack if rules.attack.has(option) else rules.point_blank).number(option)
    if rules.attack.has(option) and table.is_beside(table.hex[seat], target):
        label = tr("Attack {rival}", rival=say.name(target))
    else:
        label = tr("Shoot at {rival}", rival=say.name(target))
    return pointing(label, hex=table.hex[target], action="attack", target=target)


def _must_ask(table: State, wish: Wish) -> bool:
    return any(must_agree(table, other, wish) for other in range(table.players))


def _move(table: State, way: int, hex: str) -> str:
    forward = way == table.rules.forward
    if _must_ask(table, TO_MOVE):
        return (
            tr("Ask to move forward to {hex}", hex=hex)
            if forward
            else tr("Ask to move back to {hex}", hex=hex)
        )
    return tr("Move forward to {hex}", hex=hex) if forward else tr("Move back to {hex}", hex=hex)


def _turn(table: State, question: Question) -> str:
    free = isinstance(question, questions.Act) and not table.turn_cost()
    if _must_ask(table, TO_TURN):
        return tr("Ask to turn (free)") if free else tr("Ask to turn")
    return tr("Turn (free)") if free else trc("face another way", "Turn")


def _heal(table: State, seat: int) -> str:
    if table.most_healing(seat) == 1:
        return tr("Heal {health}", health=1) if table.heal_cost() else tr("Heal 1 (free)")
    return tr("Heal") if table.heal_cost() else tr("Heal (free)")


def _push(table: State, target: int, say: Voice, atlas: Atlas) -> Json:
    hex = table.hex_of(target)
    if table.seat_of(target) == NOBODY:
        label = tr(
            "Push the {object} on {hex}", object=atlas.thing(table.object_of(target)), hex=atlas.hex(hex)
        )
    else:
        label = tr("Push {rival}", rival=say.name(target))
    return pointing(label, hex=hex, action="push", target=target)
