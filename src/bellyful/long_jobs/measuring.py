"""A draft's leading findings, and its balance report."""

from bellyful.lab import runner
from bellyful.lab.balance import NamedPack, Request, plan
from bellyful.lab.workers import open_workers
from bellyful.long_jobs.desk import Desk
from bellyful.long_jobs.orders import Measuring


def measure(order: Measuring, desk: Desk) -> None:
    draft = order.draft
    packs = [NamedPack("the built-in pack"), NamedPack("your draft", draft.pack)][0 if order.compare else 1 :]
    players = None if draft.players is None else [draft.players]
    planned = plan(Request(draft.game, packs, players, order.games, variants=draft.variants))

    def progress(done: int) -> None:
        desk.progress(done, order.games)
        if done < order.games and desk.is_out_of_time():
            raise KeyboardInterrupt

    with open_workers(1, None) as workers:
        done = runner.run(planned.survey, order.games, workers, progress)
    desk.tell({"result": {"games": done.games, "out_of_time": done.interrupted}})
    desk.save(f"{draft.game}-balance.html", planned.report(done).html().encode())
