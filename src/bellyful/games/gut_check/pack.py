"""What a Gut Check pack may say, and how it becomes a table."""

from collections.abc import Iterator
from types import ModuleType
from typing import Annotated, Any, Literal

from pydantic import Field

from bellyful.games.gut_check.play import GutPlay
from bellyful.games.gut_check.rules import abilities, cards, cures, effects
from bellyful.games.gut_check.rules.abilities import Ability, BansBeneficials, BansFoods, FollowsCrowd, Hunts
from bellyful.games.gut_check.rules.added import Added
from bellyful.games.gut_check.rules.box import GutCheckBox
from bellyful.games.gut_check.rules.cards import FOOD_BITS, Face
from bellyful.games.gut_check.rules.cures import Cure
from bellyful.games.gut_check.rules.turn import GutCheck
from bellyful.kit import (
    CardRow,
    Copies,
    Name,
    NamesFrom,
    Pack,
    PackError,
    Problem,
    Prose,
    Row,
    Vocabulary,
    unknown,
)
from bellyful.kit.effects import OpenVocabulary


def _declared_in(module: ModuleType) -> dict[str, Any]:
    """Its classes that have a word, by that word, in the order of the file."""
    return {kind.word.name: kind for kind in vars(module).values() if hasattr(kind, "word")}


_EFFECTS, _ABILITIES, _CURES = _declared_in(effects), _declared_in(abilities), _declared_in(cures)
EFFECTS = OpenVocabulary("gut-check", *(kind.word for kind in _EFFECTS.values()))
ABILITIES = Vocabulary(*(kind.word for kind in _ABILITIES.values()))
CURES = Vocabulary(*(kind.word for kind in _CURES.values()))


class Settings(Row):
    starting_health: int = Field(default=10, ge=1, le=999, description="Each player's health at the start.")
    hand_size: int = Field(default=5, ge=1, le=10, description="How many cards are dealt, and drawn up to.")
    middle_size: int = Field(default=3, ge=1, le=5, description="How many cards lie face up in the middle.")
    microbes_per_turn: int = Field(default=1, ge=1, le=10, description="How many Microbes a turn allows.")
    redraws: int = Field(
        default=3, ge=0, le=10, description="How often a hand with no Microbe may be redrawn."
    )
    quiet_turns: int = Field(
        default=2, ge=1, le=20, description="The backstop: turns each with no card leaving the deck."
    )
    short_deck_percent: int = Field(
        default=40, ge=1, le=100, description="How much of the deck the short game keeps after the deal."
    )
    short_checkups: int = Field(default=3, ge=0, le=50, description="How many Checkups the short game keeps.")


class GutCheckRow(CardRow):
    science: Prose = Field(default="", description="A line of real science.")


class Microbe(GutCheckRow):
    short_name: Prose = Field(default="", max_length=40, description="Its name where there is little room.")
    disease: Prose = Field(default="", max_length=40, description="The disease that it is known by.")
    type: Literal["beneficial", "opportunistic", "pathogen"] = Field(description="Its class.")
    green: int = Field(
        default=0, ge=0, le=50, description="Health gained at a Checkup, in a Beneficial Zone."
    )
    red: int = Field(default=0, ge=0, le=50, description="Health lost at a Checkup, in a Pathogen Zone.")
    resists: Annotated[list[str], NamesFrom("plasmids", "antibiotic")] = Field(
        default=[],
        description="The antibiotics that it resists, from the antibiotic column of the plasmids sheet.",
    )
    digests: list[str] = Field(default=[], description="Any of plants, grains and lactose.")
    vitamin: Prose = Field(default="", max_length=20, description="The vitamin that it makes, if any.")
    ability: Annotated[str, ABILITIES] = Field(default="", description="What else it does.")

    def abilities(self) -> list[Ability]:
        """Of one that is written twice, the last counts."""
        written = {each.name: each for each in ABILITIES.parse(self.ability)}
        return [kind(written[name]) for name, kind in _ABILITIES.items() if name in written]


class Event(GutCheckRow):
    effect: Annotated[str, EFFECTS] = Field(description="Its one effect.")
    antibiotic: Annotated[str, NamesFrom("plasmids", "antibiotic")] = Field(
        default="", description="An antibiotic's drug, from the antibiotic column of the plasmids sheet."
    )
    cost: int = Field(default=0, ge=0, le=50, description="The health that its player loses afterwards.")


class Infection(GutCheckRow):
    red: int = Field(default=0, ge=0, le=50, description="Health lost at a Checkup.")
    after_treatment: bool = Field(
        default=False,
        description="Whether it goes only on a player who has had an antibiotic or a transplant.",
    )
    cure: Annotated[str, CURES] = Field(default="", description="What gets rid of it. Any one is enough.")

    def cures(self) -> list[Cure]:
        """Of one that is written twice, the lower numbers count."""
        hardest_first = sorted(CURES.parse(self.cure), key=lambda each: [*each.values.values()], reverse=True)
        written = {each.name: each for each in hardest_first}
        return [kind(written[name]) for name, kind in _CURES.items() if name in written]


class Plasmid(GutCheckRow):
    antibiotic: Name = Field(description="The antibiotic that it resists.")
    colour: str = Field(default="#6b3fa0", pattern="^#[0-9a-fA-F]{6}$", description="Its colour, as #rrggbb.")


class GutCheckPack(Pack):
    settings: Settings = Settings()
    microbes: list[Microbe] = Field(max_length=100)
    events: list[Event] = Field(max_length=100)
    infections: list[Infection] = Field(max_length=50)
    checkups: list[GutCheckRow] = Field(max_length=10)
    plasmids: list[Plasmid] = Field(max_length=8)

    def rows(self) -> list[GutCheckRow]:
        """Every card's row, in the order of the box's kinds."""
        return [*self.microbes, *self.events, *self.infections, *self.checkups, *self.plasmids]

    def drugs(self) -> list[str]:
        return [plasmid.antibiotic.casefold() for plasmid in self.plasmids]

    def drug_bits(self) -> dict[str, int]:
        return {drug: 1 << place for place, drug in enumerate(self.drugs())}

    def drugs_in(self, bits: int) -> list[str]:
        """As the plasmids sheet spells them."""
        return [row.antibiotic for place, row in enumerate(self.plasmids) if bits >> place & 1]

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        sheet_of: dict[str, str] = {}
        for sheet in ("microbes", "events", "infections", "checkups", "plasmids"):
            for index, row in enumerate(getattr(self, sheet)):
                first = sheet_of.setdefault(row.name.casefold(), sheet)
                if first != sheet:
                    yield Problem(
                        sheet, index, "name", f"A row of the {first} sheet is also named {row.name!r}."
                    )
        drugs = self.drugs()
        for index, drug in enumerate(drugs):
            if drug in drugs[:index]:
                yield Problem("plasmids", index, "antibiotic", f"An earlier plasmid also resists {drug}.")
        for index, microbe in enumerate(self.microbes):
            for column, message in _microbe_problems(microbe, drugs):
                yield Problem("microbes", index, column, message)
        for index, event in enumerate(self.events):
            for column, message in _event_problems(event, drugs):
                yield Problem("events", index, column, message)


def _microbe_problems(row: Microbe, drugs: list[str]) -> Iterator[tuple[str, str]]:
    for drug in row.resists:
        if drug.casefold() not in drugs:
            yield "resists", unknown("antibiotic", drug, drugs)
    for food in row.digests:
        if food.casefold() not in FOOD_BITS:
            yield "digests", unknown("food", food, FOOD_BITS)
    kinds = {type(ability) for ability in row.abilities()}
    if row.type == "pathogen":
        unused = {"green": row.green, "digests": row.digests, "vitamin": row.vitamin}
        unused["ability"] = Hunts in kinds
        for column in filter(unused.get, unused):
            yield column, "This works only in a Beneficial Zone, where a pathogen never lies."
    if row.type == "beneficial":
        unused = {"red": row.red, "ability": bool(kinds & {BansFoods, BansBeneficials})}
        for column in filter(unused.get, unused):
            yield column, "This works only in a Pathogen Zone, where a beneficial Microbe never lies."
    if row.type != "opportunistic" and FollowsCrowd in kinds:
        yield "ability", "Only an opportunistic Microbe can change zone."


def _event_problems(row: Event, drugs: list[str]) -> Iterator[tuple[str, str]]:
    written = EFFECTS.parse(row.effect)
    if len(written) != 1:
        yield "effect", f"An Event has exactly one of these effects: {', '.join(EFFECTS.words)}."
    elif _EFFECTS.get(written[0].name) is not effects.Antibiotic:
        if row.antibiotic:
            yield "antibiotic", "Only an Event with the effect antibiotic has a drug. Leave this empty."
    elif row.antibiotic.casefold() not in drugs:
        yield "antibiotic", unknown("antibiotic", row.antibiotic, drugs)


def lay_table(pack: GutCheckPack, players: int, variants: frozenset[str]) -> GutCheck:
    needed = players * pack.settings.hand_size + pack.settings.middle_size + 1
    playable = sum(row.copies for row in (*pack.microbes, *pack.events, *pack.infections))
    if playable < needed:
        raise PackError(
            f"{players} hands, the middle and a deck take at least {needed} Microbes, Events and Infections, "
            f"and the pack has {playable}."
        )
    bits = pack.drug_bits()
    faces = [_face(row, bits) for row in pack.rows()]
    contents = [
        Copies(row.name, face, row.copies, face.type) for row, face in zip(pack.rows(), faces, strict=True)
    ]
    return GutCheck(GutCheckBox(players, contents, pack.settings.model_dump(), variants))


def _face(row: GutCheckRow, drugs: dict[str, int]) -> Face:
    if isinstance(row, Microbe):
        return _microbe_face(row, drugs)
    if isinstance(row, Event):
        return _event_face(row, drugs)
    if isinstance(row, Infection):
        return _infection_face(row)
    if isinstance(row, Plasmid):
        face = Face(cards.PLASMID)
        face.drug = drugs[row.antibiotic.casefold()]
        return face
    return Face(cards.CHECKUP)


def _microbe_face(row: Microbe, drugs: dict[str, int]) -> Face:
    face = Face(cards.MICROBE)
    face.helps, face.harms = row.type != "pathogen", row.type != "beneficial"
    face.traits = cards.ANY_MICROBE | (cards.OPPORTUNISTIC if row.type == "opportunistic" else 0)
    face.green, face.red = row.green, row.red
    face.banned_by = cards.BENEFICIALS if row.type == "beneficial" else 0
    face.resists = sum({drugs[drug.casefold()] for drug in row.resists})
    face.digests = sum({FOOD_BITS[food.casefold()] for food in row.digests})
    face.vitamin = bool(row.vitamin)
    for ability in row.abilities():
        ability.grant(face)
    return face


def _event_face(row: Event, drugs: dict[str, int]) -> Face:
    face = Face(cards.EVENT)
    (written,) = EFFECTS.parse(row.effect)
    kind = _EFFECTS.get(written.name)
    effect = face.effect = kind(written) if kind else Added(EFFECTS.guest(written), GutPlay)
    face.banned_by = cards.FOODS if effect.is_food() else 0
    face.cost = row.cost
    face.drug = drugs[row.antibiotic.casefold()] if row.antibiotic else 0
    return face


def _infection_face(row: Infection) -> Face:
    face = Face(cards.INFECTION)
    face.red, face.needs_treatment, face.cures = row.red, row.after_treatment, row.cures()
    return face
