"""A pack's file goes out, comes back edited, and is played. It is never a path."""

import pytest

import bellyful
from bellyful.packs.files import pack_bytes
from bellyful.service.pack_limits import Measures
from bellyful.service.settings import Limits
from tests.packs.test_for_show import dressed

from .long_games import no_choices, unbounded
from .room import Players


def upload(api, content, name="mine.csv", game="gutsy"):
    return api.post(f"/api/games/{game}/pack", content=content, params={"name": name})


def test_a_downloaded_pack_is_edited_uploaded_and_played(api):
    downloaded = api.get("/api/games/gutsy/pack.csv")
    assert downloaded.headers["content-disposition"] == 'attachment; filename="gutsy.csv"'
    found = upload(api, downloaded.content.replace(b"hand_size,4", b"hand_size,5")).json()
    assert (found["mistakes"], found["changes"]) == ([], ["settings: hand_size was 4, and is 5"])
    table = api.table(pack=found["pack"])
    assert api.call("GET", f"{table.path}/catalog")["settings"]["hand_size"] == 5


def test_an_upload_says_which_cards_are_print_only(api):
    content = (
        api.get("/api/games/gutsy/pack.toml").content + b'[[cards]]\nname = "Thief"\nprint_only = "Steal."\n'
    )
    found = upload(api, content, "mine.toml").json()
    assert found["notes"] == ["1 card is print-only, so Bellyful prints it but leaves it out of play: Thief."]
    catalog = api.call("GET", f"{api.table(pack=found['pack']).path}/catalog")
    assert "Thief" not in catalog["cards"] and catalog["print_only_cards"]["Thief"]["text"] == "Steal."


def test_a_stored_game_reopens_with_its_print_only_cards(room):
    pack = dressed("gut-check").pack_data()
    table, _ = room.create("gut-check", ["human", "human"], pack=pack)
    players = Players(room, table.saved.code)
    players.tokens = dict(table.join(name) for name in ["Ada", "Ben"])
    players.play_until(lambda: players.referee.play.turn >= 3)
    room.open()
    players.play_until(lambda: players.referee.play.turn >= 5)
    players.referee.control("end")
    assert players.record()["pack"] == pack


def test_a_pack_with_mistakes_gives_them_all_and_no_pack(api):
    content = api.get("/api/games/gutsy/pack.toml").content
    found = upload(api, content.replace(b'"kiss"', b'"kis"'), "mine.toml").json()
    assert found["pack"] is None
    assert len(found["mistakes"]) == content.count(b'"kiss"') > 1


def test_a_path_on_the_server_is_never_opened(api, tmp_path):
    path = tmp_path / "real.toml"
    path.write_bytes(pack_bytes(bellyful.load("gutsy").pack, path.name))
    assert "The file is empty" in upload(api, b"", name=str(path)).json()["error"]
    assert upload(api, str(path).encode()).status_code == 400
    api.call("POST", "/api/tables", {"game": "gutsy", "seats": ["human"] * 2, "pack": str(path)}, status=400)


def test_an_oversized_upload_is_refused(api):
    assert upload(api, b"x" * (2**20 + 1)).status_code == 413


@pytest.mark.parametrize("path", ["/api/games/chess/pack.csv", "/api/games/gutsy/pack.doc"])
def test_an_unknown_game_or_kind_is_not_found(api, path):
    assert api.get(path).status_code == 404


def with_effects(rows, in_a_cell):
    pack = no_choices(turns=1, rows=rows)
    return pack | {
        "cards": [card | {"copies": 1, "swallow": "swap_cards;" * in_a_cell} for card in pack["cards"]]
    }


@pytest.mark.parametrize(
    ("pack", "words"),
    [
        (
            no_choices(rows=6),
            "has 1,200 cards, counting every copy. A table here takes at most 1,000.",
        ),
        (with_effects(101, 10), "has 1,010 effects in all"),
        (with_effects(1, 11), "'Again 0' has 11 effects in one cell"),
    ],
)
def test_a_pack_past_the_limits_makes_no_table_or_class_and_its_check_says_so(api, pack, words):
    game = bellyful.load(pack["game"], 2, pack=pack)
    for path, more in (("/api/tables", {"seats": ["human"] * 2}), ("/api/classes", {"table_size": 2})):
        assert words in api.call("POST", path, {"game": game.id, "pack": pack, **more}, status=413)["error"]
    full = pack | {"decks": bellyful.load(game.id).pack_data()["decks"]}
    full["cards"] = [card | {"starter": 1} for card in pack["cards"]]
    found = upload(api, pack_bytes(game.spec.pack.model_validate(full), "a.toml"), "a.toml", game.id).json()
    assert found["pack"] is None and words in found["mistakes"][0]


@pytest.mark.parametrize("game", bellyful.games())
def test_the_limits_are_well_above_a_games_own_pack(game):
    quarter = Limits(
        pack_cards=Limits.pack_cards // 4,
        pack_effects=Limits.pack_effects // 4,
        cell_effects=Limits.cell_effects // 4,
    )
    assert Measures.of(bellyful.load(game).pack).excesses(quarter) == []


def test_a_stored_pack_past_the_limits_still_plays_and_deals_again(room):
    pack = no_choices(rows=6)
    players = unbounded(room, pack, moves=3)
    players.move()
    players.referee.control("end")
    assert players.referee.rematch().referee.status == "playing"
    room.store.put_group("CLASSA", {})
    room.table(game=pack["game"], pack=pack, owner="CLASSA").move()


def test_a_pack_is_checked_by_a_worker_and_only_once(room):
    pack = no_choices()
    first, _ = (room.table(game=pack["game"], pack=pack) for _ in range(2))
    room.tables.close()
    first.move()
    assert [job.purpose for job in room.jobs] == ["opening"]


def test_a_message_with_too_many_values_is_refused_unread(api):
    new = {"game": "gutsy", "seats": ["human"] * 2, "pack": {"cards": [[]] * 30_000}}
    assert "at most 50,000 values" in api.call("POST", "/api/tables", new, status=413)["error"]
