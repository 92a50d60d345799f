"""What tables hold in memory, and what one address may make the server do, is bounded."""

import pytest

from bellyful.server.testing import serving
from bellyful.server.web.replies import QR_ERRANDS
from bellyful.service.reels import BESIDES_CARDS, FRAMES_KEPT
from bellyful.service.settings import Limits
from bellyful.service.tables.moving import OFFER_ERRANDS
from bellyful.service.tables.presence import Watcher
from bellyful.service.tables.tables import OVER_SECONDS

from .clients import Api
from .room import stored_record

A_FRAME = 50 + BESIDES_CARDS  # of Gutsy


def filmed(players):
    return [frame["index"] for frame in players.state(since=0)["frames"]]


def play_until(players, events):
    while players.referee.play.events < events:
        players.move()


def test_when_frames_fill_their_room_the_oldest_go_at_whichever_table(room):
    room.open(limits=Limits(framed_cards=(FRAMES_KEPT + 5) * A_FRAME))
    idle, busy = room.table(), room.table()
    play_until(idle, 20)
    before, log = filmed(idle), idle.state(since=0)["log"]
    play_until(busy, FRAMES_KEPT + 20)
    assert len(filmed(busy)) == FRAMES_KEPT
    assert filmed(idle) == before[-5:]
    assert idle.state(since=0)["log"] == log


def test_a_table_that_leaves_memory_gives_back_the_room_of_its_frames(room):
    gone, other = room.table(), room.table()
    play_until(gone, 20)
    room.tables.delete(gone.code)
    play_until(other, 20)
    assert room.shared.frames.room == Limits.framed_cards - len(filmed(other)) * A_FRAME


def test_two_seats_views_hold_once_what_they_see_alike(room):
    play = room.table().past_the_opening().referee.play
    views = [play.views.view(seat) for seat in (0, 1)]
    assert views == [play.match.view(seat, play.saved.names) for seat in (0, 1)]
    pairs = list(zip(*(view["zones"] for view in views), strict=True))
    assert {(one == other, one is other) for one, other in pairs} == {(True, True), (False, False)}


@pytest.mark.parametrize("crowded", [False, True])
def test_on_a_crowded_server_a_finished_table_that_nobody_looks_at_leaves_soon(room, crowded):
    room.open(limits=Limits(roomy_tables=1 if crowded else 4))
    left, watched, polled, unfinished = tables = [room.table() for _ in range(4)]
    for players in (left, watched, polled):
        players.referee.control("end")
    watched.referee.watch(Watcher(lambda: None))
    outcome = left.state()["outcome"]
    room.wait(OVER_SECONDS + 3, here=[(polled, 0)])
    staying = [watched, polled, unfinished] if crowded else tables
    assert list(room.tables.live) == [players.code for players in staying]
    assert stored_record(room.store, left.code)["outcome"]
    assert left.state()["outcome"] == outcome


@pytest.mark.parametrize(
    ("cost", "errand"),
    [
        (3, lambda table: ("POST", "/api/places", {"tables": [{"code": table.code, "tokens": []}] * 3})),
        (OFFER_ERRANDS, lambda table: ("POST", f"{table.path}/offer", {})),
        (QR_ERRANDS, lambda table: ("POST", f"{table.path}/offer.svg", {"secret": "any"})),
        (QR_ERRANDS, lambda table: ("GET", f"{table.path}/qr.svg", None)),
    ],
    ids=["places", "offer", "offer.svg", "qr.svg"],
)
def test_errands_are_rationed_and_play_goes_on(tmp_path, cost, errand):
    limits = Limits(errands_per_second=0, errand_burst=2 * cost)
    with serving(tmp_path / "tables.db", limits=limits) as server, Api(server.url) as api:
        method, path, body = errand(table := api.table())
        headers = {"authorization": f"Bearer {table.tokens[0]}"}
        statuses = [api.request(method, path, json=body, headers=headers).status_code for _ in range(3)]
        assert statuses == [200, 200, 429]
        table.move()
