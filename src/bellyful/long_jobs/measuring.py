"""A draft's leading findings, and its balance report."""

from dataclasses import replace
from typing import TypedDict

from bellyful.lab.answers import Answer, EffectAnswer
from bellyful.lab.balance import NamedPack, Request, measure, plan
from bellyful.lab.workers import open_workers
from bellyful.long_jobs.desk import Desk
from bellyful.long_jobs.orders import Measuring

MOST_EDITS = 40
_TIMES_THE_USUAL = {"quick": 0.25, "usual": 1, "thorough": 5}


class Measured(TypedDict):
    games: int
    planned: int  # more than `games` if time ran out
    answers: list[Answer]
    more_edits: int  # which only the report has


def measure_draft(order: Measuring, desk: Desk) -> None:
    draft = order.draft
    packs = [*(Request.packs if order.compare else ()), NamedPack("your draft", draft.pack)]
    only = [order.question] if order.question else []
    planned = plan(Request(draft.game, packs, [draft.players], only=only, variants=draft.variants))
    games = min(order.most_games, round(planned.games * _TIMES_THE_USUAL[order.effort]))
    played = 0

    def progress(done: int) -> None:
        nonlocal played
        played = done
        if done < games and desk.is_out_of_time():
            desk.progress(done, done)
            raise KeyboardInterrupt
        desk.progress(done, games)

    with open_workers(1, None) as workers:
        report = measure(replace(planned, games=games), workers, progress)
    answers, more_edits = _leading(report.answers())
    desk.tell({"result": Measured(games=played, planned=games, answers=answers, more_edits=more_edits)})
    desk.save(f"{draft.game}-balance.html", report.html().encode())


def _leading(answers: list[Answer]) -> tuple[list[Answer], int]:
    """A draft that was begun from nothing has removed every card, which must not bury those that it has."""
    edits = [each for each in answers if isinstance(each, EffectAnswer) and not _only_retitles(each)]
    edits.sort(key=lambda each: (not each.changes_play, each.status == "removed"))
    rest = [each for each in answers if not isinstance(each, EffectAnswer)]
    return [*edits[:MOST_EDITS], *rest], len(edits[MOST_EDITS:])


def _only_retitles(edit: EffectAnswer) -> bool:
    """Every draft has a title of its own."""
    return edit.kind == "setting" and [cell.column for cell in edit.cells] == ["title"]
