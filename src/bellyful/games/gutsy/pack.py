"""What a Gutsy pack may say, and how it becomes a table."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from bellyful.games.gutsy.rules import cards
from bellyful.games.gutsy.rules.box import GutsyBox
from bellyful.games.gutsy.rules.cards import Face
from bellyful.games.gutsy.rules.effects import event_cards, fetching, guts, hands, pathogens
from bellyful.games.gutsy.rules.effects.base import Action, Effect, EventEffect
from bellyful.games.gutsy.rules.effects.worth import face_worth
from bellyful.games.gutsy.rules.turn import Gutsy
from bellyful.kit import (
    CardRow,
    Copies,
    NamedRow,
    NamesFrom,
    Pack,
    PackError,
    Problem,
    Prose,
    Row,
    Vocabulary,
    unknown,
)

_EFFECTS: dict[str, type[Effect]] = {
    kind.word.name: kind
    for family in (pathogens, hands, guts, fetching, event_cards)
    for kind in family.EFFECTS
}
VOCABULARY = Vocabulary(*[kind.word for kind in _EFFECTS.values()])
_TYPES = {
    "microbe": cards.MICROBE,
    "pathogen": cards.PATHOGEN,
    "quarantine": cards.QUARANTINE,
    "event": cards.EVENT,
}


class Settings(Row):
    gut_slots: int = Field(default=6, ge=2, le=8, description="How many cards a Gut holds.")
    microbes_to_win: int = Field(default=6, ge=2, le=8, description="How many different Microbes win.")
    hand_size: int = Field(default=4, ge=1, le=8, description="What Refill draws up to.")
    opening_hand: int = Field(default=6, ge=1, le=12, description="How many cards each player is dealt.")
    opening_gut: int = Field(default=2, ge=0, le=8, description="How many of those start each Gut.")
    epidemic_pathogens: int = Field(
        default=3, ge=1, le=8, description="Pathogens in one Gut that end Epidemic!"
    )
    turns_per_player: int = Field(
        default=100, ge=1, le=1000, description="The backstop: the game is then scored."
    )


class Phylum(NamedRow):
    rare: bool = Field(default=False, description="Whether its Microbes are rare.")
    colour: str = Field(default="#888888", pattern="^#[0-9a-fA-F]{6}$", description="Its colour, as #rrggbb.")
    art: str = Field(default="", description="The drawing on its cards.")
    also_called: Prose = Field(default="", description="The name that science uses today.")


class GutsyRow(CardRow):
    type: Literal["microbe", "pathogen", "quarantine", "event"] = Field(description="The type of card.")
    phylum: Annotated[str, NamesFrom("phyla")] = Field(
        default="", description="A Microbe's phylum, from the phyla sheet."
    )
    action: Prose = Field(default="", description="The title of a Microbe's action.")
    effect: Annotated[str, VOCABULARY] = Field(
        default="", description="A Microbe's or an Event's one effect."
    )
    icon: str = Field(default="", description="The game-icons.net icon beside a Microbe's action.")
    resistant: bool = Field(default=False, description="Whether a Pathogen resists antibiotics.")
    facts: list[Prose] = Field(default=[], description="Science facts, one for each copy.")


class GutsyPack(Pack):
    settings: Settings = Settings()
    phyla: list[Phylum] = Field(max_length=cards.MOST_PHYLA)
    cards: list[GutsyRow] = Field(max_length=300)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for index, card in enumerate(self.cards):
            for column, message in _card_problems(card, [phylum.name for phylum in self.phyla]):
                yield Problem("cards", index, column, message)
        settings = self.settings
        if settings.opening_gut > settings.gut_slots:
            yield Problem(
                "settings", None, "opening_gut", "A Gut cannot start with more cards than gut_slots."
            )
        if self.count("quarantine") > settings.opening_hand - settings.opening_gut:
            message = "An opening Hand could hold too few Microbes and Pathogens to start a Gut."
            yield Problem("settings", None, "opening_hand", f"{message} Deal more, or use fewer Quarantines.")

    def count(self, *types: str) -> int:
        return sum(card.copies for card in self.cards if card.type in types)


def _card_problems(card: GutsyRow, phyla: list[str]) -> Iterator[tuple[str, str]]:
    effects = VOCABULARY.parse(card.effect)
    base = {"microbe": Action, "event": EventEffect}.get(card.type)
    allowed = [name for name, kind in _EFFECTS.items() if base and issubclass(kind, base)]
    if not allowed and effects:
        yield "effect", f"A {card.type} has no effect. Leave this empty."
    if allowed and (len(effects) != 1 or effects[0].name not in allowed):
        names = ", ".join(allowed)
        yield "effect", f"Each {card.type} has exactly one of these effects: {names}."
    if card.type == "microbe" and card.phylum not in phyla:
        yield "phylum", unknown("phylum", card.phylum, phyla)
    if card.type != "microbe" and card.phylum:
        yield "phylum", "Only a microbe has a phylum. Leave this empty."
    if card.type != "pathogen" and card.resistant:
        yield "resistant", "Only a pathogen can be resistant."


def lay_table(pack: GutsyPack, players: int, variants: frozenset[str]) -> Gutsy:
    needed = players * pack.settings.opening_hand
    dealable = pack.count("microbe", "pathogen", "quarantine")
    if dealable < needed:
        raise PackError(
            f"{players} players are dealt {needed} cards, and the pack has {dealable} besides Events."
        )
    contents = [Copies(row.name, _face(pack, row), row.copies, _TYPES[row.type]) for row in pack.cards]
    return Gutsy(GutsyBox(players, contents, pack.settings.model_dump(), variants))


def _face(pack: GutsyPack, row: GutsyRow) -> Face:
    effects = [_EFFECTS[each.name](**each.values) for each in VOCABULARY.parse(row.effect)]
    number = [each.effect for each in pack.cards].index(row.effect)
    face = Face(row.action or row.name, effects[0] if effects else None, number)
    face.resistant = row.resistant
    for index, phylum in enumerate(pack.phyla):
        if phylum.name == row.phylum:
            face.phylum = 1 << index
            face.phylum_number = index
            face.phylum_name = phylum.name
            face.rare = phylum.rare
    face.worth = face_worth(_TYPES[row.type], face)
    return face
