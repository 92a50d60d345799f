"""Sharing a game, challenging a friend, and the deal of the day."""

import re
import textwrap

import pytest
from playwright.sync_api import expect

import bellyful
from tests.links.making import forged, linked, played

SHORT = bellyful.load("food-fight").pack_data()
SHORT["settings"]["two_player_hit_limit"] = 3
SHARE_SHEET = "navigator.share = async (shared) => { window.shared = shared; }"


def link_from(player, opener, sender):
    player.ending.get_by_role("button", name=opener, exact=True).click()
    sheet = player.page.get_by_role("dialog", name="Share", exact=True)
    player.button(sender).click()
    return sheet.get_by_label("The link").input_value()


def paste(player, text):
    field = player.visit("/").page.get_by_label(re.compile("^Got a"))
    field.fill(text.replace("\n", " "))
    field.press("Enter")


def results(player):
    return player.page.get_by_role("table").get_by_role("cell")


@pytest.mark.soak
def test_a_challenge_is_played_compared_and_sent_back(new_player):
    ada = new_player(permissions=["clipboard-read", "clipboard-write"]).start("food-fight", pack=SHORT)
    ada.play_to_end()
    link = link_from(ada, "Share", "Send a challenge")
    expect(ada.page.get_by_text("Copied.")).to_be_visible()
    assert ada.page.evaluate("navigator.clipboard.readText()") == link
    assert re.fullmatch(rf"{ada.url}/#/l/BFL1\w+", link)
    ada.assert_accessible()
    ada.screenshot("links-share")

    bo = new_player(phone=True)
    bo.page.goto(f"{link}).")
    expect(bo.page.get_by_role("heading", name="Ada challenges you!")).to_be_visible()
    expect(bo.page.get_by_text("Some of its cards were changed")).to_be_visible()
    bo.page.get_by_label("Your name").fill("<b>Bo</b>")
    bo.assert_accessible()
    bo.screenshot("links-challenge")
    bo.button("Play the same deal").click()
    bo.page.wait_for_url("**/t/*")
    bo.expect_question()
    bo.page.goto(link)
    bo.page.get_by_role("link", name="Carry on").click()
    bo.play_to_end()
    bo.page.reload()
    expect(bo.ending.get_by_role("heading", name="Same deal, same place!")).to_be_visible()
    expect(bo.ending.get_by_role("columnheader")).to_have_text(["You", "Ada"])
    cells = results(bo).all_inner_texts()[1:]
    assert cells[::2] == cells[1::2] and len(cells) == 6
    expect(bo.ending.locator(".main")).to_have_text(["Challenge them back"])
    bo.assert_fits()
    bo.assert_accessible()
    bo.screenshot("links-compared")
    bo.button("Close").click()
    bo.screenshot("links-dismissed")
    bo.button("Compare").click()

    bo.page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    back = link_from(bo, "Challenge them back", "Send your result")
    assert bo.page.evaluate("window.shared.url") == back
    ada.page.goto(back)
    expect(ada.page.get_by_role("columnheader")).to_have_text(["You", "<b>Bo</b>"])
    ada.page.get_by_role("link", name="Watch their game").click()
    expect(ada.button("Watch the game")).to_be_visible()
    assert "/#/l/BFL1" in ada.page.url
    ada.page.goto(link)
    expect(ada.page.get_by_text("This is your own challenge")).to_be_visible()


def test_a_broken_link_is_mended_by_pasting_the_message(new_player):
    match = played(bellyful.load("gutsy", 3))
    player = new_player(phone=True, lan=True)
    lines = textwrap.wrap(f"{player.url}/#/l/{forged(linked(match))}", 60)
    player.page.goto(lines[0])
    expect(player.page.get_by_role("alert")).to_contain_text("cut short")
    player.assert_accessible()
    player.screenshot("links-broken")
    player.page.get_by_label("Paste the link").fill("Zoë wrote:\n> " + "\n> ".join(lines) + "\n> Bye, 100%!")
    player.button("Open the link").click()
    expect(player.page.get_by_role("list", name="Players")).to_contain_text("Zoë 🦠")
    player.screenshot("links-game")
    player.button("Watch the game").click()
    expect(player.page.get_by_text(f"1 of {len(match.events)}.")).to_be_visible()

    # Plain HTTP has neither a share sheet nor a clipboard.
    player.page.get_by_role("link", name="Result").click()
    player.page.evaluate("() => { document.execCommand = () => false }")
    assert "#/l/BFL1" in link_from(player, "Share", "Send the game")
    expect(player.page.get_by_text("The link is selected")).to_be_visible()
    expect(player.button("Send a challenge")).to_have_count(0)


def test_the_deal_of_the_day_takes_one_touch_and_is_kept_for_the_day(new_player):
    player = new_player(phone=True, timezone_id="Pacific/Auckland")
    player.page.clock.set_fixed_time("2027-01-04T12:30:00Z")

    def touch():
        player.visit("/").page.get_by_role("link", name="Deal of the day").click()
        player.page.wait_for_url("**/t/*")
        return player.page.url

    first = touch()
    assert player.state()["deal"]["day"] == "2027-01-05"
    assert touch() == first
    player.button("Players").click()
    expect(player.button("Remove")).to_have_count(0)
    player.button("End now").click()
    player.button("Yes").click()
    expect(player.ending.locator(".main")).to_have_text(["Challenge a friend"])
    player.screenshot("links-daily")
    player.page.clock.set_fixed_time("2027-01-05T12:30:00Z")
    assert touch() != first


@pytest.mark.early
def test_a_link_made_in_either_edition_opens_in_the_other(new_player, site):
    served, alone = new_player().start("food-fight", pack=SHORT), new_player(url=site.url, phone=True)
    served.play_to_end()
    paste(alone, link_from(served, "Share", "Send a challenge"))
    alone.page.get_by_label("Your name").fill("Bo")
    alone.button("Play the same deal").click()
    alone.play_to_end()
    alone.page.reload()
    expect(alone.ending.get_by_role("heading", name="Same deal, same place!")).to_be_visible()
    expect(alone.ending).not_to_contain_text("may have played differently")
    back = link_from(alone, "Challenge them back", "Send your result")
    assert back.startswith(f"{site.url}/#/l/")
    alone.button("Send the game").click()
    game = alone.page.get_by_label("The link").last.input_value()

    paste(served, back)
    expect(served.page.get_by_role("columnheader")).to_have_text(["You", "Bo"])
    served.page.get_by_role("link", name="Watch their game").click()
    assert served.page.url.partition("#")[2] == game.partition("#")[2]
    alone.page.goto(game)
    for player in (served, alone):
        player.button("Watch the game").click()
        player.button("Last step").click()
    last = [
        player.page.get_by_role("region", name="Step through the game").locator("p").first
        for player in (served, alone)
    ]
    expect(last[0]).to_contain_text(re.compile(r"^(\d+) of \1\."))
    expect(last[1]).to_have_text(last[0].inner_text())
