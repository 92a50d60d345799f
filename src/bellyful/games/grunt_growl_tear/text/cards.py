"""What is printed on playing cards, torsos and limbs."""

from collections.abc import Iterable

from bellyful.games.grunt_growl_tear.pack import LimbRow, MonsterPack, MonsterRow, together
from bellyful.games.grunt_growl_tear.rules.ability import Ability
from bellyful.games.grunt_growl_tear.rules.cards import JACK, KING, QUEEN, Piece
from bellyful.games.grunt_growl_tear.rules.limbs import printed_price
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.games.grunt_growl_tear.rules.terms import ATTRIBUTES
from bellyful.games.grunt_growl_tear.text.figure import spare_spots_for, spots_for
from bellyful.games.grunt_growl_tear.text.names import attribute_name, joined, rank_name
from bellyful.games.grunt_growl_tear.text.shapes import Limb, Part, PlayingCard, Torso
from bellyful.kit import mark, pack_text, tr, trc

_ROYALS = {
    JACK: mark("Beats any number card, and deals {damage}."),
    QUEEN: mark("Beats a Jack or any number card, and deals {damage}."),
    KING: mark("Beats every other card, and deals {damage}."),
}


def abilities_of(parts: Iterable[Piece]) -> list[Ability]:
    """As they work together, with each kind once."""
    return together([ability for part in parts for ability in part.face.abilities])


def ability_text(*parts: Piece) -> str:
    return " ".join(ability.text() for ability in abilities_of(parts))


def stats_text(stats: list[int]) -> str:
    return ", ".join(
        tr("{attribute} {number}", attribute=attribute_name(attribute), number=stat)
        for attribute, stat in zip(ATTRIBUTES, stats, strict=True)
        if stat
    )


def playing_card(table: State, rank: int) -> PlayingCard:
    damage = table.rules.damage_of(rank) if rank in _ROYALS else None
    return PlayingCard(
        type="playing card",
        title=rank_name(rank),
        text=tr(_ROYALS[rank], damage=damage) if damage else tr("Adds {number} in a Test.", number=rank),
        art="",
        source="published",
        rank=rank,
        corner=_corner(rank),
        damage=damage,
    )


def _corner(rank: int) -> str:
    letters = {
        1: trc("a playing card's corner", "A"),
        JACK: trc("a playing card's corner", "J"),
        QUEEN: trc("a playing card's corner", "Q"),
        KING: trc("a playing card's corner", "K"),
    }
    return letters.get(rank, str(rank))


def torso_card(table: State, pack: MonsterPack, torso: Piece) -> Torso:
    row = pack.monsters[torso.face.monster]
    monster = table.rules.monsters[torso.face.monster]
    parts = [torso, *monster.limbs]
    totals = [sum(stats) for stats in zip(*(part.face.stats for part in parts), strict=True)]
    return {
        **_part(row, torso, "torso"),
        "text": joined(tr("Starts with {attributes}.", attributes=stats_text(totals)), ability_text(*parts)),
        "role": pack_text(row.role),
        "blurb": pack_text(row.blurb),
        "totals": totals,
        "abilities": ability_text(*parts),
        "spots": spots_for(pack.limbs_of(row)),
        "spare_spots": spare_spots_for(pack.limbs_of(row), monster.spare_spots),
    }


def limb_card(table: State, pack: MonsterPack, limb: Piece) -> Limb:
    row = pack.limbs[limb.face.limb]
    return {
        **_part(row, limb, row.type),
        "monster": row.monster,
        "limb": limb.face.limb,
        "cost": printed_price(table, limb, matching=False),
        "matching_cost": printed_price(table, limb, matching=True),
    }


def _part(row: MonsterRow | LimbRow, part: Piece, part_type: str) -> Part:
    stats = stats_text(part.face.stats)
    return Part(
        type=part_type,
        title=pack_text(row.name),
        text=joined(f"{stats}." if stats else tr("No attributes."), ability_text(part)),
        art=row.art or f"plain-{part_type}",
        source=row.source,
        stats=part.face.stats.copy(),
        ability=ability_text(part),
    )
