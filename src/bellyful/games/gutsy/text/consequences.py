"""What a card's coming or going would mean for a Gut, in a short sentence."""

from collections.abc import Sequence

from bellyful.games.gutsy.rules.cards import MICROBE, PATHOGEN, QUARANTINE, GutsyCard
from bellyful.games.gutsy.rules.effects.foretelling import one_from_outbreak, outbreak
from bellyful.games.gutsy.rules.state import State
from bellyful.games.gutsy.text.cards import rules_text, short_title
from bellyful.kit import Voice, tr


def change(
    table: State, seat: int, say: Voice, gains: Sequence[GutsyCard] = (), loses: Sequence[GutsyCard] = ()
) -> str:
    """How the seat's Gut would stand. Of `loses` only the kinds count, since copies are alike."""
    after = [card.kind for card in [*table.guts[seat].cards, *gains]]
    for card in loses:
        after.remove(card.kind)
    cards = [table.rules.kinds[kind] for kind in after]
    count = len({card.face.phylum for card in cards if card.group == MICROBE})
    pathogens = len([card for card in cards if card.group == PATHOGEN])
    goal = table.rules.microbes_to_win
    if table.is_epidemic(pathogens):
        return outbreak(seat, say)
    if count >= goal and pathogens == 0:
        return say("That gives {whom} a winning Gut!", whom=seat)
    if count > table.diversity[seat]:
        return say("{whom}'s Gut goes up to {count} of {goal}.", whom=seat, count=count, goal=goal)
    if count < table.diversity[seat]:
        return say("{whom}'s Gut drops to {count} of {goal}.", whom=seat, count=count, goal=goal)
    if pathogens < table.pathogens[seat]:
        return say("{whom}'s Gut has one Pathogen fewer.", whom=seat)
    return say("{whom}'s Gut stays at {count} of {goal}.", whom=seat, count=count, goal=goal)


def building(table: State, seat: int, microbe: GutsyCard, say: Voice) -> str:
    if lacks(table, seat, microbe):
        return change(table, seat, say, gains=[microbe])
    return tr("A spare: it fills a slot, and adds no variety.")


def catching(table: State, seat: int, pathogen: GutsyCard, say: Voice) -> str:
    """For a Pathogen that can enter the seat's own Gut."""
    if one_from_outbreak(table, seat):
        return outbreak(seat, say)
    if not table.has_room(seat):
        return tr("Your Gut is full, so a Microbe must make room.")
    if pathogen.face.resistant:
        return tr("You cannot win while it is there, and it resists antibiotics.")
    return tr("You cannot win while it is there.")


def use(table: State, seat: int, card: GutsyCard) -> str:
    """What a card is to a seat that may get it or throw it away."""
    if card.group == PATHOGEN:
        return tr("A Pathogen, which would have to go in your Gut.")
    if card.group == QUARANTINE:
        return rules_text(card, table.rules)
    if lacks(table, seat, card):
        return tr("Your Gut lacks {phylum}.", phylum=short_title(card))
    return tr("Your Gut already has {phylum}.", phylum=short_title(card))


def lacks(table: State, seat: int, microbe: GutsyCard) -> bool:
    return table.phyla[seat] & microbe.face.phylum == 0
