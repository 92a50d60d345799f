"""The Splat: it wrecks a card, or costs a player a turn. Its options are those of `AimSplat`."""

from bellyful.games.food_fight.rules.cards import FightCard
from bellyful.games.food_fight.rules.events import Slipped, Threw, Wrecked
from bellyful.games.food_fight.rules.state import SKIP_DUE, SKIPPABLE, State
from bellyful.kit import kinds_of


def splat_targets(table: State, seat: int) -> list[int]:
    rules = table.rules
    if rules.duel:  # FF-36, FF-37, FF-R18
        rival = table.left_of(seat)
        return kinds_of(table.shields[rival].cards + table.shacks[rival].cards) + skip_targets(table, seat)
    shacks = 0
    for target in range(table.players):
        if target != seat and table.has_shack(target):
            shacks |= 1 << target
    if shacks != 0 or stopped_by_own_shack(table, seat):  # FF-24, FF-R8
        return rules.seat_options[shacks]
    return skip_targets(table, seat)


def stopped_by_own_shack(table: State, seat: int) -> bool:
    """Whether a player's own Shack keeps their Splat from skipping anyone (FF-25, FF-R7, FF-R27)."""
    return table.has_shack(seat) and not table.rules.duel and not table.rules.easy_splat


def skip_targets(table: State, seat: int) -> list[int]:
    """FF-25, FF-26, FF-R9."""
    targets = 0
    for target in range(table.players):
        if target != seat and table.out[target] == 0 and table.skip[target] == SKIPPABLE:
            targets |= 1 << target
    return table.rules.seat_options[targets]


def splat_victim(table: State, seat: int, option: int) -> int:
    return table.left_of(seat) if table.rules.duel else table.rules.seats.number(option)


def wrecked_by(table: State, victim: int, option: int) -> FightCard | None:
    """The card that an option would wreck, or None for a skip. Of several copies it is the soundest (FF-R26)."""
    if table.rules.seats.has(option):
        return table.shacks[victim].cards[0] if table.has_shack(victim) and not table.rules.duel else None
    soundest: FightCard | None = None
    for card in table.place_for(victim, table.rules.kinds[option]).cards:
        if card.kind == option and (soundest is None or table.strength(card) > table.strength(soundest)):
            soundest = card
    return soundest


def splat(table: State, seat: int, card: FightCard, option: int) -> None:
    victim = splat_victim(table, seat, option)
    table.tell(Threw(seat, victim, card))
    wrecked = wrecked_by(table, victim, option)
    if wrecked is None:
        table.skip[victim] = SKIP_DUE
        table.move(card, table.played, table.discards)
        table.tell(Slipped(victim, seat, card))
    else:
        table.discard_placed(victim, wrecked)
        table.move(card, table.played, table.discards)
        table.tell(Wrecked(victim, seat, card, wrecked))
