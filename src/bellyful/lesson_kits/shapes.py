"""A lesson kit as JSON, in one language. The page's types are generated from these."""

from typing import TypedDict

from bellyful.engine.play.shapes import About
from bellyful.lesson_kits.model import Axes, Dishes, Grid
from bellyful.science.model import Source
from bellyful.tickets.shapes import TicketObjective, TicketQuestion


class Cited(TypedDict):
    text: str
    sources: list[Source]


class KitPoint(TypedDict):
    title: str
    text: str
    art: str | None


class KitPart(TypedDict):
    id: str
    title: str
    minutes: int
    say: str | None


class KitQuestion(TypedDict):
    text: str
    answer: Cited
    key: bool


class KitTopic(TypedDict):
    title: str
    questions: list[KitQuestion]


class KitTask(TypedDict):
    number: int
    text: str
    answer: Cited
    lines: int
    figure: Grid | Axes | Dishes | None


class KitWorksheet(TypedDict):
    title: str
    art: list[str]
    predict: list[KitTask]
    observe: list[KitTask]
    compare: list[KitTask]
    explain: list[KitTask]


class KitWord(TypedDict):
    word: str
    meaning: Cited


class KitFact(TypedDict):
    card: str | None
    lines: list[Cited]


class Kit(TypedDict):
    about: About
    original: bool  # its designer's own game, and no unofficial edition
    variants: list[str]  # the titles of those with which the game fits the lesson
    how_to_play: list[KitPoint]
    objectives: list[TicketObjective]
    plan: list[KitPart]
    topics: list[KitTopic]
    worksheet: KitWorksheet
    ticket: list[TicketQuestion]
    glossary: list[KitWord]
    caveats: list[Cited]  # the rulebook's points on how the game compares with life
    facts: list[KitFact]  # every other science line, but for the debrief's questions
