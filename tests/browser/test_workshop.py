"""A designer in the workshop, with no terminal."""

import io
import json
import re
import zipfile

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

import bellyful
from bellyful.server.testing import ServerProcess, serving
from bellyful.service.settings import Limits
from tests.kit.installing import POTLUCK, install

from .conftest import HERE, SEED
from .test_offline import refused
from .test_site import keep
from .test_spanish import spanish

CHROMEBOOK = {"width": 1366, "height": 657}
MAGENTA = (255, 0, 255)
SAMPLES = sorted((HERE / "formats").glob("drafts-*.json"))
SHELF = """async (given) => {
    const done = (request) => new Promise((...both) => ([request.onsuccess, request.onerror] = both));
    const opening = indexedDB.open("bellyful:drafts", given?.format);
    opening.onupgradeneeded = () => {
        for (const [name, { keyPath, rows }] of Object.entries(given.stores)) {
            const store = opening.result.createObjectStore(name, { keyPath });
            for (const row of rows) store.put(row);
        }
    };
    await done(opening);
    const shelf = opening.result, stores = {};
    for (const name of shelf.objectStoreNames) {
        const store = shelf.transaction(name).objectStore(name);
        stores[name] = { keyPath: store.keyPath, rows: (await done(store.getAll())).target.result };
    }
    shelf.close();
    return { format: shelf.version, stores };
}"""


def new_draft(player, game, start="From the game's cards"):
    player.visit(f"/workshop/{game}").button(start).click()
    expect(standing(player)).to_be_visible()
    return player


def standing(player):
    return player.page.get_by_role("status").get_by_role("button")


def ready(player):
    expect(standing(player)).to_have_text("Ready to play")


def cell(player, label):
    return player.page.locator("main").get_by_label(label, exact=True)


def stage(player):
    return player.page.get_by_role("region", name="As it will look")


def card(player, name):
    return player.page.locator("main li").get_by_role("button", name=re.compile(f"^{name}"))


def title(player):
    return player.page.get_by_label("Name of the draft")


def saved(player):
    expect(player.page.get_by_text("Saved", exact=True)).to_be_visible()


def upload(player, size=(8, 8), kind="PNG"):
    file = io.BytesIO()
    Image.new("RGB", size, MAGENTA).save(file, kind)
    cell(player, "Art").click()
    name, mime = f"My Sock.{kind.lower()}", f"image/{kind.lower()}"
    player.page.get_by_label("Upload a picture").set_input_files(
        {"name": name, "mimeType": mime, "buffer": file.getvalue()}
    )
    expect(stage(player).locator("image").first).to_be_visible()


def download(player, button, folder):
    with player.page.expect_download() as coming:
        player.page.get_by_role("dialog").get_by_role("button", name=re.compile(button)).click()
    coming.value.save_as(path := folder / coming.value.suggested_filename)
    player.button("Close").click()
    return path


def magenta_pixels(image):
    colours = image.convert("RGB").getcolors(1 << 24)
    return sum(count for count, (red, green, blue) in colours if red > 235 and green < 20 and blue > 235)


def test_from_a_blank_draft_to_a_card_with_a_picture_and_a_new_power_played_compared_and_printed(
    new_player, tmp_path
):
    with serving(tmp_path / "tables.db", seed=SEED, limits=Limits(long_job_games=20)) as server:
        ada = new_player(url=server.url).visit("/g/guts-of-glory")
        page, checks, scripts = (
            ada.page,
            [],
            "performance.getEntriesByType('resource').map((each) => each.name).join()",
        )
        page.set_viewport_size(CHROMEBOOK)
        page.on("request", lambda sent: sent.url.endswith("/draft/check") and checks.append(sent.post_data))
        page.get_by_text("Your own cards").click()
        assert "Workshop" not in page.evaluate(scripts)
        page.get_by_role("link", name="Open the workshop").click()
        ada.button("From blank").click()
        assert "Workshop" in page.evaluate(scripts)
        expect(standing(ada)).to_have_text("Not playable yet")

        ada.button("Add a card").click()
        page.keyboard.type("Lucky Sock")
        upload(ada, (3000, 2000), "JPEG")
        cell(ada, "Copies").fill("13")
        cell(ada, "Toughness").fill("1")
        powers = page.get_by_role("group", name="Swallow")
        powers.get_by_role("button", name="Add an effect").click()
        page.get_by_role("button", name=re.compile("^gain glory")).click()
        powers.get_by_role("spinbutton", name="glory").fill("2")
        expect(stage(ada)).to_contain_text("Swallow: Gain 2 Glory.")
        ada.button("Playable, with notes").click()
        expect(page.get_by_role("dialog")).to_contain_text("The pack has no Starter Deck.")
        ada.button("Close").click()
        ada.assert_accessible()
        ada.screenshot("workshop")
        assert "my-sock.jpeg" in checks[-1]
        assert max(map(len, checks)) < 2000

        ada.button("Play").click()
        picture = ada.table.locator('[data-art="my-sock.jpeg"] image').first
        expect(picture).to_be_visible()
        measure = """async (shown) => {
            const image = Object.assign(new Image(), { src: shown.href.baseVal });
            await image.decode();
            return [image.width, image.height];
        }"""
        assert picture.evaluate(measure) == [1200, 800]
        with ada.painted():
            assert magenta_pixels(Image.open(io.BytesIO(ada.table.screenshot()))) > 500
        ada.play_to_end()
        expect(page.get_by_role("log")).to_contain_text(re.compile(r"Lucky Sock gave .+ 2 Glory\."))
        ada.ending.get_by_role("link", name="Workshop").click()

        result = page.get_by_role("region", name="Result")
        ada.button("Measure").click()
        ada.button("Measure it").click()
        expect(result.get_by_role("article").filter(has_text="Lucky Sock").first).to_be_in_viewport(ratio=1)
        expect(result).to_contain_text("from the game's own cards to your draft")
        expect(result).not_to_contain_text("My Guts of Glory")
        ada.screenshot("workshop-measure")
        ada.button("Close").click()

        ada.button("Print").click()
        ada.button("Make the PDF").click()
        pages = list(pypdfium2.PdfDocument(download(ada, r"Save .+\.pdf", tmp_path)))

    texts = [" ".join(each.get_textpage().get_text_range().split()) for each in pages]
    sheet = max(range(len(pages)), key=lambda number: texts[number].count("Gain 2 Glory."))
    assert texts[sheet].count("Gain 2 Glory.") == texts[sheet].count("Lucky Sock") > 1
    assert magenta_pixels(pages[sheet].render().to_pil()) > 5000


def test_a_phone_goes_from_the_home_page_to_a_first_card_with_no_mistake_on_the_way(new_player):
    ada = new_player(phone=True).visit("/")
    page = ada.page
    page.get_by_role("link", name="Make cards").tap()
    page.get_by_role("link", name="Food Fight").tap()
    ada.button("From blank").tap()
    expect(standing(ada)).to_have_text("Not playable yet")
    ada.button("Add a card").tap()
    cell(ada, "Flavour").fill("It wobbles.")
    expect(page.get_by_role("group", name="Rules text")).to_contain_text("It wobbles.")
    ada.button("Print").tap()
    page.get_by_label("Only what changed").check()
    page.get_by_text("More choices").tap()
    expect(page.get_by_label("End with the rulebook")).not_to_be_checked()
    saved(ada)
    expect(ada.visit("/workshop").page.get_by_role("link", name="Food Fight")).to_contain_text("1 draft")
    ada.assert_fits()
    ada.assert_accessible()


def test_on_a_phone_a_mistake_shows_at_its_cell_and_undo_outlives_a_reload(new_player):
    ada = new_draft(new_player(phone=True), "food-fight")
    page = ada.page
    ada.assert_fits()
    ada.assert_accessible()
    card(ada, "Double Pie").tap()
    page.get_by_role("spinbutton", name="hits").first.fill("4")
    cell(ada, "Copies").fill("lots")
    expect(stage(ada)).to_contain_text("for 4 hits")
    expect(cell(ada, "Copies")).to_have_accessible_description(re.compile("from 0 to 200, not 'lots'"))
    ada.assert_fits()
    ada.assert_accessible()
    saved(ada)

    page.reload()
    ada.button("Play").click()
    page.get_by_role("dialog").get_by_role("button", name=re.compile("Double Pie . Copies")).click()
    expect(cell(ada, "Copies")).to_be_focused()
    expect(cell(ada, "Copies")).to_have_value("lots")
    ada.button("Undo").tap()
    ready(ada)
    ada.button("1 change").tap()
    expect(page.get_by_role("dialog")).to_contain_text("It was “throw(hits=2)”, and is “throw(hits=4)”.")
    ada.button("Close").tap()
    page.get_by_role("button", name=re.compile("^Back to “throw")).tap()
    expect(stage(ada)).to_contain_text("for 2 hits")
    expect(ada.button("1 change")).to_have_count(0)


def test_by_keyboard_in_the_grid_with_a_block_from_a_spreadsheet(new_player, tmp_path):
    ada = new_draft(new_player(), "food-fight")
    page, keys = ada.page, ada.page.keyboard
    first, second = bellyful.load("food-fight").pack_data()["cards"][:2]
    card(ada, first["name"]).focus()
    for key in ("ArrowRight", "Enter"):
        keys.press(key)
    expect(cell(ada, "Name")).to_be_focused()
    keys.press("Escape")
    expect(card(ada, second["name"])).to_be_focused()

    ada.button("Grid").press("Enter")
    for key in ("Tab", "Tab", "ArrowRight", "ArrowUp"):
        keys.press(key)
    copies = cell(ada, f"Copies of {first['name']}")
    expect(copies).to_be_focused()
    keys.type("125")
    keys.press("Control+z")
    expect(copies).to_have_value(str(first["copies"]))
    keys.press("Control+Shift+z")
    expect(copies).to_have_value("125")

    ada.button("Add a card").press("Enter")
    expect(cell(ada, "Name of New card")).to_be_focused()
    page.evaluate(
        """(text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        "Flan\t3\tthrow(5)\r\nWok\t2\tshield(9000)\r\n",
    )
    expect(cell(ada, "Effect of Wok")).to_have_attribute("aria-invalid", "true")
    ada.assert_accessible()

    # Even with its mistake, it goes to a file and comes back.
    ada.button("Download").press("Enter")
    path = download(ada, "toml", tmp_path)
    page.get_by_role("link", name="Your drafts").press("Enter")
    page.get_by_label("From a file").set_input_files(path)
    cell(ada, "Effect of Wok").fill("shield(2)")
    expect(title(ada)).to_have_value("My Food Fight 2")
    ready(ada)
    page.get_by_role("searchbox", name="Find").fill("FLAN player")
    expect(page.locator("tbody tr")).to_have_count(1)
    ada.button("Download").press("Enter")
    cards = bellyful.load("food-fight", pack=download(ada, "xlsx", tmp_path)).pack_data()["cards"]
    assert cards[0]["copies"] == 125
    assert [(row["name"], row["copies"], row["effect"], row["source"]) for row in cards[-2:]] == [
        ("Flan", 3, "throw(hits=5)", "original"),
        ("Wok", 2, "shield(stops=2)", "original"),
    ]


def test_two_tabs_follow_each_other_and_keep_both_of_two_changes_made_at_once(new_player):
    ada = new_draft(new_player(), "food-fight")
    saved(ada)
    other, deaf = new_player(beside=ada), new_player(beside=ada)
    deaf.page.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    for tab in (other, deaf):
        tab.page.goto(ada.page.url)
        expect(title(tab)).to_have_value("My Food Fight")
    title(ada).fill("Lunch")
    expect(title(other)).to_have_value("Lunch")
    cell(deaf, "Copies").fill("77")
    expect(deaf.page.get_by_role("alert")).to_contain_text("Both are kept")
    saved(deaf)
    expect(cell(deaf.visit(deaf.page.url.removeprefix(deaf.url)), "Copies")).to_have_value("77")

    ada.page.get_by_role("link", name="Your drafts").click()
    drafts = ada.page.get_by_role("list", name="Your drafts").locator("strong")
    expect(drafts).to_have_text(["My Food Fight (copy)", "Lunch"])
    ada.button("Delete Lunch").click()
    expect(drafts).to_have_count(1)
    ada.assert_accessible()
    other.button("Bring it back").click()
    expect(drafts).to_have_count(2)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_the_drafts_that_each_release_kept_come_back(new_player, sample):
    ada = new_player().visit("/credits")
    ada.page.evaluate(SHELF, json.loads(sample.read_text(encoding="utf-8")))
    ada.visit("/workshop/guts-of-glory")
    expect(ada.page.get_by_text("1 deleted draft")).to_be_visible()
    ada.page.get_by_role("link", name="My Guts of Glory").click()
    expect(cell(ada, "Name")).to_have_value("Lucky Sock")
    expect(stage(ada).locator("image").first).to_be_visible()
    ada.button("Redo").click()
    expect(cell(ada, "Copies")).to_have_value("many")
    for _ in range(2):
        ada.button("Undo").click()
    expect(stage(ada).locator("image")).to_have_count(0)


@pytest.mark.soak
def test_what_is_kept_today_has_a_sample(new_player):
    """It writes build/drafts-N.json. A new format's belongs in tests/browser/formats, and is never changed."""
    ada = new_draft(new_player(), "guts-of-glory", "From blank")
    saved(ada)
    ada.visit("/workshop/guts-of-glory").button("Delete My Guts of Glory").click()
    expect(ada.page.get_by_text("1 deleted draft")).to_be_visible()
    ada.button("From blank").click()
    ada.button("Add a card").click()
    cell(ada, "Name").fill("Lucky Sock")
    upload(ada)
    cell(ada, "Copies").fill("many")
    ada.button("Undo").click()
    saved(ada)
    today = ada.page.evaluate(SHELF, None)
    name = f"drafts-{today['format']}.json"
    (HERE.parents[1] / "build" / name).write_text(json.dumps(today, indent=1) + "\n", encoding="utf-8")

    def shape(shelf):
        return {name: (store["keyPath"], sorted(store["rows"][0])) for name, store in shelf["stores"].items()}

    assert shape(today) == shape(json.loads((HERE / "formats" / name).read_text(encoding="utf-8")))


def test_with_storage_refused_it_says_so_and_the_draft_outlasts_a_game_with_friends(new_player, new_remote):
    ada = new_player(phone=True)
    ada.page.add_init_script(refused("indexedDB"))
    expect(new_draft(ada, "food-fight").page.get_by_role("alert")).to_contain_text(
        "not letting Bellyful save"
    )
    card(ada, "Pizza").tap()
    cell(ada, "Name").fill("Flan")
    asked = []
    ada.page.once("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    ada.page.evaluate("location.reload()")
    ada.button("New table").click()
    assert asked == ["beforeunload"]
    ada.page.get_by_label("Seat 2", exact=True).select_option("A friend online")
    ada.button("Open the table").click()
    ada.page.wait_for_url("**/t/*")
    assert "Flan" in ada.remote().ask_server("/catalog")["cards"]
    back = ada.page.get_by_role("link", name="Workshop")
    expect(back).to_be_visible()
    new_remote(ada.remote().code)
    expect(ada.table).to_be_visible()
    ada.assert_fits()
    expect(ada.button("Settings")).to_be_in_viewport(ratio=1)
    back.click()
    card(ada, "Flan").tap()
    expect(cell(ada, "Name")).to_have_value("Flan")


@pytest.mark.soak
def test_with_storage_full_it_says_so_and_saves_all_once_there_is_room(new_player, server):
    ada = new_player().visit("/credits")
    browser = ada.page.context.new_cdp_session(ada.page)
    browser.send("Storage.overrideQuotaForOrigin", {"origin": server.url, "quotaSize": 1})
    upload(new_draft(ada, "food-fight"))
    expect(ada.page.get_by_role("alert")).to_contain_text("storage is full")
    browser.send("Storage.overrideQuotaForOrigin", {"origin": server.url})
    ada.button("Try again").click()
    saved(ada)
    ada.page.reload()
    expect(stage(ada).locator("image").first).to_be_visible()


def test_the_offline_edition_edits_plays_and_downloads_with_no_network(new_player, site, tmp_path):
    ada = keep(new_player(url=site.url))
    site.stop()
    ada.page.reload()
    for link in ("Make cards", "Food Fight"):
        ada.page.get_by_role("link", name=link).click()
    ada.button("From the game's cards").click()
    cell(ada, "Name").fill("Flan")
    upload(ada)
    ada.button("Download").click()
    path = download(ada, "zip", tmp_path)
    assert sorted(zipfile.ZipFile(path).namelist()) == ["my-sock.png", "pack.xlsx"]
    assert bellyful.load("food-fight", pack=path).catalog()["cards"]["Flan"]["art"] == "my-sock.png"
    ada.button("Print").click()
    expect(ada.page.get_by_role("dialog")).to_contain_text(f'--pack "{path.name}"')
    ada.button("Close").click()
    ada.button("Play").click()
    assert ada.play(moves=1) == 1
    ada.page.get_by_role("link", name="Workshop").click()
    expect(cell(ada, "Name")).to_have_value("Flan")


@pytest.mark.soak
def test_a_map_is_painted_and_a_renamed_row_keeps_what_named_it(new_player):
    ada = new_draft(new_player(), "grunt-growl-tear")
    cell(ada, "Name").fill("")
    ada.page.keyboard.type("Gnasher")
    expect(card(ada, "Gnasher").locator("[data-limb]").first).to_be_visible()
    ada.page.get_by_role("button", name=re.compile("^Maps")).click()
    before = cell(ada, "Rows").input_value()
    ada.button("Open ground").click()
    ada.page.locator('[data-hex="0"]').drag_to(ada.page.locator('[data-hex="1"]'))
    expect(cell(ada, "Rows")).to_have_value(re.compile(r"^\. \. "))
    ready(ada)
    ada.button("Undo").click()
    expect(cell(ada, "Rows")).to_have_value(before)


@pytest.mark.soak
def test_a_game_from_another_package_is_edited_and_played(new_player, tmp_path, monkeypatch):
    install(POTLUCK, tmp_path, monkeypatch)
    with ServerProcess(tmp_path / "tables.db", seed=SEED) as server:
        ada = new_draft(new_player(url=server.url), "potluck")
        ada.button("Duplicate").click()
        ada.page.keyboard.type("Flan")
        cell(ada, "Helpings").fill("42")
        expect(stage(ada).locator(".face")).to_contain_text(re.compile("Flan.*42", re.DOTALL))
        ada.screenshot("workshop-potluck")
        ada.button("Play").click()
        assert ada.play(moves=1) == 1
        assert "Flan" in ada.remote().ask_server("/catalog")["cards"]


@pytest.mark.soak
@pytest.mark.parametrize("game", bellyful.games())
def test_every_sheet_fits_a_phone_in_spanish_and_passes_axe(new_player, game):
    ada = new_draft(new_player(phone=True, locale="es"), game, spanish("From the game's cards"))
    tabs = ada.page.get_by_role("navigation", name=spanish("Sheets")).get_by_role("button")
    sideways = (
        "[...document.querySelectorAll('.paper, footer')].some((box) => box.scrollWidth > box.clientWidth)"
    )
    for number in range(tabs.count()):
        tabs.nth(number).tap()
        if is_list := number < tabs.count() - 1:
            ada.page.locator("main li button").first.tap()
        ada.assert_fits()
        assert not ada.page.evaluate(sideways)
        ada.assert_accessible()
        ada.screenshot(f"workshop-{game}-{number}")
        if is_list:
            ada.button(spanish("Back to the sheet")).tap()


@pytest.mark.soak
def test_lists_icons_translations_and_effects_as_text_reach_the_file_and_the_table(new_player, tmp_path):
    ada = new_draft(new_player(phone=True), "gut-check")
    page, first = ada.page, bellyful.load("gut-check").pack_data()["microbes"][0]
    card(ada, first["name"]).tap()
    page.get_by_role("group", name="Resists").get_by_label(first["resists"][0]).uncheck()
    page.get_by_role("button", name="Write as text").tap()
    page.get_by_role("textbox", name="Ability").fill("Bans Beneficials")
    cell(ada, "Art").tap()
    page.get_by_role("searchbox", name="Find a drawing or an icon").fill("carrot")
    expect(ada.button("carrot").locator("path")).to_be_visible()
    ada.assert_accessible()
    ada.screenshot("workshop-icons")
    ada.button("carrot").tap()
    page.get_by_text("Translations").tap()
    cell(ada, "Name (Español)").fill("Bicho")
    ada.button("Download").tap()
    ada.screenshot("workshop-download")
    edited = {
        "resists": first["resists"][1:],
        "ability": "bans_beneficials",
        "art": "carrot",
        "name:es": "Bicho",
    }
    assert (
        bellyful.load("gut-check", pack=download(ada, "csv", tmp_path)).pack_data()["microbes"][0]
        == first | edited
    )
    ada.button("New table").tap()
    ada.screenshot("workshop-new-table")
    ada.button("Start the game").tap()
    expect(ada.options.first).to_be_visible()
    ada.assert_fits()
    ada.screenshot("workshop-table")
