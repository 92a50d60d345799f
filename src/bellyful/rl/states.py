"""What a state adds to an observation: all that the seats hide from each other. It is for critics only."""

from bellyful.engine.learning.episode import Episode
from bellyful.engine.learning.features import LARGEST
from bellyful.engine.learning.observation import RECENT, recency, zone_groups
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.table.cards import EVERYONE
from bellyful.rl.fields import Field, add_field, size_of


class Secrets:
    def __init__(self, game: GameSetup, observed: tuple[Field, ...]) -> None:
        fields = list(observed)
        self._kinds = len(game.box.kinds)
        self._groups: list[tuple[list[int], int, int]] = []
        for name, zones in zone_groups(game.unopened):
            if any(zone.seen_by != EVERYONE for zone in zones):
                rows = (len(zones),) if len(zones) > 1 else ()
                cards = add_field(
                    fields, f"secret.{name}", (*rows, self._kinds), 0, LARGEST, "Cards, by kind"
                )
                top = add_field(fields, f"secret.{name}.top", rows, 0, LARGEST, "1 + the kind stacked on top")
                self._groups.append(([zone.index for zone in zones], cards, top))
        shape = game.players, len(game.box.actions)
        self._chosen = add_field(fields, "secret.chosen", shape, 0, RECENT, "Each seat's latest actions")
        self.fields = tuple(fields)
        self.size = size_of(fields)

    def write(self, episode: Episode, seat: int, state: bytearray) -> None:
        """Fill in the zeroes after the seat's observation. As there, seats are counted from that one."""
        table = episode.table
        for indices, cards, top in self._groups:
            for place in range(len(indices)):
                zone = table.zones[indices[(seat + place) % len(indices)]]
                start = cards + place * self._kinds
                for card in zone.cards:
                    if state[start + card.kind] < LARGEST:
                        state[start + card.kind] += 1
                if zone.stacked:
                    state[top + place] = min(LARGEST, 1 + zone.cards[-1].kind)
        for place in range(table.players):
            chosen = episode.chosen((seat + place) % table.players)
            for at, option in enumerate(chosen):
                state[self._chosen + place * episode.encoder.actions + option] = recency(at, len(chosen))
