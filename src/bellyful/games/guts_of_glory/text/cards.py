"""What a card says, made from its powers."""

from collections.abc import Sequence
from functools import reduce
from typing import TypedDict

from bellyful.games.guts_of_glory.pack import GloryRow
from bellyful.games.guts_of_glory.rules.cards import Face, Power
from bellyful.games.guts_of_glory.rules.moments import MOMENTS
from bellyful.games.guts_of_glory.text.gists import gist_of
from bellyful.kit import Printed, pack_text, sentence, tr, trc


class PowerLine(TypedDict):
    when: str
    text: str


class GloryPrinted(Printed):
    """`gist` is the text in a few words, for a small face."""

    gist: str
    powers: list[PowerLine]
    toughness: int
    glory: int
    starter: int
    published: str


def printed(row: GloryRow, face: Face) -> GloryPrinted:
    return GloryPrinted(
        type=row.type,
        title=pack_text(row.name),
        text=text_of(face),
        gist=" ".join(map(line_of, _lines(face, briefly=True))),
        powers=_lines(face),
        toughness=row.toughness,
        glory=row.glory,
        starter=min(row.starter, row.copies),
        art=row.art,
        source=row.source,
        published=pack_text(row.published),
    )


def text_of(face: Face) -> str:
    return " ".join(map(line_of, _lines(face)))


def lead_of(line: PowerLine) -> str:
    return tr("{when}:", when=line["when"])


def line_of(line: PowerLine) -> str:
    return f"{lead_of(line)} {line['text']}"


def _lines(face: Face, briefly: bool = False) -> list[PowerLine]:
    later = (
        trc("when a power works", "Next turn") if briefly else trc("when a power works", "Swallow, next turn")
    )
    moments = [
        (moment.short_lead if briefly else moment.lead, face.at(moment.bit)) for moment in MOMENTS.values()
    ]
    lines: list[tuple[str, Sequence[Power], bool]] = [
        (trc("when a power works", "Mouth"), [power for power in face.mouth if not power.moment], False),
        *((tr(lead), powers, True) for lead, powers in moments if powers),
        (trc("when a power works", "Swallow"), face.swallow, True),
        (later, face.next_turn, False),
    ]
    return [
        PowerLine(when=when, text=_sentences(powers, in_order, briefly))
        for when, powers, in_order in lines
        if powers
    ]


def _sentences(powers: Sequence[Power], in_order: bool, briefly: bool) -> str:
    clauses = [_clause(power, briefly) for power in powers]
    if not any(power.condition for power in powers):
        return _sentence(reduce(_in_order if in_order else _together, clauses))
    # Within one sentence, a condition would seem to cover the clauses after its own.
    rest = [tr("Then, {clause}.", clause=each) if in_order else _sentence(each) for each in clauses[1:]]
    return " ".join([_sentence(clauses[0]), *rest])


def _clause(power: Power, briefly: bool) -> str:
    clause = gist_of(power) if briefly else power.text()
    if power.condition is None:
        return clause
    conditional = power.condition.gist if briefly else power.condition.text
    return tr(conditional, clause=clause)


def _sentence(clauses: str) -> str:
    return sentence(tr("{clauses}.", clauses=clauses))


def _together(first: str, second: str) -> str:
    return tr("{first}, and {second}", first=first, second=second)


def _in_order(first: str, second: str) -> str:
    return tr("{first}, then {second}", first=first, second=second)
