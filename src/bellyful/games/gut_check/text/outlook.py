"""What lies ahead if nothing more is played. It is rehearsed by the real rules, on a copy of the table."""

from typing import TypeVar, cast

from bellyful.games.gut_check.rules.cards import FOLLOWER, GutCard
from bellyful.games.gut_check.rules.deck import checkups_are_live, draw_up
from bellyful.games.gut_check.rules.microbes import tip_over
from bellyful.games.gut_check.rules.state import State
from bellyful.games.gut_check.rules.turn import GutCheck
from bellyful.kit import NOBODY, Voice, copy_of

S = TypeVar("S", bound=State)


def rehearsal(table: S) -> S:
    """A copy to try a move on. It holds the secrets too, so read only its guts and its outcome."""
    return cast(S, copy_of(table))


def at_turns_end(table: State) -> State:
    """The guts once the Microbes that follow the crowd have changed zone."""
    if table.outcome is not None or not table.in_play(FOLLOWER):
        return table
    ahead = rehearsal(table)
    tip_over(ahead)
    return ahead


def at_next_checkup(table: State) -> State:
    """The guts at the soonest that a Checkup can come: in this turn's draw, or else after the turn has ended."""
    return table if may_draw_a_checkup(table) else at_turns_end(table)


def may_draw_a_checkup(table: State) -> bool:
    if table.active == NOBODY or table.checkups_left() == 0 or not checkups_are_live(table):
        return False
    return table.only_checkups.value != 0 or _room_in_hand(table) > 0


def must_draw_a_checkup(table: State) -> bool:
    return may_draw_a_checkup(table) and cards_to_draw(table) < max(1, _room_in_hand(table))


def cards_to_draw(table: State) -> int:
    return min(_room_in_hand(table), table.deck.size() - table.checkups_left())


def _room_in_hand(table: State) -> int:
    return max(0, table.rules.hand_size - table.hands[table.active].size())


def final_checkup_follows(table: State) -> bool:
    """If the turn ends now."""
    if cards_to_draw(table) > 0 or may_draw_a_checkup(table):
        return False
    ahead = rehearsal(cast(GutCheck, table))
    draw_up(ahead, table.active)
    ahead.end_turn(table.active)
    return ahead.outcome is not None


def turning(table: State, ahead: State, host: int, say: Voice) -> list[str]:
    """A sentence for each kind of the host's Microbes that has changed zone in `ahead`, at the turn's end."""

    def leaving(now: list[GutCard], then: list[GutCard]) -> list[GutCard]:
        return list({card.kind: card for card in now if card not in then}.values())

    return [
        *(
            say("{microbe} turns harmful when this turn ends.", microbe=microbe)
            for microbe in leaving(table.good[host].cards, ahead.good[host].cards)
        ),
        *(
            say("{microbe} turns helpful when this turn ends.", microbe=microbe)
            for microbe in leaving(table.bad[host].cards, ahead.bad[host].cards)
        ),
    ]
