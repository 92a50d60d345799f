"""What a pack of Monsters and maps may say, and how it becomes a table."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import Field

from bellyful.games.grunt_growl_tear.bot.valuing import part_worth
from bellyful.games.grunt_growl_tear.rules.ability import Ability, gather
from bellyful.games.grunt_growl_tear.rules.board import Board
from bellyful.games.grunt_growl_tear.rules.box import MonsterBox, Terrain
from bellyful.games.grunt_growl_tear.rules.cards import PARTS, RANKS, Face
from bellyful.games.grunt_growl_tear.rules.effects import ABILITIES
from bellyful.games.grunt_growl_tear.rules.turn import GruntGrowlTear
from bellyful.kit import (
    Copies,
    NamedRow,
    NamesFrom,
    Pack,
    PackError,
    PrintedRow,
    Problem,
    Prose,
    Row,
    Source,
    Vocabulary,
    unknown,
)

LimbType = Literal["arm", "leg", "head", "tail"]
LIMB_TYPES: tuple[LimbType, ...] = get_args(LimbType)
MOST_LIMBS = 8
MOST_SPARE_SPOTS = 7
LONGEST_SIDE = 16
OPEN, WALL, OFF_MAP = ".", "#", "~"

_ABILITY_NAMED = {kind.word.name: kind for kind in ABILITIES}
VOCABULARY = Vocabulary(*[kind.word for kind in ABILITIES])


class Settings(Row):
    map: Annotated[str, NamesFrom("maps")] = Field(
        default="The Pit", description="The map that is played on, from the maps sheet."
    )
    woods_map: Annotated[str, NamesFrom("maps")] = Field(
        default="The Suicide Woods", description="The map of the suicide-woods variant, from the maps sheet."
    )
    starting_power: int = Field(default=0, ge=0, le=50, description="Each Monster's Power at the start.")
    starting_distance: int = Field(default=5, ge=1, le=30, description="How far apart Monsters start.")
    jack_damage: int = Field(default=9, ge=1, le=50, description="What a winning Jack deals.")
    queen_damage: int = Field(default=7, ge=1, le=50, description="What a winning Queen deals.")
    king_damage: int = Field(default=5, ge=1, le=50, description="What a winning King deals.")
    attacker_relief: int = Field(default=2, ge=0, le=50, description="How much less a losing attacker takes.")
    big_blow: int = Field(default=9, ge=1, le=200, description="A blow of more than this costs a limb.")
    kill_reward: int = Field(default=5, ge=0, le=50, description="The Power for a kill.")
    cost_cap: int = Field(default=6, ge=1, le=30, description="The most that attaching a limb costs.")
    matching_cost_cap: int = Field(default=4, ge=1, le=30, description="The same, on a spot of its type.")
    quiet_rounds: int = Field(
        default=20, ge=1, le=1000, description="The game is scored after this many rounds with no limb lost."
    )
    impatient_rounds: int = Field(default=8, ge=1, le=1000, description="The same, under Impatient.")
    backstop_rounds: int = Field(default=300, ge=1, le=1000, description="The same, under No round limit.")


class Drawn(NamedRow):
    source: Source = Field(
        default="stand-in", description="Whether the values are the designers' or invented."
    )
    art: str = Field(
        default="", description="The name of one of the game's drawings. Empty gives a plain one."
    )


class MonsterRow(Drawn, PrintedRow):
    role: Prose = Field(default="", description="A word or two on how it plays.")
    blurb: Prose = Field(default="", description="A sentence of advice for whoever picks it.")
    health: int = Field(ge=1, le=50, description="The bare torso's Health.")
    strength: int = Field(ge=1, le=30, description="The bare torso's Strength.")
    smarts: int = Field(ge=1, le=12, description="The bare torso's Smarts.")
    speed: int = Field(ge=1, le=12, description="The bare torso's Speed.")
    ability: Annotated[str, VOCABULARY] = Field(default="", description="Abilities that it never loses.")


class LimbRow(Drawn, PrintedRow):
    monster: Annotated[str, NamesFrom("monsters")] = Field(
        description="The Monster that starts with it, from the monsters sheet."
    )
    type: LimbType = Field(description="Its type, which is also that of its spot on the torso.")
    health: int = Field(default=0, ge=0, le=50, description="The Health that it adds.")
    strength: int = Field(default=0, ge=0, le=30, description="The Strength that it adds.")
    smarts: int = Field(default=0, ge=0, le=12, description="The Smarts that it adds.")
    speed: int = Field(default=0, ge=0, le=12, description="The Speed that it adds.")
    ability: Annotated[str, VOCABULARY] = Field(default="", description="The abilities that it gives.")


class ObjectRow(Drawn):
    symbol: str = Field(pattern="^[A-Za-z]$", description="The letter that stands for it in a map.")
    weight: int = Field(ge=0, le=50, description="What it adds to its card when it is pushed.")


class MapRow(NamedRow):
    source: Source = Field(default="stand-in", description="Whether the map is the designers' or invented.")
    rows: list[str] = Field(
        min_length=1,
        max_length=LONGEST_SIDE,
        description="Its rows of hexes from the top: . is open, # a wall, ~ off the map and a letter an object. "
        "Spaces are ignored. The second row, and every other one after it, lies half a hex to the right.",
    )
    wall: Prose = Field(default="wall", description="What its walls are called.")
    wall_art: str = Field(default="", description="The drawing of a wall. Empty gives a plain one.")
    ground: str = Field(default="#d9b77e", pattern="^#[0-9a-fA-F]{6}$", description="Its colour, as #rrggbb.")

    def cells(self) -> tuple["Cell", ...]:
        """Its hexes in reading order."""
        return tuple(
            Cell(column, row, symbol)
            for row, text in enumerate(self.rows)
            for column, symbol in enumerate("".join(text.split()))
            if symbol != OFF_MAP
        )


class Cell(NamedTuple):
    column: int
    row: int
    symbol: str


class MonsterPack(Pack):
    settings: Settings = Settings()
    monsters: list[MonsterRow] = Field(min_length=2, max_length=40)
    limbs: list[LimbRow] = Field(default=[], max_length=40 * MOST_LIMBS)
    objects: list[ObjectRow] = Field(default=[], max_length=52)
    maps: list[MapRow] = Field(min_length=1, max_length=20)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from self._part_problems()
        symbols = [row.symbol for row in self.objects]
        for index, symbol in enumerate(symbols):
            if symbol in symbols[:index]:
                yield Problem("objects", index, "symbol", f"An earlier object also has the letter {symbol}.")
        for index, row in enumerate(self.maps):
            for message in _map_problems(row, symbols):
                yield Problem("maps", index, "rows", message)
        names = [row.name for row in self.maps]
        for column, name in (("map", self.settings.map), ("woods_map", self.settings.woods_map)):
            if name not in names:
                yield Problem("settings", None, column, unknown("map", name, names))

    def _part_problems(self) -> Iterator[Problem]:
        names = [row.name for row in self.monsters]
        for index, monster in enumerate(self.monsters):
            if monster.name in RANKS:
                yield Problem("monsters", index, "name", f"A playing card is named {monster.name!r}.")
            if len(self.limbs_of(monster)) > MOST_LIMBS:
                yield Problem("monsters", index, None, f"A Monster has at most {MOST_LIMBS} limbs.")
            if _spare_spots(monster) > MOST_SPARE_SPOTS:
                why = f"A Monster has at most {MOST_SPARE_SPOTS} spare spots."
                yield Problem("monsters", index, "ability", why)
        for index, limb in enumerate(self.limbs):
            if limb.name in RANKS or limb.name in names:
                yield Problem("limbs", index, "name", f"A Monster or a playing card is named {limb.name!r}.")
            if _spare_spots(limb):
                yield Problem("limbs", index, "ability", "Only a torso can have spare spots.")
            if limb.monster not in names:
                yield Problem("limbs", index, "monster", unknown("Monster", limb.monster, names))

    def limbs_of(self, monster: MonsterRow) -> list[LimbRow]:
        return [limb for limb in self.limbs if limb.monster == monster.name]

    def objects_on(self, map_row: MapRow) -> dict[int, ObjectRow]:
        """By the hex where each starts."""
        kinds = {row.symbol: row for row in self.objects}
        return {hex: kinds[cell.symbol] for hex, cell in enumerate(map_row.cells()) if cell.symbol in kinds}


def _spare_spots(row: MonsterRow | LimbRow) -> int:
    return sum(ability.spare_spots() for ability in _abilities(row.ability))


def _map_problems(row: MapRow, symbols: list[str]) -> Iterator[str]:
    cells = row.cells()
    valid = [OPEN, WALL, OFF_MAP, *symbols]
    for symbol in dict.fromkeys(cell.symbol for cell in cells if cell.symbol not in valid):
        yield unknown("map symbol", symbol, valid)
    if any(cell.column >= LONGEST_SIDE for cell in cells):
        yield f"A row has at most {LONGEST_SIDE} hexes."
    elif len(_starting_spaces(cells)) < 2:
        yield "A map needs an open space (.) on its edge for each player, so at least 2."


@lru_cache(maxsize=8)
def _board(cells: tuple[Cell, ...]) -> Board:
    return Board(
        [cell.column for cell in cells], [cell.row for cell in cells], [c.symbol == WALL for c in cells]
    )


def _starting_spaces(cells: tuple[Cell, ...]) -> list[int]:
    return [hex for hex in _board(cells).edges if cells[hex].symbol == OPEN]


def lay_table(pack: MonsterPack, players: int, variants: frozenset[str]) -> GruntGrowlTear:
    if len(pack.monsters) < players:
        raise PackError(f"{players} players need a Monster each, and the pack has {len(pack.monsters)}.")
    name = pack.settings.woods_map if "suicide-woods" in variants else pack.settings.map  # GGT-64
    index, map_row = next((index, row) for index, row in enumerate(pack.maps) if row.name == name)
    cells = map_row.cells()
    spaces = len(_starting_spaces(cells))
    if spaces < players:
        raise PackError(f"{players} players need an open edge space each, and {name} has {spaces}.")
    objects = pack.objects_on(map_row)
    terrain = Terrain(index, _board(cells), list(objects), [row.weight for row in objects.values()])
    settings = pack.settings.model_dump(exclude={"map", "woods_map"})
    return GruntGrowlTear(MonsterBox(players, _parts(pack), terrain, settings, variants))


def _parts(pack: MonsterPack) -> list[Copies[Face]]:
    names = [row.name for row in pack.monsters]
    parts = []
    for index, monster in enumerate(pack.monsters):
        face = _face(monster, index)
        parts.append(Copies(monster.name, face, 1, PARTS))
    for index, limb in enumerate(pack.limbs):
        face = _face(limb, names.index(limb.monster))
        face.limb = index
        face.limb_type = LIMB_TYPES.index(limb.type)
        parts.append(Copies(limb.name, face, 1, PARTS))
    return parts


def _face(row: MonsterRow | LimbRow, monster: int) -> Face:
    face = Face(0, [row.health, row.strength, row.smarts, row.speed], _abilities(row.ability))
    face.monster = monster
    face.worth = part_worth(face)
    return face


def _abilities(text: str) -> list[Ability]:
    abilities = []
    for effect in VOCABULARY.parse(text):
        amount = next((value for value in effect.values.values() if isinstance(value, int)), 1)
        choice = next((value for value in effect.values.values() if isinstance(value, str)), "")
        abilities.append(_ABILITY_NAMED[effect.name](amount, choice))
    return together(abilities)


def together(abilities: list[Ability]) -> list[Ability]:
    """Each kind once, in the order in which a card lists them."""
    found: list[Ability] = []
    for ability in abilities:
        gather(found, ability)
    return sorted(found, key=lambda ability: (ABILITIES.index(type(ability)), ability.choice))
