import io
import json
import re
from pathlib import Path

import pytest

import bellyful
from bellyful.cli.terminal import CLEAR_SCREEN_AND_HISTORY
from bellyful.engine.records.writing import checksum

ALWAYS_FIRST = "1\n" * 5000


def saved(name="game.json"):
    return json.loads(Path(name).read_text())


def hand(match, seat):
    zones = match.view(seat)["zones"]
    return {
        card["name"]
        for zone in zones
        if (zone["name"], zone["seat"]) == ("hand", seat)
        for card in zone["cards"]
    }


@pytest.mark.parametrize("game", bellyful.games())
def test_a_whole_game_is_played_saved_and_replayed(run, game):
    played = run(
        "play", game, "--seats", "human,heuristic", "--seed", 1, "--save", "game.json", typed=ALWAYS_FIRST
    )
    record = saved()
    match = bellyful.replay(record)
    assert played.status == 0 and match.over
    assert match.outcome_json(0, record["names"])["text"] in played.words
    replayed = run("replay", "game.json")
    assert all(" ".join(event["text"].split()) in replayed.words for event in record["events"])


def test_the_table_shows_your_hand_and_not_a_rivals(run):
    match = bellyful.load("gutsy", 2).start(3)
    words = run("play", "gutsy", "--players", 2, "--seed", 3, typed="table\ncards\nlog\n").words
    assert all(name in words for name in hand(match, 0))
    secret = hand(match, 1) - hand(match, 0)
    assert secret and not any(name in words for name in secret)


def test_zones_that_a_game_sums_up_are_listed_only_on_request(run):
    play = ("play", "guts-of-glory", "--seed", 3)
    assert "boxed foods" not in run(*play, typed="quit\n").words
    assert "boxed foods" in run(*play, typed="table\nquit\n").words


def test_the_screen_is_cleared_between_people(run, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    match = bellyful.load("gutsy", 2).start(3)
    out = run("play", "gutsy", "--names", "Ada,Ben", "--seed", 3, typed="\n1\n1\n\n").out
    adas, bens = out.split(CLEAR_SCREEN_AND_HISTORY)
    assert bens.startswith("Pass the keyboard to Ben")
    for screen, seat in ((adas, 0), (bens, 1)):
        assert all(name in screen for name in hand(match, seat))
        assert not any(name in screen for name in hand(match, 1 - seat) - hand(match, seat))


def test_back_takes_back_an_answer(run):
    ran = run("play", "gutsy", "--seed", 3, "--save", "game.json", typed="back\n1\nback\n2\nquit\n")
    assert "nothing to take back" in ran.out
    second = bellyful.load("gutsy").start(3).ask_json(0)["options"][1]["id"]
    assert [move for move in saved()["moves"] if move[0] == 0] == [[0, second]]


@pytest.mark.parametrize("line", ["0", "99", "-1", "1.5", "\u00b2", "", "dance", "[/]", "9" * 5000])
def test_a_wrong_answer_is_asked_again(run, line):
    ran = run("play", "gutsy", "--seed", 3, "--save", "game.json", typed=line + "\n")
    assert "Type a number from 1 to" in ran.out
    assert ran.status == 0 and "The input ended" in ran.out
    assert not [move for move in saved()["moves"] if move[0] == 0]


def test_ctrl_c_saves_the_game(run):
    class Interrupted(io.StringIO):
        def readline(self):
            if line := super().readline():
                return line
            raise KeyboardInterrupt

    ran = run("play", "gutsy", "--seed", 3, "--save", "game.json", typed=Interrupted("1\n1\n"))
    assert (ran.status, ran.err) == (130, "")
    assert len([move for move in saved()["moves"] if move[0] == 0]) == 2


def test_a_saved_game_is_resumed_with_its_names(run):
    run("play", "gutsy", "--names", "Ada", "--seed", 3, typed="1\n1\nsave first.json\nquit\n")
    run("play", "gutsy", "--resume", "first.json", "--save", "game.json", typed=ALWAYS_FIRST)
    before, after = saved("first.json"), saved()
    assert before["outcome"] is None and after["outcome"]
    assert after["moves"][: len(before["moves"])] == before["moves"]
    assert after["names"][0] == "Ada"


def test_resuming_under_another_name_leaves_the_past_its_own(run):
    run("play", "gutsy", "--names", "Ada", "--seed", 3, typed="1\n1\nsave first.json\nquit\n")
    run("play", "gutsy", "--resume", "first.json", "--names", "Bo", "--save", "game.json", typed=ALWAYS_FIRST)
    before = saved("first.json")["events"]
    assert [event["text"] for event in saved()["events"][: len(before)]] == [
        event["text"] for event in before
    ]
    for options in ([], ["--tables"]):
        words = run("replay", "game.json", *options).words
        assert (
            next(event["text"] for event in before if "Ada" in event["text"]) in words
            and "Bo's turn" in words
        )


def test_save_does_not_replace_another_file(run):
    Path("notes.txt").write_text("mine")
    assert "already there" in run("play", "gutsy", typed="save notes.txt\n").out
    assert Path("notes.txt").read_text() == "mine"


def test_names_and_cards_stay_text(run, edited_pack):
    pack = edited_pack("gutsy", 'name = "Firmicutes: Kiss"', r'name = "[rare] :smile: [/] \u001b[2J"')
    name = "[bold]A\x1b]0;x\x07\nda"
    played = run(
        "play", "gutsy", "--pack", pack, "--names", name, "--save", "game.json", typed="cards rare\n"
    )
    for out in (played.out, run("replay", "game.json").out):
        assert "[bold]A\ufffd]0;x\ufffd da" in out and "\x1b" not in out
    assert "[rare] :smile: [/] \ufffd[2J" in played.out


def test_replay_shows_a_seats_secrets_only_when_asked(run):
    match = bellyful.load("gutsy", 2).start(3)
    Path("game.json").write_text(json.dumps(match.record()))
    assert not any(name in run("replay", "game.json").words for name in hand(match, 1))
    assert all(name in run("replay", "game.json", "--seat", 1).words for name in hand(match, 1))
    assert "Choose from 0 to 1" in run("replay", "game.json", "--seat", 2).err


def test_replay_can_show_the_table_at_each_turn(run):
    run("play", "gutsy", "--seats", "heuristic,heuristic", "--seed", 1, "--save", "game.json")
    turns = saved()["views"]["spectator"]["turn"]
    out = run("replay", "game.json", "--tables").out
    assert all(f"Turn {turn}:" in out for turn in range(1, turns + 1))


def test_a_record_from_other_rules_opens_read_only(run):
    run("play", "gutsy", "--seats", "heuristic,heuristic", "--seed", 1, "--save", "game.json")
    record = saved() | {"rules_version": 0, "seed": "2"}
    Path("old.json").write_text(json.dumps(record | {"checksum": checksum(record)}))
    words = run("replay", "old.json").words
    assert "shown as it was recorded" in words and record["outcome"]["text"] in words
    assert "cannot be played on" in run("play", "gutsy", "--resume", "old.json").err


@pytest.mark.parametrize("content", [b"", b"\xff\xfe\x00", b"[]", b'{"format": 1}', b'{"format": 99}'])
def test_a_damaged_record_gets_a_message(run, content):
    Path("game.json").write_bytes(content)
    ran = run("replay", "game.json")
    assert ran.status == 2 and "record" in ran.err


def test_a_game_opens_by_saying_how_to_win(run):
    assert "Be the first to end your turn with 7 Glory." in run("play", "guts-of-glory").words


def test_cards_known_to_be_in_the_deck_do_not_read_as_face_up(run):
    play = ("play", "gutsy", "--players", 2, "--seed", 3)
    words = run(*play, typed="cards\n").words
    assert "deck 38 face down" in words and "Adopt a Puppy" not in words
    assert "deck 38 face down, known to include Adopt a Puppy," in run(*play, typed="table\n").words
    starter = run("play", "guts-of-glory", "--players", 2, "--variant", "starter", "--seed", 1).words
    assert re.search(r"deck 2\d face down plate", starter)


def test_a_hint_gives_options_by_their_numbers_with_chances_and_reasons(run, monkeypatch):
    monkeypatch.setattr("bellyful.cli.terminal.HINT_SECONDS", 0)
    played = run("play", "gutsy", "--seats", "human,level:3", "--seed", 1, typed="hint\nh\nquit\n")
    pattern = r"Rough chances of winning (\d) \d\d?% (.+?) \(the pick\) (.+?) \d \d\d?% "
    number, label, reason = re.search(pattern, played.words).groups()
    option = bellyful.load("gutsy", players=2).start(1).ask_json(0)["options"][int(number) - 1]
    assert (label, reason) == (option["label"], option["detail"])
    assert "A first letter is enough" in played.words


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("bot", "typed", "times"), [("level:1", "", 1), ("random", "hint\n" * 2, 1), ("random", "", 0)]
)
def test_untrained_bots_and_hints_are_owned_up_to_once(run, monkeypatch, bot, typed, times):
    monkeypatch.setattr("bellyful.cli.terminal.HINT_SECONDS", 0)
    monkeypatch.setattr("bellyful.bots.trained.usable_weights", lambda game: None)
    played = run("play", "gutsy", "--seats", f"human,{bot}", "--seed", 1, typed=typed + "1\n" * 4)
    assert (played.status, played.err, played.words.count("rules of thumb")) == (0, "", times)
