"""A socket that asks for changes, and sends its moves the same way."""

import json

import jsonpatch
import pytest
from websockets.exceptions import ConnectionClosed

import bellyful
from bellyful.service.tables import commands, views
from bellyful.service.tables.changes import Patcher

from .following import eventful_game

FLEETING = {"log_from": 0, "log": [], "frames": [], "timer": None}


def assert_adds_up(told):
    had = None
    for message, polled in told:
        if message is None:
            assert polled["log"] == [] and had | FLEETING == polled | FLEETING
        else:
            had = jsonpatch.apply_patch(had, message["changes"]) if "changes" in message else message
            assert json.dumps(had, sort_keys=True) == json.dumps(polled, sort_keys=True)


@pytest.mark.parametrize("game", bellyful.games())
@pytest.mark.parametrize(
    ("seed", "moves"), [(0, 45), *(pytest.param(seed, 300, marks=pytest.mark.soak) for seed in (1, 2, 3))]
)
def test_the_changes_add_up_to_the_whole_state(room, game, seed, moves):
    for told in eventful_game(room, game, seed, moves):
        assert_adds_up(told)
        assert sum("changes" in message for message, _ in told if message) > 5


def test_what_is_too_long_to_compare_comes_whole_and_changes_lead_on_from_it(room, monkeypatch):
    monkeypatch.setattr(views, "FRAMED_CARDS", 150)
    told = eventful_game(room, "gutsy", 0, 30)[0]
    assert_adds_up(told)
    assert "cwc" in "".join("c" if "changes" in message else "w" for message, _ in told if message)


def test_spectators_share_a_history_only_until_the_next_change(room):
    players = room.table().past_the_opening()
    play = players.referee.play
    last = range(play.events - 1, play.events)
    shared = play.views.history(None, last, True)
    assert play.views.history(None, last, True) is shared and shared[1][0]["view"] is None
    players.play_until(lambda: play.events > last.stop)
    assert play.views.history(None, last, True)[1][0]["view"] is not None


def test_a_view_that_holds_the_tables_own_list_is_not_changed_by_later_moves(room, monkeypatch):
    players = room.table(game="guts-of-glory")
    play = players.referee.play
    monkeypatch.setattr(type(play.match.game.wording), "describe", lambda _, table, say: {"own": table.glory})
    seen = []
    while not any(play.match.view(0)["glory"]):
        seen.append(play.views.view(0))
        players.move()
    assert seen and not any(any(view["own"]) for view in seen)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"a/b~": 1}, {"a/b~": 2}),
        ({"gone": 1}, {"come": None}),
        ({"row": [*range(12)]}, {"row": [*range(10)]}),
        ({"row": [*range(12)]}, {"row": [-1, *range(1, 14)]}),
        ({"row": None}, {"row": [*range(12)]}),
    ],
)
def test_a_game_may_add_any_key_to_its_view(old, new):
    before, after = ({"view": view, "log": [], "frames": [], "outcome": None} for view in (old, new))
    patcher = Patcher()
    assert patcher.changes_to(before) is None
    assert jsonpatch.apply_patch(before, patcher.changes_to(after)) == after


def reply_to(socket, command, body, number=7):
    socket.send({"id": number, "command": command, "body": body})
    return socket.until(lambda message: "reply" in message)


def test_a_move_over_the_socket_is_answered_with_what_it_changed_and_others_get_whole_states(api):
    table = api.table()
    with table.socket(0, changes=True) as socket, table.socket(1) as released:
        had, keys = socket.drain()[-1], released.drain()[-1].keys()
        message = reply_to(socket, "moves", table.first_option(0))
        assert message["reply"] == {"id": 7, "status": 200}
        assert jsonpatch.apply_patch(had, message["changes"]) == table.state(0, since=len(had["log"]))
        assert released.drain() == []
        table.move(0)
        assert [state.keys() for state in released.drain()] == [keys]
        released.send({"id": 1, "command": "moves", "body": table.first_option(1)})
        assert released.next() == {"pong": 1}


def test_a_command_is_refused_as_its_request_is_and_the_socket_stays_open(api):
    table = api.table()
    move = table.first_option(0)
    table.post("moves", 0, move)
    wrong = [
        (0, "moves", move, 409),
        (0, "moves", {**table.first_option(0), "option": -5}, 400),
        (0, "moves", {"ask": "1", "option": 1}, 400),
        (0, "back", {"ask": 2, "far": True}, 400),
        (0, "undo", {"ask": 2}, 409),
        (0, "skip", {}, 409),
        (None, "moves", move, 401),
    ]
    for seat, command, body, status in wrong:
        with table.socket(seat, changes=True) as socket:
            reply = reply_to(socket, command, body)["reply"]
            assert reply == {"id": 7, "status": status, **table.post(command, seat, body, status)}
            socket.drain()
    assert len(table.state(0)["chosen"]) == 1


def test_commands_sent_in_a_rush_are_each_answered_and_a_move_counts_once(api):
    table = api.table()
    move = table.first_option(0)
    with table.socket(0, changes=True) as socket:
        for number in range(5):
            socket.send({"id": number, "command": "moves", "body": move})
        replies = [message["reply"] for message in socket.drain() if "reply" in message]
    assert sorted((reply["id"], reply["status"]) for reply in replies) == [*enumerate([200, *[409] * 4])]


def test_a_move_is_played_though_its_socket_closes_at_once(api):
    table = api.table()
    table.move(0)
    with table.socket(1, changes=True) as other:
        other.next()
        with table.socket(0, changes=True) as socket:
            socket.next()
            socket.send({"id": 1, "command": "moves", "body": table.first_option(0)})
        other.until(lambda told: {"op": "replace", "path": "/view/waiting", "value": [1]} in told["changes"])


def test_a_fault_in_a_command_names_no_card(api, monkeypatch):
    def fail(*_):
        raise RuntimeError("Quarantine")

    table = api.table()
    with table.socket(0, changes=True) as socket:
        monkeypatch.setattr(commands, "send", fail)
        reply = reply_to(socket, "skip", {})["reply"]
    assert (reply["status"], reply["kind"]) == (500, "broken") and "Quarantine" not in reply["error"]


@pytest.mark.parametrize("said", [{"command": "rematch"}, {"command": "moves", "body": []}, {"shout": 1}, 5])
def test_any_other_message_ends_the_socket_with_a_reason(api, said):
    with api.table().socket(0, changes=True) as socket:
        socket.send(said)
        assert socket.until(lambda message: "error" in message)["status"] == 400
        with pytest.raises(ConnectionClosed):
            socket.next()
