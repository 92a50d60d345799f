"""What an antibiotic does to a gut, and the plasmids that it leaves behind."""

from mypy_extensions import i64

from bellyful.games.gut_check.rules.cards import BAD, GOOD, Face, GutCard
from bellyful.games.gut_check.rules.events import GainedPlasmid, Niche, Spared, TooFewPlasmids
from bellyful.games.gut_check.rules.microbes import destroy_at
from bellyful.games.gut_check.rules.questions import Kill, Lose, Resist
from bellyful.games.gut_check.rules.state import State
from bellyful.games.gut_check.rules.targets import offer_gut, offer_zone
from bellyful.kit import Zone


def resisting(table: State, patient: int, drug: i64) -> list[Niche]:
    return [
        Niche(table.zone_name(zone), place)
        for zone in (table.good[patient], table.bad[patient])
        for place, microbe in enumerate(zone.cards)
        if table.resists(microbe, drug)
    ]


def helpers_lost(table: State, patient: int, drug: i64) -> i64:
    """Half of those that do not resist, rounded down."""
    return table.susceptible(table.good[patient], drug) // 2


def kill_pathogens(table: State, giver: int, patient: int, antibiotic: GutCard, most: int) -> None:
    """The patient chooses which, and may stop (GCK-R18)."""
    for left in range(most, 0, -1):
        options = offer_zone(table, [table.rules.done], patient, BAD, antibiotic.face.drug)
        slot = table.choose(patient, Kill(antibiotic, giver, left), options)
        if slot == table.rules.done:
            if len(options) > 1:
                table.tell(Spared(patient, antibiotic))
            return
        destroy_at(table, slot, antibiotic)


def kill_helpers(table: State, giver: int, patient: int, antibiotic: GutCard) -> None:
    """The patient chooses which (GCK-R18)."""
    drug = antibiotic.face.drug
    for left in range(helpers_lost(table, patient, drug), 0, -1):
        options = offer_zone(table, [], patient, GOOD, drug)
        destroy_at(table, table.choose(patient, Lose(antibiotic, giver, left), options), antibiotic)


def hand_out_plasmids(table: State, giver: int, patient: int, antibiotic: GutCard) -> None:
    """GCK-35 to GCK-37, GCK-R19."""
    drug = antibiotic.face.drug
    wanted = table.susceptible(table.good[patient], drug) + table.susceptible(table.bad[patient], drug)
    if wanted == 0:
        return
    spare = _spare_plasmids(table, drug, wanted)
    if len(spare) == wanted:
        for side in range(2):
            zone = table.side(patient, side)
            for microbe in zone.cards:
                if not table.resists(microbe, drug):
                    _give_plasmid(table, spare.pop(0), microbe, zone)
        return
    table.tell(TooFewPlasmids(patient, antibiotic, plasmids=len(spare), survivors=wanted))
    while len(spare) > 0:
        slot = table.choose(
            giver, Resist(antibiotic, patient, len(spare)), offer_gut(table, [], patient, drug)
        )
        _give_plasmid(table, spare.pop(0), table.microbe_at(slot), table.zone_at(slot))


def _spare_plasmids(table: State, drug: i64, most: i64) -> list[GutCard]:
    """Those that resist the drug, from the top of the pile down."""
    spare: list[GutCard] = []
    for plasmid in reversed(table.plasmids.cards):
        if plasmid.face.drug == drug:
            spare.append(plasmid)
            if len(spare) == most:
                break
    return spare


def _give_plasmid(table: State, plasmid: GutCard, microbe: GutCard, zone: Zone[Face]) -> None:
    table.attach(plasmid, table.plasmids, microbe)
    table.acquired[microbe.id] |= plasmid.face.drug
    table.tell(GainedPlasmid(zone.seat, microbe, plasmid, table.zone_name(zone)))
