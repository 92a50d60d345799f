"""What an effect from another package can see and do. docs/effects.md makes its plain names public."""

from bellyful.games.gut_check.rules.cards import GutCard
from bellyful.games.gut_check.rules.health import gain, lose
from bellyful.games.gut_check.rules.state import State
from bellyful.kit.effects import Play

_MOST = 99


class GutPlay(Play):
    def __init__(self, table: State, seat: int, card: GutCard) -> None:
        super().__init__()
        self._table, self._card = table, card
        self.seat = seat
        self.rivals = [each for each in table.clockwise_from(seat)[1:] if table.alive(each)]

    def health(self, seat: int) -> int:
        return self._table.health[self._checked(seat)]

    def beneficials(self, seat: int) -> list[str]:
        return [card.name for card in self._table.good[self._checked(seat)].cards]

    def pathogens(self, seat: int) -> list[str]:
        return [card.name for card in self._table.bad[self._checked(seat)].cards]

    def add_health(self, seat: int, health: int) -> None:
        """It does nothing to the dead, or once the game is over (GCK-R22, GCK-R24)."""
        table, seat, health = self._table, self._checked(seat), self._whole("health", health, -_MOST, _MOST)
        if health != 0 and table.alive(seat) and table.outcome is None:
            with self._moving():
                (gain if health > 0 else lose)(table, seat, abs(health), self._card)

    def _checked(self, seat: int) -> int:
        return self._whole("a seat", seat, 0, self._table.players - 1)
