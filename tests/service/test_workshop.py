"""What the page's editor asks of the service."""

import base64
import io
import json
import random
import zipfile
from copy import deepcopy

import pytest
from PIL import Image

import bellyful
from bellyful.offline.requests import answer
from bellyful.packs.files import check_bytes
from bellyful.registry import spec
from bellyful.service.commands import Caller
from bellyful.service.errors import NotFound, TooFast

GAMES = bellyful.games()


class Workshop:
    def __init__(self, host, game):
        self.host, self.game = host, game

    async def ask(self, path, body=None):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        method, address = "GET" if body is None else "POST", f"/games/{self.game}/{path}"
        reply = await answer(self.host.service.tables, method, address, content, Caller(party="school"))
        return b"".join(reply.pieces)

    async def form(self):
        return json.loads(await self.ask("form"))

    async def check(self, pack, *pictures):
        return json.loads(await self.ask("draft/check", {"pack": pack, "pictures": pictures}))

    async def save(self, pack, kind):
        return await self.ask(f"draft/save.{kind}", {"pack": pack})

    async def open(self, content, name):
        return json.loads(await self.ask(f"draft/open?name={name}", content))


@pytest.fixture
def workshop(host):
    return lambda game: Workshop(host, game)


def own(game):
    return bellyful.load(game).pack_data()


def places(found):
    return [(each["sheet"], each["row"], each["column"]) for each in found]


def drawn(report, sheet, row):
    catalog = report["catalog"]
    return (catalog["cards"] | catalog.get("print_only_cards", {}))[report["faces"][sheet][row]]


def png():
    file = io.BytesIO()
    Image.new("RGB", (4, 4), "red").save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize("game", GAMES)
async def test_a_games_own_pack_is_ready_and_is_drawn_as_at_the_table(workshop, game):
    form = await workshop(game).form()
    report = await workshop(game).check(form["own"])
    assert report["pack"] == own(game)
    assert [report[key] for key in ("mistakes", "failures", "notes", "differences")] == [[]] * 4
    assert report["players"] == list(range(spec(game).min_players, spec(game).max_players + 1))
    assert report["catalog"] == json.loads(json.dumps(bellyful.load(game).catalog()))


async def test_a_form_says_what_each_cell_may_hold(workshop):
    sheets = {sheet["name"]: sheet for sheet in (await workshop("gutsy").form())["sheets"]}
    columns = {column["name"]: column for name in ("phyla", "cards") for column in sheets[name]["columns"]}
    kinds = {"copies": "number", "type": "choice", "phylum": "name", "effect": "effects", "icon": "picture"}
    kinds |= {"colour": "colour", "rare": "truth", "facts": "prose"}
    assert {name: columns[name]["kind"] for name in kinds} == kinds
    assert (columns["copies"]["least"], columns["copies"]["most"], columns["facts"]["many"]) == (0, 200, True)
    assert columns["effect"]["effects"][0]["parameters"][0]["name"] == "further"
    assert [name for name, sheet in sheets.items() if sheet["cards"]] == ["cards"]
    assert sheets["cards"]["new_row"]["source"] == "original"


@pytest.mark.parametrize("game", GAMES)
async def test_the_first_card_of_a_blank_draft_is_drawn_on_any_sheet(workshop, game):
    form = await workshop(game).form()
    assert not (await workshop(game).check(form["blank"]))["players"]
    for sheet in (sheet for sheet in form["sheets"] if sheet["cards"]):
        assert form["blank"][sheet["name"]] == []
        row = sheet["new_row"] | {"name": "Zed"}
        report = await workshop(game).check(form["blank"] | {sheet["name"]: [row]})
        assert drawn(report, sheet["name"], 0)["name"] == "Zed"


@pytest.mark.parametrize("game", GAMES)
async def test_a_card_that_was_just_added_has_no_mistake(workshop, game):
    form = await workshop(game).form()
    # A plasmid needs an antibiotic that no other resists, and only its designer can name one.
    for sheet in (sheet for sheet in form["sheets"] if sheet["cards"] and sheet["name"] != "plasmids"):
        rows = [*form["own"][sheet["name"]], sheet["new_row"] | {"name": "Zed"}]
        report = await workshop(game).check(form["own"] | {sheet["name"]: rows})
        assert report["mistakes"] == []
        card = drawn(report, sheet["name"], len(rows) - 1)
        assert "Zed" in (card["title"], card.get("action"))


async def test_a_card_is_drawn_from_its_sound_cells_and_each_mistake_has_its_place(workshop):
    pack = own("guts-of-glory")
    name = pack["cards"][0]["name"]
    pack["cards"][1] |= {"name": name, "toughness": "six", "swallow": "bonus_chews(3)", "type": "condiment"}
    pack["cards"][1] |= {"glory": 2, "mouth": "", "next_turn": ""}
    pack["cards"].insert(1, {"name": "House Rule", "print_only": "Sing a song."})
    pack["settings"]["froth"] = 99
    report = await workshop("guts-of-glory").check(pack)
    assert report["pack"] is None
    assert set(places(report["mistakes"])) == {
        ("settings", None, "froth"),
        *(("cards", 2, column) for column in ("name", "toughness", "glory")),
    }
    assert drawn(report, "cards", 1)["text"] == "Sing a song."
    assert "3 bonus chews" in drawn(report, "cards", 2)["text"]
    assert drawn(report, "cards", 0) == bellyful.load("guts-of-glory").catalog()["cards"][name]


@pytest.mark.parametrize("game", GAMES)
async def test_whatever_is_typed_in_a_cell_every_card_is_drawn(workshop, game):
    form, chance = await workshop(game).form(), random.Random(1)
    sheets = [sheet for sheet in form["sheets"] if sheet["name"] != "pack"]
    for _ in range(6):
        pack = deepcopy(form["own"])
        for sheet in chance.choices(sheets, k=4):
            row = pack[sheet["name"]] if sheet["single"] else chance.choice(pack[sheet["name"]])
            column = chance.choice(sheet["columns"])
            others = [
                each.get(column["name"]) for each in ([row] if sheet["single"] else pack[sheet["name"]])
            ]
            row[column["name"]] = chance.choice(["", "x(", -1, 0, 999, None, ["a"], chance.choice(others)])
        report = await workshop(game).check(pack)
        assert all(all(report["faces"][sheet["name"]]) for sheet in sheets if sheet["cards"]), report[
            "mistakes"
        ]


async def test_differences_lead_to_their_cells_and_pass_over_spelling_and_mistakes(workshop):
    pack = own("food-fight") | {"title": "Mine"}
    gone, first, second = pack["cards"].pop(0), *pack["cards"][:2]
    was, first["copies"], second["copies"] = first["copies"], 77, "many"
    first["effect"] = first["effect"].upper()
    pack["cards"].append({"name": "Flan", "effect": "throw(3)"})
    differences = (await workshop("food-fight").check(pack))["differences"]
    assert [
        (each["kind"], each["row"], each["name"], each["column"], each["was"]) for each in differences
    ] == [
        ("changed", 0, first["name"], "copies", was),
        ("added", len(pack["cards"]) - 1, "Flan", None, None),
        ("removed", None, gone["name"], None, None),
    ]


async def test_a_pack_that_fills_only_some_tables_or_is_too_big_for_any_says_so(workshop):
    pack = own("grunt-growl-tear")
    kept = [row["name"] for row in pack["monsters"][:2]]
    pack |= {
        "monsters": pack["monsters"][:2],
        "limbs": [row for row in pack["limbs"] if row["monster"] in kept],
    }
    report = await workshop("grunt-growl-tear").check(pack)
    assert report["players"] == [2]
    assert "need a Monster each" in report["failures"][0]

    pack = own("food-fight")
    report = await workshop("food-fight").check(
        pack | {"cards": [row | {"copies": 200} for row in pack["cards"]]}
    )
    assert report["players"] == []
    assert "takes at most 1,000" in report["failures"][0]


async def test_a_check_needs_only_the_names_of_pictures(workshop):
    pack = own("food-fight")
    pack["cards"][0]["art"] = "cat.png"
    assert (await workshop("food-fight").check(pack, "cat.png"))["notes"] == []
    assert "cat.png" in (await workshop("food-fight").check(pack))["notes"][0]


async def test_checks_are_rationed_apart_from_new_tables_and_have_workers_of_their_own(workshop, host):
    shared, pack, purposes = host.service.shared, own("food-fight"), []
    thinker = shared.jobs._thinker
    run, thinker.run = thinker.run, lambda job: (purposes.append(job.purpose), run(job))[1]
    shared.allow_new_tables("school", shared.limits.table_burst)
    await workshop("food-fight").check(pack)
    assert purposes == ["draft"]
    shared.allow_errands("school", shared.limits.errand_burst)
    with pytest.raises(TooFast):
        await workshop("food-fight").check(pack)


@pytest.mark.parametrize("kind", ["xlsx", "csv", "toml", "zip"])
async def test_a_draft_comes_back_whole_from_its_file(workshop, kind):
    pack = own("food-fight")
    pack["cards"][0] |= {"name": "Flan", "name:es": "Flan casero", "flavour": "It wobbles.", "art": "cat.png"}
    if kind == "zip":
        pack["pictures"] = {"cat.png": f"data:image/png;base64,{base64.b64encode(png()).decode()}"}
    content = await workshop("food-fight").save(pack, kind)
    wanted = bellyful.load("food-fight", pack=pack).pack_data()
    assert check_bytes(spec("food-fight"), content, f"mine.{kind}").pack.model_dump(mode="json") == wanted
    assert await workshop("food-fight").open(content, f"mine.{kind}") == {"draft": wanted, "left_out": []}


@pytest.mark.parametrize("kind", ["toml", "zip"])
async def test_a_draft_with_mistakes_is_saved_and_opened_with_them(workshop, kind):
    pack = own("gutsy")
    pack["cards"][0] |= {"copies": "six", "effect": "kis", "facts": ["Fine.", "x" * 5000], "art": "cat.png"}
    pack["cards"][1]["copies"] = 999
    del pack["cards"][2]["name"]
    pictures = {"pictures": {"cat.png": f"data:image/png;base64,{base64.b64encode(png()).decode()}"}}
    content = await workshop("gutsy").save(pack | (pictures if kind == "zip" else {}), kind)
    opened = await workshop("gutsy").open(content, f"mine.{kind}")
    assert list(opened["draft"].pop("pictures", {})) == (["cat.png"] if kind == "zip" else [])
    assert opened == {"draft": pack, "left_out": []}
    with pytest.raises(bellyful.BellyfulError, match="The draft has 5 mistakes"):
        await workshop("gutsy").save(pack, "xlsx")


async def test_what_no_cell_can_hold_is_listed_when_a_file_is_opened(workshop):
    text = "sheet,name,value,copies,effect,art,cost\npack,title,Mine\ncards,Pie,,two,throw(1),My Cat.PNG,3\n"
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as zipped:
        zipped.writestr("mine.csv", text)
        zipped.writestr("My Cat.PNG", png())
    opened = await workshop("food-fight").open(file.getvalue(), "mine.zip")
    assert opened["draft"]["cards"] == [
        {"name": "Pie", "copies": "two", "effect": "throw(1)", "art": "my-cat.png"}
    ]
    assert list(opened["draft"]["pictures"]) == ["my-cat.png"]
    assert len(opened["left_out"]) == 1
    assert "Unknown column 'cost'" in opened["left_out"][0]


async def test_bad_requests_are_refused_in_words(workshop):
    with pytest.raises(NotFound):
        await workshop("chess").form()
    with pytest.raises(NotFound, match="xlsx, csv, toml, zip"):
        await workshop("gutsy").save(own("gutsy"), "pdf")
    with pytest.raises(bellyful.BellyfulError, match="for the game 'food-fight'"):
        await workshop("gutsy").open(await workshop("food-fight").save(own("food-fight"), "toml"), "a.toml")
    with pytest.raises(bellyful.BellyfulError, match="'pack' is missing"):
        await workshop("gutsy").ask("draft/check", {})
    for odd in ({}, {"cards": 3, "settings": [1], "pictures": 4}, {"cards": [{"name": {"a": 1}}], "x": []}):
        assert (await workshop("gutsy").check(odd))["mistakes"]
