"""A Test's odds in words, before it is begun and as its cards are chosen."""

from bellyful.games.grunt_growl_tear.rules.cards import JACK, Piece
from bellyful.games.grunt_growl_tear.rules.combat import damage_from
from bellyful.games.grunt_growl_tear.rules.contest import opening_score, pips, score
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.games.grunt_growl_tear.text.odds import chance, flips, unseen
from bellyful.kit import tr


def prospects(table: State, seat: int, foe: int, test: int, attribute: int) -> str:
    """Of a Test in which no card has been played."""
    lead = opening_score(table, seat, foe, test, attribute) - opening_score(table, foe, seat, test, attribute)
    theirs = unseen(table, foe)
    if hand := table.hands[seat].cards:
        best = max(chance([card], theirs, lead) for card in hand)
        return tr("Your best card wins {chance}%.", chance=best)
    if table.rules.always_flip or table.can_pay(seat):
        return tr("No cards: a flip wins {chance}%.", chance=chance(flips(table, seat), theirs, lead))
    return tr("With no card you win {chance}%.", chance=chance([None], theirs, lead))


def card_forecast(table: State, seat: int, card: Piece | None, lead: int) -> str:
    foe = table.foe_of(seat)
    odds = chance([card], unseen(table, foe), lead)
    if card is None or card.face.rank < JACK:
        return tr("Total {total}. Wins {chance}%.", total=score(table, seat) + pips(card), chance=odds)
    if not table.in_combat() or table.is_safe(foe):
        return tr("Wins {chance}%.", chance=odds)
    damage = damage_from(table, foe, table.rules.damage_of(card.face.rank))
    return tr("Hits for {damage}. Wins {chance}%.", damage=damage, chance=odds)


def flip_forecast(table: State, seat: int, lead: int) -> str:
    odds = chance(flips(table, seat), unseen(table, table.foe_of(seat)), lead)
    return tr("Leaves {pool} Health. Wins {chance}%.", pool=table.pool[seat] - 1, chance=odds)
