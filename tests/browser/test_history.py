"""A finished game reaches the end screen's tally and the history. web/src/history tests what counts."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import HERE, Remote

SAMPLE = (HERE / "formats" / "history-1.json").read_text(encoding="utf-8")


def test_a_rematch_is_tallied_and_the_history_is_exported_and_erased(new_player, new_table):
    table = new_table("gutsy", ["human", "heuristic"])
    ada = new_player(phone=True).join(table.code, "Ada")
    ada.page.evaluate("(text) => localStorage.setItem('bellyful:history', text)", SAMPLE)

    def end(code):
        return Remote(ada.url, code, token=table.host_token).ask_server("/host", {"action": "end"})

    first = end(table.code)
    ada.ending.get_by_role("button", name="Rematch").click()
    expect(ada.page).not_to_have_url(re.compile(table.code))
    second = end(ada.remote().code)
    wins = sum(0 in state["outcome"]["winners"] for state in (first, second))
    expect(ada.ending).to_contain_text("Wins after 2 games:")
    expect(ada.ending).to_contain_text(f"Ada: {wins}")
    ada.page.reload()
    ada.ending.get_by_role("link", name="Your history").click()
    expect(ada.page.get_by_role("heading", name="7 finished games")).to_be_visible()
    expect(ada.page.get_by_role("row", name="Gutsy Normal")).to_contain_text("2 of 3")
    expect(ada.page.get_by_text("Shared device: Ada, Zoë and Bot Dill")).to_be_visible()
    ada.assert_fits()
    ada.assert_accessible()

    with ada.page.expect_download() as download:
        ada.button("Export").click()
    exported = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert exported["games"][2:] == json.loads(SAMPLE)["games"]
    assert [past["code"] for past in exported["games"][:2]] == [second["code"], first["code"]]

    ada.button("Erase").click()
    ada.button("Yes").click()
    expect(ada.page.get_by_text("No games yet.")).to_be_visible()
    ada.page.go_back()
    expect(ada.ending).to_be_visible()
    expect(ada.ending.get_by_role("link", name="Your history")).to_have_count(0)


def assert_play_is_well_in_view(player):
    play = player.page.get_by_role("link", name=re.compile("^Play ")).first.bounding_box()
    assert play["y"] + play["height"] < 600  # of 740, part of which a phone's browser keeps for itself
    history = player.page.get_by_role("link", name="Your history")
    expect(history).not_to_be_in_viewport()
    history.click()


def test_a_phones_front_page_leads_with_play(new_player):
    ada = new_player(phone=True).visit("/")
    assert_play_is_well_in_view(ada)
    expect(ada.page.get_by_text("No games yet.")).to_be_visible()


@pytest.mark.soak
def test_the_offline_edition_keeps_a_history_too(new_player, site):
    ada = new_player(phone=True, url=site.url).visit("/#/play/gutsy")
    ada.play_to_end()
    ada.visit("/")
    expect(ada.page.get_by_role("button", name="Your games")).to_be_visible()
    assert_play_is_well_in_view(ada)
    expect(ada.page.get_by_role("heading", name="1 finished game")).to_be_visible()
    expect(ada.page.get_by_role("row", name="Gutsy Beginner")).to_contain_text("of 1")
