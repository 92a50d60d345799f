"""Gathering a game's lesson kit, in the reader's language, from all that the game declares."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count, groupby

from bellyful import art, timetable
from bellyful.debriefing import Answer, Prompt, lesson_of
from bellyful.engine.play.game import Game
from bellyful.guiding import Summary
from bellyful.language.messages import tr
from bellyful.lesson_kits.model import Axes, Dishes, Grid, LessonKit, Task, Worksheet
from bellyful.lesson_kits.shapes import Cited, Kit, KitPart, KitPoint, KitQuestion, KitTask, KitWorksheet
from bellyful.packs.sources import is_original
from bellyful.science import citing
from bellyful.science.model import Claim, Source
from bellyful.tickets import asking


def assembled(game: Game) -> Kit | None:
    spec = game.spec
    if spec.lesson_kit is None:
        return None
    own: LessonKit = spec.lesson_kit(game.pack)
    ticket = asking.ticket_of(spec)
    caveats = citing.in_rulebook(spec)
    asked = [prompt.question for topic in own.topics for prompt in topic.prompts]
    printed = {line.text for line in caveats} | {tr(each.text) for each in asked if isinstance(each, Claim)}
    facts = [line for line in citing.science_lines(game) if line.text not in printed]
    return {
        "about": spec.about(),
        "original": is_original(spec, game.pack),
        "variants": [tr(each.title) for each in spec.variants if each.id in lesson_of(spec).timed_variants],
        "how_to_play": _how_to_play(game),
        "objectives": asking.objectives(ticket) if ticket else [],
        "plan": [_part(part, own.script.get(part.id)) for part in timetable.PARTS],
        "topics": [
            {"title": tr(topic.title), "questions": [_question(prompt) for prompt in topic.prompts]}
            for topic in own.topics
        ],
        "worksheet": _worksheet(own.worksheet),
        "ticket": asking.answer_key(ticket) if ticket else [],
        "glossary": [
            {"word": word.word, "meaning": _cited(word.meaning, [word.source])}
            for word in citing.glossary(spec)
        ],
        "caveats": [_cited(line.text, line.sources) for line in caveats],
        "facts": [
            {"card": card, "lines": [_cited(line.text, line.sources) for line in lines]}
            for card, lines in groupby(facts, lambda line: line.card)
        ],
    }


def _cited(text: str, sources: Iterable[Source]) -> Cited:
    return {"text": text, "sources": list(dict.fromkeys(sources))}


def _answer(answer: Answer, more: Sequence[Source] = ()) -> Cited:
    return _cited(tr(answer.text), [*more, *answer.sources])


def _how_to_play(game: Game) -> list[KitPoint]:
    if game.spec.summary is None:
        return []
    summary: Summary = game.spec.summary(game.pack)
    cards = game.catalog()["cards"]
    # Only the game's own drawings: an icon would need its author's credit on the paper.
    unused = sorted(art.drawings(game.id))
    points: list[KitPoint] = []
    for point in (summary.goal, *summary.turn, summary.end):
        pictures = [*(cards[name].get("art") for name in point.cards), *point.art]
        picture = next((name for name in [*pictures, *unused] if name in unused), None)
        unused = [name for name in unused if name != picture]
        points.append({"title": point.title, "text": point.text, "art": picture})
    return points


def _part(part: timetable.Part, say: str | None) -> KitPart:
    return {"id": part.id, "title": tr(part.title), "minutes": part.minutes, "say": say and tr(say)}


def _question(prompt: Prompt) -> KitQuestion:
    question = prompt.question
    text, sources = (question.text, question.sources) if isinstance(question, Claim) else (question, ())
    return {"text": tr(text), "answer": _answer(prompt.answer, sources), "key": prompt.key}


def _worksheet(sheet: Worksheet) -> KitWorksheet:
    numbers = count(1)

    def numbered(tasks: Sequence[Task]) -> list[KitTask]:
        return [
            {
                "number": next(numbers),
                "text": tr(task.text),
                "answer": _answer(task.answer),
                "lines": task.lines,
                "figure": task.figure and _worded(task.figure),
            }
            for task in tasks
        ]

    return {
        "title": tr(sheet.title),
        "art": list(sheet.art),
        "predict": numbered(sheet.predict),
        "observe": numbered(sheet.observe),
        "compare": numbered(sheet.compare),
        "explain": numbered(sheet.explain),
    }


def _worded(figure: Grid | Axes | Dishes) -> Grid | Axes | Dishes:
    match figure:
        case Grid():
            rows = [[tr(cell) if isinstance(cell, str) else cell for cell in row] for row in figure.rows]
            return Grid([tr(heading) for heading in figure.headings], rows)
        case Axes():
            return replace(figure, across=tr(figure.across), measure=tr(figure.measure))
        case Dishes():
            stages, blanks = ([tr(each) for each in texts] for texts in (figure.stages, figure.blanks))
            return replace(figure, stages=stages, blanks=blanks)
