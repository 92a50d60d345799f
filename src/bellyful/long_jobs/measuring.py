"""A draft's leading findings, and its balance report."""

import bellyful
from bellyful.lab import runner
from bellyful.lab.report import Report
from bellyful.lab.results import analyse
from bellyful.lab.series import Series
from bellyful.lab.study import USUAL_LADDER, Study
from bellyful.lab.workers import open_workers
from bellyful.long_jobs.desk import Desk
from bellyful.long_jobs.orders import Measuring


def measure(order: Measuring, desk: Desk) -> None:
    draft = order.draft
    packs = [None, draft.pack] if order.compare else [draft.pack]
    games = [bellyful.load(draft.game, draft.players, draft.variants, pack) for pack in packs]
    study = Study(tuple(Series.of(game, ["heuristic"], 0) for game in games), USUAL_LADDER)

    def progress(done: int) -> None:
        desk.progress(done, order.games)
        if done < order.games and desk.is_out_of_time():
            raise KeyboardInterrupt

    with open_workers(1, None) as workers:
        done = runner.run(study, order.games, workers, progress)
    desk.tell({"result": {"games": done.games, "out_of_time": done.interrupted}})
    names = ["the built-in pack", "your draft"][-len(packs) :]
    report = Report(analyse(study, done.tally, done.games, names), f"bellyful balance {draft.game}")
    desk.save(f"{draft.game}-balance.html", report.html().encode())
