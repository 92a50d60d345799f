"""An easel draws what a match and its frames give, with the parts that are alike shared."""

from copy import deepcopy

import pytest

import bellyful
from bellyful.engine.play.easel import Easel
from bellyful.engine.play.match import start
from bellyful.kit import NOBODY

NAMES = ["Ada", "Bo", "Cy", "Di"]


@pytest.mark.parametrize("game_id", bellyful.games())
@pytest.mark.parametrize(("seed", "moves"), [(0, 120), pytest.param(1, 3000, marks=pytest.mark.soak)])
def test_it_draws_each_viewers_own_table_and_never_changes_a_drawing(game_id, seed, moves):
    game, bot = bellyful.load(game_id, players=4), bellyful.bot("random", seed)
    match, easel, kept = start(game, seed, filmed=True), Easel(game), []
    while not match.over and len(match.moves) < moves:
        easel.move_on()
        frames = match.take_frames()
        for seat in (0, 1, None):
            viewer = NOBODY if seat is None else seat
            drawn = [easel.frame(frame, viewer, NAMES, [], True) for frame in frames]
            drawn.append(easel.view(match.position, viewer, NAMES))
            assert drawn == [*(frame.json(seat, NAMES) for frame in frames), match.view(seat, NAMES)]
        kept.append((drawn, deepcopy(drawn)))
        seat = match.asks[0].seat
        match.play(seat, bot.choose(match, seat))
    assert all(drawn == then for drawn, then in kept)


def test_viewers_share_every_zone_but_their_hands():
    game = bellyful.load("gutsy", players=4)
    match, easel = game.start(1), Easel(game)
    first, second = (easel.view(match.position, seat, NAMES)["zones"] for seat in (0, 1))
    own = [
        (zone["name"], zone["seat"]) for zone, other in zip(first, second, strict=True) if zone is not other
    ]
    assert own == [("hand", 0), ("hand", 1)]
