"""What a Guts of Glory pack may say, and how it becomes a table."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from bellyful.games.guts_of_glory.columns import MOUTH, NEXT_TURN, SWALLOW, mistakes_in, powers_of
from bellyful.games.guts_of_glory.rules.box import GloryBox
from bellyful.games.guts_of_glory.rules.cards import CONDIMENT, FOOD, TYPES, Face
from bellyful.games.guts_of_glory.rules.turn import GutsOfGlory
from bellyful.kit import CardRow, Copies, Pack, PackError, Problem, Prose, Row


class Settings(Row):
    glory_to_win: int = Field(default=7, ge=1, le=99, description="The Glory that wins.")
    glory_cards: int = Field(default=13, ge=0, le=50, description="How many Glory cards spews can add.")
    teeth_slots: int = Field(default=2, ge=1, le=5, description="How many Foods a mouth holds.")
    tongue_slots: int = Field(default=3, ge=1, le=5, description="How many Condiments a mouth holds.")
    plate_size: int = Field(default=3, ge=1, le=6, description="What Fill brings the plate up to.")
    froth: int = Field(default=2, ge=0, le=9, description="The chews that Froth gives before powers.")
    turns_per_player: int = Field(
        default=100, ge=1, le=1000, description="The backstop: the game is then scored."
    )


class DeckSize(Row):
    players: int = Field(ge=2, le=4, description="The number of players.")
    foods: int = Field(
        ge=0, le=200, description="How many Foods are dealt into the deck, if there are enough."
    )
    condiments: int = Field(ge=0, le=200, description="The same for Condiments.")


class GloryRow(CardRow):
    type: Literal["food", "condiment"] = Field(description="The type of card.")
    toughness: int = Field(ge=1, le=20, description="The chews needed to swallow it.")
    glory: int = Field(default=0, ge=0, le=20, description="What a Food scores.")
    mouth: Annotated[str, MOUTH] = Field(
        default="",
        description="Its powers while it is in a mouth: lasting ones, and one-off ones with a when.",
    )
    swallow: Annotated[str, SWALLOW] = Field(default="", description="Its powers when swallowed, in order.")
    next_turn: Annotated[str, NEXT_TURN] = Field(
        default="", description="Its powers in its owner's next turn after it is swallowed."
    )
    starter: int = Field(
        default=0, ge=0, le=200, description="How many of its copies are in the Starter Deck."
    )
    starter_top: int = Field(default=0, ge=0, le=200, description="How many of those lie on top.")
    published: Prose = Field(default="", description="Which parts of a stand-in card are the designers' own.")


class GloryPack(Pack):
    settings: Settings = Settings()
    decks: list[DeckSize] = Field(max_length=3, description="The size of the deck for each player count.")
    cards: list[GloryRow] = Field(max_length=300, description="The Foods and Condiments.")

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        counts = [deck.players for deck in self.decks]
        for index, players in enumerate(counts):
            if players in counts[:index]:
                yield Problem("decks", index, "players", f"An earlier row is also for {players} players.")
        for index, card in enumerate(self.cards):
            for column, message in _card_problems(card):
                yield Problem("cards", index, column, message)


def _card_problems(card: GloryRow) -> Iterator[tuple[str, str]]:
    if card.type == "condiment" and card.glory:
        yield "glory", "A Condiment has no Glory of its own. Make this 0, or make the card a food."
    yield from mistakes_in(_face(card))


def lay_table(pack: GloryPack, players: int, variants: frozenset[str]) -> GutsOfGlory:
    deck = next((deck for deck in pack.decks if deck.players == players), None)
    if deck is None:
        raise PackError(f"The pack's decks sheet has no row for {players} players. Add one.")
    contents = [Copies(row.name, _face(row), row.copies, TYPES[row.type]) for row in pack.cards]
    box = GloryBox(players, contents, pack.settings.model_dump() | deck.model_dump(), variants)
    if "starter" in variants and not box.starter_deck:
        raise PackError("The pack has no Starter Deck. Give some cards a number in the starter column.")
    wanted = {FOOD: deck.foods, CONDIMENT: deck.condiments}
    if not box.starter_deck and not any(wanted[card.group] for card in box.cards):
        raise PackError(
            f"The deck for {players} players would be empty. Check the copies and the decks sheet."
        )
    return GutsOfGlory(box)


def _face(row: GloryRow) -> Face:
    face = Face(TYPES[row.type], row.toughness, row.glory, *powers_of(row.mouth, row.swallow, row.next_turn))
    face.starter, face.starter_top = row.starter, row.starter_top
    return face
