"""What the effects and the options share when they say what will happen. It reads only face-up cards."""

from bellyful.games.gutsy.rules.cards import GutsyCard
from bellyful.games.gutsy.rules.state import State
from bellyful.kit import Voice, kinds_of, pack_text, tr


def named(choices: list[GutsyCard], otherwise: str) -> str:
    """The card, if there is no other to choose."""
    return pack_text(choices[0].name) if len(kinds_of(choices)) == 1 else otherwise


def either(items: list[str]) -> str:
    """ "a", "a or b", "a, b or c", with no repeats."""
    items = list(dict.fromkeys(items))
    return items[0] if len(items) == 1 else tr("{most} or {last}", most=", ".join(items[:-1]), last=items[-1])


def outbreak(seat: int, say: Voice) -> str:
    return say("That is an Epidemic: the game ends, and {who} will lose.", who=seat)


def one_from_outbreak(table: State, seat: int) -> bool:
    return table.is_epidemic(table.pathogens[seat] + 1)
