"""examples/potluck plugs in from outside the package, so it is tested in processes of its own."""

import pytest
from playwright.sync_api import expect

from bellyful.server.testing import ServerProcess
from tests.kit.installing import POTLUCK, install


@pytest.fixture
def installed(tmp_path, monkeypatch):
    install(POTLUCK, tmp_path, monkeypatch)


@pytest.mark.parametrize("phone", [False, True])
@pytest.mark.soak
def test_it_plays_in_a_browser(installed, new_player, tmp_path, phone):
    with ServerProcess(tmp_path / "tables.db", seed=1) as server:
        ada = new_player(phone=phone, url=server.url).visit("/")
        ada.page.get_by_role("link", name="Potluck").click()
        ada.button("Start the game").click()
        assert ada.play(moves=2) == 2
        expect(ada.prompt).to_contain_text("Choose a dish")
        ada.assert_fits()
        ada.assert_accessible()
        ada.screenshot("potluck")
        assert ada.play_to_end() == 4
        expect(ada.ending).to_contain_text("the most helpings")


@pytest.fixture
def with_potluck(installed, tmp_path):
    with ServerProcess(tmp_path / "tables.db", seed=7) as server:
        yield server


def test_a_game_from_another_package_is_played_by_touch_to_the_end(new_player, with_potluck):
    ada = new_player(phone=True, url=with_potluck.url).visit("/")
    ada.page.get_by_role("link", name="Play Potluck").click()
    ada.button("Start the game").click()
    hand = ada.table.get_by_role("group", name="Your hand")
    expect(hand.locator(".lit")).to_have_count(6)
    expect(hand).to_be_in_viewport(ratio=1)
    cards = ada.remote().ask_server("/catalog")["cards"]
    for card in hand.locator("[data-card]").all():
        (badge,) = cards[card.get_attribute("data-card")]["number_badges"]
        expect(card.locator('[data-badge="Helpings"] b')).to_have_text(badge["text"])
    hand.locator(".lit").last.tap()
    expect(ada.page.get_by_role("log")).to_contain_text("You brought")
    expect(hand.locator("[data-art] path")).not_to_have_count(0)
    ada.assert_fits()
    ada.assert_accessible()

    ada.play_to_end()
    view = ada.state()["view"]
    for helpings in view["helpings"]:
        expect(ada.ending.get_by_role("list")).to_contain_text(f"Helpings {helpings}")
