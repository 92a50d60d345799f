"""Advice for a person: the best few options, the chance of winning after each, and what each does."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bellyful.bots.ladder import look_ahead
from bellyful.bots.lookahead import Prospect
from bellyful.bots.trained import why_untrained
from bellyful.engine.play import shapes
from bellyful.engine.play.match import Match
from bellyful.engine.table.chance import Rng
from bellyful.language.messages import tr
from bellyful.stepwise import Work, finish

SIMULATIONS = 600
OPTIONS_SHOWN = 3
LONGEST_ODDS = 0.01  # no number of redeals shows that a result is certain
NEAR_TIE = 0.015
DEAD_HEAT = 0.004
ROUGH_ERROR = 0.05  # a standard error, which leaves a chance within about ten points
USUAL_SPREAD = 0.25  # of one redeal's result. It counts as two redeals, since a few may agree by luck
MOST_SEQUELS = 3  # further questions that a reason looks through


class Estimate(NamedTuple):
    option: int
    chance: float  # of winning. None is above the first option's
    about_as_good: bool  # as the first option, which has False


class Hint(NamedTuple):
    estimates: list[Estimate]  # the option to choose is first
    simulations: int  # of that one
    rough: bool  # they were too few, or the judge was not trained for this game
    untrained: str | None  # a sentence that says so


def hint(
    match: Match, seat: int, rng: Rng, simulations: int = SIMULATIONS, seconds: float = math.inf
) -> Hint:
    """From what the seat knows. With a limit of `seconds` it may stop short, and is not repeatable."""
    return finish(hinting(match, seat, rng, simulations, seconds))


def hinting(
    match: Match, seat: int, rng: Rng, simulations: int = SIMULATIONS, seconds: float = math.inf
) -> Work[Hint]:
    """`hint`, with a pause after each simulation."""
    match = _as_known_to(seat, match, rng)
    lookahead, untrained = look_ahead(match, seat, rng), why_untrained(match.game)
    yield from lookahead.weigh(simulations, seconds, kept=OPTIONS_SHOWN)
    best = _plainest(lookahead.prospects, match, seat, rng)
    lookahead.prospects.sort(key=lambda prospect: prospect is not best)
    (pick, top), *others = lookahead.estimates()[:OPTIONS_SHOWN] or [(best.option, 1 / match.game.players)]
    top = min(1 - LONGEST_ODDS, max(LONGEST_ODDS, top))
    estimates = [Estimate(pick, top, False)]
    # Another option is ahead of the pick only by what the lookahead takes for luck.
    for option, chance in sorted(others, key=lambda other: -other[1]):
        estimates.append(Estimate(option, min(top, max(LONGEST_ODDS, chance)), top - chance < NEAR_TIE))
    rough = untrained is not None or _error(best.results) > ROUGH_ERROR
    return Hint(estimates, len(best.results), rough, untrained)


def _as_known_to(seat: int, match: Match, rng: Rng) -> Match:
    """Advice goes to a person, so no fault in a game's bot may let it tell of a card that they have not seen."""
    return match.resample(seat, rng.below(2**31))


def _plainest(prospects: list[Prospect], match: Match, seat: int, rng: Rng) -> Prospect:
    """The best, unless the heuristic's choice is as good: where nothing is at stake, its moves look more natural."""
    usual = match.game.spec.heuristic(rng.fork()).answer(match.position.peek(), match.question(seat))
    for prospect in prospects[:OPTIONS_SHOWN]:
        if prospect.option == usual and prospect.believed_lead_over(prospects[0])[0] > -DEAD_HEAT:
            return prospect
    return prospects[0]


def _error(results: list[float]) -> float:
    if not results:
        return math.inf
    count = len(results)
    mean = sum(results) / count
    squares = sum((result - mean) ** 2 for result in results) + 2 * USUAL_SPREAD**2
    return math.sqrt(squares / (count + 1) / count)


def reason(match: Match, seat: int, option: int, rng: Rng, names: Sequence[str] | None = None) -> str:
    """What the option does, in the game's own words, or "" if it has none.

    One that only opens a further question, as a card does before its target, is followed to where it takes effect.
    """
    steps, asked = [worded(match, seat, option, names)], match.question(seat).prompt
    ahead = _as_known_to(seat, match, rng)
    ahead.pause_at = len(ahead.events) + 1
    while len(steps) <= MOST_SEQUELS and option in ahead.question(seat).options:
        ahead.play(seat, option)
        sequel = ahead.position.question_for(seat)
        if sequel is None or sequel.prompt == asked or not ahead.can_go_back(seat):
            break
        option = _plainest(look_ahead(ahead, seat, rng).prospects, ahead, seat, rng).option
        steps.append(worded(ahead, seat, option, names))
    first, last = steps[0].get("detail", ""), steps[-1].get("detail", "")
    if len(steps) == 1 or (last and last == first):
        return first
    with match.game.speaking():
        plan = tr("Then: {answers}.", answers="; ".join(step["label"] for step in steps[1:]))
    return f"{plan} {last}" if last else f"{first} {plan}".lstrip()


def worded(match: Match, seat: int, option: int, names: Sequence[str] | None) -> shapes.Option:
    (ask,) = [ask for ask in match.asks if ask.seat == seat]
    return ask._option_json(option, names)
