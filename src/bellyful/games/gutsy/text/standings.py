"""How each Gut ended, and what decided the game."""

from bellyful.games.gutsy.rules.events import EPIDEMIC, FULL_SET, Infected, Transmitted, Transplanted
from bellyful.games.gutsy.rules.state import State
from bellyful.kit import Told, Voice, listed, tr, trn


def final_score(table: State, seat: int) -> tuple[str, str]:
    pathogens = table.pathogens[seat]
    detail = trn("{count} Pathogen", "{count} Pathogens", pathogens) if pathogens else tr("No Pathogen")
    return tr("Diversity {count}", count=table.diversity[seat]), detail


def what_decided(table: State, told: Told, say: Voice) -> list[str]:
    assert table.outcome is not None
    winners = table.outcome.winners
    losers = [seat for seat in range(table.players) if seat not in winners]
    if table.ending == FULL_SET.id:
        close = [say.name(seat) for seat in losers if table.cards_from_winning(seat) == 1]
        return [tr("One card from winning: {players}.", players=listed(close))] if close else []
    lines = _epidemic(table, told, say) if table.ending == EPIDEMIC.id else []
    rivals = [seat for seat in losers if not table.is_epidemic(table.pathogens[seat])]
    if any(table.diversity[seat] == table.diversity[winners[0]] for seat in rivals):
        lines.append(tr("Diversity was tied, so the fewest Pathogens won."))
    elif rivals:
        lines.append(tr("The most different Microbes won."))
    return lines


def _epidemic(table: State, told: Told, say: Voice) -> list[str]:
    victim = next(seat for seat in range(table.players) if table.is_epidemic(table.pathogens[seat]))
    lost = say.counting(
        "With {count} Pathogen, {who} came last.",
        "With {count} Pathogens, {who} came last.",
        table.pathogens[victim],
        who=victim,
    )
    match told.last(Infected, Transmitted, Transplanted):
        case Transmitted(pathogen=pathogen) if table.active != victim:
            cause = say(
                "{who} started it, by spreading {card} to {whom}.",
                who=table.active,
                card=pathogen,
                whom=victim,
            )
        case Transmitted(pathogen=pathogen) | Transplanted(taken=pathogen):
            cause = say("{who} started it, by taking {card} from another Gut.", who=victim, card=pathogen)
        case Infected(pathogen=pathogen):
            cause = say("It started when {who} caught {card}.", who=victim, card=pathogen)
        case _:  # the opening Gut, where a pack lets so few Pathogens be enough
            return [lost]
    return [cause, lost]
