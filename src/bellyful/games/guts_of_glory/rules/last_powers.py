"""The Swallow powers that come last, and keep their card out of the discards."""

from typing import ClassVar, Final, final

from bellyful.games.guts_of_glory.rules.cards import EITHER, GLORY_WORTH, GloryCard, LastPower
from bellyful.games.guts_of_glory.rules.events import Stuck
from bellyful.games.guts_of_glory.rules.questions import Stick, Stickiness
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.games.guts_of_glory.rules.swallowing import keep_waiting
from bellyful.games.guts_of_glory.rules.worth import setback
from bellyful.kit import Amount, Effect, Word, tr, trn


@final
class Attach(LastPower):
    """GOG-48, GOG-R29."""

    word: ClassVar[Word] = Word(
        "attach",
        "Swallow, last of all: this card attaches to a card in any mouth.",
        {
            "toughness": Amount("The Toughness that it adds.", -9, 9, 0),
            "chews": Amount("The most chews that it removes.", 0, 9, 0),
        },
    )

    def __init__(self, effect: Effect) -> None:
        super().__init__(effect)
        self.stickiness = Stickiness(effect.amount("toughness"), effect.amount("chews"))

    def put_away(self, table: State, seat: int, source: GloryCard) -> bool:
        options = table.all_places(seat, EITHER)
        if len(options) == 0:
            return False
        option = table.choose(seat, Stick(source, self.stickiness), options)
        host, owner = table.card_at(seat, option), table.owner_at(seat, option)
        table.stick(source, table.throats[seat], host, self.stickiness.toughness_added)
        lost = table.unchew(host, self.stickiness.chews_lost)
        table.note_if_ready(owner, host)
        table.tell(Stuck(seat, owner, source, host, lost))
        return True

    def text(self) -> str:
        added, chews = self.stickiness
        if added > 0 and chews > 0:
            return trn(
                "attach this to a card in any mouth, which gains {toughness} Toughness and loses a chew",
                "attach this to a card in any mouth, which gains {toughness} Toughness and loses up to {count} chews",
                chews,
                toughness=added,
            )
        if added < 0 and chews > 0:
            return trn(
                "attach this to a card in any mouth, which loses {toughness} Toughness and loses a chew",
                "attach this to a card in any mouth, which loses {toughness} Toughness and loses up to {count} chews",
                chews,
                toughness=-added,
            )
        if chews > 0:
            return trn(
                "attach this to a card in any mouth, which loses a chew",
                "attach this to a card in any mouth, which loses up to {count} chews",
                chews,
            )
        if added > 0:
            return tr(
                "attach this to a card in any mouth, which gains {toughness} Toughness", toughness=added
            )
        if added < 0:
            return tr(
                "attach this to a card in any mouth, which loses {toughness} Toughness", toughness=-added
            )
        return tr("attach this to a card in any mouth")

    def worth(self) -> int:
        return 15 * (self.stickiness.toughness_added + self.stickiness.chews_lost)

    def worth_now(self, table: State, seat: int, rival: int) -> int:
        toughness, chews = self.stickiness
        return setback(table, rival, chews, toughness)


@final
class ExtraTurn(LastPower):
    """The card waits, and gives its turn as the current one ends (GOG-R34)."""

    word: ClassVar[Word] = Word("extra_turn", "Swallow, last of all: take a turn after the current one.")

    def put_away(self, table: State, seat: int, source: GloryCard) -> bool:
        keep_waiting(table, seat, source)
        table.extra_turns[0] += 1
        return True

    def gives_extra_turn(self) -> bool:
        return True

    def text(self) -> str:
        return tr("take an extra turn straight after this one")

    def worth(self) -> int:
        return GLORY_WORTH


LAST_POWERS: Final[list[type[LastPower]]] = [Attach, ExtraTurn]
