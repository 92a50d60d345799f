import itertools
from statistics import fmean

import pytest

import bellyful
from bellyful.engine.errors import PackError
from bellyful.engine.play.playout import play_out
from bellyful.lab.plain_games import plain_games
from bellyful.lab.series import Series
from tests.games.grunt_growl_tear.arena import GAME, NAMES, pack


def own_cards(*types):
    return [card for card in bellyful.load(GAME).catalog()["cards"].values() if card["type"] in types]


def test_each_of_the_six_stand_in_monsters_starts_with_an_ability_that_no_other_has():
    game = bellyful.load(GAME)
    words = [
        {ability.word.name for part in [monster.torso, *monster.limbs] for ability in part.face.abilities}
        for monster in game.box.monsters
    ]
    assert [torso["source"] for torso in own_cards("torso")] == ["stand-in"] * 6
    assert all(own.difference(*(other for other in words if other is not own)) for own in words)


def test_twice_as_many_limbs_are_attached_as_in_the_first_edition():
    def attached(edition):
        game = bellyful.load(GAME, pack=edition)
        games = [play_out(game, seed, [bellyful.bot("heuristic", seed)] * 2) for seed in range(150)]
        return sum(sum(each.table.reattached) for each in games)

    assert attached(None) >= 2 * attached("first-edition") > 0


def test_every_monster_wins_a_fair_share_of_its_duels_between_trained_bots():
    game = bellyful.load(GAME)
    duels = list(plain_games(Series.of(game, ["learned"], 0), range(900)))
    keys = [("character", row.name) for row in game.pack.monsters]
    shares = [fmean(duel[key] for duel in duels if key in duel) for key in keys]
    assert shares == pytest.approx([0.5] * 6, abs=0.1)


def test_the_first_edition_has_todays_published_values():
    assert bellyful.load(GAME, pack="first-edition").pack.settings == bellyful.load(GAME).pack.settings


@pytest.mark.parametrize("variants", [[], ["suicide-woods"]])
def test_each_map_has_starts_for_four(variants):
    board = bellyful.load(GAME, 4, variants).box.board
    assert any(
        all(board.distance(*pair) >= 5 for pair in itertools.combinations(starts, 2))
        for starts in itertools.combinations(board.edges, 4)
    )


def test_a_line_of_sight_is_the_same_from_both_ends():
    board = bellyful.load(GAME).box.board
    for start, end in itertools.combinations(range(0, board.size, 3), 2):
        assert board.screens(start, end) == board.screens(end, start)
        assert len(board.screens(start, end)) >= 2 * (board.distance(start, end) - 1)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"rows": ["..x", "..."]}, "map symbol 'x'"),
        ({"rows": ["###", "#.#", "###"]}, "open space"),
        ({"rows": ["." * 17]}, "at most 16"),
        ({"rows": ["..", "##"]}, "3 players need an open edge space"),
        ({"map": "Feld"}, "Did you mean 'Field'"),
        ({"parts": {"Ann Arm": {"monster": "Eve"}}}, "Unknown Monster 'Eve'"),
        ({"parts": {"Ann Arm": {"name": "Jack"}}}, "playing card is named"),
        ({"parts": {"Ann Arm": {"name": "Bob"}}}, "is named 'Bob'"),
        ({"parts": {"Ann Arm": {"ability": "fly"}}}, "Unknown effect 'fly'"),
        ({"parts": {"Ann": {"smarts": 0}}}, "smarts"),
    ],
)
def test_a_mistake_in_a_pack_is_named(changes, message):
    with pytest.raises(PackError, match=message):
        bellyful.load(GAME, 3, pack=pack(**changes))


def test_there_must_be_a_monster_for_everyone():
    data = pack() | {"limbs": []}
    data["monsters"] = data["monsters"][:2]
    with pytest.raises(PackError, match="3 players need a Monster each"):
        bellyful.load(GAME, 3, pack=data)


ODD_PACKS = {
    "no limbs": pack() | {"limbs": []},
    "a corridor": pack(["....."]),
    "no room": pack(["..", ".."]),
    "a wall of rocks": pack(["..r..", "..r..", "..r.."]),
    "huge hands": pack(
        parts={f"Ann{part}": {"smarts": 12} for part in ("", " Arm", " Leg", " Head", " Tail")}
    ),
    "every ability": pack(
        parts={name: {"ability": "armour(9); regenerate(9); draw_on_win(9); ranged(16)"} for name in NAMES},
        quiet_rounds=3,
    ),
    "eight arms": pack()
    | {"limbs": [{"name": f"Arm {n}", "monster": "Ann", "type": "arm", "health": 1} for n in range(8)]},
}


@pytest.mark.parametrize("name", ODD_PACKS)
@pytest.mark.parametrize("bot", ["random", "heuristic"])
def test_an_odd_pack_plays_to_an_end(name, bot):
    game = bellyful.load(GAME, 4, pack=ODD_PACKS[name])
    assert game.catalog()["cards"]["Ann"]["type"] == "torso"
    assert play_out(game, 1, [bellyful.bot(bot, 1)] * 4).outcome.winners


def test_monsters_that_cannot_meet_are_scored_at_the_limit():  # GGT-R40
    game = bellyful.load(GAME, pack=pack([".#####."]))
    played = play_out(game, 1, [bellyful.bot("heuristic", 1)] * 2)
    assert played.outcome.truncated and played.table.round.value == 20
