import json
from collections import Counter

import pytest

import bellyful
from bellyful.engine.play.playout import play_out
from bellyful.lab import runner
from bellyful.lab.league_table import league_table
from bellyful.lab.schedule import labels, schedule
from bellyful.lab.tournament import Tournament
from bellyful.lab.workers import open_workers

AGENT = """
import bellyful

SEEN = []

class Agent:
    def __init__(self, argument, seed):
        self.argument = argument
        if argument == "missing":
            open(argument)
        self.bot = bellyful.bot("heuristic" if "late" in argument else "random", seed)

    def choose(self, match, seat):
        SEEN.append((match.seed, seat, self.argument))
        if self.argument == "crash" and match.seed % 2**64 == 3:
            raise OSError("no such model")
        return -1 if self.argument == "cheat" else self.bot.choose(match, seat)

make_bot = Agent
"""


@pytest.fixture
def seen(tmp_path, monkeypatch):
    """Adds the bot `agent`. Gives the seed, seat and argument of each of its choices."""
    (tmp_path / "agent.py").write_text(AGENT)
    monkeypatch.setenv("BELLYFUL_BOTS", str(tmp_path / "agent.py"))
    return bellyful.bot("agent:").choose.__globals__["SEEN"]


def tournament(run, words, *more, game="gutsy"):
    return run("tournament", game, "--jobs", 1, *words.split(), *more)


def timeless(table):
    return {key: value for key, value in table.items() if key != "timing"}


@pytest.mark.parametrize("game", bellyful.games())
def test_every_game_rates_bots_against_the_heuristic(run, game):
    table = tournament(run, "--games 4 --json", game=game).json
    assert (table["players"], table["games"], table["anchor"]["bot"]) == (2, 4, "heuristic")
    heuristic, random = table["ratings"]["heuristic"], table["ratings"]["random"]
    assert heuristic["low"] == heuristic["rating"] == heuristic["high"] == 1000
    assert random["low"] < random["rating"] < random["high"]
    assert table["timing"]["cpu_seconds_per_choice"].keys() == {"random", "heuristic"}


def test_results_depend_on_the_seed_and_not_on_jobs_order_or_other_bots(run):
    words = "--bots random,heuristic,search:2 --games 4 --json"
    more = ["--pairs", "heuristic v random x41"]
    one = tournament(run, words, *more).json
    assert timeless(one) == timeless(tournament(run, words, *more, "--jobs", 2).json)
    assert [each["games"] for each in one["pairings"]] == [42, 4, 4]
    assert (
        tournament(run, words, *more, "--bots", "search:2,heuristic,random").json["ratings"] == one["ratings"]
    )
    assert tournament(run, "--games 42 --json").json["pairings"] == one["pairings"][:1]
    assert tournament(run, words, *more, "--seed", 1).json["ratings"] != one["ratings"]


@pytest.mark.parametrize(("players", "games"), [(2, 2), (3, 6), (4, 2)])
def test_each_deal_is_played_with_both_bots_in_every_seat(run, seen, players, games):
    table = tournament(run, f"--bots agent:a,agent:b --games {2 * games} --players {players} --json").json
    assert table["games"] == 2 * games and len({seed for seed, _, _ in seen}) == 2
    assert len(set(seen)) == 2 * players * 2
    # They are the same player, so each deal's luck cancels exactly.
    assert table["pairings"][0]["share"] == 0.5
    assert [each["rating"] for each in table["ratings"].values()] == [1000, 1000]


def test_shared_wins_are_split_with_any_pack_and_variant(run, edited_pack):
    pack = edited_pack("gutsy", "turns_per_player = 100", "turns_per_player = 1")
    table = tournament(run, "--games 30 --variant epidemic --json --pack", pack).json
    game = bellyful.load("gutsy", 2, ["epidemic"], pack)
    series = Tournament.of(game, {("random", "heuristic"): 30}, 0).series
    won = []
    for deal in range(15):
        for lineup in (["random", "heuristic"], ["heuristic", "random"]):
            winners = play_out(game, series.seed_of(deal), series.seated(deal, lineup)).outcome.winners
            won.append((lineup.index("random") in winners) / len(winners))
    assert 0.5 in won and table["truncated"] == 30
    assert table["pairings"][0]["share"] == pytest.approx(sum(won) / 30)


def test_checkpoints_get_short_labels_and_a_sweep_is_pointed_out(run, seen):
    ran = tournament(run, "--games 4 --bots agent:runs/one/early.npz,agent:runs/one/late.npz")
    assert "agent:early v agent:late 0.0% 0.0% to 65.8% 4" in ran.words
    assert "with the mean at 1000" in ran.words and "CPU a choice" in ran.words
    assert "agent:late lost no game to agent:early" in ran.err


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        ("a:r/1/model.zip a:r/2/model.zip search:10", "a:1 a:2 search:10"),
        (r"a:C:\r\x.pt a:C:\r\y.pt b:m/z.npz b", "a:x a:y b:z b"),
        ("a:r/lr0.1 a:s/r/lr0.1", "a:r a:s/r"),
        ("a:r/x.pt a:x", "a:r/x.pt a:x"),
    ],
)
def test_labels_are_short_and_never_alike(names, shown):
    assert list(labels(names.split()).values()) == shown.split()


@pytest.mark.parametrize(
    ("bots", "pairs", "message"),
    [
        ("random", "", "two bots or more"),
        ("random,heuristic,random", "", "names random twice"),
        ("random,heuristc", "", "heuristic"),
        ("", "random heuristic", "is not a pairing"),
        ("", "random v heuristic x0", "is not a pairing"),
        ("", "random v heuristic x1,000", "is not a pairing"),
        ("", "random v heuristic x-2", "Unknown bot 'heuristic x-2'"),
        ("", "random v random", "meet itself"),
        ("", "random v heuristic, heuristic v random x2", "twice"),
        ("random,heuristic", "search:1 v search:2", "links random with search:1, search:2"),
        ("learned", "random v heuristic", "links learned with random, heuristic"),
    ],
)
def test_a_bad_schedule_is_refused(run, bots, pairs, message):
    ran = tournament(run, "", "--bots", bots, "--pairs", pairs)
    assert ran.status == 2 and message in ran.err


def test_a_bot_that_fails_is_named_and_the_finished_games_are_reported(run, seen):
    ran = tournament(run, "--bots random,agent:crash --games 8 --json")
    table = json.loads(ran.out)
    assert ran.status == 1 and 0 < table["games"] <= 6 and len(table["ratings"]) == 2
    assert (
        "agent:crash failed in seat" in ran.err
        and "OSError: no such model (agent.py, line" in table["stopped"]
    )
    ran = tournament(run, "--bots random,agent:cheat")
    assert ran.status == 1 and "agent:cheat chose -1 in seat" in ran.err and "the options were [" in ran.err
    ran = tournament(run, "--bots random,heuristic,agent:missing")
    assert ran.status == 2 and "agent:missing could not be made: FileNotFoundError" in ran.err


def test_an_interrupted_tournament_has_played_a_part_of_every_pairing():
    meetings = schedule(["random", "heuristic"], ["search:1 v random x100"], 1000)
    event = Tournament.of(bellyful.load("gutsy", 2), meetings, 0)

    def stopped_at(games):
        def progress(done):
            if done >= games:
                raise KeyboardInterrupt

        with open_workers(1, None) as here:
            return league_table(event, runner.run(event, event.games, here, progress, event.games_a_deal))

    table = stopped_at(25)
    many, few = (each["games"] for each in table["pairings"])
    assert many + few == table["games"] < 1100 and abs(few - many / 10) <= 2
    assert len(table["ratings"]) == 3 and table["stopped"] == "it was interrupted"
    table = stopped_at(1)
    assert table["ratings"] == {} and "Too few pairings" in table["notices"][-1]


def test_every_deal_is_played_once_however_the_games_are_batched():
    meetings = {("random", "heuristic"): 14, ("random", "search:1"): 2, ("search:2", "random"): 6}
    event = Tournament.of(bellyful.load("gutsy", 2), meetings, 0)
    dealt = [event._dealt(deals) for deals in range(12)]
    assert [sum(each) for each in dealt] == list(range(12)) and dealt[-1] == [7, 1, 3]
    assert all(list(column) == sorted(column) for column in zip(*dealt, strict=True))


def test_slow_batches_do_not_leave_workers_idle(monkeypatch):
    """One batch in 30 takes as long as 200 of the others."""
    monkeypatch.setattr(
        runner,
        "_play",
        lambda _, numbers: runner._Batch(len(numbers), runner.Tally(), 0.05 if numbers.start % 30 else 10),
    )
    counts, waiting = Counter(), []

    class TwoWorkers:
        def room(self):
            return 12

        def submit(self, batch):
            counts["given"] += 1
            return batch

    runner.run(None, 600, TwoWorkers(), lambda done: waiting.append(counts["given"] - done))
    assert min(waiting[100:400]) >= 60


@pytest.mark.parametrize("command", ["simulate", "tournament", "balance --ladder random"])
def test_a_run_says_once_that_the_heuristic_stands_in(run, monkeypatch, recwarn, command):
    for module in ("lab.series", "bots.trained"):
        monkeypatch.setattr(f"bellyful.{module}.why_untrained", lambda game: "Untrained.")
    words = [*command.split(), "gutsy", "--players", 2, "--games", 1, "--jobs", 1, "--json"]
    ran = run(*words, "--bots", "learned,random")
    assert ran.json["notices"][0] == "Untrained. That affects learned." and ran.err.count("Untrained") == 1
    assert [each for each in recwarn if each.category.__name__ == "Untrained"] == []
    if command == "simulate":
        assert run(*words, "--bots", "heuristic").json["notices"] == []
