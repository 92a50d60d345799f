"""The table, and what can be read off it without asking anyone."""

from typing import Final

from bellyful.games.grunt_growl_tear.rules.board import NOWHERE
from bellyful.games.grunt_growl_tear.rules.box import MonsterBox
from bellyful.games.grunt_growl_tear.rules.cards import PARTS, Face, Piece, deck_group
from bellyful.games.grunt_growl_tear.rules.events import Target
from bellyful.games.grunt_growl_tear.rules.terms import (
    CLOSE_COMBAT,
    HEALTH,
    RANGED_COMBAT,
    SMARTS,
    SPEED,
    STRENGTH,
)
from bellyful.kit import NOBODY, Table, Zone

NO_SPOT: Final = -1
NO_LIMB: Final = -1


class State(Table[Face]):
    def __init__(self, rules: MonsterBox) -> None:
        super().__init__(rules)
        self.rules = rules
        self.board = rules.board
        seats = range(self.players)
        self.decks = [self.hidden_zone("deck", seat, deck_group(seat)) for seat in seats]
        self.hands = [self.private_zone("hand", seat, deck_group(seat)) for seat in seats]
        self.played = [self.open_zone("played", seat) for seat in seats]
        self.discards = [self.open_zone("discard", seat) for seat in seats]
        self.flipped = self.open_zone("flipped")  # an object's cards in a Push
        self.bodies = [self.open_zone("body", seat) for seat in seats]  # the torso, then the limbs
        self.ground = self.open_zone("ground")
        self.lair = self.open_zone("lair")  # the Monsters that nobody has picked
        self.gone = self.open_zone("gone")

        # The Monsters. One is in play while it has a hex.
        self.monster = self.per_seat("monster", -1)
        self.hex = self.per_seat("hex", NOWHERE)
        self.facing = self.per_seat("facing")
        self.pool = self.per_seat("pool")
        self.power = self.per_seat("power", rules.starting_power)
        self.health = self.per_seat("health")
        self.strength = self.per_seat("strength")
        self.smarts = self.per_seat("smarts")
        self.speed = self.per_seat("speed")
        self.attributes = [self.health, self.strength, self.smarts, self.speed]
        self.reach = self.per_seat("range")
        self.dead = self.per_seat("dead")

        # The limbs and the objects
        self.limb_spot = self.row("limb_spot", len(rules.limbs), NO_SPOT)
        self.limb_hex = self.row("limb_hex", len(rules.limbs), NOWHERE)
        self.reattached = self.per_card("reattached")
        self.covered = self.per_card("covered")
        self.objects = self.row("objects", len(rules.object_starts))
        for index in range(len(self.objects)):
            self.objects[index] = rules.object_starts[index]

        # The round
        self.lots = self.per_seat("lots")  # the lower wins a complete tie (GGT-R4)
        self.initiative = self.row("initiative", self.players)
        for seat in seats:
            self.lots[seat] = self.initiative[seat] = seat
        self.round = self.number("round")
        self.quiet_rounds = self.number("quiet_rounds")  # full ones with no limb torn off and no death
        self.bloodied = self.number("bloodied")  # whether this round has had either

        # The turn
        self.spent = self.number("spent")  # actions
        self.acted = self.number("acted")  # free actions count too (GGT-R25)
        self.turned = self.number("turned")
        self.healed = self.number("healed")
        self.free_steps = self.number("free_steps")
        self.escaped = self.per_seat("escaped")
        self.refused = self.per_seat("refused")  # the kinds of action that this seat has refused

        # The Test or the combat that the active seat has started
        self.test = self.number("test")
        self.tested = self.number("tested")  # the attribute
        self.foe = self.number("foe", NOBODY)  # a target

        # What follows from each body, kept by `recount`
        self.attack_bonus = self.running_count(self.players)
        self.defence_bonus = self.running_count(self.players)
        self.escape_bonus = self.running_count(self.players)
        self.push_bonus = self.running_count(self.players)
        self.armour = self.running_count(self.players)
        self.discount = self.running_count(self.players)
        self.knockback = self.running_count(self.players)
        self.slippery = self.running_count(self.players)
        self.positional = self.running_count(
            self.players
        )  # how many of its abilities depend on where it stands
        self.triggers = self.running_count(self.players)  # and how many are triggered
        self.worn = self.running_count(self.players * rules.spots.size)  # the limb on each spot

        # What follows from where things stand, kept by `put`
        self.filled = self.running_count(self.board.size)  # 1 for a hex with a Monster, an object or a wall
        self.company = self.running_count(self.players)  # how many Monsters are next to each

    def count_afresh(self) -> None:
        for hex in range(self.board.size):
            self.filled[hex] = int(self.board.walls[hex] or hex in self.hex or hex in self.objects)
        for seat in range(self.players):
            here = self.hex[seat]
            beside = [other for other in range(self.players) if here >= 0 and self.is_beside(here, other)]
            self.company[seat] = len(beside)
            self._count_abilities(seat)
            self._note_spots(seat)

    def home(self, card: Piece) -> Zone[Face]:
        if card.group == PARTS:
            return self.lair
        seat = 0
        while deck_group(seat) != card.group:
            seat += 1
        return self.decks[seat]

    def standing(self, seat: int) -> int:
        """Most limbs, then highest pool, then most Power (GGT-R40)."""
        if self.dead[seat]:
            return -1
        return (self.limb_count(seat) * 1000 + self.pool[seat]) * 1000 + min(self.power[seat], 999)

    # Bodies

    def limb_count(self, seat: int) -> int:
        return max(0, len(self.bodies[seat].cards) - 1)

    def limbs_of(self, seat: int) -> list[Piece]:
        return self.bodies[seat].cards[1:]

    def limb_on(self, seat: int, spot: int) -> Piece | None:
        limb = self.worn[seat * self.rules.spots.size + spot]
        return None if limb == NO_LIMB else self.rules.limbs[limb]

    def spots_of(self, seat: int) -> int:
        return len(self.rules.monsters[self.monster[seat]].spot_types)

    def total(self, seat: int, attribute: int) -> int:
        return self.attributes[attribute][seat]

    def recount(self, seat: int) -> None:
        """Add a body up afresh (GGT-39, GGT-R3). Of several ranged attacks, the longest counts (GGT-R41)."""
        health = strength = smarts = speed = reach = 0
        for part in self.bodies[seat].cards:
            stats = part.face.stats
            health += stats[HEALTH]
            strength += stats[STRENGTH]
            smarts += stats[SMARTS]
            speed += stats[SPEED]
            for ability in part.face.abilities:
                reach = max(reach, ability.reach())
        self.health[seat] = health
        self.strength[seat] = strength
        self.smarts[seat] = smarts
        self.speed[seat] = speed
        self.reach[seat] = reach
        self._count_abilities(seat)
        self._note_spots(seat)

    def _count_abilities(self, seat: int) -> None:
        """Those of one kind add up (GGT-R41)."""
        attack = defend = escape = push = armour = discount = knockback = slippery = positional = triggers = 0
        for part in self.bodies[seat].cards:
            for ability in part.face.abilities:
                attack += ability.bonus("attack")
                defend += ability.bonus("defend")
                escape += ability.bonus("escape")
                push += ability.bonus("push")
                armour += ability.armour()
                discount += ability.discount()
                knockback += ability.knockback()
                slippery += 1 if ability.slips() else 0
                positional += 1 if ability.is_positional() else 0
                triggers += 1 if ability.is_triggered() else 0
        self.attack_bonus[seat] = attack
        self.defence_bonus[seat] = defend
        self.escape_bonus[seat] = escape
        self.push_bonus[seat] = push
        self.armour[seat] = armour
        self.discount[seat] = discount
        self.knockback[seat] = knockback
        self.slippery[seat] = slippery
        self.positional[seat] = positional
        self.triggers[seat] = triggers

    def _note_spots(self, seat: int) -> None:
        spots = self.rules.spots.size
        first = seat * spots
        for spot in range(spots):
            self.worn[first + spot] = NO_LIMB
        for part in self.bodies[seat].cards:
            limb = part.face.limb
            if limb >= 0 and self.limb_spot[limb] != NO_SPOT:
                self.worn[first + self.limb_spot[limb]] = limb

    def owner_of(self, part: Piece) -> int:
        """The seat whose Monster started with it (GGT-R23)."""
        for seat in range(self.players):
            if self.monster[seat] == part.face.monster:
                return seat
        return NOBODY

    def most_healing(self, seat: int) -> int:
        """GGT-43, GGT-46."""
        return min(self.power[seat], self.health[seat] - self.pool[seat])

    def heal(self, seat: int, health: int) -> None:
        """One for one, from Power (GGT-43, GGT-46)."""
        self.power[seat] -= health
        self.pool[seat] += health

    def can_pay(self, seat: int) -> bool:
        """Whether it has the Health for a flip (GGT-16, GGT-R11)."""
        return self.pool[seat] > (1 if self.rules.cautious else 0)

    # The turn

    def actions_left(self) -> int:
        """GGT-19, GGT-R20."""
        return max(0, self.speed[self.active] - self.spent.value)

    def turn_cost(self) -> int:
        """In actions (GGT-22)."""
        return 1 if self.turned.value else 0

    def heal_cost(self) -> int:
        """In actions (GGT-44)."""
        return 1 if self.healed.value else 0

    def spend(self, actions: int) -> None:
        self.spent.value += actions
        self.acted.value = 1

    def is_owed_a_step(self) -> bool:
        """Free steps are taken as soon as nobody holds the Monster (GGT-29)."""
        return self.free_steps.value > 0 and not self.is_held_at(self.hex[self.active])

    def foe_of(self, seat: int) -> int:
        """The other side of the Test in hand, as a target."""
        return self.foe.value if seat == self.active else self.active

    def in_combat(self) -> bool:
        return self.test.value == CLOSE_COMBAT or self.test.value == RANGED_COMBAT

    def is_safe(self, seat: int) -> bool:
        """Whether it can lose an exchange of this combat unhurt (GGT-61, GGT-R37)."""
        shooting = seat == self.active and self.test.value == RANGED_COMBAT
        return shooting and not self.can_shoot(self.foe.value, seat)

    # Targets: the seats, and then the objects

    def seat_of(self, target: int) -> int:
        """NOBODY for an object."""
        return target if target < self.players else NOBODY

    def object_of(self, target: int) -> int:
        return target - self.players

    def target_of(self, index: int) -> int:
        """Of an object."""
        return self.players + index

    def hex_of(self, target: int) -> int:
        return self.objects[self.object_of(target)] if self.seat_of(target) == NOBODY else self.hex[target]

    def target(self, target: int) -> Target:
        """As an event names it."""
        if self.seat_of(target) == NOBODY:
            return Target(target, None, self.object_of(target))
        return Target(target, target, None)

    # The map

    def put(self, target: int, hex: int) -> None:
        """Stand a Monster or an object on a vacant hex, or take a Monster off the map to NOWHERE."""
        start = self.hex_of(target)
        if start != NOWHERE:
            self.filled[start] = 0
        if hex != NOWHERE:
            self.filled[hex] = 1
        if self.seat_of(target) == NOBODY:
            self.objects[self.object_of(target)] = hex
            return
        if self.has_company(target):
            self._count_company(target, -1)
        self.hex[target] = hex
        if hex != NOWHERE:
            self._count_company(target, 1)

    def _count_company(self, seat: int, change: int) -> None:
        distances = self.board.distances[self.hex[seat]]
        for other, there in enumerate(self.hex):
            if there >= 0 and distances[there] == 1:
                self.company[seat] += change
                self.company[other] += change

    def is_vacant(self, hex: int) -> bool:
        """GGT-R13."""
        return hex >= 0 and self.filled[hex] == 0

    def vacant_around(self, hex: int) -> list[int]:
        around: list[int] = []
        for neighbour in self.board.neighbours[hex]:
            if self.is_vacant(neighbour):
                around.append(neighbour)
        return around

    def is_beside(self, hex: int, other: int) -> bool:
        there = self.hex[other]
        return there >= 0 and self.board.distances[hex][there] == 1

    def rivals_of(self, seat: int) -> list[int]:
        """Those on the map."""
        return [other for other in range(self.players) if other != seat and self.hex[other] >= 0]

    def has_company(self, seat: int) -> bool:
        return self.company[seat] > 0

    def is_sheltered(self, hex: int) -> bool:
        """Whether a wall or an object is next to it (GGT-R50)."""
        if self.board.by_a_wall[hex]:
            return True
        for there in self.objects:
            if self.board.distances[hex][there] == 1:
                return True
        return False

    def can_hold(self, other: int) -> bool:
        """Whether this Monster holds the active one, if they are neighbours (GGT-26, GGT-R51)."""
        return self.escaped[other] == 0 and self.slippery[self.active] == 0

    def is_held_at(self, hex: int) -> bool:
        """Whether the active Monster would be held there (GGT-R15)."""
        for other in range(self.players):
            if other != self.active and self.can_hold(other) and self.is_beside(hex, other):
                return True
        return False

    def can_shoot(self, seat: int, target: int) -> bool:
        """Range and line of sight, whatever the facing (GGT-R36, GGT-R37)."""
        start = self.hex[seat]
        end = self.hex[target]
        if self.board.distance(start, end) > self.reach[seat]:
            return False
        screens = self.board.screens(start, end)
        for place in range(0, len(screens), 2):
            if not self.is_vacant(screens[place]) and not self.is_vacant(screens[place + 1]):
                return False
        return True
