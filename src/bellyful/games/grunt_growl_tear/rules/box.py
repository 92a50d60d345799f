"""What is fixed for a game: its cards, its map, its settings and its action table."""

from typing import final

from bellyful.games.grunt_growl_tear.rules.board import Board
from bellyful.games.grunt_growl_tear.rules.cards import JACK, PARTS, Face, Monster, Piece, poker_decks
from bellyful.games.grunt_growl_tear.rules.questions import QUESTIONS
from bellyful.games.grunt_growl_tear.rules.terms import HEALTH, STRENGTH
from bellyful.kit import Box, Copies


@final
class Terrain:
    """One of the pack's maps, and where its objects start and what they weigh."""

    def __init__(self, index: int, board: Board, objects: list[int], weights: list[int]) -> None:
        self.index = index
        self.board = board
        self.objects = objects
        self.weights = weights


@final
class MonsterBox(Box[Face]):
    def __init__(
        self,
        players: int,
        parts: list[Copies[Face]],
        terrain: Terrain,
        settings: dict[str, int],
        variants: frozenset[str],
    ) -> None:
        super().__init__(players, poker_decks(players) + parts, QUESTIONS)
        self.limbs = [card for card in self.cards if card.face.limb >= 0]
        self.monsters = [
            Monster(card, [limb for limb in self.limbs if limb.face.monster == card.face.monster])
            for card in self.cards
            if card.group == PARTS and card.face.limb < 0
        ]
        self.map_index = terrain.index
        self.board = terrain.board
        self.object_starts = terrain.objects
        self.weights = terrain.weights

        self.starting_power = settings["starting_power"]
        self.starting_distance = settings["starting_distance"]
        self.royal_damage = [settings["jack_damage"], settings["queen_damage"], settings["king_damage"]]
        self.attacker_relief = settings["attacker_relief"]
        self.big_blow = settings["big_blow"]
        self.kill_reward = settings["kill_reward"]
        self.cost_cap = settings["cost_cap"]
        self.matching_cost_cap = settings["matching_cost_cap"]
        self.quiet_limit = settings["quiet_rounds"]
        if "impatient" in variants:
            self.quiet_limit = settings["impatient_rounds"]
        elif "no-round-limit" in variants:
            self.quiet_limit = settings["backstop_rounds"]
        self.always_flip = "always-flip" in variants
        self.cautious = "cautious" in variants

        spots = max([len(monster.spot_types) for monster in self.monsters])
        self.attack = self.block("attack seat", players)
        # A shot at a neighbour. Nothing else uses the box's own options for seats.
        self.point_blank = self.seats
        self.forward = self.action("move forward")
        self.backward = self.action("move backward")
        self.turn = self.action("turn")
        self.rest = self.action("rest")
        self.heal = self.action("heal")
        self.escape = self.block("escape from seat", players)
        self.push = self.block("push (seats, then objects)", players + len(terrain.objects))
        self.end_turn = self.action("end turn")
        self.directions = self.block("direction", 6)
        self.attributes = self.block("attribute (Strength, Smarts, Speed)", 3)
        self.spots = self.block("spot", spots)
        self.amounts = self.block("amount", self._most_health(spots))
        self.hexes = self.block("hex", terrain.board.size)
        self.turns_from = [
            [self.directions.option(way) for way in range(6) if way != facing] for facing in range(6)
        ]

    def _most_health(self, spots: int) -> int:
        """No body can have more."""
        limbs = sorted([limb.face.stats[HEALTH] for limb in self.limbs], reverse=True)
        return max([monster.torso.face.stats[HEALTH] for monster in self.monsters]) + sum(limbs[:spots])

    def names_a_card(self, option: int) -> bool:
        return option < len(self.kinds)

    def limb_named_by(self, option: int) -> Piece:
        return self.limbs[self.kinds[option].face.limb]

    def attribute_option(self, attribute: int) -> int:
        """Health is never Tested, so it has none."""
        return self.attributes.option(attribute - STRENGTH)

    def attribute_named_by(self, option: int) -> int:
        return STRENGTH + self.attributes.number(option)

    def damage_of(self, royal: int) -> int:
        """By its rank (GGT-50)."""
        return self.royal_damage[royal - JACK]
