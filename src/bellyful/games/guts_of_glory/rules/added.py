"""A power that another package adds (GOG-R54)."""

from typing import Any, final

from bellyful.games.guts_of_glory.rules.cards import GLORY_WORTH, GloryCard, SwallowPower
from bellyful.games.guts_of_glory.rules.events import Failed
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.kit import Effect
from bellyful.kit.effects import Guest


@final
class Added(SwallowPower):
    """It holds the package's class, which could not itself subclass a compiled one. `play` makes a `GloryPlay`."""

    def __init__(self, guest: Guest, play: Any) -> None:
        super().__init__(Effect(guest.name, {}))
        self._guest = guest
        self._play = play
        self._worth: int = round(guest.worth * GLORY_WORTH)

    def fire(self, table: State, seat: int, source: GloryCard) -> bool:
        result: str = self._guest.act(self._play(table, seat, source))
        if result == "failed":
            table.tell(Failed(seat, source))
        return result != "untold"

    def asks_for_a_player(self) -> bool:
        return True

    def text(self) -> str:
        return self._guest.text()

    def gist(self) -> str:
        return self._guest.text(briefly=True)

    def worth(self) -> int:
        return self._worth

    def worth_next_turn(self) -> int:
        return self._worth
