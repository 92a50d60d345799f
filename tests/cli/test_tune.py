"""`bellyful tune`, on packs with planted faults whose repairs are known."""

import html
import json
import shlex
import socket
from pathlib import Path

import pytest
import tomli_w

import bellyful
from bellyful.lab import runner, watching
from bellyful.lab.tally import Sample
from bellyful.lab.tuning import playing
from bellyful.lab.tuning.aims import Menu
from bellyful.lab.tuning.candidates import Candidate, Score
from bellyful.lab.tuning.cells import Space, cells_of
from bellyful.lab.tuning.ranges import typed
from bellyful.lab.tuning.report import Report
from bellyful.lab.workers import WorkersLost
from tests.lab.test_cluster import cluster  # noqa: F401

GRUNT = "grunt-growl-tear"
SMALL = ("--trials", 8, "--games", 30, "--confirm", 60, "--jobs", 1)
SHORTER = ("tune", "food-fight", "--cell", "hit_limit=1..12", "--aim", "turns=10..25")


@pytest.fixture(autouse=True)
def no_charts(request, monkeypatch):
    """They take longer than the games."""
    if "report" not in request.node.name:
        monkeypatch.setattr(Report, "chart", lambda self, answer: "")


def saved(data, name="planted.toml"):
    Path(name).write_text(tomli_w.dumps(data), encoding="utf-8")
    return name


def with_settings(game, **settings):
    data = bellyful.load(game).pack_data()
    data["settings"] |= settings
    return saved(data)


def twins(glutton_health, name="Old Glutton"):
    """Two Monsters that differ only in Health, so they are even just when the Glutton's is 6."""
    data = bellyful.load(GRUNT).pack_data()
    stats = {"strength": 3, "smarts": 3, "speed": 3, "role": "twin", "source": "published"}
    data["monsters"] = [
        {"name": "Twin", "health": 6, **stats},
        {"name": name, "health": glutton_health, **stats},
    ]
    leg = {"type": "leg", "health": 1, "strength": 1, "smarts": 0, "speed": 1}
    data["limbs"] = [
        {"name": f"Leg {n}", "monster": row["name"], **leg} for n, row in enumerate(data["monsters"])
    ]
    return saved(data)


def verdicts(result, when="after"):
    return {aim["aim"].partition("=")[0]: aim[when]["verdict"] for aim in result["aims"]}


def changes(result):
    return {change["cell"]: change["now"] for change in result["changes"]}


def test_it_repairs_an_overfed_monster_and_changes_nothing_else(run):
    pack = twins(20)
    planted = Path(pack).read_bytes()
    cells = ("--cell", "monsters.old-glutton.health=2..24", "--cell", "impatient_rounds=1..50")
    effort = ("--trials", 24, "--games", 60, "--confirm", 800, "--jobs", 1)
    result = run("tune", GRUNT, "--pack", pack, *cells, "--aim", "monsters=10", *effort, "--json").json
    assert (verdicts(result, "before")["monsters"], result["verdict"]) == ("missed", "met")
    ((cell, health),) = changes(result).items()
    assert cell == "monsters.old-glutton.health" and 5 <= health <= 7

    assert Path(pack).read_bytes() == planted
    expected = bellyful.load(GRUNT, pack=pack).pack_data()
    expected["monsters"][1] |= {"health": health, "source": "stand-in"}
    assert bellyful.load(GRUNT, pack=result["pack"]).pack_data() == expected
    assert "no longer published: Old Glutton" in " ".join(result["notices"])


@pytest.mark.parametrize("cell", ["impatient_rounds=1..8", "monsters.old-glutton.health=17..20"])
def test_it_claims_no_repair_that_the_cells_cannot_make(run, cell):
    result = run(
        "tune", GRUNT, "--pack", twins(20), "--cell", cell, "--aim", "characters", *SMALL, "--json"
    ).json
    assert result["verdict"] == verdicts(result)["monsters"] == "missed"
    assert result["headline"].startswith("No pack was found")
    if cell.startswith("impatient"):
        assert (result["changes"], result["pack"], list(Path().glob("*-tuned.toml"))) == ([], None, [])


def test_too_few_games_settle_nothing(run):
    result = run(
        "tune", GRUNT, "--pack", twins(6), "--cell", "impatient_rounds=7..8", "--aim", "monsters", *SMALL
    )
    assert "Even Monsters: not settled" in result.words and "Raise --confirm" in result.words


def test_a_pack_that_meets_the_aims_is_left_alone(run):
    result = run(
        "tune", "food-fight", "--cell", "hit_limit=1..12", "--aim", "turns=50..", *SMALL, "--confirm", 500
    )
    assert "1 pack tried" in result.words and "already meets every aim" in result.words
    assert [path.name for path in Path().iterdir()] == ["food-fight-tuned.html"]


def test_the_smallest_edit_is_preferred(run):
    # A game lasts about 11 turns for each hit of the limit, so any limit up to 5 would do.
    aim = ("--aim", "length=..60", "--aim", "truncated=20", "--cell", "two_player_hit_limit=+-9")
    result = run(*SHORTER[:4], *aim, *SMALL, "--trials", 16, "--confirm", 200, "--json").json
    assert (changes(result), result["verdict"]) == ({"settings.hit_limit": 5}, "met")


def test_no_saving_of_edits_makes_up_for_a_missed_aim():
    game = bellyful.load("food-fight")
    aims = Menu(game).aims(["turns=20..30"])

    def loss(turns, size):
        samples = {("turns",): Sample(100, 100 * turns, 100 * turns**2), ("truncated",): Sample(100)}
        return Score.of(Candidate((), size, None, samples=samples), aims).loss

    assert loss(25, 1) < loss(25, 2) < loss(25, 500) < loss(30.1, 0)


def test_an_effects_parameter_is_tuned_for_a_metric_and_written_as_a_workbook(run):
    cell = ("--cell", "Cards.PIZZA.effect.throw.*=1..5")
    listed = run("tune", "food-fight", "--list", "--json").json
    assert "throws-that-hit" in listed["aims"]
    result = run(
        "tune",
        "food-fight",
        *cell,
        "--aim",
        "turns=..90",
        "--aim",
        "Throws that hit=0..",
        *SMALL,
        "-o",
        "a.xlsx",
        "--json",
    ).json
    ((address, hits),) = changes(result).items()
    assert address in [each["cell"] for each in listed["cells"]]
    assert result["aims"][1]["after"]["figures"][0]["value"] > 0
    assert (
        bellyful.load("food-fight", pack="a.xlsx").pack_data()["cards"][0]["effect"] == f"throw(hits={hits})"
    )


@pytest.mark.parametrize("name", ["out/tuned.csv", "tuned.zip"])
def test_a_pack_keeps_its_pictures_and_print_only_cards(run, name):
    data = bellyful.load("food-fight").pack_data()
    data["cards"][0]["art"] = "dot.svg"
    data["cards"].insert(0, {"name": "Aspic", "print_only": "Wobble."})
    Path("dot.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
    )
    Path("out").mkdir()
    Path("out/dot.svg").write_text("mine")
    asked = (
        "tune",
        "food-fight",
        "--pack",
        saved(data),
        "--aim",
        "turns=..500",
        *SMALL,
        "--json",
        "-o",
        name,
    )
    asked += ("--cell", "hit_limit=1", "--cell", "cards.pizza.copies=7..8")
    assert "No number in the pack" in run(*asked, "--cell", "cards.aspic.copies=1..2").err
    if name.endswith(".csv"):
        refused = run(*asked)
        assert "is another" in refused.err and not refused.out
        Path("out/dot.svg").unlink()
    assert run(*asked).json["pack"] == name
    before, after = (bellyful.load("food-fight", pack=each).pack_data() for each in ("planted.toml", name))
    assert after["pictures"] == before["pictures"] and after["cards"][0] == before["cards"][0]
    assert (after["cards"][1]["name"], after["cards"][1]["copies"]) == ("Pizza", 7)


def test_truncated_games_cannot_pass_as_balanced(run):
    pack = with_settings("gutsy", turns_per_player=2)
    aims = ("--aim", "seats=24", "--aim", "turns=..30")
    result = run(
        "tune",
        "gutsy",
        "--pack",
        pack,
        "--cell",
        "hand_size=3..4",
        *aims,
        *SMALL,
        "--confirm",
        200,
        "--json",
    ).json
    assert result["aims"][1]["after"]["figures"][0]["high"] < 30
    found = verdicts(result)
    assert (found["truncated"], found["turns"], found["seats"]) == ("missed", "not settled", "not settled")
    assert result["verdict"] == "missed"


def test_a_lower_backstop_is_no_way_to_shorten_a_game(run):
    cells = ("--cell", "turns_per_player=1..100", "--cell", "microbes_to_win=2..6", "--aim", "turns=..12")
    result = run("tune", "gutsy", *cells, *SMALL, "--trials", 32, "--confirm", 400, "--json").json
    assert (list(changes(result)), result["verdict"]) == (["settings.microbes_to_win"], "met")


def test_values_that_make_no_pack_are_skipped(run):
    cell = ("tune", "gutsy", "--aim", "turns=..5", *SMALL, "--cell")
    result = run(*cell, "opening_gut=5..8", "--json").json
    assert sum(result["packs_skipped"].values()) >= 2 and changes(result) == {"settings.opening_gut": 5}
    none = run(*cell, "opening_gut=7..8")
    assert none.status == 2 and "No pack within those ranges could be played" in none.err


def test_a_pack_whose_games_never_end_is_skipped(run, monkeypatch):
    monkeypatch.setattr(watching, "MOST_TURNS", 70)
    result = run(*SHORTER, *SMALL, "--trials", 12, "--json").json
    assert list(result["packs_skipped"]) == ["A game had not ended after 70 turns"]
    assert result["aims"][0]["after"]["figures"][0]["high"] < 25
    assert result["aims"][0]["before"]["verdict"] == "not settled"


def test_no_game_is_played_twice_and_nothing_is_sent(run, monkeypatch):
    played, plain_games = [], playing.plain_games

    def noting(series, numbers, watched):
        played.extend(map(series.seed_of, numbers))
        return plain_games(series, numbers, watched)

    monkeypatch.setattr(playing, "plain_games", noting)
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("It opened a connection."))
    result = run(*SHORTER, *SMALL, "--json").json
    assert len(set(played)) == len(played) == result["games"]
    assert [aim["after"]["figures"][0]["games"] for aim in result["aims"]] == [60, 60]


def test_a_seed_gives_one_result_on_any_number_of_workers(run):
    def result(*more):
        found = run(
            *SHORTER, "--cell", "cards.pizza.copies=+-3", *SMALL, "--trials", 16, *more, "--json"
        ).json
        return found | {"pack": Path(found["pack"]).read_text(encoding="utf-8"), "report": None}

    alone = result("--seed", -3)
    assert result("--seed", -3, "--jobs", 2) == alone != result("--seed", 4)
    assert len(list(Path().iterdir())) == 6


def stopping(monkeypatch, when, error):
    """Raise the error in place of the first batch that starts after each of these numbers of games."""
    play, left, done = runner._play, list(when), [0]

    def stop_or_play(experiment, numbers):
        if left and done[0] >= left[0]:
            left.pop(0)
            raise error
        done[0] += len(numbers)
        return play(experiment, numbers)

    monkeypatch.setattr(runner, "_play", stop_or_play)


@pytest.mark.parametrize("presses", [[300], [300, 700], [0, 0]])
def test_ctrl_c_confirms_the_best_so_far_and_a_second_one_reports(run, monkeypatch, presses):
    stopping(monkeypatch, presses, KeyboardInterrupt())
    ran = run(
        *SHORTER, "--cell", "cards.pizza.copies=+-3", *SMALL, "--trials", 999, "--confirm", 2000, "--json"
    )
    result = json.loads(ran.out)
    assert (ran.status, result["stopped"]) == (130, "it was interrupted")
    assert (result["confirming_games"] == 2000) == (len(presses) == 1)
    assert Path(result["report"]).exists()
    if presses[0]:
        assert bellyful.load("food-fight", pack=result["pack"]).pack.settings.hit_limit < 10
    else:
        assert (result["verdict"], result["pack"]) == ("not settled", None)


def test_losing_the_workers_keeps_the_best_pack_and_claims_nothing(run, monkeypatch):
    stopping(monkeypatch, [200], WorkersLost("a worker process died"))
    ran = run(*SHORTER, *SMALL)
    assert ran.status == 1 and "a worker process died" in ran.err
    assert (
        "not settled" in ran.words and "not measured" in ran.words and Path("food-fight-tuned.toml").exists()
    )


def test_the_report_stands_alone_and_its_command_makes_it_again(run):
    pack = twins(20, "<b>Dr. Glut</b>")
    cell = ("--cell", "monsters.<b>Dr. Glut</b>.health=6..7", "--aim", "monsters=25", "--aim", "turns=1..")
    first = run("tune", GRUNT, "--pack", pack, *cell, *SMALL, "--json").json
    page = Path(first["report"]).read_text(encoding="utf-8")
    assert page.count("<svg") == 2 and "&lt;b&gt;Dr. Glut" in page
    assert "<b>" not in page and "<script" not in page and "default-src 'none'" in page
    command = html.unescape(page.partition("<pre>")[2].partition("</pre>")[0])
    again = run(*shlex.split(command)[1:], "--jobs", 1, "--json").json
    assert (again["aims"], again["pack"]) == (first["aims"], "planted-tuned-2.toml")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--aim seats", "Name a cell"),
        ("--cell hit_limit=4 --aim seats", "two or more values"),
        ("--cell hit_limit=4..6", "Give an aim with --aim. Choose from: seats, turns,"),
        ("--cell hit_limt=4..6", "Did you mean settings.hit_limit?"),
        ("--cell cards.piza.copies=4..6", "Did you mean cards.pizza.copies?"),
        ("--cell cards.all.copy=4..6", "Did you mean cards.all.copies?"),
        ("--cell pizza.copies=4..6", "Did you mean cards.pizza.copies?"),
        ("--cell cards.pizza.effect=1..2", "Did you mean cards.pizza.effect.throw.hits?"),
        ("--cell cards.pizza.art=1..2", "No number in the pack"),
        ("--cell hit_limit", "as in hit_limit=+-2"),
        ("--cell hit_limit=9..3", "Write 3..9"),
        ("--cell hit_limit=0..3", "Keep it within 1.."),
        *(
            (f"--cell hit_limit={bad}", "Write LOW..HIGH")
            for bad in ("", "3-9", "1.5..3", "3..", "+--1", "nan")
        ),
        ("--cell hit_limit=+-1 --aim seets", "Did you mean 'seats'?"),
        ("--cell hit_limit=+-1 --aim characters", "pick no characters"),
        *((f"--cell hit_limit=+-1 --aim seats={bad}", "as in seats=2") for bad in ("0", "-1", "4..5", "200")),
        *(
            (f"--cell hit_limit=+-1 --aim turns{bad}", "turns=20..30")
            for bad in ("", "=9..3", "=5..5", "=0", "=+-2")
        ),
        ("--cell hit_limit=+-1 --aim seats -o out.pdf", "End its name in .toml"),
        ("--cell hit_limit=+-1 --aim seats -o no/out.toml", "there is no folder"),
        ("--cell hit_limit=+-1 --aim seats -o mine.toml", "mine.toml exists already"),
        ("--cell hit_limit=+-1 --aim seats -o notes.toml", "notes.html exists already"),
        ("--cell hit_limit=+-1 --aim seats --bots nobody", "nobody"),
        ("--cell hit_limit=+-1 --aim seats --jobs 2 --cluster x", "Leave it out with --cluster"),
    ],
)
def test_bad_input_is_refused_before_the_search(run, monkeypatch, arguments, said):
    monkeypatch.setattr(runner, "run", lambda *_: pytest.fail("Games were played."))
    for name in ("mine.toml", "notes.html"):
        Path(name).write_text("mine")
    ran = run("tune", "food-fight", *arguments.split())
    assert ran.status == 2 and said in ran.err
    assert {path.read_text() for path in Path().iterdir()} == {"mine"}


@pytest.mark.parametrize("game", bellyful.games())
def test_every_listed_cell_can_be_named_and_changes_only_itself(game):
    pack = bellyful.load(game).pack
    assert len(Menu(bellyful.load(game)).metrics) > 2
    cells = cells_of(pack)
    assert len({cell.address for cell in cells}) == len(cells) > 5
    for cell in [*cells[:: len(cells) // 5], *[cell for cell in cells if cell.effect is not None][-3:]]:
        space = Space.of(pack, [f"{cell.address}=+-1"])
        (span,) = space.spans
        value = span.low if span.low != cell.value else span.high
        edited = cells_of(type(pack).model_validate(space.edited((value,))))
        assert [(new.address, new.value) for old, new in zip(cells, edited, strict=True) if old != new] == [
            (cell.address, value)
        ]


@pytest.mark.soak
@pytest.mark.timeout(900)
def test_it_finds_the_overfed_monster_among_all_of_them(run):
    data = bellyful.load(GRUNT).pack_data()
    data["monsters"][1]["health"] += 8
    cell = ("--cell", "monsters.all.health=+-10", "--aim", "monsters")
    result = run("tune", GRUNT, "--pack", saved(data), *cell, "--json").json
    print(result["changes"], result["aims"][0])
    assert (verdicts(result, "before")["monsters"], result["verdict"]) == ("missed", "met")
    overfed = max(result["changes"], key=lambda change: change["was"] - change["now"])
    assert overfed["cell"] == f"monsters.{typed(data['monsters'][1]['name'])}.health"


@pytest.mark.soak
def test_it_removes_a_planted_first_player_edge(run):
    pack = ("--pack", with_settings("food-fight", hit_limit=1), "--players", 4)
    cells = ("--cell", "hit_limit=1..12", "--cell", "cards.all.copies=+-2")
    result = run("tune", "food-fight", *pack, *cells, "--aim", "seats", "--json").json
    print(result["changes"], result["aims"][0])
    assert result["aims"][0]["before"]["figures"][0]["low"] > 0.35 and result["verdict"] == "met"
    assert list(changes(result)) == ["settings.hit_limit"]


@pytest.mark.soak
def test_a_cluster_gives_the_same_result(run, cluster):  # noqa: F811
    asked = (*SHORTER, "--cell", "cards.pizza.copies=+-3", *SMALL[:-2], "--json")
    there, here = run(*asked, "--cluster", cluster.address).json, run(*asked, "--jobs", 1).json
    assert (there["aims"], there["changes"]) == (here["aims"], here["changes"])
