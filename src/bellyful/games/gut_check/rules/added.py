"""An Event's effect that another package adds."""

from typing import Any

from mypy_extensions import i64

from bellyful.games.gut_check.rules.cards import GutCard
from bellyful.games.gut_check.rules.effects import reveal
from bellyful.games.gut_check.rules.event_effect import EventEffect
from bellyful.games.gut_check.rules.events import Failed, NoEffect
from bellyful.games.gut_check.rules.stakes import Stakes
from bellyful.games.gut_check.rules.state import State
from bellyful.games.gut_check.rules.worth import HEALTH
from bellyful.kit import sentence, tr
from bellyful.kit.effects import Guest


class Added(EventEffect[State]):
    """It holds the package's class, which could not itself subclass a compiled one. `play` makes a `GutPlay`."""

    def __init__(self, guest: Guest, play: Any) -> None:
        self._guest = guest
        self._play = play
        self._worth: int = round(guest.worth * HEALTH)

    def name(self) -> str:
        return self._guest.name

    def text(self) -> str:
        return sentence(tr("{clauses}.", clauses=self._guest.text()))

    def gist(self) -> str:
        return sentence(tr("{clauses}.", clauses=self._guest.text(briefly=True)))

    def play(self, table: State, seat: int, card: GutCard) -> None:
        reveal(table, seat, card)
        result: str = self._guest.act(self._play(table, seat, card))
        if table.outcome is not None:
            return
        if result == "failed":
            table.tell(Failed(seat, card))
        elif result == "untold":
            table.tell(NoEffect(seat, card))

    def worth(self, table: State, stakes: Stakes, card: GutCard) -> i64:
        return self._worth
