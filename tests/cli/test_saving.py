"""`simulate --save`, and the loader."""

import errno
import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

import bellyful
from bellyful.lab import dataset
from bellyful.lab.saving import Spool

SAMPLE = Path(__file__).parents[1] / "lab" / "formats" / "dataset-1.npz"


def simulate(run, words, *more, game="gutsy"):
    return run("simulate", game, "--jobs", 1, "--json", *words.split(), *more)


def timeless(summary):
    return {key: value for key, value in summary.items() if key != "seconds"}


def check_against_the_environment(data):
    """Steps PettingZoo's environment through the games. It must ask and show just what the rows hold."""
    about = data.metadata
    setup = about["game"], about["players"], about["variants"], about["pack"]
    env, layout = bellyful.rl.env(*setup), bellyful.rl.layout(bellyful.load(*setup))
    assert about["layout"]["fingerprint"] == layout.fingerprint
    assert about["layout"]["full_fingerprint"] == layout.full_fingerprint
    rows, wins = data.batches(1), data["wins"]
    for number in range(about["games"]):
        env.reset(seed=about["first_seed"] + number)
        for agent in env.agent_iter():
            seen, _, terminated, truncated, info = env.last()
            seat = env.possible_agents.index(agent)
            if terminated or truncated:
                assert wins[number, seat] == pytest.approx(info["won"])
                assert data["truncated"][number] == truncated
                env.step(None)
            elif seen["action_mask"].sum() == 1:
                env.step(seen["action_mask"].argmax())
            else:
                row = {name: batch[0] for name, batch in next(rows).items()}
                assert np.array_equal(row["observations"], seen["observation"])
                assert np.array_equal(row["masks"], seen["action_mask"])
                assert (row["games"], row["seats"], row["outcomes"]) == (number, seat, wins[number, seat])
                env.step(row["actions"])
    assert next(rows, None) is None


@pytest.mark.parametrize("game", bellyful.games())
@pytest.mark.parametrize("bots", ["heuristic,random", "search:1,random"], ids=["in the rules", "by a match"])
def test_the_rows_are_the_environments_and_the_games_are_unchanged(run, game, bots):
    words = f"--bots {bots} --players 3 --games 2 --seed 3"
    summary = simulate(run, words, "--save", "games.npz", game=game).json
    assert timeless(summary) == timeless(simulate(run, words, game=game).json)
    data = dataset.load("games.npz")
    assert len(data) == summary["decisions"] > 0
    assert data["lineups"].tolist() == [[0, 1, 0], [0, 0, 1]] and np.isnan(data["estimates"]).all()
    check_against_the_environment(data)


@pytest.mark.filterwarnings("ignore::bellyful.bots.trained.Untrained")
@pytest.mark.parametrize("name", ["search:6", "level:8"])
def test_estimates_are_those_behind_the_choice(run, edited_pack, name):
    pack = edited_pack("gutsy", "turns_per_player = 100", "turns_per_player = 2")
    words = f"--bots {name},random --players 2 --games 1 --variant epidemic --pack {pack}"
    assert timeless(simulate(run, words, "--save", "games.npz").json) == timeless(simulate(run, words).json)
    data = dataset.load("games.npz")
    check_against_the_environment(data)
    estimated, searching = ~np.isnan(data["estimates"]), data["seats"] == 0
    assert searching.any() and np.array_equal(estimated[np.arange(len(data)), data["actions"]], searching)
    assert not (estimated & ~data["masks"]).any()

    match = bellyful.load("gutsy", 2, ["epidemic"], pack).start(0)
    chooser, twin, actions = bellyful.bot(name, 0), bellyful.bot(name, 0), iter(enumerate(data["actions"]))
    while not match.over:
        ask = match.asks[0]
        row, action = next(actions) if len(ask.options) > 1 else (None, ask.options[0].id)
        if row is not None and ask.seat == 0:
            assert chooser.choose(match, 0) == action
            saved = {option: data["estimates"][row, option] for option in np.flatnonzero(estimated[row])}
            assert saved == pytest.approx(dict(twin.estimates(match, 0)))
        match.play(ask.seat, action)


def test_the_file_is_the_same_for_any_jobs_and_opens_with_numpy_alone(run):
    simulate(run, "--games 25 --save one.npz")
    simulate(run, "--games 25 --save two --jobs 2")
    assert Path("one.npz").read_bytes() == Path("two").read_bytes()
    data = dataset.load("one.npz")
    with np.load("one.npz") as plain:
        assert json.loads(str(plain["metadata"])) == data.metadata
        batches = list(data.batches(100))
        for name in dataset.BY_DECISION:
            np.testing.assert_array_equal(
                np.concatenate([each[name] for each in batches]), plain[name], strict=True
            )
        for name in dataset.TYPES:
            np.testing.assert_array_equal(data[name], plain[name], strict=True)


def test_ctrl_c_saves_the_games_that_it_reports(run, monkeypatch):
    add, calls = Spool.add, []

    def interrupted(spool, batch):
        add(spool, batch)
        calls.append(batch)
        if len(calls) == 3:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Spool, "add", interrupted)
        ran = simulate(run, "--games 1000000 --save part.npz")
    assert ran.status == 130
    simulate(run, "--save whole.npz --games", json.loads(ran.out)["games"])
    assert Path("part.npz").read_bytes() == Path("whole.npz").read_bytes()


@pytest.mark.parametrize(
    ("estimates", "message"),
    [("[(-1, 0.5)]", "estimate for -1, which is not on offer"), ("1 / 0", "ZeroDivisionError")],
)
def test_a_bot_that_fails_keeps_the_games_before(run, tmp_path, monkeypatch, estimates, message):
    (tmp_path / "mine.py").write_text(f"""
class make_bot:
    def __init__(self, argument, seed): pass
    def estimates(self, match, seat):
        return {estimates} if match.seed else [(match.asks[0].options[0].id, 0.25)]
""")
    monkeypatch.setenv("BELLYFUL_BOTS", str(tmp_path / "mine.py"))
    ran = simulate(run, "--bots mine,heuristic --players 2 --games 5 --save games.npz")
    assert ran.status == 1 and "mine failed in seat 1" in ran.err and message in ran.err
    data = dataset.load("games.npz")
    assert data.metadata["games"] == 1 and np.nansum(data["estimates"]) == 0.25 * (data["seats"] == 0).sum()


def test_no_file_is_replaced_unasked_or_left_half_written(run, monkeypatch, tmp_path):
    old = tmp_path / "games.npz"
    old.write_text("precious")
    ran = simulate(run, "--games 1 --save games.npz")
    assert ran.status == 2 and "--overwrite" in ran.err

    def full(spool, run, output):
        output.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Spool, "write", full)
        ran = simulate(run, "--games 1 --save games.npz --overwrite")
    assert ran.status == 2 and "Cannot write games.npz: No space" in ran.err
    assert list(tmp_path.iterdir()) == [old] and old.read_text() == "precious"
    assert simulate(run, "--games 1 --save games.npz --overwrite").json["decisions"] == len(dataset.load(old))

    add = Spool.add
    monkeypatch.setattr(Spool, "add", lambda *given: (Path("new.npz").write_text("another's"), add(*given)))
    assert "The data set is in new-2.npz" in simulate(run, "--games 1 --save new.npz").err
    assert Path("new.npz").read_text() == "another's" and Path("new-2.npz").read_bytes() == old.read_bytes()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--save games.parquet", "Name it games.npz"),
        ("--save nowhere/games.npz", "there is no folder"),
        ("--save .", "it is a folder"),
        ("--overwrite", "goes with --save"),
    ],
)
def test_a_hopeless_name_is_refused_before_any_game(run, words, message):
    ran = simulate(run, words, "--games", 10**9)
    assert ran.status == 2 and message in ran.err


def test_the_sample_of_version_1_opens_whole():
    """It is from `bellyful simulate gutsy --players 2 --bots search:40,random --games 2 --seed 1`."""
    data = dataset.load(SAMPLE)
    about = data.metadata
    assert (about["version"], about["game"], about["bots"]) == (1, "gutsy", ["search:40", "random"])
    assert data["observations"].shape == (len(data), about["layout"]["size"])
    assert data["lineups"].tolist() == [[0, 1], [1, 0]]
    assert [len(data), *(data[name].sum() for name in ("actions", "observations", "masks"))] == [
        42,
        636,
        5124,
        167,
    ]
    assert np.nansum(data["estimates"]) == pytest.approx(26.03, abs=0.01)
    assert np.array_equal(data["outcomes"], data["wins"][data["games"], data["seats"]])
    assert sum(len(batch["actions"]) for batch in data.batches(7)) == len(data)


def test_the_loader_says_what_is_wrong(tmp_path):
    whole = SAMPLE.read_bytes()
    with zipfile.ZipFile(SAMPLE) as archive:
        inside = archive.getinfo("observations.npy").header_offset + 200
    (tmp_path / "cut.npz").write_bytes(whole[:-50])
    (tmp_path / "damaged.npz").write_bytes(whole[:inside] + bytes(20) + whole[inside + 20 :])
    np.savez(tmp_path / "other.npz", weights=np.zeros(3))
    np.savez(tmp_path / "pickled.npz", metadata=np.array({}, object))
    np.savez(tmp_path / "later.npz", metadata=json.dumps({"format": dataset.FORMAT, "version": 2}))
    messages = {"missing": "Cannot read", "later": "of version 2"}
    for name in ("cut", "damaged", "other", "pickled", "later", "missing"):
        for read in (lambda data: data["observations"], lambda data: list(data.batches(10))):
            with pytest.raises(bellyful.BellyfulError, match=messages.get(name, "not a data set")):
                read(dataset.load(tmp_path / f"{name}.npz"))
    with pytest.raises(bellyful.BellyfulError, match="observations"):
        dataset.load(SAMPLE)["observation"]
    with pytest.raises(bellyful.BellyfulError, match="1 decision or more"):
        dataset.load(SAMPLE).batches(0)
