"""What each edit did, and what a card that was asked about does."""

from collections.abc import Iterator

from bellyful.lab.answers import Effect, EffectAnswer, effect_answers
from bellyful.lab.edits import Cell
from bellyful.lab.english import ORDINALS
from bellyful.lab.findings import Finding
from bellyful.lab.measures import points, title, unit
from bellyful.lab.results import Results
from bellyful.lab.scope import CHARACTERS
from bellyful.lab.statistics import FEWEST_GAMES
from bellyful.lab.verdicts import Judgement, differs
from bellyful.language.messages import listed, sentence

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


def of_effects(results: Results) -> Iterator[Finding]:
    answers = effect_answers(results)
    for answer in answers:
        if answer.changes_play:
            yield _finding(answer, results)
    if for_show := [answer.name for answer in answers if not answer.changes_play]:
        yield Finding(SECTION, "Some edits do not change play.", f"They are to {listed(for_show)}.")


def name_of(answer: EffectAnswer, results: Results) -> str:
    if answer.kind != "topic":
        return answer.name
    return (
        results.packs[-1].characters if answer.name == CHARACTERS else sentence(answer.name.replace("-", " "))
    )


def what_was_edited(answer: EffectAnswer) -> str:
    cells = "; ".join(_cell(cell, answer.status == "added") for cell in answer.cells)
    if answer.status is None:
        return ""
    return f"{sentence(answer.status)}: {cells}." if cells else f"{sentence(answer.status)}."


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
    name, edited = name_of(answer, results), what_was_edited(answer)
    if not answer.effects:
        why = "Nobody drew it or had the choice of it in these games."
        return Finding(SECTION, f"{name} could not be measured.", f"{edited} {why}".strip())
    lead = answer.effects[0]
    if lead.verdict == "unsettled":
        headline = f"{name}: not settled; about {lead.more_games:,} more games would settle it."
        said = f"Ask with --games {results.games + lead.more_games}."
    else:
        claim = _claim(lead)
        headline = f"{claim}." if lead.about == name else f"{name}: {claim}."
        said = ""
    if answer.kind == "setting" and sum(bool(each.keys) for each in results.scope.subjects if each.edit) > 1:
        said = f"These figures show all the edits together. {said}"
    figures = tuple(_figures(effect) for effect in answer.effects)
    return Finding(SECTION, headline, f"{edited} {said}".strip(), figures)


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


def _figures(effect: Effect) -> str:
    written, judged = unit(effect.key), effect.judged
    if judged.n < FEWEST_GAMES:
        size = "from too few games to judge"
    elif differs(judged, effect.centre):
        size = size_of(effect)
    else:
        size = f"within {_margin(effect)}" if effect.verdict == "even" else "not settled"
    if not (effect.change and effect.before and effect.after):
        return f"{title(effect.key)}: {written.in_full(judged)}, which is {size}."
    return (
        f"{title(effect.key)}: {written.in_full(effect.before)} before, and {written.in_full(effect.after)} after. "
        f"The change, {written.change(effect.change)}, is {size}."
    )
