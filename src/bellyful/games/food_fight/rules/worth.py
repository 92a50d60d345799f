"""The scale on which effects tell the bots what they are worth: hundredths of a hit."""

from typing import Final

from bellyful.games.food_fight.rules.cards import FightCard
from bellyful.games.food_fight.rules.state import State

HIT: Final = 100
KNOCKOUT: Final = 1000
EXTRA_DRAW: Final = 250
EXTRA_TURN: Final = 60  # it only plays the next card sooner, so a Splat is kept for a Shack
LOST_TURN: Final = 40
DANGER: Final = 150
LAST_PUSH: Final = 50


def life(table: State, seat: int) -> int:
    """How much more food it takes to put a player out."""
    return table.rules.hit_limit - table.hits[seat] + table.cover[seat]


def draw_worth(card: FightCard) -> int:
    return max(0, card.face.draws - 1) * EXTRA_DRAW


def wreck_worth(table: State, card: FightCard) -> int:
    """Any food breaks a weak shield, so a Splat is better saved for a strong one."""
    strength = table.strength(card)
    return (strength * HIT * 3 // 2 if strength > 1 else strength * HIT // 2) + draw_worth(card)


def food_is_short(table: State) -> bool:
    """Whether so much food lies as hits that protection is outgrowing it. Only a knockout then frees some."""
    return table.food_lying[0] * 3 > table.rules.food_cards
