"""What the trained Monster notices of the table. What it notices of an option is in choices.py."""

from typing import Final, final

from mypy_extensions import i64

from bellyful.games.grunt_growl_tear.bot.choices import Bearings, note_option
from bellyful.games.grunt_growl_tear.bot.places import loot_underfoot
from bellyful.games.grunt_growl_tear.bot.tactics import quarry
from bellyful.games.grunt_growl_tear.bot.valuing import card_worth, edge, hand_edge, vitality
from bellyful.games.grunt_growl_tear.rules.cards import JACK
from bellyful.games.grunt_growl_tear.rules.contest import score
from bellyful.games.grunt_growl_tear.rules.effects import vantage
from bellyful.games.grunt_growl_tear.rules.questions import Cover, Permit
from bellyful.games.grunt_growl_tear.rules.rounds import rounds_left
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.games.grunt_growl_tear.rules.terms import NO_TEST
from bellyful.kit import NOBODY, Question
from bellyful.kit.learning import Notes, Senses

PATIENCE: Final = 6  # rounds


@final
class MonsterSenses(Senses[State]):
    def __init__(self) -> None:
        self.bearings = Bearings()

    def player(self, table: State, seat: int, notes: Notes) -> None:
        if table.dead[seat]:
            notes.flag("dead")
            return
        pool: i64 = table.pool[seat]
        notes.put("pool", pool)
        notes.put("pool_low", max(0, 6 - pool))
        notes.flag("last_health", pool == 1)
        notes.put("wounds", table.health[seat] - pool)
        notes.put("power", min(20, table.power[seat]))
        notes.put("strength", table.strength[seat])
        notes.put("smarts", table.smarts[seat])
        notes.put("speed", table.speed[seat])
        notes.put("reach", table.reach[seat])
        notes.put("armour", table.armour[seat])
        notes.put("discount", table.discount[seat])
        notes.put("knockback", table.knockback[seat])
        notes.flag("slippery", table.slippery[seat] > 0)
        notes.put("positional", table.positional[seat])
        notes.put("triggers", table.triggers[seat])
        notes.put("limbs", table.limb_count(seat))
        notes.put(
            "open_spots", table.spots_of(seat) - table.limb_count(seat) if table.monster[seat] >= 0 else 0
        )
        notes.flag("limbless", table.limb_count(seat) == 0)
        notes.put("vitality", vitality(table, seat) // 2)
        notes.put("cards", table.hands[seat].size())
        notes.flag("no_cards", table.hands[seat].size() == 0)

    def outlook(self, table: State, seat: int, rival: int, notes: Notes) -> None:
        if table.dead[seat]:
            return
        _note_field(table, seat, notes)
        _note_hand(table, seat, notes)
        if table.hex[seat] < 0 or table.hex[rival] < 0:
            return
        notes.put("attack_edge", edge(table, seat, rival))
        notes.put("hand_edge", hand_edge(table, seat, rival))
        notes.put("defence_edge", -edge(table, rival, seat))
        _note_ground(table, seat, rival, notes)
        if seat == table.active:
            notes.flag("own_turn")
            notes.put("actions_left", table.actions_left())
            notes.flag("turned", table.turned.value != 0)
            notes.flag("healed", table.healed.value != 0)
            notes.flag("escaped", table.escaped[rival] != 0)
            notes.flag("refused", table.refused[rival] != 0)
        elif rival == table.active:
            notes.flag("rivals_turn")
            notes.put("rivals_actions", table.actions_left())
        if _is_tested(table, seat):
            notes.flag("in_combat" if table.in_combat() else "in_struggle")
            notes.put("lead", score(table, seat) - score(table, table.foe_of(seat)))
            odds = score(table, seat) - score(table, table.foe_of(seat)) + hand_edge(table, seat, rival)
            notes.put("odds_for" if odds > 0 else "odds_against", min(10, abs(odds)))
            notes.flag("safe", table.is_safe(seat))
            notes.flag("rival_safe", table.is_safe(rival))

    def question(self, table: State, question: Question, rival: int, notes: Notes) -> None:
        self.bearings.take(table, question, rival)
        if isinstance(question, Permit):
            notes.flag("wish " + question.wish)
        elif isinstance(question, Cover):
            notes.put("covered", question.covered)

    def option(self, table: State, question: Question, option: int, notes: Notes) -> None:
        note_option(table, self.bearings, question, option, notes)

    def rival(self, table: State, seat: int) -> int:
        """The other side of a Test, or else a near and weak one."""
        if _is_tested(table, seat) and table.seat_of(table.foe_of(seat)) != NOBODY:
            return table.foe_of(seat)
        near = quarry(table, seat) if table.hex[seat] >= 0 else NOBODY
        return super().rival(table, seat) if near == NOBODY else near

    def defers(self, table: State) -> bool:
        """Defence pays, so left to itself it would wait to be attacked. That is no game for anyone."""
        return table.quiet_rounds.value >= PATIENCE and table.test.value == NO_TEST

    def grain(self) -> float:
        return 1.0

    def horizon(self) -> int:
        return 20


def _is_tested(table: State, seat: int) -> bool:
    return table.test.value != NO_TEST and (seat == table.active or seat == table.foe.value)


def _note_field(table: State, seat: int, notes: Notes) -> None:
    rivals: i64 = 0
    ahead = True
    for other in range(table.players):
        if other != seat and not table.dead[other]:
            rivals += 1
            ahead = ahead and table.standing(seat) > table.standing(other)
    notes.put("bystanders", rivals - 1)
    notes.put("time_ahead" if ahead else "time_behind", max(0, 12 - rounds_left(table)))
    notes.flag("ahead", ahead)
    notes.put("quiet_rounds", min(PATIENCE, table.quiet_rounds.value))
    notes.flag("always_flip", table.rules.always_flip)
    notes.flag("cautious", table.rules.cautious)


def _note_hand(table: State, seat: int, notes: Notes) -> None:
    best: i64 = 0
    pips: i64 = 0
    royals: i64 = 0
    for card in table.hands[seat].cards:
        rank = card.face.rank
        best = max(best, card_worth(rank))
        if rank >= JACK:
            royals += 1
        else:
            pips += rank
    notes.put("best_card", best)
    notes.put("pips", pips)
    notes.put("royals", royals)
    notes.flag("has_royal", royals > 0)


def _note_ground(table: State, seat: int, rival: int, notes: Notes) -> None:
    board = table.board
    here, there = table.hex[seat], table.hex[rival]
    distance = board.distance(here, there)
    notes.put("distance", min(8, distance))
    notes.flag("beside", distance == 1)
    notes.put("crowd", max(0, table.company[seat] - 1))
    notes.flag("facing", board.in_front(here, table.facing[seat], there))
    notes.flag("faced", board.in_front(there, table.facing[rival], here))
    notes.flag("can_shoot", table.can_shoot(seat, rival))
    notes.flag("can_be_shot", table.can_shoot(rival, seat))
    notes.put("vantage", vantage(table, seat, here, rival, False))
    notes.put("their_vantage", vantage(table, rival, there, seat, False))
    near: i64 = 0
    for limb in table.ground.cards:
        hex = table.limb_hex[limb.face.limb]
        if hex == here:
            notes.flag("limbs_underfoot")
        elif hex != there and board.distance(here, hex) <= 2:
            near += 1
    notes.put("limb_underfoot", loot_underfoot(table, seat) // 2)
    notes.put("limbs_near", near)
