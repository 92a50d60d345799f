"""The panels of the report: which figures go in each, with what caption and chart."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from bellyful.lab import charts
from bellyful.lab.english import ORDINALS
from bellyful.lab.results import COMEBACKS, HALFWAY, PackResults
from bellyful.lab.statistics import FEWEST_GAMES
from bellyful.lab.study import stand_in
from bellyful.lab.tally import Key
from bellyful.language.messages import listed

Packs = Sequence[PackResults]

DOTS = "The dashed line is a fair share, and a filled dot is beyond noise."
TOGETHER = "The intervals are widened so that they all hold at once."
EFFECTS = {
    "drawn": (
        "What is good to draw",
        "Measured by changing the card. At a random draw, the game is played out once with each card of the deck "
        "on top, and each is set against the deck's average. The effect is on whoever draws it, or turns it up "
        "on their turn.",
    ),
    "chosen": (
        "What is good to choose",
        "Measured against having had the chance to take it. At a random choice, the game is played out once "
        "with each thing on offer forced on the player, and each is set against the others, or against "
        "declining if it was the only one.",
    ),
}
USE = {
    "uses": ("How much each is used", "By all the players together.", "Uses in a game"),
    "taken": ("How often each is chosen", "Of the times that it was one choice among others.", "Chosen"),
}


@dataclass(frozen=True)
class Section:
    id: str
    heading: str
    caption: str
    keys: Sequence[Key]
    chart: str = ""
    folded: bool = False
    """Whether its table starts closed, being long."""
    starts_row: bool = False


def sections(packs: Packs, with_cards: bool = True) -> list[Section]:
    played = f"Played by {named_bots(packs[0].series.bots)}."
    found = [*_of_the_game(packs, played), *(_of_the_cards(packs, played) if with_cards else ())]
    return [section for section in found if section.keys]


def named_bots(names: Sequence[str]) -> str:
    return f"{listed(list(dict.fromkeys(names)))} bots"


def _of_the_game(packs: Packs, played: str) -> Iterator[Section]:
    series = packs[0].series
    fair = 1 / series.players

    places = _keys(packs, "place")
    chart = _plot(packs, places, lambda key: f"Goes {ORDINALS[key[1]]}", "Wins", fair)
    caption = f"Wins by place in the first round. {DOTS} {TOGETHER} {played}"
    yield Section("order", "Turn order", caption, places, chart)

    characters = _ranked(packs, "character")
    caption = f"Wins by each when they are dealt at random. {DOTS} {TOGETHER} {played}"
    chart = _plot(packs, _steady(packs, characters), _subject, "Wins", fair)
    yield Section("characters", packs[-1].characters, caption, characters, chart)

    caption = f"Every player's turn counts. A decision is a question with two or more answers. {played}"
    yield Section(
        "length",
        "Length",
        caption,
        _keys(packs, "turns", "decisions"),
        charts.lengths(packs) if packs[0].lengths else "",
    )

    endings = _ranked(packs, "ending")
    caption = f"A truncated game is one that a backstop rule stopped and scored as it stood. {played}"
    chart = _plot(packs, endings, _subject, "Share of games", None) if len(endings) > 1 else ""
    yield Section("endings", "How games end", caption, endings + _keys(packs, "truncated", "shared"), chart)

    rungs = _keys(packs, "rung")
    caption = f"Each bot of the ladder plays alone against the one below it, in every seat by turns. {DOTS}"
    chart = _plot(packs, rungs, lambda key: f"{key[1][1]} among {key[1][0]}", "Wins", fair)
    yield Section("skill", "Skill", caption, rungs + _keys(packs, "bot"), chart)

    caption = f"How safe a lead is. The leader is whoever would win if the game stopped there. {played}"
    chart = charts.leads(packs) if _keys(packs, "leader wins") else ""
    shown = [*COMEBACKS] if any(pack.shows_comebacks for pack in packs) else []
    keys = [
        key for key in (*shown, HALFWAY, ("shared lead",)) if any(key in pack.estimates for pack in packs)
    ]
    yield Section("comebacks", "Comebacks", caption, keys, chart)

    heading = f"{series.game.spec.title} in figures"
    yield Section("metrics", heading, f"For one game, on average. {played}", _keys(packs, "metric"))


def _of_the_cards(packs: Packs, played: str) -> Iterator[Section]:
    tried = f"Played by {named_bots([stand_in(packs[0].series, bot) for bot in packs[0].series.bots])}."
    for kind, (heading, method) in EFFECTS.items():
        keys = _ranked(packs, kind)
        steady = _steady(packs, keys)
        chart = _plot(packs, steady, _subject, "Change in the chance to win, in points", 0)
        caption = f"{method} A filled dot is beyond noise. {tried}{_left_out(keys, steady)}"
        yield Section(kind, heading, caption, keys, chart, folded=bool(chart), starts_row=kind == "drawn")

    for kind, (heading, counted, axis) in USE.items():
        keys = _ranked(packs, kind)
        steady = _steady(packs, keys)
        chart = _plot(packs, steady, _subject, axis, None)
        caption = f"{counted} {played}{_left_out(keys, steady)}"
        yield Section(kind, heading, caption, keys, chart, folded=bool(chart), starts_row=kind == "uses")


def _steady(packs: Packs, keys: list[Key]) -> list[Key]:
    """An interval from a handful of games would stretch the axis until nothing else could be read."""
    thin = {key for pack in packs for key, estimate in pack.estimates.items() if estimate.n < FEWEST_GAMES}
    return [key for key in keys if key not in thin]


def _left_out(keys: list[Key], charted: list[Key]) -> str:
    if len(charted) == len(keys):
        return ""
    return f" Not charted: {len(keys) - len(charted)} that came up in fewer than {FEWEST_GAMES} games."


def _keys(packs: Packs, *kinds: str) -> list[Key]:
    """Of every pack, since a card or an ending may be in only one."""
    keys = [key for kind in kinds for pack in packs for key in pack.estimates if key[0] == kind]
    return list(dict.fromkeys(keys))


def _ranked(packs: Packs, kind: str) -> list[Key]:
    """Highest first, by the last pack that has the key."""
    values = {key: estimate.value for pack in packs for key, estimate in pack.estimates.items()}
    return sorted(_keys(packs, kind), key=lambda key: -values[key])


def _subject(key: Key) -> str:
    return str(key[1])


def _plot(
    packs: Packs, keys: list[Key], label: Callable[[Key], str], axis: str, reference: float | None
) -> str:
    return charts.intervals(packs, keys, label, axis, reference) if keys else ""
