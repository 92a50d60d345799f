"""The table that opens a report on several player counts: a row for each, with its answers in a few words."""

from bellyful.lab.answers import EvenAnswer, even_answers, length_answer
from bellyful.lab.english import ORDINALS, counted
from bellyful.lab.findings.pack import comebacks_are
from bellyful.lab.measures import Unit, points
from bellyful.lab.results import Results
from bellyful.lab.scope import TURN_ORDER
from bellyful.language.messages import sentence


def overview(results: Results) -> dict[str, str]:
    """By heading. Of two packs, it is about the second."""
    index = len(results.packs) - 1
    pack, row = results.packs[index], {}
    for answer in even_answers(results, index):
        row["Turn order" if answer.kind == TURN_ORDER else pack.characters] = _briefly(answer)
    if length := length_answer(results, index):
        row["A typical game"] = counted(length.typical, "turn")
    if not results.scope.only:
        row["Comebacks"] = sentence(comebacks_are(pack) or "too few games")
    return row


def _briefly(answer: EvenAnswer) -> str:
    if answer.verdict != "edge":
        return f"Even, to within {points(answer.margin)}" if answer.verdict == "even" else "Not settled"
    widest = answer.widest
    who = widest.who if isinstance(widest.who, str) else f"Going {ORDINALS[widest.who]}"
    return (
        f"{who} wins {Unit.SHARE.write(widest.share.value)}, against a fair {Unit.SHARE.write(answer.fair)}"
    )
