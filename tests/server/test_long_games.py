"""However long a move or a game, the work between two rests is bounded. These count work; bench/holds.py times it."""

import asyncio
import json
import pickle
import tracemalloc
from collections import Counter
from itertools import combinations_with_replacement, pairwise

import pytest

import bellyful
from bellyful.engine.play.match import RAN_ON
from bellyful.engine.play.replaying import STRETCH
from bellyful.service import encoding
from bellyful.service.errors import Broken, NotFound, Unavailable
from bellyful.service.reels import FRAMES_KEPT
from bellyful.service.settings import Limits
from bellyful.service.tables import autoplay, feed, play, recording, review, views
from bellyful.service.tables.play import Play
from bellyful.service.tables.presence import Watcher
from bellyful.service.work import SLICE_SECONDS, Pacer

from .long_games import SLOW_FIGHT, at_each_rest, count_work, no_choices, unbounded, while_opening
from .room import stored_record
from .test_limits import break_rules

A_TURN = 20  # more events than any step of these packs has


def reopened(room, players):
    """A table made of this one's record, as it is given out."""
    data = players.record_json()
    assert len(data) <= room.shared.settings.limits.record_bytes
    return room.upload(data)


def reviewed(players):
    frames, record, names = [], players.record_json(), players.referee.saved.names
    while page := json.loads(review.page(record, names, None, False, len(frames)))["frames"]:
        frames += page
    return frames


def test_a_move_that_runs_on_ends_the_game_says_why_and_loses_nothing(room, monkeypatch):
    counts = count_work(monkeypatch)
    players = room.table(game="guts-of-glory", pack=no_choices())
    while players.waiting:
        counts.clear()
        players.move(pick=0)
    assert Limits.longest_action - A_TURN < counts["events"] < Limits.longest_action + A_TURN
    assert counts["frames"] <= FRAMES_KEPT + 1
    ended = players.state(since=0)
    assert (ended["outcome"]["reason"], ended["outcome"]["truncated"]) == (RAN_ON.reason, True)
    assert [frame["event"] for frame in ended["frames"]] == ended["log"][-FRAMES_KEPT:]
    film = reviewed(players)
    assert [frame["view"] for frame in film[-FRAMES_KEPT:-1]] == [
        each["view"] for each in ended["frames"][:-1]
    ]
    room.open()
    for table in (players, reopened(room, players)):
        assert [table.state()[key] for key in ("log", "outcome", "notice")] == [
            ended["log"],
            ended["outcome"],
            None,
        ]


def test_an_action_with_ever_more_questions_is_cut_off_too(room):
    room.open(limits=Limits(longest_action=8))
    players = room.table(game="guts-of-glory").to_the_end()
    assert players.state()["outcome"]["reason"] == RAN_ON.reason
    room.open()
    assert not players.state()["read_only"]


def test_a_new_game_that_grows_too_long_is_scored_and_an_older_one_plays_on(room):
    room.open(limits=Limits(longest_game=500))
    new, old = room.table(game="food-fight", pack=SLOW_FIGHT).to_the_end(), unbounded(room, SLOW_FIGHT, 300)
    assert new.state()["outcome"]["reason"] == RAN_ON.reason
    assert bellyful.replay(new.record()).outcome.reason == RAN_ON.reason
    old.move()
    assert old.referee.play.size > 1000 and old.state()["status"] == "playing"


@pytest.mark.parametrize(("pack", "moves"), [(SLOW_FIGHT, 400), (no_choices(turns=200), 20)])
def test_a_reload_plays_each_event_once_and_rests_after_every_few(room, monkeypatch, pack, moves):
    players = unbounded(room, pack, moves)
    counts = count_work(monkeypatch)
    totals = [0]
    at_each_rest(room, lambda: totals.append(counts["events"]))
    room.tables.open(players.code)
    steps = [after - before for before, after in pairwise([*totals, counts["events"]])]
    assert sum(steps) == players.referee.play.events > 1000
    assert max(steps) < STRETCH + A_TURN
    assert not players.state()["read_only"]


def test_a_reload_copies_nothing_that_grows_with_the_game(room):
    """So the memory that one move takes for a moment is as little late in the game as early."""
    table, taken = unbounded(room, SLOW_FIGHT, 800).referee, []
    work = Play(table.play.match.game, table.saved, later=True).setting_up()
    tracemalloc.start()
    try:
        for _ in range(800):
            before, _ = tracemalloc.get_traced_memory()
            tracemalloc.reset_peak()
            next(work)
            taken.append(tracemalloc.get_traced_memory()[1] - before)
    finally:
        tracemalloc.stop()
    early, late = sorted(taken[100:200])[50], sorted(taken[-100:])[50]
    assert late < 1.5 * early


def test_other_tables_are_served_while_one_is_reloaded_and_it_is_reloaded_once(room, monkeypatch):
    long, short = unbounded(room, SLOW_FIGHT, 300), room.table()
    ticks = iter(range(10**6))
    room.shared.pacer = Pacer(clock=lambda: next(ticks) * SLICE_SECONDS / 4)
    counts = count_work(monkeypatch)

    async def visit():
        opening = asyncio.gather(
            room.service.tables.open(long.code), room.service.tables.open(long.code.lower())
        )
        seen = []
        while not opening.done():
            await asyncio.sleep(0)
            await room.service.tables.open(short.code)
            seen.append(counts["events"])
        return seen, await opening

    seen, (first, second) = room.do(visit())
    assert first is second and counts["events"] == first.play.events
    assert max(after - before for before, after in zip([0, *seen], seen, strict=False)) < STRETCH


def test_a_table_that_changes_or_goes_during_its_reload_is_not_brought_back_as_it_was(room):
    players = unbounded(room, SLOW_FIGHT, 20)
    code, store = players.code, room.store.real
    data, version = room.store.table(code)
    locked = json.dumps(json.loads(data) | {"locked": True}).encode()
    assert room.do(while_opening(room, code, lambda: store.save_table(code, locked, version))).saved.locked
    room.open()
    with pytest.raises(NotFound):
        room.do(while_opening(room, code, lambda: room.service.tables.delete(code)))
    assert room.tables.live == {}


def test_a_move_that_is_rolled_back_replays_nothing(room, monkeypatch):
    players = unbounded(room, SLOW_FIGHT, 300)
    before, seat = players.state(0), players.waiting[0]
    counts = count_work(monkeypatch)
    with monkeypatch.context() as patch, pytest.raises(Broken):
        break_rules(patch, players, seat)
        players.move(seat)
    assert counts["events"] < A_TURN
    assert players.state(0) == before
    players.move(seat)
    room.open()
    assert (len(players.moves), players.state()["read_only"]) == (301, False)


@pytest.mark.parametrize("game", bellyful.games())
def test_any_change_that_cannot_be_stored_leaves_the_table_as_it_was(room, game):
    players = room.table(game=game)
    for _ in range(40):
        seat, table = players.waiting[0], players.referee
        changes = [players.move, lambda: table.control("end")]  # noqa: B023
        for each in (0, 1):
            allowed = {"back": table.play.match.can_go_back(each), "undo": table.play.can_undo(each)}
            changes += [
                lambda how=how, by=each: players.take_back(how, by) for how in allowed if allowed[how]
            ]
        before = players.state(seat), players.moves
        room.store._db.execute("PRAGMA query_only = ON")
        for change in changes:
            with pytest.raises(Unavailable):
                change()
            assert (players.state(seat), players.moves) == before
        room.store._db.execute("PRAGMA query_only = OFF")
        players.move()
    room.open()
    assert not players.state()["read_only"]


@pytest.fixture
def entries(monkeypatch):
    """Counts the events that are written into records."""
    counts, entry = Counter(), recording.entry
    monkeypatch.setattr(recording, "entry", lambda *event: counts.update(["entries"]) or entry(*event))
    return counts


def test_a_long_record_is_written_a_little_at_each_tick(room, entries):
    players = unbounded(room, SLOW_FIGHT, 400)
    players.referee.control("end")
    written = [entries.pop("entries")]
    while players.referee.recorder.busy:
        room.wait(1)
        written.append(entries.pop("entries", 0))
    assert sum(written) == players.referee.play.events
    assert written[0] <= 5 * recording.BATCH_SIZE and max(written[1:]) <= recording.BATCH_SIZE
    assert stored_record(room.store, players.code) == players.referee.play.match.record(["first", "second"])


def test_a_record_that_a_kill_cut_short_is_written_after_all(room):
    asked_for, left = unbounded(room, SLOW_FIGHT, 300), unbounded(room, SLOW_FIGHT, 300)
    for players in (asked_for, left):
        players.referee.control("end")
        assert stored_record(room.store, players.code)["outcome"] is None
    room.open()
    assert asked_for.record()["outcome"].items() <= left.state()["outcome"].items()
    room.wait(60)
    assert stored_record(room.store, left.code) == stored_record(room.store, asked_for.code) == left.record()


def test_a_record_too_long_to_upload_is_given_out_short_and_opens_whole(room):
    room.open(limits=Limits(record_bytes=50_000))
    players = unbounded(room, SLOW_FIGHT, 300)
    players.referee.control("end")
    log, copy = players.state()["log"], reopened(room, players)
    assert (
        players.record()["events_left_out"]
        == len(log)
        == len(stored_record(room.store, players.code)["events"])
    )
    assert copy.state()["log"] == reopened(room, copy).state()["log"] == log
    assert [frame["event"] for frame in reviewed(copy)] == log


def test_reviewing_page_by_page_plays_the_game_no_more_often_than_one_page_does(room, monkeypatch):
    players, counts = unbounded(room, SLOW_FIGHT, 301), Counter()
    players.referee.control("end")
    for module, name in ((bellyful, "replay"), (review, "film")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, real=real, name=name: counts.update([name]) or real(*a))
    assert len(reviewed(players)) > 3 * review.PAGE_FRAMES
    assert counts == {"replay": 1, "film": 1}


def test_a_record_whose_moves_run_on_past_its_events_is_refused_there(room):
    record = unbounded(room, no_choices(turns=100), 20).record()
    with pytest.raises(bellyful.RecordError, match="more events than the 50 that it lists"):
        review.check(json.dumps(record | {"events": record["events"][:50]}).encode())


def test_a_short_record_of_a_very_long_game_is_refused_before_it_is_played(room, monkeypatch):
    record = unbounded(room, no_choices(turns=100), 20).record()
    monkeypatch.delattr(review, "open_record")
    with pytest.raises(bellyful.RecordError, match="may have 1,000,000 events"):
        room.upload(json.dumps(record | {"events": [], "events_left_out": 1_000_001}).encode())


def test_an_opened_short_record_takes_far_less_room_than_its_log(room):
    room.open(limits=Limits(record_bytes=50_000))
    copy = reopened(room, unbounded(room, no_choices(turns=200), 20))
    assert len(pickle.dumps(copy.referee.views)) < len(json.dumps(copy.state()["log"])) / 5


@pytest.mark.parametrize("piece_bytes", [7, encoding.PIECE_BYTES])
def test_an_opened_record_gives_any_part_of_its_log(room, monkeypatch, piece_bytes):
    monkeypatch.setattr(views, "LINES_A_PIECE", 4)
    monkeypatch.setattr(encoding, "PIECE_BYTES", piece_bytes)
    players = unbounded(room, SLOW_FIGHT, 5)
    players.referee.control("end")
    log, shown = players.state()["log"], reopened(room, players).referee.views
    assert len(log) > 3 * views.LINES_A_PIECE
    for start, stop in combinations_with_replacement(range(len(log) + 1), 2):
        assert (
            json.loads(b"".join(shown.history(None, range(start, stop), False)[0].pieces)) == log[start:stop]
        )


def test_a_whole_log_is_put_into_words_in_pieces_and_as_it_stood(room):
    players = unbounded(room, SLOW_FIGHT, 500)
    log = players.referee.play.match.log(None, ["first", "second"])
    pieces = players.pieces(since=0)
    players.referee.control("end")
    for each in (list(pieces), list(reopened(room, players).pieces(since=0))):
        assert max(piece.count(b'"text"') for piece in each) < 1000
        assert json.loads(b"".join(each))["log"][: len(log)] == log


def test_a_socket_is_sent_a_long_log_in_several_states(room, monkeypatch):
    monkeypatch.setattr(feed, "PUSHED_EVENTS", 100)
    players, log = unbounded(room, SLOW_FIGHT, 100), []
    for news in iter(players.referee.feed().news, None):
        assert news["log_from"] == len(log) and len(news["log"]) <= 100
        log += news["log"]
    assert log == players.state()["log"]


def test_a_long_log_and_record_arrive_whole_over_http(api):
    pack = SLOW_FIGHT | {"cards": [{"name": "Shed " * 24, "copies": 200, "effect": "shack(draw=1)"}]}
    pack["settings"] = {"stalemate_turns": 400}
    table = api.table("random", "random", game="food-fight", pack=pack)
    while table.state()["status"] != "over":
        api.post(
            f"{table.path}/host", json={"action": "unlock"}, headers={"authorization": f"Bearer {table.host}"}
        )
    saved = api.get(f"{table.path}/record")
    plain = api.get(table.path, params={"since": 0}, headers={"accept-encoding": "identity"})
    assert saved.headers["transfer-encoding"] == plain.headers["transfer-encoding"] == "chunked"
    opened = api.post("/api/records", content=saved.content).json()["code"]
    assert api.call("GET", f"/api/tables/{opened}", since=0)["log"] == plain.json()["log"]
    with table.socket() as socket:
        assert socket.next()["log"] == plain.json()["log"]


def test_a_bot_in_a_worker_is_sent_only_the_latest_events(room, monkeypatch):
    monkeypatch.setattr(autoplay, "EVENTS_SENT", 50)
    players = unbounded(room, SLOW_FIGHT, 100)
    players.referee.control("bot", seat := players.waiting[0], "search")
    ((puzzle, _),) = room.puzzles
    sent, match = pickle.loads(puzzle.match), players.referee.play.match
    assert (sent.log(seat), sent.view(seat), sent.asks) == (
        match.log(seat)[-50:],
        match.view(seat),
        match.asks,
    )


def test_bots_whose_moves_are_slow_make_fewer_at_one_go(room, monkeypatch):
    answer = Play.answer

    def slow(*move):
        room.clock.work += autoplay.BURST_SECONDS * 0.6
        answer(*move)

    monkeypatch.setattr(Play, "answer", slow)
    assert len(room.table("random", "random", game="food-fight").moves) == 2


def test_long_tables_take_more_of_the_room_in_memory(room):
    tables = [unbounded(room, SLOW_FIGHT, 100) for _ in range(3)]
    room.open(limits=Limits(live_size=2 * tables[0].referee.size + 10))
    for players in tables:
        room.wait(1)
        players.state()
    assert list(room.tables.live) == [tables[1].code, tables[2].code]
    for players in tables[1:]:
        players.referee.watch(Watcher(lambda: None))
    with pytest.raises(Unavailable, match="2 tables are in play"):
        tables[0].state()
    for _ in range(10):
        tables[1].move()
    room.tables.shed()
    assert list(room.tables.live) == [tables[2].code]


def test_undoing_for_ever_does_not_grow_what_is_stored_for_ever(room, monkeypatch):
    monkeypatch.setattr(play, "MOST_UNDOS", 1)
    players = room.table()
    players.play_until(lambda: any(map(players.referee.play.can_undo, (0, 1))))
    (seat,) = filter(players.referee.play.can_undo, (0, 1))
    made = players.moves
    players.take_back("undo", seat)
    for mover, option in made[len(players.moves) :]:
        players.referee.move(mover, players.referee.saved.seats[mover].asks, option)
    assert not players.state(seat)["can_undo"]


def test_many_short_pieces_of_work_let_the_loop_run_between_them():
    now, passes = [0.0], []

    async def crowd():
        pacer = Pacer(clock=lambda: now[0])

        async def push():
            await pacer.turn()
            now[0] += SLICE_SECONDS * 0.4

        pushes = asyncio.gather(*(push() for _ in range(50)))
        while not pushes.done():
            before = now[0]
            await asyncio.sleep(0)
            passes.append(now[0] - before)

    asyncio.run(crowd())
    assert sum(passes) == pytest.approx(20 * SLICE_SECONDS) and max(passes) < 2 * SLICE_SECONDS
