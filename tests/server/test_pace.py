"""Taking back several answers at once, skipping to the end, and the answers that need no player."""

import pytest

import bellyful
from bellyful.service.errors import NotNow
from bellyful.service.tables.presence import Watcher


def walker(room):
    """A Monster that has walked two hexes, by three answers or more, and the log's length before each."""
    players = room.table(game="grunt-growl-tear")
    players.play_until(lambda: (ask := players.state(players.waiting[0])["ask"]) and ask["kind"] == "act")
    seat, lengths = players.waiting[0], []
    state = players.state(seat)
    route = next(each for each in state["view"]["routes"] if len(each["path"]) == 2 < len(each["options"]))
    for option in route["options"]:
        lengths.append(players.referee.play.events)
        players.referee.move(seat, players.state(seat)["ask"]["id"], option)
    return players, seat, lengths, state


def undo(players, seat, to):
    players.referee.send("undo", seat, players.state(seat)["last_ask"], to)
    return players.state(seat)


def test_one_undo_takes_back_a_whole_walk(room):
    players, seat, lengths, before = walker(room)
    after = undo(players, seat, lengths[0])
    assert (after["view"], after["log"], after["undos"]) == (before["view"], before["log"], 1)


@pytest.mark.parametrize("to", [None, 10**9])
def test_an_undo_that_names_no_earlier_moment_takes_back_one_action(room, to):
    players, seat, lengths, _ = walker(room)
    assert len(undo(players, seat, to)["log"]) == lengths[-1]


def test_an_undo_reaches_no_further_than_it_may(room):
    players, seat, _, _ = walker(room)
    once = undo(players, seat, -1)
    assert not once["can_undo"]
    players, seat, _, _ = walker(room)
    while players.state(seat)["can_undo"]:
        undo(players, seat, None)
    assert players.state(seat)["log"] == once["log"]


def test_nothing_is_taken_back_or_offered_while_paused(room):
    walked, seat, _, _ = walker(room)
    chose = room.table()
    chose.move(0)
    for players, who, how, key in (walked, seat, "undo", "can_undo"), (chose, 0, "back", "can_go_back"):
        players.referee.control("pause")
        assert not players.state(who)[key]
        with pytest.raises(NotNow, match="paused"):
            players.take_back(how, who)
        players.referee.control("resume")
        assert players.state(who)[key]


@pytest.mark.parametrize(("past_forced", "kind"), [(True, "play"), (False, "how")])
def test_back_can_pass_over_a_forced_question(room, past_forced, kind):
    players, asked = room.table(), []

    def after_a_forced_step():
        asked.append(players.state(players.waiting[0]))
        last = [state["ask"] for state in asked[-2:]]
        return last[0]["kind"] == "how" and len(last[0]["options"]) == 1 and asked[-1]["can_go_back"]

    players.play_until(after_a_forced_step)
    seat = asked[-1]["you"]
    players.referee.send("back", seat, asked[-1]["last_ask"], past_forced)
    assert players.state(seat)["ask"]["kind"] == kind


def knocked_out(room, bot):
    """A long game of Food Fight, and its one person, who is the first out."""
    room.open(paced=True)
    pack = bellyful.load("food-fight").pack_data()
    pack["settings"].update(hit_limit=4)
    players = room.table(*["human"] * 7, game="food-fight", pack=pack)
    players.referee.watch(Watcher(lambda: None))
    players.play_until(lambda: any(players.referee.views.view(None)["out"]))
    seat = players.state()["view"]["out"].index(1)
    players.referee.control("pause")
    for other in set(range(7)) - {seat}:
        players.referee.control("bot", other, bot)
    players.referee.control("resume")
    return players, seat


def test_a_player_who_is_out_skips_to_the_end_that_the_bots_would_have_reached(room):
    quick, seat = knocked_out(room, "heuristic")
    assert quick.state(seat)["can_skip"] and not quick.state()["can_skip"]
    quick.referee.send("skip", seat)
    room.wait(1)
    assert quick.referee.status == "over"
    moves = quick.moves
    slow, _ = knocked_out(room, "heuristic")
    room.wait(1)
    assert slow.referee.status == "playing"
    room.wait(200)
    assert slow.moves == moves


def test_a_slow_bot_does_not_hold_up_a_skip(room):
    players, seat = knocked_out(room, "search")
    room.wait(2)
    assert players.referee.status == "playing"
    players.referee.send("skip", seat)
    room.wait(1)
    assert players.referee.status == "over"


def test_nobody_skips_while_a_person_may_still_play(room):
    players, seat = knocked_out(room, "search")
    players.referee.control(
        "remove", next(other for other in range(7) if other not in (seat, *players.waiting))
    )
    assert not players.state(seat)["can_skip"]
    with pytest.raises(NotNow, match="nobody but bots"):
        players.referee.send("skip", seat)


@pytest.mark.parametrize(("pack", "share"), [("first-edition", 0.5), (None, 0.4)])
def test_grunts_routine_answers_spare_about_half_the_questions_and_never_the_last_health(pack, share):
    asked = spared = 0
    for seed in range(3):
        match, bot = (
            bellyful.load("grunt-growl-tear", players=3, pack=pack).start(seed=seed),
            bellyful.bot("heuristic", seed=seed),
        )
        while not match.over:
            seat = match.asks[0].seat
            routine = [option for option in match.ask_json(seat)["options"] if option.get("routine")]
            assert len(routine) <= 1 and not any(option.get("grave") for option in routine)
            asked, spared = asked + 1, spared + len(routine)
            match.play(seat, bot.choose(match, seat))
    assert spared > asked * share
