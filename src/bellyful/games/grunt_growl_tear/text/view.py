"""What the view adds to the table's counters: the Test in hand, walks, and a summary for a terminal."""

from bellyful.games.grunt_growl_tear.pack import MonsterPack
from bellyful.games.grunt_growl_tear.rules.cards import Piece
from bellyful.games.grunt_growl_tear.rules.contest import sum_of
from bellyful.games.grunt_growl_tear.rules.limbs import least_price
from bellyful.games.grunt_growl_tear.rules.rounds import rounds_left
from bellyful.games.grunt_growl_tear.rules.routes import routes
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.games.grunt_growl_tear.rules.terms import NO_TEST, TEST_KINDS
from bellyful.games.grunt_growl_tear.text.atlas import Atlas
from bellyful.games.grunt_growl_tear.text.cards import abilities_of, ability_text
from bellyful.games.grunt_growl_tear.text.shapes import Described, Route, Sum, Who
from bellyful.kit import Voice, pack_text, sentence, tr


def described(table: State, pack: MonsterPack, atlas: Atlas, say: Voice) -> Described:
    survey = atlas.survey(table, say)
    monitors = [_monitor(table, seat, say) for seat in range(table.players) if table.monster[seat] >= 0]
    return Described(
        actions_left=table.actions_left() if table.round.value else 0,
        rounds_left=rounds_left(table),
        abilities=[_in_play(body.cards) for body in table.bodies],
        prices=_prices(table, say.viewer),
        test_kind=TEST_KINDS.get(table.test.value),
        sides=[]
        if table.test.value == NO_TEST
        else [_sum(table, table.active), _sum(table, table.foe.value)],
        routes=_routes(table, say.viewer),
        survey=survey,
        summary=[*atlas.picture(table), *survey, *monitors, *_unpicked(table, pack)],
        summed_up=["deck", "lair", "ground", "gone"],
    )


def _in_play(body: list[Piece]) -> str:
    """Spare spots show when there is a limb to attach, and a phone has no room to spare."""
    return " ".join(ability.text() for ability in abilities_of(body) if not ability.spare_spots())


def _sum(table: State, target: int) -> Sum:
    side = sum_of(table, target)
    return Sum(
        who=Who(seat=side.who.seat, object=side.who.object),
        attribute=side.attribute,
        base=side.base,
        bonus=side.bonus,
        from_ties=side.from_ties,
        total=side.total,
    )


def _prices(table: State, viewer: int) -> list[int | None]:
    in_play = viewer >= 0 and table.hex[viewer] >= 0
    return [least_price(table, viewer, limb) if in_play else None for limb in table.ground.cards]


def _routes(table: State, viewer: int) -> list[Route]:
    is_free = table.test.value == NO_TEST and table.free_steps.value == 0 and table.outcome is None
    if viewer < 0 or viewer != table.active or not is_free:
        return []
    return [
        Route(hex=hex, cost=walk.cost, facing=walk.facing, options=walk.options, path=walk.path)
        for hex, walk in sorted(routes(table).items())
    ]


def _monitor(table: State, seat: int, say: Voice) -> str:
    if table.dead[seat]:
        return sentence(say("{who}: out of the game.", who=seat))
    body = table.bodies[seat].cards
    numbers = say.counting(
        "{monster} ({who}): Health {pool} of {health}, Strength {strength}, Smarts {smarts}, Speed {speed}, "
        "Power {power}, {count} limb.",
        "{monster} ({who}): Health {pool} of {health}, Strength {strength}, Smarts {smarts}, Speed {speed}, "
        "Power {power}, {count} limbs.",
        table.limb_count(seat),
        monster=body[0],
        who=seat,
        pool=table.pool[seat],
        health=table.health[seat],
        strength=table.strength[seat],
        smarts=table.smarts[seat],
        speed=table.speed[seat],
        power=table.power[seat],
    )
    return f"{numbers} {_in_play(body)}".rstrip()


def _unpicked(table: State, pack: MonsterPack) -> list[str]:
    """The Monsters on offer, while anyone has yet to pick."""
    if min(table.monster) >= 0:
        return []
    lines = []
    for index, (row, monster) in enumerate(zip(pack.monsters, table.rules.monsters, strict=True)):
        if index not in table.monster:
            name = pack_text(row.name)
            about = " ".join(
                filter(None, [pack_text(row.blurb), ability_text(monster.torso, *monster.limbs)])
            )
            lines.append(f"{name}: {about}" if about else tr("{monster}: no abilities.", monster=name))
    return lines
