"""Plain games are the same games as watched ones, but for who plays which character."""

import pytest

import bellyful
from bellyful.engine.play.playout import play_out
from bellyful.lab.characters import cast_of
from bellyful.lab.plain_games import plain_games
from bellyful.lab.series import Series
from bellyful.lab.watching import Observer

GRUNT = "grunt-growl-tear"


@pytest.mark.parametrize("bots", ["heuristic", "random"])
@pytest.mark.parametrize("game", [game for game in bellyful.games() if game != GRUNT])
def test_a_plain_game_has_the_result_of_the_watched_one(game, bots):
    series = Series.of(bellyful.load(game, 3), [bots], 5)
    assert cast_of(series.game) is None
    for number, plain in enumerate(plain_games(series, range(6))):
        observer, lineup = Observer(series.game), series.lineup(number)
        played = play_out(series.game, series.seed_of(number), series.seated(number, lineup), observer)
        assert len(plain) == 5 and plain.items() <= observer.values(played, lineup).items()


def test_characters_are_found_from_the_game_and_dealt_evenly_whatever_the_bots_would_pick():
    game = bellyful.load(GRUNT)
    cast = cast_of(game)
    assert (cast.title, cast.names) == ("Monsters", tuple(row.name for row in game.pack.monsters))
    games = list(plain_games(Series.of(game, ["learned"], 0), range(120)))
    dealt = [sum(("character", name) in values for values in games) for name in cast.names]
    assert sum(dealt) == 240 and dealt == pytest.approx([240 / len(dealt)] * len(dealt), rel=0.5)


def test_a_slow_bot_is_dealt_the_same_characters_as_a_quick_one():
    def dealt(bots):
        games = plain_games(Series.of(bellyful.load(GRUNT), bots, 0), range(2))
        return [[key for key in values if key[0] == "character"] for values in games]

    assert dealt(["search:2", "random"]) == dealt(["random"]) != [[], []]


def test_the_games_do_not_depend_on_the_batches():
    series = Series.of(bellyful.load(GRUNT), ["random", "heuristic"], 0)
    whole, first, rest = (list(plain_games(series, each)) for each in (range(9), range(4), range(4, 9)))
    assert whole == first + rest
