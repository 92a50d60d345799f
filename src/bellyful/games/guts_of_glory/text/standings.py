"""Each player's Glory, and what decided the game."""

from bellyful.games.guts_of_glory.rules.events import THE_GUTS, GainedGlory, StoleGlory, Swallowed
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.kit import Told, Voice, tr, trn


def final_score(table: State, seat: int, told: Told) -> tuple[str, str]:
    eaten = sum(what.seat == seat for what in told.every(Swallowed))
    detail = trn("Swallowed {count} card", "Swallowed {count} cards", eaten)
    return tr("{glory} Glory", glory=table.glory[seat]), detail


def what_decided(table: State, told: Told, say: Voice) -> list[str]:
    assert table.outcome is not None
    if table.ending != THE_GUTS.id:
        return [tr("The most Glory won, and a tie is shared.")]
    (winner,) = table.outcome.winners
    lines = [
        say("{who} had enough Glory too, but only the player whose turn is ending can win.", who=seat)
        for seat in range(table.players)
        if seat != winner and table.glory[seat] >= table.rules.glory_to_win
    ]
    scoring: list[type[Swallowed | GainedGlory | StoleGlory]] = [Swallowed, GainedGlory, StoleGlory]
    match [what for what in told.every(*scoring) if what.seat == winner and what.glory > 0]:
        case [*_, Swallowed(card=card, glory=glory)]:
            lines.append(say("The last bite to score was {card}, for {glory} Glory.", card=card, glory=glory))
        case [*_, GainedGlory(source=card, glory=glory) | StoleGlory(source=card, glory=glory)]:
            lines.append(
                say("The last power to score was on {card}, for {glory} Glory.", card=card, glory=glory)
            )
    return lines
