"""A report's leading findings as numbers, for its own sentences and for a page that words them itself."""

from dataclasses import dataclass
from typing import Literal

from bellyful.lab.edits import Cell, Status
from bellyful.lab.measures import margin_of
from bellyful.lab.results import PackResults, Results
from bellyful.lab.scope import CHARACTERS, LENGTH, TURN_ORDER, Subject
from bellyful.lab.statistics import FEWEST_GAMES, Estimate
from bellyful.lab.tally import Key
from bellyful.lab.verdicts import Verdict, games_to_settle, judge


@dataclass(frozen=True)
class Wins:
    who: int | str
    """A place in the first round, from 0, or a character's name."""
    share: Estimate
    verdict: Verdict


@dataclass(frozen=True)
class EvenAnswer:
    """Whether the places, or the characters, win a fair share each. `verdicts.Evenness` explains the fields."""

    kind: Literal["turn-order", "characters"]
    players: int
    pack: int
    """0, or 1 for the second of two."""
    verdict: Verdict
    matters: bool | None
    more_games: int
    games: int
    fair: float
    margin: float
    wins: tuple[Wins, ...]

    @property
    def widest(self) -> Wins:
        """The one whose interval is farthest from a fair share. Of two that mirror each other, the one ahead."""
        return max(
            self.wins,
            key=lambda wins: (
                wins.verdict == "edge",
                round(max(wins.share.low - self.fair, self.fair - wins.share.high), 9),
                wins.share.value,
            ),
        )


@dataclass(frozen=True)
class LengthAnswer:
    """In turns. Eight games in ten take from `short` to `long`."""

    kind: Literal["length"]
    players: int
    pack: int
    typical: int
    short: int
    long: int
    mean: Estimate


@dataclass(frozen=True)
class Effect:
    """One figure. With a `change`, that is what is judged. Otherwise the figure itself is, against `centre`."""

    measure: Literal["drawn", "chosen", "character", "place", "turns"]
    about: int | str | None
    """The card, the character or the place."""
    before: Estimate | None
    after: Estimate | None
    """A report on one pack has only this."""
    change: Estimate | None
    centre: float
    margin: float
    verdict: Verdict
    matters: bool | None
    more_games: int
    """Counted as the request's `games` are. 0 if it is settled."""

    @property
    def key(self) -> Key:
        return (self.measure,) if self.about is None else (self.measure, self.about)

    @property
    def judged(self) -> Estimate:
        estimate = self.change or self.after or self.before
        assert estimate
        return estimate


@dataclass(frozen=True)
class EffectAnswer:
    """What an edited row did, or what a card that was asked about does, or how a topic differs in two packs."""

    kind: Literal["card", "setting", "topic"]
    players: int
    name: str
    status: Status | None
    """None if it was not edited."""
    cells: tuple[Cell, ...]
    changes_play: bool
    effects: tuple[Effect, ...]
    """The one to lead with is first. Empty if it cannot change play, or never came up."""


Answer = EffectAnswer | EvenAnswer | LengthAnswer


def answers(results: Results) -> list[Answer]:
    """In the order of the report: edits and cards, then the last pack before the first."""
    found: list[Answer] = [*effect_answers(results)]
    for index in reversed(range(len(results.packs))):
        found += even_answers(results, index)
        found += filter(None, [length_answer(results, index)])
    return found


def even_answers(results: Results, index: int) -> list[EvenAnswer]:
    pack = results.packs[index]
    topics: dict[str, Literal["turn-order", "characters"]] = {"place": TURN_ORDER, "character": CHARACTERS}
    return [
        EvenAnswer(
            *(topics[kind], pack.series.players, index, even.verdict, even.matters, even.more_games),
            *(even.games, even.fair, even.margin),
            wins=tuple(
                Wins(who, share, judge(share, even.fair, even.margin).verdict)
                for who, share in even.figures.items()
            ),
        )
        for kind, even in pack.evenness.items()
        if results.asks(topics[kind])
    ]


def length_answer(results: Results, index: int) -> LengthAnswer | None:
    pack = results.packs[index]
    if not results.asks(LENGTH):
        return None
    typical, short, long = map(pack.length_at, (0.5, 0.1, 0.9))
    return LengthAnswer("length", pack.series.players, index, typical, short, long, pack.estimates["turns",])


def effect_answers(results: Results) -> list[EffectAnswer]:
    """Cards, then removed cards, then whatever is judged by the game as a whole. Of each, the surest first."""
    subjects = [each for each in results.scope.subjects if each.kind != "topic" or len(results.packs) == 2]
    found = [_effect_answer(results, subject) for subject in subjects]

    def order(answer: EffectAnswer) -> tuple[bool, str, bool, bool, int]:
        own = all(effect.measure not in ("turns", "place") for effect in answer.effects)
        surest = min(map(_rank, answer.effects), default=3)
        return not answer.changes_play, answer.kind, not own, answer.status == "removed", surest

    return sorted(found, key=order)


def _effect_answer(results: Results, subject: Subject) -> EffectAnswer:
    effects = [effect for key in subject.keys if (effect := _effect(results, key))]
    effects = [each for each in effects if each.judged.n >= FEWEST_GAMES] or effects[:1]
    if subject.kind == "topic":
        effects.sort(key=lambda each: (_rank(each), each.verdict == "even", -abs(each.judged.value)))
    edit = subject.edit
    return EffectAnswer(
        *(subject.kind, results.players, subject.name),
        status=edit.status if edit else None,
        cells=edit.cells if edit else (),
        changes_play=edit.changes_play if edit else True,
        effects=tuple(sorted(effects, key=_rank)),
    )


def _rank(effect: Effect) -> int:
    return 0 if effect.matters else 1 if effect.verdict == "edge" else 2


def _effect(results: Results, key: Key) -> Effect | None:
    first: PackResults | None = results.packs[0] if len(results.packs) == 2 else None
    before, after = first.estimates.get(key) if first else None, results.packs[-1].estimates.get(key)
    change = results.differences.get(key)
    judged = change or after or before
    if judged is None:
        return None
    centre = 1 / results.players if key[0] == "character" and not change else 0.0
    margin = margin_of(key, (before or judged).value, results.scope.margin)
    found = judge(judged, centre, margin)
    more = games_to_settle(judged, margin, results.games) if found.verdict == "unsettled" else 0
    about = key[1] if len(key) > 1 else None
    return Effect(key[0], about, before, after, change, centre, margin, found.verdict, found.matters, more)
