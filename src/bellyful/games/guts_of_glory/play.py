"""What an effect from another package can see and do. docs/effects.md makes its plain names public."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from bellyful.games.guts_of_glory.rules.cards import GLORY_WORTH, GloryCard, SwallowPower, name_of_type
from bellyful.games.guts_of_glory.rules.events import BonusChewed, Unchewed
from bellyful.games.guts_of_glory.rules.glory_powers import add_glory
from bellyful.games.guts_of_glory.rules.questions import WhichPlayer
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.games.guts_of_glory.rules.swallowing import fire, swallow_ready
from bellyful.kit.effects import Play

_MOST = 99


@dataclass(frozen=True)
class Morsel:
    """A card as it lay in a mouth. `glory` is what swallowing it would score."""

    name: str
    type: str
    chews: int
    toughness: int
    glory: int
    _owner: int = field(repr=False)
    _card: GloryCard = field(repr=False)


class GloryPlay(Play):
    def __init__(
        self, deeds_of: Callable[[str], list[SwallowPower]], table: State, seat: int, source: GloryCard
    ) -> None:
        super().__init__()
        self._deeds_of, self._table, self._seat, self._source = deeds_of, table, seat, source
        self.seat = seat
        self.rivals = table.clockwise_from(seat)[1:]

    def glory(self, seat: int) -> int:
        return self._table.glory[self._checked(seat)]

    def mouth(self, seat: int) -> list[Morsel]:
        table, owner = self._table, self._checked(seat)
        return [
            Morsel(
                card.name,
                name_of_type(card.group),
                table.chews[card.id],
                table.toughness(owner, card),
                table.value(card),
                owner,
                card,
            )
            for card in table.mouths[owner].cards
        ]

    def add_glory(self, seat: int, glory: int) -> None:
        seat, glory = self._checked(seat), self._whole("glory", glory, -_MOST, _MOST)
        if glory != 0:
            with self._moving():
                add_glory(self._table, seat, self._source, glory)

    def add_chews(self, morsel: Morsel, chews: int) -> None:
        """Bonus chews go on one at a time, until the card goes down. One that has left its mouth is left alone."""
        table, owner, card = self._table, morsel._owner, morsel._card
        chews = self._whole("chews", chews, -_MOST, _MOST)
        if chews < 0 < table.chews[card.id] and card in table.mouths[owner].cards:
            with self._moving():
                lost = table.unchew(card, -chews)
                table.tell(Unchewed(self._seat, owner, self._source, card, lost))
        elif chews > 0 and card in table.mouths[owner].cards:
            with self._moving():
                while chews > 0 and not table.is_ready(owner, card):
                    table.add_chews(owner, card, 1)
                    table.tell(BonusChewed(owner, card, self._source))
                    chews -= 1
                swallow_ready(table)

    def choose_player(self, worths: Mapping[int, float]) -> int:
        """Ask the power's owner for one of these seats. A bot takes the one that is worth most."""
        seats = [self._checked(seat) for seat in worths]
        if not seats:
            raise ValueError("there must be a player to choose")
        if len(seats) == 1:
            return seats[0]
        rated = [
            round(GLORY_WORTH * min(_MOST, max(-_MOST, worths.get(seat, 0))))
            for seat in range(self._table.players)
        ]
        with self._moving(tells=False):
            return self._table.choose_seat(self._seat, WhichPlayer(self._source, "", 0, rated), seats)

    def do(self, effects: str) -> None:
        """Use the game's own one-off powers, written as in the swallow column."""
        if powers := self._deeds_of(effects):
            with self._moving():
                fire(self._table, self._seat, self._source, powers)

    def _checked(self, seat: int) -> int:
        return self._whole("a seat", seat, 0, self._table.players - 1)
