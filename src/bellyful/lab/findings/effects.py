"""What each edit did, and what a card that was asked about does."""

import shlex
from collections.abc import Iterator

from bellyful.lab.answers import Effect, EffectAnswer, effect_answers
from bellyful.lab.edits import Cell
from bellyful.lab.english import ORDINALS, counted
from bellyful.lab.findings import Finding
from bellyful.lab.measures import points, title, unit
from bellyful.lab.results import Results
from bellyful.lab.scope import CHARACTERS, TRIED
from bellyful.lab.statistics import FEWEST_GAMES
from bellyful.lab.verdicts import Judgement, differs
from bellyful.language.messages import sentence

SECTION = "asked"

# For each measure: what is said if it is higher, lower or level.
_OF_A_CHANGE = {
    "drawn": ("{} is better to draw", "{} is worse to draw", "{} is as good to draw as before"),
    "chosen": ("{} is better to choose", "{} is worse to choose", "{} is as good to choose as before"),
    "character": ("{} wins more often", "{} wins less often", "{} wins as often as before"),
    "place": ("going {} wins more often", "going {} wins less often", "going {} wins as often as before"),
    "turns": ("games are longer", "games are shorter", "games are as long as before"),
}
_OF_A_LEVEL = {
    "drawn": (
        "{} is better to draw than the average card",
        "{} is worse to draw than the average card",
        "{} is as good to draw as the average card",
    ),
    "chosen": (
        "{} is better to choose than the rest on offer",
        "{} is worse to choose than the rest on offer",
        "{} is as good to choose as the rest on offer",
    ),
    "character": ("{} wins more than a fair share", "{} wins less than a fair share", "{} wins a fair share"),
}


def of_effects(results: Results) -> Iterator[tuple[Finding, EffectAnswer | None]]:
    """Each with the answer that it words. Edits that are only for show share one finding."""
    answers = effect_answers(results)
    for answer in answers:
        if answer.changes_play:
            yield _finding(answer, results), answer
    if for_show := [answer for answer in answers if not answer.changes_play]:
        headline = f"{counted(len(for_show), 'edit')} cannot change play."
        edited = tuple(f"{answer.name}. {_what_was_edited(answer)}" for answer in for_show)
        yield Finding(SECTION, headline, "", edited), None


def _name_of(answer: EffectAnswer, results: Results) -> str:
    if answer.kind != "topic":
        return answer.name
    return (
        results.packs[-1].characters if answer.name == CHARACTERS else sentence(answer.name.replace("-", " "))
    )


def _what_was_edited(answer: EffectAnswer) -> str:
    cells = "; ".join(_cell(cell, answer.status == "added") for cell in answer.cells)
    if answer.status is None:
        return ""
    return (
        f"{sentence(answer.status)}: {cells.removesuffix('.')}." if cells else f"{sentence(answer.status)}."
    )


def size_of(found: Judgement | Effect) -> str:
    """Of a gap that is real."""
    sizes = {
        True: "large enough to matter",
        False: "too small to matter",
        None: "perhaps too small to matter",
    }
    return sizes[found.matters]


def _cell(cell: Cell, added: bool) -> str:
    if cell.was is None or cell.now is None:
        return cell.column
    if added and not cell.was:
        return f"{cell.column} {cell.now}"
    return f"{cell.column} {cell.was or 'nothing'} \N{RIGHTWARDS ARROW} {cell.now or 'nothing'}"


def _finding(answer: EffectAnswer, results: Results) -> Finding:
    name, edited = _name_of(answer, results), _what_was_edited(answer)
    if not answer.effects:
        why = "Nobody drew it or had the choice of it in these games."
        return Finding(SECTION, f"{name} could not be measured.", f"{edited} {why}".strip())
    lead, advice = answer.effects[0], ""
    if lead.verdict == "unsettled":
        headline = f"{name}: not settled; about {lead.more_games:,} more games would settle it."
        alone = f"--only {shlex.quote(name)} " if lead.measure in TRIED else ""
        advice = f"Ask with {alone}--games {results.games + lead.more_games}."
    elif lead.about == name:
        headline = f"{_claim(lead)}."
    else:
        # The games cannot tell one edit's doing from another's.
        together = "with all the edits, " if answer.status and results.scope.edits_in_play > 1 else ""
        headline = f"{name}: {together}{_claim(lead)}."
    figures = tuple(_figures(effect) for effect in answer.effects)
    return Finding(SECTION, headline, f"{edited} {advice}".strip(), figures)


def _claim(effect: Effect) -> str:
    higher, lower, level = (_OF_A_CHANGE if effect.change else _OF_A_LEVEL)[effect.measure]
    about = ORDINALS[effect.about] if isinstance(effect.about, int) else effect.about
    if effect.verdict == "even":
        claim = f"{level.format(about)}, to within {_margin(effect)}"
    else:
        claim = (higher if effect.judged.value > effect.centre else lower).format(about)
        claim += ", by enough to matter" if effect.matters else ", perhaps by too little to matter"
    return (
        claim
        if effect.change or effect.after
        else claim.replace(f"{about} is ", f"{about} was ").replace(f"{about} wins ", f"{about} won ")
    )


def _margin(effect: Effect) -> str:
    return f"{effect.margin:.1f} turns" if effect.measure == "turns" else points(effect.margin)


def verdict_on(effect: Effect) -> str:
    """To follow "is"."""
    if effect.judged.n < FEWEST_GAMES:
        return "from too few games to judge"
    if differs(effect.judged, effect.centre):
        return size_of(effect)
    return f"within {_margin(effect)}" if effect.verdict == "even" else "not settled"


def _figures(effect: Effect) -> str:
    written, judged, size = unit(effect.key), effect.judged, verdict_on(effect)
    if not (effect.change and effect.before and effect.after):
        return f"{title(effect.key)}: {written.in_full(judged)}, which is {size}."
    return (
        f"{title(effect.key)}: {written.in_full(effect.before)} before, and {written.in_full(effect.after)} after. "
        f"The change, {written.change(effect.change)}, is {size}."
    )
