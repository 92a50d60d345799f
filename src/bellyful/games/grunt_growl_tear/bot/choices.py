"""What the trained Monster notices of an option."""

from typing import final

from mypy_extensions import i64

from bellyful.games.grunt_growl_tear.bot.places import loot, post
from bellyful.games.grunt_growl_tear.bot.tactics import best_attribute, escape_edge
from bellyful.games.grunt_growl_tear.bot.valuing import attaching_worth, edge, spot_worth, vitality
from bellyful.games.grunt_growl_tear.rules.board import NOWHERE
from bellyful.games.grunt_growl_tear.rules.cards import JACK, Piece
from bellyful.games.grunt_growl_tear.rules.effects import vantage
from bellyful.games.grunt_growl_tear.rules.legality import step_to
from bellyful.games.grunt_growl_tear.rules.questions import (
    Act,
    ChooseFacing,
    ChooseSpot,
    FreeStep,
    NameAttribute,
    PickMonster,
    PlayCard,
)
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.games.grunt_growl_tear.rules.terms import HEALTH, SMARTS, SPEED, STRENGTH
from bellyful.kit import NOBODY, Question
from bellyful.kit.learning import Notes


@final
class Bearings:
    """The hexes that matter to one question. Any may be NOWHERE."""

    def __init__(self) -> None:
        self.rival = NOBODY
        self.here = NOWHERE
        self.there = NOWHERE  # the rival's
        self.loot = NOWHERE
        self.post = NOWHERE

    def take(self, table: State, question: Question, rival: int) -> None:
        self.rival = rival
        self.here = table.hex[question.seat]
        self.there = table.hex[rival]
        is_moving = self.here != NOWHERE and isinstance(question, (Act, FreeStep, ChooseFacing))
        self.loot = loot(table, question.seat) if is_moving else NOWHERE
        self.post = post(table, question.seat, rival) if is_moving else NOWHERE
        if isinstance(question, ChooseFacing) and question.starting_hex is not None:
            self.here = question.starting_hex


def note_option(table: State, bearings: Bearings, question: Question, option: int, notes: Notes) -> None:
    rules = table.rules
    seat = question.seat
    if option == rules.yes or option == rules.no:
        notes.flag(("yes " if option == rules.yes else "no ") + question.prompt)
    elif isinstance(question, Act) or isinstance(question, FreeStep):
        _note_action(table, bearings, seat, option, notes)
    elif isinstance(question, PlayCard):
        _note_card(table, rules.kinds[option].face.rank, question.lead, notes)
    elif rules.amounts.has(option):
        _note_healing(table, seat, rules.amounts.number(option), notes)
    elif isinstance(question, ChooseFacing):
        _note_facing(table, bearings, rules.directions.number(option), notes)
    elif rules.hexes.has(option):
        _note_hex(table, bearings, question.prompt, rules.hexes.number(option), notes)
    elif isinstance(question, NameAttribute):
        notes.put("escape_edge", escape_edge(table, seat, question.holder, rules.attribute_named_by(option)))
    elif isinstance(question, ChooseSpot):
        notes.put("attaching_worth", spot_worth(table, seat, question.limb, rules.spots.number(option)) // 2)
    elif isinstance(question, PickMonster):
        monster = rules.monsters[rules.kinds[option].face.monster]
        notes.put("torso_health", monster.torso.face.stats[HEALTH])
        for part in [monster.torso, *monster.limbs]:
            _note_part("body ", part, notes)
    else:  # a limb to cover or to tear off
        notes.flag("limb")
        _note_part("limb ", rules.limb_named_by(option), notes)


def _note_action(table: State, bearings: Bearings, seat: int, option: int, notes: Notes) -> None:
    rules = table.rules
    if option == rules.forward or option == rules.backward:
        notes.flag("forward" if option == rules.forward else "backward")
        _note_step(table, bearings, seat, step_to(table, seat, option), notes)
    elif option == rules.end_turn:
        notes.flag("end_turn")
    elif option == rules.turn:
        notes.flag("turn" if table.turn_cost() == 0 else "dear_turn")
    elif option == rules.rest:
        notes.flag("rest_in_company" if table.has_company(seat) else "rest")
    elif option == rules.heal:
        notes.flag("heal" if table.heal_cost() == 0 else "dear_heal")
    elif rules.attack.has(option):
        target = rules.attack.number(option)
        notes.flag("attack" if table.is_beside(bearings.here, target) else "shoot")
        _note_target(table, bearings, seat, target, notes)
    elif rules.point_blank.has(option):
        notes.flag("point_blank")
        _note_target(table, bearings, seat, rules.point_blank.number(option), notes)
    elif rules.escape.has(option):
        holder = rules.escape.number(option)
        notes.flag("escape")
        notes.put("escape_edge", escape_edge(table, seat, holder, best_attribute(table, seat, holder)))
    elif rules.push.has(option):
        notes.flag("push_object" if table.seat_of(rules.push.number(option)) == NOBODY else "push_monster")
    else:
        notes.flag("attach_in_company" if table.has_company(seat) else "attach")
        notes.put("attaching_worth", attaching_worth(table, seat, rules.limb_named_by(option), -20) // 2)


def _note_target(table: State, bearings: Bearings, seat: int, target: int, notes: Notes) -> None:
    notes.put("edge", edge(table, seat, target))
    notes.flag("target_unarmed", table.hands[target].size() == 0)
    if target != bearings.rival:
        notes.flag("at_bystander")
        notes.put("bystander_tougher", (vitality(table, target) - vitality(table, bearings.rival)) // 2)


def _note_step(table: State, bearings: Bearings, seat: int, hex: int, notes: Notes) -> None:
    board = table.board
    _note_approach(table, bearings, hex, notes)
    if bearings.there != NOWHERE:
        distance = board.distance(hex, bearings.there)
        notes.flag("ends_beside", distance == 1)
        notes.flag("ends_behind", not board.in_front(bearings.there, table.facing[bearings.rival], hex))
        for attacking, name in ((True, "gains_to_attack"), (False, "gains_to_defend")):
            before = vantage(table, seat, bearings.here, bearings.rival, attacking)
            notes.put(name, vantage(table, seat, hex, bearings.rival, attacking) - before)
        notes.flag("ends_sheltered", table.is_sheltered(hex))
        notes.flag("ends_in_range", distance <= table.reach[seat])
        notes.flag("ends_in_their_range", distance <= table.reach[bearings.rival])
        notes.flag("ends_in_their_stride", distance <= table.speed[bearings.rival])
    for limb in table.ground.cards:
        if table.limb_hex[limb.face.limb] == hex:
            notes.put("steps_on_limb", attaching_worth(table, seat, limb, 0) // 2)


def _note_approach(table: State, bearings: Bearings, hex: int, notes: Notes) -> None:
    if bearings.there != NOWHERE:
        distances = table.board.distances[bearings.there]
        notes.put("nearer_rival", distances[bearings.here] - distances[hex])
    if bearings.loot != NOWHERE:
        distances = table.board.distances[bearings.loot]
        notes.put("nearer_loot", distances[bearings.here] - distances[hex])
    if bearings.post != NOWHERE:
        distances = table.board.distances[bearings.post]
        notes.put("nearer_post", distances[bearings.here] - distances[hex])


def _note_facing(table: State, bearings: Bearings, facing: int, notes: Notes) -> None:
    board = table.board
    if bearings.there != NOWHERE:
        notes.flag("faces_rival", board.in_front(bearings.here, facing, bearings.there))
    onward = board.neighbour(bearings.here, facing)
    if table.is_vacant(onward):
        notes.flag("way_clear")
        _note_approach(table, bearings, onward, notes)


def _note_hex(table: State, bearings: Bearings, prompt: str, hex: int, notes: Notes) -> None:
    notes.flag(prompt + " sheltered", table.is_sheltered(hex))
    if bearings.here != NOWHERE:
        notes.put(prompt + " from_self", min(6, table.board.distance(bearings.here, hex)))
        notes.flag("at_own_feet", hex == bearings.here)
    if bearings.there != NOWHERE:
        notes.put(prompt + " from_rival", min(10, table.board.distance(bearings.there, hex)))
        notes.flag("at_their_feet", hex == bearings.there)


def _note_card(table: State, rank: int, lead: i64, notes: Notes) -> None:
    if rank >= JACK:
        notes.flag("royal")
        notes.put("royal_damage", table.rules.damage_of(rank))
        notes.put("royal_rank", rank - JACK)
    else:
        notes.put("pips", rank)
        notes.put("total", lead + rank)
        notes.flag("big_blow", lead + rank > table.rules.big_blow)


def _note_healing(table: State, seat: int, health: i64, notes: Notes) -> None:
    notes.put("healing", health)
    notes.flag("heals_nothing", health == 0)
    notes.flag("heals_most", health == table.most_healing(seat))
    notes.put("power_kept", min(6, table.power[seat] - health))
    notes.put("pool_after", min(10, table.pool[seat] + health))


def _note_part(role: str, part: Piece, notes: Notes) -> None:
    stats = part.face.stats
    notes.put(role + "health", stats[HEALTH])
    notes.put(role + "strength", stats[STRENGTH])
    notes.put(role + "smarts", stats[SMARTS])
    notes.put(role + "speed", stats[SPEED])
    for ability in part.face.abilities:
        notes.flag(role + ability.word.name)
