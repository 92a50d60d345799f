"""The Chew phase."""

from mypy_extensions import i64

from bellyful.games.guts_of_glory.rules.cards import PASS_CHEWS, GloryCard
from bellyful.games.guts_of_glory.rules.events import BonusChewed, Chewed, Drooled
from bellyful.games.guts_of_glory.rules.moments import CHEWED
from bellyful.games.guts_of_glory.rules.questions import BonusChew, Chew
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.games.guts_of_glory.rules.swallowing import settle


def chew(table: State, seat: i64) -> None:
    """Place chews one by one for as long as a card can take one (GOG-23 to GOG-25, GOG-28, GOG-R19)."""
    left = table.chews_left
    bitten: list[GloryCard] = []
    while left.value > 0:
        options = _chewable(table, seat)
        if len(options) == 0:
            unused, left.value = left.value, 0
            table.tell(Drooled(seat, unused))
            break
        card = table.card_at(seat, table.choose(seat, Chew(left.value), options))
        bitten.append(card)
        if card.face.in_mouth[PASS_CHEWS] > 0 and table.mouths[seat].size() > 1:
            _chew_and_pass_on(table, seat, card)
        else:
            _place_chew(table, seat, card)
        settle(table)
    for card in bitten:
        table.chewed[card.id] = 0


def _chewable(table: State, seat: i64) -> list[int]:
    """GOG-23, GOG-24."""
    options: list[int] = []
    option = table.rules.first_place
    for card in table.mouths[seat].cards:
        placed = table.chewed[card.id]
        if placed == 0 or (placed == 1 and table.has_double_chew(seat, card)):
            options.append(option)
        option += 1
    return options


def _place_chew(table: State, seat: i64, card: GloryCard) -> None:
    table.chews_left.value -= 1
    table.add_chews(seat, card, 1)
    table.chewed[card.id] += 1
    table.tell(Chewed(seat, card, table.chews[card.id], table.toughness(seat, card)))
    if table.has_moments:
        table.set_off(seat, card, CHEWED)


def _chew_and_pass_on(table: State, seat: i64, card: GloryCard) -> None:
    """The chew and its bonus are both placed before anything is swallowed (GOG-51, GOG-R17, GOG-R18)."""
    others = table.places(seat, seat)
    others.pop(table.mouths[seat].place_of(card))
    lucky: list[GloryCard] = []
    for left in range(card.face.in_mouth[PASS_CHEWS], 0, -1):
        lucky.append(table.card_at(seat, table.choose(seat, BonusChew(card, left), others)))
    _place_chew(table, seat, card)
    for other in lucky:
        table.add_chews(seat, other, 1)
        table.tell(BonusChewed(seat, other, source=card))
