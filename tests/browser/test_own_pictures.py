"""A pack's own pictures on the page."""

import io
import random
import re
import tomllib

import httpx
import pytest
from PIL import Image
from playwright.sync_api import expect

import bellyful
from bellyful.packs.files import pack_bytes
from tests.packs.picturing import (
    BLUE,
    GREEN,
    RED,
    YELLOW,
    address,
    photograph,
    pictured,
    png,
    saved,
    svg,
    three,
)

from .conftest import HERE
from .test_offline import go, kept, set_up, visitor  # noqa: F401
from .test_sixth_game import installed, with_potluck  # noqa: F401


def as_zip(tmp_path, game, files=None):
    path = tmp_path / "mine.zip"
    path.write_bytes(pack_bytes(bellyful.load(game, pack=pictured(game, files)).pack, path.name))
    return path


def start_with(player, path):
    player.page.get_by_text("Your own cards").click()
    player.page.get_by_label("Choose a pack").set_input_files(path)
    expect(player.page.get_by_role("status")).to_contain_text(f"Playing with {path.name}", timeout=60_000)
    player.button("Start the game").click()


def expect_pictures(player):
    expect(player.table.locator("[data-art] > image:visible").first).to_be_visible(timeout=60_000)
    expect(player.page.locator("[data-art] > .absent")).to_have_count(0)


def test_a_zip_is_chosen_and_everyone_gets_all_its_pictures_in_one_request(new_player, tmp_path):
    ada, bo, asked = new_player().visit("/g/guts-of-glory"), new_player(phone=True), []
    for player in (ada, bo):
        player.page.on("request", lambda sent: sent.url.startswith("http") and asked.append(sent.url))
    start_with(ada, as_zip(tmp_path, "guts-of-glory"))
    expect_pictures(ada)
    bo.visit(f"/t/{ada.remote().code}")
    expect_pictures(bo)
    assert len([url for url in asked if "/pictures?" in url]) == 2
    assert not [url for url in asked if any(name[-7:] in url for name in three())]


def test_an_svg_that_no_check_caught_can_run_nothing_and_fetch_nothing(new_player):
    ada, asked = new_player(bypass_csp=True), []
    body = '<script>top.ran = 1</script><image href="/fetched" onerror="top.ran = 1"/><rect width="9" height="9"/>'
    ada.page.route(
        "**/pictures?*", lambda route: route.fulfill(json={"a.svg": address(svg(body), "svg+xml")})
    )
    ada.page.on("request", lambda sent: asked.append(sent.url))
    ada.start("food-fight", pack=pictured("food-fight", {"a.svg": svg()}))
    expect_pictures(ada)
    assert ada.table.locator("[data-art] > image").first.get_attribute("href").startswith("data:")
    assert ada.page.evaluate("window.ran") is None and not [url for url in asked if "fetched" in url]


def test_a_photograph_is_upright(new_player):
    ada = new_player().start("food-fight", pack=pictured("food-fight", {"a.jpg": photograph(6)}))
    expect_pictures(ada)
    image = ada.table.locator("[data-art] > image").first
    ada.page.set_content(
        f"<svg width=60 height=60 viewBox='0 0 100 100'>{image.evaluate('(it) => it.outerHTML')}</svg>"
    )
    with ada.painted():
        shot = Image.open(io.BytesIO(ada.page.locator("svg").screenshot())).convert("RGB")
    corners = [value for place in [(5, 15), (55, 15), (5, 45), (55, 45)] for value in shot.getpixel(place)]
    assert corners == pytest.approx([*RED, *GREEN, *BLUE, *YELLOW], abs=12)


@pytest.mark.soak
@pytest.mark.parametrize("game", bellyful.games())
def test_every_game_shows_them(new_player, game):
    ada = new_player().start(game, pack=pictured(game))
    ada.play(6)
    expect_pictures(ada)


@pytest.mark.soak
def test_the_offline_edition_checks_them_and_keeps_one_copy_for_all_its_games(visitor, tmp_path):  # noqa: F811
    noise = saved(Image.frombytes("RGB", (700, 700), random.Random(0).randbytes(3 * 700**2)), "PNG")
    path, ada = as_zip(tmp_path, "gutsy", three() | {"noise.png": noise}), visitor().visit("/")
    for _ in range(2):
        set_up(ada, "gutsy")
        start_with(ada, path)
        expect_pictures(ada)
    holder, other = sorted(kept(ada)["stores"]["packs"], key=lambda row: -len(row["pack"]))
    assert len(holder["pack"]) > len(noise) and other["pack"] == ""
    go(ada, "/")
    ada.page.get_by_role("button", name="Your games (2)").click()
    row = ada.page.get_by_role("listitem").filter(has=ada.page.locator(f"[href$='{holder['code']}']"))
    row.get_by_role("button", name="Remove").click()
    ada.button("Yes").click()
    expect(row).to_have_count(0)
    ada.page.reload()
    go(ada, f"/t/{other['code']}")
    expect_pictures(ada)
    assert kept(ada)["stores"]["packs"] == [other | {"pack": holder["pack"]}]


@pytest.mark.soak
def test_a_saved_record_shows_them_and_sharing_says_that_a_link_will_not(new_player):
    ada = new_player().visit("/")
    ada.page.get_by_label("Open a saved game").set_input_files(
        HERE.parent / "packs/formats/pictures/record.json"
    )
    ada.page.wait_for_url("**/t/**")
    code = ada.page.url.split("/t/")[1][:6]
    ada.visit(f"/t/{code}")
    expect_pictures(ada)
    ada.ending.get_by_role("button", name="Share", exact=True).click()
    expect(ada.page.get_by_role("dialog", name="Share", exact=True)).to_contain_text(
        "too short for this pack's own"
    )
    ada.visit(f"/t/{code}/review")
    expect_pictures(ada)


@pytest.mark.soak
def test_a_game_from_another_package_shows_them_on_the_generic_card(new_player, with_potluck):  # noqa: F811
    text = httpx.get(f"{with_potluck.url}/api/games/potluck/pack.toml").text
    pack = tomllib.loads(re.sub(r"(?m)^art = .*", 'art = "a.png"', text)) | {
        "pictures": {"a.png": address(png())}
    }
    expect_pictures(
        new_player(url=with_potluck.url).start("potluck", ["human", "random", "random"], pack=pack)
    )
