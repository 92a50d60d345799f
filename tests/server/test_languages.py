"""Each viewer is answered in their own language. In the pseudo-language, any ASCII letter has missed the catalogue."""

import csv
import json
import re

import pytest

from bellyful.language.catalogues import MORE_CATALOGUES, speaking
from bellyful.server.testing import serving
from bellyful.service.names import HERBS
from scripts.messages.pseudo import write_pseudo_language

from .clients import Api, Remote
from .room import stored_record
from .test_classes_http import RemoteClass
from .test_store import change_the_rules

GAME = "food-fight"


@pytest.fixture(scope="module")
def pseudo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalogues")
    code = write_pseudo_language(folder)  # first, since a folder is looked in only once
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(MORE_CATALOGUES, str(folder))
        yield code


@pytest.fixture(scope="module")
def clients(pseudo, tmp_path_factory):
    """One in English and one in the pseudo-language, of a server whose workers have both."""
    db = tmp_path_factory.mktemp("server") / "tables.db"
    with serving(db, seed=1) as server, Api(server.url) as english, Api(server.url) as foreign:
        foreign.headers["accept-language"] = f"xx, {pseudo};q=0.9, en;q=0.5"
        yield english, foreign


def texts(value, keys=("text", "prompt", "label", "notice", "short_name", "stage")):
    """All that is worded in some JSON."""
    if isinstance(value, dict):
        own = [each for key, each in value.items() if key in keys and isinstance(each, str)]
        return own + texts(list(value.values()), keys)
    return [text for each in value for text in texts(each, keys)] if isinstance(value, list) else []


def untranslated(worded, *names):
    assert worded
    for name in (*names, *HERBS):
        worded = [text.replace(name, "") for text in worded]
    return [text for text in worded if re.search("[A-Za-z]", text)]


def twin(api, table):
    other = Remote(api, table.code, table.host)
    other.tokens = table.tokens
    return other


def test_two_viewers_of_one_table_each_have_their_own_words(clients, pseudo):
    english, foreign = clients
    table = english.table("human", "human", "heuristic", game=GAME)
    abroad = twin(foreign, table)
    with table.socket(0) as plain, table.socket(0, language=pseudo) as pushed:
        for _ in range(6):
            abroad.move()
        table.control("bot", seat=1)
        before = table.state(0, since=0)
        state = abroad.state(0, since=0)
        assert table.state(0, since=0) == before
        assert "Player 2" in " ".join(texts(before["log"]))
        assert untranslated(texts([state, *pushed.drain()]) + [seat["name"] for seat in state["seats"]]) == []
        assert plain.drain()[-1]["ask"] == before["ask"]
    assert [seat["name"] for seat in before["seats"]] == ["Player 1", "Bot Clove", "Bot Dill"]
    assert [seat["short_name"] for seat in before["seats"]] == ["Player 1", "Clove", "Dill"]


def test_refusals_bots_rules_and_the_pages_words_follow_the_header(clients, pseudo):
    english, foreign = clients
    table = twin(foreign, english.table(game=GAME))
    refusals = [table.post("join", None, status=409), table.post("undo", 0, {"ask": 99}, 409)]
    with table.socket(None, token="wrong", language=pseudo) as socket:
        refusals.append(socket.next())
    assert [each["kind"] for each in refusals] == ["not_now", "not_now", "unknown_token"]
    assert untranslated([each["error"] for each in refusals]) == []
    assert english.call("GET", "/api/games")["bots"][0]["title"] == "Easy"
    assert untranslated(texts(foreign.call("GET", "/api/games")["bots"], ("title", "description"))) == []
    assert len({api.call("GET", f"/api/games/{GAME}/rules")["html"] for api in clients}) == 2
    assert [api.call("GET", "/api/messages")["language"] for api in clients] == ["en", pseudo]


def test_a_record_is_kept_in_english_and_shown_in_each_language(clients):
    english, foreign = clients
    table = foreign.table("human", "heuristic", game=GAME)
    table.move(0)
    table.control("end")
    record = foreign.call("GET", f"{table.path}/record")
    log = twin(english, table).state(since=0)["log"]
    assert texts(record["events"]) == texts(log)
    opened = Remote(foreign, foreign.call("POST", "/api/records", record)["code"])
    for _ in range(2):
        assert (
            untranslated(texts([opened.state(since=0), foreign.call("GET", f"{opened.path}/review")])) == []
        )
        assert twin(english, opened).state(since=0)["log"] == log
        assert [frame["event"] for frame in english.call("GET", f"{opened.path}/review")["frames"]] == log
    assert (
        untranslated([foreign.call("POST", "/api/records", record | {"names": []}, status=400)["error"]])
        == []
    )


def test_why_a_record_cannot_be_replayed_is_not_frozen_in_its_uploaders_language(clients):
    english, foreign = clients
    table = english.table("human", "heuristic", game=GAME)
    table.control("end")
    record = english.call("GET", f"{table.path}/record") | {"rules_version": 0, "seed": "5"}
    opened = Remote(foreign, foreign.call("POST", "/api/records", record)["code"])
    assert "version 0 of the rules" in twin(english, opened).state()["notice"]
    assert untranslated([opened.state()["notice"]]) == []


def test_a_table_that_no_longer_replays_says_why_in_each_language(room, pseudo):
    with speaking(pseudo):
        players = room.table(game=GAME).past_the_opening()
        room.tables.close()
        change_the_rules(room, players, fingerprint=1)
        assert untranslated(texts(players.state(0))) == []
    players.record()  # any request in English
    assert "different events" in players.state(0)["notice"]
    assert json.dumps(stored_record(room.store, players.code)["events"], ensure_ascii=False).isascii()


def test_a_class_is_shown_debriefed_and_exported_in_each_language(clients):
    english, foreign = clients
    lesson = RemoteClass(english, pupils=1, game=GAME)
    table = Remote(english, lesson.place["code"])
    table.tokens = {0: lesson.pupil}
    for _ in range(4):
        table.move(0)
    lesson.order("end")

    def results(api):
        reply = api.get(f"{lesson.path}/results.csv", headers={"authorization": f"Bearer {lesson.teacher}"})
        return [cell for row in csv.reader(reply.content.decode("utf-8-sig").splitlines()) for cell in row]

    before, nickname = results(english), lesson.pupils[0]["name"]
    debrief, screen = (
        foreign.call("GET", f"{lesson.path}/{route}", token=lesson.teacher)
        for route in ("debrief", "teacher")
    )
    worded = texts(
        [debrief, screen], ("title", "finding", "label", "note", "measure", "across", "stage", "notice")
    )
    worded += [question for section in debrief["sections"] for question in section["questions"]]
    assert untranslated([*worded, *results(foreign)], nickname) == []

    lesson.order("start_debrief")
    for api in (foreign, english):
        pupils, teachers = (
            api.call("GET", f"{lesson.path}/debrief", token=each) for each in (lesson.pupil, lesson.teacher)
        )
        assert pupils == teachers
        assert (pupils == debrief) == (api is foreign)
    assert (debrief["bots"], results(english)) == (1, before)
