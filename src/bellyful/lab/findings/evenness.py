"""Whether turn order is even, and whether the characters are."""

from bellyful.lab.answers import EvenAnswer, Wins
from bellyful.lab.english import ORDINALS
from bellyful.lab.findings import Finding
from bellyful.lab.measures import Unit, counted_games, points
from bellyful.lab.results import PackResults
from bellyful.lab.scope import TURN_ORDER
from bellyful.lab.verdicts import differs
from bellyful.language.messages import listed, sentence

SHARE = Unit.SHARE

# A character that starts this much more than its share of the games has a say in turn order.
_STARTS_OFTEN = 0.1


def of_evenness(answer: EvenAnswer, pack: PackResults) -> Finding:
    played = [wins for wins in answer.wins if wins.share.n]
    detail = f"A fair share is {SHARE.write(answer.fair)}. {_judged(answer, played)}"
    if answer.kind == TURN_ORDER:
        if any(starts.low > answer.fair + _STARTS_OFTEN for starts in pack.under("starts").values()):
            detail += f" The {pack.characters} decide who goes first, so this includes their own strength."
        section, headline = "order", _of_turn_order(answer)
    else:
        played.sort(key=lambda wins: -wins.share.value)
        section, headline = "characters", _of_characters(answer, pack.characters)
    named = ((_who(wins) if isinstance(wins.who, str) else sentence(_who(wins)), wins) for wins in played)
    shares = (f"{who} wins {SHARE.in_full(wins.share)}" for who, wins in named)
    return Finding(section, headline, detail, tuple(shares))


def _of_turn_order(answer: EvenAnswer) -> str:
    if answer.verdict != "edge":
        return f"Turn order is {_even_or_unsettled(answer)}"
    edges = {ORDINALS[int(wins.who)]: wins.share.value for wins in answer.wins if wins.verdict == "edge"}
    ahead = [place for place, share in edges.items() if share > answer.fair]
    behind = [place for place in edges if place not in ahead]
    if ahead and behind and answer.players > 2:
        return f"Going {listed(ahead)} is an advantage, and going {listed(behind)} a handicap."
    return f"Going {listed(ahead or behind)} is {'an advantage' if ahead else 'a handicap'}."


def _of_characters(answer: EvenAnswer, title: str) -> str:
    if answer.verdict == "even":
        return f"The {title} are {_even_or_unsettled(answer)}"
    if answer.verdict == "unsettled":
        return f"Whether the {title} are even is {_even_or_unsettled(answer)}"
    more = "more" if answer.widest.share.value > answer.fair else "less"
    return f"The {title} are not even: {answer.widest.who} wins {more} than a fair share."


def _even_or_unsettled(answer: EvenAnswer) -> str:
    if answer.verdict == "even":
        return f"even, to within {points(answer.margin)}."
    return f"not settled; about {answer.more_games:,} more games would settle it."


def _judged(answer: EvenAnswer, played: list[Wins]) -> str:
    margin, games = points(answer.margin), counted_games(answer.games)
    if answer.verdict == "edge":
        size = (
            f"That is large enough to matter: over {margin}, even allowing for luck."
            if answer.matters
            else f"Whether it is over {margin}, and so large enough to matter, is not settled."
        )
        gap = abs(answer.widest.share.value - answer.fair)
        return f"In {games}, the widest edge measured {100 * gap:.1f} points. {size}"
    slight = [_who(wins) for wins in played if differs(wins.share, answer.fair)]
    real = f" The gap for {listed(slight)} is real, but too small to matter." if slight else ""
    if answer.verdict == "even":
        return f"{sentence(games)} put each within {margin} of that.{real}"
    reach = max(max(wins.share.high - answer.fair, answer.fair - wins.share.low) for wins in answer.wins)
    return (
        f"In {games}, an edge of up to {100 * reach:.1f} points could have been missed.{real} "
        f"Ask with --only {answer.kind} --games {answer.games + answer.more_games}."
    )


def _who(wins: Wins) -> str:
    return wins.who if isinstance(wins.who, str) else f"the {ORDINALS[wins.who]} player"
