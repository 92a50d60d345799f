import shlex
from html.parser import HTMLParser
from pathlib import Path

import pytest

import bellyful
from bellyful.lab.study import Study

QUICK = ["--jobs", 1, "--ladder", "random,heuristic"]


class Page(HTMLParser):
    def __init__(self, name):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(Path(name).read_text(encoding="utf-8"))
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data

    def values(self, *names):
        return {value for name, value in self.attributes if name in names}


@pytest.mark.parametrize("game", bellyful.games())
def test_every_game_gets_a_report_that_stands_alone(run, game):
    summary = run("balance", game, "--games", 3, "--json", *QUICK).json
    page = Page(f"{game}-balance.html")
    assert page.tags.count("svg") >= 4 and not {"script", "link", "img", "image"} & set(page.tags)
    # Its only links lead from the findings to its own sections.
    assert page.values("href", "src", "xlink:href") <= {f"#{name}" for name in page.values("id")}
    assert all(finding["headline"] in page.text for finding in summary["findings"])
    figures = summary["packs"][0]["figures"]
    kinds = {figure["key"][0] for figure in figures}
    assert {"place", "turns", "ending", "truncated", "rung", "comeback", "drawn", "metric", "uses"} <= kinds
    assert ("character" in kinds) == (game == "grunt-growl-tear")
    assert all(figure["low"] <= figure["value"] <= figure["high"] for figure in figures)
    assert sum(figure["value"] for figure in figures if figure["key"][0] == "place") == pytest.approx(1)


def test_a_comparison_keeps_card_names_as_text_and_can_be_made_again(run, edited_pack):
    name = "<script>[/]&amp;</svg>"
    pack = edited_pack("food-fight", 'name = "Pizza"', f'name = "{name}"', "my pack.toml")
    ran = run(
        "balance", "food-fight", "--players", 2, "--against", pack, "--games", 6, "-o", "first.html", *QUICK
    )
    page = Page("first.html")
    assert (
        "script" not in page.tags
        and f"Effect of drawing {name}" in page.text
        and "Added: copies 6" in page.text
        and "Removed." in page.text
    )
    assert "Comparing my pack.toml with the built-in pack" in ran.words
    command = shlex.split(page.text.rpartition("This makes it again:")[2])
    assert run(*command[1:], "--jobs", 2, "-o", "second.html").status == 0
    assert Page("second.html").text == page.text


def test_an_interrupted_run_still_writes_its_report(run, monkeypatch):
    play = Study.play

    def interrupted(study, numbers):
        if numbers.start > 0:
            raise KeyboardInterrupt
        return play(study, numbers)

    monkeypatch.setattr(Study, "play", interrupted)
    assert run("balance", "gutsy", "-o", "report.html", *QUICK).status == 130
    assert "stopped after 1 of 2,000 games" in Page("report.html").text


def test_the_report_never_replaces_a_pack(run, edited_pack):
    pack = edited_pack("gutsy")
    assert "would replace the pack" in run("balance", "gutsy", "--against", pack, "-o", pack.name).err


def test_gut_checks_first_player_has_an_edge(run):
    ran = run(
        "balance", "gut-check", "--players", 2, "--only", "turn-order", "--games", 6000, "--json", "--jobs", 1
    )
    ((answer,), (finding,)) = ran.json["answers"], ran.json["findings"]
    assert (answer["verdict"], finding["headline"]) == ("edge", "Going first is an advantage.")
    first = ran.json["packs"][0]["figures"][0]
    assert first["beyond_noise"] and 0.5 < first["low"] < 0.53 < first["high"]
    assert f"{first['low']:.1%} to {first['high']:.1%}" in Page("gut-check-balance.html").text


def test_every_player_count_is_in_one_report_with_the_figures_that_it_has_alone(run):
    asked = ["balance", "grunt-growl-tear", "--only", "Monsters,length", "--games", 12, "--json"]
    alone = run(*asked, "--players", 3, "--jobs", 1).json
    together = run(*asked, "--players", "all", "--jobs", 2).json
    assert together["players"] == [2, 3, 4] and together["reports"][1] == alone
    assert [answer["kind"] for answer in alone["answers"]] == ["characters", "length"]
    page = Page("grunt-growl-tear-balance.html")
    assert "At each player count" in page.text
    assert page.values("href") <= {f"#{name}" for name in page.values("id")}
    assert len(page.values("id")) == [name for name, _ in page.attributes].count("id")
    command = shlex.split(page.text.rpartition("This makes it again:")[2])
    assert run(*command[1:], "--json", "--jobs", 1).json == together


def test_a_player_count_that_cannot_be_played_is_left_out_and_said(run):
    bots = "random,heuristic,random"
    summary = run(
        "balance",
        "gutsy",
        "--players",
        "all",
        "--bots",
        bots,
        "--only",
        "length",
        "--games",
        2,
        "--json",
        "--jobs",
        1,
    ).json
    assert summary["players"] == [3, 4] and summary["notices"][0].startswith("2 players are left out.")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("food-fight --only piza", "Did you mean 'Pizza'?"),
        ("food-fight --only turn-ordre", "Did you mean 'turn-order'?"),
        ("food-fight --only characters", "have no characters"),
        ("food-fight --only edits", "Give a second with --against"),
        ("food-fight --only ,", "not a question that can be asked"),
        ("food-fight --players some", "--players takes a number"),
        ("food-fight --players 2,9", "2 to 7 players, not 9"),
        ("food-fight --within 0", "from 0.1 to 25 points"),
        ("food-fight --within nan", "from 0.1 to 25 points"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused(run, words, said):
    ran = run("balance", *words.split())
    assert ran.status == 2 and said in " ".join(ran.err.split())
