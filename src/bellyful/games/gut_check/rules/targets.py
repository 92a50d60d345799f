"""The players, zones and Microbes that a card can be aimed at, as a question's options."""

from mypy_extensions import i64

from bellyful.games.gut_check.rules.cards import ANY_MICROBE, BAD, GOOD, OPPORTUNISTIC, Face, GutCard
from bellyful.games.gut_check.rules.state import State


def can_take(table: State, seat: int, face: Face) -> bool:
    """Whether an Infection or an antibiotic may be played on the seat (GCK-R8)."""
    return table.alive(seat) and (not face.needs_treatment or table.treated[seat] != 0)


def patients(table: State, face: Face) -> list[int]:
    return [seat for seat in range(table.players) if can_take(table, seat, face)]


def places(table: State, face: Face) -> list[int]:
    """The zones to which a Microbe may be played (GCK-19, GCK-20)."""
    options: list[int] = []
    for seat in range(table.players):
        if table.alive(seat):
            if face.helps:
                options.append(table.zone_option(seat, GOOD))
            if face.harms:
                options.append(table.zone_option(seat, BAD))
    return options


def offer_zone(
    table: State, slots: list[int], seat: int, side: i64, drug: i64 = 0, trait: i64 = ANY_MICROBE
) -> list[int]:
    """Add to some options a zone's Microbes that have the trait, but for those that resist `drug`."""
    cards = table.side(seat, side).cards
    for place, card in enumerate(cards):
        if card.face.traits & trait == 0 or (drug != 0 and table.resists(card, drug)):
            continue
        if not _follows_its_twin(table, cards, card):
            slots.append(table.slot(seat, side, place))
    return slots


def _follows_its_twin(table: State, cards: list[GutCard], microbe: GutCard) -> bool:
    """Copies with the same plasmids are one option."""
    for earlier in cards:
        if earlier is microbe:
            break
        if earlier.kind == microbe.kind and table.acquired[earlier.id] == table.acquired[microbe.id]:
            return True
    return False


def offer_gut(
    table: State, slots: list[int], seat: int, drug: i64 = 0, trait: i64 = ANY_MICROBE
) -> list[int]:
    if table.traits[seat] & trait:
        offer_zone(table, slots, seat, GOOD, drug, trait)
        offer_zone(table, slots, seat, BAD, drug, trait)
    return slots


def pathogens(table: State, seat: int) -> list[int]:
    """The Microbes in the seat's Pathogen Zone."""
    return offer_zone(table, [], seat, BAD)


def all_microbes(table: State, trait: i64 = ANY_MICROBE) -> list[int]:
    slots: list[int] = []
    for seat in range(table.players):
        offer_gut(table, slots, seat, trait=trait)
    return slots


def opportunists(table: State) -> list[int]:
    return all_microbes(table, OPPORTUNISTIC)


def carriers(table: State) -> list[int]:
    """The Microbes that have a plasmid."""
    slots: list[int] = []
    for seat in range(table.players):
        for side in range(2):
            cards = table.side(seat, side).cards
            for place, card in enumerate(cards):
                if table.acquired[card.id] != 0 and not _follows_its_twin(table, cards, card):
                    slots.append(table.slot(seat, side, place))
    return slots
