"""Food Fight's table, and what can be read off it without asking anyone."""

from typing import Final

from bellyful.games.food_fight.rules.box import FoodFightBox
from bellyful.games.food_fight.rules.cards import Face, FightCard
from bellyful.kit import Table, Zone

# Where a player stands with Splats (FF-R9)
SKIPPABLE: Final = 0
SKIP_DUE: Final = 1
SKIP_SERVED: Final = 2

OUT_STANDING: Final = -1000


class State(Table[Face]):
    def __init__(self, rules: FoodFightBox) -> None:
        super().__init__(rules)
        self.rules = rules
        self.deck = self.hidden_zone("deck")
        self.discards = self.open_zone("discard")
        self.played = self.open_zone("played")
        self.hands = [self.private_zone("hand", seat) for seat in range(self.players)]
        self.shields = [self.open_zone("shields", seat) for seat in range(self.players)]
        self.shacks = [self.open_zone("shack", seat) for seat in range(self.players)]
        self.food = [self.open_zone("food", seat) for seat in range(self.players)]
        self.markers = self.attachment_zone()  # food that lies on the shield that stopped it (FF-R6)

        self.hits = self.per_seat("hits")
        self.skip = self.per_seat("skip")
        self.out = self.per_seat("out")  # 0 while a player is in, then 1 for the first to go, and so on
        self.stopped = self.per_card("stopped")  # a shield's damage, or the part of a food that did not hit
        self.last_hit = self.number("last_hit")  # the turn

        self.cover = self.running_count(self.players)  # how much food each player can stop in all
        self.food_lying = self.running_count(1)  # as hits, in front of all the players
        self.still_in = self.running_count(1)  # the seats, one bit each

    def count_afresh(self) -> None:
        for seat in range(self.players):
            self.cover[seat] = sum([self.strength(shield) for shield in self.protection(seat)])
        self.food_lying[0] = sum([food.size() for food in self.food])
        self.still_in[0] = sum([1 << seat for seat in range(self.players) if self.out[seat] == 0])

    def home(self, card: FightCard) -> Zone[Face]:
        return self.deck

    def standing(self, seat: int) -> int:
        """Fewest hits (FF-R23), and below them those who are out, the first to go last."""
        return OUT_STANDING + self.out[seat] if self.out[seat] else -self.hits[seat]

    def players_in(self) -> int:
        return len(self.rules.seat_options[self.still_in[0]])

    def has_shack(self, seat: int) -> bool:
        return len(self.shacks[seat].cards) > 0

    def draws(self, seat: int) -> int:
        """How many cards a player draws each turn (FF-3, FF-23)."""
        shack = self.shacks[seat].cards
        return shack[0].face.draws if len(shack) > 0 else 1

    def protection(self, seat: int) -> list[FightCard]:
        """The cards that stop food for a player. With two players the Shack is one (FF-35)."""
        shack = self.shacks[seat].cards
        if len(shack) > 0 and shack[0].face.stops > 0:
            return self.shields[seat].cards + shack
        return self.shields[seat].cards

    def strength(self, shield: FightCard) -> int:
        """How much more food a card will stop."""
        return shield.face.stops - self.stopped[shield.id]

    def landed(self, food: FightCard) -> int:
        """How many hits a food in front of a player scored (FF-R5)."""
        return food.face.hits - self.stopped[food.id]

    def is_immune(self, seat: int, food: FightCard) -> bool:
        """Whether that kind has already had its one hit on the player (FF-31, FF-R20)."""
        return self.rules.challenging and self.food[seat].count(food.kind) > 0

    def place_for(self, seat: int, card: FightCard) -> Zone[Face]:
        """Where a player keeps a shield or a Shack."""
        return self.shacks[seat] if card.face.is_shack else self.shields[seat]

    def discard_placed(self, seat: int, card: FightCard) -> None:
        """Discard a shield or a Shack, and any food that marks it (FF-R6)."""
        self.cover[seat] -= self.strength(card)
        if self.stopped[card.id] > 0:
            self.stopped[card.id] = 0
            for marker in self.attachments(card):
                self.detach(marker, self.discards)
        self.move(card, self.place_for(seat, card), self.discards)
